//! A floor that is a chain of encounters from the start to the stairs, with vaults to its sides.

use std::sync::Arc;

use rand::RngExt;

use super::{
    Chooser, NewRoom, Random, Rect, Stock,
    joins::Joinery,
    piece::{LaidPiece, Piece, is_footing, outward},
    vaults::would_meddle,
};
use crate::{
    content::{Choice, Encounters, RoomTemplate, Terrain, Thing, Vaults, hash_bytes, limits},
    grid::{Distances, Point},
};

/// A chain can run into itself. After so many tries, the longest stands.
const ATTEMPTS: usize = 12;
/// Of void round the rooms, and the outer wall.
const MARGIN: i32 = 2;
/// A room that suits several floors is kept for one in so many, by the seed, so that a run seldom meets it twice.
const SPREAD: u32 = 3;
/// No sure thing lies nearer to the start.
const PEACE_STEPS: usize = 2;

pub(super) struct Commission<'a> {
    pub joinery: Joinery,
    pub encounters: &'a Encounters,
    pub vaults: &'a Vaults,
    pub sure: &'a [Choice],
    pub stock: Stock<'a>,
    pub seed: u64,
    pub depth: usize,
}

/// From a gap of one piece to the entrance of another.
struct Join {
    pieces: [usize; 2],
    from: Point,
    heading: Point,
    length: i32,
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

struct Chain<'a> {
    job: &'a Commission<'a>,
    pieces: Vec<LaidPiece>,
    joins: Vec<Join>,
}

pub(super) fn generate(job: &Commission, random: &mut Random) -> NewRoom {
    let mut way = Vec::new();
    for rooms in &job.encounters.way {
        way.extend(draw(rooms, job, &way, |piece| !piece.exits.is_empty(), random));
    }
    let mut chain = Chain::through(&way, job, random);
    for _ in 1..ATTEMPTS {
        if chain.pieces.len() < way.len() + 2 {
            chain = std::cmp::max_by_key(chain, Chain::through(&way, job, random), |chain| chain.pieces.len());
        }
    }
    let last = chain.pieces.len() - 1;
    let stairs = chain.pieces[last].rect.centre();
    for _ in 0..job.vaults.count {
        let fits = |vault: &Piece| way.iter().all(|other: &Piece| !would_meddle(&vault.room, &other.room));
        let Some(vault) = draw(&job.vaults.candidates, job, &way, fits, random) else { break };
        // As near to the stairs as can be, so that nobody has to walk back for one.
        if (0..=last).rev().any(|host| chain.dock(host, &vault, random)) {
            way.push(vault);
        }
    }
    chain.build(stairs, random)
}

/// By weight, among those that the floor does not have yet.
fn draw(
    rooms: &[Arc<RoomTemplate>],
    job: &Commission,
    taken: &[Piece],
    fits: impl Fn(&Piece) -> bool,
    random: &mut Random,
) -> Option<Piece> {
    let is_free = |room: &Arc<RoomTemplate>| {
        !taken.iter().flat_map(|piece| &piece.template).any(|other| Arc::ptr_eq(room, other))
    };
    let is_due = |room: &RoomTemplate| {
        let floors = (room.placement.depth.end() - room.placement.depth.start()).min(SPREAD - 1) + 1;
        let lot = hash_bytes(&[b"due", &job.seed.to_le_bytes(), room.origin.key.as_bytes()]);
        lot % u64::from(floors) == job.depth as u64 % u64::from(floors)
    };
    for wanted in [true, false] {
        let weight = |room| if is_free(room) && is_due(room) == wanted { room.placement.weight } else { 0 };
        let mut weights = Vec::from_iter(rooms.iter().map(weight));
        while weights.iter().any(|&weight| weight > 0) {
            let chosen = random.weighted(&weights);
            weights[chosen] = 0;
            if let Some(piece) = Piece::of(&rooms[chosen], job.stock, random).filter(&fits) {
                return Some(piece);
            }
        }
    }
    None
}

impl<'a> Chain<'a> {
    /// It always ends in the stairs, and leaves out as many of the last rooms as that takes.
    fn through(way: &[Piece], job: &'a Commission<'a>, random: &mut Random) -> Self {
        let piece = Piece::chamber(Terrain::Floor, job.stock);
        let start =
            LaidPiece { rect: Rect::of(piece.size()), piece, orientation: Default::default(), open: Vec::new() };
        let mut chain = Self { job, pieces: vec![start], joins: Vec::new() };
        for piece in way {
            chain.dock(chain.pieces.len() - 1, piece, random);
        }
        let stairs = Piece::chamber(Terrain::Stairs, job.stock);
        // The start alone always has room beside it.
        while !chain.dock(chain.pieces.len() - 1, &stairs, random) {
            chain.pieces.pop();
            chain.joins.pop();
            chain.pieces.last_mut().into_iter().for_each(|last| _ = last.open.pop());
        }
        chain
    }

    fn taken(&self) -> impl Iterator<Item = Rect> {
        let ways = self.joins.iter().filter_map(|join| join.rect(&self.job.joinery));
        self.pieces.iter().map(|laid| laid.rect).chain(ways)
    }

