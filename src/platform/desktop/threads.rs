//! Work that must not delay a key, on threads.

use std::{
    sync::mpsc::{self, Receiver, RecvTimeoutError, Sender},
    thread,
    time::{Duration, Instant},
};

use crate::platform::{Chore, Errand};

/// An errand that is being run. Dropping this calls it off after its step.
pub struct Running(Sender<Instant>);

impl Running {
    pub fn start<E: Errand>(errand: E, post: impl FnOnce(E::Answer) + Send + 'static) -> Self {
        let (rests, asked) = mpsc::channel::<Instant>();
        spawn(move || {
            for step in errand.steps() {
                if let Some(answer) = step {
                    return post(answer);
                }
                let mut until = Instant::now();
                loop {
                    match asked.recv_timeout(until.saturating_duration_since(Instant::now())) {
                        Ok(later) => until = until.max(later),
                        Err(RecvTimeoutError::Timeout) => break,
                        Err(RecvTimeoutError::Disconnected) => return,
                    }
                }
            }
        });
        Self(rests)
    }

    pub fn rest(&self, time: Duration) {
        _ = self.0.send(Instant::now() + time);
    }
}

pub fn after(wait: Duration, work: impl FnOnce() + Send + 'static) {
    spawn(move || {
        thread::sleep(wait);
        work();
    });
}

type Task<C> = Box<dyn FnOnce(&mut C) + Send>;

/// Looks after a chore on a thread of its own, until its last clone is dropped.
pub struct Worker<C>(Sender<Task<C>>);

impl<C> Clone for Worker<C> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<C: Chore> Worker<C> {
    pub fn start(chore: C) -> Self {
        let (errands, inbox) = mpsc::channel();
        spawn(move || serve(chore, &inbox));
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

fn serve<C: Chore>(mut chore: C, inbox: &Receiver<Task<C>>) {
    loop {
        match inbox.recv_timeout(chore.due().map_or(Duration::MAX, |due| due.saturating_duration_since(Instant::now())))
        {
            Ok(errand) => errand(&mut chore),
            Err(RecvTimeoutError::Timeout) => chore.catch_up(),
            Err(RecvTimeoutError::Disconnected) => return,
        }
    }
}

/// Under the name of this thread, so that in tests it belongs to the test that began it.
fn spawn(work: impl FnOnce() + Send + 'static) {
    thread::Builder::new().name(own_name()).spawn(work).expect("the system has room for a thread");
}

pub fn own_name() -> String {
    thread::current().name().unwrap_or_default().into()
}
