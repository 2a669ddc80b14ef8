//! The player: their commands, the judging of those, their part of a turn, and their growth.

mod command;
mod growth;
mod hero;
mod judge;
mod judge_items;
mod judge_words;
mod offers;
mod turn;

pub use command::{Command, Honing, ParseCommandError};
pub(crate) use command::{Refusal, slot_letter};
pub(crate) use growth::Growth;
pub(crate) use hero::{Hero, Player};
pub(crate) use judge::Action;
pub(super) use turn::act;
