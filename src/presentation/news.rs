//! The one place where events become sentences.

use super::{
    Asking, Tone, goal_text, lack_text,
    phrases::{closed, definite, indefinite, oneself, rule_sentence, who_is},
    room_title,
    story::{price_text, stack_text},
    sums::factors_text,
    terms::{condition_name, element_name, terrain_name},
    traits::{ability_phrase, loss_phrase, lost_ability_phrase, trait_phrase},
    twist_text, word_names,
};
use crate::{
    content::{Condition, Definitions, Durations, Element, Side, Terrain},
    language::{Wording, ability_name, capitalised, commas, noun, told, word_name},
    rules::{ActKind, Actor, Cause, CellChange, Dungeon, Event, Gait, Harm, Power, Reason, SpawnReason, slot_letter},
};

/// `None` for what the player does not notice, or sees well enough on the map.
pub(crate) fn event_text(event: &Event, dungeon: &Dungeon) -> Option<(Tone, String)> {
    let definitions = dungeon.definitions();
    let name = |id: &str| noun(id, definitions);
    let says = |speaker: &str, words: &str| t!("news-says", who = name(speaker), words = told(words));
    let (tone, text) = match event {
        Event::Changed { change, seen, .. } => change_text(change, *seen, definitions),
        Event::PickedUp { item, count, slot } => {
            let count = if *count > 1 { format!(" ×{count}") } else { String::new() };
            (Tone::Plain, t!("news-you-pick-up", item = name(item), slot = slot_letter(*slot), count))
        }
        Event::Dropped { item } => (Tone::Plain, t!("news-you-drop", item = name(item))),
        Event::Wore { item } => (Tone::Plain, t!("news-you-equip", item = name(item))),
        Event::TookOff { item } => (Tone::Plain, t!("news-you-put-away", item = name(item))),
        Event::Spilled { item } => (Tone::Harm, t!("news-your-pack-full", item = name(item))),
        Event::LeftBehind { item } => (Tone::Plain, t!("news-you-leave-on", item = name(item))),
        Event::Stranded if let Some(depth) = dungeon.way_back => (Tone::Harm, t!("news-no-way-on", depth)),
        Event::Stranded => (Tone::Harm, t!("news-no-way-on-left").into()),
        Event::Escaped { hp } => (Tone::Story, t!("news-floor-written-again", hp)),
        Event::GainedLine { lines } => (Tone::Story, t!("news-your-page-now", lines = m!("count-line", n = *lines))),
        Event::HonedLine { line } => (Tone::Good, t!("news-you-hone-line", line = line + 1)),
        Event::HonedGear { item } => (Tone::Good, t!("news-you-hone", item = name(item))),
        Event::Said { speaker: None, words } => (Tone::Story, told(words)),
        Event::Said { speaker: Some(speaker), words } => (Tone::Story, says(speaker, words)),
        Event::Received { item, count } => {
            (Tone::Good, t!("news-you-receive", stack = stack_text(item, *count, definitions)))
        }
        Event::Paid { price } => (Tone::Plain, t!("news-you-give", price = price_text(price, definitions))),
        Event::Lent { is_back: false } => (Tone::Story, t!("news-your-pack-put").into()),
        Event::Lent { is_back: true } => (Tone::Story, t!("news-you-have-your").into()),
        Event::Inked { gained } => (Tone::Good, t!("news-you-gain-ink", gained)),
        Event::Recharged => (Tone::Good, t!("news-your-wands-charged").into()),
        Event::Revealed => (Tone::Good, t!("news-plan-place-draws").into()),
        Event::GainedLevel { level } => (Tone::Story, t!("news-you-reach-level", level)),
        Event::Learned { perk } => (Tone::Good, t!("news-perk", perk = told(&definitions.perks[perk].name))),
        Event::NoRoomFor { monster } => (Tone::Plain, t!("news-there-no-room", who = name(monster))),
        Event::StayedBehind { monster } => (Tone::Plain, t!("news-you-leave-behind", who = name(monster))),
        Event::PushedAside { monster } => (Tone::Plain, t!("news-you-shoulder-aside", who = name(monster))),
        Event::EnteredRoom { room } => {
            (Tone::Story, t!("news-you-enter", room = room_title(dungeon.current_floor(), *room)))
        }
        Event::EnteredFloor { floor } => {
            let twist = dungeon.pack.twist(*floor, dungeon.seed).map(|it| format!(" {}", twist_text(it, definitions)));
            (
                Tone::Story,
                t!("news-you-descend", floor = told(&dungeon.pack.floors[*floor].name)) + &twist.unwrap_or_default(),
            )
        }
        Event::Won => {
            let is_plain = dungeon.closing_words().is_empty() && dungeon.plot.ending.is_none();
            let words = told(if is_plain { crate::content::PLAIN_VICTORY } else { dungeon.closing_words() });
            (Tone::Story, t!("news-won", words = closed(&words)).trim_start().into())
        }
        Event::Forfeited => {
            let words = closed(&told(dungeon.closing_words()));
            (Tone::Harm, t!("news-lost", words).trim_start().into())
        }
        Event::Asked => {
            let Asking { speaker, words, .. } = Asking::of(dungeon)?;
            (Tone::Story, speaker.map_or(words.clone(), |speaker| says(speaker, &words)))
        }
        Event::Answered { words } => (Tone::Story, t!("news-answered", words = told(words))),
        Event::NewGoal => (Tone::Story, t!("ui-your-goal", goal = closed(&goal_text(dungeon)?))),
        Event::BellRang => (Tone::Harm, t!("news-bell-on-door").into()),
        Event::Read { page } => {
            let page = definitions.items[page].page.as_ref()?;
            (Tone::Story, t!("news-you-read", title = told(&page.title), page = told(&page.text)))
        }
        Event::Unready => (Tone::Harm, lack_text(dungeon)?),
        _ => creature_text(event, definitions)?,
    };
    Some((tone, capitalised(&text)))
}

