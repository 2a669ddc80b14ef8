//! What a room's `when` headers say: things that can happen, and what follows from them.

use std::{
    collections::{BTreeMap, BTreeSet},
    hash::{Hash, Hasher},
    ops::{Deref, RangeInclusive},
    sync::Arc,
};

use serde::{Deserialize, Serialize};

use crate::content::{DoorLabel, Id, Item, Location, Side, Terrain, Unhashed, limits};

/// One `when`, `whenever` or `answer` header.
#[derive(Clone, Debug, Hash)]
pub(crate) struct Reaction {
    pub facts: Vec<Fact>,
    pub needs: Vec<Requirement>,
    pub cadence: Cadence,
    pub clock: Option<Countdown>,
    pub deeds: Vec<Deed>,
    pub at: Unhashed<Location>,
}

#[derive(Clone, Debug, PartialEq, Hash)]
pub(crate) enum Cadence {
    Once,
    Always,
    /// With its words. The answers to a question follow it in their list.
    Answer(Unhashed<Arc<str>>),
}

/// In turns.
#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub(crate) enum Countdown {
    After(u16),
    /// It runs only while the rest of its trigger holds.
    Every(u16),
}

/// Something that must be so, or must not. Unlike a fact, it can stop being so.
#[derive(Clone, Debug, PartialEq, Hash)]
pub(crate) struct Requirement {
    pub state: Circumstance,
    pub is_negated: bool,
}

#[derive(Clone, Debug, PartialEq, Hash)]
pub(crate) enum Circumstance {
    Happened(Fact),
    Mark(Id, RangeInclusive<u16>),
    Carried(Id, u16),
    /// At least so many of a name, or else all.
    Many(Id, Counted, Option<u16>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Counted {
    Killed,
    Pressed,
    Taken,
}

/// What keeps a plate down that would rise without it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum PlateLoad {
    Anything,
    Boulder,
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
    /// Creatures, and items that lie in a room.
    Remove(Id),
    Give(Item),
    /// With the kind of the person who says it, if that is stated.
    Say(Unhashed<(Option<Id>, Arc<str>)>),
    Ask(Unhashed<(Option<Id>, Arc<str>)>),
    Remember(Id, Remembering),
    /// With no words, there is none any more.
    Goal(Unhashed<Arc<str>>),
    Descend,
    End(RunEnding),
    Sound(Unhashed<Id>),
    Music(Unhashed<Id>),
}

#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub(crate) enum Remembering {
    Set,
    Clear,
    Count,
}

impl Remembering {
    pub fn of(self, value: u16) -> u16 {
        match self {
            Self::Set => value.max(1),
            Self::Clear => 0,
            Self::Count => value.saturating_add(1).min(limits::COUNT),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Hash)]
pub(crate) struct RunEnding {
    pub is_win: bool,
    pub words: Unhashed<Arc<str>>,
}

impl RunEnding {
    pub fn by_the_stairs() -> Self {
        Self { is_win: true, words: Unhashed::default() }
    }

    /// A win with no words of its own has the pack's. There may be none.
    pub fn words_in<'a>(&'a self, victory: &'a str) -> &'a str {
        if self.is_win && self.words.is_empty() { victory } else { &self.words }
    }

    /// Whether it has these words in it, in any case. With none, any win is sought.
    pub fn is_sought(&self, words: &str, victory: &str) -> bool {
        let own = Some(self.words_in(victory)).filter(|own| !own.is_empty() || !self.is_win).unwrap_or(PLAIN_VICTORY);
        if words.is_empty() { self.is_win } else { own.to_lowercase().contains(&words.to_lowercase()) }
    }
}

pub(crate) const PLAIN_VICTORY: &str = "You have found the way out.";

/// Whether a name that is counted, such as `rats`, means something of this name or id.
pub(crate) fn is_counted_as(own: &str, counted: &str) -> bool {
    let plural = |ending: &str| counted.strip_suffix(ending).is_some_and(|stem| stem == own);
    ["", "s", "es"].into_iter().any(plural)
}

impl Reaction {
    /// Whether the floor's facts alone tell when it goes off: once, with the last of its own.
    pub fn is_plain(&self) -> bool {
        self.needs.is_empty() && self.clock.is_none() && self.cadence == Cadence::Once
    }

    /// Whether it can go off only at the moment of one of its events.
    pub fn waits_for_an_event(&self) -> bool {
        !matches!(self.clock, Some(Countdown::Every(_)))
            && self.facts.iter().any(|fact| self.cadence == Cadence::Always || fact.is_momentary())
    }

    pub fn is_answer(&self) -> bool {
        matches!(self.cadence, Cadence::Answer(_))
    }

