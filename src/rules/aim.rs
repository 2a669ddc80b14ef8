//! Whom and what an item reaches. Previews show this very result.

use bevy::ecs::prelude::*;

use super::{Board, Refusal};
use crate::{
    content::{Effect, Id},
    grid::{Point, cells_in_sight},
};

#[derive(Debug)]
pub(crate) struct Aim {
    pub cells: Vec<Point>,
    /// The monsters in their order, then the player.
    pub fighters: Vec<(Entity, Point)>,
}

impl Aim {
    fn at_one(fighter: Entity, cell: Point) -> Self {
        Self { cells: vec![cell], fighters: vec![(fighter, cell)] }
    }
}

impl Board<'_, '_> {
    pub fn aim(&self, item: &Id, target: Option<Point>) -> Result<Aim, Refusal> {
        match (self.dungeon.definitions().items[item].effect, target) {
            (Effect::Heal { .. } | Effect::Lightning { .. }, Some(_)) => Err(Refusal::TargetUnwanted(item.clone())),
            (Effect::Confuse { .. } | Effect::Fireball { .. }, None) => Err(Refusal::TargetMissing(item.clone())),
            (_, Some(cell)) if !self.is_visible(cell) => Err(Refusal::TargetUnseen),
            (Effect::Heal { .. }, None) if self.player.fighter.hp >= self.player.fighter.max_hp => {
                Err(Refusal::FullHealth)
            }
            (Effect::Heal { .. }, None) => Ok(Aim::at_one(self.player.entity, self.here())),
            (Effect::Lightning { range, .. }, None) => {
                let nearest =
                    self.visible_monsters().into_iter().find(|monster| monster.at.0.is_within(range, self.here()));
                nearest.map(|monster| Aim::at_one(monster.entity, monster.at.0)).ok_or(Refusal::NoEnemyWithin(range))
            }
            (Effect::Confuse { .. }, Some(cell)) if cell == self.here() => Err(Refusal::TargetIsSelf),
            (Effect::Confuse { .. }, Some(cell)) => {
                self.monster_at(cell).map(|monster| Aim::at_one(monster.entity, cell)).ok_or(Refusal::TargetIsEmpty)
            }
            (Effect::Fireball { radius, .. }, Some(cell)) => {
                Some(self.blast(cell, radius)?).filter(|aim| !aim.fighters.is_empty()).ok_or(Refusal::HitsNobody)
            }
        }
    }

    /// The open cells in sight of the centre, and whoever stands on them.
    pub fn blast(&self, centre: Point, radius: i32) -> Result<Aim, Refusal> {
        let is_open = |cell| self.map.terrain.is_open(cell);
        if !is_open(centre) {
            return Err(Refusal::TargetIsWall);
        }
        let mut cells = cells_in_sight(centre, radius, is_open);
        cells.retain(|&cell| is_open(cell));
        let everyone =
            self.monsters().map(|monster| (monster.entity, monster.at.0)).chain([(self.player.entity, self.here())]);
        let fighters = everyone.filter(|(_, at)| at.is_within(radius, centre) && cells.contains(at)).collect();
        Ok(Aim { cells, fighters })
    }
}
