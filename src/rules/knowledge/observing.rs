//! The one place where the truth becomes knowledge.

use std::{borrow::Cow, collections::BTreeMap, sync::Arc};

use bevy::ecs::world::{Mut, World};

use super::{Knowledge, Memory, memory::refresh};
use crate::{
    content::{Air, CellMarks},
    grid::Point,
    rules::{words::Page, world::*},
};

/// Brings the player's knowledge up to date. A preview's world has none.
pub fn observe(sim: &mut Simulation) {
    if !sim.world.contains_resource::<Knowledge>() {
        return;
    }
    sim.remember_view();
    let (sight, player, last) =
        (&sim.map.sight, sim.player_body().to_creature(), &sim.world.resource::<Knowledge>().player);
    // They seldom change, and cost more to copy than to compare.
    let has_changed = last.inventory != *sim.players() || last.growth != *sim.players();
    let page = sim.players::<Page>().clone();
    let whole = has_changed.then(|| sim.to_player());
    let monsters = sim.monsters(|body| sight.has(body.at.0) || body.ai.is_some_and(|ai| ai.mind.wind_up.is_some()));
    let known = sim.world.resource_mut::<Knowledge>().into_inner();
    (known.progress, known.player.creature, known.monsters) = (*sim.progress, player, monsters);
    known.player.page = page;
    if let Some(player) = whole {
        known.player = player;
    }

    let Air { fire, gas, fading } = &sim.map.air;
    known.air = Air { fire: in_view(fire, sight), gas: in_view(gas, sight), fading: in_view(fading, sight) };
    let signs = sim.map.signs.iter().filter(|(cell, _)| known.memory.at(**cell).is_some());
    known.signs = signs.map(|(&cell, words)| (cell, words.clone())).collect();
    if !sim.map.marks.0.is_empty() || !known.marks.0.is_empty() {
        let explored = sim.map.marks.0.iter().filter(|(cell, _)| known.memory.at(**cell).is_some());
        known.marks = CellMarks(Arc::new(explored.map(|(&cell, mark)| (cell, mark.clone())).collect()));
    }
    let said = |event: &Event| {
        if let Event::Said { speaker, words } = event { Some((speaker.clone(), words.clone())) } else { None }
    };
    known.heard = sim.events.iter().filter_map(said).collect();
    known.dungeon.facts.clone_from(&sim.dungeon.facts);
}

/// Takes out of a turn's events all that the player did not see.
pub fn keep_witnessed(events: &mut Vec<Event>, known: &Knowledge) {
    events.retain_mut(|event| match event {
        Event::Moved { who, to, .. } => who.seen || known.is_visible(*to),
        Event::Changed { change: CellChange::GateOpened, .. } => true,
        Event::Changed { cells, seen, .. } => {
            cells.retain(|&cell| known.is_visible(cell));
            *seen
        }
        Event::Acted { who, cells, .. } => {
            cells.retain(|&cell| known.is_visible(cell));
            who.seen || !cells.is_empty()
        }
        _ => event.subject().is_none_or(|who| who.seen),
    });
}

fn in_view<T: Copy>(all: &BTreeMap<Point, T>, sight: &Sight) -> BTreeMap<Point, T> {
    all.iter().filter(|(cell, _)| sight.has(**cell)).map(|(&cell, &value)| (cell, value)).collect()
}

/// What a player would know who saw the whole room: for an author, and for a playtest's report.
pub(crate) fn reveal(world: &mut World) -> Option<Knowledge> {
    Simulation::scope(world, |sim| {
        let mut known = sim.world.get_resource::<Knowledge>()?.clone();
        let room = sim.room_snapshot();
        (known.memory, known.sight) = (Memory::of(&room, |_| true), Sight::of_everything(room.terrain.size()));
        (known.monsters, known.air, known.signs) =
            (sim.monsters(|_| true), room.air, room.signs.0.into_iter().collect());
        known.marks = room.marks;
        Some(known)
    })?
}

