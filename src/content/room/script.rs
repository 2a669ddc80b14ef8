//! What a room's `when` headers say: things that can happen, and what follows from them.

use std::{
    collections::BTreeMap,
    hash::{Hash, Hasher},
    ops::Deref,
    sync::Arc,
};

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
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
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
        Some(self.topic()).filter(|_| !matches!(self, Self::RoomEntered(_) | Self::RoomCleared(_)))
    }

    /// Its subject, or its room.
    fn topic(&self) -> &Id {
        match self {
            Self::Pressed(name)
            | Self::Entered(name)
            | Self::Taken(name)
            | Self::Hurt(name)
            | Self::Killed(name)
            | Self::SpokenTo(name)
            | Self::Given(name, ..)
            | Self::RoomEntered(name)
            | Self::RoomCleared(name) => name,
        }
    }
}

impl Deed {
    /// The kind of monster or item that it brings.
    pub fn spawned(&self) -> Option<&Id> {
        if let Self::Spawn(item, _) = self { Some(&item.id) } else { None }
    }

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

/// All the `when` headers of a floor, indexed so that a turn reads only those that concern it.
#[derive(Debug, Default)]
pub(crate) struct Reactions {
    all: Vec<Reaction>,
    /// By the name or the room that their facts are about, and by the name that their deeds are done to.
    by_subject: BTreeMap<Id, Vec<usize>>,
    by_object: BTreeMap<Id, Vec<usize>>,
    pub awaits_harm: bool,
    pub lays_stairs: bool,
}

/// What has come true on a floor, in its order.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Facts {
    all: Vec<Fact>,
    places: BTreeMap<Fact, usize>,
}

impl Reactions {
    /// Those with a fact about a name, each with its place in the list.
    pub fn about(&self, name: &Id) -> impl Iterator<Item = (usize, &Reaction)> + use<'_> {
        self.by_subject.get(name).into_iter().flatten().map(|&place| (place, &self.all[place]))
    }

    /// Those with a deed that is done to a name.
    pub fn done_to(&self, name: &Id) -> impl Iterator<Item = (usize, &Reaction)> + use<'_> {
        self.by_object.get(name).into_iter().flatten().map(|&place| (place, &self.all[place]))
    }

    pub fn awaiting(&self, fact: &Fact) -> impl Iterator<Item = &Reaction> + use<'_> {
        let fact = fact.clone();
        self.about(fact.topic()).map(|(_, reaction)| reaction).filter(move |reaction| reaction.facts.contains(&fact))
    }
}

impl FromIterator<Reaction> for Reactions {
    fn from_iter<I: IntoIterator<Item = Reaction>>(all: I) -> Self {
        let mut indexed = Self::default();
        for (place, reaction) in all.into_iter().enumerate() {
            let list = |index: &mut BTreeMap<Id, Vec<usize>>, name: &Id| {
                let places = index.entry(name.clone()).or_default();
                places.extend((places.last() != Some(&place)).then_some(place));
            };
            reaction.facts.iter().for_each(|fact| list(&mut indexed.by_subject, fact.topic()));
            reaction.deeds.iter().filter_map(Deed::object).for_each(|name| list(&mut indexed.by_object, name));
            indexed.awaits_harm |= reaction.facts.iter().any(|fact| matches!(fact, Fact::Hurt(_)));
            indexed.lays_stairs |= reaction.deeds.iter().any(|deed| matches!(deed, Deed::Lay(Terrain::Stairs, _)));
            indexed.all.push(reaction);
        }
        indexed
    }
}

impl Deref for Reactions {
    type Target = [Reaction];

    fn deref(&self) -> &[Reaction] {
        &self.all
    }
}

impl Hash for Reactions {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.all.hash(state);
    }
}

impl Facts {
    pub fn contains(&self, fact: &Fact) -> bool {
        self.places.contains_key(fact)
    }

    pub fn push(&mut self, fact: Fact) {
        self.places.entry(fact.clone()).or_insert(self.all.len());
        self.all.push(fact);
    }

    /// How many facts there were when it went off. `None` if it has not.
    pub fn set_off_at(&self, reaction: &Reaction) -> Option<usize> {
        reaction.facts.iter().try_fold(0, |most, fact| Some(most.max(self.places.get(fact)? + 1)))
    }
}

impl FromIterator<Fact> for Facts {
    fn from_iter<I: IntoIterator<Item = Fact>>(all: I) -> Self {
        let mut facts = Self::default();
        all.into_iter().for_each(|fact| facts.push(fact));
        facts
    }
}

impl Deref for Facts {
    type Target = [Fact];

    fn deref(&self) -> &[Fact] {
        &self.all
    }
}

impl Hash for Facts {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.all.hash(state);
    }
}
