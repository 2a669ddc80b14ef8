//! After a death: the latest turn at which some play would have survived the fight, by the real rules.

use std::{cmp::Reverse, collections::HashSet, sync::Arc, time::Duration};

use bevy::ecs::world::World;

use super::{Effort, bare_world, moves};
use crate::{
    content::{Condition, Durations, Id, Pack, Side},
    grid::Point,
    platform::Instant,
    rules::{self, Command, Event, Fork, Knowledge, Previewer, RunState, Status},
};

/// How many commands before the death are kept for the search.
pub(crate) const TURNS_SEARCHED: usize = 30;
/// So that the answer is on screen within two seconds.
pub(crate) const SEARCH_TIME: Duration = Duration::from_millis(1700);
/// So many commands are tried however long that takes, so that a stall does not leave a death unexplained.
const LEAST_TRIED: usize = 5000;
/// How many commands back each search begins, in the order that they are tried.
const STARTS: [usize; 12] = [1, 2, 3, 4, 5, 6, 8, 10, 13, 17, 22, TURNS_SEARCHED];
/// How many positions a search keeps from each turn: at first, and with the time that is left.
const WIDTHS: [usize; 3] = [3, 8, 24];
const LONGEST_WAY: usize = 30;
/// A fight is survived if the player can then stand still this long, and the second half of that is harmless.
const QUIET_TURNS: usize = 20;

pub(crate) struct WayOut {
    /// How many commands before the death it begins.
    pub back: usize,
    pub turns_ago: u64,
    /// What the player knew then.
    pub known: Knowledge,
    /// At least one.
    pub commands: Vec<Command>,
    /// Whether the previews would have shown each of its steps to be as safe as it is.
    pub is_foreseeable: bool,
    /// Where the player stands after each command, while they stay in the room.
    pub steps: Vec<Point>,
    /// The enemies that die on the way.
    pub kills: Vec<Id>,
    /// The player's at its end.
    pub hp: i32,
    /// Whether it ends in another room, or on another floor.
    pub leaves: bool,
}

pub(crate) struct Hindsight {
    pub way: Option<WayOut>,
    pub turns_searched: usize,
}

struct Attempt {
    run: Fork,
    commands: Vec<Command>,
    /// Harm done to enemies on the way here.
    progress: i32,
}

struct Inquest {
    world: World,
    previewer: Previewer,
    effort: Effort,
    began: Instant,
    tried: usize,
}

/// `earlier` is the run before each of the last commands, the newest last. `end` is the turn of the death.
pub(crate) fn post_mortem(pack: &Arc<Pack>, earlier: &[RunState], end: u64, effort: Effort) -> Hindsight {
    let mut inquest =
        Inquest { world: bare_world(), previewer: Previewer::default(), effort, began: Instant::now(), tried: 0 };
    let mut hindsight = Hindsight { way: None, turns_searched: 0 };
    let first = STARTS
        .into_iter()
        .filter(|&back| back < earlier.len())
        .chain((!earlier.is_empty()).then_some(earlier.len().min(TURNS_SEARCHED)));
    let again =
        WIDTHS.into_iter().flat_map(|width| (1..=earlier.len().min(TURNS_SEARCHED)).map(move |back| (back, width)));
    let mut done = HashSet::new();
    for (back, width) in first.map(|back| (back, WIDTHS[0])).chain(again).filter(|&search| done.insert(search)) {
        if hindsight.way.as_ref().is_some_and(|way| way.is_foreseeable && way.back <= back) {
            continue;
        }
        let state = &earlier[earlier.len() - back];
        rules::restore(&mut inquest.world, pack.clone(), state.clone());
        if let Some((commands, is_foreseeable)) = inquest.search(width) {
            let way =
                WayOut::played(&mut inquest.world, (pack, state, end), Escapade { back, commands, is_foreseeable });
            hindsight.way = hindsight.way.into_iter().chain([way]).min_by_key(|way| (!way.is_foreseeable, way.back));
        }
        if inquest.is_spent() {
            break;
        }
        hindsight.turns_searched = hindsight.turns_searched.max(end.saturating_sub(state.turn) as usize);
    }
    hindsight
}

