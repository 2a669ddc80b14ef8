//! Leaving a room: over an edge, down the stairs, or out of the dungeon.

use std::sync::Arc;

use bevy::ecs::resource::Resource;

use super::{Checkpoint, FloorState};
use crate::{
    content::{Floor, Id, Item, Mind, MonsterSnapshot, RoomSnapshot, Side, Terrain},
    grid::{Distances, Edge, Grid, Point},
    mapgen::{self, NewRoom},
    rules::{
        item::{Inventory, Stash},
        player::{Action, Hero, Refusal},
        words::Craft,
        world::*,
    },
};

/// A follower comes along from so near.
const FOLLOWING_STEPS: i32 = 4;

/// Exists during a turn in which the player leaves the room.
#[derive(Resource, Debug)]
pub(crate) enum Journey {
    Across {
        room: usize,
        arrival: Arrival,
    },
    Down {
        floor: usize,
        arrival: Arrival,
    },
    /// Back to the start of this floor.
    Again(Arrival),
    Out,
}

#[derive(Clone, Debug)]
pub(crate) struct Arrival {
    pub(super) room: Arc<RoomSnapshot>,
    pub(super) at: Point,
    pushed_aside: Option<Id>,
}

impl Simulation<'_> {
    /// Where an action leads, or why there is no getting in. Only trying can tell the player that.
    pub fn journey_for(&self, action: &Action) -> Result<Option<Journey>, Refusal> {
        let Dungeon { pack, seed, floor, .. } = &*self.dungeon;
        let start_of = |floor| {
            let first = mapgen::build_room(pack, *seed, floor, 0);
            let at = first.start().ok_or(Refusal::NoSpaceBeyond)?;
            Ok(Arrival { room: Arc::new(first.snapshot), at, pushed_aside: None })
        };
        Ok(Some(match *action {
            Action::Cross { edge, room } => Journey::Across {
                room,
                arrival: arrive(self.room_as_left(room), edge.opposite(), edge.along(self.player_body().at.0))?,
            },
            Action::Portal(portal, ref name) => self.through_portal(portal, name).ok_or(Refusal::LeadsNowhere)?,
            Action::LeaveFloor(choice) => match self.dungeon.floors_below().get(choice) {
                Some(&floor) => Journey::Down { floor, arrival: start_of(floor)? },
                None => Journey::Out,
            },
            Action::Escape if self.prospect() == Prospect::Sure => return Err(Refusal::NotStranded),
            Action::Escape => Journey::Again(start_of(*floor)?),
            _ => return Ok(None),
        }))
    }

    /// Or as it is built, if the player has not been there.
    fn room_as_left(&self, room: usize) -> Arc<RoomSnapshot> {
        let Dungeon { pack, seed, floor, .. } = &*self.dungeon;
        let kept = (room == self.dungeon.room).then(|| Arc::new(self.room_snapshot()));
        let kept = kept.or_else(|| self.world.resource::<FloorState>().left_behind.get(&room).cloned());
        kept.unwrap_or_else(|| Arc::new(mapgen::build_room(pack, *seed, *floor, room).snapshot))
    }

    /// To the first other cell of that name, or as near to it as is free.
    fn through_portal(&self, portal: Point, name: &Id) -> Option<Journey> {
        let (floor, here) = (self.dungeon.current_floor(), self.dungeon.room);
        let may_have_it = |&room: &usize| {
            floor.level().is_none_or(|level| {
                level.rooms[room].settings().any(|setting| setting.mark.name.as_ref() == Some(name))
            })
        };
        floor.rooms(self.dungeon.seed).map(|(room, _)| room).filter(may_have_it).find_map(|room| {
            let beyond = self.room_as_left(room);
            let cell = beyond.marks.cells_named(name).into_iter().find(|&cell| (room, cell) != (here, portal))?;
            let at = nearest_free_cell(&beyond, cell)?;
            Some(Journey::Across { room, arrival: Arrival { room: beyond, at, pushed_aside: None } })
        })
    }

    /// Those who follow the player and are near come along, as far as there is room for them.
    fn bring_followers(&self, left: &mut RoomSnapshot, arrival: &mut Arrival) {
        let here = self.player_body().at.0;
        left.monsters.retain(|monster| {
            let comes =
                monster.mind.follows && monster.side == Side::Ally && monster.at.steps_to(here) <= FOLLOWING_STEPS;
            let Some(free) = comes.then(|| arrival.room.free_cells()) else { return true };
            let is_safe = |cell| arrival.room.terrain.is(cell, Terrain::is_safe);
            let spot = Distances::search(free.size(), arrival.at, Point::neighbours, is_safe, |cell| {
                free[cell] && cell != arrival.at
            })
            .found();
            if let Some(at) = spot {
                let (room, mind) =
                    (Arc::make_mut(&mut arrival.room), Mind { goal: None, wind_up: None, ..monster.mind.clone() });
                room.terrain[at] = room.terrain[at].trodden();
                room.monsters.push(MonsterSnapshot { at, mind, ..monster.clone() });
            }
            spot.is_none()
        });
    }

    /// Returns what the player found while they had the lent kit.
    fn return_kit(&mut self) -> Vec<Item> {
        let mut found = Vec::new();
        if self.players::<Stash>().0.is_some() {
            self.change_hero(|hero| found = hero.give_back());
            self.tell(Event::Lent { is_back: true });
        }
        found.retain(|item| {
            let slot = self.slot_for(item);
            slot.inspect(|&slot| self.players_mut::<Inventory>().add(slot, item.clone())).is_none()
        });
        found
    }

    /// `left_over` is what did not fit in the pack.
    fn settle_in(&mut self, arrival: &Arrival, remembers_the_floor: bool, left_over: Vec<Item>) {
        if self.players::<Stash>().0.is_some() {
            self.tell(Event::Lent { is_back: false });
        }
        self.enter_room(&arrival.room, arrival.at, remembers_the_floor);
        left_over.into_iter().for_each(|item| self.lay_down(item, arrival.at));
    }

    fn cross(&mut self, room: usize, mut arrival: Arrival) {
        if room == self.dungeon.room {
            return self.enter_room(&arrival.room, arrival.at, true);
        }
        self.fade_traps(u8::MAX);
        let (mut left, left_over) = (self.room_snapshot(), self.return_kit());
        self.bring_followers(&mut left, &mut arrival);
        let previous = std::mem::replace(&mut self.dungeon.room, room);
        let left_behind = Arc::make_mut(&mut self.world.resource_mut::<FloorState>().into_inner().left_behind);
        left_behind.insert(previous, Arc::new(left));
        let (is_new, pack, class) =
            (left_behind.remove(&room).is_none(), self.dungeon.pack.clone(), self.player_body().kind.0.clone());
        let outfit = self.dungeon.current_floor().outfit(room);
        if is_new {
            self.reequip(|_| {});
        } else if outfit.lent.is_some() {
            self.change_hero(|hero| hero.borrow(&outfit, &class, &pack));
        }
        self.tell(Event::EnteredRoom { room });
        self.settle_in(&arrival, true, left_over);
        self.events.extend(arrival.pushed_aside.map(|monster| Event::PushedAside { monster }));
    }

    fn descend(&mut self, floor: usize, mut arrival: Arrival) {
        let left_over = self.return_kit();
        self.bring_followers(&mut self.room_snapshot(), &mut arrival);
        (self.dungeon.floor, self.dungeon.room, self.dungeon.facts) = (floor, 0, Arc::default());
        let (pack, mut events) = (self.dungeon.pack.clone(), vec![Event::EnteredFloor { floor }]);
        let traits = self.player_body().powers.traits.clone();
        let hero = self.reequip(|hero| {
            if pack.rules.words {
                hero.page.refill(Craft(&traits));
            }
            let is_key = |id: &Id| pack.definitions.items[id].unlocks;
            let keys = hero.inventory.iter().filter(|(_, held)| is_key(&held.id));
            events.extend(keys.map(|(_, key)| Event::LeftBehind { item: key.id.clone() }));
            hero.inventory.retain(|held| !is_key(&held.id), &pack);
            if hero.inventory.iter_mut().map(|held| std::mem::take(&mut held.spent)).max() > Some(0) {
                events.push(Event::Recharged);
            }
        });
        self.events.extend(events);
        self.settle_in(&arrival, false, left_over);
        // This turn is yet to be counted.
        self.progress.arrived = self.progress.turn.saturating_add(1);
        if let Some(random) = self.dice.random.clone() {
            let checkpoint = Arc::new(Checkpoint { turn: self.progress.arrived, hero, random });
            self.world.insert_resource(FloorState { left_behind: Arc::default(), checkpoint });
        }
    }

    /// Changes the player, and then gives them what the headers of a room that is new to them say.
    pub(super) fn reequip(&mut self, change: impl FnOnce(&mut Hero)) -> Hero {
        let (dungeon, class) = (self.dungeon.clone(), self.player_body().kind.0.clone());
        self.change_hero(|hero| {
            change(hero);
            hero.outfit(&dungeon.current_floor().outfit(dungeon.room), &class, &dungeon.pack);
        })
    }
}

