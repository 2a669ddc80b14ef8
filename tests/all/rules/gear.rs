use crate::support::{Folder, Game};

fn campaign(room: &str) -> Game {
    let campaign = r#"(rules: (levels: [4, 100], stacking: true), floors: [(rooms: "a"), (rooms: "b")])"#;
    Game::of(Folder::with(&[("campaign.ron", campaign), ("a/1.txt", room), ("b/1.txt", "@8")]), 1)
}

#[test]
fn each_weapon_has_its_shape() {
    let struck = |weapon| Game::scene(&format!("kit: {weapon}"), "8--- @88-").play("move e").monster_hps();
    assert_eq!([struck("dagger"), struck("axe"), struck("spear")], [[100, 94, 100], [94, 94, 100], [100, 93, 93]]);
    let mut game = Game::scene("kit: rapier", "@-8");
    assert_eq!((game.play("move e").monster_hps(), game.at()), (vec![88], (0, 1, 0)));
}

#[test]
fn a_bow_runs_out_until_a_turn_is_spent_waiting() {
    let mut game = Game::scene("kit: bow", "@---8");
    game.play("use a 4 0; use a 4 0").refuses("use a 4 0", "reload").play("wait; use a 4 0");
    assert_eq!(game.monster_hps(), [100 - 3 * 6]);
}

#[test]
fn a_wand_is_charged_again_on_the_next_floor() {
    let mut game = campaign("kit: spark_wand\n>@-8");
    game.play("use a 3 0; use a 3 0; move w").refuses("use a 3 0", "spent");
    assert_eq!(game.play("descend; use a 1 0").monster_hps(), [93]);
}

#[test]
fn armour_replaces_armour_and_has_its_price() {
    let mut game = Game::scene("kit: oilskin, plate_armour; legend: 1 = post asleep", "@-----1");
    assert_eq!(game.view().player.defense, 3);
    assert_eq!((game.play("use b").view().player.defense, game.monster_conditions().len()), (5, 1));
    assert!(game.play("move e").monster_conditions().is_empty());
    assert_eq!(game.play("use b").view().player.defense, 2);
}

#[test]
fn a_charm_bends_one_rule() {
    assert_eq!(Game::scene("kit: eel_charm", "@W").play("move e").hp(), 30);
    assert_eq!(Game::scene("kit: anchor_charm; legend: 1 = hook_toad", "@---1").play("wait; wait").at(), (0, 0, 0));
}

#[test]
fn like_items_stack_and_keep_their_letters() {
    let mut game = campaign("kit: bell, health_potion\n@!>");
    let slots = game.play("move e; get; drop a").view().player.slots;
    assert_eq!(slots.iter().map(|slot| (slot.letter, slot.count)).collect::<Vec<_>>(), [('b', 2)]);
}

#[test]
fn a_level_offers_three_perks_and_choosing_takes_no_turn() {
    let mut game = campaign("kit: lightning_scroll\n>@T");
    let before = game.refuses("learn a", "not on offer").play("use a").view();
    let after = game.play("learn b").view();
    assert_eq!((before.player.level, before.player.offers.len(), after.player.offers.len()), (2, 3, 0));
    assert!(after.turn == before.turn && after.hash != before.hash);
}

#[test]
fn the_warden_is_safer_in_a_crowd() {
    let hp = |room: &str| {
        Folder::with(&[("a.txt", room)]).run("a.txt --class warden", "wait").json()["player"]["hp"].clone()
    };
    assert_eq!([hp("@T"), hp("TT\n@T")], [40 - 2, 40]);
}
