use std::{collections::BTreeMap, sync::Arc};

use bevy::ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Checkpoint, Order};
use crate::{
    content::{Definitions, Floor, Goal, Pack, RoomSnapshot},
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

#[derive(Resource, Clone, Debug)]
pub(crate) struct Progress {
    pub turn: u64,
    pub status: Status,
    pub checkpoint: Arc<Checkpoint>,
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

    /// What stands in place of this floor's stairs.
    pub fn goal(&self) -> Option<&Goal> {
        self.pack.goal.as_ref().filter(|_| self.is_last_floor())
    }

    pub fn left_behind(&self, room: usize) -> Option<&RoomSnapshot> {
        self.left_behind.get(&room).map(AsRef::as_ref)
    }

    pub(super) fn without_other_rooms(&self) -> Self {
        Self { pack: self.pack.clone(), left_behind: BTreeMap::new(), ..*self }
    }

    /// Another room of this floor, as the player would find it.
    pub(super) fn peek(&self, room: usize) -> Arc<RoomSnapshot> {
        let build = || Arc::new(mapgen::build_room(&self.pack, self.seed, self.floor, room).snapshot);
        self.left_behind.get(&room).cloned().unwrap_or_else(build)
    }
}

/// The stream that play draws from. No floor depends on it.
#[derive(Resource)]
pub(super) struct Dice {
    /// `None` in a rehearsal, which then notes that it wanted them.
    pub random: Option<Random>,
    pub were_missed: bool,
}

#[derive(Resource, Clone, Copy, Default)]
pub(super) struct NextOrder(u64);

impl NextOrder {
    pub fn take(&mut self) -> Order {
        self.0 += 1;
        Order(self.0)
    }
}
