use rand::RngExt;

use super::Random;
use crate::grid::Point;

/// A rectangle of cells.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Rect {
    pub corner: Point,
    pub size: Point,
}

impl Rect {
    pub fn of(size: Point) -> Self {
        Self { corner: Point::default(), size }
    }

    /// With these two cells as opposite corners.
    pub fn between(from: Point, to: Point) -> Self {
        let corner = Point::new(from.x.min(to.x), from.y.min(to.y));
        Self { corner, size: Point::new((from.x - to.x).abs() + 1, (from.y - to.y).abs() + 1) }
    }

    /// `size` must fit in `bounds`.
    pub fn somewhere(size: Point, bounds: Self, random: &mut Random) -> Self {
        let last = bounds.corner + bounds.size - size;
        let x = random.random_range(bounds.corner.x..=last.x);
        let y = random.random_range(bounds.corner.y..=last.y);
        Self { corner: Point::new(x, y), size }
    }

    pub fn any_cell(self, random: &mut Random) -> Point {
        Self::somewhere(Point::new(1, 1), self, random).corner
    }

    pub fn grown(self, by: i32) -> Self {
        Self { corner: self.corner + Point::new(-by, -by), size: self.size + Point::new(2 * by, 2 * by) }
    }

    /// The smallest that holds both.
    pub fn joined(self, other: Self) -> Self {
        let (end, other_end) = (self.corner + self.size, other.corner + other.size);
        let corner = Point::new(self.corner.x.min(other.corner.x), self.corner.y.min(other.corner.y));
        Self { corner, size: Point::new(end.x.max(other_end.x), end.y.max(other_end.y)) - corner }
    }

    pub fn overlaps(self, other: Self) -> bool {
        let (end, other_end) = (self.corner + self.size, other.corner + other.size);
        self.corner.x < other_end.x && other.corner.x < end.x && self.corner.y < other_end.y && other.corner.y < end.y
    }

    pub fn contains(self, cell: Point) -> bool {
        self.overlaps(Self::between(cell, cell))
    }

    pub fn cells(self) -> impl Iterator<Item = Point> {
        (0..self.size.y).flat_map(move |y| (0..self.size.x).map(move |x| self.corner + Point::new(x, y)))
    }

    /// The outermost cells.
    pub fn rim(self) -> impl Iterator<Item = Point> {
        self.cells().filter(move |&cell| !self.grown(-1).contains(cell))
    }

    pub fn centre(self) -> Point {
        self.corner + Point::new(self.size.x / 2, self.size.y / 2)
    }
}
