//! Where a bot goes when it is not fighting: to items, into the unknown, through the rooms, and down.

use std::collections::{BTreeMap, BTreeSet};

use super::{Senses, Taste};
use crate::{
    content::{Condition, Id, Terrain},
    grid::{Distances, Point},
    mapgen::{Chooser, Random},
    rules::{Command, MonsterRef, Way, numbers::PEDESTAL_STEPS},
};

/// After so many crossings on one floor, rooms not yet seen are given up.
const ROAMING_CROSSINGS: u32 = 4;
/// How often a bot looks for a last enemy, or for another way, before it gives up.
const MOST_SEARCHES: u32 = 60;

#[derive(Clone, Copy, Default, PartialEq)]
enum Errand {
    /// Any better errand ends it.
    #[default]
    Look,
    Fetch,
    Leave(Command),
    Search,
}

#[derive(Default)]
pub(super) struct Wayfinder {
    distances: Distances,
    /// The goal first, and the next step last.
    route: Vec<Point>,
    errand: Errand,
    items_known: usize,
    place: Option<(usize, usize)>,
    floor: FloorMemory,
}

#[derive(Default)]
struct FloorMemory {
    /// Each visited room, and the rooms that it was seen to lead to.
    leads: BTreeMap<usize, BTreeSet<usize>>,
    /// How often each cell of each room was left by.
    crossings: BTreeMap<(usize, Point), u32>,
    locked: BTreeSet<usize>,
    stairs: Option<usize>,
    searches: u32,
}

/// How much a way may hurt.
#[derive(Clone, Copy, PartialEq)]
enum Nerve {
    Safe,
    Desperate,
}

fn footing<'a>(senses: &'a Senses, nerve: Nerve) -> impl Fn(Point) -> bool + Copy + 'a {
    let has_foul_air = senses.sees_fire_or_gas();
    move |cell| match senses.terrain(cell) {
        None => false,
        Some(Terrain::LockedDoor) => senses.has_key(),
        Some(Terrain::Chasm) => senses.hardiness.flies || (nerve == Nerve::Desperate && senses.is(Condition::Flying)),
        Some(terrain) if nerve == Nerve::Desperate => terrain.is_open() || terrain == Terrain::Lamp,
        Some(terrain) => {
            terrain.is_open() && !senses.hardiness.fears(terrain) && !(has_foul_air && senses.is_foul(cell))
        }
    }
}

impl Wayfinder {
    pub fn is_searching(&self) -> bool {
        self.errand == Errand::Search
    }

    pub fn towards_a_foe(&mut self, senses: &Senses, foes: &[&MonsterRef]) -> Option<Command> {
        if foes.is_empty() {
            return None;
        }
        // A longer way round is no chase.
        let (safe, reach) = (footing(senses, Nerve::Safe), 12);
        // The last enemy may keep a gate shut from behind its traps.
        let is_at_a_loss = self.floor.searches > MOST_SEARCHES / 4;
        let is_braved = |cell| is_at_a_loss && senses.terrain(cell).is_some_and(Terrain::is_trap);
        let is_open = |cell: Point| cell.steps_to(senses.here()) <= reach && (safe(cell) || is_braved(cell));
        let route = self.find(senses, is_open, |cell| foes.iter().any(|foe| foe.at.0 == cell))?;
        self.route.clear();
        senses.here().direction_to(*route.last()?).map(Command::Move)
    }

    pub fn next(&mut self, senses: &Senses, taste: Taste, random: &mut Random) -> Option<Command> {
        let (here, items_known) = (senses.here(), senses.items().count());
        let before = self.place.replace(senses.place());
        if before.is_none_or(|(floor, _)| floor != senses.place().0) {
            self.floor = FloorMemory::default();
        }
        let has_arrived = self.route.pop_if(|next| *next == here).is_some() && self.route.is_empty();
        let is_on_track = before == self.place && std::mem::replace(&mut self.items_known, items_known) == items_known;
        if is_on_track
            && has_arrived
            && let Some(deed) = self.deed(senses)
        {
            return Some(deed);
        }
        let is_still_good = self.route.last().is_some_and(|&next| {
            let has_a_point = self.errand != Errand::Look || borders_the_unknown(senses, self.route[0]);
            is_on_track
                && has_a_point
                && next.touches(here)
                && !senses.is_foul(next)
                && (matches!(self.errand, Errand::Leave(_)) || footing(senses, Nerve::Safe)(next))
        });
        if !is_still_good {
            if let Some(throw) = throw_at_a_plate(senses, &mut self.distances) {
                return Some(throw);
            }
            (self.errand, self.route) = self.plan(senses, taste, random)?;
        }
        match self.route.last() {
            Some(&next) => here.direction_to(next).map(Command::Move),
            None => self.deed(senses).or(Some(Command::Wait)),
        }
    }

