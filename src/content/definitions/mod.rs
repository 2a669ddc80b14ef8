//! Monsters, items, classes, tables and the legend, from the files in `data/`.

pub(super) mod acts;
pub(super) mod alterations;
pub(super) mod effects;
pub(super) mod kinds;
pub(super) mod lexicon;
pub(super) mod own_terrain;
pub(super) mod references;
pub(super) mod tools;
pub(super) mod traits;
pub(super) mod words;

use std::{
    collections::{BTreeMap, BTreeSet},
    hash::{Hash, Hasher},
};

use serde::Deserialize;

use self::{
    kinds::{Class, ItemKind, LoosePage, MonsterKind, Perk, Person},
    words::Revision,
};
use super::{
    Choice, Cutting, Diagnostics, Id, Locator, Name, OwnTerrain, Role, Setting, SourceFile, Sources, Stored, Thing,
    Word,
    files::ron_file::{self, Entries},
    limits, room,
};

#[derive(Deserialize, Default)]
#[serde(deny_unknown_fields, default)]
struct DataFile {
    #[serde(rename = "version")]
    _version: u32,
    monsters: Entries<Id, MonsterKind>,
    items: Entries<Id, ItemKind>,
    classes: Entries<Id, Class>,
    perks: Entries<Id, Perk>,
    words: Entries<Id, Word>,
    revisions: Entries<Id, Revision>,
    people: Entries<Id, Person>,
    pages: Entries<Id, LoosePage>,
    terrain: Entries<Id, OwnTerrain>,
    tables: WrittenTables,
    legend: Entries<char, String>,
}

impl Stored for DataFile {
    const VERSION: u32 = 1;
}

/// Weighted lists of monsters, items and `floor`, which stands for nothing at all.
pub(crate) type Tables = BTreeMap<Id, Choice>;
pub(super) type WrittenTables = Entries<Id, Entries<Id, u32>>;

#[derive(Clone, Debug, Default)]
pub(crate) struct Definitions {
    pub monsters: BTreeMap<Id, MonsterKind>,
    pub items: BTreeMap<Id, ItemKind>,
    pub classes: BTreeMap<Id, Class>,
    pub perks: BTreeMap<Id, Perk>,
    /// Their ids are apart from all others.
    pub words: BTreeMap<Id, Word>,
    /// The words that a monster can have as an extra one.
    pub extras: BTreeMap<Id, Cutting>,
    pub terrain: BTreeMap<Id, OwnTerrain>,
    pub tables: Tables,
    pub legend: BTreeMap<char, Choice>,
    /// The file that gave each monster, item and class.
    pub origins: BTreeMap<Id, SourceFile>,
    /// The ids that the pack's own files define.
    pub own: BTreeSet<Id>,
    /// The monsters that rise again without end.
    pub endless: BTreeSet<Id>,
}

/// Covers what the rules read: no names, words or tiles.
impl Hash for Definitions {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (&self.monsters, &self.items, &self.classes, &self.perks, &self.words, &self.terrain).hash(state);
    }
}

