use std::path::PathBuf;

use super::{failure::Failure, play};
use crate::{content::Library, game::Opening, replay::Replay, save::Home};

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// A .replay file
    file: PathBuf,
}

pub(super) fn execute(Arguments { file }: Arguments, library: Library) -> Result<(), Failure> {
    let replay = Replay::open(&file).map_err(Failure::Input)?;
    // Watching writes nothing, so any home will do.
    let home = Home::find().map_err(|error| Failure::Input(error.to_string()))?;
    play::show(Opening::Watch(replay), library, home)
}
