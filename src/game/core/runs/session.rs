//! A run in the window, from its beginning to the way out.

use std::sync::{
    Arc,
    atomic::{AtomicBool, Ordering},
};

use bevy::{prelude::*, window::WindowCloseRequested};

use super::{
    aftermath::{Aftermath, as_practice},
    race::Race,
    setup::NewGameSetup,
    tries,
    winning::{LastChance, SeedProof},
};
use crate::{
    content::{PackAddress, Reading},
    editor::Workbench,
    game::core::{
        authoring::{reload, studio::Studio},
        folders::Folders,
        frame::Phase,
        menus::{
            action::{Destination, UiAction},
            menu::{Dialog, MenuEntry},
            toast::Toast,
        },
        pacing::Waker,
        saves::{
            earlier_turns::EarlierTurns,
            saving::{self, Session},
        },
        states::{self, Menu, Rehearsal, Screen},
    },
    language, platform,
    replay::Replay,
    rules::{Knowledge, Status},
    run::{self, Journal, Start},
    save::{Contest, Earned, Save, Slot, keep},
};

/// What the window starts with. A finished run stays in a file that it `keeps`, and otherwise
/// lives on in the history alone.
pub(crate) enum Opening {
    Menu,
    Watch(Replay),
    Edit(Box<Workbench>),
    /// A new run, once the player has agreed to replace the one in progress.
    AskToReplace(Save),
    New {
        save: Save,
        slot: Slot,
        keeps_file: bool,
    },
    Resume {
        save: Save,
        slot: Slot,
        keeps_file: bool,
    },
}

/// Set by a signal, or by the closing of the console.
#[derive(Resource, Clone, Default)]
struct Interrupted(Arc<AtomicBool>);

