//! What a cell does to whoever enters it, and the things that can be worked: traps, plates and lamps.

use bevy::ecs::entity::Entity;

use crate::{
    content::{Condition, Fact, Gas, Side, Terrain, Trait},
    grid::{Direction, Point},
    rules::world::*,
};

pub(crate) const SPIKE_DAMAGE: i32 = 4;
pub(crate) const LAVA_DAMAGE: i32 = 8;
pub(crate) const DROWNING_DAMAGE: i32 = 2;
/// Of a trap that a line lays. One that lasted could wall a monster in, or the player.
const FADING_TURNS: u8 = 6;
const BURNING_TURNS: i32 = 3;
const WET_TURNS: i32 = 4;
const GASSED_TURNS: i32 = 5;

impl Simulation<'_> {
    /// Moves a creature to a free cell, with all that follows.
    pub fn go(&mut self, entity: Entity, to: Point, gait: Gait) {
        let Some(body) = self.body(entity) else { return };
        let (from, traits) = (body.at.0, body.powers.traits.clone());
        self.vacate(from);
        self.arrive(entity, to, gait);
        for each in traits.iter() {
            if let Trait::Trail(terrain) = each {
                self.cover_ground(&[from], *terrain);
            } else if *each == Trait::FireTrail {
                self.heat(&[from], Some(3));
            }
        }
    }

    pub fn arrive(&mut self, entity: Entity, to: Point, gait: Gait) {
        let Some(flies) = self.body(entity).map(|body| body.hardiness().flies) else { return };
        let is_safe = |cell: Point| self.map.terrain[cell].is_safe();
        let is_one_way =
            gait != Gait::Step || (entity == self.player() && !(is_safe(to) && self.at(entity).is_some_and(is_safe)));
        self.map.ways_may_differ |= is_one_way && (entity == self.player() || self.map.is_arena);
        self.tell_about(entity, |who| Event::Moved { who, to, gait });
        if let Some(mut body) = self.body_mut(entity) {
            body.at.0 = to;
        }
        self.occupy(to, entity);
        if !flies {
            if self.map.terrain[to] == Terrain::Spikes {
                self.hurt(entity, SPIKE_DAMAGE, Harm::Spikes.into());
            }
            self.press(to);
            self.enter_own_terrain(entity, to);
        }
        if entity == self.player() {
            self.note_of_cell(to, Fact::Entered);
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
                self.turn_into(Terrain::Ash, vec![cell], CellChange::Sprang(Terrain::FireTrap));
                self.heat(&[&cell.neighbours()[..], &[cell]].concat(), Some(3));
            }
            Terrain::GasTrap => {
                self.turn_into(Terrain::Floor, vec![cell], CellChange::Sprang(Terrain::GasTrap));
                self.release(Gas::Poison, 8, cell);
            }
            Terrain::Plate => {
                self.turn_into(Terrain::PressedPlate, vec![cell], CellChange::Sprang(Terrain::Plate));
                self.note_of_cell(cell, Fact::Pressed);
                let mut gates = self.map.terrain.gate_of(cell, |cell| self.map.marks.name(cell).is_some());
                gates.retain(|&gate| self.map.terrain[gate] == Terrain::Gate);
                self.open_gates(gates);
            }
            _ => {}
        }
    }

    pub fn open_arena(&mut self) {
        let keeps_it_shut = |body: BodyRef| body.fighter.is_alive() && body.side() == Side::Enemy;
        if self.map.is_arena && !self.bodies().any(keeps_it_shut) {
            self.map.is_arena = false;
            self.open_gates(
                self.map
                    .terrain
                    .points()
                    .filter(|&cell| self.map.terrain[cell] == Terrain::Gate && self.map.marks.name(cell).is_none())
                    .collect(),
            );
        }
    }

    /// A gate that the player has seen is heard opening all through the room.
    pub fn open_gates(&mut self, gates: Vec<Point>) {
        gates.iter().for_each(|&gate| self.map.set(gate, Terrain::OpenGate));
        let heard = self.hear(gates);
        self.tell_of(CellChange::GateOpened, heard);
    }

    /// Its oil spills over its own cell and the three beyond.
    pub fn topple(&mut self, lamp: Point, way: Direction) {
        self.turn_into(Terrain::Ash, vec![lamp], CellChange::LampFell);
        self.heat(&[lamp, lamp + way, lamp + way.turned(1), lamp + way.turned(7)], Some(4));
    }

    pub fn cover_ground(&mut self, cells: &[Point], terrain: Terrain) {
        if terrain.is_water() {
            self.douse(cells);
        }
        for &cell in cells {
            if self.map.terrain[cell].is_bare() && !self.map.air.fire.contains_key(&cell) {
                self.map.set(cell, terrain);
                if self.tally.is_line && terrain.is_trap() {
                    self.map.air.fading.insert(cell, FADING_TURNS);
                }
            }
        }
    }
}
