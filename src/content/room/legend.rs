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

/// An id, then `asleep` or `awake`, then `on` and a terrain.
fn parse_thing(text: &str, definitions: &Definitions, tables: &Tables) -> Result<Thing, Fault> {
    let unknown = |id: &str| {
        let built_in: Vec<_> = Thing::built_in().collect();
        let defined = definitions.monsters.keys().chain(definitions.items.keys()).chain(tables.keys());
        let known = defined.map(|id| &**id).chain(built_in.iter().map(Thing::id));
        Fault::new("unknown-id", format!("there is nothing called `{id}`"), did_you_mean(id, known))
    };
    let lowered = text.to_lowercase();
    let words: Vec<_> = lowered.split_whitespace().collect();
    let (words, ground) = match words.as_slice() {
        [before @ .., "on", ground] => {
            (before, Some(Terrain::all().find(|terrain| terrain.id() == *ground).ok_or_else(|| unknown(ground))?))
        }
        all => (all, None),
    };
    let (id, asleep) = match words {
        [id] => (id, None),
        [id, mood @ ("asleep" | "awake")] => (id, Some(*mood == "asleep")),
        _ => return Err(unknown(text)),
    };
    let thing = definitions.thing(id, tables).ok_or_else(|| unknown(id))?;
    let setting = Setting { ground, asleep };
    let fits = match (&thing, ground) {
        _ if setting == Setting::default() => return Ok(thing),
        (Thing::Terrain(_) | Thing::Start, _) | (_, Some(Terrain::Stairs)) => false,
        (Thing::Monster(_), _) => ground.is_none_or(Terrain::is_open),
        (Thing::Table(_), _) => ground.is_none_or(Terrain::is_firm),
        _ => asleep.is_none() && ground.is_none_or(Terrain::is_firm),
    };
    let mend = "a monster can be `asleep`, `awake` or `on` open ground, and an item `on` firm ground";
    fits.then(|| Thing::Set(Box::new(thing), setting))
        .ok_or_else(|| Fault::new("bad-legend", format!("`{text}` cannot be"), mend))
}
