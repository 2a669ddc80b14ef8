//! Where a monster steps. It keeps out of whatever would harm it.

use std::cell::Cell;

use crate::{
    content::{Definitions, Trait},
    grid::{Distances, Point},
    rules::world::*,
};

/// What a monster's steps depend on, worked out once, for a search asks it of every cell.
pub struct Legs<'a> {
    map: &'a Map,
    at: Point,
    hardiness: Hardiness,
    is_rooted: bool,
    is_aquatic: bool,
    has_four_ways: bool,
    /// One that stands in harm minds only gulfs.
    is_desperate: bool,
    /// `None` unless the room has ground of the pack's own, and the monster touches it.
    own_ground: Option<(&'a [Trait], &'a Definitions)>,
}

impl<'a> Legs<'a> {
    pub fn of(body: &'a BodyRef, map: &'a Map, dungeon: &'a Dungeon) -> Self {
        let (at, hardiness) = (body.at.0, body.hardiness());
        let (is_rooted, is_aquatic) = (body.has(Trait::Rooted), body.has(Trait::Aquatic));
        let is_desperate = map.harms(at, hardiness) && !map.terrain[at].is_trap();
        let may_fall = !hardiness.flies && map.marks.0.values().any(|mark| mark.ground.is_some());
        let own_ground = may_fall.then_some((&*body.powers.traits, dungeon.definitions()));
        Self {
            map,
            at,
            hardiness,
            is_rooted,
            is_aquatic,
            has_four_ways: dungeon.has_four_ways(),
            is_desperate,
            own_ground,
        }
    }

    /// Whether it would go there, were the cell free.
    #[inline]
    pub fn may_enter(&self, cell: Point) -> bool {
        let Self { map, hardiness, .. } = *self;
        let Some(&terrain) = map.terrain.get(cell).filter(|terrain| terrain.is_open()) else { return false };
        let is_pitfall = |(traits, definitions)| {
            map.marks.ground(cell, terrain, definitions).is_some_and(|(_, own)| own.shunned && own.harms_with(traits))
        };
        let is_safe = match self.is_desperate {
            true => terrain == map.terrain[self.at] || !hardiness.fears(terrain),
            false => !map.harms(cell, hardiness) && !self.own_ground.is_some_and(is_pitfall),
        };
        is_safe && !self.is_rooted && (!self.is_aquatic || terrain.is_water())
    }

    #[inline]
    pub fn is_free(&self, cell: Point) -> bool {
        self.map.occupant(cell).is_none() && self.may_enter(cell)
    }

    /// The next cell on a shortest path around other creatures. With no way round, the next cell
    /// of the path through them if it is free, so that pursuers queue up.
    pub fn step_towards(&self, goal: Point, paths: &mut Distances) -> Option<Point> {
        let (from, is_free) = (self.at, |cell| self.is_free(cell));
        let rank = |cell: &Point| (cell.distance_squared(goal), *cell);
        let nearest = from.steps(self.has_four_ways).into_iter().filter(|&cell| is_free(cell)).min_by_key(rank)?;

        // In the open, the best step starts a straight walk, and no search is needed.
        let mut walk = std::iter::successors(Some(nearest), |&cell| {
            Some(cell + Point::new((goal.x - cell.x).signum(), (goal.y - cell.y).signum())).filter(|&next| next != goal)
        });
        if !self.has_four_ways && nearest.steps_to(goal) < from.steps_to(goal) && walk.all(is_free) {
            return Some(nearest);
        }
        let is_anyone_met = Cell::new(false);
        let goes_round = |cell| {
            let is_taken = self.map.standing[cell].is_some();
            is_anyone_met.update(|was| was || is_taken);
            !is_taken && self.may_enter(cell)
        };
        let has_way = self.has_way(paths, goal, goes_round)
            || (is_anyone_met.get() && self.has_way(paths, goal, |cell| self.may_enter(cell)));
        if !has_way {
            return None;
        }
        from.steps(self.has_four_ways)
            .into_iter()
            .filter(|&cell| paths.leads_closer(from, cell) && is_free(cell))
            .min_by_key(rank)
    }

    fn has_way(&self, paths: &mut Distances, goal: Point, is_open: impl Fn(Point) -> bool) -> bool {
        let size = self.map.terrain.size();
        match self.has_four_ways {
            true => paths.search_again(size, goal, Point::sides, is_open, |cell| cell == self.at).is_some(),
            false => paths.search_between(size, goal, self.at, is_open),
        }
    }

    /// Further from a threat. `None` in a corner.
    pub fn step_back(&self, threat: Point) -> Option<Point> {
        let is_further = |cell: &Point| cell.steps_to(threat) > self.at.steps_to(threat) && self.is_free(*cell);
        let distance = |cell: &Point| (cell.steps_to(threat), cell.distance_squared(threat));
        self.at.steps(self.has_four_ways).into_iter().filter(is_further).max_by_key(distance)
    }

    pub fn step_out_of_harm(&self) -> Option<Point> {
        let is_safe = |&cell: &Point| self.is_free(cell) && !self.map.harms(cell, self.hardiness);
        self.is_desperate.then(|| self.at.steps(self.has_four_ways).into_iter().find(is_safe))?
    }
}
