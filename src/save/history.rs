use std::{
    collections::BTreeSet,
    io::{self, Read, Write},
    path::{Path, PathBuf},
    time::SystemTime,
};

use flate2::{Compression, read::GzDecoder, write::GzEncoder};
use serde::{Deserialize, Serialize};

use super::{Contest, Marks, Save, SaveError, error::SaveFault, keep, load_file, store_file};
use crate::{
    content::{Id, PackAddress, Place, Stored, StoredError, printable, room},
    platform::files,
    presentation::{LogEntry, place_name},
    rules::Status,
};

const LAST_MESSAGES: usize = 12;
const MOST_RETRY_BYTES: u64 = 256 << 20;

/// How a run ended, for people to read.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Record {
    version: u32,
    /// UTC, as in `2026-01-31T20:15:00Z`.
    pub ended: String,
    pub pack: String,
    pub class: String,
    pub seed: u64,
    pub status: Status,
    pub cause: String,
    /// The words with which a deed ended it.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub ending: String,
    pub marks: Marks,
    /// The floor, from 1.
    pub depth: usize,
    pub place: String,
    pub turns: u64,
    pub score: u64,
    pub inventory: Vec<String>,
    pub last_messages: Vec<String>,
    pub final_room: Vec<String>,
    pub legend: Vec<String>,
    /// The ids of the monsters and items that were seen.
    pub met: BTreeSet<Id>,
    #[serde(default = "first_edition")]
    pub edition: usize,
    /// As `--edition` takes it, if its hardships were mixed.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub mixture: String,
    #[serde(default)]
    pub badges: BTreeSet<Id>,
    /// For a daily run, whether it was the first try of its day.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub daily: Option<bool>,
    /// The score of a win that was found for its seed.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub par: Option<u64>,
    /// Any pack can take the campaign's name. Up to version 2, only the name was recorded.
    #[serde(default)]
    is_campaign: Option<bool>,
}

fn first_edition() -> usize {
    1
}

impl Stored for Record {
    const VERSION: u32 = 3;

    /// The defaults of the fields that earlier versions lack are what those meant.
    fn migrate(version: u32, text: &str) -> Result<Self, StoredError> {
        if version > 0 { Self::parse_as_current(text) } else { Err(StoredError::NeverExisted(version)) }
    }
}

impl Record {
    pub fn of(save: &Save, ended: SystemTime) -> Self {
        let (state, definitions) = (&save.state, &save.pack.definitions);
        let picture = room::to_text(state.current_room(), Some(state.at), definitions);
        let (messages, has_won) = (save.log.entries(), state.hero.growth.won_on.is_some());
        let killer = save.killed_by.as_deref().unwrap_or(t!("killer-unknown"));
        Self {
            version: Self::VERSION,
            ended: humantime::format_rfc3339_seconds(ended.max(SystemTime::UNIX_EPOCH)).to_string(),
            pack: save.pack.name.clone(),
            class: definitions.classes[&state.class].name.to_string(),
            seed: state.seed,
            status: if has_won { Status::Won } else { state.status },
            cause: match state.status {
                Status::Won => t!("record-won").to_owned(),
                _ if has_won => t!("record-won-and-killed", killer),
                _ if state.plot.ending.is_some() => t!("record-lost").to_owned(),
                _ => t!("record-killed", killer),
            },
            ending: state.plot.ending.as_ref().map_or(String::new(), |ending| ending.words.to_string()),
            marks: save.marks,
            depth: save.pack.floors[state.floor].depth,
            place: place_name(&save.pack, state.floor, state.room),
            turns: state.turn,
            score: state.score(&save.pack),
            inventory: (state.hero.inventory.iter())
                .flat_map(|(_, held)| vec![definitions.name(&held.id).into(); held.count.into()])
                .collect(),
            last_messages: messages[messages.len().saturating_sub(LAST_MESSAGES)..]
                .iter()
                .map(LogEntry::counted)
                .collect(),
            final_room: picture.rows,
            legend: picture.legend,
            met: save.met.clone(),
            edition: save.pack.edition(),
            mixture: Some(save.pack.variant().edition_name()).filter(|name| name.contains('+')).unwrap_or_default(),
            badges: save.badges.clone(),
            daily: match save.contest {
                Contest::Daily { is_first_try } if save.marks.is_fair() => Some(is_first_try),
                _ => None,
            },
            par: None,
            is_campaign: Some(save.address == PackAddress::Campaign),
        }
    }

