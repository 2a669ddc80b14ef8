//! Whether each floor can be won: by the author's solutions, and by a short search.

use std::sync::Arc;

use serde::Serialize;

use crate::{
    content::{Diagnostic, Diagnostics, Level, Location, Pack, SourceFile, Terrain},
    grid::Point,
    presentation::refusal_text,
    rules::{Checkpoint, RunState, Status},
    solver::{self, Answer, Effort, Playthrough, Solution, Solver, Without},
};

/// How many commands the search may try on a floor, and on one that only it can follow.
const COMMANDS: usize = 2_000;
const SCRIPTED_COMMANDS: usize = 20_000;
/// Of a pack's floors, and of one floor's cells. More would keep an author waiting.
const MOST_SEARCHES: usize = 20;
const MOST_CELLS: usize = 1_200;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Verdict {
    /// Commands were played that leave it.
    Proven,
    /// A way leads through it, and nobody has shown that its fights can be won.
    Reachable,
    Unknown,
    Impossible,
}

#[derive(Debug, Serialize)]
pub(crate) struct FloorVerdict {
    pub floor: usize,
    pub name: String,
    pub verdict: Verdict,
}

/// Only on the first floor is it known what the player comes with.
pub(super) fn unwinnable(pack: &Pack, floor: usize, level: &Level, cause: &str) -> Diagnostic {
    let stairs = level.rooms.iter().find_map(|room| Some(room.locate(room.first_cell_of(Terrain::Stairs)?)));
    let at = stairs.unwrap_or_else(|| level.rooms[0].locate(Point::default()));
    match pack.floors[floor].depth == 1 || level.rooms[0].outfit.kit.is_some() {
        true => at.error("unreachable-exit", cause),
        false => at.advice("unreachable-exit", format!("{cause}, with only a class's own kit")),
    }
}

/// `walked` is what the walk by areas made of each floor.
pub(crate) fn judge(
    pack: &Arc<Pack>,
    proof: Option<&SourceFile>,
    walked: &[Verdict],
    faults: &mut Diagnostics,
) -> Vec<FloorVerdict> {
    let whole = solver::prove(pack, proof, None);
    if let Some(file) = proof.filter(|_| !whole.as_ref().is_some_and(Playthrough::is_won)) {
        let fault = Location::whole(&file.path).advice("broken-proof", "this proof no longer wins the pack");
        faults.push(fault.help("make the zip anew with `inkdelve pack`"));
    }
    let (proven, mut searches) = (whole.map(|run| run.floors_left).unwrap_or_default(), 0);
    let verdict = |(floor, &walked): (usize, &Verdict)| {
        let mut is_proven = proven.contains(&floor);
        // A first room's solution may count on what the floors above gave.
        for room in usize::from(is_proven)..pack.floors[floor].level().map_or(0, |level| level.rooms.len()) {
            let left_floor = Solution::of_room(pack, floor, room)
                .and_then(|solution| faults.note(replay(pack, floor, room, solution)));
            is_proven |= room == 0 && left_floor == Some(true);
        }
        let verdict = match pack.floors[floor].level() {
            _ if is_proven => Verdict::Proven,
            Some(level) if walked != Verdict::Impossible && searches < MOST_SEARCHES => {
                searches += 1;
                search(pack, floor, level, faults).unwrap_or(walked)
            }
            _ => walked,
        };
        FloorVerdict { floor: pack.floors[floor].depth, name: pack.floors[floor].name.clone(), verdict }
    };
    walked.iter().enumerate().map(verdict).collect()
}

/// Whether it leaves the floor, and not only its room.
fn replay(
    pack: &Arc<Pack>,
    floor: usize,
    room: usize,
    solution: Result<Solution, Diagnostic>,
) -> Result<bool, Diagnostic> {
    let (Solution { seed, class, commands }, lines) = (solution?, &pack.floors[floor].templates()[room].solution);
    let broken = |at: &Location, cause: String| {
        at.clone()
            .error("broken-solution", format!("this solution no longer works: {cause}"))
            .help("undo the edit, record it again with F6, or ask `inkdelve solve`")
    };
    let end = commands.last().map_or(&lines[0].1, |(_, at)| at);
    let mut run = Playthrough::start(pack, seed, &class, (floor, room))
        .ok_or_else(|| broken(end, "the room has no free cell".into()))?;
    let mut has_left_room = false;
    for (number, (command, at)) in (1..).zip(&commands) {
        if let Err(refusal) = run.play(*command) {
            let known = run.known();
            let (room, here) = (known.dungeon.current_floor().room_name(known.dungeon.room), known.here());
            let reason = refusal_text(&refusal, known.definitions());
            return Err(broken(
                at,
                format!("command {number}, `{command}`, is refused at {} {} in {room}. {reason}", here.x, here.y),
            ));
        }
        if run.known().progress.status == Status::Dead {
            return Err(broken(at, format!("the player dies at command {number}, `{command}`")));
        }
        has_left_room |= run.known().dungeon.room != room;
    }
    let has_left_floor = !run.floors_left.is_empty();
    (has_left_floor || has_left_room)
        .then_some(has_left_floor)
        .ok_or_else(|| broken(end, "it ends without leaving the room".into()))
}

/// `None` if it cannot tell.
fn search(pack: &Arc<Pack>, floor: usize, level: &Level, faults: &mut Diagnostics) -> Option<Verdict> {
    let (is_scripted, cells) =
        (pack.floors[floor].is_scripted, level.rooms.iter().map(|room| room.cells.values().len()).sum::<usize>());
    if cells > MOST_CELLS * if is_scripted { 4 } else { 1 } {
        return None;
    }
    let effort = Effort::Commands(if is_scripted { SCRIPTED_COMMANDS } else { COMMANDS });
    let mut solver = Solver { effort, without: Without::default(), stops_at_stairs: true, on_progress: &mut |_, _| {} };
    for class in &pack.classes {
        let start = RunState::starting(pack, 0, class.clone(), floor, 0, Checkpoint::fresh(pack, class, 0))?;
        match solver.solve(pack, start) {
            Answer::Won(_) => return Some(Verdict::Proven),
            Answer::Unknown(_) => return None,
            Answer::Impossible => {}
        }
    }
    let fault =
        unwinnable(pack, floor, level, "the level cannot be won: every way to play it was tried (seed 0 shows it)");
    let (is_news, verdict) = (
        !faults.iter().any(|other| other.code == fault.code && other.at.file == fault.at.file),
        fault.is_error().then_some(Verdict::Impossible),
    );
    // What a script wants from the floors above has a warning of its own.
    faults.extend(
        (is_news && (fault.is_error() || !is_scripted)).then(|| fault.help("play it, and see where it stops you")),
    );
    verdict.or(Some(Verdict::Unknown))
}

impl std::fmt::Display for FloorVerdict {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        let verdict = match self.verdict {
            Verdict::Proven => "a win is proven",
            Verdict::Reachable => "the way out is reachable, but a win is not proven",
            Verdict::Unknown => "whether it can be won is unknown; try `inkdelve solve`, or record a solution",
            Verdict::Impossible => "it cannot be won",
        };
        write!(out, "floor {}, {}: {verdict}", self.floor, self.name)
    }
}
