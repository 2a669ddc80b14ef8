//! Where the player can safely walk, as far as they know.

use crate::{
    content::{Condition, Terrain, Trait},
    grid::{Distances, Edge, Grid, Point},
    rules::{Command, Hardiness, Knowledge, Monster, MovePreviews, Way},
};

/// What searches ask of the player's knowledge again and again, worked out once.
#[derive(Clone)]
pub(crate) struct Routes<'a> {
    pub known: &'a Knowledge,
    /// Cells that the screen marks as harmful, or in which someone stands who will not make way.
    pub hazards: Grid<bool>,
    enemies: Vec<Point>,
    has_key: bool,
}

/// A cell from which a step leads out of the room.
#[derive(Clone, Copy)]
pub(super) struct Exit {
    pub cell: Point,
    pub edge: Edge,
    pub leads_back: bool,
}

pub(super) fn exits(known: &Knowledge) -> impl Iterator<Item = Exit> {
    Edge::ALL.into_iter().filter_map(|edge| Some((edge, known.way(edge)?))).flat_map(move |(edge, way)| {
        let leads_back = matches!(way, Way::Room(room) if known.other_rooms.contains_key(&room));
        let openings =
            known.memory.terrain.edge(edge).filter(|&cell| known.terrain(cell).is_some_and(Terrain::is_firm));
        openings.map(move |cell| Exit { cell, edge, leads_back })
    })
}

/// What can be done on the player's own cell, the most obvious first.
pub(crate) fn commands_here(known: &Knowledge) -> impl Iterator<Item = Command> {
    let here = known.here();
    let get = known.memory.items_at(here).next().map(|_| Command::Get);
    let descend = (known.terrain(here) == Some(Terrain::Stairs)).then_some(Command::Descend);
    let leave = exits(known).filter(move |exit| exit.cell == here).map(|exit| Command::Move(exit.edge.outward()));
    get.into_iter().chain(descend).chain(leave)
}

/// The nearest enemy in view that could do the player harm where they stand.
pub(super) fn threat(known: &Knowledge) -> Option<&Monster> {
    known
        .visible_enemies()
        .into_iter()
        .find(|enemy| !enemy.is_harmless() && (!enemy.powers.abilities.is_empty() || can_come(enemy, known)))
}

/// What is unexplored may be a way.
fn can_come(enemy: &Monster, known: &Knowledge) -> bool {
    let (hardiness, is_rooted, is_aquatic) = (enemy.hardiness(), enemy.has(Trait::Rooted), enemy.has(Trait::Aquatic));
    let suits = |terrain: Terrain| {
        terrain.is_open() && !(terrain.is_gulf() && hardiness.fears(terrain)) && (!is_aquatic || terrain.is_water())
    };
    let is_way = |cell| !is_rooted && known.terrain(cell).is_none_or(suits);
    Distances::search(known.size(), enemy.at.0, Point::neighbours, is_way, |cell| cell == known.here())
        .found()
        .is_some()
}

impl<'a> Routes<'a> {
    pub fn of(known: &'a Knowledge, moves: &MovePreviews) -> Self {
        Self::for_hardiness(known, moves, known.lasting_hardiness())
    }

    /// Those of a passing flight, if that lasts long enough to land on a cell.
    pub(super) fn to_fly(known: &'a Knowledge, moves: &MovePreviews, goal: Point) -> Option<Self> {
        let lent = known.player.powers.alterations.lent_traits.iter().filter(|(lent, _)| *lent == Trait::Flies);
        let turns = lent.map(|(_, turns)| *turns).fold(known.player.conditions.0.turns(Condition::Flying), u16::max);
        let lasting = known.lasting_hardiness();
        known.terrain(goal).filter(|&terrain| turns > 0 && !lasting.fears(terrain))?;
        let routes = Self::for_hardiness(known, moves, Hardiness { flies: true, ..lasting });
        (routes.to(|cell| cell == goal)?.len() < turns.into()).then_some(routes)
    }

    fn for_hardiness(known: &'a Knowledge, moves: &MovePreviews, hardiness: Hardiness) -> Self {
        let mut hazards = known.memory.terrain.map(|terrain| terrain.is_some_and(|terrain| hardiness.fears(terrain)));
        let foul = known.air.cells().filter(|&cell| hardiness.fears_air(&known.air, cell));
        let spreading = moves.waiting.iter().flat_map(|waiting| waiting.spreading(known));
        let costly =
            moves.steps.iter().filter(|(cell, step)| step.avoidable_harm(known) > 0 && known.terrain(*cell).is_some());
        foul.chain(spreading)
            .chain(costly.map(|(cell, _)| *cell))
            .chain(known.marked_cells())
            .chain(known.fixtures())
            .chain(known.pitfalls())
            .for_each(|cell| hazards[cell] = true);
        let enemies = known.visible_enemies().iter().map(|enemy| enemy.at.0).collect();
        Self { known, hazards, enemies, has_key: known.has_key() }
    }

    /// Those that lead through no labelled door, and over no plate that it would press.
    pub(super) fn without_choices(&self) -> Self {
        let known = self.known;
        let is_lever = |&cell: &Point| known.terrain(cell) == Some(Terrain::Plate) && !known.lasting_hardiness().flies;
        self.clone().shunning(known.memory.terrain.points().filter(is_lever).chain(known.marks.labels().map(|it| it.0)))
    }

    pub(super) fn shunning(mut self, cells: impl IntoIterator<Item = Point>) -> Self {
        cells.into_iter().for_each(|cell| self.hazards[cell] = true);
        self
    }

    /// Whether it is known to be safe to walk into.
    pub fn is_open(&self, cell: Point) -> bool {
        let gives_way = |terrain: Terrain| terrain.is_open() || (terrain == Terrain::LockedDoor && self.has_key);
        self.known.terrain(cell).is_some_and(gives_way) && !self.hazards[cell]
    }

    /// The cells of a shortest known way to the nearest goal, without the one the player is on.
    /// It leads through no hazard, and keeps out of enemies' reach if any way does.
    pub fn to(&self, is_goal: impl Fn(Point) -> bool) -> Option<Vec<Point>> {
        let (known, here) = (self.known, self.known.here());
        let search = |margin: i32, may_guess: bool| {
            // The enemy that is the goal has to be approached.
            let is_clear =
                |cell: Point| self.enemies.iter().all(|&enemy| is_goal(enemy) || cell.distance_squared(enemy) > margin);
            let is_passable =
                |cell| (self.is_open(cell) || (may_guess && known.terrain(cell).is_none())) && is_clear(cell);
            let distances = Distances::search(known.size(), here, known.ways_to_step(), is_passable, |cell| {
                is_goal(cell) && (cell == here || self.is_open(cell) || self.enemies.contains(&cell))
            });
            distances.found().map(|goal| (goal, distances))
        };
        // An enemy can be in view across cells that are not. Only one step is taken towards it at a
        // time, and the cells next to the player are always known, so a guess is safe.
        let is_chase = self.enemies.iter().any(|&enemy| is_goal(enemy));
        let (goal, distances) = search(2, false).or_else(|| search(0, is_chase))?;
        let mut cells = distances.way_back(goal);
        cells.reverse();
        Some(cells)
    }
}