fn creature_text(event: &Event, definitions: &Definitions) -> Option<(Tone, String)> {
    let (name, word) = (|id| noun(id, definitions), |id| word_name(id, definitions));
    let (whom, plain) = (|who| who_is(who, definitions), |text: String| Some((Tone::Plain, text)));
    let says =
        |tone, who: &Actor, what: Wording| who.seen.then(|| (tone, what.with("who", who_is(who, definitions)).text()));
    let bad_for = |who: &Actor| if who.is_player() { Tone::Harm } else { Tone::Attack };
    match event {
        Event::Hurt { damage, cause: Cause { harm: Harm::Spent, is_by_line: true, .. }, .. } => {
            Some((Tone::Harm, t!("news-costs-you-health", damage)))
        }
        Event::Hurt { who, damage, cause, reasons } => (who.seen && !matches!(cause.harm, Harm::Fall | Harm::Spent))
            .then(|| (bad_for(who), harm_text(who, *damage, cause, reasons, definitions))),
        Event::Died { who, cause } if who.is_player() => {
            Some((Tone::Harm, t!("news-you-die-killed", killer = killer(cause, definitions))))
        }
        Event::Died { who, cause } if cause.harm == Harm::Fall => says(Tone::Good, who, m!("news-falls")),
        Event::Died { who, .. } => says(Tone::Good, who, m!("news-dies")),
        Event::Moved { who, gait: Gait::Pushed, .. } => says(bad_for(who), who, m!("news-pushed")),
        Event::Moved { who, gait: Gait::Pulled, .. } => says(bad_for(who), who, m!("news-pulled")),
        Event::Moved { who, gait: Gait::Swap, .. } if who.is_player() => plain(t!("news-you-change-places").to_owned()),
        Event::Acted { who, act, .. } => match act {
            ActKind::Used(item) => says(Tone::Plain, who, m!("news-uses", item = name(item))),
            ActKind::Threw(item) => says(Tone::Plain, who, m!("news-throws", item = name(item))),
            ActKind::Ability(ability) => says(Tone::Attack, who, m!("news-ability", ability = ability_name(ability))),
            ActKind::Burst => says(Tone::Attack, who, m!("news-bursts")),
        },
        Event::WoundUp { who, ability } => says(Tone::Harm, who, m!("news-prepares", ability = ability_name(ability))),
        Event::WasLent { who, power, turns } => {
            let rule = match power {
                Power::Trait(lent) => trait_phrase(lent, &whom(who), &[], definitions),
                Power::Ability(name) => ability_phrase(name, &whom(who)),
            };
            says(
                Tone::Plain,
                who,
                match *turns {
                    Durations::ENDLESS => m!("news-lent-for-good", rule),
                    turns => m!("news-lent", turns = m!("count-turn", n = turns), rule),
                },
            )
        }
        Event::WasStripped { who, power } => {
            let rule = match power {
                Power::Trait(lost) => loss_phrase(lost, &whom(who), definitions),
                Power::Ability(name) => lost_ability_phrase(name, &whom(who)),
            };
            who.seen.then(|| (Tone::Plain, rule_sentence(&whom(who), rule)))
        }
        Event::Cut { who, word: id } => Some((Tone::Story, t!("news-cut", word = word(id), who = whom(who)))),
        Event::Wrote { who, word: id } if who.is_player() => {
            Some((Tone::Story, t!("news-wrote-on-self", word = word(id))))
        }
        Event::Wrote { who, word: id } => Some((Tone::Story, t!("news-wrote", word = word(id), who = whom(who)))),
        Event::Bound { word: id, line, lost } => {
            let (lost, word, line) = (lost.as_deref().map(word), word(id), line + 1);
            Some((
                Tone::Good,
                match lost {
                    Some(lost) => t!("news-bound-and-lost", word, line, lost),
                    None => t!("news-bound", word, line),
                },
            ))
        }
        Event::Erased { word: id } => plain(t!("news-you-erase", word = word(id))),
        Event::Lifted { word: id } => plain(t!("news-you-take-into", word = word(id))),
        Event::SwappedLines { lines: [one, other] } => {
            plain(t!("news-lines-change-places", one = one + 1, other = other + 1))
        }
        Event::Muted { line, is_muted: true } => plain(t!("news-you-mute-line", line = line + 1)),
        Event::Muted { line, is_muted: false } => plain(t!("news-line-can-fire", line = line + 1)),
        Event::BuriedLine { line, .. } => Some((Tone::Story, t!("news-line-waits-in", line = line + 1))),
        Event::LineFired { line, words, is_echo, factors, .. } => {
            let (line, words, sum) =
                (line + 1, word_names(words, " ", definitions), aside(factors_text(factors, definitions)));
            Some((
                Tone::Story,
                if *is_echo {
                    t!("news-line-echoes", line, words, sum)
                } else {
                    t!("news-line-fires", line, words, sum)
                },
            ))
        }
        Event::TookSide { who, side: Side::Enemy } => says(Tone::Harm, who, m!("news-turns-on-you")),
        Event::TookSide { who, side: Side::Ally } => says(Tone::Good, who, m!("news-follows")),
        Event::TookSide { who, side: Side::Bystander } => says(Tone::Plain, who, m!("news-stands-aside")),
        Event::Interrupted { who } => says(Tone::Good, who, m!("news-interrupted")),
        Event::Healed { who, amount, item: Some(item) } if who.is_player() => {
            Some((Tone::Good, t!("news-item-heals", item = name(item), amount)))
        }
        Event::Healed { who, amount, .. } => {
            says(if who.is_player() { Tone::Good } else { Tone::Plain }, who, m!("news-heals", amount))
        }
        Event::Gained { who, condition, turns } => {
            let tone = if condition.is_boon() || *condition == Condition::Wet { Tone::Plain } else { bad_for(who) };
            let condition = condition_name(*condition, &whom(who));
            says(
                tone,
                who,
                match *turns {
                    Durations::ENDLESS => m!("news-condition-for-good", condition),
                    turns => m!("news-condition", turns = m!("count-turn", n = turns), condition),
                },
            )
        }
        Event::Lost { who, condition: Condition::Asleep } => says(Tone::Plain, who, m!("news-wakes")),
        Event::Lost { who, condition } => {
            says(Tone::Plain, who, m!("news-condition-ends", condition = condition_name(*condition, &whom(who))))
        }
        Event::Immune { who, condition } => {
            says(Tone::Plain, who, m!("news-immune", condition = condition_name(*condition, &whom(who))))
        }
        Event::Unmoved { who, is_too_soon: true } => says(Tone::Plain, who, m!("news-unmoved-so-soon")),
        Event::Unmoved { who, .. } => says(Tone::Plain, who, m!("news-unmoved")),
        Event::Dazed { who } => says(Tone::Good, who, m!("news-dazed")),
        Event::Recovered { who } => says(Tone::Plain, who, m!("news-recovers")),
        Event::Stole { who, item } => says(Tone::Harm, who, m!("news-steals", item = name(item))),
        Event::Appeared { who, reason } => says(
            Tone::Harm,
            Some(who).filter(|who| !who.is_player())?,
            match reason {
                SpawnReason::Split => m!("news-splits-off"),
                SpawnReason::Summoned => m!("news-appears"),
                SpawnReason::Risen => m!("news-rises"),
            },
        ),
        _ => None,
    }
}

