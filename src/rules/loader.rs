//! Turns a room snapshot into entities, and back. First visits, returns, Continue and live reload
//! all come through here, so every doorway exercises the save code.

use bevy::ecs::prelude::*;

use super::{Board, Map, board::LyingRef, components::*, resources::*, sight};
use crate::{
    content::{MonsterSnapshot, Placed, RoomSnapshot, Unhashed},
    grid::Point,
};

/// Replaces the current room, and puts the player in the new one.
pub(super) fn enter_room(world: &mut World, room: &RoomSnapshot, at: Point) -> Result {
    world.run_system_cached_with(load_room, (room, at))?;
    world.run_system_cached(sight::notice_player)?;
    Ok(())
}

fn load_room(
    (InRef(room), In(at)): (InRef<RoomSnapshot>, In<Point>),
    mut commands: Commands,
    old_room: Query<Entity, (With<Order>, Without<Player>)>,
    player: Single<(Entity, &mut Position, &Player)>,
    dungeon: Res<Dungeon>,
    mut next_order: ResMut<NextOrder>,
) {
    old_room.iter().for_each(|entity| commands.entity(entity).despawn());
    let (entity, mut position, player) = player.into_inner();
    position.0 = at;
    let mut map = Map::of(room);
    map.standing[at] = Some(entity);
    map.set(at, room.terrain[at]);
    for monster in &room.monsters {
        let bundle = monster_bundle(monster, next_order.take(), dungeon.definitions());
        map.standing[monster.at] = Some(commands.spawn(bundle).id());
    }
    let mut lying = |thing: &Placed| (Kind(thing.id.clone()), Position(thing.at), next_order.take());
    for item in &room.items {
        commands.spawn((lying(item), Item { spent: item.spent }));
    }
    for remains in &room.remains {
        commands.spawn((lying(remains), Remains));
    }
    map.look(at, player.sight);
    commands.insert_resource(map);
}

impl Board<'_, '_> {
    pub fn room_snapshot(&self) -> RoomSnapshot {
        let monsters = self.monsters().map(|monster| MonsterSnapshot {
            id: monster.kind.0.clone(),
            at: monster.at.0,
            hp: monster.fighter.hp,
            conditions: monster.conditions.0,
            mind: monster.ai.mind.clone(),
        });
        let placed = |thing: LyingRef| Placed {
            id: thing.kind.0.clone(),
            at: thing.at.0,
            spent: thing.item.map_or(0, |item| item.spent),
        };
        RoomSnapshot {
            terrain: self.map.terrain.clone(),
            explored: self.map.explored.clone(),
            monsters: monsters.collect(),
            items: self.items().map(placed).collect(),
            remains: self.remains().map(placed).collect(),
            air: self.map.air.clone(),
            signs: Unhashed(self.map.signs.clone()),
        }
    }
}
