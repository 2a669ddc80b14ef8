use crate::{
    content::{RoomTemplate, Terrain},
    grid::{Areas, Edge, Point},
    mapgen::NewRoom,
    rules::arrival_cell,
};

/// A cell of the room's file, as `(x, y)`.
pub(super) type Drawn = (i32, i32);

/// All that reachability needs to know of one outcome of a room: which area each thing lies in.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Shape {
    pub areas: usize,
    pub start: Option<usize>,
    pub stairs: Vec<(Drawn, usize)>,
    pub occupants: Vec<Occupant>,
    sides: [Side; 4],
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Occupant {
    pub drawn: Drawn,
    pub area: usize,
    pub is_monster: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Side {
    /// The open cells, as how far along the edge each lies and its area.
    pub openings: Vec<(usize, usize)>,
    /// The area that one arrives in, by how far along one set out. Empty if the edge is all wall.
    arrivals: Vec<usize>,
    /// The first open cell, or else the middle one.
    pub landmark: Drawn,
}

impl Side {
    pub fn arrival(&self, along: usize) -> Option<usize> {
        self.arrivals.get(along).or(self.arrivals.last()).copied()
    }
}

impl Shape {
    pub fn of(room: &NewRoom, template: &RoomTemplate) -> Self {
        let snapshot = &room.snapshot;
        let (open, free) = (snapshot.open_cells(), snapshot.free_cells());
        let areas = Areas::of(&open);
        let has_space = free.values().contains(&true);
        let drawn = |cell: Point| Drawn::from(room.orientation.drawn_cell(cell, template.cells.size()));
        let side = |edge: Edge| {
            let cells: Vec<_> = open.edge(edge).collect();
            let arrival = |&cell: &Point| areas.at(arrival_cell(&open, &free, edge, edge.along(cell))?);
            Side {
                openings: (0..).zip(&cells).filter_map(|(along, &cell)| Some((along, areas.at(cell)?))).collect(),
                arrivals: cells.iter().filter(|_| has_space).map_while(arrival).collect(),
                landmark: drawn(*cells.iter().find(|&&cell| open[cell]).unwrap_or(&cells[cells.len() / 2])),
            }
        };
        let monsters = snapshot.monsters.iter().map(|monster| (monster.at, true));
        let occupants = monsters.chain(snapshot.items.iter().map(|item| (item.at, false)));
        let stairs = snapshot.terrain.iter().filter(|(_, terrain)| **terrain == Terrain::Stairs);
        Self {
            areas: areas.count(),
            start: room.start_among(&areas).and_then(|cell| areas.at(cell)),
            stairs: stairs.filter_map(|(cell, _)| Some((drawn(cell), areas.at(cell)?))).collect(),
            occupants: occupants
                .filter_map(|(cell, is_monster)| {
                    Some(Occupant { drawn: drawn(cell), area: areas.at(cell)?, is_monster })
                })
                .collect(),
            sides: Edge::ALL.map(side),
        }
    }

    pub fn side(&self, edge: Edge) -> &Side {
        &self.sides[edge as usize]
    }
}
