//! A creature's traits and abilities are its own.

use crate::support::Game;

const SPIT: &str = r#"(name: "spit", reach: bolt(5), effects: [damage(1)])"#;

/// With a wand that has these effects on a chosen creature, and a potion that has them on the player.
fn with(effects: &str, rows: &str) -> Game {
    let data = format!(
        r#"items: {{
            "rod": (name: "rod", charges: 9, use: (reach: creature(9), effects: [{effects}])),
            "tea": (name: "tea", use: (effects: [{effects}])),
        }},
        monsters: {{"gun": (name: "gun", hp: 9, power: 0, traits: [rooted], abilities: [
            (name: "fire", reach: beam(5), effects: [damage(9)], wind_up: true),
            (name: "sting", reach: bolt(5), effects: [damage(2)], cooldown: 2),
        ])}}"#
    );
    Game::defining(&data, "kit: rod, tea; legend: 1 = bat on chasm, 2 = gun", rows)
}

#[test]
fn a_trait_is_taken_from_one_monster_and_not_from_its_kind() {
    let mut game = with("remove_trait(flies)", "@|1|1");
    assert_eq!(game.play("use a 2 0").picture(), "@|V|b");
    assert!(game.logged("The bat no longer flies."));
}

#[test]
fn a_loan_lasts_its_number_of_actions_through_a_save() {
    let mut game = with("lend_trait(flies, 3)", "@VVV-");
    assert_eq!(game.play("use b; move e").reloaded().play("move e; move e; move e").hp(), 30);
    assert_eq!(with("lend_trait(flies, 3)", "@VVVV-").play("use b; move e; move e; move e; move e").hp(), 0);
}

#[test]
fn numbers_follow_a_loan_and_come_back() {
    let mut game = with("lend_trait(power(4), 1)", "@8");
    assert_eq!(game.play("use b; move e; move e").monster_hps(), [100 - 9 - 5]);
}

#[test]
fn a_monster_uses_a_lent_ability_until_it_ends() {
    let mut game = with(&format!("lend_ability({SPIT}, 2)"), "@-8");
    assert_eq!(game.play("use a 2 0").reloaded().play("wait; wait; wait").hp(), 28);
}

#[test]
fn a_wind_up_goes_with_its_ability_and_the_rest_keep_their_cooldowns() {
    let mut game = with("remove_ability(1)", "@-2");
    assert!(!game.play("wait").view().monsters[0].marked.is_empty());
    assert_eq!(game.play("use a 2 0").reloaded().hp(), 28);
    assert_eq!((game.play("wait; wait").hp(), game.play("wait").hp()), (28, 26));
}

#[test]
fn a_loan_that_names_nothing_is_an_error() {
    let game = with("cure", "@>");
    game.folder.edit("data/own.ron", "cure", r#"lend_trait(on_hit([summon("nobody", 1)]), 2)"#);
    assert!(game.folder.faults(".")[0].starts_with("unknown-id own.ron"));
}
