//! Whether a whole pack is won by what its author wrote down, and how much that proves.

use std::{fmt, sync::Arc, vec};

use serde::Serialize;

use super::{Answer, Playthrough, Solution, Solver};
use crate::{
    content::{Id, Pack, SourceFile},
    mapgen,
    rules::{self, Checkpoint, Command, Fork, RunState, Status},
};

pub(crate) const PROOF_FILE: &str = "proof.commands";

/// The seeds and the classes that a verdict is about. `None` is all of them.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub(crate) struct Extent {
    pub seeds: Option<Vec<u64>>,
    pub classes: Option<Vec<Id>>,
}

impl Extent {
    /// What may be said of a pack that has been won.
    pub fn claim(&self) -> String {
        if *self == Self::default() { "proven winnable".into() } else { format!("proven{self}") }
    }
}

/// Nothing, or as in ` for seeds 0, 4 as warden`.
impl fmt::Display for Extent {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        if let Some(seeds) = &self.seeds {
            let list = Vec::from_iter(seeds.iter().map(u64::to_string)).join(", ");
            write!(out, " for seed{} {list}", if seeds.len() > 1 { "s" } else { "" })?;
        }
        self.classes.iter().try_for_each(|classes| write!(out, " as {}", classes.join(" or ")))
    }
}

/// Plays a pack from its start, as far as its proof and else its solutions take it. It goes a command at a time, so
/// that nobody has to wait for it.
pub(crate) struct Proving {
    pack: Arc<Pack>,
    pub run: Playthrough,
    script: vec::IntoIter<Command>,
    stage: ProofStage,
    /// Whether there is a proof that does not win.
    pub is_proof_broken: bool,
}

enum ProofStage {
    Proof,
    /// With the run before it, and how many commands and floors that had behind it.
    Solution(Box<Fork>, usize, usize),
    BetweenFloors,
}

/// A class that the pack does not offer proves nothing about it.
fn from_the_top(pack: &Arc<Pack>, seed: u64, class: &Id) -> Option<Playthrough> {
    pack.classes.contains(class).then(|| Playthrough::start(pack, seed, class, (pack.offered_at(1, seed)[0], 0)))?
}

/// With the seed and the class of the first floor's solution.
fn for_solutions(pack: &Arc<Pack>) -> Option<Playthrough> {
    let first = pack.floors_numbered(1).ok()?.find_map(|floor| Solution::of_room(pack, floor, 0)?.ok());
    let as_written = first.and_then(|first| from_the_top(pack, first.seed, &first.class));
    as_written.or_else(|| from_the_top(pack, 0, pack.classes.first()?))
}

fn commands_of(solution: Solution) -> vec::IntoIter<Command> {
    Vec::from_iter(solution.commands.into_iter().map(|(command, _)| command)).into_iter()
}

impl Proving {
    /// `None` if the pack cannot be started.
    pub fn of(pack: &Arc<Pack>, proof: Option<&SourceFile>) -> Option<Self> {
        let solution = proof.and_then(|file| Solution::of_script(file, pack).ok());
        match solution.and_then(|it| Some((from_the_top(pack, it.seed, &it.class)?, commands_of(it)))) {
            Some((run, script)) => Some(Self { script, stage: ProofStage::Proof, ..Self::from(pack, run) }),
            None => Some(Self { is_proof_broken: proof.is_some(), ..Self::from(pack, for_solutions(pack)?) }),
        }
    }

    fn from(pack: &Arc<Pack>, run: Playthrough) -> Self {
        let (script, stage) = (Vec::new().into_iter(), ProofStage::BetweenFloors);
        Self { pack: pack.clone(), run, script, stage, is_proof_broken: false }
    }

