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
        ("when: room is entered: descend; ask Well?\nanswer: Yes", "bad-when 1.txt:1:7"),
        ("when: room is entered: ask Well?\nanswer: Yes (if you carry dart) please", "bad-when 1.txt:2:9"),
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
    folder.inkdelve("solve p --ending sadly").fails_with("these: “Kindly.” “Plainly.”");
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

fn result_of(rooms: &[&str], flags: &str) -> String {
    let list = String::from_iter((0..rooms.len()).map(|floor| format!(r#"(rooms: "{floor}"),"#)));
    let folder = Folder::with(&[("p/campaign.ron", &format!("(floors: [{list}])"))]);
    (0..).zip(rooms).for_each(|(floor, room): (u8, _)| folder.write(&format!("p/{floor}/room.txt"), room));
    folder.inkdelve(&format!("solve p --seconds 30 --format json {flags}")).json()["result"].as_str().unwrap().into()
}

#[test]
fn nothing_that_can_be_won_is_called_impossible_and_what_is_needed_is_shown_to_be() {
    let (first, last) = ("legend: 1 = mace\n@1>", "legend: 1 = gate named g\nwhen: you carry mace: open g\n@1>");
    let weighed = "legend: 1 = spring_plate named p, 2 = gate named g\nwhen: p is pressed: set weighed; open g\n1.@2>";
    assert_eq!(result_of(&[first, weighed, last], ""), "won");
    assert_eq!(result_of(&[first, weighed, last], "--without mace"), "impossible");
    assert_eq!(result_of(&[weighed], "--without p"), "impossible");
    let counted = "legend: 1 = floor named a, 2 = floor named b, 3 = gate named g\nwhen: b is entered: count n\n\
        when: a is entered: set n\nwhen: n is 2: open g\n@123>";
    assert_eq!(result_of(&[counted], ""), "won");
}

#[test]
fn solve_finds_a_written_loss_too() {
    let last =
        "when: room is entered: ask Who?\nanswer: She: win Right.\nanswer: He (if you carry mace): lose Jailed.\n@#";
    let results = ["jailed", "right", "way"]
        .map(|words| result_of(&["legend: 1 = mace\n1@>", last], &format!("--ending {words} --within 9")));
    assert_eq!(results, ["lost", "won", "impossible"]);
}
