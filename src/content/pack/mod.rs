//! A pack: its floors and rules, compiled from its files.

mod building;
mod composition;
pub(super) mod editions;
pub(super) mod floor_entry;
pub(super) mod floors;
pub(super) mod level;
pub(super) mod manifest;
pub(super) mod names;
pub(super) mod reading;
pub(super) mod routes;
pub(super) mod variant;
pub(super) mod vocabulary;

use std::{
    collections::{BTreeMap, BTreeSet},
    hash::{Hash, Hasher},
    ops::Range,
    sync::{Arc, OnceLock},
};

use self::{
    floor_entry::{SECRET, STRONGROOM},
    manifest::{Goal, Rules},
};
use super::{
    Badge, Build, Choice, Circumstance, Counted, Deed, Definitions, Diagnostic, Diagnostics, Fact, FloorPlan,
    Generator, Hardship, Id, Level, Location, Price, Reaction, Reactions, Requirement, RoomTemplate, RunEnding,
    Sources, Tables, Terrain, Thing, Twist, Unhashed, did_you_mean, fingerprint, folded, plural, room::Outfit,
};
use crate::grid::{Edge, Point};

/// A whole game: a campaign, or one level or room standing in for one.
#[derive(Debug)]
pub(crate) struct Pack {
    pub name: String,
    /// The same without the act or the Appendix that is being played.
    pub whole_name: String,
    pub description: String,
    pub author: String,
    /// What the end screen says to a winner.
    pub victory: String,
    pub goal: Option<Goal>,
    pub definitions: Definitions,
    pub rules: Rules,
    pub builds: BTreeMap<Id, Build>,
    /// Those of every edition, in force or not.
    pub hardships: Vec<Hardship>,
    pub badges: BTreeMap<Id, Badge>,
    /// The classes on offer, the default first.
    pub classes: Vec<Id>,
    /// At least one, by depth. Several can lie at the same depth.
    pub floors: Vec<Floor>,
    /// That of the deepest floor which asks for something that a floor above may give. 0 if none does.
    pub last_depth_with_wants: usize,
    pub has_opening: bool,
    pub has_appendix: bool,
    /// The first floor of each.
    pub acts: Vec<usize>,
    /// The depth at which the run is won. Only an Appendix has floors below it.
    pub winning_depth: usize,
    /// For an Appendix: the deepest floor above it that has each monster.
    pub homes: BTreeMap<Id, usize>,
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
    /// Those of its rooms, or of its encounters and its vaults.
    pub folders: Vec<String>,
    /// Those that it asks its encounters and vaults for.
    pub tags: Vec<String>,
    /// The percentage of its enemies that get an extra word.
    pub extra_words: u32,
    pub tables: Tables,
    pub layout: Layout,
    /// From 1. It is the number that people know the floor by.
    pub depth: usize,
    /// How many of the floors at its depth the stairs above offer.
    pub offers: usize,
    /// What those stairs say of it.
    pub holds: String,
    pub hint: String,
    pub(super) author: String,
    /// Those of all its rooms.
    pub reactions: Reactions,
    /// Whether it has anything that only the real rules can follow.
    pub is_scripted: bool,
    templates: Vec<Arc<RoomTemplate>>,
}

#[derive(Debug, Hash)]
pub(crate) enum Layout {
    Drawn(Level),
    Generated { generator: Generator, encounters: Encounters, vaults: Vaults, sure: Vec<Choice> },
}

/// The rooms that a floor is composed of. The generators that compose nothing have none.
#[derive(Debug, Default, Hash)]
pub(crate) struct Encounters {
    /// For each place from the start to the stairs, the rooms that may stand there.
    pub way: Vec<Vec<Arc<RoomTemplate>>>,
    pub branching: Option<Box<Branching>>,
    /// The whole folder.
    pub all: Unhashed<Vec<Arc<RoomTemplate>>>,
}

