//! What the rooms of one folder can name. It is known even while they have errors.

use super::manifest::{CampaignFile, LevelFile};
use crate::content::{
    Choice, Definitions, Diagnostics, Id, Role, SourceFile, Sources, Tables, Thing, files::ron_file, room::parse_choice,
};

#[derive(Default)]
pub(crate) struct Vocabulary {
    pub definitions: Definitions,
    pub tables: Tables,
    /// The prefix of its tiles.
    pub style: String,
    /// Whether its rooms are encounters or vaults, which generators set into their floors.
    pub has_parts: bool,
    /// Those that its floors ask for.
    pub tags: Vec<String>,
}

impl Vocabulary {
    /// While the pack's own definitions are broken, it has only the shipped ones.
    pub fn of(sources: &Sources, folder: &str) -> Self {
        let faults = &mut Diagnostics::default();
        let definitions = Definitions::compile(sources, faults).or_else(|| {
            let mut shipped = sources.clone();
            shipped.files.retain(|role, _| matches!(role, Role::ShippedData { .. }));
            Definitions::compile(&shipped, faults)
        });
        let definitions = definitions.unwrap_or_default();
        let mut own = Self { tables: definitions.tables.clone(), definitions, ..Self::default() };
        if let Some(file) = sources.files.get(&Role::Level { folder: folder.into() })
            && let Ok(level) = ron_file::parse::<LevelFile>(file)
        {
            own.tables.extend(own.definitions.compile_tables(&level.tables, file, faults));
        }
        let Some(file) = sources.files.get(&Role::Campaign) else { return own };
        let Ok(campaign) = ron_file::parse::<CampaignFile>(file) else { return own };
        let floors = campaign.entries().rev();
        for floor in floors.filter_map(|floor| floor.completed(&campaign.kinds.0).ok()) {
            if floor.folders().any(|used| used == folder) {
                own.tables.extend(own.definitions.compile_tables(&floor.tables, file, faults));
                own.tags.extend(floor.tags());
                (own.style, own.has_parts) = (floor.style.to_string(), floor.rooms.is_none());
            }
        }
        own
    }

    /// What a legend's entry would mean, or why it means nothing.
    pub fn meaning(&self, text: &str) -> Result<Choice, String> {
        parse_choice(text, &self.definitions, &self.tables).map_err(|fault| fault.cause)
    }

    /// All that one id stands for: ground first, and then creatures, items and tables.
    pub fn things(&self) -> Vec<(Id, Thing)> {
        let Definitions { terrain, monsters, items, .. } = &self.definitions;
        let defined = terrain.keys().chain(monsters.keys()).chain(items.keys()).chain(self.tables.keys()).cloned();
        let mut met = std::collections::BTreeSet::new();
        let ids =
            Thing::built_in().map(|thing| Id::from(thing.id())).chain(defined).filter(|id| met.insert(id.clone()));
        ids.filter_map(|id| Some((id.clone(), self.definitions.thing(&id, &self.tables)?))).collect()
    }

    /// The `name` and the `layout` of a `level.ron`. `None` if the file has an error.
    pub fn level_in(file: &SourceFile) -> Option<(String, Vec<Vec<String>>)> {
        let level = ron_file::parse::<LevelFile>(file).ok()?;
        Some((level.name.as_deref().unwrap_or_default().into(), level.layout))
    }
}
