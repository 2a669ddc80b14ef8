//! The turns of a run so far: for the post-mortem, for a challenge, and in a Draft or a puzzle to be taken back.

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
    pub trail: Option<Trail>,
}

/// The run as it began or was last edited, and each command since.
#[derive(Clone)]
pub struct Trail {
    pub first: Arc<Save>,
    pub commands: Vec<Command>,
}

/// What is kept of a trail that is played again, the newest last.
#[derive(Default)]
pub struct Retraced {
    /// The run before each of the last commands.
    pub last_turns: Vec<Save>,
    /// And on arriving at each floor after the first.
    pub arrivals: Vec<Save>,
}

impl Trail {
    /// `None` if it does not lead to `now`, as under the rules of another release.
    pub fn retraced(&self, now: &Save, turns: usize) -> Option<Retraced> {
        let (mut world, mut kept, mut floor) = (World::new(), Retraced::default(), self.first.state.floor);
        rules::install(&mut world);
        run::begin(&mut world, (*self.first).clone());
        for (played, &command) in self.commands.iter().enumerate() {
            if self.commands.len() - played <= turns {
                kept.last_turns.push(run::snapshot(&mut world)?);
            }
            if std::mem::replace(&mut floor, world.resource::<Knowledge>().dungeon.floor) != floor {
                kept.arrivals.push(run::snapshot(&mut world)?);
            }
            world.clear_trackers();
            run::perform(&mut world, command).ok()?;
        }
        // No command fills a quick slot, so they are as the player has them now.
        for save in kept.last_turns.iter_mut().chain(&mut kept.arrivals) {
            if save.quick_slots.put_by.is_none() && now.quick_slots.put_by.is_none() {
                save.quick_slots = now.quick_slots.clone();
            }
        }
        (run::snapshot(&mut world)?.state.hash(&self.first.pack) == now.state.hash(&now.pack)).then_some(kept)
    }
}

impl EarlierTurns {
    /// Takes them out of it.
    pub fn from_save(save: &mut Save) -> Self {
        let (mut saves, commands) =
            (VecDeque::from(std::mem::take(&mut save.earlier)), std::mem::take(&mut save.since));
        let trail = saves.pop_front_if(|_| !commands.is_empty()).map(|first| Trail { first, commands });
        Self { undoable: saves.len(), saves, trail }
    }

    /// With those that can be taken back, as far as the last edit. A save has one copy of its pack.
    pub fn added_to(&self, save: Save) -> Save {
        let trail = self.trail.clone().filter(|trail| Arc::ptr_eq(&trail.first.pack, &save.pack));
        let (first, since) = trail.map_or((None, Vec::new()), |trail| (Some(trail.first), trail.commands));
        // Where there is no limit, they are played again from the trail.
        let newest_first = self.saves.iter().rev().take(if save.pack.rules.undo { 0 } else { self.undoable });
        let count = newest_first.take_while(|earlier| Arc::ptr_eq(&earlier.pack, &save.pack)).count();
        let earlier = first.into_iter().chain(self.saves.range(self.saves.len() - count..).cloned());
        Save { earlier: earlier.collect(), since, ..save }
    }

    fn endless_trail(&self) -> Option<&Trail> {
        self.trail.as_ref().filter(|trail| trail.first.pack.rules.undo)
    }

    pub fn can_take_back(&self) -> bool {
        self.undoable > 0 || self.endless_trail().is_some()
    }

    pub fn saves(&self) -> impl DoubleEndedIterator<Item = &Save> {
        self.saves.iter().map(Arc::as_ref)
    }

    pub fn keep(&mut self, before: Save, command: Command) {
        let before = Arc::new(before);
        self.trail.take_if(|trail| !Arc::ptr_eq(&trail.first.pack, &before.pack));
        self.trail.get_or_insert_with(|| Trail { first: before.clone(), commands: Vec::new() }).commands.push(command);
        let is_puzzle = before.pack.rules.undo || before.address == tactics();
        let most = if is_puzzle { PUZZLE_TURNS_KEPT } else { TURNS_KEPT * usize::from(before.marks.draft) };
        self.undoable = most.min(self.undoable + 1);
        self.saves.drain(..(self.saves.len() + 1).saturating_sub(most.max(TURNS_SEARCHED)));
        self.saves.push_back(before);
    }

    /// With the marks that the run has now, for those are for good.
    pub fn take_back(&mut self, now: &Save) -> Option<Save> {
        if let Some(trail) = self.endless_trail().filter(|_| self.undoable == 0) {
            let saves = trail.retraced(now, PUZZLE_TURNS_KEPT).unwrap_or_default().last_turns;
            self.trail.take_if(|_| saves.is_empty());
            (self.undoable, self.saves) = (saves.len(), saves.into_iter().map(Arc::new).collect());
        }
        self.undoable = self.undoable.checked_sub(1)?;
        self.trail.take_if(|trail| trail.commands.pop().is_none() || trail.commands.is_empty());
        let mut save = Save { marks: now.marks, ..Arc::unwrap_or_clone(self.saves.pop_back()?) };
        save.log.add(Tone::Story, t!("earlier-turns-you-turn-back"));
        Some(save)
    }
}
