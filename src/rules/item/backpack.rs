//! What changes the player's pack: gifts, prices, thieves, gear and charges.

use super::lay_down;
use crate::{
    content::{Item, Lying, Price},
    grid::Point,
    rules::{creature::refit, hero::*, world::*},
};

#[derive(SystemParam)]
pub struct Backpack<'w, 's> {
    owner: Single<'w, 's, (Entity, &'static Position, &'static Limits)>,
    pub inventory: Single<'w, 's, &'static mut Inventory>,
    pub dungeon: Res<'w, Dungeon>,
}

impl Backpack<'_, '_> {
    pub fn owner(&self) -> (Entity, Point) {
        (self.owner.0, self.owner.1.0)
    }

    /// Returns its slot, or `None` if the pack is full.
    pub fn add(&mut self, item: &Item) -> Option<usize> {
        self.inventory.stow(item, self.owner.2.slots, &self.dungeon.pack)
    }

    /// One of what a slot holds.
    pub fn take(&mut self, slot: usize, next: &mut Next) -> Option<Item> {
        if self.inventory.get(slot)?.worn {
            next.run(refit, self.owner.0);
        }
        self.inventory.take(slot, &self.dungeon.pack)
    }
}

/// Into the pack, or else at the player's feet.
pub fn receive(In(item): In<Item>, mut backpack: Backpack, mut next: Next) {
    next.tell(Event::Received { item: item.id.clone(), count: item.count });
    let (parts, count) = if backpack.dungeon.pack.stacks(&item.id) { (1, item.count) } else { (item.count, 1) };
    for part in std::iter::repeat_n(Item { count, lying: Lying::Fallen, ..item }, parts.into()) {
        if backpack.dungeon.definitions().items[&part.id].page.is_some() || backpack.add(&part).is_none() {
            next.run(lay_down, (part, backpack.owner().1));
        }
    }
}

pub fn pay(
    In(price): In<Price>,
    mut backpack: Backpack,
    mut player: Single<(&mut Page, &mut Fighter)>,
    mut next: Next,
) {
    match &price {
        Price::Ink(amount) => player.0.ink -= amount,
        Price::Health(amount) => player.1.hp -= i32::from(*amount),
        Price::Items(id, count) => {
            if backpack.inventory.pay(id, *count, &backpack.dungeon.pack) {
                next.run(refit, backpack.owner.0);
            }
        }
    }
    next.tell(Event::Paid { price });
}

/// Puts it on in place of its rival, or takes it off.
pub fn wear(In(slot): In<usize>, mut backpack: Backpack, mut next: Next) {
    let Backpack { inventory, dungeon, owner } = &mut backpack;
    let rival = inventory.get(slot).and_then(|held| inventory.rival(&held.id, dungeon.definitions()));
    for changed in rival.filter(|&rival| rival != slot).into_iter().chain([slot]) {
        if let Some(held) = &mut inventory.0[changed] {
            held.worn ^= true;
            let item = held.id.clone();
            next.tell(if held.worn { Event::Wore { item } } else { Event::TookOff { item } });
        }
    }
    next.run(refit, owner.0);
}

pub fn hone_gear(In((stone, gear)): In<(usize, usize)>, mut backpack: Backpack, mut next: Next) {
    let Some(held) = &mut backpack.inventory.0[gear] else { return };
    held.honed += 1;
    next.tell(Event::HonedGear { item: held.id.clone() });
    backpack.take(stone, &mut next);
    next.run(refit, backpack.owner.0);
}

/// Takes one from the fullest slot of those that stack. Keys are safe, and so is what is lent.
pub fn steal(
    In(thief): In<Entity>,
    empty_handed: Query<(), (With<Ai>, Without<Loot>, Without<Dead>)>,
    mut backpack: Backpack,
    mut commands: Commands,
    mut next: Next,
) {
    let items = &backpack.dungeon.definitions().items;
    let loose = backpack
        .inventory
        .iter()
        .filter(|(_, held)| items[&held.id].stacks() && !items[&held.id].unlocks && !held.is_lent);
    let slot = loose.max_by_key(|(_, held)| held.count).map(|(slot, _)| slot);
    if let Some(held) = slot.filter(|_| empty_handed.contains(thief)).and_then(|slot| backpack.take(slot, &mut next)) {
        commands.entity(thief).insert(Loot(held.clone()));
        next.tell_about(thief, |who| Event::Stole { who, item: held.id });
    }
}

pub fn recharge(mut inventory: Single<&mut Inventory>, mut next: Next) {
    inventory.iter_mut().for_each(|held| held.spent = 0);
    next.tell(Event::Recharged);
}

pub fn reload(mut inventory: Single<&mut Inventory>, dungeon: Res<Dungeon>) {
    let items = &dungeon.definitions().items;
    inventory.iter_mut().filter(|held| held.spent > 0 && items[&held.id].reloads).for_each(|held| held.spent = 0);
}
