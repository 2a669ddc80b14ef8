use super::{Knowledge, knowledge::Exit};
use crate::{
    content::{Id, Terrain},
    grid::{Direction, Point},
    rules::Command,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Goal {
    /// Picks up what is known, then uncovers the rest of the room.
    Explore,
    /// Goes straight, and round the bends of a corridor.
    Run(Direction),
    Cell(Point),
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
    Explored,
    CutOff,
    Arrived,
    NoWay,
    NoExit,
    Blocked,
    Opening,
    Underfoot,
    CameRound,
    Interrupted,
}

/// One journey inside one room, from a key to a reason to stop.
#[derive(Clone)]
pub(crate) struct Trip {
    goal: Goal,
    /// Items that the player dropped, which exploring leaves alone.
    shunned: Vec<Point>,
    /// What was known before the last step.
    before: Option<Knowledge>,
    /// Where a run has been.
    trail: Vec<Point>,
}

impl Trip {
    pub fn new(goal: Goal, shunned: Vec<Point>) -> Self {
        Self { goal, shunned, before: None, trail: Vec::new() }
    }

    /// The next command. The caller plays it, and asks again with what is known then.
    pub fn next(&mut self, now: Knowledge) -> Result<Command, Stop> {
        if let Some(stop) = self.news(&now) {
            return Err(stop);
        }
        let command = match self.goal {
            Goal::Explore => self.explore(&now),
            Goal::Run(direction) => self.run(direction, &now),
            Goal::Cell(cell) => follow(&now, now.route(|other| other == cell).ok_or(Stop::NoWay)?),
            Goal::Stairs => match now.route(|cell| now.terrain(cell) == Some(Terrain::Stairs)) {
                Some(route) => follow(&now, route),
                None => self.head_for_exit(&now),
            },
            Goal::Exit => self.head_for_exit(&now),
        };
        self.before = Some(now);
        command
    }

    fn news(&self, now: &Knowledge) -> Option<Stop> {
        let enemy =
            now.enemies.first().map(|(_, id)| Stop::Enemy(id.clone())).or(now.is_unsteady.then_some(Stop::Danger));
        let Some(before) = &self.before else {
            // A step towards a place that the player chose is theirs to take, even in a fight.
            return enemy.filter(|_| !matches!(self.goal, Goal::Cell(_) | Goal::Run(_)));
        };
        let item = now.items.iter().find(|(cell, _)| !before.has_item(*cell)).map(|(_, id)| Stop::SawItem(id.clone()));
        let is_new_edge = |edge| before.exits.iter().all(|known| known.edge != edge);
        ((now.hp < before.hp).then_some(Stop::Hurt))
            .or(enemy)
            .or(item)
            .or((now.has_stairs() && !before.has_stairs()).then_some(Stop::SawStairs))
            .or(now.exits.iter().any(|exit| is_new_edge(exit.edge)).then_some(Stop::SawExit))
    }

    fn explore(&self, now: &Knowledge) -> Result<Command, Stop> {
        let wanted: Vec<_> = now.pickings.iter().filter(|cell| !self.shunned.contains(cell)).collect();
        let frontier = |cell| now.borders_the_unknown(cell);
        let why_not = || {
            let is_lead = |cell| {
                now.terrain(cell)
                    .is_some_and(|terrain| terrain.is_firm() || matches!(terrain, Terrain::LockedDoor | Terrain::Gate))
            };
            if now.cells.points().any(|cell| is_lead(cell) && frontier(cell)) { Stop::CutOff } else { Stop::Explored }
        };
        match (!wanted.is_empty()).then(|| now.route(|cell| wanted.contains(&&cell))).flatten() {
            Some(route) if route.is_empty() => Ok(Command::Get),
            Some(route) => follow(now, route),
            None => follow(now, now.route(frontier).ok_or_else(why_not)?),
        }
    }

    /// Settles on one cell, for on arriving there another exit would look the better one.
    fn head_for_exit(&mut self, now: &Knowledge) -> Result<Command, Stop> {
        let route = route_to_exit(now)?;
        self.goal = Goal::Cell(route.last().copied().unwrap_or(now.here));
        follow(now, route)
    }

    fn run(&mut self, mut direction: Direction, now: &Knowledge) -> Result<Command, Stop> {
        let here = now.here;
        if let Some(&previous) = self.trail.last() {
            if self.trail.contains(&here) {
                return Err(Stop::CameRound);
            }
            if now.deeds_here().next().is_some() {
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
        if now.hazards.is_set(here + direction) {
            return Err(Stop::Danger);
        }
        if !self.trail.is_empty() && !now.is_open(here + direction) {
            return Err(Stop::Blocked);
        }
        self.trail.push(here);
        self.goal = Goal::Run(direction);
        Ok(Command::Move(direction))
    }
}

fn follow(now: &Knowledge, route: Vec<Point>) -> Result<Command, Stop> {
    route.first().and_then(|&next| now.here.direction_to(next)).map(Command::Move).ok_or(Stop::Arrived)
}

/// An exit to somewhere new if there is one, and else one other than the edge the player is on.
fn route_to_exit(now: &Knowledge) -> Result<Vec<Point>, Stop> {
    let is_underfoot = |edge| now.exits.iter().any(|exit| exit.edge == edge && exit.cell == now.here);
    let to = |is_good: &dyn Fn(&Exit) -> bool| {
        now.route(|cell| now.exits.iter().any(|exit| exit.cell == cell && is_good(exit)))
    };
    to(&|exit| !exit.leads_back)
        .or_else(|| to(&|exit| !is_underfoot(exit.edge)))
        .or_else(|| to(&|_| true))
        .ok_or(Stop::NoExit)
}
