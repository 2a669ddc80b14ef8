//! Where a bot goes when it is not fighting: to items, into the unknown, through the rooms, and down.

use std::collections::{BTreeMap, BTreeSet};

use super::{
    appraisal::{Taste, carried, potency},
    doors::reluctance,
};
use crate::{
    content::{Condition, Id, Price, Side, Terrain},
    grid::{Distances, Point},
    mapgen::{Chooser, Random},
    rules::{Action, Command, Knowledge, Monster, Previewer, Way, numbers::PEDESTAL_STEPS},
};

/// After so many crossings on one floor, rooms not yet seen are given up.
const ROAMING_CROSSINGS: u32 = 4;
/// How often a bot looks for a last enemy, or for another way, before it gives up.
const MOST_SEARCHES: u32 = 60;
/// With the stairs found, it goes no further for anything but a prize.
const WORTH_A_WALK: usize = 16;
/// How far round itself a bot weighs one lead against another.
const TIDYING_STEPS: i32 = 12;

#[derive(Clone, Copy, Default, PartialEq)]
enum Errand {
    /// Any better errand ends it.
    #[default]
    Look,
    Fetch,
    /// Through a labelled door, which no other way leads through.
    Enter(Point),
    Leave(Command),
    Search,
}

#[derive(Default)]
pub(super) struct Wayfinder {
    distances: Distances,
    /// Where it came into this room.
    arrival: Point,
    from_arrival: Distances,
    /// The goal first, and the next step last.
    route: Vec<Point>,
    errand: Errand,
    items_known: usize,
    /// Whether it has come up against a shut gate in this room.
    is_gated: bool,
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

/// Whether harmful fire or gas is in view there.
pub(super) fn is_foul(known: &Knowledge, cell: Point) -> bool {
    !known.air.is_clear() && known.lasting_hardiness().fears_air(&known.air, cell)
}

pub(super) fn sees_fire_or_gas(known: &Knowledge) -> bool {
    known.air.cells().any(|cell| is_foul(known, cell))
}

fn footing(known: &Knowledge, nerve: Nerve) -> impl Fn(Point) -> bool {
    let (hardiness, has_foul_air) = (known.lasting_hardiness(), sees_fire_or_gas(known));
    let statues =
        known.monsters.iter().filter(|monster| nerve == Nerve::Safe && monster.is_enemy() && monster.is_harmless());
    let people =
        known.monsters.iter().filter(|monster| monster.fighter.side == Side::Bystander).map(|person| person.at.0);
    let shunned = people
        .chain(known.pitfalls())
        .chain(known.marks.labels().map(|(cell, _)| cell))
        .filter(|_| nerve == Nerve::Safe);
    let fixtures: Vec<_> = known.fixtures().chain(statues.map(|statue| statue.at.0)).chain(shunned).collect();
    move |cell| match known.terrain(cell).filter(|_| !fixtures.contains(&cell)) {
        None => false,
        Some(Terrain::LockedDoor) => known.has_key(),
        Some(Terrain::Chasm) => hardiness.flies || (nerve == Nerve::Desperate && known.is(Condition::Flying)),
        Some(terrain) if nerve == Nerve::Desperate => {
            terrain.is_open() || matches!(terrain, Terrain::Lamp | Terrain::SecretDoor)
        }
        Some(terrain) => {
            terrain.is_open() && !hardiness.fears(terrain) && !(has_foul_air && hardiness.fears_air(&known.air, cell))
        }
    }
}

impl Wayfinder {
    pub fn arrive(&mut self, at: Point) {
        self.arrival = at;
    }

    pub fn is_searching(&self) -> bool {
        self.errand == Errand::Search
    }

    /// Whether it has found nothing but a shut gate, which the most harmless enemy can be the cause of.
    pub fn waits_for_a_gate(&self) -> bool {
        self.is_gated && self.floor.searches > 0
    }

    pub fn is_at_a_loss(&self) -> bool {
        self.floor.searches > MOST_SEARCHES / 4
    }

