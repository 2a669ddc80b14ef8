use bevy::prelude::*;

use crate::game::core::{frame::Phase, pacing::Settling, settings::Settings};

/// Every screen fits in this many units, so the interface is never scaled past it.
const SMALLEST: Vec2 = Vec2::new(800.0, 600.0);
/// In a larger window than this, the interface grows by quarters.
const USUAL: Vec2 = Vec2::new(1280.0, 720.0);

/// The window in the units that the interface is laid out in.
#[derive(Resource, Clone, Copy, PartialEq)]
pub(in crate::game) struct Canvas {
    pub size: Vec2,
    /// Screen pixels to a unit.
    pub density: f32,
    /// Whether the window is too small for the chosen text size.
    pub limits_text: bool,
}

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Canvas { size: USUAL, density: 1.0, limits_text: false })
        .init_resource::<UiScale>()
        .add_systems(Update, measure.after(Phase::Input).before(Phase::Frame));
}

fn measure(
    window: Single<&Window>,
    settings: Res<Settings>,
    mut canvas: ResMut<Canvas>,
    mut scale: ResMut<UiScale>,
    mut settling: ResMut<Settling>,
) {
    let size = window.size().max(Vec2::ONE);
    let wanted = (((size / USUAL).min_element() * 4.0).floor() / 4.0).max(1.0) * settings.text_size as f32 / 100.0;
    // In twentieths, for Bevy keeps a font atlas for every size that it has ever drawn.
    let unit = wanted.min(((size / SMALLEST).min_element() * 20.0 + 0.001).floor().max(1.0) / 20.0);
    if canvas.set_if_neq(Canvas {
        size: size / unit,
        density: unit * window.scale_factor(),
        limits_text: unit < wanted,
    }) {
        scale.0 = unit;
        settling.restart();
    }
}
