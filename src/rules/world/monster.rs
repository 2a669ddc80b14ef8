//! A monster as one value, for saves, forks and the player's knowledge, and its way to and from components.

use std::{mem::take, ops::Deref, sync::Arc};

use bevy::ecs::{system::EntityCommand, world::EntityWorldMut};

use super::*;
use crate::{
    content::{Definitions, Mind, MonsterSnapshot, RoomSnapshot, Unhashed},
    grid::Point,
};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Monster {
    pub creature: Creature,
    pub mind: Mind,
}

impl Deref for Monster {
    type Target = Creature;

    fn deref(&self) -> &Creature {
        &self.creature
    }
}

impl Monster {
    pub fn new(monster: MonsterSnapshot, order: Order, definitions: &Definitions) -> Self {
        let MonsterSnapshot { id, at, hp, side, conditions, alterations, mind } = monster;
        let kind = &definitions.monsters[&id];
        let (traits, abilities) = (alterations.traits(&kind.traits), alterations.abilities(&kind.abilities));
        let fighter = Fighter::new(kind.stats_with(&traits), hp, side);
        let (powers, conditions) = (Powers { traits, abilities, alterations }, Conditions(conditions));
        Self { creature: Creature { kind: Kind(id), order, at: Position(at), fighter, powers, conditions }, mind }
    }

    pub fn into_snapshot(self) -> MonsterSnapshot {
        let Self { creature: Creature { kind, at, fighter: Fighter { hp, side, .. }, powers, conditions, .. }, mind } =
            self;
        let (id, at, conditions, alterations) = (kind.0, at.0, conditions.0, powers.alterations);
        MonsterSnapshot { id, at, hp, side, conditions, alterations, mind }
    }

    /// The components that every monster has, and a command that adds its others, if it has any.
    pub fn into_parts(mut self, watched: bool, sits_out: bool) -> (Common, Option<impl EntityCommand<Out = ()>>) {
        fn give(entity: &mut EntityWorldMut, component: Option<impl Component>) {
            component.into_iter().for_each(|component| _ = entity.insert(component));
        }
        let Mind { goal, dazed, drugged, cooldowns, .. } = &mut self.mind;
        let ai = Ai { goal: take(goal), dazed: take(dazed), drugged: take(drugged), watched, sits_out };
        let common = (self.creature, ai, Cooldowns(take(cooldowns)));
        let others = Some(self.mind).filter(|rest| *rest != Mind::default()).map(|mind| {
            move |mut entity: EntityWorldMut| {
                let resolve = Resolve { footing: mind.footing, steeled: mind.steeled, gave_way: mind.gave_way };
                give(&mut entity, (resolve != Resolve::default()).then_some(resolve));
                give(&mut entity, mind.wind_up.map(WoundUp));
                give(&mut entity, mind.minion.then_some(Minion));
                give(&mut entity, mind.follows.then_some(Follower));
                give(&mut entity, mind.name.map(Named));
                give(&mut entity, (mind.said > 0).then_some(Said(mind.said)));
                give(&mut entity, mind.carries.map(Carries));
                give(&mut entity, mind.loot.map(Loot));
                give(&mut entity, mind.cut.then_some(IsCut));
                give(&mut entity, mind.extra.map(ExtraWord));
                give(&mut entity, mind.echo.map(Echoing));
            }
        });
        (common, others)
    }
}

/// The components that every monster has.
pub type Common = (Creature, Ai, Cooldowns);
/// The others.
pub type Occasional = (Dead, WoundUp, Minion, Follower, Named, Said, Carries, Loot, IsCut, ExtraWord, Echoing, Resolve);

/// A creature's entity, to be written over. That costs far less than a new one.
#[derive(QueryData)]
#[query_data(mutable)]
pub struct Husk {
    kind: &'static mut Kind,
    order: &'static mut Order,
    at: &'static mut Position,
    fighter: &'static mut Fighter,
    powers: &'static mut Powers,
    conditions: &'static mut Conditions,
}

