//! Words: the cutting, writing and binding that fill the player's page, and the firing of its lines.

mod answers;
mod editing;
mod firing;
mod manners;
mod occasions;
mod restraint;
mod targets;

pub(crate) use self::{answers::*, editing::*, firing::*, manners::*, occasions::*, restraint::*, targets::*};
