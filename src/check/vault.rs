use std::collections::{BTreeMap, BTreeSet};

use super::{
    outcomes::Outcomes,
    reach::Reachable,
    shape::{Drawn, Shape},
};
use crate::{
    content::{Diagnostics, RoomTemplate, Tools},
    grid::Point,
    mapgen::{Stock, Stream, vary},
};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum VaultFlaw {
    Sealed,
    WalledIn(Drawn),
}

/// Every doorway of a vault gets a tunnel, so only what no doorway leads to can be wrong.
/// Returns how many outcomes were tried.
pub(super) fn check(
    vaults: &[&RoomTemplate],
    outcomes: &[Outcomes],
    stock: Stock,
    search_cells: usize,
    diagnostics: &mut Diagnostics,
) -> usize {
    for (vault, outcomes) in vaults.iter().zip(outcomes) {
        let supplied = Tools::of_items(&vault.placement.needs, stock.definitions);
        let faults = |shape: &Shape| faults(shape, supplied);
        let mut possible: BTreeSet<_> = outcomes.shapes.iter().flat_map(faults).collect();
        possible.retain(|fault| *fault == VaultFlaw::Sealed || !vault.allowed.contains(&"unreachable"));
        let seeds = (search_cells / (50 + vault.cells.values().len())) as u64;
        let mut witnesses = BTreeMap::new();
        for seed in 0..seeds {
            if witnesses.len() == possible.len() {
                break;
            }
            let alone = vary(vault, stock, &mut Stream::Room { floor: 0, room: 0 }.of(seed));
            for fault in faults(&Shape::of(&alone, vault, stock.definitions))
                .into_iter()
                .filter(|fault| possible.contains(fault))
            {
                witnesses.entry(fault).or_insert(seed);
            }
        }
        for fault in possible {
            let mut diagnostic = match fault {
                VaultFlaw::Sealed => (vault.locate(Point::default()).error("sealed-vault", "this vault has no doorway"))
                    .help("leave a floor cell in its border"),
                VaultFlaw::WalledIn(cell) => {
                    (vault.locate(cell.into()).warning("unreachable", "no doorway leads here"))
                        .help("open a way to it, ask for what opens it as in `needs: key`, or write `allow: unreachable` if this is meant")
                }
            };
            let when = match witnesses.get(&fault) {
                Some(0) if outcomes.shapes.len() == 1 => String::new(),
                Some(seed) => format!(" (seed {seed} shows it when this file is rendered alone)"),
                None => format!(" (in an outcome so rare that no seed below {seeds} shows it)"),
            };
            diagnostic.message = format!("{}{when}", diagnostic.message).into();
            diagnostics.push(diagnostic);
        }
    }
    outcomes.iter().map(|vault| vault.shapes.len()).sum()
}

fn faults(shape: &Shape, supplied: Tools) -> Vec<VaultFlaw> {
    if shape.doorways.is_empty() {
        return vec![VaultFlaw::Sealed];
    }
    let reach = Reachable::from(&[shape], shape.doorways.iter().map(|&area| (0, area)), supplied, |_, _| None);
    reach.missed(0, shape).map(|occupant| VaultFlaw::WalledIn(occupant.drawn)).collect()
}
