use bevy::prelude::*;

use crate::{
    game::{
        core::{controls::Control, frame::Phase, menu::Dialog},
        ui::{Canvas, Layer, Ui, text, theme, widgets},
    },
    presentation::shortened,
};

const LISTING_LINES: usize = 22;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, describe.in_set(Phase::Describe).run_if(resource_exists::<Dialog>));
}

fn describe(dialog: Res<Dialog>, canvas: Res<Canvas>, mut ui: ResMut<Ui>) {
    let has_listing = !dialog.listing.is_empty();
    let way_out = match dialog.menu.choices.len() {
        0 => widgets::hint("Any key", "close"),
        1 => widgets::hint("Any other key", "close"),
        _ => widgets::button(Control::Back, "cancel"),
    };
    let card = widgets::card()
        .width(if has_listing { (canvas.size.x - 16.0).min(880.0) } else { 560.0 })
        .child(widgets::heading(&dialog.title))
        .child(text(shortened(&dialog.text, 700), theme::TEXT))
        .child(has_listing.then(|| widgets::listing(dialog.listing.lines().take(LISTING_LINES), theme::SMALL)))
        .child(widgets::choices(&dialog.menu, 8))
        .child(way_out);
    ui.show(Layer::Dialog, widgets::backdrop(theme::SHADE).child(card));
}
