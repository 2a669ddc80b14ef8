//! The run that everybody has on the same day.

use std::sync::Arc;

use bevy::prelude::*;
use chrono::{DateTime, Datelike, NaiveDate, Utc};

use super::{new_game, setup::NewGameSetup, tries};
use crate::{
    content::{Pack, PackAddress},
    game::core::{folders::Folders, menus::menu::Dialog},
    language::proper_noun,
    platform,
    rules::Status,
    run::{Edition, Start},
    save::{Contest, Earned, Record, Save},
};

/// From Monday.
const EDITIONS: [usize; 7] = [1, 1, 2, 2, 3, 3, 4];

/// In UTC, so that it is the same day for everyone.
pub fn today() -> NaiveDate {
    DateTime::<Utc>::from(platform::now()).date_naive()
}

/// As in 20260131.
pub fn seed_of(day: NaiveDate) -> u64 {
    u64::from(day.year().unsigned_abs()) * 10_000 + u64::from(day.month() * 100 + day.day())
}

pub fn run_of(day: NaiveDate, campaign: Arc<Pack>, Folders { home, .. }: &Folders) -> Result<Save, String> {
    let (seed, class) = (seed_of(day), day.num_days_from_ce().unsigned_abs() as usize % campaign.classes.len().max(1));
    let edition = EDITIONS[day.weekday().num_days_from_monday() as usize].min(1 + campaign.hardships.len());
    let start = Start {
        seed: Some(seed),
        class: campaign.classes.get(class).map(ToString::to_string),
        edition: Some(Edition::Numbered(edition)),
        skips_lessons: campaign.has_opening,
        ..default()
    };
    let address = PackAddress::Campaign;
    let is_tried = Earned::in_all_runs(home, &campaign.whole_name, &address).met.contains(&tries::mark(seed));
    Ok(Save { contest: Contest::Daily { is_first_try: !is_tried }, ..start.run(campaign, &address)? })
}

pub fn start(world: &mut World, day: NaiveDate) {
    let campaign = world.resource::<NewGameSetup>().campaign.clone().ok_or(t!("daily-campaign-has-errors").to_owned());
    match campaign.and_then(|campaign| run_of(day, campaign, world.resource())) {
        Ok(save) => new_game::offer(world, save),
        Err(cause) => world.insert_resource(Dialog::notice(t!("daily-daily-run-cannot"), cause)),
    }
}

/// It tells nothing of what the floors hold.
pub fn result_text(record: &Record) -> String {
    let Record { seed, edition, turns, score, depth, .. } = *record;
    let (day, class) =
        (format!("{}-{:02}-{:02}", seed / 10_000, seed / 100 % 100, seed % 100), proper_noun(&record.class));
    let lines = [
        t!("daily-result-title", day),
        match record.daily {
            Some(true) => t!("daily-result-first", class, edition),
            _ => t!("daily-result-later", class, edition),
        },
        match record.status {
            Status::Won => t!("daily-result-won", turns),
            _ => t!("daily-result-fell", depth, turns),
        },
        record.par.map_or(t!("daily-result-score", score), |par| t!("daily-result-par", score, par)),
    ];
    lines.join("\n")
}
