//! Moves that are not steps: pushes, pulls, swaps and charges.

use bevy::ecs::entity::Entity;

use crate::{
    content::{Terrain, Trait, total},
    grid::Point,
    rules::world::*,
};

pub(crate) const IMPACT_DAMAGE: i32 = 4;

impl Simulation<'_> {
    pub fn push(&mut self, by: Entity, target: Entity, source: Point, cells: i32) {
        let (Some(pusher), Some(at)) = (self.body_or_corpse(by), self.at(target)) else { return };
        let extra = total!(pusher.powers.traits, Shoves);
        if let Some(way) = source.bearing(at).or(pusher.at.0.bearing(at)) {
            self.shove(by, target, cells + extra, Gait::Pushed, |at| Some(at + way));
        }
    }

    pub fn pull(&mut self, by: Entity, target: Entity, cells: i32) {
        let Some(hook) = self.actor(by).map(|who| who.at) else { return };
        self.shove(by, target, cells, Gait::Pulled, |at| Some(at + at.bearing(hook)?).filter(|&next| next != hook));
    }

    /// Ice costs no momentum. A gulf ends the move, and so does an obstacle, which hurts.
    fn shove(
        &mut self,
        by: Entity,
        target: Entity,
        mut cells: i32,
        gait: Gait,
        onward: impl Fn(Point) -> Option<Point>,
    ) {
        if self.at(target).and_then(&onward).is_none() && self.tally.is_line || !self.gives_way(target) {
            return;
        }
        while let Some(body) = self.body(target).filter(|_| cells > 0) {
            let (at, hardiness) = (body.at.0, body.hardiness());
            let Some(next) = onward(at) else { return };
            self.interrupt(target);
            if !self.map.is_free(next) {
                let extra = self.body_or_corpse(by).map_or(0, |pusher| total!(pusher.powers.traits, Shoves));
                let cause = Cause { by: self.actor(by), ..Harm::Impact.into() };
                for victim in [Some(target), self.map.occupant(next)].into_iter().flatten() {
                    self.hurt(victim, IMPACT_DAMAGE + extra, cause.clone());
                }
                if let Some(way) = at.direction_to(next).filter(|_| self.map.terrain.get(next) == Some(&Terrain::Lamp))
                {
                    self.topple(next, way);
                }
                return;
            }
            self.go(target, next, gait);
            cells = match self.map.terrain[next] {
                Terrain::Ice if !hardiness.flies => cells,
                terrain if terrain.is_gulf() && hardiness.fears(terrain) => 0,
                _ => cells - 1,
            };
        }
    }

    fn gives_way(&mut self, target: Entity) -> bool {
        let is_fixed = self.body(target).is_none_or(|body| body.has(Trait::Heavy) || body.has(Trait::Rooted));
        let is_fixed = is_fixed || self.keeps_footing(target);
        if is_fixed {
            self.tell_about(target, |who| Event::Unmoved { who });
        }
        !is_fixed
    }

    pub fn swap(&mut self, user: Entity, target: Entity) {
        let (Some(here), Some(there)) = (self.at(user), self.at(target)) else { return };
        // A gate may have come between during a wind-up.
        let would_lock_in = target == self.player() && self.map.is_barred(here, there);
        // A line fires unasked, so it never takes the player into harm or past a gate.
        let is_rash = |body: BodyRef| self.map.harms(there, body.hardiness()) || self.map.is_barred(here, there);
        let is_unwanted = self.tally.is_line && self.body(user).is_some_and(is_rash);
        if user != target && !would_lock_in && !is_unwanted && self.gives_way(target) {
            self.interrupt(target);
            (self.map.standing[here], self.map.standing[there]) = (None, None);
            self.arrive(target, here, Gait::Swap);
            // The user can have died of what that set off, on a cell that it no longer holds.
            self.map.standing[here] = self.body(target).map(|_| target);
            self.arrive(user, there, Gait::Swap);
        }
    }

    /// Runs along a line, over whatever lies there. A monster that hits a wall is dazed.
    pub fn charge(&mut self, user: Entity, line: &[Point]) {
        let Some(from) = self.at(user) else { return };
        for &cell in line {
            if self.map.occupant(cell).is_some() {
                return;
            }
            if !self.map.is_free(cell) {
                break;
            }
            self.go(user, cell, Gait::Charge);
            if self
                .body(user)
                .is_none_or(|body| self.map.terrain[cell].is_gulf() && body.hardiness().fears(self.map.terrain[cell]))
            {
                return;
            }
        }
        let ahead = self.at(user).and_then(|at| Some(at + from.bearing(at)?));
        if ahead.is_some_and(|ahead| !self.map.terrain.is_open(ahead)) {
            self.hurt(user, IMPACT_DAMAGE, Harm::Impact.into());
            if let Some(mut ai) = self.ai(user) {
                ai.mind.dazed = true;
                self.tell_about(user, |who| Event::Dazed { who });
            }
        }
    }
}
