//! Next turn, drawn on the ground: marked cells, spreading harm, and who will hurt whom.

use std::collections::BTreeSet;

use bevy::prelude::*;

use super::figures::{Figure, Figures, Height};
use crate::{
    game::core::{aiming::previews::Previews, tiles::Tiles},
    presentation::wounds,
    rules::Knowledge,
};

const STRIKER: Color = Color::srgba(0.97, 0.53, 0.17, 0.4);

pub(super) fn list_warnings(
    known: Res<Knowledge>,
    previews: Res<Previews>,
    tiles: Res<Tiles>,
    mut figures: ResMut<Figures>,
) {
    let Some(shown) = previews.shown() else { return };
    let mark = |cell, height, name: &str| Figure::new(cell, height, tiles.set.named(name), Color::WHITE);
    let marked: BTreeSet<_> = known.marked_cells().filter(|&cell| known.terrain(cell).is_some()).collect();
    figures.extend(marked.into_iter().map(|cell| mark(cell, Height::Area, "danger")));
    figures.extend(shown.spreading(&known).map(|cell| mark(cell, Height::Area, "smoulder")));
    for wound in wounds(&known, shown) {
        // A glyph hides all of its cell.
        let outset = if tiles.set.manner.upright { 0.0625 } else { 0.0 };
        figures
            .push(mark(wound.at, Height::Cursor, "mark_victim").within(Rect::new(0.0, 0.0, 1.0, 1.0).inflate(outset)));
        // Its tag takes the place of the pointer over the player.
        figures.extend(
            (wound.at == known.here())
                .then(|| mark(wound.at, Height::Cursor, "cursor").within(Rect::new(-0.125, -0.125, 1.125, 1.125))),
        );
        for &striker in &wound.strikers {
            figures.push(Figure::bar(striker, Height::Area, Rect::new(0.0, 0.0, 1.0, 1.0), STRIKER));
            figures.extend(Figure::arrow(striker, wound.at, &tiles));
        }
    }
}
