//! Taking a trait or an ability from a creature, and lending it one.

use super::interrupt;
use crate::{
    content::{Ability, Alterations, Trait},
    rules::{
        hero::{Growth, Inventory, traits_of},
        world::*,
    },
};

/// Keeps a creature's traits, abilities and numbers in line with what they come from.
#[derive(SystemParam)]
pub struct Refitter<'w, 's> {
    living: Query<'w, 's, (&'static Kind, &'static mut Powers, &'static mut Fighter), Without<Dead>>,
    gear: Query<'w, 's, (&'static Inventory, &'static Growth)>,
    dungeon: Res<'w, Dungeon>,
}

impl Refitter<'_, '_> {
    pub fn alter(&mut self, target: Entity, change: impl FnOnce(&mut Alterations)) {
        let Ok((Kind(id), powers, mut fighter)) = self.living.get_mut(target) else { return };
        let (Powers { traits, abilities, alterations }, definitions) =
            (powers.into_inner(), self.dungeon.definitions());
        change(alterations);
        let stats = if let Ok((inventory, growth)) = self.gear.get(target) {
            *traits = alterations.traits(&traits_of(id, inventory, growth, definitions));
            definitions.classes[id].stats_with(traits)
        } else {
            let kind = &definitions.monsters[id];
            (*traits, *abilities) = (alterations.traits(&kind.traits), alterations.abilities(&kind.abilities));
            kind.stats_with(traits)
        };
        *fighter = Fighter::new(stats, fighter.hp, fighter.side);
    }

    pub fn fighter(&mut self, target: Entity) -> Option<&mut Fighter> {
        Some(self.living.get_mut(target).ok()?.2.into_inner())
    }

    fn has(&self, target: Entity, wanted: &Trait) -> bool {
        self.living.get(target).is_ok_and(|(_, powers, _)| powers.traits.contains(wanted))
    }
}

/// After a change of gear.
pub fn refit(In(target): In<Entity>, mut refitter: Refitter) {
    refitter.alter(target, |_| {});
}

/// A loan that is there already lasts the longer of the two times.
fn extend<T: Clone + PartialEq>(loans: &mut Vec<(T, u16)>, lent: &T, turns: u16) {
    match loans.iter_mut().find(|(other, _)| other == lent) {
        Some((_, left)) => *left = turns.max(*left),
        None => loans.push((lent.clone(), turns)),
    }
}

pub fn lend_trait(In((target, lent, turns)): In<(Entity, Trait, u16)>, mut refitter: Refitter, mut next: Next) {
    refitter.alter(target, |alterations| extend(&mut alterations.lent_traits, &lent, turns));
    next.tell_about(target, move |who| Event::WasLent { who, power: Power::Trait(lent), turns });
}

/// For good, wherever the creature has it from. It can still be lent.
pub fn remove_trait(In((target, removed)): In<(Entity, Trait)>, mut refitter: Refitter, mut next: Next) {
    if refitter.has(target, &removed) {
        refitter.alter(target, |alterations| alterations.lent_traits.retain(|(lent, _)| *lent != removed));
        if refitter.has(target, &removed) {
            refitter.alter(target, |alterations| alterations.lost_traits.push(removed.clone()));
        }
        next.tell_about(target, |who| Event::WasStripped { who, power: Power::Trait(removed) });
    }
}

/// Only a monster has any use for one.
pub fn lend_ability(In((target, lent, turns)): In<(Entity, Ability, u16)>, mut refitter: Refitter, mut next: Next) {
    if !refitter.gear.contains(target) {
        refitter.alter(target, |alterations| extend(&mut alterations.lent_abilities, &lent, turns));
        next.tell_about(target, move |who| Event::WasLent { who, power: Power::Ability(lent.name), turns });
    }
}

/// By its place in the creature's own list. Its wind-up and cooldown go with it.
pub fn remove_ability(
    In((target, place)): In<(Entity, usize)>,
    mut refitter: Refitter,
    mut monsters: Query<(&mut Cooldowns, Option<&mut WoundUp>)>,
    mut next: Next,
) {
    let (Ok((kind, powers, _)), Ok((mut cooldowns, wind_up))) = (refitter.living.get(target), monsters.get_mut(target))
    else {
        return;
    };
    let Some(name) = powers.abilities.get(place).map(|ability| ability.name.clone()) else { return };
    let defined = refitter.dungeon.definitions().monsters[&kind.0].abilities.len();
    refitter.alter(target, |alterations| {
        let kept: Vec<_> = alterations.kept_abilities(defined).collect();
        match kept.get(place) {
            Some(&own) => alterations.lost_abilities.push(own),
            None => drop(alterations.lent_abilities.remove(place - kept.len())),
        }
    });
    let moved_up = |other: usize| other - usize::from(other > place);
    let others = std::mem::take(&mut cooldowns.0).into_iter().filter(|(other, _)| *other != place);
    cooldowns.0 = others.map(|(other, turns)| (moved_up(other), turns)).collect();
    match wind_up {
        Some(plan) if plan.0.ability == place => next.run(interrupt, target),
        Some(mut plan) => plan.0.ability = moved_up(plan.0.ability),
        None => {}
    }
    next.tell_about(target, |who| Event::WasStripped { who, power: Power::Ability(name) });
}

/// A loan holds to the very end of its last turn.
pub fn end_loans(living: Query<(Entity, &Order, &Powers), Without<Dead>>, mut next: Next) {
    let borrowers = living.iter().filter(|(.., powers)| powers.alterations.has_loans());
    for (borrower, powers) in in_order(borrowers.map(|(entity, &order, powers)| (order, (entity, powers)))) {
        let Alterations { lent_traits, lent_abilities, .. } = &powers.alterations;
        for (lent, _) in lent_traits.iter().filter(|(_, turns)| *turns == 0) {
            next.run(take_back, (borrower, lent.clone()));
        }
        let first_lent = powers.abilities.len() - lent_abilities.len();
        for place in (0..lent_abilities.len()).rev().filter(|&place| lent_abilities[place].1 == 0) {
            next.run(remove_ability, (borrower, first_lent + place));
        }
    }
}

fn take_back(In((borrower, lent)): In<(Entity, Trait)>, mut refitter: Refitter, mut next: Next) {
    refitter.alter(borrower, |alterations| alterations.lent_traits.retain(|(other, _)| *other != lent));
    next.tell_about(borrower, |who| Event::WasStripped { who, power: Power::Trait(lent) });
}
