//! The light on each cell, and the soft edge of the unknown.

use std::collections::HashMap;

use bevy::prelude::*;

use super::{Figure, Figures, Height, Revealed, Tiles, Viewport};
use crate::{
    game::{Phase, states::InRun},
    grid::{Direction, Point},
    look::{Tint, light_in_view},
    rules::{Board, Map},
};

#[derive(Resource, Default)]
pub(super) struct Lighting {
    in_view: HashMap<Point, Tint>,
    pub is_revealed: bool,
}

impl Lighting {
    /// `None` if the cell is unknown.
    pub fn on(&self, cell: Point, map: &Map) -> Option<Color> {
        let Tint([red, green, blue]) = match self.in_view.get(&cell) {
            _ if self.is_revealed && map.terrain.is_buried(cell) => Tint::BURIED,
            _ if self.is_revealed => Tint::FULL,
            Some(&tint) => tint,
            None => map.explored[cell].then_some(Tint::REMEMBERED)?,
        };
        Some(Color::srgb(red, green, blue))
    }
}

pub(super) fn plugin(app: &mut App) {
    let has_changed =
        resource_exists_and_changed::<Map>.or_eager(resource_changed::<Tiles>).or_eager(resource_changed::<Revealed>);
    app.init_resource::<Lighting>()
        .add_systems(Update, relight.in_set(Phase::Frame).run_if(in_state(InRun)).run_if(has_changed));
}

fn relight(board: Board, revealed: Res<Revealed>, tiles: Res<Tiles>, mut lighting: ResMut<Lighting>) {
    let mut in_view = light_in_view(&board.map, board.here(), board.player.player.sight);
    if tiles.set.manner.even_light {
        in_view.values_mut().for_each(|tint| *tint = Tint::FULL);
    }
    *lighting = Lighting { in_view, is_revealed: revealed.0 };
}

/// Known cells fade out towards unknown ones.
pub(super) fn list_fog(
    map: Res<Map>,
    lighting: Res<Lighting>,
    tiles: Res<Tiles>,
    viewport: Res<Viewport>,
    mut figures: ResMut<Figures>,
) {
    let (edge, corner) = (tiles.set.named("fog"), tiles.set.named("fog_corner"));
    let is_unknown = |cell: Point| map.explored.get(cell) == Some(&false);
    for cell in viewport.cells().filter(|&cell| map.explored.is_set(cell) && !lighting.is_revealed) {
        for (quarter_turns, side) in (0..).zip([Direction::East, Direction::North, Direction::West, Direction::South]) {
            let is_corner = is_unknown(cell + side.turned(7)) && !is_unknown(cell + side.turned(6));
            let tile = if is_unknown(cell + side) { Some(edge) } else { is_corner.then_some(corner) };
            figures.extend(tile.map(|tile| Figure::new(cell, Height::Fog, tile, Color::WHITE).turned(quarter_turns)));
        }
    }
}
