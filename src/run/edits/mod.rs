//! Brings edits on disk into a run's own copy of its pack.

mod inlays;
mod merge;
mod transplant;

use std::collections::BTreeSet;

pub(crate) use inlays::room_underfoot;

use crate::{
    content::{Diagnostics, Location, Reading, Role},
    save::Save,
};

#[derive(Default)]
pub(crate) struct Reload {
    /// The run with its new pack, if any edit was taken.
    pub save: Option<Save>,
    /// What is wrong on disk. For each file with an error, the run's copy stays in force.
    pub faults: Diagnostics,
}

/// Takes the changed, new and deleted files that `accepts` lets through. A deleted room stays in
/// the run, with an error, unless `drops_deleted`.
pub(crate) fn take_edits(save: &Save, disk: &Reading, accepts: impl Fn(&Role) -> bool, drops_deleted: bool) -> Reload {
    let merge::Merged { pack, renamed, mut faults } = merge::merge(&save.pack.sources, disk, accepts, drops_deleted);
    let new = pack.and_then(|pack| {
        let moved = transplant::transplant(save, pack, &renamed).map_err(|cause| {
            let fault = Location::whole(&save.pack.name)
                .error("not-reloaded", format!("this run cannot take the edit: {cause}"));
            fault.help("undo it, or start a new run")
        });
        faults.note(moved)
    });
    faults.extend(new.iter().flat_map(|new| inlays::held_back(save, new)));
    Reload { save: new, faults: faults.sorted() }
}

/// What Continue takes up: edits to rooms that the player has not been in.
pub(crate) fn take_unvisited_edits(save: &Save, disk: &Reading) -> Reload {
    let floor = &save.pack.floors[save.state.floor];
    let visited: BTreeSet<_> = (floor.level().iter())
        .flat_map(|level| save.state.rooms.keys().map(|&room| &level.rooms[room].origin.file))
        .collect();
    let is_unvisited = |role: &Role| match role {
        Role::Room { folder, file } if floor.folders.contains(folder) => {
            floor.level().is_some() && !visited.contains(file)
        }
        Role::Room { .. } => true,
        _ => false,
    };
    take_edits(save, disk, is_unvisited, false)
}

#[cfg(test)]
mod tests;
