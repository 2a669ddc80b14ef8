//! The bots. They decide from what the player knows, and from the previews that the screen shows.

mod appraisal;
mod chores;
mod danger;

mod doors;
mod lines;
mod tactics;
mod wayfinder;
mod wordsmith;

use std::collections::{BTreeMap, BTreeSet};

use rand::{RngExt, SeedableRng};
use serde::Serialize;

use self::{appraisal::Taste, tactics::Style, wayfinder::Wayfinder, wordsmith::Wordsmith};
use crate::{
    content::Condition,
    grid::{Direction, Point},
    mapgen::{Chooser, Random},
    rules::{Command, Honing, Knowledge, Monster, Order, Previewer, Prospect, Refusal},
};

pub(crate) use doors::Daring;
pub(crate) use wordsmith::Ambition;

/// After so many turns of fighting to no effect, a bot leaves its enemies be.
const PATIENCE: u32 = 24;

/// How a bot plays.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Temper {
    /// Dodges, uses terrain and spends items
    Careful,
    /// Explores, equips and heals, but fights by walking up and hitting
    Reckless,
    /// Hunts faults
    Random,
}

pub(super) struct Bot {
    temper: Temper,
    taste: Taste,
    style: Style,
    wordsmith: Wordsmith,
    random: Random,
    wayfinder: Wayfinder,
    previewer: Previewer,
    place: Option<(usize, usize)>,
    /// The least health that each enemy in this room was seen with.
    wounds: BTreeMap<Order, i32>,
    shunned: BTreeSet<Order>,
    /// Turns of fighting or dodging since an enemy was last hurt worse than before.
    stalled: u32,
    /// Turns since the last such turn.
    calm: u32,
    /// It does so once a run. A floor that strands it twice is one to report.
    has_escaped: bool,
    /// Turns in this room beside an enemy that is harmless. Those can still dog it and block its way.
    jostled: u32,
}

impl Bot {
    pub fn new(temper: Temper, ambition: Ambition, seed: u64) -> Self {
        let (wayfinder, previewer, place, wounds, shunned, stalled, calm) = Default::default();
        let ambition = if temper == Temper::Careful { ambition } else { Ambition::None };
        let taste = Taste {
            seed,
            daring: Daring::Choose,
            shoots: temper == Temper::Careful,
            uses_words: !matches!(ambition, Ambition::None),
        };
        Self {
            temper,
            taste,
            style: Style::USUAL,
            wordsmith: Wordsmith::new(ambition, seed),
            random: Random::seed_from_u64(seed),
            wayfinder,
            previewer,
            place,
            wounds,
            shunned,
            stalled,
            calm,
            has_escaped: false,
            jostled: 0,
        }
    }

    /// A careful one with the likings of `taste`, and a way of fighting that goes by its `number`.
    pub fn in_style(taste: u64, number: u64) -> Self {
        let mut random = Random::seed_from_u64(number);
        let daring = [Daring::Choose, Daring::Choose, Daring::All, Daring::None][random.below(4)];
        let style = Style::by_lot(&mut random);
        Self { style, random, ..Self::new(Temper::Careful, Ambition::Free, taste).with_daring(daring) }
    }

    /// How well off it is for the rest of the run, in rough hit points.
    pub fn prospects(&self, known: &Knowledge) -> f32 {
        appraisal::fortune(known) + wordsmith::worth_of_page(known)
    }

    pub fn with_daring(mut self, daring: Daring) -> Self {
        self.taste.daring = daring;
        self
    }

    /// `None` when it has nothing left to try.
    pub fn decide(&mut self, known: &Knowledge) -> Option<Command> {
        if let Some(question) = known.dungeon.question() {
            return Some(Command::Answer(self.random.below(question.answers.len())));
        }
        self.wordsmith.take_stock(known);
        let mut in_view = known.visible_enemies();
        self.jostled += u32::from(in_view.iter().any(|foe| foe.is_harmless() && foe.at.0.touches(known.here())));
        in_view.retain(|foe| !foe.is_harmless() || self.jostled > PATIENCE || self.wayfinder.waits_for_a_gate());
        if self.temper == Temper::Random {
            return Some(self.anything(known));
        }
        if let Some(perk) = self.taste.best_offer(known) {
            return Some(Command::Learn(perk));
        }
        if let Some(escape) = self.escape(known.progress.prospect == Prospect::Stranded) {
            return Some(escape);
        }
        if known.is_helpless() {
            return Some(Command::Wait);
        }
        let chore = match known.visible_enemies().is_empty() {
            true => self.wordsmith.chore(known),
            false => self.wordsmith.making_room(known),
        };
        if let Some(chore) = chore {
            return Some(chore);
        }
        let foes = self.engage(known, &in_view);
        let chase = self.wayfinder.towards_a_foe(known, &foes);
        let plan = match chase {
            Some(step) => step,
            None => match in_view
                .is_empty()
                .then(|| chores::chore(known, self.taste, &self.wordsmith, &mut self.previewer))
                .flatten()
            {
                Some(chore) => chore,
                None => match self.wayfinder.next(known, self.taste, &mut self.previewer, &mut self.random) {
                    Some(step) => step,
                    None => return self.escape(known.progress.prospect == Prospect::Doubtful),
                },
            },
        };
        let plan = match self.previewer.judge(known, plan) {
            _ if known.is(Condition::Confused) => Command::Wait,
            // The friend in its way would wait there for ever.
            Err(Refusal::WouldBeHurt(_)) => self.step_aside(known),
            Err(_) => Command::Wait,
            Ok(_) => plan,
        };
        let command = match self.temper {
            // A fight that it can neither win nor leave is lost, and is not put off for ever.
            Temper::Careful if self.stalled > 40 * PATIENCE => self.anything(known),
            Temper::Careful if self.stalled > 20 * PATIENCE => plan,
            Temper::Careful if chase.is_some() && self.wayfinder.is_at_a_loss() && self.stalled > PATIENCE => plan,
            Temper::Careful => {
                tactics::choose(known, &foes, plan, (self.style, self.stalled), &self.wordsmith, &mut self.previewer)
            }
            _ => chores::first_aid(known, &mut self.previewer).unwrap_or(plan),
        };
        self.calm = if foes.is_empty() && command == plan { self.calm + 1 } else { 0 };
        self.stalled = if self.calm > PATIENCE { 0 } else { self.stalled + u32::from(self.calm == 0) };
        Some(self.with_a_floor_chosen(command, known))
    }

