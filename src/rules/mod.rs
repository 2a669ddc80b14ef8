//! The rules, as ECS systems that need no window.
//!
//! [`step`] is the only way to play. It first judges a command without changing anything, so a
//! refusal cannot cost anything, and then runs the [`Turn`] schedule to its end.

mod aim;
mod board;
mod combat;
mod command;
mod components;
mod events;
mod items;
mod judge;
mod loader;
mod monsters;
mod movement;
mod resources;
mod sight;
mod state;
mod travel;
mod validation;

use bevy::ecs::{
    prelude::*,
    schedule::{ScheduleLabel, SingleThreadedExecutor},
};

pub(crate) use aim::Aim;
pub(crate) use board::{Board, MonsterRef};
pub(crate) use combat::melee_damage;
pub use command::{Command, ParseCommandError};
pub(crate) use command::{Refusal, slot_letter};
pub(crate) use components::*;
pub(crate) use events::{Actor, Cause, Event};
pub(crate) use judge::Action;
pub(crate) use monsters::Intent;
pub use resources::Status;
pub(crate) use resources::{Dungeon, Map, Progress};
pub(crate) use state::{Checkpoint, RunState, capture, clear, restore};
pub(crate) use travel::{Way, arrival_cell, nearest_free_cell};

use events::Events;

#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
struct Turn;

/// Makes a world able to hold a run.
pub(crate) fn install(world: &mut World) {
    let player_acts =
        (movement::walk, combat::attack, items::pick_up, items::drop_item, items::use_item, travel::travel);
    let room_answers = (sight::look_around, sight::notice_player, monsters::act).chain().run_if(travel::stayed);
    let turn_ends = (combat::leave_remains, sight::notice_player, count_turn);
    let mut turn = Schedule::new(Turn);
    turn.set_executor(SingleThreadedExecutor::new());
    turn.add_systems((player_acts.chain(), room_answers, turn_ends.chain()).chain());
    world.add_schedule(turn);
}

/// Plays one turn, or refuses and changes nothing.
pub(crate) fn step(world: &mut World, command: Command) -> Result<Vec<Event>, Refusal> {
    let judge = |In(command), board: Board| board.judge(command);
    let action = world.run_system_cached_with(judge, command).unwrap_or(Err(Refusal::RunOver))?;
    world.insert_resource(action);
    world.run_schedule(Turn);
    Ok(std::mem::take(&mut world.resource_mut::<Events>().0))
}

fn count_turn(mut progress: ResMut<Progress>) {
    progress.turn = progress.turn.saturating_add(1);
}
