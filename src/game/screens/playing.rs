//! The map screen: its keys, and the last messages.

use bevy::prelude::*;

use crate::{
    autopilot::{Goal, Knowledge},
    game::{
        Phase,
        deeds::Deed,
        input::{Control, HandleInput, Press},
        settings::Settings,
        states::{InRun, Screen},
        ui::{Element, Layer, Ui, column, theme, widgets},
        view::{MESSAGES_HEIGHT, PANEL_WIDTH, Viewport},
    },
    rules::{Board, Command},
    run::{AuthorTool, Journal},
};

const MESSAGE_LINES: usize = 5;
const MARGIN: f32 = 14.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(HandleInput, answer.run_if(in_state(Screen::InGame)))
        .add_systems(Update, describe_messages.run_if(in_state(InRun)).in_set(Phase::Describe));
}

fn answer(board: Board, press: Res<Press>, mut settings: ResMut<Settings>, mut commands: Commands) {
    let Some(control) = press.control else { return };
    let direction =
        control.direction().map(|direction| direction.turned((press.is_arrow() && press.modifiers.control).into()));
    commands.queue(match (direction, control) {
        (Some(direction), _) if press.modifiers.shift => Deed::Travel(Goal::Run(direction)),
        (Some(direction), _) => Deed::Play(Command::Move(direction)),
        (_, Control::Wait) => Deed::Play(Command::Wait),
        _ if press.is_repeat => Deed::Nothing,
        (_, Control::PickUp) => Deed::Play(Command::Get),
        (_, Control::Descend) => Deed::Play(Command::Descend),
        (_, Control::Confirm) => Knowledge::of(&board).deeds_here().next().map_or(Deed::Nothing, Deed::Play),
        (_, Control::Explore) => Deed::Travel(Goal::Explore),
        (_, Control::ToStairs) => Deed::Travel(Goal::Stairs),
        (_, Control::ToExit) => Deed::Travel(Goal::Exit),
        (_, Control::ZoomIn) => return settings.zoom_by(1),
        (_, Control::ZoomOut) => return settings.zoom_by(-1),
        (_, Control::Map) => Deed::Go(Screen::Map),
        (_, Control::Use) => Deed::Go(Screen::Using),
        (_, Control::Drop) => Deed::Go(Screen::Dropping),
        (_, Control::Throw) => Deed::Go(Screen::Throwing),
        (_, Control::ChoosePerk) => Deed::ChoosePerk,
        (_, Control::Retry) => Deed::Retry,
        (_, Control::Look | Control::NextTarget) => Deed::Go(Screen::Look),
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
        .padding(MARGIN, 7.0)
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
