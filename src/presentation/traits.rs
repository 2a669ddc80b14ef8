//! What traits and knacks do, as sentences about the player or a monster.

#![deny(clippy::wildcard_enum_match_arm)]

use std::mem::discriminant;

use super::{
    phrases::{Voice, rule_sentence},
    properties::{Victims, effects_phrase, them},
    terms::{condition_name, element_name, terrain_name, trigger_clause},
};
use crate::{
    content::{Definitions, Hardship, Heed, Knack, Trait, total},
    language::{Wording, ability_name, either, listed, noun},
    rules::numbers::{CHASE_STEPS, LEARNT_PERCENT},
};

/// As it follows `who`, with the numbers that it has for a user with these traits.
pub(super) fn trait_phrase(each: &Trait, who: &Wording, user: &[Trait], definitions: &Definitions) -> Wording {
    let phrase = match each {
        Trait::OnHit(effects) => {
            let area = Victims::one(m!("whoever-is-hit", who), them());
            m!("trait-on-hit", deeds = effects_phrase(effects, area, who, user, definitions))
        }
        Trait::OnDeath(act) => {
            let deeds = effects_phrase(&act.effects, Victims::of(act.reach, who), who, user, definitions);
            m!("trait-on-death", deeds)
        }
        Trait::Knack(knack) => knack_phrase(knack, who, user, definitions),
        Trait::Health(_) | Trait::Power(_) | Trait::Defense(_) => having(gain_of(each)),
        Trait::Sorcery(amount) => m!("trait-sorcery", amount),
        Trait::Charges(amount) => m!("trait-charges", amount),
        Trait::Shoves(amount) => m!("trait-shoves", cells = m!("count-cell", n = *amount), amount),
        Trait::Thorns(amount) => m!("trait-thorns", amount),
        Trait::Drains(amount) => m!("trait-drains", amount),
        Trait::Feeds(amount) => m!("trait-feeds", amount),
        Trait::Regenerates(amount) => m!("trait-regenerates", amount),
        Trait::Resists(element) => resisting(element_name(*element)),
        Trait::WeakTo(element) => m!("trait-weak", element = element_name(*element)),
        Trait::Immune(condition) => immunity(condition_name(*condition, who)),
        Trait::Sweeps => m!("trait-sweeps"),
        Trait::Pierces => m!("trait-pierces"),
        Trait::Lunges => m!("trait-lunges"),
        Trait::Ambushes => m!("trait-ambushes"),
        Trait::Braced => m!("trait-braced"),
        Trait::Flies => m!("trait-flies"),
        Trait::Swims => m!("trait-swims"),
        Trait::Heavy => m!("trait-heavy"),
        Trait::Fast => m!("trait-fast"),
        Trait::Slow => m!("trait-slow"),
        Trait::Quiet => m!("trait-quiet"),
        Trait::Loud => m!("trait-loud"),
        Trait::Trail(terrain) => m!("trait-trail", ground = terrain_name(*terrain)),
        Trait::FireTrail => m!("trait-fire-trail"),
        Trait::Splits => m!("trait-splits"),
        Trait::Becomes(id) => m!("trait-becomes", other = noun(id, definitions)),
        Trait::Rooted => m!("trait-rooted"),
        Trait::Aquatic => m!("trait-aquatic"),
        Trait::Wary => m!("trait-wary"),
        Trait::Skirmishes => m!("trait-skirmishes"),
        Trait::KeepsAway => m!("trait-keeps-away"),
        Trait::Hunts => m!("trait-hunts"),
        Trait::Boss => m!("trait-boss"),
        Trait::Learns => m!("trait-learns", percent = 100 - LEARNT_PERCENT, steps = m!("count-step", n = CHASE_STEPS)),
        Trait::Heeds(Heed::When) => m!("trait-heeds-when"),
        Trait::Heeds(Heed::If) => m!("trait-heeds-if"),
        Trait::Heeds(Heed::Shape) => m!("trait-heeds-where"),
        Trait::Heeds(Heed::Lead) => m!("trait-heeds-lead"),
        Trait::ReadsPage => m!("trait-reads-page"),
    };
    phrase.with("who", who)
}

/// As in `2 more health`, for a trait that is one of the three numbers.
fn gain_of(each: &Trait) -> Wording {
    let (amount, what) = number_of(each).unwrap_or_default();
    if amount < 0 { m!("gain-less", amount = -amount, what) } else { m!("gain-more", amount, what) }
}

fn number_of(each: &Trait) -> Option<(i32, Wording)> {
    let place = [Trait::Health, Trait::Power, Trait::Defense]
        .iter()
        .position(|kind| discriminant(&kind(0)) == discriminant(each))?;
    let (Trait::Health(amount) | Trait::Power(amount) | Trait::Defense(amount)) = each else { return None };
    Some((*amount, number_name(place)))
}

/// Health, power or defense.
pub(super) fn number_name(place: usize) -> Wording {
    match place {
        0 => m!("number-health"),
        1 => m!("number-power"),
        _ => m!("number-defense"),
    }
}

fn having(gains: Wording) -> Wording {
    m!("trait-numbers", gains)
}

fn resisting(elements: Wording) -> Wording {
    m!("trait-resists", elements)
}

