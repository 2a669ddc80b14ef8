//! Everything that a key or a click can set off. Screens choose a deed, and it is done here.

use bevy::prelude::*;

use super::{
    Folders, foresight,
    input::Holding,
    menu::{Choice, Dialog},
    reload,
    screens::{self, Aiming, Change, NewGameSetup},
    session::{self, Session},
    states::{self, Screen},
    trips,
    view::Revealed,
};
use crate::{
    autopilot::Goal,
    content::{PackAddress, Reading},
    rules::{self, Board, Dungeon, Event, Progress, Status},
    run::{self, AuthorTool, Journal, Start},
    save::{Save, Slot, backup_path},
};

#[derive(Clone)]
pub(super) enum Deed {
    Nothing,
    Go(Screen),
    /// Back to the map, or to the end screen if the run is over.
    Resume,
    /// Asks first if the command is certain death.
    Play(rules::Command),
    Dare(rules::Command),
    ChoosePerk,
    /// Starts the floor again, in a pack that invites it.
    Retry,
    Travel(Goal),
    Change(Change),
    /// Between a random seed and the day's.
    ToggleDailySeed,
    NextClass,
    /// Uses the item in a slot, by way of targeting if it needs that.
    Use(usize),
    Throw(usize),
    Save,
    Author(AuthorTool),
    ToggleReveal,
    /// Asks for a class if the pack offers several, and the main menu has not chosen one.
    NewGame(PackAddress),
    NewGameAs(PackAddress, String),
    /// Starts this run in its pack's slot, whatever is there.
    Replace(Box<Save>),
    Continue(PackAddress),
    ContinueFromBackup(PackAddress),
    /// Offers to continue a pack if it has a save, and else starts it.
    OpenPack(PackAddress),
    /// Saves and leaves the run. If saving fails, asks first.
    Leave(Destination),
    LeaveUnsaved(Destination),
}

#[derive(Clone, Copy)]
pub(super) enum Destination {
    MainMenu,
    Desktop,
    SameSeed,
    FloorStart,
}

/// The player has given a command, and this came of it.
#[derive(bevy::prelude::Event)]
pub(super) struct TurnPlayed {
    pub command: rules::Command,
    pub is_refused: bool,
    pub events: Vec<Event>,
}

impl Command for Deed {
    type Out = ();

    fn apply(self, world: &mut World) {
        match self {
            Self::Nothing => {}
            Self::Go(screen) => states::go(world, screen),
            Self::Resume => resume(world),
            Self::Play(command) => {
                play(world, command);
            }
            Self::Dare(command) => {
                dare(world, command);
            }
            Self::ChoosePerk => {
                resume(world);
                world.run_system_cached(screens::offer_perks).ok();
            }
            Self::Retry => retry(world),
            Self::Throw(slot) => screens::aim(world, Aiming { slot, is_throw: true }),
            Self::Travel(goal) => {
                resume(world);
                trips::start(world, goal);
            }
            Self::Change(change) => change.make(world),
            Self::ToggleDailySeed => world.resource_mut::<NewGameSetup>().toggle_daily_seed(),
            Self::NextClass => world.resource_mut::<NewGameSetup>().next_class(),
            Self::Use(slot) => screens::use_or_aim(world, slot),
            Self::Save => session::save_now(world),
            Self::Author(tool) => reload::use_author_tool(world, tool),
            Self::ToggleReveal => {
                world.resource_mut::<Revealed>().0 ^= true;
                world.resource_mut::<Journal>().marks.edited = true;
                session::record(world);
            }
            Self::NewGame(address) => new_game(world, &address, None),
            Self::NewGameAs(address, class) => new_game(world, &address, Some(class)),
            Self::Replace(save) => replace(world, *save),
            Self::Continue(address) => continue_run(world, address),
            Self::ContinueFromBackup(address) => continue_from_backup(world, &address),
            Self::OpenPack(address) => open_pack(world, address),
            Self::Leave(destination) => session::leave(world, destination),
            Self::LeaveUnsaved(destination) => session::leave_unsaved(world, destination),
        }
    }
}

fn resume(world: &mut World) {
    let is_over = world.resource::<Progress>().status != Status::Playing;
    let screen = if is_over { Screen::End } else { Screen::InGame };
    states::go(world, screen);
}

fn retry(world: &mut World) {
    let is_invited = world.resource::<Dungeon>().pack.rules.retries;
    match run::snapshot(world).filter(|_| is_invited).as_ref().and_then(run::retry_floor) {
        Some(save) => {
            run::begin(world, save);
            session::record(world);
            resume(world);
        }
        None => world.insert_resource(screens::Toast("This pack has no retries.".into())),
    }
}

/// Returns whether the command was carried out.
pub(super) fn play(world: &mut World, command: rules::Command) -> bool {
    let Ok(Some(question)) = world.run_system_cached_with(foresight::last_chance, command) else {
        return dare(world, command);
    };
    world.resource_mut::<Holding>().pause();
    world.insert_resource(question);
    false
}

