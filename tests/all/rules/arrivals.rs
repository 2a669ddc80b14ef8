//! Coming into a room, and who comes along.

use crate::support::{Folder, Game};

const NAN: &str = r#"people: {"nan": (name: "Nan")}"#;
const JOINS: &str = "when: room is entered: nan follows";

#[test]
fn an_edge_is_judged_as_the_deeds_have_left_it() {
    let with = |deed: &str, legend: &str| {
        let lever = format!("legend: 1 = plate named lever\nwhen: lever is pressed: {deed}");
        let mut game = Game::story("", &[(&lever, "@1"), (&format!("legend: 1 = {legend} named way"), "1.>")]);
        game.play("move e");
        game
    };
    assert_eq!(with("open way", "gate").play("move e").reloaded().at(), (1, 0, 0));
    with("lay wall at way", "floor").refuses("move e", "walled off");
    let mut game = with("lay lava at way; lay gate at way; open way", "wall");
    assert_eq!((game.play("move e").reloaded().at(), game.hp()), ((1, 0, 0), 30));
}

#[test]
fn the_ground_does_to_an_arrival_what_it_does_to_a_step_and_nothing_on_loading() {
    assert!(!Game::level(&["@", "=.|>"]).play("move e").ground().contains('|'));
    let mut game = Game::level(&["@", "^.>"]);
    assert_eq!([game.play("move e").hp(), game.reloaded().hp()], [26, 26]);
    let portal = "legend: 1 = portal to ledge, 2 = plate named ledge\nwhen: ledge is pressed: say Click.";
    assert!(Game::story("", &[(portal, "@1#2>")]).play("move e").logged("Click."));
}

#[test]
fn a_portal_lands_you_only_where_a_walk_from_its_end_leads() {
    let headers = "legend: 1 = portal to ledge, 2 = floor named ledge\nwhen: room is entered: spawn post at ledge";
    assert_eq!(Game::story("", &[(headers, "@1#.#288.>")]).play("move e").at(), (0, 8, 0));
    Game::story("", &[(headers, "@1#.#28#>")]).refuses("move e", "nowhere to stand");
}

#[test]
fn a_follower_comes_through_a_portal_within_one_room() {
    let headers = format!("legend: 1 = portal to ledge, 2 = floor named ledge, 3 = nan\n{JOINS}");
    assert!(Game::story(NAN, &[(&headers, "3@1#2..>")]).play("move e").reloaded().picture().ends_with("p@n->"));
}

#[test]
fn only_a_follower_who_could_walk_to_you_comes_along() {
    let came = |between: &str| {
        let headers = format!("legend: 1 = nan, 2 = {between} named bars\n{JOINS}");
        Game::story(NAN, &[(&headers, "12@"), ("", "...>")]).play("move e").monster_hps().len()
    };
    assert_eq!(["floor", "gate", "chasm"].map(came), [1, 0, 0]);
}

#[test]
fn a_floor_begins_again_with_whoever_came_down() {
    let folder = Folder::with(&[
        ("campaign.ron", r#"(floors: [(rooms: "a"), (rooms: "b")])"#),
        ("data/own.ron", &format!("({NAN})")),
        ("a/1.txt", &format!("legend: 1 = nan\n{JOINS}\n1@>")),
        ("b/1.txt", ".@.^>"),
    ]);
    let mut game = Game::of(folder, 1);
    let arrived = game.play("move e; descend").picture();
    assert!(arrived.contains('n'));
    assert_eq!(game.reloaded().play("escape; escape").picture(), arrived);
}

#[test]
fn a_heavy_follower_makes_way_and_a_heavy_bystander_does_not() {
    let heavy = r#"people: {"nan": (name: "Nan", traits: [heavy])}"#;
    assert_eq!(Game::story(heavy, &[(&format!("legend: 1 = nan\n{JOINS}"), "1@")]).play("move w").picture(), "@n");
    Game::story(heavy, &[("legend: 1 = nan", "1@")]).refuses("move w", "in the way");
}

#[test]
fn changing_places_never_puts_a_friend_in_harm() {
    let mut game = Game::story(NAN, &[(&format!("legend: 1 = nan\nkit: feather_potion\n{JOINS}"), "11@V.>")]);
    game.play("use a; move e; wait").refuses("move w", "would do harm");
    // With room to step aside, friends on the shore do not keep the player from landing.
    let mut game = Game::story(NAN, &[(&format!("legend: 1 = nan\nkit: feather_potion\n{JOINS}"), "-1@V.>")]);
    assert_eq!(game.play("use a; move e; move w").picture(), "-n@V->");
}

#[test]
fn a_deed_is_done_to_a_follower_once() {
    let headers = "legend: 1 = nan, 2 = plate named lever\nwhen: room is entered: nan turns hostile\nwhen: lever is pressed: nan follows";
    let mut game = Game::story(NAN, &[(headers, "1.@2."), ("", "....>")]);
    let before = game.play("move e; move e").view().log.len();
    let view = game.play("move e").view();
    assert_eq!(view.monsters.len(), 1);
    assert!(view.log[before..].iter().all(|line| !line.contains("Nan")), "{:?}", view.log);
}

#[test]
fn a_friend_makes_way_onto_a_trap_and_is_not_hurt() {
    let mut game = Game::story(NAN, &[("legend: 1 = nan", "@^1>")]);
    assert_eq!((game.play("move e; move e").at(), game.monster_hps()), ((0, 2, 0), vec![20]));
}

#[test]
fn a_trap_loses_no_follower() {
    let joins = format!("legend: 1 = nan\n{JOINS}");
    assert_eq!(Game::story(NAN, &[(&joins, "1@"), ("", ".^..>")]).play("move e").picture(), "@^n->");
    assert_eq!(Game::story(NAN, &[(&joins, "1^@"), ("", "...>")]).play("move e").picture(), "@n->");
}

#[test]
fn a_deed_that_walls_off_the_next_room_allows_an_escape() {
    let lever = "legend: 1 = plate named lever\nwhen: lever is pressed: lay wall at way";
    let mut game = Game::story("", &[(lever, "1@"), ("legend: 1 = floor named way", "1.>")]);
    game.refuses("escape", "still a way").play("move w; escape");
}
