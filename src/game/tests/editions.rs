//! Editions, Drafts, badges and the way down, as the window shows them.

use super::couch::Couch;
use crate::rules::Status;

fn at_the_menu(room: &str) -> Couch {
    let badge = r#"badges: {"a": (name: "Done", description: "Win.", for: win_edition(1))}"#;
    Couch::in_campaign(
        &format!(r#"(editions: [sleepers(0), player([power(-1)])], {badge}, floors: [(rooms: "only")])"#),
        room,
        "",
    )
}

#[test]
fn a_fair_win_opens_one_more_edition_and_its_badge_is_kept() {
    let mut couch = at_the_menu("@");
    assert!(couch.keys("e").shows("Edition: Draft") && couch.keys("n l m e").shows("Edition: 1"));
    assert!(couch.keys("b").shows("Badges: 0 of 1"), "a Draft earns nothing");
    assert!(couch.keys("Escape n l").shows("Edition 2 is now open") && couch.shows("Badge: Done"));
    assert!(couch.keys("m e").shows("Edition: 2") && couch.shows("Hardly an enemy starts asleep"));
    assert_eq!(couch.keys("n").knows().dungeon.pack.edition(), 2);
    assert!(couch.keys("Escape m e").shows("Edition: Draft") && couch.keys("b").shows("Badges: 1 of 1"));
}

#[test]
fn a_draft_turns_back_five_turns_at_most_and_no_other_run_does() {
    let mut couch = at_the_menu("@........>");
    assert_eq!(couch.keys("e n l l l l l l l").keys(&["Backspace"; 6].join(" ")).knows().here().x, 2);
    assert!(couch.shows("no further"));
    assert_eq!(at_the_menu("@..>").keys("n l Backspace").knows().here().x, 1);
}

#[test]
fn a_draft_turns_back_from_death() {
    let mut couch = at_the_menu("@.V>");
    assert_eq!(couch.keys("e n l l a").knows().progress.status, Status::Dead);
    assert_eq!(couch.keys("a").knows().progress.status, Status::Playing);
    assert_eq!(couch.keys("Backspace").knows().here().x, 0);
}

#[test]
fn the_map_shows_the_floors_ahead() {
    let floors = r#"(floors: [(rooms: "only"), (rooms: "only"), (name: "The End", holds: "A crown.", rooms: "only")])"#;
    let mut couch = Couch::in_campaign(floors, "@>", "");
    let node = couch.keys("n m Tab").resize(1280, 720).centre_of_text("The End");
    assert!(couch.point_at(node).shows("The End. A crown"));
}
