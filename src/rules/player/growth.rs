//! Experience, levels, perks and the score.

use std::collections::BTreeMap;

use bevy::ecs::component::Component;

use crate::{
    content::{Id, Pack, Trait, hash_bytes},
    rules::{
        words::{Craft, Page},
        world::*,
    },
};

const OFFERS: usize = 3;

#[derive(Component, Clone, Debug, Default, PartialEq, Hash)]
pub(crate) struct Growth {
    pub experience: u32,
    /// How many perks were chosen for levels. Items can teach more.
    pub choices: usize,
    /// With their ranks.
    pub perks: BTreeMap<Id, u16>,
}

impl Growth {
    pub const MOST_RANKS: u16 = 99;

    /// Depth and experience, and for a win, a prize that shrinks with the turns taken.
    pub fn score(&self, depth: usize, status: Status, turn: u64) -> u64 {
        let prize = if status == Status::Won { 1000 + 10_000_u64.saturating_sub(turn) / 5 } else { 0 };
        100 * (depth as u64 - 1) + u64::from(self.experience) + prize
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
            // Release 0.1.0 offered any, and its packs have no words.
            .filter(|(_, perk)| !pack.rules.words || perk.traits.iter().any(&helps))
            .map(|(id, _)| id)
            .collect();
        // Released saves are offered their perks by exactly these bytes.
        let choices = (self.choices as u64).to_le_bytes();
        open.sort_by_cached_key(|id| hash_bytes(&[&seed.to_le_bytes(), &choices, id.as_bytes(), &[0xff]]));
        open.truncate(OFFERS);
        open
    }
}

impl Simulation<'_> {
    pub fn gain_experience(&mut self, amount: i32) {
        let (pack, growth) = (self.dungeon.pack.clone(), self.players_mut::<Growth>());
        if pack.rules.levels.is_empty() {
            return;
        }
        let before = growth.level(&pack);
        growth.experience = growth.experience.saturating_add(amount.unsigned_abs());
        let gained = before..growth.level(&pack);
        self.events.extend(gained.map(|level| Event::GainedLevel { level: level + 1 }));
        self.open_lines();
    }

    fn open_lines(&mut self) {
        let (pack, traits) = (self.dungeon.pack.clone(), self.player_body().powers.traits.clone());
        let (level, page) = (self.players::<Growth>().level(&pack), self.players_mut::<Page>());
        if pack.rules.words && page.open_lines(level, Craft(&traits)) {
            let lines = page.lines.len();
            self.tell(Event::GainedLine { lines });
        }
    }

    /// More health at most is also more health now.
    pub fn learn(&mut self, perk: &Id) {
        let player = self.player();
        let Some(before) = self.body(player).map(|body| body.fighter.max_hp) else { return };
        let rank = self.players_mut::<Growth>().perks.entry(perk.clone()).or_default();
        *rank = (*rank + 1).min(Growth::MOST_RANKS);
        self.refit();
        if let Some(mut body) = self.body_mut(player) {
            body.fighter.hp += (body.fighter.max_hp - before).max(0);
        }
        self.tell(Event::Learned { perk: perk.clone() });
        self.open_lines();
    }
}
