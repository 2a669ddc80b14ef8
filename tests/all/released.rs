//! The releases, pinned: their packs, saves and generators must go on doing what they did.
//!
//! All that is expected here was printed by a release's own binary, and is never made again.
//! The packs are frozen copies, and use today's shipped definitions as anyone else's pack does.

use std::{fs, path::PathBuf};

use inkdelve::{Command, Run};
use serde::Deserialize;
use serde_json::Value;

use crate::support::{Folder, Output, repository};

/// One line of a recording: some commands, and what `inkdelve run` printed after them.
#[derive(Deserialize)]
struct Leg {
    commands: String,
    refused: usize,
    state: Value,
}

/// Where a recording meets a rule that has since been corrected, by the start of its name and a turn.
const CORRECTED: [(&str, u64); 4] = [
    // A fury of ten turns ended after nine blows, and this run strikes a tenth.
    ("campaign-prowler-102-furious", 2188),
    // A dart that dropped at the thrower's feet hit them.
    ("campaign-prowler-161-random", 0),
    // Fire did not burn whoever arrived in it.
    ("campaign-illuminator-43-", 1439),
    // A step swapped an ally into harm.
    ("campaign-lamplighter-51-", 400),
];

/// `name` begins with the release's folder: `v1` or `v2`.
fn fixture(name: &str) -> PathBuf {
    repository().join("tests/fixtures").join(name)
}

/// A recording is named `PACK-CLASS-SEED`, in `v2` then for its first floor, and last for how it was played.
struct Recording {
    release: &'static str,
    name: String,
}

impl Recording {
    fn all(release: &'static str, ending: &str) -> Vec<Self> {
        let files = fs::read_dir(fixture(release).join("recordings")).unwrap().map(|entry| entry.unwrap().file_name());
        let names = files.filter_map(|file| Some(file.to_str()?.strip_suffix(".jsonl")?.to_owned()));
        names.filter(|name| name.ends_with(ending)).map(|name| Self { release, name }).collect()
    }

    fn file(&self, extension: &str) -> PathBuf {
        fixture(&format!("{}/recordings/{}.{extension}", self.release, self.name))
    }

    /// Those before a corrected rule meets it.
    fn legs(&self) -> Vec<Leg> {
        let end = CORRECTED.iter().find(|(name, _)| self.name.starts_with(name)).map_or(u64::MAX, |(_, turn)| *turn);
        self.all_legs().into_iter().take_while(|leg| leg.state["turn"].as_u64() < Some(end)).collect()
    }

    fn all_legs(&self) -> Vec<Leg> {
        fs::read_to_string(self.file("jsonl"))
            .unwrap()
            .lines()
            .map(|line| serde_json::from_str(line).unwrap())
            .collect()
    }

    fn start(&self) -> Run {
        let [pack, class, seed, floor, ..] = self.name.split('-').collect::<Vec<_>>()[..] else {
            panic!("{}", self.name)
        };
        let (pack, place) = match (self.release, floor) {
            ("v1", _) => (format!("v1/packs/{pack}"), String::new()),
            (_, "1") => (format!("v2/packs/{pack}.zip"), String::new()),
            _ => (format!("v2/packs/{pack}.zip"), format!("--floor {floor} --typical")),
        };
        let folder = Folder::with(&[]);
        inkdelve(&folder, "run", &pack, &format!("--class {class} --seed {seed} --save s.ron {place}"));
        Run::load(&folder.path("s.ron")).unwrap()
    }

    /// From the save beside it, which was written at the end of one of its legs. Returns the save's floor.
    fn play_on(&self) -> usize {
        let mut run = Run::load(&self.file("ron")).unwrap();
        let (view, legs) = (run.view(), self.legs());
        let played = legs.iter().position(|leg| leg.state["turn"] == view.turn).unwrap();
        play(run, &legs[played + 1..]);
        view.floor
    }
}

/// Returns how many there were.
fn replay(release: &'static str, endings: &[&str]) -> usize {
    let all = endings.iter().flat_map(|ending| Recording::all(release, ending));
    all.filter(|recording| !recording.legs().is_empty())
        .map(|recording| play(recording.start(), &recording.legs()))
        .count()
}

/// Without the fields that later releases have added. Maps of conditions are compared whole.
fn cut_to(actual: &Value, expected: &Value) -> Value {
    match (actual, expected) {
        (Value::Object(all), Value::Object(known)) => {
            let field = |(name, old): (&String, &Value)| {
                let new = all.get(name).unwrap_or(&Value::Null);
                (name.clone(), if name == "conditions" { new.clone() } else { cut_to(new, old) })
            };
            known.iter().map(field).collect()
        }
        (Value::Array(new), Value::Array(old)) if new.len() == old.len() => {
            new.iter().zip(old).map(|(new, old)| cut_to(new, old)).collect()
        }
        _ => actual.clone(),
    }
}

