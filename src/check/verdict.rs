//! Whether each floor can be won: by the author's solutions, and by a short search.

use std::sync::Arc;

use serde::Serialize;

use super::{CheckReport, story::things_above, trials::Trials};
use crate::{
    content::{Diagnostic, Diagnostics, Id, Level, Location, Pack, Severity, SourceFile, Terrain},
    grid::Point,
    presentation::refusal_text,
    rules::{Dungeon, Hero, Outset, Status},
    solver::{Extent, Playthrough, Proving, Solution},
};

/// Of a pack's floors. More would keep an author waiting.
const MOST_SEARCHES: usize = 20;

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
    /// Whom it is proven or impossible for.
    #[serde(flatten)]
    pub scope: Extent,
    /// Whether its proof begins with a new character, and not with one who has come down to it.
    pub fresh_start: bool,
}

/// What the walks, which do not play the real rules, made of a floor.
#[derive(Debug)]
pub(super) struct Walked {
    /// That they found no way out. It is among the report's faults too.
    no_exit: Option<Diagnostic>,
}

impl Walked {
    /// Adds their faults to the rest. Where they may have missed a way, that there is none is only a warning.
    pub fn of(
        pack: &Arc<Pack>,
        floor: usize,
        found: impl IntoIterator<Item = Diagnostic>,
        all: &mut Diagnostics,
    ) -> Self {
        let (no_exit, others): (Vec<_>, Vec<_>) = found.into_iter().partition(|fault| fault.code == "unreachable-exit");
        let no_exit = no_exit.into_iter().next().map(|fault| {
            let dungeon = Dungeon::new(pack.clone(), fault.seed.unwrap_or(0), floor, 0, Arc::default());
            let above = Vec::from_iter(things_above(pack, floor).into_iter().map(Id::from));
            let is_lucky = |class| Outset::new(&dungeon, class, Hero::fresh(pack, class)).bringing(above.clone()).may_leave_by_luck();
            if fault.seed.is_none() || !pack.classes.iter().all(is_lucky) {
                return fault;
            }
            let message = fault.message.replacen("cannot be finished", "may have no way out", 1).into();
            let help = "a word, a monster, healing or an item from above may still open one; a solution, recorded with F6, settles it";
            Diagnostic { severity: Severity::Warning, is_advice: true, message, ..fault }.help(help)
        });
        all.extend(others.into_iter().chain(no_exit.clone()));
        Self { no_exit }
    }
}

/// Only on the first floor is it known what the player comes with.
pub(super) fn unwinnable(pack: &Pack, floor: usize, level: &Level, cause: &str) -> Diagnostic {
    let stairs = level.rooms.iter().find_map(|room| Some(room.locate(room.first_cell_of(Terrain::Stairs)?)));
    let at = stairs.unwrap_or_else(|| level.rooms[0].locate(Point::default()));
    // What was drunk upstairs still works, whatever the kit.
    let does_something = |id: &str| pack.definitions.items.get(id).is_some_and(|item| item.effects().next().is_some());
    let is_read =
        |id: &str| pack.floors[floor].reactions.iter().flat_map(|it| it.marks_read()).any(|mark| **mark == *id);
    let has_own_kit = level.rooms[0].outfit.kit.is_some()
        && !things_above(pack, floor).into_iter().any(|id| does_something(id) || is_read(id));
    match pack.floors[floor].depth == 1 || has_own_kit {
        true => at.error("unreachable-exit", cause),
        false => at.advice("unreachable-exit", format!("{cause}, with only a class's own kit")),
    }
}

