use bevy::prelude::*;

/// The order of a frame.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub enum Phase {
    /// What other threads have to tell: saves, edits and signals.
    News,
    Input,
    /// Where the map lies in the window.
    Frame,
    /// Systems say what should be on screen, from the state alone.
    Describe,
    /// Entities are brought in line with that.
    Show,
}

pub fn plugin(app: &mut App) {
    app.configure_sets(Update, (Phase::News, Phase::Input, Phase::Frame, Phase::Describe, Phase::Show).chain());
}
