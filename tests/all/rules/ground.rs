use inkdelve::Status;

use crate::support::Game;

#[test]
fn doors_and_tall_grass_block_sight_until_entered() {
    for room in ["@+-8", "@;-8"] {
        let mut game = Game::room(room);
        assert!(!game.view().monsters[0].visible);
        assert!(game.play("move e").view().monsters[0].visible);
    }
    assert_eq!(Game::room("@+;-").play("move e; move e; move e").ground(), "-+_-");
}

#[test]
fn a_key_opens_every_lock_and_stays_on_its_floor() {
    let campaign = r#"(floors: [(rooms: "a"), (rooms: "a")])"#;
    let mut game = Game::of(crate::support::Folder::with(&[("campaign.ron", campaign), ("a/1.txt", "K@LL>")]), 1);
    game.refuses("move e", "locked").play("move w; get").refuses("throw a 1 0", "cannot afford");
    game.play("move e; move e; move e; move e; move e; move e; descend");
    assert_eq!((game.view().floor, game.view().player.inventory.len()), (2, 0));
}

#[test]
fn gates_with_no_plate_open_at_the_last_death() {
    let mut game = Game::room("o@|");
    game.refuses("move e", "A gate is in the way");
    assert_eq!(game.play("move w; move w").ground(), "--)");
}

#[test]
fn gulfs_hurt_or_kill_unless_one_flies() {
    let hp = |room| Game::room(room).play("move e").hp();
    assert_eq!([hp("@W"), hp("@&"), hp("@^")], [26, 12, 26]);
    assert_eq!(Game::room("@V").play("move e").view().status, Status::Dead);
    assert_eq!(Game::scene("kit: feather_potion", "@W&V^-").play("use a; move e; move e; move e; move e").hp(), 30);
}

#[test]
fn one_treasure_of_three_can_be_taken() {
    let mut game = Game::scene("legend: 1 = scroll on pedestal", "@111------1");
    assert_eq!((game.play("move e; get").view().items.len(), game.ground()), (1, "----------$".into()));
}

#[test]
fn a_sleeper_stirs_three_steps_away_unless_the_player_is_quiet() {
    let sleeps = |kit| {
        let mut game = Game::scene(&format!("kit: {kit}; legend: 1 = post asleep"), "@---1");
        !game.play("wait; wait; wait; wait; move e; wait; wait; wait").monster_conditions().is_empty()
    };
    assert_eq!([sleeps("none"), sleeps("quiet_robe")], [false, true]);
}
