//! Reads a `when` header, as in `lever is pressed: open vault; say Something grinds.`

use super::legend::{Fault, parse_count, parse_name};
use crate::content::{Deed, Definitions, Fact, Id, Item, Side, Terrain, Unhashed, did_you_mean, limits, printable};

const EVENTS: &str = "write `NAME is pressed`, or `entered`, `taken`, `hurt`, `killed`, `spoken to` or `given ITEM`, or `room is entered` or `cleared`; `and` joins several";
const DEEDS: &str = "write `open NAME`, `shut NAME`, `lay TERRAIN at NAME`, `spawn ID at NAME`, `give ITEM`, `NAME follows`, `NAME turns hostile`, `NAME turns peaceful`, `say WORDS` or `ID says WORDS`";
const QUOTES: [char; 3] = ['"', '“', '”'];

fn fault(cause: String, mend: &str) -> Fault {
    Fault::new("bad-when", cause, mend)
}

/// `room` is left empty in the facts, for one file can hold several rooms.
pub(super) fn parse(text: &str, definitions: &Definitions) -> Result<(Vec<Fact>, Vec<Deed>), Fault> {
    let (events, mut rest) = text.split_once([':', ',']).ok_or_else(|| {
        fault("this says when, but not what follows".into(), "write as in `when: lever is pressed: open vault`")
    })?;
    let events = events.to_lowercase();
    let words: Vec<_> = events.split_whitespace().collect();
    // In `a and b are pressed`, each name gets what is said of the last.
    let shared = words.iter().position(|word| *word == "are").map(|verb| [&["is"], &words[verb + 1..]].concat());
    let in_full = |event: &'_ [&'_ str]| -> Vec<String> {
        let whole = match &shared {
            Some(shared) if !event.contains(&"is") => {
                event.iter().take_while(|word| **word != "are").chain(shared).copied().collect()
            }
            _ => event.to_vec(),
        };
        whole.into_iter().map(String::from).collect()
    };
    let events = words.split(|word| *word == "and").map(in_full);
    let facts = events
        .map(|event| parse_fact(&Vec::from_iter(event.iter().map(String::as_str)), definitions))
        .collect::<Result<Vec<_>, _>>()?;
    let mut deeds = Vec::new();
    while !rest.trim().is_empty() && deeds.len() <= limits::LIST {
        let deed;
        (deed, rest) = next_deed(rest.trim_start(), definitions)?;
        deeds.push(deed);
    }
    match (facts.len().max(deeds.len()), deeds.is_empty()) {
        (_, true) => Err(fault("nothing follows from this".into(), DEEDS)),
        (..=limits::LIST, _) => Ok((facts, deeds)),
        _ => {
            Err(Fault::new("too-large", format!("a `when` has at most {} events and deeds", limits::LIST), "write two"))
        }
    }
}

fn parse_fact(words: &[&str], definitions: &Definitions) -> Result<Fact, Fault> {
    Ok(match *words.strip_prefix(&["the"]).unwrap_or(words) {
        ["room", "is", "entered"] => Fact::RoomEntered("".into()),
        ["room", "is", "cleared"] => Fact::RoomCleared("".into()),
        [name, "is", "pressed"] => Fact::Pressed(parse_name(name)?),
        [name, "is", "entered"] => Fact::Entered(parse_name(name)?),
        [name, "is", "taken" | "bought"] => Fact::Taken(parse_name(name)?),
        [name, "is", "hurt"] => Fact::Hurt(parse_name(name)?),
        [name, "is", "killed"] => Fact::Killed(parse_name(name)?),
        [name, "is", "spoken", "to"] => Fact::SpokenTo(parse_name(name)?),
        [name, "is", "given", ref what @ ..] => {
            let Item { id, count, .. } = parse_stack(what, definitions)?;
            Fact::Given(parse_name(name)?, id, count)
        }
        _ => return Err(fault(format!("`{}` is nothing that can happen", words.join(" ")), EVENTS)),
    })
}

