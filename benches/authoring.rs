//! Times the author's loop with the real program: `cargo bench --bench authoring`. The reload figures need Xvfb.

mod support;

use std::{
    fs,
    path::Path,
    process::{Command, Stdio},
    thread::sleep,
    time::{Duration, Instant},
};

use support::{INKDELVE, Outcome, median, screen::Screen};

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
    println!("{what}: {} ms", median((0..REPEATS).map(measure).collect::<Outcome<_>>()?).as_millis());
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

/// From the write to the changed pixels, in a window that does not have the focus.
fn time_reloads(rooms: usize) -> Outcome<()> {
    const HEADERS: &str = "legend: 1 = wall\n";
    let (pack, mut screen) = (tempfile::tempdir()?, Screen::open()?);
    write_rooms(pack.path(), rooms, HEADERS)?;
    let _game = screen.launch(Command::new(INKDELVE).arg("play").arg(pack.path()))?;
    sleep(Duration::from_secs(7));

    let mut is_wall = false;
    for (how, written) in [("in place", "0.txt"), ("by rename", ".0.txt.new")] {
        report(&format!("reload, {rooms} rooms, saved {how}"), |_| {
            sleep(Duration::from_millis(600));
            is_wall = !is_wall;
            screen.time(0.002, |_| {
                fs::write(pack.path().join(written), room(HEADERS, if is_wall { "@p" } else { "@-" }))?;
                Ok(fs::rename(pack.path().join(written), pack.path().join("0.txt"))?)
            })
        })?;
    }
    Ok(())
}
