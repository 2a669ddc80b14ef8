//! The story of a finished run, from its record and its replay.

use std::collections::BTreeMap;

use image::{Rgba, RgbaImage, imageops};

use super::{
    file::Replay,
    lettering::{self, BLUE, GOLD, GREEN, INK, LEATHER, LINE, PAPER, RED},
    scene::Pulse,
};
use crate::{
    language::{capitalised, commas, proper_noun, told},
    save::Record,
};

/// The rest are summed up.
const MOST_SOURCES: usize = 7;
/// In turns. A slowed player's takes two.
const LONGEST_COMMAND: u64 = 2;
const FLOOR_LINE: Rgba<u8> = Rgba([0x5f, 0x51, 0x54, 0xff]);
const FULL_HEALTH: Rgba<u8> = Rgba([0x35, 0x39, 0x49, 0xff]);
/// Of the picture to share, before it is enlarged.
const WIDTH: i32 = 420;

pub(crate) struct Story {
    pub title: String,
    pub facts: String,
    /// Each a heading and a paragraph.
    pub sections: Vec<(String, String)>,
}

/// The largest first.
fn shares<'a>(tallies: impl Iterator<Item = &'a BTreeMap<String, i32>>, pulses: &[Pulse]) -> String {
    let mut sums = BTreeMap::<&str, i64>::new();
    tallies.flatten().for_each(|(source, damage)| *sums.entry(source).or_default() += i64::from(*damage));
    let mut sums = Vec::from_iter(sums);
    sums.sort_by_key(|(_, damage)| -damage);
    let is_named = |(place, (source, _)): &(usize, (&str, i64))| {
        *place < MOST_SOURCES || source.starts_with(super::scene::LINE_SOURCE)
    };
    let (named, rest): (Vec<_>, Vec<_>) = sums.into_iter().enumerate().partition(is_named);
    let rest = (!rest.is_empty()).then(|| (t!("story-all-else"), rest.iter().map(|(_, (_, damage))| damage).sum()));
    let parts = named.into_iter().map(|(_, share)| share).chain(rest).map(|(source, damage)| {
        let line = source.strip_prefix(super::scene::LINE_SOURCE).map(|line| t!("damage-by-line", line));
        let name = || pulses.iter().rev().find_map(|pulse| pulse.names.get(source));
        format!("{}: {damage}", line.as_ref().or_else(name).map_or(source, String::as_str))
    });
    Some(capitalised(&Vec::from_iter(parts).join("; ")))
        .filter(|text| !text.is_empty())
        .unwrap_or(t!("story-none").into())
}

/// Nothing if the replay has the whole run, and else as in ` since turn 110`.
fn part_covered(pulses: &[Pulse], turns: u64) -> String {
    let (first, last) = (pulses[0].turn, pulses[pulses.len() - 1].turn);
    let gap = pulses.windows(2).find(|pair| pair[1].turn > pair[0].turn + LONGEST_COMMAND);
    [
        (first > 0).then(|| t!("story-since-turn", first)),
        (last < turns).then(|| t!("story-up-turn", last)),
        gap.map(|pair| t!("story-but-for-turns", first = pair[0].turn, last = pair[1].turn)),
    ]
    .into_iter()
    .flatten()
    .collect()
}

impl Story {
    /// `history` may hold the record itself. Without a replay, as for a run of 0.1.0, there is little to tell.
    pub fn of(record: &Record, history: &[Record], replay: Option<&Replay>) -> Self {
        let Record { score, turns, seed, .. } = record;
        let level = replay.map(|replay| t!("story-level", level = replay.pulses[replay.last()].level));
        let who = commas([proper_noun(&record.class).text()].into_iter().chain(level).chain(record.remarks()));
        let facts = match record.rank_among(history) {
            Some((place, count)) => t!("story-facts-ranked", who, score, place, count, turns, seed),
            None => t!("story-facts", who, score, turns, seed),
        };
        let sections = replay.map_or(Vec::new(), |replay| {
            let mut route = Vec::from_iter(replay.pulses.iter().map(|pulse| told(&pulse.floor.1)));
            route.dedup();
            let lines = replay.scene(replay.last()).map_or(Vec::new(), |scene| scene.page);
            let page = lines.into_iter().zip(1..).map(|(line, number)| (t!("story-line", number), line));
            let (dealt, taken) =
                (replay.pulses.iter().map(|pulse| &pulse.dealt), replay.pulses.iter().map(|pulse| &pulse.taken));
            let all = [
                (t!("story-damage-dealt"), shares(dealt, &replay.pulses)),
                (t!("story-damage-taken"), shares(taken, &replay.pulses)),
                (t!("story-route"), route.join(" → ")),
            ];
            let part = part_covered(&replay.pulses, record.turns);
            all.into_iter().map(|(heading, text)| (format!("{heading}{part}"), text)).chain(page).collect()
        });
        Self { title: t!("story-title", cause = record.cause, depth = record.depth), facts, sections }
    }

