//! The rival of a run that answers a challenge.

use bevy::prelude::*;

use crate::{
    presentation::stopped,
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
            _ if now >= rival.end().turn => t!("race-turn", result = rival.result(), now),
            Split { depth, hp, .. } => t!("race-turn-was-on", name = rival.name(), now, depth, hp),
        }
    }

    pub fn comparison(&self, known: &Knowledge, marks: Marks) -> String {
        let (Self(rival), own) = (self, known.score());
        let verdict = match own.abs_diff(rival.score) {
            0 => t!("race-tie").into(),
            by if own > rival.score => t!("race-you-take-race", by),
            by => t!("race-you-lose-race", by),
        };
        let Split { turn, depth, .. } = Split::of(known);
        let own = match known.progress.status {
            Status::Won => t!("race-you-won", score = own, turn),
            _ => t!("race-you-died", score = own, depth, turn),
        };
        let verdict = if marks.is_fair() { verdict } else { t!("race-run-does-not").into() };
        [verdict, rival.result(), own].map(stopped).join(" ")
    }
}
