//! Faults in what an author has scripted: parts that nothing works, and needs that nothing meets.

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

use super::verdict::unwinnable;
use crate::{
    content::{Deed, Diagnostic, Fact, Floor, Id, Level, Pack, RoomTemplate, Terrain, Thing},
    mapgen,
    rules::{Dungeon, Hero, Outset, Supply},
};

/// Of a floor whose rooms are drawn or vary.
const SEEDS: u64 = 16;

fn name_of(thing: &Thing) -> Option<&Id> {
    thing.setting()?.mark.name.as_ref()
}

pub(super) fn idle_plate(room: &RoomTemplate, floor: &Floor) -> Option<Diagnostic> {
    let has_gate =
        room.may_hold(|thing| matches!(thing.ground(), Terrain::Gate | Terrain::OpenGate) && name_of(thing).is_none());
    let is_awaited = |name: &Id| {
        let lively = floor.reactions.iter().filter(|_| !floor.reactions.counted.is_empty());
        floor.reactions.mentions(&Fact::Pressed(name.clone()))
            || lively.chain(&room.reactions).any(|it| it.heeds_plate(name))
    };
    let plate = room
        .first_cell_where(|thing| thing.ground() == Terrain::Plate && !name_of(thing).map_or(has_gate, is_awaited))?;
    let advice = room
        .locate(plate)
        .advice("idle-plate", "this plate opens nothing, for its room has no gate and no trigger waits for it");
    room.unless_allowed(advice.help(
        "draw a `|` in the same room, give it a name and a `when`, or write `allow: idle-plate` if this is meant",
    ))
}

pub(super) fn idle_gate(room: &RoomTemplate, floor: &Floor) -> Option<Diagnostic> {
    let is_idle = |name: &Id| {
        let reactions = floor.reactions.done_to(name).map(|(_, reaction)| reaction).chain(&room.reactions);
        let mut deeds = reactions.flat_map(|reaction| &reaction.deeds);
        !deeds.any(|deed| matches!(deed, Deed::Open(it) | Deed::Lay(_, it) if it == name))
    };
    let gate = room.first_cell_where(|thing| thing.ground() == Terrain::Gate && name_of(thing).is_some_and(is_idle))?;
    let advice = room.locate(gate).advice("idle-gate", "this gate has a name, and no `when` opens it");
    room.unless_allowed(advice.help("add `open NAME` to a `when`, or write `allow: idle-gate` if this is meant"))
}

/// Every item and monster that the floors above one may hold, and each mark that they may change.
pub(super) fn things_above(pack: &Pack, floor: usize) -> BTreeSet<&str> {
    pack.floors.iter().filter(|other| other.depth < pack.floors[floor].depth).flat_map(Floor::yields).collect()
}

/// For a level that the walk by areas cannot follow. It takes for granted that all goes well.
pub(super) fn check_best_case(pack: &Arc<Pack>, floor: usize, level: &Level) -> Vec<Diagnostic> {
    let above = things_above(pack, floor);
    let (own, brought) =
        (|_: &Id| Supply::AsItIs, |id: &Id| if above.contains(&**id) { Supply::Plenty } else { Supply::AsItIs });
    let outsets = |seed| {
        let dungeon = Dungeon::new(pack.clone(), seed, floor, 0, Arc::default());
        pack.classes.iter().map(move |class| Outset::new(&dungeon, class, Hero::fresh(pack, class)))
    };
    let seeds = if mapgen::count_outcomes(pack, floor, 1).is_some() { 1 } else { SEEDS };
    let stuck_seed =
        |supply: &dyn Fn(&Id) -> Supply| (0..seeds).find(|&seed| outsets(seed).all(|outset| !outset.may_leave(supply)));
    // Each `when` that lacks an item with every seed, and its room.
    let idle = |supply: &dyn Fn(&Id) -> Supply| {
        let all = level.rooms.iter().flat_map(|room| room.reactions.iter().map(move |reaction| (room, reaction)));
        let mut idle = BTreeMap::from_iter(all.enumerate());
        idle.retain(|_, (_, reaction)| {
            let is_about_items = reaction.items_wanted().next().is_some()
                || reaction.facts.iter().any(|fact| matches!(fact, Fact::Taken(_)));
            is_about_items && reaction.marks_read().next().is_none() && !reaction.is_answer()
        });
        for outset in (0..seeds).flat_map(outsets) {
            if idle.is_empty() {
                break;
            }
            let still = outset.best_case(supply).idle;
            idle.retain(|place, _| still.binary_search(place).is_ok());
        }
        Vec::from_iter(idle.into_values())
    };

    let mut faults = Vec::from_iter(idle(&brought).into_iter().filter_map(|(room, reaction)| {
        let advice = reaction
            .at
            .0
            .clone()
            .advice("idle-when", "this can never happen: too few of an item that it needs can be had");
        room.unless_allowed(
            advice.help("place more of it, lower the price, or write `allow: idle-when` if this is meant"),
        )
    }));
    if let Some(seed) = stuck_seed(&brought) {
        let fault = unwinnable(
            pack,
            floor,
            level,
            &format!("the level cannot be finished, even if all goes well (seed {seed} shows it)"),
        );
        faults.push(
            fault
                .help("open a way; a gate with a name opens only by a `when`, and a boulder stays in its room")
                .shown_by(seed),
        );
    } else if !above.is_empty() && stuck_seed(&own).is_some() {
        faults.extend(idle(&own).first().and_then(|(room, reaction)| {
            let cause = "a player who comes down without the item for this has to go back, and begin its floor again";
            let advice = reaction.at.0.clone().advice("carried-item", cause);
            room.unless_allowed(advice.help("put one on this floor or add another way; or write `allow: carried-item`"))
        }));
    }
    faults
}
