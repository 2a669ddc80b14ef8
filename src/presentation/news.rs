//! The one place where events become sentences.

use super::{
    Asking, Tone, Voice, capitalised,
    english::{Noun, does, the, verb},
    goal_text, lack_text, room_title,
    story::{price_text, stack_text},
    sums::factors_text,
    terms::{element_name, terrain_name},
    traits::{loss_phrase, trait_phrase},
    twist_text, word_names,
};
use crate::{
    content::{Condition, Definitions, Durations, Element, Side, Terrain, plural},
    rules::{ActKind, Actor, Cause, CellChange, Dungeon, Event, Gait, Harm, Power, Reason, SpawnReason, slot_letter},
};

/// `None` for what the player does not notice, or sees well enough on the map.
pub(crate) fn event_text(event: &Event, dungeon: &Dungeon) -> Option<(Tone, String)> {
    let definitions = dungeon.definitions();
    let name = |id: &str| Noun::of(id, definitions).the();
    let (tone, text) = match event {
        Event::Changed { change, seen, .. } => change_text(change, *seen, definitions),
        Event::PickedUp { item, count, slot } => {
            let count = if *count > 1 { format!(" ×{count}") } else { String::new() };
            (Tone::Plain, format!("You pick up {}{count} ({}).", name(item), slot_letter(*slot)))
        }
        Event::Dropped { item } => (Tone::Plain, format!("You drop {}.", name(item))),
        Event::Wore { item } => (Tone::Plain, format!("You equip {}.", name(item))),
        Event::TookOff { item } => (Tone::Plain, format!("You put away {}.", name(item))),
        Event::Spilled { item } => (Tone::Harm, format!("Your pack is full, so you put {} down here.", name(item))),
        Event::LeftBehind { item } => (Tone::Plain, format!("You leave {} on its own floor.", name(item))),
        Event::Stranded if let Some(depth) = dungeon.way_back => (
            Tone::Harm,
            format!("No way on is left without what was on floor {depth}. You can escape, and begin that floor again."),
        ),
        Event::Stranded => (Tone::Harm, "No way on is left. You can escape, and begin this floor again.".into()),
        Event::Escaped { hp } => (Tone::Story, format!("The floor is written again. You begin it with {hp} health.")),
        Event::GainedLine { lines } => (Tone::Story, format!("Your page now has {}.", plural(*lines, "line"))),
        Event::HonedLine { line } => (Tone::Good, format!("You hone line {}.", line + 1)),
        Event::HonedGear { item } => (Tone::Good, format!("You hone {}.", name(item))),
        Event::Said { speaker: None, words } => (Tone::Story, words.to_string()),
        Event::Said { speaker: Some(speaker), words } => (Tone::Story, format!("{}: “{words}”", name(speaker))),
        Event::Received { item, count } => {
            (Tone::Good, format!("You receive {}.", stack_text(item, *count, definitions)))
        }
        Event::Paid { price } => (Tone::Plain, format!("You give {}.", price_text(price, definitions))),
        Event::Lent { is_back: false } => (Tone::Story, "Your pack is put aside, and you are lent another.".into()),
        Event::Lent { is_back: true } => (Tone::Story, "You have your own pack again.".into()),
        Event::Inked { gained } => (Tone::Good, format!("You gain {gained} ink.")),
        Event::Recharged => (Tone::Good, "Your wands are charged again.".into()),
        Event::Revealed => (Tone::Good, "The plan of this place draws itself.".into()),
        Event::GainedLevel { level } => (Tone::Story, format!("You reach level {level}.")),
        Event::Learned { perk } => (Tone::Good, format!("You gain {}.", &*definitions.perks[perk].name)),
        Event::NoRoomFor { monster } => (Tone::Plain, format!("There is no room here for {}.", name(monster))),
        Event::StayedBehind { monster } => (Tone::Plain, format!("You leave {} behind.", name(monster))),
        Event::PushedAside { monster } => (Tone::Plain, format!("You shoulder {} aside.", name(monster))),
        Event::EnteredRoom { room } => {
            (Tone::Story, format!("You enter {}.", room_title(dungeon.current_floor(), *room)))
        }
        Event::EnteredFloor { floor } => {
            let twist = dungeon.pack.twist(*floor, dungeon.seed).map(|it| format!(" {}", twist_text(it, definitions)));
            (Tone::Story, format!("You descend to {}.{}", dungeon.pack.floors[*floor].name, twist.unwrap_or_default()))
        }
        Event::Won if dungeon.closing_words().is_empty() && dungeon.plot.ending.is_none() => {
            (Tone::Story, format!("{} You win!", crate::content::PLAIN_VICTORY))
        }
        Event::Won => (Tone::Story, format!("{} You win!", stopped(dungeon.closing_words())).trim_start().into()),
        Event::Forfeited => {
            (Tone::Harm, format!("{} You have lost.", stopped(dungeon.closing_words())).trim_start().into())
        }
        Event::Asked => {
            let Asking { speaker, words, .. } = Asking::of(dungeon)?;
            (Tone::Story, speaker.map_or(words.into(), |speaker| format!("{}: “{words}”", name(speaker))))
        }
        Event::Answered { words } => (Tone::Story, format!("You: “{words}”")),
        Event::NewGoal => (Tone::Story, format!("Your goal: {}", stopped(&goal_text(dungeon)?))),
        Event::BellRang => (Tone::Harm, "The bell on the door rings, and wakes the room.".into()),
        Event::Read { page } => {
            let page = definitions.items[page].page.as_ref()?;
            (Tone::Story, format!("You read “{}”: {}", &*page.title, &*page.text))
        }
        Event::Unready => (Tone::Harm, lack_text(dungeon)?),
        _ => creature_text(event, definitions)?,
    };
    Some((tone, capitalised(&text)))
}

