//! The rules index and subtract without checking. What comes from a file passes here first.

use rand::Rng;

use super::{Hero, RunState, Status, growth::MOST_RANKS};
use crate::{
    content::{Definitions, Id, MonsterSnapshot, Pack, RoomSnapshot, limits},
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
        require(definitions.classes.contains_key(&self.class), || format!("there is no class `{}`", self.class))?;
        let floor = pack.floors.get(self.floor).ok_or("the player's floor is not in the pack")?;
        validate_hero(&self.hero, self.status != Status::Dead, &self.class, definitions)?;
        validate_hero(&self.checkpoint.hero, true, &self.class, definitions)?;
        require(!is_stuck(&self.random) && !is_stuck(&self.checkpoint.random), || {
            "the random stream is all zeros".into()
        })?;
        for (&index, room) in &self.rooms {
            require(index < floor.room_count(), || format!("this floor has no room {index}"))?;
            validate_room(room, definitions)?;
        }
        let room = self.rooms.get(&self.room).ok_or("the player's room is missing")?;
        // The dead block nothing, so a monster may have stepped onto a dead player's cell.
        let is_taken = self.status != Status::Dead && room.monsters.iter().any(|monster| monster.at == self.at);
        require(room.terrain.is_open(self.at) && !is_taken, || misplaced("the player", self.at))
    }
}

fn validate_hero(hero: &Hero, is_alive: bool, class: &Id, definitions: &Definitions) -> Result<(), String> {
    require(hero.inventory.0.len() <= definitions.classes[class].slots as usize, || {
        "the player carries more than fits".into()
    })?;
    for (slot, held) in hero.inventory.iter() {
        require_item(&held.id, definitions)?;
        let item = &definitions.items[&held.id];
        require(held.count == 1 || (held.count > 1 && item.stacks()), || {
            format!("a slot cannot hold {} of `{}`", held.count, held.id)
        })?;
        let may_be_worn = item.worn.is_some() && hero.inventory.rival(&held.id, definitions) == Some(slot);
        require(!held.worn || may_be_worn, || format!("`{}` cannot be worn", held.id))?;
    }
    for (perk, rank) in &hero.growth.perks {
        require(definitions.perks.contains_key(perk), || format!("there is no perk `{perk}`"))?;
        require(*rank <= MOST_RANKS, || format!("`{perk}` cannot have {rank} ranks"))?;
    }
    let fitting_hp = if is_alive { 1..=hero.stats(class, definitions).hp } else { 0..=0 };
    require(fitting_hp.contains(&hero.hp), || format!("the player cannot have {} hit points", hero.hp))
}

fn validate_mind(monster: &MonsterSnapshot, room: &RoomSnapshot, definitions: &Definitions) -> Result<(), String> {
    let mind = &monster.mind;
    mind.loot.iter().try_for_each(|loot| require_item(loot, definitions))?;
    let abilities = definitions.monsters[&monster.id].abilities.len();
    require(mind.wind_up.as_ref().is_none_or(|plan| plan.ability < abilities), || {
        format!("`{}` has no such ability", monster.id)
    })?;
    let aimed = mind.wind_up.iter().flat_map(|plan| plan.cells.iter().chain([&plan.target]));
    aimed
        .chain(&mind.goal)
        .try_for_each(|&cell| require(room.terrain.contains(cell), || misplaced("a monster's goal", cell)))
}

fn validate_room(room: &RoomSnapshot, definitions: &Definitions) -> Result<(), String> {
    let size = room.terrain.size();
    require(size.x.max(size.y) as usize <= limits::ROOM_SIDE, || "a room is too large".into())?;
    require(room.explored.size() == size, || "a room and its explored cells differ in size".into())?;
    let definition = |id: &Id| definitions.monsters.get(id).ok_or_else(|| format!("there is no monster `{id}`"));
    let mut free = room.terrain.map(|terrain| terrain.is_open());
    for monster in &room.monsters {
        let max_hp = definition(&monster.id)?.stats().hp;
        require((1..=max_hp).contains(&monster.hp), || {
            format!("`{}` cannot have {} hit points", monster.id, monster.hp)
        })?;
        require(free.is_set(monster.at), || misplaced(&format!("`{}`", monster.id), monster.at))?;
        free[monster.at] = false;
        validate_mind(monster, room, definitions)?;
    }
    let air = room.air.fire.iter().map(|(&cell, &turns)| (cell, turns));
    for (cell, amount) in air.chain(room.air.gas.iter().map(|(&cell, &(_, density))| (cell, density))) {
        require(room.terrain.is_open(cell) && amount > 0, || misplaced("fire or gas", cell))?;
    }
    room.signs.iter().try_for_each(|(at, _)| require(room.terrain.contains(*at), || misplaced("a sign", *at)))?;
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