/// What is said, and the text that is left. It ends at its quotes, or else at a `;` that a deed follows.
fn split_speech<'a>(text: &'a str, definitions: &Definitions) -> (&'a str, &'a str) {
    let quoted = text.strip_prefix(QUOTES).and_then(|inner| inner.split_once(QUOTES));
    let quoted = quoted.filter(|(_, rest)| rest.trim().is_empty() || rest.trim_start().starts_with([';', ',']));
    let is_deed =
        |rest: &str| speech(rest.trim_start(), definitions).is_some() || plain_deed(rest, definitions).is_ok();
    let before_a_deed = || {
        text.match_indices(';')
            .take(limits::LIST)
            .map(|(at, _)| text.split_at(at))
            .find(|(_, rest)| is_deed(&rest[1..]))
    };
    quoted.or_else(before_a_deed).unwrap_or((text, ""))
}

/// As in `say WORDS` or `nan says WORDS`: who speaks, and all that follows.
fn speech<'a>(text: &'a str, definitions: &Definitions) -> Option<(Option<Id>, &'a str)> {
    let (first, rest) = text.split_once(char::is_whitespace)?;
    if first.eq_ignore_ascii_case("say") {
        return Some((None, rest.trim()));
    }
    let (speaker, _) = definitions.monsters.get_key_value(&*first.to_lowercase())?;
    Some((Some(speaker.clone()), rest.trim_start().strip_prefix("says ")?.trim()))
}

/// With the text that is left.
fn next_deed<'a>(text: &'a str, definitions: &Definitions) -> Result<(Deed, &'a str), Fault> {
    let Some((speaker, words)) = speech(text, definitions) else { return plain_deed(text, definitions) };
    let (said, rest) = split_speech(words, definitions);
    if said.chars().count() > limits::SIGN_CHARS {
        return Err(Fault::new(
            "too-large",
            format!("this is over the limit of {} characters", limits::SIGN_CHARS),
            "say it in two parts",
        ));
    }
    Ok((Deed::Say(Unhashed((speaker, printable(said.trim_end()).into()))), rest.trim_start_matches([' ', ';', ','])))
}

fn plain_deed<'a>(text: &'a str, definitions: &Definitions) -> Result<(Deed, &'a str), Fault> {
    let (first, rest) = text.split_once([';', ',']).unwrap_or((text, ""));
    let first = first.to_lowercase();
    let deed = match *first.split_whitespace().filter(|word| *word != "the").collect::<Vec<_>>() {
        ["open", name] => Deed::Open(parse_name(name)?),
        ["shut" | "close", name] => Deed::Shut(parse_name(name)?),
        ["lay", ref words @ .., "at" | "on", name] if !words.is_empty() => {
            let id = &*words.join("_");
            let terrain = Terrain::all().find(|terrain| terrain.id() == id).ok_or_else(|| {
                Fault::new(
                    "unknown-id",
                    format!("there is no built-in terrain `{id}`"),
                    did_you_mean(id, Terrain::all().map(Terrain::id)),
                )
            })?;
            Deed::Lay(terrain, parse_name(name)?)
        }
        ["spawn", ref words @ .., "at", name]
            if let Some(terrain) = Terrain::all().find(|terrain| terrain.id() == words.join("_"))
                && !definitions.monsters.contains_key(terrain.id())
                && !definitions.items.contains_key(terrain.id()) =>
        {
            Deed::Lay(terrain, parse_name(name)?)
        }
        ["spawn", id, "at", _] if definitions.terrain.contains_key(id) => {
            return Err(fault(format!("`{id}` is terrain"), "`lay TERRAIN at NAME` lays any built-in one"));
        }
        ["spawn", id, "at", name] => {
            let known = || definitions.monsters.keys().chain(definitions.items.keys());
            let thing = known().find(|known| ***known == *id).ok_or_else(|| {
                Fault::new(
                    "unknown-id",
                    format!("there is no monster or item `{id}`"),
                    did_you_mean(id, known().map(|id| &**id)),
                )
            })?;
            Deed::Spawn(Item::new(thing), parse_name(name)?)
        }
        ["spawn", ref stack @ .., "at", name] if !stack.is_empty() => {
            Deed::Spawn(parse_stack(stack, definitions)?, parse_name(name)?)
        }
        ["give", ref what @ ..] => Deed::Give(parse_stack(what, definitions)?),
        [name, "follows"] => Deed::Turn(parse_name(name)?, Side::Ally),
        [name, "turns", "hostile"] => Deed::Turn(parse_name(name)?, Side::Enemy),
        [name, "turns", "peaceful"] => Deed::Turn(parse_name(name)?, Side::Bystander),
        _ => return Err(fault(format!("`{}` is nothing that can be done", first.trim()), DEEDS)),
    };
    Ok((deed, rest))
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
