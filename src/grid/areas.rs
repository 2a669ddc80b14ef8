use super::{Grid, Point};

/// The open cells of a grid, split into groups that are joined by eight-way steps.
pub(crate) struct Areas {
    labels: Grid<Option<u32>>,
    sizes: Vec<usize>,
}

impl Areas {
    pub fn of(open: &Grid<bool>) -> Self {
        Self::by(open, |&is_open| is_open.then_some(()))
    }

    /// Cells are joined only to those of the same kind. One of no kind lies in no area.
    pub fn by<T, K: PartialEq>(cells: &Grid<T>, kind_of: impl Fn(&T) -> Option<K>) -> Self {
        let mut labels = Grid::filled(cells.size(), None);
        let mut sizes = Vec::new();
        let mut pending = Vec::new();
        for (seed, cell) in cells.iter() {
            let kind = kind_of(cell);
            if kind.is_none() || labels[seed].is_some() {
                continue;
            }
            let label = Some(sizes.len() as u32);
            let mut size = 0;
            labels[seed] = label;
            pending.push(seed);
            while let Some(cell) = pending.pop() {
                size += 1;
                for next in cell.neighbours() {
                    if labels.get(next) == Some(&None) && kind_of(&cells[next]) == kind {
                        labels[next] = label;
                        pending.push(next);
                    }
                }
            }
            sizes.push(size);
        }
        Self { labels, sizes }
    }

    /// Which area holds this cell. They count from 0, in the reading order of their first cells.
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
