//! The previews that are on screen, kept until the run or the aim changes.

use bevy::prelude::*;

use super::{
    action::UiAction,
    cursor::{Aiming, Cursor},
    frame::Phase,
    menu::{Dialog, MenuEntry},
    states::InRun,
};
use crate::{
    presentation::{AimPreview, MovePreviews, killer_text},
    rules::{Command, Event, Knowledge, Preview, Previewer},
};

#[derive(Resource, Default)]
pub struct Previews {
    pub previewer: Previewer,
    pub moves: MovePreviews,
    pub aimed: Option<(Command, AimPreview)>,
}

impl Previews {
    /// The turn that intents answer: the command being aimed, and else waiting.
    pub fn shown(&self) -> Option<&Preview> {
        self.aimed.as_ref().and_then(|(_, preview)| preview.preview.as_ref()).or(self.moves.waiting.as_ref())
    }

    pub fn aim(&mut self, known: &Knowledge, command: Command) -> AimPreview {
        AimPreview::of(known, command, &self.moves, &mut self.previewer)
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Previews>().add_systems(Update, refresh.in_set(Phase::Frame).run_if(in_state(InRun)));
}

pub fn refresh(
    known: Res<Knowledge>,
    aiming: Option<Res<Aiming>>,
    cursor: Option<Res<Cursor>>,
    mut previews: ResMut<Previews>,
) {
    if known.is_changed() {
        (previews.moves, previews.aimed) = (MovePreviews::of(&known, &mut previews.previewer), None);
    }
    let command = aiming.zip(cursor).map(|(aiming, cursor)| aiming.at(cursor.0));
    if previews.aimed.as_ref().map(|(aimed, _)| *aimed) != command {
        previews.aimed = command.map(|command| (command, previews.aim(&known, command)));
    }
}

/// A question to put first, if the command is certain death.
pub fn last_chance(In(command): In<Command>, known: Res<Knowledge>, mut previews: ResMut<Previews>) -> Option<Dialog> {
    let is_at_risk = !known.is_calm() || !matches!(command, Command::Move(_) | Command::Wait);
    let preview = (is_at_risk && !known.is_helpless()).then(|| previews.previewer.preview(&known, command))?.ok()?;
    let killer = preview.events.iter().filter(|_| !preview.by_chance).find_map(|event| match event {
        Event::Died { who, cause } if who.is_player() => Some(killer_text(cause, known.definitions())),
        _ => None,
    })?;
    // Neither hotkey moves, for the player may still be pressing those that do.
    let choices = [
        MenuEntry::new('t', "Think again", UiAction::Nothing),
        MenuEntry::new('a', "Do it anyway", UiAction::Dare(command)),
    ];
    Some(Dialog::question("That is certain death", format!("You would be killed by {killer}."), choices))
}
