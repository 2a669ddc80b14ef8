//! Which cells a reach covers. Items, abilities and previews all ask here.

use super::Map;
use crate::{
    content::{Reach, Terrain},
    grid::{Edge, Point, cells_in_sight, is_in_sight, look_around},
};

pub(crate) const THROW_RANGE: i32 = 7;

#[derive(Clone, Debug)]
pub(crate) struct Aim {
    /// What a push leads away from.
    pub source: Point,
    pub cells: Vec<Point>,
}

impl Aim {
    pub fn at(cell: Point, source: Point) -> Self {
        Self { source, cells: vec![cell] }
    }
}

impl Map {
    /// All that it could cover, whoever is in the way. A wind-up marks these cells.
    pub fn cover(&self, reach: Reach, from: Point, target: Point) -> Vec<Point> {
        // In steps, so that a radius of 1 has its corners.
        let around = |steps, is_wanted: &dyn Fn(Point) -> bool| {
            let (mut cells, is_airy) = (Vec::with_capacity(32), |cell| self.terrain.is(cell, Terrain::is_airy));
            look_around(from, steps, is_airy, |cell| cells.extend(is_wanted(cell).then_some(cell)));
            cells.retain(|&cell| cell != from && self.terrain.is(cell, |terrain| terrain != Terrain::Wall));
            cells.sort_unstable();
            cells.dedup();
            cells
        };
        match reach {
            Reach::User => vec![from],
            Reach::Nearest(_) | Reach::Creature(_) | Reach::FreeCell(_) => vec![target],
            Reach::Bolt(range) | Reach::Beam(range) => self.line(from, target, range),
            Reach::Blast { radius, .. } => self.burst(target, radius),
            Reach::Around(steps) | Reach::Allies(steps) => around(steps, &|_| true),
            Reach::Cone(steps) => {
                let axis = target - from;
                let is_ahead = |cell: Point| {
                    let offset = cell - from;
                    let along = i64::from(offset.x * axis.x + offset.y * axis.y);
                    let lengths = i64::from(cell.distance_squared(from)) * i64::from(target.distance_squared(from));
                    along > 0 && 2 * along * along >= lengths
                };
                around(steps, &is_ahead)
            }
            Reach::Cross(range) => {
                Edge::ALL.into_iter().flat_map(|edge| self.line(from, from + edge.outward(), range)).collect()
            }
        }
    }

    /// What it does cover, now that it is let go.
    pub fn aim(&self, reach: Reach, from: Point, target: Point, mut cells: Vec<Point>) -> Aim {
        match reach {
            Reach::Bolt(_) => {
                let stop =
                    cells.iter().position(|&cell| self.standing[cell].is_some() || !self.terrain[cell].is_airy());
                cells.truncate(stop.map_or(cells.len(), |last| last + 1));
            }
            Reach::Allies(_) => cells.retain(|&cell| self.standing[cell].is_some()),
            _ => {}
        }
        Aim { source: if let Reach::Blast { .. } = reach { target } else { from }, cells }
    }

    /// What it would cover if it were let go at once.
    pub fn aim_now(&self, reach: Reach, from: Point, target: Point) -> Aim {
        self.aim(reach, from, target, self.cover(reach, from, target))
    }

    /// Whether a cell is seen only through a gate. A blink there would skip what the gate is for.
    pub fn is_barred(&self, from: Point, cell: Point) -> bool {
        let is_clear = |cell| self.terrain.is(cell, |terrain| terrain.is_clear() && terrain != Terrain::Gate);
        !is_in_sight(from, cell, is_clear)
    }

    /// The flight of a thrown thing. Its last cell may be an obstacle.
    pub fn flight(&self, from: Point, target: Point) -> Vec<Point> {
        let mut cells = self.aim_now(Reach::Bolt(THROW_RANGE), from, target).cells;
        cells.truncate(from.steps_to(target) as usize);
        cells
    }

    /// It ends before a wall, or on another obstacle, which may burn or fall.
    fn line(&self, from: Point, through: Point, range: i32) -> Vec<Point> {
        let mut cells = Vec::new();
        for [near, far] in from.ray(through).take(if from == through { 0 } else { range as usize }) {
            let cell = if self.terrain.is(near, Terrain::is_airy) { near } else { far };
            cells.extend(self.terrain.is(cell, |terrain| terrain != Terrain::Wall).then_some(cell));
            if !self.terrain.is(cell, Terrain::is_airy) {
                break;
            }
        }
        cells
    }

    pub fn burst(&self, centre: Point, radius: i32) -> Vec<Point> {
        let mut cells = cells_in_sight(centre, radius, |cell| self.terrain.is(cell, Terrain::is_airy));
        cells.retain(|&cell| self.terrain.is(cell, |terrain| terrain != Terrain::Wall));
        cells
    }
}
