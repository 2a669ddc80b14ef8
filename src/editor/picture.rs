//! The part of a level that is in view, drawn with the real tiles from its glyphs, even while it has errors.

use std::collections::{BTreeMap, HashMap};

use image::{Rgba, RgbaImage};

use super::{LevelCell, RoomId, Workbench};
use crate::{
    content::{Choice, Terrain, Thing, Tileset, Vocabulary},
    grid::{Grid, Point},
    mapgen::{NewRoom, Rect},
    presentation::Scenery,
};

const ERROR: [u8; 4] = [0xff, 0x30, 0x30, 0xff];
const WARNING: [u8; 4] = [0xff, 0x9a, 0x2c, 0xff];
const PATH: [u8; 4] = [0xb8, 0xf0, 0x6c, 0xff];
const LINK: [u8; 4] = [0x6c, 0xd0, 0xff, 0xff];
const GRID: [u8; 4] = [0, 0, 0, 0x28];
/// Over the rooms that are not open.
const SHADE: [u8; 4] = [0x90, 0x84, 0x70, 0x58];

/// What is drawn over the rooms.
#[derive(Default)]
pub(crate) struct Markings {
    /// Each with whether it is an error.
    pub faults: Vec<(LevelCell, bool)>,
    pub path: Vec<LevelCell>,
    pub links: Vec<(LevelCell, LevelCell)>,
    /// In place of the open room's drawing.
    pub variation: Option<NewRoom>,
}

/// A cell's ground, and the tiles over that.
type Layers = (Terrain, [Option<usize>; 3]);

/// Chance is shown as its first thing that is more than floor, under a question mark.
fn layers(meaning: &Choice, known: &Vocabulary, tiles: &Tileset) -> Layers {
    let first =
        |choice: &'_ Choice| choice.things().find(|thing| **thing != Thing::FLOOR).cloned().unwrap_or(Thing::FLOOR);
    let (thing, definitions) = (first(meaning), &known.definitions);
    let table = if let Thing::Table(id) = thing.bare() { known.tables.get(id) } else { None };
    let figure = match table.map_or(thing.bare().clone(), first) {
        Thing::Monster(id) | Thing::Item(id) => Some(tiles.figure(&id, definitions)),
        Thing::Start => Some(tiles.portrait("delver", definitions)),
        air @ (Thing::Fire | Thing::Gas(_)) => Some(tiles.named(air.id())),
        _ => None,
    };
    let own = thing.setting().map(|setting| &setting.mark);
    let is_chance = meaning.only().is_none() || table.is_some_and(|table| table.only().is_none());
    (
        thing.ground(),
        [tiles.covering(thing.ground(), own, definitions), figure, is_chance.then(|| tiles.named("digit_query"))],
    )
}

/// The tiles of one cell of it, from the bottom up.
pub(crate) fn swatch(meaning: &Choice, known: &Vocabulary, tiles: &Tileset) -> Vec<usize> {
    let ((ground, over), at) = (layers(meaning, known, tiles), Point::default());
    let beside = |cell: Point| Some(if cell.y > 0 && ground == Terrain::Wall { Terrain::Floor } else { ground });
    [tiles.ground(Scenery { style: &known.style, has_goal: false }, at, beside)]
        .into_iter()
        .chain(over.into_iter().flatten())
        .collect()
}

struct Easel<'a> {
    picture: RgbaImage,
    view: Rect,
    side: i32,
    tiles: &'a Tileset,
}

fn blend(under: &mut [u8], over: [u8; 4]) {
    match u16::from(over[3]) {
        0 => {}
        255 => under.copy_from_slice(&over),
        alpha => (0..3).for_each(|at| {
            under[at] = ((u16::from(over[at]) * alpha + u16::from(under[at]) * (255 - alpha)) / 255) as u8
        }),
    }
}

