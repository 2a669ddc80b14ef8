//! One attempt at recording a room's solution, and its way into the room's file.

use std::{path::PathBuf, sync::Arc};

use crate::{
    content::{Library, Pack, limits},
    platform::files,
    rules::{Checkpoint, Command, RunState, Status},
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
        let fresh =
            || RunState::starting(&pack, seed, class.clone(), floor, room, Checkpoint::fresh(&pack, &class, seed));
        let arrival = (room == 0 && pack.floors[floor].depth > 1).then(|| solver::arrival(&pack, floor)).flatten();
        save.state = arrival.or_else(fresh).ok_or("This room has no free cell to start on.")?;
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
            let text = self.written_into(&std::io::read_to_string(files::open(&self.file)?.0)?);
            // An earlier solution is somebody's work.
            let is_first = self.pack.floors[self.start.floor].templates()[self.start.room].solution.is_empty();
            if is_first {
                keep::update(&self.file, text.as_bytes())
            } else {
                keep::replace(&self.file, text.as_bytes()).map(drop)
            }
        };
        let name = self.file.file_name().unwrap_or_default().display();
        write().map(|()| name.to_string()).map_err(|cause| format!("{name} cannot be written: {cause}."))
    }

    /// Every other line stays as it was saved.
    fn written_into(&self, file: &str) -> String {
        let (mark, file) = file.split_at(file.len() - file.trim_start_matches('\u{feff}').len());
        let end = if file.contains("\r\n") { "\r\n" } else { "\n" };
        let commands = Vec::from_iter(self.commands.iter().map(Command::to_string));
        let rows = commands.chunks(COMMANDS_A_LINE.max(2 * commands.len() / limits::HEADERS)).map(|row| row.join("; "));
        let opening = format!("seed {}; class {}", self.start.seed, self.start.class);
        let solution = String::from_iter([opening].into_iter().chain(rows).map(|row| format!("solution: {row}{end}")));

        let is_old =
            |line: &&str| line.split_once(':').is_some_and(|(key, _)| key.trim().eq_ignore_ascii_case("solution"));
        let mut lines = Vec::from_iter(file.split_inclusive('\n'));
        let place = lines.iter().position(is_old).unwrap_or(0);
        lines.retain(|line| !is_old(line));
        lines.insert(place, &solution);
        format!("{mark}{}", lines.concat())
    }
}
