//! What it takes to get past a barrier, and which things provide that.

use std::ops::BitOrAssign;

use crate::content::{Definitions, Id, Purpose, Terrain, Thing, Tool, Trait};

/// A set of ways past barriers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Tools(u8);

impl Tools {
    pub const NONE: Self = Self(0);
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

    /// What its abilities, its death and its words could be made to do. Of one that shoves or summons, anything is believed.
    pub fn of_monster(id: &str, definitions: &Definitions) -> Self {
        let Some(monster) = definitions.monsters.get(id) else { return Self::NONE };
        let by_traits = monster
            .traits
            .iter()
            .flat_map(|each| each.on_hit().iter().chain(each.on_death().into_iter().flat_map(|act| &act.effects)));
        let effects =
            monster.abilities.iter().flat_map(|ability| &ability.effects).chain(by_traits).map(|effect| effect.facts());
        let mut tools = if monster.traits.contains(&Trait::FireTrail) { Self::FIRE } else { Self::NONE };
        for facts in effects {
            tools |= facts.opens.map_or(Self::NONE, Self::only);
            if facts.shoves || matches!(facts.purpose, Purpose::Summons(_)) {
                tools |= Self(!Self::only(Tool::Key).0);
            }
        }
        monster.words.iter().for_each(|cutting| tools |= definitions.words[&cutting.word].tools());
        tools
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
