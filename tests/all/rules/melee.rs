use inkdelve::Status;

use crate::support::Game;

#[test]
fn the_player_starts_with_the_classic_numbers_and_a_welcome() {
    let view = Game::room("@").view();
    let player = view.player;
    assert_eq!((player.hp, player.max_hp, player.defense, player.power, player.inventory.len()), (30, 30, 2, 5, 0));
    assert_eq!((view.turn, view.floor, view.status), (0, 1, Status::Playing));
    assert!(view.log[0].starts_with("Welcome"));
}

#[test]
fn moves_go_in_eight_directions() {
    for (way, x, y) in
        [("n", 1, 0), ("ne", 2, 0), ("e", 2, 1), ("se", 2, 2), ("s", 1, 2), ("sw", 0, 2), ("w", 0, 1), ("nw", 0, 0)]
    {
        assert_eq!(Game::room("--- -@- ---").play(&format!("move {way}")).at(), (0, x, y));
    }
}

#[test]
fn only_the_destination_has_to_be_free() {
    assert_eq!(Game::room("@p p-").refuses("move e", "wall").play("move se").picture(), "-p p@");
}

#[test]
fn damage_is_power_minus_defense() {
    let mut orc = Game::room("@o");
    assert_eq!((orc.play("move e").monster_hps(), orc.hp()), (vec![5], 29));
    let mut troll = Game::room("@T");
    assert_eq!((troll.play("move e").monster_hps(), troll.hp()), (vec![12], 28));
    assert!(troll.logged("You hit the troll for 4 (5 power − 1 defense)."));
}

#[test]
fn a_blow_that_does_no_damage_says_so() {
    let mut game = Game::room("@d");
    assert_eq!((game.play("move e").monster_hps(), game.hp()), (vec![100], 30));
    assert!(
        game.logged("You hit the dummy, but do no damage") && game.logged("The dummy hits you, but does no damage")
    );
}

#[test]
fn the_dead_do_not_strike_back_and_their_remains_block_nothing() {
    let mut game = Game::room("@o-");
    assert_eq!(game.play("move e; move e").hp(), 29);
    assert_eq!(game.play("move e").picture(), "-@-");
}

#[test]
fn nothing_heals_or_respawns_with_time() {
    let mut game = Game::room("@o");
    game.play("move e; move e").play(&["wait"; 300].join(";"));
    assert_eq!((game.hp(), game.picture()), (29, "@-".into()));
}

#[test]
fn death_ends_the_run_at_once() {
    let mut game = Game::room("k@o");
    let view = game.play("wait").view();
    assert_eq!((view.status, view.player.hp), (Status::Dead, 0));
    assert_eq!(view.log.last().unwrap(), "You die, killed by a killer.");
    game.refuses("wait", "over");
}
