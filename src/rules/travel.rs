//! Leaving a room: over an edge, down the stairs, or out of the dungeon.

use std::sync::Arc;

use bevy::ecs::prelude::*;

use super::{Action, Board, Checkpoint, Event, Hero, Refusal, events::Events, loader, resources::*};
use crate::{
    content::{Id, RoomSnapshot},
    grid::{Distances, Edge, Grid, Point},
    mapgen,
};

/// Where an edge of the current room leads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Way {
    Room(usize),
    FloorEnd,
}

#[derive(Clone, Debug)]
pub(crate) enum Journey {
    Across { room: usize, arrival: Arrival },
    Down(Arrival),
    Out,
}

#[derive(Clone, Debug)]
pub(crate) struct Arrival {
    room: Arc<RoomSnapshot>,
    at: Point,
    pushed_aside: Option<Id>,
}

impl Dungeon {
    pub fn way(&self, edge: Edge) -> Option<Way> {
        let floor = self.current_floor();
        let is_far_end = edge == Edge::Right && self.room + 1 == floor.room_count();
        (floor.neighbour(self.room, edge).map(Way::Room))
            .or_else(|| (is_far_end && !mapgen::has_stairs(&self.pack, self.seed, self.floor)).then_some(Way::FloorEnd))
    }
}

impl Board<'_, '_> {
    pub(super) fn judge_crossing(&self, outside: Point) -> Result<Journey, Refusal> {
        let mut crossed = Edge::ALL.into_iter().filter(|&edge| self.map.terrain.is_beyond(edge, outside));
        match crossed.find_map(|edge| Some((edge, self.dungeon.way(edge)?))).ok_or(Refusal::LeadsNowhere)? {
            (_, Way::FloorEnd) => self.judge_floor_end(),
            (edge, Way::Room(room)) => {
                let arrival = arrive(self.dungeon.peek(room), edge.opposite(), edge.along(self.here()))?;
                Ok(Journey::Across { room, arrival })
            }
        }
    }

    pub(super) fn judge_floor_end(&self) -> Result<Journey, Refusal> {
        let dungeon = &self.dungeon;
        if dungeon.is_last_floor() {
            return Ok(Journey::Out);
        }
        let below = mapgen::build_room(&dungeon.pack, dungeon.seed, dungeon.floor + 1, 0);
        let at = below.start().ok_or(Refusal::NoSpaceBeyond)?;
        Ok(Journey::Down(Arrival { room: Arc::new(below.snapshot), at, pushed_aside: None }))
    }
}

/// The cell of `edge` where someone arrives who set out `along` it: the nearest free one, else
/// the nearest open one. The upper or left one wins a tie.
pub(crate) fn arrival_cell(open: &Grid<bool>, free: &Grid<bool>, edge: Edge, along: i32) -> Option<Point> {
    open.edge(edge).filter(|&cell| open[cell]).min_by_key(|&cell| (!free[cell], (edge.along(cell) - along).abs()))
}

/// The nearest in a straight line, and among equals the first in reading order.
pub(crate) fn nearest_free_cell(room: &RoomSnapshot, wanted: Point) -> Option<Point> {
    let free = room.free_cells();
    free.points().filter(|&cell| free[cell]).min_by_key(|cell| cell.distance_squared(wanted))
}

fn arrive(mut room: Arc<RoomSnapshot>, edge: Edge, along: i32) -> Result<Arrival, Refusal> {
    let (open, free) = (room.firm_cells(), room.free_cells());
    let at = arrival_cell(&open, &free, edge, along).ok_or(Refusal::WalledOffBeyond)?;
    let mut pushed_aside = None;
    if let Some(blocker) = room.monsters.iter().position(|monster| monster.at == at) {
        let on_foot = Distances::search(open.size(), at, Point::neighbours, |cell| open[cell], |cell| free[cell]);
        let aside = on_foot.found().or_else(|| nearest_free_cell(&room, at)).ok_or(Refusal::NoSpaceBeyond)?;
        let blocker = &mut Arc::make_mut(&mut room).monsters[blocker];
        (blocker.at, blocker.mind.wind_up) = (aside, None);
        pushed_aside = Some(blocker.id.clone());
        let terrain = &mut Arc::make_mut(&mut room).terrain;
        terrain[aside] = terrain[aside].trodden();
    }
    Ok(Arrival { room, at, pushed_aside })
}

pub(super) fn travel(world: &mut World) -> Result {
    let Action::Travel(journey) = world.resource::<Action>() else { return Ok(()) };
    let events = match journey.clone() {
        Journey::Across { room, arrival } => {
            let left = world.run_system_cached(|board: Board| board.room_snapshot())?;
            let mut dungeon = world.resource_mut::<Dungeon>();
            let previous = std::mem::replace(&mut dungeon.room, room);
            dungeon.left_behind.insert(previous, Arc::new(left));
            if dungeon.left_behind.remove(&room).is_none() {
                reequip(world, |_| {})?;
            }
            loader::enter_room(world, &arrival.room, arrival.at)?;
            let pushed = arrival.pushed_aside.map(|monster| Event::PushedAside { monster });
            [Event::EnteredRoom { room }].into_iter().chain(pushed).collect()
        }
        Journey::Down(arrival) => {
            let mut dungeon = world.resource_mut::<Dungeon>();
            (dungeon.floor, dungeon.room) = (dungeon.floor + 1, 0);
            dungeon.left_behind.clear();
            let (pack, mut events) = (dungeon.pack.clone(), vec![Event::EnteredFloor { floor: dungeon.floor }]);
            let hero = reequip(world, |hero| {
                let is_key = |id: &Id| pack.definitions.items[id].unlocks;
                let keys = hero.inventory.iter().filter(|(_, held)| is_key(&held.id));
                events.extend(keys.map(|(_, key)| Event::LeftBehind { item: key.id.clone() }));
                hero.inventory.retain(|held| !is_key(&held.id), &pack);
                if hero.inventory.iter_mut().map(|held| std::mem::take(&mut held.spent)).max() > Some(0) {
                    events.push(Event::Recharged);
                }
            })?;
            loader::enter_room(world, &arrival.room, arrival.at)?;
            if let Some(random) = world.resource::<Dice>().random.clone() {
                // This turn is yet to be counted.
                let mut progress = world.resource_mut::<Progress>();
                progress.checkpoint = Arc::new(Checkpoint { turn: progress.turn.saturating_add(1), hero, random });
            }
            events
        }
        Journey::Out => {
            world.resource_mut::<Progress>().status = Status::Won;
            vec![Event::Won]
        }
    };
    world.resource_mut::<Events>().0.extend(events);
    Ok(())
}

/// Changes the player, and then gives them what the headers of a room that is new to them say.
fn reequip(world: &mut World, change: impl FnOnce(&mut Hero)) -> Result<Hero> {
    let read = |board: Board| (board.player.entity, board.player.kind.0.clone(), board.here(), board.hero());
    let (player, class, at, mut hero) = world.run_system_cached(read)?;
    let dungeon = world.resource::<Dungeon>();
    change(&mut hero);
    hero.outfit(&dungeon.current_floor().outfit(dungeon.room), &class, &dungeon.pack);
    let bundle = hero.clone().bundle(&class, at, dungeon.definitions());
    world.entity_mut(player).insert(bundle);
    Ok(hero)
}
