//! What a run is made of, and how systems read it and set each other off. No mechanic lives here.

mod agenda;
mod aim;
mod components;
mod dungeon;
mod events;
mod happenings;
mod map;
mod monster;
mod outlook;
mod params;
mod plot;
mod sight;

// Bevy's whole prelude would bring an `Event` and a `Command` of its own.
pub(super) use bevy::ecs::{
    prelude::{Bundle, Commands, Component, Entity, Has, In, Local, Query, Res, ResMut, Resource, Single, World},
    query::{QueryData, With, Without},
    system::SystemParam,
};

pub use self::dungeon::Status;
pub(super) use self::{agenda::*, happenings::*, params::*};
pub(crate) use self::{
    aim::*, components::*, dungeon::*, events::*, map::*, monster::*, outlook::*, plot::*, sight::*,
};
