use std::{
    path::{Path, PathBuf},
    sync::mpsc::{self, Receiver},
    time::Duration,
};

use super::{Earned, Home, Record, Save, SaveError, Slot};
use crate::platform::{Chore, Instant, Worker};

/// The pause between writes while turns keep coming.
const PAUSE: Duration = Duration::from_millis(250);
const RETRY_PAUSE: Duration = Duration::from_secs(1);

pub(crate) enum Job {
    Write(Box<Save>),
    /// Enters a finished run in the history. Its save is then replaced by `last`, or removed.
    Finish {
        record: Box<Record>,
        last: Box<Save>,
        keeps_file: bool,
    },
}

struct Scribe {
    /// `None` once it is closed.
    slot: Option<Slot>,
    home: Home,
    pending: Option<Job>,
    rested: Instant,
    report: Box<dyn Fn(Result<(), String>, bool) + Send>,
}

impl Scribe {
    /// The answer goes out before the report, which may start the frame that looks for it.
    fn write(&mut self, reply: Option<mpsc::Sender<Result<(), String>>>) {
        let job = self.pending.as_ref().zip(self.slot.as_mut());
        let outcome =
            job.map_or(Ok(()), |(job, slot)| carry_out(job, slot, &self.home)).map_err(|error| error.to_string());
        self.rested = Instant::now() + if outcome.is_ok() { PAUSE } else { RETRY_PAUSE };
        self.pending.take_if(|_| outcome.is_ok());
        if let Some(reply) = &reply {
            let _ = reply.send(outcome.clone());
        }
        (self.report)(outcome, reply.is_some());
    }
}

impl Chore for Scribe {
    fn due(&self) -> Option<Instant> {
        self.pending.as_ref().map(|_| self.rested)
    }

    fn catch_up(&mut self) {
        self.write(None);
    }
}

/// Writes one slot in the background, so that a slow disk delays no key. Only the newest job
/// counts, and it is tried again until it succeeds.
#[derive(Clone)]
pub(crate) struct Saver {
    scribe: Worker<Scribe>,
    path: PathBuf,
}

impl Saver {
    /// `report` hears of every attempt, and whether someone had asked for it.
    pub fn start(slot: Slot, home: Home, report: impl Fn(Result<(), String>, bool) + Send + 'static) -> Self {
        let path = slot.path().into();
        let scribe = Scribe { slot: Some(slot), home, pending: None, rested: Instant::now(), report: Box::new(report) };
        Self { scribe: Worker::start(scribe), path }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn submit(&self, job: Job) {
        self.scribe.send(|scribe| scribe.pending = Some(job));
    }

    /// Skips the pause. The answer comes when all that was submitted has been tried.
    pub fn hurry(&self) -> Receiver<Result<(), String>> {
        let (reply, answer) = mpsc::channel();
        self.scribe.send(|scribe| scribe.write(Some(reply)));
        answer
    }

    /// Waits until all that was submitted is on disk, or has failed once more.
    pub fn flush(&self) -> Result<(), String> {
        self.hurry().recv().unwrap_or_else(|_| Err("the saving thread has stopped".into()))
    }

    /// Gives up what is not written yet, and waits until the slot is free.
    pub fn close(self) {
        self.scribe.ask(|scribe| (scribe.slot, scribe.pending) = (None, None));
    }
}

fn carry_out(job: &Job, slot: &mut Slot, home: &Home) -> Result<(), SaveError> {
    let (Job::Write(save) | Job::Finish { last: save, .. }) = job;
    // The save and the record hold the same, so a fault of this file stops neither.
    let _ = Earned::note(home, save);
    match job {
        Job::Write(_) => slot.write(save),
        // The record goes first, so that an interruption leaves the run in both places and never in neither.
        Job::Finish { record, keeps_file, .. } => {
            record.write(&home.history())?;
            if *keeps_file { slot.write(save) } else { slot.empty() }
        }
    }
}