/// In brackets, if there is anything to say.
fn aside(text: String) -> String {
    if text.is_empty() { text } else { t!("in-brackets", text) }
}

fn harm_text(who: &Actor, damage: i32, cause: &Cause, reasons: &[Reason], definitions: &Definitions) -> String {
    let is_own_doing = cause.by.as_ref().is_some_and(|by| by.order == who.order);
    let whom = match cause.harm {
        Harm::Blow | Harm::Force if is_own_doing && (!who.is_player() || cause.item.is_some()) => {
            oneself(&who_is(who, definitions))
        }
        _ => who_is(who, definitions),
    };
    let hits = |source: Wording| (m!("harm-hits", source, whom), source);
    let hurts = |source: Wording| (m!("harm-hurts", source, whom), source);
    let burns = |source: Wording| (m!("harm-burns", source, whom), source);
    let (deed, source) = match (cause.harm, &cause.by) {
        (Harm::Force, Some(by)) if by.is_player() && cause.item.is_none() => hits(m!("source-words")),
        (Harm::Blow | Harm::Force, Some(by)) => hits(who_is(by, definitions)),
        (_, None) if let Some(own) = ground_of(cause, definitions) => hurts(own),
        (Harm::Thorns, _) => (m!("harm-thorns", whom), m!("source-thorns")),
        (Harm::Spikes, _) => (m!("harm-spikes", whom), terrain_name(Terrain::Spikes)),
        (Harm::Element(Element::Lightning), _) => (m!("harm-lightning", whom), element_name(Element::Lightning)),
        (Harm::Element(Element::Fire) | Harm::Burning, _) => burns(element_name(Element::Fire)),
        (Harm::Element(element), _) => {
            (m!("harm-element", element = element_name(element), whom), element_name(element))
        }
        (Harm::Lava, _) => burns(terrain_name(Terrain::Lava)),
        (Harm::Drowning, _) => (m!("harm-drowning", whom), terrain_name(Terrain::DeepWater)),
        _ => hurts(m!("source-impact")),
    };
    let reason = |reason: &Reason| match *reason {
        Reason::Defense { power, defense } => m!("reason-defense", power, defense),
        Reason::Unaware(factor) => m!("reason-unaware", factor),
        Reason::Shattered => m!("reason-frozen"),
        Reason::Lunge => m!("reason-lunge"),
        Reason::WetConducts => m!("reason-wet"),
        Reason::WetDampens => m!("reason-dampened"),
        Reason::Weakness => m!("reason-weakness"),
        Reason::Resisted => m!("reason-resisted"),
        Reason::Shield => m!("reason-shielded"),
    };
    let working = aside(commas(reasons.iter().map(reason)).text());
    match damage {
        1.. => t!("harm-done", deed, damage, working),
        _ => t!("harm-none", deed, source, working),
    }
}

