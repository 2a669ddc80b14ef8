use std::collections::{BTreeSet, VecDeque};

use super::route::{Exit, Routes, commands_here, exits, threat};
use crate::{
    content::{Access, Condition, Id, Lying, Terrain},
    grid::{Direction, Edge, Point},
    rules::{Command, Knowledge, MovePreviews, Way, numbers::POISON_DAMAGE},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum TripGoal {
    /// Picks up what is known, uncovers the rest of the room, and goes on into a new one.
    Explore,
    /// Goes straight, and round the bends of a corridor.
    Run(Direction),
    Cell(Point),
    /// A cell of any room of the floor, by way of rooms that have been seen.
    Place(usize, Point),
    /// The stairs, or an exit while no way to stairs is known.
    Stairs,
    Exit,
}

/// Why a trip ended.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Stop {
    Enemy(Id),
    Hurt,
    Danger,
    SawItem(Id),
    SawStairs,
    SawExit,
    Sign,
    /// A labelled door, or a plate.
    Choice,
    Draught,
    Explored,
    CutOff,
    Arrived,
    NoWay,
    NoExit,
    NoEnemy,
    Risky,
    Blocked,
    Opening,
    Underfoot,
    CameRound,
    Interrupted,
}

/// One journey, from a key to a reason to stop.
#[derive(Clone)]
pub(crate) struct Trip {
    goal: TripGoal,

    before: Option<Noted>,
    /// Where a run has been.
    trail: Vec<Point>,
    /// Where it has seen someone who will not make way, in this room. Out of sight, they would look like a way on.
    fixtures: BTreeSet<Point>,
}

/// What was known before the last step, as far as news of it would end a trip.
#[derive(Clone)]
struct Noted {
    hp: i32,
    is_poisoned: bool,
    items: Vec<Point>,
    has_stairs: bool,
    exits: Vec<Edge>,
    /// Those whose words are shown.
    signs: Vec<Point>,
    has_door: bool,
    has_draught: bool,
    place: (usize, usize),
}

impl Noted {
    fn of(known: &Knowledge) -> Self {
        let mut exits: Vec<_> = exits(known).map(|exit| exit.edge).collect();
        exits.dedup();
        let items = known.memory.top_items().map(|item| item.at).collect();
        let signs = known.signs.iter().map(|(at, _)| *at).filter(|at| at.steps_to(known.here()) <= 1).collect();
        Self {
            hp: known.player.fighter.hp,
            is_poisoned: known.is(Condition::Poisoned),
            items,
            has_stairs: known.memory.has_stairs(),
            exits,
            signs,
            has_door: is_at_a_door(known),
            has_draught: known.beyond.iter().any(|beyond| beyond.access == Access::Secret),
            place: known.dungeon.place(),
        }
    }
}

impl Trip {
    pub fn new(goal: TripGoal) -> Self {
        Self { goal, before: None, trail: Vec::new(), fixtures: BTreeSet::new() }
    }

    pub fn goes_from_room_to_room(&self) -> bool {
        matches!(self.goal, TripGoal::Explore | TripGoal::Place(..))
    }

    /// The next command. The caller plays it, and asks again with what is known then.
    pub fn next(&mut self, known: &Knowledge, moves: &MovePreviews) -> Result<Command, Stop> {
        let noted = Noted::of(known);
        if self.before.take_if(|before| before.place != noted.place).is_some() {
            self.fixtures.clear();
        }
        self.fixtures.retain(|&cell| !known.is_visible(cell));
        self.fixtures.extend(known.fixtures());
        if let Some(stop) = self.news(known, &noted) {
            return Err(stop);
        }
        self.before = Some(noted);
        let routes = match self.goal {
            TripGoal::Cell(goal) => Routes::to_fly(known, moves, goal),
            _ => None,
        };
        let routes = routes.unwrap_or_else(|| Routes::of(known, moves)).shunning(self.fixtures.iter().copied());
        match self.choose(&routes) {
            Ok(Command::Move(way)) if routes.hazards.is_set(known.here() + way) => Err(Stop::Danger),
            Ok(Command::Get) if moves.waiting.as_ref().is_some_and(|waiting| waiting.avoidable_harm(known) > 0) => {
                Err(Stop::Danger)
            }
            // The true reason may be harm that will pass.
            Err(Stop::NoWay | Stop::NoExit | Stop::CutOff)
                if self
                    .choose(&Routes::of(known, &MovePreviews::default()).shunning(self.fixtures.clone()))
                    .is_ok() =>
            {
                Err(Stop::Danger)
            }
            chosen => chosen,
        }
    }

