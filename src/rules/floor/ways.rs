//! Whether a way leads off a floor, and what it takes. `check` asks of a new floor, and the rules of
//! one in play. It is hopeful: a tool that is found lasts, and getting back from a detour is free.

use std::{
    cell::RefCell,
    collections::{BTreeMap, BTreeSet, VecDeque},
    rc::Rc,
    sync::Arc,
};

use super::{
    arrival_cell,
    traveller::{ENDLESS_HEALTH, Traveller},
};
use crate::{
    content::{Deed, Fact, Facts, Id, Lying, MonsterSnapshot, Pack, RoomSnapshot, Side, Terrain, Tools, Trait},
    grid::{Edge, Grid, Point, cells_in_sight},
    mapgen,
    rules::{
        hero::Hero,
        item::PEDESTAL_STEPS,
        world::{THROW_RANGE, makes_way},
    },
};

/// A room and one of its cells.
pub(crate) type Spot = (usize, Point);

/// What a search can be told to take for granted, to find out which is in the way.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Hurdle {
    Health,
    Missile,
    Kit,
    Pedestal,
    Enemy,
    /// Which cell of an edge one comes in on. It depends on who stands there, and on what is open by then.
    Arrival,
}

impl Hurdle {
    /// Those that an author is told of.
    pub const ALL: [Self; 5] = [Self::Health, Self::Missile, Self::Kit, Self::Pedestal, Self::Enemy];
}

const UNREACHED: i32 = i32::MAX;
/// A way through more rooms of a scripted floor is not called sure, so that a turn costs the same on any floor.
const SURE_ROOMS: usize = 8;

pub(crate) struct WaySearch<'a> {
    pack: &'a Pack,
    seed: u64,
    floor: usize,
    class: &'a Id,
    rooms: &'a dyn Fn(usize) -> Arc<RoomSnapshot>,
    /// In play, the rooms that have been visited. Getting into any other counts as a way.
    visited: Option<&'a dyn Fn(usize) -> bool>,
    /// And what has happened.
    facts: Option<&'a Facts>,
    /// Whether only walking, keys and plain blows count.
    is_sure: bool,
    waived: &'a [Hurdle],
    loaded: RefCell<BTreeMap<usize, Rc<RoomPlan>>>,
}

struct RoomPlan {
    room: Arc<RoomSnapshot>,
    firm: Grid<bool>,
    free: Grid<bool>,
}

/// All that can be reached with one kit.
#[derive(Clone)]
struct Flood {
    who: Traveller,
    /// The least damage with which each cell is reached.
    costs: BTreeMap<usize, Grid<i32>>,
    pending: VecDeque<Spot>,
    /// Steps that failed, with the damage taken before each. They are tried again when something changes.
    barred: Vec<(Spot, i32)>,
    open_gates: BTreeSet<Spot>,
    taken: BTreeSet<Spot>,
    /// Rooms in which something new may have come within reach.
    unsearched: BTreeSet<usize>,
    /// Pedestals within reach.
    offers: BTreeSet<Spot>,
    /// Where a room with an outfit of its own is entered, with the damage taken by then.
    outfitters: Vec<(Spot, i32)>,
}

impl<'a> WaySearch<'a> {
    pub fn through_new_rooms(
        pack: &'a Pack,
        seed: u64,
        floor: usize,
        class: &'a Id,
        rooms: &'a dyn Fn(usize) -> Arc<RoomSnapshot>,
    ) -> Self {
        Self {
            pack,
            seed,
            floor,
            class,
            rooms,
            visited: None,
            facts: None,
            is_sure: false,
            waived: &[],
            loaded: RefCell::default(),
        }
    }

    pub(super) fn in_play(self, visited: &'a dyn Fn(usize) -> bool, facts: &'a Facts, is_sure: bool) -> Self {
        Self { visited: Some(visited), facts: Some(facts), is_sure, ..self }
    }

    pub fn waiving(self, waived: &'a [Hurdle]) -> Self {
        Self { waived, ..self }
    }

