//! One scenario for each row of the table in `docs/mechanics.md`, in its order.

use crate::support::Game;

const NONE: [&str; 0] = [];

#[test]
fn fire_spreads_through_grass_and_burns_out() {
    let mut game = Game::scene("legend: 1 = fire", "@-1___-_");
    assert_eq!(game.play("wait; wait").ground(), "---%%_-_");
    assert_eq!(game.play("wait; wait; wait; wait; wait").ground(), "---%%%-_");
    assert_eq!(game.air("fire"), []);
}

#[test]
fn fire_opens_shelves_and_doors() {
    let mut game = Game::scene("legend: 1 = fire", "@-1H+L");
    assert_eq!(game.play("wait; wait; wait").ground(), "---%%L");
}

#[test]
fn fire_sets_a_creature_alight() {
    let mut game = Game::scene("legend: 1 = fire", "@1--");
    assert_eq!(game.play("move e").conditions(), ["burning"]);
    assert_eq!(game.play("move e; move e; wait; wait; wait").hp(), 30 - 3 * 2);
}

#[test]
fn a_burning_creature_lights_the_grass() {
    assert_eq!(Game::scene("legend: 1 = fire", "@1-_").play("move e; move e; move e").air("fire"), [(1, 0), (3, 0)]);
}

#[test]
fn water_puts_a_burning_creature_out() {
    let mut game = Game::scene("legend: 1 = fire", "@1~");
    assert_eq!((game.play("move e; move e").conditions(), game.hp()), (vec!["wet".into()], 28));
}

#[test]
fn thrown_water_puts_fire_out() {
    assert_eq!(Game::scene("kit: water_flask; legend: 1 = fire", "@--1").play("throw a 3 0").air("fire"), []);
}

#[test]
fn whoever_is_caught_in_their_own_blast_is_told_so() {
    let data = r#"items: {"squib": (name: "squib", thrown: (splash: 1, effects: [damage(4)]))}"#;
    assert!(Game::defining(data, "kit: squib", "@--").play("throw a 1 0").logged("You hit yourself for 4."));
}

#[test]
fn the_wet_take_half_from_fire() {
    let mut game = Game::scene("kit: fireball_scroll; legend: 1 = post on shallow_water", "@----18");
    assert_eq!(game.play("wait; use a 5 0").monster_hps(), [94, 88]);
}

#[test]
fn the_wet_take_double_from_lightning() {
    let mut game = Game::scene("kit: lightning_scroll; legend: 1 = post on shallow_water", "@-1");
    assert_eq!(game.play("wait; use a").monster_hps(), [60]);
}

#[test]
fn lightning_runs_four_cells_through_water() {
    let mut game = Game::scene("kit: lightning_scroll; legend: 1 = post on shallow_water", "@-1~~~11");
    assert_eq!(game.play("wait; use a").monster_hps(), [60, 60, 100]);
}

#[test]
fn frost_turns_water_to_ice() {
    let mut game = Game::scene("kit: frost_wand", "@~W-");
    assert_eq!((game.play("use a 3 0; move e; move e").ground(), game.hp()), ("-II-".into(), 30));
}

#[test]
fn frost_freezes_the_wet_and_slows_the_dry() {
    let frosted = |room| {
        Game::scene("kit: frost_wand; legend: 1 = post on shallow_water", room)
            .play("wait; use a 1 0")
            .monster_conditions()
    };
    assert_eq!([frosted("@1"), frosted("@8")], [["frozen"], ["slowed"]]);
}

#[test]
fn a_blow_shatters_the_frozen() {
    let mut game = Game::scene("kit: frost_wand; legend: 1 = post on shallow_water", "@1");
    assert_eq!(game.play("wait; use a 1 0; move e").monster_hps(), [100 - 5 - 2 * 5]);
    assert_eq!(game.monster_conditions(), NONE);
}

#[test]
fn frost_hardens_lava() {
    assert_eq!(Game::scene("kit: frost_wand", "@&&").play("use a 2 0").ground(), "-%%");
}

#[test]
fn fire_melts_ice() {
    assert_eq!(Game::scene("kit: fire_wand", "@II").play("use a 2 0").ground(), "-~~");
}

#[test]
fn fire_explodes_a_whole_cloud_of_firedamp() {
    let mut game = Game::scene("kit: fire_wand, damp_flask", "@--p--- ---p-8- -------");
    game.play("move se; move se; throw b 4 2");
    assert_eq!(game.monster_hps(), [100]);
    game.play("move w; use a 4 2");
    assert!(game.logged("The firedamp explodes!") && game.logged("The fire burns the post for 10."));
    assert_eq!(game.air("firedamp"), []);
}

