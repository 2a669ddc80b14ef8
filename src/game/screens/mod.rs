//! One file a screen or menu: what its keys do, and what it shows. None imports another.

mod badges;
mod character;
mod codex;
mod cursor;
mod cutting;
mod daily;
mod dialog;
mod editor;
mod end;
mod help;
mod hints;
mod history;
mod inventory;
mod log;
mod main_menu;
mod map;
mod notices;
mod open;
mod packs;
mod page;
mod panel;
mod pause;
mod perks;
mod playing;
mod pointing;
mod settings;
mod story;
mod tactics;
mod telling;
mod toolbar;
mod viewer;

use bevy::prelude::*;

#[cfg(target_family = "wasm")]
pub(crate) use story::Filming;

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
    app.add_plugins((pointing::plugin, map::plugin, settings::plugin, perks::plugin, hints::plugin, codex::plugin));
    app.add_plugins((
        badges::plugin,
        cutting::plugin,
        page::plugin,
        character::plugin,
        tactics::plugin,
        toolbar::plugin,
        story::plugin,
        viewer::plugin,
        open::plugin,
        editor::plugin,
        daily::plugin,
        telling::plugin,
    ));
}
