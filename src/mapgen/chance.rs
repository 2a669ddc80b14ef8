use rand::{Rng, RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use crate::content::{Choice, Tables, Thing};

/// Portable and serialisable, which `StdRng` is not.
pub(crate) type Random = Xoshiro256PlusPlus;

/// What random numbers are for. Each purpose has its own stream, so none disturbs another.
#[derive(Clone, Copy)]
pub(crate) enum Stream {
    Play,
    Room { floor: usize, room: usize },
}

impl Stream {
    pub fn of(self, seed: u64) -> Random {
        let purpose = match self {
            Self::Play => [0, 0, 0],
            Self::Room { floor, room } => [1, floor as u64, room as u64],
        };
        let mix = |mut random: Random, part: u64| Random::seed_from_u64(random.next_u64() ^ part);
        purpose.into_iter().fold(Random::seed_from_u64(seed), mix)
    }
}

/// Makes a room's decisions: at random in play, and each way in turn for `check`.
pub(crate) trait Chooser {
    /// The index of one weight. At least two are above zero.
    fn decide(&mut self, weights: &[u32]) -> usize;

    /// The index of one weight. At least one is above zero, and if only one is, nothing is spent.
    fn weighted(&mut self, weights: &[u32]) -> usize {
        let mut possible = (0..weights.len()).filter(|&index| weights[index] > 0);
        match (possible.next(), possible.next()) {
            (Some(only), None) => only,
            _ => self.decide(weights),
        }
    }

    fn below(&mut self, count: usize) -> usize {
        self.weighted(&vec![1; count])
    }

    /// One thing of a choice, and if that is a table, one thing of the table.
    fn draw<'a>(&mut self, choice: &'a Choice, tables: &'a Tables) -> &'a Thing {
        let thing = choice.only().unwrap_or_else(|| {
            let weights: Vec<_> = choice.options().iter().map(|(_, weight)| *weight).collect();
            &choice.options()[self.weighted(&weights)].0
        });
        self.resolve(thing, tables)
    }

    fn resolve<'a>(&mut self, thing: &'a Thing, tables: &'a Tables) -> &'a Thing {
        match thing {
            Thing::Table(table) => self.draw(&tables[table], tables),
            _ => thing,
        }
    }
}

impl Chooser for Random {
    /// The same draw as the default, without its list of weights.
    fn below(&mut self, count: usize) -> usize {
        if count == 1 { 0 } else { self.random_range(0..count as u64) as usize }
    }

    fn decide(&mut self, weights: &[u32]) -> usize {
        let roll = self.random_range(0..weights.iter().copied().map(u64::from).sum::<u64>());
        let mut passed = 0;
        let is_passed = |weight: &&u32| {
            passed += u64::from(**weight);
            passed <= roll
        };
        weights.iter().take_while(is_passed).count()
    }
}

/// Makes every sequence of decisions in turn, when it is replayed after each `advance`.
#[derive(Default)]
pub(crate) struct Odometer {
    /// For each decision, the options that are still to be tried. The last is the current one.
    wheels: Vec<Vec<usize>>,
    position: usize,
}

impl Odometer {
    /// False once every sequence has been made.
    pub fn advance(&mut self) -> bool {
        self.position = 0;
        while let Some(wheel) = self.wheels.last_mut() {
            wheel.pop();
            if !wheel.is_empty() {
                return true;
            }
            self.wheels.pop();
        }
        false
    }
}

impl Chooser for Odometer {
    fn decide(&mut self, weights: &[u32]) -> usize {
        if self.position == self.wheels.len() {
            self.wheels.push((0..weights.len()).filter(|&option| weights[option] > 0).collect());
        }
        let wheel = &self.wheels[self.position];
        self.position += 1;
        wheel[wheel.len() - 1]
    }
}
