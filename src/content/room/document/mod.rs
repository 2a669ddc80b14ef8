//! A room's file that keeps its text. An edit replaces only the bytes that it is about, and is refused unless the file
//! then reads as was meant.

mod headers;
mod rows;

use std::{ops::Range, sync::Arc};

use encoding_rs::{Encoding, UTF_8, UTF_16LE};
pub(crate) use headers::{HeaderLine, Legend};

use super::outline::{Outline, Span};
use crate::{
    content::{Diagnostics, SourceFile, limits},
    grid::{Grid, Point},
};

/// Some characters of one line. Lines and columns count from 1, as in a `Location`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct TextRun {
    pub line: usize,
    pub column: usize,
    pub width: usize,
}

enum Splice {
    Replace(TextRun, String),
    /// A new line above this one, or at the end.
    Insert(usize, String),
    Remove(usize),
}

#[derive(Clone, Debug)]
pub(crate) struct RoomDocument {
    pub bytes: Arc<[u8]>,
    pub source: SourceFile,
    pub headers: Arc<[HeaderLine]>,
    /// The rows of each room, and its glyphs. A space stands for a cell that a short row lacks.
    grids: Arc<[(Vec<TextRun>, Grid<char>)]>,
    title: Option<TextRun>,
    /// The first line that is no comment.
    first_line: usize,
    is_pasted: bool,
}

impl RoomDocument {
    pub fn of(path: &str, bytes: impl Into<Arc<[u8]>>) -> Self {
        let bytes = bytes.into();
        let source = SourceFile::decode(path, &bytes);
        let outline = Outline::of(&source, &mut Diagnostics::default());
        let grid = |rows: &Vec<Span>| {
            let width = rows.iter().map(|row| row.width()).max()?;
            let is_in_bounds = (1..=limits::ROOM_SIDE).contains(&width) && rows.len() <= limits::ROOM_SIDE;
            let padded = |text: &str| text.chars().chain(std::iter::repeat(' ')).take(width).collect();
            let glyphs = is_in_bounds.then(|| Grid::from_rows(rows.iter().map(|row| padded(row.text)).collect()))??;
            Some((rows.iter().map(|&row| row.into()).collect(), glyphs))
        };
        let mut lines = source.uncommented_lines().filter(|(_, text)| !text.trim().is_empty());
        let first_line = lines.next().map_or(usize::MAX, |(number, _)| number);
        drop(lines);
        Self {
            headers: outline.headers.iter().map(HeaderLine::of).collect(),
            grids: outline.grids.iter().map_while(grid).collect(),
            title: outline.title.map(Into::into),
            is_pasted: outline.is_pasted,
            first_line,
            source: source.clone(),
            bytes,
        }
    }

    /// Usually one. A room that is over the limit does not count.
    pub fn room_count(&self) -> usize {
        self.grids.len()
    }

    pub fn glyphs(&self, room: usize) -> Option<&Grid<char>> {
        self.grids.get(room).map(|(_, glyphs)| glyphs)
    }

    /// The room and the cell at a place in the file. The end of a short row counts as a cell.
    pub fn cell_at(&self, line: usize, column: usize) -> Option<(usize, Point)> {
        self.grids.iter().enumerate().find_map(|(room, (rows, glyphs))| {
            let holds = |row: &TextRun| row.line == line && (row.column..=row.column + row.width).contains(&column);
            let y = rows.iter().position(holds)?;
            Some((room, Point::new((column - rows[y].column) as i32, y as i32))).filter(|(_, at)| glyphs.contains(*at))
        })
    }

    fn line(&self, number: usize) -> &str {
        self.source.text.lines().nth(number - 1).unwrap_or_default()
    }

