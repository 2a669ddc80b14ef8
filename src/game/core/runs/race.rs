//! The rival of a run that answers a challenge.

use bevy::prelude::*;

use crate::{
    rules::{Knowledge, Status},
    run::{Challenge, Journal, Rival, Split},
    save::{Contest, Marks},
};

/// Exists while the run has a rival whose commands these rules accept.
#[derive(Resource)]
pub struct Race(Rival);

impl Race {
    pub fn follow(world: &mut World) {
        let (journal, pack) = (world.resource::<Journal>(), world.resource::<Knowledge>().dungeon.pack.clone());
        let challenge =
            if let Contest::Race(text) = &journal.contest { Challenge::read(text.as_bytes()).ok() } else { None };
        match challenge.and_then(|challenge| challenge.check(pack).ok()) {
            Some(rival) => world.insert_resource(Self(rival)),
            None => _ = world.remove_resource::<Self>(),
        }
    }

    /// Where they were on the player's turn.
    pub fn standing(&self, known: &Knowledge) -> String {
        let (Self(rival), now) = (self, known.progress.turn);
        match rival.at(now) {
            _ if now >= rival.end().turn => format!("Turn {now}. {}", rival.result()),
            Split { depth, hp, .. } => format!("Turn {now}. {} was on floor {depth}, with {hp} health", rival.name),
        }
    }

    pub fn comparison(&self, known: &Knowledge, marks: Marks) -> String {
        let (Self(rival), own) = (self, known.score());
        let verdict = match own.abs_diff(rival.score) {
            0 => "A tie".into(),
            by if own > rival.score => format!("You take the race by {by}"),
            by => format!("You lose the race by {by}"),
        };
        let Split { turn, depth, .. } = Split::of(known);
        let how = if known.progress.status == Status::Won { "won".into() } else { format!("died on floor {depth}") };
        let verdict = if marks.is_fair() { verdict } else { "This run does not count for the race".into() };
        format!("{verdict}. {}. You {how} on turn {turn}, with {own}.", rival.result())
    }
}