    /// With no way, the furthest room that can be reached.
    pub fn from(&self, start: Spot, who: Traveller) -> Result<(), usize> {
        let (mut floods, mut outfitted, mut furthest) =
            (vec![self.flood(start, who)], BTreeSet::from([start.0]), start.0);
        while let Some(mut flood) = floods.pop() {
            if self.spread(&mut flood, &outfitted) {
                return Ok(());
            }
            furthest = flood.costs.keys().fold(furthest, |most, &room| most.max(room));
            for (entrance, damage) in std::mem::take(&mut flood.outfitters) {
                if outfitted.insert(entrance.0) {
                    // Whatever lay behind has been picked up, and is lost with the old kit.
                    let (taken, open_gates) = (flood.taken.clone(), flood.open_gates.clone());
                    let who = self.outfitted(Traveller { health: flood.who.health - damage, ..flood.who }, entrance.0);
                    floods.push(Flood { taken, open_gates, ..self.flood(entrance, who) });
                }
            }
            floods.extend(self.choices(&flood));
        }
        Err(furthest)
    }

    fn waives(&self, hurdle: Hurdle) -> bool {
        self.waived.contains(&hurdle)
    }

    fn layout(&self, room: usize) -> Rc<RoomPlan> {
        let load = || {
            let room = (self.rooms)(room);
            Rc::new(RoomPlan { firm: room.firm_cells(), free: room.free_cells(), room })
        };
        self.loaded.borrow_mut().entry(room).or_insert_with(load).clone()
    }

    fn flood(&self, start: Spot, mut who: Traveller) -> Flood {
        who.has_missile |= self.waives(Hurdle::Missile);
        let (costs, pending, barred, open_gates, taken, unsearched, offers, outfitters) = Default::default();
        let who = if self.is_sure { who.with_nothing_to_spend() } else { who };
        let mut flood = Flood { who, costs, pending, barred, open_gates, taken, unsearched, offers, outfitters };
        self.reach(&mut flood, start, 0);
        flood
    }

    fn outfitted(&self, before: Traveller, room: usize) -> Traveller {
        let (outfit, mut hero) = (self.pack.floors[self.floor].outfit(room), Hero::fresh(self.pack, self.class));
        hero.outfit(&outfit, self.class, self.pack);
        let fresh = Traveller::of(&hero, self.class, self.pack);
        let mut who = if outfit.kit.is_some() { fresh } else { before };
        if outfit.needs_words() {
            who.add(Traveller { has_missile: false, ..fresh });
        }
        if self.waives(Hurdle::Kit) {
            who.add(before);
        }
        // Levels may have made the player stronger than a fresh one.
        who.is_armed |= before.is_armed && !self.pack.rules.levels.is_empty();
        Traveller { health: if outfit.health.is_some() { fresh.health } else { before.health }, ..who }
    }

    fn reach(&self, flood: &mut Flood, (room, cell): Spot, damage: i32) {
        let costs = flood.costs.entry(room).or_insert_with(|| Grid::filled(self.layout(room).firm.size(), UNREACHED));
        if damage < costs[cell] {
            costs[cell] = damage;
            flood.pending.push_back((room, cell));
        }
    }

    /// Returns whether it found a way.
    fn spread(&self, flood: &mut Flood, outfitted: &BTreeSet<usize>) -> bool {
        loop {
            while let Some(&(room, _)) = flood.pending.front() {
                if self.spread_in(room, flood, outfitted) {
                    return true;
                }
            }
            let (who, gates) = (flood.who, flood.open_gates.len());
            for room in std::mem::take(&mut flood.unsearched) {
                self.search(room, flood);
            }
            if (Traveller { health: who.health, ..flood.who }) != who {
                flood.unsearched.extend(flood.costs.keys());
            } else if flood.who == who && flood.open_gates.len() == gates {
                return false;
            }
            self.retry(flood);
        }
    }

