//! The cursor on the board, and what is being aimed with it.

use bevy::prelude::*;

use crate::{
    game::core::states::{self, Screen},
    grid::Point,
    rules::{Command, Knowledge},
};

/// Exists on the two screens that have one.
#[derive(Resource)]
pub struct Cursor(pub Point);

/// Exists while something is being aimed. A number is the slot of an item or a word.
#[derive(Resource, Clone, Copy, PartialEq)]
pub enum Aiming {
    Use(usize),
    Throw(usize),
    Write(usize),
    Cut,
}

impl Aiming {
    /// A cut is of the first word.
    pub fn at(self, cell: Point) -> Command {
        match self {
            Self::Use(slot) => Command::UseAt(slot, cell.into()),
            Self::Throw(slot) => Command::Throw(slot, cell.into()),
            Self::Write(slot) => Command::Write(slot, cell.into()),
            Self::Cut => Command::Cut(0, cell.into()),
        }
    }
}

pub fn is_cutting(aiming: Option<Res<Aiming>>) -> bool {
    aiming.is_some_and(|aiming| *aiming == Aiming::Cut)
}

pub fn plugin(app: &mut App) {
    app.add_systems(OnExit(Screen::Targeting), |mut commands: Commands| commands.remove_resource::<Aiming>());
}

pub fn aim(world: &mut World, aiming: Aiming) {
    let inventory = &world.resource::<Knowledge>().player.inventory;
    if !matches!(aiming, Aiming::Use(slot) | Aiming::Throw(slot) if inventory.get(slot).is_none()) {
        world.insert_resource(aiming);
        states::go(world, Screen::Targeting);
    }
}
