//! The map screen: its keys, and the last messages.

use bevy::prelude::*;

use crate::rules::Prospect;
use crate::{
    autopilot::{TripGoal, commands_here},
    game::{
        core::{
            action::UiAction,
            controls::{Control, HandleInput, Press},
            frame::Phase,
            settings::Settings,
            states::{InRun, Menu, OnTop, Screen},
        },
        ui::{Layer, Ui, widgets},
        view::{STRIP_MARGIN, Viewport, strip},
    },
    rules::Command,
    rules::Knowledge,
    run::{AuthorTool, Journal},
};

const MESSAGE_LINES: usize = 5;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(HandleInput, answer.run_if(in_state(OnTop(Screen::InGame))))
        .add_systems(Update, describe_messages.run_if(in_state(InRun)).in_set(Phase::Describe));
}

fn answer(known: Res<Knowledge>, press: Res<Press>, mut settings: ResMut<Settings>, mut commands: Commands) {
    let Some(control) = press.control else { return };
    if press.modifiers.alt || (press.modifiers.control && !press.is_arrow()) {
        return;
    }
    let authors = |action| UiAction::AuthorKey(Box::new(action));
    let direction =
        control.direction().map(|direction| direction.turned((press.is_arrow() && press.modifiers.control).into()));
    commands.queue(match (direction, control) {
        (Some(direction), _) if press.modifiers.shift => UiAction::Travel(TripGoal::Run(direction)),
        (Some(direction), _) => UiAction::Play(Command::Move(direction)),
        (_, Control::Wait) => UiAction::Play(Command::Wait),
        _ if press.is_repeat => UiAction::Nothing,
        (_, Control::PickUp) => UiAction::Play(Command::Get),
        (_, Control::Descend) => UiAction::Play(Command::Descend),
        (_, Control::Confirm) => match commands_here(&known).next() {
            Some(command) => UiAction::Play(command),
            // A gamepad has no button to spare for these.
            None if known.can_cut() => UiAction::Cut,
            None if known.player.page.is_in_use() => UiAction::Open(Menu::Page),
            None => UiAction::Nothing,
        },
        (_, Control::Cut | Control::Write | Control::Page) if !known.dungeon.pack.rules.words => UiAction::Nothing,
        (_, Control::Cut) => UiAction::Cut,
        (_, Control::Write) => UiAction::ChooseQuality,
        (_, Control::Page) => UiAction::Open(Menu::Page),
        (_, Control::Explore) => UiAction::Travel(TripGoal::Explore),
        (_, Control::ToStairs) => UiAction::Travel(TripGoal::Stairs),
        (_, Control::ToExit) => UiAction::Travel(TripGoal::Exit),
        (_, Control::ZoomIn) => return settings.zoom_by(1),
        (_, Control::ZoomOut) => return settings.zoom_by(-1),
        (_, Control::Map) => UiAction::Open(Menu::Map),
        (_, Control::Use) => UiAction::Open(Menu::Using),
        (_, Control::Drop) => UiAction::Open(Menu::Dropping),
        (_, Control::Throw) => UiAction::Open(Menu::Throwing),
        (_, Control::TurnBack) => UiAction::TurnBack,
        (_, Control::ChoosePerk) => UiAction::ChoosePerk,
        (_, Control::Retry) if known.progress.prospect != Prospect::Sure && !known.dungeon.pack.rules.retries => {
            UiAction::Escape
        }
        (_, Control::Retry) => UiAction::Retry,
        (_, Control::Look | Control::NextTarget) => UiAction::Go(Screen::Look),
        (_, Control::Log) => UiAction::Go(Screen::Log),
        (_, Control::Help) => UiAction::Open(Menu::Help),
        (_, Control::Back) => UiAction::Open(Menu::Pause),
        (_, Control::Save) => UiAction::Save,
        (_, Control::Reveal) => authors(UiAction::ToggleReveal),
        (_, Control::RestartRoom) => authors(UiAction::Author(AuthorTool::Restart)),
        (_, Control::RecordSolution) => authors(UiAction::RecordSolution),
        (_, Control::PreviousRoom) => authors(UiAction::Author(AuthorTool::PreviousRoom)),
        (_, Control::NextRoom) => authors(UiAction::Author(AuthorTool::NextRoom)),
        _ => UiAction::Nothing,
    });
}

fn describe_messages(journal: Res<Journal>, viewport: Res<Viewport>, mut ui: ResMut<Ui>) {
    let newest_first = journal.log.entries().iter().rev();
    let wrapped =
        newest_first.flat_map(|entry| widgets::wrapped(entry, viewport.area.x - 2.0 * STRIP_MARGIN).into_iter().rev());
    let lines: Vec<_> = wrapped.take(MESSAGE_LINES).collect();
    ui.show(Layer::Messages, strip().children(lines.iter().rev().map(widgets::log_line)));
}
