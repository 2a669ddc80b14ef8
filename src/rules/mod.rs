//! The rules, as ECS systems that need no window.
//!
//! [`step`] is the only way to play. It first judges a command through the read-only [`Board`], so
//! a refusal cannot cost anything, and then runs the [`Turn`] schedule to its end.

mod aim;
mod air;
mod board;
mod combat;
mod command;
mod components;
mod conditions;
mod deciding;
mod effects;
mod events;
mod forecast;
mod ground;
mod growth;
mod hero;
mod inventory;
mod items;
mod judge;
mod lives;
mod loader;
mod map;
mod monsters;
mod paths;
mod player;
mod resources;
mod shoving;
mod sight;
mod stage;
mod state;
mod travel;
mod using;
mod validation;

use bevy::ecs::{
    prelude::*,
    schedule::{ScheduleLabel, SingleThreadedExecutor},
};

pub(crate) use aim::Aim;
pub(crate) use board::{Board, MonsterRef};
pub(crate) use combat::blow_damage;
pub use command::{Command, ParseCommandError};
pub(crate) use command::{Refusal, slot_letter};
pub(crate) use components::*;
pub(crate) use events::{Actor, Cause, Change, Deed, Event, Gait, Harm, Origin, Reason};
pub(crate) use forecast::{Fate, Forecast, Rehearsal};
pub(crate) use growth::Growth;
pub(crate) use hero::Hero;
pub(crate) use inventory::{Held, Inventory};
pub(crate) use judge::Action;
pub(crate) use map::{Hardiness, Map};
pub(crate) use monsters::Intent;
pub use resources::Status;
pub(crate) use resources::{Dungeon, Progress};
pub(crate) use state::{Checkpoint, RunState, capture, clear, restore};
pub(crate) use travel::{Way, arrival_cell, nearest_free_cell};

/// The numbers that descriptions quote.
pub(crate) mod numbers {
    pub(crate) use super::{
        aim::THROW_RANGE,
        air::EXPLOSION_DAMAGE,
        combat::RAGE_POWER,
        conditions::{BURN_DAMAGE, POISON_DAMAGE, STIR_STEPS},
        ground::{DROWNING_DAMAGE, LAVA_DAMAGE, SPIKE_DAMAGE},
        items::PEDESTAL_STEPS,
    };
}

use events::Events;
use stage::Stage;

#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
struct Turn;

/// Makes a world able to hold a run.
pub(crate) fn install(world: &mut World) {
    let is_answered = |action: Res<Action>| action.is_answered();
    let is_stirring = |map: Res<Map>| !map.air.fire.is_empty() || !map.air.gas.is_empty();
    let room_answers = (monsters::act, air::drift_and_burn.run_if(is_stirring), conditions::take_their_toll);
    let turn_ends = (lives::leave_remains, sight::notice_player, count_turn);
    let mut turn = Schedule::new(Turn);
    turn.set_executor(SingleThreadedExecutor::new());
    turn.add_systems(
        (player::act, travel::travel, room_answers.chain().run_if(is_answered), turn_ends.chain()).chain(),
    );
    world.add_schedule(turn);
}

/// Plays one turn, or refuses and changes nothing.
pub(crate) fn step(world: &mut World, command: Command) -> Result<Vec<Event>, Refusal> {
    let action = judge(world, command)?;
    world.insert_resource(action);
    world.run_schedule(Turn);
    Ok(std::mem::take(&mut world.resource_mut::<Events>().0))
}

fn judge(world: &mut World, command: Command) -> Result<Action, Refusal> {
    world
        .run_system_cached_with(|In(command), board: Board| board.judge(command), command)
        .unwrap_or(Err(Refusal::RunOver))
}

fn count_turn(action: Res<Action>, mut progress: ResMut<Progress>) {
    progress.turn = progress.turn.saturating_add(u64::from(!matches!(*action, Action::Learn(_))));
}

#[cfg(test)]
mod tests;
