//! Whether the level can be won as it stands, found a slice at a time so that no stroke waits for it.

use std::{collections::BTreeMap, sync::Arc, time::Duration};

use super::{LevelCell, RoomId, Site};
use crate::{
    check::{self, Patience},
    content::{Diagnostic, Diagnostics, Floor, Id, Location, Pack, Reading, RoomTemplate, Side, Terrain, Thing},
    grid::Point,
    mapgen::{self, NewRoom},
    platform::{Chore, Instant},
    playtest::{Sparring, Temper},
    rules::{self, Command, Status},
    run::Start,
    save::Save,
    solver::{self, Answer, Playthrough, Quest, Solution},
};

/// The work begins once the strokes have paused for so long.
const PAUSE: Duration = Duration::from_millis(80);
const SLICE: Duration = Duration::from_millis(12);
/// The search has the first of this time to itself, and then takes turns with the bots.
const SEARCH_TIME: (Duration, Duration) = (Duration::from_secs(1), Duration::from_secs(20));
/// Rooms of a level, from its last.
const MOST_ADVISED: usize = 50;
const BOUTS: usize = 12;
const BOTS: [Temper; 2] = [Temper::Careful, Temper::Reckless];

/// A pack as the editor has it, and the room that is open.
#[derive(Clone)]
pub(crate) struct Submission {
    pub(super) reading: Reading,
    pub(super) site: Site,
    pub(super) room: RoomId,
    pub seed: u64,
    pub revision: u64,
}

/// The same, ready to be played. An encounter or a vault stands in for the first floor that can draw it.
pub(crate) struct Staging {
    pack: Arc<Pack>,
    place: (usize, usize),
    is_part: bool,
    submission: Submission,
}

pub(crate) struct Win {
    pub start: Save,
    pub commands: Vec<Command>,
    /// In the cells of the drawings.
    pub path: Vec<LevelCell>,
    pub turns: u64,
    /// Whether it is the solution that the level's file has.
    pub is_kept: bool,
    /// Whether chance could make the level otherwise.
    pub may_vary: bool,
}

#[derive(Clone, Default)]
pub(crate) enum Standing {
    #[default]
    Searching,
    /// The files have errors.
    Broken,
    Proven(Arc<Win>),
    Impossible,
    /// The search has given up.
    Unknown,
    /// An encounter or a vault has no way out of its own to find.
    Part,
}

#[derive(Clone, Default)]
pub(crate) struct Assessment {
    pub standing: Standing,
    pub faults: Diagnostics,
    /// Of the floor, from 1.
    pub depth: usize,
    /// For the careful and the reckless bot, how many fights it survived, and of how many.
    pub fights: Option<[(usize, usize); 2]>,
}

impl Submission {
    /// With what is wrong with its floor, if that is asked for. The error has all that keeps it from being played.
    pub fn staged(self, found: Option<&mut Diagnostics>) -> Result<Staging, Diagnostics> {
        let (pack, mut faults) = self.reading.clone().compile();
        let Some(pack) = pack.map(Arc::new) else { return Err(faults) };
        let path = self.site.dir.join(&self.room.file).to_string_lossy().into_owned();
        let is_it = |room: &&Arc<RoomTemplate>| {
            self.reading.sources.files.get(&self.site.role_of(&self.room.file)) == Some(&room.origin.source)
                && RoomId::of(room) == self.room
        };
        let on_floor =
            |(index, floor): (usize, &Floor)| Some((index, floor.templates().iter().position(|it| is_it(&it))?));
        let is_missing = pack.floors.iter().enumerate().find_map(on_floor).is_none();
        let pack = is_missing.then(|| pack.with_opening()).flatten().unwrap_or(pack);
        let Some((floor, room)) = pack.floors.iter().enumerate().find_map(on_floor) else {
            let cause = "no floor has this room: see the level's layout, or the room's `tags` and `depth`";
            faults.push(Location::whole(&path).error("unused", cause));
            return Err(faults.sorted());
        };
        if let Some(found) = found {
            faults.extend(check::check_floors(&pack, floor..floor + 1, Patience::Brief).diagnostics);
            *found = faults.sorted();
        }
        let (template, is_part) = (pack.floors[floor].templates()[room].clone(), pack.floors[floor].level().is_none());
        let pack = match is_part {
            true => Arc::into_inner(pack).ok_or_else(Diagnostics::default)?.with_room_alone(floor, template).into(),
            false => pack,
        };
        Ok(Staging { pack, place: (floor, if is_part { 0 } else { room }), is_part, submission: self })
    }
}

