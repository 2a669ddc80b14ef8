//! Taking a trait or an ability from a creature, and lending it one.

use bevy::ecs::entity::Entity;

use crate::{
    content::{Ability, Alterations, Durations, Trait},
    rules::world::*,
};

/// A loan that is there already lasts the longer of the two times.
fn extend<T: Clone + PartialEq>(loans: &mut Vec<(T, u16)>, lent: &T, turns: u16) {
    match loans.iter_mut().find(|(other, _)| other == lent) {
        Some((_, left)) => *left = turns.max(*left),
        None => loans.push((lent.clone(), turns)),
    }
}

impl Simulation<'_> {
    pub fn lend_trait(&mut self, target: Entity, lent: &Trait, turns: i32) {
        let turns = turns as u16;
        self.alter(target, |alterations| extend(&mut alterations.lent_traits, lent, turns));
        self.tell_about(target, |who| Event::WasLent { who, power: Power::Trait(lent.clone()), turns });
    }

    /// For good, wherever the creature has it from. It can still be lent.
    pub fn remove_trait(&mut self, target: Entity, removed: &Trait) {
        if !self.body(target).is_some_and(|body| body.powers.traits.contains(removed)) {
            return;
        }
        self.alter(target, |alterations| alterations.lent_traits.retain(|(lent, _)| lent != removed));
        if self.body(target).is_some_and(|body| body.powers.traits.contains(removed)) {
            self.alter(target, |alterations| alterations.lost_traits.push(removed.clone()));
        }
        self.tell_about(target, |who| Event::WasStripped { who, power: Power::Trait(removed.clone()) });
    }

    /// Only a monster has any use for one.
    pub fn lend_ability(&mut self, target: Entity, lent: &Ability, turns: i32) {
        if target != self.player() {
            let turns = turns as u16;
            self.alter(target, |alterations| extend(&mut alterations.lent_abilities, lent, turns));
            self.tell_about(target, |who| Event::WasLent { who, power: Power::Ability(lent.name.clone()), turns });
        }
    }

    /// By its place in the creature's own list. Its wind-up and cooldown go with it.
    pub fn remove_ability(&mut self, target: Entity, place: usize) {
        let Some(body) = self.body(target) else { return };
        let (Some(ability), Some(ai)) = (body.powers.abilities.get(place), body.ai) else { return };
        let (name, defined) = (ability.name.clone(), self.dungeon.definitions().monsters[&body.kind.0].abilities.len());
        if ai.mind.wind_up.as_ref().is_some_and(|plan| plan.ability == place) {
            self.interrupt(target);
        }
        self.alter(target, |alterations| {
            let kept: Vec<_> = alterations.kept_abilities(defined).collect();
            match kept.get(place) {
                Some(&own) => alterations.lost_abilities.push(own),
                None => drop(alterations.lent_abilities.remove(place - kept.len())),
            }
        });
        if let Some(mut ai) = self.ai(target) {
            let moved_up = |other: usize| other - usize::from(other > place);
            let others = std::mem::take(&mut ai.mind.cooldowns).into_iter().filter(|(other, _)| *other != place);
            ai.mind.cooldowns = others.map(|(other, turns)| (moved_up(other), turns)).collect();
            ai.mind.wind_up.iter_mut().for_each(|plan| plan.ability = moved_up(plan.ability));
        }
        self.tell_about(target, |who| Event::WasStripped { who, power: Power::Ability(name) });
    }

    /// Each of the borrower's own turns uses one up.
    pub fn shorten_loans(&mut self, borrower: Entity) {
        if let Some(mut powers) = self.world.get_mut::<Powers>(borrower) {
            let loans = powers.alterations.loans().filter(|turns| **turns != Durations::ENDLESS);
            loans.for_each(|turns| *turns = turns.saturating_sub(1));
        }
    }

    /// A loan holds to the very end of its last turn.
    pub fn end_loans(&mut self, borrowers: &[Entity]) {
        for &borrower in borrowers {
            let Some(body) = self.body(borrower).filter(|body| body.powers.alterations.has_loans()) else { continue };
            let powers = body.powers.clone();
            let Alterations { lent_traits, lent_abilities, .. } = powers.alterations;
            for (lent, _) in lent_traits.into_iter().filter(|(_, turns)| *turns == 0) {
                self.alter(borrower, |alterations| alterations.lent_traits.retain(|(other, _)| *other != lent));
                self.tell_about(borrower, |who| Event::WasStripped { who, power: Power::Trait(lent) });
            }
            let first_lent = powers.abilities.len() - lent_abilities.len();
            for place in (0..lent_abilities.len()).rev().filter(|&place| lent_abilities[place].1 == 0) {
                self.remove_ability(borrower, first_lent + place);
            }
        }
    }

    /// Brings its traits, abilities and numbers in line with the change.
    fn alter(&mut self, target: Entity, change: impl FnOnce(&mut Alterations)) {
        let (pack, is_player) = (self.dungeon.pack.clone(), target == self.player());
        let Some(mut body) = self.body_mut(target) else { return };
        let powers = &mut *body.powers;
        change(&mut powers.alterations);
        if is_player {
            return self.refit();
        }
        let kind = &pack.definitions.monsters[&body.kind.0];
        powers.traits = powers.alterations.traits(&kind.traits);
        powers.abilities = powers.alterations.abilities(&kind.abilities);
        *body.fighter = Fighter::new(kind.stats_with(&powers.traits), body.fighter.hp, body.fighter.side);
    }
}
