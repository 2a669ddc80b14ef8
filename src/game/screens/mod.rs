//! One file a screen: what its keys do, and what it shows.

mod cursor;
mod dialog;
mod end;
mod help;
mod history;
mod inventory;
mod log;
mod main_menu;
mod notices;
mod packs;
mod panel;
mod pause;
mod playing;

use bevy::prelude::*;

pub(super) use cursor::{Cursor, use_or_aim};
pub(super) use dialog::faults_dialog;
pub(super) use main_menu::{NewGameSetup, progress_text};
pub(super) use notices::Toast;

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
}
