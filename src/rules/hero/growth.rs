//! Experience, levels, perks and the score.

use std::collections::BTreeMap;

use crate::{
    content::{Id, Pack, Trait, hash_bytes},
    rules::world::*,
};

const OFFERS: usize = 3;

#[derive(Component, Clone, Debug, Default, PartialEq, Hash)]
pub(crate) struct Growth {
    pub experience: u32,
    /// How many perks were chosen for levels. Items can teach more.
    pub choices: usize,
    /// With their ranks.
    pub perks: BTreeMap<Id, u16>,
    /// In an Appendix: the turn on which the run was won.
    pub won_on: Option<u64>,
}

impl Growth {
    pub const MOST_RANKS: u16 = 99;

    /// Depth and experience, and for a win, a prize that shrinks with the turns taken. Each hardship adds a tenth.
    pub fn score(&self, pack: &Pack, depth: usize, status: Status, turn: u64) -> u64 {
        let won_on = self.won_on.or((status == Status::Won).then_some(turn));
        let prize = won_on.map_or(0, |turn| 1000 + 10_000_u64.saturating_sub(turn) / 5);
        let plain = 100 * (depth as u64 - 1) + u64::from(self.experience) + prize;
        plain * (10 + pack.hardships_in_force().count() as u64) / 10
    }

    pub fn level(&self, pack: &Pack) -> usize {
        1 + pack.rules.levels.iter().filter(|&&needed| needed <= self.experience).count()
    }

    /// What can be chosen now, of the perks that `help`. It follows from the seed, so that saving cannot change it.
    pub(super) fn offers<'a>(
        &self,
        pack: &'a Pack,
        seed: u64,
        status: Status,
        helps: impl Fn(&Trait) -> bool,
    ) -> Vec<&'a Id> {
        if status == Status::Dead || self.choices >= self.level(pack) - 1 {
            return Vec::new();
        }
        let rank = |id| self.perks.get(id).copied().map_or(0, i32::from);
        let mut open: Vec<_> = pack
            .definitions
            .perks
            .iter()
            .filter(|(id, perk)| rank(*id) < perk.ranks && pack.offers_perk(id))
            // Most perks of words need a certain page, and would be no choice at all without it.
            .filter(|(_, perk)| !pack.rules.words || perk.traits.iter().any(&helps))
            .map(|(id, _)| id)
            .collect();
        // A saved run keeps its offers only while these bytes stay as they are.
        let choices = (self.choices as u64).to_le_bytes();
        open.sort_by_cached_key(|id| hash_bytes(&[&seed.to_le_bytes(), &choices, id.as_bytes(), &[0xff]]));
        open.truncate(OFFERS);
        open
    }
}
