//! Writes the run's replay in the background. If that fails, the run goes on without.

use std::{
    io, mem,
    path::{Path, PathBuf},
    time::Duration,
};

use bevy::log::error;

use crate::{
    platform::{Chore, Instant, Worker, files},
    replay::{Cover, Moment, Recorder},
};

/// The frame that answers a key gets the cores first.
const PAUSE: Duration = Duration::from_millis(80);

struct Annalist {
    path: PathBuf,
    /// `None` before the file is open, and after it is finished.
    recorder: Option<io::Result<Recorder>>,
    waiting: Vec<Moment>,
    due: Option<Instant>,
}

impl Chore for Annalist {
    fn due(&self) -> Option<Instant> {
        self.due
    }

    fn catch_up(&mut self) {
        let waiting = mem::take(&mut self.waiting);
        let add = |mut recorder: Recorder| {
            waiting.iter().try_for_each(|moment| recorder.add(moment))?;
            recorder.flush().map(|()| recorder)
        };
        (self.recorder, self.due) = (self.recorder.take().map(|recorder| recorder.and_then(add)), None);
    }
}

impl Annalist {
    /// After a failure it still moves what there is, for that plays as far as it is whole.
    fn finish(&mut self, target: Option<&Path>) {
        self.catch_up();
        let Some(recorder) = self.recorder.take() else { return };
        let move_to = |target: &Path| {
            target.parent().map_or(Ok(()), files::create_dir_all)?;
            // A save of the player's own may lie on another disk than the history.
            files::copy(&self.path, target).and_then(|_| files::remove_file(&self.path))
        };
        if let Err(cause) = recorder.and_then(Recorder::finish).and(target.map_or(Ok(()), move_to)) {
            error!("the replay is not whole: {cause}");
        }
    }
}

/// Dropping it waits for the file.
pub struct Chronicle(Worker<Annalist>);

impl Chronicle {
    pub fn open(path: PathBuf, cover: Cover, is_continued: bool) -> Self {
        let worker = Worker::start(Annalist { path, recorder: None, waiting: Vec::new(), due: None });
        let open = if is_continued { Recorder::resume } else { Recorder::begin };
        worker.send(move |annalist| annalist.recorder = Some(open(&annalist.path, &cover)));
        Self(worker)
    }

    pub fn add(&self, moment: Moment) {
        self.0.send(|annalist| {
            annalist.waiting.push(moment);
            annalist.due.get_or_insert(Instant::now() + PAUSE);
        });
    }

    /// Finishes the file, and moves it there.
    pub fn finish(&self, target: PathBuf) {
        self.0.send(move |annalist| annalist.finish(Some(&target)));
    }
}

impl Drop for Chronicle {
    fn drop(&mut self) {
        self.0.ask(|annalist| annalist.finish(None));
    }
}
