//! The ground: a tile for each known cell, in its light.

use bevy::prelude::*;

use super::{
    camera::Viewport,
    lighting::Lighting,
    quads::{Fill, Quad, Quads},
};
use crate::{
    content::Terrain,
    game::core::{authoring::reveal::Displayed, tiles::Tiles},
    grid::Grid,
    presentation::Scenery,
};

/// Choosing a tile is slow, so each is kept while its cell and those at its sides stay the same.
#[derive(Default)]
pub(super) struct Chosen {
    tiles: Option<Grid<Option<(Surroundings, usize)>>>,
    /// The floor's style, and whether it has the goal.
    scenery: (String, bool),
}

type Surroundings = (Option<Terrain>, [Option<Terrain>; 4]);

pub(super) fn draw(
    known: Displayed,
    (lighting, tiles, viewport): (Res<Lighting>, Res<Tiles>, Res<Viewport>),
    mut chosen: Local<Chosen>,
    mut quads: ResMut<Quads>,
) {
    let (scenery, size) = (Scenery::of(&known.dungeon.pack, known.dungeon.floor), known.size());
    if tiles.is_changed() || (&*chosen.scenery.0, chosen.scenery.1) != (scenery.style, scenery.has_goal) {
        *chosen = Chosen { tiles: None, scenery: (scenery.style.into(), scenery.has_goal) };
    }
    chosen.tiles.take_if(|kept| kept.size() != size);
    let kept = chosen.tiles.get_or_insert_with(|| Grid::filled(size, None));
    for cell in viewport.cells().filter(|&cell| known.terrain(cell).is_some()) {
        let Some(light) = lighting.on(cell, &known) else { continue };
        let around = (known.terrain(cell), cell.sides().map(|side| known.terrain(side)));
        kept[cell].take_if(|(before, _)| *before != around);
        let choose = || (around, tiles.set.ground(scenery, cell, |cell| known.terrain(cell)));
        let fill = Fill::of(tiles.texture.id(), tiles.rect(kept[cell].get_or_insert_with(choose).1));
        let area = Rect::from_corners(Vec2::ZERO, Vec2::ONE);
        quads.extend(viewport.on_screen(cell, Quad { is_solid: true, ..Quad::new(area, light, fill) }));
    }
}
