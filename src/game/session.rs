//! A run in the window, from its first save to its last.

use std::{
    path::PathBuf,
    sync::{
        Arc, Mutex, PoisonError,
        atomic::{AtomicBool, Ordering},
        mpsc::{Receiver, TryRecvError},
    },
    time::SystemTime,
};

use bevy::{prelude::*, window::WindowCloseRequested};

use super::{
    Folders, Opening, Phase,
    deeds::{self, Deed, Destination},
    menu::{Choice, Dialog},
    pacing::Waker,
    reload,
    screens::Toast,
    states::{self, Screen},
};
use crate::{
    rules::Status,
    run::{self, Start},
    save::{Job, Record, Save, Saver, Slot},
};

/// The saver of the run in progress, where it can be reached after the app has ended or panicked.
#[derive(Resource, Clone, Default)]
pub(super) struct Lifeline(Arc<Mutex<Option<Saver>>>);

impl Lifeline {
    /// Where the run is saved, or why it is not. `None` if there is no run.
    pub fn flush(&self) -> Option<Result<PathBuf, String>> {
        self.replace(None).map(|saver| saver.flush().map(|()| saver.path().into()))
    }

    fn replace(&self, saver: Option<Saver>) -> Option<Saver> {
        std::mem::replace(&mut self.0.lock().unwrap_or_else(PoisonError::into_inner), saver)
    }
}

/// On macOS, Quit ends the process as soon as the world is cleared, and `App::run` never returns.
impl Drop for Lifeline {
    fn drop(&mut self) {
        let _ = self.0.lock().unwrap_or_else(PoisonError::into_inner).as_ref().map(Saver::flush);
    }
}

#[derive(Resource)]
pub(super) struct Session {
    saver: Saver,
    keeps_file: bool,
    /// Whether the run's end has gone to the saver. Nothing may be saved after that.
    is_closed: bool,
    /// Why the last attempt to save failed, until one succeeds.
    failure: Arc<Mutex<Option<String>>>,
    /// The answer to the save key, while it is awaited.
    asked: Option<Mutex<Receiver<Result<(), String>>>>,
}

/// Set by SIGINT, SIGTERM and SIGHUP.
#[derive(Resource, Clone, Default)]
struct Interrupted(Arc<AtomicBool>);

