use std::{
    path::{Path, PathBuf},
    sync::mpsc::{self, Receiver, RecvTimeoutError, Sender},
    thread,
    time::{Duration, Instant},
};

use super::{Record, Save, SaveError, Slot};

/// The pause between writes while turns keep coming.
const PAUSE: Duration = Duration::from_millis(250);
const RETRY_PAUSE: Duration = Duration::from_secs(1);

pub(crate) enum Job {
    Write(Box<Save>),
    /// Enters a finished run in the history. Its save is then replaced by `last`, or removed.
    Finish {
        record: Box<Record>,
        history: PathBuf,
        last: Option<Box<Save>>,
    },
}

enum Request {
    Do(Job),
    Hurry(Sender<Result<(), String>>),
    Close(Sender<()>),
}

/// Writes one slot on a thread of its own, so that a slow disk delays no key. Only the newest job
/// counts, and it is tried again until it succeeds.
#[derive(Clone)]
pub(crate) struct Saver {
    requests: Sender<Request>,
    path: PathBuf,
}

impl Saver {
    /// `report` hears of every attempt, and whether someone had asked for it.
    pub fn start(slot: Slot, report: impl Fn(Result<(), String>, bool) + Send + 'static) -> Self {
        let (requests, inbox) = mpsc::channel();
        let path = slot.path().into();
        thread::spawn(move || serve(slot, &inbox, report));
        Self { requests, path }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn submit(&self, job: Job) {
        // A thread that has gone shows as a failure of the next flush.
        let _ = self.requests.send(Request::Do(job));
    }

    /// Skips the pause. The answer comes when all that was submitted has been tried.
    pub fn hurry(&self) -> Receiver<Result<(), String>> {
        let (reply, answer) = mpsc::channel();
        let _ = self.requests.send(Request::Hurry(reply));
        answer
    }

    /// Waits until all that was submitted is on disk, or has failed once more.
    pub fn flush(&self) -> Result<(), String> {
        self.hurry().recv().unwrap_or_else(|_| Err("the saving thread has stopped".into()))
    }

    /// Gives up what is not written yet, and waits until the slot is free.
    pub fn close(self) {
        let (reply, answer) = mpsc::channel();
        let _ = self.requests.send(Request::Close(reply));
        let _ = answer.recv();
    }
}

fn serve(mut slot: Slot, inbox: &Receiver<Request>, report: impl Fn(Result<(), String>, bool)) {
    let mut pending = None;
    let mut due = Instant::now();
    loop {
        let request = match pending {
            Some(_) => inbox.recv_timeout(due.saturating_duration_since(Instant::now())),
            None => inbox.recv().map_err(RecvTimeoutError::from),
        };
        let reply = match request {
            Ok(Request::Do(job)) => {
                pending = Some(job);
                continue;
            }
            Ok(Request::Close(reply)) => {
                drop(slot);
                let _ = reply.send(());
                return;
            }
            Ok(Request::Hurry(reply)) => Some(reply),
            Err(RecvTimeoutError::Timeout) => None,
            Err(RecvTimeoutError::Disconnected) => return,
        };
        let outcome =
            pending.as_ref().map_or(Ok(()), |job| carry_out(job, &mut slot)).map_err(|error| error.to_string());
        due = Instant::now() + if outcome.is_ok() { PAUSE } else { RETRY_PAUSE };
        pending = pending.filter(|_| outcome.is_err());
        if let Some(reply) = &reply {
            let _ = reply.send(outcome.clone());
        }
        report(outcome, reply.is_some());
    }
}

fn carry_out(job: &Job, slot: &mut Slot) -> Result<(), SaveError> {
    match job {
        Job::Write(save) => slot.write(save),
        // The record goes first, so that an interruption leaves the run in both places and never in neither.
        Job::Finish { record, history, last } => {
            record.write(history)?;
            match last {
                Some(save) => slot.write(save),
                None => slot.empty(),
            }
        }
    }
}
