//! Combines the outcomes of a level's rooms, and finds a seed for each fault.

use std::collections::{BTreeMap, BTreeSet};

use rand::{RngExt, SeedableRng};

use super::{
    EXHAUSTIVE_BOUND, journey,
    outcomes::Outcomes,
    shape::Shape,
    walk::{Finding, Flaw, findings},
};
use crate::{
    content::{Diagnostic, Diagnostics, Level, Pack, Tools},
    mapgen::{self, Random},
};

/// How many rooms the sampled combinations of one level may cover in all.
const SAMPLING_ROOMS: usize = 200_000;
/// How many rooms, enemies and items all combinations of one level may come to.
const WALKING_STEPS: usize = 8_000_000;

/// Returns how many combinations were tried, and whether that was all of them. Up to
/// `search_cells` are built in search of seeds.
pub(super) fn check(
    pack: &Pack,
    floor: usize,
    level: &Level,
    outcomes: &[Outcomes],
    search_cells: usize,
    faults: &mut Diagnostics,
) -> (usize, bool) {
    let counts = || outcomes.iter().map(|room| room.shapes.len());
    let combinations = counts().fold(1, usize::saturating_mul);
    let steps: usize = outcomes.iter().map(|room| 1 + room.shapes[0].occupants.len()).sum();
    let affordable = (WALKING_STEPS / steps).clamp(16, EXHAUSTIVE_BOUND);
    let is_exhaustive = combinations <= affordable;
    let tries = match is_exhaustive {
        true => combinations,
        false => (SAMPLING_ROOMS / outcomes.len()).min(affordable).max(counts().max().unwrap_or(1)),
    };

    let tools = journey::tools_of_every_class(pack, floor);
    let mut seen: BTreeMap<Flaw, (Finding, usize)> = BTreeMap::new();
    let mut random = Random::seed_from_u64(0);
    let mut offsets = vec![0; outcomes.len()];
    for attempt in 0..tries {
        let mut digits = attempt;
        let shape_of = |(room, offset): (&'_ Outcomes, &mut usize)| {
            let count = room.shapes.len();
            if is_exhaustive {
                let digit = digits % count;
                digits /= count;
                return digit;
            }
            // Each room goes through all of its shapes in turn, so a sample misses none of them.
            if attempt % count == 0 {
                *offset = random.random_range(0..count as u32) as usize;
            }
            (attempt + *offset) % count
        };
        let chosen = outcomes.iter().zip(&mut offsets).map(shape_of);
        let shapes: Vec<_> = chosen.zip(outcomes).map(|(shape, room)| &room.shapes[shape]).collect();
        for finding in findings(level, &shapes, tools) {
            seen.entry(finding.fault).or_insert((finding, 0)).1 += 1;
        }
    }

    seen.retain(|_, (finding, _)| level.rooms[finding.room].unless_allowed(describe(finding, level, "")).is_some());
    let (mut witnesses, searched) =
        find_seeds(pack, floor, level, outcomes, search_cells, seen.keys().copied().collect());
    let wading = seen.remove(&Flaw::NeedsWading).and_then(|_| witnesses.get(&Flaw::NeedsWading)).map(|(seed, _)| *seed);
    if !seen.contains_key(&Flaw::CannotFinish) {
        faults.extend(journey::check(pack, floor, level, combinations > 1, wading));
    }
    // The walk takes what may be missing to be missing, so with other seeds all may be well.
    let mut choices = level.rooms.iter().flat_map(|room| &room.variation.meanings).filter(|it| it.only().is_none());
    let has_chance_tool = choices.any(|it| it.things().any(|thing| Tools::of(thing, &pack.definitions) != Tools::NONE));
    for (fault, (finding, count)) in seen {
        faults.push(match witnesses.remove(&fault) {
            Some((0, shown)) if count == tries && !has_chance_tool => describe(&shown, level, "").shown_by(0),
            Some((seed, shown)) => describe(&shown, level, &format!(" (seed {seed} shows it)")).shown_by(seed),
            None => {
                describe(&finding, level, &format!(" (in an outcome so rare that no seed below {searched} shows it)"))
            }
        });
    }
    (tries, is_exhaustive)
}

/// Plays seeds from 0 until each fault has shown. Also returns how many seeds that may take.
fn find_seeds(
    pack: &Pack,
    floor: usize,
    level: &Level,
    outcomes: &[Outcomes],
    search_cells: usize,
    mut wanted: BTreeSet<Flaw>,
) -> (BTreeMap<Flaw, (u64, Finding)>, u64) {
    let matters = |room: usize| {
        outcomes[room].shapes.len() > 1
            || wanted.iter().any(|fault| matches!(fault, Flaw::Unreachable { room: r, .. } if *r == room))
    };
    let rebuilt: Vec<_> = (0..outcomes.len()).filter(|&room| matters(room)).collect();
    let cells: usize = rebuilt.iter().map(|&room| level.rooms[room].cells.values().len()).sum();
    let seeds = (search_cells
        / (cells + outcomes.iter().map(|room| 50 + room.shapes[0].occupants.len()).sum::<usize>()))
    .max(1) as u64;

    let (mut witnesses, tools) = (BTreeMap::new(), journey::tools_of_every_class(pack, floor));
    for seed in 0..seeds {
        if wanted.is_empty() {
            break;
        }
        let build = |&room: &usize| {
            Shape::of(&mapgen::build_room(pack, seed, floor, room), &level.rooms[room], &pack.definitions)
        };
        let built: Vec<_> = rebuilt.iter().map(build).collect();
        let mut shapes: Vec<_> = outcomes.iter().map(|room| &room.shapes[0]).collect();
        rebuilt.iter().zip(&built).for_each(|(&room, shape)| shapes[room] = shape);
        for finding in findings(level, &shapes, tools).into_iter().filter(|finding| wanted.remove(&finding.fault)) {
            witnesses.insert(finding.fault, (seed, finding));
        }
    }
    (witnesses, seeds)
}

fn describe(finding: &Finding, level: &Level, when: &str) -> Diagnostic {
    let at = level.rooms[finding.room].locate(finding.cell.into());
    let cause = finding.cause;
    match finding.fault {
        Flaw::CannotFinish | Flaw::NeedsWading => (at.error("unreachable-exit", format!("the level cannot be finished: {cause}{when}")))
            .help("open a way, or leave a key or a plate on this side; a level ends at a `>`, or without one off its last room's right edge"),
        Flaw::Unreachable { .. } => (at.warning("unreachable", format!("{cause}{when}")))
            .help("open a way to it, or write `allow: unreachable` above the grid if this is meant"),
        Flaw::BlockedEdge { room, edge } => {
            let beyond = level.neighbour(room, edge, 0).map_or("", |next| &level.rooms[next].origin.key);
            let side = edge.opposite().name();
            (at.warning("blocked-edge", format!("{cause}{when}")))
                .help(format!("open the {side} edge of {beyond}, or write `allow: blocked-edge` above this grid"))
        }
    }
}
