//! What effects, items and abilities do, as sentences made from their definitions.

#![deny(clippy::wildcard_enum_match_arm)]

use super::{
    Noun, capitalised,
    english::{Voice, counted, listed, third_person},
    terms::{element_name, gas_name, terrain_name},
    traits::{trait_phrase, traits_text},
};
use crate::content::{Ability, Condition, Definitions, Effect, ItemKind, Mention, Reach, Side, Trait, total};

/// What effects fall on. It is named in full once, and briefly after that.
pub(super) struct Victims {
    pub who: String,
    /// With its preposition.
    pub place: String,
    pub pronoun: &'static str,
    named: Option<&'static str>,
}

impl Victims {
    pub fn new(who: impl Into<String>, place: impl Into<String>, pronoun: &'static str) -> Self {
        Self { who: who.into(), place: place.into(), pronoun, named: None }
    }

    pub fn of(reach: Reach, voice: Voice) -> Self {
        let (user, cells) = (voice.pick("you", "it"), |count: i32| counted(count, "cell"));
        let all = |place: String| Self::new(format!("everyone {place}"), place, "them");
        let one = |who: String| Self::new(&who, format!("under {who}"), voice.pick("it", "them"));
        match reach {
            Reach::User => {
                let own = voice.pick("yourself", "itself");
                Self::new(own, format!("under {user}"), own)
            }
            Reach::Nearest(range) => one(format!("the nearest enemy within {}", cells(range))),
            Reach::Creature(32) => one("one creature in sight".into()),
            Reach::Creature(range) => one(format!("one creature within {}", cells(range))),
            Reach::FreeCell(range) => Self::new("nobody", format!("on a free cell up to {range} away"), "nobody"),
            Reach::Bolt(1) => one(format!("a creature beside {user}")),
            Reach::Bolt(range) => Self {
                place: format!("along a line of {}", cells(range)),
                ..one(format!("the first creature in a line of {}", cells(range)))
            },
            Reach::Beam(range) => all(format!("in a line of {}", cells(range))),
            Reach::Cone(1) => all(format!("in the three cells before {user}")),
            Reach::Cone(range) => all(format!("in a cone of {}", cells(range))),
            Reach::Blast { radius: 0, .. } => all("on a chosen cell".into()),
            Reach::Blast { radius, .. } => all(format!("within {} of a chosen spot", cells(radius))),
            Reach::Around(1) => all(format!("beside {user}")),
            Reach::Around(steps) => all(format!("within {steps} steps")),
            Reach::Cross(range) => all(format!("in a cross of {}", cells(range))),
            Reach::Allies(steps) => {
                let allies = format!("every ally within {}", counted(steps, "step"));
                Self::new(&allies, format!("under {allies}"), "them")
            }
        }
    }

    fn victim(&mut self) -> String {
        self.named.replace(self.pronoun).map_or(self.who.clone(), String::from)
    }

    fn ground(&mut self) -> String {
        let is_named = self.named.is_some();
        self.named.get_or_insert("whoever is there");
        if is_named { "there".into() } else { self.place.clone() }
    }
}

fn inflicting(condition: Condition, whom: &str) -> String {
    match condition {
        Condition::Burning => format!("set {whom} alight"),
        Condition::Poisoned => format!("poison {whom}"),
        Condition::Wet => format!("soak {whom}"),
        Condition::Frozen => format!("freeze {whom}"),
        Condition::Confused => format!("confuse {whom}"),
        Condition::Asleep => format!("put {whom} to sleep"),
        Condition::Afraid => format!("frighten {whom}"),
        Condition::Hasted => format!("hasten {whom}"),
        Condition::Slowed => format!("slow {whom}"),
        Condition::Shielded => format!("shield {whom}"),
        Condition::Flying => format!("let {whom} fly"),
        Condition::Enraged => format!("enrage {whom}"),
    }
}