/// The cell of `edge` where someone arrives who set out `along` it: the nearest free one, else
/// the nearest open one. The upper or left one wins a tie.
pub(crate) fn arrival_cell(open: &Grid<bool>, free: &Grid<bool>, edge: Edge, along: i32) -> Option<Point> {
    open.edge(edge).filter(|&cell| open[cell]).min_by_key(|&cell| (!free[cell], (edge.along(cell) - along).abs()))
}

/// Where a player who skips the rooms before this one stands: as if they came from the earliest beside it.
pub(crate) fn entrance(floor: &Floor, room: usize, built: &NewRoom, seed: u64) -> Option<Point> {
    let (snapshot, free) = (&built.snapshot, built.snapshot.free_cells());
    let ways_in = Edge::ALL.into_iter().filter(|_| room > 0).filter_map(|edge| {
        let middle = edge.along(snapshot.terrain.size()) / 2;
        Some((floor.neighbour(room, edge, seed)?, arrival_cell(&free, &free, edge, middle)?))
    });
    ways_in.min().map(|(_, cell)| cell).or_else(|| built.start())
}

/// The nearest in a straight line, and among equals the first in reading order.
pub(crate) fn nearest_free_cell(room: &RoomSnapshot, wanted: Point) -> Option<Point> {
    let free = room.free_cells();
    free.points().filter(|&cell| free[cell]).min_by_key(|cell| cell.distance_squared(wanted))
}

