use bevy::prelude::*;

use super::typeface::{Face, Typeface};
use crate::game::core::{frame::Phase, pacing::Settling, settings::Settings};

/// Every screen fits in each of these, so the interface is never scaled past them. The second is for a phone held upright.
const SMALLEST: [Vec2; 2] = [Vec2::new(800.0, 580.0), Vec2::new(520.0, 740.0)];
pub(super) const ROW: f32 = 24.0;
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
    /// Of a list. Where the interface is scaled down, as on a phone, a row stays tall enough for a finger.
    pub(super) row_height: f32,
}

impl Canvas {
    /// Whether what is otherwise side by side lies one above the other.
    pub fn is_upright(&self) -> bool {
        self.size.x < SMALLEST[0].x - 0.5 && self.size.y > self.size.x
    }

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
    app.insert_resource(Canvas { size: USUAL, density: 1.0, limits_text: false, is_smooth: false, row_height: ROW })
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
    let (largest, factor) = (
        SMALLEST.iter().map(|smallest| (size / smallest).min_element()).fold(0.0, f32::max) + 0.0001,
        window.scale_factor(),
    );
    // A pixel of the art is two units, and must be a whole number of the screen's.
    let crisp = (2.0 * wanted * factor - 0.01).round().min((2.0 * largest * factor).floor()).max(1.0) / 2.0 / factor;
    // Where that would halve the letters and waste much of the window, smooth ones are larger.
    let is_smooth = settings.smooth_font || (crisp <= 0.5 && largest.min(wanted) >= 0.65);
    // In twentieths, for Bevy keeps a font atlas for every size that it has ever drawn.
    let unit = if is_smooth { wanted.min((largest * 20.0).floor().max(1.0) / 20.0) } else { crisp };
    let limits_text = largest < wanted;
    let row_height = if largest < 1.0 { 1.5 * ROW } else { ROW };
    if canvas.set_if_neq(Canvas { size: size / unit, density: unit * factor, limits_text, is_smooth, row_height }) {
        scale.0 = unit;
        settling.restart();
    }
}
