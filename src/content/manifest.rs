//! `campaign.ron` and `level.ron`, as written.

use std::path::{Component, Path};

use serde::Deserialize;

use super::{
    Stored,
    definitions::WrittenTables,
    ron_file::{Description, Name, within},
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
    pub floors: Vec<FloorEntry>,
}

impl Stored for CampaignFile {
    const VERSION: u32 = 1;
}

#[derive(Deserialize, Default)]
#[serde(deny_unknown_fields, default)]
pub(super) struct FloorEntry {
    pub name: Option<Name>,
    pub region: Name,
    pub rooms: Option<FolderName>,
    pub generator: Option<Generator>,
    pub vaults: Option<VaultsEntry>,
    pub tables: WrittenTables,
}

impl FloorEntry {
    pub fn folders(&self) -> impl Iterator<Item = &str> {
        let vaults = self.vaults.iter().map(|vaults| &vaults.folder);
        self.rooms.iter().chain(vaults).map(|folder| folder.0.as_str())
    }
}

#[derive(Deserialize, Clone, Copy)]
#[serde(rename_all = "snake_case")]
pub(super) enum Generator {
    Classic,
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
    pub tables: WrittenTables,
}

impl Stored for LevelFile {
    const VERSION: u32 = 1;
}