    fn spliced(&self, splices: Vec<Splice>) -> Result<Self, String> {
        let (encoding, mark) = Encoding::for_bom(&self.bytes).unwrap_or((UTF_8, 0));
        let encoded = |text: &str| -> Vec<u8> {
            let unit = if encoding == UTF_16LE { u16::to_le_bytes } else { u16::to_be_bytes };
            if encoding == UTF_8 { text.into() } else { text.encode_utf16().flat_map(unit).collect() }
        };
        let (lines, texts) = (lines_of(&self.bytes, mark, &encoded), Vec::from_iter(self.source.text.lines()));
        let ends = lines.iter().map(|(_, end)| &self.bytes[end.clone()]).filter(|end| !end.is_empty());
        let (newline, all) = (ends.map(Vec::from).next().unwrap_or(encoded("\n")), self.bytes.len());
        let offset = |line: usize, column: usize| {
            let before = String::from_iter(texts.get(line - 1).unwrap_or(&"").chars().take(column - 1));
            lines.get(line - 1).map_or(all, |(start, _)| start + encoded(&before).len())
        };
        let change = |splice: &Splice| match *splice {
            Splice::Replace(TextRun { line, column, width }, ref text) => {
                (offset(line, column)..offset(line, column + width), encoded(text))
            }
            Splice::Insert(line, ref text)
                if line > lines.len() && lines.last().is_some_and(|(_, end)| end.is_empty()) =>
            {
                (all..all, [newline.clone(), encoded(text)].concat())
            }
            Splice::Insert(line, ref text) => {
                (offset(line, 1)..offset(line, 1), [encoded(text), newline.clone()].concat())
            }
            Splice::Remove(line) => (offset(line, 1)..offset(line + 1, 1), Vec::new()),
        };
        let mut changes = Vec::from_iter(splices.iter().map(change));
        changes.sort_by_key(|(range, _)| (range.start, range.end));
        let (mut bytes, mut done) = (Vec::with_capacity(all), 0);
        for (range, new) in changes {
            // Only a byte that could not be decoded throws the offsets off.
            bytes.extend(self.bytes.get(done..range.start).filter(|_| range.end <= all).ok_or(GARBLED)?);
            bytes.extend(new);
            done = range.end;
        }
        bytes.extend(&self.bytes[done..]);
        if bytes.len() as u64 > limits::FILE_BYTES {
            return Err(format!("The file would be over the limit of {} MiB.", limits::FILE_BYTES >> 20));
        }
        self.source.encoding_fault().map_or_else(|| Ok(Self::of(&self.source.path, bytes)), |_| Err(GARBLED.into()))
    }

    /// What a line holds before its comment, with that comment's column.
    fn before_comment(&self, line: usize) -> (&str, Option<usize>) {
        let (whole, plain) = (self.line(line), self.source.uncommented_lines().nth(line - 1).map_or("", |line| line.1));
        (plain, (plain.len() < whole.len()).then(|| plain.chars().count() + 1))
    }

    /// Takes a line out, but for its comment.
    fn emptied(&self, line: usize) -> Splice {
        let (plain, comment) = self.before_comment(line);
        let column = plain.chars().take_while(|c| c.is_whitespace()).count() + 1;
        comment.map_or(Splice::Remove(line), |end| {
            Splice::Replace(TextRun { line, column, width: end - column }, "".into())
        })
    }
}

const GARBLED: &str = "The file is not UTF-8 text. Save it as that first.";

impl From<Span<'_>> for TextRun {
    fn from(span: Span) -> Self {
        Self { line: span.line, column: span.column, width: span.width() }
    }
}

/// Where each line starts, and the bytes that end it.
fn lines_of(bytes: &[u8], mut at: usize, encoded: &dyn Fn(&str) -> Vec<u8>) -> Vec<(usize, Range<usize>)> {
    let (ends, unit) = (["\r\n", "\n", "\r"].map(encoded), encoded(" ").len());
    let (mut lines, mut start) = (Vec::new(), at);
    while at < bytes.len() {
        let may_end = bytes[at..].iter().take(unit).any(|byte| b"\r\n".contains(byte));
        match may_end.then(|| ends.iter().find(|end| bytes[at..].starts_with(end))).flatten() {
            Some(end) => {
                lines.push((start, at..at + end.len()));
                (start, at) = (at + end.len(), at + end.len());
            }
            None => at += unit,
        }
    }
    lines.extend((start < bytes.len()).then_some((start, bytes.len()..bytes.len())));
    lines
}
