//! The rules index and subtract without checking. What comes from a file passes here first.

use rand::Rng;

use super::RunState;
use crate::{
    content::{Alterations, Definitions, Floor, Id, Item, MonsterSnapshot, Pack, Placed, Price, RoomSnapshot, limits},
    grid::Point,
    mapgen::Random,
    rules::{
        hero::{Growth, Hero, Page},
        knowledge::Memory,
        world::{Plot, Question, Status},
    },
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
        let is_alive = self.status != Status::Dead || self.plot.ending.is_some();
        validate_hero(&self.hero, is_alive, &self.class, definitions)?;
        validate_page(&self.hero.page, pack)?;
        validate_plot(&self.plot, floor)?;
        self.plot.questions.iter().flat_map(|it| &it.speaker).try_for_each(|id| require_monster(id, definitions))?;
        let before = self.checkpoint.before.as_ref();
        require(before.is_none_or(|(above, it)| *above < self.floor && it.before.is_none()), || {
            "the way back leads nowhere".into()
        })?;
        let checkpoints = || before.map(|(_, checkpoint)| checkpoint).into_iter().chain([&self.checkpoint]);
        for checkpoint in checkpoints() {
            validate_hero(&checkpoint.hero, true, &self.class, definitions)?;
            validate_page(&checkpoint.hero.page, pack)?;
            require(!is_stuck(&self.random) && !is_stuck(&checkpoint.random), || {
                "the random stream is all zeros".into()
            })?;
        }
        for (&index, room) in &self.rooms {
            require(index < floor.room_count(), || format!("this floor has no room {index}"))?;
            validate_room(room, definitions)?;
            require(room.facts_heeded <= self.facts.len(), || format!("room {index} knows of more than has happened"))?;
        }
        for (index, memory) in &self.memories {
            validate_memory(memory, self.rooms.get(index).ok_or("a remembered room is missing")?, definitions)?;
        }
        let room = self.rooms.get(&self.room).ok_or("the player's room is missing")?;
        checkpoints()
            .flat_map(|it| &it.followers)
            .try_for_each(|follower| validate_monster(follower, room, definitions))?;
        // The dead block nothing, so a monster may have stepped onto a dead player's cell, or a gate shut there.
        let is_free = room.terrain.is_open(self.at) && room.monsters.iter().all(|monster| monster.at != self.at);
        require(is_free || !is_alive && room.terrain.contains(self.at), || misplaced("the player", self.at))
    }
}

fn validate_plot(plot: &Plot, floor: &Floor) -> Result<(), String> {
    let listed = plot
        .spent
        .iter()
        .chain(&plot.holding)
        .chain(plot.clocks.keys())
        .chain(plot.owed.iter().map(|owed| &owed.trigger));
    let is_asked = |question: &Question| {
        floor.reactions.get(question.trigger).is_some_and(|it| it.question().is_some())
            && question
                .answers
                .iter()
                .all(|answer| floor.reactions.answers_to(question.trigger).any(|(own, _)| own == *answer))
    };
    require(
        listed.into_iter().all(|&trigger| trigger < floor.reactions.len()) && plot.questions.iter().all(is_asked),
        || "it speaks of a trigger that this floor lacks".into(),
    )
}

fn validate_hero(hero: &Hero, is_alive: bool, class: &Id, definitions: &Definitions) -> Result<(), String> {
    if let Some(loaned) = &hero.stash.0 {
        let own = Hero { inventory: loaned.own.clone(), hp: 1, ..Hero::default() };
        validate_hero(&own, true, class, definitions)?;
        require(loaned.hp >= 0, || format!("the player cannot have {} hit points put by", loaned.hp))?;
    }
    require(hero.inventory.0.len() <= definitions.classes[class].slots as usize, || {
        "the player carries more than fits".into()
    })?;
    hero.inventory.iter().try_for_each(|(_, held)| validate_item(held, definitions))?;
    validate_alterations(&hero.alterations, definitions)?;
    require(hero.alterations.lent_abilities.is_empty(), || "the player cannot be lent an ability".into())?;
    for (slot, held) in hero.inventory.iter() {
        let item = &definitions.items[&held.id];
        require(held.count == 1 || item.stacks(), || format!("a slot cannot hold {} of `{}`", held.count, held.id))?;
        let may_be_worn = item.worn.is_some() && hero.inventory.rival(&held.id, definitions) == Some(slot);
        require(!held.worn || may_be_worn, || format!("`{}` cannot be worn", held.id))?;
    }
    for (perk, rank) in &hero.growth.perks {
        require(definitions.perks.contains_key(perk), || format!("there is no perk `{perk}`"))?;
        require(*rank <= Growth::MOST_RANKS, || format!("`{perk}` cannot have {rank} ranks"))?;
    }
    let fitting_hp = if is_alive { 1..=hero.stats(class, definitions).hp } else { 0..=0 };
    require(fitting_hp.contains(&hero.hp), || format!("the player cannot have {} hit points", hero.hp))
}

