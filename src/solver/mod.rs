//! Finds a win by the real rules, or shows that there is none, and replays the wins that authors have kept.

mod boulders;
mod moves;
mod post_mortem;
mod proof;
mod ranking;
mod replay;
mod search;
mod without;
mod work_left;

use std::{sync::Arc, time::Duration};

use bevy::ecs::world::World;

pub(crate) use post_mortem::{Escapade, Hindsight, SEARCH_TIME, TURNS_SEARCHED, WayOut, post_mortem};
pub(crate) use proof::{Extent, PROOF_FILE, Proving, outset, par};
pub(crate) use replay::{Playthrough, Solution};
use search::{Advance, FloorSearch};
pub(crate) use without::Without;

use crate::{
    content::Pack,
    grid::Point,
    platform::Instant,
    rules::{self, Command, Fork, RunState, Searching, Status},
};

/// By a rough count of what a search keeps.
pub(crate) const MOST_BYTES: usize = 1 << 30;

#[derive(Debug, PartialEq)]
pub(crate) enum Answer {
    /// Or ended as was asked.
    Won(Vec<Command>),
    /// Every state was tried, but for those on a floor that waits for what cannot happen.
    Impossible,
    Unknown(Limit),
}

#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Limit {
    Time,
    Memory,
    /// The most commands that a search of a whole run may play.
    Work,
}

/// How long to try on each floor.
#[derive(Clone, Copy)]
pub(crate) enum Effort {
    Time(Duration),
    /// So many commands, which gives the same answer on any machine.
    Commands(usize),
}

pub(crate) struct Solver<'a> {
    pub effort: Effort,
    pub without: Without,
    /// Whether leaving the first floor is enough.
    pub stops_at_stairs: bool,
    /// Hears the deepest floor and the number of commands tried, many times a second.
    pub on_progress: &'a mut dyn FnMut(usize, usize),
}

/// A world to play on, in which nobody is told that they are stranded.
fn bare_world() -> World {
    let mut world = World::new();
    rules::install(&mut world);
    world.insert_resource(Searching);
    world
}

impl Solver<'_> {
    /// It goes on from the first way off a floor that it finds, and comes back for another if that leads nowhere.
    pub fn solve(&mut self, pack: &Arc<Pack>, start: RunState) -> Answer {
        let mut world = bare_world();
        rules::restore(&mut world, pack.clone(), start);
        if !self.stops_at_stairs {
            self.without.ending.get_or_insert_default();
        }
        // A deed may have ended the run before its first turn.
        if let Some(start) = Fork::of(&mut world).filter(|start| start.progress().status != Status::Playing) {
            return if self.without.is_the_end(start.dungeon(), start.progress().status) {
                Answer::Won(Vec::new())
            } else {
                Answer::Impossible
            };
        }
        let mut floors =
            Vec::from_iter(Fork::of(&mut world).and_then(|start| FloorSearch::new(start, Vec::new(), &self.without)));
        let (mut tried, mut deepest, mut has_forgotten) = (0, 0, false);
        let (mut began, mut tried_before) = (Instant::now(), 0);
        while let Some(floor) = floors.last_mut() {
            if floor.depth() > deepest {
                (deepest, began, tried_before) = (floor.depth(), Instant::now(), tried);
            }
            let effort = self.effort;
            let is_late = move || matches!(effort, Effort::Time(most) if began.elapsed() > most);
            match floor.advance(&mut world, &self.without, &mut tried, &is_late) {
                Advance::Exhausted => drop(floors.pop()),
                Advance::Left(commands, run)
                    if self.without.ending.is_none() || run.progress().status != Status::Playing =>
                {
                    return Answer::Won(commands);
                }
                Advance::Left(commands, run) => match FloorSearch::new(*run, commands.clone(), &self.without) {
                    Some(_) if self.stops_at_stairs => return Answer::Won(commands),
                    below => floors.extend(below),
                },
                Advance::Onward => {}
            }
            (self.on_progress)(deepest, tried);
            while floors.iter().map(FloorSearch::bytes).sum::<usize>() > MOST_BYTES {
                has_forgotten = true;
                floors.remove(0);
            }
            let is_spent = is_late() || matches!(effort, Effort::Commands(most) if tried - tried_before > most);
            if is_spent && !floors.is_empty() {
                return Answer::Unknown(Limit::Time);
            }
        }
        if has_forgotten { Answer::Unknown(Limit::Memory) } else { Answer::Impossible }
    }
}

/// The search of one floor, a little at a time, for a caller that must not wait.
pub(crate) struct Quest {
    world: World,
    search: Option<FloorSearch>,
}

impl Quest {
    pub fn of(pack: &Arc<Pack>, start: RunState) -> Self {
        let mut world = bare_world();
        rules::restore(&mut world, pack.clone(), start);
        let search = Fork::of(&mut world).and_then(|start| FloorSearch::new(start, Vec::new(), &Without::default()));
        Self { world, search: search.map(FloorSearch::in_haste) }
    }

    /// Once it has found no way. `None` if that was plain before any step.
    pub fn has_stood_on(&self, room: usize, cell: Point) -> Option<bool> {
        self.search.as_ref().map(|search| search.has_stood_on(room, cell))
    }

    /// `None` while there is more to try.
    pub fn advance(&mut self) -> Option<Answer> {
        let Some(search) = &mut self.search else { return Some(Answer::Impossible) };
        match search.advance(&mut self.world, &Without::default(), &mut 0, &|| false) {
            Advance::Exhausted => Some(Answer::Impossible),
            Advance::Left(commands, _) => Some(Answer::Won(commands)),
            Advance::Onward => (search.bytes() > MOST_BYTES / 4).then_some(Answer::Unknown(Limit::Memory)),
        }
    }
}
