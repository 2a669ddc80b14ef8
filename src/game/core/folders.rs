use bevy::prelude::*;

use crate::{content::Library, save::Home};

/// Where the game's files and the player's are.
#[derive(Resource, Clone)]
pub struct Folders {
    pub library: Library,
    pub home: Home,
}
