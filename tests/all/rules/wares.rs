use crate::support::Game;

#[test]
fn a_price_in_health_is_paid_and_never_to_the_last_point() {
    let shop = "legend: 1 = dart x2 on pedestal for 5 health, 2 = mace on pedestal for 5 health\nhealth: 10";
    let mut game = Game::story("", &[(shop, "@12>")]);
    assert_eq!(game.play("move e; get").hp(), 5);
    game.reloaded().play("move e").refuses("get", "It costs 5 health");
    assert_eq!(game.play("move w; get").pack(), ["dart", "dart"]);
    assert_eq!(game.hp(), 5, "a stack is paid for once");
}

#[test]
fn a_price_in_ink_or_items_is_paid_once() {
    let shop = "legend: 1 = mace for 2 ink, 2 = axe for dart x2\nink: 3\nkit: dart 3";
    let mut game = Game::story("", &[(shop, "@12>")]);
    game.play("move e; get; drop d; get; move e; get");
    let mut pack = game.pack();
    pack.sort();
    assert_eq!((game.view().player.ink, pack), (1, ["axe", "dart", "mace"].map(String::from).into()));
}

#[test]
fn a_monster_drops_what_it_carries_where_it_can_be_taken() {
    let mut game = Game::story("", &[("legend: 1 = rat carrying key", "@1.>")]);
    assert_eq!(game.reloaded().play("move e; move e; get").pack(), ["key"]);
    let mut game = Game::story("", &[("legend: 1 = rat carrying key\nkit: force_wand", "@1VVV ....>")]);
    let view = game.play("use a 1 0").view();
    assert!(view.monsters.is_empty() && view.items.iter().any(|item| item.id == "key"));
}

#[test]
fn a_trial_lends_its_kit_and_gives_yours_back_with_what_was_found() {
    let mut game = Game::story("", &[("kit: axe", "@"), ("lend: mace", "!"), ("", ".>")]);
    assert_eq!(game.play("move e").pack(), ["mace"]);
    assert_eq!(game.play("get").reloaded().play("move e").pack(), ["axe", "health_potion"]);
    assert_eq!(game.play("move w").pack(), ["mace"]);
}
