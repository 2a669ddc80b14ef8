//! Nothing that a floor needs is lost without a way on.

use crate::support::{Folder, Game};

const STRANDED: &str = "No way on is left";

#[test]
fn a_pedestal_clears_only_what_it_offered() {
    let mut game = Game::scene("kit: none; legend: 1 = axe on pedestal, 2 = spear on pedestal", "@K12L>");
    game.play("move e; get; move e; drop a; move e; get").reloaded();
    assert_eq!(Vec::from_iter(game.view().items.into_iter().map(|item| item.id)), ["key"]);
    assert_eq!(game.play("move w; get; move e; move e; move e; move e").at(), (0, 5, 0));
}

#[test]
fn no_monster_swaps_the_player_through_a_gate() {
    let mut game = Game::scene("legend: 1 = palimpsest", ">=@.|.1");
    assert_eq!(game.play("wait; wait; wait; wait").at(), (0, 2, 0));
}

#[test]
fn a_thiefs_loot_lands_where_the_player_can_walk() {
    let data = r#"monsters: {"jay": (name: "jay", hp: 3, power: 3, traits: [flies, on_hit([steal])])},
        items: {"zap": (name: "zap", worn: weapon, use: (reach: beam(9), effects: [damage(9)]), charges: 9)}"#;
    let mut game = Game::defining(data, "kit: zap, health_potion; legend: 1 = jay", ">@1VV..");
    game.play("wait; wait; wait; wait");
    assert!(game.logged("steals your") && game.view().monsters[0].x > 3);
    let at = game.view().monsters[0].x;
    assert_eq!(game.play(&format!("use a {at} 0")).view().items[0].x, 2);
}

#[test]
fn an_island_is_announced_and_escaped_at_a_price() {
    let mut game = Game::scene("kit: blink_scroll", ">@VV!");
    game.refuses("escape", "still a way on");
    assert!(!game.logged(STRANDED) && game.play("use a 4 0").logged(STRANDED));
    game.play("get").reloaded().play("escape");
    assert_eq!((game.at(), game.hp()), ((0, 1, 0), 22));
    assert_eq!(Vec::from_iter(game.view().player.slots.into_iter().map(|held| held.id)), ["blink_scroll"]);
    for _ in 0..5 {
        game.play("use a 4 0; escape");
    }
    assert_eq!(game.hp(), 1, "it never ends the run");
}

#[test]
fn a_flight_that_ends_on_an_island_and_a_last_missile_in_a_chasm_are_announced() {
    let mut flight = Game::scene("kit: feather_potion", ">@VV.");
    flight.play("use a; move e; move e; move e").play(&["wait"; 16].join(";"));
    assert!(!flight.logged(STRANDED) && flight.play("wait").logged(STRANDED));
    assert!(Game::scene("kit: dart", "=VV@.|>").play("throw a 2 0").logged(STRANDED));
}

#[test]
fn with_retries_the_way_out_is_the_retry() {
    let folder = Folder::with(&[
        ("campaign.ron", r#"(rules: (retries: true), floors: [(rooms: "a")])"#),
        ("a/1.txt", "kit: blink_scroll\n>@VV."),
    ]);
    let (fresh, escaped) = (folder.run(". --seed 1", "").json(), folder.run(". --seed 1", "use a 4 0; escape").json());
    assert_eq!(escaped["hash"], fresh["hash"]);
}

#[test]
fn a_way_over_a_plate_that_would_close_it_is_not_sure_and_allows_an_escape() {
    let headers = "legend: 1 = plate named lever\nwhen: lever is pressed: lay chasm at lever";
    assert_eq!(Game::story("", &[(headers, "@.1>")]).play("move e; escape").at(), (0, 0, 0));
}

#[test]
fn a_room_that_can_be_entered_only_onto_a_portal_back_allows_an_escape() {
    let rooms = [("legend: 1 = floor named spot", "@1."), ("legend: 1 = portal to spot", "1.>")];
    assert_eq!(Game::story("", &rooms).play("move e; escape").at(), (0, 0, 0));
}
