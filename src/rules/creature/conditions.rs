//! Conditions: how they begin, meet each other, run down and end.

use super::{Injury, hurt, interrupt, wake};
use crate::{
    content::{Condition, Condition::*, Durations, Element, is_immune},
    rules::world::*,
};

const FREEZE_TURNS: i32 = 3;
pub const CHILL_TURNS: i32 = 4;

/// The conditions that are in their last turn.
#[derive(Resource, Default)]
pub struct Expiring(Vec<(Entity, Condition)>);

pub fn inflict(In((target, condition, turns)): In<(Entity, Condition, i32)>, creatures: Creatures, mut next: Next) {
    let Some(body) = creatures.get(target).filter(|body| !is_immune(&body.powers.traits, condition)) else { return };
    // Each of these pairs cancels out. Water wins over fire.
    let opposite = match condition {
        Burning => [Wet, Frozen].into_iter().find(|&other| body.is(other)),
        Frozen => body.is(Burning).then_some(Burning),
        Hasted => body.is(Slowed).then_some(Slowed),
        Slowed => body.is(Hasted).then_some(Hasted),
        _ => None,
    };
    match opposite {
        Some(opposite) => next.run(end, (target, opposite)),
        None => next.announce(Afflicting { target, condition, turns }),
    }
}

/// A condition that is there already lasts the longer of the two times.
pub fn take_hold(
    In(Afflicting { target, condition, turns }): In<Afflicting>,
    mut creatures: Query<(&mut Conditions, Option<&mut Ai>)>,
    mut expiring: ResMut<Expiring>,
    mut next: Next,
) {
    let Ok((mut conditions, ai)) = creatures.get_mut(target) else { return };
    let (had, turns) = (conditions.0.turns(condition), turns as u16);
    // A sleep of its own accord ends when the player comes near, so one that is put on it is the better.
    let was_dozing = condition == Asleep && had == Durations::ENDLESS;
    conditions.0.set(condition, if was_dozing { turns } else { had.max(turns) });
    expiring.0.retain(|&other| other != (target, condition));
    if let Some(mut ai) = ai {
        ai.dazed &= condition != Confused;
        ai.drugged |= condition == Asleep;
    }
    if had == 0 || was_dozing || condition == Confused {
        next.tell_about(target, move |who| Event::Gained { who, condition, turns });
    }
    match condition {
        Wet => next.run(end, (target, Burning)),
        Frozen | Confused | Asleep | Afraid => next.run(interrupt, target),
        _ => {}
    }
}

pub fn end(
    In((target, condition)): In<(Entity, Condition)>,
    mut living: Query<(&mut Conditions, Option<&mut Ai>), Without<Dead>>,
    mut next: Next,
) {
    let Some((mut conditions, mut ai)) = living.get_mut(target).ok().filter(|(had, _)| had.0.has(condition)) else {
        return;
    };
    conditions.0.set(condition, 0);
    ai.iter_mut().for_each(|ai| ai.drugged &= condition != Asleep);
    match ai {
        // It says so once it has spent a turn recovering.
        Some(mut ai) if condition == Confused => ai.dazed = true,
        _ => next.tell_about(target, move |who| Event::Lost { who, condition }),
    }
}

/// Harm uses up a shield and wakes a sleeper. Fire thaws the frozen, and a blow shatters the ice.
pub fn jolt(In(hit): In<Hurt>, living: Query<&Conditions, Without<Dead>>, mut next: Next) {
    let Ok(conditions) = living.get(hit.target) else { return };
    if hit.was_shielded {
        next.run(end, (hit.target, Shielded));
    }
    if matches!(hit.harm, Harm::Element(Element::Fire) | Harm::Lava) {
        next.run(end, (hit.target, Frozen));
    }
    if conditions.0.has(Asleep) {
        next.run(wake, (hit.target, hit.from));
    }
    if hit.harm == Harm::Blow && conditions.0.has(Frozen) {
        next.run(end, (hit.target, Frozen));
    }
}

/// Frost freezes the wet, and slows the dry for so many turns.
pub fn freeze(In((injury, turns)): In<(Injury, i32)>, creatures: Creatures, mut next: Next) {
    let Some(body) = creatures.get(injury.target) else { return };
    next.run(hurt, injury);
    next.run(end, (body.entity, Burning));
    match (is_immune(&body.powers.traits, Frozen), body.is(Wet)) {
        (true, _) => {}
        (false, true) => {
            next.run(end, (body.entity, Wet));
            next.run(inflict, (body.entity, Frozen, FREEZE_TURNS));
        }
        (false, false) => next.run(inflict, (body.entity, Slowed, turns)),
    }
}

/// Of conditions and loans. Before a creature acts, so that what it gains by acting loses no turn.
pub fn count_down(
    In(target): In<Entity>,
    mut creatures: Query<(&mut Conditions, &mut Powers)>,
    mut expiring: ResMut<Expiring>,
) {
    let Ok((mut conditions, mut powers)) = creatures.get_mut(target) else { return };
    for (condition, turns) in conditions.0.iter() {
        match (condition, turns) {
            // Those that hurt run down when they do.
            (Burning | Poisoned, _) | (_, Durations::ENDLESS) => {}
            (_, 1) => expiring.0.push((target, condition)),
            _ => conditions.0.set(condition, turns - 1),
        }
    }
    let loans = powers.alterations.loans().filter(|turns| **turns != Durations::ENDLESS);
    loans.for_each(|turns| *turns = turns.saturating_sub(1));
}

pub fn shorten(
    In((target, condition)): In<(Entity, Condition)>,
    mut all: Query<&mut Conditions, Without<Dead>>,
    mut next: Next,
) {
    let Ok(mut conditions) = all.get_mut(target) else { return };
    match conditions.0.turns(condition) {
        0 | Durations::ENDLESS => {}
        1 => next.run(end, (target, condition)),
        turns => conditions.0.set(condition, turns - 1),
    }
}

/// After a creature has acted.
pub fn expire(mut expiring: ResMut<Expiring>, mut next: Next) {
    expiring.0.extract_if(.., |(_, condition)| *condition != Flying).for_each(|over| next.run(end, over));
}

/// A flight holds until its cell has taken its toll, or its last step would be a fall.
pub fn end_flights(mut expiring: ResMut<Expiring>, mut next: Next) {
    expiring.0.drain(..).for_each(|over| next.run(end, over));
}
