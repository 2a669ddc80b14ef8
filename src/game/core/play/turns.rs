//! Plays the player's commands in the window.

use std::time::Duration;

use bevy::prelude::*;

use super::{last_fight::LastFight, stairs};
use crate::{
    content::Id,
    game::core::{
        aiming::{
            cursor::{self, Aiming},
            previews,
        },
        controls::{Control, Holding, Press},
        menus::{
            action::UiAction,
            menu::{Dialog, MenuEntry},
            toast::Toast,
        },
        saves::{earlier_turns::EarlierTurns, saving},
        states::{self, Menu, Screen},
    },
    language::{capitalised, name_of, told},
    platform::Instant,
    presentation::{Asking, Voice, escape_text, held_label, line_text, traits_text},
    rules::{Command, Event, Honing, Knowledge, Order, Prospect, numbers::HONING_PERCENT},
    run,
};

/// The player has given a command, and this came of it.
#[derive(bevy::prelude::Event)]
pub struct TurnPlayed {
    pub command: Command,
    pub is_refused: bool,
    pub events: Vec<Event>,
    /// The floor that it finished, and the turns that were spent there.
    pub floor_left: Option<(usize, u64)>,
}

/// What was last aimed or thrown, and at whom.
#[derive(Resource, Clone)]
pub struct LastShot {
    pub item: Id,
    pub target: Option<Order>,
}

/// A way into a choice was refused just now. The next key may have been meant for that choice.
#[derive(Resource)]
pub struct JustRefused(Instant);

impl JustRefused {
    const FOR: Duration = Duration::from_millis(1500);

    pub fn now() -> Self {
        Self(Instant::now())
    }

    pub fn is_fresh(&self) -> bool {
        self.0.elapsed() < Self::FOR
    }
}

/// The player is to be shown the perks on offer, if there are any.
#[derive(bevy::prelude::Event)]
pub struct PerksWanted;

/// Asks first if it is certain death. Returns whether the command was carried out.
pub fn play(world: &mut World, command: Command) -> bool {
    let question =
        open_question(world.resource()).filter(|_| !matches!(command, Command::Answer(_) | Command::Learn(_)));
    let question = question.or_else(|| stairs::choice_of_floors(world.resource(), world.resource(), command));
    let Some(question) = question.or_else(|| world.run_system_cached_with(previews::last_chance, command).ok()?) else {
        return dare(world, command);
    };
    world.resource_mut::<Holding>().pause();
    world.insert_resource(question);
    false
}

/// With the last that was said before it, which it would hide.
fn open_question(known: &Knowledge) -> Option<Dialog> {
    let (Asking { speaker, words, answers }, definitions) = (Asking::of(&known.dungeon)?, known.definitions());
    let choices = answers
        .into_iter()
        .enumerate()
        .zip('1'..='9')
        .map(|((choice, words), key)| MenuEntry::new(key, words, UiAction::Dare(Command::Answer(choice))));
    let title = speaker.map_or(t!("turns-choice").into(), |id| capitalised(&name_of(id, definitions)));
    let said = known.heard.last().into_iter().map(|(_, words)| told(words)).chain([words]);
    Some(Dialog::question(&title, Vec::from_iter(said).join("\n"), choices))
}

pub fn dare(world: &mut World, command: Command) -> bool {
    let glance = |world: &World| {
        let known = world.resource::<Knowledge>();
        (known.player.fighter.hp, Vec::from_iter(known.visible_enemies().iter().map(|enemy| enemy.order)))
    };
    let ((hp, enemies), turn) = (glance(world), world.resource::<Knowledge>().progress.turn);
    let known = world.resource::<Knowledge>();
    let (floor, arrived) = (known.dungeon.floor, known.progress.arrived);
    let shot = match command {
        Command::UseAt(slot, cell) | Command::Throw(slot, cell) => known.player.inventory.get(slot).map(|held| {
            LastShot { item: held.id.clone(), target: known.monster_at(cell.into()).map(|monster| monster.order) }
        }),
        _ => None,
    };
    let fought = (!known.visible_enemies().is_empty()).then(|| known.clone());
    let before = run::snapshot(world);
    let outcome = run::perform(world, command);
    if let Some(before) = before.filter(|_| outcome.is_ok()) {
        world.resource_mut::<EarlierTurns>().keep(before, command);
    }
    if outcome.is_ok() {
        world.get_resource_or_init::<LastFight>().keep(fought, command);
    }
    shot.into_iter().filter(|_| outcome.is_ok()).for_each(|shot| world.insert_resource(shot));
    let (is_accepted, events, (hp_now, enemies_now)) = (outcome.is_ok(), outcome.unwrap_or_default(), glance(world));
    if !is_accepted || hp_now < hp || enemies_now.iter().any(|enemy| !enemies.contains(enemy)) {
        world.resource_mut::<Holding>().pause();
    }
    saving::record_turn(world, is_accepted.then_some(command), events.clone());
    // The tests need a real panic in a real window. Release builds have no such switch.
    #[cfg(debug_assertions)]
    if std::env::var("INKDELVE_PANIC_AT_TURN") == Ok(world.resource::<Knowledge>().progress.turn.to_string()) {
        panic!("asked to panic");
    }
    // After a refused aim the player will want to aim again, and work on the page goes on until it takes a turn.
    let stays_on_page =
        *world.resource::<State<Menu>>() == Menu::Page && world.resource::<Knowledge>().progress.turn == turn;
    if !stays_on_page && (is_accepted || !states::is_on_top(world, Screen::Targeting)) {
        states::resume(world);
    }
    // Digits choose perks too, and the player may be about to press the same one again.
    let is_quick_slot = |press: Press| press.control().and_then(Control::quick_slot).is_some();
    let was_by_digit = world.run_system_cached(is_quick_slot).unwrap_or(false);
    match (command, events.iter().any(|event| matches!(event, Event::GainedLevel { .. }))) {
        (Command::Learn(_), _) => choose_perk(world),
        // The cards would hide a chain of lines as it plays.
        (_, true)
            if was_by_digit || events.iter().filter(|event| matches!(event, Event::LineFired { .. })).count() > 1 =>
        {
            world.insert_resource(Toast(t!("turns-you-gain-level").into()))
        }
        (_, true) => choose_perk(world),
        _ => {}
    }
    if events.contains(&Event::Stranded) {
        offer_escape(world);
    } else if let Some(question) = open_question(world.resource())
        .filter(|_| !events.iter().any(|event| matches!(event, Event::GainedLevel { .. })))
    {
        world.resource_mut::<Holding>().pause();
        world.insert_resource(question);
    }
    let known = world.resource::<Knowledge>();
    let has_left = known.dungeon.floor != floor || events.contains(&Event::Won);
    let floor_left = has_left.then(|| (floor, known.progress.turn.saturating_sub(arrived)));
    world.trigger(TurnPlayed { command, is_refused: !is_accepted, events, floor_left });
    world.flush();
    is_accepted
}

