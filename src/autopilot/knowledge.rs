use std::collections::BTreeSet;

use crate::{
    content::{Condition, Durations, Id, Terrain},
    grid::{Edge, Grid, Point},
    rules::{Board, Command, Hardiness, Way},
};

/// What the player can tell of the current room from the screen.
#[derive(Clone)]
pub(crate) struct Knowledge {
    pub here: Point,
    pub hp: i32,
    /// Whether a step may go astray, or be refused.
    pub is_unsteady: bool,
    pub has_key: bool,
    /// Cells that are open and do harm.
    pub hazards: Grid<bool>,
    /// `None` where it is unexplored.
    pub cells: Grid<Option<Terrain>>,
    /// Those in view, the nearest first.
    pub enemies: Vec<(Point, Id)>,
    pub items: Vec<(Point, Id)>,
    /// Where something lies that fits in the pack and costs nothing to take.
    pub pickings: Vec<Point>,
    pub exits: Vec<Exit>,
}

/// A cell from which a step leads out of the room.
#[derive(Clone, Copy)]
pub(crate) struct Exit {
    pub cell: Point,
    pub edge: Edge,
    pub leads_back: bool,
}

impl Knowledge {
    pub fn of(board: &Board) -> Self {
        let (terrain, explored) = (&board.map.terrain, &board.map.explored);
        let mut exits = Vec::new();
        for edge in Edge::ALL {
            let mut openings = terrain.edge(edge).filter(|&cell| explored[cell] && terrain[cell].is_firm()).peekable();
            if let Some(way) = openings.peek().and_then(|_| board.dungeon.way(edge)) {
                let leads_back = matches!(way, Way::Room(room) if board.dungeon.left_behind(room).is_some());
                exits.extend(openings.map(|cell| Exit { cell, edge, leads_back }));
            }
        }
        let hardiness = Hardiness::of(board.player.traits, &Durations::default());
        let mut hazards = terrain.map(|&terrain| hardiness.fears(terrain));
        let air = board.map.air.fire.keys().chain(board.map.air.gas.keys()).copied();
        let is_foul = |&cell: &Point| board.is_visible(cell) && board.map.harms(cell, hardiness);
        air.filter(is_foul).chain(board.marked_cells()).for_each(|cell| hazards[cell] = true);
        let mut piles = BTreeSet::new();
        let tops = board.items().filter(|item| explored[item.at.0] && piles.insert(item.at.0));
        let pickings =
            tops.filter(|item| terrain[item.at.0] != Terrain::Pedestal && board.slot_for(&item.kind.0).is_some());
        Self {
            here: board.here(),
            hp: board.player.fighter.hp,
            is_unsteady: board.helplessness().is_some() || board.player.conditions.0.has(Condition::Confused),
            has_key: board.has_key(),
            hazards,
            pickings: pickings.map(|item| item.at.0).collect(),
            cells: Grid::from_fn(terrain.width(), terrain.height(), |cell| explored[cell].then(|| terrain[cell])),
            enemies: board.visible_monsters().iter().map(|monster| (monster.at.0, monster.kind.0.clone())).collect(),
            items: board
                .items()
                .filter(|item| explored[item.at.0])
                .map(|item| (item.at.0, item.kind.0.clone()))
                .collect(),
            exits,
        }
    }

    pub fn terrain(&self, cell: Point) -> Option<Terrain> {
        self.cells.get(cell).copied().flatten()
    }

    /// Whether it is known to be safe to walk into.
    pub fn is_open(&self, cell: Point) -> bool {
        let gives_way = |terrain: Terrain| terrain.is_open() || (terrain == Terrain::LockedDoor && self.has_key);
        self.terrain(cell).is_some_and(gives_way) && !self.hazards[cell]
    }

    pub fn has_stairs(&self) -> bool {
        self.cells.values().contains(&Some(Terrain::Stairs))
    }

    pub fn has_item(&self, cell: Point) -> bool {
        self.items.iter().any(|(at, _)| *at == cell)
    }

    /// What can be done on the player's own cell, the most obvious first.
    pub fn deeds_here(&self) -> impl Iterator<Item = Command> {
        let exits =
            self.exits.iter().filter(|exit| exit.cell == self.here).map(|exit| Command::Move(exit.edge.outward()));
        let descend = (self.terrain(self.here) == Some(Terrain::Stairs)).then_some(Command::Descend);
        self.has_item(self.here).then_some(Command::Get).into_iter().chain(descend).chain(exits)
    }
}
