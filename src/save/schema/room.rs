use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

use serde::{Deserialize, Serialize};

use super::{creature::SavedMonster, is_default};
use crate::{
    content::{
        Air, CellMarks, DoorLabel, Gas, Id, Inlay, Item, Lying, Mark, Placed, PlateLoad, Price, RoomSnapshot, Terrain,
        Unhashed,
    },
    grid::{Grid, Point},
    rules::Memory,
};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct SavedRoom {
    terrain: Grid<Terrain>,
    explored: Grid<bool>,
    monsters: Vec<SavedMonster>,
    items: Vec<SavedThing>,
    remains: Vec<SavedThing>,
    #[serde(default, skip_serializing_if = "is_default")]
    air: SavedAir,
    #[serde(default, skip_serializing_if = "is_default")]
    signs: BTreeMap<Point, Arc<str>>,
    #[serde(default, skip_serializing_if = "is_default")]
    remembered: SavedMemory,
    #[serde(default, skip_serializing_if = "is_default")]
    marks: BTreeMap<Point, SavedMark>,
    #[serde(default, skip_serializing_if = "is_default")]
    facts_heeded: usize,
    #[serde(default, skip_serializing_if = "is_default")]
    inlays: Vec<Inlay>,
}

#[derive(Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, default)]
struct SavedMark {
    #[serde(skip_serializing_if = "is_default")]
    name: Option<Id>,
    #[serde(skip_serializing_if = "is_default")]
    item_name: Option<Id>,
    #[serde(skip_serializing_if = "is_default")]
    price: Option<Price>,
    #[serde(skip_serializing_if = "is_default")]
    ground: Option<Id>,
    #[serde(skip_serializing_if = "is_default")]
    leads_to: Option<Id>,
    #[serde(skip_serializing_if = "is_default")]
    beneath: Option<(Terrain, Option<Id>)>,
    #[serde(skip_serializing_if = "is_default")]
    load: Option<PlateLoad>,
    #[serde(skip_serializing_if = "is_default")]
    label: Option<DoorLabel>,
}

/// Where the explored cells are not as the player last saw them.
#[derive(Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, default)]
struct SavedMemory {
    #[serde(skip_serializing_if = "is_default")]
    terrain: BTreeMap<Point, Terrain>,
    /// The whole list, if any of it differs.
    #[serde(skip_serializing_if = "is_default")]
    items: Option<Vec<SavedThing>>,
    #[serde(skip_serializing_if = "is_default")]
    remains: Option<Vec<SavedThing>>,
}

#[derive(Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedAir {
    fire: BTreeMap<Point, u8>,
    gas: BTreeMap<Point, (Gas, u8)>,
    #[serde(default, skip_serializing_if = "is_default")]
    fading: BTreeMap<Point, u8>,
    #[serde(default, skip_serializing_if = "is_default")]
    blamed: BTreeSet<Point>,
}

/// An item, or a monster's remains.
#[derive(PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedThing {
    id: Id,
    at: Point,
    #[serde(default, skip_serializing_if = "is_default")]
    spent: u16,
    #[serde(default, skip_serializing_if = "is_default")]
    honed: u8,
    /// One, if it is left out.
    #[serde(default, skip_serializing_if = "is_default")]
    count: Option<u16>,
    /// As it was found, if it is left out.
    #[serde(default, skip_serializing_if = "is_default")]
    lying: Option<SavedLying>,
    #[serde(default, skip_serializing_if = "is_default")]
    lent: bool,
}

#[derive(PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum SavedLying {
    Fallen,
    Dropped,
}

fn save_items(items: &[Placed<Item>]) -> Vec<SavedThing> {
    let saved = |Placed { at, thing: Item { id, count, spent, honed, worn: _, is_lent, lying } }| {
        let lying = match lying {
            Lying::AsFound => None,
            Lying::Fallen => Some(SavedLying::Fallen),
            Lying::Dropped => Some(SavedLying::Dropped),
        };
        SavedThing { id, at, spent, honed, count: (count != 1).then_some(count), lying, lent: is_lent }
    };
    items.iter().cloned().map(saved).collect()
}

