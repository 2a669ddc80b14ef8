//! One run by one bot.

use std::collections::BTreeSet;

use bevy::ecs::{system::SystemState, world::World};

use super::{Playtest, bots::Bot};
use crate::{
    content::Id,
    grid::Point,
    look,
    rules::{self, Board, Change, Command, Deed, Event, Status},
};

/// So many commands in a row that take no turn mean that the bot is at a loss.
const MOST_IDLE_COMMANDS: u32 = 1000;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Ending {
    Won,
    Died { cause: String },
    Stuck { why: &'static str },
}

pub(crate) struct Trial {
    pub seed: u64,
    pub class: Id,
    pub ending: Ending,
    pub turns: u64,
    /// Where it ended. Both count from 0.
    pub floor: usize,
    pub room: usize,
    pub at: Point,
    /// Each floor reached, with health and most health on arriving.
    pub arrivals: Vec<(usize, i32, i32)>,
    /// The items that were in the kit or lay in a room that the bot entered.
    pub met: BTreeSet<Id>,
    pub used: BTreeSet<Id>,
    pub worn: Vec<Id>,
}

impl Playtest {
    pub(super) fn trial(&self, run: usize, mut on_command: impl FnMut(Command)) -> Result<Trial, String> {
        let state = self.start_of(run).run(self.pack.clone(), &self.address)?.state;
        let (seed, class) = (state.seed, state.class.clone());
        let mut world = World::new();
        rules::install(&mut world);
        rules::restore(&mut world, self.pack.clone(), state);
        let (mut access, mut bot) = (SystemState::<Board>::new(&mut world), Bot::new(self.bot, seed));
        let (mut notes, mut events, mut idle, mut turn) = (Notes::default(), Vec::new(), 0, 0);
        loop {
            let board = access.get(&world).map_err(|error| error.to_string())?;
            notes.take(&board, &events);
            idle = if std::mem::replace(&mut turn, board.progress.turn) == turn { idle + 1 } else { 0 };
            let next = match board.progress.status {
                Status::Won => Err(Ending::Won),
                Status::Dead => Err(Ending::Died { cause: std::mem::take(&mut notes.killer) }),
                Status::Playing if turn >= self.most_turns => Err(Ending::Stuck { why: "out of turns" }),
                Status::Playing => (bot.decide(&board).filter(|_| idle < MOST_IDLE_COMMANDS))
                    .ok_or(Ending::Stuck { why: "nothing left to try" }),
            };
            match next {
                Ok(command) => {
                    on_command(command);
                    events = rules::step(&mut world, command).unwrap_or_default();
                }
                Err(ending) => {
                    let Notes { arrivals, met, used, .. } = notes;
                    let (floor, room, at) = (board.dungeon.floor, board.dungeon.room, board.here());
                    let worn = worn(&board).collect();
                    return Ok(Trial { seed, class, ending, turns: turn, floor, room, at, arrivals, met, used, worn });
                }
            }
        }
    }
}

fn worn(board: &Board) -> impl Iterator<Item = Id> {
    board.player.inventory.iter().filter(|(_, held)| held.worn).map(|(_, held)| held.id.clone())
}

#[derive(Default)]
struct Notes {
    place: Option<(usize, usize)>,
    arrivals: Vec<(usize, i32, i32)>,
    met: BTreeSet<Id>,
    used: BTreeSet<Id>,
    killer: String,
}

impl Notes {
    fn take(&mut self, board: &Board, events: &[Event]) {
        let (dungeon, player) = (&board.dungeon, &board.player);
        let carried = || player.inventory.iter().map(|(_, held)| held.id.clone());
        let before = self.place.replace((dungeon.floor, dungeon.room));
        if before != self.place {
            self.met.extend(board.items().map(|item| item.kind.0.clone()).chain(carried()));
            self.used.extend(worn(board));
        }
        if before.is_none_or(|(floor, _)| floor != dungeon.floor) {
            self.arrivals.push((dungeon.floor, player.fighter.hp, player.fighter.max_hp));
        }
        for event in events {
            match event {
                Event::Acted { deed: Deed::Used(item) | Deed::Threw(item), .. } | Event::Wore { item } => {
                    self.used.insert(item.clone());
                }
                Event::Changed { change: Change::Unlocked, .. } => {
                    self.used.extend(carried().filter(|id| dungeon.definitions().items[id].unlocks));
                }
                Event::Died { who, cause } if who.is_player() => {
                    self.killer = look::killer_text(cause, dungeon.definitions());
                }
                _ => {}
            }
        }
    }
}