/// An author's words, with a full stop if they need one before the next sentence.
fn stopped(words: &str) -> String {
    format!("{words}{}", if words.ends_with(char::is_alphanumeric) { "." } else { "" })
}

fn creature_text(event: &Event, definitions: &Definitions) -> Option<(Tone, String)> {
    let noun = |id| Noun::of(id, definitions);
    let voice = |who: &Actor| if who.is_player() { Voice::You } else { Voice::It };
    let word = |id| &*definitions.words[id].name;
    let plain = |text: String| Some((Tone::Plain, text));
    let says = |tone, who: &Actor, phrase: &str| who.seen.then(|| (tone, does(who, phrase, definitions) + "."));
    let bad_for = |who: &Actor| if who.is_player() { Tone::Harm } else { Tone::Attack };

    match event {
        Event::Hurt { damage, cause: Cause { harm: Harm::Spent, is_by_line: true, .. }, .. } => {
            Some((Tone::Harm, format!("It costs you {damage} health.")))
        }
        Event::Hurt { who, damage, cause, reasons } => (who.seen && !matches!(cause.harm, Harm::Fall | Harm::Spent))
            .then(|| (bad_for(who), harm_text(who, *damage, cause, reasons, definitions))),
        Event::Died { who, cause } if who.is_player() => {
            Some((Tone::Harm, format!("You die, killed by {}.", killer_text(cause, definitions))))
        }
        Event::Died { who, cause } => {
            let phrase = if cause.harm == Harm::Fall { "fall into the chasm" } else { "die" };
            says(Tone::Good, who, phrase)
        }
        Event::Moved { who, gait: Gait::Pushed, .. } => says(bad_for(who), who, "are pushed back"),
        Event::Moved { who, gait: Gait::Pulled, .. } => says(bad_for(who), who, "are pulled in"),
        Event::Moved { who, gait: Gait::Swap, .. } if who.is_player() => says(Tone::Plain, who, "change places"),
        Event::Acted { who, act, .. } => match act {
            ActKind::Used(item) => says(Tone::Plain, who, &format!("use {}", noun(item).the())),
            ActKind::Threw(item) => says(Tone::Plain, who, &format!("throw {}", noun(item).the())),
            ActKind::Ability(ability) => says(Tone::Attack, who, ability),
            ActKind::Burst => says(Tone::Attack, who, "burst"),
        },
        Event::WoundUp { who, ability } => says(Tone::Harm, who, &format!("prepare to {}", &**ability)),
        Event::WasLent { who, power, turns } if who.seen => {
            let phrase = match power {
                Power::Trait(lent) => trait_phrase(lent, voice(who), &[], definitions),
                Power::Ability(name) => format!("can {}", &**name),
            };
            let time = if *turns == Durations::ENDLESS {
                "From now on".into()
            } else {
                format!("For {}", plural((*turns).into(), "turn"))
            };
            plain(format!("{time}, {} {phrase}.", the(who, definitions)))
        }
        Event::WasStripped { who, power } if who.seen => {
            let phrase = match power {
                Power::Trait(lost) => loss_phrase(lost, voice(who), definitions),
                Power::Ability(name) => format!("can no longer {}", &**name),
            };
            plain(format!("{} {phrase}.", the(who, definitions)))
        }
        Event::Cut { who, word: id } => {
            Some((Tone::Story, format!("You cut “{}” out of {}.", word(id), the(who, definitions))))
        }
        Event::Wrote { who, word: id } => {
            let whom = if who.is_player() { "yourself".into() } else { the(who, definitions) };
            Some((Tone::Story, format!("You write “{}” on {whom}.", word(id))))
        }
        Event::Bound { word: id, line, lost } => {
            let lost = lost.as_ref().map_or(String::new(), |lost| format!(", and lose “{}”", word(lost)));
            Some((Tone::Good, format!("You bind “{}” into line {}{lost}.", word(id), line + 1)))
        }
        Event::Erased { word: id } => plain(format!("You erase “{}”.", word(id))),
        Event::Lifted { word: id } => plain(format!("You take “{}” into your hand.", word(id))),
        Event::SwappedLines { lines: [one, other] } => {
            plain(format!("Lines {} and {} change places.", one + 1, other + 1))
        }
        Event::Muted { line, is_muted: true } => plain(format!("You mute line {}.", line + 1)),
        Event::Muted { line, is_muted: false } => plain(format!("Line {} can fire again.", line + 1)),
        Event::BuriedLine { line, .. } => Some((Tone::Story, format!("Line {} waits in the ground.", line + 1))),
        Event::LineFired { line, words, is_echo, factors, .. } => {
            let (verb, sum) = (if *is_echo { "echoes" } else { "fires" }, factors_text(factors, definitions));
            let sum = if sum.is_empty() { sum } else { format!(" ({sum})") };
            Some((Tone::Story, format!("Line {} {verb}: “{}”{sum}.", line + 1, word_names(words, " ", definitions))))
        }
        Event::TookSide { who, side: Side::Enemy } => says(Tone::Harm, who, "turn on you"),
        Event::TookSide { who, side: Side::Ally } => says(Tone::Good, who, "follow you"),
        Event::TookSide { who, side: Side::Bystander } => says(Tone::Plain, who, "stand aside"),
        Event::Interrupted { who } => says(Tone::Good, who, "are interrupted"),
        Event::Healed { who, amount, item: Some(item) } if who.is_player() => {
            Some((Tone::Good, noun(item).does(&format!("heal you for {amount}."))))
        }
        Event::Healed { who, amount, .. } => {
            says(if who.is_player() { Tone::Good } else { Tone::Plain }, who, &format!("heal {amount}"))
        }
        Event::Gained { who, condition, turns } => {
            let time = if *turns == Durations::ENDLESS {
                String::new()
            } else {
                format!(" for {}", plural((*turns).into(), "turn"))
            };
            let tone = if condition.is_boon() || *condition == Condition::Wet { Tone::Plain } else { bad_for(who) };
            says(tone, who, &format!("are {}{time}", condition.id()))
        }
        Event::Lost { who, condition: Condition::Asleep } => says(Tone::Plain, who, "wake"),
        Event::Lost { who, condition } => says(Tone::Plain, who, &format!("are no longer {}", condition.id())),
        Event::Immune { who, condition } => says(Tone::Plain, who, &format!("are never {}", condition.id())),
        Event::Unmoved { who, is_too_soon: true } => {
            says(Tone::Plain, who, "do not budge: no line can move it again so soon")
        }
        Event::Unmoved { who, .. } => says(Tone::Plain, who, "do not budge"),
        Event::Dazed { who } => says(Tone::Good, who, "are dazed"),
        Event::Recovered { who } => {
            let clear = verb(who, "are no longer confused", definitions);
            who.seen.then(|| (Tone::Plain, format!("{}, and {clear}.", does(who, "recover", definitions))))
        }
        Event::Stole { who, item } => says(Tone::Harm, who, &format!("steal your {}", noun(item).bare())),
        Event::Appeared { who, reason } => {
            let phrase = match reason {
                SpawnReason::Split => "split off",
                SpawnReason::Summoned => "appear",
                SpawnReason::Risen => "rise in its place",
            };
            let newcomer = noun(who.monster.as_ref().filter(|_| who.seen)?);
            Some((Tone::Harm, format!("{} {}.", newcomer.a(), newcomer.verb(phrase))))
        }
        _ => None,
    }
}

