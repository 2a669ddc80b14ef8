//! Exploring, running and travelling. It decides from [`Knowledge`] alone, so it cannot use what
//! the player has not seen.

mod knowledge;
mod route;
mod trip;

pub(crate) use knowledge::Knowledge;
pub(crate) use trip::{Goal, Stop, Trip};

#[cfg(test)]
mod tests;
