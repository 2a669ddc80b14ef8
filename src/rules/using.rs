//! Judges the use and the throw of an item.

use super::{Action, Aim, Board, Held, Refusal, aim::THROW_RANGE};
use crate::{
    content::{Act, Effect, Reach, Terrain, total},
    grid::Point,
};

impl Board<'_, '_> {
    /// The charges that it has left, and the most that it can have. `None` if it has no use for any.
    pub fn charges(&self, held: &Held) -> Option<(i32, i32)> {
        let item = &self.dungeon.definitions().items[&held.id];
        let most = item.charges + if item.reloads { 0 } else { total!(self.player.traits, Charges) };
        (item.charges > 0).then(|| ((most.min(999) - i32::from(held.spent)).max(0), most.min(999)))
    }

    /// What using it does now. Gear has to be put on first.
    pub fn act_of(&self, held: &Held) -> Option<&Act> {
        let item = &self.dungeon.definitions().items[&held.id];
        item.act.as_ref().filter(|_| item.worn.is_none() || held.worn)
    }

    pub fn needs_target(&self, held: &Held) -> bool {
        self.dungeon.definitions().items[&held.id].is_missile()
            || self.act_of(held).is_some_and(|act| act.reach.needs_target())
    }

    pub(super) fn judge_use(&self, slot: usize, target: Option<Point>) -> Result<Action, Refusal> {
        let held = self.held(slot)?;
        let item = &self.dungeon.definitions().items[&held.id];
        match (self.act_of(held), target) {
            _ if held.worn == item.worn.is_some() && self.charges(held).is_some_and(|(left, _)| left == 0) => {
                Err(Refusal::NoCharges(held.id.clone()))
            }
            (_, None) if self.needs_target(held) => Err(Refusal::TargetMissing(held.id.clone())),
            (_, Some(_)) if !self.needs_target(held) => Err(Refusal::TargetUnwanted(held.id.clone())),
            (None, Some(cell)) => self.judge_throw(slot, cell),
            (None, None) if item.worn.is_some() => Ok(Action::Wear { slot }),
            (None, None) => Err(Refusal::NoUse(held.id.clone())),
            (Some(act), _) => {
                let aim = self.aim(act.reach, target)?;
                self.check_worth(act, &aim).map(|()| Action::Use { slot, aim })
            }
        }
    }

    pub fn aim(&self, reach: Reach, target: Option<Point>) -> Result<Aim, Refusal> {
        let here = self.here();
        let within =
            |range: i32, cell: Point| if cell.is_within(range, here) { Ok(cell) } else { Err(Refusal::TooFar(range)) };
        let target = match (reach, target) {
            (Reach::Nearest(range), _) => (self.visible_monsters().iter().map(|monster| monster.at.0))
                .find(|at| at.is_within(range, here))
                .ok_or(Refusal::NoEnemyWithin(range))?,
            (_, None) => here,
            (_, Some(cell)) if !self.is_visible(cell) => return Err(Refusal::TargetUnseen),
            (Reach::Blast { .. }, Some(cell)) if self.map.terrain[cell] == Terrain::Wall => {
                return Err(Refusal::TargetIsWall);
            }
            (Reach::Blast { range, .. }, Some(cell)) => within(range, cell)?,
            (_, Some(cell)) if cell == here => return Err(Refusal::TargetIsSelf),
            (Reach::Creature(_), Some(cell)) if self.map.occupant(cell).is_none() => {
                return Err(Refusal::TargetIsEmpty);
            }
            (Reach::FreeCell(_), Some(cell)) if !self.map.is_free(cell) => return Err(Refusal::TargetIsTaken),
            (Reach::FreeCell(range), Some(cell)) if self.map.is_barred(here, within(range, cell)?) => {
                return Err(Refusal::Blocked(Terrain::Gate));
            }
            (Reach::Creature(range) | Reach::FreeCell(range), Some(cell)) => within(range, cell)?,
            (_, Some(cell)) => cell,
        };
        Ok(self.map.aim(reach, here, target, self.map.cover(reach, here, target)))
    }

    /// An item is never spent on nothing.
    fn check_worth(&self, act: &Act, aim: &Aim) -> Result<(), Refusal> {
        let (map, player) = (&self.map, &self.player);
        let any_cell =
            |holds: &dyn Fn(Point, Terrain) -> bool| aim.cells.iter().any(|&cell| holds(cell, map.terrain[cell]));
        let is_own = act.reach == Reach::User;
        let is_of_use = |effect: &Effect| match effect {
            Effect::Heal(_) if is_own => player.fighter.hp < player.fighter.max_hp,
            Effect::Cure if is_own => player.conditions.0.iter().any(|(condition, _)| !condition.is_boon()),
            Effect::Recharge => player.inventory.iter().any(|(_, held)| held.spent > 0),
            _ if any_cell(&|cell, _| map.standing[cell].is_some()) => true,
            Effect::Fire(_) => any_cell(&|cell, terrain| {
                terrain.fuel().is_some()
                    || matches!(terrain, Terrain::Ice | Terrain::Lamp)
                    || map.air.gas.contains_key(&cell)
            }),
            Effect::Frost(_) => any_cell(&|cell, terrain| {
                terrain.is_water() || terrain == Terrain::Lava || map.air.fire.contains_key(&cell)
            }),
            Effect::Lightning(_) => any_cell(&|_, terrain| terrain.is_water()),
            Effect::Push(_) => any_cell(&|_, terrain| terrain == Terrain::Lamp),
            Effect::Flames(_) | Effect::Gas(..) | Effect::Lay(_) | Effect::Blink | Effect::Charge => {
                !aim.cells.is_empty()
            }
            _ => matches!(effect, Effect::Noise(_) | Effect::Summon(..)),
        };
        match act.effects.first() {
            _ if act.effects.iter().any(is_of_use) => Ok(()),
            Some(Effect::Heal(_)) if is_own => Err(Refusal::FullHealth),
            _ if is_own => Err(Refusal::NoNeed),
            _ => Err(Refusal::HitsNobody),
        }
    }

    pub(super) fn judge_throw(&self, slot: usize, target: Point) -> Result<Action, Refusal> {
        let (held, here) = (self.held(slot)?, self.here());
        let item = &self.dungeon.definitions().items[&held.id];
        match target {
            _ if item.unlocks => return Err(Refusal::TooPrecious(held.id.clone())),
            _ if !self.is_visible(target) => return Err(Refusal::TargetUnseen),
            _ if target.steps_to(here) > THROW_RANGE => return Err(Refusal::TooFar(THROW_RANGE)),
            _ => {}
        }
        let flight = self.map.flight(here, target);
        let landing = flight.iter().copied().rfind(|&cell| self.map.terrain[cell].is_airy()).unwrap_or(here);
        let splash = item.thrown.as_ref().map_or(0, |thrown| thrown.splash);
        let mut cells = self.map.cover(Reach::Around(splash), landing, landing);
        cells.push(landing);
        Ok(Action::Throw { slot, flight, aim: Aim { source: landing, cells } })
    }
}
