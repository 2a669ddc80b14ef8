//! The order of a turn.

use bevy::ecs::{
    prelude::*,
    schedule::{ScheduleLabel, SingleThreadedExecutor},
};

use super::{
    creature,
    floor::{self, Journey},
    knowledge, monster,
    player::{self, Action, Command, Refusal},
    room,
    world::{Event, Simulation},
};

#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
struct Turn;

/// Makes a world able to hold a run.
pub(crate) fn install(world: &mut World) {
    let is_answered = |action: Res<Action>| action.is_answered();
    let room_answers = (system(monster::act), system(room::drift_and_burn), system(creature::take_their_toll));
    let turn_ends = (system(end_turn), system(knowledge::observe));
    let mut turn = Schedule::new(Turn);
    turn.set_executor(SingleThreadedExecutor::new());
    turn.add_systems(
        (
            system(player::act),
            system(floor::travel).run_if(resource_exists::<Journey>),
            room_answers.chain().run_if(is_answered),
            turn_ends.chain(),
        )
            .chain(),
    );
    world.add_schedule(turn);
}

/// Each is exclusive, so that what it spawns exists at once.
fn system(rule: impl Fn(&mut Simulation) + Send + Sync + 'static) -> impl Fn(&mut World) + Send + Sync + 'static {
    move |world| Simulation::scope(world, &rule).unwrap_or_default()
}

/// Plays one turn and returns what the player saw of it, or refuses and changes nothing.
pub(crate) fn step(world: &mut World, command: Command) -> Result<Vec<Event>, Refusal> {
    let judge = |sim: &Simulation| sim.judge(command).and_then(|action| Ok((sim.journey_for(&action)?, action)));
    let (journey, action) = Simulation::scope(world, |sim| judge(sim)).unwrap_or(Err(Refusal::RunOver))?;
    if let Some(journey) = journey {
        world.insert_resource(journey);
    }
    let mut events = play(world, action);
    knowledge::keep_witnessed(&mut events, world.resource());
    Ok(events)
}

pub(super) fn play(world: &mut World, action: Action) -> Vec<Event> {
    world.insert_resource(action);
    world.run_schedule(Turn);
    Simulation::scope(world, |sim| std::mem::take(sim.events)).unwrap_or_default()
}

fn end_turn(sim: &mut Simulation) {
    sim.leave_remains();
    *sim.tally = Default::default();
    sim.review_prospect();
    sim.notice_player();
    let takes_time = sim.world.resource::<Action>().takes_a_turn();
    sim.progress.turn = sim.progress.turn.saturating_add(takes_time.into());
}
