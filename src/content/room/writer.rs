use std::{collections::BTreeMap, fmt};

use crate::{
    content::{Choice, Condition, Definitions, RoomSnapshot, Terrain, Thing},
    grid::{CellCode, Point},
};

/// A room in the form that the parser reads.
pub(crate) struct RoomText {
    /// `1 = fireball_scroll`, for each thing that has no glyph of its own.
    pub legend: Vec<String>,
    pub rows: Vec<String>,
}

pub(crate) fn to_text(room: &RoomSnapshot, start: Option<Point>, definitions: &Definitions) -> RoomText {
    let plain = definitions.legend.iter().filter_map(|(&glyph, meaning)| match meaning.only()? {
        Thing::Set(..) => None,
        thing => Some((thing.id().to_owned(), glyph)),
    });
    let mut glyphs: BTreeMap<String, char> = plain.collect();
    // Past the digits come ideographs: they have no case, and there are enough for any pack.
    let mut spare = ('1'..='9').chain('\u{4e00}'..).filter(|glyph| !definitions.legend.contains_key(glyph));
    let mut legend = Vec::new();
    let mut glyph_for = |meaning: String| {
        *glyphs.entry(meaning).or_insert_with_key(|meaning| {
            let glyph = spare.next().unwrap_or('X');
            legend.push(format!("{glyph} = {meaning}"));
            glyph
        })
    };
    let mut ground = BTreeMap::new();
    let mut cells = room.terrain.map(|&terrain| {
        *ground.entry(terrain).or_insert_with(|| {
            let meaning = definitions.legend.get(&terrain.code()).and_then(Choice::only);
            if meaning == Some(&Thing::Terrain(terrain)) { terrain.code() } else { glyph_for(terrain.id().into()) }
        })
    });
    let things = (room.air.gas.iter().map(|(&at, &(gas, _))| (at, Thing::Gas(gas).id().to_owned())))
        .chain(room.air.fire.keys().map(|&at| (at, Thing::Fire.id().to_owned())))
        .chain(room.items.iter().map(|item| match item.thing.count {
            1 => (item.at, item.thing.id.to_string()),
            count => (item.at, format!("{} x{count}", item.thing.id)),
        }))
        .chain(room.monsters.iter().map(|monster| match monster.conditions.has(Condition::Asleep) {
            true => (monster.at, format!("{} asleep", monster.id)),
            false => (monster.at, monster.id.to_string()),
        }));
    for (at, thing) in things.filter(|(at, _)| room.terrain[*at] != Terrain::Stairs) {
        cells[at] = glyph_for(match room.terrain[at] {
            Terrain::Floor => thing,
            ground => format!("{thing} on {}", ground.id()),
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
