//! The one sign that says what a monster does next, and the one that says how a step compares with waiting.

use super::intent_of;
use crate::{
    content::Condition,
    rules::{Intent, Monster, Order, Preview},
};

/// The name of a tile. An ally or a bystander has none while it does nothing of note.
pub(crate) fn sign_of(monster: &Monster, preview: &Preview) -> Option<&'static str> {
    Some(match intent_of(monster, preview) {
        _ if preview.harm(Some(monster.order)) > 0 => "sign_strike",
        Some(Intent::Attack(Order::PLAYER)) => "sign_strike",
        _ if preview.fate(monster.order).is_some_and(|fate| fate.hp == 0) => "sign_dies",
        Some(Intent::Attack(_)) => "sign_brawl",
        _ if !monster.is_enemy() => return None,
        Some(Intent::WindUp(_) | Intent::Release(_)) => "sign_wind_up",
        Some(Intent::Lag | Intent::Recover) if monster.mind.wind_up.is_some() => "sign_wind_up",
        Some(Intent::Use(_)) => "sign_cast",
        Some(Intent::Approach(..)) => "sign_approach",
        Some(Intent::Retreat(_)) => "sign_flee",
        Some(Intent::Helpless(Condition::Asleep)) => "sign_asleep",
        _ => "sign_wait",
    })
}

/// `None` for a step that is as good as waiting, or only a little better.
pub(crate) fn step_sign(step: &Preview, waiting: &Preview) -> Option<&'static str> {
    match (step.harm(None), waiting.harm(None)) {
        _ if step.player().hp == 0 => Some("step_deadly"),
        (0, 1..) => Some("step_safe"),
        (own, usual) => (own > usual).then_some("step_worse"),
    }
}
