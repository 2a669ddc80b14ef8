//! The keys of the board.

use bevy::prelude::*;

use crate::{
    autopilot::{TripGoal, commands_here},
    game::core::{
        controls::{Control, HandleInput, Press},
        menus::{action::UiAction, toast::Toast},
        play::turns::JustRefused,
        settings::Settings,
        states::{Menu, OnTop, Screen},
    },
    rules::{Command, Knowledge, Prospect},
    run::AuthorTool,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(HandleInput, answer.run_if(in_state(OnTop(Screen::InGame))));
}

fn answer(
    known: Res<Knowledge>,
    press: Press,
    refused: Option<Res<JustRefused>>,
    mut settings: ResMut<Settings>,
    mut commands: Commands,
) {
    commands.remove_resource::<JustRefused>();
    let Some(control) = press.control() else { return };
    if press.modifiers.alt || (press.modifiers.control && !press.is_arrow()) {
        return;
    }
    if refused.is_some_and(|refused| refused.is_fresh())
        && (control.quick_slot().is_some() || control == Control::Confirm)
    {
        return commands.insert_resource(Toast(t!("playing-there-was-nothing").into()));
    }
    let authors = |action| UiAction::AuthorKey(Box::new(action));
    let direction =
        control.direction().map(|direction| direction.turned((press.is_arrow() && press.modifiers.control).into()));
    commands.queue(match (direction, control) {
        (Some(direction), _) if press.modifiers.shift => UiAction::Travel(TripGoal::Run(direction)),
        (Some(direction), _) => UiAction::Play(Command::Move(direction)),
        (_, Control::Wait) => UiAction::Play(Command::Wait),
        (_, Control::Fight) => UiAction::Fight,
        _ if press.is_repeat => UiAction::Nothing,
        _ if let Some(number) = control.quick_slot() => UiAction::Quick(number),
        (_, Control::ShootAgain) => UiAction::ShootAgain,
        (_, Control::Character) => UiAction::Open(Menu::Character),
        (_, Control::Hint) => UiAction::Hint,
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
        (_, Control::EditRoom) => authors(UiAction::EditHere),
        (_, Control::RestartRoom) => authors(UiAction::Author(AuthorTool::Restart)),
        (_, Control::RecordSolution) => authors(UiAction::RecordSolution),
        (_, Control::PreviousRoom) => authors(UiAction::Author(AuthorTool::PreviousRoom)),
        (_, Control::NextRoom) => authors(UiAction::Author(AuthorTool::NextRoom)),
        _ => UiAction::Nothing,
    });
}
