//! The turns of the last fight, for the page to try its lines on.

use std::sync::Arc;

use bevy::prelude::*;

use crate::rules::{Command, Knowledge};

const MOST_TURNS: usize = 20;

#[derive(Resource, Default)]
pub struct LastFight {
    turns: Vec<(Knowledge, Command)>,
    is_over: bool,
}

impl LastFight {
    /// `fought` is what the player knew before a command, if an enemy was in view. A glimpse or a cut begins no new fight.
    pub fn keep(&mut self, fought: Option<Knowledge>, command: Command) {
        let Some(known) = fought.filter(|known| known.player.page.is_in_use()) else { return self.is_over = true };
        let is_near = known.visible_enemies().iter().any(|enemy| enemy.at.0.steps_to(known.here()) <= 2);
        let begins = (is_near && !matches!(command, Command::Cut(..) | Command::Write(..)))
            || matches!(command, Command::UseAt(..) | Command::Throw(..));
        if self.is_over && begins {
            (self.turns, self.is_over) = Default::default();
        }
        let is_page_work = matches!(
            command,
            Command::Bind(..)
                | Command::Lift(..)
                | Command::Shift(..)
                | Command::SwapLines(..)
                | Command::Mute(_)
                | Command::Unbind(..)
        );
        if !self.is_over && !is_page_work {
            self.turns.drain(..(self.turns.len() + 1).saturating_sub(MOST_TURNS));
            self.turns.push((known, command));
        }
    }

    /// None are left of another run, from before an edit, or from before bare verbs faded.
    pub fn turns(&self, now: &Knowledge) -> &[(Knowledge, Command)] {
        let is_deep = |known: &Knowledge| {
            known.dungeon.pack.rules.grammar.bare_floors.is_some_and(|last| known.dungeon.depth() > last)
        };
        let is_of_this_run = |(then, _): &(Knowledge, Command)| {
            Arc::ptr_eq(&then.dungeon.pack, &now.dungeon.pack)
                && then.dungeon.seed == now.dungeon.seed
                && is_deep(then) == is_deep(now)
                && then.progress.turn <= now.progress.turn
        };
        if self.turns.iter().all(is_of_this_run) { &self.turns } else { &[] }
    }
}