/// All that it takes to play a way out again.
#[derive(serde::Serialize, serde::Deserialize)]
pub(crate) struct Escapade {
    pub back: usize,
    #[serde(with = "rules::script")]
    commands: Vec<Command>,
    is_foreseeable: bool,
}

impl WayOut {
    pub fn in_short(&self) -> Escapade {
        Escapade { back: self.back, commands: self.commands.clone(), is_foreseeable: self.is_foreseeable }
    }

    /// From the state where it begins. `end` is the turn of the death.
    pub fn of(pack: &Arc<Pack>, state: &RunState, end: u64, escapade: Escapade) -> Self {
        Self::played(&mut bare_world(), (pack, state, end), escapade)
    }

    fn played(
        world: &mut World,
        (pack, state, end): (&Arc<Pack>, &RunState, u64),
        Escapade { back, commands, is_foreseeable }: Escapade,
    ) -> Self {
        rules::restore(world, pack.clone(), state.clone());
        let (known, (steps, kills, hp, leaves)) = (world.resource::<Knowledge>().clone(), Default::default());
        let turns_ago = end.saturating_sub(state.turn);
        let mut way = Self { back, turns_ago, known, commands, is_foreseeable, steps, kills, hp, leaves };
        way.follow(world);
        way
    }

    /// Plays it in a world that stands at its beginning, and notes what comes of it.
    fn follow(&mut self, world: &mut World) {
        for &command in &self.commands {
            let kill = |event: Event| match event {
                Event::Died { who, .. } if who.side == Side::Enemy => who.monster,
                _ => None,
            };
            self.kills.extend(rules::step(world, command).into_iter().flatten().filter_map(kill));
            let now = world.resource::<Knowledge>();
            self.leaves |= now.dungeon.place() != self.known.dungeon.place() || now.progress.status == Status::Won;
            self.steps.extend((!self.leaves).then(|| now.here()));
            self.hp = now.player.fighter.hp;
        }
    }
}

/// Whether nobody in view is after the player.
fn is_quiet(known: &Knowledge) -> bool {
    known
        .visible_enemies()
        .iter()
        .all(|enemy| enemy.is_harmless() || enemy.conditions.0.turns(Condition::Asleep) == Durations::ENDLESS)
}

fn harm_to_enemies(before: &Knowledge, events: &[Event]) -> i32 {
    let harm = |event: &Event| {
        let who = event.subject()?;
        let enemy = before.monsters.iter().find(|monster| monster.order == who.order && monster.is_enemy())?;
        match event {
            Event::Hurt { damage, .. } => Some(enemy.fighter.hp.min(*damage)),
            Event::Died { .. } => Some(8 + enemy.fighter.power),
            Event::Cut { .. } => Some(4),
            _ => None,
        }
    };
    events.iter().filter_map(harm).fold(0, i32::saturating_add)
}

/// How good a position looks: health, less what threatens it.
fn promise(known: &Knowledge, progress: i32) -> i64 {
    let is_free = |enemy: &&&rules::Monster| {
        enemy.conditions.0.helplessness().is_none() && !enemy.conditions.0.has(Condition::Confused)
    };
    let enemies = known.visible_enemies();
    let near = enemies.iter().filter(is_free).filter(|enemy| enemy.at.0.touches(known.here()));
    let threat: i64 = near.map(|enemy| i64::from(enemy.fighter.power - known.player.fighter.defense).max(0)).sum();
    let is_marked = known.marked_cells().any(|cell| cell == known.here());
    let ailments = i64::from(known.is(Condition::Burning)) + i64::from(known.is(Condition::Poisoned));
    3 * i64::from(known.player.fighter.hp) + 2 * i64::from(progress) - threat - 6 * (i64::from(is_marked) + ailments)
        + 4 * i64::from(is_quiet(known))
}

impl Inquest {
    fn is_spent(&self) -> bool {
        match self.effort {
            Effort::Time(most) => self.tried > LEAST_TRIED && self.began.elapsed() > most,
            Effort::Commands(most) => self.tried > most,
        }
    }

