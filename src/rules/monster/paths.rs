//! Where a monster steps. It keeps out of whatever would harm it.

use crate::{
    content::Trait,
    grid::{Distances, Point},
    rules::world::*,
};

impl Simulation<'_> {
    /// Whether it would go there, were the cell free. One that stands in harm minds only gulfs.
    fn passage(&self, body: &BodyRef) -> impl Fn(Point) -> bool + use<'_> {
        let (map, hardiness) = (&*self.map, body.hardiness());
        let (is_rooted, is_aquatic) = (body.has(Trait::Rooted), body.has(Trait::Aquatic));
        let is_desperate = map.harms(body.at.0, hardiness) && !map.terrain[body.at.0].is_trap();
        let (underfoot, definitions) = (map.terrain[body.at.0], self.dungeon.definitions());
        // A search asks this of every cell, and few rooms have ground of the pack's own.
        let may_fall = !hardiness.flies && !map.marks.0.is_empty() && !definitions.terrain.is_empty();
        let traits = may_fall.then(|| body.powers.traits.clone());
        let is_pitfall = move |cell, terrain| {
            traits.as_ref().is_some_and(|traits| {
                let ground = map.marks.ground(cell, terrain, definitions);
                ground.is_some_and(|(_, own)| own.shunned && own.harms_with(traits))
            })
        };
        move |cell| {
            let Some(&terrain) = map.terrain.get(cell).filter(|terrain| terrain.is_open()) else { return false };
            let is_safe = if is_desperate {
                terrain == underfoot || !hardiness.fears(terrain)
            } else {
                !map.harms(cell, hardiness) && !is_pitfall(cell, terrain)
            };
            is_safe && !is_rooted && (!is_aquatic || terrain.is_water())
        }
    }

    pub fn may_enter(&self, body: &BodyRef, cell: Point) -> bool {
        self.passage(body)(cell)
    }

    /// The next cell on a shortest path around other creatures. With no way round, the next cell
    /// of the path through them if it is free, so that pursuers queue up.
    pub fn step_towards(&self, body: &BodyRef, goal: Point, paths: &mut Distances) -> Option<Point> {
        let (from, is_passable) = (body.at.0, self.passage(body));
        let is_free = |cell: Point| is_passable(cell) && self.map.standing[cell].is_none();
        let rank = |cell: &Point| (cell.distance_squared(goal), *cell);
        let nearest = from.neighbours().into_iter().filter(|&cell| is_free(cell)).min_by_key(rank)?;

        // In the open, the best step starts a straight walk, and no search is needed.
        let mut walk = std::iter::successors(Some(nearest), |&cell| {
            Some(cell + Point::new((goal.x - cell.x).signum(), (goal.y - cell.y).signum())).filter(|&next| next != goal)
        });
        if nearest.steps_to(goal) < from.steps_to(goal) && walk.all(is_free) {
            return Some(nearest);
        }
        let size = self.map.terrain.size();
        (paths.search_again(size, goal, Point::neighbours, is_free, |cell| cell == from))
            .or_else(|| paths.search_again(size, goal, Point::neighbours, &is_passable, |cell| cell == from))?;
        from.neighbours().into_iter().filter(|&cell| paths.leads_closer(from, cell) && is_free(cell)).min_by_key(rank)
    }

    /// Further from a threat. `None` in a corner.
    pub fn step_back(&self, body: &BodyRef, threat: Point) -> Option<Point> {
        let is_passable = self.passage(body);
        let distance = |cell: &Point| (cell.steps_to(threat), cell.distance_squared(threat));
        let is_further = |cell: &Point| cell.steps_to(threat) > body.at.0.steps_to(threat);
        let free = body.at.0.neighbours().into_iter().filter(|&cell| is_passable(cell) && self.map.is_free(cell));
        free.filter(is_further).max_by_key(distance)
    }

    pub fn step_out_of_harm(&self, body: &BodyRef) -> Option<Point> {
        let (at, hardiness) = (body.at.0, body.hardiness());
        let is_safe =
            |&cell: &Point| self.may_enter(body, cell) && self.map.is_free(cell) && !self.map.harms(cell, hardiness);
        (self.map.harms(at, hardiness) && !self.map.terrain[at].is_trap())
            .then(|| at.neighbours().into_iter().find(is_safe))?
    }
}
