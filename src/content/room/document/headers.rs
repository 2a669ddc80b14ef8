//! Edits to a room's headers, and what its legend means while the room may still have errors.

use std::collections::BTreeMap;

use super::{RoomDocument, Splice, TextRun};
use crate::content::{
    Choice, Definitions, Diagnostics, Reaction, Vocabulary, limits,
    room::{
        header::{Headers, look_up},
        legend::split_entry,
        outline::Span,
    },
};

/// A legend grows on its last line until that is this long.
const LEGEND_WIDTH: usize = 80;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct HeaderLine {
    /// In lower case.
    pub key: String,
    pub value: String,
    /// Of the value.
    pub at: TextRun,
}

/// What the headers of a file say of its cells, as far as they can be read.
#[derive(Clone, Default)]
pub(crate) struct Legend {
    pub own: BTreeMap<char, Choice>,
    pub reactions: Vec<Reaction>,
    pub faults: Diagnostics,
}

impl Legend {
    /// With the glyph under which that is written.
    pub fn look_up<'a>(&'a self, glyph: char, definitions: &'a Definitions) -> Option<(char, &'a Choice)> {
        look_up(&self.own, glyph, definitions)
    }
}

impl HeaderLine {
    pub(super) fn of(&(key, value): &(Span, Span)) -> Self {
        Self { key: key.text.to_lowercase(), value: value.text.into(), at: value.into() }
    }

    fn span(&self) -> Span<'_> {
        Span { text: &self.value, line: self.at.line, column: self.at.column }
    }
}

impl RoomDocument {
    pub fn values<'a>(&'a self, key: &'a str) -> impl Iterator<Item = &'a str> {
        self.headers.iter().filter(move |header| header.key == key).map(|header| &*header.value)
    }

    pub fn legend(&self, Vocabulary { definitions, tables, .. }: &Vocabulary) -> Legend {
        let lines = self.headers.iter().take(limits::HEADERS);
        let lines = Vec::from_iter(lines.map(|it| (Span { text: &it.key, ..it.span() }, it.span())));
        let mut faults = Diagnostics::default();
        let Headers { legend, reactions, .. } = Headers::parse(&lines, &self.source, definitions, tables, &mut faults);
        Legend { own: legend, reactions, faults }
    }

    /// Each glyph of its legend, with its meaning as written and where that stands.
    pub fn legend_entries(&self) -> impl Iterator<Item = (char, &str, TextRun)> {
        let legends = self.headers.iter().filter(|header| header.key == "legend");
        legends.flat_map(|header| header.span().split(',')).filter_map(|entry| {
            let (glyph, meaning) = split_entry(entry.text)?;
            let meaning = entry.split_at(entry.text.len() - meaning.len()).1.trim();
            Some((glyph, meaning.text, meaning.into()))
        })
    }

    /// With a new entry in its legend, or a new meaning for an old one.
    pub fn defining(&self, glyph: char, meaning: &str) -> Result<Self, String> {
        let (entry, mut lines) =
            (format!("{glyph} = {meaning}"), Vec::from_iter(self.values("legend").map(String::from)));
        match (self.legend_entries().find(|(own, ..)| *own == glyph), lines.last_mut()) {
            (Some((.., place)), _) => return self.spliced(vec![Splice::Replace(place, meaning.into())]),
            (_, Some(last)) if !last.is_empty() && last.len() + entry.len() < LEGEND_WIDTH => {
                *last += &format!("{} {entry}", if last.ends_with(',') { "" } else { "," })
            }
            _ => lines.push(entry),
        }
        self.with_headers("legend", &lines)
    }

    /// With these in place of all the headers that have this key. Those that stay the same are not touched.
    pub fn with_headers(&self, key: &str, values: &[impl AsRef<str>]) -> Result<Self, String> {
        self.with_lines(&[key], &Vec::from_iter(values.iter().map(|value| (key, value.as_ref()))))
    }

    /// The headers that have any of these keys, in their order.
    pub fn lines<'a>(&'a self, keys: &'a [&str]) -> impl Iterator<Item = (&'a str, &'a str)> {
        self.headers.iter().map(|header| (&*header.key, &*header.value)).filter(|(key, _)| keys.contains(key))
    }

    /// The same for several keys. Lines may be added, removed or reworded, and none changes its key.
    pub fn with_lines(&self, keys: &[&str], lines: &[(&str, &str)]) -> Result<Self, String> {
        let values = Vec::from_iter(lines.iter().map(|(key, value)| (*key, value.trim())));
        let old = Vec::from_iter(self.headers.iter().filter(|header| keys.contains(&&*header.key)));
        let is_same = |(old, new): &(&&HeaderLine, &(&str, &str))| (&*old.key, &*old.value) == **new;
        let start = old.iter().zip(&values).take_while(is_same).count();
        let tails = old[start..].iter().rev().zip(values[start..].iter().rev());
        let end = tails.take_while(is_same).count();
        let (gone, come) = (&old[start..old.len() - end], &values[start..values.len() - end]);
        let mut splices = Vec::from_iter(gone.iter().enumerate().map(|(place, header)| match come.get(place) {
            Some((_, new)) if header.value.is_empty() => self.filled(header.at.line, new),
            Some((_, new)) => Splice::Replace(header.at, (*new).into()),
            None => self.emptied(header.at.line),
        }));
        let after = old[..old.len() - end].last().copied().or(self.headers.last().filter(|_| old.is_empty()));
        let line = after.map_or(old.first().map_or(self.first_line, |next| next.at.line), |last| last.at.line + 1);
        let like = after.map_or(line, |last| last.at.line);
        let indent = String::from_iter(self.line(like).chars().take_while(|c| c.is_whitespace()));
        let added = come.iter().skip(gone.len());
        splices.extend(added.map(|(key, new)| Splice::Insert(line, format!("{indent}{key}: {new}").trim_end().into())));
        let new = self.spliced(splices)?;
        let has_its_rows = (0..self.room_count()).all(|room| new.glyphs(room) == self.glyphs(room));
        match new.lines(keys).eq(values.iter().copied()) && has_its_rows {
            true if new.headers.len() > limits::HEADERS => {
                Err(format!("A file has at most {} headers.", limits::HEADERS))
            }
            true => Ok(new),
            false => Err("A header is one line, and `//` would start a comment in it.".into()),
        }
    }

    /// Gives a value to a header that has none.
    fn filled(&self, line: usize, value: &str) -> Splice {
        let column = self.before_comment(line).0.trim_end().chars().count() + 1;
        Splice::Replace(TextRun { line, column, width: 0 }, format!(" {value}"))
    }
}