fn immunity(conditions: Wording) -> Wording {
    m!("trait-immune", conditions)
}

pub(super) fn ability_phrase(name: &str, who: &Wording) -> Wording {
    m!("trait-ability", ability = ability_name(name), who)
}

pub(super) fn lost_ability_phrase(name: &str, who: &Wording) -> Wording {
    m!("trait-ability-lost", ability = ability_name(name), who)
}

fn knack_phrase(knack: &Knack, who: &Wording, user: &[Trait], definitions: &Definitions) -> Wording {
    match knack {
        Knack::Lines(count) => m!("knack-lines", count),
        Knack::Ink(amount) => m!("knack-ink", amount),
        Knack::Range(steps) => m!("knack-range", steps = m!("count-step", n = *steps)),
        Knack::Lasting(turns) => m!("knack-lasting", turns = m!("count-turn", n = *turns)),
        Knack::Wider(more) => m!("knack-wider", more),
        Knack::Stride(steps) => m!("knack-stride", steps),
        Knack::Rested(turns) => m!("knack-rested", turns = m!("count-turn", n = *turns)),
        Knack::Stronger(kind, percent) => m!("knack-stronger", kind = super::kind_name(*kind), percent),
        Knack::Terse(percent) => m!("knack-terse", percent),
        Knack::CountsAs(real, taken) => {
            m!("knack-counts-as", usual = trigger_clause(*taken), other = trigger_clause(*real))
        }
        Knack::OnCut(effects) => {
            effects_phrase(effects, Victims::one(m!("whoever-is-cut"), them()), who, user, definitions)
        }
        Knack::SecondVerbs => m!("knack-second-verbs"),
        Knack::Refrain => m!("knack-refrain"),
        Knack::CutsBoth => m!("knack-cuts-both"),
        Knack::QuickCuts => m!("knack-quick-cuts"),
        Knack::QuickWriting => m!("knack-quick-writing"),
        Knack::KeepsWords => m!("knack-keeps-words"),
    }
}

/// As it follows a subject that has just lost the trait.
pub(super) fn loss_phrase(lost: &Trait, who: &Wording, definitions: &Definitions) -> Wording {
    match number_of(lost) {
        Some((amount @ 0.., what)) => m!("trait-loses", who, amount, what),
        _ => m!("trait-lost", rule = trait_phrase(lost, who, &[], definitions)),
    }
}

pub(crate) fn traits_text(traits: &[Trait], voice: Voice, user: &[Trait], definitions: &Definitions) -> String {
    traits_text_of(&voice.who(), traits, user, definitions)
}

/// Short phrases share a sentence, and each long one has its own.
fn traits_text_of(who: &Wording, traits: &[Trait], user: &[Trait], definitions: &Definitions) -> String {
    let sums = [
        Trait::Health(total!(traits, Health)),
        Trait::Power(total!(traits, Power)),
        Trait::Defense(total!(traits, Defense)),
    ];
    let sums = sums.iter().filter(|sum| !matches!(sum, Trait::Health(0) | Trait::Power(0) | Trait::Defense(0)));
    let (mut elements, mut conditions, mut others) = (Vec::new(), Vec::new(), Vec::new());
    for each in traits.iter().filter(|each| number_of(each).is_none()) {
        if let Trait::Resists(element) = each {
            elements.push(element_name(*element));
        } else if let Trait::Immune(condition) = each {
            conditions.push(condition_name(*condition, who));
        } else {
            others.push(trait_phrase(each, who, user, definitions));
        }
    }
    let gains = Vec::from_iter(sums.map(gain_of));
    let groups = [
        (!gains.is_empty()).then(|| having(listed(gains))),
        (!elements.is_empty()).then(|| resisting(listed(elements))),
        (!conditions.is_empty()).then(|| immunity(either(conditions))),
    ];
    let is_short =
        |phrase: &Wording| textwrap::core::display_width(&phrase.text()) <= 40 && !phrase.text().contains([',', '，']);
    let (short, long): (Vec<_>, Vec<_>) =
        groups.into_iter().flatten().map(|group| group.with("who", who)).chain(others).partition(is_short);
    Vec::from_iter(short.chunks(3).map(listed).chain(long).map(|rule| rule_sentence(who, rule))).join(" ")
}

pub(crate) fn hardship_text(hardship: &Hardship, definitions: &Definitions) -> String {
    let of_each = |who: Wording, traits| traits_text_of(&who, traits, &[], definitions);
    match hardship {
        Hardship::Sleepers(0) => t!("traits-hardly-enemy-starts").into(),
        Hardship::Sleepers(percent) => t!("traits-enemies-start-asleep", percent),
        Hardship::MissingWords(percent) => t!("traits-all-words-missing", percent),
        Hardship::Toughness(percent) => t!("traits-enemies-health-past", percent),
        Hardship::Twists(100) => t!("traits-every-floor-can").into(),
        Hardship::Twists(percent) => t!("traits-floors-can-have", percent),
        Hardship::Player(traits) => traits_text(traits, Voice::You, &[], definitions),
        Hardship::Enemies(traits) => of_each(m!("who-every-enemy"), traits),
        Hardship::Bosses(traits) => of_each(m!("who-every-boss"), traits),
    }
}