fn dare(world: &mut World, command: rules::Command) -> bool {
    let glance = |board: Board| {
        (
            board.here(),
            board.player.fighter.hp,
            board.visible_monsters().iter().map(|monster| monster.entity).collect::<Vec<_>>(),
        )
    };
    let Ok((here, hp, enemies)) = world.run_system_cached(glance) else { return false };
    let outcome = run::perform(world, command);
    let is_accepted = outcome.is_ok();
    let events = outcome.unwrap_or_default();
    trips::note_drops(world, &events, here);
    let has_bad_news = |(_, hp_now, enemies_now): (_, i32, Vec<_>)| {
        hp_now < hp || enemies_now.iter().any(|enemy| !enemies.contains(enemy))
    };
    if !is_accepted || world.run_system_cached(glance).is_ok_and(has_bad_news) {
        world.resource_mut::<Holding>().pause();
    }
    session::record(world);
    // The tests need a real panic in a real window. Release builds have no such switch.
    #[cfg(debug_assertions)]
    if std::env::var("INKDELVE_PANIC_AT_TURN") == Ok(world.resource::<Progress>().turn.to_string()) {
        panic!("asked to panic");
    }
    // After a refused aim the player will want to aim again.
    if is_accepted || *world.resource::<State<Screen>>() != Screen::Targeting {
        resume(world);
    }
    if matches!(command, rules::Command::Learn(_))
        || events.iter().any(|event| matches!(event, Event::GainedLevel { .. }))
    {
        Deed::ChoosePerk.apply(world);
    }
    world.trigger(TurnPlayed { command, is_refused: !is_accepted, events });
    is_accepted
}

fn save_path(world: &World, address: &PackAddress) -> std::path::PathBuf {
    world.resource::<Folders>().home.save_for(address)
}

/// Reads the pack afresh, so that an edit shows in the very next game.
fn new_game(world: &mut World, address: &PackAddress, class: Option<String>) {
    let (pack, faults) = Reading::of(address, &world.resource::<Folders>().library).compile();
    let Some(pack) = pack else { return world.insert_resource(screens::faults_dialog(&faults)) };
    let setup = world.resource::<NewGameSetup>();
    let on_menu = setup
        .class()
        .filter(|class| *address == PackAddress::Campaign && pack.definitions.classes.contains_key(*class));
    let class = class.or(on_menu.map(String::from));
    if class.is_none() && pack.classes.len() > 1 {
        let choices = pack.classes.iter().map(|id| {
            let class = &pack.definitions.classes[id];
            Choice::new(None, &*class.name, Deed::NewGameAs(address.clone(), id.to_string()))
                .detail(&*class.description)
        });
        return world.insert_resource(Dialog::question(&pack.name, "Who goes down?", choices));
    }
    match (Start { seed: setup.seed, class, ..default() }).run(pack.into(), address) {
        Err(cause) => world.insert_resource(Dialog::notice("This pack cannot be started", cause)),
        Ok(save) if save_path(world, address).exists() => ask_to_replace(world, save),
        Ok(save) => replace(world, save),
    }
}

pub(super) fn ask_to_replace(world: &mut World, new_run: Save) {
    let (text, yes) = match Save::load(&save_path(world, &new_run.address)) {
        Ok(old) => {
            (format!("You have a run in progress: {}.", screens::progress_text(&old)), "Replace it with a new game")
        }
        Err(error) if error.is_damage() => (format!("{error}."), "Move it aside and start a new game"),
        Err(error) => return world.insert_resource(Dialog::notice("A save is in the way", error)),
    };
    let choices = [Choice::new('n', "Keep it", Deed::Nothing), Choice::new('y', yes, Deed::Replace(Box::new(new_run)))];
    world.insert_resource(Dialog::question("Replace your save?", text, choices));
}

fn replace(world: &mut World, save: Save) {
    match Slot::claim(&save_path(world, &save.address)) {
        Ok(slot) => Session::begin_new(world, save, slot, false),
        Err(error) => world.insert_resource(Dialog::notice("The game cannot be saved", error)),
    }
}

fn continue_run(world: &mut World, address: PackAddress) {
    let path = save_path(world, &address);
    let error = match Slot::resume(&path) {
        // The pack may have moved along with the home folder.
        Ok((slot, save)) => return Session::begin(world, Save { address: address.absolute(), ..save }, slot, false),
        Err(error) => error,
    };
    let backup = Save::load(&backup_path(&path)).ok().filter(|_| error.is_damage());
    let offer = backup.map(|backup| {
        Choice::new('b', "Continue from the backup", Deed::ContinueFromBackup(address))
            .detail(screens::progress_text(&backup))
    });
    world.insert_resource(Dialog::question("The save cannot be opened", format!("{error}."), offer));
}

fn continue_from_backup(world: &mut World, address: &PackAddress) {
    let path = save_path(world, address);
    match Save::load(&backup_path(&path)).and_then(|save| Ok((save, Slot::claim(&path)?))) {
        Ok((save, slot)) => Session::begin(world, save, slot, false),
        Err(error) => world.insert_resource(Dialog::notice("The backup cannot be opened", error)),
    }
}

fn open_pack(world: &mut World, address: PackAddress) {
    let path = save_path(world, &address);
    if !path.exists() {
        return new_game(world, &address, None);
    }
    let progress = Save::load(&path).map(|save| screens::progress_text(&save)).unwrap_or_default();
    let choices = [
        Choice::new('c', "Continue", Deed::Continue(address.clone())).detail(progress),
        Choice::new('n', "New game", Deed::NewGame(address.clone())),
    ];
    world.insert_resource(Dialog::question(&address.name(), "This pack has a run in progress.", choices));
}
