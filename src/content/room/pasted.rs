//! Rooms pasted from JavaScript: arrays of quoted rows.

use super::outline::Span;
use crate::content::{Diagnostic, Pack, SourceFile, limits};

const QUOTES: [char; 7] = ['\'', '"', '`', '‘', '’', '“', '”'];

/// No glyph is a quote or a bracket, but a title may hold one, so the last line decides.
pub(super) fn is_array(lines: &[Span]) -> bool {
    let has_quoted_row = lines.iter().any(|line| line.text.starts_with(QUOTES));
    let starts_as_code = |line: &Span| line.text.starts_with(QUOTES) || line.text.starts_with(['[', ']']);
    lines.last().is_some_and(|last| {
        let ends_array = last.text.trim_end_matches([';', ',', ' ']).ends_with(']') && last.text.contains(QUOTES);
        starts_as_code(last) || ends_array || (has_quoted_row && lines.iter().any(|line| line.text.starts_with(']')))
    }) || lines.iter().filter(|line| starts_as_code(line)).count() * 2 > lines.len()
}

pub(super) fn is_code(line: Span) -> bool {
    line.text.starts_with(QUOTES) || line.text.contains('[') || line.text.ends_with('=')
}

/// The rows of each innermost array.
pub(super) fn grids<'a>(lines: &[Span<'a>], source: &SourceFile) -> Result<Vec<Vec<Span<'a>>>, Diagnostic> {
    let fault = |at: Span, cause: &str, mend: &str| at.locate(source).error("bad-array", cause).help(mend);
    let mut grids = Vec::new();
    let mut rows = Vec::new();
    let mut open_brackets = Vec::new();
    for &line in lines {
        let mut rest = line;
        while let Some(next) = rest.text.chars().next() {
            let mut after = rest.split_at(next.len_utf8()).1;
            match next {
                '[' | ']' => {
                    grids.extend((!rows.is_empty()).then(|| std::mem::take(&mut rows)));
                    if next == '[' {
                        open_brackets.push(rest);
                    } else if open_brackets.pop().is_none() {
                        return Err(fault(
                            rest,
                            "this bracket closes nothing",
                            "remove it, or put a `[` above the first row",
                        ));
                    }
                }
                _ if QUOTES.contains(&next) => {
                    let unclosed = || fault(rest, "this quote is never closed", "end the row with the same quote");
                    let end = after.text.find(QUOTES).ok_or_else(unclosed)?;
                    let (row, closing) = after.split_at(end);
                    rows.push(row.trim());
                    after = closing.split_at(closing.text.chars().next().map_or(0, char::len_utf8)).1;
                }
                ',' | ';' => {}
                _ if next.is_whitespace() => {}
                // `var level1 =`, or any other start of an assignment.
                _ => match rest.split_once('=') {
                    Some((_, value)) if open_brackets.is_empty() => after = value,
                    _ => {
                        return Err(fault(
                            rest,
                            "this text is outside the quotes",
                            "quote it if it is a row, or put `//` before it",
                        ));
                    }
                },
            }
            if grids.len() > limits::PACK_ROOMS {
                return Err(Pack::too_many_rooms(rest.locate(source)));
            }
            rest = after;
        }
    }
    if let Some(&bracket) = open_brackets.last() {
        return Err(fault(
            bracket,
            "this bracket is never closed",
            "put a `]` after the last row, and see that no row was cut off",
        ));
    }
    grids.extend((!rows.is_empty()).then_some(rows));
    Ok(grids)
}
