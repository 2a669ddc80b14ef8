//! The floor as far as it is known, one pixel a cell, for the minimap and the map screen.

use std::collections::BTreeMap;

use bevy::prelude::*;
use image::{Rgba, RgbaImage};

use super::{Tiles, camera::to_vec2, tiles::texture_of};
use crate::{
    content::{RoomSnapshot, Terrain},
    game::{Phase, states::InRun},
    grid::Point,
    look::lane_starts,
    rules::{Board, Map},
};

/// How many rooms are charted on each side of the current one. A level may have thousands.
const REACH: i32 = 3;

#[derive(Resource, Default)]
pub(in crate::game) struct Chart {
    pub texture: Handle<Image>,
    pub size: Vec2,
    /// Cells of the chart with the tiles that mark them. The player's comes last.
    pub marks: Vec<(Vec2, usize)>,
}

pub(super) fn plugin(app: &mut App) {
    let has_changed = resource_exists_and_changed::<Map>.or_eager(resource_changed::<Tiles>);
    app.init_resource::<Chart>()
        .add_systems(Update, draw.in_set(Phase::Frame).run_if(in_state(InRun)).run_if(has_changed));
}

fn draw(
    board: Board,
    tiles: Res<Tiles>,
    mut images: ResMut<Assets<Image>>,
    mut chart: ResMut<Chart>,
    mut drawn: Local<RgbaImage>,
) {
    let dungeon = &board.dungeon;
    let positions = dungeon.current_floor().level().map_or(vec![Point::default()], |level| level.positions.clone());
    let (current, centre) = (board.room_snapshot(), positions[dungeon.room]);
    let rooms: Vec<(Point, &RoomSnapshot)> = (positions.iter().enumerate())
        .filter(|(_, at)| (at.x - centre.x).abs().max((at.y - centre.y).abs()) <= REACH)
        .filter_map(|(room, &at)| Some((at, if room == dungeon.room { &current } else { dungeon.left_behind(room)? })))
        .collect();
    let starts = |axis: fn(Point) -> i32| -> BTreeMap<i32, i32> {
        lane_starts(rooms.iter().map(|(at, room)| (axis(*at), axis(room.terrain.size()))), 0)
    };
    let (columns, rows) = (starts(|point| point.x), starts(|point| point.y));
    // Only what is explored is charted, so that the chart is as large as can be and gives nothing away.
    let uncropped = |at: Point| Point::new(columns[&at.x], rows[&at.y]);
    let known = rooms.iter().flat_map(|(at, room)| {
        room.explored.iter().filter(|(_, is_known)| **is_known).map(|(cell, _)| uncropped(*at) + cell)
    });
    let here = uncropped(centre) + board.here();
    let (least, most) = known.fold((here, here), |(least, most), cell| {
        (Point::new(least.x.min(cell.x), least.y.min(cell.y)), Point::new(most.x.max(cell.x), most.y.max(cell.y)))
    });
    let corner = |at: Point| uncropped(at) + Point::new(-least.x, -least.y);
    let size = Point::new(most.x - least.x + 1, most.y - least.y + 1);

    let mut picture = RgbaImage::new(size.x as u32, size.y as u32);
    let mut marks = Vec::new();
    let figure = |id: &str| tiles.set.figure(id, dungeon.definitions());
    for (at, room) in &rooms {
        for (cell, terrain) in room.terrain.iter().filter(|(cell, _)| room.explored[*cell]) {
            let colour = match terrain {
                Terrain::Wall => 0x7d6e68ff_u32,
                Terrain::ShallowWater | Terrain::Ice => 0x487884ff,
                Terrain::DeepWater => 0x2c4a86ff,
                Terrain::Lava => 0xf7862cff,
                Terrain::Chasm => 0x0c0816ff,
                Terrain::Door | Terrain::Shelf => 0x8a512fff,
                Terrain::LockedDoor | Terrain::Gate => 0xffd552ff,
                Terrain::TallGrass => 0x34503fff,
                _ if *at == centre && board.is_visible(cell) => 0x4a5060ff,
                _ => 0x292b3bff,
            };
            let pixel = corner(*at) + cell;
            picture.put_pixel(pixel.x as u32, pixel.y as u32, Rgba(colour.to_be_bytes()));
            marks.extend((*terrain == Terrain::Stairs).then(|| (pixel, tiles.set.named("stairs"))));
        }
        marks.extend(
            room.items
                .iter()
                .filter(|item| room.explored[item.at])
                .map(|item| (corner(*at) + item.at, figure(&item.id))),
        );
    }
    marks.extend(
        board.visible_monsters().iter().map(|monster| (corner(centre) + monster.at.0, figure(&monster.kind.0))),
    );
    marks.push((corner(centre) + board.here(), figure(&board.player.kind.0)));

    chart.marks = marks.into_iter().map(|(cell, tile)| (to_vec2(cell), tile)).collect();
    chart.size = to_vec2(size);
    if picture != *drawn {
        chart.texture = images.add(texture_of(picture.clone()));
        *drawn = picture;
    }
}
