//! Turns a room snapshot into a map and entities. First visits, returns, Continue and
//! live reload all come through here, so every doorway exercises the save code.
//!
//! In a window, `game/view/room_loader.rs` then spawns the room's tiles.

use bevy::ecs::{archetype::Archetype, component::Components};

use crate::{content::Side, rules::world::*};

/// Replaces the current room, and puts the player in the new one. They open the door that they stand in.
pub fn room_loader(
    In(Arrived { room, at, .. }): In<Arrived>,
    mut here: Players<&mut Position>,
    (dungeon, mut next_order): (Res<Dungeon>, ResMut<NextOrder>),
    mut commands: Commands,
    mut next: Next,
) {
    let monsters =
        room.monsters.iter().map(|each| Monster::new(each.clone(), next_order.take(), dungeon.definitions()));
    let monsters = monsters.collect();
    let items = room.items.iter().map(|item| (next_order.take(), OnFloor(item.clone()))).collect();
    let mut map = Map::of(&room, &dungeon);
    map.set(at, map.terrain[at].trodden());
    commands.insert_resource(map);
    here.0 = at;
    next.run(populate, Occupants { monsters, items });
}

/// Replaces every monster and item. Each preview begins with this, so it writes over the entities that there are.
pub fn populate(
    In(occupants): In<Occupants>,
    mut monsters: Query<(Entity, &Archetype, Husk, &mut Ai, &mut Cooldowns)>,
    mut items: Query<(Entity, &mut Order, &mut OnFloor), Without<Ai>>,
    player: Single<(Entity, &Position, &Fighter), Without<Ai>>,
    (mut map, components, mut plain): (ResMut<Map>, &Components, Local<Option<usize>>),
    mut commands: Commands,
) {
    let (mut husks, mut items) = (monsters.iter_mut(), items.iter_mut());
    for monster in occupants.monsters {
        let at = monster.at.0;
        map.has_allies |= monster.fighter.side == Side::Ally;
        let (common, others) = monster.into_parts(map.sight.has(at), false);
        let entity = if let Some((entity, archetype, husk, mut ai, mut cooldowns)) = husks.next() {
            husk.fill(common.0);
            (*ai, *cooldowns) = (common.1, common.2);
            if archetype.component_count() > *plain.get_or_insert_with(|| Common::get_component_ids(components).count())
            {
                commands.entity(entity).remove::<Occasional>();
            }
            entity
        } else {
            commands.spawn(common).id()
        };
        others.into_iter().for_each(|others| _ = commands.entity(entity).queue(others));
        map.standing[at] = Some(entity);
    }
    for item in occupants.items {
        match items.next() {
            Some((_, mut order, mut old)) => (*order, *old) = item,
            None => _ = commands.spawn(item),
        }
    }
    let spares = husks.map(|(entity, ..)| entity).chain(items.map(|(entity, ..)| entity));
    spares.for_each(|spare| commands.entity(spare).despawn());
    let (entity, at, fighter) = *player;
    map.player = entity;
    if fighter.is_alive() {
        map.standing[at.0] = Some(entity);
    }
}
