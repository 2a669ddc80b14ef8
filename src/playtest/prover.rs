//! Finds a win of a whole run. Careful bots of differing styles each play a floor, the one that ends best goes on,
//! and where all of them die the search goes back.
//!
//! Nothing in it depends on time or on the number of threads, so a request always has the same proof.

use std::sync::Arc;

use bevy::ecs::world::World;
use rayon::prelude::*;

use super::bots::Bot;
use crate::{
    content::Pack,
    rules::{self, Command, Knowledge, RunState, Searching, Status},
};

/// How many bots play a floor at a time.
const BOTS: u64 = 4;
/// A bot that needs more commands for a floor is going round in circles.
const LONGEST_TRY: usize = 1500;

/// Commands that win a run.
#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub(crate) struct Victory {
    #[serde(with = "crate::rules::script")]
    pub commands: Vec<Command>,
    pub turns: u64,
    pub score: u64,
}

pub(crate) struct Prover {
    pack: Arc<Pack>,
    /// The start, and then the end of each floor.
    path: Vec<Landing>,
    tries: Vec<Try>,
    bots_sent: u64,
    /// The commands of all tries that are over.
    pub work: usize,
    /// The longest that the path has been, and how often all bots have died since.
    furthest: usize,
    setbacks: u32,
    pub victory: Option<Victory>,
}

struct Landing {
    state: RunState,
    /// From the landing before.
    commands: Vec<Command>,
    /// How many floors are on offer, if it is on the stairs and has yet to choose.
    offered: usize,
    /// Which words and gear its bot liked.
    taste: u64,
    worth: f32,
    /// Ends of the next floor that have not been gone on from.
    spare: Vec<Landing>,
}

struct Try {
    number: u64,
    /// Made at its first step, so that no one call has to make them all.
    player: Option<(World, Bot)>,
    commands: Vec<Command>,
    work: usize,
    outcome: Option<TryOutcome>,
}

enum TryOutcome {
    Landed(Box<Landing>),
    Won { turns: u64, score: u64 },
    Failed,
}

impl Prover {
    pub fn new(pack: Arc<Pack>, state: RunState) -> Self {
        let (taste, commands, spare) = (state.seed, Vec::new(), Vec::new());
        let path = vec![Landing { state, commands, offered: 0, taste, worth: 0.0, spare }];
        let mut prover =
            Self { pack, path, tries: Vec::new(), bots_sent: 0, work: 0, furthest: 1, setbacks: 0, victory: None };
        prover.send_bots();
        prover
    }

    /// The depth of the floor that is being played.
    pub fn depth(&self) -> usize {
        self.pack.floors[self.path[0].state.floor].depth + self.path.len() - 1
    }

    /// Plays one command.
    pub fn step(&mut self) {
        let from = &self.path[self.path.len() - 1];
        match self.tries.iter_mut().find(|it| it.outcome.is_none()) {
            Some(next) => next.step(from, &self.pack),
            None => self.settle(),
        }
    }

    /// Plays one floor, with each bot on a core of its own.
    pub fn stride(&mut self) {
        let from = &self.path[self.path.len() - 1];
        self.tries.par_iter_mut().with_max_len(1).for_each(|each| {
            while each.outcome.is_none() {
                each.step(from, &self.pack);
            }
        });
        self.settle();
    }

    fn send_bots(&mut self) {
        let fresh = |number| Try { number, player: None, commands: Vec::new(), work: 0, outcome: None };
        self.tries = (self.bots_sent..self.bots_sent + BOTS).map(fresh).collect();
        self.bots_sent += BOTS;
    }

    fn settle(&mut self) {
        let last = self.path.len() - 1;
        for Try { commands, work, outcome, .. } in std::mem::take(&mut self.tries) {
            self.work += work;
            match outcome {
                Some(TryOutcome::Landed(landing)) => self.path[last].spare.push(Landing { commands, ..*landing }),
                Some(TryOutcome::Won { turns, score }) if self.victory.as_ref().is_none_or(|it| it.score < score) => {
                    let above = self.path.iter().flat_map(|landing| &landing.commands).copied();
                    self.victory = Some(Victory { commands: above.chain(commands).collect(), turns, score });
                }
                _ => {}
            }
        }
        let spare = &mut self.path[last].spare;
        spare.sort_by(|a, b| a.worth.total_cmp(&b.worth));
        match spare.pop() {
            Some(best) => self.path.push(best),
            None => {
                self.setbacks += 1;
                self.path.truncate((self.path.len() + 1).saturating_sub(floors_to_replay(self.setbacks)).max(1));
            }
        }
        if self.path.len() > self.furthest {
            (self.furthest, self.setbacks) = (self.path.len(), 0);
        }
        self.send_bots();
    }
}

/// 1, 2, 1, 4, 1, 2, 1, 8: nobody knows how far up the mistake lies, so each distance gets the same share of the work.
fn floors_to_replay(setbacks: u32) -> usize {
    1 << setbacks.trailing_zeros()
}

impl Try {
    fn step(&mut self, from: &Landing, pack: &Arc<Pack>) {
        // One bot in four has other likings, so that a page that leads nowhere is given up.
        let taste = if self.number % BOTS == BOTS - 1 { from.taste.wrapping_add(self.number) } else { from.taste };
        let (world, bot) = self.player.get_or_insert_with(|| {
            let mut world = World::new();
            rules::install(&mut world);
            world.insert_resource(Searching);
            rules::restore(&mut world, pack.clone(), from.state.clone());
            (world, Bot::in_style(taste, self.number))
        });
        let (known, takes_the_stairs) = (world.resource::<Knowledge>(), self.work == 0 && from.offered > 0);
        self.work += 1;
        let command = match takes_the_stairs {
            true => Some(Command::DescendTo(((self.number + self.number / BOTS) % from.offered as u64) as usize)),
            false => bot.decide(known),
        };
        let (floor, mut offered) = (known.dungeon.floor, 0);
        match command.filter(|_| self.work < LONGEST_TRY) {
            None | Some(Command::Escape) => return self.end(TryOutcome::Failed),
            // Which of the floors below is best is for the next bots to find out.
            Some(Command::DescendTo(_)) if !takes_the_stairs => offered = known.dungeon.floors_below().len(),
            Some(command) => self.commands.extend(rules::step(world, command).is_ok().then_some(command)),
        }
        let known = world.resource::<Knowledge>();
        let outcome = match known.progress.status {
            Status::Won => TryOutcome::Won { turns: known.progress.turn, score: known.score() },
            Status::Dead => TryOutcome::Failed,
            Status::Playing if offered > 0 || known.dungeon.floor != floor && !takes_the_stairs => {
                let (worth, commands, spare) = (bot.prospects(known), Vec::new(), Vec::new());
                let landing =
                    |state| TryOutcome::Landed(Box::new(Landing { state, commands, offered, taste, worth, spare }));
                rules::capture(world).map_or(TryOutcome::Failed, landing)
            }
            Status::Playing => return,
        };
        self.end(outcome);
    }

    fn end(&mut self, outcome: TryOutcome) {
        (self.outcome, self.player) = (Some(outcome), None);
    }
}
