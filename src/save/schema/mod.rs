//! A save as it is written. No live struct is stored, so those are free to change.
//!
//! Every field here is a promise: add new ones with a default, and never rename or remove one.
//! Version 1 lacks `release`, `remembered`, `side`, `alterations`, `drugged`, `count` and `lying` on the floor,
//! and all that goes with words and scripted rooms.

mod creature;
mod migration;
mod plot;
mod room;

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

use serde::{Deserialize, Serialize};

use self::{
    creature::{SavedHero, SavedMonster},
    plot::{SavedLore, SavedPlot},
    room::SavedRoom,
};
use super::{Contest, Marks, Save};
use crate::{
    content::{Alias, Fact, Id, PackAddress, Role, SourceFile, Sources, Stored, StoredError, Variant},
    grid::Point,
    mapgen::Random,
    presentation::{Log, LogEntry, QuickSlots, Tone},
    rules::{Checkpoint, RunState, Status},
};

const RELEASE: &str = env!("CARGO_PKG_VERSION");

/// The release that wrote a save, if it is later than this one. The rest of the text may be anything.
pub(super) fn later_release(text: &str) -> Option<&str> {
    let release = text.lines().take(4).find_map(|line| line.trim().strip_prefix("release: \"")?.strip_suffix("\","))?;
    let is_version = release.starts_with(|c: char| c.is_ascii_digit());
    (is_version && alphanumeric_sort::compare_str(release, RELEASE).is_gt()).then_some(release)
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct SaveFile {
    version: u32,
    /// The game that wrote it.
    #[serde(default)]
    release: String,
    pub address: SavedAddress,
    pub marks: Marks,
    #[serde(default, skip_serializing_if = "is_default")]
    pub contest: Contest,
    pub killed_by: Option<String>,
    pub met: BTreeSet<Id>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub badges: BTreeSet<Id>,
    pub state: SavedState,
    pub log: SavedLog,
    #[serde(default)]
    pub recent: Vec<SavedLog>,
    #[serde(default)]
    pub quick_slots: QuickSlots,
    /// While a kit is lent.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub own_quick_slots: Option<Box<QuickSlots>>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub earlier: Vec<SavedTurn>,
    /// As a script, split by `;`.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub since: String,
    pub sources: SavedSources,
}

impl Stored for SaveFile {
    const VERSION: u32 = 3;

    fn migrate(version: u32, text: &str) -> Result<Self, StoredError> {
        let mut save =
            if version > 0 { Self::parse_as_current(text)? } else { return Err(StoredError::NeverExisted(0)) };
        migration::migrate(&mut save, version);
        Ok(save)
    }
}

impl From<&Save> for SaveFile {
    fn from(
        Save { pack, address, state, marks, contest, killed_by, met, badges, log, quick_slots, earlier, since }: &Save,
    ) -> Self {
        Self {
            version: Self::VERSION,
            release: RELEASE.into(),
            address: address.into(),
            marks: *marks,
            contest: contest.clone(),
            killed_by: killed_by.clone(),
            met: met.clone(),
            badges: badges.clone(),
            state: state.into(),
            log: log.entries().into(),
            recent: log.recent.iter().map(|turn| turn[..].into()).collect(),
            quick_slots: quick_slots.clone(),
            own_quick_slots: quick_slots.put_by.clone(),
            earlier: earlier.iter().map(|save| (&**save).into()).collect(),
            since: Vec::from_iter(since.iter().map(ToString::to_string)).join("; "),
            sources: SavedSources::of(&pack.sources, address),
        }
    }
}

/// A turn that can be taken back. Its log is the beginning of the save's.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct SavedTurn {
    state: SavedState,
    messages: usize,
    /// How often the last of them had come by then.
    repeats: u16,
    recent: Vec<SavedLog>,
    quick_slots: QuickSlots,
    own_quick_slots: Option<Box<QuickSlots>>,
}

impl From<&Save> for SavedTurn {
    fn from(Save { state, log, quick_slots, .. }: &Save) -> Self {
        Self {
            state: state.into(),
            messages: log.all.len(),
            repeats: log.all.last().map_or(1, |last| last.count),
            recent: log.recent.iter().map(|turn| turn[..].into()).collect(),
            quick_slots: quick_slots.clone(),
            own_quick_slots: quick_slots.put_by.clone(),
        }
    }
}

