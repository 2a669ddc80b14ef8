use crate::support::Game;

fn is_seen(rows: &str) -> bool {
    Game::room(rows).view().monsters[0].visible
}

#[test]
fn sight_reaches_eight_cells_in_a_straight_line_and_stops_at_walls() {
    assert!(is_seen("@-------o"));
    assert!(!is_seen("@--------o"));
    assert!(!is_seen("@-------- --------o"));
    assert!(!is_seen("@p-o"));
}

#[test]
fn a_monster_in_sight_approaches_and_then_attacks() {
    let mut game = Game::room("@--o");
    assert_eq!((game.play("wait; wait").picture(), game.hp()), ("@o--".into(), 30));
    assert_eq!(game.play("wait").hp(), 29);
}

#[test]
fn a_monster_that_never_saw_the_player_waits() {
    assert_eq!(Game::room("@p-o -p-- ----").play("wait; wait").picture(), "@p-o -p-- ----");
}

#[test]
fn among_equal_steps_it_takes_the_straightest() {
    assert_eq!(Game::room("----- @---o -----").play("wait").picture(), "----- @--o- -----");
}

#[test]
fn monsters_act_in_reading_order() {
    assert_eq!(Game::room("@--oT").play("wait").picture(), "@-ot-");
    assert_eq!(Game::room("To--@").play("wait").picture(), "t-o-@");
}

#[test]
fn the_order_of_spawning_outlasts_moving() {
    let mut game = Game::room("---o- T---- ----- --@--");
    let log = game.play("wait; wait; wait").view().log;
    assert!(log[log.len() - 2].starts_with("The orc") && log[log.len() - 1].starts_with("The troll"), "{log:?}");
}

#[test]
fn a_monster_goes_round_another_where_it_can() {
    assert_eq!(Game::room("@do -p- ---").play("wait").picture(), "@d- -po ---");
}

#[test]
fn with_no_way_round_it_queues() {
    assert_eq!(Game::room("@d--o").play("wait; wait; wait").picture(), "@do--");
}

#[test]
fn out_of_sight_it_goes_to_where_it_last_saw_the_player_and_waits() {
    let mut game = Game::room("@------o -ppppppp -------- ppppppp-");
    game.play("move s; move se; move e; move e; move e").play(&["wait"; 12].join(";"));
    assert_eq!(game.picture(), "o------- -ppppppp ----@--- ppppppp-");
}