    fn choose(&mut self, routes: &Routes) -> Result<Command, Stop> {
        let known = routes.known;
        match self.goal {
            TripGoal::Explore => short_of_a_choice(routes, explore),
            TripGoal::Run(direction) => self.run(direction, routes),
            TripGoal::Cell(cell) => follow(known, routes.to(|other| other == cell).ok_or(Stop::NoWay)?),
            TripGoal::Place(room, cell) if room == known.dungeon.room => {
                self.goal = TripGoal::Cell(cell);
                self.choose(routes)
            }
            TripGoal::Place(room, _) => {
                let edge = first_edge_towards(known, room).ok_or(Stop::NoWay)?;
                out_by(routes, exits(known).filter(|exit| exit.edge == edge).collect()).ok_or(Stop::NoWay)
            }
            TripGoal::Stairs => match routes.to(|cell| known.terrain(cell) == Some(Terrain::Stairs)) {
                Some(_) => short_of_a_choice(routes, |routes| {
                    follow(known, routes.to(|cell| known.terrain(cell) == Some(Terrain::Stairs)).ok_or(Stop::NoWay)?)
                }),
                None => self.head_for_exit(routes),
            },
            TripGoal::Exit => self.head_for_exit(routes),
        }
    }

    fn news(&self, known: &Knowledge, now: &Noted) -> Option<Stop> {
        // A step may go astray, or be refused.
        let is_unsteady = known.is_helpless() || known.is(Condition::Confused);
        let enemy = threat(known).map(|enemy| Stop::Enemy(enemy.kind.0.clone()));
        let enemy = enemy.or(is_unsteady.then_some(Stop::Danger));
        let Some(before) = &self.before else {
            // A step towards a place that the player chose is theirs to take, even in a fight.
            return enemy.filter(|_| !matches!(self.goal, TripGoal::Cell(_) | TripGoal::Run(_)));
        };
        let item = known.memory.top_items().find(|item| before.items.binary_search(&item.at).is_err());
        let is_exploring = self.goal == TripGoal::Explore;
        // Poison takes its toll wherever the player is, so it stops them only once they are low.
        let is_low = 3 * now.hp <= known.player.fighter.max_hp;
        let toll = if before.is_poisoned && !is_low { POISON_DAMAGE } else { 0 };
        ((now.hp + toll < before.hp).then_some(Stop::Hurt))
            .or(enemy)
            .or((!known.heard.is_empty() || known.read.is_some()).then_some(Stop::Interrupted))
            .or((is_exploring && now.signs.iter().any(|sign| !before.signs.contains(sign))).then_some(Stop::Sign))
            .or((is_exploring && now.has_door && !before.has_door).then_some(Stop::Choice))
            .or((is_exploring && now.has_draught && !before.has_draught).then_some(Stop::Draught))
            .or(item.map(|item| Stop::SawItem(item.thing.id.clone())))
            .or((now.has_stairs && !before.has_stairs).then_some(Stop::SawStairs))
            .or((!is_exploring && now.exits.iter().any(|edge| !before.exits.contains(edge))).then_some(Stop::SawExit))
    }

    /// Settles on one cell, for on arriving there another exit would look the better one.
    fn head_for_exit(&mut self, routes: &Routes) -> Result<Command, Stop> {
        let route = route_to_exit(routes)?;
        self.goal = TripGoal::Cell(route.last().copied().unwrap_or(routes.known.here()));
        follow(routes.known, route)
    }

    fn run(&mut self, mut direction: Direction, now: &Routes) -> Result<Command, Stop> {
        let here = now.known.here();
        if let Some(&previous) = self.trail.last() {
            if self.trail.contains(&here) {
                return Err(Stop::CameRound);
            }
            if commands_here(now.known).next().is_some() {
                return Err(Stop::Underfoot);
            }
            let onward: Vec<_> =
                here.sides().into_iter().filter(|&side| now.is_open(side) && side != previous).collect();
            let was_corridor = previous.sides().into_iter().filter(|&side| now.is_open(side)).count() <= 2;
            let has_opened = |side: Direction| now.is_open(here + side) && !now.is_open(previous + side);
            match onward[..] {
                [only] if was_corridor => direction = here.direction_to(only).unwrap_or(direction),
                _ if direction.flanks().into_iter().any(has_opened) => return Err(Stop::Opening),
                _ => {}
            }
        }
        // The first step is left to the rules, so that it can attack, cross an edge or be refused.
        if !self.trail.is_empty() && !now.is_open(here + direction) && !now.hazards.is_set(here + direction) {
            return Err(Stop::Blocked);
        }
        self.trail.push(here);
        self.goal = TripGoal::Run(direction);
        Ok(Command::Move(direction))
    }
}

/// Whether the label of a fight can be read from here.
fn is_at_a_door(known: &Knowledge) -> bool {
    known.beyond.iter().any(|it| matches!(it.access, Access::Plain | Access::Risky | Access::Belled | Access::Rear))
}

