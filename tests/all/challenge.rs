//! Proofs of whole runs, and challenges.

use std::io::{Read, Write};

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use ppmd_rust::{Ppmd7Decoder, Ppmd7Encoder};
use serde_json::Value;

use crate::support::{Folder, Output};

const GAME: &str = "--assets assets --seed 3";

/// The campaign is two short generated floors, on which the stairs give a choice.
fn campaign() -> Folder {
    let floor = r#"(generator: warren, encounters: "cave", way: ["a", "a"])"#;
    let floors = format!("(floors: [{floor}, (one_of: [{floor}, {floor}])])");
    let rooms = ["tags: a\n###.###\n#.....#\n..T.!..\n#.....#\n###.###", "tags: a\n##.##\n#.o.#\n..o..\n#...#\n##.##"];
    let names = ["assets/levels/campaign.ron", "assets/levels/cave/a.txt", "assets/levels/cave/b.txt"];
    Folder::with(&[(names[0], &floors), (names[1], rooms[0]), (names[2], rooms[1])])
}

fn script(proof: &Value) -> String {
    Vec::from_iter(proof["commands"].as_array().unwrap().iter().map(|it| it.as_str().unwrap())).join("\n")
}

fn challenge_of_a_win(folder: &Folder) -> String {
    folder.write("win.txt", script(&folder.inkdelve(&format!("solve {GAME} --format json")).json()));
    folder.inkdelve(&format!("challenge make {GAME} --commands win.txt --name Zoë")).succeeds().stdout
}

fn checked(folder: &Folder, bytes: impl AsRef<[u8]>) -> Output {
    folder.write("a.challenge", bytes);
    folder.inkdelve("challenge check a.challenge --assets assets --format json")
}

fn forged(challenge: &str, change: impl FnOnce(&str) -> String) -> String {
    let (packed, mut plain) = (URL_SAFE_NO_PAD.decode(&challenge.trim()["challenge=".len()..]).unwrap(), String::new());
    Ppmd7Decoder::new(&packed[4..], 3, 1 << 20).unwrap().read_to_string(&mut plain).unwrap();
    let (plain, mut sum) = (change(&plain), flate2::Crc::new());
    sum.update(plain.as_bytes());
    let mut packer = Ppmd7Encoder::new(sum.sum().to_le_bytes().to_vec(), 3, 1 << 20).unwrap();
    packer.write_all(plain.as_bytes()).unwrap();
    format!("challenge={}", URL_SAFE_NO_PAD.encode(packer.finish(true).unwrap()))
}

#[test]
fn a_proof_is_the_same_on_any_number_of_cores_and_run_plays_it_to_a_win() {
    let folder = campaign();
    let [one, many] = ["1", "7"].map(|cores| {
        let mut command = folder.command(&format!("solve {GAME} --format json"));
        command.env("RAYON_NUM_THREADS", cores);
        script(&Output::of(command, "").json())
    });
    let end = folder.run(GAME, &one).json();
    assert_eq!((&end["status"], &end["refused"], one), (&"won".into(), &0.into(), many));
}

#[test]
fn a_range_gives_what_each_of_its_seeds_gives_alone() {
    let folder = campaign();
    let report = folder.inkdelve("solve --assets assets --seeds 2..4 --format json").json();
    let alone = folder.inkdelve(&format!("solve {GAME} --format json")).json();
    assert_eq!((&report["won"], script(&report["runs"][1])), (&3.into(), script(&alone)));
    for range in ["4..2", "4", "0..18446744073709551615"] {
        assert!(folder.inkdelve(&format!("solve --seeds {range}")).stderr.contains("--seeds"), "{range}");
    }
}