    fn deed(&mut self, senses: &Senses) -> Option<Command> {
        match self.errand {
            Errand::Fetch => Some(Command::Get),
            Errand::Leave(command) => {
                *self.floor.crossings.entry((senses.place().1, senses.here())).or_default() += 1;
                Some(command)
            }
            Errand::Look | Errand::Search => None,
        }
    }

    fn plan(&mut self, senses: &Senses, taste: Taste, random: &mut Random) -> Option<(Errand, Vec<Point>)> {
        let wanted = wanted_items(senses, taste);
        for nerve in [Nerve::Safe, Nerve::Desperate] {
            let is_open = footing(senses, nerve);
            let is_lead = |cell| {
                let is_wanted = wanted.contains(&cell) || senses.terrain(cell) == Some(Terrain::Plate);
                is_open(cell)
                    && senses.terrain(cell) != Some(Terrain::Lamp)
                    && (is_wanted || borders_the_unknown(senses, cell))
            };
            if let Some(route) = self.find(senses, is_open, is_lead) {
                let goal = route.first().copied().unwrap_or(senses.here());
                return Some((if wanted.contains(&goal) { Errand::Fetch } else { Errand::Look }, route));
            }
            if let Some((cell, command)) = self.way_on(senses, nerve) {
                return Some((Errand::Leave(command), self.distances.way_back(cell)));
            }
            // Whatever blocks the way may burn out, and whoever keeps a gate shut may be in hiding.
            // A flight that will end leaves no time for that.
            if (self.floor.searches < MOST_SEARCHES / 2 && !senses.is(Condition::Flying)) || nerve == Nerve::Desperate {
                self.floor.searches += 1;
                let cells = self.distances.reached();
                let goal = cells[random.below(cells.len())];
                return (self.floor.searches < MOST_SEARCHES).then(|| (Errand::Search, self.distances.way_back(goal)));
            }
        }
        None
    }

    /// Where to leave the room, and how. All that can be reached has just been measured.
    fn way_on(&mut self, senses: &Senses, nerve: Nerve) -> Option<(Point, Command)> {
        let (room, floor) = (senses.place().1, &mut self.floor);
        let (mut exits, mut down, mut is_gated) = (Vec::new(), None, false);
        floor.locked.remove(&room);
        for &cell in self.distances.reached() {
            match senses.exit_at(cell).map(|(edge, way)| (Command::Move(edge.outward()), way)) {
                _ if senses.terrain(cell) == Some(Terrain::Stairs) => down = down.or(Some((cell, Command::Descend))),
                Some((command, Way::FloorEnd)) => down = down.or(Some((cell, command))),
                Some((command, Way::Room(beyond))) => exits.push((cell, command, beyond)),
                None => {}
            }
            for terrain in cell.sides().map(|side| senses.terrain(side)) {
                is_gated |= terrain == Some(Terrain::Gate);
                floor.locked.extend((terrain == Some(Terrain::LockedDoor) && !senses.has_key()).then_some(room));
            }
        }
        floor.stairs = down.map(|_| room).or(floor.stairs);
        floor.leads.entry(room).or_default().extend(exits.iter().map(|(.., beyond)| beyond));

        let crossings: u32 = floor.crossings.values().sum();
        let rooms = floor.leads.len() as u32;
        let unseen = floor.leads.values().flatten().filter(|beyond| !floor.leads.contains_key(beyond));
        let mut goals: BTreeSet<_> = unseen.chain(floor.locked.iter().filter(|_| senses.has_key())).copied().collect();
        if goals.is_empty() || (crossings > ROAMING_CROSSINGS * rooms && floor.stairs.is_some()) {
            if down.is_some() {
                return down;
            }
            goals = floor.stairs.into_iter().filter(|&stairs| stairs != room).collect();
        }
        let is_lost = crossings > 3 * ROAMING_CROSSINGS * rooms && nerve == Nerve::Safe;
        let should_search = goals.is_empty() && is_gated && floor.searches % 6 != 5;
        if is_lost || should_search || crossings > MOST_SEARCHES * rooms {
            return None;
        }
        floor.searches += u32::from(goals.is_empty() && is_gated);
        let steps = floor.rooms_away_from(goals);
        // A way that has often led nowhere counts as a longer one.
        let length = |(cell, _, beyond): &&(Point, Command, usize)| {
            steps.get(beyond).unwrap_or(&rooms) + floor.crossings.get(&(room, *cell)).unwrap_or(&0) / 2
        };
        exits.iter().min_by_key(length).map(|&(cell, command, _)| (cell, command))
    }

