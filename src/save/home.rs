use std::{
    env,
    path::{Path, PathBuf},
};

use crate::{
    content::{PackAddress, hash_bytes},
    platform::files,
};

/// The folder for what a player keeps: saves, the history and their own packs.
#[derive(Clone, Debug)]
pub(crate) struct Home(PathBuf);

#[derive(Debug, thiserror::Error)]
#[error("{0}; set INKDELVE_HOME to a folder that you can write to")]
pub(crate) struct NoHome(String);

impl Home {
    /// Finds the folder, creates it, and makes sure that it takes a file.
    pub fn prepare() -> Result<Self, NoHome> {
        let chosen = env::var_os("INKDELVE_HOME").filter(|path| !path.is_empty()).map(PathBuf::from);

        let home =
            Self(chosen.or_else(files::usual_home).ok_or_else(|| NoHome("there is no home folder for saves".into()))?);
        let saves = home.0.join("saves");

        ([&saves, &home.history(), &home.packs()]
            .into_iter()
            .try_for_each(|folder| files::create_dir_all(folder.as_path())))
        .and_then(|()| files::probe(&saves.join("probe")))
        .map_err(|cause| NoHome(format!("saves cannot be kept in {} ({cause})", home.0.display())))?;
        Ok(home)
    }

    #[cfg(test)]
    pub fn at(path: &Path) -> Self {
        Self(path.into())
    }

    pub fn settings(&self) -> PathBuf {
        self.0.join("settings.ron")
    }

    pub fn solved_puzzles(&self) -> PathBuf {
        self.0.join("puzzles.ron")
    }

    /// Apart from the save of Tactics as a pack, which a single puzzle must not replace.
    pub fn puzzle_save(&self) -> PathBuf {
        self.0.join("saves/puzzle.ron")
    }

    pub fn history(&self) -> PathBuf {
        self.0.join("history")
    }

    /// Where stories and fights are saved, to be shared.
    pub fn pictures(&self) -> PathBuf {
        self.0.join("pictures")
    }

    pub fn packs(&self) -> PathBuf {
        self.0.join("levels")
    }

    /// Each pack has a save of its own, however its path is spelled.
    pub fn save_for(&self, address: &PackAddress) -> PathBuf {
        let plain: String =
            address.name().chars().take(40).map(|c| if c.is_ascii_alphanumeric() { c } else { '-' }).collect();
        let name = match address.absolute() {
            PackAddress::Campaign => "campaign".into(),
            PackAddress::Shipped(_) => format!("shipped-{plain}"),
            PackAddress::Path(path) => {
                // Released saves are found by exactly these bytes, with `\\?\` on Windows.
                let path = path.canonicalize().unwrap_or(path);
                let path = self.relative(&path).to_string_lossy();
                format!("{plain}-{:016x}", hash_bytes(&[&(path.len() as u64).to_le_bytes(), path.as_bytes()]))
            }
        };
        self.0.join("saves").join(name + ".ron")
    }

    /// Packs inside the home keep their saves when the home moves.
    fn relative<'a>(&self, path: &'a Path) -> &'a Path {
        self.0.canonicalize().ok().and_then(|home| path.strip_prefix(home).ok()).unwrap_or(path)
    }
}
