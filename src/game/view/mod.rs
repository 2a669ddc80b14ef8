//! The board: the room, and what stands and lies in it. It only shows, and can always be rebuilt
//! from the player's knowledge alone.
//!
//! A unit of the world is a cell. The room's top left corner is the origin, and its rows go down from there.

mod camera;
mod chart;
mod figures;
mod framing;
mod layout;
mod lighting;
mod motion;
mod room_loader;
mod scenery;
mod tags;
mod things;
mod warnings;

use bevy::prelude::*;

use super::core::{frame::Phase, states::InRun};

pub(super) use camera::{Pointed, Viewport};
pub(super) use chart::{Chart, chart_colours};
pub(super) use figures::{Figure, Figures, Height};
pub(super) use layout::{MARGIN, NoticeAreas, prompt_box, side, strip};
pub(super) use lighting::material_plugin;
pub(super) use motion::Motion;

pub(super) fn plugin(app: &mut App) {
    let listings = (
        scenery::list_scenery,
        things::list_lying,
        things::list_creatures,
        things::list_exits,
        warnings::list_warnings,
        tags::list_tags,
        motion::list_effects,
        motion::list_captions,
    );
    app.init_resource::<NoticeAreas>()
        .add_plugins((camera::plugin, chart::plugin, room_loader::plugin))
        .add_plugins((figures::plugin, lighting::plugin, motion::plugin))
        .add_systems(Update, listings.chain().in_set(Phase::Describe).run_if(in_state(InRun)));
}