fn change_text(change: &CellChange, is_seen: bool, definitions: &Definitions) -> (Tone, String) {
    let text = match change {
        CellChange::Exploded => return (Tone::Harm, t!("news-firedamp-explodes").into()),
        CellChange::GateOpened => {
            return (Tone::Good, if is_seen { t!("news-gate-opens") } else { t!("news-you-hear-gate") }.into());
        }
        CellChange::DoorOpened => t!("news-door-gives-way"),
        CellChange::Shut(Terrain::Gate) => t!("news-gate-falls-shut"),
        CellChange::Shut(_) => t!("news-door-locks-itself"),
        CellChange::Became(Terrain::Stairs) => t!("news-way-on-opens"),
        CellChange::Became(terrain) => &t!("news-ground-turns", terrain = terrain_name(terrain.outwardly())),
        CellChange::Filled => t!("news-boulder-sinks-makes"),
        CellChange::CaughtFire => t!("news-fire-catches"),
        CellChange::Doused => t!("news-fire-goes-out"),
        CellChange::Froze => t!("news-water-freezes"),
        CellChange::Flooded => t!("news-water-rises"),
        CellChange::Melted => t!("news-ice-melts"),
        CellChange::Cooled => t!("news-lava-hardens"),
        CellChange::Conducted => t!("news-lightning-runs-through"),
        CellChange::Sprang(Terrain::Plate) => t!("news-plate-sinks"),
        CellChange::Rose => t!("news-plate-rises"),
        CellChange::Sprang(trap) => &t!("news-springs", terrain = terrain_name(*trap)),
        CellChange::Unlocked => t!("news-you-unlock-door"),
        CellChange::LampFell => t!("news-lamp-spills-burning"),
        CellChange::Crumbled => t!("news-pedestals-crumble"),
        CellChange::Swallowed(item) => &t!("news-swallowed", item = noun(item, definitions)),
    };
    (Tone::Plain, text.into())
}

