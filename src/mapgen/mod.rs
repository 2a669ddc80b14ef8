//! Content and a seed in, a room out: drawn rooms and generated floors alike.

mod chance;
mod classic;
mod orientation;
mod vary;
mod vaults;

use std::cmp::Reverse;

pub(crate) use chance::{Chooser, Random, Stream};
pub(crate) use orientation::Orientation;
pub(crate) use vary::vary;

use crate::{
    content::{Definitions, Floor, Layout, MonsterSnapshot, Pack, Placed, RoomSnapshot, Terrain, Thing},
    grid::{Areas, Grid, Point},
};

/// A room that nobody has entered yet.
#[derive(Clone, Debug)]
pub(crate) struct NewRoom {
    pub snapshot: RoomSnapshot,
    /// The `@`, if there is one.
    pub marked_start: Option<Point>,
    /// How the room lies compared with its file.
    pub orientation: Orientation,
}

impl NewRoom {
    /// Where a player who comes from nowhere stands. `None` if no cell is free.
    pub fn start(&self) -> Option<Point> {
        self.start_among(&Areas::of(&self.snapshot.open_cells()))
    }

    /// Without an `@`: in the largest area, the top free cell of the leftmost column that has one.
    pub fn start_among(&self, areas: &Areas) -> Option<Point> {
        self.marked_start.or_else(|| {
            let free = self.snapshot.free_cells();
            free.points().filter(|&cell| free[cell]).min_by_key(|&cell| (Reverse(areas.size_at(cell)), cell.x, cell.y))
        })
    }

    /// Puts a thing that is no table on a floor cell.
    fn put(&mut self, at: Point, thing: &Thing, definitions: &Definitions) {
        match thing {
            Thing::Terrain(terrain) => self.snapshot.terrain[at] = *terrain,
            Thing::Start => self.marked_start = Some(at),
            Thing::Item(id) => self.snapshot.items.push(Placed { id: id.clone(), at }),
            Thing::Monster(id) => self.snapshot.monsters.push(MonsterSnapshot {
                id: id.clone(),
                at,
                hp: definitions.monsters[id].stats().hp,
                confused: None,
                last_saw_player: None,
            }),
            Thing::Table(_) => unreachable!("tables hold no tables"),
        }
    }

    fn of(size: Point, terrain: Terrain) -> Self {
        let snapshot = RoomSnapshot::empty(Grid::filled(size, terrain));
        Self { snapshot, marked_start: None, orientation: Orientation::default() }
    }
}

/// The same arguments give the same room, however the run has gone so far. All count from 0.
pub(crate) fn build_room(pack: &Pack, seed: u64, floor: usize, room: usize) -> NewRoom {
    let mut random = Stream::Room { floor, room }.of(seed);
    let Floor { tables, layout, .. } = &pack.floors[floor];
    match layout {
        Layout::Drawn(level) => vary(&level.rooms[room], &pack.definitions, tables, &mut random),
        Layout::Generated(vaults) => classic::generate(vaults, &pack.definitions, tables, &mut random),
    }
}

/// Whether any room of the floor comes out with stairs for this seed.
pub(crate) fn has_stairs(pack: &Pack, seed: u64, floor: usize) -> bool {
    pack.floors[floor].level().is_none_or(|level| {
        level.rooms.iter().enumerate().any(|(room, template)| {
            template.may_hold(|thing| *thing == Thing::STAIRS)
                && build_room(pack, seed, floor, room).snapshot.has_stairs()
        })
    })
}
