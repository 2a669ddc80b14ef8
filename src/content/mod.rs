//! Text in, typed data or diagnostics out.
//!
//! [`Reading`] gathers a pack's files as [`Sources`], and [`Pack::compile`] turns those into what
//! the rules use. A save keeps the sources, so it never depends on the files again.

mod definitions;
mod diagnostic;
mod level;
mod library;
pub(crate) mod limits;
mod manifest;
mod pack;
mod place;
mod reading;
mod ron_file;
pub(crate) mod room;
mod snapshot;
mod source;
mod stable_hash;
mod stored;
mod things;
mod tileset;

pub(crate) use definitions::{Definitions, Effect, Stats, Tables};
pub(crate) use diagnostic::{Diagnostic, Diagnostics, Location, Severity, did_you_mean, plural};
pub(crate) use level::Level;
pub(crate) use library::{Library, PackAddress};
pub(crate) use pack::{Floor, Layout, Pack, Vaults};
pub(crate) use place::Place;
pub(crate) use reading::Reading;
pub(crate) use ron_file::{describe_ron_error, within};
pub(crate) use room::RoomTemplate;
pub(crate) use snapshot::{MonsterSnapshot, Placed, RoomSnapshot, Terrain};
pub(crate) use source::{Role, SourceFile, Sources, printable};
pub(crate) use stable_hash::stable_hash;
pub(crate) use stored::{Stored, StoredError};
pub(crate) use things::{Choice, Id, Thing};
pub(crate) use tileset::Tileset;
