//! Exploring, running and travelling, from what the player knows.

mod fight;
mod route;
mod trip;

pub(crate) use fight::fight_nearest;
pub(crate) use route::{Routes, commands_here};
pub(crate) use trip::{Stop, Trip, TripGoal};

#[cfg(test)]
mod tests;
