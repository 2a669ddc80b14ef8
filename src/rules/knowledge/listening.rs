//! What the labels near the player tell of the rooms behind them.

use crate::{
    content::{Access, Deed, DoorLabel, Fact, Id, Terrain},
    grid::{Distances, Point},
    rules::world::*,
};

/// A label tells its tale from so many steps away, so that both of a landing's doors can be weighed at once.
const LABEL_STEPS: u32 = 7;
/// A cracked wall's draught is felt from so many.
const DRAUGHT_STEPS: i32 = 2;

#[derive(Clone, Debug)]
pub(crate) struct Beyond {
    /// Of the label.
    pub at: Point,
    pub access: Access,
    pub is_perilous: bool,
    pub creatures: Vec<Monster>,
    /// The monsters that a plate in there would bring.
    pub called: Vec<Id>,
    /// What lies there, or is carried.
    pub things: Vec<Id>,
}

/// Nothing, unless one of them is in view.
pub(super) fn listen(here: Point, census: &Census, map: &Map, dungeon: &Dungeon) -> Vec<Beyond> {
    let is_near = |&(cell, label): &(Point, DoorLabel)| {
        cell.steps_to(here) <= if label.access == Access::Secret { DRAUGHT_STEPS } else { LABEL_STEPS as i32 }
    };
    let mut near = Vec::from_iter(map.marks.labels().filter(is_near));
    let is_door_seen = near.iter().any(|(cell, label)| map.sight.has(*cell) && label.access != Access::Secret);
    near.retain(|(cell, label)| if label.access == Access::Secret { map.sight.has(*cell) } else { is_door_seen });
    if near.is_empty() {
        return Vec::new();
    }
    let is_open = |cell: Point| {
        cell.steps_to(here) < LABEL_STEPS as i32
            && map.terrain.is(cell, Terrain::is_firm)
            && map.marks.0.get(&cell).is_none_or(|mark| mark.label.is_none())
    };
    let walk = Distances::search(map.terrain.size(), here, Point::neighbours, is_open, |_| false);
    near.retain(|(cell, _)| {
        cell.neighbours().into_iter().filter_map(|side| walk.to(side)).any(|steps| steps < LABEL_STEPS)
    });
    let beyond = |(at, label): (Point, DoorLabel)| {
        let is_within = |cell| label.covers(cell) && label.is_of_a_room() && label.access != Access::Secret;
        let creatures = census.monsters(|cell, _| is_within(cell));
        let lying = census.items.those(|item| is_within(item.at)).into_iter().map(|(.., item)| &item.thing);
        let things =
            lying.chain(creatures.iter().flat_map(|it| &it.mind.carries)).map(|item| item.id.clone()).collect();
        let plates = map.marks.0.iter().filter(|(cell, _)| is_within(**cell) && map.terrain[**cell] == Terrain::Plate);
        let pressings = Vec::from_iter(plates.filter_map(|(_, mark)| mark.name.clone().map(Fact::Pressed)));
        let triggers = pressings.iter().flat_map(|fact| dungeon.current_floor().reactions.awaiting(fact));
        let brought = triggers.flat_map(|(_, trigger)| &trigger.deeds).filter_map(Deed::spawned);
        let called = brought.filter(|id| dungeon.definitions().monsters.contains_key(*id)).cloned().collect();
        Beyond { at, access: label.access, is_perilous: label.is_perilous, creatures, called, things }
    };
    near.into_iter().map(beyond).collect()
}
