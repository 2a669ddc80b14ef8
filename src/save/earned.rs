//! What the player has earned, met and solved. It only grows, whatever becomes of a run.

use std::{
    collections::{BTreeMap, BTreeSet},
    path::Path,
};

use serde::{Deserialize, Serialize};

use super::{Home, Record, Save, SaveError, load_file, store_file};
use crate::{
    content::{Id, PackAddress, Stored},
    platform::files,
};

/// Of one pack.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub(crate) struct Earned {
    pub badges: BTreeSet<Id>,
    /// The ids of monsters and items, and a [`word_mark`] for each word.
    pub met: BTreeSet<Id>,
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub(super) struct Trophies {
    version: u32,
    campaign: Earned,
    /// By their names.
    packs: BTreeMap<String, Earned>,
}

/// The fewest turns in which each puzzle has been solved, by its name.
#[derive(Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub(crate) struct Solved {
    version: u32,
    pub turns: BTreeMap<String, u64>,
}

impl Stored for Trophies {
    const VERSION: u32 = 1;
}

impl Stored for Solved {
    const VERSION: u32 = 1;
}

/// A word may have the id of a monster or an item.
pub(crate) fn word_mark(word: &str) -> Id {
    format!("word {word}").into()
}

/// A loose page is met when it is seen, and kept only once it is read.
pub(crate) fn page_mark(page: &str) -> Id {
    format!("page {page}").into()
}

/// A line with one word has set up or set off a line with the other.
pub(crate) fn find_mark(first: &str, second: &str) -> Id {
    format!("find {first} {second}").into()
}

/// A file that cannot be read is an error, and so is never written over.
fn load_if_there<T: Stored + Default>(path: &Path) -> Result<T, SaveError> {
    if files::exists(path) { load_file(path) } else { Ok(T::default()) }
}

impl Earned {
    /// In any run of a pack.
    pub fn in_all_runs(home: &Home, pack: &str, address: &PackAddress) -> Self {
        let is_campaign = *address == PackAddress::Campaign;
        let mut all = load_if_there::<Trophies>(&home.earned()).unwrap_or_default().of(pack, is_campaign).clone();
        // Runs of earlier releases are not in that file.
        let records = Record::all_in(&home.history()).into_iter().flatten().filter(|it| it.is_of(pack, is_campaign));
        records.for_each(|Record { badges, met, .. }| all.add(Self { badges, met }));
        Save::load(&home.save_for(address))
            .into_iter()
            .for_each(|Save { badges, met, .. }| all.add(Self { badges, met }));
        all
    }

    pub fn note(home: &Home, save: &Save) -> Result<(), SaveError> {
        let mut news = Trophies::default();
        *news.of(&save.pack.whole_name, save.address == PackAddress::Campaign) =
            Self { badges: save.badges.clone(), met: save.met.clone() };
        news.merge_into(home)
    }

    fn add(&mut self, more: Self) {
        self.badges.extend(more.badges);
        self.met.extend(more.met);
    }
}

impl Trophies {
    fn of(&mut self, pack: &str, is_campaign: bool) -> &mut Earned {
        if is_campaign { &mut self.campaign } else { self.packs.entry(pack.into()).or_default() }
    }

    pub fn merge_into(self, home: &Home) -> Result<(), SaveError> {
        let old = Self { version: Self::VERSION, ..load_if_there(&home.earned())? };
        let mut all = old.clone();
        all.campaign.add(self.campaign);
        self.packs.into_iter().for_each(|(pack, earned)| all.of(&pack, false).add(earned));
        if all == old { Ok(()) } else { store_file(&home.earned(), &all) }
    }
}

impl Solved {
    pub fn load(home: &Home) -> Result<Self, SaveError> {
        load_if_there(&home.solved_puzzles())
    }

    pub fn note(home: &Home, puzzles: impl IntoIterator<Item = (String, u64)>) -> Result<(), SaveError> {
        let mut solved = Self { version: Self::VERSION, ..Self::load(home)? };
        for (name, turns) in puzzles {
            solved.turns.entry(name).and_modify(|best| *best = turns.min(*best)).or_insert(turns);
        }
        store_file(&home.solved_puzzles(), &solved)
    }
}
