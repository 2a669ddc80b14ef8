use std::{
    collections::BTreeMap,
    hash::{Hash, Hasher},
    sync::Arc,
};

use super::manifest::LevelFile;
use crate::{
    content::{Diagnostics, RoomTemplate, SourceFile, did_you_mean, folded, hash_bytes, hashing::Indices},
    grid::{Edge, Point},
};

/// Drawn rooms, and where each lies among the others.
#[derive(Clone, Debug, Hash)]
pub(crate) struct Level {
    /// At least one, in the order of their files.
    pub rooms: Vec<Arc<RoomTemplate>>,
    /// For each room, its column and row of rooms. One of a pool has none of its own.
    positions: Vec<Option<Point>>,
    by_position: BTreeMap<(i32, i32), usize>,
    pools: Vec<Pool>,
}

/// Each place gets one of the rooms, and no room comes twice.
#[derive(Clone, Debug)]
struct Pool {
    places: Vec<Point>,
    rooms: Vec<usize>,
}

impl Hash for Pool {
    fn hash<H: Hasher>(&self, state: &mut H) {
        let Self { places, rooms } = self;
        (places, Indices(rooms)).hash(state);
    }
}

impl Level {
    pub(in crate::content) fn in_a_row(rooms: Vec<Arc<RoomTemplate>>) -> Self {
        let positions = (0..rooms.len() as i32).map(|column| Some(Point::new(column, 0))).collect();
        Self::new(rooms, positions, Vec::new())
    }

    /// Lays rooms out as the `layout` of a `level.ron` says.
    pub(in crate::content) fn laid_out(
        rooms: Vec<Arc<RoomTemplate>>,
        LevelFile { layout, pools, .. }: &LevelFile,
        file: &SourceFile,
        faults: &mut Diagnostics,
    ) -> Self {
        let index_of: BTreeMap<&str, usize> = (rooms.iter().enumerate())
            .flat_map(|(index, room)| [(room.origin.stem.as_str(), index), (room.origin.key.as_str(), index)])
            .collect();
        let (mut positions, mut pool_of) = (vec![None; rooms.len()], vec![None; rooms.len()]);
        let mut is_used = vec![false; rooms.len()];
        let mut claim = |section: &str, name: &str, faults: &mut Diagnostics| {
            let quoted = format!("\"{name}\"");
            let alike = || index_of.iter().find(|(other, _)| folded(other) == folded(name)).map(|(_, index)| index);
            let Some(&index) = index_of.get(name).or_else(alike) else {
                let fault = file.find(&[section, &quoted]).error("unknown-room", format!("there is no room `{name}`"));
                let known = rooms.iter().map(|room| &room.origin.stem).chain(pools.0.keys());
                faults.push(fault.help(did_you_mean(name, known.map(String::as_str))));
                return None;
            };
            if std::mem::replace(&mut is_used[index], true) {
                let fault = file
                    .find(&[section, &quoted, &quoted])
                    .error("duplicate-room", format!("`{name}` is in the layout twice"));
                faults.push(fault.help("copy its file to use it again"));
                return None;
            }
            Some(index)
        };
        let mut places = BTreeMap::<&str, Vec<Point>>::new();
        for (y, row) in (0..).zip(layout) {
            for (x, name) in (0..).zip(row).filter(|(_, name)| !name.is_empty()) {
                if pools.0.contains_key(name) {
                    places.entry(name).or_default().push(Point::new(x, y));
                } else if let Some(index) = claim("layout", name, faults) {
                    positions[index] = Some(Point::new(x, y));
                }
            }
        }
        for (number, (name, places)) in places.iter().enumerate() {
            let members = &pools.0[*name];
            members
                .iter()
                .filter_map(|member| claim("pools", member, faults))
                .for_each(|index| pool_of[index] = Some(number));
            if members.len() < places.len() {
                let cause = format!("the layout draws from `{name}` {} times, and it has too few rooms", places.len());
                faults.push(
                    file.find(&["pools", name]).error("bad-pool", cause).help("add rooms to it: none is drawn twice"),
                );
            }
        }
        for (room, _) in rooms.iter().zip(&is_used).filter(|(_, is_used)| !**is_used) {
            let fault = room.locate(Point::default()).warning("not-in-layout", "this room is left out of the level");
            faults.extend(
                room.unless_allowed(fault.help(format!("add \"{}\" to the layout in level.ron", room.origin.stem))),
            );
        }
        // A level begins in its first room and may end in its last, so those two are always there.
        let (mut order, pooled): (Vec<_>, Vec<_>) =
            (0..rooms.len()).filter(|&room| is_used[room]).partition(|&room| pool_of[room].is_none());
        if order.is_empty() && !pooled.is_empty() {
            let fault = file.find(&["layout"]).error("bad-pool", "every room of this level is drawn from a pool");
            faults.push(fault.help("name the room to start in"));
        }
        let middle = if order.len() > 1 { order.len() - 1 } else { order.len() };
        order.splice(middle..middle, pooled);
        let pool = |(number, places)| Pool {
            places,
            rooms: (0..order.len()).filter(|&room| pool_of[order[room]] == Some(number)).collect(),
        };
        let pools = places.into_values().enumerate().map(pool).collect();
        Self::new(
            order.iter().map(|&room| rooms[room].clone()).collect(),
            order.iter().map(|&room| positions[room]).collect(),
            pools,
        )
    }

    fn new(rooms: Vec<Arc<RoomTemplate>>, positions: Vec<Option<Point>>, pools: Vec<Pool>) -> Self {
        let by_position =
            positions.iter().zip(0..).filter_map(|(&position, room)| Some((position?.into(), room))).collect();
        Self { rooms, positions, by_position, pools }
    }

    pub fn has_pools(&self) -> bool {
        !self.pools.is_empty()
    }

    /// The rooms that a seed draws from the pools, each with its place.
    fn drawn(&self, seed: u64) -> impl Iterator<Item = (usize, Point)> {
        self.pools.iter().flat_map(move |pool| {
            let mut rooms = pool.rooms.clone();
            rooms.sort_by_cached_key(|&room| {
                hash_bytes(&[b"room", &seed.to_le_bytes(), self.rooms[room].origin.key.as_bytes()])
            });
            rooms.into_iter().zip(pool.places.iter().copied())
        })
    }

    /// Its column and row of rooms. `None` if the seed leaves it in its pool.
    pub fn position(&self, room: usize, seed: u64) -> Option<Point> {
        self.positions[room].or_else(|| self.drawn(seed).find(|(drawn, _)| *drawn == room).map(|(_, place)| place))
    }

    pub fn neighbour(&self, room: usize, edge: Edge, seed: u64) -> Option<usize> {
        let place = self.position(room, seed)? + edge.outward();
        (self.by_position.get(&place.into()).copied())
            .or_else(|| self.drawn(seed).find(|(_, other)| *other == place).map(|(room, _)| room))
    }
}
