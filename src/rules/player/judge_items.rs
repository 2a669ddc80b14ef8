//! Judges the use and the throw of an item.

use std::borrow::Cow;

use super::{Action, Judge};
use crate::{
    content::{Act, Need, Reach, Terrain},
    grid::Point,
    rules::{command::Refusal, world::*},
};

impl Judge<'_, '_> {
    pub fn judge_use(&self, slot: usize, target: Option<Point>) -> Result<Action, Refusal> {
        let held = self.held(slot)?;
        let item = &self.dungeon.definitions().items[&held.id];
        let charges = item.charges_for(&self.player.body.powers.traits, held.spent);
        match (item.act_when(held.worn), target) {
            _ if held.worn == item.worn.is_some() && charges.is_some_and(|(left, _)| left == 0) => {
                Err(Refusal::NoCharges(held.id.clone()))
            }
            (_, None) if item.needs_target(held.worn) => Err(Refusal::TargetMissing(held.id.clone())),
            (_, Some(_)) if !item.needs_target(held.worn) => Err(Refusal::TargetUnwanted(held.id.clone())),
            (None, Some(cell)) => self.judge_throw(slot, cell),
            (None, None) if item.worn.is_some() => Ok(Action::Wear { slot }),
            (None, None) if item.hones => Err(Refusal::HoneWhat(held.id.clone())),
            (None, None) => Err(Refusal::NoUse(held.id.clone())),
            (Some(act), _) => {
                // What is refused must not depend on what the player cannot see.
                let (believed, here) = (self.believed_map(), self.player.body.at.0);
                let target = self.judge_target(&believed, act.reach, target)?;
                self.check_worth(&believed, act, &believed.aim_now(act.reach, here, target))?;
                Ok(Action::Use { slot, aim: self.room.map.aim_now(act.reach, here, target) })
            }
        }
    }

    /// The cells that an item would cover, whether or not it is of any use there.
    pub fn area(&self, slot: usize, target: Point) -> Result<Vec<Point>, Refusal> {
        let held = self.held(slot)?;
        let act = self.dungeon.definitions().items[&held.id].act_when(held.worn);
        let reach = act.ok_or_else(|| Refusal::NoUse(held.id.clone()))?.reach;
        Ok(self.room.map.aim_now(reach, self.player.body.at.0, target).cells)
    }

    /// The room as the player believes it to be, with the monsters that they see. A preview's room is that already.
    fn believed_map(&self) -> Cow<'_, Map> {
        let Some(known) = &self.known else { return Cow::Borrowed(&self.room.map) };
        let mut map = known.imagined_map();
        for at in known.monsters.iter().map(|monster| monster.at.0).chain([known.here()]) {
            map.standing[at] = self.room.map.standing[at];
        }
        Cow::Owned(map)
    }

    fn judge_target(&self, map: &Map, reach: Reach, target: Option<Point>) -> Result<Point, Refusal> {
        let here = self.player.body.at.0;
        let within =
            |range: i32, cell: Point| if cell.is_within(range, here) { Ok(cell) } else { Err(Refusal::TooFar(range)) };
        let target = match (reach, target) {
            (Reach::Nearest(range), _) => {
                self.room.nearest_enemy(here, |at| at.is_within(range, here)).ok_or(Refusal::NoEnemyWithin(range))?
            }
            (_, None) => here,
            (_, Some(cell)) if !self.room.map.sight.has(cell) => return Err(Refusal::TargetUnseen),
            (Reach::Blast { .. }, Some(cell)) if self.room.map.terrain[cell] == Terrain::Wall => {
                return Err(Refusal::TargetIsWall);
            }
            (Reach::Blast { range, .. }, Some(cell)) => within(range, cell)?,
            (_, Some(cell)) if cell == here => return Err(Refusal::TargetIsSelf),
            (Reach::Creature(_), Some(cell)) if self.room.map.occupant(cell).is_none() => {
                return Err(Refusal::TargetIsEmpty);
            }
            (Reach::FreeCell(_), Some(cell)) if !self.room.map.is_free(cell) => return Err(Refusal::TargetIsTaken),
            (Reach::FreeCell(range), Some(cell)) if map.is_barred(here, within(range, cell)?) => {
                return Err(Refusal::Blocked(Terrain::Gate));
            }
            (Reach::Creature(range) | Reach::FreeCell(range), Some(cell)) => within(range, cell)?,
            (_, Some(cell)) => cell,
        };
        Ok(target)
    }

    /// An item is never spent on nothing.
    fn check_worth(&self, map: &Map, act: &Act, aim: &Aim) -> Result<(), Refusal> {
        let player = &self.player.body;
        let any_cell =
            |holds: &dyn Fn(Point, Terrain) -> bool| aim.cells.iter().any(|&cell| holds(cell, map.terrain[cell]));
        let is_own = act.reach == Reach::User;
        let is_met = |need: Need| match need {
            Need::Wounds if is_own => player.fighter.hp < player.fighter.max_hp,
            Need::Ailment if is_own => player.conditions.0.iter().any(|(condition, _)| !condition.is_boon()),
            Need::SpentCharges => self.player.inventory.iter().any(|(_, held)| held.spent > 0),
            _ if any_cell(&|cell, _| map.standing[cell].is_some()) => true,
            Need::Fuel => any_cell(&|cell, terrain| {
                terrain.fuel().is_some()
                    || matches!(terrain, Terrain::Ice | Terrain::Lamp)
                    || map.air.gas.contains_key(&cell)
            }),
            Need::Freezable => any_cell(&|cell, terrain| {
                terrain.is_water() || terrain == Terrain::Lava || map.air.fire.contains_key(&cell)
            }),
            Need::Water => any_cell(&|_, terrain| terrain.is_water()),
            Need::Lamp => any_cell(&|_, terrain| terrain == Terrain::Lamp),
            Need::Cell => !aim.cells.is_empty(),
            Need::Nothing | Need::RoomForMinion => true,
            Need::Creature | Need::Way | Need::Wounds | Need::Ailment | Need::Lack(_) => false,
        };
        let needs = || act.effects.iter().map(|effect| effect.facts().need);
        match needs().next() {
            _ if needs().any(is_met) => Ok(()),
            Some(Need::Wounds) if is_own => Err(Refusal::FullHealth),
            _ if is_own => Err(Refusal::NoNeed),
            _ => Err(Refusal::HitsNobody),
        }
    }

    pub fn judge_throw(&self, slot: usize, target: Point) -> Result<Action, Refusal> {
        let (held, here) = (self.held(slot)?, self.player.body.at.0);
        let item = &self.dungeon.definitions().items[&held.id];
        match target {
            _ if item.unlocks => return Err(Refusal::TooPrecious(held.id.clone())),
            _ if !self.room.map.sight.has(target) => return Err(Refusal::TargetUnseen),
            _ if target.steps_to(here) > THROW_RANGE => return Err(Refusal::TooFar(THROW_RANGE)),
            _ => {}
        }
        let flight = self.room.map.flight(here, target);
        let landing = flight.iter().copied().rfind(|&cell| self.room.map.terrain[cell].is_airy()).unwrap_or(here);
        let splash = item.thrown.as_ref().map_or(0, |thrown| thrown.splash);
        let mut cells = self.room.map.cover(Reach::Around(splash), landing, landing);
        // What only drops at the thrower's feet does not hit them, unless it splashes.
        cells.extend((landing != here || target == here || splash > 0).then_some(landing));
        Ok(Action::Throw { slot, flight, aim: Aim { source: landing, cells } })
    }
}
