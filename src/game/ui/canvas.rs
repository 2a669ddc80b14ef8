use bevy::prelude::*;

use super::typeface::{Face, Typeface};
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
    is_smooth: bool,
}

impl Canvas {
    pub(super) fn typeface(&self, face: Face) -> Typeface {
        Typeface::of(face, self.is_smooth)
    }

    /// Of a picture that is to fill as much of a space as a whole number of screen pixels to each of its own can.
    pub fn whole_scale(&self, picture: Vec2, space: Vec2) -> f32 {
        let pixels = (space / picture.max(Vec2::ONE)).min_element() * self.density;
        (if pixels >= 1.0 { pixels.floor() } else { pixels }) / self.density
    }
}

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Canvas { size: USUAL, density: 1.0, limits_text: false, is_smooth: false })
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
    let (largest, factor) = ((size / SMALLEST).min_element() + 0.0001, window.scale_factor());
    let unit = match settings.smooth_font {
        // In twentieths, for Bevy keeps a font atlas for every size that it has ever drawn.
        true => wanted.min((largest * 20.0).floor().max(1.0) / 20.0),
        // A pixel of the art is two units, and must be a whole number of the screen's.
        false => (2.0 * wanted * factor - 0.01).round().min((2.0 * largest * factor).floor()).max(1.0) / 2.0 / factor,
    };
    let (limits_text, is_smooth) = (largest < wanted, settings.smooth_font);
    if canvas.set_if_neq(Canvas { size: size / unit, density: unit * factor, limits_text, is_smooth }) {
        scale.0 = unit;
        settling.restart();
    }
}
