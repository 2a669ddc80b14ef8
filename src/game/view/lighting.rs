//! The light on each cell, and the soft edge of the unknown.

use std::collections::HashMap;

use bevy::prelude::*;

use super::{
    camera::Viewport,
    figures::{Figure, Figures, Height},
};
use crate::{
    content::Terrain,
    game::core::{
        authoring::reveal::{self, Displayed, Revealed},
        frame::Phase,
        states::InRun,
        tiles::Tiles,
    },
    grid::{Direction, Point},
    presentation::{Tint, light_in_view},
    rules::Knowledge,
};

#[derive(Resource, Default)]
pub(super) struct Lighting {
    in_view: HashMap<Point, Tint>,
}

impl Lighting {
    /// `None` if the cell is unknown.
    pub fn on(&self, cell: Point, known: &Displayed) -> Option<Color> {
        let is_rock = |cell: Point| known.terrain(cell).is_none_or(|terrain| terrain == Terrain::Wall);
        let Tint([red, green, blue]) = match self.in_view.get(&cell) {
            _ if known.is_revealed() && is_rock(cell) && cell.neighbours().into_iter().all(is_rock) => Tint::BURIED,
            _ if known.is_revealed() => Tint::FULL,
            Some(&tint) => tint,
            None => known.terrain(cell).and(Some(Tint::REMEMBERED))?,
        };
        Some(Color::srgb(red, green, blue))
    }
}

pub(super) fn plugin(app: &mut App) {
    let has_changed = resource_exists_and_changed::<Knowledge>
        .or_eager(resource_changed::<Tiles>)
        .or_eager(resource_changed::<Revealed>);
    app.init_resource::<Lighting>().add_systems(
        Update,
        relight.in_set(Phase::Frame).after(reveal::refresh).run_if(in_state(InRun)).run_if(has_changed),
    );
}

fn relight(known: Res<Knowledge>, tiles: Res<Tiles>, mut lighting: ResMut<Lighting>) {
    let mut in_view = light_in_view(&known);
    if tiles.set.manner.even_light {
        in_view.values_mut().for_each(|tint| *tint = Tint::FULL);
    }
    lighting.in_view = in_view;
}

/// Known cells fade out towards unknown ones.
pub(super) fn list_fog(known: Displayed, tiles: Res<Tiles>, viewport: Res<Viewport>, mut figures: ResMut<Figures>) {
    let (edge, corner) = (tiles.set.named("fog"), tiles.set.named("fog_corner"));
    let is_unknown = |cell: Point| known.memory.is_unexplored(cell);
    for cell in viewport.cells().filter(|&cell| known.terrain(cell).is_some()) {
        for (quarter_turns, side) in (0..).zip([Direction::East, Direction::North, Direction::West, Direction::South]) {
            let is_corner = is_unknown(cell + side.turned(7)) && !is_unknown(cell + side.turned(6));
            let tile = if is_unknown(cell + side) { Some(edge) } else { is_corner.then_some(corner) };
            figures.extend(tile.map(|tile| Figure::new(cell, Height::Fog, tile, Color::WHITE).turned(quarter_turns)));
        }
    }
}
