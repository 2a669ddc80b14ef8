//! How a level's rooms lie, and adding and moving them.

use std::{collections::BTreeMap, path::PathBuf};

use super::{Outcome, RoomId, Site, Workbench, level_file, site::LEVEL_FILE};
use crate::{
    content::{Terrain, Vocabulary, folded, limits, sort_naturally},
    grid::{Edge, Grid, Point},
    presentation::lane_starts,
    save::keep,
};

type Arrangement = BTreeMap<Point, String>;

impl Workbench {
    /// In the order of their files, each with what a layout calls it.
    pub fn rooms(&self) -> Vec<(RoomId, String)> {
        let mut files =
            Vec::from_iter(self.documents().filter(|(file, it)| *file != LEVEL_FILE && !it.bytes.is_empty()));
        sort_naturally(&mut files, |(file, _)| file.as_str());
        let rooms = files.into_iter().flat_map(|(file, document)| {
            let (stem, count) = (file.rsplit_once('.').map_or(&**file, |(stem, _)| stem), document.room_count());
            let name = move |index: usize| if count > 1 { format!("{stem} {}", index + 1) } else { stem.to_owned() };
            (0..count.max(1)).map(move |index| (RoomId { file: file.clone(), index }, name(index)))
        });
        rooms.collect()
    }

    /// As players see it.
    pub fn room_name(&self, room: &RoomId) -> String {
        let document = self.document(&room.file);
        let stem = room.file.rsplit_once('.').map_or(&*room.file, |(stem, _)| stem);
        let unnamed = if stem.chars().all(|c| c.is_ascii_digit()) { format!("Room {stem}") } else { stem.into() };
        let name = document.values("name").find(|name| !name.is_empty()).unwrap_or(&unnamed);
        if document.room_count() > 1 { format!("{name}, room {}", room.index + 1) } else { name.into() }
    }

    /// That of its `level.ron`, which is empty if the rooms lie in a row.
    fn written_layout(&self) -> Option<Arrangement> {
        let file = self.document(LEVEL_FILE);
        let rows = if file.bytes.is_empty() { Vec::new() } else { Vocabulary::level_in(&file.source)?.1 };
        let places = (0..).zip(rows).flat_map(|(y, row)| (0..).zip(row).map(move |(x, name)| (Point::new(x, y), name)));
        Some(places.filter(|(_, name)| !name.is_empty()).collect())
    }

    fn layout(&self) -> Arrangement {
        let in_a_row = || (0..).zip(self.rooms()).map(|(x, (_, name))| (Point::new(x, 0), name)).collect();
        self.written_layout().filter(|layout| !layout.is_empty()).unwrap_or_else(in_a_row)
    }

    /// Each room's column and row. Those that are in a pool or left out lie apart, below the rest.
    pub fn places(&self) -> Vec<(RoomId, Point)> {
        let layout = self.layout();
        let (mut apart, below) = (0.., layout.keys().map(|at| at.y + 2).max().unwrap_or(0));
        let places = BTreeMap::from_iter(layout.into_iter().map(|(at, name)| (folded(&name), at)));
        let place = |(room, name): (RoomId, String)| {
            let at = places.get(&folded(&name)).or_else(|| places.get(&folded(&room.file))).copied();
            (room, at.unwrap_or_else(|| Point::new(apart.next().unwrap_or_default(), below)))
        };
        self.rooms().into_iter().map(place).collect()
    }

    /// Where each room's first cell lies from the open one's, as they join. An encounter or a vault joins no other.
    pub fn corners(&self) -> Vec<(RoomId, Point)> {
        let mut places = self.places();
        places.retain(|(room, _)| !self.known.has_parts || *room == self.room);
        let size = |room: &RoomId| self.glyphs(room).map_or(Point::new(1, 1), Grid::size);
        let starts =
            |axis: fn(Point) -> i32| lane_starts(places.iter().map(|(room, at)| (axis(*at), axis(size(room)))), 1);
        let (columns, rows) = (starts(|at| at.x), starts(|at| at.y));
        let corner = |at: &Point| Point::new(columns[&at.x], rows[&at.y]);
        let own = places.iter().find(|(room, _)| *room == self.room).map_or(Point::default(), |(_, at)| corner(at));
        places.iter().map(|(room, at)| (room.clone(), corner(at) - own)).collect()
    }

    fn own_place(&self) -> Result<(Point, String), String> {
        let name = self.rooms().into_iter().find(|(room, _)| *room == self.room).map(|(_, name)| name);
        let place = self.places().into_iter().find(|(room, _)| *room == self.room).map(|(_, at)| at);
        place.zip(name).ok_or("This room's file is gone.".into())
    }

    /// It trades places with whatever lies that way.
    pub fn move_room(&mut self, edge: Edge) -> Outcome {
        let (mut layout, (from, name)) = (self.layout(), self.own_place()?);
        let own = layout.remove(&from).unwrap_or(name);
        let other = layout.insert(from + edge.outward(), own);
        layout.extend(other.map(|other| (from, other)));
        self.lay_out(&layout)
    }

