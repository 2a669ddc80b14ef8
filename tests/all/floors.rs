//! Floors with a loop, twists, loose pages, and the other ways to play a campaign.

use std::collections::BTreeSet;

use pathfinding::prelude::{bfs, bfs_reach};
use serde_json::{Value, json};

use crate::support::{Folder, repository};

type Cell = (i64, i64);

/// The manual's pack, with one plan, and nothing left to chance that a test does not ask for.
fn pack(plan: &str, twist: &str) -> Folder {
    let (folder, page) = (Folder::with(&[]), std::fs::read_to_string(repository().join("docs/floors.md")).unwrap());
    for text in page.split("```").filter_map(|block| block.split_once("\n// ")).map(|(_, text)| text) {
        let (name, text) = text.split_once('\n').unwrap();
        folder.write(name, text);
    }
    let edit = |old, new: &str| folder.edit("loop/campaign.ron", old, new);
    edit("fork, bypass, lock", plan);
    edit("secrets: 50", "secrets: 0");
    edit("twists: 50", if twist.is_empty() { "twists: 0" } else { "twists: 100" });
    edit(r#"dark, flood, hunter("troll")"#, twist);
    folder
}

/// A run that is played a few commands at a time.
struct Walk<'a> {
    folder: &'a Folder,
    state: Value,
}

impl<'a> Walk<'a> {
    fn of(folder: &'a Folder, seed: u64) -> Self {
        Self { folder, state: folder.run(&format!("loop --seed {seed} --save s.ron"), "").json() }
    }

    fn play(&mut self, script: &str) -> &Value {
        self.state = self.folder.run("--load s.ron --save s.ron", script).json();
        &self.state
    }

    fn here(&self) -> Cell {
        (self.state["player"]["x"].as_i64().unwrap(), self.state["player"]["y"].as_i64().unwrap())
    }

    fn glyph(&self, (x, y): Cell) -> char {
        self.state["room"]["rows"][y as usize].as_str().unwrap().chars().nth(x as usize).unwrap()
    }

    fn cells(&self, glyph: char) -> Vec<Cell> {
        let [width, height] = ["width", "height"].map(|side| self.state["room"][side].as_i64().unwrap());
        (0..width * height).map(|at| (at % width, at / width)).filter(|&cell| self.glyph(cell) == glyph).collect()
    }

    fn around(&self, (x, y): Cell, shut: &str) -> Vec<Cell> {
        let all = (-1..=1).flat_map(|dx| (-1..=1).map(move |dy| (x + dx, y + dy)));
        all.filter(|&cell| !"pV".contains(self.glyph(cell)) && !shut.contains(self.glyph(cell))).collect()
    }

    fn reaches(&self, goal: Cell, shut: &str) -> bool {
        bfs_reach(self.here(), |&cell| self.around(cell, shut)).any(|cell| cell == goal)
    }

    /// Striking whoever is in the way.
    fn go(&mut self, goal: Cell, shut: &str) -> &Value {
        while self.here() != goal {
            let (x, y) = bfs(&self.here(), |&cell| self.around(cell, shut), |&cell| cell == goal).unwrap()[1];
            let way = ["nw", "n", "ne", "w", "", "e", "sw", "s", "se"];
            let way = way[(3 * (y - self.here().1) + x - self.here().0 + 4) as usize];
            assert_eq!(self.play(&format!("move {way}"))["refused"], 0);
        }
        &self.state
    }

    fn label(&self, words: &str) -> Option<Cell> {
        let label = self.state["labels"].as_array()?.iter().find(|label| label[2].as_str().unwrap().contains(words))?;
        Some((label[0].as_i64()?, label[1].as_i64()?))
    }

    fn item(&self, id: &str) -> Cell {
        let item = self.state["items"].as_array().unwrap().iter().find(|item| item["id"] == id).unwrap();
        (item["x"].as_i64().unwrap(), item["y"].as_i64().unwrap())
    }

    fn sleepers(&self) -> usize {
        self.state["monsters"].as_array().unwrap().iter().filter(|it| it["conditions"].get("asleep").is_some()).count()
    }
}

#[test]
fn the_labels_at_a_fork_tell_both_ways_and_either_leads_to_the_stairs() {
    let folder = pack("fork", "");
    for (taken, left) in [("A risk", "plainer"), ("plainer", "A risk")] {
        let mut walk = Walk::of(&folder, 1);
        assert!(
            walk.label("An orc: 10 health in all. It holds a health potion and a stray page.").is_some(),
            "{}",
            walk.state["labels"]
        );
        let [door, other] = [taken, left].map(|words| walk.label(words).unwrap());
        walk.go(door, "");
        assert_eq!(walk.label(taken), None);
        let stairs = walk.cells('>')[0];
        let is_open = |cell: &Cell| *cell != other;
        assert!(bfs_reach(door, |&cell| walk.around(cell, "").into_iter().filter(is_open)).any(|cell| cell == stairs));
    }
}