    pub fn towards_a_foe(&mut self, known: &Knowledge, foes: &[&Monster]) -> Option<Command> {
        if foes.is_empty() {
            return None;
        }
        // A longer way round is no chase.
        let (safe, reach) = (footing(known, Nerve::Safe), 12);
        // The last enemy may keep a gate shut from behind its traps.
        let is_at_a_loss = self.is_at_a_loss();
        let is_braved = |cell| is_at_a_loss && known.terrain(cell).is_some_and(Terrain::is_trap);
        let is_open = |cell: Point| cell.steps_to(known.here()) <= reach && (safe(cell) || is_braved(cell));
        let route = self.find(known, is_open, |cell| foes.iter().any(|foe| foe.at.0 == cell))?;
        self.route.clear();
        // A foe that comes and goes in the dark is still something to try.
        self.floor.searches = self.floor.searches.min(MOST_SEARCHES / 2);
        known.here().direction_to(*route.last()?).map(Command::Move)
    }

    pub fn next(
        &mut self,
        known: &Knowledge,
        taste: Taste,
        previewer: &mut Previewer,
        random: &mut Random,
    ) -> Option<Command> {
        let (here, items_known) = (known.here(), known.memory.items.len());
        let before = self.place.replace(known.dungeon.place());
        if before.is_none_or(|(floor, _)| floor != known.dungeon.place().0) {
            self.floor = FloorMemory::default();
        }
        self.is_gated &= before == self.place;
        let has_arrived = self.route.pop_if(|next| *next == here).is_some() && self.route.is_empty();
        let is_on_track = before == self.place && std::mem::replace(&mut self.items_known, items_known) == items_known;
        if is_on_track
            && has_arrived
            && let Some(last_command) = self.last_command(known)
        {
            return Some(last_command);
        }
        let is_still_good = self.route.last().is_some_and(|&next| {
            let has_a_point = self.errand != Errand::Look || known.memory.borders_the_unknown(self.route[0]);
            is_on_track
                && has_a_point
                && next.touches(here)
                && !is_foul(known, next)
                && footing(known, if let Errand::Leave(_) = self.errand { Nerve::Desperate } else { Nerve::Safe })(next)
        });
        if !is_still_good {
            if let Some(throw) = throw_at_a_plate(known, previewer, &mut self.distances) {
                return Some(throw);
            }
            (self.errand, self.route) = self.plan(known, taste, random)?;
        }
        match self.route.last() {
            Some(&next) => here.direction_to(next).map(Command::Move),
            None => self.last_command(known).or(Some(Command::Wait)),
        }
    }

    fn last_command(&mut self, known: &Knowledge) -> Option<Command> {
        match self.errand {
            Errand::Fetch => Some(Command::Get),
            Errand::Enter(door) => known.here().direction_to(door).map(Command::Move),
            Errand::Leave(command) => {
                *self.floor.crossings.entry((known.dungeon.place().1, known.here())).or_default() += 1;
                Some(command)
            }
            Errand::Look | Errand::Search => None,
        }
    }

    fn plan(&mut self, known: &Knowledge, taste: Taste, random: &mut Random) -> Option<(Errand, Vec<Point>)> {
        let wanted = wanted_items(known, taste);
        let doors = known.marks.labels().filter(|(_, label)| taste.daring.wants(*label, known));
        let doors = Vec::from_iter(doors.map(|(cell, _)| cell));
        // Such a floor is all rooms that are seen from their doors, so its nooks and its far ends are not worth a walk.
        let is_brisk = known.dungeon.current_floor().branching().is_some();
        for nerve in [Nerve::Safe, Nerve::Desperate] {
            let is_open = footing(known, nerve);
            let is_lever = |cell| known.terrain(cell) == Some(Terrain::Plate) && !known.lasting_hardiness().flies;
            let is_errand = |cell| doors.contains(&cell) || is_open(cell) && (wanted.contains(&cell) || is_lever(cell));
            let opens_on = |cell: Point, least: usize| {
                cell.neighbours().into_iter().filter(|&next| known.memory.is_unexplored(next)).count() >= least
                    && is_open(cell)
                    && known.terrain(cell) != Some(Terrain::Lamp)
            };
            let stairs = known.memory.terrain.points().find(|&cell| known.terrain(cell) == Some(Terrain::Stairs));
            let stairs =
                stairs.filter(|_| is_brisk).and_then(|stairs| self.find(known, &is_open, |cell| cell == stairs));
            let is_opening = |cell| is_brisk && opens_on(cell, 3) && is_a_gap(known, cell);
            let route = match stairs {
                Some(_) => {
                    let is_worth_it = |route: &Vec<Point>| match route.first() {
                        Some(goal) if doors.contains(goal) || known.has_key() => true,
                        _ => route.len() <= WORTH_A_WALK,
                    };
                    self.find(known, &is_open, |cell| is_errand(cell) || is_opening(cell)).filter(is_worth_it)
                }
                None => (is_brisk
                    .then(|| self.route_to_a_lead(known, &is_open, |cell| is_errand(cell) || is_opening(cell))))
                .flatten()
                .or_else(|| self.route_to_a_lead(known, &is_open, |cell| is_errand(cell) || opens_on(cell, 1))),
            };
            if let Some(mut route) = route {
                return Some(match route.first().copied().unwrap_or(known.here()) {
                    goal if doors.contains(&goal) && !route.is_empty() => (Errand::Enter(route.remove(0)), route),
                    goal if wanted.contains(&goal) => (Errand::Fetch, route),
                    _ => (Errand::Look, route),
                });
            } else if is_brisk {
                self.find(known, &is_open, |_| false);
            }
            if let Some((cell, command)) = self.way_on(known, nerve) {
                return Some((Errand::Leave(command), self.distances.way_back(cell)));
            }
            let mut doors = Vec::from_iter(known.marks.labels());
            doors.sort_by_key(|(_, label)| reluctance(*label));
            if let Some(errand) = doors.iter().find_map(|&(door, _)| self.route_to_a_door(known, door)) {
                return Some(errand);
            }
            // Whatever blocks the way may burn out, and whoever keeps a gate shut may be in hiding.
            // A flight that will end leaves no time for that.
            let patience = if is_brisk && !self.is_gated && !sees_fire_or_gas(known) { 1 } else { MOST_SEARCHES / 2 };
            if (self.floor.searches < patience && !known.is(Condition::Flying)) || nerve == Nerve::Desperate {
                self.floor.searches += 1;
                let cells = self.distances.reached();
                let goal = cells[random.below(cells.len())];
                return (self.floor.searches < MOST_SEARCHES).then(|| (Errand::Search, self.distances.way_back(goal)));
            }
        }
        None
    }

