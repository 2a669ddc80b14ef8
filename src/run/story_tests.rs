//! Random packs that use every construct of the story's language, under random commands.

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

use rand::{RngExt, SeedableRng, seq::IndexedRandom};

use crate::{
    check::tests::{compiled, for_each_seed, search, start_of},
    content::{Pack, PackAddress, Role},
    grid::Direction,
    mapgen::Random,
    rules::{self, Command, Event, Knowledge, Previewer, Prospect, RunState, Status, tests::new_world},
    run::Start,
    save::Save,
    solver::{Answer, Effort, Solver, Without},
};

const LEGEND: &str = "legend: 1 = spring_plate named a, 2 = heavy_plate named b, 3 = plate named c, 4 = floor named spot, \
    5 = gate named door, 6 = nan, 7 = post, 8 = coin, 9 = boulder, 0 = boulder on spring_plate named a, x = spring_plate, y = rat";
const NAMED: &str = "12345";
const CELLS: &str = "........14667788990x|V#y^";
const EVENTS: &str = "a is pressed, b is pressed, c is pressed, a is not pressed, all a are pressed, at least 2 a are pressed, \
    spot is entered, spot is entered, spot is not entered, nan is spoken to, nan is spoken to, nan is given coin, nan is not killed, \
    post is killed, all posts are killed, at least 2 posts are killed, coin is taken, all coins are taken, you carry coin, \
    you do not carry coin, m is set, m is set, m is not set, n is set, n is not set, n is at least 3, n is 2, room is entered, \
    room is entered, room is cleared, rat is hurt";
const DEEDS: &str = "open door, open door, shut door, lay chasm at spot, lay floor at spot, lay boulder at a, lay plate at b, \
    lay stairs at spot, spawn post at spot, spawn rat at spot, spawn coin at a, give coin, nan follows, nan turns hostile, \
    rat turns peaceful, set m, set m, clear m, clear m, count n, count n, clear n, goal Find {n}, clear goal, play gate, \
    play music boss, remove nan, remove coin, remove rat, say Hello";
const ENDS: [&str; 4] = ["descend", "descend", "win Well done", "lose Too late"];

fn some_of(list: &str, count: usize, between: &str, random: &mut Random) -> String {
    let all = Vec::from_iter(list.split(',').map(str::trim));
    Vec::from_iter((0..count).map(|_| *all.choose(random).unwrap())).join(between)
}

fn random_deeds(random: &mut Random) -> String {
    let deeds = some_of(DEEDS, random.random_range(1..4), "; ", random);
    if random.random_ratio(1, 12) { format!("{deeds}; {}", ENDS.choose(random).unwrap()) } else { deeds }
}

fn random_trigger(random: &mut Random) -> String {
    let key = *["when", "whenever"].choose(random).unwrap();
    let clock = *["", "", "", "", "2 turns after ", "every 3 turns and "].choose(random).unwrap();
    let trigger = format!(
        "{key}: {clock}{}: {}",
        some_of(EVENTS, random.random_range(1..3), " and ", random),
        random_deeds(random)
    );
    if random.random_ratio(4, 5) || ENDS.iter().any(|end| trigger.ends_with(end)) {
        return trigger + "\n";
    }
    let answers = (0..random.random_range(1..4)).map(|_| {
        let condition =
            if random.random() { format!(" (if {})", some_of(EVENTS, 1, "", random)) } else { String::new() };
        format!("answer: Yes{condition}: {}\n", random_deeds(random))
    });
    format!("{trigger}; ask Well?\n{}", String::from_iter(answers))
}

