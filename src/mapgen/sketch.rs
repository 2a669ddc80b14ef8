//! The ground of a region's floor, and the strokes that its generator draws it with. A sketch need
//! not be joined up: finishing it sees to that.

use rand::RngExt;

use super::{Chooser, Random, rect::Rect};
use crate::{
    content::Terrain,
    grid::{Grid, Point},
};

/// Holds the largest vault with its lane, and takes a few hundred turns to explore.
const SIZE: Point = Point::new(52, 34);

pub(super) struct Sketch {
    pub terrain: Grid<Terrain>,
    /// What lies round a vault where the sketch has no way.
    pub void: Terrain,
}

impl Sketch {
    pub fn filled(void: Terrain) -> Self {
        let mut sketch = Self { terrain: Grid::filled(SIZE, Terrain::Wall), void };
        sketch.paint(sketch.inside().cells(), void);
        sketch
    }

    /// All but the outer wall.
    pub fn inside(&self) -> Rect {
        Rect::of(SIZE).grown(-1)
    }

    pub fn paint(&mut self, cells: impl IntoIterator<Item = Point>, terrain: Terrain) {
        cells.into_iter().for_each(|cell| self.terrain[cell] = terrain);
    }

    /// One room in each plot of a lattice, in reading order, at least two cells from the next.
    pub fn plots(&self, lattice: Point, smallest: Point, random: &mut Random) -> Vec<Rect> {
        let plot = Point::new(SIZE.x / lattice.x, SIZE.y / lattice.y);
        let room = |at: Point| {
            let bounds = Rect { corner: Point::new(at.x * plot.x, at.y * plot.y), size: plot }.grown(-1);
            let size = Point::new(
                random.random_range(smallest.x..=bounds.size.x),
                random.random_range(smallest.y..=bounds.size.y),
            );
            Rect::somewhere(size, bounds, random)
        };
        Rect::of(lattice).cells().map(room).collect()
    }

    /// Joins most neighbouring rooms of a lattice through the void, which makes loops.
    pub fn link(&mut self, rooms: &[Rect], across: usize, width: i32, random: &mut Random) {
        for (index, room) in rooms.iter().enumerate() {
            let right = rooms.get(index + 1).filter(|_| (index + 1) % across != 0);
            for (other, is_sideways) in [(right, true), (rooms.get(index + across), false)] {
                let Some(other) = other.filter(|_| random.below(4) > 0) else { continue };
                let (from, to) = (room.grown(-1).any_cell(random), other.grown(-1).any_cell(random));
                // It bends halfway between the two, so that it runs along neither.
                let gap = room.corner + room.size + other.corner - Point::new(1, 1);
                let bends = match is_sideways {
                    true => [Point::new(gap.x / 2, from.y), Point::new(gap.x / 2, to.y)],
                    false => [Point::new(from.x, gap.y / 2), Point::new(to.x, gap.y / 2)],
                };
                for ends in [from, bends[0], bends[1], to].windows(2) {
                    let leg = Rect::between(ends[0], ends[1]);
                    for cell in (Rect { size: leg.size + Point::new(width - 1, width - 1), ..leg }).cells() {
                        if self.terrain[cell] == self.void {
                            self.terrain[cell] = Terrain::Floor;
                        }
                    }
                }
            }
        }
    }

    /// A ragged patch over plain floor, grown from a cell to about `size` cells. Returns them.
    pub fn patch(&mut self, from: Point, size: usize, terrain: Terrain, random: &mut Random) -> Vec<Point> {
        let (mut rim, mut covered) = (vec![from], Vec::new());
        while covered.len() < size && !rim.is_empty() {
            let cell = rim.swap_remove(random.below(rim.len()));
            if self.terrain[cell] == Terrain::Floor {
                self.terrain[cell] = terrain;
                covered.push(cell);
                rim.extend(cell.sides());
            }
        }
        covered
    }

    /// Turns those of these cells into `core` that have only their like on all four sides.
    pub fn deepen(&mut self, cells: Vec<Point>, core: Terrain) {
        let is_inner = |cell: &Point| cell.sides().into_iter().all(|side| self.terrain[side] == self.terrain[*cell]);
        let inner: Vec<_> = cells.into_iter().filter(is_inner).collect();
        self.paint(inner, core);
    }

    /// Sets things down where firm ground lies all round, so that none is in anybody's way.
    pub fn dot(&mut self, count: usize, terrain: Terrain, random: &mut Random) {
        for _ in 0..count {
            let is_clear = |cell: &Point| {
                self.terrain[*cell].is_bare()
                    && cell.neighbours().into_iter().all(|next| super::vaults::is_way(self.terrain[next]))
            };
            let cell = (0..20).map(|_| self.inside().any_cell(random)).find(is_clear);
            self.paint(cell, terrain);
        }
    }
}
