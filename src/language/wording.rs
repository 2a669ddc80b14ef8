//! A message with its arguments. It becomes text last of all, in whatever form the message round it asks for.

use std::{borrow::Cow, fmt::Display};

use fluent_bundle::{FluentArgs, FluentValue};

use super::{
    catalogue::{Catalogue, parts_of},
    choice::{ENGLISH, Spoken},
    pack_text::TextKind,
    spelling::{article_of, third_person},
};
use crate::content::Article;

/// In `{$item-same}`: the form that is asked of this message itself.
const SAME_FORM: &str = "same";
const FIRST_LETTER: &str = "initial";
/// How often one `form-` rule may lead to another.
const DEEPEST_RULE: usize = 3;
/// Fluent's numbers are floats, which hold no more digits.
const MOST_DIGITS: usize = 15;

type Arguments = Vec<(&'static str, Wording)>;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Wording {
    /// The same in every language. A whole number can choose a plural.
    Plain(String),
    Message(Cow<'static, str>, Arguments),
    /// A pack's own words, which stand as they are unless they are translated.
    Authored(TextKind, String, Option<Article>),
}

impl Default for Wording {
    fn default() -> Self {
        Self::Plain(String::new())
    }
}

/// A [`Wording`] has no `Display`, so that it cannot lose its forms on the way into another.
pub(crate) trait Argument {
    fn to_wording(&self) -> Wording;
}

impl<T: Display + ?Sized> Argument for T {
    fn to_wording(&self) -> Wording {
        Wording::Plain(self.to_string())
    }
}

impl Argument for Wording {
    fn to_wording(&self) -> Wording {
        self.clone()
    }
}

impl Argument for &Wording {
    fn to_wording(&self) -> Wording {
        Wording::clone(self)
    }
}

/// What one message asks of an argument.
#[derive(Clone, Copy)]
struct Request<'a> {
    form: &'a str,
    asker: &'a Catalogue,
    spoken: &'a Spoken,
    rules_deep: usize,
}

impl Wording {
    pub fn message(key: &'static str, arguments: Arguments) -> Self {
        Self::Message(key.into(), arguments)
    }

    /// One of a family of messages, as `terrain-deep-water` is.
    pub fn of_id(family: &str, id: &str) -> Self {
        Self::Message(format!("{family}-{}", id.replace('_', "-")).into(), Vec::new())
    }

    pub fn with(mut self, name: &'static str, value: impl Argument) -> Self {
        if let Self::Message(_, arguments) = &mut self {
            arguments.push((name, value.to_wording()));
        }
        self
    }

    pub fn text(&self) -> String {
        self.in_form(Request { form: "", asker: &ENGLISH, spoken: &Spoken::now(), rules_deep: 0 })
    }

    pub fn in_english(&self) -> String {
        self.in_form(Request { form: "", asker: &ENGLISH, spoken: &Spoken::default(), rules_deep: 0 })
    }

    fn in_form(&self, request: Request) -> String {
        if request.form == FIRST_LETTER {
            return self
                .in_form(Request { form: "", ..request })
                .chars()
                .take(1)
                .flat_map(char::to_lowercase)
                .collect();
        }
        let Spoken { own, pack, .. } = request.spoken;
        let said = match self {
            Self::Message(key, arguments) => {
                // A message that is still in English needs the English rules for its forms.
                let is_translated = |own: &&Catalogue| {
                    own.pattern(key, "").is_some() && !(own.has_the_same(key, &ENGLISH) && own.leans_on(key, &ENGLISH))
                };
                let in_english = || say(&ENGLISH, key, arguments, request);
                match own.as_deref().filter(is_translated) {
                    Some(own) => {
                        say(own, key, arguments, request).or_else(|| request.form.is_empty().then(in_english)?)
                    }
                    None => in_english(),
                }
            }
            Self::Authored(kind, text, _) if pack.is_some() || own.as_ref().is_some_and(|own| !own.is_english()) => {
                let key = kind.key_of(text);
                let mut all = pack.iter().chain(own);
                all.find(|it| it.pattern(&key, "").is_some()).and_then(|it| say(it, &key, &[], request))
            }
            _ => None,
        };
        said.unwrap_or_else(|| match self {
            _ if !request.form.is_empty() => self.by_rule(request),
            Self::Plain(text) | Self::Authored(_, text, _) => text.clone(),
            Self::Message(key, _) => key.to_string(),
        })
    }

