use super::{Grid, Point};

/// How many steps each cell lies from an origin.
pub(crate) struct Distances {
    steps: Grid<u32>,
    /// The measured cells, the nearest first.
    reached: Vec<Point>,
    found: Option<Point>,
}

const UNREACHED: u32 = u32::MAX;

impl Default for Distances {
    fn default() -> Self {
        Self { steps: Grid::filled(Point::default(), UNREACHED), reached: Vec::new(), found: None }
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
        let Self { steps, reached, found } = self;
        reached.drain(..).for_each(|cell| steps[cell] = UNREACHED);
        if steps.size() != size {
            *steps = Grid::filled(size, UNREACHED);
        }
        steps[origin] = 0;
        reached.push(origin);
        *found = is_wanted(origin).then_some(origin);
        let mut done = 0;
        while let Some(&cell) = reached.get(done).filter(|_| found.is_none()) {
            done += 1;
            for next in ways(cell) {
                if steps.get(next) != Some(&UNREACHED) {
                    continue;
                }
                *found = is_wanted(next).then_some(next);
                if found.is_some() || is_open(next) {
                    steps[next] = steps[cell] + 1;
                    reached.push(next);
                }
                if found.is_some() {
                    break;
                }
            }
        }
        *found
    }

    pub fn reached(&self) -> &[Point] {
        &self.reached
    }

    /// The wanted cell that ended the search.
    pub fn found(&self) -> Option<Point> {
        self.found
    }

    pub fn to(&self, cell: Point) -> Option<u32> {
        self.steps.get(cell).copied().filter(|&steps| steps != UNREACHED)
    }

    /// A shortest and straight way from a measured cell back to the origin, without the origin.
    pub fn way_back(&self, from: Point) -> Vec<Point> {
        let back = |&cell: &Point| {
            let closer = cell.neighbours().into_iter().filter(|&next| self.leads_closer(cell, next));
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
