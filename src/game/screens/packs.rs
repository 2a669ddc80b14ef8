//! Custom levels: the shipped packs, and those in the player's own folder.

use bevy::prelude::*;

use crate::{
    content::{PackAddress, Place, Reading, plural},
    game::{
        core::{
            action::UiAction,
            controls::{Control, HandleInput, Press},
            folders::Folders,
            frame::Phase,
            menu::{MenuEntry, MenuList, answer_list},
            new_game::progress_text,
            states::{Menu, Screen},
        },
        ui::{Canvas, Layer, Ui, column, row, spans, theme, widgets},
    },
    presentation::shortened,
    save::Save,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Menu::Packs), list_packs)
        .add_systems(HandleInput, (answer_list, start_or_continue).run_if(in_state(Menu::Packs)))
        .add_systems(Update, describe.in_set(Phase::Describe).run_if(in_state(Menu::Packs)));
}

fn list_packs(folders: Res<Folders>, mut menu: ResMut<MenuList>) {
    let own_folder = folders.home.packs();
    let own = Place::on_disk(&own_folder);
    let own = [own.folders(), own.files("txt")]
        .into_iter()
        .flatten()
        .flatten()
        .map(|name| PackAddress::Path(own_folder.join(name)));
    let shipped = folders.library.packs.folders().into_iter().flatten().map(PackAddress::Shipped);
    *menu = MenuList::new(own.chain(shipped).map(|address| choice(address, &folders)), UiAction::Go(Screen::MainMenu));
}

fn choice(address: PackAddress, folders: &Folders) -> MenuEntry {
    let (pack, faults) = Reading::of(&address, &folders.library).compile();
    let name = pack.as_ref().map_or(address.name(), |pack| pack.name.clone());
    let origin = match address {
        PackAddress::Shipped(_) => "shipped".into(),
        _ if name == address.name() => "yours".into(),
        _ => format!("yours, in {}", address.name()),
    };
    let about = match (pack, faults.iter().next()) {
        (None, Some(fault)) => format!("Broken: {} ({})", fault.message, fault.at),
        (Some(pack), _) if pack.description.is_empty() => {
            plural(pack.floors.iter().map(|floor| floor.room_count()).sum(), "room")
        }
        (pack, _) => pack.map(|pack| pack.description).unwrap_or_default(),
    };
    let progress =
        Save::load(&folders.home.save_for(&address)).map(|save| format!(" — in progress: {}", progress_text(&save)));
    let label = shortened(&format!("{name} ({origin}){}", progress.unwrap_or_default()), 100);
    MenuEntry::new(None, label, UiAction::OpenPack(address)).detail(shortened(&about, 120))
}

fn start_or_continue(press: Res<Press>, menu: Res<MenuList>, folders: Res<Folders>, mut commands: Commands) {
    let Some(UiAction::OpenPack(address)) = menu.choices.get(menu.selected).map(|choice| choice.action.clone()) else {
        return;
    };
    match press.letter().filter(|_| !press.is_repeat) {
        Some('n') => commands.queue(UiAction::NewGame(address)),
        Some('c') if folders.home.save_for(&address).exists() => commands.queue(UiAction::Continue(address)),
        _ => {}
    }
}

fn describe(menu: Res<MenuList>, folders: Res<Folders>, canvas: Res<Canvas>, mut ui: ResMut<Ui>) {
    let folder = folders.home.packs().display().to_string();
    let whereabouts = spans([("Put your own packs and rooms in  ", theme::DIM), (&folder, theme::TEXT)]);
    let body = column(14.0).child(whereabouts).child(widgets::choices(
        &menu,
        ((canvas.size.y - 190.0) / if canvas.size.x < 1100.0 { 84.0 } else { 48.0 }).max(1.0) as usize,
    ));
    let keys = row(24.0)
        .child(widgets::button(Control::Confirm, "play"))
        .child(widgets::keyboard_hint("n", "new game"))
        .child(widgets::keyboard_hint("c", "continue"))
        .child(widgets::button(Control::Back, "back"));
    ui.show(Layer::Screen, widgets::page("Custom levels", body, keys));
}