/// What a floor with a loop has beside its way.
#[derive(Debug, Hash)]
pub(crate) struct Branching {
    /// At least one.
    pub plans: Vec<FloorPlan>,
    pub asides: Vec<Arc<RoomTemplate>>,
    pub landings: Vec<Arc<RoomTemplate>>,
    pub strongrooms: Vec<Arc<RoomTemplate>>,
    pub secret_rooms: Vec<Arc<RoomTemplate>>,
    pub guests: Vec<Arc<RoomTemplate>>,
    pub secret_percent: u32,
    pub peril_percent: u32,
    pub prizes: Vec<Choice>,
    pub twists: Vec<Twist>,
    pub bounty: Vec<Choice>,
}

impl Encounters {
    /// Each that a floor may get, some of them twice.
    pub fn in_use(&self) -> impl Iterator<Item = &Arc<RoomTemplate>> {
        let others = self
            .branching
            .iter()
            .flat_map(|it| [&it.asides, &it.landings, &it.strongrooms, &it.secret_rooms, &it.guests]);
        self.way.iter().chain(others).flatten()
    }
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
        (&self.tables, &self.layout, &self.reactions, self.depth, self.offers, self.extra_words).hash(state);
    }
}

fn last_depth_with_wants(floors: &[Floor]) -> usize {
    let (mut above, mut last) = (BTreeSet::new(), 0);
    let deepest = floors.iter().rposition(|floor| floor.may_be_barred() && floor.wants().next().is_some());
    for alike in floors[..deepest.map_or(0, |floor| floor + 1)].chunk_by(|a, b| a.depth == b.depth) {
        if alike.iter().flat_map(Floor::wants).any(|id| above.contains(&**id)) {
            last = alike[0].depth;
        }
        above.extend(alike.iter().flat_map(Floor::yields));
    }
    last
}

/// A plate that rises again is pressed only for as long as it is down.
fn with_held_plates(rooms: &[Arc<RoomTemplate>]) -> Reactions {
    let held = rooms.iter().flat_map(|room| room.settings()).filter(|setting| setting.mark.load.is_some());
    let held = BTreeSet::from_iter(held.filter_map(|setting| setting.mark.name.as_ref()));
    let reread = |mut reaction: Reaction| {
        for fact in reaction.facts.extract_if(.., |fact| matches!(fact, Fact::Pressed(name) if held.contains(name))) {
            let state = fact.subject().map(|name| Circumstance::Many(name.clone(), Counted::Pressed, Some(1)));
            reaction.needs.extend(state.map(|state| Requirement { state, is_negated: false }));
        }
        reaction
    };
    rooms.iter().flat_map(|room| room.reactions.clone()).map(reread).collect()
}

impl Floor {
    pub(super) fn new(name: String, folders: Vec<String>, tables: Tables, layout: Layout) -> Self {
        let (region, story, style, holds, hint, author) = Default::default();
        let mut templates = match &layout {
            Layout::Drawn(level) => level.rooms.clone(),
            Layout::Generated { encounters, vaults, .. } => {
                encounters.in_use().chain(&vaults.candidates).cloned().collect()
            }
        };
        let mut seen = BTreeSet::new();
        templates.retain(|room| seen.insert(Arc::as_ptr(room)));
        let reactions = with_held_plates(&templates);
        Self {
            name,
            region,
            story,
            style,
            folders,
            tags: Vec::new(),
            extra_words: 0,
            tables,
            layout,
            depth: 1,
            offers: 1,
            holds,
            hint,
            author,
            reactions,
            is_scripted: templates.iter().any(|room| room.is_scripted()),
            templates,
        }
    }

    pub fn branching(&self) -> Option<&Branching> {
        if let Layout::Generated { encounters, .. } = &self.layout { encounters.branching.as_deref() } else { None }
    }

    /// Whether one of its encounters needs no way out.
    pub fn ends_in(&self, room: &RoomTemplate) -> bool {
        let is_closet = room.placement.tags.iter().any(|tag| [STRONGROOM, SECRET].contains(&&**tag));
        self.branching().is_some() && (is_closet || room.placement.tags.is_empty())
    }

