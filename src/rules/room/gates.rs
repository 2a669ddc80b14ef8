//! Gates, and the plates and deaths that open them.

use crate::{content::Terrain, grid::Point, rules::world::*};

pub fn open_gates(gates: Vec<Point>, map: &mut Map, next: &mut Next) {
    gates.iter().for_each(|&gate| map.set(gate, Terrain::OpenGate));
    next.announce(GatesOpened(gates));
}

pub fn open_plates_gate(In(PlatePressed(plate)): In<PlatePressed>, mut map: ResMut<Map>, mut next: Next) {
    let mut gates = map.terrain.gate_of(plate, |cell| map.marks.name(cell).is_some());
    gates.retain(|&gate| map.terrain[gate] == Terrain::Gate);
    open_gates(gates, &mut map, &mut next);
}

pub fn open_arena(creatures: Creatures, mut map: ResMut<Map>, mut next: Next) {
    if map.is_arena && !creatures.has_enemy() {
        map.is_arena = false;
        let is_plain_gate = |&cell: &Point| map.terrain[cell] == Terrain::Gate && map.marks.name(cell).is_none();
        open_gates(map.terrain.points().filter(is_plain_gate).collect(), &mut map, &mut next);
    }
}
