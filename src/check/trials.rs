//! Plays a floor by the real rules in the different ways that it can come out, and as each class.

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

use crate::{
    content::{Id, Pack},
    mapgen,
    rules::{Checkpoint, Command, RunState},
    solver::{Answer, Effort, Extent, Playthrough, Solver, Without},
};

/// How many commands the searches of a floor may try, and of one that only they can follow.
const COMMANDS: usize = 2_000;
const SCRIPTED_COMMANDS: usize = 20_000;
/// Of one floor. More would keep an author waiting.
const MOST_CELLS: usize = 1_200;
const MOST_OUTCOMES: usize = 8;
/// On a floor of more rooms each command costs more, so fewer are tried.
const ROOMS_AT_FULL_EFFORT: usize = 100;
/// How far to look for seeds that make the floor differently.
const SEEDS: usize = 256;
const SEARCHED_CELLS: usize = 100_000;

pub(super) struct Trials<'a> {
    pack: &'a Arc<Pack>,
    floor: usize,
    /// In how many ways it can come out, if they are few.
    outcomes: Option<usize>,
    /// By outcome: a seed that makes it, and whether each class can win it, as far as that is known.
    results: BTreeMap<u64, (u64, BTreeMap<Id, bool>)>,
    /// The commands of the wins, to try on the other outcomes.
    wins: Vec<Vec<Command>>,
    /// Whether a win has met chance, so that it holds for no seed but its own.
    has_met_chance: bool,
    /// The seed and class of a win that came down from the floors above.
    carried: Option<(u64, Id)>,
}

impl<'a> Trials<'a> {
    pub fn on(pack: &'a Arc<Pack>, floor: usize) -> Self {
        let (outcomes, (results, wins)) = (mapgen::count_outcomes(pack, floor, MOST_OUTCOMES), Default::default());
        Self { pack, floor, outcomes, results, wins, has_met_chance: false, carried: None }
    }

    pub fn varies(&self) -> bool {
        self.outcomes != Some(1)
    }

    fn outcome(&self, seed: u64) -> u64 {
        if self.varies() { mapgen::outcome(self.pack, seed, self.floor) } else { 0 }
    }

    fn note(&mut self, seed: u64, class: &Id, is_won: bool) {
        let outcome = self.outcome(seed);
        self.results.entry(outcome).or_insert((seed, BTreeMap::new())).1.insert(class.clone(), is_won);
    }

    /// One from a fresh start on the floor.
    pub fn note_win(&mut self, mut run: Playthrough) {
        self.has_met_chance |= run.has_met_chance();
        self.note(run.known().dungeon.seed, &run.known().player.kind.0, true);
        self.wins.push(run.commands);
    }

    /// A run from the pack's start that has left this floor.
    pub fn note_whole_run(&mut self, run: &Playthrough, has_met_chance: bool) {
        let (seed, class) = (run.known().dungeon.seed, &run.known().player.kind.0);
        let above = run.floors_left.iter().take_while(|&&floor| floor != self.floor);
        self.has_met_chance |=
            has_met_chance || above.clone().any(|&floor| mapgen::count_outcomes(self.pack, floor, 1).is_none());
        self.carried = (above.count() > 0).then(|| (seed, class.clone()));
        self.note(seed, class, true);
        self.wins.push(run.commands.clone());
    }

