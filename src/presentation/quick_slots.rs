//! The six items that one key uses.

use serde::{Deserialize, Serialize};

use crate::{
    content::{Id, Item},
    rules::Knowledge,
};

pub(crate) const QUICK_SLOTS: usize = 6;

/// By id, for a pack's letters can close up.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct QuickSlots {
    ids: [Option<Id>; QUICK_SLOTS],
    /// Those of the player's own pack, while a kit is lent.
    #[serde(skip)]
    pub put_by: Option<Box<Self>>,
}

impl QuickSlots {
    /// Gear counts while it is worn and has a use.
    pub fn takes(held: &Item, known: &Knowledge) -> bool {
        let item = &known.definitions().items[&held.id];
        item.act_when(held.worn).is_some() || item.is_missile() || item.hones
    }

    /// What is gone leaves its slot, and what has none takes the first that is free.
    pub fn refill(&mut self, known: &Knowledge) {
        match (known.player.stash.0.is_some(), self.put_by.take()) {
            (true, own) => self.put_by = own.or_else(|| Some(Box::new(self.clone()))),
            (false, Some(own)) => *self = *own,
            (false, None) => {}
        }
        let usable = || known.player.inventory.iter().map(|(_, held)| held).filter(|held| Self::takes(held, known));
        self.ids.iter_mut().for_each(|slot| _ = slot.take_if(|id| usable().all(|held| held.id != *id)));
        for held in usable() {
            if let (None, Some(free)) = (self.number_of(&held.id), self.ids.iter().position(Option::is_none)) {
                self.ids[free] = Some(held.id.clone());
            }
        }
    }

    pub fn number_of(&self, id: &Id) -> Option<usize> {
        self.ids.iter().position(|other| other.as_ref() == Some(id))
    }

    /// What was there takes the item's old slot, if it had one.
    pub fn assign(&mut self, number: usize, id: &Id) {
        match self.number_of(id) {
            Some(old) => self.ids.swap(old, number),
            None => self.ids[number] = Some(id.clone()),
        }
    }

    /// With its slot in the pack.
    pub fn held<'a>(&self, number: usize, known: &'a Knowledge) -> Option<(usize, &'a Item)> {
        Self::find(self.ids.get(number)?.as_ref()?, known)
    }

    /// Of several alike, the one with most charges left.
    pub fn find<'a>(id: &Id, known: &'a Knowledge) -> Option<(usize, &'a Item)> {
        let alike = known.player.inventory.iter().filter(|(_, held)| held.id == *id && Self::takes(held, known));
        alike.min_by_key(|(_, held)| held.spent)
    }
}
