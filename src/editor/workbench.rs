//! The files of one level as the editor has them, and the way back and forth through their changes.

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

use super::{Site, Submission, site::LEVEL_FILE};
use crate::{
    content::{
        Choice, Legend, Library, Place, Reading, Role, RoomDocument, RoomTemplate, Vocabulary, room::foreign_map,
    },
    grid::{Grid, Point},
};

/// The steps that can be undone, and the bytes of their files. Past either, the oldest are forgotten.
const HISTORY: (usize, usize) = (1000, 64 << 20);

/// The error is a sentence for the author.
pub(crate) type Outcome = Result<(), String>;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct RoomId {
    pub file: String,
    /// A pasted file can hold several.
    pub index: usize,
}

impl RoomId {
    pub fn of(room: &RoomTemplate) -> Self {
        let number = room.origin.key.strip_prefix(&room.origin.file).and_then(|rest| rest.trim().parse::<usize>().ok());
        Self { file: room.origin.file.clone(), index: number.map_or(0, |number| number - 1) }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct LevelCell {
    pub room: RoomId,
    pub cell: Point,
}

/// Some files as they were, and the room that was open. A file with no bytes is not there.
struct Memento {
    room: RoomId,
    files: Vec<(String, Arc<[u8]>)>,
}

impl Memento {
    fn names(&self) -> Vec<String> {
        self.files.iter().map(|(file, _)| file.clone()).collect()
    }
}

pub(crate) struct Workbench {
    pub site: Site,
    pub room: RoomId,
    pub known: Arc<Vocabulary>,
    /// It grows with every change, and with every move to another room.
    pub revision: u64,
    /// The rest of the pack.
    reading: Reading,
    files: BTreeMap<String, (RoomDocument, Arc<Legend>)>,
    past: Vec<Memento>,
    future: Vec<Memento>,
    /// What the last change replaced, while nothing else has happened since.
    replaced: Vec<(String, RoomDocument)>,
    unwritten: BTreeSet<String>,
}

impl Workbench {
    pub fn open(site: Site, file: &str, library: &Library) -> Result<Self, String> {
        let (reading, place) = (Reading::of(&site.address, library), Place::on_disk(&site.dir));
        let (past, future, replaced, unwritten, files) = Default::default();
        let (known, room) =
            (Vocabulary::of(&reading.sources, &site.folder).into(), RoomId { file: file.into(), index: 0 });
        let mut names = site.rooms_in(&reading);
        names.extend((!site.is_lone).then(|| LEVEL_FILE.into()));
        let mut bench = Self { site, room, known, revision: 0, reading, files, past, future, replaced, unwritten };
        let fault = |fault: crate::content::Diagnostic| format!("{}: {}", fault.at, fault.message);
        for name in names.iter().filter(|name| *name != file) {
            bench.set(name, bench.document_of(name, place.bytes(name).unwrap_or_default()));
        }
        let own = bench.document_of(file, place.bytes(file).map_err(fault)?);
        foreign_map(file, &own.source).or_else(|| own.source.encoding_fault()).map_or(Ok(()), |it| Err(fault(it)))?;
        bench.set(file, own);
        bench.unwritten.clear();
        Ok(bench)
    }

    pub(super) fn document_of(&self, file: &str, bytes: impl Into<Arc<[u8]>>) -> RoomDocument {
        RoomDocument::of(&self.site.dir.join(file).to_string_lossy(), bytes)
    }

    /// An empty one if there is no such file.
    pub fn document(&self, file: &str) -> RoomDocument {
        self.files.get(file).map_or_else(|| self.document_of(file, []), |(document, _)| document.clone())
    }

    pub fn own(&self) -> RoomDocument {
        self.document(&self.room.file)
    }

    pub fn documents(&self) -> impl Iterator<Item = (&String, &RoomDocument)> {
        self.files.iter().map(|(file, (document, _))| (file, document))
    }

    pub fn legend(&self, file: &str) -> Option<&Legend> {
        self.files.get(file).map(|(_, legend)| &**legend)
    }

    pub fn glyphs(&self, room: &RoomId) -> Option<&Grid<char>> {
        self.files.get(&room.file)?.0.glyphs(room.index)
    }

    pub fn size(&self) -> Point {
        self.glyphs(&self.room).map_or(Point::default(), Grid::size)
    }

    pub fn meaning(&self, room: &RoomId, glyph: char) -> Option<&Choice> {
        self.legend(&room.file)?.look_up(glyph, &self.known.definitions).map(|(_, meaning)| meaning)
    }

    pub fn meaning_at(&self, spot: &LevelCell) -> Option<&Choice> {
        self.meaning(&spot.room, *self.glyphs(&spot.room)?.get(spot.cell)?)
    }

    pub fn spot(&self, cell: Point) -> LevelCell {
        LevelCell { room: self.room.clone(), cell }
    }

    pub fn open_room(&mut self, room: RoomId) {
        (self.room, self.revision) = (room, self.revision + 1);
    }

    fn set(&mut self, file: &str, document: RoomDocument) {
        let same = self.files.get(file).filter(|(old, _)| old.headers == document.headers);
        let legend = same.map_or_else(|| document.legend(&self.known).into(), |(_, legend)| legend.clone());
        self.files.insert(file.into(), (document, legend));
        self.unwritten.insert(file.into());
        self.revision += 1;
    }

    /// Part of a change.
    pub(super) fn put(&mut self, file: &str, document: RoomDocument) {
        if self.replaced.iter().all(|(other, _)| other != file) {
            self.replaced.push((file.into(), self.document(file)));
        }
        self.set(file, document);
    }

    /// All of it is one step to undo. If it fails, nothing changes.
    pub fn change(&mut self, edit: impl FnOnce(&mut Self) -> Outcome) -> Outcome {
        self.replaced.clear();
        let (room, outcome) = (self.room.clone(), edit(self));
        if outcome.is_err() || self.replaced.iter().all(|(file, old)| old.bytes == self.document(file).bytes) {
            self.put_back();
            return outcome;
        }
        let files = self.replaced.iter().map(|(file, old)| (file.clone(), old.bytes.clone())).collect();
        self.past.push(Memento { room, files });
        self.future.clear();
        let bytes = |step: &Memento| step.files.iter().map(|(_, bytes)| bytes.len()).sum::<usize>();
        while self.past.len() > HISTORY.0 || self.past.iter().map(bytes).sum::<usize>() > HISTORY.1 {
            self.past.remove(0);
        }
        outcome
    }

    /// The same in place of the last change, as a stroke grows.
    pub fn amend(&mut self, edit: impl FnOnce(&mut Self) -> Outcome) -> Outcome {
        if !self.replaced.is_empty() {
            self.past.pop();
            self.put_back();
        }
        self.change(edit)
    }

    fn put_back(&mut self) {
        std::mem::take(&mut self.replaced).into_iter().for_each(|(file, old)| self.set(&file, old));
    }

    /// Returns the files that it has changed.
    pub fn undo(&mut self) -> Result<Vec<String>, String> {
        let step = self.past.pop().ok_or("There is nothing to undo.")?;
        let (files, reverse) = (step.names(), self.bring_back(step));
        self.future.push(reverse);
        Ok(files)
    }

    pub fn redo(&mut self) -> Result<Vec<String>, String> {
        let step = self.future.pop().ok_or("There is nothing to redo.")?;
        let (files, reverse) = (step.names(), self.bring_back(step));
        self.past.push(reverse);
        Ok(files)
    }

    fn bring_back(&mut self, Memento { room, files }: Memento) -> Memento {
        self.replaced.clear();
        let swap = |(file, bytes): (String, Arc<[u8]>)| {
            let now = self.document(&file).bytes;
            self.set(&file, self.document_of(&file, bytes));
            (file, now)
        };
        let files = files.into_iter().map(swap).collect();
        Memento { files, room: std::mem::replace(&mut self.room, room) }
    }

    /// What has changed since the last call.
    pub fn take_unwritten(&mut self) -> Vec<(String, Arc<[u8]>)> {
        let files = std::mem::take(&mut self.unwritten);
        files.into_iter().map(|file| (file.clone(), self.document(&file).bytes)).collect()
    }

    /// Takes up what the pack now has on disk. Returns the files of this level that read otherwise there.
    pub fn take_reading(&mut self, reading: Reading) -> Vec<String> {
        let others = |reading: &Reading| {
            let mut files = reading.sources.files.clone();
            files.retain(|role, _| !matches!(role, Role::Room { .. }));
            files
        };
        if others(&reading) != others(&self.reading) {
            self.known = Vocabulary::of(&reading.sources, &self.site.folder).into();
            self.files.values_mut().for_each(|(document, legend)| *legend = document.legend(&self.known).into());
            self.revision += 1;
        }
        self.reading = reading;
        let names =
            BTreeSet::from_iter(self.site.rooms_in(&self.reading).into_iter().chain(self.files.keys().cloned()));
        let on_disk =
            |name: &str| self.reading.sources.files.get(&self.site.role_of(name)).map_or("", |file| &file.text);
        names.into_iter().filter(|name| on_disk(name) != &*self.document(name).source.text).collect()
    }

    /// Another program has changed a file from `base`. That is a step to undo, and cells that were painted here
    /// meanwhile are painted again on top. Returns whether any work here had to give way.
    pub fn take_outside_edit(&mut self, file: &str, base: Arc<[u8]>, bytes: Arc<[u8]>) -> bool {
        let (ours, base, theirs) = (self.document(file), self.document_of(file, base), self.document_of(file, bytes));
        let merged = || {
            let (old, mine, mut new) = (base.glyphs(0)?, ours.glyphs(0)?, theirs.glyphs(0)?.clone());
            let is_alike =
                [mine.size(), new.size()] == [old.size(); 2] && base.redrawn(0, mine).ok()?.bytes == ours.bytes;
            let painted = Vec::from_iter(old.points().filter(|&at| is_alike && mine[at] != old[at]));
            (is_alike && painted.iter().all(|&at| new[at] == old[at])).then_some(())?;
            painted.into_iter().for_each(|at| new[at] = mine[at]);
            theirs.redrawn(0, &new).ok()
        };
        let merged = if ours.bytes == base.bytes { Some(theirs.clone()) } else { merged() };
        let gave_way = merged.is_none();
        // Undoing that would delete a file that is somebody else's work.
        if ours.bytes.is_empty() {
            self.replaced.clear();
            self.set(file, theirs);
            let is_other = |step: &Memento| step.files.iter().all(|(own, bytes)| own != file || !bytes.is_empty());
            self.past.retain(is_other);
            self.future.retain(is_other);
            return false;
        }
        _ = self.change(|bench| {
            bench.put(file, merged.unwrap_or(theirs));
            Ok(())
        });
        self.replaced.clear();
        gave_way
    }

    /// The pack as it is here, whether or not that has been written yet.
    pub fn submission(&self, seed: u64) -> Submission {
        let mut reading = self.reading.clone();
        for (file, document) in self.documents() {
            match document.bytes.is_empty() {
                true => reading.sources.files.remove(&self.site.role_of(file)),
                false => reading.sources.files.insert(self.site.role_of(file), document.source.clone()),
            };
        }
        Submission { reading, site: self.site.clone(), room: self.room.clone(), seed, revision: self.revision }
    }
}
