//! Small pieces of English.

use crate::{content::Definitions, rules::Actor};

/// A list in which repeats are counted: `orc ×2, troll`.
pub(crate) fn tallied(names: &[String]) -> String {
    let firsts = names.iter().enumerate().filter(|(index, name)| !names[..*index].contains(name));
    let counted = |(_, name): (usize, &String)| match names.iter().filter(|other| *other == name).count() {
        1 => name.clone(),
        count => format!("{name} ×{count}"),
    };
    firsts.map(counted).collect::<Vec<_>>().join(", ")
}

pub(crate) fn capitalised(text: &str) -> String {
    let mut chars = text.chars();
    chars.next().into_iter().flat_map(char::to_uppercase).chain(chars).collect()
}

/// A name with a capital belongs to only one.
pub(super) fn a(name: &str) -> String {
    match name.starts_with(['a', 'e', 'i', 'o', 'u']) {
        _ if name.starts_with(char::is_uppercase) => format!("the {name}"),
        true => format!("an {name}"),
        false => format!("a {name}"),
    }
}

pub(super) fn the(actor: &Actor, definitions: &Definitions) -> String {
    match &actor.monster {
        None => "you".into(),
        Some(id) if actor.seen => format!("the {}", definitions.name(id)),
        Some(_) => "something unseen".into(),
    }
}

/// A subject and its verb, from the form that follows "you": `are pushed` or `roll a cask`.
pub(super) fn does(actor: &Actor, phrase: &str, definitions: &Definitions) -> String {
    let phrase = if actor.is_player() { phrase.into() } else { third_person(phrase) };
    format!("{} {phrase}", the(actor, definitions))
}

pub(super) fn third_person(phrase: &str) -> String {
    let (verb, rest) = phrase.split_at(phrase.find(' ').unwrap_or(phrase.len()));
    let verb = match verb.strip_suffix('y') {
        _ if verb == "are" => "is".into(),
        Some(stem) if !stem.ends_with(['a', 'e', 'o', 'u']) => format!("{stem}ies"),
        _ if ["s", "sh", "ch", "x", "z", "o"].iter().any(|end| verb.ends_with(end)) => format!("{verb}es"),
        _ => format!("{verb}s"),
    };
    verb + rest
}
