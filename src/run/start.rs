use std::{str::FromStr, sync::Arc};

use crate::{
    content::{Pack, PackAddress, Variant, did_you_mean, plural, printable},
    language::told,
    presentation::{Log, Tone, hardship_text, pack_title},
    rules::{Checkpoint, Craft, RunState},
    save::{Marks, Save},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Edition {
    /// The first, with turns that can be taken back.
    Draft,
    /// From 1.
    Numbered(usize),
    /// A bit for each of its hardships.
    Mixed(u16),
}

impl Edition {
    pub fn of(save: &Save) -> Self {
        if save.marks.draft { Self::Draft } else { Self::Mixed(save.pack.variant().hardships) }
    }

    fn hardships_in(self, pack: &Pack) -> Result<u16, String> {
        let (hardships, highest) = match self {
            Self::Draft => (0, 1),
            Self::Numbered(number) => (Variant::hardships_of(number), number),
            Self::Mixed(hardships) => (hardships, 17 - hardships.leading_zeros() as usize),
        };
        let editions = 1 + pack.hardships.len();
        let fault = || format!("there is no edition {highest}: this pack has {}", plural(editions, "edition"));
        (1..=editions).contains(&highest).then_some(hardships).ok_or_else(fault)
    }
}

impl FromStr for Edition {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let bit = |part: &str| match part.trim().parse::<u32>().ok()? {
            1 => Some(0),
            number => 1_u16.checked_shl(number.checked_sub(2)?),
        };
        let edition = match text {
            _ if text.eq_ignore_ascii_case("draft") => Some(Self::Draft),
            _ if text.contains('+') => text.split('+').try_fold(0, |all, part| Some(all | bit(part)?)).map(Self::Mixed),
            _ => text.parse().ok().map(Self::Numbered),
        };
        edition.ok_or("write a number from 1, `draft`, or the editions whose hardships to mix, as in `3+7`")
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
    pub skips_lessons: bool,
    /// From 1. Only that act is played, with a typical character.
    pub act: Option<usize>,
    /// The choice for each line of that character's page, from 0. Those left out are the first.
    pub picks: Vec<usize>,
}

impl Start {
    /// The same kind of run as another, with a new seed.
    pub fn like(save: &Save) -> Self {
        let Variant { skips_lessons, act, .. } = save.pack.variant();
        let (edition, class) = (Some(Edition::of(save)), Some(save.state.class.to_string()));
        Self { edition, class, skips_lessons, act, ..Self::default() }
    }

    pub fn variant_of(&self, pack: Arc<Pack>) -> Result<Arc<Pack>, String> {
        let hardships = self.edition.map_or(Ok(pack.variant().hardships), |edition| edition.hardships_in(&pack))?;
        pack.as_variant(Variant { hardships, skips_lessons: self.skips_lessons, act: self.act, has_appendix: false })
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
        let pack = self.variant_of(pack)?;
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
        let is_placed = self.floor.is_some() || self.room.is_some();
        let act = self.act.filter(|_| !is_placed).map(|act| {
            let offered = pack.offered_at(pack.acts[act - 1], seed);
            (offered[(seed % offered.len() as u64) as usize], 0)
        });
        let (floor, room) = place.or(act).map_or_else(|| pack.find_room(self.floor, self.room.as_deref(), seed), Ok)?;
        if let Some(act) = self.act.filter(|act| pack.floors[floor].depth < pack.acts[act - 1]) {
            return Err(format!("act {act} begins on floor {}", pack.acts[act - 1]));
        }
        let mut checkpoint = Checkpoint::fresh(&pack, class, seed);
        if (self.is_typical || self.act.is_some()) && pack.floors[floor].depth > 1 {
            checkpoint.hero = super::typical_hero::hero(&pack, class, seed, floor);
        }
        if self.act.is_some() && self.page.is_none() {
            super::drafting::write(&mut checkpoint.hero, class, &self.picks, &pack, seed)?;
        }
        if let Some(text) = &self.page {
            let traits = checkpoint.hero.traits(class, &pack.definitions);
            super::held_page::write(&mut checkpoint.hero.page, text, Craft(&traits), &pack)?;
        }
        let state = RunState::starting(&pack, seed, class.clone(), floor, room, checkpoint);
        let state = state
            .ok_or_else(|| format!("room {room} of floor {} has no free cell to start on", pack.floors[floor].depth))?;

        let mut log = Log::default();
        log.add(Tone::Story, t!("welcome", pack = pack_title(&pack), about = told(&pack.description)).trim_end());
        let marks = Marks {
            practice: is_placed || self.page.is_some(),
            edited: false,
            draft: self.edition == Some(Edition::Draft),
        };
        for hardship in pack.hardships_in_force() {
            log.add(Tone::Plain, &hardship_text(hardship, &pack.definitions));
        }
        let (contest, met, badges, quick_slots, earlier, since) = Default::default();
        Ok(Save {
            pack,
            address: address.absolute(),
            state,
            marks,
            contest,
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
    let remark = if practice { t!("welcome-to-practice") } else { "" };
    log.add(Tone::Story, t!("welcome-back", floor = told(&ended.pack.floors[floor].name), remark).trim_end());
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
