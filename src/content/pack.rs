use std::{
    collections::BTreeMap,
    hash::{Hash, Hasher},
    sync::{
        Arc, OnceLock,
        atomic::{AtomicUsize, Ordering},
    },
};

use rayon::prelude::*;

use super::{
    Definitions, Diagnostic, Diagnostics, Id, Level, Location, Role, RoomTemplate, SourceFile, Sources, Tables, Thing,
    did_you_mean, limits,
    manifest::{CampaignFile, FloorEntry, Generator, LevelFile, VaultsEntry},
    place::natural_order,
    plural, ron_file, room, stable_hash,
};
use crate::grid::{Edge, Point};

/// A whole game: a campaign, or one level or room standing in for one.
#[derive(Debug)]
pub(crate) struct Pack {
    pub name: String,
    pub description: String,
    /// What the end screen says to a winner.
    pub victory: String,
    pub definitions: Definitions,
    /// At least one.
    pub floors: Vec<Floor>,
    pub sources: Arc<Sources>,
    fingerprint: OnceLock<u64>,
}

#[derive(Debug)]
pub(crate) struct Floor {
    pub name: String,
    pub region: String,
    /// The folder of its rooms or vaults.
    pub folder: Option<String>,
    pub tables: Tables,
    pub layout: Layout,
}

#[derive(Debug, Hash)]
pub(crate) enum Layout {
    Drawn(Level),
    Generated(Vaults),
}

/// The rooms that may be set into one generated floor.
#[derive(Debug, Default, Hash)]
pub(crate) struct Vaults {
    pub count: usize,
    pub candidates: Vec<Arc<RoomTemplate>>,
    /// The rest of the folder, ruled out here by depth, tags or weight.
    pub unsuited: Vec<Arc<RoomTemplate>>,
}

impl Hash for Floor {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (&self.tables, &self.layout).hash(state);
    }
}

impl Floor {
    pub fn level(&self) -> Option<&Level> {
        match &self.layout {
            Layout::Drawn(level) => Some(level),
            Layout::Generated(_) => None,
        }
    }

    /// A generated floor is one large room.
    pub fn room_count(&self) -> usize {
        self.level().map_or(1, |level| level.rooms.len())
    }

    pub fn room_name(&self, room: usize) -> &str {
        self.level().map_or(&self.name, |level| &level.rooms[room].name)
    }

    pub fn neighbour(&self, room: usize, edge: Edge) -> Option<usize> {
        self.level()?.neighbour(room, edge)
    }
}

impl Pack {
    /// The pack, unless there is an error, and the errors and warnings.
    pub fn compile(sources: Sources) -> (Option<Self>, Diagnostics) {
        let mut faults = Diagnostics::default();
        let pack = Self::build(sources, &mut faults).filter(|_| !faults.has_errors());
        (pack, faults.sorted())
    }

    /// A hash of all that the rules can read in this pack.
    pub fn fingerprint(&self) -> u64 {
        *self.fingerprint.get_or_init(|| stable_hash(&(&self.definitions, &self.floors)))
    }

    /// The index of a floor that people count from 1.
    pub fn floor_index(&self, number: usize) -> Result<usize, String> {
        let floors = self.floors.len();
        (number.checked_sub(1).filter(|&index| index < floors)).ok_or_else(|| {
            format!("there is no floor {number}: this pack has {}, counted from 1", plural(floors, "floor"))
        })
    }

    pub(super) fn too_many_rooms(at: Location) -> Diagnostic {
        let fault = at.error("too-large", "this pack is over the limit of 10,000 rooms");
        fault.help("split it into several packs")
    }

    fn build(mut sources: Sources, faults: &mut Diagnostics) -> Option<Self> {
        let definitions = Definitions::compile(&sources, faults);
        let manifest = sources.files.get(&Role::Campaign);
        let campaign = match manifest {
            Some(file) => Some(faults.note(ron_file::parse::<CampaignFile>(file))?),
            None => None,
        };
        let definitions = definitions?;
        let mut compiler = Compiler {
            sources: &sources,
            definitions: &definitions,
            faults,
            parsed: BTreeMap::new(),
            counts: BTreeMap::new(),
        };
        let floors = match campaign.as_ref().zip(manifest) {
            Some((campaign, file)) => compiler.campaign(campaign, file)?,
            None => vec![compiler.drawn_floor(Role::ONLY_FOLDER, &sources.name, Tables::new())?],
        };
        sources.files.retain(|role, _| {
            role.folder().is_none_or(|used| floors.iter().any(|f| f.folder.as_deref() == Some(used)))
        });
        Some(Self {
            name: match &campaign {
                Some(campaign) => campaign.name.as_deref().unwrap_or(&sources.name).into(),
                None => floors[0].name.clone(),
            },
            description: campaign.as_ref().map_or("", |campaign| &campaign.description).into(),
            victory: campaign.as_ref().map_or("", |campaign| &campaign.victory).into(),
            definitions,
            floors,
            sources: Arc::new(sources),
            fingerprint: OnceLock::new(),
        })
    }
}

