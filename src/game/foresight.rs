//! The forecasts that are on screen, kept until the run or the aim changes.

use bevy::prelude::*;

use super::{
    Phase,
    deeds::Deed,
    menu::{Choice, Dialog},
    screens::{Aiming, Cursor},
    states::InRun,
};
use crate::{
    look::{AimPreview, Outlook, killer_text},
    rules::{Board, Command, Event, Forecast, Rehearsal},
};

#[derive(Resource, Default)]
pub(super) struct Foresight {
    rehearsal: Rehearsal,
    pub outlook: Outlook,
    pub aimed: Option<(Command, AimPreview)>,
}

impl Foresight {
    /// The turn that intents answer: the command being aimed, and else waiting.
    pub fn shown(&self) -> Option<&Forecast> {
        self.aimed.as_ref().and_then(|(_, preview)| preview.forecast.as_ref()).or(self.outlook.waiting.as_ref())
    }

    pub fn preview(&mut self, board: &Board, command: Command) -> AimPreview {
        AimPreview::of(board, command, &self.outlook, &mut self.rehearsal)
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Foresight>().add_systems(Update, refresh.in_set(Phase::Frame).run_if(in_state(InRun)));
}

pub(super) fn refresh(
    board: Board,
    aiming: Option<Res<Aiming>>,
    cursor: Option<Res<Cursor>>,
    mut foresight: ResMut<Foresight>,
) {
    if board.progress.is_changed() {
        (foresight.outlook, foresight.aimed) = (Outlook::of(&board, &mut foresight.rehearsal), None);
    }
    let command = aiming.zip(cursor).map(|(aiming, cursor)| aiming.at(cursor.0));
    if foresight.aimed.as_ref().map(|(aimed, _)| *aimed) != command {
        foresight.aimed = command.map(|command| (command, foresight.preview(&board, command)));
    }
}

/// A question to put first, if the command is certain death.
pub(super) fn last_chance(In(command): In<Command>, board: Board, mut foresight: ResMut<Foresight>) -> Option<Dialog> {
    let is_at_risk = !board.is_calm() || !matches!(command, Command::Move(_) | Command::Wait);
    let forecast = (is_at_risk && board.helplessness().is_none())
        .then(|| foresight.rehearsal.of_the_known(&board, command))?
        .ok()?;
    let killer = forecast.events.iter().filter(|_| !forecast.by_chance).find_map(|event| match event {
        Event::Died { who, cause } if who.is_player() => Some(killer_text(cause, board.dungeon.definitions())),
        _ => None,
    })?;
    // Neither hotkey moves, for the player may still be pressing those that do.
    let choices =
        [Choice::new('t', "Think again", Deed::Nothing), Choice::new('a', "Do it anyway", Deed::Dare(command))];
    Some(Dialog::question("That is certain death", format!("You would be killed by {killer}."), choices))
}
