//! The choice that comes with each level.

use bevy::prelude::*;

use crate::{
    content::Trait,
    game::core::{
        menus::{
            action::UiAction,
            menu::{Dialog, MenuEntry},
        },
        play::turns::PerksWanted,
        tiles::Tiles,
    },
    presentation::{Voice, traits_text},
    rules::{Command, Knowledge, Status},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(offer);
}

/// Digits choose, for the player may still be pressing letters.
fn offer(_: On<PerksWanted>, (known, tiles): (Res<Knowledge>, Res<Tiles>), mut commands: Commands) {
    let (definitions, offers) = (known.definitions(), known.offers());
    let choices = offers.iter().zip('1'..).enumerate().map(|(index, (&id, key))| {
        let perk = &definitions.perks[id];
        let icon = match perk.traits.first() {
            Some(Trait::Knack(_)) => "icon_perk_words",
            Some(Trait::Health(_) | Trait::Defense(_)) => "icon_perk_body",
            _ => "icon_perk_arms",
        };
        let detail = traits_text(&perk.traits, Voice::You, &known.player.powers.traits, definitions);
        let entry = MenuEntry::new(key, &*perk.name, UiAction::Play(Command::Learn(index))).detail(detail);
        MenuEntry { tile: Some(tiles.set.named(icon)), ..entry }
    });
    if !offers.is_empty() && known.progress.status == Status::Playing {
        let title = format!("Level {}", known.player.growth.choices + 2);
        commands.insert_resource(
            Dialog::question(&title, "Choose one, now or later. It takes no turn.", choices).in_cards(),
        );
    }
}
