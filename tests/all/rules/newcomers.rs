//! What is summoned, split off or risen exists at once.

use crate::support::Game;

#[test]
fn what_rises_after_one_burst_is_hit_by_the_next() {
    let data = r#"monsters: {
        "keg": (name: "keg", hp: 1, power: 0, traits: [rooted, on_death((reach: around(1), effects: [damage(5)]))]),
        "ghoul": (name: "ghoul", hp: 5, power: 0, traits: [rooted, becomes("post")]),
    }"#;
    // The first keg kills the ghoul and the second keg, and their deaths play out in that order.
    let mut game = Game::defining(data, "legend: 1 = keg, 2 = ghoul", "p-2 @11");
    assert_eq!(game.play("move e").monster_hps(), [95]);
}

#[test]
fn what_is_summoned_is_hit_by_the_same_ability() {
    let data = r#"items: {"horn": (name: "horn", use: (reach: around(1), effects: [summon("post", 1), flames(2)]))}"#;
    assert_eq!(Game::defining(data, "kit: horn", "@-").play("use a").monster_conditions(), ["burning"]);
}

#[test]
fn halves_that_split_off_this_turn_count_towards_the_limit_of_minions() {
    let data = r#"items: {"horn": (name: "horn", use: (reach: around(1), effects: [blow(0), summon("post", 8)]))}"#;
    let mut game = Game::defining(data, "kit: horn; legend: 1 = ink_blot", "---- -@1- ----");
    assert_eq!(game.play("use a").monster_hps().len(), 1 + 5);
}

#[test]
fn a_newcomer_sits_out_the_turn_that_it_comes_in() {
    let data = r#"items: {"horn": (name: "horn", use: (effects: [summon("killer", 1)]))}"#;
    let mut game = Game::defining(data, "kit: horn", "@-");
    assert_eq!(game.play("use a").hp(), 30);
    assert_eq!(game.play("wait").hp(), 0);
}

#[test]
fn a_gate_stays_shut_for_a_next_phase_and_for_a_minion() {
    let data = r#"monsters: {
        "ghoul": (name: "ghoul", hp: 1, power: 0, traits: [becomes("post")]),
        "nest": (name: "nest", hp: 1, power: 0, traits: [on_death((effects: [summon("post", 1)]))]),
    }"#;
    assert_eq!(Game::defining(data, "legend: 1 = ghoul", "@1|>").play("move e").ground(), "--|>");
    assert_eq!(Game::defining(data, "legend: 1 = nest", "@1|>").play("move e").ground(), "--|>");
}
