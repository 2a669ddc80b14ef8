//! What follows a monster's death.

use std::sync::Arc;

use super::Doer;
use crate::{
    content::{Fact, Placed, Side, Terrain, total},
    rules::world::*,
};

/// Once the bursts of one turn have covered so many cells, the rest of its dead do not burst.
const MOST_BURST_CELLS: usize = 100_000;

impl Simulation<'_> {
    /// Plays out each death, and those that it causes.
    pub fn settle(&mut self) {
        let (mut earned, mut has_enemy_died) = (0, false);
        while let Some((entity, killer)) = self.fallen.pop_front() {
            let Some(body) = self.body_or_corpse(entity) else { continue };
            let Some(mut mind) = body.ai.map(|ai| ai.mind.clone()) else { continue };
            let (at, side, traits) = (body.at.0, body.side(), body.powers.traits.clone());
            let has_fallen = self.map.terrain[at] == Terrain::Chasm && !body.hardiness().flies;
            let experience = self.dungeon.definitions().monsters[&body.kind.0].experience;
            self.tally.corpses.push(entity);
            if !mind.minion && side == Side::Enemy {
                earned += experience;
                let fed = self.body(self.player()).filter(|_| killer == Some(Order::PLAYER));
                self.heal(self.player(), fed.map_or(0, |player| total!(player.powers.traits, Feeds)), None);
            }
            mind.loot.take().into_iter().chain(mind.carries.take()).for_each(|item| self.lay_within_reach(item, at));
            self.note_of_monster(entity, Fact::Killed);
            has_enemy_died |= side == Side::Enemy;
            self.map.ways_may_differ |= self.map.is_arena;
            let mut is_replaced = false;
            for each in traits.iter().filter(|_| !has_fallen) {
                if let Some(act) = each.on_death().filter(|_| self.tally.burst_cells < MOST_BURST_CELLS) {
                    let aim = self.monsters_aim(side, act.reach, at, at, self.map.cover(act.reach, at, at));
                    self.tally.burst_cells += aim.cells.len();
                    self.perform(&Doer { entity, item: None }, ActKind::Burst, &act.effects, &aim);
                } else if let Some(heir) = each.becomes() {
                    self.rise(heir, at, &mind, std::mem::replace(&mut is_replaced, true));
                }
            }
        }
        if has_enemy_died {
            self.note_if_cleared();
        }
        // Whoever dies of a kill gains nothing by it.
        if earned > 0 && self.body(self.player()).is_some() {
            self.gain_experience(earned);
        }
    }

    /// The dead keep their entities until the turn ends, for they can still be the cause of something.
    pub fn leave_remains(&mut self) {
        let mut corpses = std::mem::take(&mut self.tally.corpses);
        corpses.sort_by_key(|&corpse| self.world.get::<Order>(corpse).copied());
        for corpse in corpses {
            let is_left =
                |body: &BodyRef| body.ai.is_some_and(|ai| !ai.mind.minion) && self.map.terrain[body.at.0].is_firm();
            let left = self.body_or_corpse(corpse).filter(is_left);
            let remains = left.map(|body| Placed { at: body.at.0, thing: body.kind.0.clone() });
            Arc::make_mut(&mut self.map.remains).extend(remains);
            self.world.despawn(corpse);
        }
    }
}
