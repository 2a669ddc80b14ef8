use bevy::prelude::*;

use crate::{
    autopilot::TripGoal,
    game::{
        core::{
            controls::HandleInput,
            frame::Phase,
            menus::{
                action::{Destination, UiAction},
                menu::{MenuEntry, MenuList, answer_list},
            },
            saves::undo,
            states::{Menu, Screen},
        },
        ui::{Canvas, Layer, Ui, lists, text, theme, widgets},
    },
    platform::IS_IN_A_PAGE,
    rules::{Knowledge, Prospect},
    run::Journal,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Menu::Pause), list_choices)
        .add_systems(HandleInput, answer_list.run_if(in_state(Menu::Pause)))
        .add_systems(Update, describe.in_set(Phase::Describe).run_if(in_state(Menu::Pause)));
}

fn list_choices(known: Res<Knowledge>, journal: Res<Journal>, mut menu: ResMut<MenuList>) {
    let choices = [
        MenuEntry::new('r', "Resume", UiAction::Resume),
        MenuEntry::new('?', "Help", UiAction::Open(Menu::Help)),
        MenuEntry::new('e', "Travel to an exit", UiAction::Travel(TripGoal::Exit)),
        MenuEntry::new('@', "Your character", UiAction::Open(Menu::Character)),
        MenuEntry::new('w', "Map, and the way down", UiAction::Open(Menu::Map)),
        MenuEntry::new('v', "Read the log", UiAction::Go(Screen::Log)),
        MenuEntry::new('x', "Codex", UiAction::Open(Menu::Codex)),
        MenuEntry::new('o', "Settings", UiAction::Open(Menu::Settings)),
        MenuEntry::new('m', "Save and go to the main menu", UiAction::Leave(Destination::MainMenu)),
    ];
    let quit = (!IS_IN_A_PAGE).then(|| MenuEntry::new('q', "Save and quit", UiAction::Leave(Destination::Desktop)));
    let perk = (!known.offers().is_empty()).then(|| MenuEntry::new('c', "Choose a perk", UiAction::ChoosePerk));
    let retry = known.dungeon.pack.rules.retries.then(|| MenuEntry::new('t', "Try this floor again", UiAction::Retry));
    let escape =
        (known.progress.prospect != Prospect::Sure).then(|| MenuEntry::new('t', "Escape this floor", UiAction::Escape));
    let turn_back = undo::can_turn_back(&journal).then(|| MenuEntry::new('a', "Turn back", UiAction::TurnBack));
    let hint =
        (!known.dungeon.current_floor().hint.is_empty()).then(|| MenuEntry::new('h', "Ask for a hint", UiAction::Hint));
    let words = [
        MenuEntry::new('z', "Cut a word", UiAction::Cut),
        MenuEntry::new('p', "Open your page", UiAction::Open(Menu::Page)),
    ];
    let words = words.into_iter().filter(|_| known.player.page.is_in_use());
    *menu = MenuList::new(
        choices.into_iter().chain(quit).chain(words).chain(perk).chain(retry.or(escape)).chain(turn_back).chain(hint),
        UiAction::Resume,
    );
}

fn describe(menu: Res<MenuList>, known: Res<Knowledge>, canvas: Res<Canvas>, mut ui: ResMut<Ui>) {
    let card = widgets::card()
        .width(380.0)
        .child(widgets::heading("Paused").announced())
        .child(lists::names(&menu, canvas.size.y - 110.0, &canvas))
        .child(text(format!("Seed {}", known.dungeon.seed), theme::DIM));
    ui.show(Layer::Screen, widgets::backdrop(theme::SHADE).child(card));
}