/// A process has one handler, so this is apart from the plugin, which tests build many times.
pub fn hear_signals(app: &mut App) {
    let (flag, waker) = (app.world().resource::<Interrupted>().0.clone(), app.world().resource::<Waker>().clone());
    let lifeline = app.world().resource::<saving::Lifeline>().clone();
    let handler = move || {
        // The process may not outlive this call.
        lifeline.write_now();
        flag.store(true, Ordering::Relaxed);
        waker.wake();
    };
    if let Err(cause) = platform::on_interrupt(handler) {
        error!("signals will end the game without a last save: {cause}");
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Interrupted>()
        .init_resource::<EarlierTurns>()
        // After input, so that keys that came first are played first.
        .add_systems(Update, end_when_told.after(Phase::Input).before(Phase::Frame));
}

pub fn begin_new(world: &mut World, save: Save, slot: Slot, keeps_file: bool) {
    // It may come from a release that kept badges only in the save.
    let _ = Save::load(slot.path()).map(|old| Earned::note(&world.resource::<Folders>().home, &old));
    // A run that is over is never written.
    match if save.state.status == Status::Playing { slot.keep_replaced() } else { Ok(()) } {
        Ok(()) => open(world, save, slot, keeps_file, false),
        Err(error) => world.insert_resource(Dialog::notice(t!("session-old-save-cannot"), error)),
    }
}

/// Goes on with a run, and with its replay.
pub fn begin(world: &mut World, save: Save, slot: Slot, keeps_file: bool) {
    open(world, save, slot, keeps_file, true);
}

fn open(world: &mut World, mut save: Save, slot: Slot, keeps_file: bool, is_continued: bool) {
    world.remove_resource::<Studio>();
    tries::note(&mut save);
    if let Some(aside) = slot.set_aside.as_ref().and_then(|path| path.file_name()) {
        world.insert_resource(Toast(t!("session-damaged-save-now", aside = aside.display())));
    }
    world.insert_resource(EarlierTurns::from_save(&mut save));
    world.resource::<Folders>().home.remember(&save.address);
    platform::now_playing(&if let PackAddress::Path(path) = &save.address {
        path.to_string_lossy()
    } else {
        "".into()
    });
    language::use_pack(Some(&world.resource::<Folders>().library.root(&save.address)));
    let save = reload::follow(world, save);
    run::begin(world, save);
    SeedProof::follow(world);
    Race::follow(world);
    Session::open(world, slot, keeps_file, is_continued);
    saving::record(world);
    states::resume(world);
}

/// Exists if the window was opened on a pack of the player's own, as an author does.
#[derive(Resource)]
pub struct Authoring(pub PackAddress);

/// `None` if the run is an author's, or is marked as edited already.
pub fn question_for_authors_key(world: &World, action: &UiAction) -> Option<Dialog> {
    let Journal { marks, address, .. } = world.resource();
    let is_authors = marks.edited || world.get_resource::<Authoring>().is_some_and(|authoring| authoring.0 == *address);
    let text = t!("session-reveals-edits-restarts");
    (!is_authors).then(|| Dialog::confirm(t!("session-key-for-level"), text, t!("ui-use-anyway"), action.clone()))
}

pub fn retry(world: &mut World) {
    let is_invited = world.resource::<Knowledge>().dungeon.pack.rules.retries;
    match run::snapshot(world).filter(|_| is_invited).as_ref().and_then(run::retry_floor) {
        Some(save) => {
            world.insert_resource(EarlierTurns::default());
            run::begin(world, save);
            saving::record(world);
            states::resume(world);
        }
        None => world.insert_resource(Toast(t!("session-pack-has-no").into())),
    }
}

fn end_when_told(
    interrupted: Res<Interrupted>,
    mut close_requests: MessageReader<WindowCloseRequested>,
    mut exit: MessageWriter<AppExit>,
    mut commands: Commands,
) {
    if interrupted.0.load(Ordering::Relaxed) {
        // Nobody may be there to ask. The lifeline saves, and reports a failure on stderr.
        exit.write(AppExit::Success);
    } else if close_requests.read().count() > 0 {
        commands.queue(UiAction::Leave(Destination::Desktop));
    }
}

pub fn leave(world: &mut World, destination: Destination) {
    let unwritten = world.get_resource_mut::<Studio>().filter(|_| matches!(destination, Destination::Desktop));
    if let Some(Err(cause)) = unwritten.map(|mut studio| studio.flush()) {
        let yes = t!("session-quit-lose-what");
        return world.insert_resource(Dialog::confirm(
            t!("session-your-edits-not"),
            cause,
            yes,
            UiAction::LeaveUnsaved(destination),
        ));
    }
    let Some(Err(cause)) = world.get_resource::<Session>().map(Session::flush) else {
        return leave_unsaved(world, destination);
    };
    let choices = [
        MenuEntry::new('n', t!("session-stay"), UiAction::Nothing),
        MenuEntry::new('r', t!("session-try-save-again"), UiAction::Leave(destination)),
        MenuEntry::new('y', t!("session-leave-lose-turns"), UiAction::LeaveUnsaved(destination)),
    ];
    world.insert_resource(Dialog::question(t!("session-your-run-not"), format!("{cause}."), choices));
}

/// Leaves any run, for another. Returns false if it cannot be saved, and so is still there with a question of its own.
pub fn make_way(world: &mut World) -> bool {
    leave(world, Destination::MainMenu);
    !world.contains_resource::<Knowledge>()
}

pub fn leave_unsaved(world: &mut World, destination: Destination) {
    let ended = run::snapshot(world);
    let mut earlier = std::mem::take(&mut *world.resource_mut::<EarlierTurns>());
    let aftermath = world.remove_resource::<Aftermath>();
    aftermath.iter().for_each(|aftermath| aftermath.catch_up(&world.resource::<Folders>().home.history()));
    let turning_point = aftermath.and_then(|aftermath| aftermath.turning_point());
    let last_chance = world.remove_resource::<LastChance>().and_then(|search| Some(search.win()?.0.clone()));
    world.remove_resource::<Race>();
    let record = world.get_resource::<Session>().and_then(|session| session.record.clone());
    let slot = Session::close(world);
    reload::stop_following(world);
    run::end(world);
    language::use_pack(None);
    states::go(world, Screen::MainMenu);
    world.remove_resource::<Rehearsal>();
    if world.contains_resource::<Studio>() {
        states::open(world, Menu::Editor);
    }

    if let Some(ended) = ended.as_ref().filter(|_| !matches!(destination, Destination::MainMenu)) {
        language::use_pack(Some(&world.resource::<Folders>().library.root(&ended.address)));
    }

    let next = match destination {
        Destination::MainMenu => None,
        Destination::Tactics => {
            states::open(world, Menu::Tactics);
            None
        }
        Destination::Desktop => {
            world.write_message(AppExit::Success);
            None
        }
        Destination::FloorStart => ended.as_ref().and_then(run::retry_floor),
        Destination::TurnBefore => ended.and_then(|ended| earlier.take_back(&ended)).map(|save| earlier.added_to(save)),
        Destination::TurningPoint => turning_point,
        Destination::LastChance => last_chance.zip(ended).map(|(save, ended)| as_practice(save, ended.marks)),
        Destination::Appendix => ended.as_ref().and_then(run::go_on),
        Destination::SameSeed | Destination::NewGame => {
            ended.and_then(|ended| {
                let is_again = matches!(destination, Destination::SameSeed);
                let mut start = Start { seed: is_again.then_some(ended.state.seed), ..Start::like(&ended) };
                let Save { pack, address, contest, .. } = ended;
                let contest = match contest {
                    Contest::Daily { .. } if is_again => Contest::Daily { is_first_try: false },
                    Contest::Race(_) if is_again => contest,
                    Contest::Plain => contest,
                    // The day or the sender chose its class and edition, which the player may not have opened.
                    _ => {
                        start.edition = Some(world.resource::<NewGameSetup>().edition);
                        Contest::Plain
                    }
                };
                if address == PackAddress::Campaign && start.act.is_some() {
                    UiAction::Draft(Box::new(start)).apply(world);
                    return None;
                } else if address == PackAddress::Campaign && !is_again {
                    let folders = world.resource::<Folders>().clone();
                    world.resource_mut::<NewGameSetup>().read_history(&folders);
                    start.skips_lessons = world.resource::<NewGameSetup>().skips_lessons();
                }
                // With any edits since, unless they have broken it.
                let edited = Reading::of(&address, &world.resource::<Folders>().library).compile().0;
                edited
                    .and_then(|edited| start.run(edited.into(), &address).ok())
                    .or_else(|| start.run(pack, &address).ok())
                    .map(|save| Save { contest, ..save })
            })
        }
    };
    if let Some((save, (path, keeps_file))) = next.zip(slot) {
        match Slot::claim(&path) {
            // It is the same run, so it leaves the history, and its replay goes on from the death.
            Ok(slot) if matches!(destination, Destination::TurnBefore) => {
                let history = world.resource::<Folders>().home.history();
                record
                    .iter()
                    .for_each(|it| _ = keep::move_to(&it.replay_in(&history), &keep::replay_beside(slot.path())));
                begin(world, save, slot, keeps_file);
                world.insert_resource(earlier);
                if world.resource::<Session>().flush().is_ok() {
                    record.iter().for_each(|record| _ = record.withdraw(&history));
                }
            }
            Ok(slot) => begin_new(world, save, slot, keeps_file),
            Err(error) => world.insert_resource(Dialog::notice(t!("ui-game-cannot-be"), error)),
        }
    }
}
