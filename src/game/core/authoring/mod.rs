//! For authors: edits to a pack show in the run, and a room can be revealed.

// Each module imports only from those above it. A test holds that.
pub mod reveal;

mod file_watcher;

pub mod reload;

pub mod studio;
