//! Compiles the floors of a pack from its folders and manifests.

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering},
    },
};

use rayon::prelude::*;

use super::{
    floor_entry::{FloorEntry, VaultsEntry},
    manifest::{CampaignFile, LevelFile},
    names,
};
use crate::{
    content::{
        Choice, Definitions, Diagnostics, Floor, Generator, Id, Layout, Level, Location, Pack, Role, RoomTemplate,
        SourceFile, Sources, Tables, Thing, Vaults, did_you_mean,
        files::{place::sort_naturally, ron_file},
        limits, room,
    },
    grid::Point,
};

pub(super) type Rooms = Vec<Arc<RoomTemplate>>;

pub(in crate::content) struct Compiler<'a> {
    sources: &'a Sources,
    pub(super) definitions: &'a Definitions,
    pub(super) faults: &'a mut Diagnostics,
    /// Each folder's rooms, by the table names in force when they were parsed.
    parsed: BTreeMap<(String, Vec<Id>), Option<Rooms>>,
    /// How many rooms each folder has.
    counts: BTreeMap<String, usize>,
    /// The folders of each generated floor whose names have been checked.
    named: BTreeSet<Vec<String>>,
    /// The field of the campaign that is being compiled, for errors to point at.
    section: &'static str,
}

impl<'a> Compiler<'a> {
    pub fn new(sources: &'a Sources, definitions: &'a Definitions, faults: &'a mut Diagnostics) -> Self {
        let (parsed, counts, named) = Default::default();
        Self { sources, definitions, faults, parsed, counts, named, section: "floors" }
    }

    pub fn campaign(&mut self, campaign: &CampaignFile, file: &SourceFile) -> Option<Vec<Floor>> {
        if !(1..=limits::FLOORS).contains(&campaign.floors.len()) {
            let fault =
                file.find(&["floors"]).error("bad-floor", format!("a campaign has 1 to {} floors", limits::FLOORS));
            self.faults.push(fault.help("a floor is `(rooms: \"folder\")` or `(generator: classic)`"));
            return None;
        }
        if let Some((id, _)) =
            campaign.kinds.0.iter().find(|(_, kind)| !kind.like.is_empty() || !kind.one_of.is_empty())
        {
            let fault = file.find(&["kinds", id]).error("bad-floor", "a kind has no `like` and no `one_of`");
            self.faults.push(fault.help("a floor can be like several kinds, as in `like: [\"cellars\", \"shop\"]`"));
            return None;
        }
        let mut floors = Vec::new();
        for (depth, entry) in (1..).zip(&campaign.floors) {
            let (options, is_plain) =
                (entry.options(), |floor: &FloorEntry| floor.one_of.is_empty() && floor.offers.is_none());
            let offers = entry.offers.unwrap_or(if depth == 1 { 1 } else { options.len() });
            let is_sound = is_plain(entry)
                || (options.iter().all(is_plain)
                    && entry.rooms.is_none()
                    && entry.generator.is_none()
                    && entry.like.is_empty());
            if !is_sound
                || !(1..=options.len().min(if depth == 1 { 1 } else { limits::OFFERED_FLOORS })).contains(&offers)
                || floors.len() + options.len() > limits::FLOORS
            {
                let fault = file
                    .find(&["floors", "one_of"])
                    .error("bad-floor", format!("floor {depth} is no sound choice of floors"));
                self.faults.push(fault.help(format!("write `(one_of: [(rooms: \"a\"), (rooms: \"b\")], offers: 2)`; stairs offer 1 to {}, and the first floor is drawn", limits::OFFERED_FLOORS)));
                return None;
            }
            floors.extend(options.iter().map(|option| {
                let entry = self.completed(option, campaign, file)?;
                let mut floor = self.floor(depth, &entry, None, file)?;
                (floor.depth, floor.offers) = (depth as usize, offers);
                Some(floor)
            }));
        }
        floors.into_iter().collect()
    }

    fn completed(&mut self, entry: &FloorEntry, campaign: &CampaignFile, file: &SourceFile) -> Option<FloorEntry> {
        let kinds = || campaign.kinds.0.keys().map(|id| &**id);
        self.faults.note(entry.completed(&campaign.kinds.0).map_err(|id| {
            let at = file.find(&[self.section, &format!("\"{id}\"")]);
            at.error("unknown-id", format!("there is no kind of floor `{id}`")).help(did_you_mean(&id, kinds()))
        }))
    }

