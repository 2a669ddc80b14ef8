//! Strips from a room the chances that cannot change what is reachable, so that the rest can all
//! be tried. A cell that may hold a monster or an item is taken to hold one.

use std::collections::BTreeMap;

use crate::content::{Choice, RoomTemplate, Tables, Thing};

pub(super) fn simplified(template: &RoomTemplate, tables: &Tables) -> RoomTemplate {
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
        *meaning = one_of_each_kind(meaning, tables, blocks);
    }

    let meanings = &variation.meanings;
    variation.picks.retain(|pick| {
        let only_thins_out = matches!(meanings[pick.glyph].only(), Some(Thing::Monster(_) | Thing::Item(_)))
            && meanings[pick.otherwise].only() == Some(&Thing::FLOOR);
        !only_thins_out || pick.count == 0 || blocks[pick.glyph] || swapped.contains(&pick.glyph)
    });
    simple
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Kind {
    Wall,
    Stairs,
    Start,
    Blocker,
    Passable,
}

fn one_of_each_kind(choice: &Choice, tables: &Tables, monsters_block: bool) -> Choice {
    let things = choice.things().flat_map(|thing| match thing {
        Thing::Table(table) => tables[table].things().collect(),
        _ => vec![thing],
    });
    let mut examples = BTreeMap::new();
    for thing in things {
        let kind = match thing {
            Thing::Start => Kind::Start,
            Thing::Monster(_) if monsters_block => Kind::Blocker,
            _ if *thing == Thing::WALL => Kind::Wall,
            _ if *thing == Thing::STAIRS => Kind::Stairs,
            _ => Kind::Passable,
        };
        let example = examples.entry(kind).or_insert(thing);
        if **example == Thing::FLOOR {
            *example = thing;
        }
    }
    Choice::among(examples.into_values().map(|thing| (thing.clone(), 1))).unwrap_or_else(|| choice.clone())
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
