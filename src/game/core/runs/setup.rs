//! What the main menu has chosen for the next new game.

use std::sync::Arc;

use bevy::prelude::*;

use crate::{
    content::{Class, Id, Pack, PackAddress, Reading},
    game::core::folders::Folders,
    rules::Status,
    run::{Edition, Start},
    save::Record,
};

/// The class, edition and seed of the next new game.
#[derive(Resource)]
pub struct NewGameSetup {
    /// `None` for a random one.
    pub seed: Option<u64>,
    pub classes: Vec<(Id, Class)>,
    /// The place of the chosen one.
    pub class: usize,
    pub edition: Edition,
    /// The highest that a fair win has opened.
    pub highest_edition: usize,
    /// Whether a run of the campaign has got past its first floor.
    pub knows_the_game: bool,
    /// `None` leaves it to that.
    pub wants_lessons: Option<bool>,
    /// `None` for the whole campaign.
    pub act: Option<usize>,
    pub campaign: Option<Arc<Pack>>,
}

impl FromWorld for NewGameSetup {
    fn from_world(world: &mut World) -> Self {
        Self::read(world.resource())
    }
}

impl NewGameSetup {
    pub fn read(folders: &Folders) -> Self {
        // A broken campaign is reported when a game is started.
        let campaign = Reading::of(&PackAddress::Campaign, &folders.library).compile().0.map(Arc::new);
        let classes = (campaign.iter())
            .flat_map(|pack| pack.classes.iter().map(|id| (id.clone(), pack.definitions.classes[id].clone())))
            .collect();
        let mut setup = Self {
            seed: None,
            classes,
            class: 0,
            edition: Edition::Numbered(1),
            highest_edition: 1,
            knows_the_game: false,
            wants_lessons: None,
            act: None,
            campaign,
        };
        setup.read_history(folders);
        setup
    }

    pub(super) fn class(&self) -> Option<&str> {
        self.classes.get(self.class).map(|(id, _)| &**id)
    }

    /// A fair win opens the edition after its own.
    pub fn read_history(&mut self, folders: &Folders) {
        let Some(pack) = &self.campaign else { return };
        let records = Record::all_in(&folders.home.history()).into_iter().flatten();
        let runs = Vec::from_iter(records.filter(|record| record.is_of(&pack.name, true) && !record.marks.practice));
        let wins = runs.iter().filter(|run| run.status == Status::Won && run.marks.is_fair());
        let opened = wins.map(|run| run.edition.saturating_add(1));
        self.highest_edition = opened.max().unwrap_or(1).clamp(1, 1 + pack.hardships.len());
        self.knows_the_game = runs.iter().any(|run| run.depth > 1);
    }

    pub fn skips_lessons(&self) -> bool {
        self.campaign.as_ref().is_some_and(|pack| pack.has_opening)
            && !self.wants_lessons.unwrap_or(!self.knows_the_game)
    }

    /// Of the campaign.
    pub fn start(&self) -> Start {
        let skips_lessons = self.skips_lessons() && self.act.is_none();
        Start { seed: self.seed, edition: Some(self.edition), skips_lessons, act: self.act, ..default() }
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<NewGameSetup>();
}
