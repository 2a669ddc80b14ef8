//! Exploring, running and travelling, from what the player knows.

mod route;
mod trip;

pub(crate) use route::{Routes, commands_here};
pub(crate) use trip::{Stop, Trip, TripGoal};

#[cfg(test)]
mod tests;
