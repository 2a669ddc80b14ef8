use bevy::ecs::{prelude::*, system::SystemParam};

use super::{Action, Actor, Cause, Event, components::*, events::Events, resources::*};
use crate::grid::Point;

/// There are no dice, so this is also the preview.
pub(crate) fn melee_damage(attacker: &Fighter, defender: &Fighter) -> i32 {
    (attacker.power - defender.defense).max(0)
}

/// Moves, hurts and heals fighters, and tells of it. The dead stay until the turn ends.
#[derive(SystemParam)]
pub(super) struct Fighters<'w, 's> {
    bodies: Query<'w, 's, (&'static Kind, &'static mut Position, &'static mut Fighter, Has<Player>)>,
    pub map: Res<'w, Map>,
    pub progress: ResMut<'w, Progress>,
    events: ResMut<'w, Events>,
}

impl Fighters<'_, '_> {
    pub fn tell(&mut self, event: Event) {
        self.events.0.push(event);
    }

    /// `None` for the dead.
    pub fn actor(&self, entity: Entity) -> Option<Actor> {
        let (kind, &Position(at), fighter, is_player) = self.bodies.get(entity).ok()?;
        let monster = (!is_player).then(|| kind.0.clone());
        fighter.is_alive().then(|| Actor { monster, at, seen: self.map.visible[at] })
    }

    pub fn step(&mut self, entity: Entity, to: Point) {
        let (Some(who), Ok((_, mut position, ..))) = (self.actor(entity), self.bodies.get_mut(entity)) else { return };
        position.0 = to;
        self.tell(Event::Moved { who, to });
    }

    pub fn strike(&mut self, attacker: Entity, target: Entity) {
        let (Some(by), Ok([(_, _, striker, _), (_, _, struck, _)])) =
            (self.actor(attacker), self.bodies.get_many([attacker, target]))
        else {
            return;
        };
        let cause = Cause::Blow { by, power: striker.power, defense: struck.defense };
        self.hurt(target, melee_damage(striker, struck), cause);
    }

    pub fn hurt(&mut self, target: Entity, damage: i32, cause: Cause) {
        let (Some(who), Ok((_, _, mut fighter, _))) = (self.actor(target), self.bodies.get_mut(target)) else { return };
        fighter.hp = (fighter.hp - damage).max(0);
        let is_fatal = !fighter.is_alive();
        self.tell(Event::Hurt { who: who.clone(), damage, cause: cause.clone() });
        if is_fatal {
            if who.is_player() {
                self.progress.status = Status::Dead;
            }
            self.tell(Event::Died { who, cause });
        }
    }

    /// Returns how much was healed.
    pub fn heal(&mut self, target: Entity, most: i32) -> i32 {
        let Ok((_, _, mut fighter, _)) = self.bodies.get_mut(target) else { return 0 };
        let amount = most.min(fighter.max_hp - fighter.hp);
        fighter.hp += amount;
        amount
    }
}

pub(super) fn attack(action: Res<Action>, player: Single<Entity, With<Player>>, mut fighters: Fighters) {
    if let Action::Attack(target) = *action {
        fighters.strike(*player, target);
    }
}

pub(super) fn leave_remains(
    mut commands: Commands,
    mut monsters: Query<(Entity, &Fighter, &mut Order), With<Ai>>,
    mut next_order: ResMut<NextOrder>,
) {
    let mut dead: Vec<_> = monsters.iter_mut().filter(|(_, fighter, _)| !fighter.is_alive()).collect();
    dead.sort_by_key(|(.., order)| **order);
    for (entity, _, mut order) in dead {
        *order = next_order.take();
        commands.entity(entity).remove::<(Fighter, Ai, Confused)>().insert(Remains);
    }
}
