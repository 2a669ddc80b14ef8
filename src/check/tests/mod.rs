//! Small random packs, in which the solver can try everything, held against what is said of them.

mod meetings;
mod verdicts;

use std::sync::{Arc, LazyLock};

use rand::{RngExt, seq::IndexedRandom};

use crate::{
    content::{Library, Pack, PackAddress, Reading, Role, SourceFile, Sources},
    mapgen::Random,
    rules::{Checkpoint, RunState},
    solver::{Answer, Effort, Solver, Without},
};

const DATA: &str = r#"(
    classes: {"delver": (name: "Delver", hp: 12, power: 5, sight: 6, slots: 4)},
    people: {
        "nan": (name: "Nan", hp: 30),
        "statue": (name: "statue", hp: 9999, traits: [rooted, heavy, flies]),
    },
    monsters: {
        "post": (name: "post", hp: 1, power: 0, traits: [rooted]),
        "grub": (name: "grub", hp: 1, power: 0, traits: [rooted, becomes("post")]),
        "moth": (name: "moth", hp: 1, power: 0, traits: [rooted, flies], words: [(word: "flying", trait: flies)]),
        "ram": (name: "ram", hp: 1, power: 0, traits: [rooted], abilities: [(name: "butt", reach: bolt(1), effects: [push(2)], cooldown: 3)]),
    },
    items: {"coin": (name: "coin")},
    terrain: {
        "updraft": (like: floor, name: "updraft", on_enter: [inflict(flying, 4)]),
        "spring": (like: floor, name: "spring", on_enter: [heal(9)]),
        "embers": (like: floor, name: "embers", on_enter: [flames(2)]),
    },
)"#;

/// What any cell may hold.
const CELLS: &str = "floor, floor, floor, floor, floor, wall, wall, chasm, chasm, deep_water, spikes, shelf, locked_door, \
    gate, plate, boulder, key, updraft, spring, embers, post, grub, moth, ram, feather_potion, blink_scroll, swap_wand, \
    fire_flask, coin, dart for coin, key for 3 health";

/// Each is on a floor at most once, and the deeds that need it go with it.
const NAMED: [(&str, &str); 7] = [
    ("lever", "plate named lever"),
    ("bars", "gate named bars"),
    ("spot", "floor named spot"),
    ("nan", "nan"),
    ("chief", "grub named chief"),
    ("ware", "coin named ware for 1 health"),
    ("spot", "portal to spot"),
];
const EVENTS: [&str; 7] = [
    "lever is pressed",
    "lever is pressed",
    "room is entered",
    "spot is entered",
    "nan is spoken to",
    "chief is killed",
    "ware is taken",
];
const DEEDS: [&str; 13] = [
    "open bars",
    "open bars",
    "open bars",
    "shut bars",
    "nan follows",
    "nan follows",
    "lay lamp at spot",
    "lay wall at spot",
    "lay chasm at lever",
    "lay boulder at spot",
    "spawn statue at spot",
    "spawn moth at spot",
    "give key",
];

