//! One run by one bot.

use std::{collections::BTreeSet, sync::Arc};

use bevy::ecs::world::World;

use super::{Playtest, bots::Bot, encounters::Itinerary, harmless::Meetings, pace::Sightings};
use crate::{
    content::{Id, Pack, Trait, WordKind},
    grid::Point,
    presentation,
    rules::{self, ActKind, CellChange, Command, Event, Knowledge, Line, Status},
    run,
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
    pub build: Option<Id>,
    /// Those bound or carried at the end, each once.
    pub words: Vec<Id>,
    /// The lines at the end that have a verb, and whether each has a WHEN, an IF or a SHAPE.
    pub lines: Vec<(String, bool)>,
    /// The share of the most health that was lost after a boss was first seen on the last floor.
    pub last_toll: Option<f64>,
    /// With `--endless`, after a win: the depth that it came to, and whether it died there.
    pub appendix: Option<(usize, bool)>,
    pub(super) meetings: Meetings,
    pub(super) sightings: Sightings,
    pub(super) itinerary: Itinerary,
}

impl Playtest {
    pub(super) fn trial(&self, run: usize, mut on_command: impl FnMut(Command)) -> Result<Trial, String> {
        let state = self.start_of(run).run(self.pack.clone(), &self.address)?.state;
        let (seed, class) = (state.seed, state.class.clone());
        let mut world = World::new();
        rules::install(&mut world);
        rules::restore(&mut world, self.pack.clone(), state);
        let (build, ambition) = self.ambition()?;
        let mut bot = Bot::new(self.bot, ambition, seed).with_daring(self.daring);
        let (mut notes, mut events, mut idle, mut turn) = (Notes::default(), Vec::new(), 0, 0);
        loop {
            notes.take(&mut world, &events);
            let known = world.resource::<Knowledge>();
            idle = if std::mem::replace(&mut turn, known.progress.turn) == turn { idle + 1 } else { 0 };
            let next = match known.progress.status {
                Status::Won => Err(Ending::Won),
                Status::Dead => Err(Ending::Died { cause: std::mem::take(&mut notes.killer) }),
                Status::Playing if turn >= self.most_turns => Err(Ending::Stuck { why: "out of turns" }),
                Status::Playing => (bot.decide(known).filter(|_| idle < MOST_IDLE_COMMANDS))
                    .ok_or(Ending::Stuck { why: "nothing left to try" }),
            };
            match next {
                Ok(command) => {
                    on_command(command);
                    events = rules::step(&mut world, command).unwrap_or_default();
                }
                Err(ending) => {
                    let Notes { arrivals, met, used, sightings, itinerary, last_toll, meetings, .. } = notes;
                    let last_toll = last_toll.map(|lost| f64::from(lost) / f64::from(known.player.fighter.max_hp));
                    let (floor, room, at) = (known.dungeon.floor, known.dungeon.room, known.here());
                    let worn = worn(known).collect();
                    let words = Vec::from_iter(BTreeSet::from_iter(known.player.page.words().cloned()));
                    let lines = lines(known);
                    let longer = self.appendix.as_ref().filter(|_| ending == Ending::Won);
                    let appendix = longer.and_then(|pack| self.go_on(pack, &mut world, &mut bot, &mut on_command));
                    return Ok(Trial {
                        appendix,
                        meetings,
                        seed,
                        class,
                        ending,
                        turns: turn,
                        floor,
                        room,
                        at,
                        arrivals,
                        met,
                        used,
                        worn,
                        build,
                        words,
                        lines,
                        last_toll,
                        sightings,
                        itinerary,
                    });
                }
            }
        }
    }
}

impl Playtest {
    fn go_on(
        &self,
        longer: &Arc<Pack>,
        world: &mut World,
        bot: &mut Bot,
        on_command: &mut impl FnMut(Command),
    ) -> Option<(usize, bool)> {
        let state = run::past_the_end(&rules::capture(world)?, longer)?;
        rules::restore(world, longer.clone(), state);
        for _ in 0..self.most_turns {
            let known = world.resource::<Knowledge>();
            let Some(command) = (known.progress.status == Status::Playing).then(|| bot.decide(known)).flatten() else {
                break;
            };
            on_command(command);
            _ = rules::step(world, command);
        }
        let known = world.resource::<Knowledge>();
        Some((known.dungeon.depth(), known.progress.status == Status::Dead))
    }
}

fn worn(known: &Knowledge) -> impl Iterator<Item = Id> {
    known.player.inventory.iter().filter(|(_, held)| held.worn).map(|(_, held)| held.id.clone())
}

fn lines(known: &Knowledge) -> Vec<(String, bool)> {
    let has = |line: &Line, kinds: &[WordKind]| {
        line.words.iter().any(|id| kinds.contains(&known.definitions().words[id].kind()))
    };
    let lines = known.player.page.lines.iter().filter(|line| has(line, &[WordKind::Verb]));
    lines.map(|line| (line.words.join(" "), has(line, &[WordKind::When, WordKind::If, WordKind::Shape]))).collect()
}

#[derive(Default)]
struct Notes {
    place: Option<(usize, usize)>,
    arrivals: Vec<(usize, i32, i32)>,
    met: BTreeSet<Id>,
    used: BTreeSet<Id>,
    killer: String,
    last_toll: Option<i32>,
    meetings: Meetings,
    sightings: Sightings,
    itinerary: Itinerary,
}

impl Notes {
    fn take(&mut self, world: &mut World, events: &[Event]) {
        let before = self.place.replace(world.resource::<Knowledge>().dungeon.place());
        // The report is the author's, so it counts what the bot never saw.
        let new_room = (before != self.place).then(|| rules::reveal(world)).flatten();
        let known = world.resource::<Knowledge>();
        let (dungeon, player) = (&known.dungeon, &known.player);
        self.sightings.take(known);
        self.meetings.take(known);
        self.itinerary.take(known, events);
        let carried = || player.inventory.iter().map(|(_, held)| held.id.clone());
        if let Some(room) = new_room {
            self.met.extend(room.memory.items.into_iter().map(|item| item.thing.id).chain(carried()));
            self.used.extend(worn(known));
        }
        if before.is_none_or(|(floor, _)| floor != dungeon.floor) {
            self.arrivals.push((dungeon.floor, player.fighter.hp, player.fighter.max_hp));
        }
        if dungeon.is_last_floor() && known.visible_enemies().iter().any(|enemy| enemy.has(Trait::Boss)) {
            self.last_toll.get_or_insert(0);
        }
        for event in events {
            match event {
                Event::Hurt { who, damage, .. } if who.is_player() => {
                    self.last_toll = self.last_toll.map(|lost| lost.saturating_add(*damage));
                }
                Event::Acted { act: ActKind::Used(item) | ActKind::Threw(item), .. } | Event::Wore { item } => {
                    self.used.insert(item.clone());
                }
                Event::HonedLine { .. } | Event::HonedGear { .. } => {
                    self.used.extend(self.met.iter().filter(|id| dungeon.definitions().items[*id].hones).cloned());
                }
                Event::Changed { change: CellChange::Unlocked, .. } => {
                    self.used.extend(carried().filter(|id| dungeon.definitions().items[id].unlocks));
                }
                Event::Died { who, cause } if who.is_player() => {
                    self.killer = presentation::killer(cause, dungeon.definitions()).text();
                }
                _ => {}
            }
        }
    }
}
