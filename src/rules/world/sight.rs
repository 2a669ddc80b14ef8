use super::*;
use crate::{
    content::Terrain,
    grid::{Grid, Point, look_from},
};

/// Works out anew what the player sees, if that may have changed.
pub(crate) fn look(player: Single<(&Position, &Limits)>, map: ResMut<Map>, dungeon: Res<Dungeon>, mut next: Next) {
    let Map { sight, terrain, is_noted, .. } = map.into_inner();
    if dungeon.pack.rules.full_sight {
        if sight.eye.is_none() {
            let visible = Grid::from_fn(terrain.width(), terrain.height(), |cell| !terrain.is_buried(cell));
            *sight = Sight {
                cells: visible.points().filter(|&cell| visible[cell]).collect(),
                visible,
                eye: Some(player.0.0),
            };
            *is_noted = false;
            next.announce(Looked);
        }
    } else if sight.look(player.0.0, dungeon.sight_of(player.1.sight), |cell| terrain.is(cell, Terrain::is_clear)) {
        *is_noted = false;
        next.announce(Looked);
    }
}

/// The cells that the player sees.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Sight {
    visible: Grid<bool>,
    cells: Vec<Point>,
    /// Where they were seen from. `None` once they may have changed.
    eye: Option<Point>,
}

impl Sight {
    pub fn of_nothing(size: Point) -> Self {
        Self { visible: Grid::filled(size, false), cells: Vec::new(), eye: None }
    }

    pub fn of_everything(size: Point) -> Self {
        let visible = Grid::filled(size, true);
        Self { cells: visible.points().collect(), visible, eye: None }
    }

    pub fn has(&self, cell: Point) -> bool {
        self.visible.is_set(cell)
    }

    /// In no order.
    pub fn cells(&self) -> &[Point] {
        &self.cells
    }

    pub(super) fn invalidate(&mut self) {
        self.eye = None;
    }

    /// Returns whether it had to look. It does not, unless the eye has moved or the cells were invalidated.
    fn look(&mut self, eye: Point, radius: i32, is_clear: impl Fn(Point) -> bool) -> bool {
        if self.eye.replace(eye) == Some(eye) {
            return false;
        }
        let Self { visible, cells, .. } = self;
        cells.drain(..).for_each(|cell| visible[cell] = false);
        look_from(eye, radius, is_clear, |cell| {
            if visible.contains(cell) && !std::mem::replace(&mut visible[cell], true) {
                cells.push(cell);
            }
        });
        true
    }

    /// Takes over another's view of the same room, at a cost that does not grow with the room.
    pub fn follow(&mut self, other: &Self) {
        self.cells.iter().for_each(|&cell| self.visible[cell] = false);
        other.cells.iter().for_each(|&cell| self.visible[cell] = true);
        self.cells.clone_from(&other.cells);
        self.eye = other.eye;
    }
}
