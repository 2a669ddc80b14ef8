//! The one place where events and refusals become sentences.

use super::{Tone, room_title};
use crate::{
    autopilot::Stop,
    content::Definitions,
    rules::{Actor, Cause, Dungeon, Event, Refusal, slot_letter},
};

/// `None` for what the player does not notice, or sees well enough on the map.
pub(crate) fn event_text(event: &Event, dungeon: &Dungeon) -> Option<(Tone, String)> {
    let definitions = dungeon.definitions();
    let name = |id| definitions.name(id);
    let the = |actor| the(actor, definitions);
    let (tone, text) = match event {
        Event::Moved { .. } => return None,
        Event::Hurt { who, cause: Cause::Blow { by, .. }, .. } | Event::Died { who, cause: Cause::Blow { by, .. } }
            if !who.seen && !by.seen =>
        {
            return None;
        }
        Event::Hurt { who, damage, cause } => {
            let tone = if who.is_player() { Tone::Harm } else { Tone::Attack };
            (tone, harm_text(who, *damage, cause, definitions))
        }
        Event::Died { who, cause } if who.is_player() => {
            (Tone::Harm, format!("You die, killed by {}.", killer_text(cause, definitions)))
        }
        Event::Died { who, .. } => (Tone::Good, format!("{} dies.", the(who))),
        Event::PickedUp { item, slot } => {
            (Tone::Plain, format!("You pick up the {} ({}).", name(item), slot_letter(*slot)))
        }
        Event::Dropped { item } => (Tone::Plain, format!("You drop the {}.", name(item))),
        Event::Healed { item, amount } => (Tone::Good, format!("The {} heals you for {amount}.", name(item))),
        Event::Exploded { item, .. } => (Tone::Attack, format!("The {} bursts into flame.", name(item))),
        Event::BecameConfused { who, turns } => (Tone::Attack, format!("{} is confused for {turns} turns.", the(who))),
        Event::Recovered { who } => {
            (Tone::Plain, format!("{} recovers, and is no longer confused.", the(&Actor { seen: true, ..who.clone() })))
        }
        Event::PushedAside { monster } => (Tone::Plain, format!("You shoulder the {} aside.", name(monster))),
        Event::EnteredRoom { room } => {
            (Tone::Story, format!("You enter {}.", room_title(dungeon.current_floor(), *room)))
        }
        Event::EnteredFloor { floor } => (Tone::Story, format!("You descend to {}.", dungeon.pack.floors[*floor].name)),
        Event::Won if dungeon.pack.victory.is_empty() => (Tone::Story, "You have found the way out. You win!".into()),
        Event::Won => (Tone::Story, format!("{} You win!", dungeon.pack.victory)),
    };
    Some((tone, capitalised(&text)))
}

fn harm_text(who: &Actor, damage: i32, cause: &Cause, definitions: &Definitions) -> String {
    let target = the(who, definitions);
    match cause {
        Cause::Lightning(_) => format!("Lightning strikes {target} for {damage}."),
        Cause::Fire(_) => format!("The fire burns {target} for {damage}."),
        Cause::Blow { by, power, defense } => {
            let (hit, does) = if by.is_player() { ("hit", "do") } else { ("hits", "does") };
            let outcome = if damage > 0 { format!(" for {damage}") } else { format!(", but {does} no damage") };
            let reason = if *defense > 0 { format!(" ({power} power − {defense} defense)") } else { String::new() };
            format!("{} {hit} {target}{outcome}{reason}.", the(by, definitions))
        }
    }
}

/// Finishes the sentence "Killed by ...".
pub(crate) fn killer_text(cause: &Cause, definitions: &Definitions) -> String {
    match cause {
        Cause::Blow { by, .. } => {
            let name = by.monster.as_ref().map_or("delver", |id| definitions.name(id));
            let starts_with_vowel = name.to_lowercase().starts_with(['a', 'e', 'i', 'o', 'u']);
            format!("{} {name}", if starts_with_vowel { "an" } else { "a" })
        }
        Cause::Lightning(item) | Cause::Fire(item) => format!("your own {}", definitions.name(item)),
    }
}

pub(crate) fn refusal_text(refusal: &Refusal, definitions: &Definitions) -> String {
    match refusal {
        Refusal::RunOver => "The run is over.".into(),
        Refusal::Wall => "A wall is in the way.".into(),
        Refusal::LeadsNowhere => "No room lies that way.".into(),
        Refusal::WalledOffBeyond => "The room beyond is walled off on this side.".into(),
        Refusal::NoSpaceBeyond => "There is nowhere to stand on the other side.".into(),
        Refusal::NoStairs => "There are no stairs here.".into(),
        Refusal::NothingHere => "There is nothing here to pick up.".into(),
        Refusal::PackFull => "Your pack is full.".into(),
        Refusal::EmptySlot(slot) => format!("You have nothing in slot {}.", slot_letter(*slot)),
        Refusal::TargetMissing(item) => format!("The {} needs a target.", definitions.name(item)),
        Refusal::TargetUnwanted(item) => format!("The {} takes no target.", definitions.name(item)),
        Refusal::FullHealth => "You are already at full health.".into(),
        Refusal::NoEnemyWithin(range) => format!("No enemy is in sight within {range} cells."),
        Refusal::TargetUnseen => "You cannot see that cell.".into(),
        Refusal::TargetIsSelf => "You cannot confuse yourself.".into(),
        Refusal::TargetIsEmpty => "No enemy stands there.".into(),
        Refusal::TargetIsWall => "That is a wall.".into(),
        Refusal::HitsNobody => "That would hit nobody.".into(),
    }
}

pub(crate) fn stop_text(stop: &Stop, definitions: &Definitions) -> String {
    match stop {
        Stop::Enemy(id) => return format!("The {} is in view.", definitions.name(id)),
        Stop::SawItem(id) => return format!("You spot the {}.", definitions.name(id)),
        Stop::Hurt => "You stop, because you are hurt.",
        Stop::SawStairs => "You spot the stairs.",
        Stop::SawExit => "You spot an exit.",
        Stop::Explored => "There is nothing left to explore here.",
        Stop::Arrived => "You have arrived.",
        Stop::NoWay => "You know no way there.",
        Stop::NoExit => "You know no way onward yet.",
        Stop::Blocked => "The way ends here.",
        Stop::Opening => "You stop at an opening.",
        Stop::Underfoot => "There is something here.",
        Stop::CameRound => "You have come round in a circle.",
        Stop::Interrupted => "You stop.",
    }
    .into()
}

/// A list in which repeats are counted: `orc ×2, troll`.
pub(crate) fn tallied(names: &[String]) -> String {
    let firsts = names.iter().enumerate().filter(|(index, name)| !names[..*index].contains(name));
    let counted = |(_, name): (usize, &String)| match names.iter().filter(|other| *other == name).count() {
        1 => name.clone(),
        count => format!("{name} ×{count}"),
    };
    firsts.map(counted).collect::<Vec<_>>().join(", ")
}

fn the(actor: &Actor, definitions: &Definitions) -> String {
    match &actor.monster {
        None => "you".into(),
        Some(id) if actor.seen => format!("the {}", definitions.name(id)),
        Some(_) => "something unseen".into(),
    }
}

pub(crate) fn capitalised(text: &str) -> String {
    let mut chars = text.chars();
    chars.next().into_iter().flat_map(char::to_uppercase).chain(chars).collect()
}
