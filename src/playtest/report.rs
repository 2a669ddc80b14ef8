//! What many runs come to. The JSON output is this, field for field.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, BTreeSet},
    fmt,
    time::Duration,
};

use serde::Serialize;

use super::{
    Ending, Playtest, Temper, Trial,
    encounters::{self, EncounterFigures},
    harmless::{self, HarmlessMonster},
    pace::Pace,
    shapes::{AppendixFigures, FloorShapes},
};
use crate::content::{Id, plural};

/// The text report lists no more of any one thing.
const MOST_LINES: usize = 12;

#[derive(Serialize)]
pub(crate) struct Report {
    pub runs: usize,
    pub won: usize,
    pub died: usize,
    pub stuck: usize,
    pub turns: u64,
    pub seconds: f64,
    pub bot: Temper,
    pub seed: u64,
    pub median_winning_turns: Option<u64>,
    pub pace: Pace,
    pub shapes: FloorShapes,
    pub appendix: Option<AppendixFigures>,
    pub harmless: Vec<HarmlessMonster>,
    pub classes: BTreeMap<Id, Odds>,
    /// By each region that was entered.
    pub regions: BTreeMap<Id, Odds>,
    /// By what was worn at the end.
    pub gear: BTreeMap<Id, Odds>,
    pub builds: BTreeMap<Id, Odds>,
    /// By what was bound or carried at the end.
    pub words: BTreeMap<Id, Odds>,
    /// Of the lines in winning pages, the percentage with a WHEN, an IF or a SHAPE.
    pub sentences_in_wins: Option<f64>,
    /// Of the wins past a last boss, the percentage in which that fight took a third of the player's health.
    pub costly_last_fights: Option<f64>,
    /// The first few, as `--page` takes them.
    pub winning_pages: Vec<String>,
    pub floors: Vec<FloorFigures>,
    pub deaths_by_room: Vec<RoomDeaths>,
    pub deaths_by_cause: Vec<CauseDeaths>,
    pub encounters: Vec<EncounterFigures>,
    pub items_never_used: Vec<Id>,
    pub stuck_runs: Vec<StuckRun>,
}

#[derive(Default, Serialize)]
pub(crate) struct Odds {
    pub runs: usize,
    pub won: usize,
}

#[derive(Serialize)]
pub(crate) struct FloorFigures {
    pub floor: usize,
    pub name: String,
    pub arrived: usize,
    pub died: usize,
    /// The means on arriving.
    pub hp: f64,
    pub max_hp: f64,
}

#[derive(Serialize)]
pub(crate) struct RoomDeaths {
    pub floor: usize,
    /// Among all of the pack's floors.
    #[serde(skip)]
    pub index: usize,
    pub room: usize,
    pub name: String,
    pub died: usize,
}

#[derive(Serialize)]
pub(crate) struct CauseDeaths {
    pub cause: String,
    pub died: usize,
}

#[derive(Serialize)]
pub(crate) struct StuckRun {
    pub seed: u64,
    pub class: Id,
    pub floor: usize,
    pub room: usize,
    pub why: &'static str,
}

/// The commonest first.
fn counted<T: Ord>(things: impl Iterator<Item = T>) -> Vec<(T, usize)> {
    let mut counts = BTreeMap::new();
    things.for_each(|thing| *counts.entry(thing).or_default() += 1);
    let mut counts = Vec::from_iter(counts);
    counts.sort_by_key(|(_, count)| Reverse(*count));
    counts
}

