//! The careful bot's winning run, typed into the window from the menu to the history.

use inkdelve::{Command, Direction, Run, Status, View};

use super::{desktop::*, *};

fn keys_for(command: Command, view: &View) -> String {
    let letter = |slot: usize| char::from(b'a' + slot as u8);
    // Wherever the cursor starts, it stops in the top left corner.
    let aimed = |(x, y): (i32, i32)| {
        let moves = [("y ", view.room.width.max(view.room.height)), ("l ", x), ("j ", y)];
        moves.map(|(key, times)| key.repeat(times as usize)).concat() + "Return"
    };
    match command {
        Command::Move(way) => {
            use Direction::*;
            let ways = [North, NorthEast, East, SouthEast, South, SouthWest, West, NorthWest];
            ways.into_iter().zip("kulnjbhy".chars()).find(|pair| pair.0 == way).unwrap().1.into()
        }
        Command::Wait => "period".into(),
        Command::Get => "g".into(),
        Command::Descend => "greater".into(),
        Command::Learn(offer) => (offer + 1).to_string(),
        Command::Drop(slot) => format!("d {}", letter(slot)),
        Command::Use(slot) => format!("i {}", letter(slot)),
        Command::UseAt(slot, cell) => format!("i {} {}", letter(slot), aimed(cell)),
        Command::Throw(slot, cell) => format!("f {} {}", letter(slot), aimed(cell)),
        other => panic!("no keys for {other:?}"),
    }
}

#[test]
#[ignore = "slow unless optimised: cargo test --release -- --ignored"]
fn a_whole_campaign_is_won_through_the_window() {
    let mut desktop = Desktop::with(&[]);
    let folder = &desktop.folder;
    let wins = |seed: &u64| {
        folder.inkdelve(&format!("playtest --runs 1 --seed {seed} --format json --script s.commands")).json()["won"]
            == 1
    };
    let seed = (1..30).find(wins).unwrap();
    let script = std::fs::read_to_string(folder.path("s.commands")).unwrap();
    let mut run = Run::start(None, seed).unwrap();

    desktop.folder.write("home/settings.ron", "()");
    desktop.launch("");
    seed.to_string().chars().chain(['n']).for_each(|key| desktop.press(&key.to_string()));
    for command in script.lines().skip(1).map(|line| line.parse().unwrap()) {
        let before = run.view();
        desktop.press(&keys_for(command, &before));
        run.step(command).unwrap();
        let after = run.view();
        if after.turn.is_multiple_of(50) && after.status == Status::Playing {
            desktop.saved(CAMPAIGN_SAVE, |view| view.hash == after.hash);
        }
    }
    let record = eventually("a record", || std::fs::read_dir(desktop.folder.path("home/history")).ok()?.next());
    assert!(std::fs::read_to_string(record.unwrap().path()).unwrap().contains("status: won"));
}
