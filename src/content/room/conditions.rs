//! Reads what a trigger waits for, as in `nan is spoken to and clues is at least 3`.

use super::{
    legend::{Fault, parse_name},
    when::{fault, parse_stack},
};
use crate::content::{Circumstance, Countdown, Counted, Definitions, Fact, Item, Requirement, limits};

const FORMS: &str = "write `NAME is pressed`, or `entered`, `taken`, `hurt`, `killed`, `spoken to` or `given ITEM`; \
    `room is entered` or `cleared`; `MARK is set`, `is at least 3` or `is at most 3`; `you carry ITEM`; `all NAMES are killed`; \
    or `after 5 turns`. `not` turns one round, and `and` joins several";

#[derive(Default)]
pub(super) struct Awaited {
    pub facts: Vec<Fact>,
    pub needs: Vec<Requirement>,
    pub clock: Option<Countdown>,
}

pub(super) fn parse(text: &str, definitions: &Definitions) -> Result<Awaited, Fault> {
    let (text, mut awaited) = (text.to_lowercase(), Awaited::default());
    let words = Vec::from_iter(text.split_whitespace());
    let parts = Vec::from_iter(words.split(|word| *word == "and").take(limits::LIST + 2));
    let mut is_of_all = false;
    for (place, part) in parts.iter().enumerate() {
        let Some(part) = awaited.without_its_clock(part)? else { continue };
        // In `you carry a and b`, the second is carried too.
        let is_an_item = |part: &&[&str]| parse_stack(part, definitions).is_ok();
        let lead = parts[..place].iter().rfind(|earlier| !is_an_item(earlier)).filter(|_| is_an_item(&part));
        let carrying = lead.and_then(|lead| Some(&lead[..=lead.iter().position(|word| *word == "carry")?]));
        let part = &[carrying.unwrap_or_default(), part].concat()[..];
        // In `all a and b are pressed`, each name gets what is said of the first and of the last.
        let has_verb = part.iter().any(|word| ["is", "are", "carry"].contains(word));
        let shared =
            parts[place..].iter().find_map(|later| Some(&later[later.iter().position(|word| *word == "are")?..]));
        let all = if is_of_all && part.first() != Some(&"all") { &["all"][..] } else { &[] };
        let whole = [all, part, shared.filter(|_| !has_verb).unwrap_or_default()].concat();
        is_of_all = !has_verb && part.len() + all.len() > 1 && whole[0] == "all";
        match requirement(&whole, definitions)? {
            Requirement { state: Circumstance::Happened(fact), is_negated: false } => awaited.facts.push(fact),
            need => awaited.needs.push(need),
        }
    }
    Ok(awaited)
}

