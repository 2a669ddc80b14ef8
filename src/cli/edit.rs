use std::path::PathBuf;

use super::{failure::Failure, play::show};
use crate::{
    content::Library,
    editor::{Site, Workbench},
    game::Opening,
    save::Home,
};

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// A room file, a level folder or a campaign folder. One that does not exist is made
    path: PathBuf,
}

pub(super) fn execute(Arguments { path }: Arguments, library: Library) -> Result<(), Failure> {
    let home = Home::prepare().map_err(|error| Failure::Input(error.to_string()))?;
    let bench = Site::open(&path, &library).and_then(|(site, file)| Workbench::open(site, &file, &library));
    show(Opening::Edit(bench.map_err(Failure::Input)?.into()), library, home)
}
