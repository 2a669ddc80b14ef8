//! What `check`, `solve` and `pack` make of marks, questions, endings and sounds.

use std::fs;

use crate::support::{Folder, Output, repository};

fn faults_of(headers: &str) -> Vec<String> {
    Folder::with(&[("p/1.txt", &format!("{headers}\n@>"))]).faults("p")
}

#[test]
fn a_slip_in_a_story_is_named_where_it_stands() {
    for (headers, fault) in [
        ("when: room is entered: ask Well?", "bad-when 1.txt:1:7"),
        ("when: room is entered: set a\nanswer: Yes", "bad-when 1.txt:2:9"),
        ("when: room is entered: ask Well?\nanswer: Yes: ask Sure?", "bad-when 1.txt:2:14"),
        ("when: room is entered: set clue\nwhen: clew is set: descend", "unknown-name 1.txt:2:7"),
        ("when: all ratz are killed: descend", "unknown-name 1.txt:1:7"),
        ("when: after 1000 turns: descend", "bad-when 1.txt:1:13"),
        ("when: after 2 turns and every 3 turns: descend", "bad-when 1.txt:1:7"),
        ("when: room is entered: play gong", "unknown-sound 1.txt:1:7"),
    ] {
        assert_eq!(faults_of(headers), [fault], "{headers}");
    }
}

#[test]
fn check_names_a_ring_of_triggers_and_no_chain_that_ends() {
    let ring = "whenever: a is not set: set a\nwhenever: a is set: clear a";
    assert_eq!(faults_of(ring), ["endless-chain 1.txt:1:11"]);
    for ending in [
        &ring.replacen("whenever", "when", 1),
        &ring.replacen(": a is set", ": 1 turn after a is set", 1),
        "when: room is entered: set a\nwhenever: a is set: set b\nwhenever: b is set: set a",
    ] {
        assert_eq!(faults_of(ending), [""; 0], "{ending}");
    }
}

#[test]
fn solve_finds_each_ending_by_the_choice_that_it_needs_two_floors_up() {
    let folder = Folder::with(&[
        ("p/campaign.ron", r#"(victory: "Plainly.", floors: [(rooms: "a"), (rooms: "b"), (rooms: "c")])"#),
        ("p/a/1.txt", "when: room is entered: ask Well?\nanswer: No\nanswer: Yes: set kind\n@.....\n.....>"),
        ("p/b/1.txt", "@..!..\n.....>"),
        ("p/c/1.txt", "legend: 1 = floor named spot\nwhen: spot is entered and kind is set: win Kindly.\n@1>"),
    ]);
    for (words, first) in [("kindly", "answer 2"), ("plainly", "answer 1")] {
        let solved = folder.inkdelve(&format!("solve p --ending {words} --seconds 20 --format json")).json();
        assert_eq!((&solved["result"], &solved["commands"][0]), (&"won".into(), &first.into()));
    }
    assert_eq!(folder.inkdelve("solve p --ending kindly --without kind --format json").json()["result"], "impossible");
    folder.inkdelve("solve p --ending sadly").fails_with("its wins are “Kindly.”, “Plainly.”");
}

#[test]
fn a_packs_sounds_go_into_its_zip_and_one_that_is_no_sound_is_named() {
    let folder = Folder::with(&[("p/1.txt", "when: room is entered: play Gong; play music slow-air\n@>")]);
    folder.write("p/sounds/GONG.WAV", fs::read(repository().join("assets/sounds/gate.wav")).unwrap());
    folder.write("p/music/slow-air.ogg", fs::read(repository().join("assets/music/boss.ogg")).unwrap());
    folder.inkdelve("pack p").succeeds();
    assert_eq!([folder.faults("p"), folder.faults("p.zip")], [[""; 0], [""; 0]]);
    folder.write("p/sounds/GONG.WAV", "ID3, an MP3 under another name");
    assert!(folder.faults("p")[0].starts_with("bad-sound"));
    folder.inkdelve("pack p").fails_with("neither a WAV nor an Ogg");
}

#[test]
fn both_wins_of_the_shipped_adventure_are_proven() {
    let run = |arguments: &str, script: &str| {
        let mut command = Folder::with(&[]).command(arguments);
        command.current_dir(repository());
        Output::of(command, script).json()
    };
    let solved = run("solve levels/overdue --ending shelved --seconds 1 --format json", "");
    let returned =
        Vec::from_iter(solved["commands"].as_array().unwrap().iter().map(|it| it.as_str().unwrap())).join("\n");
    let renewed = fs::read_to_string(repository().join("levels/overdue/renewed.commands")).unwrap();
    for (script, words) in [(returned, "shelved"), (renewed, "renewed")] {
        let end = run("run levels/overdue --seed 0 --commands -", &script);
        assert!(
            end["status"] == "won" && end["refused"] == 0 && end["ending"].as_str().unwrap().contains(words),
            "{words}"
        );
    }
}
