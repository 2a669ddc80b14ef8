//! A run as one value, cheap enough to take and play on in another world for every move of a search.

use bevy::ecs::world::World;

use crate::rules::{floor::FloorState, knowledge::Knowledge, player::Player, world::*};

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
        // No rule reads an item that lies anywhere else.
        let underfoot = known.memory.items.iter().filter(|item| item.at == known.here());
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
