//! What an author has scripted: facts, the triggers that wait for them and their deeds, people, boulders and plates.

mod blame;
mod boulders;
mod circumstances;
mod deeds;
mod facts;
mod people;
mod plates;
mod triggers;

use self::plates::*;
pub(crate) use self::{blame::*, boulders::*, circumstances::*, deeds::*, facts::*, people::*, triggers::*};
