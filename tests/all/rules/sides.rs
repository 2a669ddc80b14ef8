use crate::support::Game;

const DATA: &str = r#"monsters: {
    "hound": (name: "hound", hp: 20, power: 6, side: ally),
    "nurse": (name: "nurse", hp: 20, power: 0, side: ally, abilities: [(name: "tend", reach: allies(3), effects: [heal(2)])]),
    "piper": (name: "piper", hp: 20, power: 0, side: ally, abilities: [(name: "pipe", effects: [summon("orc", 1)], cooldown: 99)]),
    "clerk": (name: "clerk", hp: 20, power: 9, experience: 5, side: bystander),
    "statue": (name: "statue", hp: 20, power: 0, side: bystander, traits: [rooted]),
}, legend: {'h': "hound", 'n': "nurse", 'i': "piper", 'e': "clerk", 's': "statue"}"#;

fn room(headers: &str, rows: &str) -> Game {
    Game::defining(DATA, headers, rows)
}

#[test]
fn an_ally_and_an_enemy_fight_each_other() {
    let mut game = room("", "@-ho");
    assert_eq!((game.play("wait").monster_hps(), game.hp()), (vec![17, 4], 30));
    assert_eq!(game.play("wait").picture(), "@-h-");
}

#[test]
fn an_enemy_goes_for_the_player_among_equals() {
    assert_eq!(room("", "@on").play("wait").monster_hps(), [10, 20]);
}

#[test]
fn an_ally_with_nobody_to_fight_follows_and_then_waits() {
    assert_eq!(room("", "@---h").play("wait; wait; wait; wait; wait").picture(), "@h---");
}

#[test]
fn an_ally_heals_its_own_side() {
    let mut game = room("health: 10; kit: dart", "@n8");
    assert_eq!((game.play("wait").hp(), game.monster_hps()), (12, vec![20, 100]));
}

#[test]
fn what_an_ally_summons_is_an_ally_even_after_a_save() {
    let view = room("", "@-i--8").play("wait").reloaded().view();
    assert_eq!(view.monsters.iter().find(|monster| monster.id == "orc").unwrap().side.as_deref(), Some("ally"));
}

#[test]
fn a_bystander_neither_fights_nor_is_fought() {
    let mut game = room("", "@eo");
    assert_eq!((game.play("wait; wait").monster_hps(), game.hp()), (vec![20, 10], 30));
}

#[test]
fn walking_into_a_friend_changes_places_if_it_can_move() {
    assert_eq!(room("", "@e-").play("move e").picture(), "c@-");
    room("", "@s-").refuses("move e", "The statue is in the way");
}

#[test]
fn only_enemies_keep_a_gate_shut_or_draw_a_spell() {
    let mut game = room("kit: lightning_scroll", "h@e|>");
    assert_eq!(game.play("wait").ground(), "---)>");
    game.refuses("use a", "No enemy");
}

#[test]
fn a_bystander_out_of_reach_is_no_fault_and_bots_leave_it_alone() {
    let game = room("", "ppppppp p@se->p p-----p ppppppp pppeppp ppppppp");
    assert!(game.folder.faults(".").iter().all(|fault| fault.starts_with("unknown-tile")));
    let report = game.folder.inkdelve("playtest . --runs 2 --format json").json();
    assert!(report["won"] == 2 && report["turns"].as_u64().unwrap() < 20, "{report}");
}
