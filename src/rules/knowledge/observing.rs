//! The one place where the truth becomes knowledge. A preview's world has none.

use std::{collections::BTreeMap, sync::Arc};

use super::{Knowledge, Memory, listening::listen, memory::refresh};
use crate::{
    content::{Air, CellMarks},
    grid::Point,
    rules::{hero::*, world::*},
};

impl Knowledge {
    /// Of someone who remembers these rooms of the floor, and has yet to come into one.
    pub(in crate::rules) fn new(
        dungeon: Dungeon,
        progress: Progress,
        player: Player,
        rooms: BTreeMap<usize, Arc<Memory>>,
    ) -> Self {
        let (size, (monsters, air, signs, marks, heard, ways, read, beyond)) = Default::default();
        let (memory, sight, other_rooms) = (Memory::blank(size), Sight::of_nothing(size), Arc::new(rooms));
        Self {
            dungeon,
            progress,
            player,
            memory,
            other_rooms,
            sight,
            monsters,
            air,
            signs,
            marks,
            heard,
            read,
            beyond,
            ways,
        }
    }

    /// Unless it is up to date.
    fn note_view(&mut self, map: &mut Map, items: &Items) {
        if !std::mem::replace(&mut map.is_noted, true) {
            self.sight.follow(&map.sight);
            self.sight.cells().iter().for_each(|&cell| self.memory.terrain[cell] = Some(map.terrain[cell]));
        }
        self.note_what_lies(map, items, |cell| map.sight.has(cell));
    }

    fn note_what_lies(&mut self, map: &Map, items: &Items, is_seen: impl Fn(Point) -> bool) {
        let seen = items.those(|item| is_seen(item.at)).into_iter().map(|(.., item)| item);
        refresh(&mut self.memory.items, seen, &is_seen);
        refresh(&mut self.memory.remains, map.remains.iter(), &is_seen);
    }
}

/// Brings the player's knowledge up to date.
pub fn observe(
    (census, player): (Census, Single<WholePlayer>),
    (dungeon, progress, events): (Res<Dungeon>, Res<Progress>, Res<TurnEvents>),
    mut map: ResMut<Map>,
    known: ResMut<Knowledge>,
) {
    let known = known.into_inner();
    known.note_view(&mut map, &census.items);
    let (sight, last) = (&map.sight, &mut known.player);
    // They seldom change, and cost more to copy than to compare.
    match (&last.inventory, &last.growth, &last.stash) == (player.inventory, player.growth, player.stash) {
        true => (last.creature, last.page) = (player.body.to_creature(), player.page.clone()),
        false => *last = player.to_player(),
    }
    known.monsters = census.monsters(|at, is_wound_up| is_wound_up || sight.has(at));

    // Or exploring would go back for ever to the nook behind someone who will not make way.
    let nooks = known.fixtures().flat_map(Point::neighbours).filter(|&cell| known.memory.is_unexplored(cell));
    let nooks = Vec::from_iter(nooks);
    if !nooks.is_empty() {
        nooks.iter().for_each(|&cell| known.memory.terrain[cell] = Some(map.terrain[cell]));
        known.note_what_lies(&map, &census.items, |cell| nooks.contains(&cell));
    }
    let Air { fire, gas, fading, .. } = &map.air;
    known.air =
        Air { fire: in_view(fire, sight), gas: in_view(gas, sight), fading: in_view(fading, sight), ..Air::default() };
    let signs = map.signs.iter().filter(|(cell, _)| known.memory.at(**cell).is_some());
    known.signs = signs.map(|(&cell, words)| (cell, words.clone())).collect();
    if !map.marks.0.is_empty() || !known.marks.0.is_empty() {
        let explored = map.marks.0.iter().filter(|(cell, _)| known.memory.at(**cell).is_some());
        known.marks = CellMarks(Arc::new(explored.map(|(&cell, mark)| (cell, mark.clone())).collect()));
    }
    let said = |event: &Event| {
        if let Event::Said { speaker, words } = event { Some((speaker.clone(), words.clone())) } else { None }
    };
    (known.progress, known.heard) = (*progress, events.0.iter().filter_map(said).collect());
    known.read = events.0.iter().find_map(|it| if let Event::Read { page } = it { Some(page.clone()) } else { None });
    known.beyond = listen(player.body.at.0, &census, &map, &dungeon);
    if dungeon.current_floor().is_scripted || known.read.is_some() || dungeon.lack != known.dungeon.lack {
        known.dungeon.clone_from(&dungeon);
    }
}

fn in_view<T: Copy>(all: &BTreeMap<Point, T>, sight: &Sight) -> BTreeMap<Point, T> {
    all.iter().filter(|(cell, _)| sight.has(**cell)).map(|(&cell, &value)| (cell, value)).collect()
}

/// What is glimpsed in the middle of a turn is remembered too.
pub fn remember_view(known: Option<ResMut<Knowledge>>, mut map: ResMut<Map>, items: Items) {
    known.into_iter().for_each(|mut known| known.note_view(&mut map, &items));
}

/// All but solid rock, with what lies on it.
pub fn learn_the_plan(known: Option<ResMut<Knowledge>>, map: Res<Map>, items: Items) {
    let Some(mut known) = known else { return };
    let is_drawn = |cell| !map.terrain.is_buried(cell);
    let drawn = map.terrain.iter().filter(|(cell, _)| is_drawn(*cell));
    drawn.for_each(|(cell, &terrain)| known.memory.terrain[cell] = Some(terrain));
    known.note_what_lies(&map, &items, is_drawn);
}

/// A gate that the player has seen is heard opening all through the room.
pub fn hear_gates(
    In(GatesOpened(mut gates)): In<GatesOpened>,
    (known, map): (Option<ResMut<Knowledge>>, Res<Map>),
    mut next: Next,
) {
    if let Some(mut known) = known {
        gates.retain(|&gate| known.memory.at(gate).is_some() || map.sight.has(gate));
        gates.iter().for_each(|&gate| known.memory.terrain[gate] = Some(map.terrain[gate]));
    }
    map.tell_of(CellChange::GateOpened, gates, &mut next);
}

pub fn memorise_room(In(leaving): In<Leaving>, known: ResMut<Knowledge>) {
    let Knowledge { dungeon, memory, other_rooms, .. } = known.into_inner();
    match leaving.keeps_the_floor {
        true => _ = Arc::make_mut(other_rooms).insert(dungeon.room, Arc::new(memory.clone())),
        false => *other_rooms = Arc::default(),
    }
}

pub fn recall_room(mut known: ResMut<Knowledge>, map: Res<Map>, dungeon: Res<Dungeon>) {
    let (memory, size) = (Arc::make_mut(&mut known.other_rooms).remove(&dungeon.room), map.terrain.size());
    known.memory = memory.map_or_else(|| Memory::blank(size), Arc::unwrap_or_clone);
    (known.dungeon, known.sight, known.ways) = (dungeon.clone(), Sight::of_nothing(size), map.ways);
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

/// What a player would know who saw the whole room: for an author, and for a playtest's report.
pub(crate) fn reveal(world: &mut World) -> Option<Knowledge> {
    fn see_all(known: Res<Knowledge>, census: Census, map: Res<Map>) -> Knowledge {
        let room = census.occupants().into_snapshot(&map);
        let (memory, sight) = (Memory::of(&room, |_| true), Sight::of_everything(room.terrain.size()));
        let (monsters, signs) = (census.monsters(|_, _| true), room.signs.0.into_iter().collect());
        Knowledge { memory, sight, monsters, signs, air: room.air, marks: room.marks, ..known.clone() }
    }
    run_now(world, see_all, ())
}