    /// That of its file and its replay. It comes from the record, so writing it again after a failure adds no second one.
    pub fn stem(&self) -> String {
        // A retry can end in the same second, on the same turn.
        let mark = if self.version > 2 && self.marks.practice { "-practice" } else { "" };
        format!(
            "{}-{}-{}{mark}",
            self.ended.replace(|c: char| !c.is_ascii_alphanumeric() && c != '-', ""),
            self.seed,
            self.turns
        )
    }

    pub fn write(&self, folder: &Path) -> Result<(), SaveError> {
        store_file(&folder.join(self.stem() + ".ron"), self)
    }

    pub fn is_of_the_same_run(&self, other: &Self) -> bool {
        let Self { version, is_campaign, par, .. } = *self;
        // These are in the language of the day.
        let (cause, place, last_messages) = (self.cause.clone(), self.place.clone(), self.last_messages.clone());
        *self
            == Self {
                ended: self.ended.clone(),
                version,
                is_campaign,
                par,
                cause,
                place,
                last_messages,
                ..other.clone()
            }
    }

    pub fn is_of(&self, pack: &str, is_campaign: bool) -> bool {
        self.pack == pack && self.is_campaign.is_none_or(|was| was == is_campaign)
    }

    /// Its place by score among the fair runs of its pack, from 1, and how many those are. `None` if it is not fair.
    pub fn rank_among(&self, history: &[Self]) -> Option<(usize, usize)> {
        let is_rival = |other: &&Self| {
            other.is_of(&self.pack, self.is_campaign.or(other.is_campaign).unwrap_or_default()) && other.marks.is_fair()
        };
        let others = || history.iter().filter(is_rival).filter(|other| *other != self);
        self.marks
            .is_fair()
            .then(|| (1 + others().filter(|other| other.score > self.score).count(), 1 + others().count()))
    }

    /// What sets it apart: its edition and its marks.
    pub fn remarks(&self) -> Vec<String> {
        let edition = match &*self.mixture {
            "" => (self.edition > 1).then(|| t!("record-edition", edition = self.edition)),
            mixture => Some(t!("record-edition", edition = printable(mixture))),
        };
        let daily = self.daily.map(|is_first| if is_first { t!("record-first-daily") } else { t!("record-daily") });
        self.marks.names().chain(daily).map(String::from).chain(edition).collect()
    }

    pub fn replay_in(&self, history: &Path) -> PathBuf {
        history.join(self.stem() + ".replay")
    }

    /// The replay of what would have saved it.
    pub fn way_out_in(&self, history: &Path) -> PathBuf {
        history.join(self.stem() + ".way.replay")
    }

    /// The save from which that begins. It is packed, for every death may leave one.
    pub fn retry_in(&self, history: &Path) -> PathBuf {
        history.join(self.stem() + ".retry")
    }

    pub fn keep_retry(&self, history: &Path, save: &Save) -> io::Result<()> {
        let mut packed = GzEncoder::new(Vec::new(), Compression::default());
        packed.write_all(save.to_text()?.as_bytes())?;
        keep::update(&self.retry_in(history), &packed.finish()?)
    }

    pub fn load_retry(file: &Path) -> Result<Save, SaveError> {
        let text =
            files::open(file).and_then(|(file, _)| io::read_to_string(GzDecoder::new(file).take(MOST_RETRY_BYTES)));
        text.map_err(SaveFault::Unreadable).and_then(|text| Save::from_text(&text)).map_err(|cause| cause.at(file))
    }

    /// Takes a run that goes on after all out of the history. Its replay has moved out by then.
    pub fn withdraw(&self, history: &Path) -> io::Result<()> {
        let files = [self.retry_in(history), self.way_out_in(history), history.join(self.stem() + ".ron")];
        files.iter().try_for_each(|file| keep::discard(file))
    }

    /// Newest first. One that cannot be read spoils no other.
    pub fn all_in(folder: &Path) -> Vec<Result<Self, SaveError>> {
        let read = |name: &String| load_file(&folder.join(name));
        Place::on_disk(folder).files("ron").unwrap_or_default().iter().rev().map(read).collect()
    }
}
