//! One puzzle: from its rows as they are written to the cells that can be played on.

use crate::{
    content::{Diagnostic, Location, limits, plural},
    grid::{Distances, Grid, Point},
};

pub(super) const FLOOR: char = '-';
pub(super) const WALL: char = '#';

pub(super) fn is_floor(cell: char) -> bool {
    matches!(cell, ' ' | '-' | '_' | '\u{a0}')
}

pub(super) fn is_cell(cell: char) -> bool {
    is_floor(cell) || "#@+$*.pPbB".contains(cell)
}

/// The rows that a line stands for, with each count written out. `None` if it is no part of a board.
/// A row that is over the limit is cut just past it.
pub(super) fn rows_in(line: &str) -> Option<Vec<Vec<char>>> {
    let most = (limits::ROOM_SIDE + 1).pow(2);
    let (mut cells, mut groups, mut count) = (Vec::new(), Vec::new(), None::<usize>);
    for cell in line.trim_end().chars() {
        let (from, times) = match cell {
            '0'..='9' => {
                count = Some(count.unwrap_or(0).saturating_mul(10).saturating_add(cell.to_digit(10)? as usize));
                continue;
            }
            '(' => {
                groups.push((cells.len(), count.take()?));
                continue;
            }
            ')' if count.is_none() => groups.pop()?,
            _ if is_cell(cell) || cell == '|' => {
                // Some programs write the player and the boxes as letters.
                cells.push("pPbB".find(cell).and_then(|place| "@+$*".chars().nth(place)).unwrap_or(cell));
                (cells.len() - 1, count.take().unwrap_or(1))
            }
            _ => return None,
        };
        let part = cells.split_off(from);
        cells.extend(part.iter().cycle().take(part.len().saturating_mul(times).min(most.saturating_sub(from))));
    }
    let rows = cells.strip_suffix(&['|']).unwrap_or(&cells).split(|&cell| cell == '|');
    (count.is_none() && groups.is_empty() && !cells.is_empty()).then(|| rows.map(<[char]>::to_vec).collect())
}

/// All that the player cannot get to is wall, whatever was drawn there.
pub(super) struct Warehouse {
    pub cells: Grid<char>,
}

impl Warehouse {
    pub fn of(rows: &[Vec<char>], at: &Location) -> Result<Self, Diagnostic> {
        let fault =
            |cause: &str, mend: &str| Err(at.clone().error("bad-puzzle", format!("this puzzle {cause}")).help(mend));
        let width = rows.iter().map(Vec::len).max().unwrap_or_default();
        if width.max(rows.len()) > limits::ROOM_SIDE {
            return fault(
                &format!("is over the limit of {0} by {0} cells", limits::ROOM_SIDE),
                "take it out of the file",
            );
        }
        let written = |at: Point| rows[at.y as usize].get(at.x as usize).copied().filter(|&cell| !is_floor(cell));
        let drawn = Grid::from_fn(width as i32, rows.len() as i32, |at| written(at).unwrap_or(FLOOR));
        let start = match Vec::from_iter(drawn.points().filter(|&at| "@+".contains(drawn[at])))[..] {
            [start] => start,
            [] => return fault("has no player", "draw one `@`, or `+` on a goal"),
            _ => return fault("has more than one player", "leave one, and put a blank line between puzzles"),
        };
        let inside = Distances::search(
            drawn.size(),
            start,
            Point::sides,
            |at| drawn[at] != WALL,
            |at| drawn.is_on_border(at) && drawn[at] != WALL,
        );
        if let Some(gap) = inside.found() {
            let cause = format!("is open to the outside, in its row {} and column {}", gap.y + 1, gap.x + 1);
            return fault(&cause, "close its walls; spaces at the start of a row count");
        }
        let board = Self {
            cells: Grid::from_fn(drawn.width(), drawn.height(), |at| inside.to(at).map_or(WALL, |_| drawn[at])),
        };
        match (board.count("$*"), board.count(".*+")) {
            (0, _) => fault("has no box inside its walls", "draw a `$` for each `.`"),
            (boxes, goals) if boxes > goals => fault(
                &format!("has {} and {boxes} {}", plural(goals, "goal"), if boxes == 1 { "box" } else { "boxes" }),
                "draw a `.` for each `$`",
            ),
            _ => Ok(board),
        }
    }

    pub fn count(&self, cells: &str) -> usize {
        self.cells.values().iter().filter(|&&cell| cells.contains(cell)).count()
    }
}
