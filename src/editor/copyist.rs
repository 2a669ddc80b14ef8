//! Writes the editor's files a moment after they change, and never over what it has not seen.

use std::{collections::BTreeMap, io, path::PathBuf, sync::Arc, time::Duration};

use super::Workbench;
use crate::{
    content::limits,
    platform::{Chore, Instant, files},
    save::keep,
};

const DELAY: Duration = Duration::from_millis(150);
const RETRY: Duration = Duration::from_secs(1);

type Bytes = Arc<[u8]>;

pub(crate) enum DiskNews {
    /// Another program has changed a file.
    Edited { file: String, base: Bytes, bytes: Bytes },
    /// Why the files cannot be written, or `None` once they can again.
    Failure(Option<String>),
}

#[derive(Default)]
struct Tracked {
    /// As it was last read or written. No bytes stand for no file.
    on_disk: Bytes,
    wanted: Option<Bytes>,
    /// Edits from outside that the editor has yet to take. Until it has, what it wants is out of date.
    unseen: usize,
}

pub(crate) struct Copyist {
    dir: PathBuf,
    files: BTreeMap<String, Tracked>,
    due: Option<Instant>,
    pub failure: Option<String>,
    tell: Box<dyn Fn(DiskNews) + Send>,
}

impl Copyist {
    pub fn of(bench: &Workbench, tell: impl Fn(DiskNews) + Send + 'static) -> Self {
        let tracked = |bytes: &Bytes| Tracked { on_disk: bytes.clone(), ..Tracked::default() };
        let files = bench.documents().map(|(file, document)| (file.clone(), tracked(&document.bytes))).collect();
        Self { dir: bench.site.dir.clone(), files, due: None, failure: None, tell: Box::new(tell) }
    }

    pub fn want(&mut self, changes: Vec<(String, Bytes)>) {
        for (file, bytes) in changes {
            let tracked = self.files.entry(file).or_default();
            tracked.wanted = (tracked.unseen == 0).then_some(bytes);
            self.due.get_or_insert(Instant::now() + DELAY);
        }
    }

    /// The editor has taken an edit that it was told of.
    pub fn acknowledge(&mut self, file: &str) {
        self.files.get_mut(file).into_iter().for_each(|tracked| tracked.unseen -= 1);
    }

    /// Tells of it if another program has changed the file.
    pub fn look_at(&mut self, file: &str) -> io::Result<()> {
        let path = self.dir.join(file);
        let bytes: Bytes = match files::open(&path) {
            Err(cause) if cause.kind() == io::ErrorKind::NotFound => Bytes::default(),
            Ok((_, length)) if length > limits::FILE_BYTES => return Err(io::Error::other("it has grown too large")),
            _ => keep::read(&path)?.into(),
        };
        let tracked = self.files.entry(file.into()).or_default();
        if bytes != tracked.on_disk {
            let base = std::mem::replace(&mut tracked.on_disk, bytes.clone());
            (tracked.wanted, tracked.unseen) = (None, tracked.unseen + 1);
            (self.tell)(DiskNews::Edited { file: file.into(), base, bytes });
        }
        Ok(())
    }

    fn write(&mut self, file: &str) -> io::Result<()> {
        self.look_at(file)?;
        let (path, tracked) = (self.dir.join(file), self.files.entry(file.into()).or_default());
        if let Some(bytes) = tracked.wanted.clone().filter(|bytes| *bytes != tracked.on_disk) {
            if bytes.is_empty() { keep::discard(&path) } else { keep::update(&path, &bytes) }?;
            tracked.on_disk = bytes;
        }
        tracked.wanted = None;
        Ok(())
    }
}

impl Chore for Copyist {
    fn due(&self) -> Option<Instant> {
        self.due
    }

    fn catch_up(&mut self) {
        let waiting = self.files.iter().filter(|(_, tracked)| tracked.wanted.is_some()).map(|(file, _)| file.clone());
        let waiting = Vec::from_iter(waiting);
        let write = |file: String| self.write(&file).err().map(|cause| format!("{file} cannot be written: {cause}."));
        let failure = waiting.into_iter().map(write).fold(None, Option::or);
        self.due = failure.as_ref().map(|_| Instant::now() + RETRY);
        if std::mem::replace(&mut self.failure, failure.clone()) != failure {
            (self.tell)(DiskNews::Failure(failure));
        }
    }
}
