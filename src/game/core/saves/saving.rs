//! Keeps the run in the window saved.

use std::{
    path::PathBuf,
    sync::{
        Arc, Mutex, PoisonError,
        mpsc::{Receiver, TryRecvError},
    },
};

use bevy::{ecs::change_detection::Tick, prelude::*};

use super::{earlier_turns::EarlierTurns, replay_writer::Chronicle};
use crate::{
    game::core::{folders::Folders, frame::Phase, menus::toast::Toast, pacing::Waker},
    platform,
    replay::{Cover, Moment},
    rules::{Command, Event, Knowledge, Status},
    run::{self, Journal},
    save::{Job, Record, Saver, Slot, keep::replay_beside},
};

/// The saver of the run in progress, where it can be reached after the app has ended or panicked.
#[derive(Resource, Clone, Default)]
pub struct Lifeline(Arc<Mutex<Option<Saver>>>);

impl Lifeline {
    /// Where the run is saved, or why it is not. `None` if there is no run.
    pub fn flush(&self) -> Option<Result<PathBuf, String>> {
        self.replace(None).map(|saver| saver.flush().map(|()| saver.path().into()))
    }

    /// A failure is left for [`Self::flush`] to report.
    pub fn write_now(&self) {
        let _ = self.0.lock().unwrap_or_else(PoisonError::into_inner).as_ref().map(Saver::flush);
    }

    fn replace(&self, saver: Option<Saver>) -> Option<Saver> {
        std::mem::replace(&mut self.0.lock().unwrap_or_else(PoisonError::into_inner), saver)
    }
}

/// On macOS, Quit ends the process as soon as the world is cleared, and `App::run` never returns.
impl Drop for Lifeline {
    fn drop(&mut self) {
        self.write_now();
    }
}

/// Exists while there is a run, unless that is a trial from the editor.
#[derive(Resource)]
pub struct Session {
    saver: Saver,
    pub keeps_file: bool,
    /// Whether the run's end has gone to the saver. Nothing may be saved after that.
    is_closed: bool,
    /// Why the last attempt to save failed, until one succeeds.
    failure: Arc<Mutex<Option<String>>>,
    /// The answer to the save key, while it is awaited.
    asked: Option<Mutex<Receiver<Result<(), String>>>>,
    /// `None` for a run that was over when it was opened.
    chronicle: Option<Chronicle>,
    /// When the knowledge that was last added to it had changed.
    chronicled: Option<Tick>,
    /// Of a run that has ended in this session.
    pub record: Option<Record>,
}

pub fn plugin(app: &mut App) {
    app.add_systems(Update, announce_save.in_set(Phase::News).run_if(resource_exists::<Session>));
}

impl Session {
    /// For the world's run. One that is over already has its record.
    pub fn open(world: &mut World, slot: Slot, keeps_file: bool, is_continued: bool) {
        let known = world.resource::<Knowledge>();
        let is_over = known.progress.status != Status::Playing;
        let (path, cover) = (replay_beside(slot.path()), Cover::of(known, &world.resource::<Journal>().address));
        let chronicle = (!is_over).then(|| Chronicle::open(path, cover, is_continued));
        let failure = Arc::new(Mutex::new(None));
        let (shared, waker) = (failure.clone(), world.resource::<Waker>().clone());
        let saver = Saver::start(slot, world.resource::<Folders>().home.clone(), move |outcome, was_asked| {
            let mut failure = shared.lock().unwrap_or_else(PoisonError::into_inner);
            // A routine save changes nothing on screen, and is not worth a frame.
            if std::mem::replace(&mut *failure, outcome.err()) != *failure || was_asked {
                waker.wake();
            }
        });
        world.resource::<Lifeline>().replace(Some(saver.clone()));
        world.insert_resource(Self {
            saver,
            keeps_file,
            is_closed: is_over,
            failure,
            asked: None,
            chronicle,
            chronicled: None,
            record: None,
        });
    }

    /// Gives up what is not written yet. Returns the save's path, and whether that file is kept.
    pub fn close(world: &mut World) -> Option<(PathBuf, bool)> {
        let Self { saver, keeps_file, .. } = world.remove_resource()?;
        let path = saver.path().to_owned();
        saver.close();
        world.resource::<Lifeline>().replace(None);
        Some((path, keeps_file))
    }

    pub fn path(&self) -> &std::path::Path {
        self.saver.path()
    }

    /// Of a run that is over.
    pub fn wait_for_replay(&self) {
        self.chronicle.iter().for_each(Chronicle::wait);
    }

    pub fn flush(&self) -> Result<(), String> {
        self.saver.flush()
    }

    pub fn failure(&self) -> Option<String> {
        self.failure.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }
}

/// Hands the run as it stands to the saver. Whatever changes the run calls this at once, so that
/// even a panic has only to wait for the saver.
pub fn record(world: &mut World) {
    record_turn(world, None, Vec::new());
}

/// The same after a command that was carried out.
pub fn record_turn(world: &mut World, command: Option<Command>, events: Vec<Event>) {
    let Some(mut save) = world.contains_resource::<Session>().then(|| run::snapshot(world)).flatten().map(Box::new)
    else {
        return;
    };
    *save = world.resource::<EarlierTurns>().added_to(*save);
    let history = world.resource::<Folders>().home.history();
    let known = world.resource_ref::<Knowledge>();
    let changed = Some(known.last_changed());
    let moment = (command.is_some() || changed != world.resource::<Session>().chronicled).then(|| Moment {
        known: Knowledge::clone(&known),
        command,
        events,
    });
    let mut session = world.resource_mut::<Session>();
    if session.is_closed {
        return;
    }
    session.chronicled = changed;
    session.chronicle.iter().zip(moment).for_each(|(chronicle, moment)| chronicle.add(moment));
    session.is_closed = save.state.status != Status::Playing;
    session.record = session.is_closed.then(|| Record::of(&save, platform::now()));
    session.saver.submit(match &session.record {
        Some(record) => {
            session.chronicle.iter().for_each(|chronicle| chronicle.finish(record.replay_in(&history)));
            Job::Finish { record: Box::new(record.clone()), last: save, keeps_file: session.keeps_file }
        }
        None => Job::Write(save),
    });
}

pub fn save_now(world: &mut World) {
    record(world);
    let Some(mut session) = world.get_resource_mut::<Session>() else {
        return world.insert_resource(Toast(t!("saving-trial-not-saved").into()));
    };
    session.asked = Some(Mutex::new(session.saver.hurry()));
}

fn announce_save(mut session: ResMut<Session>, mut commands: Commands) {
    let Some(answer) = session.asked.as_mut().and_then(|answer| answer.get_mut().ok()) else { return };
    match answer.try_recv() {
        Err(TryRecvError::Empty) => return,
        Ok(Ok(())) => commands.insert_resource(Toast(t!("saving-game-saved").into())),
        // The failure has a banner of its own.
        Ok(Err(_)) | Err(TryRecvError::Disconnected) => {}
    }
    session.asked = None;
}
