//! A composed floor with a loop in it: two ways between two landings, each with a label that tells what it holds.

use std::rc::Rc;

use super::{
    Chooser, NewRoom, Random, Rect, Stock,
    chain::{BareFloor, Chain, needs_of},
    composed::{Commission, add_vaults, draw},
    hardening::imperil,
    piece::{LaidPiece, Piece},
};
use crate::{
    content::{Access, Branching, Condition, DoorLabel, Durations, FloorPlan, Mark, Side, Terrain},
    grid::Point,
};

/// Each has rooms of its own, for some will not close into a loop.
const ATTEMPTS: usize = 12;
/// So many ways to lay the loop are weighed, and the tightest few are tried.
const SKETCHES: usize = 40;
const FINALISTS: usize = 6;
const LONGEST_PASSAGE: u32 = 20;
/// How much longer than usual a way may be, to get a room clear of its neighbour.
const STRETCH: i32 = 3;
/// The percentage of the aside's enemies that get an extra word, where words are given at all.
const RISKY_WORDS: u32 = 75;

/// The rooms of one floor.
struct Cast {
    plan: FloorPlan,
    /// The start, the two ends of the loop, and the stairs.
    landings: [Rc<Piece>; 4],
    way: Vec<Rc<Piece>>,
    aside: Rc<Piece>,
    /// The fight on the loop's other side.
    plain: Option<Rc<Piece>>,
    strongroom: Option<Rc<Piece>>,
}

/// The rooms where they lie, by their places in the chain.
#[derive(Clone)]
struct Circuit<'a> {
    chain: Chain<'a>,
    /// Those that everybody comes through, from the start to the stairs.
    trunk: Vec<usize>,
    aside: usize,
    plain: Option<usize>,
    strongroom: Option<usize>,
    /// The piece that the passage leaves, and the gaps at its two ends.
    passage: (usize, [Point; 2]),
}

/// `None` if the rooms will not make a loop.
pub(super) fn generate(job: &Commission, branching: &Branching, random: &mut Random) -> Option<NewRoom> {
    let (joinery, plan) = (job.joinery.spread_out(), branching.plans[random.below(branching.plans.len())]);
    let has_secret = random.below(100) < branching.secret_percent as usize;
    let (cast, mut circuit) = (0..ATTEMPTS).find_map(|_| {
        let cast = Cast::draw(plan, job, branching, random)?;
        let circuit = cast.lay(Chain::from(cast.landings[0].clone(), &joinery), random)?;
        Some((cast, circuit))
    })?;
    let Circuit { chain, trunk, .. } = &mut circuit;
    let is_allowed = |room: &Piece| {
        cast.plan != FloorPlan::Lock
            || !(room.has_levers() || room.room.terrain.values().contains(&Terrain::LockedDoor))
    };
    let secret = has_secret.then(|| draw(&branching.secret_rooms, job, &[], is_allowed, random)).flatten();
    let secret = secret.and_then(|room| {
        let first = random.below(trunk.len());
        let mut hosts = trunk.iter().cycle().skip(first).take(trunk.len());
        hosts.find_map(|&host| {
            let mut longer = chain.clone();
            let place = longer.dock(host, &room, random)?;
            chain.pieces[host].is_in_a_wall(longer.gaps_into(place)[0]).then(|| *chain = longer).map(|()| place)
        })
    });
    let taken = chain.pieces.iter().map(|laid| laid.piece.clone()).collect();
    add_vaults(chain, trunk, taken, is_allowed, job, random);
    Some(circuit.finish(cast.plan, secret, (job, branching), random))
}

