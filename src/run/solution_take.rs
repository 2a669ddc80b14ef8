//! One attempt at recording a room's solution, and its way into the room's file.

use std::{path::PathBuf, sync::Arc};

use crate::{
    content::{Library, Pack, RoomDocument, limits},
    platform::files,
    rules::{Command, RunState, Status},
    save::{Save, keep},
    solver::{self, Playthrough},
};

const COMMANDS_A_LINE: usize = 12;

pub(crate) struct Take {
    pack: Arc<Pack>,
    file: PathBuf,
    start: RunState,
    pub commands: Vec<Command>,
}

impl Take {
    /// With the run as `check` will start it: after the solutions of the floors above, or else afresh.
    pub fn begin(mut save: Save, library: &Library) -> Result<(Self, Save), &'static str> {
        let (pack, RunState { seed, class, floor, room, .. }) = (save.pack.clone(), save.state);
        let origin = &pack.floors[floor].level().ok_or("A generated floor has no file to keep a solution in.")?.rooms
            [room]
            .origin;
        let folder = library.folder(&save.address).join(&pack.floors[floor].folders[0]);
        let file = folder.disk().map(|folder| folder.join(&origin.file)).unwrap_or_default();
        if origin.key != origin.file || !files::is_file(&file) {
            return Err("Only a room with a file of its own on disk can keep a solution.");
        }
        save.state =
            solver::outset(&pack, seed, &class, (floor, room)).ok_or("This room has no free cell to start on.")?;
        save.marks.edited = true;
        Ok((Self { pack, file, start: save.state.clone(), commands: Vec::new() }, save))
    }

    pub fn floor(&self) -> usize {
        self.start.floor
    }

    /// Replays the commands, and writes them in place of the room's old solution. Returns the file's name.
    pub fn keep(self, pack_now: &Pack) -> Result<String, String> {
        if pack_now.fingerprint() != self.pack.fingerprint() {
            return Err("The pack was edited meanwhile.".into());
        }
        let mut run = Playthrough::of(&self.pack, self.start.clone());
        let is_played = self.commands.iter().all(|&command| command != Command::Escape && run.play(command).is_ok());
        let has_left = !run.floors_left.is_empty() || run.known().dungeon.room != self.start.room;
        if !is_played || !has_left || run.known().progress.status == Status::Dead {
            return Err("A solution has to leave its room alive, with no restart or escape.".into());
        }
        let write = || {
            let old = RoomDocument::of("", keep::read(&self.file)?);
            let headers = solution_headers(self.start.seed, &self.start.class, &self.commands);
            let new = old.with_headers("solution", &headers).map_err(std::io::Error::other)?.bytes;
            // An earlier solution is somebody's work.
            let is_first = self.pack.floors[self.start.floor].templates()[self.start.room].solution.is_empty();
            if is_first { keep::update(&self.file, &new) } else { keep::replace(&self.file, &new).map(drop) }
        };
        let name = self.file.file_name().unwrap_or_default().display();
        write().map(|()| name.to_string()).map_err(|cause| format!("{name} cannot be written: {cause}."))
    }
}

/// The values of the `solution` headers that keep these commands.
pub(crate) fn solution_headers(seed: u64, class: &str, commands: &[Command]) -> Vec<String> {
    let commands = Vec::from_iter(commands.iter().map(Command::to_string));
    let rows = commands.chunks(COMMANDS_A_LINE.max(2 * commands.len() / limits::HEADERS)).map(|row| row.join("; "));
    [format!("seed {seed}; class {class}")].into_iter().chain(rows).collect()
}
