//! What a cell does to whoever enters it, and the things that can be worked: traps, plates and lamps.

use bevy::ecs::prelude::*;

use super::{Change, Event, Gait, Harm, Stage, components::*};
use crate::{
    content::{Condition, Gas, Id, Terrain, Trait},
    grid::{Direction, Distances, Point},
};

pub(crate) const SPIKE_DAMAGE: i32 = 4;
pub(crate) const LAVA_DAMAGE: i32 = 8;
pub(crate) const DROWNING_DAMAGE: i32 = 2;
const BURNING_TURNS: i32 = 3;
const WET_TURNS: i32 = 4;
const GASSED_TURNS: i32 = 5;

impl Stage<'_, '_> {
    /// Moves a creature to a free cell, with all that follows.
    pub fn go(&mut self, entity: Entity, to: Point, gait: Gait) {
        let Some(body) = self.body(entity) else { return };
        let (from, traits) = (body.at.0, body.traits.clone());
        self.vacate(from);
        self.arrive(entity, to, gait);
        for each in traits.iter() {
            match each {
                Trait::Trail(terrain) => self.cover_ground(&[from], *terrain),
                Trait::FireTrail => self.heat(&[from], Some(3)),
                _ => {}
            }
        }
    }

    pub fn arrive(&mut self, entity: Entity, to: Point, gait: Gait) {
        let Some(flies) = self.body(entity).map(|body| body.hardiness().flies) else { return };
        self.tell_about(entity, |who| Event::Moved { who, to, gait });
        if let Ok(mut body) = self.bodies.get_mut(entity) {
            body.at.0 = to;
        }
        self.occupy(to, entity);
        if !flies {
            if self.map.terrain[to] == Terrain::Spikes {
                self.hurt(entity, SPIKE_DAMAGE, Harm::Spikes.into());
            }
            self.press(to);
        }
        self.expose(entity);
    }

    pub fn occupy(&mut self, cell: Point, entity: Entity) {
        self.map.standing[cell] = Some(entity);
        let terrain = self.map.terrain[cell];
        self.map.set(cell, terrain);
    }

    /// A door swings shut.
    pub fn vacate(&mut self, cell: Point) {
        self.map.standing[cell] = None;
        if self.map.terrain[cell] == Terrain::OpenDoor {
            self.map.set(cell, Terrain::Door);
        }
    }

    pub fn is_exposed(&self, cell: Point) -> bool {
        let (terrain, air) = (self.map.terrain[cell], &self.map.air);
        terrain.is_gulf() || terrain.is_water() || air.fire.contains_key(&cell) || air.gas.contains_key(&cell)
    }

    /// On entering a cell, and at the end of each turn there.
    pub fn expose(&mut self, entity: Entity) {
        let Some(body) = self.body(entity) else { return };
        let (at, hardiness) = (body.at.0, body.hardiness());
        let terrain = self.map.terrain[at];
        if terrain.is_water() && !hardiness.flies {
            self.inflict(entity, Condition::Wet, WET_TURNS);
        }
        match terrain {
            _ if !hardiness.fears(terrain) => {}
            Terrain::Chasm => self.slay(entity, Harm::Fall),
            Terrain::DeepWater => self.hurt(entity, DROWNING_DAMAGE, Harm::Drowning.into()),
            Terrain::Lava => {
                self.hurt(entity, LAVA_DAMAGE, Harm::Lava.into());
                self.inflict(entity, Condition::Burning, BURNING_TURNS);
            }
            _ => {}
        }
        if self.map.air.fire.contains_key(&at) {
            self.inflict(entity, Condition::Burning, BURNING_TURNS);
        }
        if matches!(self.map.air.gas.get(&at), Some((Gas::Poison, _))) {
            self.inflict(entity, Condition::Poisoned, GASSED_TURNS);
        }
    }

    /// A foot or a thrown thing comes down on a cell.
    pub fn press(&mut self, cell: Point) {
        match self.map.terrain[cell] {
            Terrain::FireTrap => {
                self.turn_into(Terrain::Ash, vec![cell], Change::Sprang(Terrain::FireTrap));
                self.heat(&[&cell.neighbours()[..], &[cell]].concat(), Some(3));
            }
            Terrain::GasTrap => {
                self.turn_into(Terrain::Floor, vec![cell], Change::Sprang(Terrain::GasTrap));
                self.release(Gas::Poison, 8, cell);
            }
            Terrain::Plate => {
                self.turn_into(Terrain::PressedPlate, vec![cell], Change::Sprang(Terrain::Plate));
                let mut gates = self.map.terrain.gate_of(cell);
                gates.retain(|&gate| self.map.terrain[gate] == Terrain::Gate);
                self.turn_into(Terrain::OpenGate, gates, Change::GateOpened);
            }
            _ => {}
        }
    }

    pub fn open_arena(&mut self) {
        let keeps_it_shut =
            |body: super::stage::BodyRef| body.fighter.is_alive() && body.ai.is_some_and(|ai| !ai.mind.minion);
        let has_just_risen = || self.events.0.iter().any(|event| matches!(event, Event::Appeared { .. }));
        if self.map.is_arena && !self.bodies.iter().any(keeps_it_shut) && !has_just_risen() {
            self.map.is_arena = false;
            let gates = self.map.terrain.points().filter(|&cell| self.map.terrain[cell] == Terrain::Gate).collect();
            self.turn_into(Terrain::OpenGate, gates, Change::GateOpened);
        }
    }

    /// Its oil spills over its own cell and the three beyond.
    pub fn topple(&mut self, lamp: Point, way: Direction) {
        self.turn_into(Terrain::Ash, vec![lamp], Change::LampFell);
        self.heat(&[lamp, lamp + way, lamp + way.turned(1), lamp + way.turned(7)], Some(4));
    }

    pub fn cover_ground(&mut self, cells: &[Point], terrain: Terrain) {
        if terrain.is_water() {
            self.douse(cells);
        }
        for &cell in cells {
            if self.map.terrain[cell].is_bare() && !self.map.air.fire.contains_key(&cell) {
                self.map.set(cell, terrain);
            }
        }
    }

    /// Puts an item on the nearest firm ground, so that a thief's fall or a swim loses nothing.
    pub fn lay_down(&mut self, item: Id, spent: u16, at: Point) {
        let terrain = &self.map.terrain;
        let bank = Distances::search(
            terrain.size(),
            at,
            Point::neighbours,
            |cell| terrain.is_open(cell),
            |cell| terrain[cell].is_firm(),
        );
        match bank.found() {
            Some(cell) => {
                self.commands.spawn((Item { spent }, Kind(item), Position(cell), self.next_order.take()));
            }
            None => self.tell_of(Change::Swallowed(item), vec![at]),
        }
    }
}
