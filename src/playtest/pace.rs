//! How much of a run is fighting, and how much one run is like the next.

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;

use super::{Ending, Trial, report::percent};
use crate::{
    content::{Id, Pack, Trait},
    rules::Knowledge,
};

/// The floors that count as early.
const EARLY_FLOORS: usize = 3;

/// What one run saw.
#[derive(Default)]
pub(super) struct Sightings {
    turn: u64,
    turns_with_an_enemy: usize,
    turns_with_several: usize,
    kinds: BTreeSet<Id>,

    /// On first seeing a boss on the last floor.
    healing: Option<usize>,
}

impl Sightings {
    /// After each command. One that takes no turn is not counted.
    pub fn take(&mut self, known: &Knowledge) {
        let enemies = known.visible_enemies();
        if std::mem::replace(&mut self.turn, known.progress.turn) != self.turn {
            self.turns_with_an_enemy += usize::from(!enemies.is_empty());
            self.turns_with_several += usize::from(enemies.len() > 1);
        }
        self.kinds.extend(enemies.iter().map(|enemy| enemy.kind.0.clone()));

        if self.healing.is_none() && known.dungeon.is_last_floor() && enemies.iter().any(|enemy| enemy.has(Trait::Boss))
        {
            let held = known.player.inventory.iter().map(|(_, held)| held);
            let healing = held.filter(|held| known.definitions().items[&held.id].healing() > 0);
            self.healing = Some(healing.map(|held| usize::from(held.count)).sum());
        }
    }
}

/// All but the last are percentages. Each is `None` if the runs give nothing to measure it by.
#[derive(Serialize)]
pub(crate) struct Pace {
    enemy_in_view: Option<f64>,
    several_in_view: Option<f64>,
    early_deaths: Option<f64>,
    worst_floor_deaths: Option<f64>,
    kinds_in_a_win: Option<f64>,
    rooms_shared: Option<f64>,
    healing_at_last_boss: Option<usize>,
}

impl Pace {
    pub(super) fn of(trials: &[Trial], pack: &Pack) -> Self {
        let share = |part: usize, whole: usize| (whole > 0).then(|| (10.0 * percent(part, whole)).round() / 10.0);
        let all = || trials.iter().map(|trial| &trial.sightings);
        let turns = trials.iter().map(|trial| trial.turns as usize).sum();
        let wins = Vec::from_iter(trials.iter().filter(|trial| trial.ending == Ending::Won));
        let mut deaths = BTreeMap::<usize, usize>::new();
        for trial in trials.iter().filter(|trial| trial.cause_of_death().is_some()) {
            *deaths.entry(pack.floors[trial.floor].depth).or_default() += 1;
        }
        let died = deaths.values().sum();
        let kinds = BTreeSet::from_iter(all().flat_map(|seen| &seen.kinds)).len();
        let pairs = || wins.windows(2).map(|pair| (&pair[0].itinerary.harm, &pair[1].itinerary.harm));
        let mut healing = Vec::from_iter(all().filter_map(|seen| seen.healing));
        healing.sort_unstable();
        Self {
            enemy_in_view: share(all().map(|seen| seen.turns_with_an_enemy).sum(), turns),
            several_in_view: share(all().map(|seen| seen.turns_with_several).sum(), turns),
            early_deaths: share(deaths.range(..=EARLY_FLOORS).map(|(_, died)| died).sum(), died),
            worst_floor_deaths: share(deaths.values().copied().max().unwrap_or(0), died),
            kinds_in_a_win: share(wins.iter().map(|win| win.sightings.kinds.len()).sum(), kinds * wins.len()),
            rooms_shared: share(
                pairs().map(|(a, b)| a.keys().filter(|room| b.contains_key(*room)).count()).sum(),
                pairs().map(|(a, _)| a.len()).sum(),
            ),
            healing_at_last_boss: healing.get(healing.len() / 2).copied(),
        }
    }

    /// Each figure that there is, with what it counts.
    pub(super) fn rows(&self) -> impl Iterator<Item = (String, &'static str)> {
        let shares = [
            (self.enemy_in_view, "of turns have an enemy in view"),
            (self.several_in_view, "of turns have two or more"),
            (self.early_deaths, "of deaths are on floors 1 to 3"),
            (self.worst_floor_deaths, "of deaths are on the worst floor"),
            (self.kinds_in_a_win, "of the kinds of enemy are met by one win"),
            (self.rooms_shared, "of a win's rooms, encounters and vaults are in the next win too"),
        ];
        let healing =
            self.healing_at_last_boss.map(|count| (count.to_string(), "healing items are carried to the last boss"));
        shares.into_iter().filter_map(|(share, words)| Some((format!("{:.1}%", share?), words))).chain(healing)
    }
}
