//! A floor of a `campaign.ron`, as written.

use std::{
    collections::BTreeMap,
    path::{Component, Path},
};

use serde::Deserialize;

use crate::content::{
    Id,
    definitions::{WrittenTables, acts::short_list},
    files::ron_file::{Description, Name, within},
};

#[derive(Clone, Default, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub(in crate::content) struct FloorEntry {
    /// The campaign's `kinds` that it takes its other fields from.
    #[serde(deserialize_with = "short_list")]
    pub like: Vec<Id>,
    pub name: Option<Name>,
    pub region: Name,
    pub story: Description,
    /// The prefix of its ground's tiles.
    pub style: Name,
    /// Monsters, items or tables that a generator places once each, whatever else it draws.
    pub sure: Vec<Id>,
    pub rooms: Option<FolderName>,
    pub generator: Option<Generator>,
    pub encounters: Option<FolderName>,
    /// The tag of each encounter from the start to the stairs.
    #[serde(deserialize_with = "short_list")]
    pub way: Vec<String>,
    /// With any, the floor has a loop, and the seed picks how that is laid out.
    #[serde(deserialize_with = "short_list")]
    pub plans: Vec<FloorPlan>,
    /// The tag of the encounter on the loop that is worth a risk.
    pub aside: Option<String>,
    /// Like `sure`, but they lie in that encounter.
    #[serde(deserialize_with = "short_list")]
    pub prizes: Vec<Id>,
    /// The chance of a secret room, as a percentage.
    #[serde(deserialize_with = "within::<_, 0, 100>")]
    pub secrets: i32,
    /// The chance that the aside's enemies are far stronger than their kind.
    #[serde(deserialize_with = "within::<_, 0, 100>")]
    pub perils: i32,
    /// Rooms of which one that suits its depth holds the stairs.
    pub guests: Option<FolderName>,
    #[serde(deserialize_with = "short_list")]
    pub twists: Vec<Twist>,
    /// Like `sure`, for a twist; and like `prizes`, for a peril.
    #[serde(deserialize_with = "short_list")]
    pub bounty: Vec<Id>,
    pub vaults: Option<VaultsEntry>,
    pub tables: WrittenTables,
    /// The percentage of its enemies that get an extra word.
    #[serde(deserialize_with = "within::<_, 0, 100>")]
    pub extra_words: i32,
    /// What the stairs above say of it.
    pub holds: Description,
    /// Shown to whoever asks for it.
    pub hint: Description,
    /// In place of all else: the floors that can lie at this depth.
    pub one_of: Vec<FloorEntry>,
    /// How many of those the stairs offer. Left out, all.
    pub offers: Option<usize>,
}

impl FloorEntry {
    /// Those that can lie at its depth.
    pub fn options(&self) -> &[Self] {
        if self.one_of.is_empty() { std::slice::from_ref(self) } else { &self.one_of }
    }

    pub fn folders(&self) -> impl Iterator<Item = &str> {
        let vaults = self.vaults.iter().map(|vaults| &vaults.folder);
        self.rooms.iter().chain(&self.encounters).chain(vaults).chain(&self.guests).map(|folder| folder.0.as_str())
    }

    /// Those that it asks its encounters and vaults for.
    pub fn tags(&self) -> impl Iterator<Item = String> {
        let written = self.way.iter().chain(&self.aside).chain(self.vaults.iter().flat_map(|vaults| &vaults.tags));
        let fixed = [LANDING, STRONGROOM, SECRET].into_iter().filter(|_| !self.plans.is_empty());
        written.map(|tag| tag.to_lowercase()).chain(fixed.map(String::from))
    }

    /// With what it leaves out filled in from its kinds, the last first. The error is a kind that is not there.
    pub fn completed(&self, kinds: &BTreeMap<Id, Self>) -> Result<Self, Id> {
        let inherit = |floor: Self, id: &Id| kinds.get(id).map(|kind| floor.over(kind.clone())).ok_or(id.clone());
        self.like.iter().rev().try_fold(self.clone(), inherit)
    }

