//! Conditions: how they begin, meet each other, do harm and end.

use bevy::ecs::entity::Entity;

use crate::{
    content::{Condition, Condition::*, Durations, Element, is_immune, total},
    grid::Point,
    rules::world::*,
};

pub(crate) const BURN_DAMAGE: i32 = 2;
pub(crate) const POISON_DAMAGE: i32 = 1;
/// A sleeper stirs when the player comes this many steps near, and wakes as many turns later.
pub(crate) const STIR_STEPS: i32 = 3;

impl Simulation<'_> {
    /// A condition that is there already lasts the longer of the two times.
    pub fn inflict(&mut self, target: Entity, condition: Condition, turns: i32) {
        let Some(body) = self.body(target) else { return };
        if is_immune(&body.powers.traits, condition) {
            return;
        }
        // Each of these pairs cancels out. Water wins over fire.
        let opposite = match condition {
            Burning => [Wet, Frozen].into_iter().find(|&other| body.is(other)),
            Frozen => body.is(Burning).then_some(Burning),
            Hasted => body.is(Slowed).then_some(Slowed),
            Slowed => body.is(Hasted).then_some(Hasted),
            _ => None,
        };
        if let Some(opposite) = opposite {
            return self.end(target, opposite);
        }
        let had = body.conditions.0.turns(condition);
        if self.is_steeled(target, condition, turns) {
            return;
        }
        let turns = turns as u16;
        // A sleep of its own accord ends when the player comes near, so one that is put on it is the better.
        let was_dozing = condition == Asleep && had == Durations::ENDLESS;
        self.set_turns(target, condition, if was_dozing { turns } else { had.max(turns) });
        self.tally.expiring.retain(|&other| other != (target, condition));
        if had == 0 || was_dozing || condition == Confused {
            self.tell_about(target, |who| Event::Gained { who, condition, turns });
        }
        match condition {
            Wet => self.end(target, Burning),
            Frozen | Confused | Asleep | Afraid => self.interrupt(target),
            _ => {}
        }
        if let Some(mut ai) = self.ai(target) {
            ai.mind.dazed &= condition != Confused;
            ai.mind.drugged |= condition == Asleep;
        }
    }

    pub fn end(&mut self, target: Entity, condition: Condition) {
        if !self.body(target).is_some_and(|body| body.is(condition)) {
            return;
        }
        self.set_turns(target, condition, 0);
        self.ai(target).into_iter().for_each(|mut ai| ai.mind.drugged &= condition != Asleep);
        match self.ai(target) {
            // It says so once it has spent a turn recovering.
            Some(mut ai) if condition == Confused => ai.mind.dazed = true,
            _ => self.tell_about(target, |who| Event::Lost { who, condition }),
        }
    }

    fn set_turns(&mut self, target: Entity, condition: Condition, turns: u16) {
        if let Some(mut body) = self.body_mut(target) {
            body.conditions.0.set(condition, turns);
        }
    }

    /// Before a creature acts, so that what it gains by acting loses no turn. Those that hurt run down when they do.
    pub fn count_down(&mut self, target: Entity) {
        let conditions = self.body(target).map(|body| body.conditions.0).unwrap_or_default();
        for (condition, turns) in conditions.iter().filter(|(condition, _)| !matches!(condition, Burning | Poisoned)) {
            if turns == 1 {
                self.tally.expiring.push((target, condition));
            } else {
                self.shorten(target, condition);
            }
        }
        self.shorten_loans(target);
    }

    /// After a creature has acted. A flight holds until its cell has taken its toll, or its last step would be a fall.
    pub fn expire(&mut self, is_toll_taken: bool) {
        let over = self.tally.expiring.extract_if(.., |(_, condition)| is_toll_taken || *condition != Flying);
        for (target, condition) in Vec::from_iter(over) {
            self.end(target, condition);
        }
    }

    fn shorten(&mut self, target: Entity, condition: Condition) {
        match self.body(target).map_or(0, |body| body.conditions.0.turns(condition)) {
            0 | Durations::ENDLESS => {}
            1 => self.end(target, condition),
            turns => self.set_turns(target, condition, turns - 1),
        }
    }

    pub fn interrupt(&mut self, target: Entity) {
        if self.ai(target).is_some_and(|mut ai| ai.mind.wind_up.take().is_some()) {
            self.tell_about(target, |who| Event::Interrupted { who });
        }
    }

    pub fn wake(&mut self, sleeper: Entity, towards: Point) {
        if self.body(sleeper).is_some_and(|body| body.is(Asleep)) {
            self.end(sleeper, Asleep);
            if let Some(mut ai) = self.ai(sleeper) {
                (ai.sits_out, ai.mind.goal) = (true, Some(towards));
            }
        }
    }

    /// Wakes those who sleep of their own accord. Any noise but a fight's also draws those who cannot see the player.
    pub fn make_noise(&mut self, at: Point, steps: i32, noise: Noise) {
        let heeds = |body: &BodyRef| {
            let sleep = body.conditions.0.turns(Asleep);
            let is_dozing = sleep == Durations::ENDLESS || (1..=STIR_STEPS).contains(&sleep.into());
            let hears = |ai: &Ai| match noise {
                Noise::Fight => is_dozing && !ai.mind.drugged,
                Noise::Throw => !ai.mind.drugged,
                Noise::Alarm => true,
            };
            body.at.0.steps_to(at) <= steps && body.ai.is_some_and(hears)
        };
        for hearer in self.living(heeds) {
            self.wake(hearer, at);
            if let Some(mut ai) = self.ai(hearer).filter(|ai| !ai.watched) {
                ai.mind.goal = Some(at);
            }
        }
    }
}

/// At the end of a turn, each creature suffers its cell and its conditions.
pub fn take_their_toll(sim: &mut Simulation) {
    let is_affected = |body: &BodyRef| {
        body.is(Burning)
            || body.is(Poisoned)
            || sim.is_exposed(body.at.0)
            || total!(body.powers.traits, Regenerates) > 0
            || body.powers.alterations.has_loans()
    };
    let affected = sim.living(is_affected);
    for &creature in &affected {
        sim.expose(creature);
        let Some(body) = sim.body(creature) else { continue };
        let (at, is_burning, is_poisoned) = (body.at.0, body.is(Burning), body.is(Poisoned));
        if !is_burning && !is_poisoned {
            sim.heal(creature, total!(body.powers.traits, Regenerates), None);
        }
        if is_burning {
            sim.hurt(creature, BURN_DAMAGE, Harm::Burning.into());
            sim.shorten(creature, Burning);
            sim.heat(&[at], None);
        }
        if is_poisoned {
            sim.hurt(creature, POISON_DAMAGE, Harm::Element(Element::Poison).into());
            sim.shorten(creature, Poisoned);
        }
    }
    sim.settle();
    sim.finish_lines();
    sim.unfold();
    sim.expire(true);
    sim.end_loans(&affected);
    sim.open_arena();
    sim.look();
}
