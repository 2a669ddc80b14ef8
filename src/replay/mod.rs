//! Replays. A recording holds what the player saw, in words and the names of tiles, so watching runs no rule
//! and reads no definition.

mod clip;
mod file;
mod lettering;
mod painting;
mod patch;
mod recorder;
mod scene;
mod story;
#[cfg(test)]
mod tests;

pub(crate) use clip::to_gif;
pub(crate) use file::{Cover, EXTENSION, Replay};
pub(crate) use painting::{CELL, Stage};
pub(crate) use recorder::{Recorder, moments, record};
pub(crate) use scene::{Moment, Scene};
pub(crate) use story::{Story, plot};
