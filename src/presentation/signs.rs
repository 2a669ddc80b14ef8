//! The one sign that says what a monster does next, and the one that says how a step compares with waiting.

use super::intent_of;
use crate::{
    content::{Condition, Side},
    rules::{Intent, Monster, Preview},
};

/// The name of a tile. A bystander has none while it does nothing of note.
pub(crate) fn sign_of(monster: &Monster, preview: &Preview) -> Option<&'static str> {
    let fate = preview.fate(monster.order)?;
    Some(match intent_of(monster, preview) {
        _ if preview.harm(Some(monster.order)) > 0 => "next_hurt",
        _ if fate.hp == 0 => "next_death",
        _ if monster.fighter.side == Side::Ally => "next_friend",
        Some(Intent::Attack(_)) => "next_brawl",
        _ if !monster.is_enemy() => return None,
        Some(Intent::WindUp(_) | Intent::Release(_)) => "next_wind_up",
        Some(Intent::Lag | Intent::Recover) if monster.mind.wind_up.is_some() => "next_wind_up",
        Some(Intent::Use(_)) => "next_cast",
        Some(Intent::Approach(..)) => "next_approach",
        Some(Intent::Retreat(_)) => "next_flee",
        Some(Intent::Helpless(Condition::Asleep)) => "next_asleep",
        _ => "next_wait",
    })
}

/// `None` for a step that is as good as waiting, or only a little better.
pub(crate) fn step_sign(step: &Preview, waiting: &Preview) -> Option<&'static str> {
    match (step.harm(None), waiting.harm(None)) {
        _ if step.player().hp == 0 && !step.by_chance => Some("step_deadly"),
        (0, 1..) if !step.by_chance => Some("step_safe"),
        (own, usual) => (own > usual).then_some("step_worse"),
    }
}
