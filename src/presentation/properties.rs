//! What effects, items and abilities do, as sentences made from their definitions.

#![deny(clippy::wildcard_enum_match_arm)]

use super::{
    phrases::{Voice, oneself, stopped},
    terms::{element_name, gas_name, terrain_name},
    traits::{trait_phrase, traits_text},
};
use crate::{
    content::{Ability, Condition, Definitions, Effect, ItemKind, Mention, Reach, Side, Trait, total},
    language::{Wording, ability_name, listed, noun, told},
};

/// What effects fall on. It is named in full once, and briefly after that.
pub(super) struct Victims {
    pub whom: Wording,
    /// With its preposition.
    pub place: Wording,
    pronoun: Wording,
    named: Option<Wording>,
}

pub(super) fn it() -> Wording {
    m!("victim-it")
}

pub(super) fn them() -> Wording {
    m!("victim-them")
}

pub(super) fn nobody() -> Wording {
    m!("victim-nobody")
}

pub(super) fn the_foe() -> Wording {
    m!("victim-the-foe")
}

impl Victims {
    pub fn new(whom: Wording, place: Wording, pronoun: Wording) -> Self {
        Self { whom, place, pronoun, named: None }
    }

    /// Their ground is what they stand on.
    pub fn one(whom: Wording, pronoun: Wording) -> Self {
        Self::new(whom.clone(), m!("place-under", whom), pronoun)
    }

    fn all(place: Wording) -> Self {
        Self::new(m!("victim-everyone", place), place, them())
    }

    /// Of something that `who` does.
    pub fn of(reach: Reach, who: &Wording) -> Self {
        let is_players = [Voice::You, Voice::Bidding, Voice::Purpose].iter().any(|voice| voice.who() == *who);
        let (one, all) = (|whom| Self::one(whom, if is_players { it() } else { them() }), Self::all);
        let (cells, steps) = (|count: i32| m!("count-cell", n = count), |count: i32| m!("count-step", n = count));
        match reach {
            Reach::User => Self::new(oneself(who), m!("place-underfoot", who), oneself(who)),
            Reach::Nearest(range) => one(m!("victim-nearest", cells = cells(range))),
            Reach::Creature(32) => one(m!("victim-in-sight")),
            Reach::Creature(range) => one(m!("victim-within", cells = cells(range))),
            Reach::FreeCell(range) => Self::new(nobody(), m!("place-free-cell", range), nobody()),
            Reach::Bolt(1) => one(m!("victim-beside", who)),
            Reach::Bolt(range) => Self {
                place: m!("place-along", cells = cells(range)),
                ..one(m!("victim-first-in-line", cells = cells(range)))
            },
            Reach::Beam(range) => all(m!("place-line", cells = cells(range))),
            Reach::Cone(1) => all(m!("place-before", who)),
            Reach::Cone(range) => all(m!("place-cone", cells = cells(range))),
            Reach::Blast { radius: 0, .. } => all(m!("place-chosen")),
            Reach::Blast { radius, .. } => all(m!("place-blast", cells = cells(radius))),
            Reach::Around(1) => all(m!("place-beside", who)),
            Reach::Around(radius) => all(m!("place-around", steps = steps(radius))),
            Reach::Cross(range) => all(m!("place-cross", cells = cells(range))),
            Reach::Allies(radius) => Self::one(m!("victim-allies", steps = steps(radius)), them()),
        }
    }

    fn victim(&mut self) -> Wording {
        self.named.replace(self.pronoun.clone()).unwrap_or_else(|| self.whom.clone())
    }

    fn ground(&mut self) -> Wording {
        let is_named = self.named.is_some();
        self.named.get_or_insert_with(|| m!("victim-whoever-is-there"));
        if is_named { there() } else { self.place.clone() }
    }
}

pub(super) fn there() -> Wording {
    m!("place-there")
}

fn inflicting(condition: Condition, who: &Wording, whom: Wording) -> Wording {
    Wording::of_id("inflict", condition.id()).with("who", who).with("whom", whom)
}

