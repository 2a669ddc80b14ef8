//! The window. Nothing outside this folder touches the GPU, and nothing in it decides a rule.

// Each module imports only from those above it. A test holds that.
mod core;

mod ui;

mod view;

mod input;

mod audio;

mod monitors;

mod screens;

mod launch;

#[cfg(test)]
mod device_tests;
#[cfg(test)]
mod edition_tests;
#[cfg(test)]
mod layout_tests;
#[cfg(test)]
mod replay_tests;
#[cfg(test)]
mod screen_tests;
#[cfg(test)]
mod shortcut_tests;
#[cfg(test)]
mod speech_tests;
#[cfg(test)]
mod story_tests;
#[cfg(test)]
mod tests;
#[cfg(test)]
mod word_tests;

pub(crate) use self::{core::session::Opening, launch::open};
