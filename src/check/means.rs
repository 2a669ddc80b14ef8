//! What it takes to get past a barrier, and which things provide that.

use std::ops::BitOrAssign;

use crate::content::{Condition, Definitions, Effect, Id, Terrain, Thing, Trait};

/// A set of ways past barriers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Means(u8);

impl Means {
    pub const NONE: Self = Self(0);
    pub const FIRE: Self = Self(1);
    const KEY: Self = Self(2);
    const FROST: Self = Self(4);
    const FLIGHT: Self = Self(8);
    const SWIMMING: Self = Self(16);

    pub fn of(thing: &Thing, definitions: &Definitions) -> Self {
        let mut means = Self::of_ground(thing.ground());
        means |= match thing.bare() {
            Thing::Item(id) => Self::of_items([id], definitions),
            Thing::Fire => Self::FIRE,
            _ => Self::NONE,
        };
        means
    }

    pub fn of_ground(terrain: Terrain) -> Self {
        if matches!(terrain, Terrain::Lamp | Terrain::FireTrap) { Self::FIRE } else { Self::NONE }
    }

    pub fn of_items<'a>(ids: impl IntoIterator<Item = &'a Id>, definitions: &Definitions) -> Self {
        let mut means = Self::NONE;
        for item in ids.into_iter().map(|id| &definitions.items[id]) {
            means |= if item.unlocks { Self::KEY } else { Self::NONE };
            for effect in item.effects() {
                means |= match effect {
                    Effect::Fire(_) | Effect::Flames(_) => Self::FIRE,
                    Effect::Frost(_) => Self::FROST,
                    Effect::Blink | Effect::Swap | Effect::Inflict(Condition::Flying, _) => Self::FLIGHT,
                    _ => Self::NONE,
                };
            }
            for each in &item.traits {
                means |= match each {
                    Trait::Flies => Self::FLIGHT,
                    Trait::Swims => Self::SWIMMING,
                    _ => Self::NONE,
                };
            }
        }
        means
    }

    /// No means opens a gate.
    pub fn get_past(self, terrain: Terrain) -> bool {
        let any_of = |wanted: &[Self]| wanted.iter().any(|one| self.0 & one.0 != 0);
        match terrain {
            Terrain::LockedDoor => any_of(&[Self::KEY]),
            Terrain::Shelf => any_of(&[Self::FIRE]),
            Terrain::DeepWater => any_of(&[Self::FROST, Self::FLIGHT, Self::SWIMMING]),
            Terrain::Lava => any_of(&[Self::FROST, Self::FLIGHT]),
            Terrain::Chasm => any_of(&[Self::FLIGHT]),
            _ => terrain != Terrain::Gate,
        }
    }
}

impl BitOrAssign for Means {
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}
