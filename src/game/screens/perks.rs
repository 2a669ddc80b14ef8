//! The choice that comes with each level.

use bevy::prelude::*;

use crate::{
    game::{
        deeds::Deed,
        menu::{Choice, Dialog},
    },
    look::{capitalised, traits_text},
    rules::{Board, Command, Status},
};

/// Digits choose, for the player may still be pressing letters.
pub(in crate::game) fn offer_perks(board: Board, mut commands: Commands) {
    let (definitions, offers) = (board.dungeon.definitions(), board.offers());
    let choices = offers.iter().zip('1'..).enumerate().map(|(index, (&id, key))| {
        let perk = &definitions.perks[id];
        Choice::new(key, &*perk.name, Deed::Play(Command::Learn(index)))
            .detail(capitalised(&traits_text(&perk.traits, definitions)))
    });
    if !offers.is_empty() && board.progress.status == Status::Playing {
        let title = format!("Level {}", board.player.growth.choices + 2);
        commands.insert_resource(Dialog::question(&title, "Choose one, now or later. It takes no turn.", choices));
    }
}
