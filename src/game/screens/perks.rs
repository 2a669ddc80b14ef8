//! The choice that comes with each level.

use bevy::prelude::*;

use crate::{
    game::core::{
        menus::{
            action::UiAction,
            menu::{Dialog, MenuEntry},
        },
        play::turns::PerksWanted,
    },
    presentation::{Voice, traits_text},
    rules::{Command, Knowledge, Status},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(offer);
}

/// Digits choose, for the player may still be pressing letters.
fn offer(_: On<PerksWanted>, known: Res<Knowledge>, mut commands: Commands) {
    let (definitions, offers) = (known.definitions(), known.offers());
    let choices = offers.iter().zip('1'..).enumerate().map(|(index, (&id, key))| {
        let perk = &definitions.perks[id];
        MenuEntry::new(key, &*perk.name, UiAction::Play(Command::Learn(index))).detail(traits_text(
            &perk.traits,
            Voice::You,
            &known.player.powers.traits,
            definitions,
        ))
    });
    if !offers.is_empty() && known.progress.status == Status::Playing {
        let title = format!("Level {}", known.player.growth.choices + 2);
        commands.insert_resource(Dialog::question(&title, "Choose one, now or later. It takes no turn.", choices));
    }
}
