//! What makes the ground a place: the paper round it, the ink that draws it in, shadows, and a little life.

use bevy::prelude::*;

use super::{
    camera::{Viewport, paper},
    figures::{Figure, Figures, Height, PIXEL},
    lighting::Lighting,
    motion::Motion,
};
use crate::{
    content::Terrain,
    game::core::{authoring::reveal::Displayed, tiles::Tiles},
    grid::{Direction, Point},
    presentation::{Scenery, lot_of},
};

/// As dark as a wall that is only remembered.
const INK: Color = Color::srgb(0.72, 0.72, 0.72);
const SHADOW: Color = Color::srgba(0.03, 0.02, 0.08, 0.4);
/// One cell in so many has a mote.
const MOTE_ODDS: u64 = 19;

pub(super) fn list_scenery(
    known: Displayed,
    (tiles, viewport, lighting): (Res<Tiles>, Res<Viewport>, Res<Lighting>),
    motion: Res<Motion>,
    mut figures: ResMut<Figures>,
) {
    let (scenery, paper) = (Scenery::of(&known.dungeon.pack, known.dungeon.floor), paper(&known, &tiles));
    let is_wall = |cell: Point| known.terrain(cell).map(Terrain::outwardly) == Some(Terrain::Wall);
    let whole = Rect::new(0.0, 0.0, 1.0, 1.0);
    for cell in viewport.cells() {
        let blank = |share: f32| Figure::bar(cell, Height::Paper, whole, paper.with_alpha(share));
        if known.terrain(cell).is_none() {
            let marks =
                tiles.set.on_paper(scenery, cell, |cell| known.terrain(cell).filter(|_| motion.undrawn(cell) < 0.5));
            figures.extend(
                marks.into_iter().map(|(tile, turns)| Figure::new(cell, Height::Paper, tile, INK).turned(turns)),
            );
            continue;
        }
        figures.extend(Some(motion.undrawn(cell)).filter(|&share| share > 0.0).map(blank));
        if tiles.set.manner.even_light || is_wall(cell) {
            continue;
        }
        if is_wall(cell + Direction::West) {
            figures.push(Figure::bar(cell, Height::Shadow, Rect::new(0.0, 0.0, 3.0 * PIXEL, 1.0), SHADOW));
        }
        let lot = lot_of(cell);
        if lot.is_multiple_of(MOTE_ODDS) && known.is_visible(cell) && motion.has_life {
            let beat = (lot % 64) as u32 + motion.beats;
            let tile =
                tiles.set.styled(scenery, if beat.is_multiple_of(2) { "ambient_mote" } else { "ambient_mote_2" });
            let drift = Vec2::new((beat as f32 * 0.31).sin(), (beat as f32 * 0.47).cos()) * 5.0;
            let light = lighting.on(cell, &known).unwrap_or_default();
            figures.push(Figure::new(cell, Height::Remains, tile, light).moved(drift.round() * PIXEL));
        }
    }
}
