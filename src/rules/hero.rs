//! The player as plain data, and what follows from it.

use std::sync::Arc;

use bevy::ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Board, Growth, Inventory, Stage, components::*};
use crate::{
    content::{Definitions, Durations, Id, Pack, Stats, Trait, is_default, room::Outfit},
    grid::Point,
};

#[derive(Clone, Debug, PartialEq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Hero {
    pub hp: i32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub conditions: Durations,
    pub inventory: Inventory,
    #[serde(default, skip_serializing_if = "is_default")]
    pub growth: Growth,
}

fn traits_of(class: &Id, inventory: &Inventory, growth: &Growth, definitions: &Definitions) -> Arc<[Trait]> {
    let gear = inventory.iter().filter(|(_, held)| held.worn).map(|(_, held)| &definitions.items[&held.id].traits);
    let perks =
        growth.perks.iter().flat_map(|(perk, &rank)| std::iter::repeat_n(&definitions.perks[perk].traits, rank.into()));
    [&definitions.classes[class].traits].into_iter().chain(gear).chain(perks).flatten().cloned().collect()
}

impl Hero {
    pub(super) fn fresh(pack: &Pack, class: &Id) -> Self {
        let definition = &pack.definitions.classes[class];
        let inventory = Inventory::of_kit(&definition.kit, definition.slots as usize, pack);
        let hero = Self { hp: 0, conditions: Durations::default(), inventory, growth: Growth::default() };
        Self { hp: hero.stats(class, &pack.definitions).hp, ..hero }
    }

    pub fn stats(&self, class: &Id, definitions: &Definitions) -> Stats {
        definitions.classes[class].stats(&traits_of(class, &self.inventory, &self.growth, definitions))
    }

    /// As the headers of a room have it.
    pub fn outfit(&mut self, outfit: &Outfit, class: &Id, pack: &Pack) {
        if let Some(kit) = &outfit.kit {
            self.inventory = Inventory::of_kit(kit, pack.definitions.classes[class].slots as usize, pack);
        }
        if let Some(health) = outfit.health {
            (self.hp, self.conditions) = (health, Durations::default());
        }
        self.hp = self.hp.min(self.stats(class, &pack.definitions).hp);
    }

    pub(super) fn bundle(self, class: &Id, at: Point, definitions: &Definitions) -> impl Bundle + use<> {
        let definition = &definitions.classes[class];
        let traits = traits_of(class, &self.inventory, &self.growth, definitions);
        (
            (Player { sight: definition.sight, slots: definition.slots as usize }, Kind(class.clone()), Order::PLAYER),
            (Position(at), Fighter::new(definition.stats(&traits), self.hp), Traits(traits)),
            (Conditions(self.conditions), self.inventory, self.growth),
        )
    }
}

impl Board<'_, '_> {
    pub fn hero(&self) -> Hero {
        let player = &self.player;
        Hero {
            hp: player.fighter.hp,
            conditions: player.conditions.0,
            inventory: player.inventory.clone(),
            growth: player.growth.clone(),
        }
    }
}

impl Stage<'_, '_> {
    /// Brings the player's traits and numbers in line with their gear and perks.
    pub(super) fn refit(&mut self) {
        let Ok(mut body) = self.bodies.get_mut(self.hero.entity) else { return };
        let definitions = self.dungeon.definitions();
        body.traits.0 = traits_of(&body.kind.0, &self.hero.inventory, &self.hero.growth, definitions);
        let stats = definitions.classes[&body.kind.0].stats(&body.traits);
        *body.fighter = Fighter::new(stats, body.fighter.hp.min(stats.hp));
    }
}
