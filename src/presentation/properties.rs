//! The exact rules of a monster, an item or a perk, put into words from its definition.

#![deny(clippy::wildcard_enum_match_arm)]

use super::{
    capitalised,
    terms::{element_name, gas_name, terrain_name},
    words::{Noun, third_person},
};
use crate::content::{Ability, Definitions, Effect, ItemKind, Mention, Reach, Side, Trait, plural, total};

fn turns(count: i32) -> String {
    plural(count as usize, "turn")
}

fn teaches(traits: &[Trait]) -> bool {
    traits.iter().flat_map(|each| Mention::Trait(each).ids()).any(|named| matches!(named, Mention::Perk(_)))
}

/// With the numbers that they have for a user with these traits.
fn effects_text(effects: &[Effect], user: &[Trait], definitions: &Definitions) -> String {
    let (sorcery, shoves) = (total!(user, Sorcery), total!(user, Shoves));
    let text = |effect: &Effect| match effect {
        Effect::Blow(0) => "a blow".into(),
        Effect::Blow(bonus) => format!("a blow at {bonus:+} power"),
        Effect::Damage(amount) => format!("{} damage", amount + sorcery),
        Effect::Fire(amount) => format!("{} fire damage", amount + sorcery),
        Effect::Lightning(amount) => format!("{} lightning damage", amount + sorcery),
        Effect::Frost(amount) => format!("{} frost damage, which slows, or freezes the wet", amount + sorcery),
        Effect::Heal(amount) => format!("heals {amount}"),
        Effect::Inflict(condition, count) => format!("{} for {}", condition.id(), turns(*count)),
        Effect::Cure => "ends bad conditions".into(),
        Effect::Push(cells) => format!("pushes {}", cells + shoves),
        Effect::Pull(cells) => format!("pulls {cells}"),
        Effect::Swap => "swaps places".into(),
        Effect::Steal => "steals an item and flees".into(),
        // Perks that teach perks could go round in a circle.
        Effect::Teach(perk) if teaches(&definitions.perks[perk].traits) => definitions.perks[perk].name.to_string(),
        Effect::Teach(perk) => format!("{} for good", traits_text(&definitions.perks[perk].traits, user, definitions)),
        Effect::Flames(count) => format!("flames for {}", turns(*count)),
        Effect::Gas(gas, _) => gas_name(*gas).into(),
        Effect::Lay(terrain) => format!("leaves {}", terrain_name(*terrain)),
        Effect::Noise(steps) => format!("wakes and lures all within {steps}"),
        Effect::Summon(id, 1) => format!("summons {}", Noun::of(id, definitions).a()),
        Effect::Summon(id, count) => format!("summons {} ×{count}", Noun::of(id, definitions).bare()),
        Effect::Blink => "a leap".into(),
        Effect::Charge => "a rush that a wall ends in a daze".into(),
        Effect::Perish => "its own death".into(),
        Effect::Reveal => "maps the room".into(),
        Effect::Recharge => "recharges your wands".into(),
        Effect::LendTrait(lent, count) => format!("“{}” for {}", trait_text(lent, &[], definitions), turns(*count)),
        Effect::RemoveTrait(removed) => format!("takes away “{}”", trait_text(removed, &[], definitions)),
        Effect::LendAbility(lent, count) => format!("the power to {} for {}", &*lent.name, turns(*count)),
        Effect::RemoveAbility(1) => "takes away a monster's first ability".into(),
        Effect::RemoveAbility(number) => format!("takes away a monster's ability number {number}"),
    };
    effects.iter().map(text).collect::<Vec<_>>().join(", ")
}

fn act_text(reach: Reach, effects: &[Effect], user: &[Trait], definitions: &Definitions) -> String {
    let reach = match reach {
        Reach::User => String::new(),
        Reach::Nearest(range) => format!(", to the nearest enemy within {range}"),
        Reach::Creature(32) => ", to one enemy in sight".into(),
        Reach::Creature(range) => format!(", to one enemy within {range}"),
        Reach::FreeCell(range) => format!(" to a free cell within {range}"),
        Reach::Bolt(range) => format!(", to the first in a line of {range}"),
        Reach::Beam(range) => format!(", to all in a line of {range}"),
        Reach::Cone(range) => format!(", in a cone of {range}"),
        Reach::Blast { radius, .. } => format!(", to all within {radius} of a cell"),
        Reach::Around(steps) => format!(", to all within {}", plural(steps as usize, "step")),
        Reach::Cross(range) => format!(", in a cross of {range}"),
        Reach::Allies(steps) => format!(", for allies within {steps}"),
    };
    effects_text(effects, user, definitions) + &reach
}