/// In the form that follows "you", with the numbers that it has for a user with these traits.
fn effect_phrase(effect: &Effect, area: &mut Victims, user: &[Trait], definitions: &Definitions) -> String {
    let turns = |count: &i32| counted(*count, "turn");
    let damage = |amount: &i32| format!("for {} damage", amount + total!(user, Sorcery));
    let as_a_rule = |each: &Trait| format!("it {}", trait_phrase(each, Voice::It, &[], definitions));
    match effect {
        Effect::Blow(0) => format!("strike {}", area.victim()),
        Effect::Blow(bonus) => {
            format!("strike {} with {} {} power", area.victim(), bonus.abs(), if *bonus > 0 { "extra" } else { "less" })
        }
        Effect::Damage(amount) => format!("hit {} {}", area.victim(), damage(amount)),
        Effect::Fire(amount) => format!("burn {} {}", area.victim(), damage(amount)),
        Effect::Lightning(amount) => format!("shock {} {}", area.victim(), damage(amount)),
        Effect::Frost(amount) | Effect::Chill(amount) => format!("chill {} {}", area.victim(), damage(amount)),
        Effect::Heal(amount) => format!("heal {} by {amount}", area.victim()),
        Effect::Inflict(condition, count) => format!("{} for {}", inflicting(*condition, &area.victim()), turns(count)),
        Effect::Cure => format!("rid {} of every bad condition", area.victim()),
        Effect::Push(cells) => format!("push {} back {}", area.victim(), counted(cells + total!(user, Shoves), "cell")),
        Effect::Pull(cells) => format!("pull {} in by {}", area.victim(), counted(*cells, "cell")),
        Effect::Swap => format!("change places with {}", area.victim()),
        Effect::Steal => format!("steal an item from {}", area.victim()),
        Effect::Teach(perk) => {
            let perk = &definitions.perks[perk];
            // Perks that teach perks could go round in a circle.
            let mut named = perk.traits.iter().flat_map(|each| Mention::Trait(each).ids());
            if named.any(|id| matches!(id, Mention::Perk(_))) || perk.traits.is_empty() {
                return format!("gain {}", &*perk.name);
            }
            let phrases =
                Vec::from_iter(perk.traits.iter().map(|each| trait_phrase(each, Voice::You, user, definitions)));
            format!("gain {}, so that from now on you {}", &*perk.name, listed(&phrases))
        }
        Effect::Flames(count) => format!("light a fire {} for {}", area.ground(), turns(count)),
        Effect::Gas(gas, _) => format!("release {} {}", gas_name(*gas), area.ground()),
        Effect::Lay(terrain) => format!("leave {} {}", terrain_name(*terrain), area.ground()),
        Effect::Noise(steps) => format!("alert every monster within {}", counted(*steps, "step")),
        Effect::Summon(id, 1) => format!("summon {}", Noun::of(id, definitions).a()),
        Effect::Summon(id, 2) => format!("summon {}, and then another", Noun::of(id, definitions).a()),
        Effect::Summon(id, count) => format!("summon {} {count} times over", Noun::of(id, definitions).a()),
        Effect::Blink => format!("land {}", area.ground()),
        Effect::Charge => "rush forward".into(),
        Effect::Perish => "die".into(),
        Effect::Reveal => "map the room".into(),
        Effect::Recharge => "recharge your wands".into(),
        Effect::LendTrait(lent, count) => {
            format!("change {} for {}, so that {}", area.victim(), turns(count), as_a_rule(lent))
        }
        Effect::RemoveTrait(removed) => format!("strip {} of the rule that {}", area.victim(), as_a_rule(removed)),
        Effect::LendAbility(lent, count) => format!("let {} {} for {}", area.victim(), &*lent.name, turns(count)),
        Effect::RemoveAbility(1) => format!("strip {} of its first ability", area.victim()),
        Effect::RemoveAbility(number) => format!("strip {} of ability number {number}", area.victim()),
    }
}

/// All that the effects do, as it follows "you" or "it".
pub(super) fn effects_phrase(
    effects: &[Effect],
    mut area: Victims,
    voice: Voice,
    user: &[Trait],
    definitions: &Definitions,
) -> String {
    let phrases = effects.iter().enumerate().map(|(index, effect)| {
        let phrase = voice.verb(&effect_phrase(effect, &mut area, user, definitions));
        let is_hit = |effect: &Effect| matches!(effect, Effect::Damage(_));
        if is_hit(effect) && effects[..index].iter().any(is_hit) {
            phrase.replacen(" for ", " again for ", 1)
        } else {
            phrase
        }
    });
    Some(listed(&Vec::from_iter(phrases))).filter(|text| !text.is_empty()).unwrap_or_else(|| voice.verb("do nothing"))
}

/// A word or two for each effect, with plain damage summed.
pub(super) fn effects_brief(
    effects: &[Effect],
    is_own: bool,
    user: &[Trait],
    definitions: &Definitions,
) -> Vec<String> {
    let (bonus, whom) = (total!(user, Sorcery), if is_own { "you" } else { "" });
    let plain = |effect: &Effect| if let Effect::Damage(amount) = effect { Some(amount + bonus) } else { None };
    let damage = effects.iter().filter_map(plain).reduce(i32::saturating_add).map(|sum| format!("{sum} damage"));
    let brief = |effect: &Effect| {
        if let Effect::Fire(amount) | Effect::Lightning(amount) | Effect::Frost(amount) | Effect::Chill(amount) = effect
        {
            format!("{} {}", amount + bonus, effect.facts().element.map_or("", element_name))
        } else if let Effect::Inflict(condition, _) = effect {
            inflicting(*condition, whom).replace("  ", " ").trim_end().into()
        } else if let Effect::Push(_) | Effect::Pull(_) = effect {
            if matches!(effect, Effect::Push(_)) { "push back" } else { "pull in" }.into()
        } else if let Effect::Flames(_) = effect {
            "start a fire".into()
        } else {
            let mut victims = Victims::new(if is_own { "you" } else { "it" }, "", "it");
            effect_phrase(effect, &mut victims, user, definitions).trim_end().into()
        }
    };
    damage.into_iter().chain(effects.iter().filter(|effect| plain(effect).is_none()).map(brief)).collect()
}

