//! Inkdelve, a turn-based roguelike in which every room is a text file.
//!
//! [`Run`] plays the game without a window, by the same rules. [`main`] is the whole program.

#![warn(missing_docs)]
// Bevy systems name their data in their signatures, which makes those long.
#![allow(clippy::type_complexity)]
// A page has no command line, and a build without `window` no game. The full build finds what is truly unused.
#![cfg_attr(any(target_family = "wasm", not(feature = "window")), allow(dead_code, unused_imports))]

// Each module imports only from those above it. A test holds that.
mod platform;

mod grid;

mod content;

mod import;

mod mapgen;

mod rules;

mod solver;

mod autopilot;

#[macro_use]
mod language;

mod presentation;

mod check;

mod save;

mod run;

mod replay;

mod playtest;

mod editor;

#[cfg(feature = "window")]
mod game;

#[cfg(not(target_family = "wasm"))]
mod cli;

#[cfg(target_family = "wasm")]
mod web;

#[cfg(feature = "unstable")]
pub mod unstable;

#[cfg(not(target_family = "wasm"))]
pub use cli::main;
pub use grid::Direction;
pub use rules::{Command, Honing, ParseCommandError, Status};
pub use run::{Error, ItemView, MonsterView, PlayerView, QuestionView, Refused, RoomView, Run, SlotView, View};
#[cfg(target_family = "wasm")]
pub use web::main;
