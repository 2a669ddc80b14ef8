//! Turns a room snapshot into a map and entities, and back. First visits, returns, Continue and
//! live reload all come through here, so every doorway exercises the save code.
//!
//! In a window, `game/view/room_loader.rs` then spawns the room's tiles.

use std::sync::Arc;

use crate::{
    content::{MonsterSnapshot, RoomSnapshot, Unhashed},
    grid::Point,
    rules::world::*,
};

pub fn load(room: &RoomSnapshot, dungeon: &Dungeon, next_order: &mut NextOrder) -> (Map, Occupants) {
    let monster = |monster: &MonsterSnapshot| Monster::new(monster.clone(), next_order.take(), dungeon.definitions());
    let monsters = room.monsters.iter().map(monster).collect();
    let items = room.items.iter().map(|item| (next_order.take(), OnFloor(item.clone()))).collect();
    (Map::of(room, dungeon), Occupants { monsters, items })
}

pub fn snapshot(map: &Map, Occupants { monsters, items }: Occupants) -> RoomSnapshot {
    RoomSnapshot {
        terrain: map.terrain.clone(),
        monsters: monsters.into_iter().map(Monster::into_snapshot).collect(),
        items: items.into_iter().map(|(_, item)| item.0).collect(),
        remains: Arc::unwrap_or_clone(map.remains.clone()),
        air: map.air.clone(),
        signs: Unhashed(Arc::unwrap_or_clone(map.signs.clone())),
        marks: map.marks.clone(),
        facts_heeded: map.facts_heeded,
    }
}

impl Simulation<'_> {
    /// Replaces the current room, and puts the player in the new one.
    pub fn enter_room(&mut self, room: &RoomSnapshot, at: Point, remembers_the_floor: bool) {
        let (map, occupants) = load(room, self.dungeon, self.next_order);
        *self.map = map;
        self.players_mut::<Position>().0 = at;
        self.populate(occupants);
        self.recall_room(remembers_the_floor);
        self.come_in();
    }

    /// The player opens the door that they stand in, looks round, and is seen.
    pub fn come_in(&mut self) {
        let here = self.player_body().at.0;
        self.map.set(here, self.map.terrain[here].trodden());
        self.look();
        self.catch_up();
        self.notice_player();
    }

    pub fn room_snapshot(&self) -> RoomSnapshot {
        snapshot(self.map, self.occupants())
    }
}
