//! Durations and deaths mean what their words say.

use crate::support::{Folder, Game};

fn times(count: usize, command: &str) -> String {
    vec![command; count].join(";")
}

#[test]
fn an_ability_that_is_gained_and_used_in_one_turn_cools_down_as_any_other() {
    let data = r#"monsters: {
        "hare": (name: "hare", hp: 9, power: 3, traits: [fast]),
        "pod": (name: "pod", hp: 1, power: 0, side: ally, traits: [rooted, on_death((reach: around(1), effects: [
            lend_ability((name: "spit", reach: bolt(6), effects: [damage(1)], cooldown: 1), 9),
        ]))]),
    }"#;
    assert_eq!(Game::defining(data, "legend: 1 = hare, 2 = pod", "@..21>").play("wait; wait; wait").hp(), 28);
}

#[test]
fn ten_turns_of_fury_are_ten_blows() {
    let mut game = Game::defining(
        r#"monsters: {"sack": (name: "sack", hp: 999, power: 0, traits: [rooted])}"#,
        "kit: fury_potion; legend: 1 = sack",
        "@1>",
    );
    game.play("use a");
    let mut blow = || game.monster_hps()[0] - game.play("move e").monster_hps()[0];
    let blows: Vec<_> = (0..12).map(|_| blow()).collect();
    assert_eq!((blows.iter().filter(|&&blow| blow > 5).count(), blows[11]), (10, 5));
}

#[test]
fn flight_lasts_its_twenty_actions_and_no_more() {
    let after = |waits| {
        let mut game = Game::scene("kit: feather_potion", "@VV>");
        game.play("use a").play(&times(waits, "wait")).play("move e");
        game
    };
    assert_eq!(after(18).play("move e").hp(), 30);
    assert_eq!(after(17).play("move e; move e").at(), (0, 3, 0));
    assert!(after(19).conditions().is_empty());
}

#[test]
fn a_monsters_condition_lasts_as_many_of_its_actions() {
    let data = r#"items: {"gall": (name: "gall", use: (reach: around(1), effects: [inflict(enraged, 3)]))}"#;
    let mut game = Game::defining(data, "kit: gall", "@d>");
    let hps = ["use a", "wait", "wait", "wait", "wait"].map(|command| game.play(command).hp());
    assert!(hps[0] < 30 && hps[1] < hps[0] && hps[2] < hps[1] && hps[2..] == [hps[2]; 3], "{hps:?}");
}

#[test]
fn a_sleep_scroll_holds_one_who_was_dozing_for_its_whole_time() {
    let mut game = Game::scene("kit: sleep_scroll; legend: 1 = orc asleep", "@....1.>");
    game.play("use a 5 0").play(&times(4, "move e")).reloaded().play(&times(8, "wait"));
    assert_eq!((game.monster_conditions(), game.hp()), (vec!["asleep".into()], 30));
    assert!(game.play(&times(3, "wait")).hp() < 30);
}

#[test]
fn a_throws_noise_does_not_wake_whom_it_put_to_sleep() {
    let data = r#"items: {"poppy": (name: "poppy", thrown: (effects: [inflict(asleep, 6)]))}"#;
    let mut game = Game::defining(data, "kit: poppy", "@...o>");
    assert_eq!(game.play("throw a 4 0; wait; wait").monster_conditions(), ["asleep"]);
}

#[test]
fn a_gate_waits_for_the_last_half_of_what_splits() {
    let mut game = Game::scene("legend: 1 = ink_blot", "@1.|>");
    let mut most = 0;
    for _ in 0..12 {
        let left = game.monster_hps().len();
        most = most.max(left);
        assert_eq!(game.ground().contains('|'), left > 0, "{}", game.picture());
        if left > 0 {
            game.play("move e");
        }
    }
    assert!(most > 1 && !game.ground().contains('|'));
}

