//! The monsters' part of a turn: each decides, and then does it.

use bevy::ecs::prelude::*;

use super::{Aim, Deed, Event, Gait, Stage, Status, effects::Doer, stage::BodyRef};
use crate::{
    content::{Condition, Reach, Trait, WindUp},
    grid::{Distances, Point},
};

/// What a monster does with one action. Abilities go by their place in its list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Intent {
    Attack,
    Approach(Point),
    Retreat(Point),
    Use {
        ability: usize,
        target: Point,
    },
    WindUp {
        ability: usize,
        target: Point,
    },
    Release {
        ability: usize,
    },
    Stagger,
    Recover,
    Helpless(Condition),
    /// It will not enter a corridor alone.
    Lurk,
    /// Too slow to act this turn, or out of breath.
    Lag,
    Wait,
}

fn speed(body: &BodyRef) -> i32 {
    let (fast, slow) = (body.has(Trait::Fast), body.has(Trait::Slow));
    i32::from(fast) + i32::from(body.is(Condition::Hasted)) - i32::from(slow) - i32::from(body.is(Condition::Slowed))
}

pub(super) fn act(mut stage: Stage, mut paths: Local<Distances>) {
    let is_busy = |body: &BodyRef| {
        body.ai.is_some_and(|ai| {
            let mind = &ai.mind;
            let has_plans = mind.goal.is_some() || mind.dazed || mind.wind_up.is_some() || !mind.cooldowns.is_empty();
            has_plans
                || ai.watched
                || stage.map.visible[body.at.0]
                || stage.is_exposed(body.at.0)
                || body.conditions.0.iter().any(|(_, turns)| turns < u16::MAX)
        })
    };
    for monster in stage.living(is_busy) {
        if stage.progress.status == Status::Playing {
            stage.take_turn(monster, &mut paths);
        }
    }
}

impl Stage<'_, '_> {
    /// One that is faster than the player acts twice, and one that is slower on every other turn.
    fn take_turn(&mut self, monster: Entity, paths: &mut Distances) {
        let (Some(body), Some(player)) = (self.body(monster), self.body(self.player())) else { return };
        let Some(ai) = body.ai.filter(|ai| !ai.sits_out) else { return };
        let (lead, watched) = (speed(&body) - speed(&player), ai.watched);
        let helpless = [Condition::Frozen, Condition::Asleep].into_iter().find(|&condition| body.is(condition));
        for action in 0..1 + i32::from(lead > 0) {
            let intent = match helpless {
                Some(condition) => Intent::Helpless(condition),
                None if lead < 0 && self.progress.turn % 2 == 1 => Intent::Lag,
                None => self.decide(monster, paths),
            };
            // What comes out of the dark gets no second action in which to strike.
            if action > 0 && !watched && !matches!(intent, Intent::Approach(_) | Intent::Retreat(_)) {
                break;
            }
            if watched {
                self.tell_about(monster, |who| Event::Decided { who, intent });
            }
            self.carry_out(monster, intent);
            self.settle();
            self.look();
            if !matches!(intent, Intent::Attack | Intent::Approach(_) | Intent::Retreat(_))
                || self.progress.status != Status::Playing
            {
                break;
            }
        }
        self.count_down(monster);
        if let Some(mut ai) = self.ai(monster).filter(|ai| ai.mind.wind_up.is_none()) {
            ai.mind.cooldowns.retain(|_, turns| std::mem::replace(turns, turns.saturating_sub(1)) > 1);
        }
    }

    fn carry_out(&mut self, monster: Entity, intent: Intent) {
        let (Some(body), player) = (self.body(monster), self.player()) else { return };
        let (from, skirmishes, lunges) = (body.at.0, body.has(Trait::Skirmishes), body.has(Trait::Lunges));
        if let Some(prey) =
            self.at(player).filter(|_| self.map.visible[from] && !matches!(intent, Intent::Helpless(Condition::Asleep)))
        {
            self.ai(monster).into_iter().for_each(|mut ai| ai.mind.goal = Some(prey));
        }
        match intent {
            Intent::Attack => {
                self.attack(monster, player, false);
                if let Some(back) = self.body(monster).filter(|_| skirmishes).and_then(|body| self.step_back(&body)) {
                    self.go(monster, back, Gait::Step);
                }
            }
            Intent::Approach(to) => {
                let Some(mut ai) = self.ai(monster) else { return };
                ai.mind.goal.take_if(|goal| *goal == to);
                let may_lunge = lunges && ai.watched;
                self.go(monster, to, Gait::Step);
                if may_lunge && self.at(player) == Some(to + (to - from)) {
                    self.attack(monster, player, true);
                }
            }
            Intent::Retreat(to) => self.go(monster, to, Gait::Step),
            Intent::Use { ability, target } | Intent::WindUp { ability, target } => {
                self.begin(monster, ability, target)
            }
            Intent::Release { .. } => {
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

    fn begin(&mut self, monster: Entity, index: usize, target: Point) {
        let Some(body) = self.body(monster) else { return };
        let ability = &self.dungeon.definitions().monsters[&body.kind.0].abilities[index];
        let plan = WindUp { ability: index, target, cells: self.map.cover(ability.reach, body.at.0, target) };
        let (winds_up, cooldown) = (ability.wind_up, ability.cooldown as u16);
        let Some(mut ai) = self.ai(monster) else { return };
        // This turn's end takes one off.
        ai.mind.cooldowns.insert(index, cooldown + 1);
        if winds_up {
            ai.mind.wind_up = Some(plan);
            self.tell_about(monster, |who| Event::WoundUp { who, ability: index });
        } else {
            self.let_go(monster, plan);
        }
    }

    fn let_go(&mut self, monster: Entity, plan: WindUp) {
        let (pack, Some(body)) = (self.dungeon.pack.clone(), self.body(monster)) else { return };
        let ability = &pack.definitions.monsters[&body.kind.0].abilities[plan.ability];
        let aim = self.monsters_aim(ability.reach, body.at.0, plan.target, plan.cells);
        self.perform(&Doer { entity: monster, item: None }, Deed::Ability(plan.ability), &ability.effects, &aim);
    }

    /// The player is no monster's ally.
    pub(super) fn monsters_aim(&self, reach: Reach, from: Point, target: Point, cells: Vec<Point>) -> Aim {
        let mut aim = self.map.aim(reach, from, target, cells);
        if let Reach::Allies(_) = reach {
            aim.cells.retain(|&cell| self.map.occupant(cell) != Some(self.player()));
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
