use std::{ops::Deref, sync::Arc};

use bevy::ecs::prelude::*;

use crate::{
    content::{Definitions, Durations, Id, Mind, MonsterSnapshot, Stats, Trait},
    grid::Point,
};

/// Which definition an entity is an example of: a class, a monster or an item.
#[derive(Component, Clone, Debug)]
pub(crate) struct Kind(pub Id);

#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub(crate) struct Position(pub Point);

/// Grows with each monster spawned and each thing laid down. It settles every tie, because
/// queries come in no particular order.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Order(pub u64);

impl Order {
    pub const PLAYER: Self = Self(0);
}

#[derive(Component, Clone, Copy, Debug)]
pub(crate) struct Fighter {
    pub hp: i32,
    pub max_hp: i32,
    pub defense: i32,
    pub power: i32,
}

impl Fighter {
    pub(super) fn new(stats: Stats, hp: i32) -> Self {
        Self { hp, max_hp: stats.hp, defense: stats.defense, power: stats.power }
    }

    pub fn is_alive(&self) -> bool {
        self.hp > 0
    }
}

/// All that apply: a monster's own, or the player's from class, perks and gear.
#[derive(Component, Clone, Debug)]
pub(crate) struct Traits(pub Arc<[Trait]>);

impl Deref for Traits {
    type Target = [Trait];

    fn deref(&self) -> &[Trait] {
        &self.0
    }
}

#[derive(Component, Clone, Copy, Debug)]
pub(crate) struct Conditions(pub Durations);

#[derive(Component, Clone, Copy, Debug)]
pub(crate) struct Player {
    pub sight: i32,
    pub slots: usize,
}

#[derive(Component, Clone, Debug)]
pub(crate) struct Ai {
    pub mind: Mind,
    /// Whether the player could see it when the turn began. If not, it takes no unfair advantage.
    pub watched: bool,
    /// Newly come or newly woken, it does nothing more this turn.
    pub sits_out: bool,
}

#[derive(Component, Clone, Copy, Debug)]
pub(crate) struct Item {
    /// The charges that it has lost.
    pub spent: u16,
}

#[derive(Component, Debug)]
pub(crate) struct Remains;

pub(super) fn monster_bundle(
    monster: &MonsterSnapshot,
    order: Order,
    definitions: &Definitions,
) -> impl Bundle + use<> {
    let definition = &definitions.monsters[&monster.id];
    (
        (Kind(monster.id.clone()), Position(monster.at), order),
        (Fighter::new(definition.stats(), monster.hp), Traits(definition.traits.clone())),
        (Conditions(monster.conditions), Ai { mind: monster.mind.clone(), watched: false, sits_out: true }),
    )
}