impl Simulation<'_> {
    /// Starts from these memories of the floor's rooms.
    pub fn recall(&mut self, mut memories: BTreeMap<usize, Arc<Memory>>) {
        let known = self.arriving(memories.remove(&self.dungeon.room), Arc::new(memories));
        self.world.insert_resource(known);
    }

    /// The player has come into another room.
    pub fn recall_room(&mut self, remembers_the_floor: bool) {
        let Some(mut known) = self.world.get_resource_mut::<Knowledge>() else { return };
        let mut memories = std::mem::take(&mut known.other_rooms);
        let rooms = Arc::make_mut(&mut memories);
        if remembers_the_floor {
            rooms.insert(known.dungeon.room, Arc::new(known.memory.clone()));
        } else {
            rooms.clear();
        }
        let known = self.arriving(rooms.remove(&self.dungeon.room), memories);
        self.world.insert_resource(known);
    }

    fn arriving(&self, memory: Option<Arc<Memory>>, other_rooms: Arc<BTreeMap<usize, Arc<Memory>>>) -> Knowledge {
        let (size, (monsters, air, signs, marks, heard)) = (self.map.terrain.size(), Default::default());
        Knowledge {
            dungeon: self.dungeon.clone(),
            progress: *self.progress,
            player: self.to_player(),
            memory: memory.map_or_else(|| Memory::blank(size), Arc::unwrap_or_clone),
            other_rooms,
            sight: Sight::of_nothing(size),
            monsters,
            air,
            signs,
            marks,
            heard,
            ways: self.map.ways,
        }
    }

    /// What is glimpsed in the middle of a turn is remembered too.
    pub fn look(&mut self) {
        if self.map.look(self.player_body().at.0, self.limits().sight) {
            self.map.is_noted = false;
            self.remember_view();
        }
    }

    fn remember_view(&mut self) {
        let Some(known) = self.world.get_resource_mut::<Knowledge>().map(Mut::into_inner) else { return };
        if !std::mem::replace(&mut self.map.is_noted, true) {
            known.sight.follow(&self.map.sight);
            known.sight.cells().iter().for_each(|&cell| known.memory.terrain[cell] = Some(self.map.terrain[cell]));
        }
        self.with_memory(|memory, sim| sim.note_what_lies(memory, |cell| sim.map.sight.has(cell)));
    }

    /// All but solid rock, with what lies on it.
    pub fn learn_the_plan(&mut self) {
        self.with_memory(|memory, sim| {
            let is_drawn = |cell| !sim.map.terrain.is_buried(cell);
            let drawn = sim.map.terrain.iter().filter(|(cell, _)| is_drawn(*cell));
            drawn.for_each(|(cell, &terrain)| memory.terrain[cell] = Some(terrain));
            sim.note_what_lies(memory, is_drawn);
        });
        self.tell(Event::Revealed);
    }

    /// The player learns what has become of those of the cells that they know. Returns those.
    pub fn hear(&mut self, mut cells: Vec<Point>) -> Vec<Point> {
        self.with_memory(|memory, sim| {
            cells.retain(|&cell| memory.at(cell).is_some() || sim.map.sight.has(cell));
            cells.iter().for_each(|&cell| memory.terrain[cell] = Some(sim.map.terrain[cell]));
        });
        cells
    }

    /// The room as the player believes it to be, with the monsters that they see. A preview's room is that already.
    pub fn believed_map(&self) -> Cow<'_, Map> {
        let Some(known) = self.world.get_resource::<Knowledge>() else { return Cow::Borrowed(self.map) };
        let mut map = known.imagined_map();
        for at in known.monsters.iter().map(|monster| monster.at.0).chain([known.here()]) {
            map.standing[at] = self.map.standing[at];
        }
        Cow::Owned(map)
    }

    fn note_what_lies(&self, memory: &mut Memory, is_seen: impl Fn(Point) -> bool) {
        let mut items: Vec<_> = self.items().filter(|(.., item)| is_seen(item.at)).collect();
        items.sort_unstable_by_key(|(_, order, _)| *order);
        refresh(&mut memory.items, items.into_iter().map(|(.., item)| item), &is_seen);
        refresh(&mut memory.remains, self.map.remains.iter(), &is_seen);
    }

    /// The memory is out of the world meanwhile, so that the world can be read.
    fn with_memory(&mut self, change: impl FnOnce(&mut Memory, &Self)) {
        let Some(mut known) = self.world.get_resource_mut::<Knowledge>() else { return };
        let mut memory = std::mem::replace(&mut known.memory, Memory::blank(Point::default()));
        change(&mut memory, self);
        self.world.resource_mut::<Knowledge>().memory = memory;
    }
}
