//! Decides what a command would do, without doing any of it.

use bevy::ecs::prelude::*;

use super::{Aim, Board, Command, Held, Refusal, Status, travel::Journey};
use crate::{
    content::{Condition, Id, Terrain, Trait},
    grid::{Direction, Point},
};

/// An accepted command, worked out far enough that carrying it out cannot fail.
#[derive(Resource, Debug)]
pub(crate) enum Action {
    Wait,
    Walk(Point),
    Stagger,
    Attack(Entity),
    Lunge { to: Point, target: Entity },
    Topple(Direction),
    Unlock(Point),
    PickUp { item: Entity, slot: usize },
    Drop { slot: usize },
    Wear { slot: usize },
    Use { slot: usize, aim: Aim },
    Throw { slot: usize, flight: Vec<Point>, aim: Aim },
    Learn(Id),
    Travel(Journey),
}

impl Action {
    /// Whether the room gets its turn after this.
    pub fn is_answered(&self) -> bool {
        !matches!(self, Self::Travel(_) | Self::Learn(_))
    }
}

impl Board<'_, '_> {
    pub fn judge(&self, command: Command) -> Result<Action, Refusal> {
        if self.progress.status != Status::Playing {
            return Err(Refusal::RunOver);
        }
        match (command, self.helplessness()) {
            (Command::Wait, _) => Ok(Action::Wait),
            (Command::Learn(choice), _) => {
                self.offers().get(choice).map(|&perk| Action::Learn(perk.clone())).ok_or(Refusal::NothingToLearn)
            }
            (_, Some(condition)) => Err(Refusal::Helpless(condition)),
            (Command::Move(_), _) if self.player.conditions.0.has(Condition::Confused) => Ok(Action::Stagger),
            (Command::Move(direction), _) => self.judge_step(direction),
            (Command::Get, _) => self.judge_get(),
            (Command::Drop(slot), _) => self.held(slot).map(|_| Action::Drop { slot }),
            (Command::Use(slot), _) => self.judge_use(slot, None),
            (Command::UseAt(slot, cell), _) => self.judge_use(slot, Some(cell.into())),
            (Command::Throw(slot, cell), _) => self.judge_throw(slot, cell.into()),
            (Command::Descend, _) if self.map.terrain[self.here()] == Terrain::Stairs => {
                self.judge_floor_end().map(Action::Travel)
            }
            (Command::Descend, _) => Err(Refusal::NoStairs),
        }
    }

    /// The condition that leaves the player nothing but waiting.
    pub fn helplessness(&self) -> Option<Condition> {
        [Condition::Frozen, Condition::Asleep].into_iter().find(|&condition| self.player.conditions.0.has(condition))
    }

    fn judge_step(&self, way: Direction) -> Result<Action, Refusal> {
        let to = self.here() + way;
        let is_afraid = self.player.conditions.0.has(Condition::Afraid);
        let lunge = || {
            let may_lunge = self.player.traits.contains(&Trait::Lunges) && !is_afraid && self.is_visible(to + way);
            self.map.occupant(to + way).filter(|_| may_lunge).map(|target| Action::Lunge { to, target })
        };
        match (self.map.terrain.get(to), self.map.occupant(to)) {
            (None, _) => self.judge_crossing(to).map(Action::Travel),
            (_, Some(_)) if is_afraid => Err(Refusal::Afraid),
            (_, Some(monster)) => Ok(Action::Attack(monster)),
            (Some(Terrain::Lamp), _) => Ok(Action::Topple(way)),
            (Some(Terrain::LockedDoor), _) if self.has_key() => Ok(Action::Unlock(to)),
            (Some(&terrain), _) if !terrain.is_open() => Err(Refusal::Blocked(terrain)),
            (Some(_), _) => Ok(lunge().unwrap_or(Action::Walk(to))),
        }
    }

    pub fn has_key(&self) -> bool {
        self.player.inventory.iter().any(|(_, held)| self.dungeon.definitions().items[&held.id].unlocks)
    }

    fn judge_get(&self) -> Result<Action, Refusal> {
        let item = self.items().find(|item| item.at.0 == self.here()).ok_or(Refusal::NothingHere)?;
        self.slot_for(&item.kind.0).map(|slot| Action::PickUp { item: item.entity, slot }).ok_or(Refusal::PackFull)
    }

    pub fn slot_for(&self, item: &Id) -> Option<usize> {
        self.player.inventory.slot_for(item, self.player.player.slots, &self.dungeon.pack)
    }

    pub(super) fn held(&self, slot: usize) -> Result<&Held, Refusal> {
        self.player.inventory.get(slot).ok_or(Refusal::EmptySlot(slot))
    }
}
