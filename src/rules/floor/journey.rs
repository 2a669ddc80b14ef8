//! Where an action leads: over an edge, through a portal, down the stairs, or out of the dungeon.

use std::{collections::BTreeSet, sync::Arc};

use super::WholeFloor;
use crate::{
    content::{Id, MonsterSnapshot, Pack, RoomSnapshot, Terrain},
    grid::{Distances, Edge, Grid, Point},
    mapgen::{self, NewRoom},
    rules::{command::Refusal, player::Action, story::foresee, world::*},
};

/// Exists during a turn in which the player leaves the room. `None` leads out of the dungeon. The flag is whether that
/// turn has been counted already.
#[derive(Resource)]
pub struct Journey(pub(super) Option<(Bound, Arrival)>, pub(super) bool);

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Bound {
    Room(usize),
    Floor(usize),
    /// Back to the start of this floor, or of the one that was left with a lack.
    Again,
}

pub(super) struct Arrival {
    pub room: Arc<RoomSnapshot>,
    pub at: Point,
    pub pushed_aside: Option<Id>,
    /// They are in `room` too.
    pub followers: Vec<MonsterSnapshot>,
}

impl Arrival {
    fn at(room: Arc<RoomSnapshot>, at: Point) -> Self {
        Self { room, at, pushed_aside: None, followers: Vec::new() }
    }
}

/// Or why there is no getting in. Only trying can tell the player that.
pub fn plan_journey(In(action): In<Action>, whole: WholeFloor) -> Result<Journey, Refusal> {
    let Dungeon { pack, seed, floor, .. } = &*whole.dungeon;
    let start_of = |floor| {
        let first = mapgen::build_room(pack, *seed, floor, 0);
        let at = first.start().ok_or(Refusal::NoSpaceBeyond)?;
        Ok(Arrival::at(Arc::new(first.snapshot), at))
    };
    let way = match action {
        Action::Cross { edge, room } => (
            Bound::Room(room),
            arrive((whole.room(room), room), &whole.dungeon, edge.opposite(), edge.along(whole.player.body.at.0))?,
        ),
        Action::Portal(portal, name) => through_portal(&whole, portal, &name).ok_or(Refusal::LeadsNowhere)??,
        Action::LeaveFloor(choice) => match whole.dungeon.floors_below().get(choice) {
            Some(&floor) => (Bound::Floor(floor), start_of(floor)?),
            None => return Ok(Journey(None, false)),
        },
        _ if whole.prospect() == Prospect::Sure => return Err(Refusal::NotStranded),
        _ => (Bound::Again, start_of(whole.state.checkpoint.before.as_ref().map_or(*floor, |(above, _)| *above))?),
    };
    Ok(Journey(Some(way), false))
}

/// By the first way down. A preview has no floors to go to.
pub fn descend_as_told(progress: Res<Progress>, floor: Option<Res<super::FloorState>>, mut next: Next) {
    fn set_out(In(journey): In<Result<Journey, Refusal>>, mut commands: Commands, mut next: Next) {
        if let Ok(journey) = journey {
            commands.insert_resource(Journey(journey.0, true));
            next.then(|here: Players<&Position>, mut map: ResMut<Map>| map.vacate(here.0));
            next.then(super::depart);
            next.then(super::travel);
        }
    }
    if floor.is_some() && progress.status == Status::Playing {
        next.then(|whole: WholeFloor, mut next: Next| {
            next.run(set_out, plan_journey(In(Action::LeaveFloor(0)), whole))
        });
    }
}

/// To the first other cell of that name, or the nearest free one that a walk from there leads to.
fn through_portal(whole: &WholeFloor, portal: Point, name: &Id) -> Option<Result<(Bound, Arrival), Refusal>> {
    let (floor, here) = (whole.dungeon.current_floor(), whole.dungeon.room);
    let may_have_it = |&room: &usize| {
        floor.level().is_none_or(|level| level.rooms[room].settings().any(|each| each.mark.name.as_ref() == Some(name)))
    };
    floor.rooms(whole.dungeon.seed).map(|(room, _)| room).filter(may_have_it).find_map(|room| {
        let beyond = whole.room(room);
        let cell = beyond.marks.cells_named(name).into_iter().find(|&cell| (room, cell) != (here, portal))?;
        let (firm, free) = footing(&beyond, room, &whole.dungeon);
        let walk = Distances::search(firm.size(), cell, Point::neighbours, |cell| firm[cell], |cell| free[cell]);
        Some(walk.found().map(|at| (Bound::Room(room), Arrival::at(beyond, at))).ok_or(Refusal::NoSpaceBeyond))
    })
}