    fn retry(&self, flood: &mut Flood) {
        let barred = std::mem::take(&mut flood.barred);
        for steps in barred.chunk_by(|a, b| a.0.0 == b.0.0) {
            let layout = self.layout(steps[0].0.0);
            let obstacles = self.obstacles(&layout, flood.who);
            steps.iter().for_each(|&(spot, damage)| self.step(flood, &layout, &obstacles, spot, damage));
        }
    }

    fn spread_in(&self, room: usize, flood: &mut Flood, outfitted: &BTreeSet<usize>) -> bool {
        let layout = self.layout(room);
        let (terrain, obstacles) = (&layout.room.terrain, self.obstacles(&layout, flood.who));
        flood.unsearched.insert(room);
        while let Some((_, cell)) = flood.pending.pop_front_if(|(next, _)| *next == room) {
            let costs = &flood.costs[&room];
            let damage = costs[cell];
            let is_news = |next: Point| terrain.is(next, |ground| ground != Terrain::Wall) && costs[next] > damage;
            for next in
                cell.steps(self.pack.rules.four_ways).map(|next| is_news(next).then_some(next)).into_iter().flatten()
            {
                self.step(flood, &layout, &obstacles, (room, next), damage);
            }
            let mut edges = Edge::ALL.into_iter().filter(|&edge| !terrain.contains(cell + edge.outward()));
            if terrain[cell] == Terrain::Stairs
                || edges.any(|edge| self.cross(flood, (room, cell), edge, damage, outfitted))
            {
                return true;
            }
        }
        false
    }

    fn step(&self, flood: &mut Flood, layout: &RoomPlan, obstacles: &[Point], spot: Spot, damage: i32) {
        let toll = match layout.room.terrain[spot.1] {
            _ if obstacles.contains(&spot.1) => None,
            Terrain::Gate | Terrain::Boulder if flood.who.can_swap && self.may_have_company(layout) => Some(0),
            Terrain::Gate => flood.open_gates.contains(&spot).then_some(0),
            Terrain::OpenGate if self.is_sure && layout.room.marks.0.values().any(|mark| mark.load.is_some()) => None,
            _ if self.is_sure && self.may_close_a_way(layout, spot.1) => None,
            // Where it leads is not followed, and the pack's own ground may do anything.
            ground if self.is_sure && layout.room.marks.portal(spot.1, ground).is_some() => None,
            ground
                if self.is_sure
                    && layout
                        .room
                        .marks
                        .ground(spot.1, ground, &self.pack.definitions)
                        .is_some_and(|(_, own)| own.harms()) =>
            {
                None
            }
            ground => flood.who.toll(ground),
        };
        match toll.map(|toll| if self.waives(Hurdle::Health) { 0 } else { damage + toll }) {
            Some(total) if total < flood.who.health => self.reach(flood, spot, total),
            _ => flood.barred.push((spot, damage)),
        }
    }

    fn may_have_company(&self, layout: &RoomPlan) -> bool {
        !layout.room.monsters.is_empty() || self.pack.floors[self.floor].is_scripted
    }

    /// Whether a step onto a cell may set off a deed that puts something in the way.
    fn may_close_a_way(&self, layout: &RoomPlan, cell: Point) -> bool {
        let is_due = |fact: &Fact| {
            matches!(fact, Fact::Pressed(_) | Fact::Entered(_)) && self.facts.is_none_or(|past| !past.contains(fact))
        };
        let closes = |deed: &Deed| matches!(deed, Deed::Lay(..) | Deed::Shut(_) | Deed::Spawn(..));
        let reactions = &self.pack.floors[self.floor].reactions;
        let mut own = layout.room.marks.name(cell).into_iter().flat_map(|name| reactions.about(name));
        own.any(|(_, reaction)| {
            (reaction.facts.iter().any(is_due) || !reaction.is_plain()) && reaction.deeds.iter().any(closes)
        })
    }

