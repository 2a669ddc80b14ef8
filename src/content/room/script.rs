//! What a room's `when` headers say: things that can happen, and what follows from them.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::content::{Id, Item, Location, Side, Terrain, Unhashed};

/// It goes off once, when the last of its facts comes true. A floor's facts only grow, so every chain ends.
#[derive(Clone, Debug, Hash)]
pub(crate) struct Reaction {
    pub facts: Vec<Fact>,
    pub deeds: Vec<Deed>,
    pub at: Unhashed<Location>,
}

/// Something that has happened on this floor. Saves store these.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Fact {
    /// Each of these has a name from a legend, or the id of a monster or an item.
    Pressed(Id),
    Entered(Id),
    Taken(Id),
    Hurt(Id),
    Killed(Id),
    SpokenTo(Id),
    /// Who, what and how many.
    Given(Id, Id, u16),
    /// Each of these has the key of a room's file.
    RoomEntered(Id),
    RoomCleared(Id),
}

#[derive(Clone, Debug, PartialEq, Hash)]
pub(crate) enum Deed {
    Open(Id),
    Shut(Id),
    Lay(Terrain, Id),
    /// A stack of items or one monster, and where.
    Spawn(Item, Id),
    Turn(Id, Side),
    Give(Item),
    /// With the kind of the person who says it, if that is stated.
    Say(Unhashed<(Option<Id>, Arc<str>)>),
}

/// What a legend says of a cell, beside its terrain.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Mark {
    pub name: Option<Id>,
    /// Of an item that was moved here from a named cell.
    pub item_name: Option<Id>,
    /// Of the item that was put there.
    pub price: Option<Price>,
    /// One of the pack's own terrains. It holds for as long as the cell is what that is like.
    pub ground: Option<Id>,
    /// The name of the cell that a portal leads to.
    pub leads_to: Option<Id>,
    /// What a boulder has covered, with the pack's own terrain that it is.
    pub beneath: Option<(Terrain, Option<Id>)>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Price {
    Ink(u16),
    Health(u16),
    Items(Id, u16),
}

impl Fact {
    /// The cell, creature or item that it is about.
    pub fn subject(&self) -> Option<&Id> {
        match self {
            Self::Pressed(name)
            | Self::Entered(name)
            | Self::Taken(name)
            | Self::Hurt(name)
            | Self::Killed(name)
            | Self::SpokenTo(name)
            | Self::Given(name, ..) => Some(name),
            Self::RoomEntered(_) | Self::RoomCleared(_) => None,
        }
    }
}

impl Deed {
    /// The cells or the creature that it is done to. The rest is done to the player, wherever they are.
    pub fn object(&self) -> Option<&Id> {
        match self {
            Self::Open(name) | Self::Shut(name) | Self::Lay(_, name) | Self::Spawn(_, name) | Self::Turn(name, _) => {
                Some(name)
            }
            Self::Give(_) | Self::Say(_) => None,
        }
    }
}

impl Reaction {
    /// Whether the last of these facts is the one that sets it off.
    pub fn is_set_off_by(&self, facts: &[Fact]) -> bool {
        facts.last().is_some_and(|last| self.facts.contains(last)) && self.facts.iter().all(|fact| facts.contains(fact))
    }
}