/// By a way that makes no choice for the player. Where there is none, it goes as far as that choice.
fn short_of_a_choice(routes: &Routes, go: impl Fn(&Routes) -> Result<Command, Stop>) -> Result<Command, Stop> {
    let (known, without) = (routes.known, routes.without_choices());
    match go(&without) {
        Err(Stop::NoWay | Stop::CutOff) => match go(routes)? {
            Command::Move(way) if without.hazards.is_set(known.here() + way) || is_at_a_door(known) => {
                Err(Stop::Choice)
            }
            command => Ok(command),
        },
        outcome => outcome,
    }
}

fn explore(routes: &Routes) -> Result<Command, Stop> {
    let (known, memory) = (routes.known, &routes.known.memory);
    // What fits in the pack and costs nothing to take.
    let is_wanted = |&cell: &Point| {
        known.item_to_take(cell).is_some_and(|item| {
            let is_offered = memory.at(cell) == Some(Terrain::Pedestal) && item.lying == Lying::AsFound;
            !is_offered && known.price_at(cell).is_none() && item.lying != Lying::Dropped && known.has_room_for(item)
        })
    };
    let wanted: Vec<_> = memory.top_items().map(|item| item.at).filter(is_wanted).collect();
    let frontier = |cell| memory.borders_the_unknown(cell);
    let why_not = || {
        let is_lead = |terrain: Terrain| terrain.is_firm() || matches!(terrain, Terrain::LockedDoor | Terrain::Gate);
        let is_cut_off = memory.terrain.points().any(|cell| memory.at(cell).is_some_and(is_lead) && frontier(cell));
        let has_way_on = exits(known).any(|exit| !exit.leads_back && known.way(exit.edge) != Some(Way::FloorEnd));
        if is_cut_off || has_way_on { Stop::CutOff } else { Stop::Explored }
    };
    match (!wanted.is_empty()).then(|| routes.to(|cell| wanted.binary_search(&cell).is_ok())).flatten() {
        Some(route) if route.is_empty() => Ok(Command::Get),
        Some(route) => follow(known, route),
        None => match routes.to(frontier) {
            Some(route) => follow(known, route),
            None => into_a_new_room(routes).ok_or_else(why_not),
        },
    }
}

fn follow(known: &Knowledge, route: Vec<Point>) -> Result<Command, Stop> {
    route.first().and_then(|&next| known.here().direction_to(next)).map(Command::Move).ok_or(Stop::Arrived)
}

/// Never off the floor, for there is no coming back.
fn into_a_new_room(routes: &Routes) -> Option<Command> {
    let known = routes.known;
    out_by(
        routes,
        exits(known).filter(|exit| !exit.leads_back && known.way(exit.edge) != Some(Way::FloorEnd)).collect(),
    )
}

/// The edge that begins a shortest way to a room, through openings that have been seen.
fn first_edge_towards(known: &Knowledge, goal: usize) -> Option<Edge> {
    let (dungeon, mut reached) = (&known.dungeon, BTreeSet::new());
    let mut waiting = VecDeque::from([(dungeon.room, None)]);
    while let Some((room, first)) = waiting.pop_front() {
        if room == goal {
            return first;
        }
        let memory =
            if room == dungeon.room { Some(&known.memory) } else { known.other_rooms.get(&room).map(|room| &**room) };
        let Some(memory) = memory.filter(|_| reached.insert(room)) else { continue };
        let is_open =
            |edge: &Edge| memory.terrain.edge(*edge).any(|cell| memory.at(cell).is_some_and(Terrain::is_firm));
        let beyond = |edge| Some((dungeon.current_floor().neighbour(room, edge, dungeon.seed)?, first.or(Some(edge))));
        waiting.extend(Edge::ALL.into_iter().filter(is_open).filter_map(beyond));
    }
    None
}

/// A step to the nearest of these exits, or through it.
fn out_by(routes: &Routes, exits: Vec<Exit>) -> Option<Command> {
    let known = routes.known;
    match exits.iter().find(|exit| exit.cell == known.here()) {
        Some(exit) => Some(Command::Move(exit.edge.outward())),
        None => follow(known, routes.to(|cell| exits.iter().any(|exit| exit.cell == cell))?).ok(),
    }
}

/// An exit to somewhere new if there is one, and else one other than the edge the player is on.
fn route_to_exit(routes: &Routes) -> Result<Vec<Point>, Stop> {
    let exits: Vec<_> = exits(routes.known).collect();
    let is_underfoot = |edge| exits.iter().any(|exit| exit.edge == edge && exit.cell == routes.known.here());
    let to =
        |is_good: &dyn Fn(&Exit) -> bool| routes.to(|cell| exits.iter().any(|exit| exit.cell == cell && is_good(exit)));
    to(&|exit| !exit.leads_back)
        .or_else(|| to(&|exit| !is_underfoot(exit.edge)))
        .or_else(|| to(&|_| true))
        .ok_or(Stop::NoExit)
}
