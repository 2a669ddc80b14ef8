use crate::support::Game;

fn room(legend: &str, rows: &str) -> Game {
    let data = r#"terrain: {"embers": (like: grass, name: "bed of embers", on_enter: [damage(3)])}"#;
    Game::story(data, &[(&format!("legend: {legend}"), rows)])
}

#[test]
fn a_boulder_rolls_presses_fills_and_stops() {
    assert_eq!(room("1 = boulder", "@1=|").play("move e").picture(), "-@●)");
    assert_eq!(room("1 = boulder", "@1V.").play("move e; move e").picture(), "--@-");
    for blocked in ["@1#.", "@11.", "@18.", "@1!."] {
        room("1 = boulder", blocked).refuses("move e", "no room to roll");
    }
}

#[test]
fn a_secret_door_hides_what_is_behind_it_until_it_is_walked_into() {
    let mut game = room("1 = secret_door", "@18");
    assert!(!game.view().monsters[0].visible);
    assert!(game.play("move e; move e").view().monsters[0].visible);
}

#[test]
fn own_terrain_does_its_effects_to_walkers_alone() {
    let mut game = room("1 = embers", "@11>");
    assert_eq!(game.play("move e").reloaded().play("wait; move e").hp(), 24);
    assert!(game.logged("The bed of embers hurts you for 3."));
    assert_eq!(room("1 = embers\nkit: feather_potion", "@11>").play("use a; move e").hp(), 30);
    assert_eq!(room("1 = embers", "@.19").play("wait").monster_hps(), [97]);
}

#[test]
fn a_packs_own_id_wins_over_new_terrain() {
    let data = r#"monsters: {"boulder": (name: "boulder", hp: 7, power: 0)}"#;
    assert_eq!(Game::story(data, &[("legend: 1 = boulder", "@1>")]).monster_hps(), [7]);
}

#[test]
fn a_portal_leads_to_its_name_in_this_room_or_another() {
    assert_eq!(room("1 = portal to far, 2 = floor named far", "@1#2>").play("move e").at(), (0, 3, 0));
    let rooms = [("legend: 1 = portal to far named near", "@1#"), ("legend: 1 = portal to near named far", "#.1.>")];
    let mut game = Game::story("", &rooms);
    assert_eq!(game.play("move e").at(), (1, 2, 0));
    assert_eq!(game.reloaded().play("move w; move e").at(), (0, 1, 0));
}

#[test]
fn monsters_keep_off_shunned_ground_unless_it_cannot_harm_them() {
    let after_waiting =
        |monster| Game::scene(&format!("legend: 1 = hot_type, 2 = {monster}"), "@.12").play("wait").picture();
    assert_eq!(after_waiting("orc"), "@-%o");
    assert_eq!(after_waiting("bat"), "@-b-");
}
