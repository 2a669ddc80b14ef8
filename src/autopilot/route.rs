use super::Knowledge;
use crate::grid::{Distances, Point};

impl Knowledge {
    /// The cells of a shortest known way to the nearest goal, without the one the player is on.
    /// It leads through no hazard, and keeps out of enemies' reach if any way does.
    pub fn route(&self, is_goal: impl Fn(Point) -> bool) -> Option<Vec<Point>> {
        let search = |margin: i32, may_guess: bool| {
            // The enemy that is the goal has to be approached.
            let is_clear = |cell: Point| {
                self.enemies.iter().all(|&(enemy, _)| is_goal(enemy) || cell.distance_squared(enemy) > margin)
            };
            let is_passable =
                |cell| (self.is_open(cell) || (may_guess && self.terrain(cell).is_none())) && is_clear(cell);
            let distances = Distances::search(self.cells.size(), self.here, Point::neighbours, is_passable, |cell| {
                is_goal(cell)
                    && (cell == self.here || self.is_open(cell) || self.enemies.iter().any(|&(enemy, _)| enemy == cell))
            });
            distances.found().map(|goal| (goal, distances))
        };
        // An enemy can be in view across cells that are not. Only one step is taken towards it at a
        // time, and the cells next to the player are always known, so a guess is safe.
        let is_chase = self.enemies.iter().any(|&(enemy, _)| is_goal(enemy));
        let (goal, distances) = search(2, false).or_else(|| search(0, is_chase))?;
        let mut cells = distances.way_back(goal);
        cells.reverse();
        Some(cells)
    }

    /// Standing on such a cell reveals all around it, which is why exploring always ends.
    pub(super) fn borders_the_unknown(&self, cell: Point) -> bool {
        cell.neighbours().into_iter().any(|next| self.cells.get(next) == Some(&None))
    }
}
