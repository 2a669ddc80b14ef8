use crate::support::Game;

#[test]
fn picking_up_dropping_and_waiting_take_a_turn_each() {
    let mut game = Game::room("@!");
    let view = game.play("move e; get").view();
    assert_eq!((view.turn, view.player.inventory, view.items.len()), (2, vec!["health_potion".into()], 0));
    let view = game.play("move w; drop a; wait").view();
    assert_eq!((view.turn, view.player.inventory.len(), view.items[0].x), (5, 0, 0));
}

#[test]
fn letters_close_up() {
    let mut game = Game::room("@!fl");
    game.play("move e; get; move e; get; move e; get; drop a");
    assert_eq!(game.view().player.inventory, ["fireball_scroll", "lightning_scroll"]);
}

#[test]
fn the_item_that_has_lain_longest_is_picked_up_first() {
    let mut game = Game::room("@!fl");
    game.play("move e; get; move e; get; move e; drop b; drop a; get; get; get");
    assert_eq!(game.view().player.inventory, ["lightning_scroll", "fireball_scroll", "health_potion"]);
}

#[test]
fn the_pack_holds_twenty_six() {
    let mut game = Game::room(&format!("@{}", "!".repeat(27)));
    game.play(&["move e; get"; 26].join(";")).play("move e").refuses("get", "full").play("drop z; get");
}

#[test]
fn what_is_not_there_is_refused() {
    Game::room("@-o")
        .refuses("get", "nothing here")
        .refuses("use a", "slot a")
        .refuses("drop z", "slot z")
        .refuses("descend", "no stairs");
}

#[test]
fn a_potion_heals_four_up_to_the_maximum() {
    let mut game = Game::room("@!!!---------T");
    game.play("move e; get; move e; get; move e; get").refuses("use a", "full health");
    game.play(&["move e"; 9].join(";"));
    assert_eq!((game.hp(), game.monster_hps()), (24, vec![]));
    assert_eq!(game.refuses("use a 3 0", "no target").play("use a").hp(), 28);
    assert_eq!((game.play("use a").hp(), game.view().player.inventory.len()), (30, 1));
}
