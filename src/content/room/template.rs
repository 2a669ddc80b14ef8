use std::{
    collections::BTreeMap,
    hash::{Hash, Hasher},
    ops::RangeInclusive,
    sync::Arc,
};

use crate::{
    content::{
        Choice, Diagnostic, Id, Location, Reaction, Setting, SourceFile, Terrain, Thing, folded, hashing::Indices,
    },
    grid::{Grid, Point},
};

/// A room as its author drew it, before chance has had its say.
#[derive(Clone, Debug)]
pub(crate) struct RoomTemplate {
    pub name: String,
    /// Each cell's glyph, as an index into the variation's meanings.
    pub cells: Grid<usize>,
    pub variation: Variation,
    pub placement: Arc<Placement>,
    pub outfit: Outfit,
    pub reactions: Vec<Reaction>,
    /// The text of each `solution` header. Only `check` reads it.
    pub solution: Vec<(String, Location)>,
    /// The words of each sign, by its cell in the drawing.
    pub signs: BTreeMap<Point, String>,
    /// The codes of the warnings that the author has marked as intended.
    pub allowed: Vec<&'static str>,
    pub origin: RoomFile,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Variation {
    pub meanings: Vec<Choice>,
    pub picks: Vec<Pick>,
    /// Each swap shuffles meanings among its groups of glyphs, which are equally long.
    pub swaps: Vec<Vec<Vec<usize>>>,
    pub mirror_horizontal: bool,
    pub mirror_vertical: bool,
    /// How many ways the room can face: 1, 2 or 4.
    pub turns: usize,
}

impl Hash for Variation {
    fn hash<H: Hasher>(&self, state: &mut H) {
        let Self { meanings, picks, swaps, mirror_horizontal, mirror_vertical, turns } = self;
        let swaps =
            Vec::from_iter(swaps.iter().map(|groups| Vec::from_iter(groups.iter().map(|group| Indices(group)))));
        (meanings, picks, swaps, mirror_horizontal, mirror_vertical, turns).hash(state);
    }
}

/// Exactly `count` of the cells with this glyph keep it. There are at least that many.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Pick {
    pub glyph: usize,
    pub count: usize,
    /// The meaning that the other cells get.
    pub otherwise: usize,
}

/// When and how often a generator uses the room as a vault.
#[derive(Clone, Debug)]
pub(crate) struct Placement {
    pub depth: RangeInclusive<u32>,
    pub weight: u32,
    pub tags: Vec<String>,
    /// Items that the floor must then hold outside its vaults.
    pub needs: Vec<Id>,
}

/// What the player is given on first entering the room, in place of what they had.
#[derive(Clone, Debug, Default, PartialEq, Hash)]
pub(crate) struct Outfit {
    pub kit: Option<Vec<Id>>,
    /// Carried in place of the player's own pack, for as long as they are in the room.
    pub lent: Option<Vec<Id>>,
    pub health: Option<i32>,
    /// To carry. The page is wiped with them.
    pub words: Option<Vec<Id>>,
    pub ink: Option<u16>,
    /// Of the page.
    pub lines: Option<usize>,
}

impl Outfit {
    pub fn needs_words(&self) -> bool {
        self.words.is_some() || self.ink.is_some() || self.lines.is_some()
    }
}

impl Default for Placement {
    fn default() -> Self {
        Self { depth: 1..=u32::MAX, weight: 10, tags: Vec::new(), needs: Vec::new() }
    }
}

impl Placement {
    pub fn suits(&self, depth: u32, wanted_tags: &[String]) -> bool {
        let is_wanted = wanted_tags.is_empty() || wanted_tags.iter().any(|tag| self.tags.contains(tag));
        is_wanted && self.weight > 0 && self.depth.contains(&depth)
    }
}

#[derive(Clone, Debug)]
pub(crate) struct RoomFile {
    pub source: SourceFile,
    pub file: String,
    /// The file's name, and the room's number if the file holds several. Edits keep it.
    pub key: String,
    /// The key without the file's extension.
    pub stem: String,
    /// The line and column of each row's first cell.
    pub row_starts: Vec<(usize, usize)>,
}

/// Covers what can come out of the room, and nothing of its name or file.
impl Hash for RoomTemplate {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (&self.cells, &self.variation, self.placement.weight, &self.placement.needs, &self.outfit).hash(state);
    }
}

impl RoomTemplate {
    /// Where a cell stands in the file.
    pub fn locate(&self, cell: Point) -> Location {
        let (line, column) = self.origin.row_starts[cell.y as usize];
        self.origin.source.at(line, column + cell.x as usize)
    }

    /// By its name, or its file's with or without the extension, in any case.
    pub fn is_called(&self, wanted: &str) -> bool {
        [&self.name, &self.origin.stem, &self.origin.key].into_iter().any(|name| folded(name) == folded(wanted))
    }

    pub fn unless_allowed(&self, fault: Diagnostic) -> Option<Diagnostic> {
        (fault.is_error() || !self.allowed.contains(&fault.code)).then_some(fault)
    }

    pub fn may_hold(&self, is_wanted: impl Fn(&Thing) -> bool) -> bool {
        self.variation.meanings.iter().flat_map(Choice::things).any(is_wanted)
    }

    /// Those that it may hold, but for what tables draw.
    pub fn monsters(&self) -> impl Iterator<Item = &Id> {
        let things = self.variation.meanings.iter().flat_map(Choice::things);
        things.filter_map(|thing| if let Thing::Monster(id) = thing.bare() { Some(id) } else { None })
    }

    pub fn settings(&self) -> impl Iterator<Item = &Setting> {
        self.variation.meanings.iter().flat_map(Choice::things).filter_map(Thing::setting)
    }

    /// Whether it has anything that only the real rules can follow.
    pub fn is_scripted(&self) -> bool {
        let is_special = |setting: &Setting| {
            setting.mark.name.is_some()
                || setting.mark.load.is_some()
                || setting.mark.price.is_some()
                || setting.carries.is_some()
        };
        !self.reactions.is_empty()
            || self.outfit.lent.is_some()
            || self.settings().any(is_special)
            || self.may_hold(|thing| matches!(thing.ground(), Terrain::Boulder | Terrain::SecretDoor | Terrain::Portal))
    }

    /// The first cell whose meaning may be such a thing.
    pub fn first_cell_where(&self, is_wanted: impl Fn(&Thing) -> bool) -> Option<Point> {
        let may_be = |glyph: usize| self.variation.meanings[glyph].things().any(&is_wanted);
        self.may_hold(&is_wanted).then(|| self.cells.points().find(|&at| may_be(self.cells[at])))?
    }

    pub fn first_cell_of(&self, terrain: Terrain) -> Option<Point> {
        self.first_cell_where(|thing| thing.ground() == terrain)
    }

    pub fn starts(&self) -> impl Iterator<Item = Point> {
        let is_start = |glyph: usize| self.variation.meanings[glyph].is_start();
        self.cells.iter().filter(move |(_, glyph)| is_start(**glyph)).map(|(at, _)| at)
    }
}
