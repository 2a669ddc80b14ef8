//! Plays the player's commands in the window.

use bevy::prelude::*;

use super::{
    controls::Holding,
    cursor::{self, Aiming},
    previews::{self, Previews},
    saving,
    states::{self, Screen},
};
use crate::{
    rules::{Command, Event, Knowledge, Refusal},
    run,
};

/// The player has given a command, and this came of it.
#[derive(bevy::prelude::Event)]
pub struct TurnPlayed {
    pub command: Command,
    pub is_refused: bool,
    pub events: Vec<Event>,
}

/// The player is to be shown the perks on offer, if there are any.
#[derive(bevy::prelude::Event)]
pub struct PerksWanted;

/// Asks first if it is certain death. Returns whether the command was carried out.
pub fn play(world: &mut World, command: Command) -> bool {
    let Ok(Some(question)) = world.run_system_cached_with(previews::last_chance, command) else {
        return dare(world, command);
    };
    world.resource_mut::<Holding>().pause();
    world.insert_resource(question);
    false
}

pub fn dare(world: &mut World, command: Command) -> bool {
    let glance = |world: &World| {
        let known = world.resource::<Knowledge>();
        (known.player.fighter.hp, Vec::from_iter(known.visible_enemies().iter().map(|enemy| enemy.order)))
    };
    let (hp, enemies) = glance(world);
    let outcome = run::perform(world, command);
    let (is_accepted, events, (hp_now, enemies_now)) = (outcome.is_ok(), outcome.unwrap_or_default(), glance(world));
    if !is_accepted || hp_now < hp || enemies_now.iter().any(|enemy| !enemies.contains(enemy)) {
        world.resource_mut::<Holding>().pause();
    }
    saving::record(world);
    // The tests need a real panic in a real window. Release builds have no such switch.
    #[cfg(debug_assertions)]
    if std::env::var("INKDELVE_PANIC_AT_TURN") == Ok(world.resource::<Knowledge>().progress.turn.to_string()) {
        panic!("asked to panic");
    }
    // After a refused aim the player will want to aim again.
    if is_accepted || !states::is_on_top(world, Screen::Targeting) {
        states::resume(world);
    }
    if matches!(command, Command::Learn(_)) || events.iter().any(|event| matches!(event, Event::GainedLevel { .. })) {
        choose_perk(world);
    }
    world.trigger(TurnPlayed { command, is_refused: !is_accepted, events });
    world.flush();
    is_accepted
}

pub fn choose_perk(world: &mut World) {
    states::resume(world);
    world.trigger(PerksWanted);
}

/// One that is refused wherever it is aimed says so at once.
pub fn use_or_aim(world: &mut World, slot: usize) {
    let needs_target = |In(slot): In<usize>, known: Res<Knowledge>, mut previews: ResMut<Previews>| {
        matches!(previews.previewer.judge(&known, Command::Use(slot)), Err(Refusal::TargetMissing(_)))
    };
    if world.run_system_cached_with(needs_target, slot).unwrap_or(false) {
        cursor::aim(world, Aiming { slot, is_throw: false });
    } else {
        play(world, Command::Use(slot));
    }
}
