//! Sorts a file's lines into headers, a title and rows.

use std::collections::BTreeMap;

use super::{header, legend::split_entry, pasted};
use crate::content::{Diagnostic, Diagnostics, Location, SourceFile, files::source::comment_in};

/// A piece of one line, and where it starts.
#[derive(Clone, Copy, Debug)]
pub(super) struct Span<'a> {
    pub text: &'a str,
    pub line: usize,
    pub column: usize,
}

impl<'a> Span<'a> {
    pub fn locate(self, source: &SourceFile) -> Location {
        source.at(self.line, self.column)
    }

    pub fn width(self) -> usize {
        self.text.chars().count()
    }

    /// The part before a byte offset, and the rest.
    pub fn split_at(self, offset: usize) -> (Self, Self) {
        let (head, tail) = self.text.split_at(offset);
        (Self { text: head, ..self }, Self { text: tail, column: self.column + head.chars().count(), ..self })
    }

    pub fn split_once(self, separator: char) -> Option<(Self, Self)> {
        let (head, tail) = self.split_at(self.text.find(separator)?);
        Some((head, tail.split_at(separator.len_utf8()).1))
    }

    /// The trimmed parts that are not empty.
    pub fn split(self, separator: char) -> impl Iterator<Item = Self> {
        let mut column = self.column;
        let parts = self.text.split(separator).map(move |text| {
            let part = Self { text, column, ..self };
            column += part.width() + 1;
            part.trim()
        });
        parts.filter(|part| !part.text.is_empty())
    }

    pub fn trim(self) -> Self {
        let rest = self.split_at(self.text.len() - self.text.trim_start().len()).1;
        Self { text: rest.text.trim_end(), ..rest }
    }

    /// Whether at least half of it is wall and floor, as the rows of most rooms are.
    pub fn looks_like_a_row(self) -> bool {
        2 * self.text.chars().filter(|&c| "pP#-.–—…".contains(c)).count() >= self.width()
    }

    /// The key and value, if this is a header.
    fn as_header(self) -> Option<(Self, Self)> {
        let (key, value) = self.split_once(':')?;
        let key = key.trim();
        let is_word = key.text.starts_with(char::is_alphabetic)
            && key.text.chars().all(|c| c.is_alphanumeric() || "_-".contains(c));
        // `ppp:ppp` is a row with a slip in it.
        (is_word && (header::is_key(key.text) || !self.looks_like_a_row())).then(|| (key, value.trim()))
    }
}

#[derive(Default)]
pub(super) struct Outline<'a> {
    pub headers: Vec<(Span<'a>, Span<'a>)>,
    pub title: Option<Span<'a>>,
    pub is_pasted: bool,
    /// The rows of each room. None is empty.
    pub grids: Vec<Vec<Span<'a>>>,
}

impl<'a> Outline<'a> {
    pub fn of(source: &'a SourceFile, faults: &mut Diagnostics) -> Self {
        let lines: Vec<_> = (source.uncommented_lines())
            .map(|(line, text)| Span { text, line, column: 1 }.trim())
            .filter(|span| !span.text.is_empty())
            .collect();
        let body: Vec<_> = lines.iter().copied().filter(|line| line.as_header().is_none()).collect();
        let is_pasted = pasted::is_array(&body);
        let width = likely_width(&body);
        let is_title = |line: Span| {
            !line.looks_like_a_row()
                && if is_pasted {
                    !pasted::is_code(line) && !line.text.ends_with('=')
                } else {
                    Some(line.width()) != width
                }
        };

        let mut outline = Self { is_pasted, ..Self::default() };
        let (mut rows, whole_lines) = (Vec::new(), Vec::from_iter(source.text.lines()));
        for line in lines {
            match line.as_header() {
                Some(header) if rows.is_empty() => {
                    faults.extend(cut_off(header.1, whole_lines[line.line - 1], source));
                    outline.headers.push(header)
                }
                Some((key, _)) if header::is_key(key.text) => {
                    let fault = line.locate(source).error("bad-header", "this header stands below the grid");
                    faults.push(fault.help("move it above the first row"));
                }
                None if rows.is_empty() && is_title(line) => {
                    faults.push(title_warning(line, outline.headers.last(), source));
                    outline.title.get_or_insert(line);
                }
                _ => rows.push(line),
            }
        }

        if is_pasted {
            outline.grids = faults.note(pasted::grids(&rows, source)).unwrap_or_default();
        } else if !rows.is_empty() {
            warn_of_gap(&rows, source, faults);
            if outline.gives_space_a_meaning() {
                keep_indentation(&mut rows, source);
            } else {
                faults.extend(uneven_indentation(&rows, source));
            }
            outline.grids.push(rows);
        }
        if outline.grids.is_empty() && !faults.has_errors() {
            let fault = source.at(1, 1).error("no-rows", "this room has no rows");
            faults.push(fault.help("draw it with `p` for wall and `-` for floor, one row a line"));
        }
        outline
    }

