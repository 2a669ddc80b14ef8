//! Wins that are written down: a room's `solution` headers, and the proof in a zipped pack.

use std::sync::Arc;

use bevy::ecs::world::World;

use super::bare_world;
use crate::{
    content::{Diagnostic, Id, Location, Pack, SourceFile, printable},
    mapgen::Stream,
    rules::{self, Checkpoint, Command, Knowledge, Refusal, RunState, Status},
};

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
    pub(super) world: World,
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

    /// Whether it has met any chance beside the making of its floors: a confused step, or the perks on offer.
    pub fn has_met_chance(&mut self) -> bool {
        let untouched = Stream::Play.of(self.known().dungeon.seed);
        self.commands.iter().any(|command| matches!(command, Command::Learn(_)))
            || rules::capture(&mut self.world).is_none_or(|state| state.random != untouched)
    }
}
