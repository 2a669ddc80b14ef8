//! The ground: a `bevy_ecs_tilemap` entity for each cell of the room.
//!
//! The rules need no window, so their half of the loader, `rules/floor/room_loader.rs`, spawns the
//! room's enemies and items. This half spawns its tiles.

use std::collections::HashSet;

use bevy::prelude::*;
use bevy_ecs_tilemap::prelude::*;

use super::{
    camera::Viewport,
    lighting::{Lighting, SoftLight},
};
use crate::{
    game::core::{
        authoring::reveal::Displayed,
        frame::Phase,
        states::{BoardShown, InRun},
        tiles::Tiles,
    },
    grid::Point,
    presentation::Scenery,
    rules::Knowledge,
};

/// On the tilemap.
#[derive(Component)]
struct LoadedRoom {
    /// The floor and the room.
    place: (usize, usize),
    size: Point,
    /// The cells whose tiles are visible.
    shown: HashSet<Point>,
}

pub(super) fn plugin(app: &mut App) {
    let may_differ = resource_changed::<Lighting>.or_eager(resource_changed::<Viewport>);
    let systems = (room_loader, paint_tiles.run_if(may_differ)).chain();
    app.add_systems(Update, systems.in_set(Phase::Show).run_if(in_state(InRun)))
        .add_systems(Update, rebind_texture.in_set(Phase::Show).run_if(in_state(BoardShown)))
        .add_systems(OnExit(InRun), unload_room);
}

/// Spawns a tilemap and its tiles whenever another room is loaded, an edit resizes this one, or the tileset changes.
fn room_loader(known: Res<Knowledge>, tiles: Res<Tiles>, loaded: Query<&LoadedRoom>, mut commands: Commands) {
    let (place, size) = (known.dungeon.place(), known.size());
    if !tiles.is_changed() && loaded.iter().any(|room| (room.place, room.size) == (place, size)) {
        return;
    }
    commands.run_system_cached(unload_room);

    let tilemap = commands.spawn((Name::new("Room"), LoadedRoom { place, size, shown: default() })).id();
    let mut storage = TileStorage::empty(TilemapSize { x: size.x as u32, y: size.y as u32 });
    for position in known.memory.terrain.points().filter_map(|cell| tile_position(cell, size)) {
        let tile = TileBundle { position, tilemap_id: TilemapId(tilemap), visible: TileVisible(false), ..default() };
        storage.set(&position, commands.spawn(tile).id());
    }
    let side = tiles.side();
    commands.entity(tilemap).insert(MaterialTilemapBundle::<SoftLight> {
        size: storage.size,
        storage,
        texture: TilemapTexture::Single(tiles.texture.clone()),
        tile_size: TilemapTileSize { x: side, y: side },
        grid_size: TilemapGridSize { x: side, y: side },
        anchor: TilemapAnchor::TopLeft,
        transform: Transform::from_scale(Vec3::new(1.0 / side, 1.0 / side, 1.0)),
        ..default()
    });
}

/// Despawning a tilemap leaves its tiles.
fn unload_room(parts: Query<Entity, Or<(With<TileStorage>, With<TilePos>)>>, mut commands: Commands) {
    parts.iter().for_each(|entity| commands.entity(entity).despawn());
}

/// A tilemap counts its rows from the bottom. `None` outside the room.
fn tile_position(cell: Point, size: Point) -> Option<TilePos> {
    TilePos::from_i32_pair(cell.x, size.y - 1 - cell.y, &TilemapSize { x: size.x as u32, y: size.y as u32 })
}

/// Shows each known cell that is in the viewport, in its light, and hides the rest.
fn paint_tiles(
    known: Displayed,
    (lighting, tiles, viewport): (Res<Lighting>, Res<Tiles>, Res<Viewport>),
    room: Single<(&mut LoadedRoom, &TileStorage)>,
    mut cells: Query<(&mut TileTextureIndex, &mut TileColor, &mut TileVisible)>,
) {
    let (mut room, storage) = room.into_inner();
    let (scenery, size) = (Scenery::of(&known.dungeon.pack, known.dungeon.floor), room.size);
    let tile_at = |cell| storage.get(&tile_position(cell, size)?);
    let mut shown = HashSet::new();
    for (cell, tile) in viewport.cells().filter_map(|cell| Some((cell, tile_at(cell)?))) {
        let light = lighting.packed_light(cell, &known);
        let (Some(light), Ok((mut index, colour, mut is_visible))) = (light, cells.get_mut(tile)) else { continue };
        // One changed tile rebuilds its chunk's mesh, so only what differs is written.
        index.set_if_neq(TileTextureIndex(tiles.set.ground(scenery, cell, |cell| known.terrain(cell)) as u32));
        colour.map_unchanged(|colour| &mut colour.0).set_if_neq(light);
        is_visible.set_if_neq(TileVisible(true));
        shown.insert(cell);
    }
    for tile in room.shown.difference(&shown).filter_map(|&cell| tile_at(cell)) {
        cells.get_mut(tile).into_iter().for_each(|(.., mut is_visible)| is_visible.0 = false);
    }
    room.shown = shown;
}

/// The tilemap misses a change to its texture while it is out of sight, as it is behind the settings.
fn rebind_texture(tiles: Res<Tiles>, mut images: ResMut<Assets<Image>>) {
    if tiles.is_changed() {
        images.get_mut(&tiles.texture).into_iter().for_each(|mut image| _ = &mut *image);
    }
}
