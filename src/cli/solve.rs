use std::{
    ops::RangeInclusive,
    time::{Duration, Instant},
};

use clap::value_parser;

use super::{
    failure::{Failure, print, print_json, tell},
    prove::{self, MOST_WORK, Solution},
    shared::{Format, Starting, load_pack},
};
use crate::{
    content::{Library, PackAddress, Role, plural, printable},
    run::Start,
    solver::{Answer, Effort, Limit, MOST_BYTES, PROOF_FILE, Proving, Solver, Without},
};

pub(super) const USUAL_SECONDS: u64 = 60;

#[derive(clap::Args)]
#[command(mut_arg("seed", |seed| seed.help("What the floors are made from [default: 0]")))]
pub(super) struct Arguments {
    #[command(flatten)]
    starting: Starting,
    /// Report on each seed from A to B. Unless one is named, the classes take turns
    #[arg(long, value_name = "A..B", conflicts_with = "seed", value_parser = prove::seed_range)]
    seeds: Option<RangeInclusive<u64>>,
    /// An item, a word, a name or a mark that the win must not use. It can be given several times
    #[arg(long, value_name = "ID")]
    without: Vec<String>,
    /// Find the win, or the written loss, that has these words in it
    #[arg(long, value_name = "WORDS")]
    ending: Option<String>,
    /// Find only a win that takes at most this many turns
    #[arg(long, value_name = "TURNS")]
    within: Option<u64>,
    /// How long to search each floor, or a whole run of generated floors
    #[arg(long, value_name = "N", default_value_t = USUAL_SECONDS, value_parser = value_parser!(u64).range(1..=1_000_000))]
    seconds: u64,
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

/// A line for each floor and for each two seconds reads as well in a log as in a terminal.
pub(super) fn progress_lines() -> impl FnMut(usize, usize) {
    let (mut last_floor, mut last_line) = (0, Instant::now());
    move |floor, tried| {
        if floor > last_floor || last_line.elapsed() > Duration::from_secs(2) {
            (last_floor, last_line) = (floor.max(last_floor), Instant::now());
            tell(format_args!("searching floor {floor}; {} tried", plural(tried, "command")));
        }
    }
}

pub(super) fn execute(
    Arguments { starting, seeds, without, ending, within, seconds, format }: Arguments,
    library: &Library,
) -> Result<(), Failure> {
    let address = PackAddress::from_argument(starting.path.as_deref());
    let start = starting.start();
    let pack = start.variant_of(load_pack(&address, library)?).map_err(Failure::Input)?;
    let limits = [
        ending.as_ref().map(|words| format!(" with the ending “{}”", printable(words))),
        within.map(|turns| format!(" within {}", plural(turns as usize, "turn"))),
        (!without.is_empty()).then(|| format!(" without {}", printable(&without.join(", ")))),
    ];
    let limits = String::from_iter(limits.into_iter().flatten());
    let mut without = Without::of(&without, &pack).map_err(Failure::Input)?;
    (without.most_turns, without.ending) = (within, ending.clone());
    let endings = pack.endings();
    let Some(is_win) = endings.iter().filter(|it| without.seeks(it, &pack)).map(|it| it.is_win).max() else {
        let all = endings.iter().map(|it| it.words_in(&pack.victory)).filter(|words| !words.is_empty());
        let all = String::from_iter(all.map(|words| format!(" “{words}”")));
        let known = if all.is_empty() { "none with words of its own".into() } else { format!("these:{all}") };
        return Err(Failure::Input(format!(
            "no ending has the words “{}”. This pack has {known}",
            ending.unwrap_or_default()
        )));
    };
    if endings.iter().any(|it| without.seeks(it, &pack) && it.is_win != is_win) {
        return Err(Failure::Input("both a win and a loss have those words: give more of them".into()));
    }
    if !pack.sources.files.contains_key(&Role::Campaign) && library.root(&address).has_file("campaign.ron") {
        tell(
            "warning: alone, this has none of its campaign's rules; to solve it with them, name the campaign and `--floor`",
        );
    }
    let is_from_the_top = without.is_empty() && within.is_none() && start.floor.is_none() && start.room.is_none();
    let is_for_bots = limits.is_empty() && pack.has_generated_floors();
    let (time, proof) = (Duration::from_secs(seconds), library.folder(&address).text(PROOF_FILE).ok());
    let solve = |start: Start, show: &mut dyn FnMut(usize, usize)| {
        let (began, state) = (Instant::now(), start.run(pack.clone(), &address).map_err(Failure::Input)?.state);
        let (seed, class, mut tried, mut floor) =
            (state.seed, state.class.to_string(), 0, pack.floors[state.floor].depth);
        // The author's own win, if it is for this very run.
        let kept = is_from_the_top.then(|| Proving::of(&pack, proof.as_ref())).flatten().map(|it| it.finish(None).run);
        let kept =
            kept.filter(|run| run.is_won() && run.known().dungeon.seed == seed && *run.known().player.kind.0 == class);
        let kept = kept.filter(|run| without.is_the_end(&run.known().dungeon, run.known().progress.status));
        let on_progress = &mut |deepest, count| {
            (floor, tried) = (deepest, count);
            show(deepest, count);
        };
        let answer = match kept {
            Some(run) => Answer::Won(run.commands),
            None if is_for_bots => prove::by_bots(&pack, state, time, on_progress),
            None => {
                Solver { effort: Effort::Time(time), without: without.clone(), stops_at_stairs: false, on_progress }
                    .solve(&pack, state)
            }
        };
        let (result, commands, limit) = match answer {
            Answer::Won(commands) => {
                (if is_win { "won" } else { "lost" }, Vec::from_iter(commands.iter().map(ToString::to_string)), None)
            }
            Answer::Impossible => ("impossible", Vec::new(), None),
            Answer::Unknown(limit) => ("unknown", Vec::new(), Some(limit)),
        };
        Ok(Solution { result, seed, class, commands, limit, tried, seconds: began.elapsed().as_secs_f64(), floor })
    };
    if let Some(seeds) = seeds {
        return prove::report_on(seeds, format, |seed| {
            let in_turn =
                || pack.classes.get((seed % pack.classes.len().max(1) as u64) as usize).map(|id| id.to_string());
            solve(
                Start { seed: Some(seed), class: start.class.clone().or_else(in_turn), ..start.clone() },
                &mut |_, _| {},
            )
        });
    }
    let solution = solve(Start { seed: start.seed.or(Some(0)), ..start.clone() }, &mut progress_lines())?;
    if format == Format::Json {
        return print_json(&solution);
    }
    let Solution { result, seed, class, commands, limit, floor, .. } = solution;
    let who = format!("with seed {seed} as `{class}`");
    print(match limit {
        Some(Limit::Time) => {
            format!(
                "unknown: no win{limits} was found {who} in {seconds} seconds on floor {floor}; `--seconds` gives it longer, and F6 records your own"
            )
        }
        Some(Limit::Memory) => format!("unknown: no win{limits} was found {who} in {} GiB of memory", MOST_BYTES >> 30),
        Some(Limit::Work) => format!("unknown: no win was found {who} in {MOST_WORK} commands"),
        None if result == "impossible" => format!("impossible: no way to play wins{limits}, {who}"),
        None => format!(
            "{result} in {}, {who}:\nsolution: seed {seed}; class {class}; {}",
            plural(commands.len(), "command"),
            commands.join("; ")
        ),
    })
}
