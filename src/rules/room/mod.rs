//! The room's cells: what a reach covers, what the ground does, and fire and gas.

mod aim;
mod air;
mod ground;

pub(crate) use aim::{Aim, THROW_RANGE};
pub(crate) use air::EXPLOSION_DAMAGE;
pub(super) use air::drift_and_burn;
pub(crate) use ground::{DROWNING_DAMAGE, LAVA_DAMAGE, SPIKE_DAMAGE};
