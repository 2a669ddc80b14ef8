//! Monsters that come and go during play: splitting, summoning, and what follows a death.

use bevy::ecs::prelude::*;

use super::{Actor, Deed, Event, Hardiness, Map, Origin, Stage, components::*, effects::Doer, resources::*};
use crate::{
    content::{Durations, Id, Mind, MonsterSnapshot, Terrain, Trait, total},
    grid::Point,
};

/// Summoning fails while a room has this many minions.
pub(crate) const MOST_MINIONS: usize = 5;

impl Stage<'_, '_> {
    pub fn minions(&self) -> usize {
        let is_minion = |ai: &Ai| ai.mind.minion;
        let are_new = |event: &&Event| matches!(event, Event::Appeared { who, origin: Origin::Summoned } if self.map.occupant(who.at).is_some_and(|entity| !self.bodies.contains(entity)));
        self.bodies.iter().filter(|body| body.fighter.is_alive() && body.ai.is_some_and(is_minion)).count()
            + self.events.0.iter().filter(are_new).count()
    }

    pub fn summon(&mut self, id: &Id, near: Point) {
        if self.minions() < MOST_MINIONS {
            self.appear(id, near, None, true, Origin::Summoned);
        }
    }

    /// A blow that leaves a splitter alive divides its health between two.
    pub fn split(&mut self, entity: Entity, damage: i32) {
        let splits = |body: &super::stage::BodyRef| body.ai.is_some() && body.has(Trait::Splits) && body.fighter.hp > 1;
        let Some(body) = self.body(entity).filter(|body| damage > 0 && splits(body)) else { return };
        let (id, at, half) = (body.kind.0.clone(), body.at.0, body.fighter.hp / 2);
        if self.appear(&id, at, Some(half), true, Origin::Split)
            && let Ok(mut body) = self.bodies.get_mut(entity)
        {
            body.fighter.hp -= half;
        }
    }

    /// On the cell or beside it, as near to the player as can be. Returns whether there was room.
    fn appear(&mut self, id: &Id, near: Point, hp: Option<i32>, minion: bool, origin: Origin) -> bool {
        let (definitions, goal) = (self.dungeon.definitions(), self.at(self.player()));
        let definition = &definitions.monsters[id];
        let hardiness = Hardiness::of(&definition.traits, &Durations::default());
        let is_aquatic = definition.traits.contains(&Trait::Aquatic);
        let suits = |terrain: Terrain| !hardiness.fears(terrain) && (!is_aquatic || terrain.is_water());
        let fits = |&cell: &Point| self.map.is_free(cell) && suits(self.map.terrain[cell]);
        // A boss must not miss a phase for dying in the middle of a pool.
        let regardless = (origin == Origin::Risen && self.map.is_free(near)).then_some(near);
        let beside = || {
            near.neighbours().into_iter().filter(fits).min_by_key(|cell| cell.distance_squared(goal.unwrap_or(near)))
        };
        let Some(at) = Some(near).filter(fits).or_else(beside).or(regardless) else { return false };
        let mind = Mind { goal, minion, ..Mind::default() };
        let monster = MonsterSnapshot {
            id: id.clone(),
            at,
            hp: hp.unwrap_or(definition.stats().hp),
            conditions: Durations::default(),
            mind,
        };
        let order = self.next_order.take();
        let entity = self.commands.spawn(monster_bundle(&monster, order, definitions)).id();
        self.occupy(at, entity);
        let who = Actor { order, monster: Some(monster.id), at, seen: self.map.visible[at] };
        self.tell(Event::Appeared { who, origin });
        true
    }

    /// Plays out each death, and those that it causes.
    pub fn settle(&mut self) {
        while let Some((entity, killer)) = self.fallen.pop_front() {
            let (Ok(body), Some(who)) = (self.bodies.get(entity), self.actor(entity)) else { continue };
            let Some(Mind { loot, minion, .. }) = body.ai.map(|ai| ai.mind.clone()) else { continue };
            let traits = body.traits.clone();
            let has_fallen =
                self.map.terrain[who.at] == Terrain::Chasm && !Hardiness::of(&traits, &body.conditions.0).flies;
            if !minion {
                self.gain_experience(self.dungeon.definitions().monsters[&body.kind.0].experience);
                let fed = self.body(self.player()).filter(|_| killer == Some(Order::PLAYER));
                self.heal(self.player(), fed.map_or(0, |player| total!(player.traits, Feeds)), None);
            }
            if let Some(loot) = loot {
                self.lay_down(loot, 0, who.at);
            }
            for each in traits.iter() {
                match each {
                    _ if has_fallen => {}
                    Trait::OnDeath(act) => {
                        let aim =
                            self.monsters_aim(act.reach, who.at, who.at, self.map.cover(act.reach, who.at, who.at));
                        self.perform(&Doer { entity, item: None }, Deed::Burst, &act.effects, &aim);
                    }
                    Trait::Becomes(id) => drop(self.appear(id, who.at, None, minion, Origin::Risen)),
                    _ => {}
                }
            }
        }
    }
}

pub(super) fn leave_remains(
    mut commands: Commands,
    mut monsters: Query<(Entity, &Fighter, &Position, &Ai, &mut Order)>,
    map: Res<Map>,
    mut next_order: ResMut<NextOrder>,
) {
    let mut dead: Vec<_> = monsters.iter_mut().filter(|(_, fighter, ..)| !fighter.is_alive()).collect();
    dead.sort_by_key(|(.., order)| **order);
    for (entity, _, at, ai, mut order) in dead {
        if ai.mind.minion || map.terrain[at.0].is_gulf() {
            commands.entity(entity).despawn();
        } else {
            *order = next_order.take();
            commands.entity(entity).remove::<(Fighter, Ai, Traits, Conditions)>().insert(Remains);
        }
    }
}