fn validate_page(page: &Page, pack: &Pack) -> Result<(), String> {
    let definitions = &pack.definitions;
    require(pack.rules.words || *page == Page::default(), || "the player has a page, in a pack without words".into())?;
    page.words()
        .try_for_each(|id| require(definitions.words.contains_key(id), || format!("there is no word `{id}`")))?;
    let mut tidied = page.clone();
    tidied.redefine(definitions);
    require(tidied == *page, || "a line's words are out of order".into())?;
    let fits = page.lines.len() <= limits::LINES
        && page.lines.iter().all(|line| line.words.len() <= limits::LIST && line.buried.len() <= limits::LIST);
    require(fits && page.carried.len() <= limits::CARRIED_WORDS, || "the player has more words than fit".into())
}

fn validate_monster(monster: &MonsterSnapshot, room: &RoomSnapshot, definitions: &Definitions) -> Result<(), String> {
    require_monster(&monster.id, definitions)?;
    validate_alterations(&monster.alterations, definitions)?;
    let max_hp = monster.stats(definitions).hp;
    require((1..=max_hp).contains(&monster.hp), || format!("`{}` cannot have {} hit points", monster.id, monster.hp))?;
    let mind = &monster.mind;
    mind.loot.iter().chain(&mind.carries).try_for_each(|loot| validate_item(loot, definitions))?;
    let abilities = monster.alterations.abilities(&definitions.monsters[&monster.id].abilities).len();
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
    let mut free = room.terrain.map(|terrain| terrain.is_open());
    for monster in &room.monsters {
        validate_monster(monster, room, definitions)?;
        require(free.is_set(monster.at), || misplaced(&format!("`{}`", monster.id), monster.at))?;
        free[monster.at] = false;
    }
    let air = room.air.fire.iter().map(|(&cell, &turns)| (cell, turns));
    for (cell, amount) in air.chain(room.air.gas.iter().map(|(&cell, &(_, density))| (cell, density))) {
        require(room.terrain.is_open(cell) && amount > 0, || misplaced("fire or gas", cell))?;
    }
    for (&at, mark) in room.marks.0.iter() {
        require(room.terrain.contains(at), || misplaced("a name", at))?;
        require(mark.label.is_none_or(|label| room.terrain.contains(label.corner)), || misplaced("a label", at))?;
        require(mark.beneath.as_ref().is_none_or(|(ground, _)| ground.is_safe()), || misplaced("a boulder", at))?;
        if let Some(Price::Items(id, _)) = &mark.price {
            validate_item(&Item::new(id), definitions)?;
        }
    }
    room.air.fading.keys().try_for_each(|&at| require(room.terrain.contains(at), || misplaced("a trap", at)))?;
    let is_inside = |inlay: &crate::content::Inlay| {
        room.terrain.contains(inlay.corner) && [inlay.size.x, inlay.size.y].iter().all(|side| (1..=256).contains(side))
    };
    room.inlays.iter().try_for_each(|inlay| require(is_inside(inlay), || misplaced("an encounter", inlay.corner)))?;
    room.signs.iter().try_for_each(|(at, _)| require(room.terrain.contains(*at), || misplaced("a sign", *at)))?;
    validate_lying(&room.items, &room.remains, |cell| room.terrain.is_open(cell), definitions)
}

fn validate_memory(memory: &Memory, room: &RoomSnapshot, definitions: &Definitions) -> Result<(), String> {
    require(memory.terrain.size() == room.terrain.size(), || "a room and its explored cells differ in size".into())?;
    require(memory.items.is_sorted_by_key(|item| item.at), || "the remembered items are out of order".into())?;
    validate_lying(&memory.items, &memory.remains, |cell| memory.at(cell).is_some(), definitions)
}

fn validate_lying(
    items: &[Placed<Item>],
    remains: &[Placed<Id>],
    is_fit: impl Fn(Point) -> bool,
    definitions: &Definitions,
) -> Result<(), String> {
    items.iter().try_for_each(|item| validate_item(&item.thing, definitions))?;
    remains.iter().try_for_each(|remains| require_monster(&remains.thing, definitions))?;
    let items = items.iter().map(|item| (item.at, &item.thing.id));
    let mut lying = items.chain(remains.iter().map(|remains| (remains.at, &remains.thing)));
    lying.try_for_each(|(at, id)| require(is_fit(at), || misplaced(&format!("`{id}`"), at)))
}

fn validate_item(item: &Item, definitions: &Definitions) -> Result<(), String> {
    let Item { id, count, .. } = item;
    require(definitions.items.contains_key(id), || format!("there is no item `{id}`"))?;
    require(*count > 0, || format!("a slot cannot hold {count} of `{id}`"))
}

fn validate_alterations(alterations: &Alterations, definitions: &Definitions) -> Result<(), String> {
    require(alterations.suits(definitions), || "a loan names a monster or perk that does not exist".into())
}

fn require_monster(id: &Id, definitions: &Definitions) -> Result<(), String> {
    require(definitions.monsters.contains_key(id), || format!("there is no monster `{id}`"))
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
