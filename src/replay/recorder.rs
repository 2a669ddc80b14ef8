//! Writes a run's replay: as it goes on, or all at once.

use std::{
    io::{self, Write},
    path::{Path, PathBuf},
};

use flate2::{Compression, write::GzEncoder};

use super::{
    file::{Cover, Defect, Replay, Transcriber, Unpacked},
    scene::Moment,
};
use crate::{
    content::Alias,
    platform::files::{self, Appender},
    rules::{Command, Knowledge},
    run::{Journal, Run},
    save::{Save, keep},
};

/// Dropping it finishes the file.
pub(crate) struct Recorder {
    path: PathBuf,
    member: GzEncoder<Appender>,
    transcriber: Transcriber,
    /// How many the file has.
    pub frames: usize,
}

/// Each whole frame begins a member.
fn packed(lines: impl IntoIterator<Item = (impl AsRef<[u8]>, bool)>) -> io::Result<Vec<u8>> {
    let (mut member, mut is_empty) = (GzEncoder::new(Vec::new(), Compression::default()), true);
    for (line, is_whole) in lines {
        if !std::mem::take(&mut is_empty) && is_whole {
            member = GzEncoder::new(member.finish()?, Compression::default());
        }
        member.write_all(line.as_ref())?;
    }
    member.finish()
}

fn packed_cover(cover: &Cover) -> io::Result<Vec<u8>> {
    packed([(format!("{}\n", serde_json::json!(cover)), true)])
}

/// What a run's replay has so far, and how many frames that is. A file that is not simply cut short is put aside.
fn so_far(path: &Path, cover: &Cover) -> io::Result<(Vec<u8>, usize)> {
    let old = match Unpacked::read(path) {
        Err(cause) if cause.kind() == io::ErrorKind::NotFound => return Ok((packed_cover(cover)?, 0)),
        old => old?,
    };
    let is_its_own = old.cover().is_ok_and(|own| own.is_of_the_same_run(cover));
    if !is_its_own || old.defect.as_ref().is_some_and(|defect| *defect != Defect::Cut) {
        keep::put_aside(path)?;
    }
    let lines = || old.text.split_inclusive(|&byte| byte == b'\n').skip(1);
    let frames = match &old.packed {
        _ if !is_its_own => return Ok((packed_cover(cover)?, 0)),
        Some(finished) => [&finished[..], &packed([(&old.text[old.unfinished..], true)])?].concat(),
        None => packed(lines().map(|line| (line, false)))?,
    };
    Ok(([packed_cover(cover)?, frames].concat(), lines().count()))
}

impl Recorder {
    /// For a new run, whose save has put the last one's replay aside.
    pub fn begin(path: &Path, cover: &Cover) -> io::Result<Self> {
        Self::after(path, (packed_cover(cover)?, 0))
    }

    /// Goes on with a run's replay, or begins one if it has none.
    pub fn resume(path: &Path, cover: &Cover) -> io::Result<Self> {
        Self::after(path, so_far(path, cover)?)
    }

    fn after(path: &Path, (bytes, frames): (Vec<u8>, usize)) -> io::Result<Self> {
        keep::update(path, &bytes)?;
        let member = GzEncoder::new(files::append_to(path)?, Compression::default());
        Ok(Self { path: path.into(), member, transcriber: Transcriber::default(), frames })
    }

    pub fn add(&mut self, moment: &Moment) -> io::Result<()> {
        let (line, is_whole) = self.transcriber.line(moment);
        if is_whole {
            self.member.try_finish()?;
            self.member = GzEncoder::new(files::append_to(&self.path)?, Compression::default());
        }
        self.frames += 1;
        self.member.write_all(line.as_bytes())
    }

    /// After this, a kill loses nothing that was added.
    pub fn flush(&mut self) -> io::Result<()> {
        self.member.flush()
    }

    pub fn finish(mut self) -> io::Result<()> {
        self.member.try_finish()
    }
}

/// The run as it stands, and after each of the commands that it accepts. It counts the others.
pub(crate) fn moments<'a>(
    run: &'a mut Run,
    commands: &'a [Command],
    refused: &'a mut usize,
) -> impl Iterator<Item = Moment> + 'a {
    let moment =
        |run: &Run, command, events| Moment { known: run.world.resource::<Knowledge>().clone(), command, events };
    [moment(run, None, Vec::new())].into_iter().chain(commands.iter().filter_map(move |&command| {
        let events = run.perform(command).inspect_err(|_| *refused += 1).ok()?;
        Some(moment(run, Some(command), events))
    }))
}

/// Plays commands, and records them. Returns how many were refused, and why the replay is not written.
pub(crate) fn record(
    run: &mut Run,
    commands: &[Command],
    path: &Path,
    is_continued: bool,
) -> (usize, Result<(), String>) {
    let cover = Cover::of(run.world.resource(), &run.world.resource::<Journal>().address);
    let (mut refused, mut transcriber) = (0, Transcriber::default());
    let frames = packed(moments(run, commands, &mut refused).map(|moment| transcriber.line(&moment)));
    let written = frames.and_then(|frames| match is_continued {
        true => keep::update(path, &[so_far(path, &cover)?.0, frames].concat()),
        false => keep::replace(path, &[packed_cover(&cover)?, frames].concat()).map(drop),
    });
    (refused, written.map_err(|cause| format!("{} cannot be written: {cause}", path.display())))
}

impl Replay {
    /// `None` unless the file has the path of its pack in it, as those of 0.2.0 have.
    pub fn without_its_path(file: &Path) -> Option<Vec<u8>> {
        let mut replay = Self::open(file).ok()?;
        replay.cover.own = Some(Alias::of(&replay.cover.path.take()?));
        replay.to_bytes().ok()
    }

    pub fn to_bytes(&self) -> io::Result<Vec<u8>> {
        Ok([packed_cover(&self.cover)?, packed(self.lines.iter().map(|(line, is_whole)| (line, *is_whole)))?].concat())
    }

    /// What there is of a run that comes back from another machine: the replay that stayed here, and then
    /// the one that came with it.
    pub fn rejoined(save: &Save, stayed: Option<Self>, came: Option<Self>) -> Option<Self> {
        let fits = |Self { cover, pulses, .. }: &Self| {
            (&cover.pack, cover.seed, &*cover.class) == (&save.pack.name, save.state.seed, &*save.state.class)
                && pulses.last().is_some_and(|last| last.turn <= save.state.turn)
        };
        let (mut whole, came) = match (stayed.filter(fits), came.filter(fits)) {
            (Some(stayed), Some(came)) => (stayed, came),
            (stayed, came) => return stayed.or(came),
        };
        let earlier = whole.pulses.iter().take_while(|pulse| pulse.turn < came.pulses[0].turn).count();
        whole.pulses.splice(earlier.., came.pulses);
        whole.lines.splice(earlier.., came.lines);
        Some(whole)
    }
}
