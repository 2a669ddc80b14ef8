//! Writes the run's replay in the background. What cannot be written waits, and is tried again.

use std::{io, path::PathBuf, time::Duration};

use bevy::log::error;

use crate::{
    platform::{Chore, Instant, Worker},
    replay::{Cover, Moment, Recorder},
    save::keep,
};

/// The frame that answers a key gets the cores first.
const PAUSE: Duration = Duration::from_millis(80);
const RETRY_PAUSE: Duration = Duration::from_secs(1);

struct Annalist {
    path: PathBuf,
    cover: Cover,
    /// Whether the file is this run's. If not, it is begun afresh.
    is_begun: bool,
    /// `None` before the file is open, after a failure, and once it is finished.
    recorder: Option<Recorder>,
    /// How many frames the file had before those that wait.
    frames: Option<usize>,
    waiting: Vec<Moment>,
    /// Where the file goes, once the run is over.
    target: Option<PathBuf>,
    due: Option<Instant>,
}

impl Chore for Annalist {
    fn due(&self) -> Option<Instant> {
        self.due
    }

    fn catch_up(&mut self) {
        self.due = self.write().err().map(|_| Instant::now() + RETRY_PAUSE);
    }
}

impl Annalist {
    fn write(&mut self) -> io::Result<()> {
        let open = if self.is_begun { Recorder::resume } else { Recorder::begin };
        let mut recorder = self.recorder.take().map_or_else(|| open(&self.path, &self.cover), Ok)?;
        self.is_begun = true;
        // A write that failed may have got some of them in.
        let written = recorder.frames.saturating_sub(*self.frames.get_or_insert(recorder.frames));
        self.waiting.iter().skip(written).try_for_each(|moment| recorder.add(moment))?;
        recorder.flush()?;
        (self.frames, self.waiting) = (Some(recorder.frames), Vec::new());
        match &self.target {
            Some(target) => recorder.finish().and_then(|()| keep::move_to(&self.path, target))?,
            None => self.recorder = Some(recorder),
        }
        Ok(())
    }

    fn close(&mut self) {
        let written = self.due.take().map_or(Ok(()), |_| self.write());
        if let Err(cause) = written.and(self.recorder.take().map_or(Ok(()), Recorder::finish)) {
            error!("the replay is not whole: {cause}");
        }
    }
}

/// Dropping it waits for the file.
pub struct Chronicle(Worker<Annalist>);

impl Chronicle {
    pub fn open(path: PathBuf, cover: Cover, is_continued: bool) -> Self {
        let (recorder, frames, waiting, target) = Default::default();
        let due = Some(Instant::now());
        Self(Worker::start(Annalist { path, cover, is_begun: is_continued, recorder, frames, waiting, target, due }))
    }

    pub fn add(&self, moment: Moment) {
        self.0.send(|annalist| {
            annalist.waiting.push(moment);
            annalist.due.get_or_insert(Instant::now() + PAUSE);
        });
    }

    /// Until all that was added has been tried.
    pub fn wait(&self) {
        self.0.ask(|annalist| annalist.due.map(|_| annalist.catch_up()));
    }

    /// Finishes the file, and moves it there.
    pub fn finish(&self, target: PathBuf) {
        self.0.send(move |annalist| {
            annalist.target = Some(target);
            annalist.catch_up();
        });
    }
}

impl Drop for Chronicle {
    fn drop(&mut self) {
        self.0.ask(Annalist::close);
    }
}
