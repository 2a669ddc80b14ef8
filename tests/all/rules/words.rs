//! Cutting, writing, binding and ink.

use std::collections::BTreeSet;

use inkdelve::Run;

use crate::support::{Folder, Game};

fn campaign(rules: &str, first: &str) -> Game {
    let campaign = format!(r#"(rules: ({rules}), floors: [(rooms: "a"), (rooms: "b"), (rooms: "b")])"#);
    Game::of(Folder::with(&[("campaign.ron", &campaign), ("a/1.txt", first), ("b/1.txt", "@>")]), 1)
}

/// A knack is a trait, so a charm can carry it.
pub fn with_knack(knack: &str, headers: &str, rows: &str) -> Game {
    let charm = format!(r#"items: {{"pin": (name: "pin", worn: charm, traits: [knack({knack})])}}"#);
    Game::defining(&charm, &format!("kit: pin; {headers}"), rows)
}

#[test]
fn a_pack_that_does_not_ask_has_no_words() {
    let mut game = Game::scene("legend: 1 = bat", "@1");
    let view = game.view();
    assert_eq!((view.player.ink, view.player.page.len(), view.monsters[0].words.len()), (0, 0, 0));
    for command in ["cut a 1 0", "write a 1 0", "bind a 1", "erase a", "erase 1 a"] {
        game.refuses(command, "no words");
    }
}

#[test]
fn a_cut_moves_a_rule_from_the_monster_to_the_player() {
    let mut game = Game::scene("ink: 2; legend: 1 = thornback", "@1");
    assert_eq!(game.view().monsters[0].words, ["struck", "spike"]);
    let view = game.play("cut b 1 0").reloaded().view();
    assert_eq!((view.turn, view.player.ink, view.player.words), (1, 1, vec!["spike".into()]));
    assert!(view.monsters[0].words.is_empty());
    assert!(!game.play("move e").logged("Thorns"));
    game.refuses("cut a 1 0", "no word left");
}

#[test]
fn a_bat_without_its_flying_falls_at_once() {
    let mut game = Game::scene("ink: 1; legend: 1 = bat on chasm", "@-1");
    assert!(game.play("cut a 2 0").view().monsters.is_empty() && game.logged("falls into the chasm"));
}

#[test]
fn a_wind_up_goes_with_its_word() {
    let mut game = Game::scene("ink: 1; legend: 1 = ogre", "@1");
    assert!(!game.play("wait").view().monsters[0].marked.is_empty());
    assert!(game.play("cut a 1 0").view().monsters[0].marked.is_empty());
    assert_eq!(game.hp(), 27, "a plain blow, and no smash");
}

#[test]
fn what_cannot_be_cut_written_or_bound_costs_nothing() {
    let mut game = Game::scene("words: shock, rooted; ink: 1; legend: 1 = rat", "@1-1p1");
    game.refuses("cut a 3 0", "range of 2").refuses("cut a 5 0", "cannot see").refuses("cut a 2 0", "Nobody");
    game.refuses("cut b 1 0", "no word b").refuses("cut a 0 0", "yourself").refuses("cut a -9 99999", "cannot see");
    game.refuses("write a 1 0", "cannot be written")
        .refuses("write b 0 0", "nothing for you")
        .refuses("write c 1 0", "no word c");
    game.refuses("bind b 1", "is a quality").refuses("bind a 2", "only 1 line").refuses("erase 1 a", "no word a");
    game.play("write b 1 0").refuses("cut a 1 0", "no ink").refuses("write b 1 0", "no ink");
    let mut full = Game::scene("words: push, push, push, push, push, push; legend: 1 = rat", "@1");
    full.refuses("cut a 1 0", "6 words").play("erase a; cut a 1 0");
}

#[test]
fn what_was_split_off_has_no_words() {
    let view = Game::scene("ink: 1; legend: 1 = ink_blot", "@1-").play("move e").view();
    assert_eq!(Vec::from_iter(view.monsters.iter().map(|monster| monster.words.len())), [2, 0]);
}

#[test]
fn a_written_word_holds_for_eight_turns_and_is_kept() {
    let mut game = Game::scene("words: flying; ink: 2", "@VVVVVVVVV");
    game.play("write a 0 0").play(&["move e"; 8].join(";"));
    assert_eq!((game.hp(), game.view().player.words), (30, vec!["flying".into()]));
    assert_eq!(game.play("move e").hp(), 0);
}

#[test]
fn a_volatile_rat_takes_its_neighbours_with_it() {
    let mut game = Game::scene("words: volatile; kit: dart; legend: 1 = rat", "@V18");
    assert_eq!(game.play("write a 2 0; use a 2 0").monster_hps(), [86]);
}

#[test]
fn binding_takes_a_turn_only_with_an_enemy_in_view() {
    let turn = |rows| Game::scene("words: shock", rows).play("bind a 1").view().turn;
    assert_eq!([turn("@p8"), turn("@-8")], [0, 1]);
}

#[test]
fn a_word_goes_into_its_place_and_what_was_there_is_lost_only_in_a_fight() {
    let bound = |rows| {
        let mut game = Game::scene("words: shock, around, wet, beam, soak, burn", rows);
        assert_eq!(game.play("bind a 1; bind a 1; bind a 1").view().player.page, [["wet", "around", "shock"]]);
        let player = game.play("bind a 1; bind a 1; bind a 1").reloaded().view().player;
        assert_eq!(player.page, [["wet", "beam", "soak", "burn"]]);
        assert_eq!(game.play("erase 1 b").view().player.page, [["wet", "soak", "burn"]]);
        (player.words, game.logged("and lose “shock”"))
    };
    assert_eq!(bound("@-8"), (vec![], true));
    assert_eq!(bound("@"), (vec!["around".into(), "shock".into()], false));
}

#[test]
fn words_and_lines_move_freely_between_fights_and_take_a_turn_in_one() {
    let played = |rows| {
        let mut game = Game::scene("words: wet, shock, soak, burn, far; lines: 2", rows);
        game.play("bind a 1; bind a 1; bind a 2; bind a 1; bind a 2");
        let turn = game.view().turn;
        assert_eq!(game.play("shift 1 a 2").view().player.page, [vec!["far", "shock", "burn"], vec!["wet", "soak"]]);
        let view = game.play("lift 1 a; swap 1 2; mute 1").reloaded().play("bind a 2").view();
        assert_eq!(view.player.page, [vec!["wet", "soak"], vec!["far", "shock", "burn"]]);
        // The room for two verbs has gone with its line.
        assert_eq!(game.play("shift 2 b 1").view().player.page, [vec!["wet", "shock"], vec!["far", "burn", "soak"]]);
        view.turn - turn
    };
    assert_eq!([played("@"), played("@-8")], [0, 4]);
}

#[test]
fn what_cannot_be_moved_costs_nothing() {
    let mut game = Game::scene("words: rend, rend, push, push, push, push; lines: 2; legend: 1 = bat", "@1");
    game.play("bind a 1; bind a 2").refuses("shift 1 a 2", "has “rend” already").refuses("shift 1 a 1", "already");
    game.refuses("lift 1 b", "no word b").refuses("swap 1 1", "two different").refuses("swap 1 3", "only 2 lines");
    game.refuses("mute 3", "only 2 lines").refuses("shift 1 a 3", "only 2 lines");
    let mut full = Game::scene("words: rend, push, push, push, push, push; legend: 1 = bat asleep", "@-1");
    full.play("bind a 1; cut a 2 0").refuses("lift 1 a", "6 words");
}

#[test]
fn a_muted_line_does_not_fire_until_it_is_unmuted() {
    let mut game = Game::scene("words: rend", "@8");
    assert_eq!(game.play("bind a 1; mute 1").reloaded().play("move e").monster_hps(), [95]);
    assert_eq!(game.play("mute 1; move e").monster_hps(), [88]);
    assert_eq!(game.view().turn, 3);
}

#[test]
fn the_hash_covers_the_page() {
    let hash = |script| Game::scene("words: shock; lines: 2", "@").play(script).view().hash;
    assert_eq!(BTreeSet::from(["bind a 1", "bind a 2", "erase a"].map(hash)).len(), 3);
}

#[test]
fn ink_comes_four_a_floor_up_to_eight() {
    let mut game = campaign("words: true", "@o>");
    assert_eq!(game.play("move e; move e").view().player.ink, 4, "a kill gives none");
    assert_eq!(game.play("move e; move e; descend").view().player.ink, 8);
    assert_eq!(game.play("move e; descend").view().player.ink, 8);
}

#[test]
fn levels_bring_lines() {
    let lines = |levels| {
        campaign(&format!("words: true, levels: [{levels}]"), "@o").play("move e; move e").view().player.page.len()
    };
    assert_eq!(["1", "1,1", "1,1,1,1,1", "1,1,1,1,1,1,1,1,1,1,1"].map(lines), [1, 2, 3, 4]);
}

#[test]
fn toughness_raises_health_past_the_first_ten() {
    assert_eq!(campaign("toughness: 50", "@oT").monster_hps(), [10, 19]);
}

#[test]
fn a_whetstone_goes_to_a_line_or_to_gear() {
    let stone = r#"items: {"stone": (name: "stone", hones: true)}"#;
    let mut game = Game::defining(stone, "words: rend; kit: dagger, stone 2", "@8");
    game.refuses("use b", "`hone`")
        .refuses("hone a 1", "hones nothing")
        .refuses("hone b c", "no gear")
        .refuses("hone b 2", "only 1 line");
    assert_eq!(game.play("bind a 1; hone b 1; hone b a; drop a; get; use a").reloaded().view().player.power, 7);
    assert_eq!(game.play("move e").monster_hps(), [100 - 7 - 3]);
}

#[test]
fn knacks_change_cutting_writing_and_binding() {
    let bat = "words: flying, rend, shock, push, soak; lines: 2; legend: 1 = bat";
    assert_eq!(with_knack("range(2)", bat, "@---1").play("cut a 4 0").view().player.ink, 3);
    assert_eq!(with_knack("quick_cuts", bat, "@1").play("cut a 1 0").view().turn, 0);
    assert_eq!(with_knack("quick_writing", bat, "@1").play("write a 0 0").view().turn, 0);
    assert_eq!(with_knack("on_cut([damage(3)])", bat, "@1").play("cut a 1 0").monster_hps(), [5]);
    assert!(with_knack("cuts_both", bat, "@1").play("cut a 1 0").logged("no longer steps back"));
    assert!(with_knack("lasting(2)", bat, "@").play("write a 0 0").logged("For 10 turns, you fly."));
    assert_eq!(
        with_knack("second_verbs", bat, "@").play("bind b 2; bind b 2").view().player.page[1],
        ["rend", "shock"]
    );
    assert_eq!(with_knack("keeps_words", bat, "@-8").play("bind b 2; bind b 2").view().player.words[3], "rend");
}

#[test]
fn every_monster_of_the_campaign_has_two_words_on_every_seed_and_seeds_differ() {
    /// The ids of people begin with these.
    const PEOPLE: [&str; 7] = ["cellars", "herbarium", "stacks", "cold", "press", "margins", "guest"];
    let folder = Folder::with(&[]);
    let words = |seed: u64| {
        let mut all = BTreeSet::new();
        for floor in [3, 7, 11] {
            let state = folder.inkdelve(&format!("run --seed {seed} --floor {floor}")).json();
            let is_person = |monster: &&serde_json::Value| {
                monster["id"].as_str().unwrap().split_once('_').is_some_and(|(region, _)| PEOPLE.contains(&region))
            };
            for monster in state["monsters"].as_array().unwrap().iter().filter(|monster| !is_person(monster)) {
                let words = monster["words"].as_array().unwrap();
                assert!((2..=3).contains(&words.len()), "{monster}");
                all.insert((monster["id"].to_string(), monster["words"].to_string()));
            }
        }
        all
    };
    let (one, two) = (words(1), words(2));
    assert!(one.iter().any(|(id, words)| two.iter().any(|(other, differing)| id == other && words != differing)));
}

#[test]
fn classes_start_from_different_pages() {
    let page = |class| Folder::with(&[]).inkdelve(&format!("run --class {class}")).json()["player"]["page"].to_string();
    assert_eq!(
        BTreeSet::from(["warden", "prowler", "scribe", "editor", "illuminator", "lamplighter"].map(page)).len(),
        6
    );
    assert_eq!(Run::start(None, 1).unwrap().view().player.ink, 6);
}

#[test]
fn an_author_adds_a_word_and_gives_it_to_a_monster() {
    let data = r#"words: {"sting": (name: "sting", means: verb([damage(7)]))},
        monsters: {"wasp": (name: "wasp", hp: 50, power: 0, traits: [fast], words: [(word: "sting", trait: fast)])}"#;
    let mut game = Game::defining(data, "ink: 1; legend: 1 = wasp", "@1");
    assert_eq!(game.play("cut a 1 0; bind a 1; move e").monster_hps(), [38]);
}

#[test]
fn check_explains_what_is_wrong_with_a_word() {
    let wasp = |words: &str| {
        format!(r#"monsters: {{"wasp": (name: "wasp", hp: 5, power: 1, traits: [fast], words: [{words}])}}"#)
    };
    let verb = |effects: &str| format!(r#"words: {{"hum": (name: "hum", means: verb([{effects}]))}}"#);
    for (data, header, explanation) in [
        (
            wasp(r#"(word: "flying", trait: flies)"#),
            "",
            "`flying` stands for nothing in `wasp`: it names the trait `flies`",
        ),
        (wasp(r#"(word: "bolt", ability: "spit")"#), "", "names the ability \"spit\", which the monster lacks"),
        (wasp(r#"(word: "bolt")"#), "", "names no trait or ability"),
        (wasp(r#"(word: "quik", trait: fast)"#), "", "did you mean `quick`"),
        (wasp(&r#"(word: "quick", trait: fast),"#.repeat(5)), "", "at most four words"),
        (r#"revisions: {"bats": (hp: 3)}"#.into(), "", "did you mean `bat`"),
        (r#"revisions: {"bat": (words: [(word: "quick", trait: fast)])}"#.into(), "", "stands for nothing in `bat`"),
        (verb(""), "", "`hum` stands for nothing"),
        (verb("heal(2)"), "", "cannot heal"),
        (verb(r#"summon("rat", 1)"#), "", "cannot heal, summon"),
        (String::new(), "words: shok", "did you mean `shock`"),
        (String::new(), "ink: 9", "from 0 to 8"),
        (String::new(), "words: a, b, c, d, e, f, g", "at most 6 words"),
    ] {
        let folder = Folder::with(&[("1.txt", &format!("{header}\n@>")), ("data/own.ron", &format!("({data})"))]);
        let output = folder.inkdelve("check .");
        assert!(output.status == Some(1) && (output.stderr + &output.stdout).contains(explanation), "{explanation}");
    }
    let folder = Folder::with(&[("campaign.ron", r#"(floors: [(rooms: "a")])"#), ("a/1.txt", "ink: 2\n@>")]);
    assert_eq!(folder.check(".")["diagnostics"][0]["code"], "no-words");
}

#[test]
fn a_word_that_flies_is_a_way_on() {
    for room in ["words: flying\n@V>", "ink: 2\nlegend: 1 = bat\n@1V>"] {
        let folder = Folder::with(&[("1.txt", room)]);
        assert_eq!(folder.check(".")["errors"], 0, "{room}");
        assert!(!Game::of(folder, 1).play("wait").logged("No way on"));
    }
}

#[test]
fn an_extra_word_brings_its_trait_for_good_and_can_be_cut() {
    let mut game = Game::scene("ink: 2; legend: 1 = post with armoured", "@1>");
    assert_eq!(game.view().monsters[0].words, ["armoured"]);
    assert_eq!(game.play(&["wait"; 30].join(";")).reloaded().play("move e").monster_hps(), [97]);
    assert_eq!(game.play("cut a 1 0; move e").monster_hps(), [92]);
    assert_eq!(game.view().player.words, ["armoured"]);
    let folder = Folder::with(&[("1.txt", "legend: 1 = orc with nick\n@1>")]);
    assert!(folder.faults(".")[0].starts_with("unknown-id 1.txt:1"));
}

#[test]
fn a_word_that_is_not_offered_is_no_way_on() {
    let moth = r#"(monsters: {"moth": (name: "moth", hp: 1, power: 0, traits: [rooted, heavy, flies], words: [
        (word: "rooted", trait: rooted), (word: "heavy", trait: heavy), (word: "flying", trait: flies),
    ])})"#;
    let report = Folder::with(&[("1.txt", "ink: 2\nlegend: 1 = moth\n@1V>"), ("data/own.ron", moth)]).check(".");
    assert_eq!(report["diagnostics"][0]["code"], "unreachable-exit");
}
