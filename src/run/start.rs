use std::{str::FromStr, sync::Arc};

use crate::{
    content::{Pack, PackAddress, did_you_mean, printable},
    presentation::{Log, Tone, hardship_text},
    rules::{Checkpoint, Craft, RunState},
    save::{Marks, Save},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Edition {
    /// The first, with turns that can be taken back.
    Draft,
    /// From 1.
    Numbered(usize),
}

impl Edition {
    pub fn number(self) -> usize {
        if let Self::Numbered(number) = self { number } else { 1 }
    }
}

impl FromStr for Edition {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        if text.eq_ignore_ascii_case("draft") {
            Ok(Self::Draft)
        } else {
            text.parse().map(Self::Numbered).map_err(|_| "write a number from 1, or `draft`")
        }
    }
}

/// How a new run begins. What is left out takes its default.
#[derive(Clone, Debug, Default)]
pub(crate) struct Start {
    pub seed: Option<u64>,
    pub class: Option<String>,
    /// Left out, the one that the pack is in.
    pub edition: Option<Edition>,
    /// From 1.
    pub floor: Option<usize>,
    /// A name, or a number from 0.
    pub room: Option<String>,
    /// Whether the character has what the floors above would have given.
    pub is_typical: bool,
    /// Lines to have from the first turn, or the name of a build.
    pub page: Option<String>,
}

impl Start {
    pub fn edition_of(&self, pack: Arc<Pack>) -> Result<Arc<Pack>, String> {
        let edition = self.edition.map_or(pack.edition(), Edition::number);
        pack.in_edition(edition)
    }

    /// Fails if the pack has no such edition, class, floor or room.
    pub fn run(&self, pack: Arc<Pack>, address: &PackAddress) -> Result<Save, String> {
        self.run_at(None, pack, address)
    }

    /// The same in a room of any floor, whether or not the seed would offer that floor.
    pub fn run_at(
        &self,
        place: Option<(usize, usize)>,
        pack: Arc<Pack>,
        address: &PackAddress,
    ) -> Result<Save, String> {
        let pack = self.edition_of(pack)?;
        let classes = &pack.definitions.classes;
        let class = match &self.class {
            None => pack.classes.first().ok_or("this pack has no class to play")?,
            Some(wanted) => classes.keys().find(|id| id.eq_ignore_ascii_case(wanted)).ok_or_else(|| {
                format!(
                    "there is no class `{}`: {}",
                    printable(wanted),
                    did_you_mean(wanted, classes.keys().map(|id| &**id))
                )
            })?,
        };
        let seed = self.seed.unwrap_or_else(rand::random);
        let (floor, room) = place.map_or_else(|| pack.find_room(self.floor, self.room.as_deref(), seed), Ok)?;
        let mut checkpoint = Checkpoint::fresh(&pack, class, seed);
        if self.is_typical && pack.floors[floor].depth > 1 {
            checkpoint.hero = super::typical_hero::hero(&pack, class, seed, floor);
        }
        if let Some(text) = &self.page {
            let traits = checkpoint.hero.traits(class, &pack.definitions);
            super::held_page::write(&mut checkpoint.hero.page, text, Craft(&traits), &pack)?;
        }
        let state = RunState::starting(&pack, seed, class.clone(), floor, room, checkpoint);
        let state = state
            .ok_or_else(|| format!("room {room} of floor {} has no free cell to start on", pack.floors[floor].depth))?;

        let mut log = Log::default();
        log.add(Tone::Story, format!("Welcome to {}. {}", pack.name, pack.description).trim_end());
        let marks = Marks {
            practice: self.floor.is_some() || self.room.is_some() || self.page.is_some(),
            edited: false,
            draft: self.edition == Some(Edition::Draft),
        };
        for hardship in &pack.hardships[..pack.edition() - 1] {
            log.add(Tone::Plain, &hardship_text(hardship, &pack.definitions));
        }
        let (met, badges, quick_slots, earlier, since) = Default::default();
        Ok(Save {
            pack,
            address: address.absolute(),
            state,
            marks,
            killed_by: None,
            met,
            badges,
            log,
            quick_slots,
            earlier,
            since,
        })
    }
}

/// The run as it stood on arriving at its floor, marked as practice unless its pack invites retries.
pub(crate) fn retry_floor(ended: &Save) -> Option<Save> {
    let RunState { seed, class, floor, checkpoint, .. } = ended.state.clone();
    let (floor, checkpoint) = checkpoint.before.clone().unwrap_or((floor, checkpoint));
    let state = RunState::starting(&ended.pack, seed, class, floor, 0, (*checkpoint).clone())?;
    let mut log = Log::default();
    let practice = ended.marks.practice || !ended.pack.rules.retries;
    let remark = if practice { " This run is practice." } else { "" };
    log.add(Tone::Story, &format!("Welcome back to {}.{remark}", ended.pack.floors[floor].name));
    Some(Save {
        state,
        log,
        killed_by: None,
        earlier: Vec::new(),
        since: Vec::new(),
        marks: Marks { practice, ..ended.marks },
        ..ended.clone()
    })
}
