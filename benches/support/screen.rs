//! A private X server whose pixels can be read at once, and a keyboard for it.

use std::{
    fs::{self, File},
    io::{BufRead, BufReader, Read, Seek, SeekFrom, Write},
    process::{Child, Command, Stdio},
    thread::sleep,
    time::{Duration, Instant},
};

use tempfile::TempDir;

use super::Outcome;

const WIDTH: usize = 1400;
const HEIGHT: usize = 900;
/// Every so many rows are read. It is prime, so as not to fall in step with rows of text or tiles.
const ROW_STRIDE: usize = 29;

pub struct Running(pub Child);

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

impl Running {
    pub fn megabytes(&self) -> Outcome<f64> {
        let status = fs::read_to_string(format!("/proc/{}/status", self.0.id()))?;
        let resident = status.lines().find_map(|line| line.strip_prefix("VmRSS:")?.split_whitespace().next());
        Ok(resident.ok_or("the program has ended")?.parse::<f64>()? / 1024.0)
    }

    /// Of all its threads, in hundredths of a second.
    pub fn cpu_ticks(&self) -> Outcome<u64> {
        let stat = fs::read_to_string(format!("/proc/{}/stat", self.0.id()))?;
        let fields = stat.rsplit(')').next().unwrap_or_default().split_whitespace();
        Ok(fields.skip(11).take(2).map(str::parse::<u64>).sum::<Result<_, _>>()?)
    }
}

pub struct Screen {
    /// One `xdotool` that reads its commands, for starting one takes longer than a frame.
    keyboard: Running,
    manager: Option<Running>,
    _server: Running,
    pixels: File,
    display: String,
    pub home: TempDir,
}

/// The green of a spread of pixels.
#[derive(Clone)]
pub struct Glance(Vec<u8>);

impl Glance {
    pub fn share_unlike(&self, other: &Self) -> f64 {
        self.0.iter().zip(&other.0).filter(|(a, b)| a.abs_diff(**b) > 8).count() as f64 / self.0.len() as f64
    }
}

impl Screen {
    /// It has no window manager, so no window has the focus.
    pub fn open() -> Outcome<Self> {
        let home = tempfile::tempdir()?;
        // Music keeps the sound device open, and Crawl has none.
        std::fs::write(home.path().join("settings.ron"), "(music: 0)")?;
        let mut xvfb = Command::new("Xvfb");
        xvfb.args(format!("-displayfd 1 -screen 0 {WIDTH}x{HEIGHT}x24 -noreset -nolisten tcp -fbdir").split(' '));
        let mut server = Running(xvfb.arg(home.path()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn()?);
        let mut number = String::new();
        BufReader::new(server.0.stdout.take().ok_or("Xvfb has no output")?).read_line(&mut number)?;
        let display = format!(":{}", number.trim());
        let keyboard =
            Running(Command::new("xdotool").arg("-").env("DISPLAY", &display).stdin(Stdio::piped()).spawn()?);
        Ok(Self {
            keyboard,
            manager: None,
            _server: server,
            pixels: File::open(home.path().join("Xvfb_screen0"))?,
            display,
            home,
        })
    }

    /// With a window manager, which gives each new window the focus.
    pub fn managed() -> Outcome<Self> {
        let mut screen = Self::open()?;
        screen.manager = Some(screen.launch(&mut Command::new("openbox"))?);
        sleep(Duration::from_secs(1));
        Ok(screen)
    }

    pub fn launch(&self, command: &mut Command) -> Outcome<Running> {
        command.env("DISPLAY", &self.display).env_remove("WAYLAND_DISPLAY").current_dir(self.home.path());
        // Under cargo, the game would read the checkout's assets and not its own.
        command.env_remove("CARGO_MANIFEST_DIR");
        command.envs(["INKDELVE_HOME", "XDG_RUNTIME_DIR", "CRAWL_DIR"].map(|name| (name, self.home.path())));
        Ok(Running(command.stdout(Stdio::null()).stderr(Stdio::null()).spawn()?))
    }

    pub fn send(&mut self, command: &str) -> Outcome<()> {
        Ok(writeln!(self.keyboard.0.stdin.as_mut().ok_or("xdotool has no input")?, "{command}")?)
    }

    pub fn glance(&self) -> Outcome<Glance> {
        let (first, mut row) = (self.pixels.metadata()?.len() - (4 * WIDTH * HEIGHT) as u64, [0; 4 * WIDTH]);
        let mut greens = Vec::new();
        for y in (0..HEIGHT).step_by(ROW_STRIDE) {
            (&self.pixels).seek(SeekFrom::Start(first + (4 * WIDTH * y) as u64))?;
            (&self.pixels).read_exact(&mut row)?;
            greens.extend(row.iter().skip(1).step_by(12));
        }
        Ok(Glance(greens))
    }

    /// From the start of `cause` until this share of the screen has changed.
    pub fn time(&mut self, share: f64, cause: impl FnOnce(&mut Self) -> Outcome<()>) -> Outcome<Duration> {
        let (before, start) = (self.glance()?, Instant::now());
        cause(self)?;
        while self.glance()?.share_unlike(&before) < share {
            if start.elapsed() > Duration::from_secs(10) {
                return Err("the screen never changed".into());
            }
            sleep(Duration::from_millis(1));
        }
        Ok(start.elapsed())
    }
}
