//! Words over the board that use up no key. They are no part of the run, so they are not in the log.

use bevy::prelude::*;

use crate::grid::Point;

/// A remark that stays until the next key.
#[derive(Resource)]
pub struct Toast(pub String);

/// Advice for a first run.
#[derive(Resource)]
pub struct Hint {
    /// As the settings know it.
    pub name: &'static str,
    pub text: String,
    /// The cell that it is about.
    pub at: Point,
    /// It gives way to a sign or a speaker.
    pub is_shown: bool,
}
