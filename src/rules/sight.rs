use bevy::ecs::prelude::*;

use super::{Map, components::*, conditions::STIR_STEPS};
use crate::content::{Condition, Durations, Trait};

/// Sight is symmetric, so a monster sees the player exactly when the player sees it.
pub(super) fn notice_player(
    map: Res<Map>,
    player: Single<(&Position, &Traits), With<Player>>,
    mut monsters: Query<(&Position, &mut Ai, &mut Conditions)>,
) {
    let (here, traits) = (player.0.0, player.1);
    for (at, mut ai, mut conditions) in &mut monsters {
        (ai.watched, ai.sits_out) = (map.visible[at.0], false);
        match conditions.0.turns(Condition::Asleep) {
            _ if !ai.watched => {}
            0 => ai.mind.goal = Some(here),
            Durations::ENDLESS if at.0.steps_to(here) <= STIR_STEPS && !traits.contains(&Trait::Quiet) => {
                conditions.0.set(Condition::Asleep, STIR_STEPS as u16);
            }
            _ => {}
        }
    }
}
