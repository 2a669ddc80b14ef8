//! Strokes. Each is part of a [`Workbench::change`].

use std::collections::BTreeMap;

use super::{Brush, LevelCell, Outcome, RoomId, Workbench};
use crate::{
    content::{RoomDocument, Terrain, Thing, limits},
    grid::{Distances, Grid, Point},
    mapgen::Rect,
};

const NO_ROWS: &str = "This file has no room that can be painted.";

impl Workbench {
    fn drawing(&self, room: &RoomId) -> Result<Grid<char>, String> {
        self.glyphs(room).cloned().ok_or(NO_ROWS.into())
    }

    /// The cells whose glyph may be such a thing, in reading order.
    pub(super) fn cells_where(&self, room: &RoomId, is_wanted: impl Fn(&Thing) -> bool) -> Vec<Point> {
        let own = self.legend(&room.file).into_iter().flat_map(|legend| legend.own.keys());
        let defined = own.chain(self.known.definitions.legend.keys());
        let spellings =
            defined.flat_map(|&glyph| [glyph].into_iter().chain(glyph.to_uppercase()).chain(glyph.to_lowercase()));
        let wanted = Vec::from_iter(
            spellings.filter(|&glyph| self.meaning(room, glyph).is_some_and(|it| it.things().any(&is_wanted))),
        );
        let cells = self.glyphs(room).into_iter().filter(|_| !wanted.is_empty()).flat_map(Grid::iter);
        cells.filter(|(_, glyph)| wanted.contains(glyph)).map(|(at, _)| at).collect()
    }

    fn signs(&self, room: &RoomId) -> Vec<Point> {
        self.cells_where(room, |thing| thing.ground() == Terrain::Sign)
    }

    /// Signs get their words in reading order, so those are put in order again. `origin` is where a cell was before.
    fn redraw(&mut self, room: &RoomId, glyphs: &Grid<char>, origin: impl Fn(Point) -> Point) -> Outcome {
        let old = self.document(&room.file);
        let words = Vec::from_iter(old.values("sign"));
        let signs = if words.is_empty() || old.room_count() > 1 { Vec::new() } else { self.signs(room) };
        let new = old.redrawn(room.index, glyphs)?;
        self.put(&room.file, new.clone());
        if words.is_empty() || words.len() > signs.len() {
            return Ok(());
        }
        let words = BTreeMap::from_iter(signs.into_iter().zip(words));
        let now = self.signs(room).into_iter().map(|at| words.get(&origin(at)).copied().unwrap_or_default());
        self.set_signs(room, now.map(String::from).collect())
    }

    fn set_signs(&mut self, room: &RoomId, mut words: Vec<String>) -> Outcome {
        while words.pop_if(|last| last.is_empty()).is_some() {}
        let new = self.document(&room.file).with_headers("sign", &words)?;
        self.put(&room.file, new);
        Ok(())
    }

    /// `None` if the cell is no sign.
    pub fn sign_at(&self, cell: Point) -> Option<String> {
        let place = self.signs(&self.room).iter().position(|&sign| sign == cell)?;
        Some(self.own().values("sign").nth(place).unwrap_or_default().into())
    }

    pub fn write_sign(&mut self, cell: Point, words: &str) -> Outcome {
        let place = self.signs(&self.room).iter().position(|&sign| sign == cell).ok_or("That is no sign.")?;
        let mut all = Vec::from_iter(self.own().values("sign").map(String::from));
        all.resize(all.len().max(place + 1), String::new());
        all[place] = words.trim().into();
        self.set_signs(&self.room.clone(), all)
    }