    /// For a form that it does not have itself.
    fn by_rule(&self, request: Request) -> String {
        let (rule, plain) = (format!("form-{}", request.form), Request { form: "", ..request });
        let rulers = [Some(request.asker), request.asker.is_english().then_some(&*ENGLISH)];
        if request.rules_deep < DEEPEST_RULE
            && let Some(ruler) = rulers.into_iter().flatten().find(|it| it.bundle.has_message(&rule))
        {
            let deeper = Request { rules_deep: request.rules_deep + 1, ..plain };
            return say(ruler, &rule, &[("name", self.clone())], deeper).unwrap_or_else(|| self.in_form(plain));
        }
        let text = self.in_form(plain);
        match (request.form, self) {
            _ if !request.asker.is_english() => text,
            ("article", Self::Authored(.., Some(stated))) => format!("{stated:?}").to_lowercase(),
            ("article", _) => format!("{:?}", article_of(&text).0).to_lowercase(),
            ("bare", _) => article_of(&text).1.into(),
            ("third", _) => third_person(&text),
            _ => text,
        }
    }
}

/// `None` if the message has no such form, or is a translation with a fault.
fn say(catalogue: &Catalogue, key: &str, arguments: &[(&str, Wording)], request: Request) -> Option<String> {
    let own_form = catalogue.pattern(key, request.form);
    let pattern = own_form.or_else(|| catalogue.pattern(key, ""))?;
    let variables = catalogue.variables(pattern);
    if own_form.is_none() && !variables.iter().any(|variable| parts_of(variable).1 == SAME_FORM) {
        return None;
    }
    let value = |variable| {
        let (name, form) = parts_of(variable);
        let (_, argument) = arguments.iter().find(|(own, _)| own.eq_ignore_ascii_case(name))?;
        let form = if form == SAME_FORM { request.form } else { form };
        let text = argument.in_form(Request { form, asker: catalogue, ..request });
        let value = match text.parse::<i64>() {
            Ok(number) if text.len() <= MOST_DIGITS && number.to_string() == text => FluentValue::from(number),
            _ if name.starts_with(char::is_uppercase) => capitalised(&text).into(),
            _ => text.into(),
        };
        Some((variable, value))
    };
    let values = FluentArgs::from_iter(variables.into_iter().filter_map(value));
    let mut errors = Vec::new();
    let text = catalogue.bundle.format_pattern(pattern, Some(&values), &mut errors);
    let is_garbled = |text: &str| text.contains(char::REPLACEMENT_CHARACTER);
    let is_given_garbled =
        || values.iter().any(|(_, value)| matches!(value, FluentValue::String(it) if is_garbled(it)));
    // Fluent leaves in braces what it cannot fill in.
    let is_broken = (!errors.is_empty() && text.contains('{')) || (is_garbled(&text) && !is_given_garbled());
    (!is_broken || std::ptr::eq(catalogue, &*ENGLISH)).then(|| text.into())
}

pub(crate) fn capitalised(text: &str) -> String {
    let (lead, rest) = text.split_at(text.len() - text.trim_start_matches(['¿', '¡']).len());
    let mut chars = rest.chars();
    lead.chars().chain(chars.next().into_iter().flat_map(char::to_uppercase)).chain(chars).collect()
}

/// As in `a, b, c`.
pub(crate) fn commas(parts: impl IntoIterator<Item = impl Argument>) -> Wording {
    // By halves, so that a long list is no deep one.
    fn joined(parts: &[Wording]) -> Wording {
        match parts.split_at(parts.len() / 2) {
            ([], only) => only.first().cloned().unwrap_or_default(),
            (first, last) => m!("list-comma", first = joined(first), last = joined(last)),
        }
    }
    joined(&Vec::from_iter(parts.into_iter().map(|part| part.to_wording())))
}

/// All but the last with commas, and then that.
fn ending_in(
    parts: impl IntoIterator<Item = impl Argument>,
    join: fn(Wording, Wording, &[Wording]) -> Wording,
) -> Wording {
    let mut most = Vec::from_iter(parts.into_iter().map(|part| part.to_wording()));
    let last = most.pop().unwrap_or_default();
    if most.is_empty() { last } else { join(commas(&most), last, &most) }
}

/// As in `a, b and c`. Long parts may get a comma before the `and`.
pub(crate) fn listed(parts: impl IntoIterator<Item = impl Argument>) -> Wording {
    ending_in(parts, |first, last, most| {
        let and = t!("list-and", first = "", last = "");
        match most.iter().map(Wording::text).any(|part| part.chars().count() > 30 || part.contains(&and)) {
            true => m!("list-and-long", first, last),
            false => m!("list-and", first, last),
        }
    })
}

/// As in `a, b or c`.
pub(crate) fn either(parts: impl IntoIterator<Item = impl Argument>) -> Wording {
    ending_in(parts, |first, last, _| m!("list-or", first, last))
}
