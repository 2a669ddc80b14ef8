use std::{
    collections::BTreeMap,
    hash::{Hash, Hasher},
    sync::{Arc, OnceLock},
};

use super::{
    Build, Choice, Definitions, Diagnostic, Diagnostics, Id, Level, Location, Locator, Role, RoomTemplate, Sources,
    Tables, did_you_mean, fingerprint,
    floors::Compiler,
    manifest::{CampaignFile, Generator, Goal, Rules},
    plural, ron_file,
    room::Outfit,
};
use crate::grid::{Edge, Point};

/// Every pack with levels has always offered these. A perk that is shipped later has to be asked for.
const FIRST_PERKS: [&str; 9] = ["vigour", "might", "guard", "lore", "thrift", "heft", "spite", "cunning", "poise"];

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
    pub builds: BTreeMap<Id, Build>,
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

    /// By its name, or its file's with or without the extension, in any case.
    pub fn room_named(&self, wanted: &str) -> Option<usize> {
        let is_wanted = |name: &str| name.to_lowercase() == wanted.to_lowercase();
        let rooms = self.level().map_or(&[][..], |level| &level.rooms);
        let drawn = rooms
            .iter()
            .position(|room| [&room.name, &room.origin.stem, &room.origin.key].into_iter().any(|name| is_wanted(name)));
        drawn.or((rooms.is_empty() && is_wanted(&self.name)).then_some(0))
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

    /// Whether several of an item share a slot.
    pub fn stacks(&self, item: &Id) -> bool {
        self.rules.stacking && self.definitions.items[item].stacks()
    }

    pub fn offers_perk(&self, id: &Id) -> bool {
        FIRST_PERKS.contains(&&**id) || self.definitions.own.contains(id) || self.rules.perks.contains(id)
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

    /// The floor and the room that `--floor` and `--room` mean. A name alone may be on any floor.
    pub fn find_room(&self, floor: Option<usize>, room: Option<&str>) -> Result<(usize, usize), String> {
        let first = self.floor_index(floor.unwrap_or(1))?;
        let Some(wanted) = room else { return Ok((first, 0)) };
        let rooms = self.floors[first].room_count();
        let number = wanted.parse::<usize>().ok();
        let floors = if floor.is_some() || number.is_some() { first..first + 1 } else { 0..self.floors.len() };
        let named = || floors.clone().find_map(|floor| Some((floor, self.floors[floor].room_named(wanted)?)));
        match number {
            Some(room) if room < rooms => Ok((first, room)),
            Some(room) => Err(format!(
                "there is no room {room}: floor {} has {}, counted from 0",
                first + 1,
                plural(rooms, "room")
            )),
            None => named().ok_or_else(|| {
                let names = self.floors[floors.clone()]
                    .iter()
                    .flat_map(|floor| (0..floor.room_count()).map(|room| floor.room_name(room)));
                format!("there is no room `{wanted}`: {}", did_you_mean(wanted, names))
            }),
        }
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
        let mut definitions = definitions?;
        let toughness = campaign.as_ref().map_or(0, |campaign| campaign.rules.toughness);
        definitions.monsters.values_mut().for_each(|monster| monster.toughen(toughness));
        let mut compiler = Compiler::new(&sources, &definitions, faults);
        let floors = match campaign.as_ref().zip(manifest) {
            Some((campaign, file)) => compiler.campaign(campaign, file)?,
            None => vec![compiler.drawn_floor(Role::ONLY_FOLDER, &sources.name, Tables::new())?],
        };
        let mut classes = campaign.as_ref().map(|campaign| campaign.classes.clone()).unwrap_or_default();
        if let Some((campaign, file)) = campaign.as_ref().zip(manifest) {
            let mut locator = Locator::default();
            let mut require = |asked: &[Id], kind: &str, known: Vec<&Id>| {
                for id in asked.iter().filter(|id| known.binary_search(id).is_err()) {
                    faults.push(locator.unknown(file, &[id], kind, known.iter().map(|id| &***id)));
                }
            };
            require(&campaign.classes, "class", definitions.classes.keys().collect());
            require(&campaign.rules.perks, "perk", definitions.perks.keys().collect());
            for build in campaign.builds.0.values() {
                require(
                    &[build.page.concat(), build.carries.clone()].concat(),
                    "word",
                    definitions.words.keys().collect(),
                );
            }
        }
        let mut rules = campaign.as_ref().map(|campaign| campaign.rules.clone()).unwrap_or_default();
        let mut rooms = floors.iter().filter_map(Floor::level).flat_map(|level| &level.rooms);
        if let Some(room) = rooms.find(|room| room.outfit.needs_words() && !rules.words) {
            rules.words = true;
            let cause = "this room has a `words`, `ink` or `lines` header, and its campaign has no words";
            let fault = room.locate(Point::default()).error("no-words", cause);
            faults.extend(manifest.map(|_| fault.help("add `rules: (words: true)` to campaign.ron")));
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
            rules,
            builds: campaign.map(|campaign| campaign.builds.0).unwrap_or_default(),
            classes,
            definitions,
            floors,
            sources: Arc::new(sources),
            fingerprint: OnceLock::new(),
        })
    }
}