impl HuskItem<'_, '_> {
    pub fn fill(mut self, Creature { kind, order, at, fighter, powers, conditions }: Creature) {
        (*self.kind, *self.order, *self.at, *self.fighter) = (kind, order, at, fighter);
        (*self.powers, *self.conditions) = (powers, conditions);
    }
}

#[derive(QueryData)]
pub struct WholeMonster {
    body: Body,
    ai: &'static Ai,
    cooldowns: &'static Cooldowns,
    wind_up: Option<&'static WoundUp>,
    minion: Has<Minion>,
    follows: Has<Follower>,
    name: Option<&'static Named>,
    said: Option<&'static Said>,
    carries: Option<&'static Carries>,
    loot: Option<&'static Loot>,
    cut: Has<IsCut>,
    extra: Option<&'static ExtraWord>,
    echo: Option<&'static Echoing>,
    resolve: Option<&'static Resolve>,
}

impl WholeMonsterItem<'_, '_> {
    pub fn to_monster(&self) -> Monster {
        let Resolve { footing, steeled, gave_way } = self.resolve.copied().unwrap_or_default();
        let mind = Mind {
            goal: self.ai.goal,
            dazed: self.ai.dazed,
            drugged: self.ai.drugged,
            cooldowns: self.cooldowns.0.clone(),
            wind_up: self.wind_up.map(|plan| plan.0.clone()),
            minion: self.minion,
            follows: self.follows,
            name: self.name.map(|name| name.0.clone()),
            said: self.said.map_or(0, |said| said.0),
            carries: self.carries.map(|item| item.0.clone()),
            loot: self.loot.map(|item| item.0.clone()),
            cut: self.cut,
            extra: self.extra.map(|word| word.0.clone()),
            echo: self.echo.map(|echo| echo.0),
            footing,
            steeled,
            gave_way,
        };
        Monster { creature: self.body.to_creature(), mind }
    }
}

/// Copies out what is in the room.
#[derive(SystemParam)]
pub struct Census<'w, 's> {
    places: Query<'w, 's, (Entity, &'static Order, &'static Position, Has<WoundUp>), With<Ai>>,
    whole: Query<'w, 's, WholeMonster>,
    pub items: Items<'w, 's>,
}

/// The entities of a room, as values and in their order.
#[derive(Clone, Default)]
pub struct Occupants {
    pub monsters: Vec<Monster>,
    pub items: Vec<(Order, OnFloor)>,
}

impl Census<'_, '_> {
    pub fn monster(&self, entity: Entity) -> Option<Monster> {
        Some(self.whole.get(entity).ok()?.to_monster())
    }

    /// In their order. Each is asked for by where it stands, and whether it is wound up.
    pub fn monsters(&self, is_wanted: impl Fn(Point, bool) -> bool) -> Vec<Monster> {
        let wanted = self.places.iter().filter(|&(_, _, at, is_wound_up)| is_wanted(at.0, is_wound_up));
        let wanted = in_order(wanted.map(|(entity, &order, ..)| (order, entity)));
        self.whole.iter_many(wanted).map(|monster| monster.to_monster()).collect()
    }

    pub fn occupants(&self) -> Occupants {
        let items = self.items.those(|_| true).into_iter().map(|(_, order, item)| (order, OnFloor(item.clone())));
        Occupants { monsters: self.monsters(|_, _| true), items: items.collect() }
    }
}

impl Occupants {
    pub fn into_snapshot(self, map: &Map) -> RoomSnapshot {
        RoomSnapshot {
            terrain: map.terrain.clone(),
            monsters: self.monsters.into_iter().map(Monster::into_snapshot).collect(),
            items: self.items.into_iter().map(|(_, item)| item.0).collect(),
            remains: Arc::unwrap_or_clone(map.remains.clone()),
            air: map.air.clone(),
            signs: Unhashed(Arc::unwrap_or_clone(map.signs.clone())),
            marks: map.marks.clone(),
            facts_heeded: map.facts_heeded,
            inlays: map.inlays.clone(),
        }
    }
}