fn odds_by<'a, K: IntoIterator<Item = &'a Id>>(
    trials: &'a [Trial],
    keys: impl Fn(&'a Trial) -> K,
) -> BTreeMap<Id, Odds> {
    let mut all = BTreeMap::<_, Odds>::new();
    for trial in trials {
        for key in keys(trial) {
            let odds = all.entry(key.clone()).or_default();
            (odds.runs, odds.won) = (odds.runs + 1, odds.won + usize::from(trial.ending == Ending::Won));
        }
    }
    all
}

impl Report {
    pub fn of(playtest: &Playtest, trials: &[Trial], took: Duration) -> Self {
        let floors = &playtest.pack.floors;
        let deaths = || trials.iter().filter_map(|trial| Some((trial, trial.cause_of_death()?)));
        let mut wins = Vec::from_iter(trials.iter().filter(|run| run.ending == Ending::Won).map(|run| run.turns));
        wins.sort_unstable();
        let stuck = |trial: &Trial| match trial.ending {
            Ending::Stuck { why } => Some(StuckRun {
                seed: trial.seed,
                class: trial.class.clone(),
                floor: floors[trial.floor].depth,
                room: trial.room,
                why,
            }),
            _ => None,
        };
        let stuck_runs: Vec<_> = trials.iter().filter_map(stuck).collect();
        let figures = |floor: usize| {
            let arrivals = trials.iter().flat_map(|trial| &trial.arrivals).filter(|arrival| arrival.0 == floor);
            let (arrived, hp, max_hp) = arrivals
                .fold((0, 0.0, 0.0), |sum, each| (sum.0 + 1, sum.1 + f64::from(each.1), sum.2 + f64::from(each.2)));
            let mean = |sum: f64| (10.0 * sum / arrived as f64).round() / 10.0;
            (arrived > 0).then(|| FloorFigures {
                floor: floors[floor].depth,
                name: floors[floor].name.clone(),
                arrived,
                died: deaths().filter(|(trial, _)| trial.floor == floor).count(),
                hp: mean(hp),
                max_hp: mean(max_hp),
            })
        };
        let regions = Vec::from_iter(floors.iter().map(|floor| Id::from(&*floor.region)));
        let entered = |trial: &Trial| {
            BTreeSet::from_iter(
                trial.arrivals.iter().map(|arrival| &regions[arrival.0]).filter(|region| !region.is_empty()),
            )
        };
        let is_unused = |id: &&Id| {
            playtest.pack.definitions.items[*id].page.is_none()
                && trials.iter().any(|trial| trial.met.contains(*id))
                && !trials.iter().any(|trial| trial.used.contains(*id))
        };
        let won = || trials.iter().filter(|trial| trial.ending == Ending::Won);
        let share =
            |all: Vec<bool>| (!all.is_empty()).then(|| percent(all.iter().filter(|&&is| is).count(), all.len()));
        let page = |trial: &Trial| Vec::from_iter(trial.lines.iter().map(|(words, _)| &**words)).join("; ");
        Self {
            sentences_in_wins: share(
                won().flat_map(|trial| &trial.lines).map(|(_, is_sentence)| *is_sentence).collect(),
            ),
            costly_last_fights: share(
                won().filter_map(|trial| trial.last_toll).map(|toll| 3.0 * toll >= 1.0).collect(),
            ),
            winning_pages: won().map(page).filter(|page| !page.is_empty()).take(MOST_LINES).collect(),
            runs: trials.len(),
            won: wins.len(),
            died: deaths().count(),
            stuck: stuck_runs.len(),
            turns: trials.iter().map(|trial| trial.turns).sum(),
            seconds: took.as_secs_f64(),
            bot: playtest.bot,
            seed: playtest.start.seed.unwrap_or_default(),
            median_winning_turns: wins.get(wins.len() / 2).copied(),
            classes: odds_by(trials, |trial| std::slice::from_ref(&trial.class)),
            pace: Pace::of(trials, &playtest.pack),
            shapes: FloorShapes::of(trials, &playtest.pack),
            appendix: AppendixFigures::of(trials),
            harmless: harmless::figures(trials),
            regions: odds_by(trials, entered),
            gear: odds_by(trials, |trial| &trial.worn),
            builds: odds_by(trials, |trial| trial.build.as_slice()),
            words: odds_by(trials, |trial| &trial.words),
            floors: (0..floors.len()).filter_map(figures).collect(),
            deaths_by_room: (counted(deaths().map(|(trial, _)| (trial.floor, trial.room))).into_iter())
                .map(|((floor, room), died)| RoomDeaths {
                    floor: floors[floor].depth,
                    index: floor,
                    room,
                    name: floors[floor].room_name(room).into(),
                    died,
                })
                .collect(),
            deaths_by_cause: (counted(deaths().map(|(_, cause)| cause)).into_iter())
                .map(|(cause, died)| CauseDeaths { cause: cause.into(), died })
                .collect(),
            encounters: encounters::figures(trials),
            items_never_used: playtest.pack.definitions.items.keys().filter(is_unused).cloned().collect(),
            stuck_runs,
        }
    }

    pub fn headline(&self) -> String {
        let Self { won, died, stuck, seed, .. } = self;
        format!("{} from seed {seed}: {won} won, {died} died, {stuck} stuck", plural(self.runs, "run"))
    }
}

impl Trial {
    pub(super) fn cause_of_death(&self) -> Option<&str> {
        if let Ending::Died { cause } = &self.ending { Some(cause) } else { None }
    }
}

pub(super) fn percent(part: usize, whole: usize) -> f64 {
    100.0 * part as f64 / whole.max(1) as f64
}

impl fmt::Display for Report {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}\n{} turns in {:.1} s", self.headline(), self.turns, self.seconds)?;
        if let Some(turns) = self.median_winning_turns {
            write!(out, ". The median win took {turns}")?;
        }
        let mut section = |title: &str, lines: Vec<String>| match lines.is_empty() {
            true => Ok(()),
            false => write!(out, "\n\n{title}\n{}", lines.join("\n")),
        };
        let odds = |(id, odds): (&Id, &Odds)| format!("{:6.1}% of {:5}  {id}", percent(odds.won, odds.runs), odds.runs);
        section("Pace", self.pace.rows().map(|(figure, words)| format!("{figure:>7} {words}")).collect())?;
        section("Floors", self.shapes.rows())?;
        let appendix = self.appendix.iter().map(|AppendixFigures { runs, median_depth, deepest, never_ended }| {
            format!("  {runs} went on. Median depth {median_depth}, deepest {deepest}; {never_ended} never ended")
        });
        section("The Appendix", appendix.collect())?;
        let harmless = |HarmlessMonster { id, floor, met, harmless }: &HarmlessMonster| {
            format!("  {id} on floor {floor}, in {harmless} of {}", plural(*met, "run"))
        };
        section("Monsters that cannot hurt the player", self.harmless.iter().map(harmless).collect())?;
        section("Wins by class", self.classes.iter().map(odds).collect())?;
        section("Wins by region entered", self.regions.iter().map(odds).collect())?;
        section("Wins by gear worn at the end", self.gear.iter().map(odds).collect())?;
        section("Wins by build", self.builds.iter().map(odds).collect())?;
        section("Wins by word bound or carried at the end", self.words.iter().map(odds).collect())?;
        let shares = [
            (self.sentences_in_wins, "of their lines have a WHEN, an IF or a SHAPE"),
            (self.costly_last_fights, "lost a third of their health to the last boss"),
        ];
        section(
            "In wins",
            shares.into_iter().filter_map(|(share, words)| Some(format!("{:6.1}% {words}", share?))).collect(),
        )?;
        section("Some winning pages", self.winning_pages.iter().map(|page| format!("  {page}")).collect())?;
        let floor = |FloorFigures { floor, name, arrived, died, hp, max_hp }: &FloorFigures| {
            format!("{floor:5} {arrived:8} {died:5} {:4.0}% {hp:4.0}/{max_hp:<4.0} {name}", percent(*died, self.died))
        };
        section("floor  arrived  died share  health", self.floors.iter().map(floor).collect())?;
        let room = |RoomDeaths { floor, room, name, died, .. }: &RoomDeaths| {
            format!("{died:7}  floor {floor}, room {room}: {name}")
        };
        section("Deadliest rooms", self.deaths_by_room.iter().take(MOST_LINES).map(room).collect())?;
        let encounter = |EncounterFigures { file, met, died, harm }: &EncounterFigures| {
            format!("{harm:7.1} {met:6} {died:5}  {file}")
        };
        section(
            "   harm    met  died  in the costliest rooms",
            self.encounters.iter().take(MOST_LINES).map(encounter).collect(),
        )?;
        let cause = |CauseDeaths { cause, died }: &CauseDeaths| format!("{died:7}  {cause}");
        section("Commonest causes of death", self.deaths_by_cause.iter().take(MOST_LINES).map(cause).collect())?;
        section("Items met and never used", self.items_never_used.iter().map(|id| format!("  {id}")).collect())?;
        let stuck = |StuckRun { seed, class, floor, room, why }: &StuckRun| {
            format!("  --seed {seed} --class {class}: {why} on floor {floor}, room {room}")
        };
        section("Stuck runs", self.stuck_runs.iter().map(stuck).collect())
    }
}
