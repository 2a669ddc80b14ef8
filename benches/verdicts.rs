//! How soon the editor has a verdict on each Tactics room, with the solutions taken out:
//! `cargo bench --features unstable --bench verdicts`.

mod support;

use std::{fs, path::Path, time::Duration};

use support::Outcome;

fn main() -> Outcome<()> {
    let (tactics, copy) = (Path::new(env!("CARGO_MANIFEST_DIR")).join("levels/tactics"), tempfile::tempdir()?);
    fs::copy(tactics.join("campaign.ron"), copy.path().join("campaign.ron"))?;
    let mut rooms = Vec::new();
    for folder in fs::read_dir(&tactics)?.flatten().filter(|entry| entry.path().is_dir()) {
        fs::create_dir(copy.path().join(folder.file_name()))?;
        for file in fs::read_dir(folder.path())?.flatten() {
            let (text, room) =
                (fs::read_to_string(file.path())?, Path::new(&folder.file_name()).join(file.file_name()));
            let kept = text.split_inclusive('\n').filter(|line| !line.starts_with("solution:"));
            fs::write(copy.path().join(&room), String::from_iter(kept))?;
            rooms.push(room);
        }
    }
    rooms.sort();
    let mut in_time = 0;
    for room in &rooms {
        let time = inkdelve::unstable::time_to_verdict(&copy.path().join(room))?;
        println!("{:32}{}", room.display(), time.map_or("none".into(), |time| format!("{} ms", time.as_millis())));
        in_time += usize::from(time.is_some_and(|time| time < Duration::from_secs(1)));
    }
    println!("within a second: {in_time} of {}", rooms.len());
    Ok(())
}