fn random_story(random: &mut Random) -> (Arc<Pack>, String) {
    let rules = format!("four_ways: {}, full_sight: {}", random.random_ratio(1, 4), random.random_ratio(1, 4));
    let mut files =
        vec![(Role::Campaign, format!(r#"(rules: ({rules}), floors: [(rooms: "0"), (rooms: "1"), (rooms: "2")])"#))];
    let all = Vec::from_iter(CELLS.chars());
    for (floor, room) in (0..3).flat_map(|floor| [(floor, 0), (floor, 1)]) {
        let mut cells = Vec::from_iter((0..15).map(|_| *all.choose(random).unwrap()));
        cells[5] = if room == 0 { '@' } else { '.' };
        cells[9] = if room == 0 { '.' } else { '>' };
        // The stairs of some floors lie behind the gate.
        let places = if random.random() { [0, 1, 10, 11, 8] } else { [0, 1, 10, 11, 12] };
        places.into_iter().zip(NAMED.chars()).filter(|_| room == 1).for_each(|(place, glyph)| cells[place] = glyph);
        if room == 1 && places[4] == 8 {
            [3, 4, 13, 14].into_iter().for_each(|place| cells[place] = '#');
        }
        let triggers = String::from_iter((0..random.random_range(1..6)).map(|_| random_trigger(random)));
        let marks =
            if (floor, room) == (0, 1) { "whenever: c is pressed and nan is killed: set m; count n\n" } else { "" };
        let rows = String::from_iter(cells.chunks(5).map(|row| String::from_iter(row) + "\n"));
        files.push((
            Role::Room { folder: floor.to_string(), file: format!("{room}.txt") },
            format!("{LEGEND}\n{marks}{triggers}{rows}"),
        ));
    }
    compiled(files)
}

fn any_command(known: &Knowledge, random: &mut Random) -> Command {
    let (slot, way) = (random.random_range(0..2), *Direction::ALL.choose(random).unwrap());
    match random.random_range(0..40) {
        1.. if known.dungeon.question().is_some() => Command::Answer(random.random_range(0..3)),
        0 => Command::Escape,
        1..=6 => *[Command::Drop(slot), Command::Throw(slot, (known.here() + way + way).into()), Command::Wait]
            .choose(random)
            .unwrap(),
        7..=10 => Command::Descend,
        11..=15 => Command::Get,
        16..=20 => Command::Move(Direction::East),
        _ => Command::Move(way),
    }
}

fn through_a_save(pack: &Arc<Pack>, state: RunState) -> RunState {
    let new = Start { seed: Some(0), ..Start::default() }.run(pack.clone(), &PackAddress::Campaign).unwrap();
    Save::from_text(&Save { state, ..new }.to_text().unwrap()).map_err(|fault| format!("{fault:?}")).unwrap().state
}

/// A twin is put back from the state before every command, and now and then from a save's text.
fn stories_hold(packs: &[u64], commands: usize) {
    let (mut world, mut twin, mut previewer) = (new_world(), new_world(), Previewer::default());
    let mut met = BTreeMap::<String, usize>::new();
    for_each_seed(packs.len() as u64, |place| {
        let seed = packs[place as usize];
        let mut random = Random::seed_from_u64(seed);
        let ((pack, text), mut script, mut is_stranded) = (random_story(&mut random), String::new(), false);
        rules::restore(&mut world, pack.clone(), start_of(&pack));
        for number in 0..commands {
            let (state, known) = (rules::capture(&mut world).unwrap(), world.resource::<Knowledge>().clone());
            let context = || format!("pack {seed} after {script}\n{text}");
            assert_eq!(state.validate(&pack), Ok(()), "{}", context());
            let kept = if number % 50 == 17 { through_a_save(&pack, state.clone()) } else { state.clone() };
            assert_eq!(rules::restore(&mut twin, pack.clone(), kept), [], "{}", context());
            assert_eq!(rules::capture(&mut twin).as_ref(), Some(&state), "{}", context());
            let lacks = [&known, twin.resource()].map(|known: &Knowledge| known.dungeon.lack.clone());
            assert!(lacks[0] == lacks[1], "what is lacking differs in {}", context());
            if state.status != Status::Playing {
                assert!(!(is_stranded && state.status == Status::Won), "it was called stranded: {}", context());
                rules::restore(&mut world, pack.clone(), start_of(&pack));
                (script, is_stranded) = Default::default();
                continue;
            }
            is_stranded |= known.progress.prospect == Prospect::Stranded;
            let command = any_command(&known, &mut random);
            _ = previewer.preview(&known, command);
            let [events, twins] = [&mut world, &mut twin].map(|world| rules::step(world, command));
            let after = [&mut world, &mut twin].map(|world| rules::capture(world).unwrap());
            assert!(after[0] == after[1] && events.is_ok() == twins.is_ok(), "{command} differs in {}", context());
            script += &format!("{command}; ");
            for event in events.into_iter().flatten() {
                is_stranded &= !matches!(event, Event::Escaped { .. });
                *met.entry(String::from_iter(format!("{event:?}").chars().take_while(|c| c.is_alphabetic())))
                    .or_default() += 1;
            }
        }
    });
    let wanted = ["Asked", "Answered", "NewGoal", "Sounded", "Forfeited", "Won", "EnteredFloor", "Escaped"];
    // Few runs are stranded, so only a long test is sure to meet one.
    assert!(packs.len() < 1000 || met.contains_key("Stranded"));
    assert!(BTreeSet::from_iter(met.keys().map(|kind| &**kind)).is_superset(&wanted.into()), "{met:?}");
}

#[test]
fn no_story_panics_or_differs_after_a_save() {
    // In the last two, a gate shuts on the dead, and a new run follows one that looked ahead while dead.
    stories_hold(&Vec::from_iter((0..40).chain([930, 639])), 100);
}

#[test]
#[ignore = "slow"]
fn no_story_panics_or_differs_after_a_save_in_a_million_commands() {
    stories_hold(&Vec::from_iter(0..4000), 250);
}

/// The solver's looking ahead is held against a search of each floor in turn that takes nothing for granted.
#[test]
fn no_story_that_can_be_won_is_called_impossible() {
    let (mut world, mut wins) = (new_world(), 0);
    for_each_seed(45, |seed| {
        let (pack, text) = random_story(&mut Random::seed_from_u64(seed));
        rules::restore(&mut world, pack.clone(), start_of(&pack));
        while let Some(state) = rules::capture(&mut world).filter(|state| state.status == Status::Playing) {
            let Answer::Won(commands) = search(&pack, state, Without::default(), 500) else { return };
            commands.into_iter().for_each(|command| drop(rules::step(&mut world, command).unwrap()));
        }
        if world.resource::<Knowledge>().progress.status == Status::Won {
            let (effort, without) = (Effort::Commands(500), Without::default());
            let mut solver = Solver { effort, without, stops_at_stairs: false, on_progress: &mut |_, _| {} };
            assert_ne!(solver.solve(&pack, start_of(&pack)), Answer::Impossible, "{text}");
            wins += 1;
        }
    });
    assert!(wins >= 5, "{wins}");
}