#[test]
fn poison_gas_drifts_poisons_and_stops_at_a_door() {
    let mut game = Game::scene("legend: 1 = poison_gas", "@+1-8");
    assert_eq!(game.play("wait; wait").air("poison_gas"), [(2, 0), (3, 0), (4, 0)]);
    assert_eq!((game.monster_hps(), game.conditions().len()), (vec![99], 0));
}

#[test]
fn fire_clears_poison_gas() {
    let mut game = Game::scene("kit: fireball_scroll; legend: 1 = poison_gas", "@----1");
    assert_eq!(game.play("use a 5 0").air("poison_gas"), []);
}

#[test]
fn a_push_into_a_wall_or_a_creature_hurts() {
    let pushed = |room| Game::scene("kit: force_wand", room).play("use a 1 0").monster_hps();
    assert_eq!([pushed("@9-p"), pushed("@9-8"), pushed("@9----")], [vec![94], vec![94, 96], vec![98]]);
}

#[test]
fn a_push_into_a_chasm_kills_what_cannot_fly() {
    let survivors = |room| Game::scene("kit: force_wand; legend: 1 = bat", room).play("use a 1 0").monster_hps().len();
    assert_eq!([survivors("@9VVV-"), survivors("@1VVV-")], [0, 1]);
}

#[test]
fn a_push_onto_a_trap_springs_it() {
    let mut game = Game::scene("kit: force_wand", "@9^-{--");
    game.play("use a 1 0");
    assert!(game.logged("Spikes pierce the straw for 4.") && game.logged("The straw is burning"));
}

#[test]
fn ice_carries_a_push_on() {
    assert_eq!(Game::scene("kit: mace", "@9IIIV").play("move e").monster_hps(), [0; 0]);
}

#[test]
fn a_pull_drags_into_what_lies_between() {
    assert!(Game::scene("kit: hook_wand", "@-&-9").play("use a 4 0").logged("The lava burns the straw for 8."));
}

#[test]
fn a_push_breaks_a_wind_up() {
    let mut game = Game::scene("kit: mace; legend: 1 = ogre", "@1--");
    assert!(game.play("wait; move e").logged("The ogre is interrupted.") && game.hp() == 30);
}

#[test]
fn a_wind_up_hits_other_monsters() {
    let mut game = Game::scene("legend: 1 = ogre", "-8- -@1");
    assert_eq!((game.play("wait; move w").monster_hps(), game.hp()), (vec![88, 24], 30));
}

#[test]
fn a_toppled_lamp_spills_fire() {
    let mut game = Game::scene("", "---- @*-- ----");
    assert_eq!(game.play("move e").air("fire"), [(2, 0), (1, 1), (2, 1), (2, 2)]);
}

#[test]
fn a_thrown_thing_presses_a_plate_or_a_trap() {
    assert_eq!(Game::scene("kit: dart 2", "}V|@V= pp-ppp").play("throw a 5 0; throw a 0 0").ground(), "-V)-V≡ pp-ppp");
}

#[test]
fn a_blow_on_a_sleeper_does_double() {
    assert_eq!(Game::scene("legend: 1 = straw asleep", "@1").play("move e; move e").monster_hps(), [100 - 10 - 5]);
}

#[test]
fn noise_wakes_sleepers() {
    let mut game = Game::scene("kit: bell; legend: 1 = post asleep", "@------------1");
    assert_eq!(game.play("wait").monster_conditions(), ["asleep"]);
    assert_eq!(game.play("throw a 7 0").monster_conditions(), NONE);
}

#[test]
fn fire_and_poison_stop_regeneration() {
    let after = |kit| Game::scene(&format!("kit: {kit}; legend: 1 = moss_hulk"), "@1").play("move e").monster_hps();
    assert_eq!([after("none"), after("brand")], [[22 - 5 + 3], [22 - 6 - 2 * 2]]);
}

#[test]
fn haste_and_slowness_cancel() {
    assert_eq!(Game::scene("kit: haste_potion, tar_flask", "@-").play("use a; throw a 0 0").conditions(), NONE);
}

#[test]
fn a_shield_takes_one_blow_and_no_poison() {
    let mut game = Game::scene("kit: ward_potion; legend: 1 = poison_gas", "@1");
    assert_eq!((game.play("use a").hp(), game.conditions()), (29, vec!["poisoned".into(), "shielded".into()]));
    assert_eq!(Game::scene("kit: ward_potion", "@T").play("use a; wait").hp(), 28);
}
