//! The whole of a run as plain data: what a save holds and what the hash covers.

use std::{collections::BTreeMap, sync::Arc};

use bevy::ecs::prelude::*;
use rand::Rng;
use serde::{Deserialize, Serialize};

use super::{Action, Board, Hero, Map, components::*, events::Events, growth::score, loader, resources::*};
use crate::{
    content::{Id, Pack, RoomSnapshot, stable_hash},
    grid::Point,
    mapgen::{self, Random, Stream},
};

/// Floors and rooms count from 0.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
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
    /// The visited rooms of this floor, the current one among them.
    pub rooms: BTreeMap<usize, Arc<RoomSnapshot>>,
}

/// The player on arriving at this floor. The floor itself can be made again from the seed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Checkpoint {
    pub turn: u64,
    pub hero: Hero,
    pub random: Random,
}

impl Checkpoint {
    pub fn fresh(pack: &Pack, class: &Id, seed: u64) -> Self {
        Self { turn: 0, hero: Hero::fresh(pack, class), random: Stream::Play.of(seed) }
    }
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
            at: built.start()?,
            hero,
            random: checkpoint.random.clone(),
            checkpoint: Arc::new(checkpoint),
            rooms: BTreeMap::from([(room, Arc::new(built.snapshot))]),
        })
    }

    pub fn current_room(&self) -> &RoomSnapshot {
        &self.rooms[&self.room]
    }

    pub fn score(&self) -> u64 {
        score(self.floor, &self.hero.growth, self.status, self.turn)
    }

    /// Covers all that can affect the future.
    pub fn hash(&self, pack: &Pack) -> u64 {
        // The generator hides its state, but four outputs pin it down.
        let mut random = self.random.clone();
        let upcoming: [u64; 4] = std::array::from_fn(|_| random.next_u64());
        let place = (self.seed, self.status, self.turn, self.floor, self.room, &self.rooms);
        stable_hash(&(pack.fingerprint(), place, &self.class, self.at, &self.hero, upcoming))
    }
}

/// `None` while the world holds no run.
pub(crate) fn capture(world: &mut World) -> Option<RunState> {
    let read = |board: Board, dice: Res<Dice>| {
        let (dungeon, progress) = (&board.dungeon, &board.progress);
        let mut rooms = dungeon.left_behind.clone();
        rooms.insert(dungeon.room, Arc::new(board.room_snapshot()));
        Some(RunState {
            seed: dungeon.seed,
            class: board.player.kind.0.clone(),
            status: progress.status,
            turn: progress.turn,
            floor: dungeon.floor,
            room: dungeon.room,
            at: board.here(),
            hero: board.hero(),
            random: dice.random.clone()?,
            checkpoint: progress.checkpoint.clone(),
            rooms,
        })
    };
    world.run_system_cached(read).ok().flatten()
}

/// Replaces whatever run the world holds. The state must be valid for the pack.
pub(crate) fn restore(world: &mut World, pack: Arc<Pack>, mut state: RunState) {
    clear(world);
    world.spawn(state.hero.bundle(&state.class, state.at, &pack.definitions));
    let current = state.rooms.remove(&state.room).expect("a valid state holds its current room");
    world.insert_resource(Dungeon {
        pack,
        seed: state.seed,
        floor: state.floor,
        room: state.room,
        left_behind: state.rooms,
    });
    world.insert_resource(Progress { turn: state.turn, status: state.status, checkpoint: state.checkpoint });
    world.insert_resource(Dice { random: Some(state.random), were_missed: false });
    world.init_resource::<NextOrder>();
    world.init_resource::<Events>();
    loader::enter_room(world, &current, state.at).expect("all that the loader needs was just inserted");
}

/// Removes every trace of a run.
pub(crate) fn clear(world: &mut World) {
    despawn_all(world);
    world.remove_resource::<Dungeon>();
    world.remove_resource::<Map>();
    world.remove_resource::<Progress>();
    world.remove_resource::<Dice>();
    world.remove_resource::<NextOrder>();
    world.remove_resource::<Events>();
    world.remove_resource::<Action>();
}

pub(super) fn despawn_all(world: &mut World) {
    let despawn = |all: Query<Entity, With<Kind>>, mut commands: Commands| {
        all.iter().for_each(|entity| commands.entity(entity).despawn());
    };
    world.run_system_cached(despawn).expect("this system needs nothing");
}
