//! The board: the room, and what stands and lies in it. It only shows, and can always be rebuilt
//! from the player's knowledge alone.

mod camera;
mod chart;
mod drawing;
mod figures;
mod ground;
mod interface;
mod layout;
mod lighting;
mod motion;
mod quads;
mod tags;
mod things;
mod warnings;

use bevy::prelude::*;

use super::core::{
    frame::Phase,
    states::{BoardShown, InRun},
};

pub(super) use camera::{Pointed, Viewport};
pub(super) use chart::{CHART_COLOURS, Chart};
pub(super) use figures::{Figure, Figures, Height};
pub(super) use layout::{NoticeAreas, STRIP_MARGIN, side, strip};
#[cfg(test)]
pub(super) use quads::Quads;

pub(super) fn plugin(app: &mut App) {
    let listings = (
        lighting::list_fog,
        things::list_lying,
        things::list_creatures,
        things::list_exits,
        warnings::list_warnings,
        tags::list_tags,
        motion::list_effects,
        motion::list_captions,
    );
    let board = (ground::draw, figures::draw);
    app.init_resource::<NoticeAreas>()
        .add_plugins((drawing::plugin, camera::plugin, chart::plugin, quads::plugin, interface::plugin))
        .add_plugins((figures::plugin, lighting::plugin, motion::plugin))
        .add_systems(Update, listings.chain().in_set(Phase::Describe).run_if(in_state(InRun)))
        .add_systems(Update, board.chain().in_set(Phase::Show).run_if(in_state(InRun)).run_if(in_state(BoardShown)));
}