fn harm_text(who: &Actor, damage: i32, cause: &Cause, reasons: &[Reason], definitions: &Definitions) -> String {
    let is_own_doing = cause.by.as_ref().is_some_and(|by| by.order == who.order);
    let target = match cause.harm {
        Harm::Blow | Harm::Force if is_own_doing && !who.is_player() => "itself".into(),
        Harm::Blow | Harm::Force if is_own_doing && cause.item.is_some() => "yourself".into(),
        _ => the(who, definitions),
    };
    let ground = ground_of(cause, definitions);
    let none_by = cause.by.as_ref().map(|by| verb(by, "do", definitions)).unwrap_or_default();
    let (act, does_none) = match (cause.harm, &cause.by) {
        (Harm::Force, Some(by)) if by.is_player() && cause.item.is_none() => ("Your words hit".into(), "do"),
        (Harm::Blow | Harm::Force, Some(by)) => (does(by, "hit", definitions), &*none_by),
        (_, None) if let Some(own) = &ground => (own.does("hurt"), if own.verb("do") == "do" { "do" } else { "does" }),
        (Harm::Thorns, _) => ("Thorns prick".into(), "do"),
        (Harm::Spikes, _) => ("Spikes pierce".into(), "do"),
        (Harm::Element(Element::Lightning), _) => ("Lightning strikes".into(), "does"),
        (Harm::Element(Element::Fire) | Harm::Burning, _) => ("The fire burns".into(), "does"),
        (Harm::Element(element), _) => (format!("{} hurts", element_name(element)), "does"),
        (Harm::Lava, _) => ("The lava burns".into(), "does"),
        (Harm::Drowning, _) => ("Deep water chokes".into(), "does"),
        _ => ("The impact hurts".into(), "does"),
    };
    let outcome = if damage > 0 { format!(" for {damage}") } else { format!(", but {does_none} no damage") };
    let reason = |reason: &Reason| match *reason {
        Reason::Defense { power, defense } => format!("{power} power − {defense} defense"),
        Reason::Unaware(factor) => format!("×{factor} unaware"),
        Reason::Shattered => "×2 frozen".into(),
        Reason::Lunge => "×2 lunge".into(),
        Reason::WetConducts => "×2 wet".into(),
        Reason::WetDampens => "halved, wet".into(),
        Reason::Weakness => "×2 weakness".into(),
        Reason::Resisted => "resisted".into(),
        Reason::Shield => "shielded".into(),
    };
    let working = reasons.iter().map(reason).collect::<Vec<_>>().join(", ");
    format!("{act} {target}{outcome}{}.", if working.is_empty() { working } else { format!(" ({working})") })
}