#[test]
fn who_dies_of_a_kill_gains_nothing() {
    let folder = Folder::with(&[
        ("campaign.ron", r#"(rules: (levels: [1]), floors: [(rooms: "a")])"#),
        ("a/1.txt", "health: 1\nlegend: 1 = powder_imp asleep\n@1.>"),
    ]);
    let view = folder.run(".", "move e").json();
    assert_eq!((&view["status"], &view["player"]["level"]), (&"dead".into(), &1.into()));
    assert_eq!(view["player"]["offers"], serde_json::json!([]));
}

#[test]
fn what_rises_again_for_ever_gives_experience_once_and_is_warned_of() {
    let folder = Folder::with(&[
        ("campaign.ron", r#"(rules: (levels: [5, 10]), floors: [(rooms: "a")])"#),
        (
            "data/d.ron",
            r#"(monsters: {"echo": (name: "echo", hp: 1, power: 0, experience: 3, traits: [becomes("echo")])})"#,
        ),
        ("a/1.txt", "legend: 1 = echo\n1@.>"),
    ]);
    let view = folder.run(".", &times(9, "move w")).json();
    assert_eq!((&view["player"]["experience"], &view["monsters"][0]["id"]), (&3.into(), &"echo".into()));
    assert!(folder.faults(".")[0].starts_with("endless d.ron"));
}

#[test]
fn a_turn_ends_though_each_death_brings_another() {
    let echo = r#"(name: "echo", hp: 1, power: 0, traits: [becomes("echo"), on_death((reach: around(2), effects: [damage(1)]))])"#;
    let data = format!(r#"monsters: {{"echo": {echo}}}"#);
    let mut game = Game::defining(&data, "kit: dart; legend: 1 = echo asleep", "@....11>");
    assert_eq!(game.play("throw a 5 0").view().turn, 1);
}

#[test]
fn splitting_stops_at_its_limit() {
    let lash = r#"(name: "lash", reach: around(32), effects: [blow(0)])"#;
    let data = format!(
        r#"monsters: {{"hydra": (name: "hydra", hp: 9999, power: 1, traits: [splits, regenerates(999)], abilities: [{lash}])}},
        classes: {{"delver": (name: "Rock", hp: 30, defense: 9, power: 5, sight: 8, slots: 9)}}"#
    );
    let rows = format!("@.11{} {}", ".".repeat(26), vec![".".repeat(30); 29].join(" "));
    let mut game = Game::defining(&data, "legend: 1 = hydra", &rows);
    assert_eq!(game.play(&times(30, "wait")).monster_hps().len(), 2 + 32);
}

#[test]
fn gear_that_is_aimed_can_be_taken_off() {
    let mut game = Game::scene("kit: bow", "@.>");
    game.refuses("use a", "To take it off, `remove` it");
    assert!(game.play("remove a").logged("You put away the bow."));
    game.refuses("remove a", "not wearing the bow");
}

#[test]
fn a_full_pack_takes_what_fits_from_a_pile() {
    let folder = Folder::with(&[
        ("campaign.ron", r#"(rules: (stacking: true), floors: [(rooms: "a")])"#),
        ("data/d.ron", r#"(classes: {"delver": (name: "Delver", hp: 30, power: 5, sight: 8, slots: 2)})"#),
        ("a/1.txt", "kit: dart 2, mace\nlegend: 1 = axe\n@.1>"),
    ]);
    let mut game = Game::of(folder, 1);
    assert!(game.play("throw a 2 0; move e; move e; get").logged("You pick up the dart (a)."));
    assert_eq!(game.refuses("get", "full").view().items.len(), 1);
}

#[test]
fn a_turn_has_a_limit_on_the_bursts_of_its_dead() {
    let data = r#"monsters: {"keg": (name: "keg", hp: 5, power: 0, traits: [rooted, on_death((reach: around(32), effects: [damage(9)]))])},
        classes: {"delver": (name: "Rock", hp: 9999, power: 5, sight: 8, slots: 9)}"#;
    let rows = format!("@{} {}", "1".repeat(31), vec!["1".repeat(32); 31].join(" "));
    let mut game = Game::defining(data, "legend: 1 = keg", &rows);
    let bursts = (9999 - game.play("move e").hp()) / 9;
    assert!(game.monster_hps().is_empty() && (90..200).contains(&bursts), "{bursts}");
}
