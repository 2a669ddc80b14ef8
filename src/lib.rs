//! Inkdelve, a turn-based roguelike in which every room is a text file.
//!
//! [`Run`] plays the game without a window, by the same rules. [`main`] is the whole program.

#![warn(missing_docs)]
// Bevy systems name their data in their signatures, which makes those long.
#![allow(clippy::type_complexity)]

// Each module imports only from those above it. A test holds that.
mod grid;

mod content;

mod mapgen;

mod rules;

mod solver;

mod autopilot;

mod presentation;

mod check;

mod save;

mod run;

mod replay;

mod playtest;

mod game;

mod cli;

#[cfg(feature = "unstable")]
pub mod unstable;

pub use cli::main;
pub use grid::Direction;
pub use rules::{Command, Honing, ParseCommandError, Status};
pub use run::{Error, ItemView, MonsterView, PlayerView, Refused, RoomView, Run, SlotView, View};