fn ground_of(cause: &Cause, definitions: &Definitions) -> Option<Wording> {
    cause.item.as_ref().filter(|id| definitions.terrain.contains_key(*id)).map(|id| noun(id, definitions))
}

/// Finishes the sentence "Killed by ...".
pub(crate) fn killer(cause: &Cause, definitions: &Definitions) -> Wording {
    match (cause.by.as_ref().and_then(|by| by.monster.as_ref()), &cause.item, cause.harm) {
        (Some(monster), ..) => indefinite(noun(monster, definitions)),
        _ if let Some(own) = ground_of(cause, definitions) => definite(own),
        (_, Some(item), _) => m!("killer-own-item", item = noun(item, definitions)),
        (.., Harm::Element(element)) if cause.is_by_line => m!("killer-own-element", element = element_name(element)),
        _ if cause.is_by_line => m!("killer-own-line"),
        (.., Harm::Element(Element::Fire)) => m!("killer-explosion"),
        (.., Harm::Element(element)) => element_name(element),
        (.., Harm::Burning) => element_name(Element::Fire),
        (.., Harm::Spikes) => terrain_name(Terrain::Spikes),
        (.., Harm::Lava) => terrain_name(Terrain::Lava),
        (.., Harm::Drowning) => terrain_name(Terrain::DeepWater),
        (.., Harm::Fall) => m!("killer-fall"),
        _ => m!("killer-own-doing"),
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
            Some(t!("news-your-own-line", line = line + 1, word = word_names(words, " ", definitions)))
        }
        _ => None,
    });
    let is_conducted = cause.harm == Harm::Element(Element::Lightning)
        && before().take_while(|event| !matches!(event, Event::Acted { .. } | Event::LineFired { .. })).any(
            |event| matches!(event, Event::Changed { change: CellChange::Conducted, cells, .. } if cells.contains(&who.at)),
        );
    let killer = line.unwrap_or_else(|| killer(cause, definitions).text());
    Some(if is_conducted { t!("news-through-water", killer) } else { killer })
}
