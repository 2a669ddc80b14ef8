use bevy::prelude::*;

use crate::game::{
    Phase,
    deeds::{Deed, Destination},
    menu::{Choice, Menu},
    states::Screen,
    ui::{Layer, Ui, text, theme, widgets},
};
use crate::{
    autopilot::Goal,
    rules::{Board, Dungeon},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Pause), list_choices)
        .add_systems(Update, describe.in_set(Phase::Describe).run_if(in_state(Screen::Pause)));
}

fn list_choices(board: Board, mut menu: ResMut<Menu>) {
    let choices = [
        Choice::new('r', "Resume", Deed::Resume),
        Choice::new('?', "Help", Deed::Go(Screen::Help)),
        Choice::new('e', "Travel to an exit", Deed::Travel(Goal::Exit)),
        Choice::new('f', "Throw an item", Deed::Go(Screen::Throwing)),
        Choice::new('v', "Read the log", Deed::Go(Screen::Log)),
        Choice::new('x', "Codex", Deed::Go(Screen::CodexInRun)),
        Choice::new('o', "Settings", Deed::Go(Screen::OptionsInRun)),
        Choice::new('m', "Save and go to the main menu", Deed::Leave(Destination::MainMenu)),
        Choice::new('q', "Save and quit", Deed::Leave(Destination::Desktop)),
    ];
    let perk = (!board.offers().is_empty()).then(|| Choice::new('c', "Choose a perk", Deed::ChoosePerk));
    let retry = board.dungeon.pack.rules.retries.then(|| Choice::new('t', "Try this floor again", Deed::Retry));
    *menu = Menu::new(choices.into_iter().chain(perk).chain(retry), Deed::Resume);
}

fn describe(menu: Res<Menu>, dungeon: Res<Dungeon>, mut ui: ResMut<Ui>) {
    let card = widgets::card()
        .width(380.0)
        .child(widgets::heading("Paused"))
        .child(widgets::choices(&menu, 11))
        .child(text(format!("Seed {}", dungeon.seed), theme::DIM).small());
    ui.show(Layer::Screen, widgets::backdrop(theme::SHADE).child(card));
}
