//! Follows each class through a few outcomes of a level, cell by cell. The walk by areas tries every
//! outcome, but takes health, missiles, kits, pedestals and fights for granted.

use std::sync::Arc;

use crate::{
    content::{Diagnostic, Id, Level, Pack, Terrain, Tools},
    mapgen,
    rules::{Hero, Hurdle, Traveller, WaySearch},
};

/// Of a level that varies.
const SEEDS: u64 = 4;
/// For what levels and earlier floors may have added to a class's health.
const GROWTH: i32 = 3;

/// A kit is sure to be there only on the first floor.
pub(super) fn tools_of_every_class(pack: &Pack, floor: usize) -> Tools {
    let keeps_kit = floor == 0 && pack.floors[floor].outfit(0).kit.is_none();
    let of_class = |id: &Id| {
        let class = &pack.definitions.classes[id];
        let mut tools = Tools::of_traits(&class.traits);
        tools |= Tools::of_items(class.kit.iter().filter(|_| keeps_kit), &pack.definitions);
        tools
    };
    pack.classes.iter().map(of_class).reduce(Tools::shared_with).unwrap_or(Tools::NONE)
}

/// `suspect` is a seed that is known to need wading.
pub(super) fn check(
    pack: &Pack,
    floor: usize,
    level: &Level,
    varies: bool,
    suspect: Option<u64>,
) -> Option<Diagnostic> {
    let is_plain = |ground: Terrain| ground == Terrain::Wall || ground.is_safe();
    if level.rooms.iter().all(|room| !room.may_hold(|thing| !is_plain(thing.ground()))) {
        return None;
    }
    let seeds = suspect.into_iter().chain(0..if varies { SEEDS } else { 1 });
    seeds.flat_map(|seed| pack.classes.iter().map(move |class| (seed, class))).find_map(|(seed, class)| {
        let (hurdle, room) = first_hurdle(pack, floor, seed, class)?;
        let (cause, mend, landmarks) = explain(hurdle);
        let cell = landmarks.iter().find_map(|&terrain| level.rooms[room].first_cell_of(terrain));
        let who = if pack.classes.len() > 1 { format!(" as `{class}`") } else { String::new() };
        let when = if varies { format!(" (seed {seed} shows it)") } else { String::new() };
        let at = level.rooms[room].locate(cell.unwrap_or_default());
        // Leaving the thing behind and coming back for it always works, but few players think of that.
        if hurdle == Hurdle::Kit {
            return Some(
                at.advice("unreachable-exit", format!("the way on is easily lost{who}: {cause}{when}")).help(mend),
            );
        }
        let fault = at.error("unreachable-exit", format!("the level cannot be finished{who}: {cause}{when}"));
        Some(Diagnostic { is_advice: hurdle != Hurdle::Health || suspect.is_none(), ..fault.help(mend).shown_by(seed) })
    })
}

/// With the furthest room that the player gets to.
fn first_hurdle(pack: &Pack, floor: usize, seed: u64, class: &Id) -> Option<(Hurdle, usize)> {
    let (outfit, mut hero) = (pack.floors[floor].outfit(0), Hero::fresh(pack, class));
    hero.outfit(&outfit, class, pack);
    let mut who = Traveller::of(&hero, class, pack);
    if floor > 0 {
        who.has_missile |= outfit.kit.is_none();
        who.is_armed |= outfit.kit.is_none() || !pack.rules.levels.is_empty();
        who.health *= if outfit.health.is_none() && !pack.rules.levels.is_empty() { GROWTH } else { 1 };
    }
    let start = (0, mapgen::build_room(pack, seed, floor, 0).start()?);
    let rooms = |room| Arc::new(mapgen::build_room(pack, seed, floor, room).snapshot);
    let search = |waived: &[Hurdle]| {
        WaySearch::through_new_rooms(pack, seed, floor, class, &rooms).waiving(waived).from(start, who)
    };
    let furthest = search(&[]).err()?;
    // With several hurdles, the last that has to be waived is named.
    let alone = Hurdle::ALL.into_iter().find(|&hurdle| search(&[hurdle]).is_ok());
    let among_others =
        || (0..Hurdle::ALL.len()).find(|&last| search(&Hurdle::ALL[..=last]).is_ok()).map(|last| Hurdle::ALL[last]);
    Some((alone.or_else(among_others)?, furthest))
}

fn explain(hurdle: Hurdle) -> (&'static str, &'static str, &'static [Terrain]) {
    use Terrain::*;
    match hurdle {
        Hurdle::Health => (
            "the only way on does more damage than the player has health",
            "shorten it, or leave healing or a way to cross on this side",
            &[Spikes, DeepWater, Lava, FireTrap, GasTrap],
        ),
        Hurdle::Missile => (
            "the plate cannot be pressed, for the player has nothing to throw at it",
            "leave any item on this side, or put one in the kit",
            &[Plate],
        ),
        Hurdle::Kit => (
            "a room's `kit` takes away what the way on needs",
            "put that in the kit, or after the room that has the kit",
            &[LockedDoor, Shelf, DeepWater, Lava, Chasm, Gate],
        ),
        Hurdle::Pedestal => (
            "the way on needs the items of several pedestals, and only one can be taken",
            "put one of them on the floor, or the pedestals more than 6 steps apart",
            &[Pedestal],
        ),
        Hurdle::Enemy | Hurdle::Arrival => (
            "the gate never opens, for it waits for an enemy that the player cannot kill",
            "lower its defense, leave a weapon, or add a plate",
            &[Gate],
        ),
    }
}
