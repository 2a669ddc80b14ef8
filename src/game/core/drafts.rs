//! The last turns of a Draft or a puzzle, which can be taken back.

use std::collections::VecDeque;

use bevy::prelude::*;

use super::{notices::Toast, saving, states};
use crate::{
    content::PackAddress,
    presentation::Tone,
    run::{self, Journal},
    save::Save,
};

pub const TURNS_KEPT: usize = 5;
const PUZZLE_TURNS_KEPT: usize = 200;

pub fn tactics() -> PackAddress {
    PackAddress::Shipped("tactics".into())
}

pub fn can_turn_back(journal: &Journal) -> bool {
    journal.marks.draft || journal.address == tactics()
}

/// The run before each, the newest last. They are not saved.
#[derive(Resource, Default)]
pub struct EarlierTurns(VecDeque<Save>);

impl EarlierTurns {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn keep(&mut self, before: Save) {
        let most = if before.address == tactics() { PUZZLE_TURNS_KEPT } else { TURNS_KEPT };
        self.0.drain(..(self.0.len() + 1).saturating_sub(most));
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
        None if can_turn_back(world.resource()) => world.insert_resource(Toast("You can turn back no further.".into())),
        None => world.insert_resource(Toast("Only a Draft or a puzzle lets you turn back.".into())),
    }
    states::resume(world);
}
