//! What mechanics can listen for. `turn.rs` lists who hears each.

use std::sync::Arc;

use super::*;
use crate::{
    content::{Condition, Id, RoomSnapshot, Side},
    grid::{Direction, Point},
};

/// A creature has taken harm, though perhaps for no damage.
#[derive(Clone, Copy)]
pub struct Hurt {
    pub target: Entity,
    pub is_player: bool,
    pub damage: i32,
    pub harm: Harm,
    pub by: Option<Order>,
    /// Where whoever did it stood, or else the target's own cell.
    pub from: Point,
    pub is_fatal: bool,
    pub was_shielded: bool,
    pub swing: Option<Swing>,
}

/// A close attack, which may strike several.
#[derive(Clone, Copy)]
pub struct Swing {
    pub attacker: Entity,
    pub from: Point,
    pub is_lunge: bool,
}

/// Any creature has died: the player, a minion or one phase of a boss too. It is announced once the action that
/// killed it is over. The corpse keeps its entity, marked `Dead`, until the turn ends.
#[derive(Clone, Copy)]
pub struct Died {
    pub corpse: Entity,
    pub killer: Option<Order>,
}

/// A chain of deaths has been played out, and an enemy was among them.
#[derive(Clone, Copy)]
pub struct EnemiesFell;

/// A creature has come onto a cell of the room, in any way.
#[derive(Clone, Copy)]
pub struct Moved {
    pub mover: Entity,
    pub is_player: bool,
    pub to: Point,
    pub gait: Gait,
    /// Whether it came down on the ground, as a flier does not.
    pub treads: bool,
}

/// The player has come into a room: over an edge, by stairs or a portal, or from a save.
#[derive(Clone)]
pub struct Arrived {
    pub room: Arc<RoomSnapshot>,
    pub at: Point,
    /// The cells of the player and of those who came with them. Empty for a save, in which nobody has moved.
    pub party: Vec<Point>,
}

/// The player is about to leave the room.
#[derive(Clone, Copy)]
pub struct Leaving {
    pub keeps_the_floor: bool,
}

/// A monster has been told to take a side, which may be the one that it had.
#[derive(Clone, Copy)]
pub struct TookSide {
    pub monster: Entity,
    pub was: Side,
    pub side: Side,
}

/// A condition is about to take hold.
#[derive(Clone, Copy)]
pub struct Afflicting {
    pub target: Entity,
    pub condition: Condition,
    pub turns: i32,
}

/// One creature is about to move another.
#[derive(Clone, Copy)]
pub struct Forcing {
    pub by: Entity,
    pub target: Entity,
    pub lead: Lead,
    pub cells: i32,
}

#[derive(Clone, Copy)]
pub enum Lead {
    Push(Direction),
    /// Up to this cell.
    Pull(Point),
    Swap,
}

impl Lead {
    /// The next cell of a push or a pull.
    pub fn onward(self, at: Point) -> Option<Point> {
        match self {
            Self::Push(way) => Some(at + way),
            Self::Pull(hook) => Some(at + at.bearing(hook)?).filter(|&next| next != hook),
            Self::Swap => None,
        }
    }
}

/// A monster's moment has come. A fast one has a second in the same turn.
#[derive(Clone, Copy)]
pub struct MonsterActs {
    pub monster: Entity,
    pub is_second: bool,
}

/// A monster has done what it meant to.
#[derive(Clone, Copy)]
pub struct MonsterActed;

#[derive(Clone, Copy)]
pub struct PlayerActed {
    pub took_a_turn: bool,
    /// The cell that they walked from.
    pub left: Option<Point>,
}

/// The player has picked something up. `found_at` is the cell where its author put it, if it still lay there.
#[derive(Clone)]
pub struct PickedUp {
    pub item: Id,
    pub found_at: Option<Point>,
    pub was_bought: bool,
}

#[derive(Clone, Copy)]
pub struct PlatePressed(pub Point);

#[derive(Clone)]
pub struct GatesOpened(pub Vec<Point>);

#[derive(Clone, Copy)]
pub struct TrapLaid(pub Point);

/// The cells in sight have been worked out anew.
#[derive(Clone, Copy)]
pub struct Looked;

/// The room's plan has been shown to the player.
#[derive(Clone, Copy)]
pub struct Mapped;

/// A trigger has gone off whose deeds are owed to other rooms too.
#[derive(Clone, Copy)]
pub struct RoomsOwed;
