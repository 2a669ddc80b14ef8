//! The label on a door that the player may leave shut.

use serde::{Deserialize, Serialize};

use crate::grid::Point;

/// It tells of the room behind its cell, until the player has been in there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct DoorLabel {
    pub access: Access,
    /// Whether the enemies in there are far stronger than their kind.
    pub is_perilous: bool,
    pub corner: Point,
    pub size: Point,
}

/// What kind of way in it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Access {
    /// To the easier of two ways.
    Plain,
    /// To a harder fight, with a prize.
    Risky,
    /// To sleepers, whom it wakes.
    Belled,
    /// To sleepers, whom it does not.
    Rear,
    /// To a passage that leads round them.
    Detour,
    /// A plate that opens the way back.
    Shortcut,
    /// A cracked wall.
    Secret,
}

impl DoorLabel {
    pub fn covers(&self, cell: Point) -> bool {
        let Point { x, y } = cell - self.corner;
        (0..self.size.x).contains(&x) && (0..self.size.y).contains(&y)
    }

    /// Whether the two lead into the same room, or the same passage.
    pub fn is_with(&self, other: &Self) -> bool {
        (self.corner, self.is_of_a_room()) == (other.corner, other.is_of_a_room())
    }

    pub fn is_of_a_room(&self) -> bool {
        !matches!(self.access, Access::Detour | Access::Shortcut)
    }
}
