use std::{
    env,
    path::{Path, PathBuf},
};

use super::{Save, keep};
use crate::{
    content::{Alias, Library, PackAddress, Place, Reading, Role, Sources, hash_bytes},
    platform::files,
};

/// The folder for what a player keeps: saves, the history and their own packs.
#[derive(Clone, Debug)]
pub(crate) struct Home(PathBuf);

#[derive(Debug, thiserror::Error)]
#[error("{0}; set INKDELVE_HOME to a folder that you can write to")]
pub(crate) struct NoHome(String);

impl Home {
    /// It may not be there yet.
    pub fn find() -> Result<Self, NoHome> {
        let chosen = env::var_os("INKDELVE_HOME").filter(|path| !path.is_empty()).map(PathBuf::from);
        chosen.or_else(files::usual_home).map(Self).ok_or_else(|| NoHome("there is no home folder for saves".into()))
    }

    /// Finds the folder, creates it, and makes sure that it takes a file.
    pub fn prepare() -> Result<Self, NoHome> {
        let home = Self::find()?;
        let saves = home.saves();

        ([&saves, &home.history(), &home.packs()]
            .into_iter()
            .try_for_each(|folder| files::create_dir_all(folder.as_path())))
        .and_then(|()| files::probe(&saves.join("probe")))
        .map_err(|cause| NoHome(format!("saves cannot be kept in {} ({cause})", home.0.display())))?;
        // Those of saves are swept as they are opened.
        for folder in [home.0.clone(), home.history()] {
            files::remove_temporaries(&folder, |name| {
                [".ron", ".replay", ".retry"].iter().any(|it| name.ends_with(it))
            });
        }
        Ok(home)
    }

    #[cfg(test)]
    pub fn at(path: &Path) -> Self {
        Self(path.into())
    }

    pub fn root(&self) -> &Path {
        &self.0
    }

    pub fn saves(&self) -> PathBuf {
        self.0.join("saves")
    }

    pub(super) fn earned(&self) -> PathBuf {
        self.0.join("earned.ron")
    }

    pub fn settings(&self) -> PathBuf {
        self.0.join("settings.ron")
    }

    pub fn solved_puzzles(&self) -> PathBuf {
        self.0.join("puzzles.ron")
    }

    /// Apart from the save of Tactics as a pack, which a single puzzle must not replace. 0.2.0 had one for all.
    pub fn puzzle_save(&self, floor: Option<usize>) -> PathBuf {
        self.saves().join(floor.map_or("puzzle.ron".into(), |floor| format!("puzzle-{}.ron", floor + 1)))
    }

    /// Where a run from elsewhere belongs.
    pub fn slot_of(&self, save: &Save) -> PathBuf {
        let is_puzzle = save.address == PackAddress::Shipped("tactics".into()) && save.marks.practice;
        if is_puzzle { self.puzzle_save(Some(save.state.floor)) } else { self.save_for(&save.address) }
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
            PackAddress::Elsewhere(alias) => format!("{plain}-{:016x}", alias.key),
            PackAddress::Path(path) => {
                // Released saves are found by exactly these bytes, with `\\?\` on Windows.
                let path = path.canonicalize().unwrap_or(path);
                let path = self.relative(&path).to_string_lossy();
                format!("{plain}-{:016x}", hash_bytes(&[&(path.len() as u64).to_le_bytes(), path.as_bytes()]))
            }
        };
        self.0.join("saves").join(name + ".ron")
    }

    fn place_of(&self, alias: &Alias) -> PathBuf {
        self.0.join(format!("places/{:016x}", alias.key))
    }

    /// Notes where a pack is, for saves and replays do not say. If that fails, they only lose its edits and its tiles.
    pub fn remember(&self, address: &PackAddress) {
        let PackAddress::Path(path) = address.absolute() else { return };
        let (note, text) = (self.place_of(&Alias::of(&path)), path.to_string_lossy());
        if !files::exists(&note) {
            let _ = keep::add(&note, text.as_bytes());
        }
    }

    /// The pack that a file tells of: where it was noted, or else beside that file or in the working folder.
    pub fn locate(&self, address: &PackAddress, file: &Path) -> PackAddress {
        let PackAddress::Elsewhere(alias) = address else { return address.clone() };
        let noted = keep::read(&self.place_of(alias)).ok().and_then(|bytes| String::from_utf8(bytes).ok());
        let guesses = [file.with_file_name(&alias.file), alias.file.clone().into(), self.packs().join(&alias.file)];
        let found = noted.map(PathBuf::from).or_else(|| guesses.into_iter().find(|path| Alias::of(path) == *alias));
        found.map_or_else(|| address.clone(), |path| PackAddress::Path(path).absolute())
    }

    /// The same for a save, which can also tell its pack among the player's own by its text.
    pub fn with_its_pack(&self, save: Save, file: &Path, library: &Library) -> Save {
        let address = self.locate(&save.address, file);
        let is_here = matches!(&address, PackAddress::Path(path) if files::exists(path));
        let texts = |sources: &Sources| {
            let own = sources.files.iter().filter(|(role, _)| !matches!(role, Role::ShippedData { .. }));
            Vec::from_iter(own.map(|(_, file)| file.text.clone()))
        };
        let same = address.alias().filter(|_| !is_here).and_then(|alias| {
            let mut namesakes =
                Self::packs_in(&self.packs()).into_iter().filter(|it| it.name().starts_with(alias.stem()));
            namesakes.find(|other| texts(&Reading::of(other, library).sources) == texts(&save.pack.sources))
        });
        Save { address: same.map_or(address, |same| same.absolute()), ..save }
    }

    pub fn packs_in(folder: &Path) -> Vec<PackAddress> {
        let place = Place::on_disk(folder);
        let names = [place.folders(), place.files("zip"), place.files("txt")].into_iter().flatten().flatten();
        names.map(|name| PackAddress::Path(folder.join(name))).collect()
    }

    /// Packs inside the home keep their saves when the home moves.
    fn relative<'a>(&self, path: &'a Path) -> &'a Path {
        self.0.canonicalize().ok().and_then(|home| path.strip_prefix(home).ok()).unwrap_or(path)
    }
}
