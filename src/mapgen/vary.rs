//! Settles what a room file leaves to chance: picks, then swaps, then orientation, then each cell.

use super::{Chooser, NewRoom, Orientation, Stock};
use crate::{
    content::{RoomTemplate, Terrain, room::Pick},
    grid::Grid,
};

pub(crate) fn vary(template: &RoomTemplate, stock: Stock, chooser: &mut impl Chooser) -> NewRoom {
    let variation = &template.variation;
    let mut cells = template.cells.clone();
    for pick in &variation.picks {
        keep_exactly(pick, &mut cells, chooser);
    }

    let mut meanings: Vec<_> = variation.meanings.iter().collect();
    for groups in &variation.swaps {
        for last in (1..groups.len()).rev() {
            let other = chooser.below(last + 1);
            groups[last].iter().zip(&groups[other]).for_each(|(&a, &b)| meanings.swap(a, b));
        }
    }

    let flip_x = variation.mirror_horizontal && chooser.below(2) == 1;
    let flip_y = variation.mirror_vertical && chooser.below(2) == 1;
    let orientation = Orientation::new(flip_x, flip_y, chooser.below(variation.turns) * (4 / variation.turns));

    let mut room = NewRoom { orientation, ..NewRoom::of(orientation.size(cells.size()), Terrain::Floor) };
    for at in room.snapshot.terrain.points() {
        let drawn = orientation.drawn_cell(at, cells.size());
        room.put(at, meanings[cells[drawn]], stock, chooser);
        if room.snapshot.terrain[at] == Terrain::Sign {
            room.snapshot.signs.0.extend(template.signs.get(&drawn).map(|words| (at, words.as_str().into())));
        }
    }
    room
}

/// Goes over the marked cells once, so that each set of kept cells has exactly one way to come up.
fn keep_exactly(pick: &Pick, cells: &mut Grid<usize>, chooser: &mut impl Chooser) {
    let marked: Vec<_> = cells.points().filter(|&at| cells[at] == pick.glyph).collect();
    let (mut to_keep, mut to_drop) = (pick.count as u32, (marked.len() - pick.count) as u32);
    for at in marked {
        if chooser.weighted(&[to_keep, to_drop]) == 0 {
            to_keep -= 1;
        } else {
            to_drop -= 1;
            cells[at] = pick.otherwise;
        }
    }
}
