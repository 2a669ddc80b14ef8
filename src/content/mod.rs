//! Text in, typed data or diagnostics out.
//!
//! [`Reading`] gathers a pack's files as [`Sources`], and [`Pack::compile`] turns those into what
//! the rules use. A save keeps the sources, so it never depends on the files again.

mod acts;
mod alterations;
mod archive;
mod definitions;
mod diagnostic;
mod editions;
mod effects;
mod floor_entry;
mod floors;
mod hashing;
mod kinds;
mod level;
mod lexicon;
mod library;
pub(crate) mod limits;
mod locator;
mod manifest;
mod names;
mod own_terrain;
mod pack;
mod place;
mod reading;
mod references;
mod ron_file;
pub(crate) mod room;
mod routes;
mod script;
mod snapshot;
mod source;
mod stored;
mod strays;
mod terrain;
mod things;
mod tileset;
mod tools;
mod traits;
mod words;

pub(crate) use acts::{Act, Condition, Element, Gas, Reach};
pub(crate) use alterations::Alterations;
pub(crate) use archive::{PICTURE_FILE, to_zip};
pub(crate) use definitions::{Definitions, Tables};
pub(crate) use diagnostic::{Diagnostic, Diagnostics, Location, Severity, did_you_mean, plural};
pub(crate) use editions::{Badge, Doom, Feat, Hardship};
pub(crate) use effects::{Effect, Mention, Need, Purpose, Tool};
pub(crate) use floor_entry::Generator;
pub(crate) use hashing::{fingerprint, hash_bytes};
pub(crate) use kinds::{Ability, Article, Class, ItemKind, Side, Stats, Wear};
pub(crate) use level::Level;
pub(crate) use library::{Library, PackAddress};
pub(crate) use locator::Locator;
pub(crate) use manifest::Goal;
pub(crate) use own_terrain::OwnTerrain;
pub(crate) use pack::{Encounters, Floor, Layout, Pack, Vaults};
pub(crate) use place::Place;
pub(crate) use reading::Reading;
pub(crate) use ron_file::{Name, Unhashed, describe_ron_error, is_unknown_word, within};
pub(crate) use room::RoomTemplate;
pub(crate) use script::{Deed, Fact, Mark, Price, Reaction};
pub(crate) use snapshot::{
    Air, CellMarks, Durations, Echo, Item, Lying, Mind, MonsterSnapshot, Placed, RoomSnapshot, WindUp,
};
pub(crate) use source::{Role, SourceFile, Sources, printable};
pub(crate) use stored::{Stored, StoredError};
pub(crate) use terrain::Terrain;
pub(crate) use things::{Choice, Id, Setting, Thing};
pub(crate) use tileset::{Tileset, decode_png};
pub(crate) use tools::Tools;
pub(crate) use traits::{Trait, is_immune, total};
pub(crate) use words::{Build, Cutting, Knack, Meaning, Proviso, Spread, Trigger, Word, WordKind, knack_total};
