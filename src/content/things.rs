use std::sync::Arc;

use super::Terrain;

/// The name by which files refer to a monster, an item, a table or a class.
pub(crate) type Id = Arc<str>;

/// What a glyph can stand for.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Thing {
    Terrain(Terrain),
    Start,
    Monster(Id),
    Item(Id),
    Table(Id),
}

impl Thing {
    pub const FLOOR: Self = Self::Terrain(Terrain::Floor);
    pub const WALL: Self = Self::Terrain(Terrain::Wall);
    pub const STAIRS: Self = Self::Terrain(Terrain::Stairs);

    /// The ids that no pack can redefine.
    pub const BUILT_IN: [(&str, Self); 4] =
        [("wall", Self::WALL), ("floor", Self::FLOOR), ("stairs", Self::STAIRS), ("start", Self::Start)];

    pub fn id(&self) -> &str {
        match self {
            Self::Monster(id) | Self::Item(id) | Self::Table(id) => id,
            Self::Terrain(Terrain::Wall) => "wall",
            Self::Terrain(Terrain::Floor) => "floor",
            Self::Terrain(Terrain::Stairs) => "stairs",
            Self::Start => "start",
        }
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

    pub fn only(&self) -> Option<&Thing> {
        match &*self.0 {
            [(thing, _)] => Some(thing),
            _ => None,
        }
    }
}
