//! Carries out the effects of an item, an ability or a death.

use std::cmp::Reverse;

use bevy::ecs::prelude::*;

use super::{Aim, Cause, Deed, Event, Gait, Harm, Stage, conditions::is_immune};
use crate::content::{Condition, Effect, Element, Id, Terrain, total};

pub(crate) const FREEZE_TURNS: i32 = 3;
pub(crate) const CHILL_TURNS: i32 = 4;

pub(super) struct Doer<'a> {
    pub entity: Entity,
    pub item: Option<&'a Id>,
}

impl Stage<'_, '_> {
    pub fn perform(&mut self, doer: &Doer, deed: Deed, effects: &[Effect], aim: &Aim) {
        let element = effects.iter().find_map(|effect| match effect {
            Effect::Fire(_) | Effect::Flames(_) => Some(Element::Fire),
            Effect::Lightning(_) => Some(Element::Lightning),
            Effect::Frost(_) => Some(Element::Frost),
            _ => None,
        });
        if let Some(who) = self.actor(doer.entity) {
            self.tell(Event::Acted { who, deed, cells: aim.cells.clone(), element });
        }
        self.apply(doer, effects, aim);
    }

    /// In their order. The victims are those who stood on the cells at the start.
    pub fn apply(&mut self, doer: &Doer, effects: &[Effect], aim: &Aim) {
        let mut victims = self.standing_on(&aim.cells);
        for effect in effects {
            if let Effect::Push(_) = effect {
                // The farthest go first, and make room.
                victims.sort_by_key(|&victim| Reverse(self.at(victim).map(|at| at.distance_squared(aim.source))));
            }
            for &victim in &victims {
                self.affect(doer, effect, victim, aim);
            }
            self.affect_room(doer, effect, aim);
        }
    }

    fn harm(&mut self, doer: &Doer, victim: Entity, amount: i32, harm: Harm) {
        let sorcery = self.bodies.get(doer.entity).map_or(0, |body| total!(body.traits, Sorcery));
        self.hurt(victim, amount + sorcery, Cause { harm, by: self.actor(doer.entity), item: doer.item.cloned() });
    }

    fn affect(&mut self, doer: &Doer, effect: &Effect, victim: Entity, aim: &Aim) {
        let Some(body) = self.body(victim) else { return };
        match *effect {
            Effect::Blow(bonus) => drop(self.blow(doer.entity, victim, bonus, false, doer.item)),
            Effect::Damage(amount) => self.harm(doer, victim, amount, Harm::Force),
            Effect::Fire(amount) => self.harm(doer, victim, amount, Harm::Element(Element::Fire)),
            Effect::Lightning(amount) => self.harm(doer, victim, amount, Harm::Element(Element::Lightning)),
            Effect::Frost(amount) => {
                let (is_wet, resists) = (body.is(Condition::Wet), is_immune(body.traits, Condition::Frozen));
                self.harm(doer, victim, amount, Harm::Element(Element::Frost));
                self.end(victim, Condition::Burning);
                if is_wet && !resists {
                    self.end(victim, Condition::Wet);
                    self.inflict(victim, Condition::Frozen, FREEZE_TURNS);
                } else if !resists {
                    self.inflict(victim, Condition::Slowed, CHILL_TURNS);
                }
            }
            Effect::Heal(amount) => self.heal(victim, amount, doer.item),
            Effect::Inflict(condition, _) if is_immune(body.traits, condition) => {
                self.tell_about(victim, |who| Event::Immune { who, condition });
            }
            Effect::Inflict(condition, turns) => self.inflict(victim, condition, turns),
            Effect::Cure => {
                Condition::ALL.into_iter().filter(|each| !each.is_boon()).for_each(|ill| self.end(victim, ill))
            }
            Effect::Push(cells) => self.push(doer.entity, victim, aim.source, cells),
            Effect::Pull(cells) => self.pull(doer.entity, victim, cells),
            Effect::Swap => self.swap(doer.entity, victim),
            _ if victim != self.player() => {}
            Effect::Steal => self.steal(doer.entity),
            Effect::Teach(ref perk) => self.learn(perk),
            Effect::Recharge => {
                self.hero.inventory.iter_mut().for_each(|held| held.spent = 0);
                self.tell(Event::Recharged);
            }
            Effect::Reveal => {
                let map = &mut *self.map;
                map.terrain.points().for_each(|cell| map.explored[cell] |= !map.terrain.is_buried(cell));
                self.tell(Event::Revealed);
            }
            _ => {}
        }
    }

    fn affect_room(&mut self, doer: &Doer, effect: &Effect, aim: &Aim) {
        let cells = &aim.cells;
        match *effect {
            Effect::Fire(_) => self.heat(cells, None),
            Effect::Flames(turns) => {
                self.heat(cells, Some(turns as u8));
                self.standing_on(cells).into_iter().for_each(|victim| self.expose(victim));
            }
            Effect::Frost(_) => self.chill(cells),
            Effect::Lightning(amount) => {
                let water = self.conduct(cells);
                for victim in self.standing_on(&water) {
                    if self.body(victim).is_some_and(|body| !body.hardiness().flies) {
                        self.harm(doer, victim, amount, Harm::Element(Element::Lightning));
                    }
                }
            }
            Effect::Push(_) => {
                for &cell in cells {
                    if let Some(way) = aim.source.bearing(cell).filter(|_| self.map.terrain[cell] == Terrain::Lamp) {
                        self.topple(cell, way);
                    }
                }
            }
            Effect::Gas(gas, density) => cells.iter().for_each(|&cell| self.release(gas, density as u8, cell)),
            Effect::Lay(terrain) => self.cover_ground(cells, terrain),
            Effect::Noise(steps) => self.make_noise(aim.source, steps, true),
            Effect::Summon(ref id, count) => (0..count).for_each(|_| self.summon(id, aim.source)),
            Effect::Blink => {
                if let Some(&to) = cells.iter().rfind(|&&cell| self.map.is_free(cell)) {
                    self.go(doer.entity, to, Gait::Blink);
                }
            }
            Effect::Charge => self.charge(doer.entity, cells),
            Effect::Perish => self.slay(doer.entity, Harm::Spent),
            _ => {}
        }
    }
}
