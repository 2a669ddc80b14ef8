//! Items: in the player's pack, and on their way in and out of it.

mod handling;
mod inventory;

pub(crate) use handling::PEDESTAL_STEPS;
pub(crate) use inventory::{Inventory, Loaned, Stash};
