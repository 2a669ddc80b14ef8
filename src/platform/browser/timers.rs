//! Work that must not delay a key, between frames.

use std::{
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use wasm_bindgen::prelude::*;
use web_time::Instant;

use crate::platform::Chore;

#[wasm_bindgen(raw_module = "./host.js")]
extern "C" {
    /// Sooner if the tab is hidden, for it may be closing.
    fn later(milliseconds: f64, work: JsValue);
}

pub fn after(wait: Duration, work: impl FnOnce() + 'static) {
    later((wait.as_secs_f64() * 1000.0).ceil(), Closure::once_into_js(work));
}

struct Desk<C> {
    chore: C,
    /// The time for which a timer is running.
    alarm: Option<Instant>,
}

/// Runs errands at once, and the rest of a chore by a timer, until its last clone is dropped.
pub struct Worker<C>(Arc<Mutex<Desk<C>>>);

impl<C> Clone for Worker<C> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<C: Chore> Worker<C> {
    pub fn start(chore: C) -> Self {
        let worker = Self(Arc::new(Mutex::new(Desk { chore, alarm: None })));
        worker.send(|_| {});
        worker
    }

    pub fn send(&self, errand: impl FnOnce(&mut C)) {
        self.ask(errand);
    }

    pub fn ask<T>(&self, errand: impl FnOnce(&mut C) -> T) -> Option<T> {
        let answer = errand(&mut self.desk().chore);
        self.set_alarm();
        Some(answer)
    }

    fn desk(&self) -> MutexGuard<'_, Desk<C>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn set_alarm(&self) {
        let mut desk = self.desk();
        let due = desk.chore.due();
        if let Some(due) = due.filter(|_| desk.alarm != due) {
            let desk = Arc::downgrade(&self.0);
            after(due.saturating_duration_since(Instant::now()), move || {
                _ = desk.upgrade().map(|desk| Self(desk).ring(due))
            });
        }
        desk.alarm = due;
    }

    /// A timer cannot be called off, so one for another time does nothing.
    fn ring(&self, due: Instant) {
        let is_wanted = self.desk().alarm.take_if(|alarm| *alarm == due).is_some();
        if is_wanted {
            self.send(C::catch_up);
        }
    }
}
