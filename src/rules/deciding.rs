//! How a monster makes up its mind. Nothing here changes the run.

use bevy::ecs::prelude::*;

use super::{Intent, Stage, conditions::is_immune, lives::MOST_MINIONS, stage::BodyRef};
use crate::{
    content::{Ability, Condition, Effect, Reach, Trait},
    grid::{Distances, Point},
};

/// One that keeps away comes no nearer than this many steps.
const SHY_STEPS: i32 = 3;
/// A wary monster takes heart from another within this many steps.
const COMPANY_STEPS: i32 = 2;

impl Stage<'_, '_> {
    pub fn decide(&self, monster: Entity, paths: &mut Distances) -> Intent {
        let (Some(body), Some(prey)) = (self.body(monster), self.at(self.player())) else { return Intent::Wait };
        let Some(mind) = body.ai.map(|ai| &ai.mind) else { return Intent::Wait };
        let (at, sees) = (body.at.0, self.map.visible[body.at.0]);
        if body.is(Condition::Confused) {
            return Intent::Stagger;
        }
        if mind.dazed {
            return Intent::Recover;
        }
        if let Some(wind_up) = &mind.wind_up {
            return Intent::Release { ability: wind_up.ability };
        }
        // Whoever runs pauses every third turn, so that every chase ends.
        let retreat = || {
            self.step_back(&body).map(|to| if self.progress.turn % 3 == 2 { Intent::Lag } else { Intent::Retreat(to) })
        };
        let strike = (sees && at.touches(prey) && body.fighter.power > 0).then_some(Intent::Attack);
        let escape = || self.step_out_of_harm(&body).map(Intent::Retreat);
        if body.is(Condition::Afraid) || mind.loot.is_some() {
            return sees.then(retreat).flatten().or(strike).or_else(escape).unwrap_or(Intent::Wait);
        }
        if let Some(intent) = sees.then(|| self.ready_ability(&body, prey)).flatten().or(strike) {
            return intent;
        }
        if sees && body.has(Trait::KeepsAway) && at.steps_to(prey) <= SHY_STEPS {
            return (at.steps_to(prey) < SHY_STEPS).then(retreat).flatten().or_else(escape).unwrap_or(Intent::Wait);
        }
        let goal = if sees { Some(prey) } else { mind.goal.filter(|&goal| goal != at) };
        match goal.and_then(|goal| self.step_towards(&body, goal, paths)) {
            Some(to)
                if body.has(Trait::Wary)
                    && self.is_corridor(to)
                    && !self.is_corridor(at)
                    && !self.has_company(&body) =>
            {
                Intent::Lurk
            }
            Some(to) => Intent::Approach(to),
            None => escape().unwrap_or(Intent::Wait),
        }
    }

    fn ready_ability(&self, body: &BodyRef, prey: Point) -> Option<Intent> {
        let (ai, at) = (body.ai?, body.at.0);
        let abilities = &self.dungeon.definitions().monsters[&body.kind.0].abilities;
        abilities.iter().enumerate().find_map(|(index, ability)| {
            // Only a wind-up may open a fight, so the player always has a turn of warning.
            let is_ready = (ai.watched || ability.wind_up) && !ai.mind.cooldowns.contains_key(&index);
            let target =
                (is_ready && at.steps_to(prey) >= ability.from).then(|| self.target_of(ability, body, prey))??;
            Some(match ability.wind_up {
                true => Intent::WindUp { ability: index, target },
                false => Intent::Use { ability: index, target },
            })
        })
    }

    /// `None` if it would not reach anyone on whom it is of use.
    fn target_of(&self, ability: &Ability, body: &BodyRef, prey: Point) -> Option<Point> {
        let at = body.at.0;
        let is_of_use = |patient: Entity| {
            self.body(patient).is_some_and(|patient| {
                ability.effects.iter().any(|effect| match *effect {
                    Effect::Heal(_) => patient.fighter.hp < patient.fighter.max_hp,
                    Effect::Inflict(condition, _) => !patient.is(condition) && !is_immune(patient.traits, condition),
                    Effect::Summon(..) => self.minions() < MOST_MINIONS,
                    _ => true,
                })
            })
        };
        let covered = || self.map.aim(ability.reach, at, prey, self.map.cover(ability.reach, at, prey)).cells;
        let is_worth_it = match ability.reach {
            Reach::User => is_of_use(body.entity),
            Reach::Allies(_) => {
                self.standing_on(&covered()).into_iter().any(|ally| ally != self.player() && is_of_use(ally))
            }
            Reach::FreeCell(range) => {
                let fits =
                    |cell: &Point| self.may_enter(body, *cell) && self.map.is_free(*cell) && cell.is_within(range, at);
                let cells = prey.neighbours().into_iter().filter(fits).filter(|&cell| !self.map.is_barred(at, cell));
                return cells.min_by_key(|cell| cell.distance_squared(at));
            }
            Reach::Nearest(range) | Reach::Creature(range) | Reach::Blast { range, .. } => {
                prey.is_within(range, at) && is_of_use(self.player())
            }
            Reach::Bolt(steps)
            | Reach::Beam(steps)
            | Reach::Cone(steps)
            | Reach::Around(steps)
            | Reach::Cross(steps) => {
                at.steps_to(prey) <= steps && is_of_use(self.player()) && covered().contains(&prey)
            }
        };
        is_worth_it.then_some(prey)
    }

    fn is_corridor(&self, cell: Point) -> bool {
        let [right, left, top, bottom] = cell.sides().map(|side| !self.map.terrain.is_open(side));
        (right && left) || (top && bottom)
    }

    fn has_company(&self, body: &BodyRef) -> bool {
        self.bodies.iter().any(|other| {
            other.ai.is_some()
                && other.entity != body.entity
                && other.fighter.is_alive()
                && other.at.0.steps_to(body.at.0) <= COMPANY_STEPS
        })
    }
}
