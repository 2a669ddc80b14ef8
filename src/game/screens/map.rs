use bevy::prelude::*;

use crate::{
    game::{
        core::{controls::HandleInput, frame::Phase, menu::close_on_any_key, states::Menu},
        ui::{Canvas, Layer, Ui, widgets},
        view::Chart,
    },
    rules::Knowledge,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(HandleInput, close_on_any_key.run_if(in_state(Menu::Map)))
        .add_systems(Update, describe.in_set(Phase::Describe).run_if(in_state(Menu::Map)));
}

fn describe(known: Res<Knowledge>, chart: Res<Chart>, canvas: Res<Canvas>, mut ui: ResMut<Ui>) {
    let body = chart.fitted(canvas.size - Vec2::new(64.0, 120.0), 16.0, 16.0, &canvas);
    ui.show(Layer::Screen, widgets::page(&known.dungeon.current_floor().name, body, widgets::hint("Any key", "close")));
}
