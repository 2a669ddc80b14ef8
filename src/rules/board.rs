use bevy::ecs::{prelude::*, query::QueryData, system::SystemParam};

use super::{components::*, resources::*};
use crate::{content::Id, grid::Point};

#[derive(QueryData)]
pub(crate) struct PlayerData {
    pub entity: Entity,
    pub kind: &'static Kind,
    pub at: &'static Position,
    pub fighter: &'static Fighter,
    pub inventory: &'static Inventory,
    pub player: &'static Player,
}

#[derive(QueryData)]
pub(crate) struct MonsterData {
    pub entity: Entity,
    pub kind: &'static Kind,
    pub at: &'static Position,
    pub fighter: &'static Fighter,
    pub ai: &'static Ai,
    pub confused: Option<&'static Confused>,
    pub order: &'static Order,
}

#[derive(QueryData)]
pub(crate) struct LyingData {
    pub entity: Entity,
    pub kind: &'static Kind,
    pub at: &'static Position,
    order: &'static Order,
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
    kinds: Query<'w, 's, &'static Kind>,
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

    pub fn monster_at(&self, cell: Point) -> Option<MonsterRef<'_>> {
        self.monsters.iter().find(|monster| monster.at.0 == cell)
    }

    /// The items on the floor. What has lain longest comes first.
    pub fn items(&self) -> impl Iterator<Item = LyingRef<'_>> {
        self.items.iter().sort::<&Order>()
    }

    pub fn remains(&self) -> impl Iterator<Item = LyingRef<'_>> {
        self.remains.iter().sort::<&Order>()
    }

    /// The ids of the carried items, in slot order.
    pub fn carried(&self) -> impl Iterator<Item = &Id> {
        self.player.inventory.items.iter().filter_map(|&item| Some(&self.kinds.get(item).ok()?.0))
    }
}