fn trait_text(each: &Trait, user: &[Trait], definitions: &Definitions) -> String {
    match each {
        Trait::Health(amount) => format!("{amount:+} health"),
        Trait::Power(amount) => format!("{amount:+} power"),
        Trait::Defense(amount) => format!("{amount:+} defense"),
        Trait::Sorcery(amount) => format!("{amount:+} to damage that is no blow"),
        Trait::Charges(amount) => format!("{amount:+} charge for each wand"),
        Trait::Shoves(amount) => format!("pushes go {amount} further and hurt {amount} more"),
        Trait::Thorns(amount) => format!("{amount} damage to whoever strikes from beside"),
        Trait::Drains(amount) => format!("a close blow heals up to {amount}"),
        Trait::Feeds(amount) => format!("a kill heals {amount}"),
        Trait::Regenerates(amount) => format!("heals {amount} a turn unless burning or poisoned"),
        Trait::Resists(element) => format!("proof against {}", element_name(*element)),
        Trait::WeakTo(element) => format!("{} does double", element_name(*element)),
        Trait::Immune(condition) => format!("never {}", condition.id()),
        Trait::Sweeps => "strikes all who are adjacent".into(),
        Trait::Pierces => "also strikes the one behind".into(),
        Trait::Lunges => "a step straight at an enemy strikes it for double".into(),
        Trait::Ambushes => "triple damage on sleepers, and double on the confused, afraid, dazed or wound up".into(),
        Trait::Braced => "+1 defense for each adjacent enemy past the first".into(),
        Trait::OnHit(effects) => format!("on a hit: {}", effects_text(effects, user, definitions)),
        Trait::OnDeath(act) => format!("on death: {}", act_text(act.reach, &act.effects, user, definitions)),
        Trait::Flies => "flies".into(),
        Trait::Swims => "swims".into(),
        Trait::Heavy => "cannot be pushed, pulled or swapped".into(),
        Trait::Fast => "fast".into(),
        Trait::Slow => "slow".into(),
        Trait::Quiet => "sleepers do not stir".into(),
        Trait::Loud => "each step wakes sleepers nearby".into(),
        Trait::Trail(terrain) => format!("leaves {} behind", terrain_name(*terrain)),
        Trait::FireTrail => "leaves fire behind".into(),
        Trait::Splits => "splits in two when a blow does not kill it".into(),
        Trait::Becomes(id) => format!("rises again as {}", Noun::of(id, definitions).a()),
        Trait::Rooted => "never walks, and cannot be pushed, pulled or swapped".into(),
        Trait::Aquatic => "keeps to water".into(),
        Trait::Wary => "will not enter a corridor alone".into(),
        Trait::Skirmishes => "steps back after striking".into(),
        Trait::KeepsAway => "keeps its distance".into(),
        Trait::Boss => "a boss".into(),
    }
}

pub(crate) fn traits_text(traits: &[Trait], user: &[Trait], definitions: &Definitions) -> String {
    traits.iter().map(|each| trait_text(each, user, definitions)).collect::<Vec<_>>().join("; ")
}

pub(crate) fn item_text(item: &ItemKind, user: &[Trait], definitions: &Definitions) -> String {
    let recharge = if item.reloads { "waiting reloads" } else { "back on each floor" };
    let parts = [
        Some(traits_text(&item.traits, user, definitions)).filter(|text| !text.is_empty()),
        item.act.as_ref().map(|act| act_text(act.reach, &act.effects, user, definitions)),
        item.thrown.as_ref().map(|thrown| {
            let reach = if thrown.splash > 0 { Reach::Around(thrown.splash) } else { Reach::User };
            format!("thrown: {}", act_text(reach, &thrown.effects, user, definitions))
        }),
        item.charges_for(user, 0).map(|(_, most)| format!("{}, {recharge}", plural(most as usize, "charge"))),
        item.unlocks.then(|| "opens every lock on this floor".into()),
    ];
    Some(parts.into_iter().flatten().collect::<Vec<_>>().join("; "))
        .filter(|text| !text.is_empty())
        .unwrap_or("does nothing".into())
}

/// A sentence for a monster's side, one for its traits, and one for each ability.
pub(crate) fn monster_rules(
    side: Side,
    traits: &[Trait],
    abilities: &[Ability],
    definitions: &Definitions,
) -> Vec<String> {
    let ability = |ability: &Ability| {
        let warning = if ability.wind_up { ", after marking its cells" } else { "" };
        let rest =
            if ability.cooldown > 0 { format!(" Then not for {}.", turns(ability.cooldown)) } else { String::new() };
        format!(
            "{}{warning}: {}.{rest}",
            third_person(&ability.name),
            act_text(ability.reach, &ability.effects, traits, definitions)
        )
    };
    let side = match side {
        Side::Enemy => None,
        Side::Ally => Some("Fights on your side.".into()),
        Side::Bystander => Some("Takes no part in any fight.".into()),
    };
    let traits = (!traits.is_empty()).then(|| traits_text(traits, traits, definitions) + ".");
    side.into_iter().chain(traits).chain(abilities.iter().map(ability)).map(|line| capitalised(&line)).collect()
}