impl Definitions {
    /// A pack's own entries replace shipped ones of the same id. `None` if a file did not parse:
    /// going on would blame every room that uses what the file defines.
    pub(super) fn compile(sources: &Sources, faults: &mut Diagnostics) -> Option<Self> {
        let parsed: Vec<_> = (sources.files.iter())
            .filter(|(role, _)| matches!(role, Role::ShippedData { .. } | Role::Data { .. }))
            .map(|(role, file)| {
                let mut data = faults.note(ron_file::parse::<DataFile>(file))?;
                for (id, person) in std::mem::take(&mut data.people.0) {
                    if data.monsters.0.insert(id.clone(), person.into()).is_some() {
                        claim(&id, file, Some(&file.path), &mut Locator::default(), faults);
                    }
                }
                for (id, page) in std::mem::take(&mut data.pages.0) {
                    if data.items.0.insert(id.clone(), page.into()).is_some() {
                        claim(&id, file, Some(&file.path), &mut Locator::default(), faults);
                    }
                }
                Some((matches!(role, Role::Data { .. }), file, data))
            })
            .collect();
        let mut files: Vec<_> = parsed.into_iter().collect::<Option<_>>()?;

        let mut all = Self::default();
        let (mut claimed, mut locator) = (BTreeMap::new(), Locator::default());
        let (mut claimed_words, mut word_files) = (BTreeMap::new(), BTreeMap::new());
        for (is_own, file, data) in &files {
            for id in data.words.0.keys() {
                claim(id, file, claimed_words.insert((*is_own, id), &*file.path), &mut locator, faults);
                word_files.insert(id.clone(), (*file).clone());
            }
            let ids = data.monsters.0.keys().chain(data.items.0.keys()).chain(data.classes.0.keys());
            for id in ids.chain(data.perks.0.keys()).chain(data.terrain.0.keys()).chain(data.tables.0.keys()) {
                claim(id, file, claimed.insert((*is_own, id), &*file.path), &mut locator, faults);
                // A later release may ship this id as another thing for a legend to name. The pack's own wins.
                if !data.perks.0.contains_key(id) && !data.classes.0.contains_key(id) {
                    all.monsters.remove(id);
                    all.items.remove(id);
                }
                all.origins.insert(id.clone(), (*file).clone());
            }
            all.monsters.extend(data.monsters.0.clone());
            all.items.extend(data.items.0.clone());
            all.classes.extend(data.classes.0.clone());
            all.perks.extend(data.perks.0.clone());
            all.words.extend(data.words.0.clone());
            all.terrain.extend(data.terrain.0.clone());
        }
        let mut revised = BTreeMap::new();
        for (_, file, data) in &files {
            for (id, revision) in &data.revisions.0 {
                claim(id, file, revised.insert(id, &*file.path), &mut locator, faults);
                all.revise(id, revision, file, &mut locator, faults);
            }
        }
        let extra = |(id, word): (&Id, &Word)| {
            let (lost_trait, lost_ability, reads) = (Some(word.extra.clone()?), None, Name::default());
            Some((id.clone(), Cutting { word: id.clone(), lost_trait, lost_ability, reads }))
        };
        all.extras = all.words.iter().filter_map(extra).collect();
        let own = claimed.into_keys().filter(|(is_own, _)| *is_own).map(|(_, id)| id.clone()).collect();
        let displaced = all.give_way_to(&own);
        (all.own, all.endless) = (own, all.find_endless());
        for id in all.endless.intersection(&all.own) {
            let fault =
                locator.find(&all.origins[id], &[id]).advice("endless", format!("`{id}` rises again without end"));
            faults.push(fault.help("end its chain of `becomes`; as it is, only its first death gives experience"));
        }
        let is_gone = |id: &str| displaced.contains(id) && all.creature_or_item(id).is_none();
        let tables: BTreeSet<_> = files.iter().flat_map(|(_, _, data)| data.tables.0.keys().cloned()).collect();
        for (_, _, shipped) in files.iter_mut().filter(|(is_own, ..)| !is_own) {
            shipped.legend.0.retain(|_, meaning| !is_gone(meaning) || tables.contains(&**meaning));
            for table in shipped.tables.0.values_mut() {
                let lost = table.0.extract_if(.., |id, _| is_gone(id)).map(|(_, weight)| weight).max();
                table.0.extend(lost.map(|weight| ("floor".into(), weight)));
            }
        }
        all.check_references(&mut locator, faults);
        all.check_words(&word_files, &mut locator, faults);
        for (_, file, data) in &files {
            all.tables.extend(all.compile_tables(&data.tables, file, faults));
        }
        for (_, file, data) in &files {
            for (&glyph, meaning) in &data.legend.0 {
                let choice = room::check_glyph(glyph).and_then(|()| room::parse_choice(meaning, &all, &all.tables));
                let choice = choice.map_err(|fault| fault.at(file.find(&["legend", &format!("'{glyph}'")])));
                all.legend.insert(glyph, faults.note(choice).unwrap_or(Choice::certain(Thing::FLOOR)));
            }
        }
        Some(all)
    }

