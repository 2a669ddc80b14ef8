//! What is kept of the run in the window: its save, its replay and its last turns.

// Each module imports only from those above it. A test holds that.
mod replay_writer;

pub mod earlier_turns;

pub mod saving;

pub mod undo;