/// Sentences for what their verbs do not say.
pub(super) fn footnotes<'a>(effects: impl IntoIterator<Item = &'a Effect>) -> Vec<String> {
    let note = |effect: &Effect| {
        let chills = matches!(effect, Effect::Frost(_)).then_some("A chill slows, and freezes whoever is wet.");
        let chills = chills.or(matches!(effect, Effect::Chill(_))
            .then_some("This chill slows for a turn for each damage, up to 4, and freezes whoever is wet."));
        let shocks = matches!(effect, Effect::Lightning(_))
            .then_some("A shock doubles on the wet, and runs through water, even to you.");
        chills.or(shocks).or(matches!(effect, Effect::Charge).then_some("A rush into a wall dazes it."))
    };
    let mut notes = Vec::from_iter(effects.into_iter().filter_map(note).map(String::from));
    notes.dedup();
    notes
}

pub(crate) fn item_text(item: &ItemKind, user: &[Trait], definitions: &Definitions) -> String {
    let does = |effects, area| effects_phrase(effects, area, Voice::You, user, definitions);
    let used = item.act.as_ref().map(|act| {
        let lead = if item.worn.is_some() { "use it to " } else { "" };
        capitalised(&format!("{lead}{}.", does(&act.effects, Victims::of(act.reach, Voice::You))))
    });
    let thrown = item.thrown.as_ref().map(|thrown| {
        let place = format!("within {} of where it lands", counted(thrown.splash, "step"));
        let area = match thrown.splash {
            0 => Victims::new("whoever it hits", "where it lands", "them"),
            _ => Victims::new(format!("everyone {place}"), place, "them"),
        };
        let after = if thrown.survives { " You can pick it up again." } else { "" };
        format!("Throw it to {}.{after}", does(&thrown.effects, area))
    });
    let charges = item.charges_for(user, 0).map(|(_, most)| {
        let renewal = if item.reloads { "reloads when you wait" } else { "fills again on each floor" };
        format!("It holds {}, and {renewal}.", counted(most, "charge"))
    });
    let worn = (!item.traits.is_empty()).then(|| traits_text(&item.traits, Voice::You, user, definitions));
    let others = [
        (item.unlocks, "It opens every lock on this floor."),
        (item.page.is_some(), "Pick it up to read it. It takes no room, and the codex keeps it."),
        (item.hones, "Spend it to make a line of your page stronger, or to improve a piece of gear."),
    ];
    let others = others.into_iter().filter(|(holds, _)| *holds).map(|(_, text)| text.to_owned());
    let all = [worn, used, thrown].into_iter().flatten().chain(footnotes(item.effects())).chain(charges).chain(others);
    Some(Vec::from_iter(all).join(" ")).filter(|text| !text.is_empty()).unwrap_or("It has no use in a fight.".into())
}

fn ability_text(ability: &Ability, traits: &[Trait], definitions: &Definitions) -> String {
    let does = effects_phrase(&ability.effects, Victims::of(ability.reach, Voice::It), Voice::It, traits, definitions);
    let manner = [
        ability.wind_up.then(|| "shows this a turn ahead".to_owned()),
        (ability.cooldown > 0).then(|| format!("cannot do it again for {}", counted(ability.cooldown, "turn"))),
    ];
    let manner = Some(listed(&Vec::from_iter(manner.into_iter().flatten()))).filter(|text| !text.is_empty());
    let first = format!("When it {}, it {does}.", third_person(&ability.name));
    let sentences =
        [first].into_iter().chain(manner.map(|manner| format!("It {manner}."))).chain(footnotes(&ability.effects));
    Vec::from_iter(sentences).join(" ")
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
        Side::Ally => Some("It fights on your side.".into()),
        Side::Bystander => Some("It takes no part in any fight.".into()),
    };
    let own = (!traits.is_empty()).then(|| traits_text(traits, Voice::It, traits, definitions));
    side.into_iter()
        .chain(own)
        .chain(abilities.iter().map(|ability| ability_text(ability, traits, definitions)))
        .collect()
}
