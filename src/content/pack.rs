use std::{
    hash::{Hash, Hasher},
    sync::{Arc, OnceLock},
};

use super::{
    Choice, Definitions, Diagnostic, Diagnostics, Id, Level, Location, Role, RoomTemplate, Sources, Tables,
    did_you_mean, fingerprint,
    floors::Compiler,
    manifest::{CampaignFile, Generator, Goal, Rules},
    plural, ron_file,
    room::Outfit,
};
use crate::grid::Edge;

/// A whole game: a campaign, or one level or room standing in for one.
#[derive(Debug)]
pub(crate) struct Pack {
    pub name: String,
    pub description: String,
    /// What the end screen says to a winner.
    pub victory: String,
    pub goal: Option<Goal>,
    pub definitions: Definitions,
    pub rules: Rules,
    /// The classes on offer, the default first.
    pub classes: Vec<Id>,
    /// At least one.
    pub floors: Vec<Floor>,
    pub sources: Arc<Sources>,
    fingerprint: OnceLock<u64>,
}

#[derive(Debug)]
pub(crate) struct Floor {
    pub name: String,
    pub region: String,
    /// Shown on arriving.
    pub story: String,
    pub style: String,
    /// The folder of its rooms or vaults.
    pub folder: Option<String>,
    pub tables: Tables,
    pub layout: Layout,
}

#[derive(Debug, Hash)]
pub(crate) enum Layout {
    Drawn(Level),
    Generated { generator: Generator, vaults: Vaults, sure: Vec<Choice> },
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
            Layout::Generated { .. } => None,
        }
    }

    /// A generated floor is one large room.
    pub fn room_count(&self) -> usize {
        self.level().map_or(1, |level| level.rooms.len())
    }

    pub fn room_name(&self, room: usize) -> &str {
        self.level().map_or(&self.name, |level| &level.rooms[room].name)
    }

    pub fn outfit(&self, room: usize) -> Outfit {
        self.level().map(|level| level.rooms[room].outfit.clone()).unwrap_or_default()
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
        *self.fingerprint.get_or_init(|| fingerprint(&(&self.definitions, &self.rules, &self.floors)))
    }

    /// Where leaving a floor leads. `None` if that wins the run.
    pub fn floor_after(&self, floor: usize) -> Option<usize> {
        Some(floor + 1).filter(|&next| next < self.floors.len())
    }

    /// What stands in place of a floor's stairs.
    pub fn goal_on(&self, floor: usize) -> Option<&Goal> {
        self.goal.as_ref().filter(|_| self.floor_after(floor).is_none())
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
        let mut compiler = Compiler::new(&sources, &definitions, faults);
        let floors = match campaign.as_ref().zip(manifest) {
            Some((campaign, file)) => compiler.campaign(campaign, file)?,
            None => vec![compiler.drawn_floor(Role::ONLY_FOLDER, &sources.name, Tables::new())?],
        };
        let mut classes = campaign.as_ref().map(|campaign| campaign.classes.clone()).unwrap_or_default();
        for (id, file) in
            classes.iter().filter(|id| !definitions.classes.contains_key(*id)).zip(manifest.iter().cycle())
        {
            let fault =
                file.find(&["classes", &format!("\"{id}\"")]).error("unknown-id", format!("there is no class `{id}`"));
            faults.push(fault.help(did_you_mean(id, definitions.classes.keys().map(|id| &**id))));
        }
        if classes.is_empty() {
            classes.push("delver".into());
            classes.retain(|id| definitions.classes.contains_key(id));
        }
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
            goal: campaign.as_ref().and_then(|campaign| campaign.goal.clone()),
            rules: campaign.map(|campaign| campaign.rules).unwrap_or_default(),
            classes,
            definitions,
            floors,
            sources: Arc::new(sources),
            fingerprint: OnceLock::new(),
        })
    }
}
