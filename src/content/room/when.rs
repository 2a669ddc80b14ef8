//! Reads the headers that script a floor, as in `when: lever is pressed: open vault; say Something grinds.`

use super::{
    conditions::{self, Awaited},
    deeds::{self, QUOTES, SpeechEnds},
    legend::{Fault, parse_count},
};
use crate::content::{
    Cadence, Countdown, Deed, Definitions, Id, Item, Location, Reaction, Unhashed, did_you_mean, limits, printable,
};

pub(super) fn fault(cause: impl Into<String>, mend: &str) -> Fault {
    Fault::new("bad-when", cause, mend)
}

/// A `when`, a `whenever` or an `answer`. `room` is left empty in its facts, for one file can hold several rooms.
pub(super) fn parse(
    key: &str,
    text: &str,
    at: Location,
    ends: SpeechEnds,
    definitions: &Definitions,
) -> Result<Reaction, Fault> {
    let (awaited, cadence, rest) = match key {
        "answer" => answer(text, definitions)?,
        _ => {
            let (events, rest) = text.split_once([':', ',']).ok_or_else(|| {
                fault("this says when, but not what follows", "write as in `when: lever is pressed: open vault`")
            })?;
            (conditions::parse(events, definitions)?, if key == "when" { Cadence::Once } else { Cadence::Always }, rest)
        }
    };
    let Awaited { facts, needs, clock } = awaited;
    let (cadence, clock) = match (cadence, clock) {
        (Cadence::Always, Some(Countdown::After(turns))) if facts.is_empty() && needs.is_empty() => {
            (Cadence::Always, Some(Countdown::Every(turns)))
        }
        (_, Some(Countdown::Every(_))) => (Cadence::Always, clock),
        as_written => as_written,
    };
    let reaction =
        Reaction { facts, needs, cadence, clock, deeds: deeds::parse(rest, ends, definitions)?, at: Unhashed(at) };
    let questions = reaction.deeds.iter().filter(|deed| matches!(deed, Deed::Ask(_))).count();
    if (reaction.facts.len() + reaction.needs.len()).max(reaction.deeds.len()) > limits::LIST {
        Err(Fault::new("too-large", format!("a `when` has at most {} events and deeds", limits::LIST), "write two"))
    } else if reaction.deeds.is_empty() && !reaction.is_answer() {
        Err(fault("nothing follows from this", deeds::FORMS))
    } else if questions > usize::from(!reaction.is_answer()) {
        let mend = "set a mark here, and ask in a trigger of its own: `when: MARK is set: ask WORDS`";
        Err(fault("this cannot `ask`, for the answers below belong to another question", mend))
    } else if questions > 0 && reaction.deeds.iter().any(|deed| matches!(deed, Deed::Descend | Deed::End(_))) {
        Err(fault(
            "this ends the floor or the run before its question can be answered",
            "move that deed into the answers",
        ))
    } else {
        Ok(reaction)
    }
}

/// As in `The cook (if you carry glove): DEEDS`. Returns the text of the deeds too.
fn answer<'a>(text: &'a str, definitions: &Definitions) -> Result<(Awaited, Cadence, &'a str), Fault> {
    let quoted = text.strip_prefix(QUOTES).and_then(|inner| inner.split_once(QUOTES));
    let quoted = quoted.filter(|(_, rest)| rest.trim().is_empty() || rest.trim_start().starts_with([':', '(']));
    let head = quoted.map_or(text, |(_, rest)| rest);
    let (head, deeds) = head.split_once(':').unwrap_or((head, ""));
    let bracket = head.trim_end_matches([' ', '.', '!', '?']).strip_suffix(')').and_then(|head| head.rsplit_once('('));
    let condition = bracket.and_then(|(before, inside)| {
        let (word, condition) = inside.trim().split_once(' ')?;
        word.eq_ignore_ascii_case("if").then_some((before, condition))
    });
    let words = quoted.map(|(words, _)| words).or(condition.map(|(before, _)| before)).unwrap_or(head).trim();
    let awaited = condition.map(|(_, it)| conditions::parse(it, definitions)).transpose()?.unwrap_or_default();
    let mend = "write as in `answer: The cook (if you carry glove): set accused`";
    if words.is_empty()
        || (quoted.is_none() && words.to_lowercase().contains("(if "))
        || awaited.clock.is_some()
        || (quoted.is_some() && condition.is_none() && !head.trim().is_empty())
    {
        Err(fault("an answer has words, then perhaps a condition in brackets, then its deeds", mend))
    } else if words.chars().count() > limits::NAME_CHARS {
        Err(Fault::new("too-large", format!("an answer has at most {} characters", limits::NAME_CHARS), "shorten it"))
    } else {
        Ok((awaited, Cadence::Answer(Unhashed(printable(words).into())), deeds))
    }
}

pub(super) fn item_called(id: &str, definitions: &Definitions) -> Result<Id, Fault> {
    let items = &definitions.items;
    items.get_key_value(id).map(|(id, _)| id.clone()).ok_or_else(|| {
        Fault::new("unknown-id", format!("there is no item `{id}`"), did_you_mean(id, items.keys().map(|id| &**id)))
    })
}

/// As in `key`, `dart x3`, `dart 3` or `3 dart`.
pub(super) fn parse_stack(words: &[&str], definitions: &Definitions) -> Result<Item, Fault> {
    let whole = words.join(" ");
    let (id, count) = match *words {
        [id] | ["a" | "an" | "the", id] => (id, 1),
        [count, id] if count.starts_with(char::is_numeric) => (id, parse_count(count)?),
        [id, count] if definitions.items.contains_key(id) => (id, parse_count(count)?),
        _ => (&*whole, 1),
    };
    Ok(Item { count, ..Item::new(&item_called(id, definitions)?) })
}
