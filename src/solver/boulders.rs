//! Plans how to push a room's boulders onto the plates that need them. It searches by pushes, which are far fewer than
//! steps, from both ends at once. It knows nothing else of the rules, so what it finds is only a proposal.

use std::{
    cmp::Reverse,
    collections::{BinaryHeap, HashMap, hash_map::Entry},
};

use crate::{
    content::{Terrain, fingerprint},
    grid::{Direction, Grid, Point},
    rules::{Command, Fork},
};

/// A cell, by its place among those that can be walked on.
type Slab = u16;
const NOWHERE: Slab = Slab::MAX;
const FAR: u16 = u16::MAX;
/// How much more a push that is left weighs than one that was made. Any plan will do, not only the shortest.
const HASTE: u32 = 3;
/// The tables grow with the cells times the plates.
const MOST_ENTRIES: usize = 1 << 22;

struct Yard {
    ways: Vec<Direction>,
    /// By cell and way. Opposite ways lie half the list apart.
    beside: Vec<[Slab; 8]>,
    takes_a_boulder: Vec<bool>,
    /// A number for a boulder on each cell and one for the player there. A position's key is made of them.
    lots: Vec<(u64, u64)>,
}

#[derive(Clone, Copy)]
struct Shove {
    parent: u32,
    /// Where the boulder lay before, and the way that it went.
    from: Slab,
    way: u8,
    player: Slab,
    count: u16,
}

/// The search from one end: pushing from the start, or pulling from the finish.
struct Sweep {
    pulls: bool,
    /// For each cell that a boulder is bound for, the pushes or pulls from every cell.
    distances: Vec<Vec<u16>>,
    is_dead: Vec<bool>,
    is_target: Vec<bool>,
    shoves: Vec<Shove>,
    /// Those of each position, one after the other.
    boulders: Vec<Slab>,
    met: HashMap<u64, u32>,
    open: BinaryHeap<Reverse<(u32, u32)>>,
}

pub(super) struct Pushing {
    yard: Yard,
    start: (Slab, Vec<Slab>),
    sweeps: Vec<Sweep>,
    pub opened: usize,
}

pub(super) enum Pushed {
    Onward,
    Planned(Vec<Command>),
    Exhausted,
}

impl Yard {
    fn back(&self, way: usize) -> usize {
        (way + self.ways.len() / 2) % self.ways.len()
    }

    fn next(&self, cell: Slab, way: usize) -> Option<Slab> {
        Some(self.beside[usize::from(cell)][way]).filter(|&next| next != NOWHERE)
    }

    /// Where a boulder goes, where the player must stand for that, and where they end.
    fn shove(&self, boulder: Slab, way: usize, pulls: bool) -> Option<(Slab, Slab, Slab)> {
        let to = self.next(boulder, way).filter(|&to| self.takes_a_boulder[usize::from(to)])?;
        Some(if pulls { (to, to, self.next(to, way)?) } else { (to, self.next(boulder, self.back(way))?, boulder) })
    }

    /// Sets the steps to each cell that can be walked to, and returns the first of those cells.
    fn walk(&self, from: Slab, is_taken: &[bool], steps: &mut [u16], rim: &mut Vec<Slab>) -> Slab {
        steps.fill(FAR);
        rim.clear();
        rim.push(from);
        steps[usize::from(from)] = 0;
        let mut done = 0;
        while let Some(&cell) = rim.get(done) {
            done += 1;
            for &next in &self.beside[usize::from(cell)][..self.ways.len()] {
                if next != NOWHERE && steps[usize::from(next)] == FAR && !is_taken[usize::from(next)] {
                    steps[usize::from(next)] = steps[usize::from(cell)] + 1;
                    rim.push(next);
                }
            }
        }
        rim.iter().copied().min().unwrap_or(from)
    }

