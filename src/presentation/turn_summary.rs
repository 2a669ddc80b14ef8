//! A turn in a line or two. A short one keeps its sentences, with their arithmetic.

use std::collections::BTreeSet;

use super::{
    Tone, event_text,
    news::killer,
    phrases::{definite, quoted},
    word_names,
};
use crate::{
    language::{Wording, commas, listed, noun},
    rules::{Actor, Dungeon, Event, Factor, Harm, Knowledge, Preview},
};

/// About two lines in the narrowest window.
const MOST_LETTERS: usize = 116;

pub(crate) fn gist(messages: &[(Tone, String)], events: &[Event], dungeon: &Dungeon) -> Vec<(Tone, String)> {
    let is_fight = events.iter().any(|event| matches!(event, Event::Hurt { .. }));
    if !is_fight
        || messages.iter().map(|(_, text)| textwrap::core::display_width(text) + 1).sum::<usize>() <= MOST_LETTERS
    {
        // A loose page is shown in a box of its own.
        let page = events.iter().find(|it| matches!(it, Event::Read { .. })).and_then(|it| event_text(it, dungeon));
        return messages.iter().filter(|&message| Some(message) != page.as_ref()).cloned().collect();
    }
    let mut victims = Vec::<&Actor>::new();
    for event in events {
        if let Event::Hurt { who, cause, .. } = event
            && who.seen
            && cause.harm != Harm::Spent
            && victims.iter().all(|other| other.order != who.order)
        {
            victims.push(who);
        }
    }
    victims.sort_by_key(|who| !who.is_player());
    let is_weighty = |event: &&Event| match event {
        Event::Gained { who, .. } | Event::Died { who, .. } => who.is_player(),
        _ => matches!(
            event,
            Event::WoundUp { .. }
                | Event::Appeared { .. }
                | Event::Stole { .. }
                | Event::GainedLevel { .. }
                | Event::NewGoal
                | Event::Forfeited
                | Event::Won
        ),
    };
    let others = events.iter().filter(is_weighty).filter_map(|event| event_text(event, dungeon));
    let is_own_act = |event: &&Event| match event {
        Event::Acted { who, .. } => who.is_player(),
        _ => matches!(event, Event::Cut { .. }),
    };
    let act = events.iter().filter(is_own_act).filter_map(|event| event_text(event, dungeon));
    let mut lines = Vec::from_iter(events.iter().filter_map(|event| match event {
        Event::LineFired { words, .. } => Some(quoted(word_names(words, " ", dungeon.definitions()))),
        _ => None,
    }));
    let mut named = BTreeSet::new();
    lines.retain(|line| named.insert(line.clone()));

    let is_set_off = |event: &Event| matches!(event, Event::LineFired { factors, .. } if factors.iter().any(|(it, _)| matches!(it, Factor::SetOff(_))));
    let fired = match &lines[..] {
        [] => None,
        [first, second] if events.iter().any(is_set_off) => {
            Some((Tone::Story, t!("toll-fires-sets-off", first, second)))
        }
        _ => Some((Tone::Story, t!("lines-fire", lines = listed(&lines), count = lines.len()))),
    };
    // A line that answers a blow on the player comes after that blow.
    let first = events.iter().find(|event| matches!(event, Event::Hurt { .. } | Event::LineFired { .. }));
    let is_answer = matches!(first, Some(Event::Hurt { who, .. }) if who.is_player());
    let mut tolls = victims.into_iter().map(|who| toll(who, events, dungeon));
    let blow = is_answer.then(|| tolls.next()).flatten();
    act.chain(blow).chain(fired).chain(tolls).chain(others).collect()
}

/// The parts of what the player would lose, unless the monsters in view account for all of it.
pub(crate) fn other_harm_text(known: &Knowledge, preview: &Preview) -> Option<String> {
    let shares = known.visible_monsters().into_iter().map(|monster| preview.harm(Some(monster.order)));
    let player = preview.events.iter().find_map(|event| match event {
        Event::Hurt { who, .. } if who.is_player() => Some(who),
        _ => None,
    })?;
    (shares.fold(0, i32::saturating_add) < preview.harm(None)).then(|| toll(player, &preview.events, &known.dungeon).1)
}

/// As in `You lose 7: 5 to the orc, 2 to fire.`, or `The rat takes 6 and dies.`
fn toll(victim: &Actor, events: &[Event], dungeon: &Dungeon) -> (Tone, String) {
    let (definitions, mut sources, mut dies) = (dungeon.definitions(), Vec::<(Wording, i32)>::new(), false);
    for event in events {
        match event {
            Event::Hurt { who, damage, cause, .. } if who.order == victim.order => {
                let monster = cause.by.as_ref().and_then(|by| by.monster.as_ref());
                let source = monster.map_or_else(|| killer(cause, definitions), |id| definite(noun(id, definitions)));
                match sources.iter_mut().find(|(other, _)| other.text() == source.text()) {
                    Some((_, sum)) => *sum = sum.saturating_add(*damage),
                    None => sources.push((source, *damage)),
                }
            }
            Event::Died { who, .. } => dies |= who.order == victim.order,
            _ => {}
        }
    }
    let is_its_fall = |event: &Event| matches!(event, Event::Died { who, cause } if who.order == victim.order && cause.harm == Harm::Fall);
    let fell = events.iter().any(is_its_fall);
    let total = sources.iter().map(|(_, damage)| *damage).fold(0, i32::saturating_add);
    if total > 0 {
        sources.retain(|(_, damage)| *damage > 0);
    }
    match (&victim.monster, &sources[..]) {
        (Some(id), _) => {
            let who = noun(id, definitions);
            let impact = |event: &Event| match event {
                Event::Hurt { who, damage, cause, .. } if who.order == victim.order && cause.harm == Harm::Impact => {
                    *damage
                }
                _ => 0,
            };
            let total = match events.iter().map(impact).fold(0, i32::saturating_add) {
                0 => total.to_string(),
                all if all == total => t!("toll-in-collision", total),
                part => t!("toll-in-collision-2", total, part),
            };
            if fell {
                (Tone::Good, t!("news-falls", who))
            } else if dies {
                (Tone::Good, t!("toll-take-die", who, total))
            } else {
                (Tone::Attack, t!("toll-take", who, total))
            }
        }
        (None, [(source, _)]) if total == 0 => (Tone::Plain, t!("toll-no-harm-from", source)),
        (None, [(source, _)]) => (Tone::Harm, t!("toll-you-lose", total, source)),
        (None, _) => {
            let parts = Vec::from_iter(sources.iter().map(|(source, damage)| t!("toll-to", damage, source)));
            (Tone::Harm, t!("toll-of-several", parts = commas(parts), total))
        }
    }
}
