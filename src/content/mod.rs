//! Text in, typed data or diagnostics out.
//!
//! [`Reading`] gathers a pack's files as [`Sources`], and [`Pack::compile`] turns those into what
//! the rules use. A save keeps the sources, so it never depends on the files again.

mod definitions;
mod diagnostics;
mod files;
mod hashing;
pub(crate) mod limits;
mod pack;
pub(crate) mod room;
mod tileset;

pub(crate) use definitions::{
    Definitions, Tables,
    acts::{Act, Condition, Element, Gas, Reach},
    alterations::Alterations,
    effects::{Effect, Mention, Need, Purpose, Tool},
    kinds::{Ability, Article, Class, ItemKind, PAGES_READ, Side, Stats, Wear},
    lexicon::WordLot,
    own_terrain::OwnTerrain,
    tools::Tools,
    traits::{Trait, is_immune, total},
    words::{
        Build, Cutting, Grammar, Heed, Knack, Manner, Meaning, Proviso, Spread, Trigger, Word, WordKind, knack_total,
    },
};
pub(crate) use diagnostics::{Diagnostic, Diagnostics, Location, Severity, did_you_mean, locator::Locator, plural};
pub(crate) use files::{
    archive::{PICTURE_FILE, is_packed, is_zip, to_zip, unpack},
    library::{Alias, Library, PackAddress},
    place::{Place, folded, sort_naturally},
    ron_file::{Name, Unhashed, describe_ron_error, is_unknown_word, within},
    sounds::SOUND_FOLDERS,
    source::{Role, SourceFile, Sources, printable},
    stored::{Stored, StoredError},
};
pub(crate) use hashing::{Indices, fingerprint, hash_bytes, interned};
pub(crate) use pack::{
    Branching, Encounters, Floor, Layout, Pack, Vaults,
    editions::{Badge, Doom, Feat, Hardship},
    floor_entry::{FloorPlan, Generator, Twist},
    level::Level,
    manifest::Goal,
    reading::Reading,
    variant::Variant,
    vocabulary::Vocabulary,
};
pub(crate) use room::{
    Legend, RoomDocument, RoomTemplate,
    label::{Access, DoorLabel},
    script::{
        Cadence, Circumstance, Countdown, Counted, Deed, Fact, Facts, Mark, PLAIN_VICTORY, PlateLoad, Price, Reaction,
        Reactions, Remembering, Requirement, RunEnding, is_counted_as,
    },
    snapshot::{
        Air, CellMarks, Durations, Echo, Inlay, Item, Lying, Mind, MonsterSnapshot, Placed, RoomSnapshot, WindUp,
    },
    terrain::Terrain,
    things::{Choice, Id, Setting, Thing},
};
pub(crate) use tileset::{Tileset, decode_png};