    fn find(
        &mut self,
        senses: &Senses,
        is_open: impl Fn(Point) -> bool,
        is_goal: impl Fn(Point) -> bool,
    ) -> Option<Vec<Point>> {
        let goal = self.distances.search_again(senses.size(), senses.here(), Point::neighbours, is_open, is_goal)?;
        Some(self.distances.way_back(goal))
    }
}

impl FloorMemory {
    fn rooms_away_from(&self, goals: BTreeSet<usize>) -> BTreeMap<usize, u32> {
        let mut steps: BTreeMap<_, _> = goals.into_iter().map(|goal| (goal, 0)).collect();
        for distance in 1.. {
            let is_next = |(room, leads): &(&usize, &BTreeSet<usize>)| {
                !steps.contains_key(room) && leads.iter().any(|beyond| steps.contains_key(beyond))
            };
            let next: Vec<_> = self.leads.iter().filter(is_next).map(|(&room, _)| (room, distance)).collect();
            if next.is_empty() {
                break;
            }
            steps.extend(next);
        }
        steps
    }
}

fn borders_the_unknown(senses: &Senses, cell: Point) -> bool {
    cell.neighbours().into_iter().any(|next| senses.is_unexplored(next))
}

/// Of several pedestals, only the best.
fn wanted_items(senses: &Senses, taste: Taste) -> Vec<Point> {
    let mut piles = BTreeSet::new();
    let tops = senses.items().filter(|(cell, id)| piles.insert(*cell) && senses.has_room_for(id));
    let gain = |id: &Id| if senses.definitions().items[id].stacks() { 8.0 } else { taste.gain(id, senses) };
    let offers: Vec<_> = tops.map(|(cell, id)| (cell, gain(id))).filter(|(_, gain)| *gain > 0.0).collect();
    let is_displayed = |cell| senses.terrain(cell) == Some(Terrain::Pedestal);
    let is_outshone = |cell: Point, gain: f32| {
        let is_better = |&(other, more): &(Point, f32)| {
            more > gain && is_displayed(other) && other.steps_to(cell) <= PEDESTAL_STEPS
        };
        is_displayed(cell) && offers.iter().any(is_better)
    };
    offers.iter().filter(|&&(cell, gain)| !is_outshone(cell, gain)).map(|(cell, _)| *cell).collect()
}

/// With the least that it can spare, at one that it cannot walk to.
fn throw_at_a_plate(senses: &Senses, distances: &mut Distances) -> Option<Command> {
    let here = senses.here();
    let near = (-4..=4).flat_map(|y| (-4..=4).map(move |x| here + Point::new(x, y)));
    let plate = near.into_iter().find(|&cell| senses.terrain(cell) == Some(Terrain::Plate) && senses.sees(cell))?;
    let is_open = |cell| senses.is_unexplored(cell) || footing(senses, Nerve::Safe)(cell);
    if distances.search_again(senses.size(), here, Point::neighbours, is_open, |cell| cell == plate).is_some() {
        return None;
    }
    let spares = senses.carried().filter(|(_, _, item)| item.stacks() && !item.unlocks);
    let (slot, ..) = spares.min_by_key(|(_, _, item)| super::appraisal::potency(item) as i32)?;
    Some(Command::Throw(slot, plate.into())).filter(|&throw| senses.lands_on(throw, plate))
}