/// As it follows `who`, with the numbers that it has for a user with these traits.
fn effect_phrase(
    effect: &Effect,
    area: &mut Victims,
    who: &Wording,
    user: &[Trait],
    definitions: &Definitions,
) -> Wording {
    let (turns, damage) = (|count: &i32| m!("count-turn", n = *count), |amount: &i32| amount + total!(user, Sorcery));
    let as_a_rule = |each: &Trait| trait_phrase(each, &Voice::It.who(), &[], definitions);
    let phrase = match effect {
        Effect::Blow(0) => m!("effect-blow", whom = area.victim()),
        Effect::Blow(bonus @ 1..) => m!("effect-blow-stronger", whom = area.victim(), bonus),
        Effect::Blow(bonus) => m!("effect-blow-weaker", whom = area.victim(), less = -bonus),
        Effect::Damage(amount) => m!("effect-damage", whom = area.victim(), damage = damage(amount)),
        Effect::Fire(amount) => m!("effect-fire", whom = area.victim(), damage = damage(amount)),
        Effect::Lightning(amount) => m!("effect-lightning", whom = area.victim(), damage = damage(amount)),
        Effect::Frost(amount) | Effect::Chill(amount) => {
            m!("effect-frost", whom = area.victim(), damage = damage(amount))
        }
        Effect::Heal(amount) => m!("effect-heal", whom = area.victim(), amount),
        Effect::Inflict(condition, count) => {
            m!("effect-inflict", deed = inflicting(*condition, who, area.victim()), turns = turns(count))
        }
        Effect::Cure => m!("effect-cure", whom = area.victim()),
        Effect::Push(cells) => {
            m!("effect-push", whom = area.victim(), cells = m!("count-cell", n = cells + total!(user, Shoves)))
        }
        Effect::Pull(cells) => m!("effect-pull", whom = area.victim(), cells = m!("count-cell", n = *cells)),
        Effect::Swap => m!("effect-swap", whom = area.victim()),
        Effect::Steal => m!("effect-steal", whom = area.victim()),
        Effect::Teach(perk) => {
            let (traits, perk) = (&definitions.perks[perk].traits, told(&definitions.perks[perk].name));
            // Perks that teach perks could go round in a circle.
            let mut named = traits.iter().flat_map(|each| Mention::Trait(each).ids());
            if named.any(|id| matches!(id, Mention::Perk(_))) || traits.is_empty() {
                m!("effect-teach", perk)
            } else {
                let rules = listed(traits.iter().map(|each| trait_phrase(each, &Voice::You.who(), user, definitions)));
                m!("effect-teach-so-that", perk, rules)
            }
        }
        Effect::Flames(count) => m!("effect-flames", place = area.ground(), turns = turns(count)),
        Effect::Gas(gas, _) => m!("effect-gas", gas = gas_name(*gas), place = area.ground()),
        Effect::Lay(terrain) => m!("effect-lay", ground = terrain_name(*terrain), place = area.ground()),
        Effect::Noise(steps) => m!("effect-noise", steps = m!("count-step", n = *steps)),
        Effect::Summon(id, 1) => m!("effect-summon", other = noun(id, definitions)),
        Effect::Summon(id, 2) => m!("effect-summon-two", other = noun(id, definitions)),
        Effect::Summon(id, count) => m!("effect-summon-many", other = noun(id, definitions), count),
        Effect::Blink => m!("effect-blink", place = area.ground()),
        Effect::Charge => m!("effect-charge"),
        Effect::Perish => m!("effect-perish"),
        Effect::Reveal => m!("effect-reveal"),
        Effect::Recharge => m!("effect-recharge"),
        Effect::LendTrait(lent, count) => {
            m!("effect-lend-trait", whom = area.victim(), turns = turns(count), rule = as_a_rule(lent))
        }
        Effect::RemoveTrait(removed) => m!("effect-remove-trait", whom = area.victim(), rule = as_a_rule(removed)),
        Effect::LendAbility(lent, count) => {
            m!("effect-lend-ability", whom = area.victim(), ability = ability_name(&lent.name), turns = turns(count))
        }
        Effect::RemoveAbility(1) => m!("effect-remove-first-ability", whom = area.victim()),
        Effect::RemoveAbility(number) => m!("effect-remove-ability", whom = area.victim(), number),
    };
    phrase.with("who", who)
}

/// All that the effects do, as it follows `who`.
pub(super) fn effects_phrase(
    effects: &[Effect],
    mut area: Victims,
    who: &Wording,
    user: &[Trait],
    definitions: &Definitions,
) -> Wording {
    let phrase = |(index, effect): (usize, &Effect)| {
        if let Effect::Damage(amount) = effect
            && effects[..index].iter().any(|earlier| matches!(earlier, Effect::Damage(_)))
        {
            return m!("effect-damage-again", whom = area.victim(), damage = amount + total!(user, Sorcery), who);
        }
        effect_phrase(effect, &mut area, who, user, definitions)
    };
    if effects.is_empty() { m!("effect-none", who) } else { listed(effects.iter().enumerate().map(phrase)) }
}

/// A word or two for each effect, with plain damage summed.
pub(super) fn effects_brief(
    effects: &[Effect],
    is_own: bool,
    user: &[Trait],
    definitions: &Definitions,
) -> Vec<String> {
    let (bonus, who, whom) =
        (total!(user, Sorcery), Voice::Bidding.who(), || if is_own { m!("victim-you") } else { it() });
    let plain = |effect: &Effect| if let Effect::Damage(amount) = effect { Some(amount + bonus) } else { None };
    let damage = effects.iter().filter_map(plain).reduce(i32::saturating_add).map(|damage| t!("brief-damage", damage));
    let brief = |effect: &Effect| {
        if let Effect::Fire(amount) | Effect::Lightning(amount) | Effect::Frost(amount) | Effect::Chill(amount) = effect
        {
            t!(
                "brief-element",
                damage = amount + bonus,
                element = effect.facts().element.map(element_name).unwrap_or_default()
            )
        } else if let Effect::Inflict(condition, _) = effect {
            let deed = inflicting(*condition, &who, whom());
            if is_own { deed.text() } else { t!("brief-inflict", deed) }
        } else if let Effect::Push(_) | Effect::Pull(_) = effect {
            if matches!(effect, Effect::Push(_)) { t!("rule-push-back") } else { t!("rule-pull-in") }.into()
        } else if let Effect::Flames(_) = effect {
            t!("rule-start-fire").into()
        } else {
            effect_phrase(effect, &mut Victims::new(whom(), Wording::default(), it()), &who, user, definitions)
                .text()
                .trim()
                .into()
        }
    };
    damage.into_iter().chain(effects.iter().filter(|effect| plain(effect).is_none()).map(brief)).collect()
}

