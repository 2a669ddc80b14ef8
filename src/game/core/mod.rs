//! What every screen depends on: states, the session, and the actions that a key can set off.
//! It draws nothing, and knows no screen.

// Each module imports only from those above it. A test holds that.
pub mod frame;

pub mod folders;

pub mod pacing;

pub mod controls;

pub mod states;

pub mod notices;

pub mod action;

pub mod menu;

pub mod browsing;

pub mod settings;

pub mod tiles;

pub mod cursor;

pub mod previews;

mod chronicle;

pub mod saving;

pub mod drafts;

pub mod reveal;

mod watcher;

pub mod reload;

pub mod watching;

pub mod aftermath;

pub mod session;

pub mod new_game;

pub mod handed_in;

pub mod turns;

pub mod recording;

pub mod wording;

pub mod trips;

pub mod shortcuts;

pub mod puzzles;

mod dispatch;

use bevy::prelude::*;

use crate::rules;

pub(super) fn plugin(app: &mut App) {
    rules::install(app.world_mut());
    app.add_plugins((frame::plugin, pacing::plugin, controls::plugin, states::plugin, menu::plugin, settings::plugin));
    app.add_plugins((tiles::plugin, cursor::plugin, previews::plugin, saving::plugin, reveal::plugin, reload::plugin));
    app.add_plugins((
        session::plugin,
        new_game::plugin,
        handed_in::plugin,
        recording::plugin,
        trips::plugin,
        aftermath::plugin,
        shortcuts::plugin,
        puzzles::plugin,
    ));
}
