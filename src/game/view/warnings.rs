//! Next turn, drawn on the ground: marked cells, spreading harm, and who will hurt the player.

use std::collections::BTreeSet;

use bevy::prelude::*;

use super::figures::{Figure, Figures, Height};
use crate::{
    game::core::{aiming::previews::Previews, tiles::Tiles},
    presentation::wounds,
    rules::Knowledge,
};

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
    let own = wounds(&known, shown).into_iter().filter(|wound| wound.at == known.here());
    figures
        .extend(own.flat_map(|wound| wound.strikers).flat_map(|striker| Figure::arrow(striker, known.here(), &tiles)));
}
