//! The whole of a run as plain data: what a save holds and what the hash covers.

mod fork;
mod validation;

use std::{collections::BTreeMap, sync::Arc};

use bevy::ecs::prelude::*;
use rand::Rng;

pub(crate) use fork::{Fork, RoomsKey};

use super::{
    floor::{self, Checkpoint, FloorState},
    knowledge::{self, Knowledge, Memory},
    player::{Action, Hero, Player},
    world::{Event, *},
};
use crate::{
    content::{Fact, Id, Pack, RoomSnapshot, fingerprint},
    grid::Point,
    mapgen::{self, Random},
};

/// Floors and rooms count from 0.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct RunState {
    pub seed: u64,
    pub class: Id,
    pub status: Status,
    pub turn: u64,
    pub floor: usize,
    pub room: usize,
    pub at: Point,
    pub hero: Hero,
    pub random: Random,
    pub checkpoint: Arc<Checkpoint>,
    /// What has happened on this floor that a `when` waits for.
    pub facts: Arc<Vec<Fact>>,
    /// The visited rooms of this floor, the current one among them.
    pub rooms: BTreeMap<usize, Arc<RoomSnapshot>>,
    /// What the player remembers of them. A room with no entry is unexplored.
    pub memories: BTreeMap<usize, Arc<Memory>>,
}

impl RunState {
    /// The player at the start of a room. `None` if the room has no free cell.
    pub fn starting(
        pack: &Pack,
        seed: u64,
        class: Id,
        floor: usize,
        room: usize,
        checkpoint: Checkpoint,
    ) -> Option<Self> {
        let built = mapgen::build_room(pack, seed, floor, room);
        let mut hero = checkpoint.hero.clone();
        hero.outfit(&pack.floors[floor].outfit(room), &class, pack);
        Some(Self {
            seed,
            class,
            status: Status::Playing,
            turn: checkpoint.turn,
            floor,
            room,
            at: floor::entrance(&pack.floors[floor], room, &built, seed)?,
            facts: Arc::default(),
            hero,
            random: checkpoint.random.clone(),
            checkpoint: Arc::new(checkpoint),
            rooms: BTreeMap::from([(room, Arc::new(built.snapshot))]),
            memories: BTreeMap::new(),
        })
    }

    pub fn current_room(&self) -> &RoomSnapshot {
        &self.rooms[&self.room]
    }

    pub fn score(&self, pack: &Pack) -> u64 {
        self.hero.growth.score(pack.floors[self.floor].depth, self.status, self.turn)
    }

    /// Covers all that can affect the future.
    pub fn hash(&self, pack: &Pack) -> u64 {
        // The generator hides its state, but four outputs pin it down.
        let mut random = self.random.clone();
        let upcoming: [u64; 4] = std::array::from_fn(|_| random.next_u64());
        let place = (self.seed, self.status, self.turn, self.floor, self.room, &self.rooms, &self.memories);
        fingerprint(&(pack.fingerprint(), place, &self.class, self.at, &self.hero, &self.facts, upcoming))
    }
}

/// `None` while the world holds no run.
pub(crate) fn capture(world: &mut World) -> Option<RunState> {
    let Fork { globals: Globals { map, dungeon, progress, dice, .. }, player, occupants, beyond } = Fork::of(world)?;
    let (FloorState { left_behind, checkpoint }, known) = beyond?;
    let (mut rooms, mut memories) = (Arc::unwrap_or_clone(left_behind), Arc::unwrap_or_clone(known.other_rooms));
    rooms.insert(dungeon.room, Arc::new(floor::snapshot(&map, occupants)));
    memories.insert(dungeon.room, Arc::new(known.memory));
    Some(RunState {
        seed: dungeon.seed,
        class: player.kind.0.clone(),
        status: progress.status,
        turn: progress.turn,
        floor: dungeon.floor,
        room: dungeon.room,
        at: player.at.0,
        hero: player.into_hero(),
        random: dice.random?,
        facts: dungeon.facts,
        checkpoint,
        rooms,
        memories,
    })
}

/// Replaces whatever run the world holds. The state must be valid for the pack.
/// Returns what the room does on being entered for the first time.
pub(crate) fn restore(world: &mut World, pack: Arc<Pack>, mut state: RunState) -> Vec<Event> {
    let current = state.rooms.remove(&state.room).expect("a valid state holds its current room");
    let player = Player::new(state.hero, &state.class, state.at, &pack.definitions);
    let dungeon = Dungeon::new(pack, state.seed, state.floor, state.room, state.facts);
    let progress =
        Progress { turn: state.turn, status: state.status, arrived: state.checkpoint.turn, prospect: Prospect::Sure };
    let (dice, mut next_order) = (Dice { random: Some(state.random), were_missed: false }, NextOrder(Order::PLAYER));
    let (map, occupants) = floor::load(&current, &dungeon, &mut next_order);
    Simulation::begin(world, Globals { map, dungeon, progress, dice, next_order }, player, occupants);
    world.insert_resource(FloorState { left_behind: Arc::new(state.rooms), checkpoint: state.checkpoint });
    Simulation::scope(world, |sim| {
        sim.recall(state.memories);
        sim.come_in();
        sim.leave_remains();
        (sim.progress.prospect, sim.map.ways_may_differ) = (sim.prospect(), false);
        knowledge::observe(sim);
        let mut events = std::mem::take(sim.events);
        knowledge::keep_witnessed(&mut events, sim.world.resource());
        *sim.tally = Default::default();
        events
    })
    .unwrap_or_default()
}

/// Removes every trace of a run.
pub(crate) fn clear(world: &mut World) {
    Simulation::end_run(world);
    world.remove_resource::<FloorState>();
    world.remove_resource::<Knowledge>();
    world.remove_resource::<Action>();
}
