//! Floors as one picture, for `inkdelve render`.

use std::{collections::BTreeMap, io::Cursor, ops::Range};

use image::{ImageFormat, ImageResult, Rgba, RgbaImage, imageops};

use super::{Scenery, Tint};
use crate::{
    content::{Choice, Pack, Terrain, Thing, Tileset},
    grid::{Grid, Point},
    mapgen::{self, NewRoom},
};

const MOST_PIXELS: u64 = 100_000_000;
const ROOMS_ACROSS: i32 = 6;
const BACKGROUND: Rgba<u8> = Rgba([0x15, 0x11, 0x1e, 0xff]);

struct Panel {
    room: NewRoom,
    floor: usize,
    is_first: bool,
    /// In cells.
    corner: Point,
}

/// Rooms lie as they do in their level, a cell apart, with each floor under the one before.
/// Tiles shrink to fit a large sheet. `None` if even one pixel a tile is too much.
pub(crate) fn draw_floors(pack: &Pack, floors: Range<usize>, seed: u64, tileset: &Tileset) -> Option<RgbaImage> {
    let mut panels = Vec::new();
    let mut size = Point::new(0, -2);
    for floor in floors {
        for panel in lay_out(pack, floor, seed, size.y + 2) {
            let end = panel.corner + panel.room.snapshot.terrain.size();
            size = Point::new(size.x.max(end.x), size.y.max(end.y));
            panels.push(panel);
        }
        if size.x as u64 * size.y as u64 > MOST_PIXELS {
            return None;
        }
    }
    draw(&panels, size, pack, tileset)
}

pub(crate) fn draw_room(pack: &Pack, floor: usize, room: NewRoom, tileset: &Tileset) -> Option<RgbaImage> {
    let size = room.snapshot.terrain.size();
    draw(&[Panel { room, floor, is_first: false, corner: Point::default() }], size, pack, tileset)
}

/// The first room, for a pack that brings no picture of its own.
pub(crate) fn draw_cover(pack: &Pack, tileset: &Tileset) -> Option<RgbaImage> {
    const MOST_CELLS: Point = Point::new(25, 19);
    let (room, corner) = (mapgen::build_room(pack, 0, 0, 0), Point::default());
    let size = room.snapshot.terrain.size();
    let shown = Point::new(size.x.min(MOST_CELLS.x), size.y.min(MOST_CELLS.y));
    draw(&[Panel { room, floor: 0, is_first: true, corner }], shown, pack, tileset)
}

/// The part of a recorded room around the player, from its text. Its pack may be gone, so what
/// `pack` does not define gets a stand-in. `class` is a name.
pub(crate) fn draw_last_room(
    (rows, legend): (&[String], &[String]),
    (class, style): (&str, &str),
    most: Point,
    pack: &Pack,
    tileset: &Tileset,
) -> Option<RgbaImage> {
    let definitions = &pack.definitions;
    let glyphs = Grid::from_rows(rows.iter().map(|row| row.chars().collect()).collect())?;
    let cells = glyphs.map(|&glyph| {
        let own = legend.iter().find_map(|entry| entry.strip_prefix(glyph)?.strip_prefix(" = "));
        let shipped = definitions.legend.get(&glyph).and_then(Choice::only).map(Thing::id);
        let words = own.or(shipped).unwrap_or("floor");
        let (id, ground) = (words.split(' ').next().unwrap_or(words), words.rsplit(' ').next().unwrap_or(words));
        let terrain = Terrain::all().find(|terrain| terrain.id() == ground).unwrap_or(Terrain::Floor);
        (terrain, Some(id).filter(|id| *id != terrain.id()))
    });
    let player = glyphs.iter().find(|(_, glyph)| **glyph == '@').map(|(at, _)| at).unwrap_or_default();
    let size = Point::new(most.x.min(cells.width()), most.y.min(cells.height()));
    let first = |middle: i32, shown: i32, all: i32| (middle - shown / 2).clamp(0, all - shown);
    let corner = Point::new(first(player.x, size.x, cells.width()), first(player.y, size.y, cells.height()));
    let played = definitions.classes.iter().find(|(_, known)| &*known.name == class).map_or("delver", |(id, _)| id);
    let side = tileset.tile_size;
    let mut sheet = RgbaImage::from_pixel(size.x as u32 * side, size.y as u32 * side, BACKGROUND);
    for place in Grid::filled(size, ()).points() {
        let at = corner + place;
        let ground = tileset.ground(Scenery { style, has_goal: false }, at, |cell| cells.get(cell).map(|cell| cell.0));
        let figure = match cells[at].1 {
            _ if glyphs[at] == '@' => Some(tileset.portrait(played, definitions)),
            thing => thing.map(|id| tileset.figure(id, definitions)),
        };
        for tile in [ground].into_iter().chain(figure) {
            imageops::overlay(
                &mut sheet,
                &tileset.tiles[tile],
                (place.x as u32 * side).into(),
                (place.y as u32 * side).into(),
            );
        }
    }
    Some(sheet)
}

