//! Decides what a command would do. Nothing here changes the run, so a refusal costs nothing.

use bevy::ecs::prelude::*;

use super::{Command, Honing, Refusal};
use crate::{
    content::{Condition, Id, Item, Placed, Side, Terrain, Trait},
    grid::{Direction, Edge, Point},
    rules::{item::Inventory, room::Aim, world::*},
};

/// An accepted command, worked out far enough that carrying it out cannot fail.
#[derive(Resource, Clone, Debug)]
pub(crate) enum Action {
    Wait,
    Walk(Point),
    Stagger,
    Attack(Entity),
    Lunge {
        to: Point,
        target: Entity,
    },
    /// With someone who is no enemy.
    ChangePlaces(Entity),
    Topple(Direction),
    Unlock(Point),
    Uncover(Point),
    Roll(Direction),
    Talk(Entity),
    /// Through the portal on a cell, to the cell of this name.
    Portal(Point, Id),
    PickUp {
        item: Entity,
        slot: usize,
    },
    Drop {
        slot: usize,
    },
    Wear {
        slot: usize,
    },
    Use {
        slot: usize,
        aim: Aim,
    },
    Throw {
        slot: usize,
        flight: Vec<Point>,
        aim: Aim,
    },
    Learn(Id),
    /// What `is_free` takes no turn.
    Cut {
        monster: Entity,
        word: usize,
        is_free: bool,
    },
    Write {
        slot: usize,
        target: Entity,
        is_free: bool,
    },
    Bind {
        slot: usize,
        line: usize,
        is_free: bool,
    },
    Erase {
        slot: usize,
    },
    Unbind {
        line: usize,
        place: usize,
    },
    Hone {
        slot: usize,
        honing: Honing,
    },
    /// Over an edge, into another room of the floor.
    Cross {
        edge: Edge,
        room: usize,
    },
    /// For one of the floors on offer.
    LeaveFloor(usize),
    Escape,
}

impl Action {
    pub fn leaves_the_room(&self) -> bool {
        matches!(self, Self::Cross { .. } | Self::Portal(..) | Self::LeaveFloor(_) | Self::Escape)
    }

    /// Whether the room gets its turn after this.
    pub fn is_answered(&self) -> bool {
        !self.leaves_the_room() && self.takes_a_turn()
    }

    pub fn takes_a_turn(&self) -> bool {
        match self {
            Self::Cut { is_free, .. } | Self::Write { is_free, .. } | Self::Bind { is_free, .. } => !is_free,
            _ => !matches!(self, Self::Learn(_) | Self::Erase { .. } | Self::Unbind { .. } | Self::Escape),
        }
    }
}

