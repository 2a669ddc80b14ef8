//! What it takes to get past a barrier, and which things provide that.

use std::ops::BitOrAssign;

use crate::content::{Definitions, Id, OwnTerrain, Terrain, Thing, Tool, Trait};

/// A set of ways past barriers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Tools(u8);

impl Tools {
    pub const NONE: Self = Self(0);
    pub const ALL_BUT_KEYS: Self = Self(!Self::only(Tool::Key).0);
    pub const FIRE: Self = Self::only(Tool::Fire);

    pub const fn only(tool: Tool) -> Self {
        Self(1 << tool as u8)
    }

    pub fn has(self, tool: Tool) -> bool {
        self.0 & Self::only(tool).0 != 0
    }

    pub fn of_traits(traits: &[Trait]) -> Self {
        Self(traits.iter().filter_map(|each| each.facts().opens).fold(0, |all, tool| all | Self::only(tool).0))
    }

    pub fn shared_with(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    pub fn of(thing: &Thing, definitions: &Definitions) -> Self {
        let mut tools = Self::of_ground(thing.ground());
        tools |= match thing.bare() {
            Thing::Item(id) => Self::of_items([id], definitions),
            Thing::Fire => Self::FIRE,
            _ => Self::NONE,
        };
        let own = thing.setting().and_then(|setting| definitions.terrain.get(setting.mark.ground.as_ref()?));
        tools |= own.map_or(Self::NONE, Self::of_own_ground);
        tools
    }

    pub fn of_ground(terrain: Terrain) -> Self {
        if matches!(terrain, Terrain::Lamp | Terrain::FireTrap) { Self::FIRE } else { Self::NONE }
    }

    pub fn of_items<'a>(ids: impl IntoIterator<Item = &'a Id>, definitions: &Definitions) -> Self {
        let mut tools = Self::NONE;
        for item in ids.into_iter().map(|id| &definitions.items[id]) {
            let by_effects = item.effects().filter_map(|effect| effect.facts().opens);
            tools |= Self::of_traits(&item.traits);
            for tool in by_effects.chain(item.unlocks.then_some(Tool::Key)) {
                tools |= Self::only(tool);
            }
        }
        tools
    }

    /// What entering one of the pack's own terrains gives.
    pub fn of_own_ground(ground: &OwnTerrain) -> Self {
        Self(
            ground
                .on_enter
                .iter()
                .filter_map(|effect| effect.facts().opens)
                .fold(0, |all, tool| all | Self::only(tool).0),
        )
    }

    /// No tool opens a gate.
    pub fn get_past(self, terrain: Terrain) -> bool {
        let any_of = |wanted: &[Tool]| wanted.iter().any(|&tool| self.has(tool));
        match terrain {
            Terrain::LockedDoor => any_of(&[Tool::Key]),
            Terrain::Shelf => any_of(&[Tool::Fire]),
            Terrain::DeepWater => any_of(&[Tool::Frost, Tool::Flight, Tool::Swimming, Tool::Wading]),
            Terrain::Lava => any_of(&[Tool::Frost, Tool::Flight, Tool::Wading]),
            Terrain::Chasm => any_of(&[Tool::Flight]),
            _ => !matches!(terrain, Terrain::Gate | Terrain::Boulder),
        }
    }
}

impl BitOrAssign for Tools {
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}