pub(crate) fn to_png(picture: &RgbaImage) -> ImageResult<Vec<u8>> {
    let mut png = Cursor::new(Vec::new());
    picture.write_to(&mut png, ImageFormat::Png).map(|()| png.into_inner())
}

fn draw(panels: &[Panel], size: Point, pack: &Pack, tileset: &Tileset) -> Option<RgbaImage> {
    let cells = size.x as u64 * size.y as u64;
    let full_size = tileset.tile_size * (32 / tileset.tile_size).max(1);
    let side = std::iter::successors(Some(full_size), |side| Some(side / 2))
        .find(|&side| cells * u64::from(side * side) <= MOST_PIXELS)?;
    let tiles: Vec<_> =
        tileset.tiles.iter().map(|tile| imageops::resize(tile, side, side, imageops::Nearest)).collect();

    let mut sheet = RgbaImage::from_pixel(size.x as u32 * side, size.y as u32 * side, BACKGROUND);
    for panel in panels {
        let room = &panel.room.snapshot;
        let mut stamp = |at: Point, tile: &RgbaImage| {
            let at = panel.corner + at;
            imageops::overlay(&mut sheet, tile, i64::from(at.x) * i64::from(side), i64::from(at.y) * i64::from(side));
        };
        let scenery = Scenery::of(pack, panel.floor);
        for at in room.terrain.points() {
            let tile = &tiles[tileset.ground(scenery, at, |cell| room.terrain.get(cell).copied())];
            match room.terrain.is_buried(at) {
                true => stamp(at, &tinted(tile, Tint::BURIED)),
                false => stamp(at, tile),
            }
            let own = room.marks.0.get(&at);
            tileset
                .covering(room.terrain[at], own, &pack.definitions)
                .into_iter()
                .for_each(|tile| stamp(at, &tiles[tile]));
        }
        let air = room
            .air
            .fire
            .keys()
            .map(|&at| (at, Thing::Fire))
            .chain(room.air.gas.iter().map(|(&at, &(gas, _))| (at, Thing::Gas(gas))));
        air.for_each(|(at, thing)| stamp(at, &tiles[tileset.named(thing.id())]));
        for (at, _) in room.terrain.iter().filter(|(_, terrain)| scenery.has_goal && **terrain == Terrain::Stairs) {
            pack.goal.iter().for_each(|goal| stamp(at, &tiles[tileset.named(&goal.tile)]));
        }
        let items = room.items.iter().map(|item| (&item.thing.id, item.at));
        let monsters = room.monsters.iter().map(|monster| (&monster.id, monster.at));
        for (id, at) in items.chain(monsters) {
            stamp(at, &tiles[tileset.figure(id, &pack.definitions)]);
        }
        for ware in room.items.iter().filter(|item| room.marks.price(item).is_some()) {
            stamp(ware.at, &tiles[tileset.named("price_tag")]);
        }
        if let Some((class, at)) = pack.classes.first().zip(panel.room.start().filter(|_| panel.is_first)) {
            stamp(at, &tiles[tileset.portrait(class, &pack.definitions)]);
        }
    }
    Some(sheet)
}

fn lay_out(pack: &Pack, floor: usize, seed: u64, top: i32) -> Vec<Panel> {
    let (indices, mut positions): (Vec<_>, Vec<_>) = pack.floors[floor].rooms(seed).unzip();
    if positions.iter().all(|position| position.y == 0) {
        positions
            .iter_mut()
            .for_each(|position| *position = Point::new(position.x % ROOMS_ACROSS, position.x / ROOMS_ACROSS));
    }
    let rooms: Vec<_> = indices.into_iter().map(|room| mapgen::build_room(pack, seed, floor, room)).collect();
    let starts = |axis: fn(Point) -> i32| {
        lane_starts(rooms.iter().zip(&positions).map(|(room, &at)| (axis(at), axis(room.snapshot.terrain.size()))), 1)
    };
    let (columns, rows) = (starts(|point| point.x), starts(|point| point.y));
    let corners = positions.iter().map(|position| Point::new(columns[&position.x], top + rows[&position.y]));
    rooms
        .into_iter()
        .zip(corners)
        .enumerate()
        .map(|(index, (room, corner))| Panel { room, floor, is_first: index == 0, corner })
        .collect()
}

/// Where each column or row of rooms starts, from each room's lane and extent. A lane is as large as
/// its largest room.
pub(crate) fn lane_starts(rooms: impl Iterator<Item = (i32, i32)>, gap: i32) -> BTreeMap<i32, i32> {
    let mut lanes = BTreeMap::new();
    for (lane, extent) in rooms {
        let largest = lanes.entry(lane).or_insert(0);
        *largest = extent.max(*largest);
    }
    let mut next = 0;
    for lane in lanes.values_mut() {
        (*lane, next) = (next, next + *lane + gap);
    }
    lanes
}

fn tinted(tile: &RgbaImage, tint: Tint) -> RgbaImage {
    let mut tile = tile.clone();
    for pixel in tile.pixels_mut() {
        pixel.0.iter_mut().zip(tint.0).for_each(|(part, kept)| *part = (f32::from(*part) * kept) as u8);
    }
    tile
}
