//! The floor: the rooms that were left behind, and the ways from one room or floor to the next.

mod best_case;
mod followers;
mod foresight;
mod journey;
mod outset;
mod prospect;
mod room_loader;
#[cfg(test)]
mod tests;
mod travel;
mod traveller;
mod ways;

use std::{collections::BTreeMap, sync::Arc};

pub(crate) use self::{
    best_case::*, followers::*, foresight::*, journey::*, outset::*, prospect::*, room_loader::*, travel::*,
    traveller::*, ways::*,
};
use super::{
    hero::Hero,
    world::{Lore, Resource},
};
use crate::{
    content::{Id, MonsterSnapshot, Pack, RoomSnapshot},
    mapgen::{Random, Stream},
};

/// All that is kept of this floor beside the current room. A preview's world has none.
#[derive(Resource, Clone)]
pub(super) struct FloorState {
    pub left_behind: Arc<BTreeMap<usize, Arc<RoomSnapshot>>>,
    pub checkpoint: Arc<Checkpoint>,
}

/// The player on arriving at this floor. The floor itself can be made again from the seed.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Checkpoint {
    pub turn: u64,
    pub hero: Hero,
    pub random: Random,
    /// Those who came down with them.
    pub followers: Vec<MonsterSnapshot>,
    pub lore: Lore,
    /// If they left a floor without what one below needs: that floor, and how they had come to it.
    pub before: Option<(usize, Arc<Checkpoint>)>,
}

impl Checkpoint {
    pub fn fresh(pack: &Pack, class: &Id, seed: u64) -> Self {
        let (followers, lore, before) = Default::default();
        Self { turn: 0, hero: Hero::fresh(pack, class), random: Stream::Play.of(seed), followers, lore, before }
    }
}
