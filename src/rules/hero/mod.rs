//! What the player has, as components and as plain data. No system lives here.

mod growth;
mod inventory;
mod offers;
mod page;
mod player;
mod sentence;

pub(crate) use self::{growth::*, inventory::*, page::*, player::*, sentence::*};
