use std::cell::Cell;

use super::{Grid, Point};

/// How many steps each cell lies from an origin.
pub(crate) struct Distances {
    steps: Grid<u32>,
    /// The measured cells, the nearest first.
    reached: Vec<Point>,
    /// Those that were met and are not open. They are marked, so that none is asked about twice.
    closed: Vec<Point>,
    found: Option<Point>,
    /// Whether the search took no diagonal steps.
    has_four_ways: bool,
}

const UNREACHED: u32 = u32::MAX;
const CLOSED: u32 = UNREACHED - 1;

impl Default for Distances {
    fn default() -> Self {
        Self {
            steps: Grid::filled(Point::default(), UNREACHED),
            reached: Vec::new(),
            closed: Vec::new(),
            found: None,
            has_four_ways: false,
        }
    }
}

impl Distances {
    /// Spreads from `origin` over open cells until it meets a wanted one, which need not be open.
    /// Every cell nearer than that one is measured by then.
    pub fn search<const WAYS: usize>(
        size: Point,
        origin: Point,
        ways: impl Fn(Point) -> [Point; WAYS],
        is_open: impl Fn(Point) -> bool,
        is_wanted: impl Fn(Point) -> bool,
    ) -> Self {
        let mut distances = Self::default();
        distances.search_again(size, origin, ways, is_open, is_wanted);
        distances
    }

    /// The same, at a cost that grows with the cells reached and not with the grid.
    pub fn search_again<const WAYS: usize>(
        &mut self,
        size: Point,
        origin: Point,
        ways: impl Fn(Point) -> [Point; WAYS],
        is_open: impl Fn(Point) -> bool,
        is_wanted: impl Fn(Point) -> bool,
    ) -> Option<Point> {
        let Self { steps, reached, closed, found, has_four_ways } = self;
        *has_four_ways = !ways(origin).iter().any(|next| next.is_diagonal_to(origin));
        reached.drain(..).chain(closed.drain(..)).for_each(|cell| steps[cell] = UNREACHED);
        if steps.size() != size {
            *steps = Grid::filled(size, UNREACHED);
        }
        steps[origin] = 0;
        reached.push(origin);
        *found = is_wanted(origin).then_some(origin);
        let mut done = 0;
        while let Some(&cell) = reached.get(done).filter(|_| found.is_none()) {
            let further = steps[cell] + 1;
            done += 1;
            for next in ways(cell) {
                let Some(known) = steps.get_mut(next).filter(|known| **known == UNREACHED) else { continue };
                let is_wanted = is_wanted(next);
                let (mark, list) =
                    if is_wanted || is_open(next) { (further, &mut *reached) } else { (CLOSED, &mut *closed) };
                *known = mark;
                list.push(next);
                if is_wanted {
                    *found = Some(next);
                    break;
                }
            }
        }
        *found
    }

    /// Whether a way leads from `origin` to `target`. If so, every shortest one is measured.
    pub fn search_between(
        &mut self,
        size: Point,
        origin: Point,
        target: Point,
        is_open: impl Fn(Point) -> bool,
    ) -> bool {
        let mut search = |from, to, is_open: &dyn Fn(Point) -> bool| {
            self.search_again(size, from, Point::neighbours, is_open, |cell| cell == to).and_then(|to| self.to(to))
        };
        // Most ways are nearly straight, and a search that allows no others covers few cells.
        let (longest, is_cut_short) = (origin.steps_to(target) + 1, Cell::new(false));
        let is_near = |cell: Point| {
            let (is_open, is_near) = (is_open(cell), cell.steps_to(origin) + cell.steps_to(target) <= longest);
            is_cut_short.update(|was| was || (is_open && !is_near));
            is_open && is_near
        };
        match search(origin, target, &is_near) {
            Some(steps) if steps as i32 <= longest => true,
            None if !is_cut_short.get() => false,
            // Where there is no way, the target is most often shut in, and that is soonest seen from its side.
            _ => search(target, origin, &is_open).and_then(|_| search(origin, target, &is_open)).is_some(),
        }
    }

    pub fn reached(&self) -> &[Point] {
        &self.reached
    }

    /// The wanted cell that ended the search.
    pub fn found(&self) -> Option<Point> {
        self.found
    }

    pub fn to(&self, cell: Point) -> Option<u32> {
        self.steps.get(cell).copied().filter(|&steps| steps < CLOSED)
    }

    /// A shortest and straight way from a measured cell back to the origin, without the origin.
    pub fn way_back(&self, from: Point) -> Vec<Point> {
        let back = |&cell: &Point| {
            let closer = cell.steps(self.has_four_ways).into_iter().filter(|&next| self.leads_closer(cell, next));
            closer.min_by_key(|next| next.distance_squared(self.reached[0]))
        };
        let mut cells: Vec<_> = std::iter::successors(Some(from), back).collect();
        cells.pop();
        cells
    }

    /// Whether stepping from one cell to the other follows a shortest path to the origin.
    pub fn leads_closer(&self, from: Point, to: Point) -> bool {
        self.to(from).zip(self.to(to)).is_some_and(|(here, there)| there < here)
    }
}
