use std::{collections::BTreeMap, fmt};

use crate::{
    content::{Definitions, RoomSnapshot, Thing},
    grid::{CellCode, Point},
};

/// A room in the form that the parser reads.
pub(crate) struct RoomText {
    /// `1 = fireball_scroll`, for each thing that has no glyph of its own.
    pub legend: Vec<String>,
    pub rows: Vec<String>,
}

pub(crate) fn to_text(room: &RoomSnapshot, start: Option<Point>, definitions: &Definitions) -> RoomText {
    let mut cells = room.terrain.map(CellCode::code);
    let mut glyphs: BTreeMap<&str, char> = definitions
        .legend
        .iter()
        .filter_map(|(&glyph, meaning)| Some((meaning.only().map(Thing::id)?, glyph)))
        .collect();
    // Past the digits come ideographs: they have no case, and there are enough for any pack.
    let mut spare = ('1'..='9').chain('\u{4e00}'..).filter(|glyph| !definitions.legend.contains_key(glyph));
    let mut legend = Vec::new();
    let items = room.items.iter().map(|item| (&item.id, item.at));
    for (id, at) in items.chain(room.monsters.iter().map(|monster| (&monster.id, monster.at))) {
        cells[at] = *glyphs.entry(id).or_insert_with(|| {
            let glyph = spare.next().unwrap_or('X');
            legend.push(format!("{glyph} = {id}"));
            glyph
        });
    }
    if let Some(start) = start {
        cells[start] = '@';
    }
    RoomText { legend, rows: cells.rows().map(String::from_iter).collect() }
}

impl fmt::Display for RoomText {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        if !self.legend.is_empty() {
            writeln!(out, "legend: {}", self.legend.join(", "))?;
        }
        self.rows.iter().try_for_each(|row| writeln!(out, "{row}"))
    }
}
