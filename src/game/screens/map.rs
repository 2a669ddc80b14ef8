use bevy::prelude::*;

use crate::{
    game::ui::{UiElement, column, row, text, theme},
    presentation::shortened,
};
use crate::{
    game::{
        core::{controls::HandleInput, frame::Phase, menu::close_on_any_key, states::Menu},
        ui::{Canvas, Layer, Ui, widgets},
        view::Chart,
    },
    rules::Knowledge,
};

const WAY_DOWN_WIDTH: f32 = 250.0;
const MOST_DEPTHS: usize = 12;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(HandleInput, close_on_any_key.run_if(in_state(Menu::Map)))
        .add_systems(Update, describe.in_set(Phase::Describe).run_if(in_state(Menu::Map)));
}

fn describe(known: Res<Knowledge>, chart: Res<Chart>, canvas: Res<Canvas>, mut ui: ResMut<Ui>) {
    let way_down = (!known.dungeon.is_last_floor()).then(|| way_down(&known));
    let space = canvas.size - Vec2::new(64.0 + if way_down.is_some() { WAY_DOWN_WIDTH } else { 0.0 }, 120.0);
    let body = row(0.0)
        .style(|node| node.align_items = AlignItems::Start)
        .child(chart.fitted(space, 16.0, 16.0, &canvas).fill())
        .child(way_down);
    ui.show(Layer::Screen, widgets::page(&known.dungeon.current_floor().name, body, widgets::hint("Any key", "close")));
}

/// The floors that the stairs will offer, each with what it holds.
fn way_down(known: &Knowledge) -> UiElement {
    let (pack, seed) = (&known.dungeon.pack, known.dungeon.seed);
    let step = |depth: usize| {
        let floors = pack.offered_at(depth, seed).into_iter().map(|floor| &pack.floors[floor]).map(|floor| {
            let holds = (!floor.holds.is_empty()).then(|| text(shortened(&floor.holds, 70), theme::DIM).small());
            column(0.0).child(text(shortened(&floor.name, 26), theme::TEXT).small()).child(holds)
        });
        let number = text(depth.to_string(), theme::GOLD).small().one_line().width(26.0);
        row(0.0)
            .style(|node| node.align_items = AlignItems::Start)
            .child(number)
            .child(column(2.0).fill().children(floors))
    };
    let depths = (known.dungeon.depth() + 1..=pack.depth()).take(MOST_DEPTHS);
    column(8.0).width(WAY_DOWN_WIDTH).child(text("The way down", theme::BLUE)).children(depths.map(step))
}
