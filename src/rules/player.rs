//! The player's part of a turn.

use bevy::ecs::prelude::*;

use super::{Action, Change, Gait, Stage};
use crate::{
    content::{Terrain, Trait},
    grid::Point,
};

pub(crate) const LOUD_STEPS: i32 = 5;

pub(super) fn act(action: Res<Action>, mut stage: Stage) {
    let player = stage.player();
    let Some(here) = stage.at(player) else { return };
    if action.is_answered() {
        stage.count_down(player);
    }
    match &*action {
        Action::Wait => stage.reload(),
        Action::Walk(to) => walk(&mut stage, *to),
        Action::Stagger => stage.stagger(player),
        Action::Attack(target) => stage.attack(player, *target, false),
        Action::Lunge { to, target } => {
            walk(&mut stage, *to);
            stage.attack(player, *target, true);
        }
        Action::Topple(way) => stage.topple(here + *way, *way),
        Action::Unlock(door) => stage.turn_into(Terrain::Door, vec![*door], Change::Unlocked),
        Action::PickUp { item, slot } => stage.pick_up(*item, *slot),
        Action::Drop { slot } => stage.drop_item(*slot, here),
        Action::Wear { slot } => stage.wear(*slot),
        Action::Use { slot, aim } => stage.use_item(*slot, aim),
        Action::Throw { slot, flight, aim } => stage.throw(*slot, flight, aim),
        Action::Learn(perk) => {
            stage.hero.growth.choices += 1;
            stage.learn(perk);
        }
        Action::Travel(_) => stage.vacate(here),
    }
    stage.settle();
    stage.look();
    if action.is_answered() && !stage.bodies.iter().any(|body| body.ai.is_some_and(|ai| ai.watched)) {
        stage.reload();
    }
}

fn walk(stage: &mut Stage, to: Point) {
    stage.go(stage.player(), to, Gait::Step);
    if stage.body(stage.player()).is_some_and(|body| body.has(Trait::Loud)) {
        stage.make_noise(to, LOUD_STEPS, false);
    }
}
