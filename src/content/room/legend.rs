//! What a glyph means: `orc`, or `orc 3 | troll | floor 2`.

use crate::content::{
    Choice, Definitions, Diagnostic, Location, Setting, Tables, Terrain, Thing, did_you_mean, limits,
};

/// These mark headers, comments and pasted arrays.
const RESERVED: &str = "'\"`,[]/:‘’“”";
pub(super) const WORD_PROCESSOR: &str = "–—…";

/// An error that is still to be given its place.
pub(crate) struct Fault {
    code: &'static str,
    cause: String,
    mend: String,
}

impl Fault {
    pub fn new(code: &'static str, cause: impl Into<String>, mend: impl Into<String>) -> Self {
        Self { code, cause: cause.into(), mend: mend.into() }
    }

    pub fn at(self, location: Location) -> Diagnostic {
        location.error(self.code, self.cause).help(self.mend)
    }
}

pub(crate) fn check_glyph(glyph: char) -> Result<(), Fault> {
    if RESERVED.contains(glyph) || WORD_PROCESSOR.contains(glyph) || glyph.is_whitespace() || glyph.is_control() {
        return Err(Fault::new("bad-legend", format!("{glyph:?} cannot be a glyph"), "use a digit or a letter"));
    }
    Ok(())
}

pub(crate) fn parse_choice(text: &str, definitions: &Definitions, tables: &Tables) -> Result<Choice, Fault> {
    let malformed =
        |cause: String| Fault::new("bad-legend", cause, "write an id, or ids and weights as in `orc 3 | troll 1`");
    if text.matches('|').count() >= limits::OPTIONS {
        return Err(Fault::new(
            "too-large",
            format!("a choice has at most {} options", limits::OPTIONS),
            "use weights in place of repeats",
        ));
    }
    let mut options = Vec::new();
    for option in text.split('|').map(str::trim) {
        let (id, weight) = match option.rsplit_once(char::is_whitespace) {
            Some((id, weight)) if weight.starts_with(|c: char| !c.is_alphabetic()) => (id.trim(), weight),
            _ => (option, "1"),
        };
        if id.is_empty() {
            return Err(malformed("an id is missing".into()));
        }
        let weight = (weight.parse().ok().filter(|&weight| weight <= limits::WEIGHT))
            .ok_or_else(|| malformed(format!("`{weight}` is no weight from 0 to {}", limits::WEIGHT)))?;
        let thing = parse_thing(id, definitions, tables)?;
        options.push((thing, weight));
    }
    if options.len() > 1 && options.iter().any(|(thing, _)| *thing == Thing::Start) {
        return Err(Fault::new(
            "bad-legend",
            "the start cannot be one of a choice",
            "draw several `@` and write `pick: 1 of @`",
        ));
    }
    Choice::among(options).ok_or_else(|| malformed("every weight is 0".into()))
}

/// An id, then `asleep`, `awake` or a count as in `x3`, then `on` and a terrain.
fn parse_thing(text: &str, definitions: &Definitions, tables: &Tables) -> Result<Thing, Fault> {
    let unknown = |id: &str, fitting: Vec<&str>| {
        Fault::new("unknown-id", format!("there is nothing called `{id}`"), did_you_mean(id, fitting))
    };
    let lowered = text.to_lowercase();
    let words: Vec<_> = lowered.split_whitespace().collect();
    let (words, ground) = match words.as_slice() {
        [before @ .., "on", ground] => {
            let terrain = Terrain::all().find(|terrain| terrain.id() == *ground);
            (before, Some(terrain.ok_or_else(|| unknown(ground, Terrain::all().map(Terrain::id).collect()))?))
        }
        all => (all, None),
    };
    let is_count = |word: &str| word.strip_prefix(['x', '×']).is_some_and(|rest| rest.starts_with(char::is_numeric));
    let (id, asleep, count) = match *words {
        [id] => (id, None, None),
        [id, mood @ ("asleep" | "awake")] => (id, Some(mood == "asleep"), None),
        [id, count] if is_count(count) => (id, None, Some(parse_count(count)?)),
        [id, word, ..] if definitions.thing(id, tables).is_some() => {
            return Err(unknown(word, vec!["asleep", "awake", "on"]));
        }
        _ => (text, None, None),
    };
    let setting = Setting { ground, asleep, count };
    let thing = definitions.thing(id, tables).ok_or_else(|| {
        let built_in: Vec<_> = Thing::built_in().filter(|_| setting == Setting::default()).collect();
        let monsters = definitions.monsters.keys().filter(|_| count.is_none());
        let defined = monsters.chain(definitions.items.keys().filter(|_| asleep.is_none())).chain(tables.keys());
        unknown(id, defined.map(|id| &**id).chain(built_in.iter().map(Thing::id)).collect())
    })?;
    let fits = match (&thing, ground) {
        _ if setting == Setting::default() => return Ok(thing),
        _ if count.is_some() && !matches!(thing, Thing::Item(_)) => false,
        (Thing::Terrain(_) | Thing::Start, _) | (_, Some(Terrain::Stairs)) => false,
        (Thing::Monster(_), _) => ground.is_none_or(Terrain::is_open),
        (Thing::Table(_), _) => ground.is_none_or(Terrain::is_firm),
        _ => asleep.is_none() && ground.is_none_or(Terrain::is_firm),
    };
    let mend = "a monster can be `asleep`, `awake` or `on` open ground, and an item `x3` or `on` firm ground";
    fits.then(|| Thing::Set(Box::new(thing), setting))
        .ok_or_else(|| Fault::new("bad-legend", format!("`{text}` cannot be"), mend))
}

fn parse_count(word: &str) -> Result<u16, Fault> {
    let count = word.trim_start_matches(['x', '×']).parse().ok().filter(|count| (1..=limits::STACK).contains(count));
    let cause = || format!("`{word}` is no count from 1 to {}", limits::STACK);
    count.ok_or_else(|| Fault::new("bad-legend", cause(), "write a stack as `dart x3`"))
}

/// The glyph of a legend entry and its meaning. A space cannot be seen, so it may be named or quoted.
pub(super) fn split_entry(entry: &str) -> Option<(char, &str)> {
    let meaning = |rest: &'_ str| rest.trim_start().strip_prefix('=').map(|meaning| entry.len() - meaning.len());
    let mut chars = entry.chars();
    let plain = chars.next().zip(meaning(chars.as_str()));
    let space =
        || ["space", "Space", "' '", "\" \"", ""].into_iter().find_map(|name| meaning(entry.strip_prefix(name)?));
    plain.or_else(|| Some((' ', space()?))).map(|(glyph, from)| (glyph, &entry[from..]))
}
