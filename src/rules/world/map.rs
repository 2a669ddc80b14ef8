use std::{collections::BTreeMap, sync::Arc};

use super::*;
use crate::{
    content::{Air, CellMarks, Condition, Durations, Element, Gas, Id, Placed, RoomSnapshot, Terrain, Trait},
    grid::{Edge, Grid, Point},
};

/// The current room's cells, as they truly are.
#[derive(Resource, Clone, Debug)]
pub(crate) struct Map {
    pub terrain: Grid<Terrain>,
    pub sight: Sight,
    pub air: Air,
    pub remains: Arc<Vec<Placed<Id>>>,
    pub signs: Arc<BTreeMap<Point, Arc<str>>>,
    pub marks: CellMarks,
    /// How many of the floor's facts this room has caught up with.
    pub facts_heeded: usize,
    /// No rule reads them.
    pub inlays: crate::content::Unhashed<std::sync::Arc<[crate::content::Inlay]>>,
    /// By edge.
    pub ways: [Option<Way>; 4],
    /// An index of the living by their positions.
    pub standing: Grid<Option<Entity>>,
    pub player: Entity,
    /// Whether it has closed gates and no plate, so that the last enemy's death opens them.
    pub is_arena: bool,
    /// Whether a monster on the player's side has been here. If not, enemies need not look for one.
    pub has_allies: bool,
    /// Whether the player's memory is up to date with the terrain in sight.
    pub is_noted: bool,
    /// Whether it has changed in a way that could close the last way off the floor.
    pub ways_may_differ: bool,
}

impl Map {
    /// Open floor, for an example.
    pub fn open_floor(size: Point, dungeon: &Dungeon) -> Self {
        Self::of(&RoomSnapshot::empty(Grid::filled(size, Terrain::Floor)), dungeon)
    }

    /// With nobody in it yet, and nothing seen.
    pub fn of(room: &RoomSnapshot, dungeon: &Dungeon) -> Self {
        Self {
            air: room.air.clone(),
            remains: Arc::new(room.remains.clone()),
            signs: Arc::new(room.signs.0.clone()),
            ways: Edge::ALL.map(|edge| dungeon.way(edge)),
            is_arena: room.marks.is_arena(&room.terrain),
            marks: room.marks.clone(),
            facts_heeded: room.facts_heeded,
            inlays: room.inlays.clone(),
            ..Self::bare(room.terrain.clone(), Sight::of_nothing(room.terrain.size()))
        }
    }

    pub fn bare(terrain: Grid<Terrain>, sight: Sight) -> Self {
        let (air, remains, signs, ways, is_arena, has_allies, is_noted, marks, facts_heeded, inlays) =
            Default::default();
        let standing = Grid::filled(terrain.size(), None);
        Self {
            terrain,
            sight,
            air,
            remains,
            signs,
            marks,
            facts_heeded,
            inlays,
            ways,
            standing,
            player: Entity::PLACEHOLDER,
            is_arena,
            has_allies,
            is_noted,
            ways_may_differ: true,
        }
    }

    pub fn occupant(&self, cell: Point) -> Option<Entity> {
        self.standing.get(cell).copied().flatten()
    }

    pub fn is_free(&self, cell: Point) -> bool {
        self.terrain.is_open(cell) && self.standing[cell].is_none()
    }

    pub fn set(&mut self, cell: Point, terrain: Terrain) {
        let terrain = if self.standing[cell].is_some() { terrain.trodden() } else { terrain };
        self.ways_may_differ |= self.terrain[cell].is_safe() != terrain.is_safe()
            || self.terrain[cell] == Terrain::Pedestal && terrain != Terrain::Pedestal;
        self.is_noted &= self.terrain[cell] == terrain;
        if std::mem::replace(&mut self.terrain[cell], terrain).is_clear() != terrain.is_clear() {
            self.sight.invalidate();
        }
    }

    /// Sets these cells, and tells of it.
    pub fn turn_into(&mut self, terrain: Terrain, cells: Vec<Point>, change: CellChange, next: &mut Next) {
        cells.iter().for_each(|&cell| self.set(cell, terrain));
        self.tell_of(change, cells, next);
    }

    /// Tells of a change, if any cell had it.
    pub fn tell_of(&self, change: CellChange, cells: Vec<Point>, next: &mut Next) {
        if !cells.is_empty() {
            let seen = cells.iter().any(|&cell| self.sight.has(cell));
            next.tell(Event::Changed { change, cells, seen });
        }
    }

    /// A door opens, and tall grass is trodden down.
    pub fn occupy(&mut self, cell: Point, entity: Entity) {
        self.standing[cell] = Some(entity);
        self.set(cell, self.terrain[cell]);
    }

    /// A door swings shut.
    pub fn vacate(&mut self, cell: Point) {
        self.standing[cell] = None;
        if self.terrain[cell] == Terrain::OpenDoor {
            self.set(cell, Terrain::Door);
        }
    }

    /// Whether a cell may do something to whoever stays on it.
    pub fn is_exposed(&self, cell: Point) -> bool {
        let (terrain, air) = (self.terrain[cell], &self.air);
        terrain.is_gulf() || terrain.is_water() || air.fire.contains_key(&cell) || air.gas.contains_key(&cell)
    }

    /// Whether stepping onto a cell of the room does harm.
    #[inline]
    pub fn harms(&self, cell: Point, hardiness: Hardiness) -> bool {
        hardiness.fears(self.terrain[cell]) || hardiness.fears_air(&self.air, cell)
    }
}

/// What ground and air a creature can put up with.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Hardiness {
    pub flies: bool,
    pub swims: bool,
    pub is_fireproof: bool,
    pub is_poisonproof: bool,
}

impl Hardiness {
    pub fn of(traits: &[Trait], conditions: &Durations) -> Self {
        let mut hardiness = Self { flies: conditions.has(Condition::Flying), ..Self::default() };
        for each in traits {
            match each {
                Trait::Flies => hardiness.flies = true,
                Trait::Swims | Trait::Aquatic => hardiness.swims = true,
                Trait::Resists(Element::Fire) => hardiness.is_fireproof = true,
                Trait::Resists(Element::Poison) => hardiness.is_poisonproof = true,
                _ => {}
            }
        }
        hardiness.flies &= !conditions.has(Condition::Frozen);
        hardiness
    }

    pub fn fears_air(self, air: &Air, cell: Point) -> bool {
        (!self.is_fireproof && air.fire.contains_key(&cell))
            || (!self.is_poisonproof && matches!(air.gas.get(&cell), Some((Gas::Poison, _))))
    }

    pub fn fears(self, terrain: Terrain) -> bool {
        match terrain {
            _ if self.flies => false,
            Terrain::DeepWater => !self.swims,
            Terrain::Lava => !self.is_fireproof,
            _ => terrain == Terrain::Chasm || terrain.is_trap(),
        }
    }
}
