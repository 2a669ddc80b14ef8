//! Pointing at the map: the way to a cell and what is there, and a click to go.

use bevy::prelude::*;

use crate::game::core::tiles::Tiles;
use crate::rules::Command;
use crate::{
    autopilot::{TripGoal, commands_here},
    game::{
        core::{
            action::UiAction,
            controls::{HandleInput, Pointer, Press},
            cursor::Cursor,
            frame::Phase,
            previews::Previews,
            states::{OnTop, Screen},
            trips::UnderWay,
        },
        ui::{Canvas, Layer, Ui, column, row, text, theme, widgets},
        view::{Figure, Figures, Viewport},
    },
    grid::Point,
    presentation::cell_contents,
    rules::Knowledge,
};

/// By how many letters a tooltip has at least.
const WIDTHS: [(usize, f32); 3] = [(500, 480.0), (160, 340.0), (0, 230.0)];
const MOST_LINES: usize = 14;

pub(super) fn plugin(app: &mut App) {
    let is_at_rest = in_state(OnTop(Screen::InGame)).and_then(not(resource_exists::<UnderWay>));
    let describe = (describe_way.run_if(in_state(OnTop(Screen::InGame))), describe_cell).chain();
    app.add_systems(HandleInput, click.run_if(in_state(OnTop(Screen::InGame))))
        .add_systems(Update, describe.in_set(Phase::Describe).run_if(is_at_rest.or_else(in_state(Screen::Look))));
}

fn click(known: Res<Knowledge>, press: Res<Press>, viewport: Res<Viewport>, mut commands: Commands) {
    if let Some(cell) = press.click.and_then(|at| viewport.cell_at(at)) {
        commands.queue(action_for(cell, &known));
    }
}

/// What choosing a cell means: acting on the player's own, a step or a blow beside it, else a trip.
fn action_for(cell: Point, known: &Knowledge) -> UiAction {
    match known.here().direction_to(cell) {
        Some(direction) => UiAction::Play(Command::Move(direction)),
        None if cell == known.here() => UiAction::Play(commands_here(known).next().unwrap_or(Command::Wait)),
        None => UiAction::Travel(TripGoal::Cell(cell)),
    }
}

fn describe_way(
    tiles: Res<Tiles>,
    previews: Res<Previews>,
    known: Res<Knowledge>,
    pointer: Res<Pointer>,
    viewport: Res<Viewport>,
    mut figures: ResMut<Figures>,
) {
    figures.extend(
        pointer
            .0
            .and_then(|at| viewport.cell_at(at))
            .into_iter()
            .flat_map(|cell| Figure::route_to(cell, &known, &previews).chain(Figure::worked_by(cell, &known, &tiles))),
    );
}

fn describe_cell(
    known: Res<Knowledge>,
    pointer: Res<Pointer>,
    viewport: Res<Viewport>,
    cursor: Option<Res<Cursor>>,
    previews: Res<Previews>,
    canvas: Res<Canvas>,
    mut ui: ResMut<Ui>,
) {
    let Some(cell) = cursor.map(|cursor| cursor.0).or(pointer.0.and_then(|at| viewport.cell_at(at))) else { return };
    let lines = cell_contents(&known, cell, &previews.moves);
    if lines.is_empty() {
        return;
    }
    // It opens away from the player where there is room, and else towards the middle of the map.
    let letters: usize = lines.iter().map(|line| line.text.len()).sum();
    let width = WIDTHS.into_iter().find(|(least, _)| letters >= *least).unwrap_or_default().1.min(viewport.area.x);
    let (centre, reach, area) = (viewport.centre_of(cell), viewport.cell * 0.6, viewport.area);
    let opens_right = match cell.x > known.here().x {
        true if centre.x + reach + width < area.x => true,
        false if centre.x - reach - width > 0.0 => false,
        _ => centre.x < area.x / 2.0,
    };
    let left = if opens_right { centre.x + reach } else { centre.x - reach - width }.clamp(0.0, area.x - width);
    let tooltip = widgets::plain_card().padding(10.0, 6.0).style(|node| node.row_gap = px(3)).children(
        lines
            .iter()
            .take(MOST_LINES)
            .map(|line| text(&line.text, if line.is_flavour { theme::DIM } else { theme::TEXT }).small()),
    );
    // The gap that sets it beside its cell shrinks when it would leave the window. Its first lines matter most.
    let gap = |height: f32| row(0.0).style(|node| (node.height, node.flex_shrink) = (px(height), 1.0));
    let lane = column(0.0).pinned(px(left), px(0), auto(), px(0)).width(width);
    let lane = match centre.y < area.y / 2.0 {
        true => lane.child(gap(centre.y + reach)).child(tooltip),
        false => lane.child(row(0.0).fill()).child(tooltip).child(gap(canvas.size.y - centre.y + reach)),
    };
    ui.show(Layer::Tooltip, lane);
}
