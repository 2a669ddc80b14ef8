//! The level that is open in the editor, kept in step with its files and with its verdict.

use std::{
    path::PathBuf,
    sync::{Arc, Mutex, PoisonError},
};

use bevy::prelude::*;

use super::file_watcher::{Disk, Watcher};
use crate::{
    content::PackAddress,
    editor::{Assessment, Assessor, Copyist, DiskNews, Workbench},
    game::core::{
        folders::Folders,
        frame::Phase,
        pacing::{Mailbox, Waker},
        tiles::Tiles,
    },
    grid::Point,
    platform::{Chore, Worker},
};

/// Exists from the opening of the editor to its closing, through trials and replays.
#[derive(Resource)]
pub struct Studio {
    pub bench: Workbench,
    pub cursor: Point,
    /// Of the verdict, of trials and of the variation that is shown.
    pub seed: u64,
    /// `None` from a change until there is news of it.
    pub finding: Option<Arc<Assessment>>,
    /// What came of the last thing that was done.
    pub remark: String,
    /// Why the files cannot be written.
    pub failure: Option<String>,
    /// How many edits have come from outside.
    pub outside_edits: usize,
    /// The run that was left for the editor: its save, whether that file is kept, and its pack.
    pub way_back: Option<(PathBuf, bool, PackAddress)>,
    /// Whether anything has been changed.
    pub is_used: bool,
    copyist: Worker<Copyist>,
    assessor: Worker<Assessor>,
    /// The revision and the seed that the assessor has.
    submitted: Option<(u64, u64)>,
    findings: Mailbox<((u64, u64), Assessment)>,
    disk_news: Arc<Mutex<Vec<DiskNews>>>,
    readings: Mailbox<Disk>,
    _watcher: Option<Watcher>,
}

impl Studio {
    pub fn of(bench: Workbench, world: &mut World) -> Self {
        let (library, waker) = (world.resource::<Folders>().library.clone(), world.resource::<Waker>().clone());
        let ((readings, post_reading), (findings, post_finding)) = (Mailbox::open(world), Mailbox::open(world));
        let (disk, disk_news) = (Disk::read(&bench.site.address, &library), Arc::<Mutex<Vec<_>>>::default());
        Tiles::replace(world, &disk.tileset);
        let (watcher, news) =
            (Watcher::start(bench.site.address.clone(), library, disk, post_reading), disk_news.clone());
        let copyist = Copyist::of(&bench, move |new| {
            news.lock().unwrap_or_else(PoisonError::into_inner).push(new);
            waker.wake();
        });
        let unwatched = |cause| format!("Edits from outside will show only as you paint: {cause}.");
        let (cursor, seed, finding, failure, outside_edits, way_back, is_used, submitted) = default();
        Self {
            bench,
            cursor,
            seed,
            finding,
            remark: watcher.as_ref().err().map(unwatched).unwrap_or_default(),
            failure,
            outside_edits,
            way_back,
            is_used,
            copyist: Worker::start(copyist),
            assessor: Worker::start(Assessor::new(move |about, finding| post_finding((about, finding)))),
            submitted,
            findings,
            disk_news,
            readings,
            _watcher: watcher.ok(),
        }
    }

    /// Whether the finding is of the level as it is now.
    pub fn is_judged(&self) -> bool {
        self.submitted == Some((self.bench.revision, self.seed))
    }

    fn hand_over(&mut self) {
        let changes = self.bench.take_unwritten();
        if !changes.is_empty() {
            self.is_used = true;
            self.copyist.send(|copyist| copyist.want(changes));
        }
    }

    /// Writes all that is waiting, and waits for that. The error is a sentence.
    pub fn flush(&mut self) -> Result<(), String> {
        let mut failure = None;
        // Writing may turn up an edit from outside, with strokes to be painted on it again.
        for _ in 0..2 {
            self.hand_over();
            let write = |copyist: &mut Copyist| {
                copyist.catch_up();
                copyist.failure.clone()
            };
            failure = self.copyist.ask(write).flatten();
            self.take_disk_news();
        }
        failure.map_or(Ok(()), Err)
    }

    fn take_disk_news(&mut self) {
        let all = std::mem::take(&mut *self.disk_news.lock().unwrap_or_else(PoisonError::into_inner));
        for news in all {
            match news {
                DiskNews::Failure(failure) => self.failure = failure,
                DiskNews::Edited { file, base, bytes } => {
                    let more = match self.bench.take_outside_edit(&file, base, bytes) {
                        true => ", before your last change was written. Undo brings yours back",
                        false => ". You can undo that",
                    };
                    (self.remark, self.outside_edits) =
                        (format!("{file} was changed from outside{more}."), self.outside_edits + 1);
                    self.copyist.send(move |copyist| copyist.acknowledge(&file));
                }
            }
        }
    }
}

/// However the editor or the window ends.
impl Drop for Studio {
    fn drop(&mut self) {
        _ = self.flush();
    }
}

pub fn plugin(app: &mut App) {
    let systems = (take_news.in_set(Phase::News), pass_on.in_set(Phase::Frame));
    app.add_systems(Update, systems.distributive_run_if(resource_exists::<Studio>));
}

fn take_news(mut studio: ResMut<Studio>, mut commands: Commands) {
    if let Some(Disk { reading, tileset, tileset_faults }) = studio.readings.take() {
        let changed = studio.bench.take_reading(reading);
        // One that cannot be read now is tried again before it is written.
        studio.copyist.send(move |copyist| changed.iter().for_each(|file| _ = copyist.look_at(file)));
        if !tileset_faults.has_errors() {
            commands.queue(move |world: &mut World| Tiles::replace(world, &tileset));
        }
    }
    studio.take_disk_news();
    if let Some((_, finding)) = studio.findings.take().filter(|(about, _)| Some(*about) == studio.submitted) {
        studio.finding = Some(finding.into());
    }
}

fn pass_on(mut studio: ResMut<Studio>) {
    studio.hand_over();
    if !studio.is_judged() {
        let submission = studio.bench.submission(studio.seed);
        (studio.submitted, studio.finding) = (Some((submission.revision, submission.seed)), None);
        studio.assessor.send(|assessor| assessor.submit(submission));
    }
}
