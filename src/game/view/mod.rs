//! The board: the room, and what stands and lies in it. It only shows, and can always be rebuilt
//! from the rules' state alone.

mod camera;
mod chart;
mod figures;
mod ground;
mod things;
mod tiles;
mod warnings;

use bevy::prelude::*;

pub(super) use camera::{MESSAGES_HEIGHT, PANEL_WIDTH, Viewport};
pub(super) use chart::Chart;
pub(super) use figures::{Figure, Figures, Height};
pub(super) use tiles::Tiles;

use super::states::InRun;
use crate::{grid::Point, look::Tint, rules::Board};

/// An author's switch: the whole room is shown, lit, with everything in it.
#[derive(Resource, Default)]
pub(super) struct Revealed(pub bool);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Revealed>()
        .add_plugins((tiles::plugin, camera::plugin, chart::plugin, ground::plugin, figures::plugin))
        .add_systems(OnExit(InRun), |mut revealed: ResMut<Revealed>| revealed.0 = false);
}

/// The light on a cell. `None` if it is unknown.
fn light(board: &Board, revealed: &Revealed, cell: Point) -> Option<Color> {
    let Tint([red, green, blue]) = match (revealed.0, board.map.visible[cell], board.map.explored[cell]) {
        (true, ..) if board.map.terrain.is_buried(cell) => Tint::BURIED,
        (true, ..) => Tint::FULL,
        (_, true, _) => Tint::lamp(cell.distance_squared(board.here()), board.player.player.sight),
        (_, _, true) => Tint::REMEMBERED,
        _ => return None,
    };
    Some(Color::srgb(red, green, blue))
}
