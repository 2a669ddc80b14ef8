use std::{
    path::{Path, PathBuf},
    sync::atomic::{AtomicUsize, Ordering},
    time::Instant,
};

use clap::value_parser;

use super::{
    failure::{Failure, print, print_json, tell},
    shared::{Format, Starting, load_pack, load_tileset, remember, require_extension, write_file},
};
use crate::{
    content::{Library, PackAddress},
    playtest::{self, Daring, Ending, Playtest, Report, Temper, Trial},
};

#[derive(clap::Args)]
pub(super) struct Arguments {
    #[command(flatten)]
    starting: Starting,
    /// How many runs to play. Each takes the next seed and, without --class, the next class
    #[arg(long, value_name = "N", default_value_t = 200, value_parser = value_parser!(u32).range(1..=1_000_000))]
    runs: u32,
    /// How the bot plays
    #[arg(long, value_enum, default_value_t = Temper::Careful)]
    bot: Temper,
    /// One of the pack's pages for the careful bot to aim at, or `none` for it to use no words
    #[arg(long, value_name = "NAME")]
    build: Option<String>,
    /// Which of the fights that can be left out the bot takes
    #[arg(long, value_enum, default_value_t = Daring::Choose)]
    optional: Daring,
    /// After a win, go on into the Appendix
    #[arg(long)]
    endless: bool,
    /// How many runs to play at once [default: one a core]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=1024))]
    jobs: Option<u16>,
    /// A run that lasts this many turns is stuck
    #[arg(long, value_name = "N", default_value_t = 20_000)]
    max_turns: u64,
    #[arg(long, value_enum, default_value_t)]
    format: Format,
    /// Also write the report as a page, with plots and maps of the deaths
    #[arg(long, value_name = "FILE.html")]
    html: Option<PathBuf>,
    /// Write the first stuck run, or else the first lost one, or else the first, for `inkdelve run`
    #[arg(long, value_name = "FILE.commands")]
    script: Option<PathBuf>,
    /// Keep a replay of each run that is not won in this folder, named by its seed and class
    #[arg(long, value_name = "DIR")]
    replays: Option<PathBuf>,
}

pub(super) fn execute(arguments: Arguments, library: &Library) -> Result<(), Failure> {
    let Arguments { starting, runs, bot, build, optional, endless, jobs, max_turns, format, html, script, replays } =
        arguments;
    html.iter().try_for_each(|file| require_extension("--html", file, "html"))?;
    script.iter().try_for_each(|file| require_extension("--script", file, "commands"))?;
    let address = PackAddress::from_argument(starting.path.as_deref());
    let pack = load_pack(&address, library)?;
    let tileset = html.as_ref().map(|_| load_tileset(&address, library)).transpose()?;
    let mut start = starting.start();
    start.seed.get_or_insert_with(rand::random);
    let pack = start.variant_of(pack).map_err(Failure::Input)?;
    let appendix = endless.then(|| crate::run::with_appendix(&pack)).transpose().map_err(Failure::Input)?;
    let playtest = Playtest { pack, address, bot, start, most_turns: max_turns, build, daring: optional, appendix };

    let threads = rayon::ThreadPoolBuilder::new().num_threads(jobs.map_or(0, usize::from)).build();
    let threads = threads.map_err(|cause| Failure::Input(format!("the jobs cannot be started: {cause}")))?;
    let (began, runs, finished) = (Instant::now(), runs as usize, AtomicUsize::new(0));
    let on_finished = || show_progress(finished.fetch_add(1, Ordering::Relaxed) + 1, runs);
    let trials = threads.install(|| playtest.trials(runs, on_finished)).map_err(Failure::Input)?;
    let report = Report::of(&playtest, &trials, began.elapsed());

    // The report comes first, so that a file that cannot be written does not lose it.
    let printed = if format == Format::Json { print_json(&report) } else { print(&report) };
    if let Some((file, tileset)) = html.zip(tileset) {
        write_file(&file, playtest::page(&report, &trials, &playtest.pack, &tileset).as_bytes())?;
    }
    script.iter().try_for_each(|file| write_script(file, &playtest, &trials))?;
    replays
        .iter()
        .inspect(|_| remember(&playtest.address))
        .try_for_each(|folder| threads.install(|| playtest.keep_replays(&trials, folder)))
        .map_err(Failure::Input)?;
    printed
}

/// A line for each tenth reads as well in a log as in a terminal.
fn show_progress(finished: usize, runs: usize) {
    if finished * 10 / runs > (finished - 1) * 10 / runs {
        tell(format_args!("played {finished} of {runs} runs"));
    }
}

fn write_script(file: &Path, playtest: &Playtest, trials: &[Trial]) -> Result<(), Failure> {
    let stuck = trials.iter().position(|trial| matches!(trial.ending, Ending::Stuck { .. }));
    let run = stuck.or_else(|| trials.iter().position(|trial| trial.ending != Ending::Won)).unwrap_or(0);
    let script = playtest.script(run).map_err(Failure::Input)?;
    write_file(file, script.as_bytes())?;
    let flags = script.lines().next().unwrap_or_default().trim_start_matches("// ");
    tell(format_args!("to replay it, give `inkdelve run` the same pack and: {flags} --commands {}", file.display()));
    Ok(())
}
