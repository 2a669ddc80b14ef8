use serde::{Deserialize, Serialize};

use super::Id;
use crate::grid::{CellCode, Grid, Point};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Terrain {
    Wall,
    Floor,
    Stairs,
}

impl Terrain {
    pub fn is_open(self) -> bool {
        self != Self::Wall
    }
}

impl CellCode for Terrain {
    fn code(&self) -> char {
        match self {
            Self::Wall => 'p',
            Self::Floor => '-',
            Self::Stairs => '>',
        }
    }

    fn from_code(code: char) -> Option<Self> {
        [Self::Wall, Self::Floor, Self::Stairs].into_iter().find(|terrain| terrain.code() == code)
    }
}

impl Grid<Terrain> {
    /// False outside the room.
    pub fn is_open(&self, at: Point) -> bool {
        self.get(at).is_some_and(|terrain| terrain.is_open())
    }

    /// Whether this is wall with nothing but wall around it.
    pub fn is_buried(&self, at: Point) -> bool {
        !self.is_open(at) && !at.neighbours().into_iter().any(|cell| self.is_open(cell))
    }
}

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
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct MonsterSnapshot {
    pub id: Id,
    pub at: Point,
    pub hp: i32,
    /// Staggering turns left. At zero the monster still has to spend one recovering.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub confused: Option<u32>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub last_saw_player: Option<Point>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Placed {
    pub id: Id,
    pub at: Point,
}

impl RoomSnapshot {
    pub fn empty(terrain: Grid<Terrain>) -> Self {
        Self { explored: terrain.map(|_| false), terrain, monsters: Vec::new(), items: Vec::new(), remains: Vec::new() }
    }

    pub fn open_cells(&self) -> Grid<bool> {
        self.terrain.map(|terrain| terrain.is_open())
    }

    /// The open cells on which no monster stands.
    pub fn free_cells(&self) -> Grid<bool> {
        let mut free = self.open_cells();
        for monster in &self.monsters {
            free[monster.at] = false;
        }
        free
    }

    pub fn has_stairs(&self) -> bool {
        self.terrain.values().contains(&Terrain::Stairs)
    }
}
