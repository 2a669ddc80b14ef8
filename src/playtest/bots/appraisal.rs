//! What gear, perks and items are worth, in rough hit points. It goes by traits and effects, so it
//! holds for any pack.

use super::Senses;
use crate::content::{Condition, Effect, Id, Item, Trait, stable_hash};

/// Differs from run to run, so that a playtest tries many builds.
#[derive(Clone, Copy)]
pub(super) struct Taste {
    pub seed: u64,
    pub shoots: bool,
}

impl Taste {
    fn whim(self, id: &Id) -> f32 {
        (stable_hash(&(self.seed, id)) % 64) as f32 / 8.0
    }

    pub fn best_offer(self, senses: &Senses) -> Option<usize> {
        let worth = |id: &Id| worth_of(&senses.definitions().perks[id].traits) + self.whim(id);
        senses.offers().into_iter().map(worth).enumerate().max_by(|a, b| a.1.total_cmp(&b.1)).map(|(choice, _)| choice)
    }

    pub fn worth(self, id: &Id, senses: &Senses) -> f32 {
        let item = &senses.definitions().items[id];
        let uses = if item.reloads { 10.0 } else { item.charges.max(1) as f32 };
        let of_use = if self.shoots || item.stacks() { uses * potency(item).sqrt() } else { 0.0 };
        worth_of(&item.traits) + of_use + self.whim(id) + 0.1
    }

    /// How much better off the bot would be with it. For gear, that is beside what it wears.
    pub fn gain(self, id: &Id, senses: &Senses) -> f32 {
        let rival =
            senses.definitions().items[id].worn.and_then(|_| senses.inventory().rival(id, senses.definitions()));
        let rival = rival.and_then(|slot| senses.inventory().get(slot));
        self.worth(id, senses) - rival.map_or(0.0, |held| self.worth(&held.id, senses))
    }
}

fn worth_of(traits: &[Trait]) -> f32 {
    let worth = |each: &Trait| match *each {
        Trait::Health(n) => n as f32,
        Trait::Power(n) => 10.0 * n as f32,
        Trait::Defense(n) => 12.0 * n as f32,
        Trait::Feeds(n) | Trait::Drains(n) | Trait::Regenerates(n) => 12.0 * n as f32,
        Trait::Thorns(n) => 6.0 * n as f32,
        Trait::Charges(n) => 3.0 * n as f32,
        Trait::Sorcery(n) | Trait::Shoves(n) => 1.5 * n as f32,
        Trait::Lunges | Trait::Sweeps | Trait::OnHit(_) => 11.0,
        Trait::Ambushes | Trait::Resists(_) => 6.0,
        Trait::WeakTo(_) | Trait::Loud => -3.0,
        Trait::Slow => -40.0,
        Trait::Fast => 40.0,
        _ => 2.0,
    };
    traits.iter().map(worth).sum()
}

/// The harm that one use might spare on a good day.
pub(super) fn potency(item: &Item) -> f32 {
    item.effects().map(force).sum()
}

pub(super) fn force(effect: &Effect) -> f32 {
    match *effect {
        Effect::Damage(n) | Effect::Fire(n) | Effect::Lightning(n) | Effect::Frost(n) | Effect::Heal(n) => n as f32,
        Effect::Blow(n) => 3.0 + n.max(0) as f32,
        Effect::Inflict(Condition::Wet | Condition::Flying, _) => 1.0,
        Effect::Inflict(_, turns) => turns.min(10) as f32,
        Effect::Push(n) | Effect::Pull(n) | Effect::Flames(n) => n.min(4) as f32,
        _ => 2.0,
    }
}

pub(super) fn healing(item: &Item) -> i32 {
    let effects = item.act.iter().filter(|act| !act.reach.needs_target()).flat_map(|act| &act.effects);
    effects.map(|effect| if let Effect::Heal(n) = effect { *n } else { 0 }).sum()
}
