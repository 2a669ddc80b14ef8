//! The stated limits of a pack. `docs/levels.md` lists them for authors.

pub const ROOM_SIDE: usize = 256;
pub const FILE_BYTES: u64 = 4 << 20;
pub const PACK_BYTES: usize = 32 << 20;
pub const PACK_ROOMS: usize = 10_000;
pub const FLOORS: usize = 1_000;
pub const NAME_CHARS: usize = 80;
pub const SIGN_CHARS: usize = 200;
/// Items that one vault can ask its floor for.
pub const NEEDS: usize = 4;
pub const HEADERS: usize = 256;
/// In one choice or table.
pub const OPTIONS: usize = 256;
/// Of effects, traits, abilities or starting items.
pub const LIST: usize = 16;
/// What a mark counts to, and the most turns that a trigger waits.
pub const COUNT: u16 = 999;
/// To one question.
pub const ANSWERS: usize = 9;
pub const SOUND_BYTES: u64 = 16 << 20;
/// Items that a legend puts on one cell.
pub const STACK: u16 = 99;
pub const WEIGHT: u32 = 1_000_000;
pub const VAULT_WIDTH: i32 = 30;
pub const VAULT_HEIGHT: i32 = 20;
/// Encounters on one floor.
pub const WAY: usize = 8;
pub const SHEET_SIDE: u32 = 4096;
/// In one sheet. Each tile of the ground becomes a texture layer, and graphics cards commonly stop here.
pub const TILES: usize = 2048;
/// With the shipped ones. They fill a texture of 8,192 pixels a side at the largest.
pub const ALL_TILES: usize = 4096;

/// In its definition. A seed offers some of them.
pub const MONSTER_WORDS: usize = 4;
pub const OFFERED_WORDS: usize = 2;
pub const CARRIED_WORDS: usize = 6;
/// Before any knack.
pub const INK: u16 = 8;
/// On a page, however they were gained.
pub const LINES: usize = 6;

/// At one flight of stairs.
pub const OFFERED_FLOORS: usize = 6;
/// Of a zip: its entries, and all that they unpack to.
pub const ZIP_ENTRIES: usize = 20_000;
pub const ZIP_BYTES: u64 = 48 << 20;
/// The last floor of an Appendix. No page comes near it.
pub const APPENDIX_DEPTH: usize = 99;