impl Simulation<'_> {
    pub fn judge(&self, command: Command) -> Result<Action, Refusal> {
        if self.progress.status != Status::Playing {
            return Err(Refusal::RunOver);
        }
        let player = self.player_body();
        match (command, player.conditions.0.helplessness()) {
            (Command::Wait, _) => Ok(Action::Wait),
            (Command::Learn(choice), _) => {
                let offers = self.to_player().offers(&self.dungeon.pack, self.dungeon.seed, Status::Playing);
                offers.get(choice).map(|&perk| Action::Learn(perk.clone())).ok_or(Refusal::NothingToLearn)
            }
            (Command::Escape, _) => Ok(Action::Escape),
            (_, Some(condition)) => Err(Refusal::Helpless(condition)),
            (Command::Move(_), _) if player.is(Condition::Confused) => Ok(Action::Stagger),
            (Command::Move(direction), _) => self.judge_step(&player, direction),
            (Command::Get, _) => self.judge_get(player.at.0),
            (Command::Drop(slot), _) => self.held(slot).map(|_| Action::Drop { slot }),
            (Command::Remove(slot), _) => match self.held(slot)? {
                Item { worn: true, .. } => Ok(Action::Wear { slot }),
                Item { id, .. } => Err(Refusal::NotWorn(id.clone())),
            },
            (Command::Use(slot), _) => self.judge_use(slot, None),
            (Command::UseAt(slot, cell), _) => self.judge_use(slot, Some(cell.into())),
            (Command::Throw(slot, cell), _) => self.judge_throw(slot, cell.into()),
            (Command::Cut(word, cell), _) => self.judge_cut(word, cell.into()),
            (Command::Write(slot, cell), _) => self.judge_write(slot, cell.into()),
            (Command::Bind(slot, line), _) => self.judge_bind(slot, line),
            (Command::Erase(slot), _) => self.judge_erase(slot),
            (Command::Unbind(line, place), _) => self.judge_unbind(line, place),
            (Command::Hone(slot, honing), _) => self.judge_hone(slot, honing),
            (Command::Descend, _) if self.map.terrain[player.at.0] == Terrain::Stairs => Ok(Action::LeaveFloor(0)),
            (Command::DescendTo(choice), _) => self.judge_descent(player.at.0, choice),
            (Command::Descend, _) => Err(Refusal::NoStairs),
        }
    }

    fn judge_step(&self, player: &BodyRef, way: Direction) -> Result<Action, Refusal> {
        let (to, is_afraid) = (player.at.0 + way, player.is(Condition::Afraid));
        let lunge = || {
            let may_lunge = player.has(Trait::Lunges) && !is_afraid && self.map.sight.has(to + way);
            let target = self.body_at(to + way).filter(|other| may_lunge && other.side() == Side::Enemy)?;
            Some(Action::Lunge { to, target: target.entity })
        };
        let has_key = || self.players::<Inventory>().has_key(self.dungeon.definitions());
        match (self.map.terrain.get(to), self.body_at(to)) {
            (None, _) => self.judge_crossing(to),
            (_, Some(other)) if other.side() != Side::Enemy && self.has_business_with(&other) => {
                Ok(Action::Talk(other.entity))
            }
            (_, Some(other)) if other.side() != Side::Enemy => match other.powers.makes_way() {
                true => Ok(Action::ChangePlaces(other.entity)),
                false => Err(Refusal::InTheWay(other.kind.0.clone())),
            },
            (_, Some(_)) if is_afraid => Err(Refusal::Afraid),
            (_, Some(enemy)) => Ok(Action::Attack(enemy.entity)),
            (Some(Terrain::SecretDoor), _) => Ok(Action::Uncover(to)),
            (Some(Terrain::Boulder), _) => {
                self.takes_a_boulder(to + way).then_some(Action::Roll(way)).ok_or(Refusal::BoulderStuck)
            }
            (Some(&terrain), _) if let Some(name) = self.map.marks.portal(to, terrain) => {
                Ok(Action::Portal(to, name.clone()))
            }
            (Some(Terrain::Lamp), _) => Ok(Action::Topple(way)),
            (Some(Terrain::LockedDoor), _) if has_key() => Ok(Action::Unlock(to)),
            (Some(&terrain), _) if !terrain.is_open() => Err(Refusal::Blocked(terrain)),
            (Some(_), _) => Ok(lunge().unwrap_or(Action::Walk(to))),
        }
    }

    fn judge_descent(&self, here: Point, choice: usize) -> Result<Action, Refusal> {
        let is_at_the_end =
            || here.sides().into_iter().any(|side| matches!(self.judge_crossing(side), Ok(Action::LeaveFloor(_))));
        match self.dungeon.floors_below().len().max(1) {
            _ if self.map.terrain[here] != Terrain::Stairs && !is_at_the_end() => Err(Refusal::NoStairs),
            offered if choice >= offered => Err(Refusal::NoSuchFloor(offered)),
            _ => Ok(Action::LeaveFloor(choice)),
        }
    }

    fn judge_crossing(&self, outside: Point) -> Result<Action, Refusal> {
        let mut crossed = Edge::ALL.into_iter().filter(|&edge| self.map.terrain.is_beyond(edge, outside));
        match crossed.find_map(|edge| Some((edge, self.map.ways[edge as usize]?))).ok_or(Refusal::LeadsNowhere)? {
            (_, Way::FloorEnd) => Ok(Action::LeaveFloor(0)),
            (edge, Way::Room(room)) => Ok(Action::Cross { edge, room }),
        }
    }

    /// Of all that fits, what has lain longest is taken first.
    fn judge_get(&self, here: Point) -> Result<Action, Refusal> {
        let mut pile: Vec<_> = self.items().filter(|(.., item)| item.at == here).collect();
        pile.sort_unstable_by_key(|(_, order, _)| *order);
        let take = |&(item, _, lying): &(Entity, _, &Placed<Item>)| match (
            self.map.marks.price(lying),
            self.slot_for(&lying.thing),
        ) {
            (Some(price), _) if !self.can_pay(price) => Err(Refusal::TooDear(price.clone())),
            (_, slot) => slot.map(|slot| Action::PickUp { item, slot }).ok_or(Refusal::PackFull),
        };
        pile.iter()
            .map(take)
            .reduce(|first, next| first.or_else(|refusal| next.or(Err(refusal))))
            .unwrap_or(Err(Refusal::NothingHere))
    }

    pub fn held(&self, slot: usize) -> Result<&Item, Refusal> {
        self.players::<Inventory>().get(slot).ok_or(Refusal::EmptySlot(slot))
    }
}
