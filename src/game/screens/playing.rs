//! The map screen: its keys, the last messages, and the names of things under the mouse.

use bevy::prelude::*;

use crate::{
    game::{
        Phase,
        deeds::Deed,
        input::{Control, HandleInput, Pointer, Press},
        states::{InRun, Screen},
        ui::{Element, Layer, Ui, column, text, theme, widgets},
        view::{MESSAGES_HEIGHT, PANEL_WIDTH, Viewport},
    },
    look::cell_contents,
    rules::{Board, Command},
    run::{AuthorTool, Journal},
};

const MESSAGE_LINES: usize = 5;
const MARGIN: f32 = 14.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(HandleInput, answer.run_if(in_state(Screen::InGame))).add_systems(
        Update,
        (describe_messages.run_if(in_state(InRun)), describe_hovered.run_if(in_state(Screen::InGame)))
            .in_set(Phase::Describe),
    );
}

fn answer(press: Res<Press>, mut commands: Commands) {
    let Some(control) = press.control else { return };
    commands.queue(match (control.direction(), control) {
        (Some(direction), _) => Deed::Play(Command::Move(direction)),
        (_, Control::Wait) => Deed::Play(Command::Wait),
        _ if press.is_repeat => Deed::Nothing,
        (_, Control::PickUp) => Deed::Play(Command::Get),
        (_, Control::Descend) => Deed::Play(Command::Descend),
        (_, Control::Use) => Deed::Go(Screen::Using),
        (_, Control::Drop) => Deed::Go(Screen::Dropping),
        (_, Control::Look) => Deed::Go(Screen::Look),
        (_, Control::Log) => Deed::Go(Screen::Log),
        (_, Control::Help) => Deed::Go(Screen::Help),
        (_, Control::Back) => Deed::Go(Screen::Pause),
        (_, Control::Save) => Deed::Save,
        (_, Control::Reveal) => Deed::ToggleReveal,
        (_, Control::RestartRoom) => Deed::Author(AuthorTool::Restart),
        (_, Control::PreviousRoom) => Deed::Author(AuthorTool::PreviousRoom),
        (_, Control::NextRoom) => Deed::Author(AuthorTool::NextRoom),
        _ => Deed::Nothing,
    });
}

/// The strip under the map.
pub(super) fn strip() -> Element {
    column(0.0)
        .pinned(px(0), auto(), px(PANEL_WIDTH), px(0))
        .padding(MARGIN, 5.0)
        .style(|node| (node.height, node.overflow) = (px(MESSAGES_HEIGHT), Overflow::clip()))
        .background(theme::INK)
        .border(UiRect::top(px(2)), theme::LINE)
}

fn describe_messages(journal: Res<Journal>, viewport: Res<Viewport>, mut ui: ResMut<Ui>) {
    let newest_first = journal.log.entries().iter().rev();
    let wrapped =
        newest_first.flat_map(|entry| widgets::wrapped(entry, viewport.area.x - 2.0 * MARGIN).into_iter().rev());
    let lines: Vec<_> = wrapped.take(MESSAGE_LINES).collect();
    ui.show(Layer::Messages, strip().children(lines.iter().rev().map(widgets::log_line)));
}

fn describe_hovered(
    board: Board,
    pointer: Res<Pointer>,
    viewport: Res<Viewport>,
    window: Single<&Window>,
    mut ui: ResMut<Ui>,
) {
    let Some(cell) = pointer.0.and_then(|at| viewport.cell_at(at)).filter(|&cell| board.is_visible(cell)) else {
        return;
    };
    let lines = cell_contents(&board, cell);
    if lines.is_empty() {
        return;
    }
    // It opens towards the middle of the map, where there is room.
    let (centre, reach) = (viewport.centre_of(cell), viewport.cell * 0.6);
    let sides = |centre: f32, area: f32, window: f32| match centre < area / 2.0 {
        true => (px(centre + reach), auto()),
        false => (auto(), px(window - centre + reach)),
    };
    let (left, right) = sides(centre.x, viewport.area.x, window.width());
    let (top, bottom) = sides(centre.y, viewport.area.y, window.height());
    let tooltip = widgets::card().padding(10.0, 6.0).pinned(left, top, right, bottom);
    let tooltip = tooltip.width(300.0).style(|node| node.row_gap = px(3));
    ui.show(Layer::Tooltip, tooltip.children(lines.iter().take(6).map(|line| text(line, theme::TEXT).small())));
}