    /// A new start replaces the old one, unless chance picks among several.
    pub(super) fn put_glyphs(&mut self, room: &RoomId, cells: impl IntoIterator<Item = (Point, char)>) -> Outcome {
        let (mut glyphs, mut start) = (self.drawing(room)?, None);
        let is_picked = |glyph: char| self.document(&room.file).values("pick").any(|pick| pick.contains(glyph));
        let mut starts = Vec::new();
        for (at, glyph) in cells {
            glyphs.get_mut(at).into_iter().for_each(|cell| *cell = glyph);
            if glyphs.contains(at) && self.meaning(room, glyph).is_some_and(|it| it.is_start()) && !is_picked(glyph) {
                starts.extend(start.replace(at));
            }
        }
        starts.extend(start.iter().flat_map(|_| self.cells_where(room, |thing| *thing.bare() == Thing::Start)));
        let is_still_one = |at: &Point| self.meaning(room, glyphs[*at]).is_some_and(|it| it.is_start());
        starts.retain(|at| start.is_some_and(|new| new != *at) && is_still_one(at));
        for old in starts {
            glyphs[old] = self.ground_glyph(room, Terrain::Floor)?;
        }
        self.redraw(room, &glyphs, |at| at)
    }

    pub fn paint(&mut self, cells: impl IntoIterator<Item = Point>, brush: &Brush) -> Outcome {
        let room = self.room.clone();
        let glyph = self.glyph_for(&room, brush)?;
        self.put_glyphs(&room, cells.into_iter().map(|at| (at, glyph)))
    }

    /// A cell, and all with the same meaning that are joined to it by their sides.
    pub fn patch_at(&self, LevelCell { room, cell }: &LevelCell) -> Vec<Point> {
        let Some(glyphs) = self.glyphs(room).filter(|glyphs| glyphs.contains(*cell)) else { return Vec::new() };
        let is_alike = |at: Point| {
            let means_the_same = |&glyph: &char| {
                self.meaning(room, glyph).is_some_and(|it| Some(it) == self.meaning(room, glyphs[*cell]))
            };
            glyphs.get(at).is_some_and(|glyph| *glyph == glyphs[*cell] || means_the_same(glyph))
        };
        Distances::search(glyphs.size(), *cell, Point::sides, is_alike, |_| false).reached().to_vec()
    }

    /// It leaves floor behind.
    pub fn shift(&mut self, area: Rect, by: Point) -> Outcome {
        let (room, to) = (self.room.clone(), Rect { corner: area.corner + by, ..area });
        let (floor, old) = (self.ground_glyph(&room, Terrain::Floor)?, self.drawing(&room)?);
        if !area.cells().chain(to.cells()).all(|cell| old.contains(cell)) {
            return Err("That would push cells out of the room.".into());
        }
        let moved = |at: Point| match (to.contains(at), area.contains(at)) {
            (true, _) => old[at - by],
            (_, true) => floor,
            _ => old[at],
        };
        self.redraw(
            &room,
            &Grid::from_fn(old.width(), old.height(), moved),
            |at| if to.contains(at) { at - by } else { at },
        )
    }

    /// As the text of a room, with the legend that it needs.
    pub fn copy(&self, area: Rect) -> String {
        let Some(glyphs) = self.glyphs(&self.room) else { return String::new() };
        let row = |y: i32| {
            (0..area.size.x).filter_map(|x| glyphs.get(area.corner + Point::new(x, y))).collect::<String>() + "\n"
        };
        let (rows, document) = (String::from_iter((0..area.size.y).map(row)), self.own());
        let used = document.legend_entries().filter(|(glyph, ..)| rows.contains(*glyph));
        let entry = |(glyph, text, _): (char, &str, _)| {
            format!("legend: {} = {text}\n", if glyph == ' ' { "space".into() } else { glyph.to_string() })
        };
        let signs =
            self.signs(&self.room).into_iter().filter(|&at| area.contains(at)).filter_map(|at| self.sign_at(at));
        String::from_iter(used.map(entry).chain(signs.map(|words| format!("sign: {words}\n")))) + &rows
    }

