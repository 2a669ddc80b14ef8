//! Blows.

use super::{Injury, heal, hurt, make_noise};
use crate::{
    content::{Condition, Id, Side, Trait, total},
    grid::Point,
    rules::world::*,
};

const FIGHT_NOISE: i32 = 2;

/// There are no dice.
pub fn blow_damage(power: i32, defense: i32) -> i32 {
    (power - defense).max(0)
}

pub struct Blow {
    pub attacker: Entity,
    pub target: Entity,
    pub bonus: i32,
    pub item: Option<Id>,
    pub swing: Option<Swing>,
}

/// A swing at an adjacent creature, in the shape that the attacker's traits give it.
pub fn attack(In((attacker, target, is_lunge)): In<(Entity, Entity, bool)>, room: Room, mut next: Next) {
    let (Some(body), Some(at)) = (room.get(attacker), room.place_of(target)) else { return };
    let (from, mut others) = (body.at.0, Vec::new());
    if body.has(Trait::Sweeps) {
        others.extend(from.neighbours().into_iter().filter(|&cell| cell != at));
    }
    if body.has(Trait::Pierces) {
        others.push(at + (at - from));
    }
    for target in [target].into_iter().chain(room.standing_on(&others)) {
        let swing = Some(Swing { attacker, from, is_lunge });
        next.run(strike, Blow { attacker, target, bonus: 0, item: None, swing });
    }
    next.run(cry_out, (target, at));
}

/// Works out one blow. Its attacker may have died earlier in the same swing.
pub fn strike(
    In(Blow { attacker, target, bonus, item, swing }): In<Blow>,
    room: Room,
    minds: Query<(&Ai, Has<WoundUp>)>,
    mut next: Next,
) {
    let (Some(striker), Some(struck)) = (room.living_or_dead(attacker), room.get(target)) else { return };
    let power = (striker.fighter.power + bonus + RAGE_POWER * i32::from(striker.is(Condition::Enraged))).max(0);
    let defense = struck.fighter.defense + bracing(&struck, &room);
    let is_distracted = struck.is(Condition::Confused)
        || struck.is(Condition::Afraid)
        || minds.get(target).is_ok_and(|(ai, is_wound_up)| ai.dazed || is_wound_up);
    // Only the best advantage counts.
    let (factor, advantage) = match (struck.is(Condition::Asleep), striker.has(Trait::Ambushes)) {
        (true, true) => (3, Some(Reason::Unaware(3))),
        (true, false) => (2, Some(Reason::Unaware(2))),
        (false, true) if is_distracted => (2, Some(Reason::Unaware(2))),
        _ if struck.is(Condition::Frozen) => (2, Some(Reason::Shattered)),
        _ if swing.is_some_and(|swing| swing.is_lunge) => (2, Some(Reason::Lunge)),
        _ => (1, None),
    };
    let reasons = (defense > 0).then_some(Reason::Defense { power, defense }).into_iter().chain(advantage).collect();
    let cause = Cause { by: Some(striker.actor(&room.map)), item, ..Harm::Blow.into() };
    let amount = blow_damage(power, defense).saturating_mul(factor);
    next.run(hurt, Injury { target, amount, cause, reasons, swing });
}

fn bracing(body: &BodyRef, room: &Room) -> i32 {
    // An enemy braces itself in any crowd, its own kind included.
    let presses = |other: &BodyRef| body.side() == Side::Enemy || other.side() == Side::Enemy;
    let adjacent = || body.at.0.neighbours().into_iter().filter_map(|cell| room.body_at(cell)).filter(presses).count();
    if body.has(Trait::Braced) { (adjacent() as i32 - 1).max(0) } else { 0 }
}

pub fn drain_and_prick(In(hit): In<Hurt>, room: Room, mut next: Next) {
    let Some(Swing { attacker, from, .. }) = hit.swing else { return };
    let (Some(striker), Some(struck)) = (room.get(attacker), room.living_or_dead(hit.target)) else { return };
    let (drained, thorns) =
        (total!(striker.powers.traits, Drains).min(hit.damage), total!(struck.powers.traits, Thorns));
    if drained > 0 {
        next.run(heal, (attacker, drained, None));
    }
    if thorns > 0 && struck.at.0.touches(from) {
        let cause = Cause { by: Some(struck.actor(&room.map)), ..Harm::Thorns.into() };
        next.run(hurt, Injury::new(attacker, thorns, cause));
    }
}

/// A sleeper that dies at the first blow makes no sound.
fn cry_out(In((target, at)): In<(Entity, Point)>, dead: Query<(), With<Dead>>, mut next: Next) {
    if !dead.contains(target) {
        next.run(make_noise, (at, FIGHT_NOISE, Noise::Fight));
    }
}
