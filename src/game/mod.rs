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
mod tests;

pub(crate) use self::{core::runs::session::Opening, launch::open};
/// All the errands that a Web Worker may be sent.
#[cfg(target_family = "wasm")]
pub(crate) use self::{
    core::{
        authoring::reload::Checking,
        runs::{aftermath::Autopsy, winning::Seeking},
    },
    screens::Filming,
};
