//! Reachability: judges what can come out of a pack's rooms, under the real movement rules.

mod chains;
mod encounter;
mod journey;
mod level;
mod outcomes;
mod reach;
mod shape;
mod simplify;
mod sounds;
mod story;
#[cfg(test)]
pub(crate) mod tests;
mod trials;
mod unused;
mod vault;
mod verdict;
mod walk;

use std::{collections::BTreeSet, ops::Range, sync::Arc};

use serde::Serialize;

pub(crate) use self::verdict::FloorVerdict;
use self::verdict::Walked;
use crate::{
    content::{
        Diagnostic, Diagnostics, Layout, Library, Pack, PackAddress, Reading, Role, RoomTemplate, SourceFile, Tileset,
        Variant,
    },
    mapgen::Stock,
    solver::PROOF_FILE,
};

/// Up to this many outcomes of a room, and combinations of a level's rooms, all are tried.
const EXHAUSTIVE_BOUND: usize = 4096;

#[derive(Debug, Default)]
pub(crate) struct CheckReport {
    pub rooms: usize,
    pub diagnostics: Diagnostics,
    pub coverage: Vec<Coverage>,
    /// For each floor, as far as walking it tells.
    walked: Vec<Walked>,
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

/// All that there is to say of a pack: of its files, its tiles and each floor.
pub(crate) fn examine(
    address: &PackAddress,
    library: &Library,
    patience: Patience,
) -> (CheckReport, Vec<FloorVerdict>) {
    let proof = library.folder(address).text(PROOF_FILE).ok();
    examine_with(Reading::of(address, library), proof, address, library, patience)
}

/// The same for files and a proof that may differ from those on disk.
pub(crate) fn examine_with(
    reading: Reading,
    proof: Option<SourceFile>,
    address: &PackAddress,
    library: &Library,
    patience: Patience,
) -> (CheckReport, Vec<FloorVerdict>) {
    let room_files = reading.sources.files.keys().filter(|role| matches!(role, Role::Room { .. })).count();
    let links = if library.is_embedded(address) { Vec::new() } else { reading.links_out_of(&library.root(address)) };
    let mut idle_files = unused::files(address, library, &reading);
    let (pack, faults) = reading.compile();
    let pack = pack.map(Arc::new);
    let (tileset, tileset_faults) = Tileset::load(library, Some(address));
    // What a broken file would have named is not known.
    idle_files.retain(|_| pack.is_some() && !tileset_faults.has_errors());
    let mut report =
        pack.as_ref().map_or(CheckReport { rooms: room_files, ..CheckReport::default() }, |pack| check(pack, patience));
    let verdicts = pack.as_ref().map(|pack| verdict::judge(pack, proof.as_ref(), &mut report));
    let opening = pack.as_ref().and_then(Pack::with_opening);
    let longer = pack.as_ref().and_then(|pack| {
        let longer = pack.clone().as_variant(Variant { has_appendix: true, ..pack.variant() }).ok()?;
        Some((pack.floors.len()..longer.floors.len().min(pack.floors.len() + APPENDIX_FLOORS), longer))
    });
    for (floors, variant) in opening.iter().map(|pack| (0..1, pack.clone())).chain(longer) {
        let is_new =
            |fault: &Diagnostic| report.diagnostics.iter().all(|old| (&old.at, old.code) != (&fault.at, fault.code));
        let faults = Vec::from_iter(check_floors(&variant, floors, patience).diagnostics.into_iter().filter(is_new));
        report.diagnostics.extend(faults);
    }
    let floors = pack.iter().flat_map(|pack| &pack.floors).chain(opening.iter().map(|pack| &pack.floors[0]));
    report.diagnostics.extend(pack.iter().flat_map(|pack| unused::rooms(pack, floors.clone())).chain(idle_files));
    report.diagnostics.extend(pack.iter().flat_map(|pack| sounds::faults(pack, &library.root(address), library)));
    if let Some(pack) = pack.filter(|_| !tileset_faults.has_errors()) {
        report.diagnostics.extend(tileset.missing_from(&pack));
    }
    report.diagnostics.extend(faults.into_iter().chain(tileset_faults).chain(links));
    (report, verdicts.unwrap_or_default())
}

/// So many floors of an Appendix are looked at. Its entries take turns.
const APPENDIX_FLOORS: usize = 24;

/// Such a floor is laid as a chain, which its author may never notice.
fn never_loops(pack: &Pack, index: usize) -> Option<Diagnostic> {
    let (floor, campaign) = (&pack.floors[index], pack.sources.files.get(&Role::Campaign)?);
    let loops = |seed| crate::mapgen::build_room(pack, seed, index, 0).snapshot.marks.labels().next().is_some();
    (floor.branching().is_some() && !(0..8).any(loops)).then(|| {
        let fault =
            campaign.find(&["plans"]).warning("no-loop", format!("the rooms of floor {} make no loop", floor.depth));
        fault.help("no room comes twice on a floor: write one for each tag of `way`, one for the aside, and one more")
    })
}

pub(crate) fn check(pack: &Arc<Pack>, patience: Patience) -> CheckReport {
    check_floors(pack, 0..pack.floors.len(), patience)
}

pub(crate) fn check_floors(pack: &Arc<Pack>, floors: Range<usize>, patience: Patience) -> CheckReport {
    let search_cells = match patience {
        Patience::Brief => 1_000_000,
        Patience::Thorough => 50_000_000,
    };
    let mut diagnostics = Diagnostics::default();
    let (mut coverage, mut walked) = (Vec::new(), Vec::new());
    let mut rooms = BTreeSet::new();
    for (index, floor) in floors.map(|index| (index, &pack.floors[index])) {
        let stock = Stock::plain(&pack.definitions, &floor.tables);
        let mut is_new =
            |room: &Arc<RoomTemplate>| rooms.insert((room.origin.source.path.clone(), room.origin.key.clone()));
        let templates: Vec<&RoomTemplate> = match &floor.layout {
            Layout::Drawn(level) => level.rooms.iter().inspect(|room| _ = is_new(room)).map(AsRef::as_ref).collect(),
            // Many floors share one folder, and its rooms are judged with the first.
            Layout::Generated { generator, encounters, vaults, .. } if generator.composes() => {
                let encounters = Vec::from_iter(encounters.all.iter().filter(|room| is_new(room)));
                let passed_through = encounters.iter().filter(|room| !floor.ends_in(room));
                diagnostics.extend(passed_through.filter_map(|room| encounter::dead_end(room, stock)));
                let vaults = vaults.candidates.iter().chain(&vaults.unsuited).filter(|room| is_new(room));
                encounters.into_iter().chain(vaults).map(AsRef::as_ref).collect()
            }
            Layout::Generated { vaults, .. } => {
                let vaults = vaults.candidates.iter().chain(&vaults.unsuited);
                vaults.inspect(|room| _ = is_new(room)).map(AsRef::as_ref).collect()
            }
        };
        diagnostics.extend(
            templates
                .iter()
                .flat_map(|template| [story::idle_plate(template, floor), story::idle_gate(template, floor)])
                .flatten(),
        );
        diagnostics.extend(chains::endless(floor));
        diagnostics.extend(matches!(patience, Patience::Thorough).then(|| never_loops(pack, index)).flatten());
        if let Some(level) = floor.level().filter(|level| floor.is_scripted || level.has_pools()) {
            walked.push(Walked::of(pack, index, story::check_best_case(pack, index, level), &mut diagnostics));
            continue;
        }
        let templates = Vec::from_iter(templates.into_iter().filter(|template| !template.is_scripted()));
        let outcomes = outcomes::of_each(&templates, stock);
        let mut found = Diagnostics::default();
        let (tried, are_all_combined) = match floor.level() {
            Some(level) => level::check(pack, index, level, &outcomes, search_cells, &mut found),
            None => (vault::check(&templates, &outcomes, stock, search_cells, &mut found), true),
        };
        walked.push(Walked::of(pack, index, found, &mut diagnostics));
        if !templates.is_empty() {
            let exhaustive = are_all_combined && outcomes.iter().all(|room| room.are_all);
            coverage.push(Coverage { floor: floor.depth, name: floor.name.clone(), outcomes: tried, exhaustive });
        }
    }
    CheckReport { rooms: rooms.len(), diagnostics: diagnostics.sorted(), coverage, walked }
}
