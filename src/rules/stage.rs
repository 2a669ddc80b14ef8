//! The run, open to change. Mechanics set each other off, so they share this one system parameter,
//! and each adds its methods in its own file.

use std::collections::VecDeque;

use bevy::ecs::{prelude::*, query::QueryData, system::SystemParam};

use super::{Actor, Change, Event, Growth, Hardiness, Inventory, Map, components::*, events::Events, resources::*};
use crate::{
    content::{Condition, Trait},
    grid::{Direction, Point},
    mapgen::Chooser,
};

#[derive(QueryData)]
#[query_data(mutable)]
pub(super) struct Body {
    pub entity: Entity,
    pub kind: &'static Kind,
    pub order: &'static Order,
    pub at: &'static mut Position,
    pub fighter: &'static mut Fighter,
    pub traits: &'static mut Traits,
    pub conditions: &'static mut Conditions,
    pub ai: Option<&'static mut Ai>,
}

pub(super) type BodyRef<'a> = BodyReadOnlyItem<'a, 'a>;

impl BodyRef<'_> {
    pub fn is(&self, condition: Condition) -> bool {
        self.conditions.0.has(condition)
    }

    pub fn has(&self, wanted: Trait) -> bool {
        self.traits.contains(&wanted)
    }

    pub fn hardiness(&self) -> Hardiness {
        Hardiness::of(self.traits, &self.conditions.0)
    }
}

#[derive(QueryData)]
#[query_data(mutable)]
pub(super) struct HeroData {
    pub entity: Entity,
    pub player: &'static Player,
    pub inventory: &'static mut Inventory,
    pub growth: &'static mut Growth,
}

#[derive(SystemParam)]
pub(super) struct Stage<'w, 's> {
    pub bodies: Query<'w, 's, Body>,
    pub hero: Single<'w, 's, HeroData>,
    pub lying: Query<'w, 's, (Entity, &'static Kind, &'static Position, &'static Item), Without<Fighter>>,
    pub map: ResMut<'w, Map>,
    pub dungeon: Res<'w, Dungeon>,
    pub progress: ResMut<'w, Progress>,
    pub events: ResMut<'w, Events>,
    pub next_order: ResMut<'w, NextOrder>,
    pub commands: Commands<'w, 's>,
    /// The dead and their killers. Deaths queue up, so that a chain of any length needs no recursion.
    pub fallen: Local<'s, VecDeque<(Entity, Option<Order>)>>,
    dice: ResMut<'w, Dice>,
}

impl Stage<'_, '_> {
    pub fn tell(&mut self, event: Event) {
        self.events.0.push(event);
    }

    /// Tells of a change, if any cell had it.
    pub fn tell_of(&mut self, change: Change, cells: Vec<Point>) {
        if !cells.is_empty() {
            let seen = cells.iter().any(|&cell| self.map.visible[cell]);
            self.tell(Event::Changed { change, cells, seen });
        }
    }

    /// Tells of a creature, if it lives.
    pub fn tell_about(&mut self, entity: Entity, event: impl FnOnce(Actor) -> Event) {
        if let Some(who) = self.body(entity).and_then(|_| self.actor(entity)) {
            self.tell(event(who));
        }
    }

    pub fn player(&self) -> Entity {
        self.hero.entity
    }

    /// `None` for the dead, and for those who appeared during this system.
    pub fn body(&self, entity: Entity) -> Option<BodyRef<'_>> {
        self.bodies.get(entity).ok().filter(|body| body.fighter.is_alive())
    }

    pub fn at(&self, entity: Entity) -> Option<Point> {
        self.body(entity).map(|body| body.at.0)
    }

    /// Living or dead.
    pub fn actor(&self, entity: Entity) -> Option<Actor> {
        let body = self.bodies.get(entity).ok()?;
        let (at, monster) = (body.at.0, body.ai.map(|_| body.kind.0.clone()));
        Some(Actor { order: *body.order, seen: monster.is_none() || self.map.visible[at], monster, at })
    }

    pub fn ai(&mut self, entity: Entity) -> Option<Mut<'_, Ai>> {
        self.bodies.get_mut(entity).ok()?.ai
    }

    /// The living who are wanted: the monsters in their order, then the player.
    pub fn living(&self, is_wanted: impl Fn(&BodyRef) -> bool) -> Vec<Entity> {
        let wanted = self.bodies.iter().filter(|body| body.fighter.is_alive() && is_wanted(body));
        let mut found: Vec<_> = wanted.map(|body| (body.ai.is_none(), *body.order, body.entity)).collect();
        found.sort_unstable_by_key(|&(is_player, order, _)| (is_player, order));
        found.into_iter().map(|(.., entity)| entity).collect()
    }

    /// Whoever stands on these cells, in the same order.
    pub fn standing_on(&self, cells: &[Point]) -> Vec<Entity> {
        let mut found: Vec<_> = cells.iter().filter_map(|&cell| self.body(self.map.occupant(cell)?)).collect();
        found.sort_unstable_by_key(|body| (body.ai.is_none(), *body.order));
        found.into_iter().map(|body| body.entity).collect()
    }

    pub fn look(&mut self) {
        if let Ok(body) = self.bodies.get(self.hero.entity) {
            self.map.look(body.at.0, self.hero.player.sight);
        }
    }

    /// The only chance in play. A rehearsal has no dice, so that it gives nothing away.
    pub fn roll_direction(&mut self) -> Option<Direction> {
        self.dice.were_missed |= self.dice.random.is_none();
        self.dice.random.as_mut().map(|random| Direction::ALL[random.below(Direction::ALL.len())])
    }
}
