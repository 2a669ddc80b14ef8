//! Turns a room snapshot into entities, and back. First visits, returns, Continue and live reload
//! all come through here, so every doorway exercises the save code.

use bevy::ecs::prelude::*;

use super::{Board, components::*, resources::*, sight};
use crate::{
    content::{MonsterSnapshot, Placed, RoomSnapshot},
    grid::Point,
};

/// Replaces the current room, and puts the player in the new one.
pub(super) fn enter_room(world: &mut World, room: &RoomSnapshot, at: Point) -> Result {
    world.run_system_cached_with(load_room, (room, at))?;
    world.run_system_cached(sight::look_around)?;
    world.run_system_cached(sight::notice_player)?;
    Ok(())
}

fn load_room(
    (InRef(room), In(at)): (InRef<RoomSnapshot>, In<Point>),
    mut commands: Commands,
    old_room: Query<Entity, With<Order>>,
    mut player: Single<&mut Position, With<Player>>,
    dungeon: Res<Dungeon>,
    mut next_order: ResMut<NextOrder>,
) {
    old_room.iter().for_each(|entity| commands.entity(entity).despawn());
    player.0 = at;
    commands.insert_resource(Map {
        terrain: room.terrain.clone(),
        explored: room.explored.clone(),
        visible: room.terrain.map(|_| false),
    });
    for monster in &room.monsters {
        let mut entity = commands.spawn((
            Kind(monster.id.clone()),
            Position(monster.at),
            Fighter::new(dungeon.definitions().monsters[&monster.id].stats(), monster.hp),
            Ai { last_saw_player: monster.last_saw_player },
            next_order.take(),
        ));
        if let Some(turns_left) = monster.confused {
            entity.insert(Confused { turns_left });
        }
    }
    let mut lying = |thing: &Placed| (Kind(thing.id.clone()), Position(thing.at), next_order.take());
    for item in &room.items {
        commands.spawn((lying(item), Item));
    }
    for remains in &room.remains {
        commands.spawn((lying(remains), Remains));
    }
}

impl Board<'_, '_> {
    pub fn room_snapshot(&self) -> RoomSnapshot {
        let monsters = self.monsters().map(|monster| MonsterSnapshot {
            id: monster.kind.0.clone(),
            at: monster.at.0,
            hp: monster.fighter.hp,
            confused: monster.confused.map(|confused| confused.turns_left),
            last_saw_player: monster.ai.last_saw_player,
        });
        let placed = |thing: super::board::LyingRef| Placed { id: thing.kind.0.clone(), at: thing.at.0 };
        RoomSnapshot {
            terrain: self.map.terrain.clone(),
            explored: self.map.explored.clone(),
            monsters: monsters.collect(),
            items: self.items().map(placed).collect(),
            remains: self.remains().map(placed).collect(),
        }
    }
}
