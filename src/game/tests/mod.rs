//! The game with no window, played through Bevy's own input events. `couch.rs` is the player.

mod authoring;
mod card;
mod couch;
mod devices;
mod editions;
mod gamepad;
mod layout;
mod replays;
mod screens;
mod shortcuts;
mod speech;
mod story;
mod words;
