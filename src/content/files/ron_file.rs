//! RON as people write it: errors in their words, and field types that refuse nonsense in place.

use std::{
    collections::BTreeMap,
    fmt,
    hash::{Hash, Hasher},
    marker::PhantomData,
    ops::Deref,
    sync::Arc,
};

use serde::{
    Deserialize, Deserializer, Serialize,
    de::{Error, MapAccess, Visitor},
};

use crate::content::{Diagnostic, SourceFile, Stored, StoredError, did_you_mean, limits, printable};

pub(in crate::content) fn parse<T: Stored>(file: &SourceFile) -> Result<T, Diagnostic> {
    if let Some(fault) = file.encoding_fault() {
        return Err(fault);
    }
    if file.uncommented_lines().all(|(_, line)| line.trim().is_empty()) {
        return Err(file
            .at(1, 1)
            .error("syntax", "this file is empty")
            .help("delete it, or fill it in like the files that `inkdelve new` writes"));
    }
    // The parser wants a line end after a closing comment.
    T::parse(&format!("{}\n", file.text)).map_err(|error| match error {
        StoredError::Syntax(error) => syntax_fault(file, &error),
        other => {
            let fault = file.find(&["version"]).error("version", format!("this file cannot be read: {other}"));
            let fault = fault.help(format!("update Inkdelve, or write `version: {}`", T::VERSION));
            Diagnostic { may_be_newer: matches!(other, StoredError::Newer { .. }), ..fault }
        }
    })
}

fn syntax_fault(file: &SourceFile, error: &ron::error::SpannedError) -> Diagnostic {
    let is_about_a_word = is_unknown_word(&error.code);
    let position = if is_about_a_word { error.span.start } else { error.span.end };
    let last_line = file.text.lines().count();
    let at = if position.line > last_line {
        file.at(last_line, file.text.lines().last().map_or(0, |line| line.chars().count()) + 1)
    } else {
        file.at(position.line, position.col)
    };
    let stands_at = at.line_text().and_then(|line| line.chars().nth(at.column - 1));
    let (cause, mend) = match stands_at {
        Some(curly @ ('“' | '”' | '‘' | '’')) => {
            (format!("`{curly}` is a word processor's quote"), "type a straight quote in its place".into())
        }
        Some(odd) if !odd.is_ascii_graphic() && !odd.is_ascii_whitespace() && !odd.is_alphanumeric() => (
            format!("the character U+{:04X} does not belong here", u32::from(odd)),
            "delete it, or type a plain space".into(),
        ),
        _ => describe_ron_error(&error.code),
    };
    Diagnostic { may_be_newer: is_about_a_word, ..at.error("syntax", cause).help(mend) }
}

/// Whether it is a field or a choice that a later release might know.
pub(crate) fn is_unknown_word(error: &ron::Error) -> bool {
    matches!(error, ron::Error::NoSuchStructField { .. } | ron::Error::NoSuchEnumVariant { .. })
}

/// The cause and a likely mend.
pub(crate) fn describe_ron_error(error: &ron::Error) -> (String, String) {
    use ron::Error::*;
    let (cause, mend) = match error {
        NoSuchStructField { expected, found, .. } => {
            return (format!("there is no field `{found}` here"), did_you_mean(found, expected.iter().copied()));
        }
        NoSuchEnumVariant { expected, found, .. } => {
            return (
                format!("`{found}` is not one of the choices here"),
                did_you_mean(found, expected.iter().copied()),
            );
        }
        MissingStructField { field, .. } => {
            return (format!("the field `{field}` is missing"), format!("add `{field}: ...` before this bracket"));
        }
        DuplicateStructField { field, .. } => return (format!("`{field}` is given twice"), "remove one".into()),
        Message(message) => return (message.clone(), "change the value that ends here".into()),
        Eof => ("the file ends too early", "close every bracket and quote"),
        ExceededRecursionLimit => ("its brackets are nested too deep", "remove the brackets that are too many"),
        ExpectedComma | ExpectedStructLikeEnd | ExpectedMapEnd | ExpectedArrayEnd => {
            ("a comma or a closing bracket is missing", "look at the end of the value before this")
        }
        ExpectedString | ExpectedStringEnd => ("text in double quotes is expected", "write it as \"this\""),
        ExpectedChar => ("one character in single quotes is expected", "write it as 'x'"),
        ExpectedInteger | IntegerOutOfBounds => ("a whole number in range is expected", "write digits, without quotes"),
        ExpectedIdentifier => ("a bare word is expected", "write field names and choices without quotes"),
        ExpectedMapColon => ("a colon is missing", "write `name: value`"),
        ExpectedMap => ("a list of named entries is expected", "put them between { and }"),
        ExpectedArray => ("a list is expected", "put its entries between [ and ]"),
        ExpectedStructLike | ExpectedNamedStructLike(_) | ExpectedDifferentStructName { .. } => {
            ("fields in round brackets are expected", "put them between ( and )")
        }
        TrailingCharacters => {
            ("there is text after the closing bracket", "remove it, or the bracket that came too soon")
        }
        other => return (other.to_string(), "compare this with the files that `inkdelve new` writes".into()),
    };
    (cause.into(), mend.into())
}

