//! The room's cells and those who move over them: ground, fire and gas, gates, and what each does at a turn's end.

mod air;
mod flood;
mod gates;
mod ground;
mod labels;
mod movement;

pub(crate) use self::{air::*, flood::*, gates::*, ground::*, labels::*, movement::*};
