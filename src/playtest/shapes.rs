//! What the floors that the runs came to were like, judged from their ground, and how far an Appendix took them.

use std::sync::Arc;

use rayon::prelude::*;
use serde::Serialize;

use super::{Trial, report::percent};
use crate::{
    content::{Pack, Side, Terrain},
    grid::{Distances, Point},
    mapgen::{NewRoom, Rect, build_room},
    rules::Dungeon,
};

/// All are percentages. Each is `None` if the runs give nothing to measure it by.
#[derive(Serialize)]
pub(crate) struct FloorShapes {
    with_a_loop: Option<f64>,
    with_an_optional_fight: Option<f64>,
    with_a_secret: Option<f64>,
    with_a_twist: Option<f64>,
    /// Of the words of the poorer of two floors at a stair, those that the other has too. It is the median.
    words_shared: Option<f64>,
}

/// Whether a walk that keeps out of a room leads from one cell to another. Locks, gates and traps only delay it.
fn leads_round(floor: &NewRoom, room: Rect, from: Point, is_goal: impl Fn(Point) -> bool) -> bool {
    let terrain = &floor.snapshot.terrain;
    let is_way = |ground: Terrain| ground.is_firm() || matches!(ground, Terrain::Gate | Terrain::LockedDoor);
    let is_open = |cell| terrain.is(cell, is_way) && !room.contains(cell);
    Distances::search(terrain.size(), from, Point::neighbours, is_open, |cell| is_open(cell) && is_goal(cell))
        .found()
        .is_some()
}

/// Whether two of a room's openings, on different sides, are joined outside it too.
fn is_on_a_loop(floor: &NewRoom, room: Rect) -> bool {
    let gaps = Vec::from_iter(room.rim().filter(|&cell| floor.snapshot.terrain[cell].is_firm()));
    let is_apart =
        |one: Point, other: Point| one.steps_to(other) > if one.x == other.x || one.y == other.y { 2 } else { 1 };
    gaps.iter().any(|&gap| {
        let others = Vec::from_iter(gaps.iter().filter(|&&other| is_apart(gap, other)));
        leads_round(floor, room, gap, |cell| !gap.touches(cell) && others.iter().any(|other| other.touches(cell)))
    })
}

fn shape_of(floor: &NewRoom) -> [bool; 3] {
    let (room, start) = (&floor.snapshot, floor.start().unwrap_or_default());
    let mut parts = floor.parts.iter().map(|(rect, ..)| *rect);
    let has_fight = |(rect, template, _): &&(Rect, Arc<crate::content::RoomTemplate>, _)| {
        room.monsters.iter().any(|monster| monster.side == Side::Enemy && rect.contains(monster.at))
            || template.reactions.iter().flat_map(|it| &it.deeds).any(|deed| deed.spawned().is_some())
    };
    let is_stairs = |cell| room.terrain[cell] == Terrain::Stairs;
    [
        parts.any(|rect| is_on_a_loop(floor, rect)),
        floor.parts.iter().filter(has_fight).any(|(rect, ..)| leads_round(floor, *rect, start, is_stairs)),
        room.terrain.values().contains(&Terrain::SecretDoor),
    ]
}

fn words_shared(pack: &Arc<Pack>, seed: u64, floor: usize) -> Option<f64> {
    let dungeon = Dungeon::new(pack.clone(), seed, floor, 0, Arc::default());
    let [one, other, ..] = dungeon.floors_below()[..] else { return None };
    let [one, other] = [one, other].map(|floor| dungeon.outlook(floor).words);
    Some(one.len().min(other.len()))
        .filter(|&fewer| fewer > 0)
        .map(|fewer| percent(one.intersection(&other).count(), fewer))
}

impl FloorShapes {
    pub(super) fn of(trials: &[Trial], pack: &Arc<Pack>) -> Self {
        let visits = Vec::from_iter(trials.iter().flat_map(|run| run.arrivals.iter().map(|it| (run.seed, it.0))));
        let generated = visits.par_iter().filter(|(_, floor)| pack.floors[*floor].level().is_none());
        let shape = |&(seed, floor): &(u64, usize)| {
            let [looped, optional, secret] = shape_of(&build_room(pack, seed, floor, 0));
            [looped, optional, secret, pack.twist(floor, seed).is_some()]
        };
        let shapes: Vec<_> = generated.map(shape).collect();
        let share = |which: usize| {
            (!shapes.is_empty())
                .then(|| percent(shapes.iter().filter(|shape| shape[which]).count(), shapes.len()).round())
        };
        let mut shared: Vec<_> =
            visits.par_iter().filter_map(|&(seed, floor)| words_shared(pack, seed, floor)).collect();
        shared.sort_by(f64::total_cmp);
        Self {
            with_a_loop: share(0),
            with_an_optional_fight: share(1),
            with_a_secret: share(2),
            with_a_twist: share(3),
            words_shared: shared.get(shared.len() / 2).map(|share| share.round()),
        }
    }

    pub(super) fn rows(&self) -> Vec<String> {
        let shares = [
            (self.with_a_loop, "of generated floors have a loop"),
            (self.with_an_optional_fight, "have a fight that can be left out"),
            (self.with_a_secret, "have a secret"),
            (self.with_a_twist, "have a twist"),
            (self.words_shared, "of a floor's words are on the other floor at its stairs, at the median"),
        ];
        shares.into_iter().filter_map(|(share, words)| Some(format!("{:6.0}% {words}", share?))).collect()
    }
}

#[derive(Serialize)]
pub(crate) struct AppendixFigures {
    pub runs: usize,
    pub median_depth: usize,
    pub deepest: usize,
    /// Those that did not die in it.
    pub never_ended: usize,
}

impl AppendixFigures {
    pub(super) fn of(trials: &[Trial]) -> Option<Self> {
        let mut all = Vec::from_iter(trials.iter().filter_map(|trial| trial.appendix));
        all.sort_unstable();
        let (median_depth, never_ended) = (all.get(all.len() / 2)?.0, all.iter().filter(|(_, died)| !died).count());
        Some(Self { runs: all.len(), median_depth, deepest: all.last()?.0, never_ended })
    }
}
