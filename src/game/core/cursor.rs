//! The cursor on the board, and what is being aimed with it.

use bevy::prelude::*;

use super::states::{self, Screen};
use crate::{
    grid::Point,
    rules::{Command, Knowledge},
};

/// Exists on the two screens that have one.
#[derive(Resource)]
pub struct Cursor(pub Point);

/// Exists while an item is being aimed.
#[derive(Resource)]
pub struct Aiming {
    pub slot: usize,
    pub is_throw: bool,
}

impl Aiming {
    pub fn at(&self, cell: Point) -> Command {
        if self.is_throw { Command::Throw(self.slot, cell.into()) } else { Command::UseAt(self.slot, cell.into()) }
    }
}

pub fn plugin(app: &mut App) {
    app.add_systems(OnExit(Screen::Targeting), |mut commands: Commands| commands.remove_resource::<Aiming>());
}

pub fn aim(world: &mut World, aiming: Aiming) {
    if world.resource::<Knowledge>().player.inventory.get(aiming.slot).is_some() {
        world.insert_resource(aiming);
        states::go(world, Screen::Targeting);
    }
}
