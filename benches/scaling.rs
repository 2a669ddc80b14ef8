//! What ten times the room, the rooms, the triggers or the log costs: `cargo bench --bench scaling`.

mod support;

use std::{
    fs,
    path::Path,
    time::{Duration, Instant},
};

use inkdelve::{Command, Direction, Run};
use peak_alloc::PeakAlloc;
use support::{Outcome, hall, median};

#[global_allocator]
static HEAP: PeakAlloc = PeakAlloc;

const REPEATS: usize = 11;

fn main() -> Outcome<()> {
    let room = |side, monsters| cost(&[hall(side, monsters)], &[Command::Wait; 200]);
    compare("the room", room(80, 100)?, room(253, 1000)?);

    let passage = format!("{}\n", "-".repeat(25)).repeat(19);
    let rooms = |count| cost(&vec![passage.clone(); count], &vec![Command::Move(Direction::East); 25 * count - 1]);
    compare("the rooms", rooms(100)?, rooms(1000)?);

    for whens in [1, 100] {
        let room = |n| {
            format!(
                "legend: 1 = plate named p{n}, 2 = gate named g{n}\n{}.1.2.",
                format!("when: p{n} is pressed: open g{n}\n").repeat(whens)
            )
        };
        let gates =
            |count| cost(&Vec::from_iter((0..count).map(room)), &vec![Command::Move(Direction::East); 5 * count - 1]);
        compare(&format!("the triggers, {whens} to a room"), gates(30)?, gates(300)?);
    }

    let log = |count| cost(&["kit: dart\n@-".into()], &[Command::Drop(0), Command::Get].repeat(count));
    compare("the log", log(5000)?, log(50_000)?);
    Ok(())
}

fn compare(what: &str, small: (Duration, usize), large: (Duration, usize)) {
    let (time, memory) = (large.0.div_duration_f64(small.0), large.1 as f64 / small.1 as f64);
    println!("ten times {what}: {time:.1}× the time ({:.0?}), {memory:.1}× the memory ({} MB)", large.0, large.1 >> 20);
}

/// The time and the peak of the heap for starting, playing, saving and loading.
fn cost(rooms: &[String], commands: &[Command]) -> Outcome<(Duration, usize)> {
    let folder = tempfile::tempdir()?;
    for (index, room) in rooms.iter().enumerate() {
        fs::write(folder.path().join(format!("{index}.txt")), room)?;
    }
    let base = HEAP.current_usage();
    HEAP.reset_peak_usage();
    let times = (0..REPEATS).map(|_| play(folder.path(), commands)).collect::<Outcome<_>>()?;
    Ok((median(times), HEAP.peak_usage() - base))
}

fn play(pack: &Path, commands: &[Command]) -> Outcome<Duration> {
    let saves = tempfile::tempdir()?;
    let (start, file) = (Instant::now(), saves.path().join("s.ron"));
    let mut run = Run::start(Some(pack), 1)?;
    commands.iter().try_for_each(|&command| run.step(command))?;
    run.save(&file)?;
    Run::load(&file)?;
    Ok(start.elapsed())
}