    /// The outer `None` is an error.
    pub fn opening(&mut self, campaign: &CampaignFile, file: &SourceFile) -> Option<Option<Floor>> {
        let Some(entry) = &campaign.opening else { return Some(None) };
        self.section = "opening";
        let entry = self.completed(entry, campaign, file)?;
        self.floor(1, &entry, None, file).map(Some)
    }

    /// Each depth has three of its entries, each mixed with the encounters of another. One that is not wanted is
    /// compiled only as far as it takes to find its faults.
    pub fn appendix(&mut self, campaign: &CampaignFile, is_wanted: bool, file: &SourceFile) -> Option<Vec<Floor>> {
        self.section = "appendix";
        let entries = campaign.appendix.iter().map(|entry| self.completed(entry, campaign, file));
        let (entries, mut floors) = (Option::<Vec<_>>::from_iter(entries)?, Vec::new());
        if entries.iter().any(|entry| entry.encounters.is_none()) {
            let fault = file.find(&["appendix"]).error("bad-floor", "each floor of an appendix needs `encounters`");
            self.faults.push(fault.help("give it a generator that composes them, such as `warren`"));
            return None;
        }
        let (count, first) = (entries.len(), campaign.floors.len() + 1);
        let alike = count.min(3);
        let wanted = if is_wanted { limits::APPENDIX_DEPTH.saturating_sub(first - 1).max(1) * alike } else { count };
        for place in 0..wanted {
            let (depth, round) = (first + place / alike, place / count);
            let other = &entries[(place + 1 + round % (count - 1).max(1)) % count];
            let mut floor = self.floor(depth as u32, &entries[place % count], Some(other), file)?;
            (floor.depth, floor.offers, floor.region) = (depth, alike.min(2), "The Appendix".into());
            floors.extend(is_wanted.then_some(floor));
        }
        Some(floors)
    }

    fn floor(
        &mut self,
        depth: u32,
        entry: &FloorEntry,
        mixed: Option<&FloorEntry>,
        file: &SourceFile,
    ) -> Option<Floor> {
        let own_tables = self.definitions.compile_tables(&entry.tables, file, self.faults);
        let unnamed = format!("Floor {depth}");
        let composes = entry.generator.is_some_and(Generator::composes);
        if composes != entry.encounters.is_some() || composes == entry.way.is_empty() || entry.way.len() > limits::WAY {
            let cause = format!(
                "floor {depth} needs `encounters`, a `way` of 1 to {} tags and a generator that composes them, or none of the three",
                limits::WAY
            );
            self.faults.push(file.find(&[self.section]).error("bad-floor", cause).help(
                "write `generator: warren, encounters: \"folder\", way: [\"fight\", \"fight\"]`; so too for `grove`, `canals`, `glacier`, `gantries` and `spiral`",
            ));
            return None;
        }
        let needs_plans = entry.aside.is_some()
            || entry.guests.is_some()
            || entry.secrets + entry.perils > 0
            || !(entry.prizes.is_empty() && entry.twists.is_empty() && entry.bounty.is_empty());
        if if entry.plans.is_empty() { needs_plans } else { !composes } {
            let cause = format!("floor {depth} has a part of a loop, and needs both `plans` and `encounters` for it");
            let help =
                "`aside`, `prizes`, `secrets`, `perils`, `guests`, `twists` and `bounty` go with `plans: [fork]`";
            self.faults.push(file.find(&[self.section]).error("bad-floor", cause).help(help));
            return None;
        }
        let mut floor = match (&entry.rooms, entry.generator, &entry.vaults) {
            (Some(folder), None, None) if entry.sure.is_empty() => self.drawn_floor(&folder.0, &unnamed, own_tables)?,
            (None, Some(generator), vaults) => {
                let mut tables = self.definitions.tables.clone();
                tables.extend(own_tables);
                let encounters = self.encounters(depth, entry, mixed, &tables, file)?;
                let vaults = vaults
                    .as_ref()
                    .map_or(Some(Vaults::default()), |vaults| self.vaults(depth, vaults, &tables, file))?;
                let sure = entry.sure.iter().filter_map(|id| self.sure_thing(id, &tables, file)).collect();
                let rooms = [&encounters.all[..], &vaults.candidates, &vaults.unsuited].concat();
                let other = mixed.and_then(|other| other.encounters.as_ref()).map(|folder| &*folder.0);
                let folders = Vec::from_iter(entry.folders().chain(other).map(String::from));
                if self.named.insert(folders.clone()) {
                    names::check(&rooms, self.definitions, false, self.faults);
                }
                let floor =
                    Floor::new(unnamed, folders, tables, Layout::Generated { generator, encounters, vaults, sure });
                for reaction in floor.reactions.iter() {
                    if reaction.all_facts().any(|fact| fact.subject().is_none()) {
                        let fault = reaction.at.0.clone().error("bad-when", "a vault is no room of its own");
                        self.faults.push(
                            fault.help(
                                "name a cell or a monster in it, and write `NAME is entered` or `NAME is killed`",
                            ),
                        );
                    }
                }
                floor
            }
            _ => {
                let fault = file
                    .find(&[self.section])
                    .error("bad-floor", format!("floor {depth} needs either `rooms` or a `generator`"));
                self.faults
                    .push(fault.help(
                        "write `rooms: \"folder\"`, or `generator: classic` with or without `vaults` and `sure`",
                    ));
                return None;
            }
        };
        if let Some(name) = &entry.name {
            floor.name = name.to_string();
        }
        (floor.region, floor.style) = (entry.region.to_string(), entry.style.to_string());
        (floor.extra_words, floor.hint) = (entry.extra_words as u32, entry.hint.to_string());
        floor.tags = entry.tags().collect();
        (floor.story, floor.holds) = (entry.story.to_string(), entry.holds.to_string());
        Some(floor)
    }

