//! Pointing at the map: the way to a cell and what is there, and a click to go.

use bevy::prelude::*;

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
        ui::{Canvas, Layer, Ui, text, theme, widgets},
        view::{Figure, Figures, Viewport},
    },
    grid::Point,
    presentation::cell_contents,
    rules::{Command, Knowledge},
};

const MOST_LINES: usize = 9;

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

fn describe_way(known: Res<Knowledge>, pointer: Res<Pointer>, viewport: Res<Viewport>, mut figures: ResMut<Figures>) {
    figures.extend(
        pointer.0.and_then(|at| viewport.cell_at(at)).into_iter().flat_map(|cell| Figure::route_to(cell, &known)),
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
    let width = if lines.iter().map(|line| line.text.len()).sum::<usize>() > 160 { 340.0 } else { 230.0 };
    let (centre, reach, area) = (viewport.centre_of(cell), viewport.cell * 0.6, viewport.area);
    let opens_right = match cell.x > known.here().x {
        true if centre.x + reach + width < area.x => true,
        false if centre.x - reach - width > 0.0 => false,
        _ => centre.x < area.x / 2.0,
    };
    let sides = |opens_on: bool, centre: f32, whole: f32| match opens_on {
        true => (px(centre + reach), auto()),
        false => (auto(), px(whole - centre + reach)),
    };
    let (left, right) = sides(opens_right, centre.x, canvas.size.x);
    let (top, bottom) = sides(centre.y < area.y / 2.0, centre.y, canvas.size.y);
    let tooltip = widgets::plain_card()
        .padding(10.0, 6.0)
        .pinned(left, top, right, bottom)
        .width(width)
        .style(|node| node.row_gap = px(3));
    ui.show(
        Layer::Tooltip,
        tooltip.children(
            lines
                .iter()
                .take(MOST_LINES)
                .map(|line| text(&line.text, if line.is_flavour { theme::DIM } else { theme::TEXT }).small()),
        ),
    );
}
