//! Turns, floors and saves, with no window: `cargo bench --features unstable --bench rules`.

mod support;

use std::{fs, path::Path};

use criterion::{BatchSize, Criterion, Throughput};
use inkdelve::{
    Command, Direction, Run,
    unstable::{Bench, fork, hand_to_saver},
};
use support::{Outcome, hall};

fn main() -> Outcome<()> {
    let mut criterion = Criterion::default().sample_size(20).configure_from_args();
    let repository = Path::new(env!("CARGO_MANIFEST_DIR"));
    let (classic, campaign) = (Bench::of(Some(&repository.join("levels/classic")))?, Bench::of(None)?);
    turns(&mut criterion, &classic, &campaign)?;
    crowd(&mut criterion)?;
    forks(&mut criterion)?;
    floors(&mut criterion, &classic, &campaign);
    saves(&mut criterion, &repository.join("tests/fixtures/v1/late-save.ron"))
}

fn commands(script: &str) -> Outcome<Vec<Command>> {
    Ok(script.lines().skip(1).map(str::parse).collect::<Result<_, _>>()?)
}

fn turns(criterion: &mut Criterion, classic: &Bench, campaign: &Bench) -> Outcome<()> {
    let mut group = criterion.benchmark_group("turns");
    let script = commands(&classic.careful_run(1, 0)?)?;
    group.throughput(Throughput::Elements(script.len() as u64)).bench_function("rules alone, classic", |bencher| {
        let replay = |run: &mut Result<Run, String>| {
            run.as_mut().map(|run| script.iter().all(|&command| run.step(command).is_ok())).ok()
        };
        bencher.iter_batched_ref(|| classic.start(1), replay, BatchSize::SmallInput)
    });
    // One run for each class.
    let play = || (0..3).map(|run| Ok(campaign.careful_run(1, run)?.lines().count() - 1)).sum::<Outcome<usize>>();
    group
        .throughput(Throughput::Elements(play()? as u64))
        .bench_function("careful bot, campaign", |bencher| bencher.iter(play));
    Ok(())
}

/// The player wades through the crowd, and gathers a following.
fn crowd(criterion: &mut Criterion) -> Outcome<()> {
    let folder = tempfile::tempdir()?;
    fs::write(folder.path().join("hall.txt"), hall(256, 1000))?;
    let pack = Bench::of(Some(folder.path()))?;
    let walk = |run: &mut Result<Run, String>| {
        let Ok(run) = run else { return };
        for turn in 0..200 {
            let way = if turn % 80 < 40 { Direction::East } else { Direction::SouthWest };
            drop(run.step(Command::Move(way)).or_else(|_| run.step(Command::Wait)));
        }
    };
    let mut group = criterion.benchmark_group("turns");
    group.throughput(Throughput::Elements(200)).bench_function("256×256, 1,000 monsters", |bencher| {
        bencher.iter_batched_ref(|| pack.start(1), walk, BatchSize::LargeInput)
    });
    Ok(())
}

/// Two runs take turns, so that each fork finds other monsters and items than it brings.
fn forks(criterion: &mut Criterion) -> Outcome<()> {
    let start = |monsters: &str, items: &str| -> Outcome<Run> {
        let mut rows = vec!["-".repeat(25); 19];
        for (row, things) in [(7, monsters), (9, "@"), (11, items)] {
            rows[row] = format!("{things:-^25}");
        }
        let folder = tempfile::tempdir()?;
        fs::write(
            folder.path().join("room.txt"),
            format!("kit: axe, chain_mail, dart 3, fire_wand\n{}", rows.join("\n")),
        )?;
        Ok(Run::start(Some(folder.path()), 1)?)
    };
    let (mut runs, mut copy) = ([start("o-T-o-o-T-o", "!-!-!-!")?, start("o-T-o-o-T", "!-!-!-!-!")?], start("", "")?);
    let mut turns = (0..2).cycle();
    criterion.bench_function("a fork, 25×19", |bencher| {
        bencher.iter(|| turns.next().map(|turn| fork(&mut runs[turn], &mut copy)))
    });
    Ok(())
}

fn floors(criterion: &mut Criterion, classic: &Bench, campaign: &Bench) {
    let mut group = criterion.benchmark_group("floors");
    group.throughput(Throughput::Elements(1));
    for (name, pack, floor) in
        [("classic", classic, 1), ("cellars", campaign, 3), ("stacks", campaign, 7), ("halls", campaign, 11)]
    {
        let mut seeds = 0..;
        group.bench_function(name, |bencher| bencher.iter(|| seeds.next().map(|seed| pack.generate(floor, seed))));
    }
}

fn saves(criterion: &mut Criterion, file: &Path) -> Outcome<()> {
    let (mut run, mut group) = (Run::load(file)?, criterion.benchmark_group("late save"));
    group.bench_function("load", |bencher| bencher.iter(|| Run::load(file)));
    group.bench_function("main thread", |bencher| bencher.iter(|| hand_to_saver(&mut run)));
    Ok(())
}