    fn known(&self) -> &Knowledge {
        self.world.resource()
    }

    fn load(&mut self, run: &Fork) {
        // Bevy lists every removed component until a frame ends, and this world has no frames.
        self.world.clear_trackers();
        run.clone().load(&mut self.world);
    }

    fn step(&mut self, command: Command) -> Option<Vec<Event>> {
        self.tried += 1;
        rules::step(&mut self.world, command).ok()
    }

    /// From the world's run, keeping the most promising positions of each turn. Also says whether the way is foreseeable.
    fn search(&mut self, width: usize) -> Option<(Vec<Command>, bool)> {
        let start = Fork::of(&mut self.world)?;
        let (mut kept, mut lucky) = (vec![Attempt { run: start.clone(), commands: Vec::new(), progress: 0 }], None);
        for _ in 0..LONGEST_WAY {
            let mut next = Vec::new();
            for (parent, command, progress) in self.best_moves(&kept, width) {
                self.load(&kept[parent].run);
                self.step(command)?;
                let position = Attempt {
                    run: Fork::of(&mut self.world)?,
                    commands: [&kept[parent].commands[..], &[command]].concat(),
                    progress,
                };
                if !self.has_survived(start.dungeon().floor) {
                    next.push(position);
                } else if self.is_foreseeable(&start, &position.commands) {
                    return Some((position.commands, true));
                } else {
                    lucky.get_or_insert((position.commands, false));
                }
            }
            kept = next;
        }
        lucky
    }

    /// Each with its parent's place and its progress. Nothing, once the effort is spent.
    fn best_moves(&mut self, kept: &[Attempt], width: usize) -> Vec<(usize, Command, i32)> {
        let (mut moves, mut seen) = (Vec::new(), HashSet::new());
        for (parent, position) in kept.iter().enumerate() {
            let (Some(before), mut is_loaded) = (position.run.known(), false) else { continue };
            for command in moves::commands(before, false) {
                if self.is_spent() {
                    return Vec::new();
                }
                if !std::mem::replace(&mut is_loaded, true) {
                    self.load(&position.run);
                }
                // A refusal changes nothing, so the world is still the parent's.
                let Some(events) = self.step(command) else { continue };
                is_loaded = false;
                let (known, progress) =
                    (self.known(), position.progress.saturating_add(harm_to_enemies(before, &events)));
                let has_left = known.progress.status == Status::Won || known.dungeon.floor != before.dungeon.floor;
                let promise = if has_left { i64::MAX } else { promise(known, progress) };
                // Moves that come to much the same would crowd the others out.
                if known.progress.status != Status::Dead && seen.insert((known.here(), promise)) {
                    moves.push((promise, (parent, command, progress)));
                }
            }
        }
        moves.sort_by_key(|(promise, _)| Reverse(*promise));
        moves.into_iter().take(width).map(|(_, each)| each).collect()
    }

    /// It plays on in the world to find out.
    fn has_survived(&mut self, floor: usize) -> bool {
        if self.known().progress.status == Status::Won || self.known().dungeon.floor != floor {
            return true;
        }
        (0..QUIET_TURNS).all(|turn| {
            let hp = self.known().player.fighter.hp;
            let has_waited = is_quiet(self.known()) && self.step(Command::Wait).is_some();
            has_waited && self.known().player.fighter.hp >= if turn < QUIET_TURNS / 2 { 1 } else { hp }
        })
    }

    /// Whether what the player knew foretold their health after each command.
    fn is_foreseeable(&mut self, start: &Fork, commands: &[Command]) -> bool {
        self.load(start);
        commands.iter().all(|&command| {
            let (place, preview) =
                (self.known().dungeon.place(), self.previewer.preview(self.world.resource(), command));
            let has_played = self.step(command).is_some();
            let is_as_shown =
                |preview: rules::Preview| !preview.by_chance && preview.player().hp == self.known().player.fighter.hp;
            has_played && (self.known().dungeon.place() != place || preview.is_ok_and(is_as_shown))
        })
    }
}
