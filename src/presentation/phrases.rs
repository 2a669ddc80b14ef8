//! Small pieces of wording that every part of the game uses.

use crate::{
    content::Definitions,
    language::{Argument, Wording, commas, noun},
    rules::Actor,
};

/// A list in which repeats are counted: `orc ×2, troll`.
pub(crate) fn tallied(names: &[String]) -> String {
    let firsts = names.iter().enumerate().filter(|(index, name)| !names[..*index].contains(name));
    let counted = |(_, name): (usize, &String)| match names.iter().filter(|other| *other == name).count() {
        1 => name.clone(),
        count => format!("{name} ×{count}"),
    };
    commas(firsts.map(counted)).text()
}

/// With a capital and a full stop.
pub(crate) fn stopped(text: impl Argument) -> String {
    t!("sentence", text)
}

/// A name and what is said of it, as a sentence.
pub(crate) fn explained(name: impl Argument, rule: impl Argument) -> String {
    t!("name-and-rule", name, rule)
}

pub(crate) fn quoted(text: impl Argument) -> String {
    t!("quoted", text)
}

/// Whom a rule is told of.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Voice {
    You,
    /// A monster.
    It,
    /// The player, as what a line or an item does for them.
    Bidding,
    /// The same after `use it to`.
    Purpose,
}

impl Voice {
    /// The `$who` of a verb, from whose forms it takes its ending.
    pub fn who(self) -> Wording {
        match self {
            Self::You => m!("who-you"),
            Self::It => m!("who-it"),
            Self::Bidding => m!("who-bidding"),
            Self::Purpose => m!("who-purpose"),
        }
    }
}

pub(super) fn who_is(actor: &Actor, definitions: &Definitions) -> Wording {
    match &actor.monster {
        None => Voice::You.who(),
        Some(id) if actor.seen => noun(id, definitions),
        Some(_) => unseen(),
    }
}

pub(super) fn unseen() -> Wording {
    m!("who-unseen")
}

/// Cuts text to fit its place, and shows that it was cut. A number goes whole or not at all.
pub(crate) fn shortened(text: &str, most: usize) -> String {
    let Some((cut, next)) = text.char_indices().nth(most - 1).filter(|_| text.chars().count() > most) else {
        return text.into();
    };
    let in_a_number = |c: char| c.is_ascii_digit() || c == '/';
    format!("{}…", if in_a_number(next) { text[..cut].trim_end_matches(in_a_number) } else { &text[..cut] })
}

pub(super) fn oneself(who: &Wording) -> Wording {
    m!("who-self", who)
}

/// For a list in which not everything is a noun.
pub(super) fn definite(name: Wording) -> Wording {
    m!("noun-definite", name)
}

pub(super) fn indefinite(name: Wording) -> Wording {
    m!("noun-indefinite", name)
}

/// As in `The orc no longer flies.`
pub(super) fn rule_sentence(who: &Wording, rule: Wording) -> String {
    t!("rule-sentence", who, rule)
}

/// As in `a key`, or `dart ×3`.
pub(super) fn so_many(name: Wording, count: usize) -> Wording {
    if count == 1 { indefinite(name) } else { m!("noun-several", name, count) }
}

/// With a full stop, if it needs one before the next sentence.
pub(crate) fn closed(words: &str) -> String {
    if words.ends_with(char::is_alphanumeric) { format!("{words}{}", stopped("")) } else { words.into() }
}
