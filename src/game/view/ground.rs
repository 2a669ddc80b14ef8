//! The ground: one `bevy_ecs_tilemap` tile entity for each cell.

use bevy::prelude::*;
use bevy_ecs_tilemap::prelude::*;

use super::lighting::Lighting;
use crate::{
    content::Terrain,
    game::core::{frame::Phase, pacing::Settling, reveal::Displayed, states::InRun, tiles::Tiles},
    grid::{Grid, Point},
    presentation::Scenery,
    rules::{Knowledge, Sight},
};

/// What the tiles were last painted from, so that only cells that can have changed are painted again.
#[derive(Component)]
struct Painted {
    terrain: Grid<Option<Terrain>>,
    sight: Sight,
    /// The floor's style, whether it has the goal, and whether the room is revealed.
    manner: (String, bool, bool),
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (spawn_tiles, paint_tiles)
            .chain()
            .in_set(Phase::Show)
            .run_if(in_state(InRun))
            .run_if(resource_changed::<Lighting>),
    )
    .add_systems(OnExit(InRun), despawn_tiles);
}

/// Despawning a map leaves its tiles, and changing such an orphan panics.
fn despawn_tiles(mut commands: Commands, parts: Query<Entity, Or<(With<TileStorage>, With<TilePos>)>>) {
    parts.iter().for_each(|entity| commands.entity(entity).despawn());
}

/// A room of the same size keeps the entities of the one before.
fn spawn_tiles(
    mut commands: Commands,
    known: Res<Knowledge>,
    tiles: Res<Tiles>,
    existing: Query<&TilemapSize>,
    mut settling: ResMut<Settling>,
) {
    let size = TilemapSize { x: known.size().x as u32, y: known.size().y as u32 };
    if existing.iter().any(|&old| old == size) && !tiles.is_changed() {
        return;
    }
    commands.run_system_cached(despawn_tiles);
    let texture = TilemapTexture::Single(tiles.ground_texture.clone());
    let side = tiles.side();
    commands.queue(move |world: &mut World| {
        let tilemap = world.spawn_empty().id();
        let mut storage = TileStorage::empty(size);
        for position in (0..size.y).flat_map(|y| (0..size.x).map(move |x| TilePos { x, y })) {
            storage
                .set(&position, world.spawn(TileBundle { position, tilemap_id: TilemapId(tilemap), ..default() }).id());
        }
        world.entity_mut(tilemap).insert(TilemapBundle {
            size,
            storage,
            texture,
            tile_size: TilemapTileSize { x: side, y: side },
            grid_size: TilemapGridSize { x: side, y: side },
            anchor: TilemapAnchor::TopLeft,
            ..default()
        });
    });
    settling.restart();
}

fn paint_tiles(
    mut commands: Commands,
    known: Displayed,
    lighting: Res<Lighting>,
    tiles: Res<Tiles>,
    tilemap: Single<(Entity, &TileStorage, Option<&Painted>)>,
    mut cells: Query<(&mut TileTextureIndex, &mut TileColor, &mut TileVisible)>,
) {
    let (entity, storage, painted) = *tilemap;
    let (terrain, scenery) = (&known.memory.terrain, Scenery::of(&known.dungeon.pack, known.dungeon.floor));
    let manner = (scenery.style.to_owned(), scenery.has_goal, known.is_revealed());
    let painted = painted.filter(|painted| painted.manner == manner);
    let may_differ = |cell: Point| {
        painted.is_none_or(|painted| {
            let has_changed = |cell: Point| terrain.get(cell) != painted.terrain.get(cell);
            known.is_visible(cell)
                || painted.sight.has(cell)
                || has_changed(cell)
                || (terrain[cell].is_some() && cell.sides().into_iter().any(has_changed))
        })
    };
    for cell in terrain.points().filter(|&cell| may_differ(cell)) {
        let position = TilePos { x: cell.x as u32, y: (terrain.height() - 1 - cell.y) as u32 };
        let Some((mut index, colour, mut is_shown)) =
            storage.checked_get(&position).and_then(|tile| cells.get_mut(tile).ok())
        else {
            continue;
        };
        // One changed tile rebuilds its chunk's mesh, so only what differs is written.
        let light = lighting.on(cell, &known);
        is_shown.set_if_neq(TileVisible(light.is_some()));
        if let Some(light) = light {
            let tile = tiles.set.ground(scenery, cell, |cell| known.terrain(cell));
            index.set_if_neq(TileTextureIndex(tiles.ground_index(tile)));
            colour.map_unchanged(|colour| &mut colour.0).set_if_neq(light);
        }
    }
    commands.entity(entity).insert(Painted { terrain: terrain.clone(), sight: known.sight.clone(), manner });
}
