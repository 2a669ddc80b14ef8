//! For the benchmarks alone, behind the feature `unstable`. No promise covers any of it.

use std::{
    hint::black_box,
    path::Path,
    sync::{Arc, mpsc},
    time::Duration,
};

use crate::{
    content::{Library, Pack, PackAddress, Reading},
    editor::{Assessor, Site, Standing, Workbench},
    mapgen,
    platform::{Instant, Worker},
    playtest::{Playtest, Temper},
    rules::Fork,
    run::{Run, Start},
};

/// A compiled pack.
pub struct Bench(Arc<Pack>, PackAddress);

impl Bench {
    /// `None` is the campaign.
    pub fn of(pack: Option<&Path>) -> Result<Self, String> {
        let address = PackAddress::from_argument(pack);
        let (pack, faults) = Reading::of(&address, &Library::embedded()).compile();
        Ok(Self(pack.ok_or_else(|| faults.to_string())?.into(), address))
    }

    /// Makes a floor, counted from 1.
    pub fn generate(&self, floor: usize, seed: u64) {
        black_box(mapgen::build_room(&self.0, seed, floor - 1, 0));
    }

    /// A new run.
    pub fn start(&self, seed: u64) -> Result<Run, String> {
        Start { seed: Some(seed), ..Start::default() }.run(self.0.clone(), &self.1).map(Run::from_save)
    }

    /// The script of a run by the careful bot.
    pub fn careful_run(&self, seed: u64, run: usize) -> Result<String, String> {
        let start = Start { seed: Some(seed), ..Start::default() };
        Playtest {
            pack: self.0.clone(),
            address: self.1.clone(),
            bot: Temper::Careful,
            start,
            most_turns: 20_000,
            build: None,
            daring: Default::default(),
            appendix: None,
        }
        .script(run)
    }
}

/// All that the window's own thread does to save a run.
pub fn hand_to_saver(run: &mut Run) {
    black_box(run.snapshot());
}

/// Copies a run's state into another run's world, which can then play on alone. The log stays behind.
pub fn fork(from: &mut Run, into: &mut Run) {
    into.world.clear_trackers();
    Fork::of(&mut from.world).into_iter().for_each(|fork| fork.load(&mut into.world));
}

/// From a stroke in a room until the editor knows whether its level can be won. `None` if it gives up.
pub fn time_to_verdict(room: &Path) -> Result<Option<Duration>, String> {
    let (library, (tell, findings)) = (Library::embedded(), mpsc::channel());
    let bench = Site::open(room, &library).and_then(|(site, file)| Workbench::open(site, &file, &library))?;
    let (assessor, began) = (Worker::start(Assessor::new(move |_, finding| _ = tell.send(finding))), Instant::now());
    let submission = bench.submission(0);
    assessor.send(|assessor| assessor.submit(submission));
    let settled = findings.iter().find(|finding| !matches!(finding.standing, Standing::Searching));
    Ok(settled.filter(|it| matches!(it.standing, Standing::Proven(_) | Standing::Impossible)).map(|_| began.elapsed()))
}
