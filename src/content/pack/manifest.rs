//! `campaign.ron` and `level.ron`, as written.

use serde::Deserialize;

use super::floor_entry::FloorEntry;
use crate::content::{
    Badge, Build, Grammar, Hardship, Id, Stored,
    definitions::{WrittenTables, acts::short_list},
    files::ron_file::{Description, Entries, Name, within},
};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(in crate::content) struct CampaignFile {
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
    /// Fields that floors share, by a name for their `like`.
    #[serde(default)]
    pub kinds: Entries<Id, FloorEntry>,
    pub floors: Vec<FloorEntry>,
    /// The first floor for a player who needs no lessons.
    pub opening: Option<FloorEntry>,
    /// The first floor of each stretch that can be played alone.
    #[serde(default, deserialize_with = "short_list")]
    pub acts: Vec<usize>,
    /// What the floors past the last are made from.
    #[serde(default, deserialize_with = "short_list")]
    pub appendix: Vec<FloorEntry>,
}

impl CampaignFile {
    /// Every floor that is written out, in use or not.
    pub fn entries(&self) -> impl DoubleEndedIterator<Item = &FloorEntry> {
        self.floors.iter().flat_map(FloorEntry::options).chain(&self.opening).chain(&self.appendix)
    }
}

/// What a campaign can turn on. With none of it, the classic rules hold.
#[derive(Clone, Debug, Default, Hash, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub(crate) struct Rules {
    /// The experience that each further level takes, in all.
    pub levels: Vec<u32>,
    /// Shipped perks that levels offer, beside the pack's own and the nine that every pack offers.
    pub perks: Vec<Id>,
    /// The percentage of enemies that start asleep.
    #[serde(deserialize_with = "within::<_, 0, 100>")]
    pub sleepers: i32,
    /// Like items share a slot, and slots keep their letters.
    pub stacking: bool,
    /// One key starts the floor again.
    pub retries: bool,
    /// Nobody steps or strikes diagonally.
    pub four_ways: bool,
    /// The whole room is always in sight.
    pub full_sight: bool,
    /// The window takes back any number of turns.
    pub undo: bool,
    /// Stairs keep to a region while it goes on, and then offer different ones.
    pub routes: bool,
    /// The floors at a stair take different words from the same monsters.
    pub varied_words: bool,
    /// The percentage of floors with `twists` that get one.
    #[serde(deserialize_with = "within::<_, 0, 100>")]
    pub twists: i32,
    /// By what percentage each enemy's health past its first 10 is raised.
    #[serde(deserialize_with = "within::<_, 0, 1000>")]
    pub toughness: i32,
    pub words: bool,
    pub grammar: Grammar,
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
pub(in crate::content) struct LevelFile {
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
