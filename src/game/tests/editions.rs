//! Editions, Drafts, badges and the way down, as the window shows them.

use std::collections::BTreeSet;

use bevy::ecs::system::Command;

use super::couch::Couch;
use crate::{
    content::Terrain,
    game::core::menus::action::UiAction,
    grid::Direction,
    rules::{self, Status},
};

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
    assert!(couch.keys("e d").shows("Edition: Draft") && couch.keys("n l m e 2 1").shows("Edition: 1"));
    assert!(couch.keys("b").shows("Badges: 0 of 1"), "a Draft earns nothing");
    assert!(couch.keys("Escape n l").shows("Edition 2 is now open") && couch.shows("Badge: Done"));
    assert!(couch.keys("m e 2").shows("Edition: 2") && couch.shows("Hardly an enemy starts asleep"));
    assert_eq!(couch.keys("n").knows().dungeon.pack.edition(), 2);
    assert!(couch.keys("Escape m e d").shows("Edition: Draft") && couch.keys("b").shows("Badges: 1 of 1"));
}

#[test]
fn a_draft_turns_back_five_turns_at_most_and_no_other_run_does() {
    let mut couch = at_the_menu("@........>");
    assert_eq!(couch.keys("e d n l l l l l l l").keys(&["Backspace"; 6].join(" ")).knows().here().x, 2);
    assert!(couch.shows("no further"));
    assert_eq!(at_the_menu("@..>").keys("n l Backspace").knows().here().x, 1);
}

#[test]
fn a_draft_turns_back_from_death() {
    let mut couch = at_the_menu("@.V>");
    assert_eq!(couch.keys("e d n l l a").knows().progress.status, Status::Dead);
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

#[test]
fn a_mixed_edition_is_kept_as_it_is_changed_and_its_record_names_it() {
    let mut couch = at_the_menu("@");
    assert!(couch.keys("e m 2 3 2").shows("Yours add 10%") && couch.keys("Escape").shows("Edition: your own"));
    assert!(couch.keys("n l").shows("edition 1+3") && couch.keys("m h").shows("edition 1+3"));
}

#[test]
fn a_win_goes_on_into_the_appendix_and_the_history_keeps_both() {
    let onward = r#"(floors: [(rooms: "only")], appendix: [(generator: gantries, encounters: "only", way: ["a"])])"#;
    let mut couch = Couch::in_campaign(onward, "tags: a\n@..", "");
    assert_eq!(couch.keys("n l l l g").knows().dungeon.depth(), 2);
    assert_eq!(couch.keys("Escape m c").knows().dungeon.depth(), 2);
    while couch.knows().progress.status == Status::Playing {
        let known = couch.knows();
        let chasm = known.memory.terrain.points().filter(|&cell| known.terrain(cell) == Some(Terrain::Chasm));
        let goal = chasm.min_by_key(|cell| cell.distance_squared(known.here())).unwrap();
        let mut ways =
            Direction::ALL.into_iter().filter(|&way| known.terrain(known.here() + way).is_some_and(Terrain::is_open));
        let first = ways.next().unwrap();
        let way = ways.fold(first, |best, way| {
            std::cmp::min_by_key(best, way, |&way| (known.here() + way).distance_squared(goal))
        });
        UiAction::Dare(rules::Command::Move(way)).apply(couch.app.world_mut());
    }
    assert!(couch.keys("").shows("Your win stands"));
    let records = couch.keys("m").records();
    assert_eq!(
        BTreeSet::from_iter(records.iter().map(|it| (it.depth, it.status == Status::Won))),
        [(1, true), (2, true)].into()
    );
}

#[test]
fn one_act_is_drafted_a_line_at_a_time_and_a_pick_can_be_taken_back() {
    let mut couch = Couch::new(None);
    assert!(couch.keys("a 1 1").shows("Choose line 1 of 2") && couch.keys("2").shows("Choose line 2 of 2"));
    assert!(couch.keys("Escape").shows("Choose line 1 of 2"));
    assert_eq!((couch.keys("3 1").knows().dungeon.depth(), couch.knows().dungeon.pack.depth()), (2, 4));
}

#[test]
fn the_stairs_explain_the_words_below_and_come_back_to_the_choice() {
    let floors = r#"(rules: (words: true), floors: [(rooms: "only"), (one_of: [(rooms: "only"), (rooms: "only")])])"#;
    let mut couch = Couch::in_campaign(floors, "legend: 1 = boar\n@>#1", "");
    assert!(couch.keys("n l Enter").shows("1 foe. The strongest is a boar"));
    assert!(couch.keys("w").shows("Push (either way)") && couch.keys("Escape").shows("Which way down?"));
    assert_eq!(couch.keys("2").knows().dungeon.floor, 2);
}
