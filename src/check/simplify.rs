//! Strips from a room the chances that cannot change what is reachable, so that the rest can all
//! be tried. A cell that may hold a monster or an item is taken to hold one.

use std::collections::BTreeMap;

use super::shape::kind_of;
use crate::{
    content::{Choice, RoomTemplate, Side, Terrain, Thing, Tools},
    mapgen::Stock,
};

pub(super) fn simplified(template: &RoomTemplate, stock: Stock) -> RoomTemplate {
    let mut simple = template.clone();
    let variation = &mut simple.variation;
    // A monster that stands on the border changes where the player arrives.
    let mut blocks = vec![false; variation.meanings.len()];
    for (_, &glyph) in template.cells.iter().filter(|(at, _)| template.cells.is_on_border(*at)) {
        blocks[glyph] = true;
    }
    let swapped: Vec<usize> = variation.swaps.iter().flatten().flatten().copied().collect();
    if swapped.iter().any(|&glyph| blocks[glyph]) {
        swapped.iter().for_each(|&glyph| blocks[glyph] = true);
    }
    for pick in &variation.picks {
        blocks[pick.otherwise] = blocks[pick.glyph];
    }
    for (meaning, &blocks) in variation.meanings.iter_mut().zip(&blocks) {
        *meaning = one_of_each_kind(meaning, stock, blocks);
    }

    let meanings = &variation.meanings;
    variation.picks.retain(|pick| {
        let only_thins_out = meanings[pick.glyph].only().is_some_and(|thing| {
            is_occupant(thing, stock)
                && thing.ground() == Terrain::Floor
                && Tools::of(thing, stock.definitions) == Tools::NONE
        }) && meanings[pick.otherwise].only() == Some(&Thing::FLOOR);
        !only_thins_out || pick.count == 0 || blocks[pick.glyph] || swapped.contains(&pick.glyph)
    });
    simple
}

/// What things have in common if they leave the same ways open.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum CellClass {
    Start,
    Blocker(Terrain),
    Ground(Option<Terrain>),
}

fn kind(thing: &Thing, monsters_block: bool) -> CellClass {
    match (thing.bare(), thing.ground()) {
        (Thing::Start, _) => CellClass::Start,
        (Thing::Monster(_), ground) if monsters_block => CellClass::Blocker(ground),
        (_, ground @ (Terrain::Stairs | Terrain::Plate | Terrain::PressedPlate | Terrain::OpenGate)) => {
            CellClass::Ground(Some(ground))
        }
        (_, ground) => CellClass::Ground(kind_of(ground)),
    }
}

/// Whether the player must be able to reach it.
fn is_occupant(thing: &Thing, stock: Stock) -> bool {
    match thing.bare() {
        Thing::Monster(id) => stock.definitions.monsters[id].side == Side::Enemy,
        other => matches!(other, Thing::Item(_)),
    }
}

fn one_of_each_kind(choice: &Choice, stock: Stock, monsters_block: bool) -> Choice {
    let things = choice.things().flat_map(|thing| match (thing.bare(), thing) {
        (Thing::Table(table), Thing::Set(_, setting)) => {
            stock.tables[table].things().map(|drawn| Thing::Set(Box::new(drawn.clone()), setting.clone())).collect()
        }
        (Thing::Table(table), _) => stock.tables[table].things().cloned().collect(),
        _ => vec![thing.clone()],
    });
    let mut examples: BTreeMap<CellClass, BTreeMap<Tools, Thing>> = BTreeMap::new();
    for thing in things {
        let alike = examples.entry(kind(&thing, monsters_block)).or_default();
        let example = alike.entry(Tools::of(&thing, stock.definitions)).or_insert_with(|| thing.clone());
        if !is_occupant(example, stock) {
            *example = thing;
        }
    }
    // What opens a way can only help, so where it may be missing, it is taken to be.
    let worst = examples.into_values().flat_map(|mut alike| {
        alike.remove(&Tools::NONE).map_or_else(|| alike.into_values().collect(), |plain| vec![plain])
    });
    Choice::among(worst.map(|thing| (thing, 1))).unwrap_or_else(|| choice.clone())
}

/// No fewer than the ways that a room can come out.
pub(super) fn most_outcomes(template: &RoomTemplate) -> usize {
    let variation = &template.variation;
    let mut options: Vec<usize> = variation.meanings.iter().map(|meaning| meaning.options().len()).collect();
    let mut cells = vec![0; options.len()];
    template.cells.values().iter().for_each(|&glyph| cells[glyph] += 1);

    let mut factors =
        vec![variation.turns, 1 + usize::from(variation.mirror_horizontal), 1 + usize::from(variation.mirror_vertical)];
    for pick in &variation.picks {
        factors.push(ways_to_pick(pick.count, cells[pick.glyph]));
        cells[pick.otherwise] = cells[pick.glyph] - pick.count;
        cells[pick.glyph] = pick.count;
    }
    for groups in &variation.swaps {
        factors.extend(1..=groups.len());
        let most = groups.iter().flatten().map(|&glyph| options[glyph]).max().unwrap_or(1);
        groups.iter().flatten().for_each(|&glyph| options[glyph] = most);
    }
    factors.extend(options.iter().zip(cells).map(|(options, cells)| options.saturating_pow(cells as u32)));
    factors.into_iter().fold(1, usize::saturating_mul)
}

fn ways_to_pick(count: usize, from: usize) -> usize {
    let ways = (0..count.min(from - count))
        .try_fold(1_usize, |ways, taken| Some(ways.checked_mul(from - taken)? / (taken + 1)));
    ways.unwrap_or(usize::MAX)
}
