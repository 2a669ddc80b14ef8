//! When lines fire, on whom and how hard, and the limits that keep them fair. The delver's blow does 5.

use super::words::with_knack;
use crate::support::Game;

/// With these lines bound, which are split by `/`.
fn page(lines: &str, headers: &str, rows: &str) -> Game {
    bound(lines, headers, |headers| Game::scene(headers, rows))
}

/// The page is bound in a first room, so that no monster has a turn meanwhile.
fn bound(lines: &str, headers: &str, start: impl Fn(&str) -> Game) -> Game {
    let words = lines.replace('/', " ").split_whitespace().collect::<Vec<_>>().join(", ");
    let given = format!("words: {words}; lines: {}", lines.split('/').count());
    let mut game = start(format!("{given}; {headers}").trim_end_matches("; "));
    let room = game.folder.read("0.txt");
    let (own, rest): (Vec<_>, Vec<_>) =
        room.lines().partition(|line| ["words", "lines", "kit"].iter().any(|key| line.starts_with(key)));
    game.folder.write("a/1.txt", own.join("\n") + "\n@>");
    game.folder.write("b/1.txt", rest.join("\n"));
    game.folder.write("campaign.ron", r#"(rules: (words: true), floors: [(rooms: "a"), (rooms: "b")])"#);
    game = Game::of(game.folder, 1);
    for (line, words) in (1..).zip(lines.split('/')) {
        words.split_whitespace().for_each(|_| _ = game.play(&format!("bind a {line}")));
    }
    game.play("move e; descend");
    game
}

fn firings(game: &mut Game) -> usize {
    game.view().log.iter().filter(|message| message.contains(" fires: ")).count()
}

#[test]
fn a_lone_verb_fires_when_you_strike_and_says_so() {
    let mut game = page("shock", "", "@8");
    assert_eq!(game.play("wait; move e").monster_hps(), [93]);
    assert!(game.logged("Line 1 fires: “shock”."));
}

#[test]
fn a_line_sets_up_those_below_it_and_not_those_above() {
    // 2 lightning, doubled by `wet`, and again by the water.
    assert_eq!(page("soak / wet shock", "", "@8").play("move e").monster_hps(), [87]);
    assert_eq!(page("wet shock / soak", "", "@8").play("move e").monster_hps(), [95]);
}

#[test]
fn a_line_fires_once_a_turn_and_a_refrain_twice() {
    assert_eq!(page("rend", "kit: axe", "8@8").play("move e").monster_hps(), [94, 92]);
    let mut game = bound("struck rend", "", |headers| with_knack("refrain", headers, "o@o -o-"));
    assert_eq!(game.play("wait").monster_hps(), [7, 7, 10]);
}

#[test]
fn each_when_has_its_occasion_and_its_target() {
    assert_eq!(page("struck rend", "", "@o").play("wait").monster_hps(), [7]);
    assert_eq!(page("kill rend", "legend: 1 = rat", "@1-8").play("move e").monster_hps(), [92]);
    assert_eq!(page("wait rend", "", "@---88").play("wait").monster_hps(), [97, 100]);
    assert_eq!(page("push / collision rend", "", "@9p").play("move e").monster_hps(), [100 - 5 - 1 - 4 - 6]);
    assert_eq!(page("warned rend", "legend: 1 = ogre", "@1").play("wait").monster_hps(), [18]);
    assert_eq!(page("cut rend", "legend: 1 = ogre", "@-1").play("cut a 2 0").monster_hps(), [14]);
    let ogre = |step| page("dodge rend", "legend: 1 = ogre", "-@1").play("wait").play(step).monster_hps();
    assert_eq!([ogre("move w"), ogre("wait")], [[14], [24]]);
    assert_eq!(page("step burn", "", "-@--8").play("move w").air("fire"), [(1, 0)]);
}

#[test]
fn an_if_narrows_and_doubles() {
    let struck = |line, rows| page(line, "", rows).play("move e").monster_hps()[0];
    assert_eq!([struck("alone rend", "@8---8"), struck("alone rend", "@8--8")], [91, 95]);
    assert_eq!([struck("crowded rend", "@88"), struck("crowded rend", "@8-8")], [91, 95]);
    let thrown = |rows, at| page("far rend", "kit: dart", rows).play(&format!("use a {at} 0")).monster_hps()[0];
    assert_eq!([thrown("@--8", 3), thrown("@-8", 2)], [91, 95]);
    assert_eq!(page("wounded rend", "", "@T").play("move e").monster_hps(), [12]);
    assert_eq!(page("wounded rend", "", "@T").play("move e; move e").monster_hps(), [4]);
    assert_eq!(page("wound_up rend", "legend: 1 = ogre", "@1").play("wait; move e").monster_hps(), [13]);
}

#[test]
fn a_shape_widens_and_halves_and_spares_the_player() {
    let hurt = |shape: &str| {
        let mut game = page(&format!("{shape} rend"), "", "--8--8 @8-8-8 ------ -8----");
        let wounds = game.play("move e").monster_hps().iter().map(|hp| (100 - hp).to_string()).collect::<String>();
        assert_eq!(game.hp(), 30);
        wounds
    };
    assert_eq!(
        ["around", "beam", "cone", "cross", "chain", "bolt"].map(hurt),
        ["106000", "006110", "106100", "006101", "106110", "106000"]
    );
}

#[test]
fn an_echo_comes_twice_more_and_sets_off_nothing() {
    let mut game = page("echo rend", "", "@8");
    assert_eq!([game.play("move e").reloaded().monster_hps(), game.play("wait; wait").monster_hps()], [[93], [92]]);
    let mut game = page("echo rend / kill rend", "kit: dart; legend: 1 = bat", "@1-8");
    game.play("move e; wait");
    assert_eq!((game.logged("The bat dies"), game.monster_hps()), (true, vec![100]));
}

#[test]
fn no_line_fires_without_an_enemy_in_view() {
    assert_eq!(firings(page("step burn / wait shield", "", "@--p8").play("move e; wait")), 0);
}

#[test]
fn running_away_sets_off_three_steps_at_most() {
    let steps = ["move w"; 5].join(";");
    let mut game = page("step burn", "", "------@8");
    assert_eq!(firings(game.play(&steps)), 3);
    assert_eq!(firings(bound("step burn", "", |headers| with_knack("stride(1)", headers, "------@8")).play(&steps)), 4);
}

#[test]
fn lines_move_a_monster_only_every_other_turn() {
    // A collision does 4.
    let mut game = page("push", "", "@9p");
    assert_eq!([0; 3].map(|_| game.play("move e").reloaded().monster_hps()[0]), [90, 84, 74]);
}

#[test]
fn no_line_breaks_each_wind_up_of_a_boss() {
    let mut game = page("wait swap", "legend: 1 = conservator awake", "@--1-------");
    assert!(game.play("move e; wait").logged("The Conservator is interrupted."));
    assert_eq!(game.at(), (0, 3, 0));
    assert_eq!((game.play("wait").at(), game.hp()), ((0, 3, 0), 21));

    // One that is slow has no two actions between moves.
    let health_against = |traits: &str| {
        let glare = r#"(name: "glare", reach: creature(8), effects: [damage(1)], wind_up: true)"#;
        let idol = format!(
            r#"monsters: {{"idol": (name: "idol", hp: 100, power: 0, traits: [{traits}], abilities: [{glare}])}}"#
        );
        let mut game = bound("wait swap", "legend: 1 = idol awake", |headers| Game::defining(&idol, headers, "@--1"));
        game.play("move e").play(&["wait"; 12].join(";")).hp()
    };
    assert_eq!(["slow", "slow, boss"].map(health_against), [30, 27]);
}

/// Against a wall, so that a push is a collision.
fn against_a_boss(lines: &str, power: i32) -> Game {
    let boss = format!(r#"monsters: {{"idol": (name: "idol", hp: 100, power: {power}, traits: [boss])}}"#);
    bound(lines, "legend: 1 = idol awake", |headers| Game::defining(&boss, headers, "@1p"))
}

#[test]
fn lines_move_a_boss_again_only_once_it_has_attacked() {
    let healths = |mut game: Game| [0; 3].map(|_| game.play("move e").reloaded().monster_hps()[0]);
    assert_eq!(healths(against_a_boss("push", 0)), [90, 84, 78]);
    assert_eq!(healths(against_a_boss("push", 1)), [90, 84, 74]);
}

#[test]
fn a_new_phase_of_a_boss_is_no_new_opening() {
    let phases = r#"monsters: {"idol": (name: "idol", hp: 10, power: 0, traits: [boss, becomes("stump")]),
        "stump": (name: "stump", hp: 100, power: 0, traits: [boss])}"#;
    let mut game = bound("snare", "legend: 1 = idol awake", |headers| Game::defining(phases, headers, "@1p"));
    assert_eq!(game.play("move e").monster_conditions(), ["slowed"]);
    assert_eq!(game.play("move e; move e").monster_conditions(), [""; 0]);
    assert_eq!(game.monster_hps(), [95]);
}

#[test]
fn a_boss_gives_way_to_both_verbs_of_a_line_but_not_to_a_second_line() {
    assert_eq!(against_a_boss("push snare", 0).play("move e").monster_conditions(), ["slowed"]);
    assert_eq!(against_a_boss("push / snare", 0).play("move e").monster_conditions(), [""; 0]);
    assert_eq!(page("push / snare", "", "@9p").play("move e").monster_conditions(), ["slowed"]);
}

#[test]
fn what_has_thawed_does_not_freeze_for_a_while() {
    let mut game = page("soak freeze", "", "@9");
    let frozen = [0; 12].map(|_| game.play("move e").monster_conditions().contains(&"frozen".into()));
    assert_eq!(Vec::from_iter((0..12).filter(|&turn| frozen[turn])), [0, 9]);
}

#[test]
fn a_shield_has_a_cooldown() {
    let mut game = page("shield", "", "@8");
    assert_eq!(firings(game.play(&["move e"; 10].join(";"))), 2);
}

#[test]
fn spikes_from_a_line_fade() {
    let mut game = page("spike", "", "@8");
    assert_eq!(game.play("move e; wait; wait; wait; wait").reloaded().ground(), "-^");
    assert_eq!(game.play("wait").ground(), "--");
}

#[test]
fn a_line_swaps_a_foe_into_a_blow_but_never_the_player_into_a_chasm() {
    let mut game = page("swap", "legend: 1 = ogre", "9@1");
    assert_eq!((game.play("wait; move w").hp(), game.monster_hps()[0] < 90), (30, true));
    let mut game = page("struck swap", "legend: 1 = bat on chasm", "@1");
    assert_eq!((game.play("wait").hp(), game.at()), (27, (0, 0, 0)));
}

#[test]
fn knacks_change_lines() {
    let struck = |knack: &str, line, rows| {
        bound(line, "", |headers| with_knack(knack, headers, rows)).play("move e").monster_hps()
    };
    assert_eq!(struck("terse(100)", "rend", "@8"), [91]);
    assert_eq!(struck("stronger(if, 50)", "alone rend", "@8"), [89]);
    assert_eq!(struck("wider(1)", "around rend", "@8-8"), [94, 99]);
    assert_eq!(struck("counts_as(strike, struck)", "struck rend", "@8"), [92]);
}

#[test]
fn a_death_by_your_own_line_says_so() {
    let mut game = Game::scene("words: shock; health: 1; legend: 1 = post on shallow_water, 2 = shallow_water", "@21");
    assert!(game.play("bind a 1; move e; move e").logged("killed by your own line's lightning"));
}
