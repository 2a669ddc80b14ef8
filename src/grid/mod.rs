//! Points, grids, sight and distances. Nothing here knows about the game.

mod areas;
mod cells;
mod distance;
mod point;
mod sight;

pub(crate) use areas::Areas;
pub(crate) use cells::{CellCode, Grid};
pub(crate) use distance::Distances;
pub use point::Direction;
pub(crate) use point::{Edge, Point};
pub(crate) use sight::{cells_in_sight, is_in_sight, look_around, look_from};

#[cfg(test)]
mod tests;
