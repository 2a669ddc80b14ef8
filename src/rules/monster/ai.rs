//! How a monster makes up its mind. Nothing here changes the run.

use bevy::ecs::entity::Entity;

use super::noticing::Foe;
use crate::{
    content::{Ability, Condition, Need, Reach, Side, Trait, is_immune},
    grid::{Distances, Point},
    rules::world::*,
};

/// One that keeps away comes no nearer than this many steps.
const SHY_STEPS: i32 = 3;
/// A wary monster takes heart from another within this many steps.
const COMPANY_STEPS: i32 = 2;

impl Simulation<'_> {
    pub fn decide(&self, body: &BodyRef, foe: Option<Foe>, paths: &mut Distances) -> Intent {
        let (Some(ai), at) = (body.ai, body.at.0) else { return Intent::Wait };
        let mind = &ai.mind;
        if body.is(Condition::Confused) {
            return Intent::Stagger;
        }
        if mind.dazed {
            return Intent::Recover;
        }
        if let Some(wind_up) = &mind.wind_up {
            return Intent::Release(body.powers.abilities[wind_up.ability].name.clone());
        }
        // Whoever runs pauses every third turn, so that every chase ends.
        let retreat = |foe: Foe| {
            let to = self.step_back(body, foe.at)?;
            Some(if self.progress.turn % 3 == 2 { Intent::Lag } else { Intent::Retreat(to) })
        };
        let strike =
            foe.filter(|foe| at.touches(foe.at) && body.fighter.power > 0).map(|foe| Intent::Attack(foe.order));
        let escape = || self.step_out_of_harm(body).map(Intent::Retreat);
        if body.is(Condition::Afraid) || mind.loot.is_some() || body.side() == Side::Bystander {
            return foe.and_then(retreat).or(strike).or_else(escape).unwrap_or(Intent::Wait);
        }
        if let Some(intent) = foe.and_then(|foe| self.ready_ability(body, foe)).or(strike) {
            return intent;
        }
        if let Some(foe) = foe.filter(|foe| body.has(Trait::KeepsAway) && at.steps_to(foe.at) <= SHY_STEPS) {
            let is_too_near = at.steps_to(foe.at) < SHY_STEPS;
            return is_too_near.then(|| retreat(foe)).flatten().or_else(escape).unwrap_or(Intent::Wait);
        }
        // With nobody to fight, an ally keeps beside the player.
        let goal = match self.interest_of(body, foe) {
            Some(leader) if foe.is_none() && at.touches(leader) => None,
            Some(seen) => Some(seen),
            None => mind.goal.filter(|&goal| goal != at),
        };
        match goal.and_then(|goal| self.step_towards(body, goal, paths)) {
            Some(to)
                if body.has(Trait::Wary)
                    && self.is_corridor(to)
                    && !self.is_corridor(at)
                    && !self.has_company(body) =>
            {
                Intent::Lurk
            }
            Some(to) => Intent::Approach(to, foe.map(|foe| foe.order)),
            None => escape().unwrap_or(Intent::Wait),
        }
    }

    /// Where it sees its foe, or else an ally sees the player.
    pub fn interest_of(&self, body: &BodyRef, foe: Option<Foe>) -> Option<Point> {
        let follows = body.side() == Side::Ally && self.map.sight.has(body.at.0);
        foe.map(|foe| foe.at).or_else(|| follows.then(|| self.at(self.player()))?)
    }

    fn ready_ability(&self, body: &BodyRef, foe: Foe) -> Option<Intent> {
        let (ai, at) = (body.ai?, body.at.0);
        body.powers.abilities.iter().enumerate().find_map(|(index, ability)| {
            // Only a wind-up may open a fight, so the player always has a turn of warning.
            let is_ready = (ai.watched || ability.wind_up) && !ai.mind.cooldowns.contains_key(&index);
            let target =
                (is_ready && at.steps_to(foe.at) >= ability.from).then(|| self.target_of(ability, body, foe))??;
            let plan = Plan { ability: index, name: ability.name.clone(), target };
            Some(if ability.wind_up { Intent::WindUp(plan) } else { Intent::Use(plan) })
        })
    }

    /// A monster aims at creatures alone, and takes the rest of a need as met.
    fn is_met(&self, need: Need, user: &BodyRef, patient: &BodyRef) -> bool {
        use Need::*;
        match need {
            Wounds => patient.fighter.hp < patient.fighter.max_hp,
            Lack(condition) => !patient.is(condition) && !is_immune(&patient.powers.traits, condition),
            Way => !self.map.is_barred(user.at.0, patient.at.0),
            RoomForMinion => self.has_room_for_minion(user.entity),
            Nothing | Creature | Ailment | SpentCharges | Cell | Fuel | Freezable | Water | Lamp => true,
        }
    }

    /// `None` if it would not reach anyone on whom it is of use.
    fn target_of(&self, ability: &Ability, body: &BodyRef, foe: Foe) -> Option<Point> {
        let (at, prey) = (body.at.0, foe.at);
        let is_of_use = |patient: Entity| {
            let is_needed = |patient| {
                let mut needs = ability.effects.iter().map(|effect| effect.facts().need);
                let is_barred = needs.clone().any(|need| need == Need::Way && !self.is_met(need, body, &patient));
                !is_barred && needs.any(|need| self.is_met(need, body, &patient))
            };
            self.body(patient).is_some_and(is_needed)
        };
        let covered =
            || self.monsters_aim(body.side(), ability.reach, at, prey, self.map.cover(ability.reach, at, prey)).cells;
        let is_worth_it = match ability.reach {
            Reach::User => is_of_use(body.entity),
            Reach::Allies(_) => self.standing_on(&covered()).into_iter().any(is_of_use),
            Reach::FreeCell(range) => {
                let fits =
                    |cell: &Point| self.may_enter(body, *cell) && self.map.is_free(*cell) && cell.is_within(range, at);
                let cells = prey.neighbours().into_iter().filter(fits).filter(|&cell| !self.map.is_barred(at, cell));
                return cells.min_by_key(|cell| cell.distance_squared(at));
            }
            Reach::Nearest(range) | Reach::Creature(range) | Reach::Blast { range, .. } => {
                prey.is_within(range, at) && is_of_use(foe.entity)
            }
            Reach::Bolt(steps)
            | Reach::Beam(steps)
            | Reach::Cone(steps)
            | Reach::Around(steps)
            | Reach::Cross(steps) => at.steps_to(prey) <= steps && is_of_use(foe.entity) && covered().contains(&prey),
        };
        is_worth_it.then_some(prey)
    }

    fn is_corridor(&self, cell: Point) -> bool {
        let [right, left, top, bottom] = cell.sides().map(|side| !self.map.terrain.is_open(side));
        (right && left) || (top && bottom)
    }

    fn has_company(&self, body: &BodyRef) -> bool {
        self.bodies().any(|other| {
            other.side() == body.side()
                && other.entity != body.entity
                && other.fighter.is_alive()
                && other.at.0.steps_to(body.at.0) <= COMPANY_STEPS
        })
    }
}
