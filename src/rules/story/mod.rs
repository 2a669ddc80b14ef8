//! What an author has scripted: facts and the deeds that follow from them, people and boulders.

mod blame;
mod boulders;
mod deeds;
mod facts;
mod people;

pub(crate) use self::{blame::*, boulders::*, deeds::*, facts::*, people::*};
