use std::collections::VecDeque;

use super::{Grid, Point};

/// How many steps each cell lies from an origin.
pub(crate) struct Distances {
    steps: Grid<u32>,
    found: Option<Point>,
}

const UNREACHED: u32 = u32::MAX;

impl Distances {
    /// Spreads from `origin` over open cells until it meets a wanted one, which need not be open.
    /// Every cell nearer than that one is measured by then.
    pub fn search<const WAYS: usize>(
        size: Point,
        origin: Point,
        ways: fn(Point) -> [Point; WAYS],
        is_open: impl Fn(Point) -> bool,
        is_wanted: impl Fn(Point) -> bool,
    ) -> Self {
        let mut steps = Grid::filled(size, UNREACHED);
        steps[origin] = 0;
        if is_wanted(origin) {
            return Self { steps, found: Some(origin) };
        }
        let mut frontier = VecDeque::from([origin]);
        while let Some(cell) = frontier.pop_front() {
            for next in ways(cell) {
                if steps.get(next) != Some(&UNREACHED) {
                    continue;
                }
                if is_wanted(next) {
                    steps[next] = steps[cell] + 1;
                    return Self { steps, found: Some(next) };
                }
                if is_open(next) {
                    steps[next] = steps[cell] + 1;
                    frontier.push_back(next);
                }
            }
        }
        Self { steps, found: None }
    }

    /// The wanted cell that ended the search.
    pub fn found(&self) -> Option<Point> {
        self.found
    }

    pub fn to(&self, cell: Point) -> Option<u32> {
        self.steps.get(cell).copied().filter(|&steps| steps != UNREACHED)
    }

    /// Whether stepping from one cell to the other follows a shortest path to the origin.
    pub fn leads_closer(&self, from: Point, to: Point) -> bool {
        self.to(from).zip(self.to(to)).is_some_and(|(here, there)| there < here)
    }
}
