//! The game with no window, played through Bevy's own input events. `couch.rs` is the player.

mod authoring;
mod board;
mod card;
mod contests;
mod couch;
mod devices;
mod editions;
mod editor;
mod gamepad;
mod keeping;
mod languages;
mod layout;
mod replays;
mod screens;
mod shortcuts;
mod slips;
mod speech;
mod story;
mod walk;
mod words;
