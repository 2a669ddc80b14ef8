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
    Quick1,
    Quick2,
    Quick3,
    Quick4,
    Quick5,
    Quick6,
    ShootAgain,
    Fight,
    Character,
    Hint,
    TellSelf,
    TellNear,
    TellSteps,
    TellWords,
    Confirm,
    Back,
    NextTarget,
    Reveal,
    EditRoom,
    HideFaults,
    RestartRoom,
    RecordSolution,
    PreviousRoom,
    NextRoom,

    #[serde(skip)]
    Click,
    #[serde(skip)]
    ScrollUp,
    #[serde(skip)]
    ScrollDown,
    #[actionlike(DualAxis)]
    #[serde(skip)]
    LeftStick,
    #[actionlike(DualAxis)]
    #[serde(skip)]
    RightStick,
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

    pub const QUICK: [Self; 6] = [Self::Quick1, Self::Quick2, Self::Quick3, Self::Quick4, Self::Quick5, Self::Quick6];

    pub fn quick_slot(self) -> Option<usize> {
        Self::QUICK.iter().position(|&control| control == self)
    }

    pub fn direction(self) -> Option<Direction> {
        Self::MOVES.iter().position(|&control| control == self).map(|index| Direction::ALL[index])
    }

    pub fn moving(direction: Direction) -> Self {
        Self::MOVES[direction as usize]
    }

    /// These cannot be rebound, so that no setting can lock a player out of the menus.
    pub fn is_fixed(self) -> bool {
        matches!(self, Self::Confirm | Self::Back | Self::Click | Self::ScrollUp | Self::ScrollDown)
    }

    pub fn can_be_held(self) -> bool {
        self.direction().is_some() || matches!(self, Self::Wait | Self::Fight)
    }

    /// Whether it spends a turn with no question, or sets off a trip.
    pub fn plays(self) -> bool {
        use Control::*;
        self.direction().is_some()
            || self.quick_slot().is_some()
            || matches!(self, Wait | Fight | ShootAgain | PickUp | Descend | Explore | ToStairs | ToExit | TurnBack)
    }

    pub fn tells(self) -> bool {
        (Self::TellSelf..=Self::TellWords).contains(&self)
    }

    pub fn is_for_authors(self) -> bool {
        (Self::Reveal..=Self::NextRoom).contains(&self)
    }
}
