use std::{
    collections::BTreeSet,
    io::{self, BufRead, BufReader},
    path::Path,
    sync::Arc,
};

use ron::{extensions::Extensions, ser::PrettyConfig};
use serde::{Deserialize, Serialize, de::IgnoredAny};

use super::{
    SaveError,
    error::SaveFault,
    keep,
    schema::{SaveFile, later_release},
};
use crate::{
    content::{Id, Pack, PackAddress, Stored, StoredError},
    platform::files,
    presentation::{Log, QuickSlots, place_name},
    rules::{Command, RunState},
};

/// Above what a legal pack can come to: 32 MiB of rooms, all visited, with a monster on every cell.
const MOST_BYTES: u64 = 8 << 30;

/// What sets a run apart from a fair one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Marks {
    pub practice: bool,
    pub edited: bool,
    /// Turns can be taken back.
    #[serde(default)]
    pub draft: bool,
}

impl Marks {
    pub fn is_fair(self) -> bool {
        self == Self::default()
    }

    pub fn names(self) -> impl Iterator<Item = &'static str> {
        [
            self.practice.then(|| t!("mark-practice")),
            self.edited.then(|| t!("mark-edited")),
            self.draft.then(|| t!("mark-draft")),
        ]
        .into_iter()
        .flatten()
    }
}

/// What a run is measured against.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "snake_case")]
pub(crate) enum Contest {
    #[default]
    Plain,
    /// Its seed is the date.
    Daily { is_first_try: bool },
    /// The text of a challenge.
    Race(String),
}

/// Everything about a run. Its state is valid for its pack.
#[derive(Clone, Debug)]
pub(crate) struct Save {
    pub pack: Arc<Pack>,
    /// Where to look for edits. The run does not need it to go on.
    pub address: PackAddress,
    pub state: RunState,
    pub marks: Marks,
    pub contest: Contest,
    pub killed_by: Option<String>,
    /// The monsters and items that have been seen, for the codex.
    pub met: BTreeSet<Id>,
    /// Those earned in this run.
    pub badges: BTreeSet<Id>,
    pub log: Log,
    pub quick_slots: QuickSlots,
    /// The run before each turn that can be taken back, the newest last. With `since`, the first is where those begin.
    pub earlier: Vec<Arc<Save>>,
    /// The commands that have led here.
    pub since: Vec<Command>,
}

impl Save {
    pub fn progress_text(&self) -> String {
        let state = &self.state;
        t!(
            "save-progress",
            place = place_name(&self.pack, state.floor, state.room),
            turn = state.turn,
            health = state.hero.hp
        )
    }

    pub fn to_text(&self) -> io::Result<String> {
        to_ron(&SaveFile::from(self))
    }

    pub fn load(path: &Path) -> Result<Self, SaveError> {
        read_text(path).and_then(|text| Self::from_text(&text)).map_err(|cause| cause.at(path))
    }

    /// What a later release wrote is never called damaged, whatever this one makes of it.
    pub(crate) fn from_text(text: &str) -> Result<Self, SaveFault> {
        Self::open(text).map_err(|fault| match (fault, later_release(text)) {
            (SaveFault::Damaged(_), Some(release)) if !is_cut_short(text) => {
                SaveFault::newer(&t!("save-release-wrote", release))
            }
            (fault, _) => fault,
        })
    }

    fn open(text: &str) -> Result<Self, SaveFault> {
        let SaveFile {
            address,
            marks,
            contest,
            killed_by,
            met,
            badges,
            state,
            log,
            recent,
            mut quick_slots,
            own_quick_slots,
            earlier,
            since,
            sources,
            ..
        } = parse(text)?;
        quick_slots.put_by = own_quick_slots;
        let (pack, faults) = Pack::compile(sources.into());
        let pack = pack.ok_or_else(|| {
            let newer = faults.iter().find(|fault| fault.may_be_newer);
            let first = newer.or(faults.iter().next()).map(|fault| format!(" ({}: {})", fault.at, fault.message));
            match newer {
                Some(_) => SaveFault::newer(&t!("save-its-copy-levels", first = first.unwrap_or_default())),
                None => SaveFault::Damaged(t!("save-its-copy-levels-has", first = first.unwrap_or_default())),
            }
        })?;
        let state = RunState::try_from(state).map_err(SaveFault::Damaged)?;
        state.validate(&pack).map_err(SaveFault::Damaged)?;
        let now = Self {
            pack: Arc::new(pack),
            address: address.into(),
            state,
            marks,
            contest,
            killed_by,
            met,
            badges,
            log: log.with_recent(recent),
            quick_slots,
            earlier: Vec::new(),
            since: Vec::new(),
        };
        let earlier = earlier.into_iter().map(|turn| turn.before(&now).map(Arc::new)).collect::<Result<_, _>>();
        let since =
            since.split_terminator(';').map(|command| command.parse::<Command>().map_err(|cause| cause.to_string()));
        let since = since.collect::<Result<_, _>>().map_err(SaveFault::Damaged)?;
        Ok(Self { earlier: earlier.map_err(SaveFault::Damaged)?, since, ..now })
    }
}