/// A process has one handler, so this is apart from the plugin, which tests build many times.
pub(super) fn hear_signals(app: &mut App) {
    let (flag, waker) = (app.world().resource::<Interrupted>().0.clone(), app.world().resource::<Waker>().clone());
    let handler = move || {
        flag.store(true, Ordering::Relaxed);
        waker.wake();
    };
    if let Err(cause) = ctrlc::set_handler(handler) {
        error!("signals will end the game without a last save: {cause}");
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Interrupted>()
        .add_systems(Update, announce_save.in_set(Phase::News).run_if(resource_exists::<Session>))
        // After input, so that keys that came first are played first.
        .add_systems(Update, end_when_told.after(Phase::Input).before(Phase::Frame));
}

pub(super) fn open_with(world: &mut World, opening: Opening) {
    match opening {
        Opening::Menu => {}
        Opening::AskToReplace(save) => deeds::ask_to_replace(world, save),
        Opening::New { save, slot, keeps_file } => Session::begin_new(world, save, slot, keeps_file),
        Opening::Resume { save, slot, keeps_file } => Session::begin(world, save, slot, keeps_file),
    }
}

impl Session {
    pub fn begin_new(world: &mut World, save: Save, slot: Slot, keeps_file: bool) {
        match slot.keep_replaced() {
            Ok(()) => Self::begin(world, save, slot, keeps_file),
            Err(error) => world.insert_resource(Dialog::notice("The old save cannot be put away", error)),
        }
    }

    pub fn begin(world: &mut World, save: Save, slot: Slot, keeps_file: bool) {
        if let Some(aside) = slot.set_aside.as_ref().and_then(|path| path.file_name()) {
            world.insert_resource(Toast(format!("The damaged save is now {}.", aside.display())));
        }
        let failure = Arc::new(Mutex::new(None));
        let (shared, waker) = (failure.clone(), world.resource::<Waker>().clone());
        let saver = Saver::start(slot, move |outcome, was_asked| {
            let mut failure = shared.lock().unwrap_or_else(PoisonError::into_inner);
            // A routine save changes nothing on screen, and is not worth a frame.
            if std::mem::replace(&mut *failure, outcome.err()) != *failure || was_asked {
                waker.wake();
            }
        });
        world.resource::<Lifeline>().replace(Some(saver.clone()));
        let is_closed = save.state.status != Status::Playing;
        world.insert_resource(Self { saver, keeps_file, is_closed, failure, asked: None });
        let save = reload::follow(world, save);
        run::begin(world, save);
        record(world);
        Deed::Resume.apply(world);
    }

    pub fn failure(&self) -> Option<String> {
        self.failure.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }
}

/// Hands the run as it stands to the saver. Whatever changes the run calls this at once, so that
/// even a panic has only to wait for the saver.
pub(super) fn record(world: &mut World) {
    let Some(save) = run::snapshot(world).map(Box::new) else { return };
    let history = world.resource::<Folders>().home.history();
    let mut session = world.resource_mut::<Session>();
    if session.is_closed {
        return;
    }
    session.is_closed = save.state.status != Status::Playing;
    session.saver.submit(if session.is_closed {
        let record = Box::new(Record::of(&save, SystemTime::now()));
        Job::Finish { record, history, last: session.keeps_file.then_some(save) }
    } else {
        Job::Write(save)
    });
}

pub(super) fn save_now(world: &mut World) {
    record(world);
    let mut session = world.resource_mut::<Session>();
    session.asked = Some(Mutex::new(session.saver.hurry()));
}

fn announce_save(mut session: ResMut<Session>, mut commands: Commands) {
    let Some(answer) = session.asked.as_mut().and_then(|answer| answer.get_mut().ok()) else { return };
    match answer.try_recv() {
        Err(TryRecvError::Empty) => return,
        Ok(Ok(())) => commands.insert_resource(Toast("Game saved.".into())),
        // The failure has a banner of its own.
        Ok(Err(_)) | Err(TryRecvError::Disconnected) => {}
    }
    session.asked = None;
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
        commands.queue(Deed::Leave(Destination::Desktop));
    }
}

pub(super) fn leave(world: &mut World, destination: Destination) {
    let Some(Err(cause)) = world.get_resource::<Session>().map(|session| session.saver.flush()) else {
        return leave_unsaved(world, destination);
    };
    let choices = [
        Choice::new('n', "Stay", Deed::Nothing),
        Choice::new('r', "Try to save again", Deed::Leave(destination)),
        Choice::new('y', "Leave, and lose the turns since the last save", Deed::LeaveUnsaved(destination)),
    ];
    world.insert_resource(Dialog::question("Your run is not saved", format!("{cause}."), choices));
}

pub(super) fn leave_unsaved(world: &mut World, destination: Destination) {
    let ended = run::snapshot(world);
    let slot = world.remove_resource::<Session>().map(|session| {
        let slot = (session.saver.path().to_owned(), session.keeps_file);
        session.saver.close();
        slot
    });
    world.resource::<Lifeline>().replace(None);
    reload::stop_following(world);
    run::end(world);
    states::go(world, Screen::MainMenu);

    let next = match destination {
        Destination::MainMenu => None,
        Destination::Desktop => {
            world.write_message(AppExit::Success);
            None
        }
        Destination::FloorStart => ended.as_ref().and_then(run::retry_floor),
        Destination::SameSeed => ended.and_then(|Save { pack, address, state, .. }| {
            Start { seed: Some(state.seed), class: Some(state.class.to_string()), ..default() }.run(pack, &address).ok()
        }),
    };
    if let Some((save, (path, keeps_file))) = next.zip(slot) {
        match Slot::claim(&path) {
            Ok(slot) => Session::begin_new(world, save, slot, keeps_file),
            Err(error) => world.insert_resource(Dialog::notice("The game cannot be saved", error)),
        }
    }
}
