//! Picking items up, and laying them down.

use super::{Backpack, pay};
use crate::{
    content::{Id, Item, Lying, PAGES_READ, Placed, Remembering, Terrain},
    grid::{Distances, Point},
    rules::world::*,
};

/// Taking from one pedestal clears all within this many steps.
pub const PEDESTAL_STEPS: i32 = 6;

/// Pays first, if it has a price. What is left of a stack is then the player's.
pub fn buy_or_take(
    In(entity): In<Entity>,
    mut floor: Query<&mut OnFloor>,
    (mut map, dungeon): (ResMut<Map>, Res<Dungeon>),
    mut next: Next,
) {
    let Ok(OnFloor(lying)) = floor.get_mut(entity).map(|lying| lying.into_inner()) else { return };
    let (price, found_at) =
        (map.marks.price(lying).cloned(), (lying.thing.lying == Lying::AsFound).then_some(lying.at));
    let picked = PickedUp { item: lying.thing.id.clone(), found_at, was_bought: price.is_some() };
    if let Some(price) = price {
        map.marks.change(lying.at, |mark| mark.price = None);
        lying.thing.lying = Lying::Fallen;
        next.run(pay, price);
    }
    match dungeon.definitions().items[&picked.item].page {
        Some(_) => next.run(read, (entity, picked.item.clone())),
        None => next.run(pick_up, entity),
    }
    next.announce(picked);
}

fn read(In((entity, page)): In<(Entity, Id)>, mut dungeon: ResMut<Dungeon>, mut commands: Commands, mut next: Next) {
    let count = dungeon.plot_mut().lore.marks.entry(PAGES_READ.into()).or_default();
    *count = Remembering::Count.of(*count);
    commands.entity(entity).despawn();
    next.tell(Event::Read { page });
}

fn pick_up(
    In(entity): In<Entity>,
    mut floor: Query<&mut OnFloor>,
    mut backpack: Backpack,
    mut commands: Commands,
    mut next: Next,
) {
    let Ok(pile) = floor.get_mut(entity).map(|lying| &mut lying.into_inner().0.thing) else { return };
    let count = if backpack.dungeon.pack.stacks(&pile.id) { pile.count } else { 1 };
    let Some(slot) = backpack.add(&Item { count, ..pile.clone() }) else { return };
    next.tell(Event::PickedUp { item: pile.id.clone(), count, slot });
    pile.count -= count;
    if pile.count == 0 {
        commands.entity(entity).despawn();
    }
}

/// A pedestal offers a choice: once it is made, those near it crumble with what they held.
pub fn crumble_pedestals(
    In(picked): In<PickedUp>,
    items: Items,
    mut map: ResMut<Map>,
    mut commands: Commands,
    mut next: Next,
) {
    let Some(at) = picked.found_at.filter(|&at| map.terrain[at] == Terrain::Pedestal && !picked.was_bought) else {
        return;
    };
    let is_rival = |cell: Point| {
        map.terrain[cell] == Terrain::Pedestal
            && cell.steps_to(at) <= PEDESTAL_STEPS
            && map.marks.0.get(&cell).is_none_or(|mark| mark.price.is_none())
    };
    for (rival, ..) in items.those(|other| other.at != at && is_rival(other.at) && other.thing.lying == Lying::AsFound)
    {
        commands.entity(rival).despawn();
    }
    let pedestals = map.terrain.points().filter(|&cell| is_rival(cell)).collect();
    map.turn_into(Terrain::Floor, pedestals, CellChange::Crumbled, &mut next);
}

pub fn drop_item(In(slot): In<usize>, mut backpack: Backpack, mut next: Next) {
    if let Some(item) = backpack.take(slot, &mut next) {
        next.tell(Event::Dropped { item: item.id.clone() });
        next.run(lay_down, (Item { lying: Lying::Dropped, ..item }, backpack.owner().1));
    }
}

pub fn drop_loot(In(death): In<Died>, dead: Query<(&Position, Option<&Loot>, Option<&Carries>)>, mut next: Next) {
    let Ok((at, loot, carries)) = dead.get(death.corpse) else { return };
    for item in loot.map(|loot| &loot.0).into_iter().chain(carries.map(|carries| &carries.0)) {
        next.run(lay_within_reach, (item.clone(), at.0));
    }
}

/// On the nearest cell that the player can walk to.
pub fn lay_within_reach(In((loot, at)): In<(Item, Point)>, here: Players<&Position>, map: Res<Map>, mut next: Next) {
    let is_safe = |cell| map.terrain.is(cell, Terrain::is_safe);
    let walked =
        Distances::search(map.terrain.size(), here.0, Point::neighbours, is_safe, |cell| cell == at && is_safe(at));
    let safe = walked.reached().iter().copied().filter(|&cell| is_safe(cell));
    let nearest = walked.found().or_else(|| safe.min_by_key(|cell| cell.distance_squared(at)));
    next.run(lay_down, (Item { lying: Lying::Fallen, ..loot }, nearest.unwrap_or(at)));
}

/// On the nearest firm ground, so that a swim loses nothing.
pub fn lay_down(
    In((item, at)): In<(Item, Point)>,
    (map, mut next_order): (Res<Map>, ResMut<NextOrder>),
    mut commands: Commands,
    mut next: Next,
) {
    let (is_open, is_firm) = (|cell| map.terrain.is_open(cell), |cell: Point| map.terrain[cell].is_firm());
    match Distances::search(map.terrain.size(), at, Point::neighbours, is_open, is_firm).found() {
        Some(at) => _ = commands.spawn((next_order.take(), OnFloor(Placed { at, thing: item }))),
        None => map.tell_of(CellChange::Swallowed(item.id), vec![at], &mut next),
    }
}
