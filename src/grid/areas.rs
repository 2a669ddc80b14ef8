use super::{Grid, Point};

/// The open cells of a grid, split into groups that are joined by eight-way steps.
pub(crate) struct Areas {
    labels: Grid<Option<u32>>,
    sizes: Vec<usize>,
}

impl Areas {
    pub fn of(open: &Grid<bool>) -> Self {
        let mut labels = Grid::filled(open.size(), None);
        let mut sizes = Vec::new();
        let mut pending = Vec::new();
        for seed in open.points() {
            if !open[seed] || labels[seed].is_some() {
                continue;
            }
            let label = Some(sizes.len() as u32);
            let mut size = 0;
            labels[seed] = label;
            pending.push(seed);
            while let Some(cell) = pending.pop() {
                size += 1;
                for next in cell.neighbours() {
                    if open.is_set(next) && labels[next].is_none() {
                        labels[next] = label;
                        pending.push(next);
                    }
                }
            }
            sizes.push(size);
        }
        Self { labels, sizes }
    }

    /// Which area holds this cell, counting from 0.
    pub fn at(&self, cell: Point) -> Option<usize> {
        self.labels.get(cell).copied().flatten().map(|label| label as usize)
    }

    pub fn count(&self) -> usize {
        self.sizes.len()
    }

    pub fn size_at(&self, cell: Point) -> usize {
        self.at(cell).map_or(0, |area| self.sizes[area])
    }
}
