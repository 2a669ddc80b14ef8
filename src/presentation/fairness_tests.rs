//! Nothing that is shown depends on what the player has not seen.

use std::sync::Arc;

use rand::{RngExt, SeedableRng, seq::IndexedRandom};

use super::*;
use crate::{
    autopilot::{Trip, TripGoal},
    content::{Gas, Item, MonsterSnapshot, Placed, Terrain},
    grid::{Direction, Point},
    mapgen::Random,
    rules::{
        self, Command, Knowledge, MovePreviews, Previewer, RunState,
        tests::{new_world, play_randomly},
    },
};

/// Draws again all that is out of sight. Whether a cell can be seen through stays, for that decides what is in sight.
fn scramble(state: &mut RunState, known: &Knowledge, random: &mut Random) {
    let (room, definitions) = (Arc::make_mut(state.rooms.get_mut(&state.room).unwrap()), known.definitions());
    let (monsters, items) = (Vec::from_iter(definitions.monsters.keys()), Vec::from_iter(definitions.items.keys()));
    let is_known = |cell: Point| known.is_visible(cell) || known.monsters.iter().any(|monster| monster.at.0 == cell);
    room.monsters.retain(|monster| is_known(monster.at));
    room.items.retain(|item| is_known(item.at));
    room.air.fire.retain(|&cell, _| is_known(cell));
    room.air.gas.retain(|&cell, _| is_known(cell));
    for cell in Vec::from_iter(room.terrain.points().filter(|&cell| !is_known(cell))) {
        let alike = Vec::from_iter(Terrain::all().filter(|ground| ground.is_clear() == room.terrain[cell].is_clear()));
        room.terrain[cell] = *alike.choose(random).unwrap();
        match random.random_range(0..4) {
            _ if room.terrain[cell] != Terrain::Floor && !room.terrain[cell].is_safe() => {}
            0 => room.monsters.push(MonsterSnapshot::new(monsters.choose(random).unwrap(), cell, definitions)),
            1 => room.items.push(Placed { at: cell, thing: Item::new(items.choose(random).unwrap()) }),
            2 => _ = room.air.gas.insert(cell, (Gas::Firedamp, 2)),
            _ => {}
        }
    }
}

/// All the words and marks that the screen could show before a command, and where each kind of trip would go.
fn shown(known: &Knowledge, command: Command, previewer: &mut Previewer) -> String {
    let moves = MovePreviews::of(known, previewer);
    let cells = known.memory.terrain.points().map(|cell| (cell_name(known, cell), cell_contents(known, cell, &moves)));
    let rows = known.monsters.iter().map(|monster| {
        (
            exchange_text(known, monster, &moves),
            moves.waiting.as_ref().map(|waiting| intent_text(known, monster, waiting)),
        )
    });
    let aim = AimPreview::of(known, command, &moves, previewer);
    let trips = [TripGoal::Explore, TripGoal::Stairs].map(|goal| Trip::new(goal).next(known, &moves));
    format!("{:?}", (Vec::from_iter(cells), Vec::from_iter(rows), aim.cells, aim.text, aim.harms_player, trips))
}

#[test]
fn changing_what_is_unseen_changes_nothing_shown_or_refused() {
    let (mut twin, mut previewer, mut random) = (new_world(), Previewer::default(), Random::seed_from_u64(2));
    let (mut changed, mut refused) = (0, 0);
    play_randomly(2500, |world, command| {
        let (known, mut state) = (world.resource::<Knowledge>().clone(), rules::capture(world).unwrap());
        let before = state.clone();
        scramble(&mut state, &known, &mut random);
        changed += usize::from(state != before);
        rules::restore(&mut twin, known.dungeon.pack.clone(), state);
        assert_eq!(shown(&known, command, &mut previewer), shown(twin.resource(), command, &mut previewer));
        let (refusal, twins) = (rules::step(world, command).err(), rules::step(&mut twin, command).err());
        assert_eq!(refusal, twins, "{command}");
        refused += usize::from(refusal.is_some());
    });
    assert!(changed > 2000 && refused > 200, "{changed} states changed, and {refused} commands were refused");
}

#[test]
fn what_happens_out_of_sight_is_neither_logged_nor_heard() {
    // A wall parts the player from a fire, and from the monsters that it catches.
    let brawl = "legend: 1 = boar asleep on grass, 2 = hound, 3 = fire, 4 = grass, 5 = powder_imp asleep on grass\n@-#-1-2-\n--#4434-\n->#-5---";
    let mut world = rules::tests::in_room(brawl);
    let before = rules::capture(&mut world).unwrap().rooms;
    for _ in 0..12 {
        let events = rules::step(&mut world, Command::Wait).unwrap();
        let known = world.resource::<Knowledge>();
        assert!(
            events.iter().all(|event| event_text(event, &known.dungeon).is_none() && sound_of(event, known).is_none())
        );
    }
    let after = rules::capture(&mut world).unwrap().rooms;
    assert!(after[&0].terrain != before[&0].terrain && after[&0].monsters != before[&0].monsters);
}

#[test]
fn no_trip_takes_a_step_that_the_screen_marks_as_harmful() {
    let (mut previewer, mut steps) = (Previewer::default(), 0);
    play_randomly(2500, |world, command| {
        let known = world.resource::<Knowledge>();
        let moves = MovePreviews::of(known, &mut previewer);
        let far = [Point::new(0, 0), known.size() - Point::new(1, 1)].map(TripGoal::Cell);
        let goals =
            [TripGoal::Explore, TripGoal::Stairs].into_iter().chain(far).chain(Direction::ALL.map(TripGoal::Run));
        for goal in goals {
            let Ok(step @ Command::Move(way)) = Trip::new(goal).next(known, &moves) else { continue };
            let (Some(_), Ok(preview)) = (known.terrain(known.here() + way), previewer.preview(known, step)) else {
                continue;
            };
            let is_marked =
                known.marked_cells().chain(moves.waiting.iter().flat_map(|waiting| waiting.spreading(known)));
            assert!(
                preview.avoidable_harm(known) == 0 && !Vec::from_iter(is_marked).contains(&(known.here() + way)),
                "{goal:?}"
            );
            steps += 1;
        }
        drop(rules::step(world, command));
    });
    assert!(steps > 2000, "{steps}");
}