/// What the real rules show overrules the walks, so the report's faults may change.
pub(super) fn judge(pack: &Arc<Pack>, proof: Option<&SourceFile>, report: &mut CheckReport) -> Vec<FloorVerdict> {
    let (mut whole, faults) = (Proving::of(pack, proof).map(|proving| proving.finish(None)), &mut report.diagnostics);
    if let Some(file) = proof.filter(|_| whole.as_ref().is_none_or(|whole| whole.is_proof_broken)) {
        let fault = Location::whole(&file.path).advice("broken-proof", "this proof no longer wins the pack");
        faults.push(fault.help("make the zip anew with `inkdelve pack`"));
    }
    let (by_chance, mut searches) = (whole.as_mut().is_some_and(|whole| whole.run.has_met_chance()), 0);
    let verdict = |(floor, walked): (usize, &Walked)| {
        let mut trials = Trials::on(pack, floor);
        // A first room's solution may count on what the floors above gave.
        let arrived = whole.as_ref().map(|whole| &whole.run).filter(|run| run.floors_left.contains(&floor));
        arrived.into_iter().for_each(|run| trials.note_whole_run(run, by_chance));
        for room in usize::from(arrived.is_some())..pack.floors[floor].level().map_or(0, |level| level.rooms.len()) {
            let played = Solution::of_room(pack, floor, room).and_then(|it| faults.note(replay(pack, floor, room, it)));
            played
                .into_iter()
                .filter(|run| room == 0 && !run.floors_left.is_empty())
                .for_each(|run| trials.note_win(run));
        }
        if searches < MOST_SEARCHES {
            searches += usize::from(trials.try_the_rest(walked.no_exit.as_ref().and_then(|fault| fault.seed)));
        }
        let (verdict, scope, no_exit) = conclude(pack, floor, walked.no_exit.clone(), &trials);
        let fresh_start = verdict == Verdict::Proven && pack.floors[floor].depth > 1 && arrived.is_none();
        if no_exit != walked.no_exit {
            let others = std::mem::take(faults).into_iter().filter(|fault| Some(fault) != walked.no_exit.as_ref());
            *faults = others.chain(no_exit).collect();
        }
        FloorVerdict {
            floor: pack.floors[floor].depth,
            name: pack.floors[floor].name.clone(),
            verdict,
            scope,
            fresh_start,
        }
    };
    report.walked.iter().enumerate().map(verdict).collect()
}

/// With the fault about its exit that is left to report.
fn conclude(
    pack: &Pack,
    floor: usize,
    walked: Option<Diagnostic>,
    trials: &Trials,
) -> (Verdict, Extent, Option<Diagnostic>) {
    let winners = |fault: &Diagnostic| fault.seed.map_or(0, |seed| trials.winners(seed));
    let walked = walked.filter(|fault| winners(fault) < pack.classes.len());
    let is_scripted = pack.floors[floor].is_scripted;
    let searched = trials.lost().zip(pack.floors[floor].level()).map(|((seed, class), level)| {
        let who = class.map_or(String::new(), |class| format!(" as `{class}`"));
        let cause = format!("the level cannot be won{who}: every way to play it was tried (seed {seed} shows it)");
        unwinnable(pack, floor, level, &cause).help("play it, and see where it stops you").shown_by(seed)
    });
    // What a script wants from the floors above has a warning of its own.
    let searched = searched.filter(|fault| fault.is_error() || !is_scripted || trials.won().is_some());
    let fault = match (walked, searched) {
        (Some(walked), Some(searched)) if searched.is_error() && !walked.is_error() => Some(searched),
        (walked, searched) => walked.or(searched),
    };
    match (fault, trials.won()) {
        (Some(fault), Some(scope)) if winners(&fault) > 0 || (fault.seed.is_none() && !fault.is_error()) => {
            (Verdict::Proven, scope, Some(Diagnostic { severity: Severity::Warning, ..fault }))
        }
        (Some(fault), _) if fault.is_error() => {
            let seeds = fault.seed.filter(|_| trials.varies()).map(|seed| vec![seed]);
            (Verdict::Impossible, Extent { seeds, classes: None }, Some(fault))
        }
        (None, Some(scope)) => (Verdict::Proven, scope, None),
        (None, None) if !is_scripted && trials.lost().is_none() => (Verdict::Reachable, Extent::default(), None),
        (fault, _) => (Verdict::Unknown, Extent::default(), fault),
    }
}

/// A solution must at least leave its room.
fn replay(
    pack: &Arc<Pack>,
    floor: usize,
    room: usize,
    solution: Result<Solution, Diagnostic>,
) -> Result<Playthrough, Diagnostic> {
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
    (has_left_room || !run.floors_left.is_empty())
        .then_some(run)
        .ok_or_else(|| broken(end, "it ends without leaving the room".into()))
}

impl std::fmt::Display for FloorVerdict {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        let verdict = match self.verdict {
            Verdict::Proven => "a win is proven",
            Verdict::Reachable => "the way out is reachable, but a win is not proven",
            Verdict::Unknown => "whether it can be won is unknown; try `inkdelve solve`, or record a solution",
            Verdict::Impossible => "it cannot be won",
        };
        let start = if self.fresh_start { ", from a fresh start on this floor" } else { "" };
        write!(out, "floor {}, {}: {verdict}{}{start}", self.floor, self.name, self.scope)
    }
}
