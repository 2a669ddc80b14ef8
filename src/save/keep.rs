//! The one rule for every file that the game writes: nothing of the player's is replaced unless they can get it back,
//! and after any interruption a file is whole. A test holds that no other module writes, moves or removes a file.

use std::{
    io::{self, Read},
    path::{Path, PathBuf},
};

use crate::platform::files;

const REPLACED_KEPT: usize = 9;

/// For a later state of what is there, such as the same run a turn on.
pub(crate) fn update(path: &Path, bytes: &[u8]) -> io::Result<()> {
    files::write_atomically(&resolved(path), bytes)
}

/// For anything else. Returns where the file that was there is now, unless it was the same.
pub(crate) fn replace(path: &Path, bytes: &[u8]) -> io::Result<Option<PathBuf>> {
    let aside = if holds(path, bytes) { None } else { put_aside(path)? };
    update(path, bytes).map(|()| aside)
}

/// Under this name, or with a number if a different file has that. Returns its path.
pub(crate) fn add(path: &Path, bytes: &[u8]) -> io::Result<PathBuf> {
    let numbered = |number: u32| {
        let ending = path.extension().map_or(String::new(), |ending| format!(".{}", ending.display()));
        with_suffix(&path.with_extension(""), &format!("-{number}{ending}"))
    };
    let mut names = [path.to_owned()].into_iter().chain((2..).map(numbered));
    let free = names.find(|name| !files::is_listed(name) || holds(name, bytes)).unwrap_or_default();
    free.parent().map_or(Ok(()), files::create_dir_all)?;
    update(&free, bytes).map(|()| free)
}

/// Copies a file to `.replaced`, and moves its replay along. Earlier copies move down a place.
pub(crate) fn put_aside(path: &Path) -> io::Result<Option<PathBuf>> {
    let path = &resolved(path);
    let bytes = match read(path) {
        Err(cause) if cause.kind() == io::ErrorKind::NotFound => return Ok(None),
        Ok(bytes) if bytes.is_empty() => return Ok(None),
        bytes => bytes?,
    };
    let copy = |place| replaced(path, place);
    // Most often there is none.
    let move_replay = |from: &Path, to: &Path| {
        let _ = files::remove_file(replay_beside(to));
        let _ = files::rename(replay_beside(from), replay_beside(to));
    };
    // A write that fails again and again must not push the others out.
    if !holds(&copy(1), &bytes) {
        let taken = (1..REPLACED_KEPT).take_while(|&place| files::exists(&copy(place))).count();
        for place in (1..=taken).rev() {
            files::rename(copy(place), copy(place + 1))?;
            move_replay(&copy(place), &copy(place + 1));
        }
        update(&copy(1), &bytes)?;
    }
    if files::exists(&replay_beside(path)) {
        move_replay(path, &copy(1));
    }
    Ok(Some(copy(1)))
}

/// To a name that is free.
pub(super) fn rename(from: &Path, to: &Path) -> io::Result<()> {
    if files::is_listed(to) { Err(io::ErrorKind::AlreadyExists.into()) } else { files::rename(from, to) }
}

/// The other place may be on another disk.
pub(crate) fn move_to(from: &Path, to: &Path) -> io::Result<()> {
    to.parent().map_or(Ok(()), files::create_dir_all)?;
    replace(to, &read(from)?).and_then(|_| discard(from))
}

/// For a file whose contents live on in another.
pub(crate) fn discard(path: &Path) -> io::Result<()> {
    files::remove_file(path).or_else(|cause| if cause.kind() == io::ErrorKind::NotFound { Ok(()) } else { Err(cause) })
}

/// Gives the player a file to share. Returns where they find it.
pub(crate) fn hand_over(path: &Path, bytes: &[u8]) -> io::Result<PathBuf> {
    files::download(path, bytes).map_or_else(|| add(path, bytes), Ok)
}

pub(crate) fn read(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    files::open(path)?.0.read_to_end(&mut bytes).map(|_| bytes)
}

pub(super) fn holds(path: &Path, bytes: &[u8]) -> bool {
    files::open(path).is_ok_and(|(_, length)| length == bytes.len() as u64) && read(path).is_ok_and(|old| old == bytes)
}

/// Those that there are.
pub(super) fn copies_of(path: &Path) -> impl Iterator<Item = PathBuf> {
    (1..=REPLACED_KEPT).map(|place| replaced(path, place)).filter(|copy| files::exists(copy))
}

/// The latest is in place 1.
pub(crate) fn replaced(path: &Path, place: usize) -> PathBuf {
    with_suffix(path, &if place > 1 { format!(".replaced-{place}") } else { ".replaced".into() })
}

/// That of a run in progress.
pub(crate) fn replay_beside(save: &Path) -> PathBuf {
    with_suffix(save, ".replay")
}

/// Follows links, so that every name of a save shares its lock and a link stays a link.
pub(super) fn resolved(path: &Path) -> PathBuf {
    if path.is_symlink() { files::real_path(path).unwrap_or_else(|_| path.into()) } else { path.into() }
}

pub(super) fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}