    /// Returns whether that is a way.
    fn cross(
        &self,
        flood: &mut Flood,
        (room, cell): Spot,
        edge: Edge,
        damage: i32,
        outfitted: &BTreeSet<usize>,
    ) -> bool {
        let floor = &self.pack.floors[self.floor];
        let Some(next) = floor.neighbour(room, edge, self.seed) else {
            return edge == Edge::Right
                && room + 1 == floor.room_count()
                && !mapgen::has_stairs(self.pack, self.seed, self.floor);
        };
        if self.is_sure && floor.is_scripted && flood.costs.len() >= SURE_ROOMS && !flood.costs.contains_key(&next) {
            return false;
        }
        let beyond = self.layout(next);
        if self.waives(Hurdle::Arrival) {
            let ways_in = beyond.firm.edge(edge.opposite()).filter(|&cell| beyond.firm[cell]);
            ways_in.for_each(|cell| self.reach(flood, (next, cell), damage));
        }
        let Some(at) = arrival_cell(&beyond.firm, &beyond.free, edge.opposite(), edge.along(cell)) else {
            return false;
        };
        match self.visited {
            Some(is_visited) if !is_visited(next) => return true,
            None if !outfitted.contains(&next) && floor.outfit(next) != Default::default() => {
                flood.outfitters.push(((next, at), damage));
            }
            // The cell that one comes in on may be a trap or a portal.
            _ if self.is_sure => self.step(flood, &beyond, &[], (next, at), damage),
            _ => self.reach(flood, (next, at), damage),
        }
        false
    }

    /// Those who can be neither passed, killed nor lured away.
    fn obstacles(&self, layout: &RoomPlan, who: Traveller) -> Vec<Point> {
        let stays = |monster: &&MonsterSnapshot| {
            let kind = &self.pack.definitions.monsters[&monster.id];
            let has = |wanted| monster.alterations.traits(&kind.traits).contains(&wanted);
            match monster.side {
                Side::Enemy => {
                    !self.can_kill(monster, who)
                        && (has(Trait::Rooted) || monster.stats(&self.pack.definitions).power == 0)
                }
                side => !who.is_armed && !makes_way(side, &monster.alterations.traits(&kind.traits)),
            }
        };
        layout.room.monsters.iter().filter(|_| self.visited.is_some()).filter(stays).map(|monster| monster.at).collect()
    }

    fn can_kill(&self, monster: &MonsterSnapshot, who: Traveller) -> bool {
        self.waives(Hurdle::Enemy) || who.can_kill(monster, &self.pack.definitions)
    }

