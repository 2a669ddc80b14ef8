//! Rooms that are set against each other, gap to gap, and the floor that they make.

use std::{ops::RangeInclusive, rc::Rc};

use rand::RngExt;

use super::{
    Chooser, NewRoom, Random, Rect, Stock,
    joins::Joinery,
    piece::{LaidPiece, Piece, is_footing},
};
use crate::{
    content::{Choice, Terrain, Thing, limits},
    grid::{Distances, Grid, Point},
};

/// Of void round the rooms, and the outer wall.
const MARGIN: i32 = 2;
/// No sure thing lies nearer to the start.
const PEACE_STEPS: usize = 2;

/// From a gap of one piece to the entrance of another.
#[derive(Clone)]
struct Join {
    pieces: [usize; 2],
    from: Point,
    heading: Point,
    length: i32,
    is_narrow: bool,
}

impl Join {
    /// So many cells on from the first gap, and so many to the right.
    fn cell(&self, ahead: i32, aside: i32) -> Point {
        let Point { x, y } = self.heading;
        self.from + Point::new(x * ahead - y * aside, y * ahead + x * aside)
    }

    /// What lies between the gaps, if anything does.
    fn rect(&self, joinery: &Joinery) -> Option<Rect> {
        let edge = joinery.across.len() as i32 - 1;
        (self.length > 0).then(|| Rect::between(self.cell(1, -edge), self.cell(self.length, edge)))
    }
}

/// Pieces go by their places in it. The first holds the start.
#[derive(Clone)]
pub(super) struct Chain<'a> {
    joinery: &'a Joinery,
    pub pieces: Vec<LaidPiece>,
    joins: Vec<Join>,
    /// The cells of a passage that closes a loop.
    passage: Vec<Point>,
}

/// A chain as a floor, with nothing in it but what its pieces had.
pub(super) struct BareFloor {
    pub room: NewRoom,
    /// The chain's cell that is the floor's first.
    pub corner: Point,
}

impl<'a> Chain<'a> {
    pub fn from(start: Rc<Piece>, joinery: &'a Joinery) -> Self {
        let (rect, (orientation, open)) = (Rect::of(start.size()), Default::default());
        let pieces = vec![LaidPiece { rect, piece: start, orientation, open }];
        Self { joinery, pieces, joins: Vec::new(), passage: Vec::new() }
    }

    pub fn last(&self) -> usize {
        self.pieces.len() - 1
    }

    /// Takes the last piece off the one before it.
    pub fn shorten(&mut self) {
        self.pieces.pop();
        self.joins.pop();
        self.pieces.last_mut().into_iter().for_each(|last| _ = last.open.pop());
    }

    fn taken(&self) -> impl Iterator<Item = Rect> {
        let ways = self.joins.iter().filter_map(|join| join.rect(self.joinery));
        let passage = self.passage.iter().map(|&cell| Rect::between(cell, cell));
        self.pieces.iter().map(|laid| laid.rect).chain(ways).chain(passage)
    }

    fn bounds(&self) -> Rect {
        self.taken().fold(self.pieces[0].rect, Rect::joined)
    }

    /// The cells between all the gaps that are joined.
    pub fn slack(&self) -> i32 {
        self.joins.iter().map(|join| join.length).sum()
    }

    /// The gap that a piece was set against, and its own.
    pub fn gaps_into(&self, piece: usize) -> [Point; 2] {
        let join = &self.joins[piece - 1];
        [join.from, join.cell(join.length + 1, 0)]
    }

    /// Keeps every way into or out of a piece one cell wide and clear, for a door of its own to shut, or to be seen through.
    pub fn narrow(&mut self, piece: usize) {
        self.joins.iter_mut().for_each(|join| join.is_narrow |= join.pieces.contains(&piece));
    }

    /// Sets a piece against a spare exit of another. Returns its place, if there was room.
    pub fn dock(&mut self, host: usize, piece: &Rc<Piece>, random: &mut Random) -> Option<usize> {
        self.dock_at(host, piece, self.joinery.lengths.clone(), random)
    }

    /// The same with a way that is as much longer as it needs to be, up to so many cells.
    pub fn stretch(&mut self, host: usize, piece: &Rc<Piece>, most: i32, random: &mut Random) -> Option<usize> {
        let least = *self.joinery.lengths.start();
        (least..=least + most).find_map(|length| self.dock_at(host, piece, length..=length, random))
    }

