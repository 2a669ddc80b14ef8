//! What traits and knacks do, as sentences about the player or a monster.

#![deny(clippy::wildcard_enum_match_arm)]

use super::{
    Noun,
    english::{Voice, counted, listed},
    properties::{Victims, effects_phrase},
    terms::{element_name, terrain_name, trigger_clause},
};
use crate::{
    content::{Definitions, Hardship, Heed, Knack, Trait, WordKind, total},
    rules::numbers::{CHASE_STEPS, LEARNT_PERCENT},
};

/// As it follows "you" or "it", with the numbers that it has for a user with these traits.
pub(super) fn trait_phrase(each: &Trait, voice: Voice, user: &[Trait], definitions: &Definitions) -> String {
    let (you, your) = (voice.pick("you", "it"), voice.pick("your", "its"));
    let you_do = |phrase| format!("{you} {}", voice.verb(phrase));
    let more =
        |amount: &i32, what| format!("have {} {} {what}", amount.abs(), if *amount < 0 { "less" } else { "more" });
    let phrase = match each {
        Trait::OnHit(effects) => {
            let victim = format!("whoever {}", you_do("hit"));
            let area = Victims::new(&victim, format!("under {victim}"), "them");
            return effects_phrase(effects, area, voice, user, definitions);
        }
        Trait::OnDeath(act) => {
            let does = effects_phrase(&act.effects, Victims::of(act.reach, voice), voice, user, definitions);
            return format!("{does} when {}", you_do("die"));
        }
        Trait::Knack(knack) => knack_phrase(knack, user, definitions),
        Trait::Health(amount) => more(amount, "health"),
        Trait::Power(amount) => more(amount, "power"),
        Trait::Defense(amount) => more(amount, "defense"),
        Trait::Sorcery(amount) => format!("do {amount} more damage with anything but a blow"),
        Trait::Charges(amount) => format!("get {} from each wand", counted(*amount, "extra charge")),
        Trait::Shoves(amount) => format!("push {} further, and {amount} damage harder", counted(*amount, "cell")),
        Trait::Thorns(amount) => format!("do {amount} damage to whoever hits {you} from close by"),
        Trait::Drains(amount) => format!("heal up to {amount} with each close blow"),
        Trait::Feeds(amount) => format!("heal {amount} with each kill"),
        Trait::Regenerates(amount) => format!("heal {amount} a turn unless burning or poisoned"),
        Trait::Resists(element) => format!("are proof against {}", element_name(*element)),
        Trait::WeakTo(element) => format!("take double damage from {}", element_name(*element)),
        Trait::Immune(condition) => return format!("cannot be {}", condition.id()),
        Trait::Sweeps => format!("strike everyone beside {you} at once"),
        Trait::Pierces => "strike through to whoever stands behind".into(),
        Trait::Lunges => "strike for double by stepping straight at an enemy".into(),
        Trait::Ambushes => "do triple damage to sleepers, and double to the confused, afraid, dazed or wound up".into(),
        Trait::Braced => format!("gain 1 defense for each enemy beside {you} past the first"),
        Trait::Flies => "fly".into(),
        Trait::Swims => "swim".into(),
        Trait::Heavy => "are too heavy to be moved".into(),
        Trait::Fast => "are fast".into(),
        Trait::Slow => "are slow".into(),
        Trait::Quiet => "pass sleepers without stirring them".into(),
        Trait::Loud => "wake nearby sleepers with each step".into(),
        Trait::Trail(terrain) => format!("leave {} behind {you}", terrain_name(*terrain)),
        Trait::FireTrail => format!("leave fire behind {you}"),
        Trait::Splits => format!("split in two when a blow does not kill {you}"),
        Trait::Becomes(id) => format!("rise again as {}", Noun::of(id, definitions).a()),
        Trait::Rooted => format!("are rooted to {your} cell, and cannot be pushed"),
        Trait::Aquatic => "keep to the water".into(),
        Trait::Wary => "refuse to enter a corridor alone".into(),
        Trait::Skirmishes => "step back after each blow".into(),
        Trait::KeepsAway => format!("keep {your} distance"),
        Trait::Hunts => "always know where to find the enemy".into(),
        Trait::Boss => "are a boss".into(),
        Trait::Learns => {
            format!(
                "take {}% less from a line each time that it fires, until that line rests for as many turns, and can step and attack in one turn round a corner, or against a run of more than {CHASE_STEPS} steps",
                100 - LEARNT_PERCENT
            )
        }
        Trait::Heeds(heed) => format!(
            "take half from lines {}",
            match heed {
                Heed::When => "with no “when” word",
                Heed::If => "with no “if” word",
                Heed::Shape => "with no “where” word",
                Heed::Lead => "that no other line has set up or set off",
            }
        ),
        Trait::ReadsPage => "gain each line of the page as an attack".into(),
    };
    voice.verb(&phrase)
}

