//! What follows the end of a run: its rank, its story, and after a death the search for a way out.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    open_replay,
    winning::{self, LastChance, SeedProof},
};
use crate::{
    content::{Library, PackAddress},
    game::core::{
        folders::Folders,
        frame::Phase,
        menus::action::UiAction,
        pacing::SentErrand,
        saves::{
            earlier_turns::{EarlierTurns, Retraced},
            saving::Session,
        },
        states::{self, Menu, Screen},
    },
    language,
    platform::{self, Errand, files},
    presentation::{Tone, hindsight_text},
    replay::{self, Cover, Replay, Story},
    rules::{Knowledge, Status},
    run::{self, Run},
    save::{Marks, Record, Save, TurnsApart, keep},
    solver::{self, Effort, Escapade, Hindsight, SEARCH_TIME, TURNS_SEARCHED, WayOut},
};

/// Exists from the end of a run until it is left.
#[derive(Resource)]
pub struct Aftermath {
    pub record: Record,
    /// Its place, and of how many, if it is fair.
    pub rank: Option<(usize, usize)>,
    /// Whether no earlier run has won this edition fairly, and the pack has a harder one.
    pub opens_an_edition: bool,
    /// The run before each of its last commands, the newest last.
    earlier: Vec<Save>,
    /// With the run as it ended.
    search: Option<(SentErrand<Findings>, Save)>,
    pub hindsight: Option<Hindsight>,
}

/// The story that is open.
#[derive(Resource)]
pub struct Telling {
    pub story: Story,
    pub replay: Result<Arc<Replay>, String>,
    pub record: Record,
    pub back: UiAction,
}

impl Aftermath {
    pub fn is_searching(&self) -> bool {
        self.search.is_some()
    }

    pub fn way_out(&self) -> Option<&WayOut> {
        self.hindsight.as_ref()?.way.as_ref()
    }

    /// Writes the way out, if that failed as it was found.
    pub fn catch_up(&self, history: &Path) {
        let unkept = self.hindsight.as_ref().filter(|_| !files::exists(&self.record.way_out_in(history)));
        unkept.and_then(|hindsight| keep_way_out(hindsight, &self.earlier, &self.record, history));
    }

    /// The run where the way out begins, as practice.
    pub fn turning_point(&self) -> Option<Save> {
        Some(turning_point(&self.earlier, self.way_out()?, &self.record))
    }
}

fn turning_point(earlier: &[Save], way: &WayOut, record: &Record) -> Save {
    as_practice(earlier[earlier.len() - way.back].clone(), record.marks)
}

pub fn as_practice(mut save: Save, marks: Marks) -> Save {
    save.marks = Marks { practice: true, ..marks };
    save.log.add(Tone::Story, t!("aftermath-you-try-again"));
    save
}

/// `None` if there is no way out.
fn replay_of_way_out(hindsight: &Hindsight, save: Save) -> Option<Replay> {
    let way = hindsight.way.as_ref()?;
    let mut cover = Cover::of(&way.known, &save.address);
    cover.remark = hindsight_text(hindsight);
    Replay::of_moments(cover, &Vec::from_iter(replay::moments(&mut Run::from_save(save), &way.commands, &mut 0))).ok()
}

/// So that the history can offer it too.
fn keep_way_out(hindsight: &Hindsight, earlier: &[Save], record: &Record, history: &Path) -> Option<()> {
    let save = turning_point(earlier, hindsight.way.as_ref()?, record);
    record.keep_retry(history, &save).ok()?;
    keep::update(&record.way_out_in(history), &replay_of_way_out(hindsight, save)?.to_bytes().ok()?).ok()
}

/// The search for a way out. The run has its trail, and then its last turns.
#[derive(Serialize, Deserialize)]
pub(crate) struct Autopsy {
    run: Save,
    record: Record,
    history: PathBuf,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Findings {
    way: Option<Escapade>,
    turns_searched: usize,
    last_turns: TurnsApart,
    arrivals: TurnsApart,
}

impl Errand for Autopsy {
    type Answer = Findings;

