//! Plates that are down only while something holds them.

use super::{NewFacts, rebuild};
use crate::{
    content::{PlateLoad, Terrain},
    grid::Point,
    rules::world::*,
};

/// A preview knows only what holds those in sight.
pub(super) fn weigh_plates(
    (creatures, items): (Creatures, Items),
    (mut map, dice, mut facts): (ResMut<Map>, Res<Dice>, ResMut<NewFacts>),
    mut next: Next,
) {
    let held = map.marks.0.iter().filter_map(|(&cell, mark)| Some((cell, mark.load?)));
    let held = Vec::from_iter(held.filter(|(cell, _)| dice.random.is_some() || map.sight.has(*cell)));
    for &(cell, load) in &held {
        let has_walker = || map.standing[cell].and_then(|it| creatures.get(it)).is_some_and(|it| !it.hardiness().flies);
        let has_boulder = map.terrain[cell] == Terrain::Boulder;
        let is_loaded = has_boulder
            || (load == PlateLoad::Anything && (has_walker() || !items.those(|item| item.at == cell).is_empty()));
        match (map.marks.is_plate_down(cell, &map.terrain), is_loaded) {
            (Some(true), false) => map.turn_into(Terrain::Plate, vec![cell], CellChange::Rose, &mut next),
            (Some(false), true) => {
                match has_boulder {
                    true => map
                        .marks
                        .change(cell, |mark| mark.beneath.iter_mut().for_each(|it| it.0 = Terrain::PressedPlate)),
                    false => map.set(cell, Terrain::PressedPlate),
                }
                map.tell_of(CellChange::Sprang(Terrain::Plate), vec![cell], &mut next);
                next.announce(PlatePressed(cell));
            }
            _ => {}
        }
    }
    let is_plain = |cell: &Point| map.marks.name(*cell).is_none();
    if held.iter().any(|(cell, _)| is_plain(cell)) {
        let gate_of = |plate| map.terrain.gate_of(plate, |cell| !is_plain(&cell));
        let gates_of = |plates: &mut dyn Iterator<Item = Point>, is_down| {
            let plates = plates.filter(|&cell| map.marks.is_plate_down(cell, &map.terrain) == Some(is_down));
            std::collections::BTreeSet::from_iter(plates.flat_map(gate_of))
        };
        let held = || held.iter().map(|(cell, _)| *cell);
        let (open, let_go) = (gates_of(&mut map.terrain.points(), true), gates_of(&mut held(), false));
        let is_free = |gate: &&Point| map.terrain[**gate] == Terrain::OpenGate && map.standing[**gate].is_none();
        let closing = Vec::from_iter(let_go.difference(&open).filter(is_free).copied());
        // Of a plate that had its boulder from the start.
        let opening =
            Vec::from_iter(gates_of(&mut held(), true).into_iter().filter(|&gate| map.terrain[gate] == Terrain::Gate));
        crate::rules::room::open_gates(opening, &mut map, &mut next);
        if !closing.is_empty() {
            // What lay in the gateway is moved aside, perhaps onto a plate.
            facts.is_unsettled = true;
            next.run(rebuild, (closing, Terrain::Gate, CellChange::Shut(Terrain::Gate)));
        }
    }
}