fn knack_phrase(knack: &Knack, user: &[Trait], definitions: &Definitions) -> String {
    match knack {
        Knack::Lines(count) => format!("have {} on your page", counted(*count, "more line")),
        Knack::Ink(amount) => format!("get {amount} more ink on each floor, and can carry {amount} more"),
        Knack::Range(steps) => format!("cut and write from {} further away", counted(*steps, "step")),
        Knack::Lasting(turns) => format!("write words that hold {} longer", counted(*turns, "turn")),
        Knack::Wider(more) => format!("make every shape reach {more} further"),
        Knack::Stride(steps) => {
            format!("can take {} in a row that set off a “step” line", counted(*steps, "more step"))
        }
        Knack::Rested(turns) => format!("get a line's help again {} sooner", counted(*turns, "turn")),
        Knack::Stronger(kind, percent) => {
            let article = if *kind == WordKind::If { "an" } else { "a" };
            format!("make each line with {article} “{}” word {percent}% stronger", super::kind_name(*kind))
        }
        Knack::Terse(percent) => format!("make each line of a single word {percent}% stronger"),
        Knack::CountsAs(real, taken) => {
            format!("set off your “{}” lines also {}", trigger_clause(*taken), trigger_clause(*real))
        }
        Knack::OnCut(effects) => effects_phrase(
            effects,
            Victims::new("whoever you cut", "under whoever you cut", "them"),
            Voice::You,
            user,
            definitions,
        ),
        Knack::SecondVerbs => "have room for a second verb in every line".into(),
        Knack::Refrain => "can set off your first line twice in a turn".into(),
        Knack::CutsBoth => "take both rules from a monster with one cut, and keep the word that you chose".into(),
        Knack::QuickCuts => "cut without spending a turn".into(),
        Knack::QuickWriting => "write without spending a turn".into(),
        Knack::KeepsWords => "get a word back when you bind another in its place during a fight".into(),
    }
}

/// As it follows a subject that has just lost the trait.
pub(super) fn loss_phrase(lost: &Trait, voice: Voice, definitions: &Definitions) -> String {
    let phrase = trait_phrase(lost, voice, &[], definitions);
    match phrase.split_once(' ') {
        Some((verb, _)) if matches!(lost, Trait::Regenerates(_)) => format!("no longer {verb} each turn"),
        _ if lost.on_death().is_some() => {
            format!("no longer {} when {}", voice.verb("burst"), voice.pick("you die", "it dies"))
        }
        Some(("has" | "have", rest)) if rest.contains(" more ") && lost.knack().is_none() => {
            format!("{} {}", voice.verb("lose"), rest.replace(" more", ""))
        }
        Some((verb @ ("is" | "are"), rest)) => format!("{verb} no longer {rest}"),
        Some(("cannot", rest)) => format!("can now {rest}"),
        _ => format!("no longer {phrase}"),
    }
}

/// Short phrases share a sentence, and each long one has its own.
pub(crate) fn traits_text(traits: &[Trait], voice: Voice, user: &[Trait], definitions: &Definitions) -> String {
    let sums = [
        Trait::Health(total!(traits, Health)),
        Trait::Power(total!(traits, Power)),
        Trait::Defense(total!(traits, Defense)),
    ];
    let sums = sums.iter().filter(|sum| !matches!(sum, Trait::Health(0) | Trait::Power(0) | Trait::Defense(0)));
    let phrase = |each| trait_phrase(each, voice, user, definitions);
    // Those that begin with the same words say them once.
    let merged = |alike: Vec<&Trait>, shared: usize, last: &str| {
        let phrases = Vec::from_iter(alike.into_iter().map(|each| trait_phrase(each, voice, user, definitions)));
        let rest = phrases.iter().skip(1).filter_map(|phrase| phrase.splitn(shared + 1, ' ').last().map(String::from));
        Some(listed(&Vec::from_iter(phrases.first().cloned().into_iter().chain(rest))).replace(" and ", last))
            .filter(|text| !text.is_empty())
    };
    let those = |holds: fn(&Trait) -> bool| Vec::from_iter(traits.iter().filter(|each| holds(each)));
    let groups = [
        merged(sums.collect(), 1, " and "),
        merged(those(|each| matches!(each, Trait::Resists(_))), 3, " and "),
        merged(those(|each| matches!(each, Trait::Immune(_))), 2, " or "),
    ];
    let others = those(|each| {
        !matches!(each, Trait::Health(_) | Trait::Power(_) | Trait::Defense(_) | Trait::Resists(_) | Trait::Immune(_))
    });
    let phrases = groups.into_iter().flatten().chain(others.into_iter().map(phrase));
    let (short, long): (Vec<_>, Vec<_>) = phrases.partition(|phrase| phrase.len() <= 40 && !phrase.contains(','));
    let all = short.chunks(3).map(listed).chain(long);
    Vec::from_iter(all.map(|phrase| format!("{} {phrase}.", voice.pick("You", "It")))).join(" ")
}

pub(crate) fn hardship_text(hardship: &Hardship, definitions: &Definitions) -> String {
    let of_each = |whom: &str, traits| traits_text(traits, Voice::It, &[], definitions).replacen("It", whom, 1);
    match hardship {
        Hardship::Sleepers(0) => "Hardly an enemy starts asleep.".into(),
        Hardship::Sleepers(percent) => format!("{percent}% of enemies start asleep."),
        Hardship::MissingWords(percent) => format!("{percent}% of all words are missing."),
        Hardship::Toughness(percent) => format!("Enemies' health past their first 10 is raised by {percent}%."),
        Hardship::Twists(100) => "Every floor that can have a twist has one.".into(),
        Hardship::Twists(percent) => format!("{percent}% of the floors that can have a twist have one."),
        Hardship::Player(traits) => traits_text(traits, Voice::You, &[], definitions),
        Hardship::Enemies(traits) => of_each("Every enemy", traits),
        Hardship::Bosses(traits) => of_each("Every boss", traits),
    }
}