fn change_text(change: &CellChange, is_seen: bool, definitions: &Definitions) -> (Tone, String) {
    let text = match change {
        CellChange::Exploded => return (Tone::Harm, "The firedamp explodes!".into()),
        CellChange::GateOpened => {
            return (Tone::Good, if is_seen { "A gate opens." } else { "You hear a gate open." }.into());
        }
        CellChange::DoorOpened => "A door gives way.",
        CellChange::Shut(Terrain::Gate) => "A gate falls shut.",
        CellChange::Shut(_) => "A door locks itself.",
        CellChange::Became(Terrain::Stairs) => "A way on opens.",
        CellChange::Became(terrain) => &format!("The ground turns to {}.", terrain_name(terrain.outwardly())),
        CellChange::Filled => "The boulder sinks, and makes a way across.",
        CellChange::CaughtFire => "The fire catches.",
        CellChange::Doused => "The fire goes out.",
        CellChange::Froze => "The water freezes.",
        CellChange::Flooded => "The water rises.",
        CellChange::Melted => "The ice melts.",
        CellChange::Cooled => "The lava hardens.",
        CellChange::Conducted => "Lightning runs through the water.",
        CellChange::Sprang(Terrain::Plate) => "The plate sinks.",
        CellChange::Rose => "The plate rises.",
        CellChange::Sprang(trap) => &format!("The {} springs.", terrain_name(*trap)),
        CellChange::Unlocked => "You unlock the door.",
        CellChange::LampFell => "The lamp spills burning oil.",
        CellChange::Crumbled => "The pedestals crumble.",
        CellChange::Swallowed(item) => &Noun::of(item, definitions).does("are lost."),
    };
    (Tone::Plain, text.into())
}