    pub fn picture(&self, replay: Option<&Replay>) -> RgbaImage {
        let paragraph = |text: &str, colour| {
            Vec::from_iter(lettering::wrapped(text, WIDTH - 16).into_iter().take(20).map(move |line| (line, colour)))
        };
        let sections =
            self.sections.iter().flat_map(|(heading, text)| [paragraph(heading, BLUE), paragraph(text, PAPER)]);
        let lines = [
            paragraph(&format!("{}: {}", crate::content::PackAddress::Campaign.name(), self.title), GOLD),
            paragraph(&self.facts, PAPER),
        ]
        .into_iter()
        .chain(sections)
        .flatten();
        let (lines, health) = (Vec::from_iter(lines), replay.map(|replay| plot(&replay.pulses, (WIDTH - 16, 60))));
        let foot = 8 + LINE * lines.len() as i32 + 6;
        let mut picture = RgbaImage::from_pixel(
            WIDTH as u32,
            foot as u32 + health.as_ref().map_or(0, |plot| plot.height() + 8),
            LEATHER,
        );
        lines
            .iter()
            .zip(0..)
            .for_each(|((line, colour), row)| _ = lettering::write(&mut picture, (8, 8 + LINE * row), line, *colour));
        health.iter().for_each(|plot| imageops::replace(&mut picture, plot, 8, foot.into()));
        lettering::enlarged(&picture, 3)
    }
}

/// Health over time, with each floor's number, a `+` for each level and a `!` for each close call.
pub(crate) fn plot(pulses: &[Pulse], (width, height): (i32, i32)) -> RgbaImage {
    let mut picture = RgbaImage::from_pixel(width.max(1) as u32, height.max(1) as u32, INK);
    let most = i64::from(pulses.iter().map(|pulse| pulse.max_hp).max().unwrap_or(1).max(1));
    let rise = |hp: i32| (i64::from(hp).clamp(0, most) * i64::from(height - LINE) / most) as i32;
    let place_at = |x: i32| x as usize * pulses.len() / width.max(1) as usize;
    for x in 0..width {
        // The worst of the turns that share a column, so that no close call is lost.
        let Some(worst) =
            pulses[place_at(x)..].iter().take((place_at(x + 1) - place_at(x)).max(1)).min_by_key(|pulse| pulse.hp)
        else {
            continue;
        };
        for (hp, colour) in [(worst.max_hp, FULL_HEALTH), (worst.hp, RED)] {
            lettering::fill(&mut picture, (x, height - rise(hp)), (1, rise(hp)), colour);
        }
    }
    let mut free_from = 0;
    for (place, pulse) in pulses.iter().enumerate() {
        let (before, x) =
            (place.checked_sub(1).map(|before| &pulses[before]), (place * width.max(0) as usize / pulses.len()) as i32);
        if before.is_none_or(|before| before.floor.0 != pulse.floor.0) {
            lettering::fill(&mut picture, (x, 0), (1, height), FLOOR_LINE);
            if x >= free_from {
                free_from = lettering::write(&mut picture, (x + 2, -1), &pulse.floor.0.to_string(), PAPER);
            }
        }
        if before.is_some_and(|before| before.level < pulse.level) {
            lettering::write(&mut picture, (x - 2, height - LINE), "+", GREEN);
        }
        if pulse.is_in_peril() && before.is_some_and(|before| !before.is_in_peril()) {
            lettering::write(&mut picture, (x.min(width - 2), LINE - 2), "!", GOLD);
        }
    }
    picture
}
