use std::path::{Path, PathBuf};

use super::failure::{Failure, print};
use crate::{
    content::{Diagnostic, Library, Place, plural},
    save::keep,
};

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// The folder to write. No file in it is ever overwritten
    dir: PathBuf,
    /// Copy all shipped assets and packs, for use with --assets
    #[arg(long)]
    shipped: bool,
}

type Files = Vec<(PathBuf, Vec<u8>)>;

pub(super) fn execute(Arguments { dir, shipped }: Arguments) -> Result<(), Failure> {
    let library = Library::embedded();
    let mut files = Files::new();
    let gathered = if shipped {
        gather(&library.assets, &dir, &mut files)
            .and_then(|()| gather(&library.packs, &dir.join(Library::PACKS_IN_A_COPY), &mut files))
    } else {
        gather(&library.packs.join("starter"), &dir, &mut files)
    };
    gathered.map_err(|fault| Failure::Faults(fault.into()))?;

    write_new(&files)?;
    let usage = if shipped { "--assets" } else { "play" };
    print(format_args!("Wrote {0} to {1}. Play with: inkdelve {usage} {1}", plural(files.len(), "file"), dir.display()))
}

fn gather(from: &Place, to: &Path, files: &mut Files) -> Result<(), Diagnostic> {
    for name in from.entries(false)? {
        files.push((to.join(&name), from.bytes(&name)?));
    }
    from.folders()?.iter().try_for_each(|name| gather(&from.join(name), &to.join(name), files))
}

/// None of them, if any is there already.
pub(super) fn write_new(files: &Files) -> Result<(), Failure> {
    if let Some((taken, _)) = files.iter().find(|(path, _)| path.symlink_metadata().is_ok()) {
        return Err(Failure::Input(format!(
            "{} exists already, so nothing was written; name a new folder",
            taken.display()
        )));
    }
    for (path, bytes) in files {
        keep::add(path, bytes)
            .map_err(|cause| Failure::Input(format!("{} cannot be written: {cause}", path.display())))?;
    }
    Ok(())
}
