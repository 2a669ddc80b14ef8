//! Monsters that come during play. Each exists at once, and sits out the rest of the turn.

use bevy::ecs::entity::Entity;

use crate::{
    content::{Id, Mind, MonsterSnapshot, Side, Terrain, Trait},
    grid::Point,
    rules::world::*,
};

/// Summoning fails while a room has this many minions.
const MOST_MINIONS: usize = 5;
/// Splitting fails while it has this many.
const MOST_HALVES: usize = 32;
/// In a room with this many monsters, a death raises one at most.
const MOST_MONSTERS: usize = 256;
/// A newcomer can die and bring another at once, so without this a turn might never end.
const MOST_NEWCOMERS_A_TURN: usize = 256;

impl Simulation<'_> {
    /// Of one side, or of all.
    fn minions(&self, side: Option<Side>) -> usize {
        let counts = |body: &BodyRef| body.fighter.is_alive() && side.is_none_or(|side| side == body.side());
        self.bodies().filter(|body| counts(body) && body.ai.is_some_and(|ai| ai.mind.minion)).count()
    }

    /// A monster counts those of its own side alone, so that the player's cannot crowd them out.
    pub fn has_room_for_minion(&self, summoner: Entity) -> bool {
        let master = self.body_or_corpse(summoner).filter(|body| body.ai.is_some());
        self.minions(master.map(|body| body.side())) < MOST_MINIONS
    }

    /// What would rise again for ever is a minion, so that there is nothing to farm.
    pub fn rise(&mut self, id: &Id, at: Point, fallen: &Mind, is_extra: bool) {
        if !is_extra || self.bodies().filter(|body| body.fighter.is_alive()).count() <= MOST_MONSTERS {
            let mut risen = MonsterSnapshot::new(id, at, self.dungeon.definitions());
            risen.mind.minion = fallen.minion || self.dungeon.definitions().endless.contains(id);
            // Or a line could hold each phase of a boss in turn.
            risen.mind.gave_way = fallen.gave_way;
            self.appear(risen, SpawnReason::Risen);
        }
    }

    /// What a monster summons takes its side. What the player summons has the side that it is defined with.
    pub fn summon(&mut self, summoner: Entity, id: &Id, near: Point) {
        if self.has_room_for_minion(summoner) {
            let mut minion = MonsterSnapshot::new(id, near, self.dungeon.definitions());
            let master = self.body_or_corpse(summoner).filter(|body| body.ai.is_some());
            (minion.side, minion.mind.minion) = (master.map_or(minion.side, |body| body.side()), true);
            self.appear(minion, SpawnReason::Summoned);
        }
    }

    /// A blow that leaves a splitter alive divides its health between two that are alike.
    pub fn split(&mut self, entity: Entity, damage: i32) {
        let splits = |body: &BodyRef| body.ai.is_some() && body.has(Trait::Splits) && body.fighter.hp > 1;
        let Some(body) =
            self.body(entity).filter(|body| damage > 0 && splits(body) && self.minions(None) < MOST_HALVES)
        else {
            return;
        };
        let (hp, side, alterations) = (body.fighter.hp / 2, body.side(), body.powers.alterations.clone());
        let whole = MonsterSnapshot::new(&body.kind.0, body.at.0, self.dungeon.definitions());
        let mut half = MonsterSnapshot { hp, side, alterations, ..whole };
        half.mind.minion = true;
        if self.appear(half, SpawnReason::Split)
            && let Some(mut body) = self.body_mut(entity)
        {
            body.fighter.hp -= hp;
        }
    }

    /// On its cell or beside it, as near to the player as can be. Returns whether there was room.
    pub fn appear(&mut self, mut newcomer: MonsterSnapshot, reason: SpawnReason) -> bool {
        if self.tally.newcomers >= MOST_NEWCOMERS_A_TURN {
            return false;
        }
        let (near, goal) = (newcomer.at, self.at(self.player()));
        let traits = newcomer.alterations.traits(&self.dungeon.definitions().monsters[&newcomer.id].traits);
        let (hardiness, is_aquatic) = (Hardiness::of(&traits, &newcomer.conditions), traits.contains(&Trait::Aquatic));
        let suits = |terrain: Terrain| !hardiness.fears(terrain) && (!is_aquatic || terrain.is_water());
        let fits = |&cell: &Point| self.map.is_free(cell) && suits(self.map.terrain[cell]);
        // A boss must not miss a phase for dying in the middle of a pool.
        let regardless = (reason == SpawnReason::Risen && self.map.is_free(near)).then_some(near);
        let beside = || {
            near.neighbours().into_iter().filter(fits).min_by_key(|cell| cell.distance_squared(goal.unwrap_or(near)))
        };
        let Some(at) = Some(near).filter(fits).or_else(beside).or(regardless) else { return false };
        (newcomer.at, newcomer.mind.goal) = (at, goal);
        self.map.has_allies |= newcomer.side == Side::Ally;
        let monster = Monster::new(newcomer, self.next_order.take(), self.dungeon.definitions());
        let entity = self.spawn(monster);
        self.occupy(at, entity);
        (self.tally.newcomers, self.map.ways_may_differ) = (self.tally.newcomers + 1, true);
        self.tell_about(entity, |who| Event::Appeared { who, reason });
        true
    }
}
