//! Taking a turn back.

use bevy::prelude::*;

use super::{
    earlier_turns::{EarlierTurns, can_turn_back},
    saving,
};
use crate::{
    game::core::{menus::toast::Toast, states},
    run,
};

pub fn turn_back(world: &mut World) {
    let now = run::snapshot(world);
    match now.and_then(|now| world.resource_mut::<EarlierTurns>().take_back(&now)) {
        Some(save) => {
            run::begin(world, save);
            saving::record(world);
        }
        None if can_turn_back(world.resource(), world.resource()) => {
            world.insert_resource(Toast(t!("undo-you-can-turn").into()))
        }
        None => world.insert_resource(Toast(t!("undo-only-draft-or").into())),
    }
    states::resume(world);
}
