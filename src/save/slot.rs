use std::{
    ffi::OsString,
    fs::TryLockError,
    io,
    path::{Path, PathBuf},
};

use super::{
    Save, SaveError,
    error::SaveFault,
    format::read_text,
    keep::{self, resolved, with_suffix},
};
use crate::platform::files::{self, Lock};

/// The sole right to write one save file.
#[derive(Debug)]
pub(crate) struct Slot {
    path: PathBuf,
    _lock: Lock,
    /// The text of the file, which is known to load.
    last_good: Option<String>,
    /// Whether the run that was found there has had a turn.
    has_turns: bool,
    /// Where a damaged file was moved to make way.
    pub set_aside: Option<PathBuf>,
}

pub(crate) fn backup_path(save: &Path) -> PathBuf {
    with_suffix(&resolved(save), ".bak")
}

impl Slot {
    /// Locks the file. A damaged save in it is moved aside with its backup, and one from a newer
    /// version is an error.
    pub fn claim(path: &Path) -> Result<Self, SaveError> {
        let mut slot = Self::lock(path)?;
        match slot.load() {
            Err(error) if error.is_damage() => {
                slot.move_aside().map_err(|cause| SaveFault::Unwritable(cause).at(path))?
            }
            Err(SaveError { cause: SaveFault::Unreadable(cause), .. }) if cause.kind() == io::ErrorKind::NotFound => {}
            other => drop(other?),
        }
        Ok(slot)
    }

    /// Locks the file and then reads it, so that no other copy can have played on in between.
    pub fn resume(path: &Path) -> Result<(Self, Save), SaveError> {
        files::open(path).map_err(|cause| SaveFault::Unreadable(cause).at(path))?;
        let mut slot = Self::lock(path)?;
        let save = slot.load()?;
        Ok((slot, save))
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// After any interruption, the file holds the old save or the new one, whole.
    pub fn write(&mut self, save: &Save) -> Result<(), SaveError> {
        let unwritable = |cause| SaveFault::Unwritable(cause).at(&self.path);
        let text = save.to_text().map_err(unwritable)?;
        keep::update(&self.path, text.as_bytes()).map_err(unwritable)?;
        if let Some(previous) = self.last_good.take().filter(|previous| *previous != text) {
            // The run is safe by now. If this fails, an earlier backup stays in place.
            let _ = keep::update(&backup_path(&self.path), previous.as_bytes());
        }
        self.last_good = Some(text);
        Ok(())
    }

    /// Keeps a copy of the run that a new one is about to replace, with its replay. One of no turns pushes out no other.
    pub fn keep_replaced(&self) -> Result<(), SaveError> {
        let copy = keep::replaced(&self.path, 1);
        if self.last_good.is_some() && (self.has_turns || !files::exists(&copy)) {
            keep::put_aside(&self.path).map_err(|cause| SaveFault::Unwritable(cause).at(&copy))?;
        } else if self.last_good.is_none() {
            // A full disk may have kept the last run's replay out of the history.
            keep::put_aside(&keep::replay_beside(&self.path)).ok();
        }
        Ok(())
    }

    /// Removes the save of a finished run, and its backup.
    pub fn empty(&mut self) -> Result<(), SaveError> {
        self.last_good = None;
        let both = [backup_path(&self.path), self.path.clone()];
        both.iter().try_for_each(|path| keep::discard(path).map_err(|cause| SaveFault::Unwritable(cause).at(path)))
    }

    fn lock(path: &Path) -> Result<Self, SaveError> {
        let unwritable = |cause| SaveFault::Unwritable(cause).at(path);
        let real = resolved(path);
        if real.file_name().is_none() || (files::exists(&real) && !files::is_file(&real)) {
            return Err(unwritable(io::Error::other("it is no ordinary file")));
        }
        let is_copy =
            real.extension().is_some_and(|suffix| suffix == "bak" || suffix.to_string_lossy().starts_with("replaced"));
        if is_copy && files::exists(&lock_path(&real.with_extension(""))) {
            return Err(unwritable(io::Error::other(
                "the game overwrites this copy of a save, so name another file with --save",
            )));
        }
        real.parent().map_or(Ok(()), files::create_dir_all).map_err(unwritable)?;
        match files::lock(&lock_path(&real)) {
            Ok(lock) => {
                let own = ["", ".bak", ".replay", ".replaced"].map(|suffix| with_suffix(&real, suffix));
                files::remove_temporaries(real.parent().unwrap_or(&real), |name| {
                    own.iter().any(|it| it.ends_with(name))
                });
                Ok(Self { path: real, _lock: lock, last_good: None, has_turns: false, set_aside: None })
            }
            Err(TryLockError::WouldBlock) => Err(SaveFault::InUse.at(path)),
            Err(TryLockError::Error(cause)) => Err(unwritable(cause)),
        }
    }

    fn load(&mut self) -> Result<Save, SaveError> {
        let text = read_text(&self.path).map_err(|cause| cause.at(&self.path))?;
        let save = Save::from_text(&text).map_err(|cause| cause.at(&self.path))?;
        (self.last_good, self.has_turns) = (Some(text), save.state.turn > 0);
        Ok(save)
    }

    fn move_aside(&mut self) -> io::Result<()> {
        let mut names = (1..).map(|number: u64| with_suffix(&self.path, &format!(".damaged-{number}")));
        let aside = names.find(|name| !files::exists(name)).unwrap_or_default();
        // Copied, so that the backup is still on offer if the game stops before its next write.
        if files::is_file(&backup_path(&self.path)) {
            keep::update(&backup_path(&aside), &keep::read(&backup_path(&self.path))?)?;
        }
        keep::rename(&self.path, &aside)?;
        self.set_aside = Some(aside);
        Ok(())
    }
}

/// The save itself is replaced by each write, so a lock on it would be lost.
fn lock_path(save: &Path) -> PathBuf {
    let mut name = OsString::from(".");
    name.push(save.file_name().unwrap_or_default());
    with_suffix(&save.with_file_name(name), ".lock")
}