    fn gives_space_a_meaning(&self) -> bool {
        let legends = self.headers.iter().filter(|(key, _)| key.text.eq_ignore_ascii_case("legend"));
        legends.flat_map(|(_, value)| value.split(',')).any(|entry| matches!(split_entry(entry.text), Some((' ', _))))
    }
}

/// A comment that begins in the middle of a word is seldom meant as one.
fn cut_off(value: Span, whole: &str, source: &SourceFile) -> Option<Diagnostic> {
    let (before, comment) = whole.split_at(comment_in(whole)?);
    let is_glued = before.ends_with(char::is_alphanumeric) && comment[2..].starts_with(char::is_alphanumeric);
    let fault = source
        .at(value.line, before.chars().count() + 1)
        .advice("unused", "the rest of this line is taken as a comment");
    is_glued.then(|| fault.help("put a space before `//` if it is one, or else write a single slash"))
}

fn title_warning(line: Span, header_before: Option<&(Span, Span)>, source: &SourceFile) -> Diagnostic {
    let at = line.locate(source);
    match header_before.filter(|(key, _)| key.line + 1 == line.line && key.text.eq_ignore_ascii_case("sign")) {
        Some(_) => (at
            .warning("title", "the sign above seems to be wrapped onto this line, which is taken as a title"))
        .help("join the two lines: a header is one line, however long"),
        None => (at.warning("title", "this line is taken as a title, and is no row"))
            .help("write `name:` before a name, or `//` before a comment"),
    }
}

/// Gives the rows back their leading spaces, but for those that all of them have.
fn keep_indentation<'a>(rows: &mut [Span<'a>], source: &'a SourceFile) {
    let margin = rows.iter().map(|row| row.column).min().unwrap_or(1);
    let lines: Vec<_> = source.uncommented_lines().collect();
    for row in rows {
        let text = lines[row.line - 1].1.trim_end();
        let from = text.char_indices().nth(margin - 1).map_or(0, |(offset, _)| offset);
        *row = Span { text: &text[from..], line: row.line, column: margin };
    }
}

/// Indentation is ignored, so the room that is read is not the one that is seen.
fn uneven_indentation(rows: &[Span], source: &SourceFile) -> Option<Diagnostic> {
    let row = rows.iter().find(|row| row.column != rows[0].column)?;
    let cause = "this row's indentation differs from the first row's, and is ignored";
    Some(row.locate(source).advice("indentation", cause).help("line the rows up, or write `legend: space = wall`"))
}

/// The rows' width, judged before it is known which lines are titles.
fn likely_width(lines: &[Span]) -> Option<usize> {
    commonest_width(lines.iter().copied().filter(|line| line.looks_like_a_row()))
        .or_else(|| commonest_width(lines.iter().rev().copied()))
}

/// On a tie, the width that comes first.
pub(super) fn commonest_width<'a>(lines: impl Iterator<Item = Span<'a>>) -> Option<usize> {
    let mut tally = BTreeMap::new();
    for (order, line) in lines.enumerate() {
        tally.entry(line.width()).or_insert((0, std::cmp::Reverse(order))).0 += 1;
    }
    tally.into_iter().max_by_key(|(_, rank)| *rank).map(|(width, _)| width)
}

fn warn_of_gap(rows: &[Span], source: &SourceFile, faults: &mut Diagnostics) {
    let (first, last) = (rows[0].line, rows[rows.len() - 1].line);
    let mut between = (1..).zip(source.text.lines()).take(last).skip(first);
    if let Some((line, _)) = between.find(|(_, text)| text.trim().is_empty()) {
        let fault = source.at(line, 1).warning("blank-line", "a blank line stands inside the grid, and is skipped");
        faults.push(fault.help("a second room needs its own file"));
    }
}
