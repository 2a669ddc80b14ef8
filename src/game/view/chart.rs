//! The floor as far as it is known, one pixel a cell, for the minimap and the map screen.

use std::collections::{BTreeMap, BTreeSet};

use bevy::prelude::*;
use image::{Rgba, RgbaImage};

use super::figures::to_vec2;
use crate::{
    content::Terrain,
    game::{
        core::{
            frame::Phase,
            states::InRun,
            tiles::{Tiles, texture_of},
        },
        ui::{UiElement, picture, tile},
    },
    grid::Point,
    presentation::lane_starts,
    rules::{Knowledge, Memory},
};

/// A level may have thousands of rooms. The nearest are charted, as long as their spans add up to no more than this.
const MOST_SIDE: i32 = 2048;
const MOST_CELLS: i32 = 400_000;
/// Keeps a room that is paved with potions from becoming thousands of nodes.
const MOST_MARKS: usize = 200;

#[derive(Resource, Default)]
pub(in crate::game) struct Chart {
    texture: Handle<Image>,
    size: Vec2,
    /// Cells of the chart with the tiles that mark them. The player's comes last.
    marks: Vec<(Vec2, usize)>,
    /// Each room, with its corner on the chart. The current one comes first.
    rooms: Vec<(usize, Point)>,
}

const FLOOR: u32 = 0x353949ff;
const FLOOR_IN_VIEW: u32 = 0x565d70ff;

/// For the legend too. What is not listed is floor.
pub(in crate::game) fn chart_colours() -> [(&'static str, u32, &'static [Terrain]); 9] {
    [
        (t!("chart-wall"), 0x7d6e68ff, &[Terrain::Wall, Terrain::SecretDoor, Terrain::Boulder]),
        (t!("chart-door-shelf"), 0x96582fff, &[Terrain::Door, Terrain::Shelf]),
        (t!("chart-gate-lock"), 0xf2c744ff, &[Terrain::LockedDoor, Terrain::Gate]),
        (t!("chart-water-ice"), 0x487884ff, &[Terrain::ShallowWater, Terrain::Ice]),
        (t!("chart-deep-water"), 0x2c4a86ff, &[Terrain::DeepWater]),
        (t!("chart-lava"), 0xf7862cff, &[Terrain::Lava]),
        (t!("chart-chasm"), 0x0c0816ff, &[Terrain::Chasm]),
        (t!("chart-tall-grass"), 0x34503fff, &[Terrain::TallGrass]),
        (t!("chart-portal"), 0x8a52c6ff, &[Terrain::Portal]),
    ]
}

impl Chart {
    /// In cells.
    pub fn size(&self) -> Vec2 {
        self.size
    }

    /// The player's cell.
    pub fn here(&self, known: &Knowledge) -> Point {
        self.rooms.first().map_or(Point::default(), |(_, corner)| *corner + known.here())
    }

    /// The room and its cell that a cell of the chart shows, if that is explored.
    pub fn place_of(&self, at: Point, known: &Knowledge) -> Option<(usize, Point, Terrain)> {
        self.rooms.iter().find_map(|&(room, corner)| {
            let memory = if room == known.dungeon.room { &known.memory } else { &**known.other_rooms.get(&room)? };
            Some((room, at - corner, memory.at(at - corner)?))
        })
    }

    /// `cell` and `mark` are sides, in units.
    pub fn drawn(&self, cell: f32, mark: f32) -> UiElement {
        let marks = self.marks[self.marks.len().saturating_sub(MOST_MARKS)..].iter().map(|&(at, index)| {
            let corner = (at + 0.5) * cell - mark / 2.0;
            tile(index, mark).pinned(px(corner.x), px(corner.y), auto(), auto())
        });
        picture(self.texture.clone(), self.size * cell).children(marks)
    }
}

fn explored_cells(room: &Memory) -> impl Iterator<Item = (Point, Terrain)> {
    room.terrain.iter().filter_map(|(cell, terrain)| Some((cell, (*terrain)?)))
}

pub(super) fn plugin(app: &mut App) {
    let has_changed = resource_exists_and_changed::<Knowledge>.or_eager(resource_changed::<Tiles>);
    app.init_resource::<Chart>()
        .add_systems(Update, draw.in_set(Phase::Frame).run_if(in_state(InRun)).run_if(has_changed));
}

