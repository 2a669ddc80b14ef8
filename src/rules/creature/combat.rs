//! Blows, harm and healing.

use bevy::ecs::entity::Entity;

use super::Doer;
use crate::{
    content::{Condition, Element, Fact, Id, Side, Trait, Trigger, total},
    rules::{room::Aim, world::*},
};

pub(crate) const RAGE_POWER: i32 = 4;
pub(crate) const FIGHT_NOISE: i32 = 2;

/// There are no dice.
pub(crate) fn blow_damage(power: i32, defense: i32) -> i32 {
    (power - defense).max(0)
}

impl Creature {
    /// With any rage.
    pub fn power(&self) -> i32 {
        self.fighter.power + RAGE_POWER * i32::from(self.conditions.0.has(Condition::Enraged))
    }
}

impl Simulation<'_> {
    /// A blow at an adjacent creature, in the shape that the attacker's traits give it.
    pub fn attack(&mut self, attacker: Entity, target: Entity, is_lunge: bool) {
        let (Some(body), Some(at)) = (self.body(attacker), self.at(target)) else { return };
        let (from, traits, mut others) = (body.at.0, body.powers.traits.clone(), Vec::new());
        if body.has(Trait::Sweeps) {
            others.extend(from.neighbours().into_iter().filter(|&cell| cell != at));
        }
        if body.has(Trait::Pierces) {
            others.push(at + (at - from));
        }
        let riders: Vec<_> = traits.iter().flat_map(Trait::on_hit).cloned().collect();
        for victim in [target].into_iter().chain(self.standing_on(&others)) {
            let Some((at, thorns)) = self.body(victim).map(|body| (body.at.0, total!(body.powers.traits, Thorns)))
            else {
                continue;
            };
            let damage = self.blow(attacker, victim, 0, is_lunge, None);
            self.heal(attacker, total!(traits, Drains).min(damage), None);
            if thorns > 0 && at.touches(from) {
                self.hurt(attacker, thorns, Cause { by: self.actor(victim), ..Harm::Thorns.into() });
            }
            if !riders.is_empty() {
                self.apply(&Doer { entity: attacker, item: None }, &riders, &Aim { source: from, cells: vec![at] });
            }
        }
        // A sleeper that dies at the first blow makes no sound.
        if self.body(target).is_some() {
            self.make_noise(at, FIGHT_NOISE, Noise::Fight);
        }
    }

    /// Returns the damage done.
    pub fn blow(&mut self, attacker: Entity, target: Entity, bonus: i32, is_lunge: bool, item: Option<&Id>) -> i32 {
        let (Some(striker), Some(struck)) = (self.body_or_corpse(attacker), self.body(target)) else { return 0 };
        let power = (striker.fighter.power + bonus + RAGE_POWER * i32::from(striker.is(Condition::Enraged))).max(0);
        let defense = struck.fighter.defense + self.bracing(&struck);
        let is_distracted = struck.is(Condition::Confused)
            || struck.is(Condition::Afraid)
            || struck.ai.is_some_and(|ai| ai.mind.dazed || ai.mind.wind_up.is_some());
        // Only the best advantage counts.
        let (factor, advantage) = match (struck.is(Condition::Asleep), striker.has(Trait::Ambushes)) {
            (true, true) => (3, Some(Reason::Unaware(3))),
            (true, false) => (2, Some(Reason::Unaware(2))),
            (false, true) if is_distracted => (2, Some(Reason::Unaware(2))),
            _ if struck.is(Condition::Frozen) => (2, Some(Reason::Shattered)),
            _ if is_lunge => (2, Some(Reason::Lunge)),
            _ => (1, None),
        };
        let reasons = (defense > 0).then_some(Reason::Defense { power, defense }).into_iter().chain(advantage);
        let cause = Cause { harm: Harm::Blow, by: self.actor(attacker), item: item.cloned() };
        if attacker == self.player() {
            self.occasion(Trigger::Strike, target);
        }
        let damage =
            self.hurt_for(target, blow_damage(power, defense).saturating_mul(factor), cause, reasons.collect());
        self.end(target, Condition::Frozen);
        self.split(target, damage);
        damage
    }

    fn bracing(&self, body: &BodyRef) -> i32 {
        // An enemy braces itself in any crowd, its own kind included.
        let presses = |other: &BodyRef| body.side() == Side::Enemy || other.side() == Side::Enemy;
        let adjacent =
            || body.at.0.neighbours().into_iter().filter_map(|cell| self.body_at(cell)).filter(presses).count();
        if body.has(Trait::Braced) { (adjacent() as i32 - 1).max(0) } else { 0 }
    }

    pub fn hurt(&mut self, target: Entity, amount: i32, cause: Cause) {
        self.hurt_for(target, amount, cause, Vec::new());
    }

    fn hurt_for(&mut self, target: Entity, amount: i32, cause: Cause, mut reasons: Vec<Reason>) -> i32 {
        let (Some(body), Some(who)) = (self.body(target), self.actor(target)) else { return 0 };
        let damage = modified(amount, cause.harm, &body, &mut reasons);
        let is_shielded = reasons.contains(&Reason::Shield);
        let Some(mut body) = self.body_mut(target) else { return 0 };
        body.fighter.hp = (body.fighter.hp - damage).max(0);
        let is_fatal = !body.fighter.is_alive();
        self.tell(Event::Hurt { who: who.clone(), damage, cause: cause.clone(), reasons });
        if damage > 0 && cause.by.as_ref().is_some_and(|by| by.is_player()) {
            self.note_of_monster(target, Fact::Hurt);
        }
        if cause.harm == Harm::Impact {
            self.occasion(Trigger::Collision, target);
        }
        if let Some(striker) = cause.by.as_ref().filter(|_| who.is_player()).and_then(|by| self.map.occupant(by.at)) {
            self.occasion(Trigger::Struck, striker);
        }
        if is_fatal {
            self.occasion(Trigger::Kill, target);
            if who.is_player() {
                self.progress.status = Status::Dead;
            }
            self.vacate(who.at);
            self.fallen.push_back((target, cause.by.as_ref().map(|by| by.order)));
            self.tell(Event::Died { who, cause });
            return damage;
        }
        if is_shielded {
            self.end(target, Condition::Shielded);
        }
        if matches!(cause.harm, Harm::Element(Element::Fire) | Harm::Lava) {
            self.end(target, Condition::Frozen);
        }
        self.wake(target, cause.by.map_or(who.at, |by| by.at));
        damage
    }

    /// Kills, whatever the health.
    pub fn slay(&mut self, target: Entity, harm: Harm) {
        self.hurt(target, self.body(target).map_or(0, |body| body.fighter.hp), harm.into());
    }

    pub fn heal(&mut self, target: Entity, most: i32, item: Option<&Id>) {
        let Some(mut body) = self.body_mut(target) else { return };
        let amount = most.min(body.fighter.max_hp - body.fighter.hp);
        if amount > 0 && body.fighter.is_alive() {
            body.fighter.hp += amount;
            self.tell_about(target, |who| Event::Healed { who, amount, item: item.cloned() });
        }
    }
}

