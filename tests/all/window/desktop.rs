//! A private X server with the real game on it.

use std::{
    fs::File,
    io::{BufRead, BufReader},
    process::{Child, Command, ExitStatus, Stdio},
    sync::{Mutex, MutexGuard, PoisonError},
    thread,
    time::{Duration, Instant},
};

use image::{RgbImage, imageops};
use inkdelve::{Run, View};

use crate::support::Folder;

/// Far beyond what anything takes. It only turns a hang into a failure.
const PATIENCE: Duration = Duration::from_secs(60);
const MAP_CENTRE: (i32, i32) = (640, 300);
pub const GOLD: [u8; 3] = [0xff, 0xd5, 0x52];

/// Software rendering takes every core, so windows take turns.
static ONE_AT_A_TIME: Mutex<()> = Mutex::new(());

pub struct Desktop {
    pub folder: Folder,
    display: String,
    /// The server, the window manager, then games.
    processes: Vec<Child>,
    window: String,
    _turn: MutexGuard<'static, ()>,
}

#[track_caller]
pub fn eventually<T>(what: &str, mut attempt: impl FnMut() -> Option<T>) -> T {
    let start = Instant::now();
    loop {
        if let Some(found) = attempt() {
            return found;
        }
        assert!(start.elapsed() < PATIENCE, "never saw {what}");
        thread::sleep(Duration::from_millis(40));
    }
}

pub fn pixels_of(colour: [u8; 3], picture: &RgbImage) -> usize {
    picture.pixels().filter(|pixel| pixel.0.iter().zip(colour).all(|(&a, b)| a.abs_diff(b) <= 2)).count()
}

/// For a small room, which is shown whole and as large as can be.
fn cell_side(view: &View) -> i32 {
    16 * (704 / 16 / (view.room.width - 2).max(1)).min(600 / 16 / (view.room.height - 2).max(1)).min(5)
}

/// The middle of a cell in the window.
pub fn centre_of(view: &View, (x, y): (i32, i32)) -> (i32, i32) {
    let along = |centre: i32, cell: i32, cells: i32| centre + (2 * cell + 1 - cells) * cell_side(view) / 2;
    (along(MAP_CENTRE.0, x, view.room.width), along(MAP_CENTRE.1, y, view.room.height))
}

/// At 32×32, whatever its size on screen.
pub fn cell(screen: &RgbImage, view: &View, at: (i32, i32)) -> RgbImage {
    let ((x, y), side) = (centre_of(view, at), cell_side(view) as u32);
    let cell = imageops::crop_imm(screen, x as u32 - side / 2, y as u32 - side / 2, side, side).to_image();
    imageops::resize(&cell, 32, 32, imageops::Nearest)
}

impl Desktop {
    pub fn with(files: &[(&str, &str)]) -> Self {
        let _turn = ONE_AT_A_TIME.lock().unwrap_or_else(PoisonError::into_inner);
        let mut server = (Command::new("Xvfb")
            .args("-displayfd 1 -screen 0 1400x900x24 -noreset -nolisten tcp".split(' ')))
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()
        .expect("window tests need the packages that scripts/test installs");
        let mut number = String::new();
        BufReader::new(server.stdout.take().unwrap()).read_line(&mut number).unwrap();
        let display = format!(":{}", number.trim());
        let mut desktop =
            Self { folder: Folder::with(files), display, processes: vec![server], window: String::new(), _turn };
        // Hints and motion would disturb the pixels that tests look at.
        desktop.folder.write("home/settings.ron", "(hints: false, animation: 0)");
        let manager =
            desktop.on_display(Command::new("openbox")).stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
        desktop.processes.push(manager);
        eventually("a window manager", || desktop.xdotool("get_num_desktops"));
        desktop
    }

    pub fn on_display(&self, mut command: Command) -> Command {
        command.env("DISPLAY", &self.display).env("XDG_RUNTIME_DIR", self.folder.path("."));
        command
    }

    pub fn launch(&mut self, arguments: &str) {
        self.launch_command(self.folder.command(arguments));
    }

    /// Returns once the game has drawn its first screen and has the keyboard.
    pub fn launch_command(&mut self, command: Command) {
        let (reader, writer) = std::io::pipe().unwrap();
        // Through a pipe, so that a limit on the game's file size does not cut its messages off.
        let mut log = File::create(self.folder.path("stderr")).unwrap();
        thread::spawn(move || std::io::copy(&mut &reader, &mut log));
        let game = self.on_display(command).stderr(writer).spawn().unwrap();
        self.processes.push(game);
        self.window = eventually("the window", || self.xdotool(&format!("search --onlyvisible --pid {}", self.pid())));
        // The game may be fitting itself to the screen just then, so this can take more than one try.
        eventually("the first screen", || {
            self.xdotool(&format!("windowsize {0} 1280 720 windowmove {0} 50 50", self.window)).unwrap();
            self.screenshot().filter(|screen| pixels_of(GOLD, screen) > 20)
        });
        eventually("focus", || self.xdotool("getwindowfocus").filter(|focused| *focused == self.window));
    }

    pub fn pid(&self) -> u32 {
        self.processes.last().unwrap().id()
    }

    pub fn press(&self, keys: &str) {
        self.xdotool(&format!("key --delay 0 {keys}")).unwrap();
    }

    pub fn point_at(&self, (x, y): (i32, i32)) {
        self.xdotool(&format!("mousemove --window {} {x} {y}", self.window)).unwrap();
    }

    pub fn click(&self, button: u8) {
        self.xdotool(&format!("click {button}")).unwrap();
    }

    pub fn signal(&self, name: &str) {
        assert!(Command::new("sh").args(["-c", &format!("kill -{name} {}", self.pid())]).status().unwrap().success());
    }

    pub fn exit_status(&mut self) -> ExitStatus {
        eventually("the game end", || self.processes.last_mut().unwrap().try_wait().unwrap())
    }

    /// The first screenshot of which this holds.
    #[track_caller]
    pub fn sees(&self, what: &str, holds: impl Fn(&RgbImage) -> bool) -> RgbImage {
        eventually(what, || self.screenshot().filter(&holds))
    }

    /// `None` while the window has another size than the tests'.
    fn screenshot(&self) -> Option<RgbImage> {
        let mut import = self.on_display(Command::new("import"));
        let raw = import.args(["-silent", "-window", &self.window, "-depth", "8", "rgb:-"]).output().unwrap().stdout;
        (raw.len() == 1280 * 720 * 3).then(|| RgbImage::from_raw(1280, 720, raw))?
    }

    /// The run in a save file, once this holds of it.
    #[track_caller]
    pub fn saved(&self, file: &str, holds: impl Fn(&View) -> bool) -> View {
        eventually("the save", || Some(Run::load(&self.folder.path(file)).ok()?.view()).filter(&holds))
    }

    pub fn xdotool(&self, arguments: &str) -> Option<String> {
        let output = self.on_display(Command::new("xdotool")).args(arguments.split_whitespace()).output().unwrap();
        output.status.success().then(|| String::from_utf8_lossy(&output.stdout).trim().to_owned())
    }
}

impl Drop for Desktop {
    fn drop(&mut self) {
        if thread::panicking() {
            eprintln!("the game said: {}", std::fs::read_to_string(self.folder.path("stderr")).unwrap_or_default());
        }
        // Asked to end, so that the server removes its socket.
        let _ = Command::new("sh").args(["-c", &format!("kill {}", self.processes[0].id())]).status();
        for (index, process) in self.processes.iter_mut().enumerate().rev() {
            if index > 0 {
                let _ = process.kill();
            }
            let _ = process.wait();
        }
    }
}