    /// Does a little of the work. Returns whether any is left.
    pub fn advance(&mut self) -> bool {
        let played = self.script.next().map(|command| self.run.play(command));
        if let Some(Ok(())) = played {
            return true;
        }
        let (is_whole, status) = (played.is_none(), self.run.known().progress.status);
        self.script = Vec::new().into_iter();
        match std::mem::replace(&mut self.stage, ProofStage::BetweenFloors) {
            ProofStage::Proof if is_whole && status == Status::Won => false,
            ProofStage::Proof => {
                self.is_proof_broken = true;
                for_solutions(&self.pack).map(|run| self.run = run).is_some()
            }
            ProofStage::Solution(_, _, floors)
                if is_whole && self.run.floors_left.len() > floors && status != Status::Dead =>
            {
                true
            }
            ProofStage::Solution(before, commands, floors) => {
                before.load(&mut self.run.world);
                self.run.commands.truncate(commands);
                self.run.floors_left.truncate(floors);
                false
            }
            ProofStage::BetweenFloors => status != Status::Won && self.take_up_solution().is_some(),
        }
    }

    fn take_up_solution(&mut self) -> Option<()> {
        let solution = Solution::of_room(&self.pack, self.run.known().dungeon.floor, 0)?.ok()?;
        let before = Box::new(Fork::of(&mut self.run.world)?);
        self.stage = ProofStage::Solution(before, self.run.commands.len(), self.run.floors_left.len());
        self.script = commands_of(solution);
        Some(())
    }

    /// Does all of the work. A solver takes the floors that have no solution.
    pub fn finish(mut self, mut solver: Option<&mut Solver>) -> Self {
        while self.advance() || (!self.run.is_won() && solver.as_deref_mut().is_some_and(|it| self.search(it))) {}
        self
    }

    fn search(&mut self, solver: &mut Solver) -> bool {
        let answer = rules::capture(&mut self.run.world).map(|state| solver.solve(&self.pack, state));
        matches!(answer, Some(Answer::Won(commands)) if commands.iter().all(|&command| self.run.play(command).is_ok()))
    }

    /// Whom the same commands would bring to a win. `None` if they have not won.
    pub fn scope(&mut self) -> Option<Extent> {
        let (pack, run) = (&self.pack, &mut self.run);
        let is_fixed = |&floor: &usize| {
            let others = pack.floors_numbered(pack.floors[floor].depth).map_or(0, |floors| floors.len());
            others == pack.floors[floor].offers && mapgen::count_outcomes(pack, floor, 1).is_some()
        };
        let is_for_all = run.is_won().then(|| run.floors_left.iter().all(is_fixed))? && !run.has_met_chance();
        let (seed, class) = (run.known().dungeon.seed, run.known().player.kind.0.clone());
        Some(Extent {
            seeds: (!is_for_all).then(|| vec![seed]),
            classes: (pack.classes.len() > 1).then(|| vec![class]),
        })
    }
}

/// Where a room's solution starts: after the solutions of the floors above, or else afresh.
pub(crate) fn outset(pack: &Arc<Pack>, seed: u64, class: &Id, (floor, room): (usize, usize)) -> Option<RunState> {
    let fresh = || RunState::starting(pack, seed, class.clone(), floor, room, Checkpoint::fresh(pack, class, seed));
    (room == 0 && pack.floors[floor].depth > 1).then(|| arrival(pack, floor)).flatten().or_else(fresh)
}

/// The run on coming to a floor by the solutions of those above. `None` if they do not lead there.
fn arrival(pack: &Arc<Pack>, floor: usize) -> Option<RunState> {
    let mut proving = Proving::of(pack, None)?;
    while proving.run.known().dungeon.floor != floor || !matches!(proving.stage, ProofStage::BetweenFloors) {
        proving.advance().then_some(())?;
    }
    rules::capture(&mut proving.run.world)
}

/// How many turns the solution of a floor takes, from a fresh start on it.
pub(crate) fn par(pack: &Arc<Pack>, floor: usize) -> Option<u64> {
    let solution = Solution::of_room(pack, floor, 0)?.ok()?;
    let mut run = Playthrough::start(pack, solution.seed, &solution.class, (floor, 0))?;
    let is_played = commands_of(solution).all(|command| run.play(command).is_ok());
    (is_played && !run.floors_left.is_empty()).then(|| run.known().progress.turn)
}