    /// Takes what lies within reach, and opens the gates that can be opened.
    fn search(&self, room: usize, flood: &mut Flood) {
        let layout = self.layout(room);
        let (snapshot, terrain, costs) = (&layout.room, &layout.room.terrain, &flood.costs[&room]);
        let is_reached = |cell: Point| costs.get(cell).is_some_and(|&cost| cost != UNREACHED);
        let lying: Vec<_> = snapshot
            .items
            .iter()
            .filter(|item| snapshot.marks.price(item).is_none())
            .filter(|item| is_reached(item.at) && !flood.taken.contains(&(room, item.at)))
            .collect();
        for item in lying {
            if terrain[item.at] == Terrain::Pedestal
                && item.thing.lying == Lying::AsFound
                && !self.waives(Hurdle::Pedestal)
            {
                flood.offers.insert((room, item.at));
            } else {
                flood.taken.insert((room, item.at));
                flood.who.pick_up(&item.thing, &self.pack.definitions, self.is_sure);
            }
        }
        let special = || terrain.iter().filter(|(_, ground)| !matches!(ground, Terrain::Wall | Terrain::Floor));
        if !self.is_sure {
            snapshot.monsters.iter().for_each(|monster| flood.who.meet(monster, &self.pack.definitions));
            special()
                .filter(|(cell, _)| is_reached(*cell))
                .for_each(|(_, &ground)| flood.who.tools |= Tools::of_ground(ground));
            let marked = snapshot.marks.0.keys().filter(|&&cell| is_reached(cell));
            for (_, own) in
                marked.filter_map(|&cell| snapshot.marks.ground(cell, terrain[cell], &self.pack.definitions))
            {
                flood.who.tools |= Tools::of_own_ground(own);
                flood.who.health = if own.mends() { ENDLESS_HEALTH } else { flood.who.health };
            }
            if snapshot.air.fire.keys().any(|&cell| is_reached(cell)) {
                flood.who.tools |= Tools::FIRE;
            }
        }
        let (who, is_named) = (flood.who, |cell| snapshot.marks.name(cell).is_some());
        for (plate, &ground) in special().filter(|(_, ground)| matches!(ground, Terrain::Plate | Terrain::PressedPlate))
        {
            let in_range = || cells_in_sight(plate, THROW_RANGE, |cell| terrain.is(cell, Terrain::is_airy));
            let is_stepped_on = is_reached(plate) && !who.always_flies;
            let may_rise = snapshot.marks.0.get(&plate).is_some_and(|mark| mark.load.is_some());
            if ground == Terrain::Plate
                && !(may_rise && self.is_sure)
                && (is_stepped_on || (who.has_missile && in_range().into_iter().any(is_reached)))
            {
                flood.open_gates.extend(terrain.gate_of(plate, is_named).into_iter().map(|gate| (room, gate)));
            }
        }
        let has_hazards = !self.is_sure && special().any(|(_, &ground)| ground.is_trap() || ground == Terrain::Lamp);
        let may_be_caught_by_another = |enemy: &MonsterSnapshot| {
            let mut others = snapshot.monsters.iter().filter(|other| other.at != enemy.at);
            !self.is_sure
                && others.any(|other| {
                    let kind = &self.pack.definitions.monsters[&other.id];
                    other.side == Side::Ally
                        || !kind.abilities.is_empty()
                        || kind.traits.iter().any(|each| each.on_death().is_some())
                })
        };
        let falls = |enemy: &MonsterSnapshot| {
            let traits = enemy.alterations.traits(&self.pack.definitions.monsters[&enemy.id].traits);
            let comes = traits.contains(&Trait::Flies)
                && ![Trait::KeepsAway, Trait::Rooted].iter().any(|each| traits.contains(each));
            let is_met = !self.is_sure && (who.is_armed || self.visited.is_none())
                || comes
                || enemy.at.neighbours().into_iter().any(is_reached);
            is_met && (has_hazards || self.can_kill(enemy, who) || may_be_caught_by_another(enemy))
        };
        if snapshot.marks.is_arena(terrain)
            && snapshot.monsters.iter().filter(|monster| monster.side == Side::Enemy).all(falls)
        {
            flood.open_gates.extend(
                special()
                    .filter(|(gate, ground)| **ground == Terrain::Gate && !is_named(*gate))
                    .map(|(gate, _)| (room, gate)),
            );
        }
    }

    /// A flood for each different gain that a pedestal offers. The pedestals near that one are gone in it.
    fn choices(&self, flood: &Flood) -> Vec<Flood> {
        let mut choices: Vec<Flood> = Vec::new();
        for &(room, at) in flood.offers.difference(&flood.taken) {
            let (layout, mut who) = (self.layout(room), flood.who);
            layout
                .room
                .items
                .iter()
                .filter(|item| item.at == at)
                .for_each(|item| who.pick_up(&item.thing, &self.pack.definitions, self.is_sure));
            // Health and power come in too many steps to try each order of them.
            let gain = |who: Traveller| (who.tools, who.has_missile, who.is_armed, who.can_swap);
            if gain(who) != gain(flood.who) && choices.iter().all(|other| gain(other.who) != gain(who)) {
                let mut chosen = Flood { who, unsearched: flood.costs.keys().copied().collect(), ..flood.clone() };
                let near = layout.room.items.iter().filter(|item| item.at.steps_to(at) <= PEDESTAL_STEPS);
                chosen.taken.extend(
                    near.filter(|item| layout.room.terrain[item.at] == Terrain::Pedestal).map(|item| (room, item.at)),
                );
                self.retry(&mut chosen);
                choices.push(chosen);
            }
        }
        choices
    }
}