    /// For the pack's translations.
    fn reads(&self) -> Vec<PathBuf> {
        if let PackAddress::Path(path) = &self.run.address { vec![path.clone()] } else { Vec::new() }
    }

    fn given_up() -> Findings {
        Findings { way: None, turns_searched: 0, last_turns: TurnsApart::of(&[]), arrivals: TurnsApart::of(&[]) }
    }

    fn steps(self) -> impl Iterator<Item = Option<Findings>> {
        let Self { mut run, record, history } = self;
        if platform::IS_IN_A_PAGE {
            language::use_pack(Some(&Library::embedded().root(&run.address)));
        }
        let earlier = EarlierTurns::from_save(&mut run);
        let retraced = earlier.trail.as_ref().and_then(|trail| trail.retraced(&run, TURNS_SEARCHED));
        let Retraced { mut last_turns, arrivals } = retraced.unwrap_or_default();
        last_turns.splice(last_turns.len().saturating_sub(earlier.saves().count()).., earlier.saves().cloned());
        let states = Vec::from_iter(last_turns.iter().map(|save| save.state.clone()));
        let hindsight = solver::post_mortem(&run.pack, &states, run.state.turn, Effort::Time(SEARCH_TIME));
        keep_way_out(&hindsight, &last_turns, &record, &history);
        let (way, turns_searched) = (hindsight.way.as_ref().map(WayOut::in_short), hindsight.turns_searched);
        std::iter::once(Some(Findings {
            way,
            turns_searched,
            last_turns: TurnsApart::of(&last_turns),
            arrivals: TurnsApart::of(&arrivals),
        }))
    }
}

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::End), begin.run_if(not(resource_exists::<Aftermath>))).add_systems(
        Update,
        (take_hindsight, note_par)
            .chain()
            .after(winning::take_news::<SeedProof>)
            .in_set(Phase::News)
            .distributive_run_if(resource_exists::<Aftermath>),
    );
}

fn history(world: &World) -> Vec<Record> {
    Record::all_in(&world.resource::<Folders>().home.history()).into_iter().flatten().collect()
}

pub fn begin(world: &mut World) {
    let Some(end) = run::snapshot(world) else { return };
    let history = history(world);
    let record = world.resource::<Session>().record.clone().unwrap_or_else(|| {
        // A finished save that is opened again has its record already.
        let anew = Record::of(&end, platform::now());
        history.iter().find(|old| old.is_of_the_same_run(&anew)).cloned().unwrap_or(anew)
    });
    // An edit may have changed the pack since, and a state is valid only for its own.
    let earlier = world.resource::<EarlierTurns>().saves().rev().take_while(|save| Arc::ptr_eq(&save.pack, &end.pack));
    let mut earlier = Vec::from_iter(earlier.take(TURNS_SEARCHED).cloned());
    earlier.reverse();
    let has_opened_it = |old: &&Record| {
        old.is_of(&end.pack.name, true)
            && old.status == Status::Won
            && old.marks.is_fair()
            && old.edition >= record.edition
    };
    let is_first_win = history.iter().filter(has_opened_it).all(|old| old.is_of_the_same_run(&record));
    let opens_an_edition =
        is_first_win && end.pack.variant().is_whole() && end.pack.edition() <= end.pack.hardships.len();
    let search = (end.state.status == Status::Dead && end.state.plot.ending.is_none()).then(|| {
        let trail =
            world.resource::<EarlierTurns>().trail.clone().filter(|trail| Arc::ptr_eq(&trail.first.pack, &end.pack));
        // The turns from before a Continue, and the floors above, are had only by playing them again.
        let trail = trail.filter(|_| earlier.len() < TURNS_SEARCHED || world.contains_resource::<SeedProof>());
        let (first, since) = trail.map_or((None, Vec::new()), |trail| (Some(trail.first), trail.commands));
        let run = Save {
            earlier: first.into_iter().chain(earlier.into_iter().map(Arc::new)).collect(),
            since,
            ..end.clone()
        };
        let history = world.resource::<Folders>().home.history();
        // This search goes by the clock, so it needs the cores.
        world.get_resource::<SeedProof>().into_iter().for_each(|proof| proof.rest(SEARCH_TIME));
        (SentErrand::start(Autopsy { run, record: record.clone(), history }, world), end)
    });
    world.insert_resource(Aftermath {
        rank: record.rank_among(&history),
        opens_an_edition,
        record,
        earlier: Vec::new(),
        search,
        hindsight: None,
    });
}

