//! The rules, as ECS systems that need no window.
//!
//! [`step`] is the only way to play. The truth of a run stays in here: the rest of the game is
//! given [`Knowledge`] to show and decide from, and [`RunState`] to save.

// Each module imports only from those above it. A test holds that.
mod world;

mod room;

mod creature;

mod item;

mod words;

mod story;

mod monster;

mod player;

mod knowledge;

mod floor;

mod state;

mod turn;

mod preview;

#[cfg(test)]
pub(crate) mod tests;

pub(crate) use creature::blow_damage;
pub(crate) use floor::{
    Checkpoint, Hurdle, Outset, Searching, Supply, Traveller, WaySearch, arrival_cell, entrance, nearest_free_cell,
};
pub(crate) use item::{Inventory, Loaned, Stash};
pub(crate) use knowledge::{Knowledge, Memory, reveal};
pub(crate) use player::{Action, Growth, Hero, Refusal, slot_letter};
pub use player::{Command, Honing, ParseCommandError};
pub(crate) use preview::{Fate, MovePreviews, Preview, Previewer};
pub(crate) use state::{Fork, RoomsKey, RunState, capture, clear, restore};
pub(crate) use turn::{install, step};
pub(crate) use words::{Craft, Line, Page, Sentence};
pub use world::Status;
pub(crate) use world::{
    ActKind, Actor, Cause, CellChange, Creature, Dungeon, Event, Gait, Hardiness, Harm, Intent, Monster, Order, Plan,
    Power, Prospect, Reason, SpawnReason, Way,
};

/// The numbers that descriptions quote.
pub(crate) mod numbers {
    pub(crate) use crate::rules::{
        creature::{BURN_DAMAGE, POISON_DAMAGE, RAGE_POWER, STIR_STEPS},
        floor::ESCAPE_SHARE,
        item::PEDESTAL_STEPS,
        room::{DROWNING_DAMAGE, EXPLOSION_DAMAGE, LAVA_DAMAGE, SPIKE_DAMAGE, THROW_RANGE},
        words::{CHAIN_STEPS, HONING_PERCENT, NEAREST_STEPS, STEELED_TURNS},
    };
}
