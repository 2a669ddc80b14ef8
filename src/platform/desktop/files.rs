//! Files on disk.

pub use std::fs::{File, File as Appender, File as Lock, create_dir_all, remove_file, rename};
use std::{
    fs::{self, DirEntry, TryLockError},
    io::{self, Write},
    path::{Path, PathBuf},
};

use atomic_write_file::AtomicWriteFile;

/// Where the system keeps a program's data for this user.
pub fn usual_home() -> Option<PathBuf> {
    Some(directories::ProjectDirs::from("", "", "Inkdelve")?.data_dir().to_owned())
}

pub fn exists(path: &Path) -> bool {
    path.exists()
}

/// The same, but a link that leads nowhere counts too.
pub fn is_listed(path: &Path) -> bool {
    path.symlink_metadata().is_ok()
}

pub fn is_file(path: &Path) -> bool {
    path.is_file()
}

pub fn is_dir(path: &Path) -> bool {
    path.is_dir()
}

/// With links followed, as people write it: on Windows, without `\\?\`.
pub fn real_path(path: &Path) -> io::Result<PathBuf> {
    dunce::canonicalize(path)
}

/// The names of the folders in it, or else of all that is no folder, in no order.
pub fn list(folder: &Path, are_folders: bool) -> io::Result<Vec<PathBuf>> {
    // Only a link costs a call to the system.
    let leads_to_folder = |entry: &DirEntry| {
        entry.file_type().is_ok_and(|kind| kind.is_dir() || (kind.is_symlink() && entry.path().is_dir()))
    };
    let entries: Vec<_> = fs::read_dir(folder)?.collect::<Result<_, _>>()?;
    Ok(entries
        .iter()
        .filter(|entry| leads_to_folder(entry) == are_folders)
        .map(|entry| entry.file_name().into())
        .collect())
}

/// With its length.
pub fn open(path: &Path) -> io::Result<(File, u64)> {
    // Opening a named pipe would wait for ever.
    match fs::metadata(path)? {
        found if found.is_file() => Ok((File::open(path)?, found.len())),
        _ => Err(io::Error::other("it is no ordinary file")),
    }
}

pub fn append_to(path: &Path) -> io::Result<Appender> {
    File::options().append(true).open(path)
}

/// The system lets go of it if the game is killed.
pub fn lock(path: &Path) -> Result<Lock, TryLockError> {
    let file = File::options().create(true).append(true).open(path).map_err(TryLockError::Error)?;
    file.try_lock().map(|()| file)
}

/// Fails if no file can be written there.
pub fn probe(path: &Path) -> io::Result<()> {
    AtomicWriteFile::open(path)?.discard()
}

/// Writes a temporary file, syncs it, renames it into place and syncs the folder.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut file = AtomicWriteFile::open(path)?;
    file.write_all(bytes)?;
    file.commit().inspect_err(|_| remove_temporaries(path.parent().unwrap_or(path), |name| path.ends_with(name)))
}

/// The library leaves `.NAME.XXXXXX` behind if its rename fails or the game is killed.
pub fn remove_temporaries(folder: &Path, is_meant: impl Fn(&str) -> bool) {
    // A word or a date, such as `backup`, is somebody's own.
    let is_random = |ending: &str| {
        let is_all = |kind: fn(&char) -> bool| ending.chars().all(|c| kind(&c));
        ending.len() == 6
            && is_all(char::is_ascii_alphanumeric)
            && !is_all(char::is_ascii_lowercase)
            && !is_all(char::is_ascii_digit)
    };
    for entry in fs::read_dir(Path::new(".").join(folder)).into_iter().flatten().flatten() {
        let name = entry.file_name().to_string_lossy().into_owned();
        let parts = name.strip_prefix('.').and_then(|name| name.rsplit_once('.'));
        if parts.is_some_and(|(stem, ending)| is_meant(stem) && is_random(ending)) {
            let _ = fs::remove_file(entry.path());
        }
    }
}

/// A desktop keeps what is to be shared as a file, and so returns `None`.
pub fn download(_: &Path, _: &[u8]) -> Option<PathBuf> {
    None
}

/// Where to begin looking for a file that was fetched or sent.
pub fn downloads() -> Option<PathBuf> {
    let folders = directories::UserDirs::new()?;
    Some(folders.download_dir().filter(|folder| folder.is_dir()).unwrap_or(folders.home_dir()).into())
}