/// A word that is bound over between fights now comes back. This takes the changelog's step, and erases it.
fn step(run: &mut Run, command: Command, keeps_words: &mut bool) -> bool {
    if let Command::Learn(choice) = command {
        *keeps_words |= run.view().player.offers.get(choice).is_some_and(|perk| perk == "second_draft");
    }
    let carried = |run: &mut Run| run.view().player.words.len();
    let before = (matches!(command, Command::Bind(..)) && !*keeps_words).then(|| carried(run));
    let is_accepted = run.step(command).is_ok();
    if let Some(count) = before.filter(|&count| is_accepted && count == carried(run)) {
        run.step(Command::Erase(count - 1)).unwrap();
    }
    is_accepted
}

fn play(mut run: Run, legs: &[Leg]) {
    assert!(!legs.is_empty());
    let mut keeps_words = false;
    for Leg { commands, refused, state } in legs {
        let refusals =
            commands.split(';').filter(|command| !step(&mut run, command.parse().unwrap(), &mut keeps_words)).count();
        let actual = cut_to(&serde_json::to_value(run.view()).unwrap(), state);
        for (field, expected) in state.as_object().unwrap() {
            assert_eq!(actual[field], *expected, "`{field}` on floor {}, turn {}", state["floor"], state["turn"]);
        }
        assert_eq!(refusals, *refused, "refusals before turn {}", state["turn"]);
    }
}

fn inkdelve(folder: &Folder, subcommand: &str, pack: &str, flags: &str) -> String {
    let mut command = folder.command(&format!("{subcommand} {flags}"));
    command.arg(fixture(pack));
    Output::of(command, "").succeeds().stdout
}

#[test]
fn a_run_is_as_it_was_until_a_corrected_rule_meets_it() {
    assert_eq!(replay("v1", &["-furious"]), 1);
}

#[test]
fn each_class_wins_the_first_campaign_as_it_did() {
    assert_eq!(replay("v1", &["-won"]), 3);
}

#[test]
fn each_class_plays_the_second_campaign_as_it_did() {
    assert_eq!(replay("v2", &["-won"]), 6);
}

#[test]
fn the_puzzles_and_the_adventure_are_solved_as_they_were() {
    assert_eq!([replay("v1", &["-solved"]), replay("v2", &["-solved"])], [1, 2]);
}

#[test]
fn careless_and_random_play_comes_to_what_it_did() {
    assert_eq!(["v1", "v2"].map(|release| replay(release, &["-reckless", "-random", "-careful"])), [6, 25]);
}

#[test]
fn released_saves_take_the_stairs_down_to_their_victory() {
    let wins = Recording::all("v1", "-won");
    assert!(wins.iter().all(|recording| recording.legs().last().unwrap().state["status"] == "won"));
    let mut floors = Vec::from_iter(wins.iter().map(Recording::play_on));
    floors.sort();
    assert_eq!(floors, [1, 5, 11]);
}

/// `perks` does not ask for the perks of words, nor for one of its own `--assets`. `table` has one named `key`.
/// `lent` was saved with a lent kit.
#[test]
fn saves_of_the_second_release_play_on_as_they_did() {
    for name in ["campaign-editor-31-1-won", "overdue-warden-0-1-solved", "perks-saved", "table-saved", "lent-saved"] {
        Recording { release: "v2", name: name.into() }.play_on();
    }
}

/// FNV-1a, which is short enough to spell out.
fn checksum(text: &str) -> String {
    let sum =
        text.bytes().fold(0xcbf2_9ce4_8422_2325_u64, |sum, byte| (sum ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3));
    format!("{sum:016x}")
}

/// A save makes its deeper floors from its seed, so a generator changes only under a new name.
#[test]
fn every_generator_makes_the_floors_that_it_did() {
    let (folder, sums) = (Folder::with(&[]), fs::read_to_string(fixture("v1/generated.txt")).unwrap());
    assert_eq!(sums.lines().count(), 17);
    for line in sums.lines() {
        let [pack, floor, sum] = line.split(' ').collect::<Vec<_>>()[..] else { panic!("{line}") };
        let floors =
            inkdelve(&folder, "generate", &format!("v1/packs/{pack}"), &format!("--floor {floor} --seed 0 --count 40"));
        assert_eq!(checksum(&floors), sum, "floor {floor} of {pack} has changed");
    }
}

#[test]
fn the_comparison_skips_new_fields_and_nothing_else() {
    let json = |text: &str| serde_json::from_str::<Value>(text).unwrap();
    let old = json(r#"{"all": [{"hp": 1, "conditions": {}}]}"#);
    assert_eq!(cut_to(&json(r#"{"all": [{"hp": 1, "conditions": {}, "new": 1}], "new": 1}"#), &old), old);
    for changed in [r#"[{"hp": 2, "conditions": {}}]"#, r#"[{"hp": 1, "conditions": {"wet": 1}}]"#, "[{}]", "[]"] {
        assert_ne!(cut_to(&json(&format!(r#"{{"all": {changed}}}"#)), &old), old);
    }
}