impl SavedTurn {
    pub fn before(mut self, now: &Save) -> Result<Save, String> {
        let state = RunState::try_from(self.state)?;
        state.validate(&now.pack)?;
        let mut all = Vec::from_iter(now.log.all.iter().take(self.messages).cloned());
        all.last_mut().into_iter().for_each(|last| last.count = self.repeats);
        let log = Log { all, recent: self.recent.into_iter().map(SavedLog::entries).collect() };
        self.quick_slots.put_by = self.own_quick_slots;
        Ok(Save { state, log, quick_slots: self.quick_slots, killed_by: None, ..now.clone() })
    }
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct SavedState {
    seed: u64,
    class: Id,
    status: Status,
    turn: u64,
    floor: usize,
    room: usize,
    at: Point,
    hero: SavedHero,
    /// It hides its state, so it is stored in its library's own way. The released saves test that.
    random: Random,
    checkpoint: SavedCheckpoint,
    rooms: BTreeMap<usize, SavedRoom>,
    #[serde(default, skip_serializing_if = "is_default")]
    facts: Vec<Fact>,
    #[serde(default, skip_serializing_if = "is_default")]
    plot: SavedPlot,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedCheckpoint {
    turn: u64,
    hero: SavedHero,
    random: Random,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    followers: Vec<SavedMonster>,
    #[serde(default, skip_serializing_if = "is_default")]
    lore: SavedLore,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    before: Option<(usize, Box<SavedCheckpoint>)>,
}

impl From<Arc<Checkpoint>> for SavedCheckpoint {
    fn from(checkpoint: Arc<Checkpoint>) -> Self {
        let Checkpoint { turn, hero, random, followers, lore, before } = Arc::unwrap_or_clone(checkpoint);
        let (followers, before) =
            (followers.into_iter().map(Into::into).collect(), before.map(|(floor, it)| (floor, Box::new(it.into()))));
        Self { turn, hero: hero.into(), random, followers, lore: lore.into(), before }
    }
}

impl From<SavedCheckpoint> for Arc<Checkpoint> {
    fn from(SavedCheckpoint { turn, hero, random, followers, lore, before }: SavedCheckpoint) -> Self {
        let (followers, before) =
            (followers.into_iter().map(Into::into).collect(), before.map(|(floor, it)| (floor, (*it).into())));
        Arc::new(Checkpoint { turn, hero: hero.into(), random, followers, lore: lore.into(), before })
    }
}

impl From<&RunState> for SavedState {
    fn from(state: &RunState) -> Self {
        let RunState {
            seed,
            class,
            status,
            turn,
            floor,
            room,
            at,
            hero,
            random,
            checkpoint,
            rooms,
            memories,
            facts,
            plot,
        } = state.clone();
        let checkpoint = checkpoint.into();
        let rooms = rooms
            .iter()
            .map(|(index, room)| (*index, SavedRoom::of(room, memories.get(index).map(Arc::as_ref))))
            .collect();
        Self {
            seed,
            class,
            status,
            turn,
            floor,
            room,
            at,
            hero: hero.into(),
            random,
            checkpoint,
            rooms,
            facts: facts.to_vec(),
            plot: Arc::unwrap_or_clone(plot).into(),
        }
    }
}

/// The result is yet to be validated against its pack.
impl TryFrom<SavedState> for RunState {
    type Error = String;

    fn try_from(saved: SavedState) -> Result<Self, String> {
        let SavedState {
            seed,
            class,
            status,
            turn,
            floor,
            room,
            at,
            hero,
            random,
            checkpoint,
            rooms: saved_rooms,
            facts,
            plot,
        } = saved;
        let checkpoint = checkpoint.into();
        let (mut rooms, mut memories) = (BTreeMap::new(), BTreeMap::new());
        for (index, saved) in saved_rooms {
            let (room, memory) = saved.open()?;
            rooms.insert(index, Arc::new(room));
            memories.insert(index, Arc::new(memory));
        }
        Ok(Self {
            seed,
            class,
            status,
            turn,
            floor,
            room,
            at,
            hero: hero.into(),
            random,
            checkpoint,
            rooms,
            memories,
            facts: Arc::new(facts.into_iter().collect()),
            plot: Arc::new(plot.into()),
        })
    }
}

#[derive(Serialize, Deserialize)]
pub(super) enum SavedAddress {
    Campaign,
    Shipped(String),
    Own(Alias),
    /// Up to version 2.
    Path(String),
}

impl From<&PackAddress> for SavedAddress {
    fn from(address: &PackAddress) -> Self {
        match address {
            PackAddress::Campaign => Self::Campaign,
            PackAddress::Shipped(name) => Self::Shipped(name.clone()),
            PackAddress::Path(path) => Self::Own(Alias::of(path)),
            PackAddress::Elsewhere(alias) => Self::Own(alias.clone()),
        }
    }
}

impl From<SavedAddress> for PackAddress {
    fn from(address: SavedAddress) -> Self {
        match address {
            SavedAddress::Campaign => Self::Campaign,
            SavedAddress::Shipped(name) => Self::Shipped(name),
            SavedAddress::Own(alias) => Self::Elsewhere(alias),
            SavedAddress::Path(path) => Self::Path(path.into()),
        }
    }
}

#[derive(Serialize, Deserialize)]
#[serde(transparent)]
pub(super) struct SavedLog(Vec<SavedMessage>);

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedMessage {
    text: Arc<str>,
    tone: Tone,
    count: u16,
}

impl From<&[LogEntry]> for SavedLog {
    fn from(log: &[LogEntry]) -> Self {
        Self(log.iter().cloned().map(|LogEntry { raw, tone, count }| SavedMessage { text: raw, tone, count }).collect())
    }
}

impl SavedLog {
    fn entries(self) -> Vec<LogEntry> {
        self.0.into_iter().map(|SavedMessage { text, tone, count }| LogEntry { raw: text, tone, count }).collect()
    }

    pub fn with_recent(self, recent: Vec<Self>) -> Log {
        Log { all: self.entries(), recent: recent.into_iter().map(Self::entries).collect() }
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct SavedSources {
    name: String,
    #[serde(default, skip_serializing_if = "is_default")]
    hardships: usize,
    /// A bit for each hardship in force beside those first ones.
    #[serde(default, skip_serializing_if = "is_default")]
    mixed: u16,
    #[serde(default, skip_serializing_if = "is_default")]
    skips_lessons: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    act: Option<usize>,
    #[serde(default, skip_serializing_if = "is_default")]
    has_appendix: bool,
    files: BTreeMap<Role, SavedText>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedText {
    path: Arc<str>,
    text: Arc<str>,
}

impl SavedSources {
    /// Paths begin at the pack, so that they say nothing of where it is kept.
    fn of(Sources { name, variant, files }: &Sources, address: &PackAddress) -> Self {
        let root = match (address, address.alias()) {
            (PackAddress::Shipped(name), _) => format!("levels/{name}/"),
            (_, None) => "assets/levels/".into(),
            (_, Some(alias)) if alias.stem() == alias.file => alias.file + "/",
            _ => String::new(),
        };
        let saved = |(role, file): (&Role, &SourceFile)| {
            let root = if let Role::ShippedData { .. } = role { "assets/" } else { &root };
            (role.clone(), SavedText { path: format!("{root}{}", role.path()).into(), text: file.text.clone() })
        };
        let (Variant { hardships, skips_lessons, act, has_appendix }, edition) = (*variant, variant.edition());
        let (mixed, files) = (hardships & !Variant::hardships_of(edition), files.iter().map(saved).collect());
        Self { name: name.clone(), hardships: edition - 1, mixed, skips_lessons, act, has_appendix, files }
    }
}

impl From<SavedSources> for Sources {
    fn from(SavedSources { name, hardships, mixed, skips_lessons, act, has_appendix, files }: SavedSources) -> Self {
        let hardships = Variant::hardships_of(hardships.saturating_add(1)) | mixed;
        Self {
            name,
            variant: Variant { hardships, skips_lessons, act, has_appendix },
            files: files
                .into_iter()
                .map(|(role, SavedText { path, text })| (role, SourceFile { path, text }))
                .collect(),
        }
    }
}
