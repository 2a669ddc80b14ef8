use inkdelve::Status;

use crate::support::{Folder, Game};

#[test]
fn the_right_edge_leads_on_and_the_left_leads_back_in_the_same_row() {
    let mut game = Game::level(&["-- -@ --", "--- --- ---"]);
    assert_eq!(game.play("move e").at(), (1, 0, 1));
    assert_eq!(game.play("move s; move w").at(), (0, 1, 2));
}

#[test]
fn a_diagonal_step_crosses_in_the_row_it_left_from() {
    assert_eq!(Game::level(&["-- -@ --", "-- -- --"]).play("move ne").at(), (1, 0, 1));
    assert_eq!(Game::level(&["-@ --", "-- --"]).play("move ne").at(), (1, 0, 0));
}

#[test]
fn other_edges_lead_nowhere() {
    Game::level(&["@", "-"]).refuses("move n", "No room").refuses("move s", "No room").refuses("move w", "No room");
}

#[test]
fn a_cell_that_is_wall_taken_or_missing_gives_way_to_the_nearest_and_then_the_upper() {
    let arrival = |second: &str| Game::level(&["- - @ - -", second]).play("move e").at();
    assert_eq!(arrival("- - p - -"), (1, 0, 1));
    assert_eq!(arrival("- p o - -"), (1, 0, 3));
    assert_eq!(arrival("- -"), (1, 0, 1));
}

#[test]
fn an_edge_that_is_all_wall_refuses() {
    Game::level(&["@", "p- p-"]).refuses("move e", "walled off");
}

#[test]
fn a_monster_that_holds_the_only_opening_is_moved_aside() {
    assert_eq!(Game::level(&["@", "oT- ppp"]).play("move e").picture(), "@to ppp");
    Game::level(&["@", "op"]).refuses("move e", "nowhere to stand");
}

#[test]
fn crossing_takes_a_turn_in_which_no_monster_acts() {
    let mut game = Game::level(&["o@", "-o"]);
    let view = game.play("move e").view();
    assert_eq!((view.turn, view.player.hp), (1, 30));
}

#[test]
fn a_room_is_found_as_it_was_left() {
    let mut game = Game::level(&["pppp @!c- ppT-", "-- --"]);
    game.play("move e; get; move e; get; drop a");
    let troll = game.view().monsters[0].clone();
    game.play(&format!("move s; use a {} {}; move e", troll.x, troll.y));
    let before = game.view();
    let after = game.play("move e; wait; wait; wait; move w").view();
    assert_eq!((before.monsters[0].hp, before.monsters[0].confused, before.items.len()), (12, 8, 1));
    assert_eq!((after.monsters, after.items), (before.monsters, before.items));
}

#[test]
fn a_level_without_stairs_ends_off_its_last_right_edge() {
    assert_eq!(Game::level(&["@", "-"]).play("move e; move e").view().status, Status::Won);
}

#[test]
fn a_level_with_stairs_ends_only_there() {
    let mut game = Game::level(&["@>", "-"]);
    game.play("move e; move e").refuses("move e", "No room");
    assert_eq!(game.play("move w; descend").view().status, Status::Won);
}

#[test]
fn stairs_lead_to_the_next_floors_start_with_wounds_and_pack() {
    let campaign = r#"(floors: [(rooms: "a"), (rooms: "b")])"#;
    let mut game = Game::of(Folder::with(&[("campaign.ron", campaign), ("a/1.txt", "@!>o"), ("b/1.txt", "--@o")]), 1);
    let view = game.play("move e; get; move e; move e; move e; descend").view();
    assert_eq!((view.floor, view.player.x, view.player.hp, view.player.inventory.len()), (2, 2, 28, 1));
}

#[test]
fn a_layout_leads_on_by_all_four_edges() {
    let room = "---\n---\n---";
    let layout = r#"(layout: [["d", "c"], ["a", "b"]])"#;
    let folder = Folder::with(&[
        ("level.ron", layout),
        ("a.txt", "---\n--@\n>--"),
        ("b.txt", room),
        ("c.txt", room),
        ("d.txt", room),
    ]);
    let mut game = Game::of(folder, 1);
    assert_eq!(game.play("move e; move ne; move n").at(), (2, 1, 2));
    assert_eq!(game.play("move w; move w").at(), (3, 2, 2));
    assert_eq!(game.play("move s").at(), (0, 2, 0));
}

#[test]
fn without_a_start_the_player_stands_top_left_in_the_largest_area() {
    assert_eq!(Game::room("-pp-- ppo-- pp---").at(), (0, 2, 2));
}