#[test]
fn a_bell_wakes_the_sleepers_and_the_way_round_does_not() {
    let folder = pack("bypass", "");
    let mut walk = Walk::of(&folder, 1);
    let door = walk.label("has a bell").unwrap();
    assert_eq!(walk.sleepers(), 1);
    assert!(walk.go(door, "^")["log"].to_string().contains("The bell on the door rings"));
    assert_eq!(walk.sleepers(), 0);

    let mut walk = Walk::of(&folder, 1);
    let spikes = walk.label("A way round").unwrap();
    assert_eq!(walk.go(spikes, "+")["player"]["hp"], 26);
    assert_eq!((walk.sleepers(), walk.label("A way round")), (1, None));
}

#[test]
fn a_strongrooms_key_lies_past_the_loop_whose_shortcut_opens_from_there() {
    let folder = pack("lock", "");
    let mut walk = Walk::of(&folder, 2);
    let (key, plate, lock) = (walk.item("key"), walk.cells('=')[0], walk.cells('L')[0]);
    assert!(walk.reaches(key, "L|") && walk.cells('|').len() == 1);
    walk.go(key, "L|=");
    walk.play("get");
    walk.go(plate, "L|");
    assert!(walk.cells('|').is_empty());
    walk.go(lock, "");
    assert!(walk.cells('L').is_empty());
}

#[test]
fn a_secret_room_is_behind_a_crack_with_cold_air() {
    let folder = pack("fork", "");
    folder.edit("loop/campaign.ron", "secrets: 0", "secrets: 100");
    let mut walk = Walk::of(&folder, 3);
    let [crack] = walk.cells('▒')[..] else { panic!("{}", walk.state["room"]) };
    let porch = walk.around(crack, "▒").into_iter().find(|&cell| walk.reaches(cell, "▒")).unwrap();
    assert!(walk.around(crack, "▒").iter().any(|&cell| !walk.reaches(cell, "▒")));
    walk.go(porch, "▒");
    assert_eq!(walk.label("Cold air"), Some(crack));
}

