use inkdelve::Status;

use crate::support::Game;

/// Picks up the scroll to the east, which gives the monsters two turns.
fn holding(rows: &str) -> Game {
    let mut game = Game::room(rows);
    game.play("move e; get");
    game
}

#[test]
fn lightning_strikes_the_nearest_visible_enemy_through_its_defense() {
    let mut game = holding("@l----d-d ppppppppp -o-------");
    assert_eq!(game.refuses("use a 4 0", "no target").play("use a").monster_hps(), [80, 100, 10]);
}

#[test]
fn lightning_reaches_five_cells() {
    let mut game = holding("@l-------o");
    assert_eq!(game.picture(), "-@-----o--");
    assert_eq!(game.refuses("use a", "within 5").play("wait; use a").monster_hps(), [0; 0]);
}

#[test]
fn confusion_needs_a_visible_enemy() {
    let mut game = holding("@c---opo");
    game.refuses("use a", "needs a target").refuses("use a 1 0", "yourself").refuses("use a 2 0", "No enemy");
    game.refuses("use a 7 0", "cannot see").refuses("use a -5 2147483647", "cannot see");
}

#[test]
fn a_confused_monster_staggers_ten_turns_and_spends_one_recovering() {
    let mut game = holding("@cd");
    assert_eq!(game.play("use a 2 0").view().monsters[0].confused, 9);
    assert_eq!(game.play(&["wait"; 9].join(";")).view().monsters[0].confused, 0);
    assert!(!game.logged("recovers"));
    let before = game.view().log.len();
    assert_eq!(game.play("wait").view().log[before..], ["The dummy recovers, and is no longer confused."]);
    assert!(game.play("wait").view().log[before + 1].starts_with("The dummy hits you"));
}

#[test]
fn a_confused_monster_hits_friend_and_foe() {
    let mut game = holding("ppoo @cTo ppoo");
    game.play("use a 2 1");
    let before = game.view().log.len();
    let log = game.play(&["wait"; 3].join(";")).view().log;
    assert!(log[before - 3..].iter().any(|message| message.starts_with("The troll hits the orc for 4")), "{log:?}");
}

#[test]
fn a_fireball_burns_all_in_sight_of_its_cell_within_three() {
    let mut game = holding("@f-----ddddd pppppppppppp -----d------");
    assert_eq!(game.picture(), "-@---ddd--dd pppppppppppp -----d------");
    assert_eq!((game.play("use a 5 0").monster_hps(), game.hp()), (vec![88, 88, 88, 100, 100, 100], 30));
}

#[test]
fn a_fireballs_reach_is_round() {
    assert_eq!(holding("@f--- -----").play("use a 4 0").hp(), 18);
    holding("@f--- -----").refuses("use a 4 1", "nobody");
}

#[test]
fn a_fireball_needs_an_open_cell_in_sight() {
    holding("@f-p-o")
        .refuses("use a", "needs a target")
        .refuses("use a 3 0", "wall")
        .refuses("use a 4 0", "cannot see");
}

#[test]
fn a_fireball_can_kill_its_reader() {
    let mut game = holding("@fff");
    game.play("use a 1 0; move e; get; use a 1 0; move e; get; use a 1 0");
    assert_eq!(game.view().status, Status::Dead);
    assert!(game.logged("killed by your own fireball scroll"));
}
