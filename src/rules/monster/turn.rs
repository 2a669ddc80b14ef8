//! The monsters' part of a turn: each decides, and then does it.

use bevy::ecs::prelude::*;

use super::noticing::Foe;
use crate::{
    content::{Condition, Reach, Side, Trait, Trigger, WindUp},
    grid::{Distances, Point},
    rules::{
        creature::Doer,
        room::Aim,
        world::{Event, *},
    },
};

/// Kept from turn to turn, so that a search costs what it reaches and not what the room holds.
#[derive(Resource, Default)]
struct Paths(Distances);

fn speed(body: &BodyRef) -> i32 {
    let (fast, slow) = (body.has(Trait::Fast), body.has(Trait::Slow));
    i32::from(fast) + i32::from(body.is(Condition::Hasted)) - i32::from(slow) - i32::from(body.is(Condition::Slowed))
}

pub fn act(sim: &mut Simulation) {
    let is_busy = |body: &BodyRef| {
        body.ai.is_some_and(|ai| {
            let mind = &ai.mind;
            let has_plans = mind.goal.is_some() || mind.dazed || mind.wind_up.is_some() || !mind.cooldowns.is_empty();
            has_plans
                || ai.watched
                || sim.map.sight.has(body.at.0)
                || sim.is_exposed(body.at.0)
                || body.powers.alterations.has_loans()
                || body.conditions.0.iter().any(|(_, turns)| turns < u16::MAX)
        })
    };
    let busy = sim.living(is_busy);
    if busy.is_empty() {
        return;
    }
    let mut paths = std::mem::take(&mut sim.world.get_resource_or_init::<Paths>().0);
    for monster in busy {
        if sim.progress.status == Status::Playing {
            sim.take_turn(monster, &mut paths);
        }
    }
    sim.world.resource_mut::<Paths>().0 = paths;
}