impl Staging {
    /// The open room as the seed makes it.
    pub fn variation(&self) -> NewRoom {
        mapgen::build_room(&self.pack, self.submission.seed, self.place.0, self.place.1)
    }

    /// In the open room, with a character typical of its depth. Each further run has the next seed and class.
    fn typical_run(&self, number: usize) -> Result<Save, String> {
        let class = self.pack.classes.get(number % self.pack.classes.len().max(1)).map(ToString::to_string);
        let start =
            Start { seed: Some(self.submission.seed + number as u64), class, is_typical: true, ..Start::default() };
        let mut save = start.run_at(Some(self.place), self.pack.clone(), &self.submission.site.address)?;
        (save.marks.practice, save.marks.edited) = (true, true);
        Ok(save)
    }

    /// From a cell of the drawing, or from the room's own start if nobody can stand there.
    pub fn run_from(&self, cell: Point) -> Result<Save, String> {
        let (mut save, built) = (self.typical_run(0)?, self.variation());
        let at = built.orientation.placed_cell(cell, built.orientation.size(built.snapshot.terrain.size()));
        if built.snapshot.terrain.is(at, |ground| ground.is_safe() && ground.trodden() == ground) {
            save.state.at = rules::nearest_free_cell(save.state.current_room(), at).unwrap_or(save.state.at);
        }
        Ok(save)
    }

    /// From its floor's first room.
    pub fn whole_run(&self) -> Result<Save, String> {
        Self { place: (self.place.0, 0), pack: self.pack.clone(), submission: self.submission.clone(), ..*self }
            .typical_run(0)
    }

    /// What is allowed, and is seldom what a painter means.
    fn slips(&self) -> Vec<Diagnostic> {
        let (floor, mut all, mut has_stairs) = (&self.pack.floors[self.place.0], Vec::new(), false);
        for room in floor.templates().iter().rev().take(MOST_ADVISED) {
            let mut advise = |cell: Option<Point>, cause: &str, mend: &str| {
                all.extend(cell.map(|cell| room.locate(cell).advice("slip", cause).help(mend)))
            };
            let is_plain = |ground| move |thing: &Thing| *thing == Thing::Terrain(ground);
            let has_enemies = room.may_hold(|thing| matches!(thing.bare(), Thing::Monster(_) | Thing::Table(_)));
            let is_held = has_enemies || room.first_cell_of(Terrain::Plate).is_some() || !room.reactions.is_empty();
            let gate = room.first_cell_where(is_plain(Terrain::Gate)).filter(|_| !is_held && !self.is_part);
            advise(
                gate,
                "this gate opens by itself, for its room has no plate and no enemy",
                "join a lever to it under Triggers",
            );
            let is_a_sign = |&at: &Point| {
                room.variation.meanings[room.cells[at]].only().is_some_and(|it| it.ground() == Terrain::Sign)
            };
            let blank =
                room.cells.points().filter(is_a_sign).find(|at| room.signs.get(at).is_none_or(String::is_empty));
            advise(blank, "this sign is blank", "write on it under Cell");
            let stairs = room.first_cell_of(Terrain::Stairs);
            advise(
                stairs.filter(|_| has_stairs),
                "these stairs end the level, and a later room has stairs too",
                "paint over them if that is not meant",
            );
            has_stairs |= stairs.is_some();
        }
        all
    }

    /// Where a solution of its floor starts.
    fn outset(&self, seed: u64, class: &Id) -> Option<Save> {
        let state = solver::outset(&self.pack, seed, class, (self.place.0, 0))?;
        Some(Save { state, ..self.typical_run(0).ok()? })
    }

