//! A run as one value, cheap enough to take and play on in another world for every move of a search.

use std::{collections::BTreeMap, sync::Arc};

use bevy::ecs::world::World;
use rand::Rng;

use crate::{
    content::{Item, Placed, RoomSnapshot, Terrain, fingerprint},
    grid::Grid,
    rules::{
        floor::FloorState,
        knowledge::Knowledge,
        player::{Hero, Player},
        world::{Creature, Dungeon, Monster, Progress, *},
    },
};

#[derive(Clone)]
pub(crate) struct Fork {
    pub(super) globals: Globals,
    pub(super) player: Player,
    pub(super) occupants: Occupants,
    /// `None` for an imagined run, in which nobody learns anything or leaves the room.
    pub(super) beyond: Option<(FloorState, Knowledge)>,
}

impl Fork {
    /// `None` while the world holds no run.
    pub fn of(world: &mut World) -> Option<Self> {
        Simulation::scope(world, |sim| Self {
            globals: sim.globals(),
            player: sim.to_player(),
            occupants: sim.occupants(),
            beyond: sim.world.get_resource::<FloorState>().cloned().zip(sim.world.get_resource().cloned()),
        })
    }

    /// The run as the player would imagine it. It has no dice.
    pub fn imagined(known: &Knowledge) -> Self {
        let map = known.imagined_map();
        let mut next_order = NextOrder(known.monsters.last().map_or(Order::PLAYER, |monster| monster.order));
        // No rule reads an item that lies further off than where a boulder would roll.
        let underfoot = known.memory.items.iter().filter(|item| item.at.steps_to(known.here()) <= 2);
        let items = underfoot.map(|item| (next_order.take(), OnFloor(item.clone()))).collect();
        let dice = Dice { random: None, were_missed: false };
        Self {
            globals: Globals { map, dungeon: known.dungeon.clone(), progress: known.progress, dice, next_order },
            player: known.player.clone(),
            occupants: Occupants { monsters: known.monsters.clone(), items },
            beyond: None,
        }
    }

    /// Replaces whatever run a world holds. The world must have the rules installed.
    pub fn load(self, world: &mut World) {
        Simulation::begin(world, self.globals, self.player, self.occupants);
        match self.beyond {
            Some((floor, known)) => {
                world.insert_resource(floor);
                world.insert_resource(known);
            }
            None => {
                world.remove_resource::<FloorState>();
                world.remove_resource::<Knowledge>();
            }
        }
    }
}

/// The hash of the rooms that were left behind, kept because they seldom change.
#[derive(Default)]
pub(crate) struct RoomsKey(Option<(Arc<BTreeMap<usize, Arc<RoomSnapshot>>>, u64)>);

/// What a solver asks.
impl Fork {
    pub fn dungeon(&self) -> &Dungeon {
        &self.globals.dungeon
    }

    pub fn progress(&self) -> Progress {
        self.globals.progress
    }

    pub fn terrain(&self) -> &Grid<Terrain> {
        &self.globals.map.terrain
    }

    pub fn monsters(&self) -> &[Monster] {
        &self.occupants.monsters
    }

    pub fn items(&self) -> impl Iterator<Item = &Placed<Item>> {
        self.occupants.items.iter().map(|(_, item)| &item.0)
    }

    pub fn left_behind(&self) -> impl Iterator<Item = (usize, &RoomSnapshot)> {
        self.beyond.iter().flat_map(|(floor, _)| floor.left_behind.iter()).map(|(&index, room)| (index, &**room))
    }

    pub fn hero(&self) -> Hero {
        self.player.clone().into_hero()
    }

    pub fn known(&self) -> Option<&Knowledge> {
        self.beyond.as_ref().map(|(_, known)| known)
    }

    /// The same for two runs that will go on alike, but for the count of turns and what the player remembers.
    pub fn key(&self, rooms: &mut RoomsKey) -> u64 {
        let (Globals { map, dungeon, dice, .. }, player) = (&self.globals, &self.player);
        let left_behind = self.beyond.as_ref().map(|(floor, _)| match &rooms.0 {
            Some((known, key)) if Arc::ptr_eq(known, &floor.left_behind) => *key,
            _ => rooms.0.insert((floor.left_behind.clone(), fingerprint(&floor.left_behind))).1,
        });
        let body = |creature: &Creature| {
            let Creature { kind, at, fighter, powers, conditions, .. } = creature;
            fingerprint(&(&kind.0, at.0, fighter.hp, fighter.side, &powers.alterations, conditions.0))
        };
        let monsters = Vec::from_iter(self.monsters().iter().map(|monster| (body(monster), &monster.ai.mind)));
        // Only the order within a pile matters.
        let mut items = Vec::from_iter(self.items());
        items.sort_by_key(|item| item.at);
        let hero = (body(player), &player.inventory, &player.growth, &player.page, &player.stash);
        let room = (
            Vec::from_iter(map.terrain.values().iter().map(|&terrain| terrain as u8)),
            &map.air,
            &map.marks,
            monsters,
            items,
        );
        let upcoming = dice.random.clone().map(|mut random| random.next_u64());
        fingerprint(&(dungeon.place(), &dungeon.facts, left_behind, hero, room, upcoming))
    }
}
