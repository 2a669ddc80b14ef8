use bevy::prelude::*;
use leafwing_input_manager::prelude::*;
use serde::{Deserialize, Serialize};

use crate::grid::Direction;

/// What a key or a button can mean. The settings file stores these names.
#[derive(Actionlike, Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Reflect, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Control {
    North,
    NorthEast,
    East,
    SouthEast,
    South,
    SouthWest,
    West,
    NorthWest,
    Wait,
    PickUp,
    Use,
    Drop,
    Throw,
    Cut,
    Write,
    Page,
    ChoosePerk,
    Retry,
    TurnBack,
    Descend,
    Explore,
    ToStairs,
    ToExit,
    Look,
    Map,
    Log,
    ZoomIn,
    ZoomOut,
    Save,
    Help,
    Confirm,
    Back,
    NextTarget,
    Reveal,
    HideFaults,
    RestartRoom,
    RecordSolution,
    PreviousRoom,
    NextRoom,

    #[actionlike(DualAxis)]
    #[serde(skip)]
    Stick,
}

impl Control {
    /// In the order of [`Direction::ALL`].
    const MOVES: [Self; 8] = [
        Self::North,
        Self::NorthEast,
        Self::East,
        Self::SouthEast,
        Self::South,
        Self::SouthWest,
        Self::West,
        Self::NorthWest,
    ];

    pub fn direction(self) -> Option<Direction> {
        Self::MOVES.iter().position(|&control| control == self).map(|index| Direction::ALL[index])
    }

    pub fn moving(direction: Direction) -> Self {
        Self::MOVES[direction as usize]
    }

    /// These cannot be rebound, so that no setting can lock a player out of the menus.
    pub fn is_fixed(self) -> bool {
        matches!(self, Self::Confirm | Self::Back)
    }

    pub fn is_for_authors(self) -> bool {
        self >= Self::Reveal
    }
}
