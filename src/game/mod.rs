//! The window. Nothing outside this folder touches the GPU, and nothing in it decides a rule.

mod audio;
mod deeds;
mod drawing;
mod foresight;
mod input;
mod launch;
mod menu;
mod pacing;
mod reload;
mod screens;
mod session;
mod settings;
mod states;
#[cfg(test)]
mod tests;
mod trips;
mod ui;
mod view;
mod watcher;

use bevy::prelude::*;

pub(crate) use launch::open;

use crate::{
    content::Library,
    rules,
    save::{Home, Save, Slot},
};

/// What the window starts with. A finished run stays in a file that it `keeps`, and otherwise
/// lives on in the history alone.
pub(crate) enum Opening {
    Menu,
    /// A new run, once the player has agreed to replace the campaign in progress.
    AskToReplace(Save),
    New {
        save: Save,
        slot: Slot,
        keeps_file: bool,
    },
    Resume {
        save: Save,
        slot: Slot,
        keeps_file: bool,
    },
}

/// Where the game's files and the player's are.
#[derive(Resource, Clone)]
struct Folders {
    library: Library,
    home: Home,
}

/// The order of a frame.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
enum Phase {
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

fn plugin(app: &mut App) {
    rules::install(app.world_mut());
    app.configure_sets(Update, (Phase::News, Phase::Input, Phase::Frame, Phase::Describe, Phase::Show).chain());
    app.add_plugins((
        states::plugin,
        pacing::plugin,
        drawing::plugin,
        settings::plugin,
        input::plugin,
        trips::plugin,
        foresight::plugin,
        menu::plugin,
        session::plugin,
        reload::plugin,
        view::plugin,
        ui::plugin,
        screens::plugin,
    ));
}
