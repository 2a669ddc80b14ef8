//! What gear, perks and items are worth, in rough hit points. It goes by traits and effects, so it
//! holds for any pack.

use crate::{
    content::{Effect, Id, Item, ItemKind, Purpose, Trait, hash_bytes},
    rules::Knowledge,
};

/// Differs from run to run, so that a playtest tries many builds.
#[derive(Clone, Copy)]
pub(super) struct Taste {
    pub seed: u64,
    pub daring: super::Daring,
    pub shoots: bool,
    pub uses_words: bool,
}

impl Taste {
    fn whim(self, id: &Id) -> f32 {
        (hash_bytes(&[&self.seed.to_le_bytes(), id.as_bytes(), &[0xff]]) % 64) as f32 / 8.0
    }

    pub fn best_offer(self, known: &Knowledge) -> Option<usize> {
        let worth = |id: &Id| match &known.definitions().perks[id].traits {
            traits if !self.uses_words && traits.iter().any(|each| each.knack().is_some()) => 0.0,
            traits => worth_of(traits) + self.whim(id),
        };
        known.offers().into_iter().map(worth).enumerate().max_by(|a, b| a.1.total_cmp(&b.1)).map(|(choice, _)| choice)
    }

    pub fn worth(self, id: &Id, known: &Knowledge) -> f32 {
        let item = &known.definitions().items[id];
        let uses = if item.reloads { 10.0 } else { item.charges.max(1) as f32 };
        let of_use = if self.shoots || item.stacks() { uses * potency(item).sqrt() } else { 0.0 };
        worth_of(&item.traits) + of_use + self.whim(id) + 0.1
    }

    /// How much better off the bot would be with it. For gear, that is beside what it wears.
    pub fn gain(self, id: &Id, known: &Knowledge) -> f32 {
        let rival =
            known.definitions().items[id].worn.and_then(|_| known.player.inventory.rival(id, known.definitions()));
        let rival = rival.and_then(|slot| known.player.inventory.get(slot));
        let honing =
            |held: &Item| known.definitions().items[id].worn.map_or(0.0, |wear| wear.honed(held.honed).facts().worth);
        self.worth(id, known) - rival.map_or(0.0, |held| self.worth(&held.id, known) + honing(held))
    }
}

/// Each slot, with what it holds and the definition of that.
pub(super) fn carried(known: &Knowledge) -> impl Iterator<Item = (usize, &Item, &ItemKind)> {
    known.player.inventory.iter().map(|(slot, held)| (slot, held, &known.definitions().items[&held.id]))
}

/// Health, and all else that the player has but words.
pub(super) fn fortune(known: &Knowledge) -> f32 {
    let (player, fighter) = (&known.player, known.player.fighter);
    let stock = carried(known).map(|(_, held, item)| match item.healing() {
        _ if item.hones => 10.0 * f32::from(held.count),
        0 if item.stacks() => 0.4 * potency(item) * f32::from(held.count),
        healing => healing as f32 * f32::from(held.count),
    });
    let body = fighter.hp + fighter.max_hp / 2 + 10 * fighter.power + 14 * fighter.defense;
    body as f32 + stock.sum::<f32>() + 0.15 * player.growth.experience as f32
}

fn worth_of(traits: &[Trait]) -> f32 {
    traits.iter().map(|each| each.facts().worth).sum()
}

/// The harm that one use might spare on a good day.
pub(super) fn potency(item: &ItemKind) -> f32 {
    item.effects().map(force).sum()
}

pub(super) fn force(effect: &Effect) -> f32 {
    match effect.facts().purpose {
        Purpose::Damage(n) | Purpose::Healing(n) | Purpose::Trick(n) => n as f32,
        Purpose::Blow(n) => 3.0 + n.max(0) as f32,
        Purpose::Summons(_) | Purpose::Upgrade | Purpose::Mapping | Purpose::Recharging => 2.0,
    }
}
