use bevy::ecs::prelude::*;
use serde::{Deserialize, Serialize};

use crate::content::{Definitions, Id, Pack, is_default};

/// What one slot holds.
#[derive(Clone, Debug, PartialEq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Held {
    pub id: Id,
    pub count: u16,
    /// The charges that it has lost.
    #[serde(default, skip_serializing_if = "is_default")]
    pub spent: u16,
    #[serde(default, skip_serializing_if = "is_default")]
    pub worn: bool,
}

/// By slot. It has gaps only where a campaign turns on stacking.
#[derive(Component, Clone, Debug, Default, PartialEq, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Inventory(pub Vec<Option<Held>>);

impl Inventory {
    pub fn get(&self, slot: usize) -> Option<&Held> {
        self.0.get(slot)?.as_ref()
    }

    pub fn iter(&self) -> impl Iterator<Item = (usize, &Held)> {
        self.0.iter().enumerate().filter_map(|(slot, held)| Some((slot, held.as_ref()?)))
    }

    pub fn iter_mut(&mut self) -> impl Iterator<Item = &mut Held> {
        self.0.iter_mut().flatten()
    }

    /// Where an item would go. `None` if the pack is full.
    pub fn slot_for(&self, id: &Id, slots: usize, pack: &Pack) -> Option<usize> {
        let stacks = pack.rules.stacking && pack.definitions.items[id].stacks();
        let stack = self.iter().find(|(_, held)| stacks && held.id == *id && held.count < u16::MAX);
        stack.map(|(slot, _)| slot).or_else(|| (0..slots).find(|&slot| self.get(slot).is_none()))
    }

    pub(super) fn add(&mut self, slot: usize, id: &Id, spent: u16) {
        self.0.resize(self.0.len().max(slot + 1), None);
        self.0[slot].get_or_insert_with(|| Held { id: id.clone(), count: 0, spent, worn: false }).count += 1;
    }

    /// One of what a slot holds.
    pub(super) fn take(&mut self, slot: usize, pack: &Pack) -> Option<Held> {
        let held = self.0.get_mut(slot)?.as_mut()?;
        held.count -= 1;
        let taken = Held { count: 1, ..held.clone() };
        self.retain(|held| held.count > 0, pack);
        Some(taken)
    }

    pub fn retain(&mut self, keeps: impl Fn(&Held) -> bool, pack: &Pack) {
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
    pub(super) fn of_kit(kit: &[Id], slots: usize, pack: &Pack) -> Self {
        let mut inventory = Self::default();
        for id in kit {
            let Some(slot) = inventory.slot_for(id, slots, pack) else { continue };
            let wears = pack.definitions.items[id].worn.is_some() && inventory.rival(id, &pack.definitions).is_none();
            inventory.add(slot, id, 0);
            inventory.0[slot].iter_mut().for_each(|held| held.worn = wears);
        }
        inventory
    }
}
