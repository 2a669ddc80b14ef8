use bevy::ecs::prelude::*;

use crate::{
    content::{Id, Stats},
    grid::Point,
};

/// Which definition an entity is an example of: a class, a monster or an item.
#[derive(Component, Clone, Debug)]
pub(crate) struct Kind(pub Id);

/// An item that is carried has none.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub(crate) struct Position(pub Point);

/// Grows with each monster spawned and each thing laid down. It settles every tie, because
/// queries come in no particular order.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Order(pub u64);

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

#[derive(Component, Debug)]
pub(crate) struct Player {
    pub sight: i32,
}

#[derive(Component, Debug)]
pub(crate) struct Inventory {
    /// In slot order, with no gaps.
    pub items: Vec<Entity>,
    pub slots: usize,
}

#[derive(Component, Clone, Copy, Debug)]
pub(crate) struct Ai {
    pub last_saw_player: Option<Point>,
}

#[derive(Component, Clone, Copy, Debug)]
pub(crate) struct Confused {
    /// At zero, the next turn is spent recovering.
    pub turns_left: u32,
}

#[derive(Component, Debug)]
pub(crate) struct Item;

#[derive(Component, Debug)]
pub(crate) struct Remains;
