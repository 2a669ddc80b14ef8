//! Previews. A command is rehearsed by the real rules in a second world, so a preview cannot
//! differ from what then happens.

use bevy::ecs::prelude::*;

use super::{Board, Command, Event, Intent, Map, Refusal, Turn, components::*, events::Events, resources::*};
use crate::{
    content::{Air, Durations},
    grid::Point,
};

/// How the turn ends for the player, or for a monster that the player knows of.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Fate {
    pub order: Order,
    pub at: Point,
    /// Zero for the dead.
    pub hp: i32,
    pub conditions: Durations,
    pub intents: Vec<Intent>,
}

#[derive(Clone, Debug)]
pub(crate) struct Forecast {
    pub events: Vec<Event>,
    /// The player's first.
    pub fates: Vec<Fate>,
    pub air: Air,
    /// Whether someone staggers. In a rehearsal they stand still.
    pub by_chance: bool,
    /// Whether something out of sight would change a fate. The rest leaves that something out.
    pub by_unseen: bool,
}

impl Forecast {
    pub fn player(&self) -> &Fate {
        &self.fates[0]
    }

    pub fn fate(&self, order: Order) -> Option<&Fate> {
        self.fates.iter().find(|fate| fate.order == order)
    }

    /// All the damage that the player takes, or that one monster does to them.
    pub fn harm(&self, by: Option<Order>) -> i32 {
        let damage = |event: &Event| match event {
            Event::Hurt { who, damage, cause, .. } if who.is_player() => {
                by.is_none_or(|by| cause.by.as_ref().is_some_and(|doer| doer.order == by)).then_some(*damage)
            }
            _ => None,
        };
        self.events.iter().filter_map(damage).fold(0, i32::saturating_add)
    }
}

/// The second world. It is kept, so that its systems are set up only once.
pub(crate) struct Rehearsal(World);

impl Default for Rehearsal {
    fn default() -> Self {
        let mut world = World::new();
        super::install(&mut world);
        Self(world)
    }
}

impl Rehearsal {
    /// What a command comes to, with a warning if something unseen has a say.
    pub fn forecast(&mut self, board: &Board, command: Command) -> Result<Forecast, Refusal> {
        let mut known = self.of_the_known(board, command)?;
        let truth = self.play(board, command, true);
        known.by_unseen = truth.is_ok_and(|truth| truth.fates != known.fates || truth.by_chance != known.by_chance);
        Ok(known)
    }

    /// The same from what is on screen alone, at half the cost.
    pub fn of_the_known(&mut self, board: &Board, command: Command) -> Result<Forecast, Refusal> {
        self.play(board, command, false)
    }

    fn play(&mut self, board: &Board, command: Command, with_unseen: bool) -> Result<Forecast, Refusal> {
        let action = board.judge(command)?;
        let cast = self.copy(board, with_unseen);
        let world = &mut self.0;
        // Nothing acts while the player travels, and what lies beyond is not theirs to know yet.
        if !matches!(action, super::Action::Travel(_)) {
            // An item can be of use on someone unseen alone, and is then shown to hit nobody.
            let action = super::judge(world, command)
                .or_else(|refusal| if let super::Action::Use { .. } = action { Ok(action) } else { Err(refusal) })?;
            world.insert_resource(action);
            world.run_schedule(Turn);
        }
        let events = std::mem::take(&mut world.resource_mut::<Events>().0);
        let fate = |(entity, order): (Entity, Order)| {
            let alive = world
                .get_entity(entity)
                .ok()
                .and_then(|body| Some((body.get::<Fighter>()?, body.get::<Conditions>()?, body.get::<Position>()?)));
            Fate::of(order, alive.map(|(fighter, conditions, at)| (fighter.hp, conditions.0, at.0)), &events)
        };
        let fates: Vec<_> = cast.into_iter().map(fate).collect();
        let by_chance = world.resource::<Dice>().were_missed;
        Ok(Forecast { air: world.resource::<Map>().air.clone(), events, fates, by_chance, by_unseen: false })
    }

    /// Returns the player and the monsters that they know of.
    fn copy(&mut self, board: &Board, with_unseen: bool) -> Vec<(Entity, Order)> {
        let world = &mut self.0;
        super::state::despawn_all(world);
        // Bevy lists every removed component until a frame ends, and this world has no frames.
        world.clear_trackers();
        let mut map = board.map.clone();
        if !with_unseen {
            map.air.fire.retain(|&cell, _| board.is_visible(cell));
            map.air.gas.retain(|&cell, _| board.is_visible(cell));
        }
        let player = &board.player;
        let body = (
            player.kind.clone(),
            *player.at,
            *player.fighter,
            player.traits.clone(),
            *player.conditions,
            Order::PLAYER,
        );
        let entity = world.spawn((body, *player.player, player.inventory.clone(), player.growth.clone())).id();
        map.standing[player.at.0] = Some(entity);
        let mut cast = vec![(entity, Order::PLAYER)];
        for monster in board.monsters() {
            let is_known = board.is_known(&monster);
            let body =
                || (monster.kind.clone(), *monster.at, *monster.fighter, monster.traits.clone(), *monster.conditions);
            let entity =
                (is_known || with_unseen).then(|| world.spawn((body(), *monster.order, monster.ai.clone())).id());
            map.standing[monster.at.0] = entity;
            map.is_arena &= entity.is_some();
            cast.extend(entity.filter(|_| is_known).map(|entity| (entity, *monster.order)));
        }
        for item in board.items().filter(|item| item.at.0 == board.here()) {
            world.spawn((item.kind.clone(), *item.at, *item.order, Item { spent: 0 }));
        }
        world.insert_resource(map);
        world.insert_resource(board.dungeon.without_other_rooms());
        world.insert_resource(board.progress.clone());
        world.insert_resource(*board.next_order);
        world.insert_resource(Dice { random: None, were_missed: false });
        world.init_resource::<Events>();
        cast
    }
}

impl Fate {
    /// From a turn's events, and the health, conditions and place of one who still has a body.
    pub(super) fn of(order: Order, body: Option<(i32, Durations, Point)>, events: &[Event]) -> Self {
        let intent = |event: &Event| match event {
            Event::Decided { who, intent } if who.order == order => Some(*intent),
            _ => None,
        };
        let (hp, conditions, at) = body.filter(|(hp, ..)| *hp > 0).unwrap_or_default();
        Self { order, at, hp, conditions, intents: events.iter().filter_map(intent).collect() }
    }
}
