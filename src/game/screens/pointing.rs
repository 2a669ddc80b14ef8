//! Pointing at the map: the way to a cell and what is there, and a click to go.

use bevy::prelude::*;

use crate::{
    autopilot::{TripGoal, commands_here},
    game::{
        core::{
            aiming::{cursor::Cursor, previews::Previews},
            controls::{HandleInput, Pointer, Press},
            frame::Phase,
            menus::action::UiAction,
            play::trips::UnderWay,
            states::{OnTop, Screen},
            tiles::Tiles,
        },
        ui::{Canvas, Layer, Ui, column, text, theme, widgets},
        view::{Figure, Figures, Height, NoticeAreas, Pointed, Viewport, side},
    },
    grid::Point,
    presentation::{Topic, cell_contents},
    rules::{Command, Knowledge},
};

/// A tooltip is the narrowest of these that is no taller than wide, and that has a place.
const WIDTHS: [f32; 3] = [260.0, 380.0, 500.0];

pub(super) fn plugin(app: &mut App) {
    let is_at_rest = in_state(OnTop(Screen::InGame)).and_then(not(resource_exists::<UnderWay>));
    let describe = (describe_way.run_if(in_state(OnTop(Screen::InGame))), describe_threats, describe_cell).chain();
    app.add_systems(HandleInput, click.run_if(in_state(OnTop(Screen::InGame))))
        .add_systems(Update, describe.in_set(Phase::Describe).run_if(is_at_rest.or_else(in_state(Screen::Look))));
}

fn click(known: Res<Knowledge>, press: Press, viewport: Res<Viewport>, mut commands: Commands) {
    if let Some(cell) = press.click.and_then(|at| viewport.cell_at(at)) {
        commands.queue(action_for(cell, &known));
    }
}

/// What choosing a cell means: acting on the player's own, a step or a blow beside it, else a trip.
fn action_for(cell: Point, known: &Knowledge) -> UiAction {
    match known.here().direction_to(cell).filter(|_| known.ways_to_step()(known.here()).contains(&cell)) {
        Some(direction) => UiAction::Play(Command::Move(direction)),
        None if cell == known.here() => UiAction::Play(commands_here(known).next().unwrap_or(Command::Wait)),
        None => UiAction::Travel(TripGoal::Cell(cell)),
    }
}

fn describe_way(
    tiles: Res<Tiles>,
    previews: Res<Previews>,
    known: Res<Knowledge>,
    pointed: Pointed,
    mut figures: ResMut<Figures>,
) {
    figures.extend(
        pointed
            .on_board()
            .into_iter()
            .flat_map(|cell| Figure::route_to(cell, &known, &previews).chain(Figure::worked_by(cell, &known, &tiles))),
    );
}

/// Where a monster can strike, and who has marked a cell.
fn describe_threats(
    known: Res<Knowledge>,
    pointed: Pointed,
    cursor: Option<Res<Cursor>>,
    tiles: Res<Tiles>,
    mut figures: ResMut<Figures>,
) {
    let Some(cell) = cursor.map(|cursor| cursor.0).or(pointed.cell()) else { return };
    let frame = |at| Figure::new(at, Height::Cursor, tiles.set.named("cursor"), Color::WHITE);
    for monster in known.visible_monsters() {
        if monster.at.0 == cell {
            let reach = known.reach_of(monster).into_iter().filter(|_| monster.is_enemy());
            figures.extend(
                reach
                    .map(|at| Figure::new(at, Height::Area, tiles.set.named("mark_threat"), Color::WHITE))
                    .chain([frame(cell)]),
            );
        } else if monster.mind.wind_up.as_ref().is_some_and(|plan| plan.cells.contains(&cell)) {
            figures.extend(Figure::arrow(monster.at.0, cell, &tiles).into_iter().chain([frame(monster.at.0)]));
        }
    }
}

/// Beside its cell or in a corner, where it hides no creature, and else over the panel.
fn describe_cell(
    (known, previews): (Res<Knowledge>, Res<Previews>),
    (pointed, cursor): (Pointed, Option<Res<Cursor>>),
    (viewport, canvas, notices): (Res<Viewport>, Res<Canvas>, Res<NoticeAreas>),
    (pointer, mut has_acted): (Res<Pointer>, Local<bool>),
    mut ui: ResMut<Ui>,
) {
    // A mouse that only rests where it has clicked asks for nothing.
    *has_acted = known.is_changed() || (*has_acted && !pointer.is_changed());
    if *has_acted && cursor.is_none() {
        return;
    }
    let Some(cell) = cursor.map(|cursor| cursor.0).or(pointed.cell()) else { return };
    let mut lines = cell_contents(&known, cell, &previews.moves);
    if lines.is_empty() {
        return;
    }
    if let Some(worst) = known.monster_at(cell).and_then(|monster| previews.worst_blows.get(&monster.order)) {
        lines[0].text += &(" ".to_owned() + &t!("pointing-its-worst-attack", worst));
    }
    let colour = |topic| match topic {
        Topic::Name => theme::GOLD,
        Topic::Next => theme::BLUE,
        Topic::Rule => theme::TEXT,
        Topic::Word => theme::VIOLET,
        Topic::Flavour => theme::DIM,
    };
    let paragraphs = || lines.iter().map(|line| text(&line.text, colour(line.topic)));
    let whole = widgets::slip(theme::LINE).child(column(4.0).children(paragraphs())).announced();
    let (centre, board) = (viewport.centre_of(cell), viewport.stage.inflate(-4.0));
    // What a monster threatens is worth seeing too.
    let spared = Rect::from_center_size(
        centre,
        Vec2::splat(viewport.cell * if known.monster_at(cell).is_some() { 3.0 } else { 1.0 }),
    );
    let areas = WIDTHS.into_iter().flat_map(|width| {
        let width = width.min(canvas.width_of(&whole) + 2.0);
        let size = Vec2::new(width, canvas.height_of(&whole, width));
        let (near, far) = (spared.min - size - 4.0, spared.max + 4.0);
        let corners = [
            (far.x, centre.y),
            (near.x, centre.y),
            (centre.x, far.y),
            (centre.x, near.y),
            (far.x, near.y),
            (near.x, near.y),
        ];
        let corners = corners.into_iter().chain([(0.0, 0.0), (f32::MAX, 0.0), (0.0, f32::MAX), (f32::MAX, f32::MAX)]);
        let fits = size.cmple(board.size()).all() && (size.y <= size.x || width == WIDTHS[2]);
        corners
            .filter(move |_| fits)
            .map(move |corner| Vec2::from(corner).min(board.max - size).max(board.min).round())
            .map(move |corner| Rect::from_corners(corner, corner + size))
    });
    let clear = areas.into_iter().find(|&area| {
        notices.0.iter().chain([&spared]).all(|other| other.intersect(area).is_empty())
            && viewport.creatures_under(area, &known) == 0
    });
    match clear {
        Some(area) => {
            ui.show(Layer::Tooltip, whole.width(area.width()).pinned(px(area.min.x), px(area.min.y), auto(), auto()))
        }
        // The mouse must not be covered by what it asks for.
        None if pointed.row().is_some() => {}
        None => {
            let space = canvas.panel_space() - 2.0 * widgets::BOX_PADDING;
            let words = widgets::prose(paragraphs(), space, &canvas).width(space.x).height(space.y);
            ui.show(
                Layer::Tooltip,
                side(&canvas).background(theme::PANEL).child(words).centred().align(AlignItems::Center).announced(),
            );
        }
    }
}
