//! Appends a run to its replay.

use std::{
    io::{self, Write},
    path::Path,
};

use flate2::{Compression, write::GzEncoder};

use super::{
    file::{Cover, Defect, Transcriber, Unpacked},
    scene::Moment,
};
use crate::{
    platform::files::{self, Appender, write_atomically},
    rules::{Command, Knowledge},
    run::{self, Journal, Run},
    save::with_suffix,
};

/// Dropping it finishes the file.
pub(crate) struct Recorder {
    path: std::path::PathBuf,
    member: GzEncoder<Appender>,
    transcriber: Transcriber,
}

fn packed(text: &[u8]) -> io::Result<Vec<u8>> {
    let mut member = GzEncoder::new(Vec::new(), Compression::default());
    member.write_all(text)?;
    member.finish()
}

impl Recorder {
    /// In place of any file that is there.
    pub fn begin(path: &Path, cover: &Cover) -> io::Result<Self> {
        Self::after(path, &packed(format!("{}\n", serde_json::json!(cover)).as_bytes())?)
    }

    /// Goes on with a run's replay, or begins one if it has none. A file that is not simply cut short is
    /// first copied aside.
    pub fn resume(path: &Path, cover: &Cover) -> io::Result<Self> {
        let old = match Unpacked::read(path) {
            Err(cause) if cause.kind() == io::ErrorKind::NotFound => return Self::begin(path, cover),
            old => old?,
        };
        let is_its_own =
            old.cover().is_ok_and(|own| (&own.pack, own.seed, &own.class) == (&cover.pack, cover.seed, &cover.class));
        if !is_its_own || old.defect.as_ref().is_some_and(|defect| *defect != Defect::Cut) {
            files::copy(path, with_suffix(path, ".old"))?;
        }
        if is_its_own {
            Self::after(path, &[old.packed, packed(&old.text[old.unfinished..])?].concat())
        } else {
            Self::begin(path, cover)
        }
    }

    fn after(path: &Path, bytes: &[u8]) -> io::Result<Self> {
        write_atomically(path, bytes)?;
        let member = GzEncoder::new(files::append_to(path)?, Compression::default());
        Ok(Self { path: path.into(), member, transcriber: Transcriber::default() })
    }

    pub fn add(&mut self, moment: &Moment) -> io::Result<()> {
        let (line, is_whole) = self.transcriber.line(moment);
        if is_whole {
            self.member.try_finish()?;
            self.member = GzEncoder::new(files::append_to(&self.path)?, Compression::default());
        }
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

/// Plays commands, and records them. Returns how many were refused, and why the replay is not whole.
pub(crate) fn record(
    run: &mut Run,
    commands: &[Command],
    path: &Path,
    is_continued: bool,
) -> (usize, Result<(), String>) {
    let moment =
        |run: &Run, command, events| Moment { known: run.world.resource::<Knowledge>().clone(), command, events };
    let cover = Cover::of(run.world.resource(), &run.world.resource::<Journal>().address);
    let mut recorder = if is_continued { Recorder::resume(path, &cover) } else { Recorder::begin(path, &cover) };
    let add = |recorder: io::Result<Recorder>, moment| {
        recorder.and_then(|mut recorder| recorder.add(&moment).map(|()| recorder))
    };
    recorder = add(recorder, moment(run, None, Vec::new()));
    let mut refused = 0;
    for &command in commands {
        run.world.clear_trackers();
        match run::perform(&mut run.world, command) {
            Ok(events) => recorder = add(recorder, moment(run, Some(command), events)),
            Err(_) => refused += 1,
        }
    }
    (
        refused,
        recorder.and_then(Recorder::finish).map_err(|cause| format!("{} cannot be written: {cause}", path.display())),
    )
}
