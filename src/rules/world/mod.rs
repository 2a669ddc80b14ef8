//! What a run is made of, and the one way to change it. No mechanic lives here.

mod components;
mod dungeon;
mod events;
mod map;
mod sight;
mod simulation;

pub(crate) use components::*;
pub use dungeon::Status;
pub(crate) use dungeon::{Dungeon, Progress, Prospect, Way};
pub(crate) use events::*;
pub(crate) use map::{Hardiness, Map};
pub(crate) use sight::Sight;
pub(super) use simulation::{BodyRef, Dice, Globals, NextOrder, Occasion, Occupants, Simulation};