/// What resistances, wetness and a shield make of an amount.
fn modified(mut damage: i32, harm: Harm, body: &BodyRef, reasons: &mut Vec<Reason>) -> i32 {
    let element = match harm {
        Harm::Element(element) => Some(element),
        Harm::Burning | Harm::Lava => Some(Element::Fire),
        _ => None,
    };
    if let Some(element) = element {
        if body.has(Trait::Resists(element)) {
            reasons.push(Reason::Resisted);
            return 0;
        }
        let is_wet = body.is(Condition::Wet);
        let steps = [
            (body.has(Trait::WeakTo(element)), Reason::Weakness, 4),
            (is_wet && element == Element::Lightning, Reason::WetConducts, 4),
            (is_wet && element == Element::Fire, Reason::WetDampens, 1),
        ];
        for (_, reason, halves) in steps.into_iter().filter(|(applies, ..)| *applies) {
            damage = damage.saturating_mul(halves) / 2;
            reasons.push(reason);
        }
    }
    let is_sudden =
        !matches!(harm, Harm::Burning | Harm::Element(Element::Poison) | Harm::Drowning | Harm::Fall | Harm::Spent);
    if damage > 0 && is_sudden && body.is(Condition::Shielded) {
        reasons.push(Reason::Shield);
        return 0;
    }
    damage
}