fn ground_of<'a>(cause: &'a Cause, definitions: &'a Definitions) -> Option<Noun<'a>> {
    cause.item.as_ref().filter(|id| definitions.terrain.contains_key(*id)).map(|id| Noun::of(id, definitions))
}

/// Finishes the sentence "Killed by ...".
pub(crate) fn killer_text(cause: &Cause, definitions: &Definitions) -> String {
    match (cause.by.as_ref().and_then(|by| by.monster.as_ref()), &cause.item, cause.harm) {
        (Some(monster), ..) => Noun::of(monster, definitions).a(),
        _ if let Some(own) = ground_of(cause, definitions) => own.the(),
        (_, Some(item), _) => format!("your own {}", Noun::of(item, definitions).bare()),
        (.., Harm::Element(element)) if cause.is_by_line => format!("your own line's {}", element_name(element)),
        _ if cause.is_by_line => "your own line".into(),
        (.., Harm::Element(Element::Fire)) => "an explosion".into(),
        (.., Harm::Element(element)) => element_name(element).into(),
        (.., Harm::Burning) => "fire".into(),
        (.., Harm::Spikes) => "spikes".into(),
        (.., Harm::Lava) => "lava".into(),
        (.., Harm::Drowning) => "deep water".into(),
        (.., Harm::Fall) => "a fall".into(),
        _ => "your own doing".into(),
    }
}

/// What killed the player in a turn, if anything did, with the line and the water that had a part in it.
pub(crate) fn death_text(events: &[Event], definitions: &Definitions) -> Option<String> {
    let (end, who, cause) = events.iter().enumerate().find_map(|(place, event)| match event {
        Event::Died { who, cause } if who.is_player() => Some((place, who, cause)),
        _ => None,
    })?;
    let blow = events[..end].iter().rposition(|event| matches!(event, Event::Hurt { who, .. } if who.is_player()));
    let before = || events[..blow.unwrap_or(end)].iter().rev();
    let line = before().filter(|_| cause.is_by_line).find_map(|event| match event {
        Event::LineFired { line, words, .. } => {
            Some(format!("your own line {}, “{}”", line + 1, word_names(words, " ", definitions)))
        }
        _ => None,
    });
    let is_conducted = cause.harm == Harm::Element(Element::Lightning)
        && before().take_while(|event| !matches!(event, Event::Acted { .. } | Event::LineFired { .. })).any(
            |event| matches!(event, Event::Changed { change: CellChange::Conducted, cells, .. } if cells.contains(&who.at)),
        );
    Some(
        line.unwrap_or_else(|| killer_text(cause, definitions)) + if is_conducted { ", through the water" } else { "" },
    )
}
