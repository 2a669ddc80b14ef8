//! Whom a monster sees. Sight is symmetric, so it sees the player exactly when the player sees it.

use bevy::ecs::entity::Entity;

use crate::{
    content::{Condition, Durations, Side, Terrain, Trait},
    grid::{Point, cells_in_sight},
    rules::{creature::STIR_STEPS, world::*},
};

/// Whom a monster is after.
#[derive(Clone, Copy)]
pub struct Foe {
    pub entity: Entity,
    pub order: Order,
    pub at: Point,
}

impl Simulation<'_> {
    pub fn notice_player(&mut self) {
        let player = self.player_body();
        let (here, is_quiet) = (player.at.0, player.has(Trait::Quiet));
        let (bodies, map) = self.bodies_mut();
        bodies.for_each(|mut body| {
            let Some(mut ai) = body.ai else { return };
            (ai.watched, ai.sits_out) = (map.sight.has(body.at.0), false);
            match body.conditions.0.turns(Condition::Asleep) {
                _ if !ai.watched => {}
                0 if body.fighter.side != Side::Bystander => ai.mind.goal = Some(here),
                Durations::ENDLESS if body.at.0.steps_to(here) <= STIR_STEPS && !is_quiet => {
                    body.conditions.0.set(Condition::Asleep, STIR_STEPS as u16);
                }
                _ => {}
            }
        });
    }

    /// The nearest opponent that it sees, and the player among equals. Monsters fight each other
    /// only where the player sees both, so that a preview holds all of the fight.
    pub fn foe_of(&self, body: &BodyRef) -> Option<Foe> {
        let (at, sight) = (body.at.0, &self.map.sight);
        let foe = |other: BodyRef| Foe { entity: other.entity, order: *other.order, at: other.at.0 };
        if !sight.has(at) {
            return None;
        }
        let is_opposed = |other: &BodyRef| body.side().opposes(other.side());
        if !self.map.has_allies {
            return self.body(self.player()).filter(is_opposed).map(foe);
        }
        let sees = |cell: Point| {
            cells_in_sight(at, 2 * at.steps_to(cell), |cell| self.map.terrain.is(cell, Terrain::is_clear))
                .contains(&cell)
        };
        let mut foes: Vec<_> =
            sight.cells().iter().filter_map(|&cell| self.body_at(cell)).filter(is_opposed).map(foe).collect();
        foes.sort_unstable_by_key(|foe| (at.steps_to(foe.at), foe.order));
        foes.into_iter().find(|foe| foe.order == Order::PLAYER || sees(foe.at))
    }
}
