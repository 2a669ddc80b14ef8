//! What a player can see and ask. The board stays private, so that no bot can peek.

use crate::{
    content::{Condition, Definitions, Id, Item, Terrain, Trait},
    grid::{Edge, Point},
    rules::{Action, Board, Command, Fighter, Forecast, Hardiness, Held, Inventory, MonsterRef, Rehearsal, Way},
};

pub(super) struct Senses<'a, 'w, 's> {
    board: &'a Board<'w, 's>,
    pub hardiness: Hardiness,
    /// Those in view, the nearest first.
    pub foes: Vec<MonsterRef<'a>>,
}

impl<'a, 'w, 's> Senses<'a, 'w, 's> {
    pub fn of(board: &'a Board<'w, 's>) -> Self {
        // Flight that may run out is nothing to plan on.
        let hardiness = Hardiness::of(board.player.traits, &Default::default());
        Self { board, hardiness, foes: board.visible_monsters() }
    }

    pub fn definitions(&self) -> &'a Definitions {
        self.board.dungeon.definitions()
    }

    /// The floor and the room, from 0.
    pub fn place(&self) -> (usize, usize) {
        (self.board.dungeon.floor, self.board.dungeon.room)
    }

    pub fn here(&self) -> Point {
        self.board.here()
    }

    pub fn fighter(&self) -> Fighter {
        *self.board.player.fighter
    }

    pub fn traits(&self) -> &[Trait] {
        self.board.player.traits
    }

    pub fn is(&self, condition: Condition) -> bool {
        self.board.player.conditions.0.has(condition)
    }

    pub fn is_helpless(&self) -> bool {
        self.board.helplessness().is_some()
    }

    pub fn inventory(&self) -> &'a Inventory {
        self.board.player.inventory
    }

    pub fn carried(&self) -> impl Iterator<Item = (usize, &'a Held, &'a Item)> + use<'a> {
        let items = &self.definitions().items;
        self.inventory().iter().map(|(slot, held)| (slot, held, &items[&held.id]))
    }

    pub fn needs_target(&self, held: &Held) -> bool {
        self.board.needs_target(held)
    }

    pub fn has_room_for(&self, item: &Id) -> bool {
        self.board.slot_for(item).is_some()
    }

    pub fn has_key(&self) -> bool {
        self.board.has_key()
    }

    pub fn offers(&self) -> Vec<&Id> {
        self.board.offers()
    }

    pub fn size(&self) -> Point {
        self.board.map.terrain.size()
    }

    /// `None` where it is unexplored, and outside the room.
    pub fn terrain(&self, cell: Point) -> Option<Terrain> {
        self.board.map.explored.is_set(cell).then(|| self.board.map.terrain[cell])
    }

    pub fn is_unexplored(&self, cell: Point) -> bool {
        self.board.map.explored.get(cell) == Some(&false)
    }

    pub fn sees(&self, cell: Point) -> bool {
        self.board.is_visible(cell)
    }

    /// Whether harmful fire or gas is in view there.
    pub fn is_foul(&self, cell: Point) -> bool {
        self.sees(cell) && self.board.map.harms(cell, Hardiness { flies: true, ..self.hardiness })
    }

    pub fn sees_fire_or_gas(&self) -> bool {
        let air = &self.board.map.air;
        air.fire.keys().chain(air.gas.keys()).any(|&cell| self.is_foul(cell))
    }

    pub fn is_marked(&self, cell: Point) -> bool {
        self.board.marked_cells().any(|marked| marked == cell)
    }

    /// What has lain longest comes first.
    pub fn items(&self) -> impl Iterator<Item = (Point, &'a Id)> {
        self.board.items().filter(|item| self.board.map.explored[item.at.0]).map(|item| (item.at.0, &item.kind.0))
    }

    /// Where an edge that the cell lies on leads.
    pub fn exit_at(&self, cell: Point) -> Option<(Edge, Way)> {
        let mut edges = Edge::ALL.into_iter().filter(|&edge| !self.board.map.terrain.contains(cell + edge.outward()));
        edges.find_map(|edge| Some((edge, self.board.dungeon.way(edge)?)))
    }

    /// Trying costs a player nothing either.
    pub fn accepts(&self, command: Command) -> bool {
        self.board.judge(command).is_ok()
    }

    pub fn lands_on(&self, throw: Command, cell: Point) -> bool {
        matches!(self.board.judge(throw), Ok(Action::Throw { aim, .. }) if aim.source == cell)
    }

    /// The preview that the screen shows.
    pub fn preview(&self, command: Command, rehearsal: &mut Rehearsal) -> Option<Forecast> {
        rehearsal.of_the_known(self.board, command).ok()
    }
}
