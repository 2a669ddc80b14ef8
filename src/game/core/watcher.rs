//! Watches a pack's folders on a thread of its own, and reads the pack again when they change.
//!
//! Bevy's own watcher waits 300 ms, misses saves by rename and never wakes a sleeping loop.

use std::{
    collections::BTreeSet,
    path::{Path, PathBuf},
    sync::mpsc::{self, Receiver, Sender},
    thread,
    time::{Duration, Instant},
};

use notify::{RecursiveMode, Watcher as _};

use crate::content::{Diagnostics, Library, PackAddress, Reading, Tileset};

/// An editor's save is several events. The files are read once they have been quiet this long.
const QUIET: Duration = Duration::from_millis(20);
const LONGEST_WAIT: Duration = Duration::from_millis(200);

/// A pack's files at one moment.
#[derive(Clone, PartialEq)]
pub struct Disk {
    pub reading: Reading,
    pub tileset: Tileset,
    pub tileset_faults: Diagnostics,
}

impl Disk {
    pub fn read(address: &PackAddress, library: &Library) -> Self {
        let (tileset, tileset_faults) = Tileset::load(library, Some(address));
        Self { reading: Reading::of(address, library), tileset, tileset_faults }
    }
}

enum Signal {
    Changed,
    Stop,
}

/// Stops watching when it is dropped.
pub struct Watcher(Sender<Signal>);

impl Watcher {
    /// `deliver` gets each state of the files that differs from the one before, starting from `known`.
    pub fn start(
        address: PackAddress,
        library: Library,
        known: Disk,
        deliver: impl Fn(Disk) + Send + 'static,
    ) -> notify::Result<Self> {
        let (sender, signals) = mpsc::channel();
        let changes = sender.clone();
        let mut watcher = notify::recommended_watcher(move |event: notify::Result<notify::Event>| {
            if event.is_ok_and(|event| {
                !event.kind.is_access() && (event.need_rescan() || event.paths.iter().any(|path| matters(path)))
            }) {
                let _ = changes.send(Signal::Changed);
            }
        })?;
        // Later watches may fail because a folder has just gone. These show if the system has none to spare.
        for folder in folders(&address, &library, &known.reading).iter().filter(|folder| folder.is_dir()) {
            watcher.watch(folder, RecursiveMode::NonRecursive)?;
        }
        thread::spawn(move || {
            let mut known = known;
            loop {
                // Folders come and go, so the watches are renewed each time, and before the reading.
                let watched = folders(&address, &library, &known.reading);
                watched.iter().for_each(|folder| drop(watcher.watch(folder, RecursiveMode::NonRecursive)));
                let disk = Disk::read(&address, &library);
                if disk != known {
                    known = disk.clone();
                    deliver(disk);
                }
                if folders(&address, &library, &known.reading) == watched && !wait_for_change(&signals) {
                    return;
                }
            }
        });
        Ok(Self(sender))
    }
}

impl Drop for Watcher {
    fn drop(&mut self) {
        let _ = self.0.send(Signal::Stop);
    }
}

/// False when it is time to stop.
fn wait_for_change(signals: &Receiver<Signal>) -> bool {
    let Ok(Signal::Changed) = signals.recv() else { return false };
    let first = Instant::now();
    while first.elapsed() < LONGEST_WAIT {
        match signals.recv_timeout(QUIET) {
            Ok(Signal::Changed) => {}
            Ok(Signal::Stop) => return false,
            Err(_) => break,
        }
    }
    true
}

/// Leaves out what editors write all the time: swap files, backups and locks.
fn matters(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    !name.starts_with(['.', '#']) && !name.ends_with('~') && !name.ends_with(".log")
}

/// Not whole trees: a lone room may lie in a folder with a million files under it.
fn folders(address: &PackAddress, library: &Library, reading: &Reading) -> BTreeSet<PathBuf> {
    let (root, folder) = (library.root(address), library.folder(address));
    let levels = reading.folders.iter().map(|name| folder.join(name));
    let places = [root.join("data"), library.assets.join("data"), library.assets.clone(), root, folder.clone()];
    let mut folders: BTreeSet<PathBuf> =
        places.into_iter().chain(levels).filter_map(|place| Some(place.disk()?.into())).collect();
    // An edit through a link happens in the folder that it leads to.
    let links = reading.sources.files.values().map(|file| Path::new(&*file.path)).filter(|path| path.is_symlink());
    folders.extend(links.filter_map(|link| Some(link.canonicalize().ok()?.parent()?.to_owned())));
    // A pack that is gone may come back, as when version control switches branches.
    if let PackAddress::Path(path) = address {
        folders.extend(path.ancestors().find(|folder| folder.is_dir()).map(PathBuf::from));
    }
    folders
}