fn arrive(mut room: Arc<RoomSnapshot>, edge: Edge, along: i32) -> Result<Arrival, Refusal> {
    let (open, free) = (room.firm_cells(), room.free_cells());
    let at = arrival_cell(&open, &free, edge, along).ok_or(Refusal::WalledOffBeyond)?;
    let mut pushed_aside = None;
    if let Some(blocker) = room.monsters.iter().position(|monster| monster.at == at) {
        let on_foot = Distances::search(open.size(), at, Point::neighbours, |cell| open[cell], |cell| free[cell]);
        let aside = on_foot.found().or_else(|| nearest_free_cell(&room, at)).ok_or(Refusal::NoSpaceBeyond)?;
        let blocker = &mut Arc::make_mut(&mut room).monsters[blocker];
        (blocker.at, blocker.mind.wind_up) = (aside, None);
        pushed_aside = Some(blocker.id.clone());
        let terrain = &mut Arc::make_mut(&mut room).terrain;
        terrain[aside] = terrain[aside].trodden();
    }
    Ok(Arrival { room, at, pushed_aside })
}

pub fn travel(sim: &mut Simulation) {
    match sim.world.remove_resource() {
        Some(Journey::Across { room, arrival }) => sim.cross(room, arrival),
        Some(Journey::Down { floor, arrival }) => sim.descend(floor, arrival),
        Some(Journey::Again(arrival)) => sim.escape(arrival),
        Some(Journey::Out) => {
            sim.progress.status = Status::Won;
            sim.tell(Event::Won);
        }
        None => {}
    }
}
