//! Effects: carrying them out, and the traits and ground that set them off.

mod apply;
mod sources;

pub(crate) use self::{apply::*, sources::*};