    /// `sure`, `prizes` and `tables` add up, and each other field is its own if it has one.
    fn over(self, mut kind: Self) -> Self {
        kind.tables.0.extend(self.tables.0);
        Self {
            name: self.name.or(kind.name),
            region: if self.region.is_empty() { kind.region } else { self.region },
            story: if self.story.is_empty() { kind.story } else { self.story },
            style: if self.style.is_empty() { kind.style } else { self.style },
            sure: [kind.sure, self.sure].concat(),
            rooms: self.rooms.or(kind.rooms),
            generator: self.generator.or(kind.generator),
            encounters: self.encounters.or(kind.encounters),
            way: if self.way.is_empty() { kind.way } else { self.way },
            plans: if self.plans.is_empty() { kind.plans } else { self.plans },
            aside: self.aside.or(kind.aside),
            prizes: [kind.prizes, self.prizes].concat(),
            secrets: if self.secrets == 0 { kind.secrets } else { self.secrets },
            perils: if self.perils == 0 { kind.perils } else { self.perils },
            guests: self.guests.or(kind.guests),
            twists: if self.twists.is_empty() { kind.twists } else { self.twists },
            bounty: if self.bounty.is_empty() { kind.bounty } else { self.bounty },
            vaults: self.vaults.or(kind.vaults),
            tables: kind.tables,
            extra_words: if self.extra_words == 0 { kind.extra_words } else { self.extra_words },
            holds: if self.holds.is_empty() { kind.holds } else { self.holds },
            hint: if self.hint.is_empty() { kind.hint } else { self.hint },
            ..self
        }
    }
}

/// The tags of the rooms that a floor with `plans` finds by itself.
pub(super) const LANDING: &str = "landing";
pub(super) const STRONGROOM: &str = "strongroom";
pub(super) const SECRET: &str = "secret";

/// What the two sides of a loop are for.
#[derive(Clone, Copy, Debug, PartialEq, Hash, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum FloorPlan {
    /// A plain fight on one, and a harder one with a prize on the other.
    Fork,
    /// Sleepers on one, and a passage past spikes on the other.
    Bypass,
    /// A fight on one, and a shortcut back on the other. A strongroom lies before them, and its key after.
    Lock,
}

/// A rule for one floor, which the stairs above state.
#[derive(Clone, Debug, PartialEq, Hash, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Twist {
    Dark,
    Flood,
    /// A monster.
    Hunter(Id),
}

#[derive(Clone, Copy, Debug, PartialEq, Hash, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Generator {
    Classic,
    Cellars,
    Stacks,
    Halls,
    Warren,
    Grove,
    Canals,
    Glacier,
    Gantries,
    Spiral,
}

impl Generator {
    /// Whether it makes its floor out of encounters.
    pub fn composes(self) -> bool {
        !matches!(self, Self::Classic | Self::Cellars | Self::Stacks | Self::Halls)
    }
}

#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub(in crate::content) struct VaultsEntry {
    pub folder: FolderName,
    #[serde(deserialize_with = "within::<_, 0, 8>")]
    pub count: i32,
    #[serde(default)]
    pub tags: Vec<String>,
}

/// A folder inside the pack. A pack that could reach outside could not be copied whole.
#[derive(Clone, Deserialize)]
#[serde(try_from = "String")]
pub(in crate::content) struct FolderName(pub String);

impl TryFrom<String> for FolderName {
    type Error = String;

    fn try_from(written: String) -> Result<Self, String> {
        let slashed = written.replace('\\', "/");
        let mut parts = Vec::new();
        for part in Path::new(&slashed).components() {
            match part {
                Component::Normal(name) => parts.push(name.to_string_lossy()),
                Component::CurDir => {}
                _ => return Err(format!("`{written}` lies outside the pack: name a folder inside it")),
            }
        }
        Ok(Self(if parts.is_empty() { ".".into() } else { parts.join("/") }))
    }
}
