//! Whatever has an explanation shows it while the mouse or a finger is on it.

use bevy::prelude::*;

use super::{
    canvas::Canvas,
    element::{Explanation, text},
    mount::{Layer, Ui, Under},
    theme, widgets,
};
use crate::game::core::{
    controls::{Grip, Pointer},
    frame::Phase,
};

const WIDTH: f32 = 320.0;
/// From the pointer, so that neither it nor a finger hides the words.
const CLEARANCE: f32 = 28.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, explain.in_set(Phase::Describe).run_if(not(resource_exists::<Grip>)));
}

fn explain(pointer: Res<Pointer>, under: Under<Explanation>, canvas: Res<Canvas>, mut ui: ResMut<Ui>) {
    let Some((at, words)) = pointer.0.and_then(|at| Some((at, under.at(at)?))) else { return };
    let slip = widgets::slip(theme::BRASS).child(text(&words.0, theme::TEXT).lines(16));
    let width = (canvas.width_of(&slip) + 2.0).min(WIDTH);
    let size = Vec2::new(width, canvas.height_of(&slip, width));
    let top = if at.y > canvas.size.y / 2.0 { at.y - CLEARANCE - size.y } else { at.y + CLEARANCE };
    let corner = Vec2::new(at.x - width / 2.0, top).min(canvas.size - size - 4.0).max(Vec2::splat(4.0)).round();
    ui.show(Layer::Explanation, slip.width(width).pinned(px(corner.x), px(corner.y), auto(), auto()));
}
