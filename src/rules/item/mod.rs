//! Items: in the player's pack, and on their way in and out of it.

mod backpack;
mod floor;

pub(crate) use self::{backpack::*, floor::*};