    /// For a boulder that is alone. What is pushed to a cell could be pulled from it.
    fn distances_to(&self, target: Slab, pulls: bool) -> Vec<u16> {
        let (mut distances, mut rim, mut done) = (vec![FAR; self.beside.len()], vec![target], 0);
        distances[usize::from(target)] = 0;
        while let Some(&cell) = rim.get(done) {
            done += 1;
            for (to, ..) in (0..self.ways.len()).filter_map(|way| self.shove(cell, way, !pulls)) {
                if distances[usize::from(to)] == FAR {
                    distances[usize::from(to)] = distances[usize::from(cell)] + 1;
                    rim.push(to);
                }
            }
        }
        distances
    }

    fn taken_by(&self, boulders: &[Slab]) -> Vec<bool> {
        let mut is_taken = vec![false; self.beside.len()];
        boulders.iter().for_each(|&cell| is_taken[usize::from(cell)] = true);
        is_taken
    }

    fn key(&self, boulders: &[Slab], corner: Slab) -> u64 {
        boulders.iter().fold(self.lots[usize::from(corner)].1, |key, &cell| key ^ self.lots[usize::from(cell)].0)
    }
}

impl Sweep {
    fn towards(targets: &[Slab], pulls: bool, yard: &Yard) -> Self {
        let distances = Vec::from_iter(targets.iter().map(|&target| yard.distances_to(target, pulls)));
        let is_dead = (0..yard.beside.len()).map(|cell| distances.iter().all(|all| all[cell] == FAR)).collect();
        let (shoves, boulders, met, open) = Default::default();
        Self { pulls, distances, is_dead, is_target: yard.taken_by(targets), shoves, boulders, met, open }
    }

    /// Returns its number, if it is new.
    fn add(&mut self, key: u64, shove: Shove, boulders: &[Slab]) -> Option<u32> {
        let Entry::Vacant(entry) = self.met.entry(key) else { return None };
        let number = *entry.insert(self.shoves.len() as u32);
        self.open.push(Reverse((u32::from(shove.count) + HASTE * self.work_left(boulders), number)));
        self.shoves.push(shove);
        self.boulders.extend(boulders);
        Some(number)
    }

    /// Each boulder that is not yet home takes the nearest target that is still free.
    fn work_left(&self, boulders: &[Slab]) -> u32 {
        let is_home = |all: &Vec<u16>| boulders.iter().any(|&cell| all[usize::from(cell)] == 0);
        let mut free = Vec::from_iter(self.distances.iter().filter(|all| !is_home(all)));
        let astray = boulders.iter().map(|&cell| usize::from(cell)).filter(|&cell| !self.is_target[cell]);
        let pushes = |cell: usize| {
            let nearest = (0..free.len()).min_by_key(|&target| free[target][cell])?;
            Some(u32::from(free.swap_remove(nearest)[cell].min(40)))
        };
        astray.filter_map(pushes).sum()
    }

    /// Whether a boulder can never be pushed again. `stuck` holds those that are taken to be so, and gains it.
    fn is_frozen(&self, cell: Slab, is_taken: &[bool], stuck: &mut Vec<Slab>, yard: &Yard) -> bool {
        let before = stuck.len();
        stuck.push(cell);
        let is_frozen = before < 16
            && (0..yard.ways.len() / 2).all(|way| {
                let (Some(one), Some(other)) = (yard.next(cell, way), yard.next(cell, yard.back(way))) else {
                    return true;
                };
                [one, other].iter().all(|&side| self.is_dead[usize::from(side)])
                    || [one, other].into_iter().any(|side| {
                        is_taken[usize::from(side)]
                            && (stuck.contains(&side) || self.is_frozen(side, is_taken, stuck, yard))
                    })
            });
        stuck.truncate(if is_frozen { stuck.len() } else { before });
        is_frozen
    }

    fn is_lost(&self, moved: Slab, is_taken: &[bool], yard: &Yard) -> bool {
        let mut stuck = Vec::new();
        self.is_dead[usize::from(moved)]
            || (!self.pulls
                && self.is_frozen(moved, is_taken, &mut stuck, yard)
                && stuck.iter().any(|&cell| !self.is_target[usize::from(cell)]))
    }