impl Awaited {
    /// The rest of the words, unless the clock was all that they had.
    fn without_its_clock<'a>(&mut self, words: &'a [&'a str]) -> Result<Option<&'a [&'a str]>, Fault> {
        let (clock, rest) = match words {
            ["after", turns, "turn" | "turns"] => (Countdown::After(number(turns, 1)?), None),
            [turns, "turn" | "turns", "after", rest @ ..] => (Countdown::After(number(turns, 1)?), Some(rest)),
            ["every", turns, "turn" | "turns"] => (Countdown::Every(number(turns, 1)?), None),
            ["every", "turn"] => (Countdown::Every(1), None),
            _ => return Ok(Some(words)),
        };
        match self.clock.replace(clock) {
            Some(_) => Err(fault("this counts turns twice", "set a mark after the one wait, and wait for that")),
            None => Ok(rest),
        }
    }
}

fn number(word: &str, least: u16) -> Result<u16, Fault> {
    let cause = || format!("`{word}` is no number from {least} to {}", limits::COUNT);
    word.parse()
        .ok()
        .filter(|it| (least..=limits::COUNT).contains(it))
        .ok_or_else(|| fault(cause(), "write it in digits"))
}

fn requirement(written: &[&str], definitions: &Definitions) -> Result<Requirement, Fault> {
    let unknown = || fault(format!("`{}` is nothing that can happen", written.join(" ")), FORMS);
    let (mut is_negated, words) = match written {
        ["not", rest @ ..] if !matches!(rest, ["is" | "are", ..]) => (true, rest),
        _ => (false, written),
    };
    if let ["you", "carry", what @ ..] | ["you", "do", "not", "carry", what @ ..] = words {
        let Item { id, count, .. } = parse_stack(what.strip_prefix(&["at", "least"]).unwrap_or(what), definitions)?;
        return Ok(Requirement {
            state: Circumstance::Carried(id, count),
            is_negated: is_negated ^ (words[1] == "do"),
        });
    }
    let words = if let [name, "dies"] = words { &[*name, "is", "killed"][..] } else { words };
    let verb = 1 + words.iter().skip(1).position(|word| matches!(*word, "is" | "are")).ok_or_else(unknown)?;
    let (subject, predicate) = (&words[..verb], &words[verb + 1..]);
    let predicate = predicate.strip_prefix(&["not"]).inspect(|_| is_negated ^= true).unwrap_or(predicate);
    let subject = Vec::from_iter(subject.iter().copied().filter(|word| *word != "the" || verb == 1));
    let (name, least) = match subject[..] {
        [name] => (name, None),
        ["all", name] => (name, Some(None)),
        ["at", "least", count, name] | [count, name] if count.starts_with(char::is_numeric) => {
            (name, Some(Some(number(count, 1)?)))
        }
        _ => return Err(unknown()),
    };
    let many = |counted, least| Ok::<_, Fault>(Circumstance::Many(parse_name(name)?, counted, least));
    let mark = |values| Ok::<_, Fault>(Circumstance::Mark(parse_name(name)?, values));
    let state = match (least, predicate) {
        (Some(least), ["killed"]) => many(Counted::Killed, least)?,
        (Some(least), ["pressed"]) => many(Counted::Pressed, least)?,
        (Some(least), ["taken" | "bought"]) => many(Counted::Taken, least)?,
        (Some(_), _) => {
            let cause = "`all` and `at least` count only what is killed, pressed or taken";
            return Err(fault(cause, "`count MARK` each time, and wait until `MARK is at least 3`"));
        }
        (None, ["pressed"]) if is_negated => many(Counted::Pressed, Some(1))?,
        (None, ["set"]) => mark(1..=limits::COUNT)?,
        (None, ["at", "least", count]) => mark(number(count, 0)?..=limits::COUNT)?,
        (None, ["more", "than", count]) => mark(number(count, 0)? + 1..=limits::COUNT + 1)?,
        (None, ["at", "most", count]) => mark(0..=number(count, 0)?)?,
        (None, ["less" | "fewer", "than", count]) => mark(0..=number(count, 1)? - 1)?,
        (None, [count]) if count.starts_with(char::is_numeric) => number(count, 0).and_then(|it| mark(it..=it))?,
        (None, _) => Circumstance::Happened(event(name, predicate, definitions)?.ok_or_else(unknown)?),
    };
    Ok(Requirement { state, is_negated })
}

fn event(name: &str, predicate: &[&str], definitions: &Definitions) -> Result<Option<Fact>, Fault> {
    Ok(Some(match (name, predicate) {
        ("room", ["entered"]) => Fact::RoomEntered("".into()),
        ("room", ["cleared"]) => Fact::RoomCleared("".into()),
        (_, ["pressed"]) => Fact::Pressed(parse_name(name)?),
        (_, ["entered"]) => Fact::Entered(parse_name(name)?),
        (_, ["taken" | "bought"] | ["picked", "up"]) => Fact::Taken(parse_name(name)?),
        (_, ["hurt"]) => Fact::Hurt(parse_name(name)?),
        (_, ["killed" | "dead"]) => Fact::Killed(parse_name(name)?),
        (_, ["spoken", "to"]) => Fact::SpokenTo(parse_name(name)?),
        (_, ["given", what @ ..]) => {
            let Item { id, count, .. } = parse_stack(what, definitions)?;
            Fact::Given(parse_name(name)?, id, count)
        }
        _ => return Ok(None),
    }))
}
