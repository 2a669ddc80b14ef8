//! Where a pack's story stands. A trigger goes by its place among those of its floor.

use std::{
    collections::{BTreeMap, BTreeSet},
    hash::{Hash, Hasher},
    sync::Arc,
};

use crate::content::{Counted, Id, Indices, RunEnding, Unhashed};

/// What lasts for the whole run.
#[derive(Clone, Debug, Default, PartialEq, Hash)]
pub(crate) struct Lore {
    /// None of them is 0.
    pub marks: BTreeMap<Id, u16>,
    /// Empty for none.
    pub goal: Unhashed<Arc<str>>,
}

impl Lore {
    pub fn mark(&self, name: &str) -> u16 {
        self.marks.get(name).copied().unwrap_or_default()
    }
}

/// All but the lore and the ending is of one floor. What a plain trigger has done follows from the floor's facts.
#[derive(Clone, Debug, Default, PartialEq, Hash)]
pub(crate) struct Plot {
    pub lore: Lore,
    /// Each `when` that has gone off, or whose clock has been started.
    pub spent: BTreeSet<usize>,
    /// Each `whenever` whose conditions held when they were last asked.
    pub holding: BTreeSet<usize>,
    /// The turns that are left.
    pub clocks: BTreeMap<usize, u16>,
    /// How many of a name have been killed or taken.
    pub tallies: BTreeMap<(Id, Counted), u16>,
    /// In the order that they last went off.
    pub owed: Vec<Owed>,
    /// The first is the one to answer.
    pub questions: Vec<Question>,
    pub music: Unhashed<Option<Id>>,
    pub ending: Option<RunEnding>,
}

/// A trigger that other rooms have yet to catch up with. They do so once, however often it went off.
#[derive(Clone, Debug, PartialEq, Hash)]
pub(crate) struct Owed {
    pub trigger: usize,
    /// How many facts there were by then.
    pub facts: usize,
    pub rooms: BTreeSet<usize>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Question {
    pub trigger: usize,
    /// The kind of whoever asks.
    pub speaker: Option<Id>,
    /// Those that can be given. Empty until the question has been put.
    pub answers: Vec<usize>,
}

impl Hash for Question {
    fn hash<H: Hasher>(&self, state: &mut H) {
        let Self { trigger, speaker, answers } = self;
        (trigger, speaker, Indices(answers)).hash(state);
    }
}

/// Of the things of one name.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Headcount {
    /// Plates that are down.
    pub down: usize,
    /// The living, plates that are up, or items that lie where they were put.
    pub left: usize,
}

/// What a floor below will need, and the player would not bring if they went down now.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Lack {
    /// Items and people. With none, it is something that is yet to be done.
    pub things: Vec<Id>,
}

impl Plot {
    pub fn of(lore: Lore) -> Self {
        Self { lore, ..Self::default() }
    }

    /// After an edit, by the new place of each trigger. One with none is forgotten. A question is put anew.
    pub fn renumber(&mut self, moved: impl Fn(usize) -> Option<usize>) {
        for places in [&mut self.spent, &mut self.holding] {
            *places = places.iter().filter_map(|&place| moved(place)).collect();
        }
        self.clocks = self.clocks.iter().filter_map(|(&place, &turns)| Some((moved(place)?, turns))).collect();
        let is_kept = |place: &mut usize| moved(*place).inspect(|new| *place = *new).is_some();
        self.owed.retain_mut(|owed| is_kept(&mut owed.trigger));
        self.questions.retain_mut(|question| is_kept(&mut question.trigger));
        self.questions.iter_mut().for_each(|question| question.answers.clear());
    }
}