    /// An empty room of the same size, with a way into it. It becomes the open one.
    pub fn add_room(&mut self, edge: Edge) -> Outcome {
        let (mut layout, (from, own_name), room) = (self.layout(), self.own_place()?, self.room.clone());
        let (wall, floor) = (self.ground_glyph(&room, Terrain::Wall)?, self.ground_glyph(&room, Terrain::Floor)?);
        let glyphs = self.glyphs(&room).ok_or("This room has no rows.")?.clone();
        let is_open = |at: &Point| {
            self.meaning(&room, glyphs[*at]).is_some_and(|it| it.things().any(|thing| thing.ground() != Terrain::Wall))
        };
        let mut ways = Vec::from_iter(glyphs.edge(edge).filter(is_open));
        if ways.is_empty() {
            ways.extend(glyphs.edge(edge).nth(edge.along(glyphs.size()) as usize / 2));
            self.put_glyphs(&room, ways.iter().map(|&at| (at, floor)))?;
        }
        let (wall, floor) = if "#.".contains(wall) || floor == '.' { ('#', '.') } else { ('p', '-') };
        let mut new = Grid::filled(Point::new(glyphs.width().max(5), glyphs.height().max(5)), floor);
        new.points().for_each(|at| new[at] = if new.is_on_border(at) { wall } else { floor });
        let openings =
            new.edge(edge.opposite()).filter(|&at| ways.iter().any(|&way| edge.along(way) == edge.along(at)));
        openings.for_each(|at| new[at] = floor);

        let name = self.next_name();
        layout.entry(from).or_insert(own_name);
        if layout.insert(from + edge.outward(), name.clone()).is_some() {
            return Err("Another room lies there.".into());
        }
        let (file, text) =
            (format!("{name}.txt"), String::from_iter(new.rows().flat_map(|row| row.iter().chain(&['\n']))));
        self.put(&file, self.document_of(&file, text.as_bytes()));
        self.lay_out(&layout)?;
        self.room = RoomId { file, index: 0 };
        Ok(())
    }

    /// It sorts last, since a level starts in its first file.
    fn next_name(&self) -> String {
        let last = self.rooms().pop().map(|(room, _)| room.file).unwrap_or_default();
        let stem = last.rsplit_once('.').map_or(&*last, |(stem, _)| stem);
        let digits = &stem[..stem.len() - stem.trim_start_matches(|c: char| c.is_ascii_digit()).len()];
        let (lead, number) = stem.rsplit_once('-').filter(|(_, it)| it.parse::<u32>().is_ok()).unwrap_or((stem, "1"));
        let after = |number: &str| number.parse::<u32>().ok().map(|number| u64::from(number) + 1);
        after(digits).map_or_else(
            || format!("{lead}-{}", after(number).unwrap_or(2)),
            |next| format!("{next:00$}", digits.len()),
        )
    }

    /// Only the `layout` of the level's file changes, and a row in the order of the files needs none.
    fn lay_out(&mut self, layout: &Arrangement) -> Outcome {
        self.written_layout().ok_or(level_file::BROKEN)?;
        let least = |axis: fn(&Point) -> i32| layout.keys().map(axis).min().unwrap_or(0);
        let (corner, mut rows) = (Point::new(least(|at| at.x), least(|at| at.y)), Vec::<Vec<&str>>::new());
        for (at, name) in layout {
            let (x, y) = ((at.x - corner.x) as usize, (at.y - corner.y) as usize);
            rows.resize(rows.len().max(y + 1), Vec::new());
            rows[y].resize(x, "");
            rows[y].push(name);
        }
        let in_order = self.rooms().into_iter().map(|(_, name)| name);
        if self.written_layout().is_some_and(|old| old.is_empty()) && rows == [Vec::from_iter(in_order)] {
            return Ok(());
        }
        self.edit_level_file(|text| level_file::with_layout(text, &rows))
    }

    pub fn level_name(&self) -> String {
        Vocabulary::level_in(&self.document(LEVEL_FILE).source).map(|(name, _)| name).unwrap_or_default()
    }

    pub fn name_level(&mut self, name: &str) -> Outcome {
        if !(1..=limits::NAME_CHARS).contains(&name.chars().count()) {
            return Err(format!("A name has 1 to {} characters.", limits::NAME_CHARS));
        }
        self.edit_level_file(|text| level_file::with_name(text, name))
    }

    fn edit_level_file(&mut self, edit: impl FnOnce(&str) -> Option<String>) -> Outcome {
        let old = String::from_utf8(self.document(LEVEL_FILE).bytes.to_vec()).ok();
        let new = old
            .and_then(|old| edit(if old.is_empty() { level_file::EMPTY } else { &old }))
            .ok_or(level_file::BROKEN)?;
        self.put(LEVEL_FILE, self.document_of(LEVEL_FILE, new.as_bytes()));
        self.written_layout().map(drop).ok_or(level_file::BROKEN.into())
    }

    /// A room that is alone, copied into a folder beside it so that others can join it. Returns the copy.
    pub fn copy_into_a_level(&self) -> Result<PathBuf, String> {
        let stem = self.room.file.rsplit_once('.').map_or(&*self.room.file, |(stem, _)| stem);
        let file = Site::free_path(&self.site.dir, stem).join("1.txt");
        keep::add(&file, &self.own().bytes).map_err(|cause| format!("{} cannot be written: {cause}.", file.display()))
    }
}
