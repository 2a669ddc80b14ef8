use std::collections::BTreeMap;

use bevy::ecs::prelude::*;

use crate::{
    content::{Air, Condition, Durations, Element, Gas, RoomSnapshot, Terrain, Trait},
    grid::{Grid, Point, look_from},
};

/// The current room's cells.
#[derive(Resource, Clone, Debug)]
pub(crate) struct Map {
    pub terrain: Grid<Terrain>,
    pub explored: Grid<bool>,
    pub visible: Grid<bool>,
    pub air: Air,
    pub signs: BTreeMap<Point, String>,
    /// An index of the living by their positions.
    pub(super) standing: Grid<Option<Entity>>,
    /// Whether it has closed gates and no plate, so that the last monster's death opens them.
    pub is_arena: bool,
    /// Where `visible` was seen from, and the cells set in it.
    eye: Option<Point>,
    in_view: Vec<Point>,
}

impl Map {
    pub(super) fn of(room: &RoomSnapshot) -> Self {
        let has = |terrain| room.terrain.values().contains(&terrain);
        Self {
            terrain: room.terrain.clone(),
            explored: room.explored.clone(),
            visible: Grid::filled(room.terrain.size(), false),
            air: room.air.clone(),
            signs: room.signs.0.clone(),
            standing: Grid::filled(room.terrain.size(), None),
            is_arena: has(Terrain::Gate) && !has(Terrain::Plate) && !has(Terrain::PressedPlate),
            eye: None,
            in_view: Vec::new(),
        }
    }

    pub(super) fn occupant(&self, cell: Point) -> Option<Entity> {
        self.standing.get(cell).copied().flatten()
    }

    pub(super) fn is_free(&self, cell: Point) -> bool {
        self.terrain.is_open(cell) && self.standing[cell].is_none()
    }

    pub(super) fn set(&mut self, cell: Point, terrain: Terrain) {
        let terrain = if self.standing[cell].is_some() { terrain.trodden() } else { terrain };
        if std::mem::replace(&mut self.terrain[cell], terrain).is_clear() != terrain.is_clear() {
            self.eye = None;
        }
    }

    /// Costs nothing unless the eye has moved or something that blocks sight has changed.
    pub(super) fn look(&mut self, eye: Point, radius: i32) {
        if self.eye.replace(eye) == Some(eye) {
            return;
        }
        let Self { terrain, visible, explored, in_view, .. } = self;
        in_view.drain(..).for_each(|cell| visible[cell] = false);
        let see = |cell| {
            if terrain.contains(cell) && !std::mem::replace(&mut visible[cell], true) {
                explored[cell] = true;
                in_view.push(cell);
            }
        };
        look_from(eye, radius, |cell| terrain.is(cell, Terrain::is_clear), see);
    }

    /// The visible cells, in no order.
    pub fn in_view(&self) -> &[Point] {
        &self.in_view
    }

    /// Whether stepping onto a cell of the room does harm.
    pub fn harms(&self, cell: Point, hardiness: Hardiness) -> bool {
        hardiness.fears(self.terrain[cell])
            || (!hardiness.is_fireproof && self.air.fire.contains_key(&cell))
            || (!hardiness.is_poisonproof && matches!(self.air.gas.get(&cell), Some((Gas::Poison, _))))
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

    pub fn fears(self, terrain: Terrain) -> bool {
        match terrain {
            _ if self.flies => false,
            Terrain::DeepWater => !self.swims,
            Terrain::Lava => !self.is_fireproof,
            _ => terrain == Terrain::Chasm || terrain.is_trap(),
        }
    }
}
