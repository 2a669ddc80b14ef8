mod folder;
mod game;

pub use folder::{Folder, Output, repository};
pub use game::Game;
use proptest::test_runner::{Config, RngSeed};

/// The same cases every time, and no files left behind.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
