//! Bots play a pack many times, and a report says how it went.

mod bots;
mod encounters;
mod harmless;
mod pace;
mod page;
#[cfg(test)]
mod post_mortem_tests;
mod prover;
mod report;
mod shapes;
mod sparring;
#[cfg(test)]
mod tests;
mod trial;

use crate::{replay, rules::Command, run::Run, save::Save};
use std::{path::Path, sync::Arc};

use rayon::prelude::*;

use bots::Ambition;
pub(crate) use bots::{Daring, Temper};
pub(crate) use page::page;
pub(crate) use prover::{Prover, Victory};
pub(crate) use report::Report;
pub(crate) use sparring::Sparring;
pub(crate) use trial::{Ending, Trial};

use crate::{
    content::{Id, Pack, PackAddress, did_you_mean, printable},
    run::Start,
};

/// A script that begins with this is played with the character that the bot had.
pub(crate) const TYPICAL: &str = "typical";

pub(crate) struct Playtest {
    pub pack: Arc<Pack>,
    pub address: PackAddress,
    pub bot: Temper,
    /// Of the first run. Each further run takes the next seed and, unless one is named, the next class.
    pub start: Start,
    pub most_turns: u64,
    /// One of the pack's builds, or `none`.
    pub build: Option<String>,
    pub daring: Daring,
    /// The pack that a win goes on in.
    pub appendix: Option<Arc<Pack>>,
}

impl Playtest {
    /// In the order of their seeds, however many threads play them.
    pub fn trials(&self, runs: usize, on_finished: impl Fn() + Sync) -> Result<Vec<Trial>, String> {
        (0..runs).into_par_iter().map(|run| self.trial(run, |_| {}).inspect(|_| on_finished())).collect()
    }

    /// A run as it began, and its commands.
    pub fn played(&self, run: usize) -> Result<(Save, Vec<Command>), String> {
        let mut commands = Vec::new();
        self.trial(run, |command| commands.push(command))?;
        Ok((self.start_of(run).run(self.pack.clone(), &self.address)?, commands))
    }

    /// Of those that were not won.
    pub fn keep_replays(&self, trials: &[Trial], folder: &Path) -> Result<(), String> {
        std::fs::create_dir_all(folder).map_err(|cause| format!("{} cannot be made: {cause}", folder.display()))?;
        trials.par_iter().enumerate().filter(|(_, trial)| trial.ending != Ending::Won).try_for_each(|(run, trial)| {
            let ((start, commands), file) =
                (self.played(run)?, format!("{}-{}.{}", trial.seed, trial.class, replay::EXTENSION));
            replay::record(&mut Run::from_save(start), &commands, &folder.join(file), false).1
        })
    }

    /// One run, counted from 0, as a script for `inkdelve run`.
    pub fn script(&self, run: usize) -> Result<String, String> {
        let mut lines = String::new();
        let trial = self.trial(run, |command| lines += &format!("{command}\n"))?;
        // By number, for a name may need quoting.
        let is_placed = self.start.floor.is_some() || self.start.room.is_some();
        let (floor, room) = self.pack.find_room(self.start.floor, self.start.room.as_deref(), trial.seed)?;
        let (depth, variant) = (self.pack.floors[floor].depth, self.pack.variant());
        let picks = Vec::from_iter(self.start.picks.iter().map(|pick| (pick + 1).to_string())).join(",");
        let flags = [
            (variant.hardships != 0).then(|| format!(" --edition {}", variant.edition_name())),
            variant.skips_lessons.then(|| " --no-lessons".into()),
            variant.act.map(|act| format!(" --act {act}")),
            (!picks.is_empty()).then(|| format!(" --picks {picks}")),
            self.appendix.as_ref().map(|_| " --endless".into()),
            (self.start.floor.is_some() || is_placed && depth > 1).then(|| format!(" --floor {depth}")),
            self.start.room.as_ref().map(|_| format!(" --room {room}")),
        ];
        let flags = String::from_iter(flags.into_iter().flatten());
        let page = self.start.page.iter().map(|page| format!(" --page \"{}\"", printable(&page.replace('\n', ";"))));
        let flags = flags + &String::from_iter(page);
        let typical = if depth > 1 { format!("{TYPICAL}\n") } else { String::new() };
        Ok(format!("// --seed {} --class {}{flags}\n{typical}{lines}", trial.seed, trial.class))
    }

    /// With its name in the report. A pack without words has no builds to report.
    fn ambition(&self) -> Result<(Option<Id>, Ambition), String> {
        let builds = &self.pack.builds;
        if self.start.page.is_some() {
            return self
                .build
                .is_none()
                .then(|| (Some("held".into()), Ambition::Held))
                .ok_or("give --page or --build, and not both".into());
        }
        let Some(wanted) = &self.build else {
            let name = if self.bot == Temper::Reckless { "none" } else { "free" };
            return Ok((self.pack.rules.words.then(|| name.into()), Ambition::Free));
        };
        match builds.iter().find(|(name, _)| name.eq_ignore_ascii_case(wanted)) {
            _ if self.bot != Temper::Careful => Err("only the careful bot follows a build".into()),
            _ if wanted.eq_ignore_ascii_case("none") => Ok((Some("none".into()), Ambition::None)),
            Some((name, build)) => Ok((Some(printable(name).into()), Ambition::Build(build.clone()))),
            None => {
                let known = builds.keys().map(|name| &**name).chain(["none"]);
                Err(format!("there is no build `{}`: {}", printable(wanted), did_you_mean(wanted, known)))
            }
        }
    }

    fn start_of(&self, run: usize) -> Start {
        let in_turn = || self.pack.classes.get(run % self.pack.classes.len().max(1)).map(|id| id.to_string());
        Start {
            seed: Some(self.start.seed.unwrap_or_default().wrapping_add(run as u64)),
            class: self.start.class.clone().or_else(in_turn),
            is_typical: true,
            ..self.start.clone()
        }
    }
}
