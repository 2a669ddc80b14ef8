//! What every screen depends on: states, the session, and the actions that a key can set off.
//! It draws nothing, and knows no screen.

// Each module imports only from those above it. A test holds that.
pub mod frame;

pub mod folders;

pub mod pacing;

pub mod controls;

pub mod states;

pub mod menus;

pub mod settings;

pub mod tiles;

pub mod aiming;

pub mod saves;

pub mod authoring;

pub mod runs;

pub mod play;

mod dispatch;

use bevy::prelude::*;

use self::{
    aiming::{cursor, previews},
    authoring::{reload, reveal, studio},
    menus::menu,
    play::{puzzles, shortcuts, solution_recorder, trips},
    runs::{aftermath, challenges, editing, outside_requests, session, setup, winning},
    saves::saving,
};
use crate::rules;

pub(super) fn plugin(app: &mut App) {
    rules::install(app.world_mut());
    app.add_plugins((frame::plugin, pacing::plugin, controls::plugin, states::plugin, menu::plugin, settings::plugin));
    app.add_plugins((tiles::plugin, cursor::plugin, previews::plugin, saving::plugin, reveal::plugin, reload::plugin));
    app.add_plugins((
        session::plugin,
        setup::plugin,
        outside_requests::plugin,
        solution_recorder::plugin,
        trips::plugin,
        (winning::plugin, aftermath::plugin, challenges::plugin),
        shortcuts::plugin,
        puzzles::plugin,
        studio::plugin,
        editing::plugin,
    ));
}
