//! Carries out the effects of an item, an ability, a line or a death.

#![deny(clippy::wildcard_enum_match_arm)]

use std::cmp::Reverse;

use crate::{
    content::{Condition, Effect, Element, Id, Terrain, is_immune, total},
    rules::{creature::*, item::*, room::*, world::*},
};

/// The effects that are yet to be applied.
pub struct Doing {
    doer: Entity,
    item: Option<Id>,
    is_by_line: bool,
    effects: std::vec::IntoIter<Effect>,
    aim: Aim,
    /// Those who stood on the cells at the start.
    victims: Option<Vec<Entity>>,
}

impl Doing {
    pub fn new(doer: Entity, effects: impl Into<Vec<Effect>>, aim: Aim) -> Self {
        Self { doer, item: None, is_by_line: false, effects: effects.into().into_iter(), aim, victims: None }
    }

    pub fn by_line(self) -> Self {
        Self { is_by_line: true, ..self }
    }

    pub fn with(self, item: &Id) -> Self {
        Self { item: Some(item.clone()), ..self }
    }
}

/// Tells of an act, and applies its effects.
pub fn perform(In((act, doing)): In<(ActKind, Doing)>, room: Room, mut next: Next) {
    let element = doing.effects.as_slice().iter().find_map(|effect| effect.facts().element);
    if let Some(who) = room.actor(doing.doer) {
        next.tell(Event::Acted { who, act, cells: doing.aim.cells.clone(), element });
    }
    next.run(apply, doing);
}

/// The first effect that is left, to each victim in turn, and then the others.
pub fn apply(In(mut doing): In<Doing>, room: Room, mut next: Next) {
    let Some(effect) = doing.effects.next() else { return };
    let Doing { doer, ref item, is_by_line, aim: Aim { source, ref cells }, .. } = doing;
    let victims = doing.victims.get_or_insert_with(|| room.standing_on(cells));
    victims.retain(|&victim| room.get(victim).is_some());
    if let Effect::Push(_) = effect {
        // The farthest go first, and make room.
        victims.sort_by_key(|&victim| Reverse(room.place_of(victim).map(|at| at.distance_squared(source))));
    }
    let (each, user) = (victims.iter().copied(), room.living_or_dead(doer));
    let injury = |victim, amount: i32, harm| {
        let sorcery = user.as_ref().map_or(0, |user| total!(user.powers.traits, Sorcery));
        Injury::new(victim, amount + sorcery, Cause { harm, by: room.actor(doer), item: item.clone(), is_by_line })
    };
    match effect {
        Effect::Blow(bonus) => each.for_each(|target| {
            next.run(strike, Blow { attacker: doer, target, bonus, item: item.clone(), swing: None });
        }),
        Effect::Damage(amount) => each.for_each(|victim| next.run(hurt, injury(victim, amount, Harm::Force))),
        Effect::Fire(amount) => {
            each.for_each(|victim| next.run(hurt, injury(victim, amount, Harm::Element(Element::Fire))));
            next.run(heat, Heat::on(cells.clone(), None));
        }
        Effect::Lightning(amount) => {
            let shock = |victim| injury(victim, amount, Harm::Element(Element::Lightning));
            each.for_each(|victim| next.run(hurt, shock(victim)));
            next.run(conduct, (cells.clone(), shock(Entity::PLACEHOLDER)));
        }
        Effect::Frost(amount) | Effect::Chill(amount) => {
            let turns = if let Effect::Chill(_) = effect { amount.min(CHILL_TURNS) } else { CHILL_TURNS };
            each.for_each(|victim| next.run(freeze, (injury(victim, amount, Harm::Element(Element::Frost)), turns)));
            next.run(chill, cells.clone());
        }
        Effect::Heal(amount) => each.for_each(|victim| next.run(heal, (victim, amount, item.clone()))),
        Effect::Inflict(condition, turns) => each.for_each(|victim| {
            match room.get(victim).is_some_and(|body| is_immune(&body.powers.traits, condition)) {
                true => next.tell_about(victim, move |who| Event::Immune { who, condition }),
                false => next.run(inflict, (victim, condition, turns)),
            }
        }),
        Effect::Cure => each.for_each(|victim| {
            Condition::ALL.into_iter().filter(|each| !each.is_boon()).for_each(|ill| next.run(end, (victim, ill)));
        }),
        Effect::Push(distance) => {
            each.for_each(|victim| next.run(push, (doer, victim, source, distance)));
            let lamps = cells.iter().filter(|&&cell| room.map.terrain[cell] == Terrain::Lamp);
            lamps.filter_map(|&lamp| Some((lamp, source.bearing(lamp)?))).for_each(|fall| next.run(topple, fall));
        }
        Effect::Pull(distance) => each.for_each(|victim| next.run(pull, (doer, victim, distance))),
        Effect::Swap => each.for_each(|victim| next.run(swap, (doer, victim))),
        Effect::LendTrait(lent, turns) => {
            each.for_each(|victim| next.run(lend_trait, (victim, (*lent).clone(), turns as u16)));
        }
        Effect::RemoveTrait(lost) => each.for_each(|victim| next.run(remove_trait, (victim, (*lost).clone()))),
        Effect::LendAbility(lent, turns) => {
            each.for_each(|victim| next.run(lend_ability, (victim, (*lent).clone(), turns as u16)));
        }
        Effect::RemoveAbility(number) => {
            each.for_each(|victim| next.run(remove_ability, (victim, number as usize - 1)))
        }
        Effect::Steal | Effect::Teach(_) | Effect::Recharge | Effect::Reveal
            if !victims.contains(&room.player().entity) => {}
        Effect::Steal => next.run(steal, doer),
        Effect::Teach(perk) => next.run(learn, (perk, false)),
        Effect::Recharge => next.then(recharge),
        Effect::Reveal => {
            next.announce(Mapped);
            next.tell(Event::Revealed);
        }
        Effect::Flames(turns) => {
            next.run(heat, Heat::on(cells.clone(), Some(turns as u8)));
            room.standing_on(cells).into_iter().for_each(|victim| next.run(expose, victim));
        }
        Effect::Gas(gas, density) => next.run(release, (gas, density as u8, cells.clone())),
        Effect::Lay(terrain) => next.run(cover_ground, (cells.clone(), terrain)),
        Effect::Noise(steps) => next.run(make_noise, (source, steps, Noise::Alarm)),
        Effect::Summon(id, count) => (0..count).for_each(|_| next.run(summon, (doer, id.clone(), source))),
        Effect::Blink => {
            let free = cells.iter().rfind(|&&cell| room.map.is_free(cell));
            free.into_iter().for_each(|&to| next.run(go, (doer, to, Gait::Blink)));
        }
        Effect::Charge => next.run(charge, (doer, cells.clone().into_iter(), None)),
        Effect::Perish => next.run(hurt, Injury::new(doer, user.map_or(0, |user| user.fighter.hp), Harm::Spent)),
    }
    if doing.effects.len() > 0 {
        next.run(apply, doing);
    }
}