fn open_items(saved: Vec<SavedThing>) -> Vec<Placed<Item>> {
    let item = |SavedThing { id, at, spent, honed, count, lying, lent }| {
        let lying = match lying {
            None => Lying::AsFound,
            Some(SavedLying::Fallen) => Lying::Fallen,
            Some(SavedLying::Dropped) => Lying::Dropped,
        };
        Placed { at, thing: Item { id, count: count.unwrap_or(1), spent, honed, worn: false, is_lent: lent, lying } }
    };
    saved.into_iter().map(item).collect()
}

fn save_remains(remains: &[Placed<Id>]) -> Vec<SavedThing> {
    remains
        .iter()
        .cloned()
        .map(|Placed { at, thing: id }| SavedThing {
            id,
            at,
            spent: 0,
            honed: 0,
            count: None,
            lying: None,
            lent: false,
        })
        .collect()
}

fn open_remains(saved: Vec<SavedThing>) -> Vec<Placed<Id>> {
    saved.into_iter().map(|SavedThing { id, at, .. }| Placed { at, thing: id }).collect()
}

impl SavedRoom {
    /// Those of these ids that were dropped or thrown.
    pub fn mark_what_is_lent(&mut self, lent: &[Id]) {
        self.items.iter_mut().for_each(|item| item.lent = item.lying.is_some() && lent.contains(&item.id));
    }

    pub fn of(room: &RoomSnapshot, memory: Option<&Memory>) -> Self {
        let RoomSnapshot { terrain, monsters, items, remains, air, signs, marks, facts_heeded, inlays } = room.clone();
        let saved = |(at, Mark { name, item_name, price, ground, leads_to, beneath, load, label })| {
            (at, SavedMark { name, item_name, price, ground, leads_to, beneath, load, label })
        };
        let explored =
            memory.map_or_else(|| terrain.map(|_| false), |memory| memory.terrain.map(|cell| cell.is_some()));
        let remembered = memory.map(|memory| {
            let truth = Memory::of(room, |cell| explored.is_set(cell));
            let stale = memory.terrain.iter().filter(|(cell, remembered)| **remembered != truth.terrain[*cell]);
            SavedMemory {
                terrain: stale.filter_map(|(cell, remembered)| Some((cell, (*remembered)?))).collect(),
                items: (memory.items != truth.items).then(|| save_items(&memory.items)),
                remains: (memory.remains != truth.remains).then(|| save_remains(&memory.remains)),
            }
        });
        Self {
            terrain,
            explored,
            monsters: monsters.into_iter().map(Into::into).collect(),
            items: save_items(&items),
            remains: save_remains(&remains),
            air: SavedAir { fire: air.fire, gas: air.gas, fading: air.fading, blamed: air.blamed },
            signs: signs.0,
            marks: Arc::unwrap_or_clone(marks.0).into_iter().map(saved).collect(),
            facts_heeded,
            inlays: inlays.to_vec(),
            remembered: remembered.unwrap_or_default(),
        }
    }

    pub fn open(self) -> Result<(RoomSnapshot, Memory), String> {
        let Self { terrain, explored, monsters, items, remains, air, signs, remembered, marks, facts_heeded, inlays } =
            self;
        let mark = |(at, SavedMark { name, item_name, price, ground, leads_to, beneath, load, label })| {
            (at, Mark { name, item_name, price, ground, leads_to, beneath, load, label })
        };
        if explored.size() != terrain.size() {
            return Err("a room and its explored cells differ in size".into());
        }
        let room = RoomSnapshot {
            terrain,
            monsters: monsters.into_iter().map(Into::into).collect(),
            items: open_items(items),
            remains: open_remains(remains),
            air: Air { fire: air.fire, gas: air.gas, fading: air.fading, blamed: air.blamed },
            signs: Unhashed(signs),
            marks: CellMarks(Arc::new(marks.into_iter().map(mark).collect())),
            facts_heeded,
            inlays: Unhashed(inlays.into()),
        };
        let mut memory = Memory::of(&room, |cell| explored.is_set(cell));
        for (cell, terrain) in remembered.terrain {
            if !explored.is_set(cell) {
                return Err(format!("({}, {}) is remembered, but is off the map or unexplored", cell.x, cell.y));
            }
            memory.terrain[cell] = Some(terrain);
        }
        memory.items = remembered.items.map_or(memory.items, open_items);
        memory.remains = remembered.remains.map_or(memory.remains, open_remains);
        Ok((room, memory))
    }
}
