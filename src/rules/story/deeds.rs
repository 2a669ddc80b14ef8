//! The deeds that triggers set off. A room catches up with them when the player comes in.

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

use super::{NewFacts, names, put_boulder};
use crate::{
    content::{Deed, Id, Item, Lying, MonsterSnapshot, Placed, RoomSnapshot, Side, Terrain, Unhashed},
    grid::{Distances, Grid, Point},
    rules::{creature::*, item::*, room::*, world::*},
};

/// In their order, the deeds to these names of a room and to those whom they bring, since the floor had so many facts.
pub(super) fn missed_deeds<'a>(
    dungeon: &'a Dungeon,
    room: usize,
    heeded: usize,
    names: impl Iterator<Item = &'a Id>,
) -> Vec<&'a Deed> {
    let (mut names, reactions) = (BTreeSet::from_iter(names), &dungeon.current_floor().reactions);
    let done_to = |names: &BTreeSet<&Id>| {
        let all = names.iter().flat_map(|name| reactions.done_to(name));
        let past = all.filter_map(|(place, reaction)| Some(((dungeon.facts.set_off_at(reaction)?, place), reaction)));
        let owed = (reactions.len()..).zip(&dungeon.plot.owed).filter(|(_, owed)| owed.rooms.contains(&room));
        let owed = owed.map(|(place, owed)| ((owed.facts, place), &reactions[owed.trigger]));
        let missed = BTreeMap::from_iter(past.filter(|((count, _), _)| *count > heeded).chain(owed));
        let deeds = missed.into_values().flat_map(|reaction| &reaction.deeds);
        Vec::from_iter(deeds.filter(|deed| deed.object().is_some_and(|name| names.contains(name))))
    };
    names.extend(done_to(&names).into_iter().filter_map(Deed::spawned));
    done_to(&names)
}

/// The ground of a room as it will be once it has caught up, so that nobody arrives where a wall is about to be.
pub fn foresee(room: &RoomSnapshot, index: usize, dungeon: &Dungeon) -> Grid<Terrain> {
    use Terrain::*;
    let mut ground = room.terrain.clone();
    for deed in missed_deeds(dungeon, index, room.facts_heeded, room.marks.names()) {
        for cell in deed.object().map(|name| room.marks.cells_named(name)).unwrap_or_default() {
            ground[cell] = match (deed, ground[cell]) {
                (Deed::Open(_), Gate) => OpenGate,
                (Deed::Open(_), LockedDoor | SecretDoor) => Door,
                (Deed::Shut(_), OpenGate) => Gate,
                (Deed::Shut(_), Door | OpenDoor) => LockedDoor,
                (&Deed::Lay(laid, _), _) => laid,
                (_, same) => same,
            };
        }
    }
    ground
}

/// Does what was done to this room while the player was away. Those who came along have had it done to them already.
pub fn catch_up(
    (mut dungeon, mut map): (ResMut<Dungeon>, ResMut<Map>),
    (monsters, items): (Query<(&Kind, Option<&Named>), With<Ai>>, Query<&OnFloor>),
    mut next: Next,
) {
    let heeded = std::mem::replace(&mut map.facts_heeded, dungeon.facts.len());
    let here = map.marks.names().chain(monsters.iter().flat_map(|(kind, name)| names(kind, name)));
    let (room, here) = (dungeon.room, here.chain(items.iter().map(|item| &item.0.thing.id)));
    missed_deeds(&dungeon, room, heeded, here).into_iter().for_each(|deed| next.run(carry_out, (deed.clone(), None)));
    if !dungeon.plot.owed.is_empty() {
        dungeon.plot_mut().owed.retain_mut(|owed| !(owed.rooms.remove(&room) && owed.rooms.is_empty()));
    }
}

pub(super) fn carry_out(
    In((deed, speaker)): In<(Deed, Option<Id>)>,
    monsters: Query<(Entity, &Order, &Kind, Option<&Named>), (With<Ai>, Without<Dead>, Without<JustCame>)>,
    (mut map, mut dungeon, mut facts): (ResMut<Map>, ResMut<Dungeon>, ResMut<NewFacts>),
    mut next: Next,
) {
    use Terrain::*;
    let cells = deed.object().map(|name| map.marks.cells_named(name)).unwrap_or_default();
    let those =
        |kinds: &[Terrain]| Vec::from_iter(cells.iter().copied().filter(|&cell| kinds.contains(&map.terrain[cell])));
    match deed {
        Deed::Open(_) => {
            let (gates, doors) = (those(&[Gate]), those(&[LockedDoor, SecretDoor]));
            open_gates(gates, &mut map, &mut next);
            map.turn_into(Door, doors, CellChange::DoorOpened, &mut next);
        }
        Deed::Shut(_) => {
            next.run(rebuild, (those(&[OpenGate]), Gate, CellChange::Shut(Gate)));
            next.run(rebuild, (those(&[Door, OpenDoor]), LockedDoor, CellChange::Shut(Door)));
        }
        Deed::Lay(terrain, _) => next.run(rebuild, (cells, terrain, CellChange::Became(terrain))),
        Deed::Spawn(item, _) if dungeon.definitions().items.contains_key(&item.id) => {
            cells.into_iter().for_each(|cell| next.run(lay_down, (item.clone(), cell)));
        }
        Deed::Spawn(Item { id, .. }, _) => {
            let monsters = cells.into_iter().map(|cell| MonsterSnapshot::new(&id, cell, dungeon.definitions()));
            monsters.for_each(|monster| next.run(appear, (monster, Origin::Deed)));
        }
        Deed::Turn(name, side) => {
            let meant = monsters.iter().filter(|&(.., kind, own)| names(kind, own).any(|other| *other == name));
            for monster in in_order(meant.map(|(entity, &order, ..)| (order, entity))) {
                next.run(take_side, (monster, side));
            }
        }
        Deed::Remove(name) => next.run(remove, name),
        Deed::Give(item) => next.run(receive, item),
        Deed::Say(Unhashed((stated, words))) => next.tell(Event::Said { speaker: stated.or(speaker), words }),
        // Its answers belong to its trigger, which puts it.
        Deed::Ask(_) => {}
        Deed::Remember(mark, how) => {
            let lore = &mut dungeon.plot_mut().lore;
            let value = how.of(lore.marks.remove(&mark).unwrap_or_default());
            lore.marks.extend((value > 0).then_some((mark, value)));
        }
        Deed::Goal(words) if words == dungeon.plot.lore.goal => {}
        Deed::Goal(words) => {
            dungeon.plot_mut().lore.goal = words;
            next.tell(Event::NewGoal);
        }
        Deed::Descend => facts.descends = true,
        Deed::End(ending) => _ = dungeon.plot_mut().ending.get_or_insert(ending),
        Deed::Sound(Unhashed(name)) => next.tell(Event::Sounded { name }),
        Deed::Music(Unhashed(name)) => dungeon.plot_mut().music = Unhashed(Some(name)),
    }
}

