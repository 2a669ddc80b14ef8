//! Leaving a room: over an edge, down the stairs, or out of the dungeon.

use std::sync::Arc;

use bevy::ecs::prelude::*;

use super::{Action, Board, Event, Refusal, events::Events, loader, resources::*, state};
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
    let (open, free) = (room.open_cells(), room.free_cells());
    let at = arrival_cell(&open, &free, edge, along).ok_or(Refusal::WalledOffBeyond)?;
    let mut pushed_aside = None;
    if let Some(blocker) = room.monsters.iter().position(|monster| monster.at == at) {
        let on_foot = Distances::search(open.size(), at, Point::neighbours, |cell| open[cell], |cell| free[cell]);
        let aside = on_foot.found().or_else(|| nearest_free_cell(&room, at)).ok_or(Refusal::NoSpaceBeyond)?;
        let blocker = &mut Arc::make_mut(&mut room).monsters[blocker];
        blocker.at = aside;
        pushed_aside = Some(blocker.id.clone());
    }
    Ok(Arrival { room, at, pushed_aside })
}

/// No monster acts in the turn in which the player travels.
pub(super) fn stayed(action: Res<Action>) -> bool {
    !matches!(*action, Action::Travel(_))
}

pub(super) fn travel(world: &mut World) -> Result {
    let Action::Travel(journey) = world.resource::<Action>() else { return Ok(()) };
    let events = match journey.clone() {
        Journey::Across { room, arrival } => {
            let left = world.run_system_cached(|board: Board| board.room_snapshot())?;
            let mut dungeon = world.resource_mut::<Dungeon>();
            let previous = std::mem::replace(&mut dungeon.room, room);
            dungeon.left_behind.insert(previous, Arc::new(left));
            dungeon.left_behind.remove(&room);
            loader::enter_room(world, &arrival.room, arrival.at)?;
            let pushed = arrival.pushed_aside.map(|monster| Event::PushedAside { monster });
            [Event::EnteredRoom { room }].into_iter().chain(pushed).collect()
        }
        Journey::Down(arrival) => {
            let mut dungeon = world.resource_mut::<Dungeon>();
            (dungeon.floor, dungeon.room) = (dungeon.floor + 1, 0);
            dungeon.left_behind.clear();
            let floor = dungeon.floor;
            loader::enter_room(world, &arrival.room, arrival.at)?;
            world.resource_mut::<Progress>().checkpoint = world.run_system_cached(state::checkpoint)?;
            vec![Event::EnteredFloor { floor }]
        }
        Journey::Out => {
            world.resource_mut::<Progress>().status = Status::Won;
            vec![Event::Won]
        }
    };
    world.resource_mut::<Events>().0.extend(events);
    Ok(())
}