    /// `None` unless the commands leave the floor.
    fn win(&self, start: Save, commands: Vec<Command>, is_kept: bool) -> Option<Standing> {
        let (mut run, floor) = (Playthrough::of(&self.pack, start.state.clone()), self.place.0);
        let (mut path, mut turned) = (Vec::new(), BTreeMap::new());
        for &command in &commands {
            let (room, at) = (run.known().dungeon.room, run.known().here());
            let template = self.pack.floors[floor].templates().get(room).filter(|_| run.floors_left.is_empty())?;
            let lie = *turned
                .entry(room)
                .or_insert_with(|| mapgen::build_room(&self.pack, start.state.seed, floor, room).orientation);
            path.push(LevelCell { room: RoomId::of(template), cell: lie.drawn_cell(at, template.cells.size()) });
            run.play(command).ok()?;
        }
        let progress = &run.known().progress;
        let (turns, has_won) =
            (progress.turn - start.state.turn, !run.floors_left.is_empty() && progress.status != Status::Dead);
        let may_vary = mapgen::count_outcomes(&self.pack, floor, 1).is_none();
        has_won.then(|| Standing::Proven(Win { start, commands, path, turns, is_kept, may_vary }.into()))
    }

    /// The plates and then the stairs on which a search that tried everything never stood.
    fn never_reached(&self, quest: &Quest, seed: u64) -> Vec<Diagnostic> {
        let (floor, mut all) = (&self.pack.floors[self.place.0], Vec::new());
        for (room, _) in floor.rooms(seed) {
            let (built, template) =
                (mapgen::build_room(&self.pack, seed, self.place.0, room), &floor.templates()[room]);
            for (at, &ground) in built.snapshot.terrain.iter() {
                let what = match (ground, quest.has_stood_on(room, at)) {
                    (Terrain::Plate, Some(false)) => "this plate",
                    (Terrain::Stairs, Some(false) | None) => "these stairs",
                    _ => continue,
                };
                let cell = template.locate(built.orientation.drawn_cell(at, template.cells.size()));
                all.push((
                    ground != Terrain::Plate,
                    cell.error("unreachable", format!("the player can never get to {what}")),
                ));
            }
        }
        all.sort_by_key(|(is_later, _)| *is_later);
        all.into_iter().map(|(_, fault)| fault).collect()
    }

    /// By the solution that the floor's first room has, if that is for this seed or all seeds are alike.
    fn kept_win(&self) -> Option<Standing> {
        let Solution { seed, class, commands } = Solution::of_room(&self.pack, self.place.0, 0)?.ok()?;
        let seed = if self.submission.seed == 0 { seed } else { self.submission.seed };
        self.win(self.outset(seed, &class)?, commands.into_iter().map(|(command, _)| command).collect(), true)
    }
}

/// The work on one submission.
struct Hearing {
    staging: Staging,
    finding: Assessment,
    search: Option<(Quest, Save)>,
    searched: Duration,
    bout: Option<Sparring>,
    is_bots_turn: bool,
}

impl Hearing {
    fn open(submission: Submission) -> Result<Self, Diagnostics> {
        let mut finding = Assessment::default();
        let staging = submission.staged(Some(&mut finding.faults))?;
        finding.faults.extend(staging.slips());
        let (pack, (floor, _)) = (&staging.pack, staging.place);
        let has_no_exit = finding.faults.iter().any(|fault| fault.code == "unreachable-exit" && fault.is_error());
        finding.standing = match staging.kept_win() {
            _ if staging.is_part => Standing::Part,
            Some(proven) => proven,
            None if has_no_exit => Standing::Impossible,
            None => Standing::Searching,
        };
        let is_searching = matches!(finding.standing, Standing::Searching);
        let start = pack
            .classes
            .first()
            .filter(|_| is_searching)
            .and_then(|class| staging.outset(staging.submission.seed, class));
        if is_searching && start.is_none() {
            finding.standing = Standing::Unknown;
        }
        let has_enemies = staging.variation().snapshot.monsters.iter().any(|monster| monster.side == Side::Enemy);
        (finding.depth, finding.fights) = (pack.floors[floor].depth, has_enemies.then_some([(0, 0); 2]));
        let search = start.map(|start| (Quest::of(pack, start.state.clone()), start));
        Ok(Self { staging, finding, search, searched: Duration::ZERO, bout: None, is_bots_turn: false })
    }

