//! Wins that are written down: a room's `solution` headers, and the proof in a zipped pack.

use std::sync::Arc;

use bevy::ecs::world::World;

use super::{Answer, Solver, bare_world};
use crate::{
    content::{Diagnostic, Id, Location, Pack, SourceFile, printable},
    rules::{self, Checkpoint, Command, Knowledge, Refusal, RunState, Status},
};

pub(crate) const PROOF_FILE: &str = "proof.commands";

/// Commands, with the seed and the class that they are for.
pub(crate) struct Solution {
    pub seed: u64,
    pub class: Id,
    pub commands: Vec<(Command, Location)>,
}

impl Solution {
    /// Its parts are split by `;`, and may be `seed N` or `class ID`.
    pub fn read(lines: &[(String, Location)], pack: &Pack) -> Result<Self, Diagnostic> {
        let class = pack.classes.first().cloned().unwrap_or_default();
        let mut solution = Self { seed: 0, class, commands: Vec::new() };
        for (text, start) in lines {
            let mut column = start.column;
            for part in text.split(';') {
                let at = Location {
                    column: column + part.chars().take_while(|c| c.is_whitespace()).count(),
                    ..start.clone()
                };
                column += part.chars().count() + 1;
                let lowered = part.trim().to_lowercase();
                let class = |id: &str| pack.definitions.classes.get_key_value(id.trim()).map(|(id, _)| id.clone());
                match (lowered.split_once(' '), part.parse()) {
                    _ if lowered.is_empty() => {}
                    (Some(("seed", number)), _) if let Ok(seed) = number.trim().parse() => solution.seed = seed,
                    (Some(("class", id)), _) if let Some(id) = class(id) => solution.class = id,
                    (_, Ok(command)) if command != Command::Escape => solution.commands.push((command, at)),
                    _ => {
                        let fault = at
                            .error("bad-command", format!("`{}` cannot be part of a solution", printable(part.trim())));
                        return Err(fault.help(format!(
                            "it has `seed N`, `class ID` and commands, less `escape`: {}",
                            Command::GRAMMAR
                        )));
                    }
                }
            }
        }
        Ok(solution)
    }

    /// A script for `inkdelve run`, whose first line has its flags in a comment.
    pub fn of_script(file: &SourceFile, pack: &Pack) -> Result<Self, Diagnostic> {
        let flags =
            file.text.lines().next().and_then(|line| line.strip_prefix("//")).unwrap_or_default().replace("--", ";");
        let lines = file.uncommented_lines().map(|(number, line)| (line.to_owned(), file.at(number, 1)));
        Self::read(&Vec::from_iter([(flags, file.at(1, 1))].into_iter().chain(lines)), pack)
    }

    /// That of a room. `None` if it has none.
    pub fn of_room(pack: &Pack, floor: usize, room: usize) -> Option<Result<Self, Diagnostic>> {
        let lines = &pack.floors[floor].level()?.rooms[room].solution;
        (!lines.is_empty()).then(|| Self::read(lines, pack))
    }
}

/// A run that is being played from written commands.
pub(crate) struct Playthrough {
    world: World,
    pub commands: Vec<Command>,
    /// Those that it has got to the end of.
    pub floors_left: Vec<usize>,
}

impl Playthrough {
    /// As `--floor` and `--room` would start it. `None` if there is nowhere to stand.
    pub fn start(pack: &Arc<Pack>, seed: u64, class: &Id, (floor, room): (usize, usize)) -> Option<Self> {
        pack.definitions.classes.get(class)?;
        Some(Self::of(
            pack,
            RunState::starting(pack, seed, class.clone(), floor, room, Checkpoint::fresh(pack, class, seed))?,
        ))
    }

    pub fn of(pack: &Arc<Pack>, state: RunState) -> Self {
        let mut world = bare_world();
        rules::restore(&mut world, pack.clone(), state);
        Self { world, commands: Vec::new(), floors_left: Vec::new() }
    }

    /// A class that the pack does not offer proves nothing about it.
    fn from_the_top(pack: &Arc<Pack>, seed: u64, class: &Id) -> Option<Self> {
        pack.classes.contains(class).then(|| Self::start(pack, seed, class, (pack.offered_at(1, seed)[0], 0)))?
    }

