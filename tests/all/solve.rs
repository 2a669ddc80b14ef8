//! `solve`, solutions and verdicts.

use serde_json::Value;

use crate::support::{Folder, Output, repository};

fn solved(room: &str, flags: &str) -> (Folder, Value) {
    let folder = Folder::with(&[("a.txt", room)]);
    let answer = folder.inkdelve(&format!("solve a.txt --format json {flags}")).json();
    (folder, answer)
}

fn verdicts(report: &Value) -> Vec<&str> {
    report["floors"].as_array().unwrap().iter().map(|floor| floor["verdict"].as_str().unwrap()).collect()
}

#[test]
fn a_win_is_replayed_by_run() {
    let rooms = ["kit: dart\n#=VV@.|.>#", "kit: feather_potion\n#@VVV>#", "#K.@.L.o>#", "legend: 1 = boulder\n#@1V>#"];
    for room in rooms {
        let (folder, answer) = solved(room, "--seed 5");
        let script =
            Vec::from_iter(answer["commands"].as_array().unwrap().iter().map(|command| command.as_str().unwrap()));
        let state = folder.run("a.txt --seed 5", &script.join(";")).json();
        assert!(answer["result"] == "won" && state["status"] == "won" && state["refused"] == 0, "{room}");
    }
}

#[test]
fn impossible_means_that_every_way_was_tried() {
    let choice = "legend: 1 = key on pedestal, 2 = fire_flask on pedestal\n#1@2.L.H..>#";
    for room in ["kit: none\n#=VV@.|.>#", "health: 3\n#@^^>#", "#@#>#", choice, "legend: 1 = boulder\n#@1>#"] {
        assert_eq!(solved(room, "").1["result"], "impossible", "{room}");
    }
}

#[test]
fn without_tells_whether_a_thing_is_needed() {
    let room = "kit: feather_potion, mace\n#@VV>#";
    assert_eq!(solved(room, "--without mace").1["result"], "won");
    let (folder, answer) = solved(room, "--without feather_potion");
    assert_eq!(answer["result"], "impossible");
    folder.inkdelve("solve a.txt --without fether_potion").fails_with("feather_potion");
}

#[test]
fn a_search_that_is_cut_off_says_unknown_and_why() {
    let row = format!("#{}###\n", ".;o".repeat(12));
    let (_, answer) = solved(&format!("health: 900\n{}#@{}#>#", row.repeat(9), ".".repeat(35)), "--seconds 1");
    assert!(answer["result"] == "unknown" && answer["limit"] == "time");
}

#[test]
fn check_replays_a_solution_and_points_at_the_command_that_an_edit_broke() {
    let folder = Folder::with(&[("a.txt", "solution: move e; move e; descend\n@.>\n...")]);
    assert_eq!((verdicts(&folder.check("a.txt")), folder.faults("a.txt")), (vec!["proven"], vec![]));
    folder.edit("a.txt", "@.>", "@.#\n..>");
    assert_eq!(folder.faults("a.txt"), ["broken-solution a.txt:1:19"]);
    folder.run("a.txt", "wait").succeeds();
}

#[test]
fn check_says_how_much_it_knows_of_each_floor() {
    let hard = format!("health: 4\n@{0}#\n{0}T#\n{0}|>", ".".repeat(50));
    let scripted = format!("legend: 1 = boulder\n{}", hard.replace("@.", "@1"));
    for (room, verdict) in [("@.>", "proven"), ("@#>", "impossible"), (&hard, "reachable"), (&scripted, "unknown")] {
        assert_eq!(verdicts(&Folder::with(&[("a.txt", room)]).check("a.txt")), [verdict], "{room}");
    }
}

#[test]
fn check_refuses_a_named_gate_that_nothing_opens() {
    let folder = Folder::with(&[("a.txt", "legend: 1 = gate named vault\n#@.1>#")]);
    assert_eq!(folder.faults("a.txt"), ["unreachable-exit a.txt:2:5", "idle-gate a.txt:2:4"]);
}

#[test]
fn every_floor_of_the_shipped_adventure_is_proven() {
    let mut check = Folder::with(&[]).command("check --format json");
    check.current_dir(repository()).arg("levels/overdue");
    let report = Output::of(check, "").json();
    assert_eq!((verdicts(&report), &report["warnings"]), (vec!["proven"; 4], &0.into()));
}

const NAN: (&str, &str) = ("p/data/nan.ron", r#"(people: {"nan": (name: "Nan", tile: "elder")})"#);

#[test]
fn a_floor_is_left_again_with_what_the_next_one_needs() {
    let folder = Folder::with(&[
        NAN,
        ("p/campaign.ron", r#"(floors: [(rooms: "a"), (rooms: "b")])"#),
        ("p/a/1.txt", "!......@>\n........."),
        ("p/b/1.txt", "legend: 1 = nan, 2 = gate named way\nwhen: nan is given health_potion: open way\n1@.o.2>"),
    ]);
    assert_eq!(folder.inkdelve("solve p --format json").json()["result"], "won");
    assert_eq!(folder.faults("p"), ["carried-item 1.txt:2:7"]);
    for needed in ["health_potion", "way", "nan"] {
        assert_eq!(
            folder.inkdelve(&format!("solve p --floor 2 --format json --without {needed}")).json()["result"],
            "impossible"
        );
    }
}

#[test]
fn without_takes_any_name_and_a_boulder() {
    let room = "legend: 1 = boulder named stone, 2 = gate named side\n#@1V>2";
    for (name, result) in [("boulder", "impossible"), ("stone", "impossible"), ("side", "won")] {
        assert_eq!(solved(room, &format!("--without {name}")).1["result"], result, "{name}");
    }
}

#[test]
fn check_finds_the_parts_of_a_quest_that_can_never_work() {
    let cases = [
        ("legend: 2 = gate named side", "idle-gate"),
        ("legend: 2 = floor\nwhen: nan is given bell: give key", "idle-when"),
        ("legend: 2 = bell for dart x4\nkit: dart 3\nwhen: bell is bought: give key", "idle-when"),
    ];
    for (headers, code) in cases {
        let faults = Folder::with(&[NAN, ("p/1.txt", &format!("legend: 1 = nan\n{headers}\n12@>"))]).faults("p");
        assert!(faults.len() == 1 && faults[0].starts_with(code), "{headers}: {faults:?}");
    }
}