    pub(super) fn compile_tables(
        &self,
        written: &WrittenTables,
        file: &SourceFile,
        faults: &mut Diagnostics,
    ) -> Tables {
        let (mut tables, mut locator) = (Tables::new(), Locator::default());
        for (table, entries) in &written.0 {
            if entries.0.len() > limits::OPTIONS {
                let fault = locator
                    .find(file, &[table])
                    .error("too-large", format!("a table has at most {} entries", limits::OPTIONS));
                faults.push(fault.help("split it into several"));
            }
            let mut options = Vec::new();
            for (id, &weight) in entries.0.iter().take(limits::OPTIONS) {
                let thing = self.creature_or_item(id).or((&**id == "floor").then_some(Thing::FLOOR));
                if thing.is_none() {
                    let known = self.monsters.keys().chain(self.items.keys()).map(|id| &**id);
                    faults.push(locator.unknown(file, &[table, id], "monster or item", known));
                } else if weight > limits::WEIGHT {
                    let fault = locator
                        .find(file, &[table, id])
                        .error("too-large", format!("a weight is at most {}", limits::WEIGHT));
                    faults.push(fault.help("scale this table's weights down"));
                }
                options.push((thing.unwrap_or(Thing::FLOOR), weight));
            }
            let choice = Choice::among(options).unwrap_or_else(|| {
                let fault =
                    locator.find(file, &[table]).error("empty-table", format!("nothing can be drawn from `{table}`"));
                faults.push(fault.help("give an entry a weight above 0; `\"floor\": 1` draws nothing"));
                Choice::certain(Thing::FLOOR)
            });
            tables.insert(table.clone(), choice);
        }
        tables
    }

    pub(super) fn creature_or_item(&self, id: &str) -> Option<Thing> {
        let monster = self.monsters.get_key_value(id).map(|(id, _)| Thing::Monster(id.clone()));
        monster.or_else(|| self.items.get_key_value(id).map(|(id, _)| Thing::Item(id.clone())))
    }

    pub(super) fn thing(&self, id: &str, tables: &Tables) -> Option<Thing> {
        // What the pack itself names wins over what is shipped.
        (self.creature_or_item(id).filter(|_| self.own.contains(id) || !tables.contains_key(id)))
            .or_else(|| tables.get_key_value(id).map(|(id, _)| Thing::Table(id.clone())))
            .or_else(|| {
                self.terrain.get_key_value(id).map(|(id, own)| {
                    let mut setting = Setting { ground: Some(own.like), ..Setting::default() };
                    (setting.mark.ground, setting.mark.load) = (Some(id.clone()), own.load());
                    Thing::Set(Box::new(Thing::FLOOR), Box::new(setting))
                })
            })
            .or_else(|| Thing::built_in().find(|thing| thing.id() == id))
    }

    pub fn has_pages(&self) -> bool {
        self.items.values().any(|item| item.page.is_some())
    }

    /// The name of a monster or an item. A class or a perk may have the same id.
    pub fn name<'a>(&'a self, id: &'a str) -> &'a str {
        (self.monsters.get(id).map(|monster| &*monster.name))
            .or_else(|| self.items.get(id).map(|item| &*item.name))
            .or_else(|| self.terrain.get(id).map(|own| &*own.name))
            .unwrap_or(id)
    }

    /// The tile that a monster or an item asks for: the one it names, else the one named like it.
    pub fn tile<'a>(&'a self, id: &'a str) -> &'a str {
        (self.monsters.get(id).map(|monster| &monster.tile))
            .or_else(|| self.items.get(id).map(|item| &item.tile))
            .or_else(|| self.terrain.get(id).map(|own| &own.tile))
            .and_then(|tile| tile.as_deref())
            .unwrap_or(id)
    }

    pub fn class_tile<'a>(&'a self, id: &'a str) -> &'a str {
        self.classes.get(id).and_then(|class| class.tile.as_deref()).unwrap_or(id)
    }
}

/// `first` is the file that has defined the id already, if any has.
fn claim(id: &str, file: &SourceFile, first: Option<&str>, locator: &mut Locator, faults: &mut Diagnostics) {
    if let Some(first) = first {
        let cause = format!("`{id}` is defined in {first}, and again in {}", file.path);
        faults.push(locator.find(file, &[id]).error("duplicate-id", cause).help("give one of them another id"));
    }
    let is_plain = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit() || c == '_';
    let mend = if ["wall", "floor", "stairs", "start"].contains(&id) {
        "`wall`, `floor`, `stairs` and `start` are built in: choose another"
    } else if !id.starts_with(|c: char| c.is_ascii_lowercase()) || !id.chars().all(is_plain) {
        "use the letters a to z, digits and `_`, starting with a letter, as in `cave_rat`"
    } else {
        return;
    };
    faults.push(locator.find(file, &[id]).error("bad-id", format!("`{id}` cannot be an id")).help(mend));
}
