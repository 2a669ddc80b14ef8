use bevy::ecs::{prelude::*, query::QueryData, system::SystemParam};

use super::{Growth, Inventory, Map, components::*, resources::*};
use crate::{
    content::{Condition, Id, Terrain},
    grid::Point,
};

#[derive(QueryData)]
pub(crate) struct PlayerData {
    pub entity: Entity,
    pub kind: &'static Kind,
    pub at: &'static Position,
    pub fighter: &'static Fighter,
    pub traits: &'static Traits,
    pub conditions: &'static Conditions,
    pub inventory: &'static Inventory,
    pub growth: &'static Growth,
    pub player: &'static Player,
}

#[derive(QueryData)]
pub(crate) struct MonsterData {
    pub entity: Entity,
    pub kind: &'static Kind,
    pub at: &'static Position,
    pub fighter: &'static Fighter,
    pub ai: &'static Ai,
    pub traits: &'static Traits,
    pub conditions: &'static Conditions,
    pub order: &'static Order,
}

#[derive(QueryData)]
pub(crate) struct LyingData {
    pub entity: Entity,
    pub kind: &'static Kind,
    pub at: &'static Position,
    pub order: &'static Order,
    pub item: Option<&'static Item>,
}

pub(crate) type MonsterRef<'a> = MonsterDataItem<'a, 'a>;
pub(crate) type LyingRef<'a> = LyingDataItem<'a, 'a>;

/// A read-only look at the run. The judge, previews, saves and the view all read through it.
/// A system that takes it is skipped while there is no run.
#[derive(SystemParam)]
pub(crate) struct Board<'w, 's> {
    pub player: Single<'w, 's, PlayerData>,
    pub map: Res<'w, Map>,
    pub dungeon: Res<'w, Dungeon>,
    pub progress: Res<'w, Progress>,
    monsters: Query<'w, 's, MonsterData>,
    items: Query<'w, 's, LyingData, With<Item>>,
    remains: Query<'w, 's, LyingData, With<Remains>>,
    pub(super) next_order: Res<'w, NextOrder>,
}

impl Board<'_, '_> {
    pub fn here(&self) -> Point {
        self.player.at.0
    }

    pub fn is_visible(&self, cell: Point) -> bool {
        self.map.visible.is_set(cell)
    }

    /// In the order they act.
    pub fn monsters(&self) -> impl Iterator<Item = MonsterRef<'_>> {
        self.monsters.iter().sort::<&Order>()
    }

    /// The nearest first, and among equals the one that acts first.
    pub fn visible_monsters(&self) -> Vec<MonsterRef<'_>> {
        let mut visible: Vec<_> = self.monsters.iter().filter(|monster| self.is_visible(monster.at.0)).collect();
        visible.sort_by_key(|monster| (monster.at.0.distance_squared(self.here()), *monster.order));
        visible
    }

    /// The ids of the monsters and items in view, in no order.
    pub fn kinds_in_view(&self) -> impl Iterator<Item = &Id> {
        let monsters = self.monsters.iter().map(|monster| (monster.at, monster.kind));
        let all = monsters.chain(self.items.iter().map(|item| (item.at, item.kind)));
        all.filter(|(at, _)| self.is_visible(at.0)).map(|(_, kind)| &kind.0)
    }

    pub fn monster_at(&self, cell: Point) -> Option<MonsterRef<'_>> {
        self.monsters.get(self.map.occupant(cell)?).ok()
    }

    /// The items on the floor. What has lain longest comes first.
    pub fn items(&self) -> impl Iterator<Item = LyingRef<'_>> {
        self.items.iter().sort::<&Order>()
    }

    pub fn remains(&self) -> impl Iterator<Item = LyingRef<'_>> {
        self.remains.iter().sort::<&Order>()
    }

    /// In view, or given away by the cells that its wind-up marks.
    pub fn is_known(&self, monster: &MonsterRef) -> bool {
        self.is_visible(monster.at.0) || monster.ai.mind.wind_up.is_some()
    }

    /// The cells that wound-up attacks will hit, some perhaps twice.
    pub fn marked_cells(&self) -> impl Iterator<Item = Point> {
        self.monsters
            .iter()
            .filter_map(|monster| monster.ai.mind.wind_up.as_ref())
            .flat_map(|plan| plan.cells.iter().copied())
    }

    /// Whether no step can do harm, as far as the player knows.
    pub fn is_calm(&self) -> bool {
        let (map, air) = (&self.map, &self.map.air);
        let is_hazard = |cell: Point| {
            map.terrain.is(cell, |terrain| terrain.is_gulf() || terrain.is_trap() || terrain == Terrain::Lamp)
        };
        !self.monsters.iter().any(|monster| self.is_known(&monster))
            && !air.fire.keys().chain(air.gas.keys()).any(|&cell| self.is_visible(cell))
            && !self.here().neighbours().into_iter().chain([self.here()]).any(is_hazard)
            && ![Condition::Burning, Condition::Poisoned].into_iter().any(|harm| self.player.conditions.0.has(harm))
    }

    /// The perks that can be chosen now.
    pub fn offers(&self) -> Vec<&Id> {
        self.player.growth.offers(&self.dungeon.pack, self.dungeon.seed)
    }
}
