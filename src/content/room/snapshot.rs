//! A room and all in it, as plain data.

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

use crate::{
    content::{
        Alterations, Condition, Cutting, Definitions, DoorLabel, Gas, Id, Mark, OwnTerrain, Price, Side, Stats,
        Terrain, Unhashed,
    },
    grid::{Grid, Point},
};

/// A room with nothing left to chance: new from a file or a generator, or as the player left it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct RoomSnapshot {
    pub terrain: Grid<Terrain>,
    /// In the order they act.
    pub monsters: Vec<MonsterSnapshot>,
    /// What has lain longest comes first.
    pub items: Vec<Placed<Item>>,
    /// Of monsters, by their ids.
    pub remains: Vec<Placed<Id>>,
    pub air: Air,
    pub signs: Unhashed<BTreeMap<Point, Arc<str>>>,
    pub marks: CellMarks,
    /// How many of the floor's facts it has caught up with. A room that the player is not in stands still.
    pub facts_heeded: usize,
    /// Empty until a generated floor outlives an edit, after which its seed no longer says where its parts lie.
    pub inlays: Unhashed<Arc<[Inlay]>>,
}

/// Where an encounter or a vault lies in a generated floor.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Inlay {
    /// Its folder in the pack, and its key there.
    pub room: (String, String),
    pub corner: Point,
    /// As it was drawn.
    pub size: Point,
    /// Which of the eight ways it lies.
    pub turned: u8,
}

/// What legends say of a room's cells. Few have any.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct CellMarks(pub Arc<BTreeMap<Point, Mark>>);

impl CellMarks {
    pub fn name(&self, cell: Point) -> Option<&Id> {
        self.0.get(&cell)?.name.as_ref()
    }

    /// What a `when` calls the item that was put on a cell.
    pub fn item_name(&self, cell: Point) -> Option<&Id> {
        self.0.get(&cell)?.item_name.as_ref().or(self.name(cell))
    }

    pub fn names(&self) -> impl Iterator<Item = &Id> {
        self.0.values().filter_map(|mark| mark.name.as_ref())
    }

    pub fn labels(&self) -> impl Iterator<Item = (Point, DoorLabel)> {
        self.0.iter().filter_map(|(&cell, mark)| Some((cell, mark.label?)))
    }

    pub fn cells_named(&self, name: &Id) -> Vec<Point> {
        self.0.iter().filter(|(_, mark)| mark.name.as_ref() == Some(name)).map(|(&cell, _)| cell).collect()
    }

    pub fn price(&self, item: &Placed<Item>) -> Option<&Price> {
        self.0.get(&item.at)?.price.as_ref().filter(|_| item.thing.lying == Lying::AsFound)
    }

    pub fn portal(&self, cell: Point, terrain: Terrain) -> Option<&Id> {
        self.0.get(&cell)?.leads_to.as_ref().filter(|_| terrain == Terrain::Portal)
    }

    /// The pack's own terrain that a cell is, with its id.
    pub fn ground<'a>(
        &self,
        cell: Point,
        terrain: Terrain,
        definitions: &'a Definitions,
    ) -> Option<(&'a Id, &'a OwnTerrain)> {
        let own = definitions.terrain.get_key_value(self.0.get(&cell)?.ground.as_ref()?);
        own.filter(|(_, own)| own.like.trodden() == terrain.trodden())
    }

    pub fn change(&mut self, cell: Point, change: impl FnOnce(&mut Mark)) {
        let marks = Arc::make_mut(&mut self.0);
        let mut mark = marks.remove(&cell).unwrap_or_default();
        change(&mut mark);
        marks.extend((mark != Mark::default()).then_some((cell, mark)));
    }

    /// Whether there is a plate on a cell, even under a boulder, and if so whether it is down.
    pub fn is_plate_down(&self, cell: Point, terrain: &Grid<Terrain>) -> Option<bool> {
        let beneath = || Some(self.0.get(&cell)?.beneath.as_ref()?.0);
        match if terrain[cell] == Terrain::Boulder { beneath()? } else { terrain[cell] } {
            Terrain::Plate => Some(false),
            Terrain::PressedPlate => Some(true),
            _ => None,
        }
    }

    /// Whether it has closed gates and no plate, so that the last enemy's death opens them.
    pub fn is_arena(&self, terrain: &Grid<Terrain>) -> bool {
        let has = |wanted| {
            terrain.values().contains(&wanted)
                && terrain.iter().any(|(cell, &ground)| ground == wanted && self.name(cell).is_none())
        };
        let is_held = |mark: &Mark| mark.load.is_some() && mark.name.is_none();
        has(Terrain::Gate) && !self.0.values().any(is_held) && !has(Terrain::Plate) && !has(Terrain::PressedPlate)
    }
}

/// Fire and gas. Only cells that have some are listed, so a quiet room costs nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Air {
    /// Turns left to burn.
    pub fire: BTreeMap<Point, u8>,
    /// Each kind with its density.
    pub gas: BTreeMap<Point, (Gas, u8)>,
    /// Turns left of each trap that a line has laid.
    pub fading: BTreeMap<Point, u8>,
    /// The cells whose fire or gas the player started. It is kept only where a `when` asks who hurt someone.
    pub blamed: BTreeSet<Point>,
}

impl Air {
    /// A cell with both comes twice.
    pub fn cells(&self) -> impl Iterator<Item = Point> {
        self.fire.keys().chain(self.gas.keys()).copied()
    }

