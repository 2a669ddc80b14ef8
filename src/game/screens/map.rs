use bevy::prelude::*;

use super::help::close;
use crate::{
    game::{
        Phase,
        input::HandleInput,
        states::Screen,
        ui::{Canvas, Element, Layer, Ui, picture, row, tile, widgets},
        view::Chart,
    },
    rules::Dungeon,
};

/// Keeps a room that is paved with potions from becoming thousands of nodes.
const MOST_MARKS: usize = 200;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(HandleInput, close.run_if(in_state(Screen::Map)))
        .add_systems(Update, describe.in_set(Phase::Describe).run_if(in_state(Screen::Map)));
}

fn describe(dungeon: Res<Dungeon>, chart: Res<Chart>, canvas: Res<Canvas>, mut ui: ResMut<Ui>) {
    let body = fitted(&chart, canvas.size - Vec2::new(64.0, 120.0), 16.0, 16.0, &canvas);
    ui.show(Layer::Screen, widgets::page(&dungeon.current_floor().name, body, widgets::hint("Any key", "close")));
}

/// The chart in the middle of a space, with a whole number of screen pixels a cell where that fits.
pub(super) fn fitted(chart: &Chart, space: Vec2, largest_cell: f32, mark: f32, canvas: &Canvas) -> Element {
    let pixels = (space / chart.size.max(Vec2::ONE)).min_element().min(largest_cell) * canvas.density;
    let cell = if pixels >= 1.0 { pixels.floor() } else { pixels } / canvas.density;
    let marks = chart.marks[chart.marks.len().saturating_sub(MOST_MARKS)..].iter().map(|&(at, index)| {
        let corner = (at + 0.5) * cell - mark / 2.0;
        tile(index, mark).pinned(px(corner.x), px(corner.y), auto(), auto())
    });
    let frame = row(0.0).style(|node| (node.height, node.justify_content) = (px(space.y), JustifyContent::Center));
    frame.child(picture(chart.texture.clone(), chart.size * cell).children(marks))
}
