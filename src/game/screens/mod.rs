//! One file a screen: what its keys do, and what it shows.

mod codex;
mod cursor;
mod dialog;
mod end;
mod help;
mod hints;
mod history;
mod inventory;
mod log;
mod main_menu;
mod map;
mod notices;
mod options;
mod packs;
mod panel;
mod pause;
mod perks;
mod playing;
mod pointing;

use bevy::prelude::*;

pub(super) use cursor::{Aiming, Cursor, aim, use_or_aim};
pub(super) use dialog::faults_dialog;
pub(super) use main_menu::{NewGameSetup, progress_text};
pub(super) use notices::Toast;
pub(super) use options::Change;
pub(super) use perks::offer_perks;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        main_menu::plugin,
        packs::plugin,
        history::plugin,
        playing::plugin,
        panel::plugin,
        cursor::plugin,
        inventory::plugin,
        log::plugin,
        help::plugin,
        pause::plugin,
        end::plugin,
        notices::plugin,
        dialog::plugin,
    ));
    app.add_plugins((pointing::plugin, map::plugin, options::plugin, hints::plugin, codex::plugin));
}
