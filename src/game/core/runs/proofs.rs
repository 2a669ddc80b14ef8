//! Replays the proofs of a list of packs, a slice at a time, so that neither a window nor a page waits for one.

use std::{
    collections::VecDeque,
    sync::{Arc, Mutex, PoisonError},
    time::Duration,
};

use bevy::prelude::*;

use crate::{
    content::{Pack, SourceFile},
    game::core::pacing::Waker,
    language::{commas, either},
    platform::{Chore, Instant, Worker},
    solver::{Extent, Proving},
};

const SLICE: Duration = Duration::from_millis(12);

type Claims = Arc<Mutex<Vec<(usize, String)>>>;

/// The work stops when this is dropped.
#[derive(Resource)]
pub struct Proofs {
    _worker: Worker<Checker>,
    claims: Claims,
}

struct Checker {
    /// Each with its place in the list.
    waiting: Vec<(usize, Arc<Pack>, Option<SourceFile>)>,
    /// They take turns, so that a long one holds up no other.
    begun: VecDeque<(usize, Proving)>,
    rested: Instant,
    claims: Claims,
    waker: Waker,
}

impl Chore for Checker {
    fn due(&self) -> Option<Instant> {
        (!self.waiting.is_empty() || !self.begun.is_empty()).then_some(self.rested)
    }

    fn catch_up(&mut self) {
        let (began, fresh) = (Instant::now(), self.waiting.pop());
        let fresh = fresh.and_then(|(place, pack, proof)| Some((place, Proving::of(&pack, proof.as_ref())?)));
        if let Some((place, mut proving)) = fresh.or_else(|| self.begun.pop_front()) {
            if std::iter::from_fn(|| proving.advance().then_some(())).any(|()| began.elapsed() > SLICE) {
                self.begun.push_back((place, proving));
            } else if let Some(scope) = proving.scope() {
                self.claims.lock().unwrap_or_else(PoisonError::into_inner).push((place, claim(&scope)));
                self.waker.wake();
            }
        }
        self.rested = Instant::now();
    }
}

impl Proofs {
    pub fn start(waiting: Vec<(usize, Arc<Pack>, Option<SourceFile>)>, waker: Waker) -> Self {
        let claims = Claims::default();
        let checker = Checker { waiting, begun: default(), rested: Instant::now(), claims: claims.clone(), waker };
        Self { _worker: Worker::start(checker), claims }
    }

    /// What has been proven since the last call, by place in the list.
    pub fn take_news(&self) -> Vec<(usize, String)> {
        std::mem::take(&mut self.claims.lock().unwrap_or_else(PoisonError::into_inner))
    }
}

fn claim(Extent { seeds, classes }: &Extent) -> String {
    let (count, seeds) = (seeds.as_ref().map_or(0, |all| all.len()), seeds.as_ref().map(commas));
    match (seeds, classes.as_ref().map(either)) {
        (None, None) => t!("proven").to_owned(),
        (Some(seeds), None) => t!("proven-for-seeds", count, seeds),
        (None, Some(classes)) => t!("proven-as", classes),
        (Some(seeds), Some(classes)) => t!("proven-for-seeds-as", count, seeds, classes),
    }
}