    /// The bot whose turn it is, until both have had all their fights.
    fn next_bot(&self) -> Option<usize> {
        let [(_, careful), (_, reckless)] = self.finding.fights?;
        (reckless < BOUTS).then_some(usize::from(reckless < careful))
    }

    /// Returns whether there is news.
    fn work(&mut self) -> bool {
        let began = Instant::now();
        let is_in_time = || began.elapsed() < SLICE;
        self.is_bots_turn = self.search.is_none() || (!self.is_bots_turn && self.searched > SEARCH_TIME.0);
        if let Some((bot, fights)) = self.next_bot().filter(|_| self.is_bots_turn).zip(self.finding.fights.as_mut()) {
            let new = || self.staging.typical_run(fights[bot].1).ok().map(|run| Sparring::of(run, BOTS[bot]));
            let Some(mut bout) = self.bout.take().or_else(new) else { return self.finding.fights.take().is_some() };
            let survived = std::iter::from_fn(|| is_in_time().then(|| bout.advance())).flatten().next();
            survived
                .into_iter()
                .for_each(|survived| fights[bot] = (fights[bot].0 + usize::from(survived), fights[bot].1 + 1));
            self.bout = Some(bout).filter(|_| survived.is_none());
            return self.next_bot().is_none();
        }
        let Some((mut quest, start)) = self.search.take() else { return false };
        let answer = std::iter::from_fn(|| is_in_time().then(|| quest.advance())).flatten().next();
        self.searched += began.elapsed();
        self.finding.standing = match answer {
            Some(Answer::Won(commands)) => self.staging.win(start, commands, false).unwrap_or(Standing::Unknown),
            Some(Answer::Impossible) => {
                let others = std::mem::take(&mut self.finding.faults);
                self.finding.faults =
                    self.staging.never_reached(&quest, start.state.seed).into_iter().chain(others).collect();
                Standing::Impossible
            }
            None if self.searched < SEARCH_TIME.1 => {
                self.search = Some((quest, start));
                return false;
            }
            _ => Standing::Unknown,
        };
        true
    }
}

/// A newer submission takes the place of the one that it is working on.
pub(crate) struct Assessor {
    waiting: Option<Submission>,
    hearing: Option<Hearing>,
    due: Instant,
    /// Gets each finding, with the revision and the seed that it is for.
    tell: Box<dyn Fn((u64, u64), Assessment) + Send>,
}

impl Assessor {
    pub fn new(tell: impl Fn((u64, u64), Assessment) + Send + 'static) -> Self {
        Self { waiting: None, hearing: None, due: Instant::now(), tell: Box::new(tell) }
    }

    pub fn submit(&mut self, submission: Submission) {
        (self.waiting, self.hearing, self.due) = (Some(submission), None, Instant::now() + PAUSE);
    }
}

impl Chore for Assessor {
    fn due(&self) -> Option<Instant> {
        let has_work = |hearing: &Hearing| hearing.search.is_some() || hearing.next_bot().is_some();
        (self.waiting.is_some() || self.hearing.as_ref().is_some_and(has_work)).then_some(self.due)
    }

    fn catch_up(&mut self) {
        let has_news = match self.waiting.take().map(|it| ((it.revision, it.seed), Hearing::open(it))) {
            Some((about, Err(faults))) => {
                return (self.tell)(about, Assessment { standing: Standing::Broken, faults, ..Assessment::default() });
            }
            Some((_, Ok(hearing))) => self.hearing.replace(hearing).is_none(),
            None => self.hearing.as_mut().is_some_and(Hearing::work),
        };
        if let Some(Hearing { staging: Staging { submission, .. }, finding, .. }) =
            self.hearing.as_ref().filter(|_| has_news)
        {
            let fights = finding.fights.filter(|[_, (_, fought)]| *fought == BOUTS);
            (self.tell)((submission.revision, submission.seed), Assessment { fights, ..finding.clone() });
        }
        self.due = Instant::now();
    }
}