/// The rooms of a floor, in a row. The `when` headers are in the first, and each says its own number.
fn random_floor(rooms: usize, (width, height): (usize, usize), random: &mut Random) -> Vec<String> {
    let choices = Vec::from_iter(CELLS.split(", "));
    let mut cells = Vec::from_iter((0..rooms * width * height).map(|_| *choices.choose(random).unwrap()));
    let is_scripted = random.random_bool(0.7);
    let mut names = vec!["room"];
    let places = rand::seq::index::sample(random, cells.len() - 2, NAMED.len().min(cells.len() - 2));
    for ((name, cell), place) in NAMED.into_iter().zip(places).filter(|_| is_scripted) {
        if random.random_bool(0.7) && (!cell.starts_with("portal") || names.contains(&name)) {
            cells[place + 1] = cell;
            names.push(name);
        }
    }
    (cells[0], cells[rooms * width * height - 1]) = ("start", "stairs");
    let fits =
        |line: &str| line.split(' ').all(|word| names.contains(&word) || NAMED.iter().all(|(name, _)| *name != word));
    let whens = (0..8).map(|_| format!("{}: {}", EVENTS.choose(random).unwrap(), DEEDS.choose(random).unwrap()));
    let whens = whens.filter(|when| is_scripted && fits(&when.replace(':', ""))).take(4);
    let mut headers =
        String::from_iter(whens.enumerate().map(|(number, when)| format!("when: {when}; say {number}\n")));
    let room = |(index, cells): (usize, &[&str])| {
        let glyphs = Vec::from_iter(('α'..).take(cells.len()));
        let legend =
            String::from_iter(glyphs.iter().zip(cells).map(|(glyph, cell)| format!("legend: {glyph} = {cell}\n")));
        let lend = if index > 0 && is_scripted && random.random_bool(0.3) { "lend: mace, dart\n" } else { "" };
        let rows = String::from_iter(glyphs.chunks(width).map(|row| format!("{}\n", String::from_iter(row))));
        let wall = "#".repeat(width);
        format!("{}{lend}{legend}{wall}\n{rows}{wall}\n", std::mem::take(&mut headers))
    };
    cells.chunks(width * height).enumerate().map(room).collect()
}

/// With its rooms, for the message of a failure.
fn random_pack(floors: usize, rooms: usize, size: (usize, usize), random: &mut Random) -> (Arc<Pack>, String) {
    let list = String::from_iter((0..floors).map(|floor| format!("(rooms: \"{floor}\"),")));
    let mut files = vec![(Role::Campaign, format!("(rules: (words: {}), floors: [{list}])", random.random_bool(0.4)))];
    for floor in 0..floors {
        let role = |room| Role::Room { folder: floor.to_string(), file: format!("{room}.txt") };
        files.extend(random_floor(rooms, size, random).into_iter().enumerate().map(|(room, text)| (role(room), text)));
    }
    compiled(files)
}

/// With the text of its files.
pub(crate) fn compiled(mut files: Vec<(Role, String)>) -> (Arc<Pack>, String) {
    static SHIPPED: LazyLock<Sources> = LazyLock::new(|| {
        let mut sources = Reading::of(&PackAddress::Shipped("classic".into()), &Library::embedded()).sources;
        sources.files.retain(|role, _| matches!(role, Role::ShippedData { .. }));
        sources
    });
    let text = String::from_iter(files.iter().map(|(role, text)| format!("// {}\n{text}\n", role.path())));
    files.push((Role::Data { file: "own.ron".into() }, DATA.into()));
    let mut sources = SHIPPED.clone();
    sources.files.extend(
        files.into_iter().map(|(role, text)| (role.clone(), SourceFile::decode(&role.path(), text.as_bytes()))),
    );
    let (pack, faults) = Pack::compile(sources);
    (Arc::new(pack.unwrap_or_else(|| panic!("{faults}\n{text}"))), text)
}

/// A long run goes on past a failure, so that it shows several.
pub(crate) fn for_each_seed(count: u64, mut test: impl FnMut(u64)) {
    let fails = |&seed: &u64| std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| test(seed))).is_err();
    assert_eq!(Vec::from_iter((0..count).filter(fails).take(10)), [] as [u64; 0]);
}

pub(crate) fn start_of(pack: &Arc<Pack>) -> RunState {
    let class = pack.classes[0].clone();
    RunState::starting(pack, 0, class.clone(), 0, 0, Checkpoint::fresh(pack, &class, 0)).unwrap()
}

/// Of leaving the floor, by the real rules alone.
pub(crate) fn search(pack: &Arc<Pack>, state: RunState, mut without: Without, commands: usize) -> Answer {
    without.takes_no_shortcut = true;
    Solver { effort: Effort::Commands(commands), without, stops_at_stairs: true, on_progress: &mut |_, _| {} }
        .solve(pack, state)
}
