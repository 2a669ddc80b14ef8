//! What a cell does to whoever is on it, and the things that can be worked: traps, plates and lamps.

use super::{Heat, douse, heat, release};
use crate::{
    content::{Condition::*, Element, Gas, PlateLoad, Terrain, total},
    grid::{Direction, Point},
    rules::{creature::*, world::*},
};

pub const SPIKE_DAMAGE: i32 = 4;
pub const LAVA_DAMAGE: i32 = 8;
pub const DROWNING_DAMAGE: i32 = 2;
pub const BURN_DAMAGE: i32 = 2;
pub const POISON_DAMAGE: i32 = 1;
const BURNING_TURNS: i32 = 3;
const WET_TURNS: i32 = 4;
const GASSED_TURNS: i32 = 5;

pub fn tread(In(Moved { mover, to, treads, .. }): In<Moved>, map: Res<Map>, mut next: Next) {
    match map.terrain[to] {
        _ if !treads => {}
        Terrain::Spikes => next.run(hurt, Injury::new(mover, SPIKE_DAMAGE, Harm::Spikes)),
        Terrain::FireTrap | Terrain::GasTrap | Terrain::Plate => next.run(press, to),
        _ => {}
    }
}

/// A foot or a thrown thing comes down on a cell.
pub fn press(In(cell): In<Point>, mut map: ResMut<Map>, mut next: Next) {
    let terrain = map.terrain[cell];
    let needs_a_boulder = map.marks.0.get(&cell).is_some_and(|mark| mark.load == Some(PlateLoad::Boulder));
    let mut spring = |into, next: &mut Next| map.turn_into(into, vec![cell], CellChange::Sprang(terrain), next);
    match terrain {
        Terrain::FireTrap => {
            spring(Terrain::Ash, &mut next);
            next.run(heat, Heat::on([&cell.neighbours()[..], &[cell]].concat(), Some(3)));
        }
        Terrain::GasTrap => {
            spring(Terrain::Floor, &mut next);
            next.run(release, (Gas::Poison, 8, vec![cell]));
        }
        Terrain::Plate if !needs_a_boulder => {
            spring(Terrain::PressedPlate, &mut next);
            next.announce(PlatePressed(cell));
        }
        _ => {}
    }
}

pub fn expose_mover(In(Moved { mover, to, .. }): In<Moved>, map: Res<Map>, mut next: Next) {
    if map.is_exposed(to) {
        next.run(expose, mover);
    }
}

/// To water, a gulf, fire and gas: on entering a cell, and at the end of each turn there.
pub fn expose(In(entity): In<Entity>, room: Room, mut next: Next) {
    let Some(body) = room.get(entity) else { return };
    let (at, hardiness, terrain) = (body.at.0, body.hardiness(), room.map.terrain[body.at.0]);
    if terrain.is_water() && !hardiness.flies {
        next.run(inflict, (entity, Wet, WET_TURNS));
    }
    match terrain {
        _ if !hardiness.fears(terrain) => {}
        Terrain::Chasm => next.run(hurt, Injury::new(entity, body.fighter.hp, Harm::Fall)),
        Terrain::DeepWater => next.run(hurt, Injury::new(entity, DROWNING_DAMAGE, Harm::Drowning)),
        Terrain::Lava => {
            next.run(hurt, Injury::new(entity, LAVA_DAMAGE, Harm::Lava));
            next.run(inflict, (entity, Burning, BURNING_TURNS));
        }
        _ => {}
    }
    if room.map.air.fire.contains_key(&at) {
        next.run(inflict, (entity, Burning, BURNING_TURNS));
    }
    if matches!(room.map.air.gas.get(&at), Some((Gas::Poison, _))) {
        next.run(inflict, (entity, Poisoned, GASSED_TURNS));
    }
}

/// At the end of a turn, each creature suffers its cell and its conditions.
pub fn take_toll(room: Room, mut next: Next) {
    let is_affected = |body: &BodyRef| {
        body.is(Burning)
            || body.is(Poisoned)
            || room.map.is_exposed(body.at.0)
            || total!(body.powers.traits, Regenerates) > 0
            || body.powers.alterations.has_loans()
    };
    for creature in in_order(room.living().filter(is_affected).map(|body| (*body.order, body.entity))) {
        next.run(expose, creature);
        next.run(ail_or_mend, creature);
    }
}

fn ail_or_mend(In(creature): In<Entity>, creatures: Creatures, mut next: Next) {
    let Some(body) = creatures.get(creature) else { return };
    if body.is(Burning) {
        next.run(hurt, Injury::new(creature, BURN_DAMAGE, Harm::Burning));
        next.run(shorten, (creature, Burning));
        next.run(heat, Heat::on([body.at.0], None));
    }
    if body.is(Poisoned) {
        next.run(hurt, Injury::new(creature, POISON_DAMAGE, Harm::Element(Element::Poison)));
        next.run(shorten, (creature, Poisoned));
    } else if !body.is(Burning) {
        next.run(heal, (creature, total!(body.powers.traits, Regenerates), None));
    }
}

/// If there is a lamp on the cell, its oil spills over that cell and the three beyond.
pub fn topple(In((lamp, way)): In<(Point, Direction)>, mut map: ResMut<Map>, mut next: Next) {
    if map.terrain.get(lamp) == Some(&Terrain::Lamp) {
        map.turn_into(Terrain::Ash, vec![lamp], CellChange::LampFell, &mut next);
        next.run(heat, Heat::on([lamp, lamp + way, lamp + way.turned(1), lamp + way.turned(7)], Some(4)));
    }
}

pub fn cover_ground(In((cells, terrain)): In<(Vec<Point>, Terrain)>, mut map: ResMut<Map>, mut next: Next) {
    if terrain.is_water() {
        douse(&cells, &mut map, &mut next);
    }
    for cell in cells {
        if map.terrain[cell].is_bare() && !map.air.fire.contains_key(&cell) {
            map.set(cell, terrain);
            if terrain.is_trap() {
                next.announce(TrapLaid(cell));
            }
        }
    }
}
