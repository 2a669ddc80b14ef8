//! Monsters of any side: what they perceive, how they decide, and what they then do.

mod acting;
mod deciding;
mod paths;
mod perceiving;

pub(super) use self::{acting::*, deciding::*, paths::Legs, perceiving::*};