#[test]
fn a_seed_that_no_bot_wins_is_unknown_and_never_impossible() {
    let folder = campaign();
    folder.write("assets/levels/cave/b.txt", "tags: a\n##.##\n#TTT#\n.TTT.\n#TTT#\n##.##");
    folder.write("assets/levels/data/own.ron", r#"(monsters: {"troll": (name: "troll", hp: 900, power: 90)})"#);
    let report = folder.inkdelve("solve --assets assets --seeds 1..1 --seconds 1").succeeds().stdout;
    assert!(report.starts_with("unknown: seed 1 as `delver`") && report.contains("0 of 1 seed won"), "{report}");
}

#[test]
fn a_challenge_is_scored_by_its_commands_however_it_was_passed_on() {
    let folder = campaign();
    let (text, end) = (challenge_of_a_win(&folder), folder.run(GAME, &folder.read("win.txt")).json());
    let clean = checked(&folder, &text).json();
    assert_eq!((&clean["name"], &clean["status"]), (&"Zoë".into(), &"won".into()));
    assert_eq!((&clean["score"], &clean["turn"]), (&end["score"], &end["turn"]));
    assert_eq!(script(&clean), folder.read("win.txt"));
    let wrapped = format!("Beat this: <https://example.org/#{}\r\n  {}>, if you can", &text[..40], text[40..].trim());
    let wide = Vec::from_iter(format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes));
    for passed_on in [wrapped.into_bytes(), wide, format!("{text} good luck").into_bytes()] {
        assert_eq!(checked(&folder, passed_on).json(), clean);
    }
    for cut in [20, text.len() / 2, text.len() - 12] {
        checked(&folder, &text[..cut]).fails_with("cut short");
    }
    checked(&folder, "a".repeat(300_000)).fails_with("256 KiB");
}

#[test]
fn a_challenge_with_one_command_changed_is_refused_or_scored_as_run_scores_it() {
    let folder = campaign();
    let (text, mut endings) = (challenge_of_a_win(&folder), [0, 0]);
    // A step, a wait or a get is one capital, from A to J.
    for (back, other) in [(1, 'I'), (2, 'I'), (3, 'J'), (5, 'B'), (8, 'I'), (1, 'W'), (1, '\x7f'), (12, 'é')] {
        let changed = |plain: &str| {
            let (fields, commands) = plain.split_once('\n').unwrap();
            let mut commands =
                Vec::from_iter(commands.split_inclusive(|it: char| it == ';' || it.is_ascii_uppercase()));
            let (place, other) = (commands.len() - back, other.to_string());
            commands[place] = &other;
            format!("{fields}\n{}", commands.concat())
        };
        let verdict = checked(&folder, forged(&text, changed));
        let is_refused = verdict.stderr.contains("the rules do not allow");
        endings[usize::from(is_refused)] += 1;
        if !is_refused {
            let verdict = verdict.json();
            let end = folder.run(GAME, &script(&verdict)).json();
            assert_eq!(
                (&verdict["score"], &verdict["status"], &0.into()),
                (&end["score"], &end["status"], &end["refused"])
            );
        }
    }
    assert!(!endings.contains(&0), "{endings:?}");
    checked(&folder, forged(&text, |plain| format!("{plain}I"))).fails_with("the rules do not allow");
    let boast = forged(&text, |plain| plain.replacen('\n', "\t99999\n", 1));
    assert_eq!(checked(&folder, boast).json(), checked(&folder, &text).json());
}

#[test]
fn a_challenge_under_other_rules_has_no_score_and_still_gives_its_seed() {
    let folder = campaign();
    let text = challenge_of_a_win(&folder);
    let later = checked(&folder, forged(&text, |plain| format!("9{plain}unheard of;"))).json();
    folder.edit("assets/levels/cave/a.txt", "T", "o");
    for verdict in [later, checked(&folder, &text).json()] {
        assert_eq!(
            (&verdict["result"], &verdict["seed"], &verdict["score"]),
            (&"other_rules".into(), &3.into(), &Value::Null)
        );
    }
}

#[test]
fn only_a_fair_run_with_a_short_name_makes_a_challenge() {
    let folder = campaign();
    folder.write("w.txt", "wait");
    let make = |flags: &str| folder.inkdelve(&format!("challenge make {GAME} --commands w.txt {flags}"));
    make("--floor 2").fails_with("only a fair run");
    make("--edition draft").fails_with("only a fair run");
    make("--name abcdefghijklmnopqrstu").fails_with("20 letters");
    folder.run(&format!("{GAME} --save s.ron"), "wait").succeeds();
    folder.inkdelve("challenge make --load s.ron").fails_with("not all of this run's commands");
}
