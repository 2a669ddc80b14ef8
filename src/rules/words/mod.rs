//! Words: the cutting, writing and binding that fill the player's page, and the firing of its lines.

mod editing;
mod firing;
mod occasions;
mod restraint;

pub(crate) use self::{editing::*, firing::*, occasions::*, restraint::*};
