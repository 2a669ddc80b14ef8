//! Edits to a room's rows.

use super::{RoomDocument, Splice, TextRun};
use crate::{content::limits, grid::Grid};

impl RoomDocument {
    /// With these glyphs. They may be of another width, and have one row more or less above the last.
    pub fn redrawn(&self, room: usize, glyphs: &Grid<char>) -> Result<Self, String> {
        if glyphs.width().max(glyphs.height()) as usize > limits::ROOM_SIDE {
            return Err(format!("A room is at most {0}×{0} cells.", limits::ROOM_SIDE));
        }
        let reads_so = |new: &Self| new.glyphs(room) == Some(glyphs) && new.headers.len() == self.headers.len();
        match (self.spliced(self.row_splices(room, glyphs)?)?, self.title) {
            (new, _) if reads_so(&new) => Ok(new),
            // A title that is as wide as the rows would be taken for one.
            (_, Some(title)) => {
                let lead = if self.values("name").next().is_some() { "// " } else { "name: " };
                self.spliced(vec![Splice::Replace(TextRun { width: 0, ..title }, lead.into())])?.redrawn(room, glyphs)
            }
            _ => Err("A room's text cannot say that: spaces round its edge would be lost.".into()),
        }
    }

    fn row_splices(&self, room: usize, glyphs: &Grid<char>) -> Result<Vec<Splice>, String> {
        let (rows, old) = self.grids.get(room).ok_or("The room has no rows.")?;
        let (mut kept, mut new) = (Vec::from_iter(rows.iter().zip(old.rows())), Vec::from_iter(glyphs.rows()));
        let mut splices = Vec::new();
        if new.len() == kept.len() + 1 {
            let row = String::from_iter(new.remove(new.len() - 2));
            splices.push(self.row_above(rows[rows.len() - 1], &row));
        } else if new.len() + 1 == kept.len() {
            splices.push(self.without_row(*kept.remove(kept.len() - 2).0));
        }
        for ((place, old), new) in kept.into_iter().zip(new).filter(|((_, old), new)| old != new) {
            // Spaces at the end stay as the author's editor left them: trimmed.
            let length = new.iter().rposition(|&glyph| glyph != ' ').map_or(0, |last| last + 1);
            let same = old[..place.width].iter().zip(&new[..length]).take_while(|(old, new)| old == new).count();
            let run = TextRun { column: place.column + same, width: place.width - same, ..*place };
            splices.push(Splice::Replace(run, String::from_iter(&new[same..length])));
        }
        Ok(splices)
    }

    /// What stands before and after a row on its line.
    fn round(&self, row: TextRun) -> (String, String) {
        let characters = || self.before_comment(row.line).0.chars();
        (characters().take(row.column - 1).collect(), characters().skip(row.column - 1 + row.width).collect())
    }

    fn row_above(&self, below: TextRun, glyphs: &str) -> Splice {
        let (before, after) = self.round(below);
        let (opening, closing) = (before.trim_end().chars().last(), after.trim_start().chars().next());
        match opening.zip(closing).filter(|_| self.is_pasted) {
            None => Splice::Insert(below.line, format!("{before}{}", glyphs.trim_end())),
            Some((_, closing)) if before.trim().chars().count() == 1 => {
                Splice::Insert(below.line, format!("{before}{glyphs}{closing},"))
            }
            Some((opening, closing)) => {
                Splice::Replace(TextRun { width: 0, ..below }, format!("{glyphs}{closing}, {opening}"))
            }
        }
    }

    fn without_row(&self, row: TextRun) -> Splice {
        let (before, after) = self.round(row);
        let rest = after.trim_start().chars().skip(1).skip_while(|c| *c == ',' || c.is_whitespace()).count();
        if !self.is_pasted || (before.trim().chars().count() == 1 && rest == 0) {
            return self.emptied(row.line);
        }
        let column = before.trim_end().chars().count();
        let end = row.column + row.width + after.chars().count() - rest;
        Splice::Replace(TextRun { column, width: end - column, ..row }, String::new())
    }
}