fn take_hindsight(mut aftermath: ResMut<Aftermath>, proof: Option<Res<SeedProof>>, mut commands: Commands) {
    let Some((findings, end)) = aftermath.search.as_ref().and_then(|(search, end)| Some((search.take()?, end))) else {
        return;
    };
    let (earlier, arrivals) = (findings.last_turns.before(end), findings.arrivals.before(end));
    let way = findings.way.and_then(|way| {
        Some(WayOut::of(&end.pack, &earlier.get(earlier.len().checked_sub(way.back)?)?.state, end.state.turn, way))
    });
    let hindsight = Hindsight { way, turns_searched: findings.turns_searched };
    (aftermath.hindsight, aftermath.earlier, aftermath.search) = (Some(hindsight), earlier, None);
    if proof.is_some() && !arrivals.is_empty() {
        commands.queue(|world: &mut World| LastChance::seek(world, arrivals));
    }
}

/// The proof may be found only after the run has gone into the history.
fn note_par(
    mut aftermath: ResMut<Aftermath>,
    (proof, session): (Option<Res<SeedProof>>, Option<Res<Session>>),
    (known, folders): (Res<Knowledge>, Res<Folders>),
) {
    let par =
        proof.filter(|proof| aftermath.record.par.is_none() && proof.is_for(&known)).and_then(|proof| proof.par());
    if let Some(session) = session.filter(|_| par.is_some()) {
        aftermath.record.par = par;
        if session.record.is_some() && session.flush().is_ok() {
            _ = aftermath.record.write(&folders.home.history());
        }
    }
}

/// That of the run that has just ended, once its replay is written.
fn own_record(world: &World) -> Option<Record> {
    world.get_resource::<Session>()?.wait_for_replay();
    let aftermath = world.get_resource::<Aftermath>()?;
    aftermath.catch_up(&world.resource::<Folders>().home.history());
    Some(aftermath.record.clone())
}

pub fn tell_story(world: &mut World, past: Option<Record>) {
    let back = if past.is_some() { UiAction::Open(Menu::History) } else { UiAction::Resume };
    let Some(record) = past.or_else(|| own_record(world)) else { return };
    let file = record.replay_in(&world.resource::<Folders>().home.history());
    let replay =
        if files::exists(&file) { Replay::open(&file).map(Arc::new) } else { Err(t!("aftermath-run-has-no").into()) };
    let story = Story::of(&record, &history(world), replay.as_deref().ok());
    world.insert_resource(Telling { story, replay, record, back });
    states::open(world, Menu::Story);
}

pub fn watch_replay(world: &mut World) {
    if let Some(record) = own_record(world) {
        let file = record.replay_in(&world.resource::<Folders>().home.history());
        open_replay::open_file(world, &file);
    }
}

pub fn watch_way_out(world: &mut World) {
    let way =
        world.get_resource::<Aftermath>().and_then(|it| replay_of_way_out(it.hindsight.as_ref()?, it.turning_point()?));
    way.into_iter().for_each(|replay| open_replay::open(world, replay));
}

pub fn watch_win(world: &mut World) {
    let Some((first, victory)) = world.get_resource::<SeedProof>().and_then(|proof| proof.win()) else { return };
    let mut run = Run::from_save(first.clone());
    let mut cover = Cover::of(run.world.resource(), &first.address);
    cover.remark = t!("aftermath-win-your-seed").into();
    let replay = Replay::of_moments(cover, &Vec::from_iter(replay::moments(&mut run, &victory.commands, &mut 0)));
    replay.into_iter().for_each(|replay| open_replay::open(world, replay));
}
