//! The `key: value` lines above a grid.

use std::{
    collections::{BTreeMap, BTreeSet},
    ops::RangeInclusive,
};

use super::{
    deeds::SpeechEnds,
    legend::{Fault, check_glyph, parse_choice, split_entry},
    manual::{HEADERS, MIRRORS, TRIGGERS, TURNS, WARNINGS},
    outline::Span,
    template::{Outfit, Placement},
    when,
};
use crate::content::{
    Choice, Definitions, Diagnostic, Diagnostics, Location, Reaction, SourceFile, Tables, Thing, did_you_mean, limits,
    printable,
};

const REPEATABLE: [&str; 11] =
    ["when", "whenever", "answer", "solution", "legend", "pick", "swap", "tags", "allow", "sign", "needs"];
const GROUPS_IN_A_SWAP: usize = 16;

pub(super) fn is_key(word: &str) -> bool {
    keys().any(|key| key.eq_ignore_ascii_case(word))
}

fn keys() -> impl Iterator<Item = &'static str> {
    HEADERS.iter().map(|(key, ..)| *key)
}

/// What a glyph means, and the glyph under which that is written: a letter may be in the other case.
pub(super) fn look_up<'a>(
    legend: &'a BTreeMap<char, Choice>,
    glyph: char,
    definitions: &'a Definitions,
) -> Option<(char, &'a Choice)> {
    let other_case = glyph.to_lowercase().chain(glyph.to_uppercase()).find(|&other| other != glyph);
    let meaning = |glyph: char| Some((glyph, legend.get(&glyph).or(definitions.legend.get(&glyph))?));
    meaning(glyph).or_else(|| meaning(other_case?))
}

#[derive(Default)]
pub(super) struct Headers {
    pub name: Option<String>,
    pub legend: BTreeMap<char, Choice>,
    pub picks: Vec<PickHeader>,
    pub swaps: Vec<(Vec<Vec<char>>, Location)>,
    pub mirror_horizontal: bool,
    pub mirror_vertical: bool,
    pub turns: Option<usize>,
    pub placement: Placement,
    pub outfit: Outfit,
    pub signs: Vec<(String, Location)>,
    pub allowed: BTreeSet<&'static str>,
    pub reactions: Vec<Reaction>,
    pub solution: Vec<(String, Location)>,
}

pub(super) struct PickHeader {
    pub count: usize,
    pub glyph: char,
    pub otherwise: Choice,
    pub at: Location,
}

struct Scope<'a> {
    source: &'a SourceFile,
    definitions: &'a Definitions,
    tables: &'a Tables,
    ends: SpeechEnds,
}

impl Headers {
    pub fn parse(
        lines: &[(Span, Span)],
        source: &SourceFile,
        definitions: &Definitions,
        tables: &Tables,
        faults: &mut Diagnostics,
    ) -> Self {
        let scope = Scope { source, definitions, tables, ends: speech_ends(lines, source, definitions) };
        let mut headers = Self::default();
        let mut given = Vec::new();
        for &(word, value) in lines {
            let Some(key) = keys().find(|key| key.eq_ignore_ascii_case(word.text)) else {
                let fault = word.locate(source).error("unknown-header", format!("there is no header `{}`", word.text));
                faults.push(Diagnostic { may_be_newer: true, ..fault.help(did_you_mean(word.text, keys())) });
                continue;
            };
            if !REPEATABLE.contains(&key) {
                if given.contains(&key) {
                    faults.push(
                        word.locate(source).error("bad-header", format!("`{key}` is given twice")).help("remove one"),
                    );
                }
                given.push(key);
            }
            let entries =
                if matches!(key, "legend" | "allow" | "needs") { value.split(',').collect() } else { vec![value] };
            for entry in entries {
                let place = |fault: &Fault| {
                    entry.split_at(fault.offset_in(entry.text).filter(|_| TRIGGERS.contains(&key)).unwrap_or(0)).1
                };
                faults.note(headers.read(key, entry, &scope).map_err(|fault| {
                    let at = place(&fault).locate(source);
                    fault.at(at)
                }));
                faults.extend(advice_on(key, entry, source).or_else(|| spoken_deed(key, entry, &scope)));
            }
        }
        // A trigger with an error is missing from the list.
        if !faults.has_errors() {
            faults.extend(headers.reactions.chunk_by(|_, next| next.is_answer()).filter_map(unpaired));
        }
        headers
    }

