//! After any play, a living player can finish the floor or escape it.

use std::collections::BTreeSet;

use bevy::ecs::world::World;

use crate::{
    content::Terrain,
    grid::Direction,
    rules::{
        Command, Knowledge, Prospect, RunState, Status, capture, restore, step,
        tests::{new_world, play_randomly_on},
    },
};

/// Tries every step by the rules themselves, and so shares no code with the search that it tests.
/// The floor's monsters and bad air are taken away: they can kill the player, but killing is not stranding.
fn can_walk_off(twin: &mut World, known: &Knowledge, mut start: RunState) -> bool {
    for room in start.rooms.values_mut().map(std::sync::Arc::make_mut) {
        (room.monsters, room.air) = Default::default();
    }
    let place = |state: &RunState| {
        let shut = state
            .current_room()
            .terrain
            .iter()
            .filter(|(_, ground)| matches!(ground, Terrain::Gate | Terrain::LockedDoor | Terrain::SecretDoor))
            .count();
        (state.room, state.at, shut, state.hero.inventory.iter().any(|(_, held)| &*held.id == "key"))
    };
    let (mut tried, mut pending) = (BTreeSet::from([place(&start)]), vec![start.clone()]);
    // Eastmost first, for most floors are then left in a few steps.
    while let Some(mut state) = pending.pop() {
        // A full pack can always be emptied.
        let is_key = |held: &crate::content::Item| &*held.id == "key";
        state.hero.inventory.0.iter_mut().for_each(|slot| _ = slot.take_if(|held| !is_key(held) && !held.worn));
        state.hero.hp = state.hero.hp.max(200);
        state.hero.conditions = Default::default();
        restore(twin, known.dungeon.pack.clone(), state.clone());
        for command in [Command::Descend, Command::Get].into_iter().chain(Direction::ALL.map(Command::Move)) {
            if let Command::Move(way) = command
                && tried.contains(&place(&RunState { at: state.at + way, ..state.clone() }))
            {
                continue;
            }
            // A key may lie under other things.
            let repeats = if command == Command::Get { 9 } else { 1 };
            if (0..repeats).filter(|_| step(twin, command).is_ok()).count() == 0 {
                continue;
            }
            let next = capture(twin).unwrap();
            if next.floor != start.floor || next.status == Status::Won || !start.rooms.contains_key(&next.room) {
                return true;
            }
            restore(twin, known.dungeon.pack.clone(), state.clone());
            if next.status == Status::Playing && tried.insert(place(&next)) {
                pending.push(next);
            }
        }
        pending.sort_by_key(|state| (state.room, state.at.x));
    }
    false
}

#[test]
fn a_living_player_can_always_walk_off_the_floor_or_escape() {
    let (mut twin, mut played, mut walked, mut escaped) = (new_world(), 0, 0, 0);
    let mut play = |world: &mut World, command| {
        drop(step(world, command));
        played += 1;
        let known = world.resource::<Knowledge>().clone();
        if played % 20 != 0 || known.progress.status != Status::Playing || known.is_helpless() {
            return;
        }
        let state = capture(world).unwrap();
        restore(&mut twin, known.dungeon.pack.clone(), state.clone());
        let is_offered = known.progress.prospect != Prospect::Sure;
        assert_eq!(
            step(&mut twin, Command::Escape).is_ok(),
            is_offered,
            "the screen offers it when the rules allow it"
        );
        if is_offered {
            let after = capture(&mut twin).unwrap();
            assert_eq!((after.status, after.floor, after.room), (Status::Playing, state.floor, 0));
            assert!(after.hero.hp < state.hero.hp || after.hero.hp == 1);
            escaped += 1;
        } else {
            assert!(can_walk_off(&mut twin, &known, state), "command {played}");
            walked += 1;
        }
    };
    let barriers = "floor 30 | wall 30 | chasm 25 | gate 6 | locked_door 6";
    play_randomly_on(barriers, 3000, &mut play);
    play_randomly_on(&format!("{barriers} | boulder 6 | secret_door 4 | gate named bars 2"), 1500, &mut play);
    assert!(walked > 50 && escaped > 10, "{walked} walked, and {escaped} escaped");
}
