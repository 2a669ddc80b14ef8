//! The last turns of a run: for the post-mortem, and in a Draft or a puzzle to be taken back.

use std::{collections::VecDeque, sync::Arc};

use bevy::prelude::*;

use crate::{
    content::PackAddress,
    presentation::Tone,
    rules::{self, Command, Knowledge},
    run::{self, Journal},
    save::Save,
    solver::TURNS_SEARCHED,
};

pub const TURNS_KEPT: usize = 5;
const PUZZLE_TURNS_KEPT: usize = 200;

pub fn tactics() -> PackAddress {
    PackAddress::Shipped("tactics".into())
}

pub fn can_turn_back(journal: &Journal, known: &Knowledge) -> bool {
    known.dungeon.pack.rules.undo || journal.marks.draft || journal.address == tactics()
}

/// The run before each, the newest last.
#[derive(Resource, Default)]
pub struct EarlierTurns {
    saves: VecDeque<Arc<Save>>,
    /// How many of them can be taken back.
    undoable: usize,
    /// Where there is no limit: the earliest run, and each command since. Older turns are played again from these.
    trail: Option<(Arc<Save>, Vec<Command>)>,
}

impl EarlierTurns {
    /// Takes them out of it.
    pub fn from_save(save: &mut Save) -> Self {
        let (mut saves, since) = (std::mem::take(&mut save.earlier), std::mem::take(&mut save.since));
        let trail = saves.pop_if(|_| !since.is_empty()).map(|first| (first, since));
        saves.retain(|_| trail.is_none());
        Self { undoable: saves.len(), saves: saves.into(), trail }
    }

    /// With those that can be taken back, as far as the last edit. A save has one copy of its pack.
    pub fn added_to(&self, save: Save) -> Save {
        if let Some((first, since)) = self.trail.clone().filter(|(first, _)| Arc::ptr_eq(&first.pack, &save.pack)) {
            return Save { earlier: vec![first], since, ..save };
        }
        let newest_first = self.saves.iter().rev().take(self.undoable);
        let count = newest_first.take_while(|earlier| Arc::ptr_eq(&earlier.pack, &save.pack)).count();
        Save { earlier: self.saves.range(self.saves.len() - count..).cloned().collect(), ..save }
    }

    pub fn can_take_back(&self) -> bool {
        self.undoable > 0 || self.trail.is_some()
    }

    pub fn saves(&self) -> impl DoubleEndedIterator<Item = &Save> {
        self.saves.iter().map(Arc::as_ref)
    }

    pub fn keep(&mut self, before: Save, command: Command) {
        let before = Arc::new(before);
        self.trail.take_if(|(first, _)| !Arc::ptr_eq(&first.pack, &before.pack));
        if before.pack.rules.undo {
            self.trail.get_or_insert_with(|| (before.clone(), Vec::new())).1.push(command);
        }
        let is_puzzle = before.pack.rules.undo || before.address == tactics();
        let most = if is_puzzle { PUZZLE_TURNS_KEPT } else { TURNS_KEPT * usize::from(before.marks.draft) };
        self.undoable = most.min(self.undoable + 1);
        self.saves.drain(..(self.saves.len() + 1).saturating_sub(most.max(TURNS_SEARCHED)));
        self.saves.push_back(before);
    }

    /// With the marks that the run has now, for those are for good.
    pub fn take_back(&mut self, now: &Save) -> Option<Save> {
        if let Some(saves) = (self.undoable == 0).then(|| self.played_again(now)).flatten() {
            (self.undoable, self.saves) = (saves.len(), saves);
        }
        let is_spent = self.undoable == 0;
        self.trail.take_if(|(_, since)| since.pop().is_none() || since.is_empty() || is_spent);
        self.undoable = self.undoable.checked_sub(1)?;
        let mut save = Save { marks: now.marks, ..Arc::unwrap_or_clone(self.saves.pop_back()?) };
        save.log.add(Tone::Story, "You turn back a page.");
        Some(save)
    }

    /// The last turns of the trail. `None` if it does not lead here, as under the rules of another release.
    fn played_again(&self, now: &Save) -> Option<VecDeque<Arc<Save>>> {
        let ((first, since), mut world, mut saves) = (self.trail.as_ref()?, World::new(), VecDeque::new());
        rules::install(&mut world);
        run::begin(&mut world, (**first).clone());
        for (played, &command) in since.iter().enumerate() {
            if since.len() - played <= PUZZLE_TURNS_KEPT {
                saves.push_back(Arc::new(run::snapshot(&mut world)?));
            }
            world.clear_trackers();
            run::perform(&mut world, command).ok()?;
        }
        (run::snapshot(&mut world)?.state.hash(&first.pack) == now.state.hash(&now.pack)).then_some(saves)
    }
}