impl Easel<'_> {
    /// Lays a colour over each pixel of a cell that is in view.
    fn cover(&mut self, cell: Point, colour: impl Fn(usize, usize) -> [u8; 4]) {
        let (at, side, width) = (cell - self.view.corner, self.side as usize, self.picture.width() as usize);
        for y in (0..side).filter(|_| self.view.contains(cell)) {
            let start = 4 * ((at.y as usize * side + y) * width + at.x as usize * side);
            let row = &mut (*self.picture)[start..start + 4 * side];
            row.chunks_exact_mut(4).enumerate().for_each(|(x, pixel)| blend(pixel, colour(x, y)));
        }
    }

    fn stamp(&mut self, cell: Point, tile: usize) {
        let (tile, side) = (&self.tiles.tiles[tile], self.side as u32);
        let scaled = |at: usize| if tile.width() == side { at as u32 } else { at as u32 * tile.width() / side };
        self.cover(cell, |x, y| tile[(scaled(x), scaled(y))].0);
    }

    fn frame(&mut self, cell: Point, colour: [u8; 4]) {
        let (side, faint) = (self.side as usize, [colour[0], colour[1], colour[2], 0x40]);
        self.cover(cell, |x, y| if x.min(y).min(side - 1 - x.max(y)) <= side / 12 { colour } else { faint });
    }

    /// From the middle of one cell to that of another, with one pixel in so many drawn, and a dot at its end.
    fn line(&mut self, from: Point, to: Point, colour: [u8; 4], dotted: i32) {
        let pixel = |cell: Point| {
            Point::new(
                (cell.x - self.view.corner.x) * self.side + self.side / 2,
                (cell.y - self.view.corner.y) * self.side + self.side / 2,
            )
        };
        let (from, to) = (pixel(from), pixel(to));
        let (steps, way) = (from.steps_to(to).max(1), to - from);
        let along = (0..=steps).filter(|step| step % dotted == 0).map(|step| {
            let part = |length: i32| (i64::from(length) * i64::from(step) / i64::from(steps)) as i32;
            from + Point::new(part(way.x), part(way.y))
        });
        for at in along.chain(to.sides().into_iter().filter(|_| self.side >= 8)) {
            self.picture.get_pixel_mut_checked(at.x as u32, at.y as u32).into_iter().for_each(|pixel| pixel.0 = colour);
        }
    }

    fn room(
        &mut self,
        corner: Point,
        size: Point,
        style: &str,
        veil: [u8; 4],
        layers_at: impl Fn(Point) -> Option<Layers>,
    ) {
        let shown = Rect { corner: self.view.corner - corner, ..self.view };
        for at in shown.cells().filter(|&at| Rect::of(size).contains(at)) {
            let Some((_, over)) = layers_at(at) else {
                self.frame(corner + at, ERROR);
                continue;
            };
            let ground = self.tiles.ground(Scenery { style, has_goal: false }, at, |cell| Some(layers_at(cell)?.0));
            self.stamp(corner + at, ground);
            if self.side >= 8 && veil != SHADE {
                self.cover(corner + at, |x, y| if x.min(y) == 0 { GRID } else { [0; 4] });
            }
            over.into_iter().flatten().for_each(|tile| self.stamp(corner + at, tile));
            if veil == SHADE {
                self.cover(corner + at, |_, _| veil);
            }
        }
    }
}

fn varied(room: &NewRoom, known: &Vocabulary, tiles: &Tileset) -> Grid<Layers> {
    let (room, start, definitions) = (&room.snapshot, room.marked_start, &known.definitions);
    let mut cells = room.terrain.map(|&ground| (ground, [None; 3]));
    for at in room.terrain.points() {
        cells[at].1[0] = tiles.covering(room.terrain[at], room.marks.0.get(&at), definitions);
    }
    let air = room
        .air
        .fire
        .keys()
        .map(|&at| (at, Thing::Fire))
        .chain(room.air.gas.iter().map(|(&at, &(gas, _))| (at, Thing::Gas(gas))));
    air.for_each(|(at, thing)| cells[at].1[1] = Some(tiles.named(thing.id())));
    let things =
        room.items.iter().map(|item| (item.at, &item.thing.id)).chain(room.monsters.iter().map(|it| (it.at, &it.id)));
    things.for_each(|(at, id)| cells[at].1[2] = Some(tiles.figure(id, definitions)));
    start.into_iter().for_each(|at| cells[at].1[2] = Some(tiles.portrait("delver", definitions)));
    cells
}

/// `view` is in cells from the open room's first, and `side` is a cell's in pixels.
pub(crate) fn draw(bench: &Workbench, view: Rect, side: u32, marks: &Markings, tiles: &Tileset) -> RgbaImage {
    let [red, green, blue] = tiles.paper(Scenery { style: &bench.known.style, has_goal: false });
    let picture =
        RgbaImage::from_pixel(view.size.x as u32 * side, view.size.y as u32 * side, Rgba([red, green, blue, 255]));
    let (mut easel, known) = (Easel { picture, view, side: side as i32, tiles }, &*bench.known);
    if let Some(cells) = marks.variation.as_ref().map(|room| varied(room, known, tiles)) {
        easel.room(Point::default(), cells.size(), &known.style, GRID, |at| cells.get(at).copied());
        return easel.picture;
    }
    let corners = BTreeMap::<RoomId, Point>::from_iter(bench.corners());
    for (room, &corner) in &corners {
        let Some(glyphs) = bench.glyphs(room).filter(|glyphs| view.overlaps(Rect { corner, size: glyphs.size() }))
        else {
            continue;
        };
        let mut looks = HashMap::new();
        for &glyph in view.grown(1).cells().filter_map(|at| glyphs.get(at - corner)) {
            looks
                .entry(glyph)
                .or_insert_with(|| bench.meaning(room, glyph).map(|meaning| layers(meaning, known, tiles)));
        }
        let veil = if *room == bench.room { GRID } else { SHADE };
        easel.room(corner, glyphs.size(), &known.style, veil, |at| *looks.get(glyphs.get(at)?)?);
    }
    let cell = |spot: &LevelCell| corners.get(&spot.room).map(|&corner| corner + spot.cell);
    let path = marks.path.windows(2).map(|pair| (&pair[0], &pair[1], PATH, 2));
    for (from, to, colour, dotted) in path.chain(marks.links.iter().map(|(from, to)| (from, to, LINK, 1))) {
        cell(from).zip(cell(to)).into_iter().for_each(|(from, to)| easel.line(from, to, colour, dotted));
    }
    for (spot, is_error) in marks.faults.iter().rev() {
        cell(spot).into_iter().for_each(|at| easel.frame(at, if *is_error { ERROR } else { WARNING }));
    }
    easel.picture
}
