//! Plays the autopilot's trips, a step at a time so that they can be watched and interrupted.

use std::time::Duration;

use bevy::prelude::*;

use super::turns;
use crate::{
    autopilot::{Stop, Trip, TripGoal, fight_nearest},
    game::core::{
        aiming::previews::{self, Previews},
        controls::Holding,
        frame::Phase,
        menus::{menu::Dialog, toast::Toast},
        pacing,
        states::{self, OnTop, Screen},
    },
    platform::Instant,
    presentation::stop_text,
    rules::{self, Knowledge},
};

const PACE: Duration = Duration::from_millis(16);

#[derive(Resource)]
pub struct UnderWay {
    trip: Trip,
    due: Instant,
}

pub fn plugin(app: &mut App) {
    app.add_systems(Update, go_on.after(Phase::Input).before(Phase::Frame).run_if(resource_exists::<UnderWay>))
        .add_systems(OnExit(OnTop(Screen::InGame)), |mut commands: Commands| commands.remove_resource::<UnderWay>())
        .add_systems(PostUpdate, pacing::stay_awake.run_if(resource_exists::<UnderWay>));
}

pub fn start(world: &mut World, goal: TripGoal) {
    states::resume(world);

    world.resource_mut::<Holding>().pause();
    take_step(world, Trip::new(goal));
}

/// One action, which a held key repeats.
pub fn fight(world: &mut World) {
    world.run_system_cached(previews::refresh).ok();
    match fight_nearest(world.resource(), &world.resource::<Previews>().moves) {
        Ok(command) => _ = turns::play(world, command),
        Err(stop) => {
            world.resource_mut::<Holding>().pause();
            tell(world, &stop);
        }
    }
}

pub fn is_under_way(world: &World) -> bool {
    world.contains_resource::<UnderWay>()
}

pub fn interrupt(world: &mut World) {
    world.remove_resource::<UnderWay>();
    world.resource_mut::<Holding>().pause();
    tell(world, &Stop::Interrupted);
}

/// By the previews that the screen shows.
fn next_step(world: &mut World, trip: &mut Trip) -> Result<rules::Command, Stop> {
    world.run_system_cached(previews::refresh).ok();
    trip.next(world.resource(), &world.resource::<Previews>().moves)
}

fn go_on(world: &mut World) {
    if world.resource::<UnderWay>().due <= Instant::now()
        && let Some(UnderWay { trip, .. }) = world.remove_resource()
    {
        take_step(world, trip);
    }
}

fn take_step(world: &mut World, mut trip: Trip) {
    let command = match next_step(world, &mut trip) {
        Ok(command) => command,
        Err(stop) => return tell(world, &stop),
    };
    let before = place(world);
    let has_gone_too_far = |world: &World| {
        let (now, crosses_rooms) = (place(world), trip.goes_from_room_to_room());
        if crosses_rooms { now.0 != before.0 } else { now != before }
    };
    // The log tells of a refusal, a new room and the end of the run.
    if !turns::play(world, command)
        || has_gone_too_far(world)
        || !states::is_on_top(world, Screen::InGame)
        || world.contains_resource::<Dialog>()
    {
        return;
    }
    // A trip that is over must end now, or it would swallow the next key.
    match next_step(world, &mut trip.clone()) {
        Err(stop) => tell(world, &stop),
        _ => world.insert_resource(UnderWay { trip, due: Instant::now() + PACE }),
    }
}

fn tell(world: &mut World, stop: &Stop) {
    let words = stop_text(stop, world.resource::<Knowledge>().dungeon.definitions());
    world.insert_resource(Toast(words));
}

fn place(world: &World) -> (usize, usize) {
    world.resource::<Knowledge>().dungeon.place()
}
