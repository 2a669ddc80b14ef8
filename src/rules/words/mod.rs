//! Words: the player's page, the cutting, writing and binding that fill it, and the firing of its lines.

mod editing;
mod firing;
mod page;
mod sentence;

pub(crate) use firing::{CHAIN_STEPS, NEAREST_STEPS, STEELED_TURNS};
pub(crate) use page::{Craft, Line, Page};
pub(crate) use sentence::{HONING_PERCENT, Sentence};
