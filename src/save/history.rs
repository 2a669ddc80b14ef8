use std::{collections::BTreeSet, path::Path, time::SystemTime};

use serde::{Deserialize, Serialize};

use super::{Marks, Save, SaveError, load_file, store_file};
use crate::{
    content::{Id, Place, Stored, StoredError, room},
    presentation::{LogEntry, place_name},
    rules::Status,
};

const LAST_MESSAGES: usize = 12;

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
    #[serde(default)]
    pub badges: BTreeSet<Id>,
}

fn first_edition() -> usize {
    1
}

impl Stored for Record {
    const VERSION: u32 = 2;

    /// The defaults of the fields that version 1 lacks are what that version meant.
    fn migrate(version: u32, text: &str) -> Result<Self, StoredError> {
        if version == 1 { Self::parse_as_current(text) } else { Err(StoredError::NeverExisted(version)) }
    }
}

impl Record {
    pub fn of(save: &Save, ended: SystemTime) -> Self {
        let (state, definitions) = (&save.state, &save.pack.definitions);
        let picture = room::to_text(state.current_room(), Some(state.at), definitions);
        let messages = save.log.entries();
        Self {
            version: Self::VERSION,
            ended: humantime::format_rfc3339_seconds(ended.max(SystemTime::UNIX_EPOCH)).to_string(),
            pack: save.pack.name.clone(),
            class: definitions.classes[&state.class].name.to_string(),
            seed: state.seed,
            status: state.status,
            cause: match (state.status, &save.killed_by) {
                (Status::Won, _) => "Won".into(),
                (_, killer) => format!("Killed by {}", killer.as_deref().unwrap_or("something unknown")),
            },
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
            badges: save.badges.clone(),
        }
    }

    /// That of its file and its replay. It comes from the record, so writing it again after a failure adds no second one.
    pub fn stem(&self) -> String {
        format!(
            "{}-{}-{}",
            self.ended.replace(|c: char| !c.is_ascii_alphanumeric() && c != '-', ""),
            self.seed,
            self.turns
        )
    }

    pub fn write(&self, folder: &Path) -> Result<(), SaveError> {
        store_file(&folder.join(self.stem() + ".ron"), self)
    }

    pub fn is_of_the_same_run(&self, other: &Self) -> bool {
        *self == Self { ended: self.ended.clone(), version: self.version, ..other.clone() }
    }

    /// Its place by score among the runs of its pack, from 1, and how many those are.
    pub fn rank_among(&self, history: &[Self]) -> (usize, usize) {
        let others = || history.iter().filter(|other| other.pack == self.pack && *other != self);
        (1 + others().filter(|other| other.score > self.score).count(), 1 + others().count())
    }

    /// Newest first. One that cannot be read spoils no other.
    pub fn all_in(folder: &Path) -> Vec<Result<Self, SaveError>> {
        let read = |name: &String| load_file(&folder.join(name));
        Place::on_disk(folder).files("ron").unwrap_or_default().iter().rev().map(read).collect()
    }
}
