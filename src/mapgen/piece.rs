//! A room as a composed floor uses it: the gap that it is entered by, and those that it can be left by.

use std::{rc::Rc, sync::Arc};

use super::{NewRoom, Orientation, Random, Rect, Stock, is_doorway, vary};
use crate::{
    content::{RoomSnapshot, RoomTemplate, Terrain, Trait},
    grid::{Distances, Grid, Point},
};

#[derive(Clone)]
pub(crate) struct Piece {
    pub(super) room: RoomSnapshot,
    pub(super) template: Option<Arc<RoomTemplate>>,
    /// How `room` lies compared with its file.
    pub(super) orientation: Orientation,
    pub(super) entrance: Point,
    /// The other gaps that someone with an empty pack can walk to unharmed.
    pub exits: Vec<Point>,
    /// Where they can walk.
    pub(super) is_walked: Grid<bool>,
}

/// The way out of a rectangle from a cell on its rim. A corner has none.
pub(super) fn outward(rect: Rect, cell: Point) -> Option<Point> {
    let mut outside = cell.sides().into_iter().filter(|&side| !rect.contains(side));
    Some(outside.next().filter(|_| outside.next().is_none())? - cell)
}

/// Whether someone on foot can be there unharmed, and nobody stands there for good.
pub(super) fn is_footing(room: &RoomSnapshot, cell: Point, stock: Stock) -> bool {
    let is_fixture = |id| stock.definitions.monsters[id].traits.contains(&Trait::Rooted);
    room.terrain.is(cell, Terrain::is_safe)
        && room.marks.ground(cell, room.terrain[cell], stock.definitions).is_none_or(|(_, own)| !own.harms())
        && !room.monsters.iter().any(|monster| monster.at == cell && is_fixture(&monster.id))
}

impl Piece {
    /// Entered by a gap in what is drawn as its left border, or if it has none there, by its first. `None` with no gap.
    pub fn of(template: &Arc<RoomTemplate>, stock: Stock, random: &mut Random) -> Option<Self> {
        let NewRoom { snapshot, orientation, .. } = vary(template, stock, random);
        let is_on_the_left = |cell| orientation.drawn_cell(cell, template.cells.size()).x == 0;
        Some(Self { template: Some(template.clone()), orientation, ..Self::entered(snapshot, is_on_the_left, stock)? })
    }

    /// Bare, with a gap in each side and `middle` in its middle.
    pub(super) fn chamber(middle: Terrain, stock: Stock) -> Self {
        let (rect, mut terrain) = (Rect::of(Point::new(5, 5)), Grid::filled(Point::new(5, 5), Terrain::Floor));
        rect.rim().filter(|cell| cell.x != 2 && cell.y != 2).for_each(|cell| terrain[cell] = Terrain::Wall);
        terrain[rect.centre()] = middle;
        Self::entered(RoomSnapshot::empty(terrain), |_| true, stock).expect("it has four gaps")
    }

    fn entered(room: RoomSnapshot, is_preferred: impl Fn(Point) -> bool, stock: Stock) -> Option<Self> {
        let rect = Rect::of(room.terrain.size());
        let gaps = || rect.rim().filter(|&cell| outward(rect, cell).is_some() && is_doorway(room.terrain[cell]));
        let entrance = gaps().find(|&gap| is_preferred(gap)).or_else(|| gaps().next())?;
        let is_open = |cell| rect.grown(-1).contains(cell) && is_footing(&room, cell, stock);
        let mut is_walked = Grid::filled(rect.size, false);
        if is_footing(&room, entrance, stock) {
            let walk = Distances::search(rect.size, entrance, Point::neighbours, is_open, |_| false);
            walk.reached().iter().skip(1).for_each(|&cell| is_walked[cell] = true);
        }
        let is_exit = |&gap: &Point| {
            outward(rect, gap) != outward(rect, entrance)
                && is_footing(&room, gap, stock)
                && gap.neighbours().into_iter().any(|cell| is_walked.is_set(cell))
        };
        let exits = gaps().filter(is_exit).collect();
        Some(Self { room, template: None, orientation: Orientation::default(), entrance, exits, is_walked })
    }

    /// Whether the start or the stairs can go in its middle.
    pub(super) fn has_a_free_middle(&self) -> bool {
        let middle = Rect::of(self.size()).centre();
        self.is_walked[middle]
            && self.room.monsters.iter().all(|monster| monster.at != middle)
            && self.room.items.iter().all(|item| item.at != middle)
    }

    pub(super) fn size(&self) -> Point {
        self.room.terrain.size()
    }

    /// Whether a wall on its rim could be a gap too, and open nothing that is shut.
    pub(super) fn may_open(&self, wall: Point) -> bool {
        let rect = Rect::of(self.size());
        let inside = || wall.neighbours().into_iter().filter(|&cell| rect.grown(-1).contains(cell));
        self.room.terrain.get(wall) == Some(&Terrain::Wall)
            && outward(rect, wall).is_some_and(|way| self.is_walked.is_set(wall - way))
            && inside().all(|cell| self.is_walked[cell] || self.room.terrain[cell] == Terrain::Wall)
    }
}

/// A piece where it lies on the floor.
#[derive(Clone)]
pub(super) struct LaidPiece {
    pub piece: Rc<Piece>,
    pub rect: Rect,
    pub orientation: Orientation,
    /// The gaps that are in use, as the piece has them. The rest are walled up.
    pub open: Vec<Point>,
}

impl LaidPiece {
    /// With its entrance on a cell, and turned to be walked into by `heading`.
    pub fn at(piece: &Rc<Piece>, cell: Point, heading: Point, is_mirrored: bool) -> Option<Self> {
        (0..4).map(|turns| Orientation::new(false, is_mirrored, turns)).find_map(|orientation| {
            let corner = cell - orientation.placed_cell(piece.entrance, piece.size());
            let rect = Rect { corner, size: orientation.size(piece.size()) };
            let faces = outward(rect, cell).is_some_and(|way| way + heading == Point::default());
            faces.then(|| Self { piece: piece.clone(), rect, orientation, open: vec![piece.entrance] })
        })
    }

    /// Where a cell of the piece is on the floor.
    pub fn placed(&self, cell: Point) -> Point {
        self.rect.corner + self.orientation.placed_cell(cell, self.piece.size())
    }

    pub fn middle(&self) -> Point {
        self.placed(Rect::of(self.piece.size()).centre())
    }

    /// The way out by one of the piece's gaps.
    pub fn heading(&self, gap: Point) -> Point {
        outward(self.rect, self.placed(gap)).unwrap_or_default()
    }

    pub fn outside(&self, gap: Point) -> Point {
        self.placed(gap) + self.heading(gap)
    }

    /// Whether it is not in use, nor so near to one that is that the two would merge.
    pub fn is_spare(&self, gap: Point) -> bool {
        !self.open.iter().any(|&open| open.steps_to(gap) <= 2 && self.heading(open) == self.heading(gap))
    }

    pub fn spare_exits(&self) -> impl Iterator<Item = Point> {
        self.piece.exits.iter().copied().filter(|&gap| self.is_spare(gap))
    }

    pub fn may_open(&self, cell: Point) -> bool {
        self.rect.contains(cell)
            && self.piece.may_open(self.orientation.drawn_cell(cell - self.rect.corner, self.piece.size()))
    }

    /// Whether a cell of the piece is a gap that nothing uses.
    pub fn is_walled_up(&self, cell: Point) -> bool {
        !Rect::of(self.piece.size()).grown(-1).contains(cell)
            && is_doorway(self.piece.room.terrain[cell])
            && !self.open.contains(&cell)
    }
}
