//! Small pieces of English.

use crate::{
    content::{Article, Definitions},
    rules::Actor,
};

/// A list in which repeats are counted: `orc ×2, troll`.
pub(crate) fn tallied(names: &[String]) -> String {
    let firsts = names.iter().enumerate().filter(|(index, name)| !names[..*index].contains(name));
    let counted = |(_, name): (usize, &String)| match names.iter().filter(|other| *other == name).count() {
        1 => name.clone(),
        count => format!("{name} ×{count}"),
    };
    firsts.map(counted).collect::<Vec<_>>().join(", ")
}

/// As in `a, b and c`. Long parts get a comma before the `and`.
pub(crate) fn listed(parts: &[String]) -> String {
    match parts {
        [] => String::new(),
        [only] => only.clone(),
        [most @ .., last] => {
            let is_long = most.iter().any(|part| part.len() > 30 || part.contains(" and "));
            format!("{}{} and {last}", most.join(", "), if is_long { "," } else { "" })
        }
    }
}

/// As in `3 turns`.
pub(crate) fn counted(count: impl Into<i64>, noun: &str) -> String {
    crate::content::plural(count.into().unsigned_abs() as usize, noun)
}

/// Whom a rule is told of: the player, or a monster.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Voice {
    You,
    It,
}

impl Voice {
    /// The one that fits.
    pub fn pick<T>(self, you: T, it: T) -> T {
        if self == Self::You { you } else { it }
    }

    /// A verb phrase as it follows this, from the form that follows "you".
    pub fn verb(self, phrase: &str) -> String {
        self.pick(phrase.into(), third_person(phrase))
    }
}

pub(crate) fn capitalised(text: &str) -> String {
    let mut chars = text.chars();
    chars.next().into_iter().flat_map(char::to_uppercase).chain(chars).collect()
}

/// Cuts text to fit its place, and shows that it was cut. A number goes whole or not at all.
pub(crate) fn shortened(text: &str, most: usize) -> String {
    let Some((cut, next)) = text.char_indices().nth(most - 1).filter(|_| text.chars().count() > most) else {
        return text.into();
    };
    let in_a_number = |c: char| c.is_ascii_digit() || c == '/';
    format!("{}…", if in_a_number(next) { text[..cut].trim_end_matches(in_a_number) } else { &text[..cut] })
}

/// A name, with what English needs to know of it.
pub(crate) struct Noun<'a> {
    name: &'a str,
    article: Article,
}

impl<'a> Noun<'a> {
    /// Of a monster, an item or a pack's own terrain.
    pub fn of(id: &'a str, definitions: &'a Definitions) -> Self {
        let stated = definitions.monsters.get(id).map(|monster| *monster.article);
        let stated = stated.or_else(|| definitions.items.get(id).map(|item| *item.article));
        let stated = stated.or_else(|| definitions.terrain.get(id).map(|own| *own.article)).flatten();
        let noun = Self::spelled(definitions.name(id));
        Self { article: stated.unwrap_or(noun.article), ..noun }
    }

    /// A name may bring its own article, and one with a capital belongs to only one.
    pub fn spelled(name: &'a str) -> Self {
        let (first, rest) = name.split_once(' ').unwrap_or_default();
        let (name, article) = match &*first.to_lowercase() {
            "the" => (rest, Article::The),
            "a" => (rest, Article::A),
            "an" => (rest, Article::An),
            "some" => (rest, Article::Some),
            _ if name.starts_with(char::is_uppercase) && first.ends_with("'s") => (name, Article::None),
            _ if name.starts_with(char::is_uppercase) => (name, Article::The),
            _ => (name, if starts_with_a_vowel_sound(name) { Article::An } else { Article::A }),
        };
        Self { name, article }
    }

    pub fn bare(&self) -> &'a str {
        self.name
    }

    pub fn the(&self) -> String {
        if self.article == Article::None { self.name.into() } else { format!("the {}", self.name) }
    }

    pub fn a(&self) -> String {
        match self.article {
            Article::A => format!("a {}", self.name),
            Article::An => format!("an {}", self.name),
            Article::Some => format!("some {}", self.name),
            Article::The | Article::None => self.the(),
        }
    }

    /// A verb phrase in the form that follows this, from the form that follows "you".
    pub fn verb(&self, phrase: &str) -> String {
        if self.article == Article::Some { phrase.into() } else { third_person(phrase) }
    }

    /// As in `The orc is in view`, from `are in view`.
    pub fn does(&self, phrase: &str) -> String {
        capitalised(&format!("{} {}", self.the(), self.verb(phrase)))
    }
}

fn starts_with_a_vowel_sound(name: &str) -> bool {
    const SILENT: [&str; 9] = ["hour", "honest", "honor", "honour", "heir", "x-", "8", "11", "18"];
    const NEGATED: [&str; 4] = ["unin", "unim", "unid", "unir"];
    const AS_YOU: [&str; 16] = [
        "uni", "unan", "use", "usu", "ura", "uri", "ute", "uti", "uto", "ubi", "uk", "eu", "ewe", "one-", "one ",
        "once",
    ];
    let starts_with_any = |starts: &[&str]| starts.iter().any(|start| name.starts_with(start));
    starts_with_any(&SILENT)
        || starts_with_any(&NEGATED)
        || (name.starts_with(|c| "aeiouàáâäæèéêëìíîïòóôöùúûü".contains(c)) && !starts_with_any(&AS_YOU))
}

pub(super) fn the(actor: &Actor, definitions: &Definitions) -> String {
    match &actor.monster {
        None => "you".into(),
        Some(id) if actor.seen => Noun::of(id, definitions).the(),
        Some(_) => "something unseen".into(),
    }
}

/// A verb phrase as it follows an actor, from the form that follows "you".
pub(super) fn verb(actor: &Actor, phrase: &str, definitions: &Definitions) -> String {
    match &actor.monster {
        None => phrase.into(),
        Some(id) if actor.seen => Noun::of(id, definitions).verb(phrase),
        Some(_) => third_person(phrase),
    }
}

/// A subject and its verb, from the form that follows "you": `are pushed` or `roll a cask`.
pub(super) fn does(actor: &Actor, phrase: &str, definitions: &Definitions) -> String {
    format!("{} {}", the(actor, definitions), verb(actor, phrase, definitions))
}

pub(super) fn third_person(phrase: &str) -> String {
    let (verb, rest) = phrase.split_at(phrase.find(' ').unwrap_or(phrase.len()));
    let verb = match verb.strip_suffix('y') {
        _ if verb == "are" => "is".into(),
        _ if verb == "have" => "has".into(),
        Some(stem) if !stem.ends_with(['a', 'e', 'o', 'u']) => format!("{stem}ies"),
        _ if ["s", "sh", "ch", "x", "z", "o"].iter().any(|end| verb.ends_with(end)) => format!("{verb}es"),
        _ => format!("{verb}s"),
    };
    verb + rest
}
