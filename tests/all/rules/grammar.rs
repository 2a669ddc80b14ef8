//! What a line gains by how it is put together, the words that change how it works, and what answers it.

use crate::support::{Folder, Game};

const GRAMMAR: &str = "repeated: 50, set_up: 100, set_off: 100, each_foe: 100, bare_floors: 1, written_verbs: true";
/// Each at plain strength, so that a figure shows one rule.
const WORDS: &str = r#"words: {
    "then": (name: "then", means: when(line_above)), "throw": (name: "throw", means: when(throw)),
    "brawl": (name: "brawl", means: when(brawl)), "moved": (name: "moved", means: when(moved)),
    "approach": (name: "approach", means: when(approach)), "suffer": (name: "suffer", means: when(suffer)),
    "cornered": (name: "cornered", means: if(cornered)), "desperate": (name: "desperate", means: if(desperate(50))),
    "written": (name: "written", means: if(written)), "not": (name: "not", means: how(not)),
    "hoard": (name: "hoard", means: how(stored(2))), "again": (name: "again", means: how(again(1))),
    "catching": (name: "catching", means: how(catching)), "buried": (name: "buried", means: how(buried)),
    "shared": (name: "shared", means: how(shared)), "bloody": (name: "bloody", means: how(bloody(12))),
    "wild": (name: "wild", means: how(wild)), "inked": (name: "inked", means: how(inked)),
    "nip": (name: "nip", means: verb([chill(1)])),
    "kin": (name: "kin", means: shape(kin), strength: 100), "every": (name: "every", means: shape(every), strength: 100),
},
monsters: {
    "friend": (name: "friend", hp: 100, power: 1, side: ally, traits: [rooted]),
    "chaser": (name: "chaser", hp: 100, power: 5, traits: [learns]),
    "pupil": (name: "pupil", hp: 100, power: 0, traits: [rooted, learns]),
    "critic": (name: "critic", hp: 100, power: 0, traits: [rooted, heeds(if)]),
    "reader": (name: "reader", hp: 100, power: 0, traits: [rooted, reads_page]),
}"#;

