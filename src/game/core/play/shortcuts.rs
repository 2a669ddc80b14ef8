//! The quick slots, and shooting once more.

use bevy::prelude::*;

use super::turns::{self, LastShot};
use crate::{
    content::{Id, Item},
    game::core::{
        aiming::{
            cursor::{self, Aiming},
            previews::{self, Previews},
        },
        menus::{
            action::UiAction,
            menu::{Dialog, MenuEntry},
            toast::Toast,
        },
        saves::saving,
        states::{self, InRun},
    },
    language::{capitalised, noun},
    presentation::{QUICK_SLOTS, QuickSlots, held_label},
    rules::{Command, Knowledge, Monster},
    run::Journal,
};

/// How many of the nearest enemies are tried as a target.
const TARGETS_TRIED: usize = 12;

pub fn plugin(app: &mut App) {
    app.add_systems(OnExit(InRun), |mut commands: Commands| commands.remove_resource::<LastShot>());
}

/// How an item in a quick slot is aimed. `None` if it needs no aim.
pub fn aiming_of((slot, held): (usize, &Item), known: &Knowledge) -> Option<Aiming> {
    let item = &known.definitions().items[&held.id];
    match item.act_when(held.worn) {
        Some(_) => item.needs_target(held.worn).then_some(Aiming::Use(slot)),
        None => item.is_missile().then_some(Aiming::Throw(slot)),
    }
}

pub fn use_quick_slot(world: &mut World, number: usize) {
    states::resume(world);
    let known = world.resource::<Knowledge>();
    match world.resource::<Journal>().quick_slots.held(number, known).map(|held| (held.0, aiming_of(held, known))) {
        Some((_, Some(throw @ Aiming::Throw(_)))) => cursor::aim(world, throw),
        Some((slot, _)) => turns::use_or_aim(world, slot),
        None => world.insert_resource(Toast(t!("shortcuts-quick-slot-empty").into())),
    }
}

pub fn assign(world: &mut World, item: Id, number: Option<usize>) {
    if let Some(number) = number {
        world.resource_mut::<Journal>().quick_slots.assign(number, &item);
        return saving::record(world);
    }
    let (known, slots) = (world.resource::<Knowledge>(), &world.resource::<Journal>().quick_slots);
    let choices = (0..QUICK_SLOTS).zip('1'..).map(|(number, key)| {
        let label = slots
            .held(number, known)
            .map_or(t!("shortcuts-empty").into(), |(_, held)| capitalised(&held_label(known, held)));
        MenuEntry::new(key, label, UiAction::AssignQuick(item.clone(), Some(number)))
    });
    let question = Dialog::question(t!("shortcuts-which-quick-slot"), "", choices);
    world.insert_resource(question);
}

/// The first of these enemies that an aim is worth, and that spares the player.
pub fn best_target<'a>(
    aiming: Aiming,
    enemies: &[&'a Monster],
    known: &Knowledge,
    previews: &mut Previews,
) -> Option<&'a Monster> {
    enemies
        .iter()
        .take(TARGETS_TRIED)
        .find(|enemy| previews.aim(known, aiming.at(enemy.at.0)).is_worth_it(enemy))
        .copied()
}

/// What would be shot once more: the last thing, or before any, a weapon that reloads.
pub fn next_shot<'a>(known: &'a Knowledge, last: Option<&LastShot>) -> Option<(Aiming, &'a Item)> {
    let aimed = |held: (usize, &'a Item)| Some((aiming_of(held, known)?, held.1));
    match last {
        Some(last) => aimed(QuickSlots::find(&last.item, known)?),
        None => known
            .player
            .inventory
            .iter()
            .filter(|(_, held)| known.definitions().items[&held.id].reloads)
            .find_map(aimed),
    }
}

pub fn shoot_again(world: &mut World) {
    world.run_system_cached(previews::refresh).ok();
    match world.run_system_cached(choose_shot) {
        Ok(Ok(command)) => _ = turns::play(world, command),
        Ok(Err(reason)) => world.insert_resource(Toast(reason)),
        Err(_) => {}
    }
}

/// At the same enemy if that is still worth it.
fn choose_shot(
    known: Res<Knowledge>,
    last: Option<Res<LastShot>>,
    mut previews: ResMut<Previews>,
) -> Result<Command, String> {
    let (aiming, held) = next_shot(&known, last.as_deref()).ok_or(t!("shortcuts-you-have-nothing"))?;
    if known.charges(held).is_some_and(|(left, _)| left == 0) {
        // The rules say why not.
        return Ok(aiming.at(known.here()));
    }
    let mut enemies = known.visible_enemies();
    enemies.sort_by_key(|enemy| last.as_ref().is_none_or(|last| last.target != Some(enemy.order)));
    let target = best_target(aiming, &enemies, &known, &mut previews);
    let why_not = || t!("shortcuts-no-enemy-safe", name = noun(&held.id, known.definitions()));
    target.map(|enemy| aiming.at(enemy.at.0)).ok_or_else(why_not)
}