/// Reads a number that must lie between two bounds.
pub(crate) fn within<'de, D: Deserializer<'de>, const LEAST: i32, const MOST: i32>(from: D) -> Result<i32, D::Error> {
    let number = i64::deserialize(from)?;
    (i32::try_from(number).ok())
        .filter(|number| (LEAST..=MOST).contains(number))
        .ok_or_else(|| D::Error::custom(format!("{number} is out of range: it must be from {LEAST} to {MOST}")))
}

/// Words or looks. No rule reads them, so a run's hash leaves them out.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Unhashed<T>(pub T);

impl<T> Hash for Unhashed<T> {
    fn hash<H: Hasher>(&self, _: &mut H) {}
}

impl<T> Deref for Unhashed<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.0
    }
}

/// Text from a file that is safe to show, of at most `MOST` characters.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize)]
#[serde(transparent)]
pub(crate) struct Shown<const MOST: usize>(Unhashed<Arc<str>>);

pub(crate) type Name = Shown<{ limits::NAME_CHARS }>;
pub(in crate::content) type Description = Shown<400>;
pub(in crate::content) type Saying = Shown<{ limits::SIGN_CHARS }>;

impl<const MOST: usize> Shown<MOST> {
    pub fn cut_from(text: &str) -> Self {
        Self(Unhashed(String::from_iter(printable(text).chars().take(MOST)).into()))
    }
}

impl<const MOST: usize> Deref for Shown<MOST> {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

impl<'de, const MOST: usize> Deserialize<'de> for Shown<MOST> {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        // A text may be broken over lines and indented.
        let text = String::deserialize(from)?.split_whitespace().collect::<Vec<_>>().join(" ");
        if text.chars().count() > MOST {
            return Err(D::Error::custom(format!("this text is over the limit of {MOST} characters")));
        }
        Ok(Self(Unhashed(printable(&text).into())))
    }
}

/// A map that refuses a repeated key, where serde would silently keep the last.
#[derive(Clone, Debug)]
pub(in crate::content) struct Entries<K, V>(pub BTreeMap<K, V>);

impl<K, V> Default for Entries<K, V> {
    fn default() -> Self {
        Self(BTreeMap::new())
    }
}

impl<'de, K: Deserialize<'de> + Ord + fmt::Display, V: Deserialize<'de>> Deserialize<'de> for Entries<K, V> {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        struct Collect<K, V>(PhantomData<(K, V)>);

        impl<'de, K: Deserialize<'de> + Ord + fmt::Display, V: Deserialize<'de>> Visitor<'de> for Collect<K, V> {
            type Value = Entries<K, V>;

            fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
                out.write_str("entries between { and }")
            }

            fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Self::Value, A::Error> {
                let mut entries = BTreeMap::new();
                while let Some(key) = map.next_key::<K>()? {
                    if entries.contains_key(&key) {
                        return Err(A::Error::custom(format!("`{key}` is given twice")));
                    }
                    entries.insert(key, map.next_value()?);
                }
                Ok(Entries(entries))
            }
        }

        from.deserialize_map(Collect(PhantomData))
    }
}
