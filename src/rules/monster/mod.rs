//! Monsters of any side: what they notice, how they decide, and their part of a turn.

mod ai;
mod noticing;
mod paths;
mod turn;

pub(super) use turn::act;
