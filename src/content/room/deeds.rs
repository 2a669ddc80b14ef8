//! Reads what follows from a trigger, as in `open vault; say Something grinds.`

use super::{
    legend::{Fault, parse_name},
    when::{fault, parse_stack},
};
use crate::content::{
    Deed, Definitions, Id, Item, Remembering, RunEnding, Side, Terrain, Unhashed, did_you_mean, limits, printable,
};

pub(super) const FORMS: &str = "write `open NAME`, `shut NAME`, `lay TERRAIN at NAME`, `spawn ID at NAME`, `give ITEM`, \
    `NAME follows`, `NAME turns hostile`, `NAME turns peaceful`, `remove NAME`, `set MARK`, `clear MARK`, `count MARK`, `play SOUND`, \
    `play music NAME`, `descend`, or `say`, `ID says`, `ask`, `ID asks`, `goal`, `win` or `lose` and some words";
pub(super) const QUOTES: [char; 3] = ['"', '“', '”'];

/// Where words without quotes end. Files were written before `set` or `ask` were deeds, and may say "; set sail".
#[derive(Clone, Copy, PartialEq)]
pub(super) enum SpeechEnds {
    AtAnyDeed,
    AtAFirstDeed,
}

impl Deed {
    /// Whether it is among those that there have always been.
    pub(super) fn is_of_the_first(&self) -> bool {
        (self.object().is_some() && !matches!(self, Self::Remove(_))) || matches!(self, Self::Give(_) | Self::Say(_))
    }
}

/// It stops one past the limit.
pub(super) fn parse(mut text: &str, ends: SpeechEnds, definitions: &Definitions) -> Result<Vec<Deed>, Fault> {
    let mut deeds = Vec::new();
    while !text.trim().is_empty() && deeds.len() <= limits::LIST {
        let Some((verb, speaker, words)) = speech(text, definitions) else {
            let (deed, rest) = plain_deed(text, definitions)?;
            deeds.push(deed);
            text = rest;
            continue;
        };
        let (said, rest) = split_speech(words, if verb == "say" { ends } else { SpeechEnds::AtAnyDeed }, definitions);
        deeds.push(spoken(verb, speaker, said)?);
        text = rest.trim_start_matches([' ', ';', ',']);
    }
    Ok(deeds)
}

/// As in `say WORDS` or `nan asks WORDS`: the deed, who speaks, and all that follows.
fn speech<'a>(text: &'a str, definitions: &Definitions) -> Option<(&'static str, Option<Id>, &'a str)> {
    let (first, rest) = text.trim_start().split_once(char::is_whitespace)?;
    let first = first.to_lowercase();
    match ["say", "ask", "goal", "win", "lose"].into_iter().find(|verb| *verb == first.trim_end_matches(':')) {
        // As in `goal follows`, of someone with that name.
        Some(verb) if verb != "say" && plain_deed(text, definitions).is_ok() => None,
        Some(verb) => Some((verb, None, rest.trim())),
        None => {
            let ((speaker, _), (verb, words)) =
                (definitions.monsters.get_key_value(&*first)?, rest.trim_start().split_once(' ')?);
            let verb = ["say", "ask"].into_iter().find(|own| verb.strip_suffix('s') == Some(own))?;
            Some((verb, Some(speaker.clone()), words.trim()))
        }
    }
}

/// What is said, and the text that is left. It ends at its quotes, or else at a `;` that a deed follows.
fn split_speech<'a>(text: &'a str, ends: SpeechEnds, definitions: &Definitions) -> (&'a str, &'a str) {
    let quoted = text.strip_prefix(QUOTES).and_then(|inner| inner.split_once(QUOTES));
    let quoted = quoted.filter(|(_, rest)| rest.trim().is_empty() || rest.trim_start().starts_with([';', ',']));
    let is_deed = |rest: &str| match speech(rest, definitions) {
        Some((verb, ..)) => verb == "say" || ends == SpeechEnds::AtAnyDeed,
        None => {
            plain_deed(rest, definitions).is_ok_and(|(deed, _)| deed.is_of_the_first() || ends == SpeechEnds::AtAnyDeed)
        }
    };
    let before_a_deed = || {
        text.match_indices(';')
            .take(limits::LIST)
            .map(|(at, _)| text.split_at(at))
            .find(|(_, rest)| is_deed(&rest[1..]))
    };
    quoted.or_else(before_a_deed).unwrap_or((text, ""))
}

fn spoken(verb: &str, speaker: Option<Id>, said: &str) -> Result<Deed, Fault> {
    if said.chars().count() > limits::SIGN_CHARS {
        let cause = format!("this is over the limit of {} characters", limits::SIGN_CHARS);
        return Err(Fault::new("too-large", cause, "say it in two parts"));
    }
    let words: Id = printable(said.trim_end()).into();
    Ok(match verb {
        "say" => Deed::Say(Unhashed((speaker, words))),
        "ask" => Deed::Ask(Unhashed((speaker, words))),
        "goal" => Deed::Goal(Unhashed(words)),
        _ => Deed::End(RunEnding { is_win: verb == "win", words: Unhashed(words) }),
    })
}

/// That of a file, less its ending.
fn sound_name(word: &str) -> Result<Unhashed<Id>, Fault> {
    let stem = word.strip_suffix(".wav").or(word.strip_suffix(".ogg")).unwrap_or(word);
    let is_name = !stem.is_empty() && stem.chars().all(|c| c.is_alphanumeric() || matches!(c, '_' | '-'));
    let mend = "name a file in `sounds/` or `music/`, in one word of letters, digits, `_` and `-`";
    is_name
        .then(|| Unhashed(stem.into()))
        .ok_or_else(|| Fault::new("bad-name", format!("`{word}` cannot be a sound"), mend))
}

/// With the text that is left.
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
        ["remove", name] => Deed::Remove(parse_name(name)?),
        ["clear", "goal"] => Deed::Goal(Unhashed::default()),
        ["set" | "count", "goal"] => {
            return Err(fault("`goal` cannot be a mark", "to show a goal, write `goal WORDS`"));
        }
        ["set", mark] => Deed::Remember(parse_name(mark)?, Remembering::Set),
        ["clear", mark] => Deed::Remember(parse_name(mark)?, Remembering::Clear),
        ["count", mark] | ["add", "1", "to", mark] => Deed::Remember(parse_name(mark)?, Remembering::Count),
        ["descend"] => Deed::Descend,
        [verb @ ("win" | "lose")] => spoken(verb, None, "")?,
        ["play", "music", name] => Deed::Music(sound_name(name)?),
        ["play", name] | ["play", "sound", name] => Deed::Sound(sound_name(name)?),
        ["after", ..] => {
            let mend = "write a trigger of its own, as in `when: 5 turns after lever is pressed: shut vault`";
            return Err(fault("`after` belongs before the colon", mend));
        }
        _ => return Err(fault(format!("`{}` is nothing that can be done", first.trim()), FORMS)),
    };
    Ok((deed, rest))
}
