use bevy::prelude::*;

use crate::{content::Library, language::Languages, save::Home};

/// Where the game's files and the player's are.
#[derive(Resource, Clone)]
pub struct Folders {
    pub library: Library,
    pub home: Home,
    /// A page has no desktop to quit to, and no folders that people can put things in.
    pub is_in_a_page: bool,
}

impl Folders {
    pub fn languages(&self) -> Languages {
        Languages::of(&self.library, Some(self.home.root()))
    }
}