/// The cell of `edge` where someone arrives who set out `along` it: the nearest free one, else
/// the nearest open one. The upper or left one wins a tie.
pub(crate) fn arrival_cell(open: &Grid<bool>, free: &Grid<bool>, edge: Edge, along: i32) -> Option<Point> {
    open.edge(edge).filter(|&cell| open[cell]).min_by_key(|&cell| (!free[cell], (edge.along(cell) - along).abs()))
}

/// Where a player who skips the rooms before this one stands: as if they came from the earliest that leads here.
pub(crate) fn entrance(pack: &Pack, seed: u64, floor: usize, room: usize, built: &NewRoom) -> Option<Point> {
    let (layout, free) = (&pack.floors[floor], built.snapshot.free_cells());
    let (mut met, mut pending, mut ways_in) =
        (BTreeSet::from([0]), Vec::from_iter((room > 0).then_some(0)), Vec::new());
    while let Some(from) = pending.pop() {
        let ground = mapgen::build_room(pack, seed, floor, from).snapshot.terrain;
        let open = Edge::ALL.into_iter().filter(|&edge| ground.edge(edge).any(|cell| ground[cell] != Terrain::Wall));
        for (edge, next) in open.filter_map(|edge| Some((edge, layout.neighbour(from, edge, seed)?))) {
            ways_in.extend((next == room).then_some(edge.opposite()));
            pending.extend((next != room && met.insert(next)).then_some(next));
        }
    }
    let doorways = Edge::ALL.into_iter().filter(|_| room > 0).filter_map(|edge| {
        let cell = arrival_cell(&free, &free, edge, edge.along(free.size()) / 2)?;
        Some((!ways_in.contains(&edge), layout.neighbour(room, edge, seed)?, cell))
    });
    doorways.min().map(|(.., cell)| cell).or_else(|| built.start())
}

/// The nearest in a straight line, and among equals the first in reading order.
pub(crate) fn nearest_free_cell(room: &RoomSnapshot, wanted: Point) -> Option<Point> {
    let free = room.free_cells();
    free.points().filter(|&cell| free[cell]).min_by_key(|cell| cell.distance_squared(wanted))
}

/// The cells that are firm once a room has caught up, and those of them that are free.
fn footing(room: &RoomSnapshot, index: usize, dungeon: &Dungeon) -> (Grid<bool>, Grid<bool>) {
    let firm = foresee(room, index, dungeon).map(|ground| ground.is_firm());
    let mut free = firm.clone();
    room.monsters.iter().for_each(|monster| free[monster.at] = false);
    (firm, free)
}

fn arrive(
    (room, index): (Arc<RoomSnapshot>, usize),
    dungeon: &Dungeon,
    edge: Edge,
    along: i32,
) -> Result<Arrival, Refusal> {
    let (firm, free) = footing(&room, index, dungeon);
    let at = arrival_cell(&firm, &free, edge, along).ok_or(Refusal::WalledOffBeyond)?;
    let mut arrival = Arrival::at(room, at);
    if let Some(blocker) = arrival.room.monsters.iter().position(|monster| monster.at == at) {
        let RoomSnapshot { terrain, monsters, .. } = Arc::make_mut(&mut arrival.room);
        let is_spot = |cell| free[cell] && terrain[cell].is_firm();
        let on_foot = Distances::search(firm.size(), at, Point::neighbours, |cell| firm[cell], is_spot).found();
        let anywhere = || free.points().filter(|&cell| is_spot(cell)).min_by_key(|cell| cell.distance_squared(at));
        let (aside, blocker) = (on_foot.or_else(anywhere).ok_or(Refusal::NoSpaceBeyond)?, &mut monsters[blocker]);
        (blocker.at, blocker.mind.wind_up, terrain[aside]) = (aside, None, terrain[aside].trodden());
        arrival.pushed_aside = Some(blocker.id.clone());
    }
    Ok(arrival)
}
