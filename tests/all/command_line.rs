use std::process::Stdio;

use serde_json::json;

use crate::support::Folder;

const GUARD_POST: &str = "name: Guard post\nlegend: f = fireball_scroll\nppppppppp\np@--f----\np---E---p\nppppppppp\n";

#[test]
fn run_prints_the_promised_fields() {
    let state = Folder::with(&[("a.txt", GUARD_POST)]).inkdelve("run a.txt --seed 7").json();
    let promised = json!({
        "status": "playing", "seed": 7, "turn": 0, "refused": 0, "floor": 1, "practice": false, "edited": false,
        "hash": state["hash"], "score": 0, "floors_below": [], "edition": 1, "draft": false, "badges": [],
        "room": {"index": 0, "name": "Guard post", "width": 9, "height": 4, "rows": ["ppppppppp", "p--------", "p-------p", "ppppppppp"]},
        "player": {"class": "delver", "x": 1, "y": 1, "hp": 30, "max_hp": 30, "power": 5, "defense": 2, "inventory": [],
            "slots": [], "conditions": {}, "level": 1, "experience": 0, "offers": [], "ink": 0, "words": [], "page": []},
        "monsters": [{"id": "orc", "x": 4, "y": 2, "hp": 10, "visible": true, "confused": 0, "conditions": {}, "marked": [], "words": []}],
        "air": [],
        "items": [{"id": "fireball_scroll", "x": 4, "y": 1}],
        "log": ["Welcome to a."],
    });
    assert_eq!(state, promised);
    assert_eq!(state["hash"].as_str().unwrap().len(), 16);
}

#[test]
fn refusals_and_commands_after_the_end_are_counted() {
    let state = Folder::with(&[("a.txt", "@")]).run("a.txt", "get;; move n\r\n\nMOVE E // out\nwait").json();
    assert_eq!((&state["status"], &state["turn"], &state["refused"]), (&json!("won"), &json!(1), &json!(3)));
}

#[test]
fn a_line_that_is_no_command_stops_everything_before_it_starts() {
    let folder = Folder::with(&[]);
    let output = folder.run("--save s.ron", "wait\nwait; jump").fails_with("stdin:2:7");
    assert!(output.stdout.is_empty() && !folder.path("s.ron").exists());
}

#[test]
fn run_writes_only_where_it_is_told() {
    let folder = Folder::with(&[]);
    folder.run("--save s.ron", "wait").succeeds();
    let saved = folder.read("s.ron");
    assert_eq!(folder.run("--load s.ron", "wait").json()["turn"], 2);
    assert!(folder.read("s.ron") == saved && !folder.path("home").exists());
}

#[test]
fn the_hash_covers_the_future_and_neither_names_nor_the_log() {
    let folder = Folder::with(&[
        ("a/1.txt", "name: A\n@-"),
        ("a/2.txt", "-o"),
        ("b/x.txt", "@-"),
        ("b/y.txt", "-o"),
        ("c/1.txt", "@-"),
        ("c/2.txt", "-T"),
    ]);
    let hash = |arguments: &str, script: &str| folder.run(arguments, script).json()["hash"].clone();
    assert_eq!(hash("a --seed 1", ""), hash("b --seed 1", "get"));
    assert_ne!(hash("a --seed 1", ""), hash("c --seed 1", ""));
    assert_ne!(hash("a --seed 1", ""), hash("a --seed 2", ""));
}

#[test]
fn starting_further_in_is_practice() {
    let folder = Folder::with(&[]);
    let state = folder.run("--floor 4 --room 1 --class delver", "").json();
    assert_eq!((&state["floor"], &state["room"]["index"], &state["practice"]), (&json!(4), &json!(1), &json!(true)));
    folder.run("--floor 0", "").fails_with("no floor 0");
    folder.run("--room 99", "").fails_with("no room 99");
    folder.run("--class delvr", "").fails_with("did you mean `delver`?");
}

#[test]
fn wrong_usage_is_status_two() {
    for arguments in [
        "dance",
        "run --seed -1",
        "run --seed 18446744073709551616",
        "render",
        "render --out a.txt",
        "check --format xml",
    ] {
        assert_eq!(Folder::with(&[]).inkdelve(arguments).status, Some(2), "{arguments}");
    }
}

#[test]
fn seeds_count_on_past_the_largest() {
    let printed = Folder::with(&[]).inkdelve("generate --seed 18446744073709551615 --count 2").succeeds().stdout;
    assert_eq!(
        printed.lines().filter(|line| line.starts_with("//")).collect::<Vec<_>>(),
        ["// seed 18446744073709551615", "// seed 0"]
    );
}

#[test]
fn a_closed_pipe_is_no_panic() {
    let folder = Folder::with(&[]);
    let mut child =
        folder.command("generate --count 100000").stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
}

#[test]
#[cfg(feature = "window")]
fn an_unusable_home_gets_one_sentence() {
    let output = Folder::with(&[("home", "a file")]).inkdelve("").fails_with("set INKDELVE_HOME");
    assert_eq!(output.stderr.lines().count(), 1);
}

#[test]
#[cfg(all(target_os = "linux", feature = "window"))]
fn no_display_gets_one_sentence() {
    assert_eq!(Folder::with(&[]).inkdelve("play").fails_with("no display").stderr.lines().count(), 1);
}

#[test]
#[cfg(not(feature = "window"))]
fn a_build_with_no_window_says_so() {
    for arguments in ["", "play", "play cave --seed 1", "watch a.replay"] {
        assert_eq!(Folder::with(&[]).inkdelve(arguments).fails_with("has no window").stderr.lines().count(), 1);
    }
}