pub(crate) fn load_file<T: Stored>(path: &Path) -> Result<T, SaveError> {
    read_text(path).and_then(|text| parse(&text)).map_err(|cause| cause.at(path))
}

/// As a later state of what is there. A file with somebody's comments in it is kept.
pub(crate) fn store_file(path: &Path, value: &impl Serialize) -> Result<(), SaveError> {
    let has_comments = read_text(path).is_ok_and(|old| old.contains("//") || old.contains("/*"));
    let write = |text: String| match has_comments {
        true => keep::replace(path, text.as_bytes()).map(drop),
        false => keep::update(path, text.as_bytes()),
    };
    (path.parent().map_or(Ok(()), files::create_dir_all).and_then(|()| to_ron(value)).and_then(write))
        .map_err(|cause| SaveFault::Unwritable(cause).at(path))
}

fn to_ron(value: &impl Serialize) -> io::Result<String> {
    let style = PrettyConfig::new().indentor("  ").new_line("\n").depth_limit(5);
    let options = ron::Options::default().with_default_extension(Extensions::IMPLICIT_SOME);
    Ok(options.to_string_pretty(value, style).map_err(io::Error::other)? + "\n")
}

pub(super) fn parse<T: Stored>(text: &str) -> Result<T, SaveFault> {
    if text.trim().is_empty() {
        return Err(SaveFault::Damaged(t!("save-file-empty").into()));
    }
    T::parse(text).map_err(|error| match &error {
        StoredError::Syntax(_) if is_too_deep(text) => SaveFault::Damaged(t!("save-its-brackets-nested").into()),
        StoredError::Syntax(_) if is_cut_short(text) => SaveFault::Damaged(t!("save-file-cut-short").into()),
        _ => error.into(),
    })
}

/// Read as a save, such a file fails at its first odd bracket, which would hide the real cause.
fn is_too_deep(text: &str) -> bool {
    ron::from_str::<IgnoredAny>(text).is_err_and(|error| error.code == ron::Error::ExceededRecursionLimit)
}

/// A whole file has its outer brackets on lines of their own.
fn is_cut_short(text: &str) -> bool {
    text.lines().next() == Some("(") && !text.lines().any(|line| line.starts_with(')'))
}

pub(super) fn read_text(path: &Path) -> Result<String, SaveFault> {
    let (file, length) = files::open(path).map_err(SaveFault::Unreadable)?;
    if length > MOST_BYTES {
        return Err(SaveFault::Damaged(t!("save-larger-than-limit", most_bytes = MOST_BYTES >> 30)));
    }
    let mut bytes = Vec::new();
    BufReader::new(file).read_until(0, &mut bytes).map_err(SaveFault::Unreadable)?;
    if bytes.last() == Some(&0) {
        return Err(SaveFault::Damaged(t!("save-holds-zero-bytes").into()));
    }
    match encoding_rs::UTF_8.decode_with_bom_removal(&bytes) {
        (text, false) => Ok(text.into_owned()),
        (_, true) => Err(SaveFault::Damaged(t!("save-not-utf-8").into())),
    }
}

/// As its file, for an errand.
impl Serialize for Save {
    fn serialize<S: serde::Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.serialize_str(&self.to_text().map_err(serde::ser::Error::custom)?)
    }
}

impl<'de> Deserialize<'de> for Save {
    fn deserialize<D: serde::Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        Self::from_text(&String::deserialize(from)?).map_err(serde::de::Error::custom)
    }
}

/// Earlier turns of a run without its pack, which is slow to read again.
#[derive(Serialize, Deserialize)]
pub(crate) struct TurnsApart(Vec<super::schema::SavedTurn>);

impl TurnsApart {
    pub fn of(saves: &[Save]) -> Self {
        Self(saves.iter().map(Into::into).collect())
    }

    pub fn before(self, now: &Save) -> Vec<Save> {
        self.0.into_iter().filter_map(|turn| turn.before(now).ok()).collect()
    }
}
