//! What rouses a monster, and what breaks off its plans.

use super::end;
use crate::{
    content::{Condition::Asleep, Durations, Side},
    grid::Point,
    rules::world::*,
};

/// A sleeper stirs when the player comes this many steps near, and wakes as many turns later.
pub const STIR_STEPS: i32 = 3;

pub fn wake(
    In((sleeper, towards)): In<(Entity, Point)>,
    mut living: Query<(&Conditions, Option<&mut Ai>), Without<Dead>>,
    mut next: Next,
) {
    if let Some((_, ai)) = living.get_mut(sleeper).ok().filter(|(conditions, _)| conditions.0.has(Asleep)) {
        ai.into_iter().for_each(|mut ai| (ai.sits_out, ai.goal) = (true, Some(towards)));
        next.run(end, (sleeper, Asleep));
    }
}

/// Wakes those who sleep of their own accord. Any noise but a fight's also draws those who cannot see the player.
pub fn make_noise(
    In((at, steps, noise)): In<(Point, i32, Noise)>,
    mut monsters: Query<(Entity, &Order, &Position, &Conditions, &mut Ai), Without<Dead>>,
    mut next: Next,
) {
    let near = monsters.iter_mut().filter(|(_, _, place, ..)| place.0.steps_to(at) <= steps);
    for (hearer, conditions, mut ai) in in_order(near.map(|(entity, &order, _, had, ai)| (order, (entity, had, ai)))) {
        let sleep = conditions.0.turns(Asleep);
        let hears = match noise {
            Noise::Fight => !ai.drugged && (sleep == Durations::ENDLESS || (1..=STIR_STEPS).contains(&sleep.into())),
            Noise::Throw => !ai.drugged,
            Noise::Alarm => true,
        };
        if hears {
            ai.goal = if ai.watched { ai.goal } else { Some(at) };
            next.run(wake, (hearer, at));
        }
    }
}

pub fn interrupt(In(target): In<Entity>, wound_up: Query<(), With<WoundUp>>, mut commands: Commands, mut next: Next) {
    if wound_up.contains(target) {
        commands.entity(target).remove::<WoundUp>();
        next.tell_about(target, |who| Event::Interrupted { who });
    }
}

pub fn take_side(
    In((monster, side)): In<(Entity, Side)>,
    mut monsters: Query<(&mut Fighter, &mut Ai)>,
    mut map: ResMut<Map>,
    mut next: Next,
) {
    let Ok((mut fighter, mut ai)) = monsters.get_mut(monster) else { return };
    let was = std::mem::replace(&mut fighter.side, side);
    // It sits out, so that the player has a turn of warning.
    (ai.goal, ai.sits_out) = (None, ai.sits_out || was != side);
    map.has_allies |= side == Side::Ally;
    if was != side {
        next.run(interrupt, monster);
        next.tell_about(monster, move |who| Event::TookSide { who, side });
    }
    next.announce(TookSide { monster, was, side });
}