    fn read(&mut self, key: &str, value: Span, scope: &Scope) -> Result<(), Fault> {
        let text = value.text;
        let lowered = text.to_lowercase();
        let malformed = |mend: &str| Fault::new("bad-header", format!("`{key}` cannot be `{text}`"), mend);
        let one_of = |words: &[&'static str]| {
            words
                .iter()
                .position(|word| *word == lowered)
                .ok_or_else(|| malformed(&did_you_mean(text, words.iter().copied())))
        };
        let number = |range: RangeInclusive<u16>| {
            let mend = format!("write a number from {} to {}", range.start(), range.end());
            text.parse().ok().filter(|number| range.contains(number)).ok_or_else(|| malformed(&mend))
        };
        match key {
            "name" => self.name = Some(text.to_owned()).filter(|name| !name.is_empty()),
            "legend" => self.read_legend(text, scope)?,
            "pick" => {
                let (count, glyph, otherwise) =
                    split_pick(text).ok_or_else(|| malformed("write `pick: 2 of o`, or `pick: 1 of 1 else wall`"))?;
                let otherwise = parse_choice(&otherwise, scope.definitions, scope.tables)?;
                if otherwise.is_start() {
                    return Err(malformed("to vary the start, draw several `@` and write `pick: 1 of @`"));
                }
                self.picks.push(PickHeader { count, glyph, otherwise, at: value.locate(scope.source) });
            }
            "swap" => {
                let groups: Vec<Vec<char>> =
                    text.replace(',', " ").split_whitespace().map(|group| group.chars().collect()).collect();
                if !(2..=GROUPS_IN_A_SWAP).contains(&groups.len())
                    || groups.iter().any(|group| group.len() != groups[0].len())
                {
                    return Err(malformed(
                        "write 2 to 16 equally long groups of glyphs, as in `swap: 1 2` or `swap: 12 34`",
                    ));
                }
                self.swaps.push((groups, value.locate(scope.source)));
            }
            "mirror" => {
                let ways = one_of(&MIRRORS)?;
                (self.mirror_horizontal, self.mirror_vertical) = (ways & 1 != 0, ways & 2 != 0);
            }
            "rotate" => self.turns = Some(1 << one_of(&TURNS)?),
            "depth" => {
                self.placement.depth =
                    parse_depth(text).ok_or_else(|| malformed("write `3`, `2-5` or `4-`; floors count from 1"))?
            }
            "weight" => {
                let weight = text.parse().ok().filter(|&weight| weight <= limits::WEIGHT);
                self.placement.weight =
                    weight.ok_or_else(|| malformed(&format!("write a number from 0 to {}", limits::WEIGHT)))?;
            }
            "when" | "whenever" | "answer" => {
                self.reactions.push(when::parse(key, text, value.locate(scope.source), scope.ends, scope.definitions)?)
            }
            "solution" => self.solution.push((text.into(), value.locate(scope.source))),
            "kit" | "lend" => {
                let kit = if key == "kit" { &mut self.outfit.kit } else { &mut self.outfit.lent }.insert(Vec::new());
                for entry in lowered.split(',').map(str::trim).filter(|entry| !matches!(*entry, "" | "none")) {
                    let (id, count) = entry.split_once(char::is_whitespace).unwrap_or((entry, "1"));
                    let count = count
                        .trim()
                        .trim_start_matches(['x', '×'])
                        .parse()
                        .ok()
                        .filter(|count| (1..=26 - kit.len()).contains(count));
                    let count = count.ok_or_else(|| malformed("write up to 26 items, as in `kit: mace, dart 3`"))?;
                    kit.extend(std::iter::repeat_n(when::item_called(id, scope.definitions)?, count));
                }
            }
            "health" => self.outfit.health = Some(number(1..=9999)?.into()),
            "ink" => self.outfit.ink = Some(number(0..=limits::INK)?),
            "lines" => self.outfit.lines = Some(number(1..=limits::LINES as u16)?.into()),
            "words" => {
                let written = || lowered.split(',').map(str::trim).filter(|entry| !matches!(*entry, "" | "none"));
                if written().count() > limits::CARRIED_WORDS {
                    return Err(malformed(&format!("at most {} words can be carried", limits::CARRIED_WORDS)));
                }
                let word = |entry| {
                    let unknown = |mend| Fault::new("unknown-id", format!("there is no word `{entry}`"), mend);
                    scope.definitions.word_called(entry).map_err(unknown)
                };
                self.outfit.words = Some(written().map(word).collect::<Result<_, _>>()?);
            }
            "sign" if text.chars().count() > limits::SIGN_CHARS => {
                let cause = format!("this sign is over the limit of {} characters", limits::SIGN_CHARS);
                return Err(Fault::new("too-large", cause, "split it over two signs"));
            }
            "sign" => self.signs.push((printable(text), value.locate(scope.source))),
            "needs" if self.placement.needs.len() >= limits::NEEDS => {
                return Err(malformed(&format!("a vault needs at most {} items", limits::NEEDS)));
            }
            "needs" => self.placement.needs.push(when::item_called(&lowered, scope.definitions)?),
            "tags" => self.placement.tags.extend(lowered.replace(',', " ").split_whitespace().map(String::from)),
            _ => self.allowed.extend([WARNINGS[one_of(&WARNINGS)?]]),
        }
        Ok(())
    }