    fn route_to_a_door(&mut self, known: &Knowledge, door: Point) -> Option<(Errand, Vec<Point>)> {
        let mut route = self.find(known, footing(known, Nerve::Safe), |cell| cell == door)?;
        (!route.is_empty()).then(|| (Errand::Enter(route.remove(0)), route))
    }

    /// What a chase has left behind comes before what lies ahead, or it would take a long walk back later.
    fn route_to_a_lead(
        &mut self,
        known: &Knowledge,
        is_open: impl Fn(Point) -> bool,
        is_lead: impl Fn(Point) -> bool,
    ) -> Option<Vec<Point>> {
        let (size, here) = (known.size(), known.here());
        let is_near = |cell: Point| cell.steps_to(here) <= TIDYING_STEPS && is_open(cell);
        self.distances.search_again(size, here, known.ways_to_step(), is_near, |_| false);
        let near = self.distances.reached().iter().copied();
        let doors = known.marks.labels().map(|(door, _)| door).filter(|&door| is_lead(door));
        let porches = Vec::from_iter(doors.filter_map(|door| {
            Some((
                door,
                door.neighbours()
                    .into_iter()
                    .filter(|&cell| self.distances.to(cell).is_some())
                    .min_by_key(|&cell| self.distances.to(cell))?,
            ))
        }));
        let leads = Vec::from_iter(near.filter(|&cell| is_lead(cell)).map(|cell| (cell, cell)).chain(porches));
        if leads.len() > 1 {
            self.from_arrival.search_again(size, self.arrival, known.ways_to_step(), &is_open, |_| false);
        }
        let detour = |(_, cell): &(Point, Point)| {
            self.distances.to(*cell).unwrap_or(0) + self.from_arrival.to(*cell).unwrap_or(0)
        };
        match leads.into_iter().min_by_key(detour) {
            Some((lead, porch)) => {
                Some((lead != porch).then_some(lead).into_iter().chain(self.distances.way_back(porch)).collect())
            }
            None => self.find(known, &is_open, is_lead),
        }
    }