    /// Begins with a seed that is in doubt. Returns whether it searched at all.
    pub fn try_the_rest(&mut self, doubted: Option<u64>) -> bool {
        let (pack, floor) = (self.pack, &self.pack.floors[self.floor]);
        let Some(level) = floor.level() else { return false };
        let cells: usize = level.rooms.iter().map(|room| room.cells.values().len()).sum();
        let (most, scale) = if floor.is_scripted { (SCRIPTED_COMMANDS, 4) } else { (COMMANDS, 1) };
        let most = most * ROOMS_AT_FULL_EFFORT / level.rooms.len().max(ROOMS_AT_FULL_EFFORT);
        let budget = if cells > MOST_CELLS * scale { 0 } else { most };
        let mut left = budget;

        let (mut met, most_met) = (BTreeSet::new(), self.outcomes.unwrap_or(MOST_OUTCOMES));
        let known = Vec::from_iter(self.results.values().map(|(seed, _)| *seed));
        let all = doubted.into_iter().chain(known).chain(0..(SEARCHED_CELLS / cells).clamp(1, SEEDS) as u64);
        let seeds = Vec::from_iter(all.filter(|&seed| met.insert(self.outcome(seed))).take(most_met));
        // What a fresh start cannot win says nothing of a floor that counts on the floors above.
        let is_all_known = seeds.len() == 1 && pack.classes.len() == 1;
        if let Some((seed, class)) = self.carried.clone()
            && (is_all_known || !matches!(self.play(seed, &class, &mut left), Some(Ok(_))))
        {
            return left < budget;
        }
        for (seed, class) in seeds.into_iter().flat_map(|seed| pack.classes.iter().map(move |class| (seed, class))) {
            if self.results.get(&self.outcome(seed)).is_none_or(|(_, classes)| !classes.contains_key(class)) {
                match self.play(seed, class, &mut left) {
                    Some(Ok(run)) => self.note_win(run),
                    Some(Err(())) => self.note(seed, class, false),
                    None => {}
                }
            }
        }
        left < budget
    }

    /// A win, or an error if there is none. `None` if the commands that are `left` did not settle it.
    fn play(&self, seed: u64, class: &Id, left: &mut usize) -> Option<Result<Playthrough, ()>> {
        let (pack, floor) = (self.pack, self.floor);
        let start = RunState::starting(pack, seed, class.clone(), floor, 0, Checkpoint::fresh(pack, class, seed))?;
        let replay = |commands: &Vec<Command>| {
            let mut run = Playthrough::of(pack, start.clone());
            commands.iter().find(|&&command| run.play(command).is_err() || !run.floors_left.is_empty())?;
            (!run.floors_left.is_empty()).then_some(run)
        };
        if let Some(run) = self.wins.iter().take(2).find_map(replay) {
            return Some(Ok(run));
        }
        let (effort, mut tried) = (Effort::Commands(Some(*left).filter(|&left| left > 0)?), 1);
        let on_progress = &mut |_, count: usize| tried = count.max(1);
        let answer = Solver { effort, without: Without::default(), stops_at_stairs: true, on_progress }
            .solve(pack, start.clone());
        *left = left.saturating_sub(tried);
        match answer {
            Answer::Won(commands) => replay(&commands).map(Ok),
            Answer::Impossible => Some(Err(())),
            Answer::Unknown(_) => None,
        }
    }

    /// How many of the pack's classes have won the floor as a seed makes it.
    pub fn winners(&self, seed: u64) -> usize {
        let results = self.results.get(&self.outcome(seed)).map(|(_, classes)| classes);
        self.pack.classes.iter().filter(|class| results.is_some_and(|all| all.get(*class) == Some(&true))).count()
    }

    /// A seed that cannot be won, with a class if that is not shown of them all.
    pub fn lost(&self) -> Option<(u64, Option<&Id>)> {
        let losses = self.results.values().filter_map(|(seed, classes)| {
            let losers = Vec::from_iter(classes.iter().filter(|(_, is_won)| !**is_won).map(|(class, _)| class));
            Some((Some(*losers.first()?).filter(|_| losers.len() < self.pack.classes.len()), *seed))
        });
        // One that only some classes lose is news only beside another's win.
        losses
            .filter(|(class, seed)| class.is_none() || self.winners(*seed) > 0)
            .min()
            .map(|(class, seed)| (seed, class))
    }

    /// `None` if nobody has won it.
    pub fn won(&self) -> Option<Extent> {
        let winners = |classes: &BTreeMap<Id, bool>| {
            Vec::from_iter(classes.iter().filter(|(_, is_won)| **is_won).map(|(class, _)| class.clone()))
        };
        let classes = self.results.values().map(|(_, classes)| winners(classes)).max_by_key(Vec::len)?;
        let won = self.results.values().filter(|(_, all)| !classes.is_empty() && winners(all) == classes);
        let mut seeds = Vec::from_iter(won.map(|(seed, _)| *seed));
        seeds.sort_unstable();
        let is_every_seed = self.outcomes == Some(seeds.len()) && !self.has_met_chance;
        let is_every_class = self.pack.classes.iter().all(|class| classes.contains(class));
        (!seeds.is_empty())
            .then(|| Extent { seeds: (!is_every_seed).then_some(seeds), classes: (!is_every_class).then_some(classes) })
    }
}
