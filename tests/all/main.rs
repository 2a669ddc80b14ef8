//! All integration tests, in one binary because each binary links Bevy again.

mod architecture;
mod authors_files;
mod campaign;
mod card;
mod challenge;
mod check;
mod command_line;
mod docs;
#[cfg(target_os = "linux")]
mod durability;
mod editions;
mod encounters;
mod floors;
mod generator;
mod import;
mod journeys;
mod keeping;
mod languages;
mod lsp;
mod packs;
mod playtest;
mod properties;
mod released;
mod replays;
mod room_files;
mod routes;
mod rules;
mod saves;
mod solve;
mod stories;
mod support;
mod tactics;
mod unused;
mod upgrades;
mod variation;
mod verdicts;
#[cfg(all(target_os = "linux", feature = "window"))]
mod window;
mod zips;
