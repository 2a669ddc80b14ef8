//! Random commands in rooms that are full of everything.

use std::sync::Arc;

use bevy::ecs::{system::SystemState, world::World};
use rand::{RngExt, SeedableRng, seq::IndexedRandom};

use super::*;
use crate::{
    content::{Library, Pack, PackAddress, Reading, Role, SourceFile},
    grid::{Direction, Point},
    mapgen::Random,
};

/// Far more than any honest chain of fire, bursts and pushes in rooms of this size.
const MOST_EVENTS: usize = 2000;

/// Three floors of two rooms, in which any cell can hold any terrain, monster or item.
fn everything() -> Arc<Pack> {
    let reading = Reading::of(&PackAddress::Shipped("classic".into()), &Library::embedded());
    let (mut sources, shipped) = (reading.sources.clone(), reading.compile().0.unwrap());
    let listed = |ids: Vec<&crate::content::Id>| ids.iter().map(|id| format!("\"{id}\": 1,")).collect::<String>();
    let (monsters, items) =
        (listed(shipped.definitions.monsters.keys().collect()), listed(shipped.definitions.items.keys().collect()));
    let terrain: String = crate::content::Terrain::all().map(|terrain| format!("{} | ", terrain.id())).collect();
    let room = format!(
        "legend: 1 = {terrain}fire | poison_gas | firedamp 3 | floor 30 | grass 6 | shallow_water 6 | foe 5 | foe on shallow_water | loot 12\n{}",
        "11111111111\n".repeat(9)
    );
    let files = [
        (Role::Campaign, r#"(rules: (levels: [5, 15, 30], sleepers: 30, stacking: true), floors: [(rooms: "a"), (rooms: "a"), (rooms: "a")])"#.into()),
        (
            Role::Data { file: "all.ron".into() },
            format!(r#"(tables: {{"foe": {{{monsters}}}, "loot": {{{items}}}}}, classes: {{"delver": (name: "Tough", hp: 300, power: 7, sight: 5, slots: 26)}})"#),
        ),
        (Role::Room { folder: "a".into(), file: "1.txt".into() }, room.clone()),
        (Role::Room { folder: "a".into(), file: "2.txt".into() }, room),
    ];
    sources.files.extend(files.map(|(role, text): (_, String)| (role, SourceFile::decode("test", text.as_bytes()))));
    let (pack, faults) = Pack::compile(sources);
    Arc::new(pack.unwrap_or_else(|| panic!("{faults}")))
}

fn any_command(board: &Board, random: &mut Random) -> Command {
    let slot = random.random_range(0..=board.player.inventory.0.len());
    let cell = (board.here() + Point::new(random.random_range(-4..=4), random.random_range(-4..=4))).into();
    match random.random_range(0..16) {
        0..=2 => Command::UseAt(slot, cell),
        3 => Command::Throw(slot, cell),
        4 => Command::Use(slot),
        5 => *[Command::Wait, Command::Descend, Command::Drop(slot), Command::Learn(0)].choose(random).unwrap(),
        6 | 7 => Command::Get,
        _ => Command::Move(*Direction::ALL.choose(random).unwrap()),
    }
}

fn new_world() -> World {
    let mut world = World::new();
    install(&mut world);
    world
}

/// Runs of 200 commands or to the end, each with a random kit. `play` must carry the command out.
fn play_randomly(commands: usize, mut play: impl FnMut(&mut World, &mut SystemState<Board>, Command)) {
    let (pack, mut world, mut random) = (everything(), new_world(), Random::seed_from_u64(1));
    let (class, items) = (pack.classes[0].clone(), Vec::from_iter(pack.definitions.items.keys().cloned()));
    let mut state = SystemState::<Board>::new(&mut world);
    let mut turns_left = 0;
    for _ in 0..commands {
        if turns_left == 0 || world.resource::<Progress>().status != Status::Playing {
            let seed = random.random();
            let mut checkpoint = Checkpoint::fresh(&pack, &class, seed);
            checkpoint.hero.inventory =
                Inventory::of_kit(&Vec::from_iter(items.sample(&mut random, 16).cloned()), 26, &pack);
            restore(
                &mut world,
                pack.clone(),
                RunState::starting(&pack, seed, class.clone(), 0, 0, checkpoint).unwrap(),
            );
            turns_left = 200;
        }
        turns_left -= 1;
        let command = any_command(&state.get(&world).unwrap(), &mut random);
        play(&mut world, &mut state, command);
    }
}

#[test]
fn what_a_preview_shows_is_what_then_happens() {
    let (mut rehearsal, mut certain, mut doubted) = (Rehearsal::default(), 0, 0);
    play_randomly(6000, |world, state, command| {
        let board = state.get(world).unwrap();
        let is_journey = matches!(board.judge(command), Ok(Action::Travel(_)));
        let shown = rehearsal.forecast(&board, command);
        let outcome = step(world, command);
        assert_eq!(shown.as_ref().err(), outcome.as_ref().err());
        let (Ok(shown), Ok(events), false) = (shown, outcome, is_journey) else { return };
        if shown.by_chance || shown.by_unseen {
            return doubted += 1;
        }
        let board = state.get(world).unwrap();
        let player = (Order::PLAYER, (board.player.fighter.hp, board.player.conditions.0, board.here()));
        let bodies: Vec<_> = board
            .monsters()
            .map(|each| (*each.order, (each.fighter.hp, each.conditions.0, each.at.0)))
            .chain([player])
            .collect();
        for fate in &shown.fates {
            let body = bodies.iter().find(|(order, _)| *order == fate.order).map(|(_, body)| *body);
            assert_eq!(*fate, Fate::of(fate.order, body, &events), "{command}: {events:#?}");
        }
        certain += 1;
    });
    assert!(certain > 3 * doubted && doubted > 0, "{certain} were certain and {doubted} were not");
}

/// A twin goes through a save's text every few commands, and must stay the same as the original.
fn survives_chaos(commands: usize) {
    let (mut twin, mut last, mut count) = (new_world(), None, 0);
    play_randomly(commands, |world, _, command| {
        let (pack, before) = (world.resource::<Dungeon>().pack.clone(), capture(world).unwrap());
        count += 1;
        if count % 3 == 0 || last.as_ref() != Some(&before) {
            restore(&mut twin, pack.clone(), ron::from_str(&ron::to_string(&before).unwrap()).unwrap());
        }
        let (events, _) = (step(world, command).unwrap_or_default(), step(&mut twin, command));
        let after = capture(world).unwrap();
        assert!(events.len() < MOST_EVENTS, "{command} set off {} events", events.len());
        assert_eq!(after.validate(&pack), Ok(()), "{command}: {events:#?}");
        assert_eq!(Some(&after), capture(&mut twin).as_ref(), "{command}: {events:#?}");
        last = Some(after);
    });
}

#[test]
fn random_commands_cause_no_fault_and_saving_changes_nothing() {
    survives_chaos(6000);
}

#[test]
#[ignore = "slow unless optimised: cargo test --release --lib -- --ignored"]
fn a_million_random_commands_cause_no_fault() {
    survives_chaos(1_000_000);
}
