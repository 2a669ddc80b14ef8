//! What `check` makes of health, kits, pedestals, plates and gates.

use crate::support::Folder;

fn findings(files: &[(&str, &str)]) -> Vec<String> {
    let report = Folder::with(files).check(".");
    let line = |fault: &serde_json::Value| format!("{}: {}", fault["severity"], fault["message"]);
    report["diagnostics"].as_array().unwrap().iter().map(line).collect()
}

#[track_caller]
fn fails(files: &[(&str, &str)], words: &str) {
    let found = findings(files);
    assert!(found.iter().any(|line| line.starts_with("\"error") && line.contains(words)), "{found:?}");
}

#[track_caller]
fn passes(files: &[(&str, &str)]) {
    let found = findings(files);
    assert!(!found.iter().any(|line| line.starts_with("\"error")), "{found:?}");
}

fn room(headers: &str, row: &str) -> String {
    let wall = "#".repeat(row.len());
    format!("{}\n{wall}\n{row}\n{wall}", headers.replace("; ", "\n"))
}

#[test]
fn harmful_ground_is_a_way_while_health_lasts() {
    let swimmer = r#"(classes: {"delver": (name: "Otter", hp: 3, power: 5, sight: 8, slots: 9, traits: [swims])})"#;
    passes(&[("1.txt", &room("", "#@.W.>#"))]);
    passes(&[("1.txt", &room("", "#@WWWWWWWWWWWW>#")), ("data/d.ron", swimmer)]);
    fails(&[("1.txt", &room("", "#@WWWWWWWWWWWW>#"))], "cannot be finished");
    fails(&[("1.txt", &room("health: 3", "#@^^>#"))], "more damage than the player has health");
    passes(&[("1.txt", &room("", "#@^^>#"))]);
}

#[test]
fn a_plate_out_of_reach_needs_something_to_throw() {
    fails(&[("1.txt", &room("kit: none", "#=VV@.|.>#"))], "the plate cannot be pressed");
    passes(&[("1.txt", &room("kit: dart", "#=VV@.|.>#"))]);
}

#[test]
fn a_kit_takes_away_what_was_found_before_it() {
    let first = room("", "#@.K..");
    // It can be won, by going into the second room before taking the key.
    let found = findings(&[("1.txt", &first), ("2.txt", &room("kit: dart", "..L>#"))]);
    assert!(
        matches!(&found[..], [only] if only.starts_with("\"warning") && only.contains("`kit` takes away")),
        "{found:?}"
    );
    passes(&[("1.txt", &first), ("2.txt", &room("", "..L>#"))]);
}

#[test]
fn only_one_pedestal_gives_its_item() {
    let with = |second| room(&format!("legend: 1 = key on pedestal, 2 = {second}"), "#1@2.L.H..>#");
    fails(&[("1.txt", &with("fire_flask on pedestal"))], "only one can be taken");
    passes(&[("1.txt", &with("fire_flask"))]);
}

#[test]
fn a_gate_needs_its_enemies_to_be_killable() {
    let with = |defense| format!(r#"(monsters: {{"rock": (name: "rock", hp: 5, defense: {defense}, power: 1)}})"#);
    let arena = room("legend: 1 = rock", "#@.1|>#");
    fails(&[("1.txt", &arena), ("data/d.ron", &with(5))], "the gate never opens");
    passes(&[("1.txt", &arena), ("data/d.ron", &with(4))]);
}

#[test]
fn a_plate_with_no_gate_is_warned_of() {
    let faults = |headers| Folder::with(&[("1.txt", &room(headers, "#@=>#"))]).faults(".");
    assert_eq!((faults("name: x"), faults("allow: idle-plate")), (vec!["idle-plate 1.txt:3:3".into()], vec![]));
}