/// Sentences for what their verbs do not say.
pub(super) fn footnotes<'a>(effects: impl IntoIterator<Item = &'a Effect>) -> Vec<String> {
    let note = |effect: &Effect| {
        let chills = matches!(effect, Effect::Frost(_)).then_some(t!("rule-chill-slows-freezes"));
        let chills = chills.or(matches!(effect, Effect::Chill(_)).then_some(t!("rule-chill-slows-for")));
        let shocks = matches!(effect, Effect::Lightning(_)).then_some(t!("rule-shock-doubles-on"));
        chills.or(shocks).or(matches!(effect, Effect::Charge).then_some(t!("rule-rush-into-wall")))
    };
    let mut notes = Vec::from_iter(effects.into_iter().filter_map(note).map(String::from));
    notes.dedup();
    notes
}

pub(crate) fn item_text(item: &ItemKind, user: &[Trait], definitions: &Definitions) -> String {
    let does = |effects, area, who: &Wording| effects_phrase(effects, area, who, user, definitions);
    let used = item.act.as_ref().map(|act| {
        let who = if item.worn.is_some() { Voice::Purpose } else { Voice::Bidding }.who();
        let deeds = does(&act.effects, Victims::of(act.reach, &who), &who);
        if item.worn.is_some() { t!("rule-use", deeds) } else { stopped(deeds) }
    });
    let thrown = item.thrown.as_ref().map(|thrown| {
        let area = match thrown.splash {
            0 => Victims::new(m!("victim-of-a-throw"), m!("place-landing"), them()),
            steps => Victims::all(m!("place-splash", steps = m!("count-step", n = steps))),
        };
        let deeds = does(&thrown.effects, area, &Voice::Purpose.who());
        if thrown.survives { t!("item-thrown-and-kept", deeds) } else { t!("rule-throw", deeds) }
    });
    let charges = item.charges_for(user, 0).map(|(_, most)| match item.reloads {
        true => t!("item-reloads", charges = m!("count-charge", n = most)),
        false => t!("item-refills", charges = m!("count-charge", n = most)),
    });
    let worn = (!item.traits.is_empty()).then(|| traits_text(&item.traits, Voice::You, user, definitions));
    let others = [
        (item.unlocks, t!("rule-opens-every-lock")),
        (item.page.is_some(), t!("rule-pick-up-read")),
        (item.hones, t!("rule-spend-make-line")),
    ];
    let others = others.into_iter().filter(|(holds, _)| *holds).map(|(_, text)| text.to_owned());
    let all = [worn, used, thrown].into_iter().flatten().chain(footnotes(item.effects())).chain(charges).chain(others);
    Some(Vec::from_iter(all).join(" ")).filter(|text| !text.is_empty()).unwrap_or(t!("rule-has-no-use").into())
}

fn ability_text(ability: &Ability, traits: &[Trait], definitions: &Definitions) -> String {
    let who = Voice::It.who();
    let deeds = effects_phrase(&ability.effects, Victims::of(ability.reach, &who), &who, traits, definitions);
    let turns = m!("count-turn", n = ability.cooldown);
    let manner = match (ability.wind_up, ability.cooldown > 0) {
        (true, true) => Some(t!("ability-shown-and-slow", turns)),
        (true, false) => Some(t!("ability-shown").to_owned()),
        (false, true) => Some(t!("ability-slow", turns)),
        (false, false) => None,
    };
    let first = t!("ability-rule", ability = ability_name(&ability.name), deeds);
    Vec::from_iter([first].into_iter().chain(manner).chain(footnotes(&ability.effects))).join(" ")
}

/// A paragraph for a monster's side, one for its traits, and one for each ability.
pub(crate) fn monster_rules(
    side: Side,
    traits: &[Trait],
    abilities: &[Ability],
    definitions: &Definitions,
) -> Vec<String> {
    let side = match side {
        Side::Enemy => None,
        Side::Ally => Some(t!("rule-fights-on-your").into()),
        Side::Bystander => Some(t!("rule-takes-no-part").into()),
    };
    let own = (!traits.is_empty()).then(|| traits_text(traits, Voice::It, traits, definitions));
    side.into_iter()
        .chain(own)
        .chain(abilities.iter().map(|ability| ability_text(ability, traits, definitions)))
        .collect()
}