    fn step_aside(&mut self, known: &Knowledge) -> Command {
        let is_safe = |step: &Command| {
            !known.leaves_the_floor(*step)
                && self.previewer.preview(known, *step).is_ok_and(|preview| preview.avoidable_harm(known) == 0)
        };
        let steps =
            Vec::from_iter(Direction::ALL.map(Command::Move).into_iter().filter(is_safe).chain([Command::Wait]));
        steps[self.random.below(steps.len())]
    }

    fn escape(&mut self, is_called_for: bool) -> Option<Command> {
        (is_called_for && !std::mem::replace(&mut self.has_escaped, true)).then(|| {
            (self.wayfinder, self.place) = Default::default();
            Command::Escape
        })
    }

    /// By lot, so that many runs take every route.
    fn with_a_floor_chosen(&mut self, command: Command, known: &Knowledge) -> Command {
        match known.leaves_the_floor(command).then(|| known.dungeon.floors_below().len()) {
            Some(offered @ 2..) => Command::DescendTo(self.random.below(offered)),
            _ => command,
        }
    }

    /// The enemies in view that it has not given up on.
    fn engage<'a>(&mut self, known: &Knowledge, in_view: &[&'a Monster]) -> Vec<&'a Monster> {
        if self.place.replace(known.dungeon.place()) != self.place {
            self.wayfinder.arrive(known.here());
            self.wounds.clear();
            self.jostled = 0;
            self.shunned.clear();
        }
        if self.wayfinder.is_searching() {
            self.shunned.clear();
        }
        let is_heeded = |foe: &&Monster| !self.shunned.contains(&foe.order) || foe.at.0.touches(known.here());
        let foes: Vec<_> = in_view.iter().copied().filter(is_heeded).collect();
        // Minions may never run out.
        for foe in in_view.iter().filter(|foe| !foe.mind.minion) {
            let least = self.wounds.entry(foe.order).or_insert(i32::MAX);
            if foe.fighter.hp < *least {
                (*least, self.stalled) = (foe.fighter.hp, 0);
            }
        }
        if self.stalled > PATIENCE {
            self.shunned.extend(foes.iter().map(|foe| foe.order));
        }
        foes
    }

    /// Half of the time it heads onwards, so that it gets to see more than one room.
    fn anything(&mut self, known: &Knowledge) -> Command {
        let random = &mut self.random;
        // One past the last, as long as that has a letter.
        let slot = random.below((known.player.inventory.0.len() + 1).min(26));
        let cell = (known.here() + Point::new(random.random_range(-5..=5), random.random_range(-5..=5))).into();
        if known.dungeon.pack.rules.words && random.below(6) == 0 {
            let (word, line) = (random.below(3), random.below(3));
            let near = known.visible_monsters().first().map_or(cell, |monster| monster.at.0.into());
            let commands = [
                Command::Cut(word, near),
                Command::Write(word, near),
                Command::Bind(word, line),
                Command::Hone(slot, Honing::Line(line)),
            ];
            return commands[random.below(commands.len())];
        }
        match random.below(24) {
            0 | 1 => Command::UseAt(slot, cell),
            2 => Command::Throw(slot, cell),
            3 => Command::Use(slot),
            4 => [Command::Wait, Command::Descend, Command::Drop(slot), Command::Get][random.below(4)],
            5 => Command::Learn(random.below(4)),
            6..12 => Command::Move(Direction::ALL[random.below(8)]),
            _ => self.wayfinder.next(known, self.taste, &mut self.previewer, random).unwrap_or(Command::Wait),
        }
    }
}