    /// Where to leave the room, and how. All that can be reached has just been measured.
    fn way_on(&mut self, known: &Knowledge, nerve: Nerve) -> Option<(Point, Command)> {
        let (room, floor) = (known.dungeon.place().1, &mut self.floor);
        let (mut exits, mut down, mut is_gated) = (Vec::new(), None, false);
        floor.locked.remove(&room);
        for &cell in self.distances.reached() {
            match known.ways_from(cell).next().map(|(edge, way)| (Command::Move(edge.outward()), way)) {
                _ if known.terrain(cell) == Some(Terrain::Stairs) => down = down.or(Some((cell, Command::Descend))),
                Some((command, Way::FloorEnd)) => down = down.or(Some((cell, command))),
                Some((command, Way::Room(beyond))) => exits.push((cell, command, beyond)),
                None => {}
            }
            for terrain in cell.sides().map(|side| known.terrain(side)) {
                is_gated |= terrain == Some(Terrain::Gate);
                floor.locked.extend((terrain == Some(Terrain::LockedDoor) && !known.has_key()).then_some(room));
            }
        }
        self.is_gated = is_gated && down.is_none();
        floor.stairs = down.map(|_| room).or(floor.stairs);
        floor.leads.entry(room).or_default().extend(exits.iter().map(|(.., beyond)| beyond));

        let crossings: u32 = floor.crossings.values().sum();
        let rooms = floor.leads.len() as u32;
        let unseen = floor.leads.values().flatten().filter(|beyond| !floor.leads.contains_key(beyond));
        let mut goals: BTreeSet<_> = unseen.chain(floor.locked.iter().filter(|_| known.has_key())).copied().collect();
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
        known: &Knowledge,
        is_open: impl Fn(Point) -> bool,
        is_goal: impl Fn(Point) -> bool,
    ) -> Option<Vec<Point>> {
        let goal = self.distances.search_again(known.size(), known.here(), known.ways_to_step(), is_open, is_goal)?;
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

/// Whether a cell leads on between two things that block the way, or is a door or a hedge.
fn is_a_gap(known: &Knowledge, cell: Point) -> bool {
    let [right, left, top, bottom] = cell.sides().map(|side| known.terrain(side).is_none_or(|it| !it.is_firm()));
    let is_unknown = |side| known.memory.is_unexplored(side);
    cell.sides().into_iter().any(is_unknown)
        && (right && left || top && bottom || known.terrain(cell).is_some_and(|it| !it.is_clear()))
}

/// It keeps half of its health.
fn is_cheap(price: &Price, known: &Knowledge) -> bool {
    let fighter = known.player.fighter;
    known.can_pay(price)
        && !matches!(price, Price::Health(amount) if 2 * (fighter.hp - i32::from(*amount)) < fighter.max_hp)
}

/// Of several pedestals, only the best.
fn wanted_items(known: &Knowledge, taste: Taste) -> Vec<Point> {
    let tops = known.memory.top_items().filter(|item| {
        known.has_room_for(&item.thing) && known.price_at(item.at).is_none_or(|price| is_cheap(price, known))
    });
    let gain = |id: &Id| if known.definitions().items[id].stacks() { 8.0 } else { taste.gain(id, known) };
    let offers: Vec<_> = tops.map(|item| (item.at, gain(&item.thing.id))).filter(|(_, gain)| *gain > 0.0).collect();
    let is_displayed = |cell| known.terrain(cell) == Some(Terrain::Pedestal);
    let is_outshone = |cell: Point, gain: f32| {
        let is_better = |&(other, more): &(Point, f32)| {
            more > gain && is_displayed(other) && other.steps_to(cell) <= PEDESTAL_STEPS
        };
        is_displayed(cell) && offers.iter().any(is_better)
    };
    offers.iter().filter(|&&(cell, gain)| !is_outshone(cell, gain)).map(|(cell, _)| *cell).collect()
}

/// With the least that it can spare, at one that it cannot walk to.
fn throw_at_a_plate(known: &Knowledge, previewer: &mut Previewer, distances: &mut Distances) -> Option<Command> {
    let here = known.here();
    let near = (-4..=4).flat_map(|y| (-4..=4).map(move |x| here + Point::new(x, y)));
    let plate = near.into_iter().find(|&cell| known.terrain(cell) == Some(Terrain::Plate) && known.is_visible(cell))?;
    let is_safe = footing(known, Nerve::Safe);
    let is_open = |cell| known.memory.is_unexplored(cell) || is_safe(cell);
    if distances.search_again(known.size(), here, known.ways_to_step(), is_open, |cell| cell == plate).is_some() {
        return None;
    }
    let spares = carried(known).filter(|(_, _, item)| item.stacks() && !item.unlocks);
    let (slot, ..) = spares.min_by_key(|(_, _, item)| potency(item) as i32)?;
    let throw = Command::Throw(slot, plate.into());
    matches!(previewer.judge(known, throw), Ok(Action::Throw { aim, .. }) if aim.source == plate).then_some(throw)
}
