//! Times the author's loop with the real program: `cargo bench`. The reload figures need Xvfb.

use std::{
    error::Error,
    fs::{self, File},
    io::{BufRead, BufReader, Read, Seek, SeekFrom},
    path::Path,
    process::{Child, Command, Stdio},
    thread::sleep,
    time::{Duration, Instant},
};

type Outcome<T> = Result<T, Box<dyn Error>>;

const INKDELVE: &str = env!("CARGO_BIN_EXE_inkdelve");
const REPEATS: usize = 21;
const VARIATION: &str = "mirror: both\nlegend: 1 = wall | floor\npick: 2 of E\n";

fn main() -> Outcome<()> {
    for (kind, headers) in [("plain", "legend: 1 = wall\n"), ("varied", VARIATION)] {
        let pack = tempfile::tempdir()?;
        write_rooms(pack.path(), 1000, headers)?;
        report(&format!("check, 1,000 {kind} rooms"), |_| time_check(pack.path()))?;
    }
    for rooms in [10, 1000] {
        time_reloads(rooms)?;
    }
    Ok(())
}

fn report(what: &str, measure: impl FnMut(usize) -> Outcome<Duration>) -> Outcome<()> {
    let mut times = (0..REPEATS).map(measure).collect::<Outcome<Vec<_>>>()?;
    times.sort();
    println!("{what}: median {} ms, slowest {} ms", times[REPEATS / 2].as_millis(), times[REPEATS - 1].as_millis());
    Ok(())
}

/// A 25×19 room, open at both sides, with `middle` as its centre cell and the one before it.
fn room(headers: &str, middle: &str) -> String {
    let mut rows = vec![format!("p{}p", "-".repeat(23)); 19];
    (rows[0], rows[18]) = ("p".repeat(25), "p".repeat(25));
    rows[3] = "p---E---1---E---1---E--!p".into();
    rows[9] = format!("{}{middle}{}", "-".repeat(11), "-".repeat(12));
    format!("{headers}{}\n", rows.join("\n"))
}

fn write_rooms(folder: &Path, count: usize, headers: &str) -> Outcome<()> {
    (0..count).try_for_each(|index| {
        Ok(fs::write(folder.join(format!("{index}.txt")), room(headers, if index == 0 { "@-" } else { "--" }))?)
    })
}

fn time_check(pack: &Path) -> Outcome<Duration> {
    let start = Instant::now();
    let status = Command::new(INKDELVE).arg("check").arg(pack).stdout(Stdio::null()).status()?;
    if status.success() { Ok(start.elapsed()) } else { Err("the pack has errors".into()) }
}

struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

/// From the write to the changed pixel. With no window manager, the window never has the focus.
fn time_reloads(rooms: usize) -> Outcome<()> {
    const HEADERS: &str = "legend: 1 = wall\n";
    let (pack, scratch) = (tempfile::tempdir()?, tempfile::tempdir()?);
    write_rooms(pack.path(), rooms, HEADERS)?;
    let mut xvfb = Command::new("Xvfb");
    xvfb.args("-displayfd 1 -screen 0 1280x720x24 -nolisten tcp -fbdir".split(' ')).arg(scratch.path());
    let mut server = Running(xvfb.stdout(Stdio::piped()).stderr(Stdio::null()).spawn()?);
    let mut display = String::new();
    BufReader::new(server.0.stdout.take().ok_or("Xvfb has no output")?).read_line(&mut display)?;
    let mut play = Command::new(INKDELVE);
    play.arg("play")
        .arg(pack.path())
        .env("INKDELVE_HOME", scratch.path())
        .env("DISPLAY", format!(":{}", display.trim()));
    let _game = Running(play.env("XDG_RUNTIME_DIR", scratch.path()).env_remove("WAYLAND_DISPLAY").spawn()?);
    sleep(Duration::from_secs(4));

    let mut screen = File::open(scratch.path().join("Xvfb_screen0"))?;
    let mut centre_pixel = move || -> Outcome<[u8; 4]> {
        let mut pixel = [0; 4];
        screen.seek(SeekFrom::End(4 * (304 * 1280 + 496 - 720 * 1280)))?;
        screen.read_exact(&mut pixel)?;
        Ok(pixel)
    };
    let mut is_wall = false;
    for (how, written) in [("in place", "0.txt"), ("by rename", ".0.txt.new")] {
        report(&format!("reload, {rooms} rooms, saved {how}"), |_| {
            sleep(Duration::from_millis(600));
            is_wall = !is_wall;
            let (before, start) = (centre_pixel()?, Instant::now());
            fs::write(pack.path().join(written), room(HEADERS, if is_wall { "@p" } else { "@-" }))?;
            fs::rename(pack.path().join(written), pack.path().join("0.txt"))?;
            while centre_pixel()? == before {
                if start.elapsed() > Duration::from_secs(5) {
                    return Err("the edit never showed".into());
                }
                sleep(Duration::from_millis(1));
            }
            Ok(start.elapsed())
        })?;
    }
    Ok(())
}
