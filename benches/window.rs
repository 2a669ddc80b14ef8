//! The release build's window beside Dungeon Crawl's, in one sitting. `scripts/measure-window` runs it.

mod support;

use std::{
    fs,
    process::Command,
    thread::sleep,
    time::{Duration, Instant},
};

use support::{
    INKDELVE, Outcome, fight, hall, median,
    screen::{Running, Screen},
};

const STARTS: usize = 5;
const KEYS: usize = 21;
/// The share of the screen that a large panel changes, and an idle sprite does not.
const PANEL: f64 = 0.01;
/// And that the first frame of a step does.
const STEP: f64 = 0.001;
const CRAWL: &str = "/usr/games/crawl-tiles -name bench -species Hu -background Mo -seed 1 -extra-opt-first weapon=unarmed \
    -extra-opt-first tile_skip_title=true -extra-opt-first tile_full_screen=false \
    -extra-opt-first tile_window_width=1280 -extra-opt-first tile_window_height=720";

struct Figures {
    start: f64,
    panel: f64,
    idle: f64,
    memory: f64,
}

fn main() -> Outcome<()> {
    let crawl = measure(CRAWL, "i")?;
    let ours = measure(&format!("{INKDELVE} play --seed 1 --save s.ron"), "v")?;
    let row = |what: &str, ours: f64, crawl: f64| println!("{what:34}{ours:9.1}{crawl:9.1}{:8.2}×", ours / crawl);
    println!("{:34}{:>9}{:>9}", "", "Inkdelve", "Crawl");
    row("start to a playable screen, ms", ours.start, crawl.start);
    row("key to a panel's pixels, ms", ours.panel, crawl.panel);
    row("key to a step in a fight, ms", step_in(&fight())?, step(&mut Screen::managed()?, CRAWL)?);
    row("memory, MB", ours.memory, crawl.memory);
    row("memory after 100 floors, MB", after_many_floors()?, crawl.memory);
    println!("{:34}{:9.1}{:9.1}", "idle CPU, %", ours.idle, crawl.idle);
    println!("{:34}{:9.1}", "step, 256×256, 1,000 monsters, ms", step_in(&hall(256, 1000))?);
    println!("{:34}{:9.1}", "stroke in the editor, ms", stroke_in(&hall(24, 4))?);
    println!("{:34}{:9.1}", "the same, 256×256, ms", stroke_in(&hall(256, 1000))?);
    Ok(())
}

fn milliseconds(times: Vec<Duration>) -> f64 {
    median(times).as_secs_f64() * 1000.0
}

/// With the time until the screen first looks much as it does in the end, so that a splash does not count.
fn open(screen: &Screen, line: &str) -> Outcome<(Running, Duration)> {
    let words: Vec<_> = line.split_whitespace().collect();
    // The last program's window takes a moment to go.
    sleep(Duration::from_secs(1));
    let (blank, start, mut film) = (screen.glance()?, Instant::now(), Vec::new());
    let program = screen.launch(Command::new(words[0]).args(&words[1..]))?;
    while start.elapsed() < Duration::from_secs(4) {
        film.push((start.elapsed(), screen.glance()?));
        sleep(Duration::from_millis(10));
    }
    let settled = screen.glance()?;
    let ready = film.iter().find(|(_, seen)| seen.share_unlike(&settled) < blank.share_unlike(&settled) / 4.0);
    Ok((program, ready.ok_or("nothing came on screen")?.0))
}

fn time_key(screen: &mut Screen, key: &str, share: f64) -> Outcome<Duration> {
    let time = screen.time(share, |screen| screen.send(&format!("keydown --delay 0 {key}")))?;
    screen.send(&format!("keyup --delay 0 {key}"))?;
    sleep(Duration::from_millis(300));
    Ok(time)
}

/// The first start fills caches, of which Crawl builds large ones.
fn warm_up(screen: &Screen, line: &str) -> Outcome<()> {
    let _first = screen.launch(Command::new("sh").args(["-c", &format!("exec {line}")]))?;
    sleep(Duration::from_secs(20));
    Ok(())
}

fn measure(line: &str, panel_key: &str) -> Outcome<Figures> {
    let mut screen = Screen::managed()?;
    warm_up(&screen, line)?;
    let starts = (0..STARTS).map(|_| open(&screen, line).map(|(_, time)| time)).collect::<Outcome<_>>()?;
    let (program, _) = open(&screen, line)?;
    let mut keys = Vec::new();
    for _ in 0..KEYS {
        keys.push(time_key(&mut screen, panel_key, PANEL)?);
        screen.send("key Escape")?;
        sleep(Duration::from_millis(400));
    }
    sleep(Duration::from_secs(6));
    let ticks = program.cpu_ticks()?;
    sleep(Duration::from_secs(10));
    let idle = (program.cpu_ticks()? - ticks) as f64 / 10.0;
    Ok(Figures { start: milliseconds(starts), panel: milliseconds(keys), idle, memory: program.megabytes()? })
}

fn after_many_floors() -> Outcome<f64> {
    let mut screen = Screen::managed()?;
    let floors = "(generator: classic), (generator: cellars), (generator: stacks), (generator: halls),".repeat(26);
    fs::write(screen.home.path().join("campaign.ron"), format!("(floors: [{floors}])"))?;
    let (game, _) = open(&screen, &format!("{INKDELVE} play . --seed 1 --save s.ron"))?;
    for _ in 0..100 {
        screen.send("key F8 period")?;
        sleep(Duration::from_millis(200));
    }
    sleep(Duration::from_secs(2));
    let floor = inkdelve::Run::load(&screen.home.path().join("s.ron"))?.view().floor;
    if floor > 100 { game.megabytes() } else { Err(format!("only floor {floor} was reached").into()) }
}

fn step_in(room: &str) -> Outcome<f64> {
    let mut screen = Screen::managed()?;
    fs::write(screen.home.path().join("room.txt"), room)?;
    step(&mut screen, &format!("{INKDELVE} play room.txt --seed 1 --save s.ron"))
}

fn step(screen: &mut Screen, line: &str) -> Outcome<f64> {
    warm_up(screen, line)?;
    let (_game, _) = open(screen, line)?;
    let steps = (0..KEYS).map(|step| {
        sleep(Duration::from_millis(700));
        time_key(screen, ["h", "l"][step % 2], STEP)
    });
    Ok(milliseconds(steps.collect::<Outcome<_>>()?))
}

/// It paints a block of cells, so that the verdict's words alone cannot pass for it.
fn stroke_in(room: &str) -> Outcome<f64> {
    let mut screen = Screen::managed()?;
    fs::write(screen.home.path().join("room.txt"), room)?;
    let (_editor, _) = open(&screen, &format!("{INKDELVE} edit room.txt"))?;
    screen.send(&format!("key --delay 60 {}", "shift+Right shift+Down ".repeat(9)))?;
    sleep(Duration::from_secs(3));
    let strokes = (0..KEYS).map(|stroke| {
        sleep(Duration::from_millis(700));
        time_key(&mut screen, ["w", "i"][stroke % 2], PANEL)
    });
    Ok(milliseconds(strokes.collect::<Outcome<_>>()?))
}
