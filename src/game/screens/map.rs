use bevy::prelude::*;

use crate::content::Floor;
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

const WAY_DOWN_WIDTH: f32 = 370.0;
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

/// What the stairs will offer at each depth, with a column for each region that can be reached there.
fn way_down(known: &Knowledge) -> UiElement {
    let (dungeon, pack) = (&known.dungeon, &known.dungeon.pack);
    let (mut rows, mut above) = (Vec::new(), Vec::new());
    let line = |number: String| row(4.0).child(text(number, theme::GOLD).small().one_line().width(24.0));
    for floors in pack.ways_down(dungeon.floor, dungeon.seed).take(MOST_DEPTHS) {
        let floors = Vec::from_iter(floors.into_iter().map(|floor| &pack.floors[floor]));
        let regions = Vec::from_iter(floors.chunk_by(|a, b| a.region == b.region));
        let width = (WAY_DOWN_WIDTH - 28.0) / regions.len() as f32 - 4.0;
        let cell = |words: &str, colour| {
            text(shortened(words, (width / 7.5) as usize), colour).small().one_line().width(width)
        };
        let names = Vec::from_iter(regions.iter().map(|floors| &floors[0].region));
        if names != above && names.iter().any(|name| !name.is_empty()) {
            rows.push(line(String::new()).children(names.iter().map(|name| cell(name, theme::BLUE))));
        }
        above = names;
        // Up to its colon, what a floor holds is a heading.
        let gist = |floor: &&Floor| floor.holds.split_once(':').map_or(&*floor.name, |(heading, _)| heading).to_owned();
        let choice = |floors: &&[&Floor]| match regions.len() {
            1 => column(0.0).children(floors.iter().map(|floor| {
                cell(format!("{}. {}", floor.name, floor.holds).trim_end_matches(['.', ' ']), theme::TEXT)
            })),
            _ => cell(&Vec::from_iter(floors.iter().map(gist)).join(" / "), theme::TEXT),
        };
        rows.push(line(floors[0].depth.to_string()).children(regions.iter().map(choice)));
    }
    column(6.0).width(WAY_DOWN_WIDTH).child(text("The way down", theme::BLUE)).children(rows)
}
