use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

use serde::{Deserialize, Serialize};

use super::is_default;
use crate::{
    content::{Counted, Id, RunEnding, Unhashed, limits, printable},
    rules::{Lore, Owed, Plot, Question},
};

#[derive(Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub(super) struct SavedLore {
    marks: BTreeMap<Id, u16>,
    goal: Arc<str>,
}

#[derive(Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub(super) struct SavedPlot {
    lore: SavedLore,
    spent: BTreeSet<usize>,
    holding: BTreeSet<usize>,
    clocks: BTreeMap<usize, u16>,
    tallies: BTreeMap<(Id, Counted), u16>,
    /// Each has a trigger, how many facts there were, and the rooms.
    owed: Vec<(usize, usize, BTreeSet<usize>)>,
    /// Each has a trigger, who asks, and the answers.
    questions: Vec<(usize, Option<Id>, Vec<usize>)>,
    #[serde(skip_serializing_if = "is_default")]
    music: Option<Id>,
    /// Whether it is a win, and its words.
    #[serde(skip_serializing_if = "is_default")]
    ending: Option<(bool, Arc<str>)>,
}

impl From<Lore> for SavedLore {
    fn from(Lore { marks, goal }: Lore) -> Self {
        Self { marks, goal: goal.0 }
    }
}

impl From<SavedLore> for Lore {
    fn from(SavedLore { marks, goal }: SavedLore) -> Self {
        let marks =
            marks.into_iter().filter(|(_, value)| *value > 0).map(|(mark, value)| (mark, value.min(limits::COUNT)));
        Self { marks: marks.collect(), goal: shown(&goal) }
    }
}

fn shown(words: &str) -> Unhashed<Arc<str>> {
    Unhashed(printable(words).into())
}

impl From<Plot> for SavedPlot {
    fn from(Plot { lore, spent, holding, clocks, tallies, owed, questions, music, ending }: Plot) -> Self {
        Self {
            lore: lore.into(),
            spent,
            holding,
            clocks,
            tallies,
            owed: owed.into_iter().map(|Owed { trigger, facts, rooms }| (trigger, facts, rooms)).collect(),
            questions: questions
                .into_iter()
                .map(|Question { trigger, speaker, answers }| (trigger, speaker, answers))
                .collect(),
            music: music.0,
            ending: ending.map(|RunEnding { is_win, words }| (is_win, words.0)),
        }
    }
}

impl From<SavedPlot> for Plot {
    fn from(SavedPlot { lore, spent, holding, clocks, tallies, owed, questions, music, ending }: SavedPlot) -> Self {
        Self {
            lore: lore.into(),
            spent,
            holding,
            clocks,
            tallies,
            owed: owed.into_iter().map(|(trigger, facts, rooms)| Owed { trigger, facts, rooms }).collect(),
            questions: questions
                .into_iter()
                .map(|(trigger, speaker, answers)| Question { trigger, speaker, answers })
                .collect(),
            music: Unhashed(music),
            ending: ending.map(|(is_win, words)| RunEnding { is_win, words: shown(&words) }),
        }
    }
}