    pub fn is_clear(&self) -> bool {
        self.fire.is_empty() && self.gas.is_empty()
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct MonsterSnapshot {
    pub id: Id,
    pub at: Point,
    pub hp: i32,
    pub side: Side,
    pub conditions: Durations,
    pub alterations: Alterations,
    pub mind: Mind,
}

impl MonsterSnapshot {
    /// As it is defined, and unhurt.
    pub fn new(id: &Id, at: Point, definitions: &Definitions) -> Self {
        let (kind, (conditions, alterations, mind)) = (&definitions.monsters[id], Default::default());
        Self { id: id.clone(), at, hp: kind.stats().hp, side: kind.side, conditions, alterations, mind }
    }

    pub fn give_word(&mut self, extra: &Cutting, definitions: &Definitions) {
        self.alterations.lent_traits.extend(extra.lost_trait.clone().map(|lent| (lent, Durations::ENDLESS)));
        (self.mind.extra, self.hp) = (Some(extra.word.clone()), self.stats(definitions).hp);
    }

    pub fn stats(&self, definitions: &Definitions) -> Stats {
        let kind = &definitions.monsters[&self.id];
        kind.stats_with(&self.alterations.traits(&kind.traits))
    }
}

/// What a monster has in its head from one turn to the next.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Mind {
    /// Where it last saw whom it is after, or heard a lure.
    pub goal: Option<Point>,
    /// It loses its next turn.
    pub dazed: bool,
    pub wind_up: Option<WindUp>,
    /// Turns until each ability is ready again, by its place in the monster's own list.
    pub cooldowns: BTreeMap<usize, u16>,
    pub loot: Option<Item>,
    /// Summoned or split off. It gives no experience, so there is nothing to grind.
    pub minion: bool,
    /// It was put to sleep, so no fight or throw wakes it early.
    pub drugged: bool,
    /// A word has been taken from it.
    pub cut: bool,
    /// Turns until a line can move it again.
    pub footing: u8,
    /// Turns until a line can hinder it again.
    pub steeled: u8,
    /// A boss that a line has moved or hindered since it last attacked.
    pub gave_way: bool,
    pub echo: Option<Echo>,
    /// From its legend. A `when` knows it by this, and by its id.
    pub name: Option<Id>,
    /// What it drops when it dies.
    pub carries: Option<Item>,
    /// How many of its lines it has said.
    pub said: u8,
    /// It comes along from room to room.
    pub follows: bool,
    /// A word that its kind lacks. It has that word's trait as a loan with no end.
    pub extra: Option<Id>,
}

/// A line that will come again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Echo {
    pub line: usize,
    pub turns: u8,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct WindUp {
    pub ability: usize,
    pub target: Point,
    pub cells: Vec<Point>,
}

/// The turns left of each condition.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Durations([u16; Condition::ALL.len()]);

impl Durations {
    /// Does not count down.
    pub const ENDLESS: u16 = u16::MAX;

    pub fn turns(&self, condition: Condition) -> u16 {
        self.0[condition as usize]
    }

    pub fn has(&self, condition: Condition) -> bool {
        self.turns(condition) > 0
    }

    pub fn set(&mut self, condition: Condition, turns: u16) {
        self.0[condition as usize] = turns;
    }

    pub fn iter(self) -> impl Iterator<Item = (Condition, u16)> {
        Condition::ALL.into_iter().zip(self.0).filter(|(_, turns)| *turns > 0)
    }

    /// The condition that leaves a creature nothing but waiting.
    pub fn helplessness(&self) -> Option<Condition> {
        [Condition::Frozen, Condition::Asleep].into_iter().find(|&condition| self.has(condition))
    }
}

/// An item or a stack of them, wherever it is: in a slot, on the floor or in a thief's hands.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Item {
    pub id: Id,
    pub count: u16,
    /// The charges that it has lost.
    pub spent: u16,
    /// How often it has been improved. Only gear can be.
    pub honed: u8,
    /// Only in a slot.
    pub worn: bool,
    /// By a room, which it cannot leave.
    pub is_lent: bool,
    /// Only on the floor.
    pub lying: Lying,
}

/// How an item came to lie where it does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Lying {
    /// Only these are what a pedestal offers.
    #[default]
    AsFound,
    /// Thrown, or lost by a thief.
    Fallen,
    /// Exploring leaves these alone.
    Dropped,
}

impl Item {
    pub fn new(id: &Id) -> Self {
        Self { id: id.clone(), count: 1, spent: 0, honed: 0, worn: false, is_lent: false, lying: Lying::AsFound }
    }
}

/// Something that lies on a cell.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Placed<T> {
    pub at: Point,
    pub thing: T,
}

impl RoomSnapshot {
    pub fn empty(terrain: Grid<Terrain>) -> Self {
        let (monsters, items, remains, air, signs, marks, facts_heeded, inlays) = Default::default();
        Self { terrain, monsters, items, remains, air, signs, marks, facts_heeded, inlays }
    }

    /// Where a walker can stand.
    pub fn firm_cells(&self) -> Grid<bool> {
        self.terrain.map(|terrain| terrain.is_firm())
    }

    /// The firm cells on which no monster stands.
    pub fn free_cells(&self) -> Grid<bool> {
        let mut free = self.firm_cells();
        for monster in &self.monsters {
            free[monster.at] = false;
        }
        free
    }

    pub fn has_stairs(&self) -> bool {
        self.terrain.values().contains(&Terrain::Stairs)
    }
}