#[test]
fn a_page_is_read_and_counted_and_takes_no_slot() {
    let folder = Folder::with(&[
        ("p/1.txt", "kit: dart 26\nlegend: 1 = note\nwhen: pages is 2: win Read.\n@11>"),
        ("p/data/pages.ron", r#"(pages: {"note": (title: "A Note", text: "Gone down.")})"#),
    ]);
    let state = folder.run("p", "move e; get").json();
    assert_eq!((&state["marks"], &state["refused"]), (&json!({"pages": 1}), &json!(0)));
    assert!(state["log"].to_string().contains("You read “A Note”: Gone down."));
    assert!(folder.inkdelve("solve p --ending Read").succeeds().stdout.contains("won in"));
}

#[test]
fn a_flood_spreads_and_a_hunter_comes() {
    let folder = pack("fork", "flood");
    let mut walk = Walk::of(&folder, 1);
    let puddles = walk.cells('~').len();
    walk.play(&"wait;".repeat(5));
    assert!(puddles > 0 && walk.cells('~').len() == puddles);
    walk.play("wait");
    assert!(walk.cells('~').len() > puddles);

    let folder = pack("fork", r#"hunter("troll")"#);
    let mut walk = Walk::of(&folder, 1);
    assert_eq!(walk.play(&"wait;".repeat(24))["player"]["hp"], 30);
    assert!(walk.play(&"wait;".repeat(50))["log"].to_string().contains("troll hits you"), "{}", walk.state["log"]);
}

#[test]
fn in_the_dark_nobody_sees_far() {
    let turns_of_peace = |twist| {
        let folder = pack("fork", twist);
        folder.write(
            "loop/cave/hall.txt",
            "tags: landing\n#####.#####\n#.........#\n...........\n#........o#\n#####.#####",
        );
        Walk::of(&folder, 1).play(&"wait;".repeat(9))["player"]["hp"] == 30
    };
    assert_eq!(["", "dark"].map(turns_of_peace), [false, true]);
}

#[test]
fn the_parts_of_a_loop_say_what_they_lack() {
    for (old, new, fault) in [
        ("plans: [lock],", "", "bad-floor"),
        (r#"aside: "hoard""#, r#"aside: "horde""#, "no-encounter"),
        (r#"["note"]"#, r#"["nose"]"#, "unknown-id"),
        ("twists: []", r#"twists: [hunter("trol")]"#, "unknown-id"),
        ("appendix:", "acts: [2, 1], appendix:", "bad-floor"),
        (r#"appendix: [(like: ["cave"])]"#, "appendix: [(generator: classic)]", "bad-floor"),
    ] {
        let folder = pack("lock", "");
        folder.edit("loop/campaign.ron", old, new);
        assert!(folder.faults("loop")[0].starts_with(fault), "{new}: {:?}", folder.faults("loop"));
    }
}

#[test]
fn an_endless_run_stays_won_and_its_script_replays() {
    let folder = pack("fork", "");
    let report = folder.inkdelve("playtest loop --runs 1 --seed 1 --endless --script s.commands --format json").json();
    assert_eq!((&report["won"], &report["appendix"]["never_ended"]), (&json!(1), &json!(0)));
    let state = folder.inkdelve("run loop --seed 1 --endless --commands s.commands --save s.ron").json();
    assert_eq!((&state["status"], &state["won_on"]), (&json!("dead"), &report["turns"]));
    assert!(state["floor"] == report["appendix"]["deepest"] && state["score"].as_u64() > Some(3000));
    assert_eq!(folder.run("--load s.ron", "").json()["hash"], state["hash"]);

    assert_eq!(folder.inkdelve("run loop --seed 1 --commands s.commands --save won.ron").json()["status"], "won");
    assert_eq!(folder.run("--load won.ron --endless", "").json()["floor"], 3);
    folder.edit("loop/campaign.ron", r#"appendix: [(like: ["cave"])],"#, "");
    folder.run("loop --endless", "").fails_with("no `appendix`");
}

#[test]
fn playtest_names_a_harmless_monster_and_bots_differ_in_what_they_take_on() {
    let folder = pack("bypass", "");
    folder.write("loop/data/meek.ron", r#"(revisions: {"orc": (power: 2)})"#);
    let report =
        |flags: &str| folder.inkdelve(&format!("playtest loop --runs 6 --seed 1 --format json {flags}")).json();
    assert_eq!(report("")["harmless"][0], json!({"id": "orc", "floor": 1, "met": 6, "harmless": 6}));
    let has_met_it = |flags| report(flags)["encounters"].to_string().contains("hoard.txt");
    assert_eq!(["--optional all", "--optional none"].map(has_met_it), [true, false]);
}

#[test]
fn one_act_has_a_drafted_page_and_ends_with_its_last_floor() {
    let folder = Folder::with(&[]);
    let start = |flags: &str| folder.run(&format!("--seed 4 --act 2 {flags}"), "").json();
    let pages = BTreeSet::from_iter(
        ["", "--picks 2", "--picks 2,3", "--picks 3"].map(|it| start(it)["player"]["page"].to_string()),
    );
    assert_eq!((pages.len(), &start("")["floor"], &start("")["practice"]), (4, &json!(5), &json!(false)));
    folder.run("--act 2 --floor 9", "").fails_with("this pack has 8 floors");
    folder.run("--act 4", "").fails_with("this pack has 3 acts");
    folder.run("--act 1 --picks 4", "").fails_with("3 choices");
}

#[test]
fn the_short_opening_is_a_choice_of_two_fights_and_a_save_keeps_it() {
    let folder = Folder::with(&[]);
    let labels = |seed| folder.run(&format!("--seed {seed} --no-lessons --save s.ron"), "").json()["labels"].clone();
    let all = Vec::from_iter((0..4).map(labels));
    assert!(all.iter().all(|labels| labels.to_string().matches("Words:").count() == 2), "{all:?}");
    assert_eq!(BTreeSet::from_iter(all.iter().map(Value::to_string)).len(), 4);
    assert_eq!(folder.run("--load s.ron", "").json()["labels"], all[3]);
}

#[test]
fn a_lock_whose_rooms_have_levers_of_their_own_is_laid_as_a_fork() {
    let folder = pack("lock", "");
    for room in ["guard", "pillar"] {
        folder.write(&format!("loop/cave/{room}.txt"), "tags: fight\n###.###\n#=..#!#\n....#|#\n#.o....\n###.###");
    }
    for seed in 0..8 {
        let walk = Walk::of(&folder, seed);
        assert_eq!((walk.cells('|').len(), walk.label("shortcut")), (2, None), "seed {seed}");
    }
}

#[test]
fn a_floor_that_can_never_loop_is_warned_of_and_keeps_its_prizes() {
    let folder = pack("fork", "");
    folder.edit("loop/campaign.ron", r#"way: ["fight"]"#, r#"way: ["fight", "fight"]"#);
    folder.edit("loop/campaign.ron", r#"aside: "hoard", "#, "");
    assert!(folder.check("loop").to_string().contains("no-loop"));
    assert!(folder.inkdelve("generate loop --seed 1").succeeds().stdout.contains("= note"));
}

#[test]
fn check_looks_into_the_appendix_and_points_at_the_opening() {
    let folder = pack("fork", "");
    folder.write("loop/deep/a.txt", "tags: a\n###.###\n#..o#!#\n....###\n#......\n###.###");
    let appendix = r#"appendix: [(generator: warren, encounters: "deep", way: ["a"])]"#;
    folder.edit("loop/campaign.ron", r#"appendix: [(like: ["cave"])]"#, appendix);
    assert!(folder.check("loop").to_string().contains("unreachable"));
    folder.edit("loop/campaign.ron", appendix, "opening: (way: [\"a\"])");
    assert!(folder.inkdelve("check loop").stderr.contains("opening: (way"));
}

#[test]
fn an_act_that_is_entered_further_down_keeps_its_character() {
    let folder = Folder::with(&[]);
    assert!(folder.run("--seed 1 --act 2 --floor 6", "").json()["player"]["level"].as_u64() > Some(1));
    folder.run("--seed 1 --act 3 --floor 2", "").fails_with("act 3 begins on floor 9");
}
