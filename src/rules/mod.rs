//! The rules, as ECS systems that need no window. `turn.rs` lists them in their order.
//!
//! [`step`] is the only way to play. The truth of a run stays in here: the rest of the game is
//! given [`Knowledge`] to show and decide from, and [`RunState`] to save.

// Each module imports and calls only those above it. A test holds that.
mod command;

mod world;

mod hero;

mod creature;

mod room;

mod item;

mod effect;

mod words;

mod story;

mod knowledge;

mod monster;

mod player;

mod floor;

mod turn;

mod state;

mod preview;

#[cfg(test)]
pub(crate) mod tests;

pub use command::{Command, Honing, ParseCommandError};
pub(crate) use command::{Refusal, slot_letter};
pub(crate) use creature::blow_damage;
pub(crate) use floor::{
    Checkpoint, Foresight, Hurdle, Outset, Searching, Supply, Traveller, WaySearch, arrival_cell, entrance,
    nearest_free_cell,
};
pub(crate) use hero::{Craft, Growth, Hero, Inventory, Line, Loaned, Page, Sentence, Stash};
pub(crate) use knowledge::{Beyond, Knowledge, Memory, reveal};
pub(crate) use player::Action;
pub(crate) use preview::{Fate, MovePreviews, Preview, Previewer};
pub(crate) use state::{Fork, RoomsKey, RunState, capture, clear, restore};
pub(crate) use turn::{install, step};
pub(crate) use words::can_afford;
pub use world::Status;
pub(crate) use world::{
    ActKind, Actor, Cause, CellChange, Creature, Dungeon, Event, Factor, Gait, Hardiness, Harm, Intent, Lore, Map,
    Monster, Order, Outlook, Owed, Plan, Plot, Power, Prospect, Question, Reason, SpawnReason, Way,
};

/// The numbers that descriptions quote.
pub(crate) mod numbers {
    pub(crate) use crate::rules::{
        creature::STIR_STEPS,
        floor::ESCAPE_SHARE,
        hero::HONING_PERCENT,
        item::PEDESTAL_STEPS,
        room::{BURN_DAMAGE, DROWNING_DAMAGE, EXPLOSION_DAMAGE, FLOOD_TURNS, LAVA_DAMAGE, POISON_DAMAGE, SPIKE_DAMAGE},
        words::{
            BURIED_TURNS, CATCHING_STEPS, CHAIN_STEPS, CHASE_STEPS, LEARNT_PERCENT, NEAREST_STEPS, STEELED_TURNS,
            THROWN_STEPS,
        },
        world::{DARK_SIGHT, RAGE_POWER, THROW_RANGE},
    };
}
pub(crate) use command::script;
pub(crate) use words::READ_OUT;
