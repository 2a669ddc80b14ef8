use std::sync::Arc;

use crate::{
    content::{Pack, PackAddress, did_you_mean, printable},
    presentation::{Log, Tone},
    rules::{Checkpoint, RunState},
    save::{Marks, Save},
};

/// How a new run begins. What is left out takes its default.
#[derive(Clone, Debug, Default)]
pub(crate) struct Start {
    pub seed: Option<u64>,
    pub class: Option<String>,
    /// From 1.
    pub floor: Option<usize>,
    /// A name, or a number from 0.
    pub room: Option<String>,
}

impl Start {
    /// Fails if the pack has no such class, floor or room.
    pub fn run(&self, pack: Arc<Pack>, address: &PackAddress) -> Result<Save, String> {
        let classes = &pack.definitions.classes;
        let class = match &self.class {
            None => pack.classes.first().ok_or("this pack has no class to play")?,
            Some(wanted) => classes.keys().find(|id| id.eq_ignore_ascii_case(wanted)).ok_or_else(|| {
                format!(
                    "there is no class `{}`: {}",
                    printable(wanted),
                    did_you_mean(wanted, classes.keys().map(|id| &**id))
                )
            })?,
        };
        let seed = self.seed.unwrap_or_else(rand::random);
        let (floor, room) = pack.find_room(self.floor, self.room.as_deref(), seed)?;
        let state = RunState::starting(&pack, seed, class.clone(), floor, room, Checkpoint::fresh(&pack, class, seed));
        let state = state
            .ok_or_else(|| format!("room {room} of floor {} has no free cell to start on", pack.floors[floor].depth))?;

        let mut log = Log::default();
        log.add(Tone::Story, format!("Welcome to {}. {}", pack.name, pack.description).trim_end());
        let marks = Marks { practice: self.floor.is_some() || self.room.is_some(), edited: false };
        Ok(Save { pack, address: address.absolute(), state, marks, killed_by: None, met: Default::default(), log })
    }
}

/// The run as it stood on arriving at its floor, marked as practice unless its pack invites retries.
pub(crate) fn retry_floor(ended: &Save) -> Option<Save> {
    let RunState { seed, class, floor, checkpoint, .. } = ended.state.clone();
    let state = RunState::starting(&ended.pack, seed, class, floor, 0, (*checkpoint).clone())?;
    let mut log = Log::default();
    let practice = ended.marks.practice || !ended.pack.rules.retries;
    let remark = if practice { " This run is practice." } else { "" };
    log.add(Tone::Story, &format!("Welcome back to {}.{remark}", ended.pack.floors[floor].name));
    Some(Save { state, log, killed_by: None, marks: Marks { practice, ..ended.marks }, ..ended.clone() })
}