impl Cast {
    fn draw(plan: FloorPlan, job: &Commission, branching: &Branching, random: &mut Random) -> Option<Self> {
        let leads_on = |piece: &Piece| !piece.exits.is_empty();
        let mut taken = Vec::new();
        for rooms in &job.encounters.way {
            taken.extend(draw(rooms, job, &taken, leads_on, random));
        }
        let way = taken.clone();
        let extra_words = if job.stock.extra_words > 0 { RISKY_WORDS.max(job.stock.extra_words) } else { 0 };
        let risky = Commission { stock: Stock { extra_words, ..job.stock }, joinery: job.joinery.clone(), ..*job };
        let aside = taken.push_mut(draw(&branching.asides, &risky, &taken, leads_on, random)?).clone();
        let plain = match plan {
            FloorPlan::Bypass => None,
            FloorPlan::Fork | FloorPlan::Lock => Some(draw(&job.encounters.way[0], job, &taken, leads_on, random)?),
        };
        let strongroom = match plan {
            FloorPlan::Lock => Some(draw(&branching.strongrooms, job, &[], |_| true, random)?),
            FloorPlan::Fork | FloorPlan::Bypass => None,
        };
        let landings = [0, 1, 2, 3].map(|place| {
            let is_junction = |piece: &Piece| piece.has_a_free_middle() && piece.exits.len() >= 3;
            let guest = (place == 3).then(|| draw(&branching.guests, job, &[], Piece::has_a_free_middle, random));
            let drawn = guest.flatten().or_else(|| draw(&branching.landings, job, &[], is_junction, random));
            drawn.unwrap_or_else(|| Rc::new(Piece::chamber(Terrain::Floor, job.stock)))
        });
        let has_levers = landings.iter().chain(&taken).chain(&plain).chain(&strongroom).any(|room| room.has_levers());
        let (plan, strongroom) =
            if plan == FloorPlan::Lock && has_levers { (FloorPlan::Fork, None) } else { (plan, strongroom) };
        Some(Self { plan, landings, way, aside, plain, strongroom })
    }

    fn lay<'a>(&self, mut chain: Chain<'a>, random: &mut Random) -> Option<Circuit<'a>> {
        let (before, after) = self.way.split_at(random.below(self.way.len().clamp(1, 2)));
        let mut trunk = vec![0];
        for piece in before.iter().chain(before.first().map(|_| &self.landings[1])) {
            trunk.push(chain.dock(chain.last(), piece, random)?);
        }
        let fork = chain.last();
        let sketch = |_| {
            let mut chain = chain.clone();
            let mut arcs =
                Vec::from_iter(self.plain.iter().chain((self.plan != FloorPlan::Lock).then_some(&self.aside)));
            let turns = random.below(arcs.len());
            arcs.rotate_left(turns);
            let first = chain.stretch(fork, arcs[0], STRETCH, random)?;
            let join = chain.dock(first, &self.landings[2], random)?;
            let other = arcs.get(1).map_or(Some(fork), |piece| chain.stretch(fork, piece, STRETCH, random))?;
            let (steps, gaps) = chain.nearest_exits([other, join])?;
            Some((steps + chain.slack(), chain, [other, join], gaps))
        };
        let mut sketches = Vec::from_iter((0..SKETCHES).filter_map(sketch));
        sketches.sort_by_key(|(steps, ..)| *steps);
        sketches.into_iter().take(FINALISTS).find_map(|(_, mut chain, ends @ [from, join], gaps)| {
            let passage = (from, chain.dig(ends, gaps, LONGEST_PASSAGE)?);
            let mut strongroom = None;
            if let Some(room) = &self.strongroom {
                strongroom = Some(chain.stretch(fork, room, STRETCH, random)?);
                chain.stretch(join, &self.aside, STRETCH, random)?;
            }
            let mut trunk = [&trunk[..], &[join]].concat();
            for piece in after.iter().chain([&self.landings[3]]) {
                trunk.push(chain.stretch(trunk[trunk.len() - 1], piece, STRETCH, random)?);
            }
            let place_of = |piece: &Rc<Piece>| chain.pieces.iter().position(|laid| Rc::ptr_eq(&laid.piece, piece));
            let (aside, plain) = (place_of(&self.aside)?, self.plain.as_ref().and_then(place_of));
            Some(Circuit { chain, trunk, aside, plain, strongroom, passage })
        })
    }
}

impl Piece {
    /// A plate opens the nearest gate, so a lock's shortcut must have the only ones on its floor.
    fn has_levers(&self) -> bool {
        self.room.terrain.values().iter().any(|ground| matches!(ground, Terrain::Plate | Terrain::Gate))
    }
}

impl LaidPiece {
    /// Whether one of its gaps, as a cell of the chain, has wall on both sides.
    fn is_in_a_wall(&self, gap: Point) -> bool {
        let beside =
            gap.sides().into_iter().filter(|&side| self.rect.contains(side) && !self.rect.grown(-1).contains(side));
        let mut drawn = beside.map(|side| self.orientation.drawn_cell(side - self.rect.corner, self.piece.size()));
        drawn.all(|cell| self.piece.room.terrain[cell] == Terrain::Wall)
    }
}

impl BareFloor {
    /// On a cell of the chain, in place of whatever ground was drawn there.
    fn put_up(&mut self, cell: Point, ground: Terrain, label: Option<(Access, Rect)>) {
        let (at, room) = (cell - self.corner, &mut self.room.snapshot);
        let is_taken = room.monsters.iter().any(|it| it.at == at) || room.items.iter().any(|it| it.at == at);
        if !is_taken {
            room.terrain[at] = ground;
        }
        let label = label.map(|(access, Rect { corner, size })| DoorLabel {
            access,
            is_perilous: false,
            corner: corner - self.corner,
            size,
        });
        room.marks.change(at, |mark| *mark = Mark { label, ground: None, ..mark.clone() });
    }
}

