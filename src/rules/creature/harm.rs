//! Harm and healing. No health is lost to damage but through `hurt`.

use super::fall;
use crate::{
    content::{Condition, Element, Id, Trait},
    rules::world::*,
};

/// Harm on its way to a creature.
#[derive(Clone)]
pub struct Injury {
    pub target: Entity,
    pub amount: i32,
    pub cause: Cause,
    pub reasons: Vec<Reason>,
    pub swing: Option<Swing>,
}

impl Injury {
    pub fn new(target: Entity, amount: i32, cause: impl Into<Cause>) -> Self {
        Self { target, amount, cause: cause.into(), reasons: Vec::new(), swing: None }
    }
}

pub fn hurt(
    In(Injury { target, amount, cause, mut reasons, swing }): In<Injury>,
    mut living: Query<(Identity, &mut Fighter, &Powers, &Conditions), Without<Dead>>,
    map: Res<Map>,
    mut next: Next,
) {
    let Ok((identity, mut fighter, powers, conditions)) = living.get_mut(target) else { return };
    let (who, damage) =
        (identity.actor(fighter.side, &map), modified(amount, cause.harm, powers, conditions, &mut reasons));
    fighter.hp = (fighter.hp - damage).max(0);
    let (by, from) = cause.by.as_ref().map_or((None, who.at), |by| (Some(by.order), by.at));
    let (harm, is_fatal, was_shielded) = (cause.harm, !fighter.is_alive(), reasons.contains(&Reason::Shield));
    let is_player = who.is_player();
    let death = is_fatal.then(|| (target, who.clone(), cause.clone()));
    next.tell(Event::Hurt { who, damage, cause, reasons });
    death.into_iter().for_each(|death| next.run(fall, death));
    next.announce(Hurt { target, is_player, damage, harm, by, from, is_fatal, was_shielded, swing });
}

/// By at most so much, and perhaps through an item.
pub fn heal(
    In((target, most, item)): In<(Entity, i32, Option<Id>)>,
    mut living: Query<&mut Fighter, Without<Dead>>,
    mut next: Next,
) {
    let Ok(mut fighter) = living.get_mut(target) else { return };
    let amount = most.min(fighter.max_hp - fighter.hp);
    if amount > 0 {
        fighter.hp += amount;
        next.tell_about(target, move |who| Event::Healed { who, amount, item });
    }
}

/// What resistances, wetness and a shield make of an amount.
fn modified(mut damage: i32, harm: Harm, powers: &Powers, conditions: &Conditions, reasons: &mut Vec<Reason>) -> i32 {
    let element = match harm {
        Harm::Element(element) => Some(element),
        Harm::Burning | Harm::Lava => Some(Element::Fire),
        _ => None,
    };
    if let Some(element) = element {
        if Trait::Resists(element).is_among(&powers.traits) {
            reasons.push(Reason::Resisted);
            return 0;
        }
        let is_wet = conditions.0.has(Condition::Wet);
        let steps = [
            (Trait::WeakTo(element).is_among(&powers.traits), Reason::Weakness, 4),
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
    if damage > 0 && is_sudden && conditions.0.has(Condition::Shielded) {
        reasons.push(Reason::Shield);
        return 0;
    }
    damage
}
