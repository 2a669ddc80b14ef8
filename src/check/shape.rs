use std::collections::BTreeSet;

use crate::{
    content::{Definitions, RoomTemplate, Side, Terrain, Tools, limits},
    grid::{Areas, Edge, Point, cells_in_sight},
    mapgen::{NewRoom, is_doorway},
    rules::{arrival_cell, numbers::THROW_RANGE},
};

/// A cell of the room's file, as `(x, y)`.
pub(super) type Drawn = (i32, i32);

/// All that reachability needs to know of one outcome of a room: which area each thing lies in.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Shape {
    pub areas: Vec<Area>,
    /// The areas in which a tunnel would meet it, were it a vault.
    pub doorways: BTreeSet<usize>,
    /// Whether it has no plate, so that its gates open once its monsters are dead.
    pub is_arena: bool,
    pub start: Option<usize>,
    pub stairs: Vec<(Drawn, usize)>,
    pub occupants: Vec<Occupant>,
    sides: [Border; 4],
}

/// Firm ground that is joined up, or one stretch of one kind of barrier.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Area {
    /// `Floor` for all that is firm.
    pub kind: Terrain,
    pub neighbours: BTreeSet<usize>,
    pub holds: Tools,
    /// The gates whose plates can be stepped on or thrown at from here.
    pub opens: BTreeSet<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Occupant {
    pub drawn: Drawn,
    pub area: usize,
    pub is_enemy: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Border {
    /// The open cells, as how far along the edge each lies and its area.
    pub openings: Vec<(usize, usize)>,
    /// The same with the barriers, through which one can leave once they give way.
    pub exits: Vec<(usize, usize)>,
    /// The area that one arrives in, by how far along one set out. Empty if the edge is all wall.
    arrivals: Vec<usize>,
    /// The first open cell, or else the middle one.
    pub landmark: Drawn,
}

impl Border {
    pub fn arrival(&self, along: usize) -> Option<usize> {
        self.arrivals.get(along).or(self.arrivals.last()).copied()
    }
}

impl Shape {
    pub fn of(room: &NewRoom, template: &RoomTemplate, definitions: &Definitions) -> Self {
        let snapshot = &room.snapshot;
        let (open, free) = (snapshot.firm_cells(), snapshot.free_cells());
        let areas = Areas::by(&snapshot.terrain, |&terrain| kind_of(terrain));
        let has_space = free.values().contains(&true);
        let drawn = |cell: Point| Drawn::from(room.orientation.drawn_cell(cell, template.cells.size()));
        let side = |edge: Edge| {
            let cells: Vec<_> = open.edge(edge).collect();
            let arrival = |&cell: &Point| areas.at(arrival_cell(&open, &free, edge, edge.along(cell))?);
            Border {
                openings: (0..)
                    .zip(&cells)
                    .filter_map(|(along, &cell)| Some((along, areas.at(cell).filter(|_| open[cell])?)))
                    .collect(),
                exits: (0..).zip(&cells).filter_map(|(along, &cell)| Some((along, areas.at(cell)?))).collect(),
                arrivals: cells.iter().filter(|_| has_space).map_while(arrival).collect(),
                landmark: drawn(*cells.iter().find(|&&cell| open[cell]).unwrap_or(&cells[cells.len() / 2])),
            }
        };
        let monsters =
            snapshot.monsters.iter().filter(|monster| monster.side == Side::Enemy).map(|monster| (monster.at, true));
        let occupants = monsters.chain(snapshot.items.iter().map(|item| (item.at, false)));
        let mut given = Tools::of_items(template.outfit.kit.iter().flatten(), definitions);
        template.outfit.words.iter().flatten().for_each(|word| given |= definitions.words[word].tools());
        // One drop cuts a quality, and another writes it. Of more words than are offered, none is sure.
        let cuttings = template
            .monsters()
            .filter(|_| template.outfit.ink >= Some(2))
            .map(|id| &definitions.monsters[id].words)
            .filter(|words| words.len() <= limits::OFFERED_WORDS)
            .flatten();
        cuttings.for_each(|cutting| given |= definitions.words[&cutting.word].tools());
        let stairs = snapshot.terrain.iter().filter(|(_, terrain)| **terrain == Terrain::Stairs);
        Self {
            areas: survey(room, &areas, given, definitions),
            doorways: (Edge::ALL.into_iter().flat_map(|edge| open.edge(edge)))
                .filter(|&cell| is_doorway(snapshot.terrain[cell]))
                .filter_map(|cell| areas.at(cell))
                .collect(),
            is_arena: !snapshot
                .terrain
                .values()
                .iter()
                .any(|terrain| matches!(terrain, Terrain::Plate | Terrain::PressedPlate)),
            start: room.start_among(&areas).and_then(|cell| areas.at(cell)),
            stairs: stairs.filter_map(|(cell, _)| Some((drawn(cell), areas.at(cell)?))).collect(),
            occupants: occupants
                .filter_map(|(cell, is_enemy)| Some(Occupant { drawn: drawn(cell), area: areas.at(cell)?, is_enemy }))
                .collect(),
            sides: Edge::ALL.map(side),
        }
    }

    pub fn side(&self, edge: Edge) -> &Border {
        &self.sides[edge as usize]
    }
}

pub(super) fn kind_of(terrain: Terrain) -> Option<Terrain> {
    (terrain != Terrain::Wall).then_some(if terrain.is_firm() { Terrain::Floor } else { terrain })
}

fn survey(room: &NewRoom, areas: &Areas, kit: Tools, definitions: &Definitions) -> Vec<Area> {
    let (room, terrain) = (&room.snapshot, &room.snapshot.terrain);
    let blank = Area { kind: Terrain::Floor, neighbours: BTreeSet::new(), holds: kit, opens: BTreeSet::new() };
    let mut found = vec![blank; areas.count()];
    for (cell, &ground) in terrain.iter().filter(|(_, ground)| !matches!(ground, Terrain::Wall | Terrain::Floor)) {
        let Some(area) = areas.at(cell) else { continue };
        found[area].holds |= Tools::of_ground(ground);
        if !ground.is_firm() {
            found[area].kind = ground;
            for other in cell.neighbours().into_iter().filter_map(|next| areas.at(next)).filter(|&other| other != area)
            {
                found[area].neighbours.insert(other);
                found[other].neighbours.insert(area);
            }
        }
        if ground == Terrain::Plate {
            let gates: Vec<_> =
                terrain.gate_of(cell, |_| false).into_iter().filter(|&gate| terrain[gate] == Terrain::Gate).collect();
            let stands = cells_in_sight(cell, THROW_RANGE, |cell| terrain.is(cell, Terrain::is_airy));
            for stand in stands.into_iter().filter_map(|stand| areas.at(stand)) {
                found[stand].opens.extend(gates.iter().filter_map(|&gate| areas.at(gate)));
            }
        }
    }
    let items = room.items.iter().map(|item| (item.at, Tools::of_items([&item.thing.id], definitions)));
    let own =
        |&cell: &Point| Some((cell, Tools::of_own_ground(room.marks.ground(cell, terrain[cell], definitions)?.1)));
    for (cell, tools) in
        items.chain(room.marks.0.keys().filter_map(own)).chain(room.air.fire.keys().map(|&cell| (cell, Tools::FIRE)))
    {
        areas.at(cell).into_iter().for_each(|area| found[area].holds |= tools);
    }
    found
}
