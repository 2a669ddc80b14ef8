//! Boulders, which only the player can push.

use crate::{
    content::Terrain,
    grid::{Direction, Point},
    rules::world::{CellChange, Gait, Simulation},
};

impl Simulation<'_> {
    pub fn takes_a_boulder(&self, cell: Point) -> bool {
        self.map.terrain.is(cell, Terrain::takes_a_boulder)
            && self.map.is_free(cell)
            && !self.items().any(|(.., item)| item.at == cell)
    }

    /// It presses a plate, crushes whatever else it rolls onto, and fills a gulf. The player follows it.
    pub fn roll(&mut self, from: Point, way: Direction) {
        let (to, own) = (from + way, self.map.marks.0.get(&from).and_then(|mark| mark.ground.clone()));
        self.map.set(from, Terrain::Floor);
        if self.map.terrain[to] == Terrain::Plate {
            self.press(to);
        }
        match self.map.terrain[to].is_gulf() {
            true => self.turn_into(Terrain::Floor, vec![to], CellChange::Filled),
            false => self.map.set(to, Terrain::Boulder),
        }
        self.map.marks.change(from, |mark| mark.ground = None);
        self.map.marks.change(to, |mark| mark.ground = own);
        self.clear_out(&[to]);
        self.go(self.player(), from, Gait::Step);
    }
}
