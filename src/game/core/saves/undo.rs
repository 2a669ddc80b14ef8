//! The last turns of a run: for the post-mortem, and in a Draft or a puzzle to be taken back.

use std::collections::VecDeque;

use bevy::prelude::*;

use super::saving;
use crate::{
    content::PackAddress,
    game::core::{menus::toast::Toast, states},
    presentation::Tone,
    run::{self, Journal},
    save::Save,
    solver::TURNS_SEARCHED,
};

pub const TURNS_KEPT: usize = 5;
const PUZZLE_TURNS_KEPT: usize = 200;

pub fn tactics() -> PackAddress {
    PackAddress::Shipped("tactics".into())
}

pub fn can_turn_back(journal: &Journal) -> bool {
    journal.marks.draft || journal.address == tactics()
}

/// The run before each, the newest last. They are not saved.
#[derive(Resource, Default)]
pub struct EarlierTurns {
    saves: VecDeque<Save>,
    /// How many of them can be taken back.
    undoable: usize,
}

impl EarlierTurns {
    pub fn can_take_back(&self) -> bool {
        self.undoable > 0
    }

    pub fn saves(&self) -> impl DoubleEndedIterator<Item = &Save> {
        self.saves.iter()
    }

    pub fn keep(&mut self, before: Save) {
        let most =
            if before.address == tactics() { PUZZLE_TURNS_KEPT } else { TURNS_KEPT * usize::from(before.marks.draft) };
        self.undoable = most.min(self.undoable + 1);
        self.saves.drain(..(self.saves.len() + 1).saturating_sub(most.max(TURNS_SEARCHED)));
        self.saves.push_back(before);
    }

    /// With the marks that the run has now, for those are for good.
    pub fn take_back(&mut self, now: &Save) -> Option<Save> {
        self.undoable = self.undoable.checked_sub(1)?;
        let mut save = Save { marks: now.marks, ..self.saves.pop_back()? };
        save.log.add(Tone::Story, "You turn back a page.");
        Some(save)
    }
}

pub fn turn_back(world: &mut World) {
    let now = run::snapshot(world);
    match now.and_then(|now| world.resource_mut::<EarlierTurns>().take_back(&now)) {
        Some(save) => {
            run::begin(world, save);
            saving::record(world);
        }
        None if can_turn_back(world.resource()) => world.insert_resource(Toast("You can turn back no further.".into())),
        None => world.insert_resource(Toast("Only a Draft or a puzzle lets you turn back.".into())),
    }
    states::resume(world);
}
