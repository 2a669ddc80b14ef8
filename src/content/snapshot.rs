use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Condition, Gas, Id, Terrain, Unhashed};
use crate::grid::{Grid, Point};

/// A room with nothing left to chance: new from a file or a generator, or as the player left it.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct RoomSnapshot {
    pub terrain: Grid<Terrain>,
    pub explored: Grid<bool>,
    /// In the order they act.
    pub monsters: Vec<MonsterSnapshot>,
    /// What has lain longest comes first.
    pub items: Vec<Placed>,
    pub remains: Vec<Placed>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub air: Air,
    #[serde(default, skip_serializing_if = "is_default")]
    pub signs: Unhashed<BTreeMap<Point, String>>,
}

/// Fire and gas. Only cells that have some are listed, so a quiet room costs nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Air {
    /// Turns left to burn.
    pub fire: BTreeMap<Point, u8>,
    /// Each kind with its density.
    pub gas: BTreeMap<Point, (Gas, u8)>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct MonsterSnapshot {
    pub id: Id,
    pub at: Point,
    pub hp: i32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub conditions: Durations,
    #[serde(default, skip_serializing_if = "is_default")]
    pub mind: Mind,
}

/// What a monster has in its head from one turn to the next.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub(crate) struct Mind {
    /// Where it last saw the player, or heard a lure.
    #[serde(skip_serializing_if = "is_default")]
    pub goal: Option<Point>,
    /// It loses its next turn.
    #[serde(skip_serializing_if = "is_default")]
    pub dazed: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub wind_up: Option<WindUp>,
    /// Turns until each ability is ready again, by its place in the list.
    #[serde(skip_serializing_if = "is_default")]
    pub cooldowns: BTreeMap<usize, u16>,
    #[serde(skip_serializing_if = "is_default")]
    pub loot: Option<Id>,
    /// Summoned or split off. It gives no experience, so there is nothing to grind.
    #[serde(skip_serializing_if = "is_default")]
    pub minion: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct WindUp {
    pub ability: usize,
    pub target: Point,
    pub cells: Vec<Point>,
}

/// The turns left of each condition.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(from = "BTreeMap<Condition, u16>", into = "BTreeMap<Condition, u16>")]
pub(crate) struct Durations([u16; Condition::ALL.len()]);

impl Durations {
    /// Does not count down.
    pub const ENDLESS: u16 = u16::MAX;

    pub fn turns(&self, condition: Condition) -> u16 {
        self.0[condition as usize]
    }

    pub fn has(&self, condition: Condition) -> bool {
        self.turns(condition) > 0
    }

    pub fn set(&mut self, condition: Condition, turns: u16) {
        self.0[condition as usize] = turns;
    }

    pub fn iter(self) -> impl Iterator<Item = (Condition, u16)> {
        Condition::ALL.into_iter().zip(self.0).filter(|(_, turns)| *turns > 0)
    }
}

impl From<BTreeMap<Condition, u16>> for Durations {
    fn from(listed: BTreeMap<Condition, u16>) -> Self {
        Self(Condition::ALL.map(|condition| listed.get(&condition).copied().unwrap_or(0)))
    }
}

impl From<Durations> for BTreeMap<Condition, u16> {
    fn from(durations: Durations) -> Self {
        durations.iter().collect()
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Placed {
    pub id: Id,
    pub at: Point,
    /// The charges that it has lost.
    #[serde(default, skip_serializing_if = "is_default")]
    pub spent: u16,
}

pub(crate) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl RoomSnapshot {
    pub fn empty(terrain: Grid<Terrain>) -> Self {
        let (monsters, items, remains, air, signs) = Default::default();
        Self { explored: terrain.map(|_| false), terrain, monsters, items, remains, air, signs }
    }

    /// Where a walker can stand.
    pub fn firm_cells(&self) -> Grid<bool> {
        self.terrain.map(|terrain| terrain.is_firm())
    }

    /// The firm cells on which no monster stands.
    pub fn free_cells(&self) -> Grid<bool> {
        let mut free = self.firm_cells();
        for monster in &self.monsters {
            free[monster.at] = false;
        }
        free
    }

    pub fn has_stairs(&self) -> bool {
        self.terrain.values().contains(&Terrain::Stairs)
    }
}