    fn read_legend(&mut self, entry: &str, scope: &Scope) -> Result<(), Fault> {
        let Some((glyph, meaning)) = split_entry(entry) else {
            let mend = "write one character, `=` and an id, as in `f = fireball_scroll`";
            return Err(Fault::new("bad-legend", format!("`{entry}` is no legend entry"), mend));
        };
        if glyph != ' ' {
            check_glyph(glyph)?;
        }
        // Entered before it is parsed, so that a slip here is not blamed on every cell with the glyph too.
        if self.legend.insert(glyph, Choice::certain(Thing::FLOOR)).is_some() {
            return Err(Fault::new(
                "bad-legend",
                format!("`{glyph}` is in the legend twice"),
                "give one of them another glyph",
            ));
        }
        self.legend.insert(glyph, parse_choice(meaning, scope.definitions, scope.tables)?);
        Ok(())
    }
}

/// `2 of o else wall` as its count, glyph and other meaning.
fn split_pick(text: &str) -> Option<(usize, char, String)> {
    let words: Vec<_> = text.split_whitespace().collect();
    let [count, of, glyph, rest @ ..] = words.as_slice() else { return None };
    let otherwise = match rest {
        [] => "floor".into(),
        [word, meaning @ ..] if word.eq_ignore_ascii_case("else") => meaning.join(" "),
        _ => return None,
    };
    of.eq_ignore_ascii_case("of").then_some((count.parse().ok()?, glyph.parse().ok()?, otherwise))
}

fn parse_depth(text: &str) -> Option<RangeInclusive<u32>> {
    let (first, last) = text.split_once(['-', '–']).unwrap_or((text, text));
    let last = if last.trim().is_empty() { u32::MAX } else { last.trim().parse().ok()? };
    Some(first.trim().parse().ok()?..=last).filter(|depth| *depth.start() >= 1 && !depth.is_empty())
}

/// For what is read without an error, and is likely not what was meant.
fn advice_on(key: &str, value: Span, source: &SourceFile) -> Option<Diagnostic> {
    let lone_weight = || {
        let (id, weight) = split_entry(value.text)?
            .1
            .trim()
            .rsplit_once(' ')
            .filter(|(id, _)| !id.contains('|') && !id.contains(" carrying ") && !id.contains(" for "))?;
        weight.parse::<u32>().ok().filter(|&weight| weight > 1).map(|weight| (id, weight))
    };
    match (key, (key == "legend").then(lone_weight).flatten()) {
        ("name", _) if value.width() > limits::NAME_CHARS => {
            let cause = format!("this name is cut to its first {} characters", limits::NAME_CHARS);
            Some(value.locate(source).advice("long-name", cause).help("shorten it"))
        }
        (_, Some((id, weight))) => Some(
            (value
                .locate(source)
                .advice("lone-weight", format!("`{weight}` is a weight, and does nothing without a `|`")))
            .help(format!("for a stack of items, write `{id} x{weight}`")),
        ),
        _ => None,
    }
}

/// A file that uses nothing but what there has always been is read as it always was.
fn speech_ends(lines: &[(Span, Span)], source: &SourceFile, definitions: &Definitions) -> SpeechEnds {
    let is_newer = |(key, value): &(Span, Span)| match &*key.text.to_lowercase() {
        "whenever" | "answer" => true,
        "when" => when::parse("when", value.text, source.at(1, 1), SpeechEnds::AtAFirstDeed, definitions)
            .is_ok_and(|it| !it.is_plain() || !it.deeds.iter().all(|deed| deed.is_of_the_first())),
        _ => false,
    };
    if lines.iter().any(is_newer) { SpeechEnds::AtAnyDeed } else { SpeechEnds::AtAFirstDeed }
}

fn spoken_deed(key: &str, value: Span, scope: &Scope) -> Option<Diagnostic> {
    let at = (key == "when" && scope.ends == SpeechEnds::AtAFirstDeed).then(|| value.locate(scope.source))?;
    let count = |ends| when::parse(key, value.text, at.clone(), ends, scope.definitions).ok().map(|it| it.deeds.len());
    (count(SpeechEnds::AtAnyDeed) != Some(count(scope.ends)?)).then(|| {
        at.advice("spoken-deed", "what follows a `;` here looks like a deed, and is said aloud with the rest")
            .help("put the words that are said in double quotes")
    })
}

/// For a trigger and the answers that follow it.
fn unpaired(group: &[Reaction]) -> Option<Diagnostic> {
    let (first, last) = (group.first()?, group.last()?);
    let fault = |at: &Reaction, cause: &str, mend: &str| Some(at.at.0.clone().error("bad-when", cause).help(mend));
    match (first.question(), group.len() - 1) {
        (Some(_), 0) => fault(first, "this question has no answer", "write `answer: WORDS: DEEDS` on the lines below"),
        (Some(_), 1..=limits::ANSWERS) => None,
        (Some(_), _) => {
            fault(last, &format!("a question has at most {} answers", limits::ANSWERS), "ask two questions")
        }
        (None, _) if last.is_answer() => {
            fault(last, "this answers no question", "put it right below a trigger that has `ask WORDS`")
        }
        (None, _) => None,
    }
}
