//! Turns the player's wishes into commands, and plays them.

// Each module imports only from those above it. A test holds that.
pub mod last_fight;
pub mod stairs;

pub mod turns;

pub mod solution_recorder;

pub mod cut_and_write;

pub mod trips;

pub mod shortcuts;

pub mod puzzles;