    /// With the seed and the class of the first floor's solution.
    fn of_solutions(pack: &Arc<Pack>) -> Option<Self> {
        let first = pack.floors_numbered(1).ok()?.find_map(|floor| Solution::of_room(pack, floor, 0)?.ok());
        let as_written = first.and_then(|first| Self::from_the_top(pack, first.seed, &first.class));
        as_written.or_else(|| Self::from_the_top(pack, 0, pack.classes.first()?))
    }

    pub fn known(&self) -> &Knowledge {
        self.world.resource()
    }

    pub fn is_won(&self) -> bool {
        self.known().progress.status == Status::Won
    }

    pub fn play(&mut self, command: Command) -> Result<(), Refusal> {
        let floor = self.known().dungeon.floor;
        self.world.clear_trackers();
        rules::step(&mut self.world, command)?;
        self.commands.push(command);
        self.floors_left.extend((self.is_won() || self.known().dungeon.floor != floor).then_some(floor));
        Ok(())
    }

    /// As a script for `inkdelve run`.
    pub fn script(&self) -> String {
        let (seed, class) = (self.known().dungeon.seed, &self.known().player.kind.0);
        self.commands
            .iter()
            .fold(format!("// --seed {seed} --class {class}\n"), |text, command| text + &format!("{command}\n"))
    }

    /// Plays the solution of its floor, if that gets it off the floor. Else it stays as it is.
    fn follow_solution(&mut self, pack: &Arc<Pack>) -> bool {
        let Some(Ok(solution)) = Solution::of_room(pack, self.known().dungeon.floor, 0) else { return false };
        let (before, commands, floors) =
            (rules::Fork::of(&mut self.world), self.commands.len(), self.floors_left.len());
        let has_left = solution.commands.iter().all(|(command, _)| self.play(*command).is_ok())
            && self.floors_left.len() > floors
            && self.known().progress.status != Status::Dead;
        if let Some(before) = before.filter(|_| !has_left) {
            before.load(&mut self.world);
            self.commands.truncate(commands);
            self.floors_left.truncate(floors);
        }
        has_left
    }

    fn follow_solver(&mut self, pack: &Arc<Pack>, solver: &mut Solver) -> bool {
        let answer = rules::capture(&mut self.world).map(|state| solver.solve(pack, state));
        matches!(answer, Some(Answer::Won(commands)) if commands.iter().all(|&command| self.play(command).is_ok()))
    }
}

/// Plays a pack from its start, as far as its proof, its solutions and then a solver can take it.
pub(crate) fn prove(
    pack: &Arc<Pack>,
    proof: Option<&SourceFile>,
    mut solver: Option<&mut Solver>,
) -> Option<Playthrough> {
    if let Some(solution) = proof.and_then(|file| Solution::of_script(file, pack).ok())
        && let Some(mut run) = Playthrough::from_the_top(pack, solution.seed, &solution.class)
        && solution.commands.iter().all(|(command, _)| run.play(*command).is_ok())
        && run.is_won()
    {
        return Some(run);
    }
    let mut run = Playthrough::of_solutions(pack)?;
    while !run.is_won()
        && (run.follow_solution(pack) || solver.as_deref_mut().is_some_and(|solver| run.follow_solver(pack, solver)))
    {
    }
    Some(run)
}

/// The run on coming to a floor by the solutions of those above. `None` if they do not lead there.
pub(crate) fn arrival(pack: &Arc<Pack>, floor: usize) -> Option<RunState> {
    let mut run = Playthrough::of_solutions(pack)?;
    while run.known().dungeon.floor != floor {
        (!run.is_won() && run.follow_solution(pack)).then_some(())?;
    }
    rules::capture(&mut run.world)
}

/// How many turns the solution of a floor takes, from a fresh start on it.
pub(crate) fn par(pack: &Arc<Pack>, floor: usize) -> Option<u64> {
    let solution = Solution::of_room(pack, floor, 0)?.ok()?;
    let mut run = Playthrough::start(pack, solution.seed, &solution.class, (floor, 0))?;
    run.follow_solution(pack).then(|| run.known().progress.turn)
}
