use std::{collections::BTreeMap, sync::Arc};

use super::{Diagnostics, RoomTemplate, SourceFile, did_you_mean};
use crate::grid::{Edge, Point};

/// Drawn rooms, and where each lies among the others.
#[derive(Clone, Debug, Hash)]
pub(crate) struct Level {
    /// At least one, in the order of their files.
    pub rooms: Vec<Arc<RoomTemplate>>,
    /// For each room, its column and row of rooms.
    pub positions: Vec<Point>,
    by_position: BTreeMap<(i32, i32), usize>,
}

impl Level {
    pub(super) fn in_a_row(rooms: Vec<Arc<RoomTemplate>>) -> Self {
        Self::new((0..).map(|column| Point::new(column, 0)).zip(rooms))
    }

    /// Lays rooms out as the `layout` of a `level.ron` says.
    pub(super) fn laid_out(
        rooms: Vec<Arc<RoomTemplate>>,
        layout: &[Vec<String>],
        file: &SourceFile,
        faults: &mut Diagnostics,
    ) -> Self {
        let index_of: BTreeMap<&str, usize> = (rooms.iter().enumerate())
            .flat_map(|(index, room)| [(room.origin.stem.as_str(), index), (room.origin.key.as_str(), index)])
            .collect();
        let mut positions = vec![None; rooms.len()];
        for (y, row) in (0..).zip(layout) {
            for (x, name) in (0..).zip(row).filter(|(_, name)| !name.is_empty()) {
                let quoted = format!("\"{name}\"");
                match index_of.get(name.as_str()) {
                    None => {
                        let fault =
                            file.find(&["layout", &quoted]).error("unknown-room", format!("there is no room `{name}`"));
                        faults.push(fault.help(did_you_mean(name, rooms.iter().map(|room| room.origin.stem.as_str()))));
                    }
                    Some(&index) if positions[index].is_some() => {
                        let at = file.find(&["layout", &quoted, &quoted]);
                        let fault = at.error("duplicate-room", format!("`{name}` is in the layout twice"));
                        faults.push(fault.help("copy its file to use it again"));
                    }
                    Some(&index) => positions[index] = Some(Point::new(x, y)),
                }
            }
        }
        for (room, _) in rooms.iter().zip(&positions).filter(|(_, position)| position.is_none()) {
            let fault = room.locate(Point::default()).warning("not-in-layout", "this room is left out of the level");
            faults.extend(
                room.unless_allowed(fault.help(format!("add \"{}\" to the layout in level.ron", room.origin.stem))),
            );
        }
        Self::new(positions.into_iter().zip(rooms).filter_map(|(position, room)| Some((position?, room))))
    }

    fn new(placed: impl Iterator<Item = (Point, Arc<RoomTemplate>)>) -> Self {
        let (positions, rooms): (Vec<_>, _) = placed.unzip();
        let by_position = positions.iter().map(|&position| position.into()).zip(0..).collect();
        Self { rooms, positions, by_position }
    }

    pub fn neighbour(&self, room: usize, edge: Edge) -> Option<usize> {
        self.by_position.get(&(self.positions[room] + edge.outward()).into()).copied()
    }
}
