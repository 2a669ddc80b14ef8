//! Rooms pasted from JavaScript: arrays of quoted rows.

use super::outline::Span;
use crate::content::{Diagnostic, Pack, SourceFile, limits};

const QUOTES: [char; 7] = ['\'', '"', '`', '‘', '’', '“', '”'];

/// No glyph is a quote or a bracket. A title may hold one, but it is neither last nor most of the file.
pub(super) fn is_array(lines: &[Span]) -> bool {
    let code_lines = lines.iter().filter(|&&line| is_code(line)).count();
    lines.last().is_some_and(|&last| is_code(last)) || code_lines * 2 > lines.len()
}

pub(super) fn is_code(Span { text, .. }: Span) -> bool {
    let has_quoted_row = text.starts_with(QUOTES) || (text.contains(QUOTES) && text.contains(['[', ']']));
    has_quoted_row || text.starts_with(['[', ']']) || text.starts_with("/*") || text.ends_with('[')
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
                '/' if after.text.starts_with('*') => {
                    let unclosed =
                        || fault(rest, "this comment does not end on its line", "start each of its lines with `//`");
                    after = rest.split_at(rest.text.find("*/").ok_or_else(unclosed)? + 2).1;
                }
                // `var level1 =`, or whatever else introduces an array.
                _ => match rest.text.find('[').or(rest.text.ends_with('=').then_some(rest.text.len())) {
                    Some(bracket) if open_brackets.is_empty() => after = rest.split_at(bracket).1,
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