/// In a pack with retries, the way out is the retry.
pub fn offer_escape(world: &mut World) {
    states::resume(world);
    let known = world.resource::<Knowledge>();
    let action = if known.dungeon.pack.rules.retries { UiAction::Retry } else { UiAction::Dare(Command::Escape) };
    let title =
        if known.progress.prospect == Prospect::Stranded { t!("turns-no-way-on") } else { t!("turns-give-up-on") };
    let question = Dialog::confirm(title, escape_text(known), t!("turns-escape-begin-again"), action);
    world.insert_resource(question);
}

pub fn ask_for_perk(world: &mut World) {
    choose_perk(world);
    if world.resource::<Knowledge>().offers().is_empty() {
        world.insert_resource(Toast(t!("perks-none-waits").into()));
    }
}

fn choose_perk(world: &mut World) {
    states::resume(world);
    world.trigger(PerksWanted);
}

/// One that is refused wherever it is aimed says so at once.
pub fn use_or_aim(world: &mut World, slot: usize) {
    let known = world.resource::<Knowledge>();
    let can_be_aimed =
        known.player.inventory.get(slot).filter(|held| known.definitions().items[&held.id].needs_target(held.worn));
    let is_spent = can_be_aimed.is_some_and(|held| known.charges(held).is_some_and(|(left, _)| left == 0));
    if let Some(question) = honing_question(known, slot) {
        states::resume(world);
        world.insert_resource(question);
    } else if can_be_aimed.is_some() && (is_spent || known.is_helpless()) {
        play(world, Command::UseAt(slot, known.here().into()));
        world.insert_resource(JustRefused::now());
    } else if can_be_aimed.is_some() {
        cursor::aim(world, Aiming::Use(slot));
    } else {
        play(world, Command::Use(slot));
    }
}

/// Where a whetstone is to go, with what each choice would become.
fn honing_question(known: &Knowledge, slot: usize) -> Option<Dialog> {
    let (definitions, inventory) = (known.definitions(), &known.player.inventory);
    let stone = &definitions.items[&inventory.get(slot)?.id];
    let action = |honing| UiAction::Play(Command::Hone(slot, honing));
    let lines =
        known.player.page.lines.iter().enumerate().filter(|(_, line)| !line.words.is_empty()).map(|(index, line)| {
            let mut honed = known.player.page.clone();
            honed.line_mut(index).honed = line.honed.saturating_add(1);
            MenuEntry::new(None, t!("ui-line", line = index + 1), action(Honing::Line(index))).detail(line_text(
                &honed.lines,
                index,
                known.craft(),
                &known.dungeon,
            ))
        });
    let gear = inventory.iter().filter(|(_, held)| held.worn).filter_map(|(gear, held)| {
        let gain = traits_text(&[definitions.items[&held.id].worn?.honed(1)], Voice::You, &[], definitions);
        Some(
            MenuEntry::new(None, capitalised(&held_label(known, held)), action(Honing::Gear(gear)))
                .detail(t!("turns-beside-what-gives", gain)),
        )
    });
    let choices: Vec<_> =
        lines.chain(gear).zip('1'..='9').map(|(choice, key)| MenuEntry { hotkey: Some(key), ..choice }).collect();
    let text = t!("turns-line-gains-its", honing_percent = HONING_PERCENT);
    (stone.hones && stone.act.is_none() && !choices.is_empty())
        .then(|| Dialog::question(t!("turns-hone-what"), text, choices))
}
