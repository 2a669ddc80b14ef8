//! The last few turns of a Draft, which can be taken back.

use std::collections::VecDeque;

use bevy::prelude::*;

use super::{notices::Toast, saving, states};
use crate::{
    presentation::Tone,
    run::{self, Journal},
    save::Save,
};

pub const TURNS_KEPT: usize = 5;

/// The run before each, the newest last. They are not saved.
#[derive(Resource, Default)]
pub struct EarlierTurns(VecDeque<Save>);

impl EarlierTurns {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn keep(&mut self, before: Save) {
        self.0.drain(..(self.0.len() + 1).saturating_sub(TURNS_KEPT));
        self.0.push_back(before);
    }

    /// With the marks that the run has now, for those are for good.
    pub fn take_back(&mut self, now: &Save) -> Option<Save> {
        let mut save = Save { marks: now.marks, ..self.0.pop_back()? };
        save.log.add(Tone::Story, "You turn back a page.");
        Some(save)
    }
}

pub fn turn_back(world: &mut World) {
    let now = run::snapshot(world);
    match now.and_then(|now| world.resource_mut::<EarlierTurns>().take_back(&now)) {
        Some(save) => {
            run::begin(world, save);
            saving::record(world);
        }
        None if world.resource::<Journal>().marks.draft => {
            world.insert_resource(Toast("You can turn back no further.".into()))
        }
        None => world.insert_resource(Toast("Only a Draft lets you turn back.".into())),
    }
    states::resume(world);
}