    /// Sets a piece against a spare exit of another. Returns whether there was room.
    fn dock(&mut self, host: usize, piece: &Piece, random: &mut Random) -> bool {
        let (joinery, laid) = (&self.job.joinery, &self.pieces[host]);
        let came = self.joins.iter().find(|join| join.pieces[1] == host).map(|join| join.heading);
        let heading = |gap: Point| outward(laid.rect, laid.placed(gap)).unwrap_or_default();
        let steps = |gap: &Point| gap.steps_to(laid.piece.entrance);
        let fewest = laid.piece.exits.iter().map(steps).min().unwrap_or(0);
        // Each step more across a room halves an exit's chance.
        let nearness = |gap: Point| 1 << (8 - (steps(&gap) - fewest).min(8));
        let weight = |gap: &Point| match came {
            _ if laid.open.iter().any(|open| open.steps_to(*gap) <= 2 && heading(*open) == heading(*gap)) => 0,
            Some(came) => {
                joinery.bends[(1 + came.x * heading(*gap).y - came.y * heading(*gap).x) as usize] * nearness(*gap)
            }
            None => 1,
        };
        let mut weights = Vec::from_iter(laid.piece.exits.iter().map(weight));
        while weights.iter().any(|&weight| weight > 0) {
            let chosen = random.weighted(&weights);
            weights[chosen] = 0;
            let (gap, length) = (laid.piece.exits[chosen], random.random_range(joinery.lengths.clone()));
            let join =
                Join { pieces: [host, self.pieces.len()], from: laid.placed(gap), heading: heading(gap), length };
            let fits = |next: &LaidPiece| {
                let whole = self.taken().fold(next.rect, Rect::joined).grown(2 * MARGIN).size;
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
                return true;
            }
        }
        false
    }

    fn build(self, stairs: Point, random: &mut Random) -> NewRoom {
        let Commission { joinery, sure, stock, .. } = self.job;
        let whole = self.taken().fold(self.pieces[0].rect, Rect::joined).grown(if joinery.void == Terrain::Wall {
            0
        } else {
            MARGIN
        });
        let mut floor = NewRoom::of(whole.size, Terrain::Wall);
        Rect::of(whole.size).grown(-1).cells().for_each(|cell| floor.snapshot.terrain[cell] = joinery.void);
        let mut needs = Vec::new();
        for laid in &self.pieces {
            let rect = Rect { corner: laid.rect.corner - whole.corner, ..laid.rect };
            rect.cells().for_each(|cell| floor.snapshot.terrain[cell] = Terrain::Wall);
            floor.paste(&laid.piece.room, |cell| (!laid.is_walled_up(cell)).then(|| laid.placed(cell) - whole.corner));
            let turned = laid.piece.orientation.then(laid.orientation);
            floor.parts.extend(laid.piece.template.clone().map(|template| (rect, template, turned)));
            let wanted = laid.piece.template.iter().flat_map(|template| &template.placement.needs);
            needs.extend(wanted.map(|id| Choice::certain(Thing::Item(id.clone()))));
        }
        self.joins.iter().for_each(|join| self.pave(join, whole.corner, &mut floor));

        // What the floor holds lies on the way to the stairs, so that fetching it takes no walk.
        let (start, room) = (self.pieces[0].rect.centre() - whole.corner, &floor.snapshot);
        let is_open = |cell| is_footing(room, cell, *stock);
        let walk =
            Distances::search(whole.size, start, Point::neighbours, is_open, |cell| cell == stairs - whole.corner);
        let is_bare = |cell: &Point| {
            room.terrain[*cell].is_bare()
                && !room.marks.0.contains_key(cell)
                && room.monsters.iter().all(|monster| monster.at != *cell)
                && room.items.iter().all(|item| item.at != *cell)
        };
        let mut spots = Vec::from_iter(walk.way_back(stairs - whole.corner).into_iter().filter(is_bare));
        let by_the_start = start.neighbours().into_iter().filter(|cell| !spots.contains(cell));
        let mut by_the_start = Vec::from_iter(by_the_start);
        spots.truncate(spots.len().saturating_sub(PEACE_STEPS));
        let (on_the_way, left_over) = sure.split_at(sure.len().min(spots.len()));
        floor.scatter(on_the_way, &mut spots, *stock, random);
        floor.scatter(&[&needs, left_over].concat(), &mut by_the_start, *stock, random);
        floor.marked_start = Some(start);
        floor.in_reading_order()
    }

    fn pave(&self, join: &Join, corner: Point, floor: &mut NewRoom) {
        let (joinery, room) = (&self.job.joinery, &mut floor.snapshot);
        for (ahead, (aside, &ground)) in
            (1..=join.length).flat_map(|ahead| (0..).zip(joinery.across).map(move |lane| (ahead, lane)))
        {
            [-aside, aside].into_iter().for_each(|aside| room.terrain[join.cell(ahead, aside) - corner] = ground);
        }
        let ends = [
            (0, &self.pieces[join.pieces[0]], joinery.gaps[1]),
            (join.length + 1, &self.pieces[join.pieces[1]], joinery.gaps[0]),
        ];
        for aside in [0, -1, 1] {
            if aside == 0
                || joinery.is_wide && ends.iter().all(|(ahead, laid, _)| laid.may_open(join.cell(*ahead, aside)))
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
