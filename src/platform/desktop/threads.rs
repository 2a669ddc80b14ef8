//! Work that must not delay a key, on threads.

use std::{
    sync::mpsc::{self, Receiver, RecvTimeoutError, Sender},
    thread,
    time::{Duration, Instant},
};

use crate::platform::Chore;

pub fn in_background(work: impl FnOnce() + Send + 'static) {
    thread::spawn(work);
}

pub fn after(wait: Duration, work: impl FnOnce() + Send + 'static) {
    thread::spawn(move || {
        thread::sleep(wait);
        work();
    });
}

type Errand<C> = Box<dyn FnOnce(&mut C) + Send>;

/// Looks after a chore on a thread of its own, until its last clone is dropped.
pub struct Worker<C>(Sender<Errand<C>>);

impl<C> Clone for Worker<C> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<C: Chore> Worker<C> {
    pub fn start(chore: C) -> Self {
        let (errands, inbox) = mpsc::channel();
        thread::spawn(move || serve(chore, &inbox));
        Self(errands)
    }

    /// Errands are run in the order of their sending.
    pub fn send(&self, errand: impl FnOnce(&mut C) + Send + 'static) {
        // A thread that has gone shows in the next answer.
        let _ = self.0.send(Box::new(errand));
    }

    /// Waits for the answer. There is none if the chore has panicked.
    pub fn ask<T: Send + 'static>(&self, errand: impl FnOnce(&mut C) -> T + Send + 'static) -> Option<T> {
        let (reply, answer) = mpsc::channel();
        self.send(move |chore| drop(reply.send(errand(chore))));
        answer.recv().ok()
    }
}

fn serve<C: Chore>(mut chore: C, inbox: &Receiver<Errand<C>>) {
    loop {
        match inbox.recv_timeout(chore.due().map_or(Duration::MAX, |due| due.saturating_duration_since(Instant::now())))
        {
            Ok(errand) => errand(&mut chore),
            Err(RecvTimeoutError::Timeout) => chore.catch_up(),
            Err(RecvTimeoutError::Disconnected) => return,
        }
    }
}
