//! Rooms and a virtual screen for the benchmarks.

// Each benchmark uses a part of this.
#![allow(dead_code)]

pub mod screen;

use std::{error::Error, time::Duration};

pub type Outcome<T> = Result<T, Box<dyn Error>>;

pub const INKDELVE: &str = env!("CARGO_BIN_EXE_inkdelve");

pub fn median(mut times: Vec<Duration>) -> Duration {
    times.sort();
    times[times.len() / 2]
}

/// A square hall of pillars, with the player in the middle. Its orcs do no harm, so a run goes on.
pub fn hall(side: usize, monsters: usize) -> String {
    let mut cells: Vec<_> =
        (0..side * side).map(|cell| if cell % side % 5 == 2 && cell / side % 5 == 2 { b'p' } else { b'-' }).collect();
    // A stride that shares no factor with the size visits each cell once.
    (0..monsters).for_each(|monster| cells[monster * 7919 % (side * side)] = b'o');
    cells[side * (side / 2) + side / 2] = b'@';
    let rows: Vec<_> = cells.chunks(side).map(String::from_utf8_lossy).collect();
    format!("kit: chain_mail\n{}\n", rows.join("\n"))
}

/// The same hall, with the player on a causeway and six orcs that pace the far banks.
pub fn fight() -> String {
    let mut rows = Vec::from_iter(hall(52, 0).lines().map(String::from));
    // The first line is the header.
    for bank in [26, 28] {
        rows[bank] = "W".repeat(52);
    }
    for row in [24, 30] {
        rows[row] = format!("{:-^52}", "o--o--o");
    }
    rows.join("\n")
}
