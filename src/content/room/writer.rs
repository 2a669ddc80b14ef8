use std::{collections::BTreeMap, fmt};

use crate::{
    content::{Choice, Condition, Definitions, Price, RoomSnapshot, Terrain, Thing},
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
    let clauses = |at: Point| {
        let (mind, mark) =
            (room.monsters.iter().find(|monster| monster.at == at).map(|monster| &monster.mind), room.marks.0.get(&at));
        let name = mind.map_or(room.marks.name(at), |mind| mind.name.as_ref()).map(|name| format!(" named {name}"));
        let carried =
            mind.and_then(|mind| mind.carries.as_ref()).map(|item| format!(" carrying {} x{}", item.id, item.count));
        let price = mark.and_then(|mark| mark.price.as_ref()).filter(|_| mind.is_none()).map(|price| match price {
            Price::Ink(amount) => format!(" for {amount} ink"),
            Price::Health(amount) => format!(" for {amount} health"),
            Price::Items(id, count) => format!(" for {count} {id}"),
        });
        let extra = mind.and_then(|mind| mind.extra.as_ref()).map(|word| format!(" with {word}"));
        [extra, name, carried, price].into_iter().flatten().collect::<String>()
    };
    for (at, thing) in things.filter(|(at, _)| room.terrain[*at] != Terrain::Stairs) {
        let ground = room.marks.ground(at, room.terrain[at], definitions).map_or(room.terrain[at].id(), |(id, _)| id);
        let thing = thing + &clauses(at);
        cells[at] = glyph_for(if ground == Terrain::Floor.id() { thing } else { format!("{thing} on {ground}") });
    }
    for (&at, mark) in
        room.marks.0.iter().filter(|(at, _)| cells[**at] == ground[&room.terrain[**at]]).collect::<Vec<_>>()
    {
        let id = room.marks.ground(at, room.terrain[at], definitions).map_or(room.terrain[at].id(), |(id, _)| id);
        let clauses = [("named", &mark.name), ("to", &mark.leads_to)].into_iter();
        let clauses: String = clauses.filter_map(|(word, name)| Some(format!(" {word} {}", name.as_ref()?))).collect();
        cells[at] = glyph_for(format!("{id}{clauses}"));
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
