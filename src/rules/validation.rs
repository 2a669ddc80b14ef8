//! The rules index and subtract without checking. What comes from a file passes here first.

use rand::Rng;

use super::{RunState, Status};
use crate::{
    content::{Definitions, Id, Pack, RoomSnapshot, limits},
    grid::Point,
    mapgen::Random,
};

fn require(holds: bool, fault: impl FnOnce() -> String) -> Result<(), String> {
    if holds { Ok(()) } else { Err(fault()) }
}

impl RunState {
    /// The first thing that could not have come from playing this pack.
    pub fn validate(&self, pack: &Pack) -> Result<(), String> {
        let definitions = &pack.definitions;
        let class =
            definitions.classes.get(&self.class).ok_or_else(|| format!("there is no class `{}`", self.class))?;
        let floor = pack.floors.get(self.floor).ok_or("the player's floor is not in the pack")?;
        let max_hp = class.stats().hp;
        let fitting_hp = if self.status == Status::Dead { 0..=0 } else { 1..=max_hp };
        require(fitting_hp.contains(&self.hp), || format!("the player cannot have {} hit points", self.hp))?;
        let checkpoint = &self.checkpoint;
        require((1..=max_hp).contains(&checkpoint.hp), || {
            format!("the player cannot have had {} hit points", checkpoint.hp)
        })?;
        for (inventory, random) in [(&self.inventory, &self.random), (&checkpoint.inventory, &checkpoint.random)] {
            require(inventory.len() <= class.slots as usize, || "the player carries more than fits".into())?;
            inventory.iter().try_for_each(|item| require_item(item, definitions))?;
            require(!is_stuck(random), || "the random stream is all zeros".into())?;
        }
        for (&index, room) in &self.rooms {
            require(index < floor.room_count(), || format!("this floor has no room {index}"))?;
            validate_room(room, definitions)?;
        }
        let room = self.rooms.get(&self.room).ok_or("the player's room is missing")?;
        require(room.free_cells().is_set(self.at), || misplaced("the player", self.at))
    }
}

fn validate_room(room: &RoomSnapshot, definitions: &Definitions) -> Result<(), String> {
    let size = room.terrain.size();
    require(size.x.max(size.y) as usize <= limits::ROOM_SIDE, || "a room is too large".into())?;
    require(room.explored.size() == size, || "a room and its explored cells differ in size".into())?;
    let definition = |id: &Id| definitions.monsters.get(id).ok_or_else(|| format!("there is no monster `{id}`"));
    let mut free = room.open_cells();
    for monster in &room.monsters {
        let max_hp = definition(&monster.id)?.stats().hp;
        require((1..=max_hp).contains(&monster.hp), || {
            format!("`{}` cannot have {} hit points", monster.id, monster.hp)
        })?;
        require(free.is_set(monster.at), || misplaced(&format!("`{}`", monster.id), monster.at))?;
        free[monster.at] = false;
        if let Some(goal) = monster.last_saw_player {
            require(room.terrain.is_open(goal), || misplaced("a monster's goal", goal))?;
        }
    }
    room.items.iter().try_for_each(|item| require_item(&item.id, definitions))?;
    room.remains.iter().try_for_each(|remains| definition(&remains.id).map(drop))?;
    let mut lying = room.items.iter().chain(&room.remains);
    lying.try_for_each(|thing| {
        require(room.terrain.is_open(thing.at), || misplaced(&format!("`{}`", thing.id), thing.at))
    })
}

fn require_item(id: &Id, definitions: &Definitions) -> Result<(), String> {
    require(definitions.items.contains_key(id), || format!("there is no item `{id}`"))
}

fn misplaced(what: &str, at: Point) -> String {
    format!("{what} is at ({}, {}), which is off the map or not free", at.x, at.y)
}

/// The all-zero state deserialises, and never changes again.
fn is_stuck(random: &Random) -> bool {
    let mut advanced = random.clone();
    advanced.next_u64();
    advanced == *random
}