fn draw(
    known: Res<Knowledge>,
    tiles: Res<Tiles>,
    mut images: ResMut<Assets<Image>>,
    mut chart: ResMut<Chart>,
    mut drawn: Local<RgbaImage>,
) {
    let colours = chart_colours();
    let dungeon = &known.dungeon;
    let floor = dungeon.current_floor();
    // An author can step into a room that this seed leaves in its pool.
    let mut positions = BTreeMap::from_iter(floor.rooms(dungeon.seed));
    let centre = *positions.entry(dungeon.room).or_insert(Point::new(-1, 0));
    let memory =
        |room| if room == dungeon.room { Some(&known.memory) } else { known.other_rooms.get(&room).map(|it| &**it) };
    let mut rooms = Vec::from_iter(positions.iter().filter_map(|(&room, &at)| Some((at, memory(room)?))));
    rooms.sort_by_key(|(at, _)| at.steps_to(centre));
    let (mut widths, mut heights, mut span, mut cells) = (BTreeMap::new(), BTreeMap::new(), Point::default(), 0);
    let fits = |(at, room): &&(Point, &Memory)| {
        let size = room.terrain.size();
        let growth = |lane: &mut i32, side: i32| side.max(*lane) - std::mem::replace(lane, side.max(*lane));
        span = span
            + Point::new(
                growth(widths.entry(at.x).or_insert(0), size.x),
                growth(heights.entry(at.y).or_insert(0), size.y),
            );
        cells += size.x * size.y;
        span.x.max(span.y) <= MOST_SIDE && cells <= MOST_CELLS
    };
    rooms.truncate(rooms.iter().take_while(fits).count());
    let starts = |axis: fn(Point) -> i32| -> BTreeMap<i32, i32> {
        lane_starts(rooms.iter().map(|(at, room)| (axis(*at), axis(room.terrain.size()))), 0)
    };
    let (columns, rows) = (starts(|point| point.x), starts(|point| point.y));
    // Only what is explored is charted, so that the chart is as large as can be and gives nothing away.
    let uncropped = |at: Point| Point::new(columns[&at.x], rows[&at.y]);
    let explored = rooms.iter().flat_map(|(at, room)| explored_cells(room).map(|(cell, _)| uncropped(*at) + cell));
    let here = uncropped(centre) + known.here();
    let (least, most) = explored.fold((here, here), |(least, most), cell| {
        (Point::new(least.x.min(cell.x), least.y.min(cell.y)), Point::new(most.x.max(cell.x), most.y.max(cell.y)))
    });
    let corner = |at: Point| uncropped(at) + Point::new(-least.x, -least.y);
    let size = Point::new(most.x - least.x + 1, most.y - least.y + 1);

    let mut picture = RgbaImage::new(size.x as u32, size.y as u32);
    let mut marks = Vec::new();
    let figure = |id: &str| tiles.set.figure(id, dungeon.definitions());
    for (at, room) in &rooms {
        for (cell, terrain) in explored_cells(room) {
            let floor = if *at == centre && known.is_visible(cell) { FLOOR_IN_VIEW } else { FLOOR };
            let colour =
                colours.iter().find(|(.., kinds)| kinds.contains(&terrain)).map_or(floor, |(_, colour, _)| *colour);
            let pixel = corner(*at) + cell;
            picture.put_pixel(pixel.x as u32, pixel.y as u32, Rgba(colour.to_be_bytes()));
            marks.extend((terrain == Terrain::Stairs).then(|| (pixel, tiles.set.named("stairs"))));
        }
        marks.extend(room.top_items().map(|item| (corner(*at) + item.at, figure(&item.thing.id))));
    }
    marks.extend(
        known.visible_monsters().iter().map(|monster| (corner(centre) + monster.at.0, figure(&monster.kind.0))),
    );
    marks.push((corner(centre) + known.here(), tiles.set.portrait(&known.player.kind.0, known.definitions())));

    chart.marks = marks.into_iter().map(|(cell, tile)| (to_vec2(cell), tile)).collect();
    chart.size = to_vec2(size);
    let places = BTreeSet::from_iter(rooms.iter().map(|(at, _)| *at));
    let charted = positions.iter().filter(|(_, at)| places.contains(at));
    chart.rooms = charted.map(|(room, at)| (*room, corner(*at))).collect();
    chart.rooms.sort_by_key(|(room, _)| *room != dungeon.room);
    if picture != *drawn {
        chart.texture = images.add(texture_of(picture.clone()));
        *drawn = picture;
    }
}
