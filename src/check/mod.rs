//! Reachability: judges what can come out of a pack's rooms, under the real movement rules.

mod journey;
mod level;
mod outcomes;
mod reach;
mod shape;
mod simplify;
mod vault;
mod walk;

use std::collections::BTreeSet;

use serde::Serialize;

use crate::{
    content::{Diagnostic, Diagnostics, Layout, Pack, RoomTemplate, Terrain},
    mapgen::Stock,
};

/// Up to this many outcomes of a room, and combinations of a level's rooms, all are tried.
const EXHAUSTIVE_BOUND: usize = 4096;

#[derive(Debug, Default)]
pub(crate) struct CheckReport {
    pub rooms: usize,
    pub diagnostics: Diagnostics,
    pub coverage: Vec<Coverage>,
}

/// How thoroughly one floor was checked. Outcomes that cannot differ in reach count as one.
#[derive(Debug, Serialize)]
pub(crate) struct Coverage {
    pub floor: usize,
    pub name: String,
    pub outcomes: usize,
    pub exhaustive: bool,
}

/// How long to look for a seed that shows a rare fault. The faults found are the same.
#[derive(Clone, Copy)]
pub(crate) enum Patience {
    /// Someone is waiting to play.
    Brief,
    Thorough,
}

pub(crate) fn check(pack: &Pack, patience: Patience) -> CheckReport {
    let search_cells = match patience {
        Patience::Brief => 1_000_000,
        Patience::Thorough => 50_000_000,
    };
    let mut diagnostics = Diagnostics::default();
    let mut coverage = Vec::new();
    let mut rooms = BTreeSet::new();
    for (index, floor) in pack.floors.iter().enumerate() {
        let templates: Vec<&RoomTemplate> = match &floor.layout {
            Layout::Drawn(level) => level.rooms.iter().map(AsRef::as_ref).collect(),
            Layout::Generated { vaults, .. } => {
                vaults.candidates.iter().chain(&vaults.unsuited).map(AsRef::as_ref).collect()
            }
        };
        rooms.extend(templates.iter().map(|template| (&floor.folder, &template.origin.key)));
        diagnostics.extend(templates.iter().filter_map(|template| idle_plate(template)));
        let stock = Stock { definitions: &pack.definitions, tables: &floor.tables, sleepers: 0 };
        let outcomes = outcomes::of_each(&templates, stock);
        let (tried, are_all_combined) = match floor.level() {
            Some(level) => level::check(pack, index, level, &outcomes, search_cells, &mut diagnostics),
            None => (vault::check(&templates, &outcomes, stock, search_cells, &mut diagnostics), true),
        };
        if !templates.is_empty() {
            let exhaustive = are_all_combined && outcomes.iter().all(|room| room.are_all);
            coverage.push(Coverage { floor: index + 1, name: floor.name.clone(), outcomes: tried, exhaustive });
        }
    }
    CheckReport { rooms: rooms.len(), diagnostics: diagnostics.sorted(), coverage }
}

fn idle_plate(room: &RoomTemplate) -> Option<Diagnostic> {
    let has_gate = room.may_hold(|thing| matches!(thing.ground(), Terrain::Gate | Terrain::OpenGate));
    let plate = room.first_cell_of(Terrain::Plate).filter(|_| !has_gate)?;
    let advice = room.locate(plate).advice("idle-plate", "this plate opens nothing, for its room has no gate");
    room.unless_allowed(advice.help("draw a `|` in the same room, or write `allow: idle-plate` if this is meant"))
}
