use bevy::ecs::prelude::*;

use crate::content::{Definitions, Id, Item, Lying, Pack};

/// By slot. It has gaps only where a campaign turns on stacking.
#[derive(Component, Clone, Debug, Default, PartialEq, Hash)]
pub(crate) struct Inventory(pub Vec<Option<Item>>);

impl Inventory {
    pub fn get(&self, slot: usize) -> Option<&Item> {
        self.0.get(slot)?.as_ref()
    }

    pub fn iter(&self) -> impl Iterator<Item = (usize, &Item)> {
        self.0.iter().enumerate().filter_map(|(slot, held)| Some((slot, held.as_ref()?)))
    }

    pub fn iter_mut(&mut self) -> impl Iterator<Item = &mut Item> {
        self.0.iter_mut().flatten()
    }

    /// Where an item would go. `None` if the pack is full.
    pub fn slot_for(&self, item: &Item, slots: usize, pack: &Pack) -> Option<usize> {
        let stacks = pack.stacks(&item.id);
        let stack = self.iter().find(|(_, held)| {
            stacks
                && (&held.id, held.is_lent) == (&item.id, item.is_lent)
                && held.count.checked_add(item.count).is_some()
        });
        stack.map(|(slot, _)| slot).or_else(|| (0..slots).find(|&slot| self.get(slot).is_none()))
    }

    /// A loose page needs none.
    pub fn has_room_for(&self, item: &Item, slots: usize, pack: &Pack) -> bool {
        pack.definitions.items[&item.id].page.is_some() || self.slot_for(item, slots, pack).is_some()
    }

    /// Returns its slot, or `None` if the pack is full.
    pub fn stow(&mut self, item: &Item, slots: usize, pack: &Pack) -> Option<usize> {
        let slot = self.slot_for(item, slots, pack)?;
        self.0.resize(self.0.len().max(slot + 1), None);
        self.0[slot].get_or_insert(Item { count: 0, lying: Lying::default(), ..item.clone() }).count += item.count;
        Some(slot)
    }

    pub fn has_key(&self, definitions: &Definitions) -> bool {
        self.iter().any(|(_, held)| definitions.items[&held.id].unlocks)
    }

    /// One of what a slot holds.
    pub fn take(&mut self, slot: usize, pack: &Pack) -> Option<Item> {
        let held = self.0.get_mut(slot)?.as_mut()?;
        held.count -= 1;
        let taken = Item { count: 1, worn: false, ..held.clone() };
        self.retain(|held| held.count > 0, pack);
        Some(taken)
    }

    /// Gives up so many of an item, the least dear first. Returns whether any was worn.
    pub fn pay(&mut self, id: &Id, count: u16, pack: &Pack) -> bool {
        (0..count).fold(false, |was_worn, _| {
            let alike = self.iter().filter(|(_, held)| held.id == *id);
            let least = alike.min_by_key(|(_, held)| (!held.is_lent, held.worn, held.honed));
            let Some((slot, is_worn)) = least.map(|(slot, held)| (slot, held.worn)) else { return was_worn };
            self.take(slot, pack);
            was_worn || is_worn
        })
    }

    pub fn retain(&mut self, keeps: impl Fn(&Item) -> bool, pack: &Pack) {
        self.0.iter_mut().for_each(|slot| drop(slot.take_if(|held| !keeps(held))));
        if !pack.rules.stacking {
            self.0.retain(Option::is_some);
        }
        while self.0.pop_if(|last| last.is_none()).is_some() {}
    }

    /// The slot of what is worn in the place that this item would take.
    pub fn rival(&self, id: &Id, definitions: &Definitions) -> Option<usize> {
        let place = |id| definitions.items[id].worn;
        self.iter().find(|(_, held)| held.worn && place(&held.id) == place(id)).map(|(slot, _)| slot)
    }

    /// As much of a kit as fits, with the first gear of each kind put on.
    pub fn of_kit(kit: &[Id], slots: usize, pack: &Pack) -> Self {
        let mut inventory = Self::default();
        for id in kit {
            let worn = pack.definitions.items[id].worn.is_some() && inventory.rival(id, &pack.definitions).is_none();
            inventory.stow(&Item { worn, ..Item::new(id) }, slots, pack);
        }
        inventory
    }
}

/// While the player is in a room that lends a kit, what they will get back.
#[derive(Component, Clone, Debug, Default, PartialEq, Hash)]
pub(crate) struct Stash(pub Option<Loaned>);

#[derive(Clone, Debug, PartialEq, Hash)]
pub(crate) struct Loaned {
    pub own: Inventory,
    /// The health that they have no room for without their own gear.
    pub hp: i32,
}