    /// From a position back to where the sweep began.
    fn way_from(&self, number: u32) -> impl Iterator<Item = &Shove> {
        let back =
            std::iter::successors(self.shoves.get(number as usize), |shove| self.shoves.get(shove.parent as usize));
        back.take_while(|shove| shove.count > 0)
    }
}

impl Pushing {
    /// `None` unless the room is at peace, and has a plate that rises for each of its boulders.
    pub fn of(run: &Fork) -> Option<Self> {
        let (terrain, marks, here) = (run.terrain(), run.marks(), run.known()?.here());
        marks.0.values().any(|mark| mark.load.is_some()).then_some(())?;
        let is_ground = |&cell: &Point| {
            let is_free = run.monsters().iter().all(|monster| monster.at.0 != cell);
            cell == here
                || terrain[cell] == Terrain::Boulder
                || (terrain[cell].is_safe() && terrain[cell] != Terrain::Portal && is_free)
        };
        let cells = Vec::from_iter(terrain.points().filter(is_ground).take(NOWHERE.into()));
        let mut places = Grid::filled(terrain.size(), NOWHERE);
        cells.iter().zip(0..NOWHERE).for_each(|(&cell, place)| places[cell] = place);
        let those = |is_wanted: &dyn Fn(Point) -> bool| {
            Vec::from_iter(cells.iter().filter(|&&it| is_wanted(it)).map(|&it| places[it]))
        };
        let boulders = those(&|cell| terrain[cell] == Terrain::Boulder);
        let plates = those(&|cell| marks.0.get(&cell).is_some_and(|mark| mark.load.is_some()));
        let is_of_use = (1..=plates.len()).contains(&boulders.len()) && plates.len() * cells.len() <= MOST_ENTRIES;
        (is_of_use && places[here] != NOWHERE && !run.monsters().iter().any(|monster| monster.is_enemy()))
            .then_some(())?;

        let ways = Vec::from_iter(Direction::ALL.into_iter().step_by(1 + usize::from(run.dungeon().has_four_ways())));
        let beside = |&cell: &Point| {
            std::array::from_fn(|way| ways.get(way).and_then(|&it| places.get(cell + it)).map_or(NOWHERE, |it| *it))
        };
        let takes_one = |&cell: &Point| {
            terrain[cell] == Terrain::Boulder
                || (terrain[cell].takes_a_boulder() && run.items().all(|item| item.at != cell))
        };
        let yard = Yard {
            beside: cells.iter().map(beside).collect(),
            takes_a_boulder: cells.iter().map(takes_one).collect(),
            lots: cells.iter().map(|cell| (fingerprint(&(0, cell)), fingerprint(&(1, cell)))).collect(),
            ways,
        };
        let mut sweeps = vec![Sweep::towards(&plates, false, &yard)];
        let begin = |sweep: &mut Sweep, boulders: &[Slab], players: &[Slab]| {
            let (is_taken, mut steps, mut is_seen) =
                (yard.taken_by(boulders), vec![FAR; cells.len()], vec![false; cells.len()]);
            let mut rim = Vec::new();
            for &player in players {
                if !is_taken[usize::from(player)] && !is_seen[usize::from(player)] {
                    let key = yard.key(boulders, yard.walk(player, &is_taken, &mut steps, &mut rim));
                    rim.iter().for_each(|&cell| is_seen[usize::from(cell)] = true);
                    sweep.add(key, Shove { parent: 0, from: 0, way: 0, player, count: 0 }, boulders);
                }
            }
        };
        begin(&mut sweeps[0], &boulders, &[places[here]]);
        if boulders.len() == plates.len() && boulders != plates {
            sweeps.push(Sweep::towards(&boulders, true, &yard));
            begin(&mut sweeps[1], &plates, &those(&|_| true));
        }
        Some(Self { yard, start: (places[here], boulders), sweeps, opened: 0 })
    }

    pub fn bytes(&self) -> usize {
        self.sweeps.iter().map(|sweep| 64 * sweep.shoves.len() + 4 * sweep.boulders.len()).sum()
    }