    /// Any text that is a room. Its own glyphs keep their meanings, under other glyphs if need be. Returns its area.
    pub fn paste(&mut self, corner: Point, text: &str) -> Result<Rect, String> {
        let (pasted, room) = (self.document_of("", text.as_bytes()), self.room.clone());
        let glyphs = pasted.glyphs(0).filter(|_| text.len() as u64 <= limits::FILE_BYTES);
        let glyphs = glyphs.ok_or("The clipboard holds no rows of a room.")?;
        let mut spelling = BTreeMap::new();
        for (glyph, text, _) in pasted.legend_entries().filter(|(glyph, ..)| glyphs.values().contains(glyph)) {
            spelling.insert(glyph, self.glyph_for(&room, &Brush { glyph: Some(glyph), ..self.brush(text)? })?);
        }
        let cells =
            Vec::from_iter(glyphs.iter().map(|(at, glyph)| (corner + at, *spelling.get(glyph).unwrap_or(glyph))));
        let is_known = |glyph: char| self.meaning(&room, glyph).is_some();
        if let Some((_, glyph)) = cells.iter().find(|(_, glyph)| *glyph != ' ' && !is_known(*glyph)) {
            return Err(format!("The clipboard holds no room: {glyph:?} is in no legend."));
        }
        let cells = Vec::from_iter(cells.into_iter().filter(|(_, glyph)| is_known(*glyph)));
        let room_left = self.size() - corner;
        let size = Point::new(glyphs.width().min(room_left.x), glyphs.height().min(room_left.y));
        let is_a_sign = |glyph: char| {
            self.meaning(&room, glyph).is_some_and(|it| it.things().any(|thing| thing.ground() == Terrain::Sign))
        };
        let signs = Vec::from_iter(
            cells.iter().filter(|(_, glyph)| is_a_sign(*glyph)).map(|(at, _)| *at).zip(pasted.values("sign")),
        );
        self.put_glyphs(&room, cells)?;
        let area = Rect { corner, size };
        signs
            .into_iter()
            .filter(|(at, _)| area.contains(*at))
            .try_for_each(|(at, words)| self.write_sign(at, words))
            .map(|()| area)
    }

    /// By one column or row, just inside the right or the bottom edge, so that the wall there moves along.
    pub fn resize(&mut self, by: Point) -> Outcome {
        let room = self.room.clone();
        let (floor, old) = (self.ground_glyph(&room, Terrain::Floor)?, self.drawing(&room)?);
        let (size, last) = (old.size() + by, old.size() - Point::new(1, 1));
        if size.x.min(size.y) < 1 {
            return Err("A room has at least one cell.".into());
        }
        let source = |at: i32, by: i32, last: i32| if by == 0 || at < last + by.min(0) { at } else { last };
        let origin = |at: Point| Point::new(source(at.x, by.x, last.x), source(at.y, by.y, last.y));
        let is_new = |at: Point| (by.x > 0 && at.x == last.x) || (by.y > 0 && at.y == last.y);
        let is_wall = |at: Point| {
            old.get(at)
                .and_then(|&glyph| self.meaning(&room, glyph)?.only())
                .is_none_or(|thing| *thing == Thing::Terrain(Terrain::Wall))
        };
        let cell = |at: Point| if !is_new(at) || (is_wall(at) && is_wall(at - by)) { old[origin(at)] } else { floor };
        self.redraw(&room, &Grid::from_fn(size.x, size.y, cell), origin)
    }

    /// Fails with what is wrong with a value, if anything newly is.
    pub fn set_headers(&mut self, key: &str, values: &[impl AsRef<str>]) -> Outcome {
        self.set_headers_in(&self.room.file.clone(), key, values)
    }

    pub fn set_headers_in(&mut self, file: &str, key: &str, values: &[impl AsRef<str>]) -> Outcome {
        self.put_unless_faulty(file, self.document(file).with_headers(key, values)?)
    }

    pub(super) fn put_unless_faulty(&mut self, file: &str, new: RoomDocument) -> Outcome {
        let old = self.legend(file).map(|legend| legend.faults.clone()).unwrap_or_default();
        let faults = new.legend(&self.known).faults;
        if let Some(fault) =
            faults.iter().find(|new| new.is_error() && old.iter().all(|old| old.message != new.message))
        {
            return Err(crate::language::capitalised(&format!(
                "{}: {}",
                fault.message,
                fault.help.as_deref().unwrap_or_default()
            )));
        }
        self.put(file, new);
        Ok(())
    }
}
