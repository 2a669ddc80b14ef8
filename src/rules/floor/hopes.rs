//! A scripted floor as it would be if all went well, which is all that the search for a way can follow.

use std::sync::Arc;

use super::{Traveller, WaySearch};
use crate::{
    content::{Deed, Floor, Id, Item, Pack, Placed, RoomSnapshot, Side, Terrain},
    grid::Direction,
    mapgen,
    rules::player::Hero,
};

/// Every `when` goes off, every portal leads out, and a boulder that can move fills every gulf.
pub(super) fn at_best(room: &RoomSnapshot, floor: &Floor) -> RoomSnapshot {
    let (mut best, deeds) = (room.clone(), || floor.reactions.iter().flat_map(|reaction| &reaction.deeds));
    let can_roll = |cell| {
        Direction::ALL.into_iter().any(|way| {
            let is_free = |side| room.terrain.is(side, |ground| ground.takes_a_boulder() || ground == Terrain::Boulder);
            is_free(cell + way) && room.terrain.is(cell + way.turned(4), |ground| ground != Terrain::Wall)
        })
    };
    let has_boulder = room.terrain.iter().any(|(cell, &ground)| ground == Terrain::Boulder && can_roll(cell));
    for (cell, &ground) in room.terrain.iter() {
        let is_changed =
            |deed: &Deed| matches!(deed, Deed::Open(name) | Deed::Lay(_, name) if room.marks.name(cell) == Some(name));
        let becomes_stairs =
            |deed: &Deed| matches!(deed, Deed::Lay(Terrain::Stairs | Terrain::Portal, _)) && is_changed(deed);
        best.terrain[cell] = match ground {
            _ if room.marks.portal(cell, ground).is_some() || deeds().any(becomes_stairs) => Terrain::Stairs,
            Terrain::Stairs => ground,
            Terrain::SecretDoor => Terrain::Floor,
            Terrain::Boulder if can_roll(cell) => Terrain::Floor,
            _ if (ground.is_gulf() || ground.is_trap()) && has_boulder || deeds().any(is_changed) => Terrain::Floor,
            _ => ground,
        };
    }
    let carried = room
        .monsters
        .iter()
        .filter_map(|monster| Some(Placed { at: monster.at, thing: monster.mind.carries.clone()? }));
    best.items.extend(carried);
    best.items
        .iter_mut()
        .filter(|item| room.marks.price(item).is_some())
        .for_each(|item| item.thing.lying = crate::content::Lying::Fallen);
    let may_make_peace = |deed: &Deed| matches!(deed, Deed::Turn(_, side) if *side != Side::Enemy);
    best.monsters.retain(|_| !deeds().any(may_make_peace));
    best
}

/// With all that the floor may give or lend, and all that is put by.
pub(super) fn endowed(hero: &Hero, class: &Id, pack: &Pack, floor: &Floor) -> Traveller {
    let mut who = Traveller::of(hero, class, pack);
    let gifts = floor.reactions.iter().flat_map(|reaction| &reaction.deeds).filter_map(|deed| match deed {
        Deed::Give(item) => Some(item.clone()),
        Deed::Spawn(id, _) => pack.definitions.items.contains_key(id).then(|| Item::new(id)),
        _ => None,
    });
    let lent = floor.templates().iter().flat_map(|room| room.outfit.lent.iter().flatten()).map(Item::new);
    let put_by = hero.stash.0.iter().flat_map(|loaned| loaned.own.iter()).map(|(_, held)| held.clone());
    gifts.chain(lent).chain(put_by).for_each(|item| who.pick_up(&item, &pack.definitions, false));
    who
}

/// Whether a hero who comes to a new floor could leave it, if all went well.
pub(crate) fn may_be_left(pack: &Pack, seed: u64, floor: usize, class: &Id, hero: &Hero) -> bool {
    let (plan, mut hero) = (&pack.floors[floor], hero.clone());
    hero.outfit(&plan.outfit(0), class, pack);
    let build = |room| mapgen::build_room(pack, seed, floor, room);
    let rooms =
        |room| Arc::new(if plan.is_scripted { at_best(&build(room).snapshot, plan) } else { build(room).snapshot });
    let search = WaySearch::through_new_rooms(pack, seed, floor, class, &rooms);
    build(0).start().is_some_and(|start| search.from((0, start), endowed(&hero, class, pack, plan)).is_ok())
}
