//! The whole of a run as plain data: what a save holds and what the hash covers.

mod fork;
mod validation;

use std::{collections::BTreeMap, sync::Arc};

use rand::Rng;

pub(crate) use fork::{Fork, RoomsKey};

use super::{
    floor::{self, Checkpoint, FloorState},
    hero::{Hero, Player},
    knowledge::{self, Knowledge, Memory},
    turn,
    world::*,
};
use crate::{
    content::{Facts, Id, Pack, RoomSnapshot, fingerprint},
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
    pub facts: Arc<Facts>,
    pub plot: Arc<Plot>,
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
        let mut built = mapgen::build_room(pack, seed, floor, room);
        let (at, ground) = (floor::entrance(pack, seed, floor, room, &built)?, built.snapshot.terrain.clone());
        for follower in &checkpoint.followers {
            floor::place_follower(follower.clone(), &mut built.snapshot, &ground, at);
        }
        let mut hero = checkpoint.hero.clone();
        hero.outfit(&pack.floors[floor].outfit(room), &class, pack);
        Some(Self {
            seed,
            class,
            status: Status::Playing,
            turn: checkpoint.turn,
            floor,
            room,
            at,
            facts: Arc::default(),
            plot: Arc::new(Plot::of(checkpoint.lore.clone())),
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
        self.hero.growth.score(pack, pack.floors[self.floor].depth, self.status, self.turn)
    }

    /// Covers all that can affect the future.
    pub fn hash(&self, pack: &Pack) -> u64 {
        // The generator hides its state, but four outputs pin it down.
        let mut random = self.random.clone();
        let upcoming: [u64; 4] = std::array::from_fn(|_| random.next_u64());
        let place = (self.seed, self.status, self.turn, self.floor, self.room, &self.rooms, &self.memories);
        fingerprint(&(pack.fingerprint(), place, &self.class, self.at, &self.hero, &self.facts, &self.plot, upcoming))
    }
}

/// `None` while the world holds no run.
pub(crate) fn capture(world: &mut World) -> Option<RunState> {
    let Fork { map, dungeon, progress, dice, player, occupants, floor, known, .. } = Fork::of(world)?;
    let (FloorState { left_behind, checkpoint }, known) = floor.zip(known)?;
    let (mut rooms, mut memories) = (Arc::unwrap_or_clone(left_behind), Arc::unwrap_or_clone(known.other_rooms));
    rooms.insert(dungeon.room, Arc::new(occupants.into_snapshot(&map)));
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
        plot: dungeon.plot,
        checkpoint,
        rooms,
        memories,
    })
}

/// Replaces whatever run the world holds. The state must be valid for the pack.
/// Returns what the room does on being entered for the first time.
pub(crate) fn restore(world: &mut World, pack: Arc<Pack>, mut state: RunState) -> Vec<Event> {
    let room = state.rooms.remove(&state.room).expect("a valid state holds its current room");
    let player = Player::new(state.hero, &state.class, state.at, &pack.definitions);
    let mut dungeon = Dungeon::new(pack, state.seed, state.floor, state.room, state.facts);
    dungeon.plot = state.plot;
    dungeon.way_back = state.checkpoint.before.as_ref().map(|(floor, _)| dungeon.pack.floors[*floor].depth);
    let progress =
        Progress { turn: state.turn, status: state.status, arrived: state.checkpoint.turn, prospect: Prospect::Sure };
    let (dice, next_order) = (Dice { random: Some(state.random), were_missed: false }, NextOrder(Order::PLAYER));
    let floor = Some(FloorState { left_behind: Arc::new(state.rooms), checkpoint: state.checkpoint });
    let known = Some(Knowledge::new(dungeon.clone(), progress, player.clone(), state.memories));
    // The room loader fills the room.
    let (map, occupants) = (Map::of(&room, &dungeon), Occupants::default());
    Fork { map, dungeon, progress, dice, next_order, player, occupants, floor, known }.load(world);
    run_now::<_, (), _>(world, turn::resume, Arrived { room, at: state.at, party: Vec::new() });
    run_now::<_, (), _>(world, knowledge::observe, ());
    let mut events = turn::take_events(world);
    knowledge::keep_witnessed(&mut events, world.resource());
    events
}

/// Removes every trace of a run.
pub(crate) fn clear(world: &mut World) {
    fn despawn(all: Query<Entity, With<Order>>, mut commands: Commands) {
        all.iter().for_each(|entity| commands.entity(entity).despawn());
    }
    run_now::<_, (), _>(world, despawn, ());
    world.remove_resource::<Map>();
    world.remove_resource::<Dungeon>();
    world.remove_resource::<FloorState>();
    world.remove_resource::<Knowledge>();
}
