//! A report as one HTML page that needs no other file.

use std::collections::BTreeMap;

use base64::{Engine, prelude::BASE64_STANDARD};
use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::{
    Ending, Report, Trial,
    report::{Odds, percent},
};
use crate::{
    content::{Id, Pack, Tileset},
    grid::Point,
    mapgen, presentation,
};

const MOST_MAPS: usize = 24;
const STYLE: &str = "body{max-width:62rem;margin:2rem auto;padding:0 1rem;background:#15111e;color:#e6dfd0;\
    font:16px/1.4 system-ui,sans-serif}h1,h2{color:#f0c05a}table{width:100%;border-collapse:collapse}\
    th{width:20rem;text-align:left;font-weight:400}td{padding:2px 0}td:last-child{width:9rem;text-align:right}\
    .bar{height:14px;background:#d2694a}figure{display:inline-block;width:29rem;max-width:100%;margin:.5rem;\
    vertical-align:top}image{image-rendering:pixelated}circle{fill:#e33;fill-opacity:.7;stroke:#fff;stroke-width:.08}\
    text{fill:#fff;font:bold .7px sans-serif;text-anchor:middle;dominant-baseline:central}";

pub(crate) fn page(report: &Report, trials: &[Trial], pack: &Pack, tileset: &Tileset) -> String {
    let odds = |all: &BTreeMap<Id, Odds>, name: &dyn Fn(&Id) -> String| {
        bars(all.iter().map(|(id, odds)| {
            let share = percent(odds.won, odds.runs);
            (name(id), share, format!("{share:.0}% of {}", odds.runs))
        }))
    };
    let deaths = |label: String, died: usize| (label, percent(died, report.died), died.to_string());
    let floors = || report.floors.iter().map(|floor| (format!("{}. {}", floor.floor, floor.name), floor));
    let most_hp = report.floors.iter().map(|floor| floor.max_hp).fold(1.0, f64::max);
    let markup = html! {
        (DOCTYPE)
        html lang="en" {
            head { meta charset="utf-8"; title { "Playtest of " (pack.name) } style { (PreEscaped(STYLE)) } }
            body {
                h1 { "Playtest of " (pack.name) }
                p { (report.headline()) "." }
                h2 { "Pace" }
                ul { @for (figure, words) in report.pace.rows() { li { (figure) " " (words) } } }
                h2 { "Wins by class" }
                (odds(&report.classes, &|id| pack.definitions.classes[id].name.to_string()))
                @if !report.regions.is_empty() {
                    h2 { "Wins by region entered" }
                    (odds(&report.regions, &|region| region.to_string()))
                }
                h2 { "Deaths by floor" }
                (bars(floors().map(|(label, floor)| deaths(label, floor.died))))
                h2 { "Health on arriving" }
                (bars(floors().map(|(label, floor)| {
                    (label, 100.0 * floor.hp / most_hp, format!("{:.0} of {:.0}", floor.hp, floor.max_hp))
                })))
                h2 { "Deaths by cause" }
                (bars(report.deaths_by_cause.iter().map(|each| deaths(each.cause.clone(), each.died))))
                h2 { "Wins by gear worn at the end" }
                (odds(&report.gear, &|id| pack.definitions.name(id).into()))
                @if !report.builds.is_empty() {
                    h2 { "Wins by build" }
                    (odds(&report.builds, &|id| id.to_string()))
                    h2 { "Wins by word bound or carried at the end" }
                    (odds(&report.words, &|id| pack.definitions.words[id].name.to_string()))
                }
                h2 { "Items met and never used" }
                p { @if report.items_never_used.is_empty() { "None." } (report.items_never_used.join(", ")) }
                h2 { "Stuck runs" }
                @if report.stuck_runs.is_empty() { p { "None." } }
                ul { @for run in &report.stuck_runs {
                    li { code { "--seed " (run.seed) " --class " (run.class) } ": " (run.why) " on floor " (run.floor) }
                } }
                @for trial in trials.iter().filter(|trial| matches!(trial.ending, Ending::Stuck { .. })).take(MOST_MAPS) {
                    figure {
                        (room_map(trial, &BTreeMap::from([(trial.at, 1)]), pack, tileset).unwrap_or_default())
                        figcaption { "Seed " (trial.seed) " was stuck here, in " (pack.floors[trial.floor].room_name(trial.room)) }
                    }
                }
                h2 { "Where they died" }
                p { "A drawn room shows every death in it. A generated floor differs by seed, and shows one." }
                @for room in report.deaths_by_room.iter().take(MOST_MAPS) {
                    figure {
                        (death_map(trials, room.index, room.room, pack, tileset).unwrap_or_default())
                        figcaption { "Floor " (room.floor) ", " (room.name) ": " (room.died) " died" }
                    }
                }
            }
        }
    };
    markup.into_string()
}

/// From each row's label, its length in percent, and its figure.
fn bars(rows: impl Iterator<Item = (String, f64, String)>) -> Markup {
    html! { table { @for (label, length, figure) in rows {
        tr { th { (label) } td { div.bar style=(format!("width:{length:.1}%")) {} } td { (figure) } }
    } } }
}

/// The room as it came out for its first victim. The others' cells are turned to match.
fn death_map(trials: &[Trial], floor: usize, room: usize, pack: &Pack, tileset: &Tileset) -> Option<Markup> {
    let is_here = |trial: &&Trial| (trial.floor, trial.room) == (floor, room) && trial.cause_of_death().is_some();
    let first = trials.iter().find(is_here)?;
    let shown = mapgen::build_room(pack, first.seed, floor, room);
    let drawing = pack.floors[floor].level().map(|level| level.rooms[room].cells.size());
    let mut counts = BTreeMap::<Point, usize>::new();
    for trial in trials.iter().filter(is_here).take(if drawing.is_some() { usize::MAX } else { 1 }) {
        let turned = drawing.map(|size| {
            let own = mapgen::build_room(pack, trial.seed, floor, room).orientation;
            shown.orientation.placed_cell(own.drawn_cell(trial.at, size), size)
        });
        *counts.entry(turned.unwrap_or(trial.at)).or_default() += 1;
    }
    room_map(first, &counts, pack, tileset)
}

/// The room in which a run ended, with a count on some of its cells.
fn room_map(trial: &Trial, counts: &BTreeMap<Point, usize>, pack: &Pack, tileset: &Tileset) -> Option<Markup> {
    let (floor, shown) = (trial.floor, mapgen::build_room(pack, trial.seed, trial.floor, trial.room));
    let size = shown.snapshot.terrain.size();
    let png = presentation::to_png(&presentation::draw_room(pack, floor, shown, tileset)?).ok()?;
    Some(html! {
        svg viewBox=(format!("0 0 {} {}", size.x, size.y)) role="img" {
            image width=(size.x) height=(size.y) href=(format!("data:image/png;base64,{}", BASE64_STANDARD.encode(png))) {}
            @for (cell, count) in counts {
                g transform=(format!("translate({}.5 {}.5)", cell.x, cell.y)) { circle r="0.55" {} text { (count) } }
            }
        }
    })
}