/// With these lines, on two floors that are alike.
fn with(page: &str, headers: &str, rows: &str) -> Game {
    let lines = Vec::from_iter(page.split("; ").map(|line| format!("{:?}", Vec::from_iter(line.split(' ')))));
    let class = format!(r#"(name: "Me", hp: 30, power: 5, sight: 8, slots: 9, page: [{}])"#, lines.join(", "));
    let campaign = format!(
        r#"(classes: ["me"], rules: (words: true, grammar: ({GRAMMAR})), floors: [(rooms: "a"), (rooms: "a")])"#
    );
    let (data, room) = (
        format!(r#"({WORDS}, classes: {{"me": {class}}})"#),
        format!("{}\n{}", headers.replace("; ", "\n"), rows.replace(' ', "\n")),
    );
    Game::of(Folder::with(&[("campaign.ron", &campaign), ("data/own.ron", &data), ("a/1.txt", &room)]), 1)
}

/// What one blow to the east does to each monster, beside its own 5.
fn by_lines(page: &str, rows: &str) -> Vec<i32> {
    let hps = with(page, "", rows).play("move e").monster_hps();
    hps.into_iter().enumerate().map(|(place, hp)| 100 - hp - if place == 0 { 5 } else { 0 }).collect()
}

#[test]
fn a_repeated_word_gives_less_and_less_unless_the_line_above_is_muted() {
    assert_eq!(by_lines("alone rend", "@8"), [4]);
    assert_eq!(by_lines("alone rend; alone spike; alone shock", "@8"), [4 + 2 + 1]);
    assert_eq!(with("alone rend; alone spike", "", "@8").play("mute 1; move e").monster_hps(), [100 - 5 - 4]);
}

#[test]
fn an_if_that_another_line_set_up_pays_again_and_the_log_shows_why() {
    assert_eq!(by_lines("soak; wet rend", "@8"), [8]);
    assert_eq!(by_lines("wet rend; soak", "@8"), [0]);
    assert_eq!([by_lines("push; alone rend", "@9----"), by_lines("push; alone rend", "@8----")], [[1 + 8], [1 + 4]]);
    let mut in_water = with("wet rend", "legend: 1 = post on shallow_water", "@1");
    assert_eq!(in_water.play("wait; move e").monster_hps(), [100 - 5 - 4]);
    assert!(with("soak; wet rend", "", "@8").play("move e").logged("“wet rend” (×2 set up by line 1)"));
}

#[test]
fn a_shape_pays_for_each_foe_that_it_covers() {
    assert_eq!([by_lines("around rend", "@8"), by_lines("around rend", "@88")], [vec![1], vec![2, 2]]);
    assert_eq!(by_lines("kin rend", "@8-8V9-8"), [6, 6, 0, 6]);
}

#[test]
fn each_link_of_a_chain_pays_more() {
    assert_eq!(by_lines("nick; then rend; then shock", "@8"), [1 + 4 + 3]);
    assert_eq!(by_lines("then rend; nick", "@8"), [1]);
    assert_eq!(by_lines("push; moved rend", "@9-----"), [1 + 4]);
}

#[test]
fn a_line_that_follows_a_kill_passes_on_to_the_nearest_foe() {
    assert_eq!(
        with("alone rend; then shock", "legend: 1 = rat with armoured", "@1---8").play("move e").monster_hps(),
        [96]
    );
}

#[test]
fn bare_verbs_only_set_up_below_their_floors() {
    let deeper = |page| {
        let mut game = with(page, "", ">@8");
        game.play("move w; descend; move e");
        (95 - game.monster_hps()[0], game.monster_conditions().join(" "))
    };
    assert_eq!(by_lines("freeze rend; crush", "@8"), [6]);
    assert_eq!(deeper("freeze rend; crush; snare"), (0, String::new()));
    assert_eq!(deeper("fume burn"), (2, "burning".into()));
    assert_eq!(deeper("soak; wet rend"), (8, "wet".into()));
}

#[test]
fn a_chill_slows_for_as_long_as_its_line_is_strong() {
    let turns = |page| with(page, "", "@8").play("move e").view().monsters[0].conditions["slowed"];
    assert_eq!(["alone nip", "nick; then alone nip", "around freeze"].map(turns), [1, 3, 3]);
}

#[test]
fn foes_that_come_brawl_suffer_or_are_thrown_at_set_off_lines() {
    assert_eq!(with("approach rend", "", "@--9").play("wait; wait; wait").monster_hps(), [98]);
    assert_eq!(with("brawl rend", "legend: 1 = friend", "@-81").play("wait").monster_hps(), [97, 100]);
    assert_eq!(by_lines("poison; suffer rend", "@8"), [1 + 1 + 2]);
    assert_eq!(with("throw rend", "kit: mace, mace", "@---8").play("throw b 2 0").monster_hps(), [98]);
}

#[test]
fn an_if_holds_or_is_turned_round() {
    assert_eq!([by_lines("cornered rend", "@8p"), by_lines("cornered rend", "@8-")], [[4], [0]]);
    assert_eq!([by_lines("cornered not rend", "@8p"), by_lines("cornered not rend", "@8-")], [[0], [4]]);
    assert_eq!(by_lines("desperate rend", "@8"), [0]);
    assert_eq!(
        with("desperate rend; bloody nick", "", "@8").play("move e; move e; move e").monster_hps(),
        [100 - 15 - 2 - 4]
    );
    let mut game = with("written rend", "legend: 1 = post with heavy", "@1");
    assert_eq!(game.play("move e").monster_hps(), [95]);
    assert_eq!(game.play("cut a 1 0; move e").monster_hps(), [86]);
    assert_eq!(
        with("wet every rend", "legend: 1 = post on shallow_water", "@1-8-1").play("wait; move e").monster_hps(),
        [87, 100, 92]
    );
}

#[test]
fn a_line_stores_up_to_its_limit_and_spends_it_at_once() {
    let mut game = with("hoard rend", "", "@8");
    assert_eq!(game.play("wait; wait; wait").reloaded().play("move e").monster_hps(), [100 - 5 - 6]);
    assert_eq!(game.play("move e").monster_hps(), [89 - 5 - 2]);
}

#[test]
fn a_line_fires_again_only_as_often_as_it_says() {
    let mut hps = with("again rend", "kit: axe", "8-8 -@8").play("move e").monster_hps();
    hps.sort_unstable();
    assert_eq!([hps[1] - hps[0], hps[2] - hps[1]], [0, 2]);
}

#[test]
fn ailments_spread_and_allies_pass_a_line_on() {
    let view = with("soak; catching nick", "", "@8-8-8").play("move e").view();
    assert_eq!(Vec::from_iter(view.monsters.iter().map(|monster| monster.conditions.len())), [1, 1, 0]);
    let mut game = with("shared rend", "legend: 1 = friend", "@8--81");
    assert_eq!(game.play("move e").monster_hps(), [91, 95, 100]);
}

#[test]
fn a_buried_line_waits_for_a_foe_and_is_left_with_its_room() {
    let mut game = with("step buried rend", "", "--@--9");
    assert_eq!(game.play("move w").reloaded().play("wait").monster_hps(), [100]);
    assert_eq!(game.play("wait").monster_hps(), [96]);
    assert_eq!(by_lines("buried rend; push", "@9-----"), [1 + 4]);
    let mut game = with("step buried rend", "", ">@--9");
    assert_eq!(game.play("move w; descend; move w; mute 1; wait; wait; wait").monster_hps(), [100]);
}

#[test]
fn a_price_is_paid_but_never_with_the_last_of_the_health() {
    let mut game = with("bloody rend", "", "@8");
    assert_eq!(game.play("move e; move e; move e").hp(), 6);
    assert!(game.monster_hps() == [100 - 15 - 4] && game.logged("It costs you 12 health."));
    assert_eq!(with("wild soak", "", "@8").play("move e").conditions(), ["wet"]);
    assert_eq!(with("wild fume", "", "@8").play("move e").air("firedamp"), [(1, 0)]);
    assert_eq!(with("inked snare", "", "@8").play("move e; move e").view().player.ink, 3);
    let view = with("inked rend", "ink: 1", "@8").play("move e; move e").view();
    assert_eq!((view.player.ink, view.monsters[0].hp), (0, 88));
}

#[test]
fn a_verb_written_on_a_monster_rides_on_its_blows() {
    let mut game = with("nick", "words: rend, baffle, push; legend: 1 = friend", "-@- 81-");
    game.refuses("write a 1 0", "Write it on a monster")
        .refuses("write b 1 1", "only on an enemy")
        .refuses("write c 1 1", "only on an enemy");
    assert_eq!(game.play("write a 1 1").reloaded().monster_hps(), [97, 100]);
    assert!(with("nick", "words: shield", "@d").play("write a 1 0").logged("You are shielded"));
}

#[test]
fn a_monster_learns_a_line_until_it_rests_or_heeds_only_some() {
    let mut game = with("alone rend spike", "legend: 1 = pupil", "@1");
    let mut harm = |script| game.monster_hps()[0] - game.reloaded().play(script).monster_hps()[0] - 5;
    assert_eq!(
        ["move e", "move e", "move e", "move e", "wait; wait; wait; wait; move e"].map(&mut harm),
        [8, 6, 6, 4, 8]
    );
    let harm = |page| 95 - with(page, "legend: 1 = critic", "@1").play("move e").monster_hps()[0];
    assert_eq!(["rend", "alone rend"].map(harm), [1, 4]);
}

#[test]
fn a_reader_uses_the_page_against_its_owner() {
    let mut game = with("shock", "legend: 1 = reader", "@--1");
    assert!(game.play("wait").logged("From now on, the reader can read out “shock”."));
    assert_eq!(game.play("erase 1 a").reloaded().play("wait").hp(), 24);
    let view = with("alone poison", "legend: 1 = reader", "@--1").play("wait; wait").view();
    assert_eq!((view.player.hp, view.player.conditions["poisoned"]), (30 - 6 - 1, 4));
    assert!(!with("snare", "legend: 1 = reader", "@--1").play("wait; wait").view().monsters[0].marked.is_empty());
}

#[test]
fn a_seed_offers_two_of_a_monster_s_words_with_different_rules() {
    let data = r#"(revisions: {"bat": (hp: 9, traits: [heavy], words: [
        (word: "flying", trait: flies), (word: "far", trait: flies), (word: "heavy", trait: heavy), (word: "dodge", trait: skirmishes),
    ])})"#;
    let campaign = r#"(rules: (words: true), floors: [(rooms: "a"), (rooms: "a")])"#;
    let offers = |seed| {
        let mut game = Game::of(
            Folder::with(&[("campaign.ron", campaign), ("data/own.ron", data), ("a/1.txt", "legend: 1 = bat\n>@p1")]),
            seed,
        );
        assert_eq!((game.view().monsters[0].words.join(" "), game.monster_hps()), ("flying far".into(), vec![9]));
        game.play("move w; descend").view().monsters[0].words.join(" ")
    };
    let all = std::collections::BTreeSet::from_iter((0..24).map(offers));
    assert_eq!(Vec::from_iter(all), ["far dodge", "far heavy", "flying dodge", "flying heavy", "heavy dodge"]);
}