    fn dock_at(
        &mut self,
        host: usize,
        piece: &Rc<Piece>,
        lengths: RangeInclusive<i32>,
        random: &mut Random,
    ) -> Option<usize> {
        let (joinery, laid) = (self.joinery, &self.pieces[host]);
        let came = self.joins.iter().find(|join| join.pieces[1] == host).map(|join| join.heading);
        let heading = |gap: Point| laid.heading(gap);
        let steps = |gap: &Point| gap.steps_to(laid.piece.entrance);
        let fewest = laid.piece.exits.iter().map(steps).min().unwrap_or(0);
        // Each step more across a room halves an exit's chance.
        let nearness = |gap: Point| 1 << (8 - (steps(&gap) - fewest).min(8));
        let weight = |gap: &Point| match came {
            _ if !laid.is_spare(*gap) => 0,
            Some(came) => {
                joinery.bends[(1 + came.x * heading(*gap).y - came.y * heading(*gap).x) as usize] * nearness(*gap)
            }
            None => 1,
        };
        let mut weights = Vec::from_iter(laid.piece.exits.iter().map(weight));
        while weights.iter().any(|&weight| weight > 0) {
            let chosen = random.weighted(&weights);
            weights[chosen] = 0;
            let (gap, length) = (laid.piece.exits[chosen], random.random_range(lengths.clone()));
            let pieces = [host, self.pieces.len()];
            let join = Join { pieces, from: laid.placed(gap), heading: heading(gap), length, is_narrow: false };
            let fits = |next: &LaidPiece| {
                let whole = self.bounds().joined(next.rect).grown(2 * MARGIN).size;
                whole.x.max(whole.y) as usize <= limits::ROOM_SIDE
                    && join
                        .rect(joinery)
                        .into_iter()
                        .chain([next.rect])
                        .all(|new| !self.taken().any(|old| old.overlaps(new)))
            };
            let is_mirrored = random.below(2) == 1;
            let lay = |is_mirrored| LaidPiece::at(piece, join.cell(length + 1, 0), join.heading, is_mirrored);
            if let Some(next) = [is_mirrored, !is_mirrored].into_iter().filter_map(lay).find(fits) {
                self.pieces[host].open.push(gap);
                self.pieces.push(next);
                self.joins.push(join);
                return Some(self.last());
            }
        }
        None
    }

    /// A spare exit of each of two pieces, with the fewest steps between them, and those steps.
    pub fn nearest_exits(&self, pieces: [usize; 2]) -> Option<(i32, [Point; 2])> {
        let [one, other] = pieces.map(|piece| &self.pieces[piece]);
        let pairs = one.spare_exits().flat_map(|from| other.spare_exits().map(move |to| [from, to]));
        let steps = |[from, to]: [Point; 2]| {
            let Point { x, y } = one.outside(from) - other.outside(to);
            // A gap that faces away needs a way round its own room.
            let is_averted = |heading: Point, sign: i32| i32::from(sign * (heading.x * x + heading.y * y) > 0);
            x.abs() + y.abs() + 4 * (is_averted(one.heading(from), 1) + is_averted(other.heading(to), -1))
        };
        pairs.map(|gaps| (steps(gaps), gaps)).min()
    }

    /// Joins a gap of each of two pieces by a passage round the rooms. Returns those gaps, as cells of the chain.
    pub fn dig(&mut self, pieces: [usize; 2], gaps: [Point; 2], most_cells: u32) -> Option<[Point; 2]> {
        let whole = self.bounds().grown(1);
        let mut is_free = Grid::filled(whole.size, true);
        self.taken().flat_map(Rect::cells).for_each(|cell| is_free[cell - whole.corner] = false);
        let [from, to] = [0, 1].map(|end| self.pieces[pieces[end]].outside(gaps[end]) - whole.corner);
        (is_free[from] && is_free[to]).then_some(())?;
        let walk = Distances::search(whole.size, from, Point::sides, |cell| is_free[cell], |cell| cell == to);
        walk.to(to).filter(|&steps| steps < most_cells)?;
        self.passage = walk.way_back(to).into_iter().chain([from]).map(|cell| cell + whole.corner).collect();
        Some([0, 1].map(|end| {
            self.pieces[pieces[end]].open.push(gaps[end]);
            self.pieces[pieces[end]].placed(gaps[end])
        }))
    }