    pub(super) fn sure_thing(&mut self, id: &str, tables: &Tables, file: &SourceFile) -> Option<Choice> {
        let thing = self.definitions.thing(id, tables);
        let thing = thing.filter(|thing| matches!(thing, Thing::Monster(_) | Thing::Item(_) | Thing::Table(_)));
        if thing.is_none() {
            let at = file.find(&[&format!("\"{id}\"")]);
            let known = self.definitions.monsters.keys().chain(self.definitions.items.keys()).chain(tables.keys());
            let fault = at.error("unknown-id", format!("there is no monster, item or table `{id}`"));
            self.faults.push(fault.help(did_you_mean(id, known.map(|id| &**id))));
        }
        thing.map(Choice::certain)
    }

    /// The campaign's tables for a floor win over the level's own, and those over the pack's.
    pub fn drawn_floor(&mut self, folder: &str, unnamed: &str, campaign_tables: Tables) -> Option<Floor> {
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
            Some(file) => Level::laid_out(rooms, &settings, file, self.faults),
            None => Level::in_a_row(rooms),
        };
        let (first, later) = level.rooms.split_first()?;
        if !first.may_hold(|thing| !matches!(thing.bare(), Thing::Monster(_)) && thing.ground().is_firm()) {
            let fault = first.locate(Point::default()).error("no-floor", "the first room has no floor to start on");
            self.faults.push(fault.help("put an `@` or a `-` in it"));
        }
        self.warn_of_starts(later);
        let is_alone = level.rooms.len() == 1 && folder == Role::ONLY_FOLDER;
        names::check(&level.rooms, self.definitions, is_alone, self.faults);
        let name = settings.name.as_deref().unwrap_or(unnamed).into();
        let mut floor = Floor::new(name, vec![folder.into()], tables, Layout::Drawn(level));
        floor.author = settings.author.to_string();
        Some(floor)
    }

    /// Rooms that a generator sets into its floor.
    pub(super) fn parts(&mut self, folder: &str, noun: &str, tables: &Tables) -> Option<Rooms> {
        let candidates = self.rooms(folder, tables)?;
        self.warn_of_starts(&candidates);
        for vault in &candidates {
            let size = vault.cells.size();
            let height = if vault.variation.turns == 4 { size.x.max(size.y) } else { size.y };
            if size.x > limits::VAULT_WIDTH || height > limits::VAULT_HEIGHT {
                let message = format!(
                    "{noun} is at most {}×{} cells, however it is turned",
                    limits::VAULT_WIDTH,
                    limits::VAULT_HEIGHT
                );
                self.faults.push(vault.locate(Point::default()).error("too-large", message).help("make it smaller"));
            }
        }
        Some(candidates)
    }

    fn vaults(&mut self, depth: u32, entry: &VaultsEntry, tables: &Tables, file: &SourceFile) -> Option<Vaults> {
        let candidates = self.parts(&entry.folder.0, "a vault", tables)?;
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
        sort_naturally(&mut files, |(name, _)| name.as_str());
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
