//! What can befall any creature, the player and monsters alike.

mod combat;
mod conditions;
mod death;
mod effects;
mod movement;
mod powers;
mod spawning;

pub(crate) use combat::{RAGE_POWER, blow_damage};
pub(super) use conditions::take_their_toll;
pub(crate) use conditions::{BURN_DAMAGE, POISON_DAMAGE, STIR_STEPS};
pub(super) use effects::Doer;
