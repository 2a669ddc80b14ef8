//! The campaign's generated floors, judged from their printed text alone.

use std::collections::{BTreeMap, BTreeSet};

use pathfinding::prelude::bfs_reach;

use crate::support::{Folder, Output};

const HARMFUL: [&str; 3] = ["brambles", "rime", "hot_type"];
/// The ground on which someone with an empty pack comes to no harm.
const SAFE: [(char, &str); 14] = [
    ('-', "floor"),
    ('>', "stairs"),
    ('+', "door"),
    ('(', "open_door"),
    (')', "open_gate"),
    ('=', "plate"),
    (';', "tall_grass"),
    ('_', "grass"),
    ('%', "ash"),
    ('~', "shallow_water"),
    ('I', "ice"),
    ('$', "pedestal"),
    ('S', "sign"),
    ('≡', "pressed_plate"),
];

fn fault(text: &str) -> Option<&'static str> {
    let entries = text.lines().filter_map(|line| line.strip_prefix("legend: ")).flat_map(|line| line.split(", "));
    let mut legend =
        BTreeMap::from([('@', "start"), ('o', "orc"), ('T', "troll"), ('!', "health_potion"), ('K', "key")]);
    legend.extend(entries.map(|entry| (entry.chars().next().unwrap(), entry.split_once(" = ").unwrap().1)));
    let rows: Vec<Vec<char>> = text
        .lines()
        .filter(|line| line.starts_with('p') || line.starts_with('V'))
        .map(|line| line.chars().collect())
        .collect();
    let glyph = |(x, y): (usize, usize)| rows.get(y).and_then(|row| row.get(x)).copied().unwrap_or('p');
    let is_safe = |cell: &(usize, usize)| match legend.get(&glyph(*cell)) {
        Some(meaning) if meaning.starts_with("gate") || HARMFUL.iter().any(|ground| meaning.ends_with(ground)) => false,
        Some(meaning) => meaning.split_once(" on ").is_none_or(|(_, ground)| {
            SAFE.iter().any(|safe| safe.1 == ground) || ["spirits", "clear_spring", "ruled_line"].contains(&ground)
        }),
        None => SAFE.iter().any(|safe| safe.0 == glyph(*cell)),
    };
    let start = rows.iter().enumerate().find_map(|(y, row)| Some((row.iter().position(|&cell| cell == '@')?, y)));
    let around = |&(x, y): &(usize, usize)| {
        (x.max(1) - 1..=x + 1).flat_map(move |x| (y.max(1) - 1..=y + 1).map(move |y| (x, y))).filter(is_safe)
    };
    let Some(start) = start else { return Some("no start") };
    let reached: Vec<_> = bfs_reach(start, around).map(glyph).collect();
    let count = |ids: &[&str]| {
        let id_of = |glyph| legend.get(glyph).and_then(|meaning| meaning.split(' ').next());
        reached.iter().filter_map(id_of).filter(|id| ids.contains(id)).count()
    };
    [
        (!reached.contains(&'>'), "no safe way to the stairs"),
        (rows.concat().contains(&'L') && count(&["key"]) == 0, "no key before its door"),
        (count(&["mending_draught"]) < 1, "no healing"),
        (count(&["whetstone", "life_elixir"]) < 1, "no upgrade"),
    ]
    .into_iter()
    .find_map(|(holds, fault)| holds.then_some(fault))
}

fn printed(floor: usize, count: usize) -> String {
    Folder::with(&[]).inkdelve(&format!("generate --floor {floor} --seed 0 --count {count}")).succeeds().stdout
}

/// Only generated floors are like a region.
fn generated() -> Vec<&'static str> {
    let campaign = include_str!("../../assets/levels/campaign.ron");
    let lines =
        campaign.lines().skip_while(|line| !line.trim().starts_with("floors:")).take_while(|line| *line != "    ],");
    let is_generated = |line: &&str| {
        line.contains("(name:") && line.contains("like: [") && !line.contains("end_of_") && !line.contains("rooms:")
    };
    lines.filter(is_generated).map(|line| line.split('"').nth(1).unwrap()).collect()
}

fn all_can_be_finished(seeds: usize) {
    assert!(generated().len() > 40);
    for floor in generated() {
        let mut command = Folder::with(&[]).command(&format!("generate --seed 0 --count {seeds}"));
        command.current_dir(std::env::temp_dir()).args(["--room", floor]);
        let text = Output::of(command, "").succeeds().stdout;
        let floors: BTreeSet<_> = text.split("// seed").skip(1).collect();
        assert_eq!(floors.len(), seeds);
        floors.into_iter().for_each(|text| assert_eq!(fault(text), None, "floor {floor}, seed{text}"));
    }
}

#[test]
fn generated_floors_can_be_finished_with_an_empty_pack() {
    all_can_be_finished(8);
}

#[test]
#[ignore = "slow: scripts/test --slow"]
fn a_hundred_thousand_generated_floors_can_be_finished() {
    all_can_be_finished(100_000_usize.div_ceil(generated().len()));
}

#[test]
fn the_judge_of_floors_finds_each_fault() {
    let judged = |row| fault(&format!("legend: 1 = mending_draught, 2 = whetstone on grass\n{row}"));
    assert_eq!(judged("p@112K>Lp"), None);
    for broken in ["p@112^>p", "p@112W>p", "p@112>LKp", "p@2>H1p", "p@11>V2p"] {
        assert!(judged(broken).is_some(), "{broken}");
    }
}

/// A change here changes the floors still to come in every save.
/// If that is meant: `for n in 2 5 9; do inkdelve generate --floor $n --seed 0 --count 2; done`.
#[test]
fn the_seed_catalogue_holds() {
    let catalogue: String = [2, 5, 9].map(|floor| printed(floor, 2)).concat();
    assert!(catalogue == include_str!("../fixtures/seed-catalogue.txt"), "the generated floors have changed");
}

#[test]
fn the_wells_bat_falls_however_long_the_player_waits() {
    for (seed, waits) in [(42, 0), (42, 3), (1, 8)] {
        let script = format!("move e; {} cut a 3 2; cut a 3 6", "wait;".repeat(waits));
        let log = Folder::with(&[]).run(&format!("--seed {seed} --room 2-well.txt"), &script).json()["log"].to_string();
        assert!(log.contains("bat falls into the chasm"), "{log}");
    }
}
