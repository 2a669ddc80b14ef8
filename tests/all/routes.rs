//! Choices of floors, and pools of floors and rooms.

use std::collections::BTreeSet;

use serde_json::json;

use crate::support::Folder;

fn forked(offers: &str) -> Folder {
    let options = r#"(name: "A", rooms: "r"), (name: "B", rooms: "r"), (name: "C", rooms: "r")"#;
    let campaign = format!(r#"(floors: [(rooms: "r"), (one_of: [{options}], {offers}), (name: "End", rooms: "r")])"#);
    Folder::with(&[("p/campaign.ron", &campaign), ("p/r/1.txt", "@>")])
}

#[test]
fn floors_of_one_choice_share_their_number() {
    let folder = forked("");
    assert_eq!(folder.run("p", "").json()["floors_below"], json!(["A", "B", "C"]));
    for (command, name) in [("descend", "A"), ("descend c", "C")] {
        let state = folder.run("p --save s.ron", &format!("move e; descend d; {command}")).json();
        assert_eq!(
            (&state["floor"], &state["refused"], &state["log"][2]),
            (&json!(2), &json!(1), &json!(format!("You descend to {name}.")))
        );
        assert_eq!(folder.run("--load s.ron", "move e; descend").json()["floor"], 3);
    }
    assert_eq!(folder.run("p --floor 3", "move e; descend").json()["status"], "won");
    folder.run("p --floor 4", "").fails_with("this pack has 3 floors");
}

#[test]
fn the_seed_draws_what_the_stairs_offer() {
    let folder = forked("offers: 2");
    let offers = BTreeSet::from_iter(
        (0..12).map(|seed| folder.run(&format!("p --seed {seed}"), "").json()["floors_below"].to_string()),
    );
    assert_eq!(Vec::from_iter(offers), [r#"["A","B"]"#, r#"["A","C"]"#, r#"["B","C"]"#]);
    assert!(forked("offers: 4").faults("p")[0].starts_with("bad-floor campaign.ron"));
}

#[test]
fn a_level_draws_each_place_from_its_pool_and_no_room_twice() {
    let level = r#"(layout: [["a", "mid", "mid", "z"]], pools: {"mid": ["b", "c", "d"]})"#;
    let rooms = [("p/a.txt", "@"), ("p/b.txt", "."), ("p/c.txt", "."), ("p/d.txt", "."), ("p/z.txt", ">")];
    let folder = Folder::with(&[&[("p/level.ron", level)], &rooms[..]].concat());
    let ways = BTreeSet::from_iter((0..10).map(|seed| {
        let state = folder.run(&format!("p --seed {seed}"), "move e; move e; move e; descend").json();
        assert!(state["status"] == "won" && state["log"][1] != state["log"][2]);
        state["log"].to_string()
    }));
    assert!(ways.len() > 3);
    folder.edit("p/level.ron", r#""b", "c", "#, "");
    assert!(folder.faults("p").iter().any(|fault| fault.starts_with("bad-pool level.ron")));
}

#[test]
fn stairs_offer_one_floor_of_each_region_and_then_keep_to_it() {
    let choice = |depth| {
        let floor = |name: &str| format!(r#"(name: "{name}{depth}", like: ["{}"])"#, &name[..1]);
        format!("(offers: 2, one_of: [{}])", ["aa", "ab", "ba", "bb"].map(floor).join(", "))
    };
    let kinds = r#"{"a": (region: "A", rooms: "r"), "b": (region: "B", rooms: "r")}"#;
    let campaign =
        format!(r#"(rules: (routes: true), kinds: {kinds}, floors: [(rooms: "r"), {}, {}])"#, choice(2), choice(3));
    let folder = Folder::with(&[("p/campaign.ron", &campaign), ("p/r/1.txt", "@>")]);
    for seed in 0..6 {
        let below = |script| folder.run(&format!("p --seed {seed}"), script).json()["floors_below"].clone();
        assert_eq!([0, 1].map(|choice| below("")[choice].as_str().unwrap()[..1].to_owned()), ["a", "b"]);
        assert_eq!(below("move e; descend b"), json!(["ba3", "bb3"]));
    }
    folder.edit("p/campaign.ron", r#"like: ["b"]"#, r#"like: ["c"]"#);
    assert!(folder.faults("p")[0].starts_with("unknown-id campaign.ron"));
}
