//! The player's part of a turn: judging a command, and carrying it out.

mod acting;
mod judge;
mod judge_items;
mod judge_words;

pub(crate) use self::{acting::*, judge::*};
