//! The campaign's badges: those that any run has earned, and those still to try for.

use std::collections::BTreeSet;

use bevy::prelude::*;

use crate::{
    content::PackAddress,
    game::{
        core::{
            action::UiAction,
            controls::{Control, HandleInput},
            folders::Folders,
            frame::Phase,
            menu::{MenuEntry, MenuList, answer_list},
            new_game::NewGameSetup,
            states::Menu,
        },
        ui::{Canvas, Layer, Ui, row, widgets},
    },
    save::{Record, Save},
};

const EARNED: &str = "★";

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Menu::Badges), list_badges)
        .add_systems(HandleInput, answer_list.run_if(in_state(Menu::Badges)))
        .add_systems(Update, describe.in_set(Phase::Describe).run_if(in_state(Menu::Badges)));
}

fn list_badges(folders: Res<Folders>, setup: Res<NewGameSetup>, mut menu: ResMut<MenuList>) {
    *menu = MenuList::new([], UiAction::BackToMenu);
    let Some(pack) = &setup.campaign else { return };
    let records =
        Record::all_in(&folders.home.history()).into_iter().flatten().filter(|record| record.pack == pack.name);
    let in_progress =
        Save::load(&folders.home.save_for(&PackAddress::Campaign)).into_iter().flat_map(|save| save.badges);
    let earned = BTreeSet::from_iter(records.flat_map(|record| record.badges).chain(in_progress));
    let mut badges = Vec::from_iter(&pack.badges);
    badges.sort_by_key(|(id, _)| !earned.contains(*id));
    menu.choices.extend(badges.into_iter().map(|(id, badge)| {
        let label = format!("{} {}", if earned.contains(id) { EARNED } else { "☆" }, &*badge.name);
        MenuEntry::new(None, label, UiAction::Nothing).detail(&*badge.description)
    }));
}

fn describe(menu: Res<MenuList>, canvas: Res<Canvas>, mut ui: ResMut<Ui>) {
    let earned = menu.choices.iter().filter(|choice| choice.label.starts_with(EARNED)).count();
    let list = widgets::settings(&menu, ((canvas.size.y - 150.0) / widgets::SETTING_ROW).max(1.0) as usize);
    let keys = row(24.0).child(widgets::hint("↑ ↓", "scroll")).child(widgets::button(Control::Back, "back"));
    ui.show(Layer::Screen, widgets::page(&format!("Badges: {earned} of {}", menu.choices.len()), list, keys));
}