impl Simulation<'_> {
    /// One that is faster than the player acts twice, and one that is slower on every other turn.
    fn take_turn(&mut self, monster: Entity, paths: &mut Distances) {
        let (Some(body), Some(player)) = (self.body(monster), self.body(self.player())) else { return };
        let Some(ai) = body.ai.filter(|ai| !ai.sits_out) else { return };
        let (lead, watched) = (speed(&body) - speed(&player), ai.watched);
        let helpless = body.conditions.0.helplessness();
        self.count_down(monster);
        for action in 0..1 + i32::from(lead > 0) {
            let Some(body) = self.body(monster) else { break };
            let foe = self.foe_of(&body);
            let intent = match helpless {
                Some(condition) => Intent::Helpless(condition),
                None if lead < 0 && self.progress.turn % 2 == 1 => Intent::Lag,
                None => self.decide(&body, foe, paths),
            };
            let is_step = matches!(intent, Intent::Approach(..) | Intent::Retreat(_));
            // What comes out of the dark gets no second action in which to strike.
            if action > 0 && !watched && !is_step {
                break;
            }
            if let Some(seen) = self.interest_of(&body, foe).filter(|_| helpless != Some(Condition::Asleep)) {
                self.ai(monster).into_iter().for_each(|mut ai| ai.mind.goal = Some(seen));
            }
            if watched {
                self.tell_about(monster, |who| Event::Decided { who, intent: intent.clone() });
            }
            self.carry_out(monster, &intent, foe);
            self.settle();
            self.look();
            self.fire_lines();
            self.unfold();
            if !(is_step || matches!(intent, Intent::Attack(_))) || self.progress.status != Status::Playing {
                break;
            }
        }
        self.expire(false);
        if let Some(mut ai) = self.ai(monster).filter(|ai| ai.mind.wind_up.is_none()) {
            ai.mind.cooldowns.retain(|_, turns| std::mem::replace(turns, turns.saturating_sub(1)) > 1);
        }
    }

    fn carry_out(&mut self, monster: Entity, intent: &Intent, foe: Option<Foe>) {
        if let Intent::Attack(_) | Intent::Use(_) | Intent::Release(_) = intent {
            self.ai(monster).into_iter().for_each(|mut ai| ai.mind.gave_way = false);
        }
        let Some(body) = self.body(monster) else { return };
        let (from, skirmishes, lunges) = (body.at.0, body.has(Trait::Skirmishes), body.has(Trait::Lunges));
        match *intent {
            Intent::Attack(_) => {
                let Some(Foe { entity: foe, .. }) = foe else { return };
                self.attack(monster, foe, false);
                let apart = self.body(monster).filter(|_| skirmishes).zip(self.at(foe));
                if let Some(back) = apart.and_then(|(body, threat)| self.step_back(&body, threat)) {
                    self.go(monster, back, Gait::Step);
                }
            }
            Intent::Approach(to, _) => {
                let side = body.side();
                let Some(mut ai) = self.ai(monster) else { return };
                ai.mind.goal.take_if(|goal| *goal == to);
                let may_lunge = lunges && ai.watched;
                self.go(monster, to, Gait::Step);
                let ahead = self.body_at(to + (to - from)).filter(|other| may_lunge && side.opposes(other.side()));
                if let Some(target) = ahead.map(|other| other.entity) {
                    self.attack(monster, target, true);
                }
            }
            Intent::Retreat(to) => self.go(monster, to, Gait::Step),
            Intent::Use(ref plan) | Intent::WindUp(ref plan) => self.begin_ability(monster, plan),
            Intent::Release(_) => {
                if let Some(wind_up) = self.ai(monster).and_then(|mut ai| ai.mind.wind_up.take()) {
                    self.let_go(monster, wind_up);
                }
            }
            Intent::Stagger => self.stagger(monster),
            Intent::Recover => {
                self.ai(monster).into_iter().for_each(|mut ai| ai.mind.dazed = false);
                self.tell_about(monster, |who| Event::Recovered { who });
            }
            Intent::Helpless(_) | Intent::Lurk | Intent::Lag | Intent::Wait => {}
        }
    }

    fn begin_ability(&mut self, monster: Entity, &Plan { ability: index, ref name, target }: &Plan) {
        let Some(body) = self.body(monster) else { return };
        let ability = &body.powers.abilities[index];
        let plan = WindUp { ability: index, target, cells: self.map.cover(ability.reach, body.at.0, target) };
        let (winds_up, cooldown) = (ability.wind_up, ability.cooldown as u16);
        let Some(mut ai) = self.ai(monster) else { return };
        // This turn's end takes one off.
        ai.mind.cooldowns.insert(index, cooldown + 1);
        if winds_up {
            ai.mind.wind_up = Some(plan);
            self.tell_about(monster, |who| Event::WoundUp { who, ability: name.clone() });
            self.occasion(Trigger::WindUp, monster);
        } else {
            self.let_go(monster, plan);
        }
    }

    fn let_go(&mut self, monster: Entity, plan: WindUp) {
        let Some(body) = self.body(monster) else { return };
        // It may lose the ability to its own effects.
        let abilities = body.powers.abilities.clone();
        let ability = &abilities[plan.ability];
        let is_dodged =
            ability.wind_up && plan.cells.contains(&plan.target) && !plan.cells.contains(&self.player_body().at.0);
        let aim = self.monsters_aim(body.side(), ability.reach, body.at.0, plan.target, plan.cells);
        if is_dodged {
            self.occasion(Trigger::Dodge, monster);
        }
        self.perform(
            &Doer { entity: monster, item: None },
            ActKind::Ability(ability.name.clone()),
            &ability.effects,
            &aim,
        );
    }

    /// What is meant for allies reaches only those of its side.
    pub fn monsters_aim(&self, side: Side, reach: Reach, from: Point, target: Point, cells: Vec<Point>) -> Aim {
        let mut aim = self.map.aim(reach, from, target, cells);
        if let Reach::Allies(_) = reach {
            aim.cells.retain(|&cell| self.body_at(cell).is_some_and(|other| other.side() == side));
        }
        aim
    }

    /// Bumps in a random direction, and hits whoever stands there.
    pub fn stagger(&mut self, entity: Entity) {
        let (Some(way), Some(body)) = (self.roll_direction(), self.body(entity)) else { return };
        let to = body.at.0 + way;
        let stays = body.has(Trait::Rooted)
            || (body.has(Trait::Aquatic) && !self.map.terrain.is(to, |terrain| terrain.is_water()));
        match self.map.occupant(to) {
            Some(target) => self.attack(entity, target, false),
            None if self.map.is_free(to) && !stays => self.go(entity, to, Gait::Step),
            None => {}
        }
    }
}
