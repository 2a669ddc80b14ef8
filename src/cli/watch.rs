use std::path::PathBuf;

use super::{failure::Failure, play};
use crate::{content::Library, game::Opening, replay::Replay};

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// A .replay file
    file: PathBuf,
}

pub(super) fn execute(Arguments { file }: Arguments, library: Library) -> Result<(), Failure> {
    let replay = Replay::open(&file).map_err(Failure::Input)?;
    play::open(|_| Ok(Opening::Watch(replay)), library)
}
