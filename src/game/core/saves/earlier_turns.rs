//! The last turns of a run: for the post-mortem, and in a Draft or a puzzle to be taken back.

use std::{collections::VecDeque, sync::Arc};

use bevy::prelude::*;

use crate::{
    content::{Pack, PackAddress},
    presentation::Tone,
    run::Journal,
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

/// The run before each, the newest last.
#[derive(Resource, Default)]
pub struct EarlierTurns {
    saves: VecDeque<Arc<Save>>,
    /// How many of them can be taken back.
    undoable: usize,
}

impl EarlierTurns {
    pub fn from_save(saves: Vec<Arc<Save>>) -> Self {
        Self { undoable: saves.len(), saves: saves.into() }
    }

    /// Those that can be taken back, as far as the last edit. A save has one copy of its pack.
    pub fn to_save(&self, pack: &Arc<Pack>) -> Vec<Arc<Save>> {
        let newest_first = self.saves.iter().rev().take(self.undoable);
        let count = newest_first.take_while(|save| Arc::ptr_eq(&save.pack, pack)).count();
        self.saves.range(self.saves.len() - count..).cloned().collect()
    }

    pub fn can_take_back(&self) -> bool {
        self.undoable > 0
    }

    pub fn saves(&self) -> impl DoubleEndedIterator<Item = &Save> {
        self.saves.iter().map(Arc::as_ref)
    }

    pub fn keep(&mut self, before: Save) {
        let most =
            if before.address == tactics() { PUZZLE_TURNS_KEPT } else { TURNS_KEPT * usize::from(before.marks.draft) };
        self.undoable = most.min(self.undoable + 1);
        self.saves.drain(..(self.saves.len() + 1).saturating_sub(most.max(TURNS_SEARCHED)));
        self.saves.push_back(Arc::new(before));
    }

    /// With the marks that the run has now, for those are for good.
    pub fn take_back(&mut self, now: &Save) -> Option<Save> {
        self.undoable = self.undoable.checked_sub(1)?;
        let mut save = Save { marks: now.marks, ..Arc::unwrap_or_clone(self.saves.pop_back()?) };
        save.log.add(Tone::Story, "You turn back a page.");
        Some(save)
    }
}
