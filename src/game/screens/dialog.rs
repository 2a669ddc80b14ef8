//! The pop-up.

use bevy::prelude::*;

use crate::game::{
    core::{
        controls::{Control, Device},
        frame::Phase,
        menus::menu::Dialog,
    },
    ui::{Canvas, Labels, Layer, OnClick, Ui, lists, row, text, theme, widgets},
};

/// What the card's padding, title, gaps and way out take of its height.
const FRAME: f32 = 150.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, describe.in_set(Phase::Describe).run_if(resource_exists::<Dialog>));
}

fn describe(dialog: Res<Dialog>, (canvas, labels): (Res<Canvas>, Labels), mut ui: ResMut<Ui>) {
    let way_out = match dialog.menu.choices.len() {
        0 => widgets::keyed_button(t!("dialog-any-key"), t!("ui-close"), OnClick::Control(Control::Back)),
        1 => widgets::keyed_button(t!("dialog-any-other-key"), t!("ui-close"), OnClick::Control(Control::Back)),
        _ => widgets::button(Control::Back, t!("ui-cancel")),
    };
    let width =
        if dialog.listing.is_empty() && !dialog.menu.is_cards { 620.0_f32 } else { 880.0 }.min(canvas.size.x - 16.0);
    let space = Vec2::new(width - 44.0, canvas.size.y - FRAME);
    let words = text(&dialog.text, theme::TEXT).lines(if dialog.menu.choices.len() > 1 { 10 } else { 14 }).announced();
    let left = space.y - canvas.height_of(&words, space.x);
    let listing = widgets::listing(dialog.listing.lines().take((left / theme::LINE_HEIGHT) as usize));
    let cards = dialog.menu.is_cards.then(|| lists::cards(&dialog.menu, space.with_y(64.0), &canvas));
    let choices = (cards.filter(|cards| canvas.height_of(cards, space.x) <= left)).or_else(|| {
        (!dialog.menu.choices.is_empty()).then(|| lists::choices(&dialog.menu, space.with_y(left), &canvas))
    });
    let aside = dialog.aside.as_ref().map(|aside| {
        let key = aside.hotkey.filter(|_| *labels.device != Device::Gamepad);
        let key = key.map_or_else(|| labels.name(Dialog::ASIDE), String::from);
        widgets::keyed_button(&key, &aside.label, OnClick::Control(Dialog::ASIDE))
    });
    let card = widgets::card()
        .width(width)
        .child(widgets::heading(&dialog.title).lines(2).announced())
        .child((!dialog.text.is_empty()).then_some(words))
        .child((!dialog.listing.is_empty()).then_some(listing))
        .child(dialog.field.as_ref().map(|(typed, _)| {
            row(0.0)
                .padding(8.0, 4.0)
                .outline(theme::BRASS)
                .child(text(t!("dialog-name", typed), theme::TEXT).one_line().announced())
        }))
        .child(choices)
        .child(row(8.0).child(way_out).child(aside));
    ui.show(Layer::Dialog, widgets::backdrop(theme::SHADE).child(card));
}
