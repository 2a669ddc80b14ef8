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
