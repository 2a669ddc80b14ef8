//! The first release, pinned: its packs, saves and generators must go on doing what they did.
//!
//! All that is expected here was printed by that release's own binary, and is never made again.
//! The packs are frozen copies, and use today's shipped definitions as anyone else's pack does.

use std::{fs, path::PathBuf};

use inkdelve::Run;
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

fn fixture(name: &str) -> PathBuf {
    repository().join("tests/fixtures/v1").join(name)
}

fn legs(recording: &str) -> Vec<Leg> {
    let text = fs::read_to_string(fixture(&format!("recordings/{recording}.jsonl"))).unwrap();
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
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

fn play(mut run: Run, legs: &[Leg]) {
    assert!(!legs.is_empty());
    for Leg { commands, refused, state } in legs {
        let refusals = commands.split(';').filter(|command| run.step(command.parse().unwrap()).is_err()).count();
        let actual = cut_to(&serde_json::to_value(run.view()).unwrap(), state);
        for (field, expected) in state.as_object().unwrap() {
            assert_eq!(actual[field], *expected, "`{field}` on floor {}, turn {}", state["floor"], state["turn"]);
        }
        assert_eq!(refusals, *refused, "refusals before turn {}", state["turn"]);
    }
}

fn inkdelve(folder: &Folder, subcommand: &str, pack: &str, flags: &str) -> String {
    let mut command = folder.command(&format!("{subcommand} {flags}"));
    command.arg(fixture("packs").join(pack));
    Output::of(command, "").succeeds().stdout
}

/// A recording is named `PACK-CLASS-SEED`, and then for how it was played.
fn start(recording: &str) -> Run {
    let [pack, class, seed, ..] = recording.split('-').collect::<Vec<_>>()[..] else { panic!("{recording}") };
    let folder = Folder::with(&[]);
    inkdelve(&folder, "run", pack, &format!("--class {class} --seed {seed} --save s.ron"));
    Run::load(&folder.path("s.ron")).unwrap()
}

fn replay(recording: &str) {
    play(start(recording), &legs(recording));
}

/// That release ended a fury of ten turns after nine blows, and this run strikes a tenth on turn 2,188.
#[test]
fn a_run_is_as_it_was_until_a_corrected_rule_meets_it() {
    let (recording, mut legs) = ("campaign-prowler-102-furious", legs("campaign-prowler-102-furious"));
    legs.retain(|leg| leg.state["turn"].as_u64() < Some(2188));
    play(start(recording), &legs);
}

fn recordings(ending: &str) -> Vec<String> {
    let names = fs::read_dir(fixture("recordings")).unwrap().map(|entry| entry.unwrap().file_name());
    let stems = names.filter_map(|name| Some(name.to_str()?.strip_suffix(".jsonl")?.to_owned()));
    stems.filter(|stem| stem.ends_with(ending)).collect()
}

#[test]
fn each_class_wins_the_campaign_as_it_did() {
    let wins = recordings("-won");
    assert_eq!(wins.len(), 3);
    wins.iter().for_each(|recording| replay(recording));
}

#[test]
fn the_puzzles_are_solved_as_they_were() {
    let solutions = recordings("-solved");
    assert_eq!(solutions.len(), 1);
    replay(&solutions[0]);
}

#[test]
fn careless_and_random_play_comes_to_what_it_did() {
    let losses = [recordings("-reckless"), recordings("-random"), recordings("-careful")].concat();
    assert_eq!(losses.len(), 7);
    losses.iter().for_each(|recording| replay(recording));
}

/// Each save lies beside its recording, and was written at the end of one of its legs.
#[test]
fn released_saves_take_the_stairs_down_to_their_victory() {
    let mut floors = Vec::new();
    for recording in recordings("-won") {
        let mut run = Run::load(&fixture(&format!("recordings/{recording}.ron"))).unwrap();
        let (view, legs) = (run.view(), legs(&recording));
        let played = legs.iter().position(|leg| leg.state["turn"] == view.turn).unwrap();
        assert_eq!(legs.last().unwrap().state["status"], "won");
        play(run, &legs[played + 1..]);
        floors.push(view.floor);
    }
    floors.sort();
    assert_eq!(floors, [1, 5, 11]);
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
    let (folder, sums) = (Folder::with(&[]), fs::read_to_string(fixture("generated.txt")).unwrap());
    assert_eq!(sums.lines().count(), 17);
    for line in sums.lines() {
        let [pack, floor, sum] = line.split(' ').collect::<Vec<_>>()[..] else { panic!("{line}") };
        let floors = inkdelve(&folder, "generate", pack, &format!("--floor {floor} --seed 0 --count 40"));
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
