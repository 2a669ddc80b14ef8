//! Which cells a reach covers. Items, abilities and previews all ask here.

use crate::{
    content::{Reach, Terrain},
    grid::{Edge, Point, cells_in_sight},
    rules::world::Map,
};

pub(crate) const THROW_RANGE: i32 = 7;

#[derive(Clone, Debug)]
pub(crate) struct Aim {
    /// What a push leads away from.
    pub source: Point,
    pub cells: Vec<Point>,
}

impl Map {
    /// All that it could cover, whoever is in the way. A wind-up marks these cells.
    pub fn cover(&self, reach: Reach, from: Point, target: Point) -> Vec<Point> {
        let around = |radius| self.burst(from, radius).into_iter().filter(|&cell| cell != from);
        match reach {
            Reach::User => vec![from],
            Reach::Nearest(_) | Reach::Creature(_) | Reach::FreeCell(_) => vec![target],
            Reach::Bolt(range) | Reach::Beam(range) => self.line(from, target, range),
            Reach::Blast { radius, .. } => self.burst(target, radius),
            // In steps, so that a radius of 1 has its corners.
            Reach::Around(steps) | Reach::Allies(steps) => {
                around(steps * 3 / 2 + 1).filter(|cell| cell.steps_to(from) <= steps).collect()
            }
            Reach::Cone(steps) => {
                let axis = target - from;
                let is_ahead = |cell: &Point| {
                    let offset = *cell - from;
                    let along = i64::from(offset.x * axis.x + offset.y * axis.y);
                    let lengths = i64::from(cell.distance_squared(from)) * i64::from(target.distance_squared(from));
                    along > 0 && 2 * along * along >= lengths && cell.steps_to(from) <= steps
                };
                around(steps * 3 / 2 + 1).filter(is_ahead).collect()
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

    /// Whether a cell is seen only through a gate. A blink there would skip what the gate is for.
    pub fn is_barred(&self, from: Point, cell: Point) -> bool {
        let is_clear = |cell| self.terrain.is(cell, |terrain| terrain.is_clear() && terrain != Terrain::Gate);
        !cells_in_sight(from, 2 * from.steps_to(cell), is_clear).contains(&cell)
    }

    /// The flight of a thrown thing. Its last cell may be an obstacle.
    pub fn flight(&self, from: Point, target: Point) -> Vec<Point> {
        let reach = Reach::Bolt(THROW_RANGE);
        let mut cells = self.aim(reach, from, target, self.cover(reach, from, target)).cells;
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
