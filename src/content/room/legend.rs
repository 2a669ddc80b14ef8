//! What a glyph means: `orc`, or `orc 3 | troll | floor 2`.

use super::when::{item_called, parse_stack};
use crate::content::{
    Choice, Definitions, Diagnostic, Id, Location, Price, Setting, Tables, Terrain, Thing, did_you_mean, limits,
};

/// These mark headers, comments and pasted arrays.
const RESERVED: &str = "'\"`,[]/:‘’“”";
pub(super) const WORD_PROCESSOR: &str = "–—…";

/// An error that is still to be given its place.
pub(crate) struct Fault {
    code: &'static str,
    pub cause: String,
    mend: String,
}

impl Fault {
    pub fn new(code: &'static str, cause: impl Into<String>, mend: impl Into<String>) -> Self {
        Self { code, cause: cause.into(), mend: mend.into() }
    }

    /// Where the words that it quotes stand in a text.
    pub fn offset_in(&self, text: &str) -> Option<usize> {
        text.to_ascii_lowercase().find(self.cause.split('`').nth(1)?)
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
            // In `carrying dart 3`, the number counts the darts.
            Some((id, weight)) if weight.starts_with(|c: char| !c.is_alphabetic()) && !ends_in_a_stack(id) => {
                (id.trim(), weight)
            }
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
    if options.len() > 1 && options.iter().any(|(thing, _)| *thing.bare() == Thing::Start) {
        return Err(Fault::new(
            "bad-legend",
            "the start cannot be one of a choice",
            "draw several `@` and write `pick: 1 of @`",
        ));
    }
    Choice::among(options).ok_or_else(|| malformed("every weight is 0".into()))
}

fn ends_in_a_stack(text: &str) -> bool {
    matches!(text.split_whitespace().collect::<Vec<_>>()[..], [_, .., "carrying" | "for", _])
}

/// Each begins a clause after the id.
pub(crate) const CLAUSES: [&str; 9] = ["asleep", "awake", "on", "named", "called", "carrying", "for", "to", "with"];

/// An id, and then clauses: `asleep`, `awake`, a count as in `x3`, `on` a terrain, `named` something,
/// `carrying` an item, `with` an extra word, `for` a price, or `to` a name.
fn parse_thing(text: &str, definitions: &Definitions, tables: &Tables) -> Result<Thing, Fault> {
    let unknown = |id: &str, fitting: Vec<&str>| {
        Fault::new("unknown-id", format!("there is nothing called `{id}`"), did_you_mean(id, fitting))
    };
    let lowered = text.to_lowercase();
    let words: Vec<_> = lowered.split_whitespace().collect();
    if let [count, id, ..] = words[..]
        && count.parse::<u16>().is_ok()
    {
        return Err(Fault::new(
            "bad-legend",
            format!("a count cannot stand before `{id}`"),
            format!("write `{id} x{count}`"),
        ));
    }
    let (id, mut rest) = words.split_first().map_or(("", &[][..]), |(id, rest)| (*id, rest));
    let is_count = |word: &str| word.strip_prefix(['x', '×']).is_some_and(|rest| rest.starts_with(char::is_numeric));
    let grounds = || {
        Terrain::all().map(|terrain| terrain.id() as &str).chain(definitions.terrain.keys().map(|id| &**id)).collect()
    };
    let mut setting = Setting::default();
    while let Some((&word, after)) = rest.split_first() {
        // The word after a keyword is its own, even if it is a keyword too.
        let length = after.iter().skip(1).position(|word| CLAUSES.contains(word)).map_or(after.len(), |more| more + 1);
        let (argument, taken) = (&after[..length], if matches!(word, "carrying" | "for") { length } else { 1 });
        match (word, argument) {
            ("asleep" | "awake", _) => setting.asleep = Some(word == "asleep"),
            _ if is_count(word) => setting.count = Some(parse_count(word)?),
            ("on", [ground, ..]) => match definitions.terrain.get_key_value(*ground) {
                Some((id, own)) => {
                    (setting.ground, setting.mark.ground, setting.mark.load) =
                        (Some(own.like), Some(id.clone()), own.load())
                }
                None => {
                    setting.ground = Some(
                        Terrain::all()
                            .find(|terrain| terrain.id() == *ground)
                            .ok_or_else(|| unknown(ground, grounds()))?,
                    )
                }
            },
            ("named" | "called", [name, ..]) => setting.mark.name = Some(parse_name(name)?),
            ("to", [name, ..]) => setting.mark.leads_to = Some(parse_name(name)?),
            ("with", [extra, ..]) => {
                let known = || definitions.extras.keys().map(|id| &**id);
                let cause = || format!("`{extra}` is no word that a monster can have as an extra one");
                let (id, _) = (definitions.extras.get_key_value(*extra))
                    .ok_or_else(|| Fault::new("unknown-id", cause(), did_you_mean(extra, known())))?;
                setting.extra = Some(id.clone());
            }
            ("carrying", [_, ..]) => setting.carries = Some(parse_stack(argument, definitions)?),
            ("for", [_, ..]) => setting.mark.price = Some(parse_price(argument, definitions)?),
            _ if CLAUSES.contains(&word) => {
                return Err(Fault::new("bad-legend", format!("something must follow `{word}`"), FITTING));
            }
            _ if definitions.thing(id, tables).is_some() => return Err(unknown(word, CLAUSES.into())),
            _ => return Err(unknown(text, known_things(&setting, definitions, tables))),
        }
        rest = if matches!(word, "asleep" | "awake") || is_count(word) { after } else { &after[taken..] };
    }
    let thing =
        definitions.thing(id, tables).ok_or_else(|| unknown(id, known_things(&setting, definitions, tables)))?;
    // A table cannot be a stack, so `key x2` means the item even where a table has its name.
    let fitted = set(thing, setting.clone()).or_else(|| set(definitions.creature_or_item(id)?, setting));
    fitted.ok_or_else(|| Fault::new("bad-legend", format!("`{text}` cannot be"), FITTING))
}

const FITTING: &str = "a monster can be `asleep`, `awake`, `carrying` an item, `with` a word or `on` open ground; an item can be `x3`, \
    `for` a price or `on` firm ground; a portal leads `to` a name; a boulder or the start can be `on` a plate; and all but a bare start can be `named`";

/// Those of the kinds that a setting fits.
fn known_things<'a>(setting: &Setting, definitions: &'a Definitions, tables: &'a Tables) -> Vec<&'a str> {
    let (is_item, is_monster) = (
        setting.count.is_some() || setting.mark.price.is_some(),
        setting.asleep.is_some() || setting.carries.is_some(),
    );
    let others = ["start", "fire", "poison_gas", "firedamp"]
        .into_iter()
        .chain(Terrain::all().map(|terrain| terrain.id() as &str));
    let others = others
        .chain(definitions.terrain.keys().map(|id| &**id))
        .filter(|_| !is_item && !is_monster && setting.ground.is_none());
    let monsters = definitions.monsters.keys().filter(|_| !is_item);
    monsters
        .chain(definitions.items.keys().filter(|_| !is_monster))
        .chain(tables.keys())
        .map(|id| &**id)
        .chain(others)
        .collect()
}

/// `None` if the setting does not fit the thing. Marked terrain is a set floor, on that terrain.
fn set(thing: Thing, mut setting: Setting) -> Option<Thing> {
    let Setting { ground, asleep, count, carries, extra, mark } = &setting;
    let (is_for_monsters, is_for_items) =
        (asleep.is_some() || carries.is_some() || extra.is_some(), count.is_some() || mark.price.is_some());
    let fits = match (thing.bare(), *ground) {
        _ if mark.leads_to.is_some() && thing.ground() != Terrain::Portal => false,
        _ if setting == Setting::default() => return Some(thing),
        (_, Some(Terrain::Stairs)) => false,
        (Thing::Start, _) => {
            ground.is_some_and(|it| it.is_safe() && it.takes_a_boulder()) && !is_for_monsters && !is_for_items
        }
        (Thing::Terrain(Terrain::Boulder), Some(under)) => {
            under.is_safe() && under.takes_a_boulder() && !is_for_monsters && !is_for_items
        }
        (Thing::Terrain(_), _) => ground.is_none() && !is_for_monsters && !is_for_items,
        (Thing::Monster(_), _) => !is_for_items && ground.is_none_or(Terrain::is_open),
        (Thing::Table(_), _) => count.is_none() && ground.is_none_or(Terrain::is_firm),
        (Thing::Item(_), _) => !is_for_monsters && ground.is_none_or(Terrain::is_firm),
        _ => !is_for_monsters && !is_for_items && ground.is_none_or(Terrain::is_firm),
    };
    let inner = match &thing {
        Thing::Set(_, own) => {
            (setting.ground, setting.mark.ground, setting.mark.load) =
                (own.ground, own.mark.ground.clone(), own.mark.load);
            Thing::FLOOR
        }
        Thing::Terrain(Terrain::Boulder) if let Some(under) = setting.ground => {
            let under = if under == Terrain::Plate { Terrain::PressedPlate } else { under };
            let beneath = Some((under, setting.mark.ground.take())).filter(|it| *it != (Terrain::Floor, None));
            (setting.ground, setting.mark.beneath) = (Some(Terrain::Boulder), beneath);
            Thing::FLOOR
        }
        Thing::Terrain(terrain) => {
            setting.ground = Some(*terrain);
            Thing::FLOOR
        }
        _ => thing,
    };
    fits.then(|| Thing::Set(Box::new(inner), Box::new(setting)))
}

pub(super) fn parse_name(word: &str) -> Result<Id, Fault> {
    let is_name = word.starts_with(char::is_alphabetic) && word.chars().all(|c| c.is_alphanumeric() || c == '_');
    let mend = "a name is one word of up to 80 letters, digits and `_`, and is neither `room` nor `and`";
    (is_name && word.chars().count() <= limits::NAME_CHARS && !["room", "and"].contains(&word))
        .then(|| word.into())
        .ok_or_else(|| Fault::new("bad-name", format!("`{word}` cannot be a name"), mend))
}

fn parse_price(words: &[&str], definitions: &Definitions) -> Result<Price, Fault> {
    match *words {
        [count, "ink"] => Ok(Price::Ink(parse_count(count)?)),
        [count, "health"] => Ok(Price::Health(parse_count(count)?)),
        [id] => Ok(Price::Items(item_called(id, definitions)?, 1)),
        _ => parse_stack(words, definitions).map(|stack| Price::Items(stack.id, stack.count)),
    }
}

pub(super) fn parse_count(word: &str) -> Result<u16, Fault> {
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