    /// Tries each push or pull of the best position of one sweep.
    pub fn advance(&mut self) -> Pushed {
        let (side, yard, count) = (self.opened % self.sweeps.len(), &self.yard, self.start.1.len());
        self.opened += 1;
        let Some(Reverse((_, parent))) = self.sweeps[side].open.pop() else { return Pushed::Exhausted };
        let sweep = &self.sweeps[side];
        let (mut boulders, pulls) = (sweep.boulders[parent as usize * count..][..count].to_vec(), sweep.pulls);
        let (mut is_taken, Shove { player, count: made, .. }) =
            (yard.taken_by(&boulders), sweep.shoves[parent as usize]);
        let (mut reach, mut steps, mut rim) = (vec![FAR; is_taken.len()], vec![FAR; is_taken.len()], Vec::new());
        yard.walk(player, &is_taken, &mut reach, &mut rim);
        for (which, way) in (0..count).flat_map(|which| (0..yard.ways.len()).map(move |way| (which, way))) {
            let from = boulders[which];
            let is_possible = |&(to, stands, ends): &(Slab, Slab, Slab)| {
                reach[usize::from(stands)] != FAR
                    && !is_taken[usize::from(to)]
                    && (ends == from || !is_taken[usize::from(ends)])
            };
            let Some((to, _, player)) = yard.shove(from, way, pulls).filter(is_possible) else { continue };
            (is_taken[usize::from(from)], is_taken[usize::from(to)], boulders[which]) = (false, true, to);
            if !self.sweeps[side].is_lost(to, &is_taken, yard) {
                let key = yard.key(&boulders, yard.walk(player, &is_taken, &mut steps, &mut rim));
                let shove = Shove { parent, from, way: way as u8, player, count: made.saturating_add(1) };
                let is_done = !pulls && boulders.iter().all(|&cell| self.sweeps[0].is_target[usize::from(cell)]);
                // A room that begins with every plate down is done only when it has come back to that.
                let number = self.sweeps[side].add(if is_done { !key } else { key }, shove, &boulders);
                let meeting = || Option::from_iter(self.sweeps.iter().map(|sweep| sweep.met.get(&key).copied()));
                let ends: Option<Vec<u32>> = match number {
                    Some(number) if is_done => Some(vec![number]),
                    Some(_) if self.sweeps.len() > 1 => meeting(),
                    _ => None,
                };
                if let Some(ends) = ends {
                    return self.commands(&ends).map_or(Pushed::Exhausted, Pushed::Planned);
                }
            }
            (is_taken[usize::from(from)], is_taken[usize::from(to)], boulders[which]) = (true, false, from);
        }
        Pushed::Onward
    }

    /// The pushes up to a position, and then those that undo the pulls which led there, with the walks between.
    fn commands(&self, ends: &[u32]) -> Option<Vec<Command>> {
        let (yard, mut commands) = (&self.yard, Vec::new());
        let mut pushes =
            Vec::from_iter(self.sweeps[0].way_from(ends[0]).map(|it| Some((it.from, usize::from(it.way)))));
        pushes.reverse();
        let pulls = ends.get(1).into_iter().flat_map(|&end| self.sweeps[1].way_from(end));
        pushes.extend(pulls.map(|it| Some((yard.next(it.from, it.way.into())?, yard.back(it.way.into())))));
        let (mut player, mut is_taken) = (self.start.0, yard.taken_by(&self.start.1));
        let (mut steps, mut rim) = (vec![FAR; is_taken.len()], Vec::new());
        for push in pushes {
            let (from, way) = push?;
            let (to, stands, _) = yard.shove(from, way, false)?;
            yard.walk(stands, &is_taken, &mut steps, &mut rim);
            while player != stands {
                let closer = |way| {
                    Some((
                        way,
                        yard.next(player, way).filter(|&it| steps[usize::from(it)] < steps[usize::from(player)])?,
                    ))
                };
                let (way, next) = (0..yard.ways.len()).find_map(closer)?;
                commands.push(Command::Move(yard.ways[way]));
                player = next;
            }
            commands.push(Command::Move(yard.ways[way]));
            (is_taken[usize::from(from)], is_taken[usize::from(to)], player) = (false, true, from);
        }
        Some(commands)
    }
}
