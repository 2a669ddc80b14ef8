//! The campaign's badges: those that any run has earned, and those still to try for.

use bevy::prelude::*;

use crate::{
    content::PackAddress,
    game::{
        core::{
            controls::HandleInput,
            folders::Folders,
            frame::Phase,
            menus::{
                action::UiAction,
                browsing::{self, Browsing, Listed},
                menu::{MenuEntry, MenuList},
            },
            runs::setup::NewGameSetup,
            states::Menu,
        },
        ui::{Canvas, Layer, Ui, column, lists, widgets},
    },
    language::told,
    save::Earned,
};

fn tab_names() -> Vec<&'static str> {
    vec![t!("ui-all"), t!("badges-earned"), t!("badges-try-for")]
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Menu::Badges), list_badges)
        .add_systems(HandleInput, browsing::answer.run_if(in_state(Menu::Badges)))
        .add_systems(Update, describe.in_set(Phase::Describe).run_if(in_state(Menu::Badges)));
}

fn list_badges(folders: Res<Folders>, setup: Res<NewGameSetup>, mut menu: ResMut<MenuList>, mut commands: Commands) {
    Browsing::new(&tab_names(), &[], Vec::new()).open(&mut menu, &mut commands);
    let Some(pack) = &setup.campaign else { return };
    let earned = Earned::in_all_runs(&folders.home, &pack.name, &PackAddress::Campaign).badges;
    let mut badges = Vec::from_iter(&pack.badges);
    badges.sort_by_key(|(id, _)| !earned.contains(*id));
    let listed = badges.into_iter().map(|(id, badge)| {
        let is_faded = !earned.contains(id);
        let name = told(&badge.name);
        let (label, spoken) = match is_faded {
            true => (format!("☆ {name}"), t!("badges-told-unearned", name)),
            false => (format!("★ {name}"), t!("badges-told-earned", name)),
        };
        let entry = MenuEntry::new(None, label, UiAction::Nothing).detail(told(&badge.description));
        let entry = MenuEntry { is_faded, spoken, ..entry };
        Listed { entry, tab: 1 + usize::from(is_faded), rank: 0 }
    });
    Browsing::new(&tab_names(), &[t!("order-progress"), t!("order-name")], listed.collect())
        .open(&mut menu, &mut commands);
}

fn describe(menu: Res<MenuList>, browsing: Res<Browsing>, canvas: Res<Canvas>, mut ui: ResMut<Ui>) {
    let earned = browsing.all.iter().filter(|badge| !badge.entry.is_faded).count();
    let height = widgets::page_space(&canvas).y - lists::TABS_HEIGHT;
    let list = if canvas.is_upright() {
        lists::pairs(&menu, height, &canvas)
    } else {
        lists::table(&menu, 200.0, height, &canvas)
    };
    let (title, body) = (
        t!("badges-badges", all = browsing.all.len(), earned),
        column(8.0).child(lists::tabs(&browsing, &canvas)).child(list),
    );
    ui.show(Layer::Screen, widgets::page(&title, body, lists::keys(&browsing)));
}
