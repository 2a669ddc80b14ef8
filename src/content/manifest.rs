//! `campaign.ron` and `level.ron`, as written.

use std::path::{Component, Path};

use serde::Deserialize;

use super::acts::short_list;
use super::{Badge, Hardship};
use super::{
    Build, Id, Stored,
    definitions::WrittenTables,
    ron_file::{Description, Entries, Name, within},
};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct CampaignFile {
    #[serde(default, rename = "version")]
    _version: u32,
    pub name: Option<Name>,
    #[serde(default)]
    pub description: Description,
    #[serde(default)]
    pub victory: Description,
    #[serde(default)]
    pub author: Name,
    /// The classes on offer, the default first.
    #[serde(default)]
    pub classes: Vec<Id>,
    #[serde(default)]
    pub rules: Rules,
    pub goal: Option<Goal>,
    #[serde(default)]
    pub builds: Entries<Id, Build>,
    /// What the second edition adds, then the third, and so on.
    #[serde(default, deserialize_with = "short_list")]
    pub editions: Vec<Hardship>,
    #[serde(default)]
    pub badges: Entries<Id, Badge>,
    pub floors: Vec<FloorEntry>,
}

/// What a campaign can turn on. With none of it, the classic rules hold.
#[derive(Clone, Debug, Default, Hash, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub(crate) struct Rules {
    /// The experience that each further level takes, in all.
    pub levels: Vec<u32>,
    /// Shipped perks that levels offer, beside the pack's own and those of the first release.
    pub perks: Vec<Id>,
    /// The percentage of enemies that start asleep.
    #[serde(deserialize_with = "within::<_, 0, 100>")]
    pub sleepers: i32,
    /// Like items share a slot, and slots keep their letters.
    pub stacking: bool,
    /// One key starts the floor again.
    pub retries: bool,
    /// By what percentage each enemy's health past its first 10 is raised.
    #[serde(deserialize_with = "within::<_, 0, 1000>")]
    pub toughness: i32,
    pub words: bool,
    /// The percentage of words that a seed leaves out.
    #[serde(deserialize_with = "within::<_, 0, 100>")]
    pub missing_words: i32,
}

/// What stands in place of the last floor's stairs.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Goal {
    pub name: Name,
    pub tile: Id,
}

impl Stored for CampaignFile {
    const VERSION: u32 = 1;
}

#[derive(Deserialize, Default)]
#[serde(deny_unknown_fields, default)]
pub(super) struct FloorEntry {
    pub name: Option<Name>,
    pub region: Name,
    pub story: Description,
    /// The prefix of its ground's tiles.
    pub style: Name,
    /// Monsters, items or tables that a generator places once each, whatever else it draws.
    pub sure: Vec<Id>,
    pub rooms: Option<FolderName>,
    pub generator: Option<Generator>,
    pub vaults: Option<VaultsEntry>,
    pub tables: WrittenTables,
    /// What the stairs above say of it.
    pub holds: Description,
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
        let folders = self
            .options()
            .iter()
            .flat_map(|floor| floor.rooms.iter().chain(floor.vaults.iter().map(|vaults| &vaults.folder)));
        folders.map(|folder| folder.0.as_str())
    }
}

#[derive(Deserialize, Clone, Copy, Debug, PartialEq, Hash)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Generator {
    Classic,
    Cellars,
    Stacks,
    Halls,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct VaultsEntry {
    pub folder: FolderName,
    #[serde(deserialize_with = "within::<_, 0, 8>")]
    pub count: i32,
    #[serde(default)]
    pub tags: Vec<String>,
}

/// A folder inside the pack. A pack that could reach outside could not be copied whole.
#[derive(Deserialize)]
#[serde(try_from = "String")]
pub(super) struct FolderName(pub String);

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

#[derive(Deserialize, Default)]
#[serde(deny_unknown_fields, default)]
pub(super) struct LevelFile {
    #[serde(rename = "version")]
    _version: u32,
    pub name: Option<Name>,
    /// Rows of room file names. An empty name leaves a gap.
    pub layout: Vec<Vec<String>>,
    /// Lists of room file names. The layout can name a pool wherever it can a room.
    pub pools: Entries<String, Vec<String>>,
    pub author: Name,
    pub tables: WrittenTables,
}

impl Stored for LevelFile {
    const VERSION: u32 = 1;
}
