//! Carries out the effects of an item, an ability or a death.

#![deny(clippy::wildcard_enum_match_arm)]

use std::cmp::Reverse;

use bevy::ecs::entity::Entity;

use crate::{
    content::{Condition, Effect, Element, Id, Terrain, is_immune, total},
    grid::Point,
    rules::{room::Aim, world::*},
};

pub(crate) const FREEZE_TURNS: i32 = 3;
pub(crate) const CHILL_TURNS: i32 = 4;

pub struct Doer<'a> {
    pub entity: Entity,
    pub item: Option<&'a Id>,
}

impl Simulation<'_> {
    pub fn perform(&mut self, doer: &Doer, act: ActKind, effects: &[Effect], aim: &Aim) {
        let element = effects.iter().find_map(|effect| effect.facts().element);
        if let Some(who) = self.actor(doer.entity) {
            self.tell(Event::Acted { who, act, cells: aim.cells.clone(), element });
        }
        self.apply(doer, effects, aim);
    }

    /// In their order. The victims are those who stood on the cells at the start.
    pub fn apply(&mut self, doer: &Doer, effects: &[Effect], aim: &Aim) {
        let mut victims = self.standing_on(&aim.cells);
        for effect in effects {
            self.apply_one(doer, effect, &mut victims, aim);
        }
    }

    /// Nobody does it, so the terrain is named where an item would be.
    pub fn enter_own_terrain(&mut self, entity: Entity, cell: Point) {
        let own = self.map.marks.ground(cell, self.map.terrain[cell], self.dungeon.definitions());
        if let Some((id, effects)) =
            own.filter(|_| self.body(entity).is_some()).map(|(id, own)| (id.clone(), own.on_enter.clone()))
        {
            self.apply(
                &Doer { entity: Entity::PLACEHOLDER, item: Some(&id) },
                &effects,
                &Aim { source: cell, cells: vec![cell] },
            );
        }
    }

    fn harm(&mut self, doer: &Doer, victim: Entity, amount: i32, harm: Harm) {
        let sorcery = self.body_or_corpse(doer.entity).map_or(0, |body| total!(body.powers.traits, Sorcery));
        self.hurt(victim, amount + sorcery, Cause { harm, by: self.actor(doer.entity), item: doer.item.cloned() });
    }

    /// Each victim's turn may come after an earlier one's has killed it.
    fn each(&mut self, victims: &[Entity], affect: impl Fn(&mut Self, Entity)) {
        for &victim in victims {
            if self.body(victim).is_some() {
                affect(self, victim);
            }
        }
    }

    fn apply_one(&mut self, doer: &Doer, effect: &Effect, victims: &mut [Entity], aim: &Aim) {
        let (user, cells) = (doer.entity, &aim.cells);
        let hits_player = victims.contains(&self.player()) && self.body(self.player()).is_some();
        match *effect {
            Effect::Blow(bonus) => {
                self.each(victims, |sim, victim| _ = sim.blow(user, victim, bonus, false, doer.item))
            }
            Effect::Damage(amount) => self.each(victims, |sim, victim| sim.harm(doer, victim, amount, Harm::Force)),
            Effect::Fire(amount) => {
                self.each(victims, |sim, victim| sim.harm(doer, victim, amount, Harm::Element(Element::Fire)));
                self.heat(cells, None);
            }
            Effect::Lightning(amount) => {
                let shock = |sim: &mut Self, victim| sim.harm(doer, victim, amount, Harm::Element(Element::Lightning));
                self.each(victims, shock);
                let water = self.conduct(cells);
                self.each(&self.standing_on(&water), |sim, victim| {
                    if sim.body(victim).is_some_and(|body| !body.hardiness().flies) {
                        shock(sim, victim);
                    }
                });
            }
            Effect::Frost(amount) => {
                self.each(victims, |sim, victim| sim.freeze(doer, victim, amount));
                self.chill(cells);
            }
            Effect::Heal(amount) => self.each(victims, |sim, victim| sim.heal(victim, amount, doer.item)),
            Effect::Inflict(condition, turns) => self.each(victims, |sim, victim| {
                match sim.body(victim).is_some_and(|body| is_immune(&body.powers.traits, condition)) {
                    true => sim.tell_about(victim, |who| Event::Immune { who, condition }),
                    false => sim.inflict(victim, condition, turns),
                }
            }),
            Effect::Cure => self.each(victims, |sim, victim| {
                Condition::ALL.into_iter().filter(|each| !each.is_boon()).for_each(|ill| sim.end(victim, ill));
            }),
            Effect::Push(distance) => {
                // The farthest go first, and make room.
                victims.sort_by_key(|&victim| Reverse(self.at(victim).map(|at| at.distance_squared(aim.source))));
                self.each(victims, |sim, victim| sim.push(user, victim, aim.source, distance));
                for &cell in cells {
                    if let Some(way) = aim.source.bearing(cell).filter(|_| self.map.terrain[cell] == Terrain::Lamp) {
                        self.topple(cell, way);
                    }
                }
            }
            Effect::Pull(distance) => self.each(victims, |sim, victim| sim.pull(user, victim, distance)),
            Effect::Swap => self.each(victims, |sim, victim| sim.swap(user, victim)),
            Effect::LendTrait(ref lent, turns) => self.each(victims, |sim, victim| sim.lend_trait(victim, lent, turns)),
            Effect::RemoveTrait(ref removed) => self.each(victims, |sim, victim| sim.remove_trait(victim, removed)),
            Effect::LendAbility(ref lent, turns) => {
                self.each(victims, |sim, victim| sim.lend_ability(victim, lent, turns));
            }
            Effect::RemoveAbility(number) => {
                self.each(victims, |sim, victim| sim.remove_ability(victim, number as usize - 1));
            }
            Effect::Steal | Effect::Teach(_) | Effect::Recharge | Effect::Reveal if !hits_player => {}
            Effect::Steal => self.steal(user),
            Effect::Teach(ref perk) => self.learn(perk),
            Effect::Recharge => self.recharge(),
            Effect::Reveal => self.learn_the_plan(),
            Effect::Flames(turns) => {
                self.heat(cells, Some(turns as u8));
                self.each(&self.standing_on(cells), Self::expose);
            }
            Effect::Gas(gas, density) => cells.iter().for_each(|&cell| self.release(gas, density as u8, cell)),
            Effect::Lay(terrain) => self.cover_ground(cells, terrain),
            Effect::Noise(steps) => self.make_noise(aim.source, steps, Noise::Alarm),
            Effect::Summon(ref id, count) => (0..count).for_each(|_| self.summon(user, id, aim.source)),
            Effect::Blink => {
                if let Some(&to) = cells.iter().rfind(|&&cell| self.map.is_free(cell)) {
                    self.go(user, to, Gait::Blink);
                }
            }
            Effect::Charge => self.charge(user, cells),
            Effect::Perish => self.slay(user, Harm::Spent),
        }
    }

    fn freeze(&mut self, doer: &Doer, victim: Entity, amount: i32) {
        let Some(body) = self.body(victim) else { return };
        let (is_wet, resists) = (body.is(Condition::Wet), is_immune(&body.powers.traits, Condition::Frozen));
        self.harm(doer, victim, amount, Harm::Element(Element::Frost));
        self.end(victim, Condition::Burning);
        if is_wet && !resists {
            self.end(victim, Condition::Wet);
            self.inflict(victim, Condition::Frozen, FREEZE_TURNS);
        } else if !resists {
            self.inflict(victim, Condition::Slowed, CHILL_TURNS);
        }
    }
}
