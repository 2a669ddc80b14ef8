use bevy::prelude::*;

use crate::{content::Library, save::Home};

/// Where the game's files and the player's are.
#[derive(Resource, Clone)]
pub struct Folders {
    pub library: Library,
    pub home: Home,
    /// A page has no desktop to quit to, and no folders that people can put things in.
    pub is_in_a_page: bool,
}
