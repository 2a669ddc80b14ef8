//! Watches a pack's folders in the background, and reads the pack again when they change.

use std::{
    collections::BTreeSet,
    path::{Path, PathBuf},
    sync::{Arc, Weak},
    time::Duration,
};

use crate::{
    content::{Diagnostics, Library, PackAddress, Reading, Tileset},
    platform::{Chore, FolderWatch, Instant, Worker, files},
};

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

struct Rereader {
    address: PackAddress,
    library: Library,
    known: Disk,
    deliver: Box<dyn Fn(Disk) + Send>,
    watch: Option<FolderWatch>,
    /// As of the last reading. Finding them asks the disk about every file, so it waits until that is delivered.
    folders: BTreeSet<PathBuf>,
    /// Of the changes that have not been read.
    first_and_last: Option<(Instant, Instant)>,
}

impl Rereader {
    fn note_change(&mut self) {
        let now = Instant::now();
        self.first_and_last.get_or_insert((now, now)).1 = now;
    }
}

impl Chore for Rereader {
    fn due(&self) -> Option<Instant> {
        self.first_and_last.map(|(first, last)| (first + LONGEST_WAIT).min(last + QUIET))
    }

    fn catch_up(&mut self) {
        self.first_and_last = None;
        // Folders come and go, so the watches are renewed each time, and before the reading.
        // One may fail because its folder has just gone.
        let _ = self.watch.as_mut().map(|watch| watch.cover(&self.folders));
        let disk = Disk::read(&self.address, &self.library);
        if disk != self.known {
            self.known = disk.clone();
            (self.deliver)(disk);
        }
        let wanted = folders(&self.address, &self.library, &self.known.reading);
        if wanted != self.folders {
            self.folders = wanted;
            self.note_change();
        }
    }
}

/// Stops watching when it is dropped.
pub struct Watcher {
    _worker: Arc<Worker<Rereader>>,
}

impl Watcher {
    /// `deliver` gets each state of the files that differs from the one before, starting from `known`.
    pub fn start(
        address: PackAddress,
        library: Library,
        known: Disk,
        deliver: impl Fn(Disk) + Send + 'static,
    ) -> Result<Self, String> {
        let (folders, deliver) = (folders(&address, &library, &known.reading), Box::new(deliver));
        let reader =
            Rereader { address, library, known, deliver, watch: None, folders: folders.clone(), first_and_last: None };
        let worker = Arc::new(Worker::start(reader));
        let listener = Arc::downgrade(&worker);
        let mut watch = FolderWatch::new(move || {
            Weak::upgrade(&listener).iter().for_each(|worker| worker.send(Rereader::note_change))
        })?;
        // This shows if the system has no watches to spare.
        watch.cover(&folders)?;
        // A file may have changed before the watch began.
        if !folders.is_empty() {
            worker.send(Rereader::note_change);
        }
        worker.send(|reader| reader.watch = Some(watch));
        Ok(Self { _worker: worker })
    }
}

fn folders(address: &PackAddress, library: &Library, reading: &Reading) -> BTreeSet<PathBuf> {
    let (root, folder) = (library.root(address), library.folder(address));
    let levels = reading.folders.iter().map(|name| folder.join(name));
    let places = [root.join("data"), library.assets.join("data"), library.assets.clone(), root, folder.clone()];
    let mut folders: BTreeSet<PathBuf> =
        places.into_iter().chain(levels).filter_map(|place| Some(place.disk()?.into())).collect();
    // An edit through a link happens in the folder that it leads to.
    let links = reading.sources.files.values().map(|file| Path::new(&*file.path)).filter(|path| path.is_symlink());
    folders.extend(links.filter_map(|link| Some(files::real_path(link).ok()?.parent()?.to_owned())));
    // A pack that is gone may come back, as when version control switches branches.
    if let PackAddress::Path(path) = address {
        folders.extend(path.ancestors().find(|folder| files::is_dir(folder)).map(PathBuf::from));
    }
    folders
}
