use crate::grid::Point;

/// One of the eight ways that a rectangle can lie.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Orientation {
    transposed: bool,
    flip_x: bool,
    flip_y: bool,
}

impl Orientation {
    /// Mirrored first, then turned clockwise.
    pub(super) fn new(flip_x: bool, flip_y: bool, quarter_turns: usize) -> Self {
        let transposed = quarter_turns % 2 == 1;
        Self { transposed, flip_x: flip_x != (quarter_turns >= 2), flip_y: flip_y != matches!(quarter_turns, 1 | 2) }
    }

    pub fn size(self, drawn_size: Point) -> Point {
        self.transpose(drawn_size)
    }

    /// From 0 to 7. Saves store it.
    pub fn number(self) -> u8 {
        u8::from(self.transposed) + 2 * u8::from(self.flip_x) + 4 * u8::from(self.flip_y)
    }

    pub fn numbered(number: u8) -> Self {
        Self { transposed: number & 1 != 0, flip_x: number & 2 != 0, flip_y: number & 4 != 0 }
    }

    /// This, and then another.
    pub(super) fn then(self, next: Self) -> Self {
        let (x, y) = if self.transposed { (next.flip_y, next.flip_x) } else { (next.flip_x, next.flip_y) };
        Self { transposed: self.transposed != next.transposed, flip_x: self.flip_x != x, flip_y: self.flip_y != y }
    }

    /// The cell of the drawing that ends up at `cell`.
    pub fn drawn_cell(self, cell: Point, drawn_size: Point) -> Point {
        self.flip(self.transpose(cell), drawn_size)
    }

    /// Where a cell of the drawing ends up.
    pub fn placed_cell(self, cell: Point, drawn_size: Point) -> Point {
        self.transpose(self.flip(cell, drawn_size))
    }

    fn flip(self, Point { x, y }: Point, drawn_size: Point) -> Point {
        Point::new(
            if self.flip_x { drawn_size.x - 1 - x } else { x },
            if self.flip_y { drawn_size.y - 1 - y } else { y },
        )
    }

    fn transpose(self, point: Point) -> Point {
        if self.transposed { Point::new(point.y, point.x) } else { point }
    }
}
