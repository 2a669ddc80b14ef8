//! What can befall any creature, wherever it stands.

mod combat;
mod conditions;
mod death;
mod growth;
mod harm;
mod powers;
mod spawning;
mod waking;

pub(crate) use self::{combat::*, conditions::*, death::*, growth::*, harm::*, powers::*, spawning::*, waking::*};
