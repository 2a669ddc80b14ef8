//! What many systems need to read. One that writes asks for just those components.

use std::ops::Deref;

use bevy::ecs::component::Mutable;

use super::*;
use crate::{
    content::{Condition, Item, Placed, Reach, Side, Trait},
    grid::Point,
};

/// Of the one entity that is the player.
pub type Players<'w, 's, D> = Single<'w, 's, D, With<IsPlayer>>;

/// What an event says of a creature.
#[derive(QueryData)]
pub struct Identity {
    pub kind: &'static Kind,
    pub order: &'static Order,
    pub at: &'static Position,
}

impl IdentityItem<'_, '_> {
    pub fn actor(&self, side: Side, map: &Map) -> Actor {
        let (at, monster) = (self.at.0, (*self.order != Order::PLAYER).then(|| self.kind.0.clone()));
        Actor { order: *self.order, seen: monster.is_none() || map.sight.has(at), monster, side, at }
    }
}

/// What every creature has.
#[derive(QueryData)]
pub struct Body {
    pub entity: Entity,
    pub kind: &'static Kind,
    pub order: &'static Order,
    pub at: &'static Position,
    pub fighter: &'static Fighter,
    pub powers: &'static Powers,
    pub conditions: &'static Conditions,
}

pub type BodyRef<'a> = BodyItem<'a, 'a>;

impl BodyItem<'_, '_> {
    pub fn is(&self, condition: Condition) -> bool {
        self.conditions.0.has(condition)
    }

    #[inline]
    pub fn has(&self, wanted: Trait) -> bool {
        wanted.is_among(&self.powers.traits)
    }

    pub fn is_player(&self) -> bool {
        *self.order == Order::PLAYER
    }

    pub fn side(&self) -> Side {
        self.fighter.side
    }

    pub fn hardiness(&self) -> Hardiness {
        Hardiness::of(&self.powers.traits, &self.conditions.0)
    }

    pub fn actor(&self, map: &Map) -> Actor {
        IdentityItem { kind: self.kind, order: self.order, at: self.at }.actor(self.side(), map)
    }

    pub fn to_creature(&self) -> Creature {
        let (kind, powers, conditions) = (self.kind.clone(), self.powers.clone(), *self.conditions);
        Creature { kind, order: *self.order, at: *self.at, fighter: *self.fighter, powers, conditions }
    }
}

/// The player and the monsters.
#[derive(SystemParam)]
pub struct Creatures<'w, 's>(Query<'w, 's, Body>);

impl Creatures<'_, '_> {
    /// `None` for the dead.
    pub fn get(&self, entity: Entity) -> Option<BodyRef<'_>> {
        self.living_or_dead(entity).filter(|body| body.fighter.is_alive())
    }

    pub fn living_or_dead(&self, entity: Entity) -> Option<BodyRef<'_>> {
        self.0.get(entity).ok()
    }

    pub fn place_of(&self, entity: Entity) -> Option<Point> {
        self.get(entity).map(|body| body.at.0)
    }

    /// In no order.
    pub fn living(&self) -> impl Iterator<Item = BodyRef<'_>> {
        self.0.iter().filter(|body| body.fighter.is_alive())
    }

    pub fn has_enemy(&self) -> bool {
        self.living().any(|body| body.side() == Side::Enemy)
    }
}

/// The creatures, with the map that they stand on.
#[derive(SystemParam)]
pub struct Room<'w, 's> {
    pub map: Res<'w, Map>,
    creatures: Creatures<'w, 's>,
}

impl<'w, 's> Deref for Room<'w, 's> {
    type Target = Creatures<'w, 's>;

    fn deref(&self) -> &Self::Target {
        &self.creatures
    }
}

impl Room<'_, '_> {
    /// Living or dead.
    pub fn player(&self) -> BodyRef<'_> {
        self.living_or_dead(self.map.player).expect("a run has a player")
    }

    pub fn body_at(&self, cell: Point) -> Option<BodyRef<'_>> {
        self.get(self.map.occupant(cell)?)
    }

    /// In the order of a turn's end.
    pub fn standing_on(&self, cells: &[Point]) -> Vec<Entity> {
        in_order(cells.iter().filter_map(|&cell| self.body_at(cell)).map(|body| (*body.order, body.entity)))
    }

    /// Living or dead.
    pub fn actor(&self, entity: Entity) -> Option<Actor> {
        self.living_or_dead(entity).map(|body| body.actor(&self.map))
    }

    /// In no order.
    pub fn enemies_in_view(&self) -> impl Iterator<Item = BodyRef<'_>> {
        self.living().filter(|body| body.side() == Side::Enemy && self.map.sight.has(body.at.0))
    }

    pub fn sees_an_enemy(&self) -> bool {
        self.enemies_in_view().next().is_some()
    }

    /// Among equals, the one that acts first.
    pub fn nearest_enemy(&self, from: Point, is_fit: impl Fn(Point) -> bool) -> Option<Point> {
        let fit = self.enemies_in_view().filter(|foe| is_fit(foe.at.0));
        fit.min_by_key(|foe| (foe.at.0.distance_squared(from), *foe.order)).map(|foe| foe.at.0)
    }

    /// What a monster means for allies reaches only those of its side.
    pub fn aim_of(&self, monster: &BodyRef, reach: Reach, target: Point, cells: Vec<Point>) -> Aim {
        let mut aim = self.map.aim(reach, monster.at.0, target, cells);
        if let Reach::Allies(_) = reach {
            aim.cells.retain(|&cell| self.body_at(cell).is_some_and(|other| other.side() == monster.side()));
        }
        aim
    }
}

/// Those on the floor.
#[derive(SystemParam)]
pub struct Items<'w, 's>(Query<'w, 's, (Entity, &'static Order, &'static OnFloor)>);

impl Items<'_, '_> {
    /// What has lain longest comes first.
    pub fn those(&self, is_wanted: impl Fn(&Placed<Item>) -> bool) -> Vec<(Entity, Order, &Placed<Item>)> {
        let wanted = self.0.iter().filter(|(.., item)| is_wanted(&item.0));
        in_order(wanted.map(|(entity, &order, item)| (order, (entity, order, &item.0))))
    }
}

/// As `insert_resource`, but several times quicker where there is one already.
pub fn put<R: Resource<Mutability = Mutable>>(world: &mut World, resource: R) {
    match world.get_resource_mut::<R>() {
        Some(mut old) => *old = resource,
        None => world.insert_resource(resource),
    }
}

/// The oldest first, and the player last. Whatever acts on what a query finds must sort it so.
pub fn in_order<T>(found: impl Iterator<Item = (Order, T)>) -> Vec<T> {
    let mut all = Vec::new();
    // `collect` takes a query's items one by one, which costs twice as much in a crowd.
    found.for_each(|each| all.push(each));
    all.sort_unstable_by_key(|&(order, _)| (order == Order::PLAYER, order));
    all.into_iter().map(|(_, each)| each).collect()
}