    /// Whether its triggers can have a say in if it can be left. A generator always leaves a way to the stairs.
    fn may_be_barred(&self) -> bool {
        let bars = |it: &Reaction| it.deeds.iter().any(|deed| matches!(deed, Deed::Shut(_) | Deed::Lay(..)));
        let has_stairs = || self.templates.iter().any(|room| room.first_cell_of(Terrain::Stairs).is_some());
        let is_on_stairs = |name: &Id| {
            let mut settings = self.templates.iter().flat_map(|room| room.settings());
            settings.any(|it| it.ground == Some(Terrain::Stairs) && it.mark.name.as_ref() == Some(name))
        };
        let is_at_the_end = |it: &Reaction| {
            it.is_answer() || it.facts.iter().any(|fact| matches!(fact, Fact::Entered(name) if is_on_stairs(name)))
        };
        match self.layout {
            Layout::Generated { .. } => self.reactions.iter().any(|it| bars(it) && !it.is_plain()),
            Layout::Drawn(_) => {
                !(self.reactions.is_empty() || has_stairs() && self.reactions.iter().all(is_at_the_end))
            }
        }
    }

    /// Its rooms, or the encounters and vaults that it may get.
    pub fn templates(&self) -> &[Arc<RoomTemplate>] {
        &self.templates
    }

    /// Every item and monster that it may hold or hand out, and each mark that it may change.
    pub fn yields(&self) -> BTreeSet<&str> {
        let rooms = || self.templates.iter();
        let is_drawn_from = |table: &Id| {
            self.level().is_none()
                || rooms().any(|room| room.may_hold(|thing| *thing.bare() == Thing::Table(table.clone())))
        };
        let tables = self.tables.iter().filter(|(id, _)| is_drawn_from(id)).map(|(_, all)| all);
        let sure = if let Layout::Generated { sure, .. } = &self.layout { &sure[..] } else { &[] };
        let drawn = rooms().flat_map(|room| &room.variation.meanings).chain(tables).chain(sure);
        let drawn = drawn.chain(self.branching().into_iter().flat_map(|it| it.prizes.iter().chain(&it.bounty)));
        let carried =
            rooms().flat_map(|room| room.settings()).filter_map(|setting| Some(&setting.carries.as_ref()?.id));
        let given = self.reactions.iter().flat_map(|reaction| &reaction.deeds).filter_map(|deed| match deed {
            Deed::Give(item) | Deed::Spawn(item, _) => Some(&item.id),
            Deed::Remember(mark, _) => Some(mark),
            _ => None,
        });
        let ids = carried.chain(given).chain(rooms().flat_map(|room| room.outfit.kit.iter().flatten())).map(|id| &**id);
        drawn.flat_map(|choice| choice.things()).map(Thing::id).chain(ids).collect()
    }

    pub fn endings(&self) -> impl Iterator<Item = &RunEnding> {
        let deeds = self.reactions.iter().flat_map(|reaction| &reaction.deeds);
        deeds.filter_map(|deed| if let Deed::End(ending) = deed { Some(ending) } else { None })
    }

    /// The items, marks and people that its triggers and prices ask for.
    pub fn wants(&self) -> impl Iterator<Item = &Id> {
        let people = self.reactions.iter().flat_map(|reaction| &reaction.facts).filter_map(|fact| match fact {
            Fact::SpokenTo(name) | Fact::Given(name, ..) => Some(name),
            _ => None,
        });
        let money =
            self.templates.iter().flat_map(|room| room.settings()).filter_map(|setting| match &setting.mark.price {
                Some(Price::Items(item, _)) => Some(item),
                _ => None,
            });
        self.reactions.iter().flat_map(|it| it.items_wanted().chain(it.marks_read())).chain(people).chain(money)
    }

    /// The rooms that it has for a seed, each with its column and row.
    pub fn rooms(&self, seed: u64) -> impl Iterator<Item = (usize, Point)> {
        (0..self.room_count()).filter_map(move |room| {
            Some((room, self.level().map_or(Some(Point::default()), |level| level.position(room, seed))?))
        })
    }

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
        match self.level() {
            Some(level) => level.rooms.iter().position(|room| room.is_called(wanted)),
            None => (folded(&self.name) == folded(wanted)).then_some(0),
        }
    }

    pub fn outfit(&self, room: usize) -> Outfit {
        self.level().map(|level| level.rooms[room].outfit.clone()).unwrap_or_default()
    }

    pub fn neighbour(&self, room: usize, edge: Edge, seed: u64) -> Option<usize> {
        self.level()?.neighbour(room, edge, seed)
    }
}

