//! Symmetric shadowcasting: between open cells, A sees B exactly when B sees A.

use super::{Edge, Point};

/// Every cell seen from `origin` within a Euclidean radius, walls included, in reading order.
pub(crate) fn cells_in_sight(origin: Point, radius: i32, is_clear: impl Fn(Point) -> bool) -> Vec<Point> {
    let mut seen = Vec::with_capacity(128);
    look_from(origin, radius, is_clear, |cell| seen.push(cell));
    seen.sort_unstable();
    seen.dedup();
    seen
}

/// Whether one cell is seen from another, however far.
pub(crate) fn is_in_sight(origin: Point, cell: Point, is_clear: impl Fn(Point) -> bool) -> bool {
    let mut is_seen = false;
    look_around(origin, origin.steps_to(cell), is_clear, |seen| is_seen |= seen == cell);
    is_seen
}

/// Those within a radius, in no order, and some of them twice.
pub(crate) fn look_from(origin: Point, radius: i32, is_clear: impl Fn(Point) -> bool, mut see: impl FnMut(Point)) {
    look_around(origin, radius, is_clear, |cell| {
        if origin.is_within(radius, cell) {
            see(cell);
        }
    });
}

/// The same, within so many steps.
pub(crate) fn look_around(origin: Point, steps: i32, is_clear: impl Fn(Point) -> bool, mut see: impl FnMut(Point)) {
    see(origin);
    let mut beams = Vec::with_capacity(16);
    for edge in Edge::ALL {
        let out = edge.outward().offset();
        let place = |depth, across| Point::new(out.x * depth + out.y * across, out.y * depth + out.x * across);
        beams.push(Beam { depth: 1, from: Slope(-1, 1), to: Slope(1, 1) });
        while let Some(mut beam) = beams.pop() {
            if beam.depth > steps {
                continue;
            }
            let mut previous_clear = None;
            for across in beam.span() {
                let cell = origin + place(beam.depth, across);
                let clear = is_clear(cell);
                if !clear || beam.covers_centre(across) {
                    see(cell);
                }
                let near_side = Slope(2 * across - 1, 2 * beam.depth);
                match (previous_clear, clear) {
                    (Some(false), true) => beam.from = near_side,
                    (Some(true), false) => beams.push(Beam { to: near_side, ..beam.deeper() }),
                    _ => {}
                }
                previous_clear = Some(clear);
            }
            if previous_clear == Some(true) {
                beams.push(beam.deeper());
            }
        }
    }
}

/// A fraction with a positive denominator. Floats would round differently on the two sides.
#[derive(Clone, Copy)]
struct Slope(i32, i32);

/// The lit part of one row of a quadrant.
#[derive(Clone, Copy)]
struct Beam {
    depth: i32,
    from: Slope,
    to: Slope,
}

impl Beam {
    /// The cells that the beam touches. One that it only grazes is left out.
    fn span(self) -> std::ops::RangeInclusive<i32> {
        let nearest = |rise: i32, run: i32| (2 * self.depth * rise + run).div_euclid(2 * run);
        nearest(self.from.0, self.from.1)..=-nearest(-self.to.0, self.to.1)
    }

    fn covers_centre(self, across: i32) -> bool {
        across * self.from.1 >= self.depth * self.from.0 && across * self.to.1 <= self.depth * self.to.0
    }

    fn deeper(self) -> Self {
        Self { depth: self.depth + 1, ..self }
    }
}
