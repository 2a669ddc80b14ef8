//! Whether what a trigger asks for is so.

use super::{foresee, missed_deeds, names};
use crate::{
    content::{
        CellMarks, Circumstance, Counted, Deed, Id, Item, Lying, Placed, Reaction, RoomSnapshot, Terrain, is_counted_as,
    },
    grid::Grid,
    rules::{hero::Inventory, world::*},
};

#[derive(SystemParam)]
pub struct Witness<'w, 's> {
    monsters: Query<'w, 's, (&'static Kind, Option<&'static Named>), (With<Ai>, Without<Dead>)>,
    inventory: Query<'w, 's, &'static Inventory>,
    items: Items<'w, 's>,
    map: Res<'w, Map>,
    dice: Res<'w, Dice>,
}

impl Witness<'_, '_> {
    /// Whether all that it waits for has happened, and all that it needs is so. `None` if a preview cannot tell.
    pub(super) fn holds(&self, trigger: &Reaction, dungeon: &Dungeon) -> Option<bool> {
        if trigger.facts.iter().all(|fact| dungeon.facts.contains(fact)) {
            self.has_its_needs(trigger, dungeon)
        } else {
            Some(false)
        }
    }

    pub(super) fn has_its_needs(&self, trigger: &Reaction, dungeon: &Dungeon) -> Option<bool> {
        trigger
            .needs
            .iter()
            .try_fold(true, |all, need| Some(all && self.is_so(&need.state, dungeon)? != need.is_negated))
    }

    fn is_so(&self, state: &Circumstance, dungeon: &Dungeon) -> Option<bool> {
        Some(match state {
            Circumstance::Happened(fact) => dungeon.facts.contains(fact),
            Circumstance::Mark(mark, values) => values.contains(&dungeon.plot.lore.mark(mark)),
            Circumstance::Carried(id, count) => {
                let held = self.inventory.iter().flat_map(Inventory::iter).filter(|(_, held)| held.id == *id);
                held.map(|(_, held)| u32::from(held.count)).sum::<u32>() >= (*count).into()
            }
            Circumstance::Many(_, Counted::Killed | Counted::Taken, None) if self.dice.random.is_none() => return None,
            Circumstance::Many(name, counted, least) => {
                let key = (name.clone(), *counted);
                let (here, elsewhere) =
                    (self.count(name, *counted), dungeon.elsewhere.get(&key).copied().unwrap_or_default());
                let done = here.down + elsewhere.down + dungeon.plot.tallies.get(&key).map_or(0, |&it| usize::from(it));
                least.map_or(done > 0 && here.left + elsewhere.left == 0, |least| done >= least.into())
            }
        })
    }

    fn count(&self, name: &Id, counted: Counted) -> Headcount {
        let left = match counted {
            Counted::Pressed => return count_plates(name, &self.map.marks, &self.map.terrain),
            Counted::Killed => {
                self.monsters.iter().filter(|&(kind, own)| names(kind, own).any(|own| is_counted_as(own, name))).count()
            }
            Counted::Taken => self.items.those(|item| is_untaken(item, name, &self.map.marks)).len(),
        };
        Headcount { down: 0, left }
    }
}

fn count_plates(name: &Id, marks: &CellMarks, terrain: &Grid<Terrain>) -> Headcount {
    let named = marks.0.iter().filter(|(_, mark)| mark.name.as_ref().is_some_and(|own| is_counted_as(own, name)));
    let plates = named.filter_map(|(&cell, _)| marks.is_plate_down(cell, terrain));
    plates.fold(Headcount::default(), |sum, is_down| Headcount {
        down: sum.down + usize::from(is_down),
        left: sum.left + usize::from(!is_down),
    })
}

fn is_untaken(item: &Placed<Item>, name: &Id, marks: &CellMarks) -> bool {
    item.thing.lying == Lying::AsFound
        && marks.item_name(item.at).into_iter().chain([&item.thing.id]).any(|own| is_counted_as(own, name))
}

/// Of a room that the player is not in, once it has caught up.
pub fn count_in(room: &RoomSnapshot, index: usize, (name, counted): &(Id, Counted), dungeon: &Dungeon) -> Headcount {
    let coming = || {
        let deeds = missed_deeds(dungeon, index, room.facts_heeded, room.marks.names());
        deeds.into_iter().filter(|deed| matches!(deed, Deed::Spawn(thing, _) if is_counted_as(&thing.id, name))).count()
    };
    let left = match counted {
        Counted::Pressed => return count_plates(name, &room.marks, &foresee(room, index, dungeon)),
        Counted::Killed => {
            let monsters = room.monsters.iter();
            coming()
                + monsters.filter(|it| it.mind.name.iter().chain([&it.id]).any(|own| is_counted_as(own, name))).count()
        }
        Counted::Taken => coming() + room.items.iter().filter(|item| is_untaken(item, name, &room.marks)).count(),
    };
    Headcount { down: 0, left }
}