/// It is no death, and nothing is dropped. An item with a name is meant only where it was put.
fn remove(
    In(name): In<Id>,
    monsters: Query<(Entity, &Position, &Fighter, &Kind, Option<&Named>), (With<Ai>, Without<Dead>, Without<JustCame>)>,
    (items, mut map, mut facts): (Items, ResMut<Map>, ResMut<NewFacts>),
    mut commands: Commands,
) {
    for (monster, at, fighter, ..) in monsters.iter().filter(|&(.., kind, own)| names(kind, own).any(|it| *it == name))
    {
        facts.may_be_cleared |= fighter.side == Side::Enemy;
        map.vacate(at.0);
        commands.entity(monster).despawn();
    }
    let is_named =
        |item: &Placed<Item>| item.thing.lying == Lying::AsFound && map.marks.item_name(item.at) == Some(&name);
    items
        .those(|item| item.thing.id == name || is_named(item))
        .into_iter()
        .for_each(|(item, ..)| commands.entity(item).despawn());
}

/// Nothing closes on a creature, and what lay there is moved aside. Those who have just come are not there yet.
pub(super) fn rebuild(
    In((mut cells, terrain, change)): In<(Vec<Point>, Terrain, CellChange)>,
    (mut map, present): (ResMut<Map>, Query<(&Order, Entity), Without<JustCame>>),
    mut next: Next,
) {
    let standing = |map: &Map, cell| present.get(map.standing[cell]?).ok().map(|(&order, entity)| (order, entity));
    cells.retain(|&cell| terrain.is_open() || standing(&map, cell).is_none());
    for &cell in &cells {
        match terrain {
            Terrain::Boulder => put_boulder(cell, None, &mut map),
            _ => map.marks.change(cell, |mark| mark.beneath = None),
        }
    }
    map.turn_into(terrain, cells.clone(), change, &mut next);
    let exposed = in_order(cells.iter().filter_map(|&cell| standing(&map, cell)));
    next.run(clear_out, cells);
    exposed.into_iter().for_each(|creature| next.run(expose, creature));
}

/// Those of the cells that are no longer firm ground.
pub(super) fn clear_out(
    In(mut cells): In<Vec<Point>>,
    (mut map, items): (ResMut<Map>, Items),
    mut commands: Commands,
    mut next: Next,
) {
    cells.retain(|&cell| !map.terrain[cell].is_firm());
    for cell in &cells {
        Arc::make_mut(&mut map.remains).retain(|remains| remains.at != *cell);
        map.air.fire.remove(cell);
        map.air.gas.remove(cell);
    }
    for (entity, _, buried) in items.those(|item| cells.contains(&item.at)) {
        commands.entity(entity).despawn();
        match buried.thing.lying == Lying::AsFound && map.marks.0.contains_key(&buried.at) {
            true => next.run(move_ware, buried.clone()),
            false => next.run(lay_within_reach, (buried.thing.clone(), buried.at)),
        }
    }
}

/// To a cell of its own that the player can walk to, with its price and its name. Deeds still mean the old cell.
fn move_ware(In(ware): In<Placed<Item>>, here: Players<&Position>, items: Items, mut map: ResMut<Map>, mut next: Next) {
    let is_safe = |cell| map.terrain.is(cell, Terrain::is_safe);
    let walked = Distances::search(map.terrain.size(), here.0, Point::neighbours, is_safe, |_| false);
    let taken = Vec::from_iter(items.those(|_| true).into_iter().map(|(.., other)| other.at));
    let is_bare =
        |cell: &Point| map.terrain[*cell].is_bare() && !map.marks.0.contains_key(cell) && !taken.contains(cell);
    let spot = walked.reached().iter().copied().filter(is_bare).min_by_key(|cell| cell.distance_squared(ware.at));
    let (to, name, mut price) = (spot.unwrap_or(here.0), map.marks.item_name(ware.at).cloned(), None);
    map.marks.change(ware.at, |mark| (price, mark.item_name) = (mark.price.take(), None));
    map.marks.change(to, |mark| (mark.item_name, mark.price) = (name, price.or(mark.price.take())));
    next.run(lay_down, (ware.thing, to));
}
