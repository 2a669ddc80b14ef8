//! `run --record`, `replay` and `playtest --replays`.

use crate::support::Folder;

const ROOM: &str = "ppppppppp\np@--o-!>p\nppppppppp\np---T---p\nppppppppp";
const FIGHT: [&str; 5] = ["move e", "move n", "move e", "move e", "move e"];

#[test]
fn each_turn_of_a_replay_is_what_run_printed_less_what_was_unseen() {
    let folder = Folder::with(&[("room.txt", ROOM)]);
    assert_eq!(folder.run("room.txt --seed 1 --record a.replay", &FIGHT.join(";")).json()["refused"], 1);
    for commands in 0..=FIGHT.len() {
        let mut played = folder.run("room.txt --seed 1", &FIGHT[..commands].join(";")).json();
        played["monsters"].as_array_mut().unwrap().retain(|monster| monster["visible"] == true);
        let replayed = folder.inkdelve(&format!("replay a.replay --turn {} --format json", played["turn"])).json();
        for field in ["turn", "floor", "status", "player", "monsters"] {
            assert_eq!(replayed[field], played[field], "{field} after {commands}");
        }
    }
    folder.inkdelve("replay a.replay --turn 99").fails_with("no turn 99 in this replay, which has 0 to 4");
}

#[test]
fn a_recording_goes_on_with_a_loaded_run_and_a_released_save_begins_one() {
    let folder = Folder::with(&[("room.txt", ROOM)]);
    folder.run("room.txt --seed 1 --save s.ron --record a.replay", "wait").succeeds();
    folder.run("--load s.ron --record a.replay", "wait").succeeds();
    for turn in 0..=2 {
        assert_eq!(folder.inkdelve(&format!("replay a.replay --turn {turn} --format json")).json()["turn"], turn);
    }
    let released = std::fs::read_dir(crate::support::repository().join("tests/fixtures/v1/recordings")).unwrap();
    let save = released.map(|entry| entry.unwrap().path()).find(|path| path.extension().unwrap() == "ron").unwrap();
    std::fs::copy(save, folder.path("old.ron")).unwrap();
    let played = folder.run("--load old.ron --record b.replay", "wait").json();
    assert_eq!(folder.inkdelve("replay b.replay --format json").json()["player"], played["player"]);
}

#[test]
fn a_replay_replaces_no_other_file_and_its_failure_does_not_cost_the_run() {
    let folder = Folder::with(&[("room.txt", ROOM)]);
    assert!(
        folder.run("room.txt --record room.txt", "wait").stderr.contains("no replay")
            && folder.read("room.txt") == ROOM
    );
    assert!(folder.run("room.txt --save s.ron --record no/where.replay", "wait").stderr.contains("cannot be written"));
    assert_eq!(folder.run("--load s.ron", "").json()["turn"], 1);
    folder.inkdelve("replay room.txt").fails_with("it is no replay");
}

#[test]
fn a_gif_needs_no_display_and_has_frames_for_each_turn() {
    let folder = Folder::with(&[("room.txt", ROOM)]);
    folder.run("room.txt --seed 1 --record a.replay", &FIGHT.join(";")).succeeds();
    folder.inkdelve("replay a.replay --gif a.gif --from 1 --to 3").succeeds();
    let frames =
        gif::DecodeOptions::new().read_info(std::fs::File::open(folder.path("a.gif")).unwrap()).unwrap().into_iter();
    assert_eq!(frames.map(Result::unwrap).count(), 7);
}

#[test]
fn a_playtest_keeps_the_replays_of_lost_runs_alone() {
    let folder = Folder::with(&[("lost.txt", "health: 1\nT@T>"), ("won.txt", "@>")]);
    folder.inkdelve("playtest won.txt --runs 2 --seed 5 --replays kept").succeeds();
    folder.inkdelve("playtest lost.txt --runs 1 --seed 7 --replays kept").succeeds();
    assert_eq!(std::fs::read_dir(folder.path("kept")).unwrap().count(), 1);
    assert_eq!(folder.inkdelve("replay kept/7-delver.replay --format json").json()["status"], "dead");
}
