//! Plays the autopilot's trips, a step at a time so that they can be watched and interrupted.

use std::time::{Duration, Instant};

use bevy::prelude::*;

use super::{
    Phase, deeds,
    input::Holding,
    menu::Dialog,
    screens::Toast,
    states::{InRun, Screen},
};
use crate::{
    autopilot::{Goal, Knowledge, Stop, Trip},
    grid::Point,
    look::stop_text,
    rules::{self, Board, Dungeon, Event},
};

const PACE: Duration = Duration::from_millis(16);

#[derive(Resource)]
pub(super) struct UnderWay {
    trip: Trip,
    due: Instant,
}

/// Where the player has dropped things, by floor and room.
#[derive(Resource, Default)]
struct Dropped(Vec<((usize, usize), Point)>);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Dropped>()
        .add_systems(Update, go_on.after(Phase::Input).before(Phase::Frame).run_if(resource_exists::<UnderWay>))
        .add_systems(OnExit(Screen::InGame), |mut commands: Commands| commands.remove_resource::<UnderWay>())
        .add_systems(OnExit(InRun), |mut dropped: ResMut<Dropped>| dropped.0.clear());
}

pub(super) fn knowledge(world: &mut World) -> Option<Knowledge> {
    world.run_system_cached(|board: Board| Knowledge::of(&board)).ok()
}

pub(super) fn start(world: &mut World, goal: Goal) {
    let place = place(world);
    let shunned =
        world.resource::<Dropped>().0.iter().filter(|(room, _)| *room == place).map(|(_, cell)| *cell).collect();
    world.resource_mut::<Holding>().pause();
    if let Some(known) = knowledge(world) {
        let mut trip = Trip::new(goal, shunned);
        let first = trip.next(known);
        take_step(world, trip, first);
    }
}

pub(super) fn is_under_way(world: &World) -> bool {
    world.contains_resource::<UnderWay>()
}

pub(super) fn interrupt(world: &mut World) {
    world.remove_resource::<UnderWay>();
    world.resource_mut::<Holding>().pause();
    tell(world, &Stop::Interrupted);
}

pub(super) fn note_drops(world: &mut World, events: &[Event], at: Point) {
    if events.iter().any(|event| matches!(event, Event::Dropped { .. })) {
        let place = place(world);
        world.resource_mut::<Dropped>().0.push((place, at));
    }
}

fn go_on(world: &mut World) {
    if world.resource::<UnderWay>().due > Instant::now() {
        return;
    }
    if let Some((UnderWay { mut trip, .. }, known)) = world.remove_resource::<UnderWay>().zip(knowledge(world)) {
        let next = trip.next(known);
        take_step(world, trip, next);
    }
}

fn take_step(world: &mut World, trip: Trip, next: Result<rules::Command, Stop>) {
    let command = match next {
        Ok(command) => command,
        Err(stop) => return tell(world, &stop),
    };
    let before = place(world);
    // The log tells of a refusal, a new room and the end of the run.
    if !deeds::play(world, command)
        || place(world) != before
        || *world.resource::<State<Screen>>() != Screen::InGame
        || world.contains_resource::<Dialog>()
    {
        return;
    }
    // A trip that is over must end now, or it would swallow the next key.
    match knowledge(world).map(|known| trip.clone().next(known)) {
        Some(Err(stop)) => tell(world, &stop),
        _ => world.insert_resource(UnderWay { trip, due: Instant::now() + PACE }),
    }
}

fn tell(world: &mut World, stop: &Stop) {
    let words = stop_text(stop, world.resource::<Dungeon>().definitions());
    world.insert_resource(Toast(words));
}

fn place(world: &World) -> (usize, usize) {
    let dungeon = world.resource::<Dungeon>();
    (dungeon.floor, dungeon.room)
}
