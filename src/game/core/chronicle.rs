//! Writes the run's replay on a thread of its own. If that fails, the run goes on without.

use std::time::Duration;
use std::{
    fs, io,
    path::{Path, PathBuf},
    sync::mpsc::{self, Receiver, Sender},
    thread::{self, JoinHandle},
};

use bevy::log::error;

use crate::replay::{Cover, Moment, Recorder};

const PAUSE: Duration = Duration::from_millis(80);

enum Assignment {
    Add(Box<Moment>),
    /// Finishes the file, and moves it here.
    Finish(PathBuf),
}

/// Dropping it waits for the file.
pub struct Chronicle(Option<(Sender<Assignment>, JoinHandle<io::Result<()>>)>);

impl Chronicle {
    pub fn open(path: PathBuf, cover: Cover, is_continued: bool) -> Self {
        let (assignments, inbox) = mpsc::channel();
        let write = move || {
            let recorder = if is_continued { Recorder::resume(&path, &cover) } else { Recorder::begin(&path, &cover) };
            serve(recorder, &path, &inbox)
        };
        Self(Some((assignments, thread::spawn(write))))
    }

    fn send(&self, assignment: Assignment) {
        if let Some((assignments, _)) = &self.0 {
            let _ = assignments.send(assignment);
        }
    }

    pub fn add(&self, moment: Moment) {
        self.send(Assignment::Add(Box::new(moment)));
    }

    pub fn finish(&self, target: PathBuf) {
        self.send(Assignment::Finish(target));
    }

    /// Takes no more, and waits until all is written.
    pub fn close(&mut self) {
        if let Some((assignments, thread)) = self.0.take() {
            drop(assignments);
            if let Ok(Err(cause)) = thread.join() {
                error!("the replay is not whole: {cause}");
            }
        }
    }
}

impl Drop for Chronicle {
    fn drop(&mut self) {
        self.close();
    }
}

/// After a failure it still moves what there is, for that plays as far as it is whole.
fn serve(mut recorder: io::Result<Recorder>, path: &Path, inbox: &Receiver<Assignment>) -> io::Result<()> {
    // The frame that answers a key gets the cores first.
    let after_a_pause = |first| {
        thread::sleep(PAUSE);
        [first].into_iter().chain(inbox.try_iter())
    };
    for assignment in inbox.iter().flat_map(after_a_pause) {
        match assignment {
            Assignment::Add(moment) => {
                recorder = recorder
                    .and_then(|mut recorder| recorder.add(&moment).and_then(|()| recorder.flush()).map(|()| recorder));
            }
            Assignment::Finish(target) => {
                let finished = recorder.and_then(Recorder::finish);
                target.parent().map_or(Ok(()), fs::create_dir_all)?;
                // A save of the player's own may lie on another disk than the history.
                return finished.and(fs::copy(path, target).and_then(|_| fs::remove_file(path)));
            }
        }
    }
    recorder?.finish()
}