impl Circuit<'_> {
    fn finish(
        mut self,
        plan: FloorPlan,
        secret: Option<usize>,
        (job, branching): (&Commission, &Branching),
        random: &mut Random,
    ) -> NewRoom {
        let plain = self.plain.filter(|_| plan == FloorPlan::Fork);
        [self.aside]
            .into_iter()
            .chain(plain)
            .chain(secret)
            .chain(self.strongroom)
            .for_each(|piece| self.chain.narrow(piece));
        let (chain, screen, (from, [near_end, far_end])) = (&self.chain, job.joinery.screen(), self.passage);
        let (mut floor, aside) = (chain.build(), &chain.pieces[self.aside]);
        let rear = if plan == FloorPlan::Bypass { Access::Rear } else { Access::Risky };
        for (place, access) in [(self.aside, rear)].into_iter().chain(plain.map(|place| (place, Access::Plain))) {
            let laid = &chain.pieces[place];
            let gaps = laid.open.iter().map(|&gap| laid.placed(gap)).chain((place == from).then_some(far_end));
            gaps.for_each(|gap| floor.put_up(gap, screen, Some((access, laid.rect))));
        }
        let mut prizes = branching.prizes.clone();
        match plan {
            FloorPlan::Fork => {}
            FloorPlan::Bypass => {
                floor.put_up(aside.placed(aside.piece.entrance), Terrain::Door, Some((Access::Belled, aside.rect)));
                floor.put_up(near_end, Terrain::Spikes, Some((Access::Detour, aside.rect)));
                floor.put_up(far_end, screen, Some((Access::Detour, aside.rect)));
                let is_within = |at: Point| aside.rect.contains(at + floor.corner);
                for enemy in
                    floor.room.snapshot.monsters.iter_mut().filter(|it| it.side == Side::Enemy && is_within(it.at))
                {
                    enemy.conditions.set(Condition::Asleep, Durations::ENDLESS);
                }
            }
            FloorPlan::Lock => {
                let strongroom = &chain.pieces[self.strongroom.unwrap_or(self.aside)];
                floor.put_up(near_end, Terrain::Gate, None);
                floor.put_up(far_end, Terrain::Plate, Some((Access::Shortcut, strongroom.rect)));
                prizes.splice(..0, needs_of([strongroom]));
            }
        }
        let is_perilous = random.below(100) < branching.peril_percent as usize;
        if is_perilous
            && imperil(
                &mut floor.room,
                Rect { corner: aside.rect.corner - floor.corner, ..aside.rect },
                job.depth,
                job.stock,
            )
        {
            prizes.extend(branching.bounty.iter().cloned());
        }
        if let Some(place) = secret {
            let label = Some((Access::Secret, chain.pieces[place].rect));
            floor.put_up(chain.gaps_into(place)[0], Terrain::SecretDoor, label);
        }

        // The prizes lie in the middle of the aside, so that they are fought for from either side.
        let walked = aside.piece.is_walked.points().filter(|&cell| aside.piece.is_walked[cell]);
        let mut spots =
            Vec::from_iter(walked.map(|cell| aside.placed(cell) - floor.corner).filter(|&at| floor.is_bare(at)));
        spots.sort_by_key(|spot| spot.distance_squared(aside.middle() - floor.corner));
        spots.truncate(prizes.len());
        let (inside, left_over) = prizes.split_at(spots.len());
        floor.room.scatter(inside, &mut spots, job.stock, random);

        let stairs = chain.pieces[self.trunk[self.trunk.len() - 1]].middle();
        floor.put_up(stairs, Terrain::Stairs, None);
        let others = (0..chain.pieces.len()).filter(|&place| Some(place) != self.strongroom);
        let needs = [&needs_of(others.map(|place| &chain.pieces[place]))[..], left_over].concat();
        let unavoidable = self.trunk.iter().copied().chain(self.plain.filter(|_| plan == FloorPlan::Lock));
        let unavoidable = Vec::from_iter(unavoidable.map(|place| chain.pieces[place].rect));
        let is_passed = |cell| unavoidable.iter().any(|rect| rect.grown(-1).contains(cell));
        floor.stock((job.sure, &needs), (stairs, is_passed), job.stock, random)
    }
}
