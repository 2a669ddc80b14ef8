//! One bot's go at one room, a command at a time.

use bevy::ecs::world::World;

use super::bots::{Ambition, Bot, Temper};
use crate::{
    rules::{self, Knowledge, Status},
    save::Save,
};

/// A bot that lasts this many commands has survived.
const MOST_COMMANDS: u32 = 300;

pub(crate) struct Sparring {
    world: World,
    bot: Bot,
    place: (usize, usize),
    commands: u32,
}

impl Sparring {
    pub fn of(Save { pack, state, .. }: Save, temper: Temper) -> Self {
        let (mut world, bot, place) =
            (World::new(), Bot::new(temper, Ambition::Free, state.seed), (state.floor, state.room));
        rules::install(&mut world);
        rules::restore(&mut world, pack, state);
        Self { world, bot, place, commands: 0 }
    }

    /// Whether the bot has survived, once it has died, left the room or run out of things to do.
    pub fn advance(&mut self) -> Option<bool> {
        let known = self.world.resource::<Knowledge>();
        let is_on = known.progress.status == Status::Playing && known.dungeon.place() == self.place;
        let Some(command) = (is_on && self.commands < MOST_COMMANDS).then(|| self.bot.decide(known)).flatten() else {
            return Some(known.progress.status != Status::Dead);
        };
        self.commands += 1;
        self.world.clear_trackers();
        _ = rules::step(&mut self.world, command);
        None
    }
}
