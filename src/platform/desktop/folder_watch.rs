//! News of changes in folders.

use std::{
    collections::BTreeSet,
    path::{Path, PathBuf},
    sync::{Arc, Mutex, PoisonError},
};

use notify::{Event, RecommendedWatcher, RecursiveMode, Watcher as _};

/// macOS allows a process about 21 watches, and one of a whole tree costs it no more than one of a folder.
/// Elsewhere a tree costs a watch for each folder in it, and a lone room may lie above a million of them.
const WATCHES_TREES: bool = cfg!(target_os = "macos");

/// Stops when it is dropped.
pub struct FolderWatch {
    watcher: RecommendedWatcher,
    wanted: Arc<Mutex<BTreeSet<PathBuf>>>,
}

impl FolderWatch {
    pub fn new(on_change: impl Fn() + Send + 'static) -> Result<Self, String> {
        let wanted = Arc::<Mutex<BTreeSet<PathBuf>>>::default();
        let folders = wanted.clone();
        let hear = move |event: notify::Result<Event>| {
            let is_wanted =
                |path: &Path| !WATCHES_TREES || is_in(path, &folders.lock().unwrap_or_else(PoisonError::into_inner));
            let is_change = |event: Event| {
                !event.kind.is_access()
                    && (event.need_rescan() || event.paths.iter().any(|path| matters(path) && is_wanted(path)))
            };
            if event.is_ok_and(is_change) {
                on_change();
            }
        };
        Ok(Self { watcher: notify::recommended_watcher(hear).map_err(|cause| cause.to_string())?, wanted })
    }

    /// Adds what lies directly in these folders. Tries each, and returns the first failure.
    pub fn cover(&mut self, folders: &BTreeSet<PathBuf>) -> Result<(), String> {
        let (roots, mode) = if WATCHES_TREES {
            let real = BTreeSet::from_iter(folders.iter().filter_map(|folder| folder.canonicalize().ok()));
            self.wanted.lock().unwrap_or_else(PoisonError::into_inner).extend(real.clone());
            (outermost(&real), RecursiveMode::Recursive)
        } else {
            (folders.clone(), RecursiveMode::NonRecursive)
        };
        let outcomes = roots.iter().filter(|root| root.is_dir()).map(|root| self.watcher.watch(root, mode));
        outcomes.fold(Ok(()), Result::and).map_err(|cause| cause.to_string())
    }
}

/// Leaves out what editors write all the time: swap files, backups and locks.
fn matters(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    !name.starts_with(['.', '#']) && !name.ends_with('~') && !name.ends_with(".log")
}

fn is_in(path: &Path, folders: &BTreeSet<PathBuf>) -> bool {
    path.ancestors().take(2).any(|folder| folders.contains(folder))
}

fn outermost(folders: &BTreeSet<PathBuf>) -> BTreeSet<PathBuf> {
    folders.iter().filter(|folder| !folder.ancestors().skip(1).any(|outer| folders.contains(outer))).cloned().collect()
}

#[test]
fn a_pack_of_many_folders_is_one_tree_and_only_its_folders_count() {
    let levels = (0..50).map(|number| format!("/p/levels/{number}"));
    let folders = BTreeSet::from_iter(levels.chain(["/p".into(), "/p-art".into()]).map(PathBuf::from));
    assert_eq!(outermost(&folders), ["/p", "/p-art"].map(PathBuf::from).into());
    let paths = ["/p/levels/7/a.txt", "/p/levels/7", "/p/campaign.ron", "/p/target/debug/x"];
    assert_eq!(paths.map(|path| is_in(Path::new(path), &folders)), [true, true, true, false]);
}