impl Pack {
    /// The pack, unless there is an error, and the errors and warnings.
    pub fn compile(sources: Sources) -> (Option<Self>, Diagnostics) {
        let mut faults = Diagnostics::default();
        let pack = Self::build(sources, &mut faults).filter(|_| !faults.has_errors());
        (pack, faults.sorted())
    }

    pub fn has_generated_floors(&self) -> bool {
        self.floors.iter().any(|floor| matches!(floor.layout, Layout::Generated { .. }))
    }

    /// A hash of all that the rules can read in this pack.
    pub fn fingerprint(&self) -> u64 {
        *self.fingerprint.get_or_init(|| fingerprint(&(&self.definitions, &self.rules, &self.floors)))
    }

    /// With one of a floor's encounters or vaults in place of that floor, so that it can be tried at its depth.
    pub fn with_room_alone(mut self, floor: usize, room: Arc<RoomTemplate>) -> Self {
        let old = self.floors.remove(floor);
        let new = Floor::new(room.name.clone(), old.folders, old.tables, Layout::Drawn(Level::in_a_row(vec![room])));
        let Floor { region, style, depth, offers, extra_words, .. } = old;
        self.floors.insert(floor, Floor { region, style, depth, offers, extra_words, ..new });
        Self { fingerprint: OnceLock::new(), ..self }
    }

    /// Whether several of an item share a slot.
    pub fn stacks(&self, item: &Id) -> bool {
        self.rules.stacking && self.definitions.items[item].stacks()
    }

    pub fn offers_perk(&self, id: &Id) -> bool {
        !self.definitions.perks[id].on_request || self.rules.perks.contains(id)
    }

    /// Those of its deeds, and that of its last stairs.
    pub fn endings(&self) -> Vec<RunEnding> {
        self.floors.iter().flat_map(Floor::endings).cloned().chain([RunEnding::by_the_stairs()]).collect()
    }

    /// How many floors a winner goes through.
    pub fn depth(&self) -> usize {
        self.floors.last().map_or(0, |floor| floor.depth)
    }

    pub fn is_last(&self, floor: usize) -> bool {
        self.floors[floor].depth == self.depth()
    }

    /// What stands in place of a floor's stairs.
    pub fn goal_on(&self, floor: usize) -> Option<&Goal> {
        self.goal.as_ref().filter(|_| self.is_last(floor))
    }

    /// The floors that people know by a number.
    pub fn floors_numbered(&self, number: usize) -> Result<Range<usize>, String> {
        Some(self.floors_at(number)).filter(|floors| !floors.is_empty()).ok_or_else(|| {
            format!("there is no floor {number}: this pack has {}, counted from 1", plural(self.depth(), "floor"))
        })
    }

    /// The floor and the room that `--floor` and `--room` mean. A name alone may be on any floor.
    pub fn find_room(&self, floor: Option<usize>, room: Option<&str>, seed: u64) -> Result<(usize, usize), String> {
        let numbered = self.floors_numbered(floor.unwrap_or(1))?;
        let first = self.offered_at(floor.unwrap_or(1), seed)[0];
        let Some(wanted) = room else { return Ok((first, 0)) };
        let rooms = self.floors[first].room_count();
        let number = wanted.parse::<usize>().ok();
        let floors = if floor.is_some() || number.is_some() { numbered } else { 0..self.floors.len() };
        let named = || floors.clone().find_map(|floor| Some((floor, self.floors[floor].room_named(wanted)?)));
        match number {
            Some(room) if room < rooms => Ok((first, room)),
            Some(room) => Err(format!(
                "there is no room {room}: floor {} has {}, counted from 0",
                self.floors[first].depth,
                plural(rooms, "room")
            )),
            None => named().ok_or_else(|| {
                let parts = self.floors.iter().filter(|floor| floor.level().is_none()).flat_map(Floor::templates);
                if let Some(part) = parts.into_iter().find(|room| room.is_called(wanted)) {
                    let path = &part.origin.source.path;
                    return format!("`{wanted}` is an encounter or a vault, which a generator sets into its floor. To play it alone, give its file as the PATH: {path}");
                }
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
}
