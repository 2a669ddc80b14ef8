//! Which floors the stairs offer for a seed, and what it makes of each.

use std::ops::Range;

use crate::content::{Pack, Twist, WordLot, hash_bytes};

impl Pack {
    pub(in crate::content) fn floors_at(&self, depth: usize) -> Range<usize> {
        self.floors.partition_point(|floor| floor.depth < depth)
            ..self.floors.partition_point(|floor| floor.depth <= depth)
    }

    /// Those that a seed offers at a depth to someone from no region, in the order that they are written.
    pub fn offered_at(&self, depth: usize, seed: u64) -> Vec<usize> {
        self.offered(depth, "", seed)
    }

    /// Where leaving a floor can lead. With none, it wins the run.
    pub fn floors_after(&self, floor: usize, seed: u64) -> Vec<usize> {
        self.offered(self.floors[floor].depth + 1, &self.floors[floor].region, seed)
    }

    /// For each depth below a floor, all that can be reached there.
    pub fn ways_down(&self, floor: usize, seed: u64) -> impl Iterator<Item = Vec<usize>> {
        let below = move |floors: &Vec<usize>| {
            let mut next = Vec::from_iter(floors.iter().flat_map(|&floor| self.floors_after(floor, seed)));
            next.sort_unstable();
            next.dedup();
            Some(next).filter(|next| !next.is_empty())
        };
        std::iter::successors(Some(vec![floor]), below).skip(1)
    }

    pub fn twist(&self, floor: usize, seed: u64) -> Option<&Twist> {
        let twists = &self.floors[floor].branching().filter(|it| !it.twists.is_empty())?.twists;
        let lot = self.lot(b"twist", floor, seed);
        (lot % 100 < self.rules.twists as u64).then(|| &twists[(lot / 100 % twists.len() as u64) as usize])
    }

    /// With `varied_words`, the floors of a region take turns in the order in which the stairs would offer them.
    pub fn word_lot(&self, floor: usize, seed: u64) -> Option<WordLot> {
        let is_reversed = self.rules.varied_words && {
            let (own, lot) = (&self.floors[floor], self.lot(b"floor", floor, seed));
            let is_rival = |&other: &usize| !self.rules.routes || self.floors[other].region == own.region;
            let rivals = self.floors_at(own.depth).filter(is_rival);
            rivals.filter(|&other| self.lot(b"floor", other, seed) < lot).count() % 2 == 1
        };
        (!self.teaches_on(floor)).then_some(WordLot { seed, is_reversed })
    }

    fn lot(&self, purpose: &[u8], floor: usize, seed: u64) -> u64 {
        let depth = self.floors[floor].depth;
        let place = [depth as u64, (floor - self.floors_at(depth).start) as u64].map(u64::to_le_bytes);
        hash_bytes(&[purpose, &seed.to_le_bytes(), &place[0], &place[1]])
    }

    fn offered(&self, depth: usize, region: &str, seed: u64) -> Vec<usize> {
        let (mut all, first) = (Vec::from_iter(self.floors_at(depth)), self.floors_at(depth).start);
        all.sort_by_cached_key(|&floor| self.lot(b"floor", floor, seed));
        if self.rules.routes {
            let region_of = |floor: &usize| &*self.floors[*floor].region;
            if !region.is_empty() && all.iter().any(|floor| region_of(floor) == region) {
                all.retain(|floor| region_of(floor) == region);
            }
            // The first of each region comes before the second of any.
            let by_lot = all.clone();
            all.sort_by_cached_key(|floor| {
                by_lot
                    .iter()
                    .take_while(|other| *other != floor)
                    .filter(|other| region_of(other) == region_of(floor))
                    .count()
            });
        }
        all.truncate(self.floors.get(first).map_or(0, |floor| floor.offers));
        all.sort_unstable();
        all
    }
}
