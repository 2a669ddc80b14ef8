//! Decides, file by file, between a run's copy and what is on disk.

use std::collections::{BTreeMap, BTreeSet};

use crate::content::{Diagnostics, Location, Pack, Reading, Role, Sources};

pub(super) struct Merged {
    /// `None` if nothing that is sound has changed.
    pub pack: Option<Pack>,
    /// Old and new roles of the rooms that only changed their file's name.
    pub renamed: BTreeMap<Role, Role>,
    pub faults: Diagnostics,
}

pub(super) fn merge(kept: &Sources, disk: &Reading, accepts: impl Fn(&Role) -> bool, drops_deleted: bool) -> Merged {
    let mut faults = disk.faults.clone();
    let on_disk = &disk.sources.files;
    let mut merged = kept.clone();
    let mut renamed = BTreeMap::new();
    let unreadable: BTreeSet<_> = disk
        .faults
        .iter()
        .filter(|fault| fault.is_error())
        .map(|fault| std::path::Path::new(&*fault.at.file.path).file_name())
        .collect();
    let mut added: Vec<_> = on_disk.iter().filter(|(role, _)| !kept.files.contains_key(role)).collect();

    for (role, file) in kept.files.iter().filter(|(role, _)| !on_disk.contains_key(role)) {
        let was_looked_for = role.folder().map_or(!on_disk.is_empty(), |folder| disk.folders.contains(folder));
        if !was_looked_for || unreadable.contains(&std::path::Path::new(&*file.path).file_name()) {
            continue;
        }
        let same_text = added.iter().position(|(new, text)| new.folder() == role.folder() && text.text == file.text);
        if let Some(position) = same_text {
            renamed.insert(role.clone(), added.remove(position).0.clone());
        } else if !(drops_deleted && accepts(role)) {
            let fault =
                Location::whole(&file.path).error("deleted", "this file is gone, and the run keeps its own copy");
            faults.push(fault.help("bring it back, or restart the room to drop it from the run"));
            continue;
        }
        merged.files.remove(role);
    }
    // A rename changes no room, so it is taken whole even where an edit would not be.
    let is_taken = |role: &Role| accepts(role) || renamed.values().any(|new| new == role);
    merged
        .files
        .extend(on_disk.iter().filter(|(role, _)| is_taken(role)).map(|(role, file)| (role.clone(), file.clone())));

    // Each round puts back the files that are blamed, until the rest compiles.
    while !has_same_texts(&merged, kept) {
        let (pack, found) = Pack::compile(merged.clone());
        let blamed: BTreeSet<_> =
            found.iter().filter(|fault| fault.is_error()).map(|fault| fault.at.file.path.clone()).collect();
        faults.extend(found);
        if pack.is_some() {
            let pack = pack.filter(|pack| !has_same_texts(&pack.sources, kept));
            return Merged { pack, renamed, faults };
        }
        let before = merged.clone();
        for (role, _) in before.files.iter().filter(|(_, file)| blamed.contains(&file.path)) {
            match kept.files.get(role) {
                Some(old) => merged.files.insert(role.clone(), old.clone()),
                None => merged.files.remove(role),
            };
        }
        if has_same_texts(&merged, &before) {
            break;
        }
    }
    Merged { pack: None, renamed, faults }
}

/// Paths are left out: they depend on the working folder.
fn has_same_texts(a: &Sources, b: &Sources) -> bool {
    a.files.iter().map(|(role, file)| (role, &file.text)).eq(b.files.iter().map(|(role, file)| (role, &file.text)))
}
