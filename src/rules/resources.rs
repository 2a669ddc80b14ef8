use std::{collections::BTreeMap, sync::Arc};

use bevy::ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Checkpoint, Order};
use crate::{
    content::{Definitions, Floor, Pack, RoomSnapshot, Terrain},
    grid::Grid,
    mapgen::{self, Random},
};

/// Whether a run goes on, and if not, how it ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Status {
    /// The run takes commands.
    Playing,
    /// The player has died.
    Dead,
    /// The player has left the last floor.
    Won,
}

#[derive(Resource, Debug)]
pub(crate) struct Progress {
    pub turn: u64,
    pub status: Status,
    pub checkpoint: Checkpoint,
}

/// Where the player is in the pack, and the rooms of this floor that were left behind.
#[derive(Resource, Debug)]
pub(crate) struct Dungeon {
    pub pack: Arc<Pack>,
    pub seed: u64,
    pub floor: usize,
    pub room: usize,
    pub(super) left_behind: BTreeMap<usize, Arc<RoomSnapshot>>,
}

impl Dungeon {
    pub fn definitions(&self) -> &Definitions {
        &self.pack.definitions
    }

    pub fn current_floor(&self) -> &Floor {
        &self.pack.floors[self.floor]
    }

    pub fn is_last_floor(&self) -> bool {
        self.floor + 1 == self.pack.floors.len()
    }

    pub fn left_behind(&self, room: usize) -> Option<&RoomSnapshot> {
        self.left_behind.get(&room).map(AsRef::as_ref)
    }

    /// Another room of this floor, as the player would find it.
    pub(super) fn peek(&self, room: usize) -> Arc<RoomSnapshot> {
        let build = || Arc::new(mapgen::build_room(&self.pack, self.seed, self.floor, room).snapshot);
        self.left_behind.get(&room).cloned().unwrap_or_else(build)
    }
}

/// The current room's cells.
#[derive(Resource, Debug)]
pub(crate) struct Map {
    pub terrain: Grid<Terrain>,
    pub explored: Grid<bool>,
    pub visible: Grid<bool>,
}

/// The stream that play draws from. No floor depends on it.
#[derive(Resource)]
pub(super) struct Dice(pub Random);

#[derive(Resource, Default)]
pub(super) struct NextOrder(u64);

impl NextOrder {
    pub fn take(&mut self) -> Order {
        self.0 += 1;
        Order(self.0)
    }
}
