use crate::support::{Folder, Game};

fn against(monster: &str, rows: &str) -> Game {
    Game::scene(&format!("legend: 1 = {monster}"), rows)
}

#[test]
fn a_blot_splits() {
    assert_eq!(against("ink_blot", "@1-").play("move e").monster_hps(), [5, 4]);
}

#[test]
fn a_filcher_steals_flees_and_drops_its_loot() {
    let mut game = Game::scene("kit: dart; legend: 1 = filcher", "@1--p");
    assert!(game.play("wait").view().player.inventory.is_empty());
    assert_eq!(game.play("wait").picture(), "@-f-p");
    game.play("move e; move e; move e; move e");
    assert_eq!(game.view().items[0].id, "dart");
}

#[test]
fn a_puffball_bursts() {
    assert_eq!(against("puffball", "@1-").play("move e").conditions(), ["poisoned"]);
}

#[test]
fn a_proctor_shields_its_allies() {
    assert_eq!(against("proctor", "@8--1").play("wait; move e; move e").monster_hps(), [95, 10]);
}

#[test]
fn a_binder_summons_no_more_than_five() {
    let mut game = against("binder", "@|----- pp--1-- pp-----");
    (0..60).for_each(|_| drop(game.play("wait").view()));
    assert_eq!(game.monster_hps().len(), 1 + 5);
}

#[test]
fn a_slinger_shoots_and_keeps_away() {
    let mut game = against("slinger", "@-1---");
    assert_eq!((game.play("wait; wait").picture(), game.hp()), ("@--s--".into(), 27));
}

#[test]
fn a_boar_marks_its_line_and_is_dazed_by_a_wall() {
    let mut game = against("boar", "p@--1 p----");
    assert_eq!(game.play("wait").view().monsters[0].marked, [(3, 0), (2, 0), (1, 0)]);
    assert_eq!((game.play("move s").picture(), game.hp()), ("pb--- p@---".into(), 30));
    assert!(game.logged("The boar is dazed."));
}

#[test]
fn a_toad_pulls() {
    assert_eq!(against("hook_toad", "@---1").play("wait; wait").picture(), "---@h");
}

#[test]
fn a_rat_enters_a_corridor_only_in_company() {
    let after = |room| against("rat", room).play("wait; wait; wait; wait").picture();
    assert_eq!(after("ppp-- @---1 ppp--"), "ppp-- @--r- ppp--");
    assert_eq!(after("ppp-- @--11 ppp--"), "ppp-- @rr-- ppp--");
}

#[test]
fn a_mender_heals_and_an_erratum_rises_again() {
    assert!(against("mender", "@8--1").play("move e").logged("The post heals 5."));
    let mut game = Game::scene("kit: lightning_scroll 2; legend: 1 = erratum", "@---1--");
    assert_eq!(game.play("use a; use a").view().monsters[0].id, "erratum_skull");
    assert_eq!(game.play("wait; wait").view().monsters[0].id, "erratum");
}

#[test]
fn monsters_go_round_harm() {
    assert_eq!(Game::room("@^^9 ----").play("wait; wait").picture(), "@^^- -s--");
    assert_eq!(Game::room("@^9").play("wait; wait").picture(), "@^s");
}

#[test]
fn what_comes_out_of_the_dark_gives_a_turn_of_warning() {
    let mut game = against("slinger", "@+--1");
    assert_eq!(game.play("move e").hp(), 30);
    assert_eq!(game.play("wait").hp(), 27);
}

#[test]
fn a_new_monster_takes_only_data() {
    let data = r#"(monsters: {"gorgon": (name: "gorgon", tile: "eel", hp: 9, power: 0, traits: [rooted],
        abilities: [(name: "glare", reach: beam(4), effects: [inflict(frozen, 2)], wind_up: true, cooldown: 9)])})"#;
    let mut game = Game::of(Folder::with(&[("data/a.ron", data), ("a.txt", "legend: g = gorgon\n@--g")]), 1);
    game.play("wait; wait").refuses("move e", "You are frozen").play("wait; wait; move e");
    assert!(game.logged("The gorgon prepares to glare.") && game.logged("The gorgon glares."));
}

#[test]
fn a_gate_bars_a_monsters_leap() {
    assert_eq!(against("redactor", "@--|-1").play("wait; wait; wait; wait; wait; wait").hp(), 30);
}

#[test]
fn a_confused_eel_keeps_to_its_water() {
    let mut game = Game::scene("kit: confusion_scroll; legend: 1 = eel on shallow_water", "------- @----1- -------");
    assert_eq!(game.play("use a 5 1; wait; wait; wait").picture(), "------- @----e- -------");
}
