//! Decides what a command would do, without doing any of it.

use bevy::ecs::prelude::*;

use super::{Aim, Board, Command, Refusal, Status, travel::Journey};
use crate::{
    content::{Id, Terrain},
    grid::Point,
};

/// An accepted command, worked out far enough that carrying it out cannot fail.
#[derive(Resource, Debug)]
pub(crate) enum Action {
    Wait,
    Walk(Point),
    Attack(Entity),
    PickUp(Entity),
    Drop { slot: usize },
    Use { slot: usize, item: Id, aim: Aim },
    Travel(Journey),
}

impl Board<'_, '_> {
    pub fn judge(&self, command: Command) -> Result<Action, Refusal> {
        if self.progress.status != Status::Playing {
            return Err(Refusal::RunOver);
        }
        match command {
            Command::Wait => Ok(Action::Wait),
            Command::Move(direction) => self.judge_step(self.here() + direction),
            Command::Get => self.judge_get(),
            Command::Drop(slot) => self.item_in(slot).map(|_| Action::Drop { slot }),
            Command::Use(slot) => self.judge_use(slot, None),
            Command::UseAt(slot, cell) => self.judge_use(slot, Some(cell.into())),
            Command::Descend if self.map.terrain[self.here()] == Terrain::Stairs => {
                self.judge_floor_end().map(Action::Travel)
            }
            Command::Descend => Err(Refusal::NoStairs),
        }
    }

    fn judge_step(&self, to: Point) -> Result<Action, Refusal> {
        match self.map.terrain.get(to) {
            None => self.judge_crossing(to).map(Action::Travel),
            Some(terrain) if !terrain.is_open() => Err(Refusal::Wall),
            Some(_) => Ok(self.monster_at(to).map_or(Action::Walk(to), |monster| Action::Attack(monster.entity))),
        }
    }

    fn judge_get(&self) -> Result<Action, Refusal> {
        let item = self.items().find(|item| item.at.0 == self.here()).ok_or(Refusal::NothingHere)?;
        let inventory = self.player.inventory;
        if inventory.items.len() >= inventory.slots { Err(Refusal::PackFull) } else { Ok(Action::PickUp(item.entity)) }
    }

    fn judge_use(&self, slot: usize, target: Option<Point>) -> Result<Action, Refusal> {
        let item = self.item_in(slot)?;
        Ok(Action::Use { slot, item: item.clone(), aim: self.aim(item, target)? })
    }

    fn item_in(&self, slot: usize) -> Result<&Id, Refusal> {
        self.carried().nth(slot).ok_or(Refusal::EmptySlot(slot))
    }
}