    pub fn question(&self) -> Option<&(Option<Id>, Arc<str>)> {
        self.deeds.iter().find_map(|deed| if let Deed::Ask(question) = deed { Some(&question.0) } else { None })
    }

    /// With those that must not have happened.
    pub fn all_facts(&self) -> impl Iterator<Item = &Fact> {
        let others = self.needs.iter().filter_map(|need| match &need.state {
            Circumstance::Happened(fact) => Some(fact),
            _ => None,
        });
        self.facts.iter().chain(others)
    }

    /// The cells, creatures and items that it waits for.
    pub fn subjects(&self) -> impl Iterator<Item = &Id> {
        self.all_facts().filter_map(Fact::subject).chain(self.counts().map(|(name, _)| name))
    }

    pub fn counts(&self) -> impl Iterator<Item = (&Id, Counted)> {
        self.needs.iter().filter_map(|need| match &need.state {
            Circumstance::Many(name, counted, _) => Some((name, *counted)),
            _ => None,
        })
    }

    pub fn marks_read(&self) -> impl Iterator<Item = &Id> {
        self.needs
            .iter()
            .filter_map(|need| if let Circumstance::Mark(mark, _) = &need.state { Some(mark) } else { None })
    }

    pub fn marks_changed(&self) -> impl Iterator<Item = (&Id, Remembering)> {
        self.deeds
            .iter()
            .filter_map(|deed| if let Deed::Remember(mark, how) = deed { Some((mark, *how)) } else { None })
    }

    /// Those that must be carried or handed over.
    pub fn items_wanted(&self) -> impl Iterator<Item = &Id> {
        let carried = self.needs.iter().filter_map(|need| match &need.state {
            Circumstance::Carried(item, _) if !need.is_negated => Some(item),
            _ => None,
        });
        carried.chain(
            self.facts.iter().filter_map(|fact| if let Fact::Given(_, item, _) = fact { Some(item) } else { None }),
        )
    }

    /// Whether a plate of this name has a part in it.
    pub fn heeds_plate(&self, name: &Id) -> bool {
        self.facts.contains(&Fact::Pressed(name.clone()))
            || self.counts().any(|(own, counted)| counted == Counted::Pressed && is_counted_as(name, own))
    }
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
    /// Of a plate that rises again.
    pub load: Option<PlateLoad>,
    /// Only a generator puts these up.
    pub label: Option<DoorLabel>,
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

    /// Whether it is over as soon as it has happened.
    pub fn is_momentary(&self) -> bool {
        matches!(self, Self::Entered(_) | Self::SpokenTo(_) | Self::Given(..) | Self::RoomEntered(_))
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
            Self::Open(name)
            | Self::Shut(name)
            | Self::Lay(_, name)
            | Self::Spawn(_, name)
            | Self::Turn(name, _)
            | Self::Remove(name) => Some(name),
            _ => None,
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
    /// The places of all but the plain ones and the answers.
    pub lively: Vec<usize>,
    /// The names of which they ask how many are killed, pressed or taken.
    pub counted: BTreeSet<(Id, Counted)>,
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

    /// Those that go off with a fact.
    pub fn awaiting<'a>(&'a self, fact: &Fact) -> impl Iterator<Item = (usize, &'a Reaction)> + use<'a> {
        let fact = fact.clone();
        self.about(fact.topic()).filter(move |(_, reaction)| reaction.facts.contains(&fact))
    }

    /// Whether any asks if it has happened.
    pub fn mentions(&self, fact: &Fact) -> bool {
        self.about(fact.topic()).any(|(_, reaction)| reaction.all_facts().any(|own| own == fact))
    }

    pub fn answers_to(&self, question: usize) -> impl Iterator<Item = (usize, &Reaction)> {
        self.all.iter().enumerate().skip(question + 1).take_while(|(_, reaction)| reaction.is_answer())
    }

    pub fn question_of(&self, answer: usize) -> usize {
        self.all[..answer].iter().rposition(|reaction| !reaction.is_answer()).unwrap_or_default()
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
            reaction.all_facts().for_each(|fact| list(&mut indexed.by_subject, fact.topic()));
            reaction.deeds.iter().filter_map(Deed::object).for_each(|name| list(&mut indexed.by_object, name));
            indexed.lively.extend((!reaction.is_plain() && !reaction.is_answer()).then_some(place));
            indexed.counted.extend(reaction.counts().map(|(name, counted)| (name.clone(), counted)));
            indexed.awaits_harm |= reaction.all_facts().any(|fact| matches!(fact, Fact::Hurt(_)));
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

    /// How many facts there were when a plain one went off. `None` if it has not, and for any other.
    pub fn set_off_at(&self, reaction: &Reaction) -> Option<usize> {
        reaction.is_plain().then_some(())?;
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
