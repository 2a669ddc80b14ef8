//! A frame's picture: rectangles from the back to the front.

use bevy::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::game) struct Quad {
    /// In the screen's pixels, from the window's top left corner.
    pub area: Rect,
    pub colour: LinearRgba,
    pub fill: Fill,
    /// Whether nothing shows through it. Without a GPU, blending is much of a frame's cost.
    pub is_solid: bool,
}

/// A part of an image, in its own pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::game) struct Fill {
    pub image: AssetId<Image>,
    /// What lies at the quad's top left corner, and how far it is from there to the top right and the bottom left.
    pub corner: Vec2,
    pub across: Vec2,
    pub down: Vec2,
}

impl Fill {
    /// Bevy's default image is one white pixel.
    pub const PLAIN: Self =
        Self::of(AssetId::Uuid { uuid: AssetId::<Image>::DEFAULT_UUID }, Rect { min: Vec2::ZERO, max: Vec2::ONE });

    pub const fn of(image: AssetId<Image>, Rect { min, max }: Rect) -> Self {
        Self { image, corner: min, across: Vec2::new(max.x - min.x, 0.0), down: Vec2::new(0.0, max.y - min.y) }
    }

    pub fn flipped(self) -> Self {
        Self { corner: self.corner + self.across, across: -self.across, ..self }
    }

    /// By a quarter, anticlockwise.
    pub fn turned(self) -> Self {
        Self { corner: self.corner + self.across, across: self.down, down: -self.across, ..self }
    }
}

impl Quad {
    pub fn new(area: Rect, colour: Color, fill: Fill) -> Self {
        Self { area, colour: colour.into(), fill, is_solid: fill == Fill::PLAIN && colour.is_fully_opaque() }
    }

    /// `None` if none of it is inside.
    pub fn cut_to(self, bounds: Rect) -> Option<Self> {
        let (area, Fill { corner, across, down, .. }) = (self.area.intersect(bounds), self.fill);
        let (start, kept) = ((area.min - self.area.min) / self.area.size(), area.size() / self.area.size());
        let corner = corner + across * start.x + down * start.y;
        let fill = Fill { corner, across: across * kept.x, down: down * kept.y, ..self.fill };
        (!area.is_empty()).then_some(Self { area, fill, ..self })
    }
}

/// Listed anew each frame.
#[derive(Resource, Default, Deref, DerefMut)]
pub(in crate::game) struct Quads(Vec<Quad>);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Quads>().add_systems(First, |mut quads: ResMut<Quads>| quads.clear());
}

#[cfg(test)]
mod tests {
    use super::*;

    const TILE: Fill = Fill::of(Fill::PLAIN.image, Rect { min: Vec2::new(16.0, 32.0), max: Vec2::new(32.0, 48.0) });

    #[test]
    fn a_quarter_turn_brings_the_right_edge_to_the_top() {
        let turned = TILE.turned();
        assert_eq!((turned.corner, turned.corner + turned.across), (Vec2::new(32.0, 32.0), Vec2::new(32.0, 48.0)));
        assert_eq!(turned.turned().turned().turned(), TILE);
    }

    #[test]
    fn a_cut_quad_shows_only_that_part_of_its_image() {
        let quad = Quad::new(Rect::new(0.0, 0.0, 32.0, 32.0), Color::WHITE, TILE.flipped());
        let left_foot = quad.cut_to(Rect::new(-5.0, 16.0, 8.0, 99.0)).unwrap();
        assert_eq!(left_foot.area, Rect::new(0.0, 16.0, 8.0, 32.0));
        assert_eq!(left_foot.fill, Fill::of(TILE.image, Rect::new(28.0, 40.0, 32.0, 48.0)).flipped());
        assert_eq!(quad.cut_to(Rect::new(32.0, 0.0, 64.0, 32.0)), None);
    }
}
