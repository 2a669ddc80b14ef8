//! One action against the nearest enemy, for a player who does not care to steer it.

use super::{Routes, Stop};
use crate::rules::{Command, Event, Harm, Knowledge, Monster, MovePreviews};

/// A blow, one that kills if there is one, or a step towards one. It is refused if the player would hurt themselves, end on a
/// marked cell, or be hurt and left under half their health.
pub(crate) fn fight_nearest(known: &Knowledge, moves: &MovePreviews) -> Result<Command, Stop> {
    let (enemies, here) = (known.visible_enemies(), known.here());
    if enemies.is_empty() {
        return Err(Stop::NoEnemy);
    }
    // A step into a blow is what a fight is, so only the ground and the marks bar the way.
    let route = Routes::of(known, &MovePreviews::default()).to(|cell| enemies.iter().any(|enemy| enemy.at.0 == cell));
    let is_killed = |enemy: &&&Monster| {
        moves.step_to(enemy.at.0).is_some_and(|step| {
            step.own_events().any(|event| matches!(event, Event::Died { who, .. } if who.order == enemy.order))
        })
    };
    let weakest = enemies.iter().find(is_killed).map(|enemy| enemy.at.0);
    let way =
        weakest.or_else(|| route?.first().copied()).and_then(|cell| here.direction_to(cell)).ok_or(Stop::NoWay)?;
    let is_unsafe = moves.step_to(here + way).is_some_and(|step| {
        let (player, is_hurt) = (step.player(), step.harm(None) > 0);
        let is_marked = known.marked_cells().any(|cell| cell == player.at);
        let is_own_doing = |event: &Event| match event {
            Event::Hurt { who, damage: 1.., cause, .. } if who.is_player() && cause.harm != Harm::Spent => {
                cause.by.as_ref().is_some_and(|doer| doer.is_player())
            }
            _ => false,
        };
        step.by_chance
            || step.own_events().any(is_own_doing)
            || (is_hurt && (is_marked || player.hp * 2 < known.player.fighter.max_hp))
    });
    if is_unsafe { Err(Stop::Risky) } else { Ok(Command::Move(way)) }
}