    pub fn build(&self) -> BareFloor {
        let joinery = self.joinery;
        // A passage at the edge needs its wall.
        let margin = if joinery.void == Terrain::Wall { i32::from(!self.passage.is_empty()) } else { MARGIN };
        let whole = self.bounds().grown(margin);
        let mut floor = NewRoom::of(whole.size, Terrain::Wall);
        Rect::of(whole.size).grown(-1).cells().for_each(|cell| floor.snapshot.terrain[cell] = joinery.void);
        for laid in &self.pieces {
            let rect = Rect { corner: laid.rect.corner - whole.corner, ..laid.rect };
            rect.cells().for_each(|cell| floor.snapshot.terrain[cell] = Terrain::Wall);
            floor.paste(&laid.piece.room, |cell| (!laid.is_walled_up(cell)).then(|| laid.placed(cell) - whole.corner));
            let turned = laid.piece.orientation.then(laid.orientation);
            floor.parts.extend(laid.piece.template.clone().map(|template| (rect, template, turned)));
        }
        self.joins.iter().for_each(|join| self.pave(join, whole.corner, &mut floor));
        self.passage.iter().for_each(|&cell| floor.snapshot.terrain[cell - whole.corner] = joinery.across[0]);
        floor.marked_start = Some(self.pieces[0].middle() - whole.corner);
        BareFloor { room: floor, corner: whole.corner }
    }

    fn pave(&self, join: &Join, corner: Point, floor: &mut NewRoom) {
        let (joinery, room) = (self.joinery, &mut floor.snapshot);
        for (ahead, (aside, &ground)) in
            (1..=join.length).flat_map(|ahead| (0..).zip(joinery.across).map(move |lane| (ahead, lane)))
        {
            [-aside, aside].into_iter().for_each(|aside| room.terrain[join.cell(ahead, aside) - corner] = ground);
        }
        let ends = [
            (0, &self.pieces[join.pieces[0]], joinery.gaps[usize::from(!join.is_narrow)]),
            (join.length + 1, &self.pieces[join.pieces[1]], joinery.gaps[0]),
        ];
        for aside in [0, -1, 1] {
            if aside == 0
                || joinery.is_wide
                    && !join.is_narrow
                    && ends.iter().all(|(ahead, laid, _)| laid.may_open(join.cell(*ahead, aside)))
            {
                for (cell, ground) in ends.map(|(ahead, _, ground)| (join.cell(ahead, aside) - corner, ground)) {
                    // What an author has put in a gap stays.
                    let is_plain =
                        room.terrain[cell] == Terrain::Floor && room.monsters.iter().all(|monster| monster.at != cell);
                    if aside != 0 || is_plain {
                        room.terrain[cell] = ground;
                    }
                }
            }
        }
    }
}

/// What some pieces ask their floor for.
pub(super) fn needs_of<'a>(pieces: impl IntoIterator<Item = &'a LaidPiece>) -> Vec<Choice> {
    let templates = pieces.into_iter().flat_map(|laid| &laid.piece.template);
    templates.flat_map(|room| &room.placement.needs).map(|id| Choice::certain(Thing::Item(id.clone()))).collect()
}

impl BareFloor {
    /// Whether a thing can be put on one of its cells.
    pub fn is_bare(&self, cell: Point) -> bool {
        let room = &self.room.snapshot;
        room.terrain[cell].is_bare()
            && !room.marks.0.contains_key(&cell)
            && room.monsters.iter().all(|monster| monster.at != cell)
            && room.items.iter().all(|item| item.at != cell)
    }

    /// What the floor holds lies on the way to the stairs, so that fetching it takes no walk, and its `needs` lie
    /// by the start. `is_passed` says which of the chain's cells everybody comes by.
    pub fn stock(
        mut self,
        (sure, needs): (&[Choice], &[Choice]),
        (stairs, is_passed): (Point, impl Fn(Point) -> bool),
        stock: Stock,
        random: &mut Random,
    ) -> NewRoom {
        let (start, stairs, room) =
            (self.room.marked_start.unwrap_or_default(), stairs - self.corner, &self.room.snapshot);
        let is_open = |cell| is_footing(room, cell, stock);
        let walk = Distances::search(room.terrain.size(), start, Point::neighbours, is_open, |cell| cell == stairs);
        let is_spot = |&cell: &Point| self.is_bare(cell) && is_passed(cell + self.corner);
        let mut spots = Vec::from_iter(walk.way_back(stairs).into_iter().filter(is_spot));
        let is_spare = |cell: &Point| !spots.contains(cell) && room.terrain.contains(*cell) && self.is_bare(*cell);
        let mut by_the_start = Vec::from_iter(start.neighbours().into_iter().filter(is_spare));
        spots.truncate(spots.len().saturating_sub(PEACE_STEPS));
        let (on_the_way, left_over) = sure.split_at(sure.len().min(spots.len()));
        self.room.scatter(on_the_way, &mut spots, stock, random);
        let rest = [needs, left_over].concat();
        let (near, further) = rest.split_at(rest.len().min(by_the_start.len()));
        self.room.scatter(near, &mut by_the_start, stock, random);
        self.room.scatter(further, &mut spots, stock, random);
        self.room.in_reading_order()
    }
}
