//! `solve` for a whole run of generated floors, and for a range of seeds.

use std::{
    ops::RangeInclusive,
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering},
    },
    time::{Duration, Instant},
};

use serde::Serialize;

use super::{
    failure::{Failure, print, print_json, tell},
    shared::Format,
};
use crate::{
    content::{Pack, plural},
    playtest::Prover,
    rules::RunState,
    solver::{Answer, Limit},
};

/// In commands. A slow machine that is given the time gives up where a fast one does.
pub(super) const MOST_WORK: usize = 2_000_000;
const MOST_SEEDS: u64 = 1_000_000;

pub(super) fn by_bots(
    pack: &Arc<Pack>,
    state: RunState,
    time: Duration,
    on_progress: &mut dyn FnMut(usize, usize),
) -> Answer {
    let (began, mut prover) = (Instant::now(), Prover::new(pack.clone(), state));
    loop {
        prover.stride();
        on_progress(prover.depth(), prover.work);
        match prover.victory.take() {
            Some(victory) => return Answer::Won(victory.commands),
            None if prover.work > MOST_WORK => return Answer::Unknown(Limit::Work),
            None if began.elapsed() > time => return Answer::Unknown(Limit::Time),
            None => {}
        }
    }
}

pub(super) fn seed_range(text: &str) -> Result<RangeInclusive<u64>, String> {
    let ends = text.split_once("..").and_then(|(a, b)| a.parse().ok().zip(b.trim_start_matches('=').parse().ok()));
    match ends.ok_or("write the first seed and the last, as in `1..100`")? {
        (first, last) if first > last => Err("the first seed is after the last".into()),
        (first, last) if last - first >= MOST_SEEDS => Err(format!("the limit is {MOST_SEEDS} seeds at a time")),
        (first, last) => Ok(first..=last),
    }
}

/// What came of one seed.
#[derive(Serialize)]
pub(super) struct Solution {
    pub result: &'static str,
    pub seed: u64,
    pub class: String,
    pub commands: Vec<String>,
    pub limit: Option<Limit>,
    pub tried: usize,
    pub seconds: f64,
    /// Where the search was as it ended.
    #[serde(skip)]
    pub floor: usize,
}

#[derive(Serialize)]
struct RangeReport {
    seeds: usize,
    won: usize,
    median_seconds: f64,
    most_seconds: f64,
    runs: Vec<Solution>,
}

pub(super) fn report_on(
    seeds: RangeInclusive<u64>,
    format: Format,
    solve: impl Fn(u64) -> Result<Solution, Failure> + Sync,
) -> Result<(), Failure> {
    let (next, count, done) = (AtomicU64::new(0), seeds.end() - seeds.start() + 1, AtomicU64::new(0));
    let work = || {
        let numbers = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed)).take_while(|&it| it < count);
        let tell_of = |it: &Solution| {
            let (done, Solution { seed, class, result, seconds, .. }) = (1 + done.fetch_add(1, Ordering::Relaxed), it);
            tell(format_args!("{done} of {count}: seed {seed} as `{class}`: {result} after {seconds:.1} s"));
        };
        numbers.map(|number| solve(seeds.start() + number).inspect(tell_of)).collect::<Result<Vec<_>, _>>()
    };
    // One seed keeps four cores busy, and must not be slowed by another while its time runs.
    let shares = std::thread::scope(|scope| {
        let threads = Vec::from_iter((0..rayon::current_num_threads().div_ceil(4)).map(|_| scope.spawn(work)));
        threads.into_iter().map(|it| it.join().unwrap_or(Err(Failure::Reported))).collect::<Result<Vec<_>, _>>()
    });
    let mut runs = Vec::from_iter(shares?.into_iter().flatten());
    runs.sort_by_key(|run| run.seed);
    let mut times = Vec::from_iter(runs.iter().map(|run| run.seconds));
    times.sort_by(f64::total_cmp);
    let (won, median_seconds, most_seconds) =
        (runs.iter().filter(|run| run.result == "won").count(), times[times.len() / 2], times[times.len() - 1]);
    if format == Format::Json {
        return print_json(&RangeReport { seeds: runs.len(), won, median_seconds, most_seconds, runs });
    }
    for Solution { result, seed, class, floor, .. } in runs.iter().filter(|run| run.result != "won") {
        print(format_args!("{result}: seed {seed} as `{class}`, last on floor {floor}"))?;
    }
    let seeds = plural(runs.len(), "seed");
    print(format_args!("{won} of {seeds} won, in {median_seconds:.1} s at the median and {most_seconds:.1} s at most"))
}
