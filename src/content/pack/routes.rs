//! Which floors the stairs offer, for a seed.

use std::ops::Range;

use crate::content::{Pack, hash_bytes};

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

    fn offered(&self, depth: usize, region: &str, seed: u64) -> Vec<usize> {
        let (mut all, first) = (Vec::from_iter(self.floors_at(depth)), self.floors_at(depth).start);
        let lot = |floor: usize| {
            let place = [depth as u64, (floor - first) as u64].map(u64::to_le_bytes);
            hash_bytes(&[b"floor", &seed.to_le_bytes(), &place[0], &place[1]])
        };
        all.sort_by_cached_key(|&floor| lot(floor));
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