#[test]
fn a_run_can_start_with_a_page_that_the_bot_then_keeps() {
    let folder = Folder::with(&[]);
    let started = |page: &str, flags: &str| {
        let mut command = folder.command(flags);
        command.args(["--page", page]);
        crate::support::Output::of(command, "")
    };
    let state = started("Soak; shock wound up;; slow", "run --seed 1").json();
    assert_eq!(state["player"]["page"].to_string(), r#"[["soak"],["wound_up","shock"]]"#);
    assert!(state["practice"] == true && state["player"]["words"][0] == "slow");
    assert_eq!(started("storm", "run").json()["player"]["page"][1][0], "wet");
    let report = started("soak; wet shock", "playtest --runs 1 --seed 1 --max-turns 150 --format json").json();
    assert_eq!(Vec::from_iter(report["words"].as_object().unwrap().keys()), ["shock", "soak", "wet"]);
    for (page, flags, words) in [
        ("shok", "run", "did you mean `shock`"),
        ("wet far shock", "run", "no room for both `wet` and `far`"),
        ("nick;nick;nick;nick;nick;nick;nick", "run", "at most 6 lines"),
        ("soak", "playtest --runs 1 --build storm", "not both"),
    ] {
        let output = started(page, flags);
        assert!(output.status != Some(0) && output.stderr.contains(words), "{}", output.stderr);
    }
}

#[test]
fn a_long_run_sets_off_no_approach_and_a_boss_catches_up_with_it() {
    let after = |steps: usize| {
        let mut game = with("approach nick", "legend: 1 = chaser", "1@--------");
        game.play(&vec!["move e"; steps].join("; "));
        (game.hp(), game.monster_hps()[0])
    };
    assert_eq!((after(3).0, after(5).0), (30, 20));
    assert!(after(3).1 < 100 && after(5).1 == after(3).1);
}

#[test]
fn a_perk_that_gives_a_line_gives_it_to_a_class_that_starts_with_two() {
    let data = r#"classes: {"delver": (name: "Me", hp: 30, power: 5, sight: 8, slots: 9, page: [["rend"], ["push"]])},
        items: {"primer": (name: "primer", use: (effects: [teach("postscript")]))}"#;
    let mut game = Game::defining(data, "kit: primer; ink: 2", "@>");
    assert_eq!(game.play("use a").view().player.page.len(), 3);
}