type Rooms = Vec<Arc<RoomTemplate>>;

struct Compiler<'a> {
    sources: &'a Sources,
    definitions: &'a Definitions,
    faults: &'a mut Diagnostics,
    /// Each folder's rooms, by the table names in force when they were parsed.
    parsed: BTreeMap<(String, Vec<Id>), Option<Rooms>>,
    /// How many rooms each folder has.
    counts: BTreeMap<String, usize>,
}

impl Compiler<'_> {
    fn campaign(&mut self, campaign: &CampaignFile, file: &SourceFile) -> Option<Vec<Floor>> {
        if !(1..=limits::FLOORS).contains(&campaign.floors.len()) {
            let fault =
                file.find(&["floors"]).error("bad-floor", format!("a campaign has 1 to {} floors", limits::FLOORS));
            self.faults.push(fault.help("a floor is `(rooms: \"folder\")` or `(generator: classic)`"));
            return None;
        }
        let floors: Vec<_> = (1..).zip(&campaign.floors).map(|(depth, entry)| self.floor(depth, entry, file)).collect();
        floors.into_iter().collect()
    }

    fn floor(&mut self, depth: u32, entry: &FloorEntry, file: &SourceFile) -> Option<Floor> {
        let own_tables = self.definitions.compile_tables(&entry.tables, file, self.faults);
        let unnamed = format!("Floor {depth}");
        let mut floor = match (&entry.rooms, entry.generator, &entry.vaults) {
            (Some(folder), None, None) => self.drawn_floor(&folder.0, &unnamed, own_tables)?,
            (None, Some(Generator::Classic), vaults) => {
                let mut tables = self.definitions.tables.clone();
                tables.extend(own_tables);
                let folder = vaults.as_ref().map(|vaults| vaults.folder.0.clone());
                let vaults = vaults
                    .as_ref()
                    .map_or(Some(Vaults::default()), |vaults| self.vaults(depth, vaults, &tables, file))?;
                Floor { name: unnamed, region: String::new(), folder, tables, layout: Layout::Generated(vaults) }
            }
            _ => {
                let fault = file
                    .find(&["floors"])
                    .error("bad-floor", format!("floor {depth} needs either `rooms` or a `generator`"));
                self.faults
                    .push(fault.help("write `rooms: \"folder\"`, or `generator: classic` with or without `vaults`"));
                return None;
            }
        };
        if let Some(name) = &entry.name {
            floor.name = name.to_string();
        }
        floor.region = entry.region.to_string();
        Some(floor)
    }

    /// The campaign's tables for a floor win over the level's own, and those over the pack's.
    fn drawn_floor(&mut self, folder: &str, unnamed: &str, campaign_tables: Tables) -> Option<Floor> {
        let file = self.sources.files.get(&Role::Level { folder: folder.into() });
        let mut tables = self.definitions.tables.clone();
        let mut settings = LevelFile::default();
        if let Some(file) = file {
            settings = self.faults.note(ron_file::parse(file))?;
            tables.extend(self.definitions.compile_tables(&settings.tables, file, self.faults));
        }
        tables.extend(campaign_tables);
        let rooms = self.rooms(folder, &tables)?;
        let level = match file.filter(|_| settings.layout.iter().flatten().any(|name| !name.is_empty())) {
            Some(file) => Level::laid_out(rooms, &settings.layout, file, self.faults),
            None => Level::in_a_row(rooms),
        };
        let (first, later) = level.rooms.split_first()?;
        if !first.may_hold(|thing| !matches!(thing, Thing::Monster(_)) && *thing != Thing::WALL) {
            let fault = first.locate(Point::default()).error("no-floor", "the first room has no floor to start on");
            self.faults.push(fault.help("put an `@` or a `-` in it"));
        }
        self.warn_of_starts(later);
        Some(Floor {
            name: settings.name.as_deref().unwrap_or(unnamed).into(),
            region: String::new(),
            folder: Some(folder.into()),
            tables,
            layout: Layout::Drawn(level),
        })
    }

    fn vaults(&mut self, depth: u32, entry: &VaultsEntry, tables: &Tables, file: &SourceFile) -> Option<Vaults> {
        let candidates = self.rooms(&entry.folder.0, tables)?;
        self.warn_of_starts(&candidates);
        for vault in &candidates {
            let size = vault.cells.size();
            let height = if vault.variation.turns == 4 { size.x.max(size.y) } else { size.y };
            if size.x > limits::VAULT_WIDTH || height > limits::VAULT_HEIGHT {
                let message = format!(
                    "a vault is at most {}×{} cells, however it is turned",
                    limits::VAULT_WIDTH,
                    limits::VAULT_HEIGHT
                );
                self.faults.push(vault.locate(Point::default()).error("too-large", message).help("make it smaller"));
            }
        }
        let wanted: Vec<_> = entry.tags.iter().map(|tag| tag.to_lowercase()).collect();
        let known = || candidates.iter().flat_map(|vault| &vault.placement.tags);
        for tag in wanted.iter().filter(|tag| !known().any(|known| known == *tag)) {
            let fault = file
                .find(&["tags", &format!("\"{tag}\"")])
                .warning("unknown-tag", format!("no vault has the tag `{tag}`"));
            self.faults.push(fault.help(did_you_mean(tag, known().map(String::as_str))));
        }
        let (candidates, unsuited) = candidates.into_iter().partition(|vault| vault.placement.suits(depth, &wanted));
        Some(Vaults { count: entry.count as usize, candidates, unsuited })
    }

    fn warn_of_starts(&mut self, rooms: &[Arc<RoomTemplate>]) {
        for room in rooms {
            let Some(start) = room.starts().next() else { continue };
            let fault = room.locate(start).warning("unused-start", "only a level's first room has a start");
            self.faults.extend(room.unless_allowed(fault.help("this one counts as floor; write `-` in its place")));
        }
    }

    /// `None` if any file in the folder has an error.
    fn rooms(&mut self, folder: &str, tables: &Tables) -> Option<Rooms> {
        let key = (folder.to_owned(), tables.keys().cloned().collect());
        if !self.parsed.contains_key(&key) {
            let rooms = self.parse_folder(folder, tables);
            self.parsed.insert(key.clone(), rooms);
        }
        self.parsed[&key].clone()
    }

    fn parse_folder(&mut self, wanted: &str, tables: &Tables) -> Option<Rooms> {
        let mut files: Vec<_> = (self.sources.files.iter())
            .filter_map(|(role, source)| match role {
                Role::Room { folder, file } if folder == wanted => Some((file, source)),
                _ => None,
            })
            .collect();
        files.sort_by(|a, b| natural_order(a.0, b.0));
        let Some((_, last)) = files.last() else {
            self.faults.push(Location::whole(wanted).error("no-rooms", "this folder has no rooms"));
            return None;
        };
        let definitions = self.definitions;
        self.counts.remove(wanted);
        // One file can hold thousands of rooms, so parsing stops as soon as there are too many.
        let total = AtomicUsize::new(self.counts.values().sum());
        let parse = |(name, source): &(&String, &SourceFile)| {
            let parsed = room::parse(name, source, definitions, tables);
            (total.fetch_add(parsed.0.len(), Ordering::Relaxed) + parsed.0.len() <= limits::PACK_ROOMS)
                .then_some(parsed)
        };
        let Some(parsed) = files.par_iter().map(parse).collect::<Option<Vec<_>>>() else {
            self.faults.push(Pack::too_many_rooms(Location::whole(&last.path)));
            return None;
        };
        let is_sound = parsed.iter().all(|(_, faults)| !faults.has_errors());
        let mut rooms = Vec::new();
        for (templates, faults) in parsed {
            rooms.extend(templates.into_iter().map(Arc::new));
            self.faults.extend(faults);
        }
        self.counts.insert(wanted.into(), rooms.len());
        is_sound.then_some(rooms)
    }
}
