use std::sync::Arc;

use crate::content::{Gas, Item, Mark, Terrain};

/// The name by which files refer to a monster, an item, a table, a class or a perk.
pub(crate) type Id = Arc<str>;

/// What a glyph can stand for.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Thing {
    Terrain(Terrain),
    Start,
    Fire,
    Gas(Gas),
    Monster(Id),
    Item(Id),
    Table(Id),
    /// As in `orc asleep on grass`. The inner thing is neither set itself, nor terrain other than floor.
    Set(Box<Thing>, Box<Setting>),
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Setting {
    pub ground: Option<Terrain>,
    /// `None` leaves it to the campaign.
    pub asleep: Option<bool>,
    /// Of an item. `None` is one.
    pub count: Option<u16>,
    /// Of a monster.
    pub carries: Option<Item>,
    /// A monster's extra word.
    pub extra: Option<Id>,
    /// A monster takes the name, and the cell has the rest.
    pub mark: Mark,
}

impl Thing {
    pub const FLOOR: Self = Self::Terrain(Terrain::Floor);

    /// What needs no definition.
    pub fn built_in() -> impl Iterator<Item = Self> {
        let others = [Self::Start, Self::Fire, Self::Gas(Gas::Poison), Self::Gas(Gas::Firedamp)];
        Terrain::all().map(Self::Terrain).chain(others)
    }

    pub fn id(&self) -> &str {
        match self {
            Self::Monster(id) | Self::Item(id) | Self::Table(id) => id,
            Self::Terrain(terrain) => terrain.id(),
            Self::Start => "start",
            Self::Fire => "fire",
            Self::Gas(Gas::Poison) => "poison_gas",
            Self::Gas(Gas::Firedamp) => "firedamp",
            Self::Set(thing, _) => thing.id(),
        }
    }

    /// The terrain of its cell.
    pub fn ground(&self) -> Terrain {
        match self {
            Self::Terrain(terrain) => *terrain,
            Self::Set(_, setting) => setting.ground.unwrap_or(Terrain::Floor),
            _ => Terrain::Floor,
        }
    }

    pub fn setting(&self) -> Option<&Setting> {
        if let Self::Set(_, setting) = self { Some(setting) } else { None }
    }

    /// Even under a boulder.
    pub fn is_plate(&self) -> bool {
        let beneath = self.setting().and_then(|setting| setting.mark.beneath.as_ref());
        self.ground() == Terrain::Plate || beneath.is_some_and(|(ground, _)| *ground == Terrain::PressedPlate)
    }

    /// Without its setting.
    pub fn bare(&self) -> &Self {
        if let Self::Set(thing, _) = self { thing } else { self }
    }
}

/// One or more things, each with a weight above zero.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Choice(Arc<[(Thing, u32)]>);

impl Choice {
    pub fn certain(thing: Thing) -> Self {
        Self(Arc::new([(thing, 1)]))
    }

    /// `None` if no option has any weight.
    pub fn among(options: impl IntoIterator<Item = (Thing, u32)>) -> Option<Self> {
        let options: Arc<[_]> = options.into_iter().filter(|(_, weight)| *weight > 0).collect();
        (!options.is_empty()).then_some(Self(options))
    }

    pub fn options(&self) -> &[(Thing, u32)] {
        &self.0
    }

    pub fn things(&self) -> impl Iterator<Item = &Thing> {
        self.0.iter().map(|(thing, _)| thing)
    }

    pub fn is_start(&self) -> bool {
        self.only().is_some_and(|thing| *thing.bare() == Thing::Start)
    }

    pub fn only(&self) -> Option<&Thing> {
        match &*self.0 {
            [(thing, _)] => Some(thing),
            _ => None,
        }
    }
}
