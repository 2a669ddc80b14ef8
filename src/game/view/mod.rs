//! The board: the room, and what stands and lies in it. It only shows, and can always be rebuilt
//! from the rules' state alone.

mod camera;
mod chart;
mod figures;
mod ground;
mod lighting;
mod motion;
mod things;
mod tiles;
mod warnings;

use bevy::prelude::*;

pub(super) use camera::{MESSAGES_HEIGHT, PANEL_WIDTH, Viewport};
pub(super) use chart::Chart;
pub(super) use figures::{Figure, Figures, Height};
pub(super) use tiles::{Tiles, texture_of};

use super::states::InRun;

/// An author's switch: the whole room is shown, lit, with everything in it.
#[derive(Resource, Default)]
pub(super) struct Revealed(pub bool);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Revealed>()
        .add_plugins((
            tiles::plugin,
            camera::plugin,
            chart::plugin,
            ground::plugin,
            figures::plugin,
            lighting::plugin,
            motion::plugin,
        ))
        .add_systems(OnExit(InRun), |mut revealed: ResMut<Revealed>| revealed.0 = false);
}
