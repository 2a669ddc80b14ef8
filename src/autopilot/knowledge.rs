use crate::{
    content::{Id, Terrain},
    grid::{Edge, Grid, Point},
    rules::{Board, Command, Way},
};

/// What the player can tell of the current room from the screen.
#[derive(Clone)]
pub(crate) struct Knowledge {
    pub here: Point,
    pub hp: i32,
    pub is_pack_full: bool,
    /// `None` where it is unexplored.
    pub cells: Grid<Option<Terrain>>,
    /// Those in view, the nearest first.
    pub enemies: Vec<(Point, Id)>,
    pub items: Vec<(Point, Id)>,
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
            let mut openings = terrain.edge(edge).filter(|&cell| explored[cell] && terrain.is_open(cell)).peekable();
            if let Some(way) = openings.peek().and_then(|_| board.dungeon.way(edge)) {
                let leads_back = matches!(way, Way::Room(room) if board.dungeon.left_behind(room).is_some());
                exits.extend(openings.map(|cell| Exit { cell, edge, leads_back }));
            }
        }
        Self {
            here: board.here(),
            hp: board.player.fighter.hp,
            is_pack_full: board.player.inventory.items.len() >= board.player.inventory.slots,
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

    pub fn is_open(&self, cell: Point) -> bool {
        self.terrain(cell).is_some_and(Terrain::is_open)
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
