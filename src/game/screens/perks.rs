//! The choice that comes with each level.

use bevy::prelude::*;

use crate::{
    content::{Knack, Trait},
    game::core::{
        menus::{
            action::UiAction,
            menu::{Dialog, MenuEntry},
        },
        play::turns::PerksWanted,
        tiles::Tiles,
    },
    language::told,
    presentation::{Voice, traits_text},
    rules::{Command, Knowledge, Status},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(offer);
}

fn icon_of(first: Option<&Trait>) -> &'static str {
    match first {
        Some(Trait::Health(_)) => "icon_perk_body",
        Some(Trait::Defense(_)) => "verb_shield",
        Some(Trait::Sorcery(_)) => "spark_wand",
        Some(Trait::Charges(_)) => "recharge_scroll",
        Some(Trait::Shoves(_)) => "ram_charm",
        Some(Trait::Thorns(_)) => "spiked_coat",
        Some(Trait::Ambushes) => "dagger",
        Some(Trait::Braced) => "anchor_charm",
        Some(Trait::Knack(knack)) => match knack {
            Knack::Ink(_) => "icon_ink",
            Knack::Range(_) => "spectacles",
            Knack::Wider(_) => "brush",
            Knack::Stride(_) => "skates",
            Knack::Lasting(_) | Knack::QuickWriting => "icon_write",
            Knack::Rested(_) | Knack::Refrain => "metronome",
            Knack::Stronger(..) | Knack::Terse(_) => "whetstone",
            Knack::CountsAs(..) => "ribbon",
            Knack::OnCut(_) | Knack::CutsBoth | Knack::QuickCuts => "paper_knife",
            Knack::KeepsWords => "blotter",
            Knack::Lines(_) | Knack::SecondVerbs => "icon_perk_words",
        },
        _ => "icon_perk_arms",
    }
}

/// Digits choose, for the player may still be pressing letters.
fn offer(_: On<PerksWanted>, (known, tiles): (Res<Knowledge>, Res<Tiles>), mut commands: Commands) {
    let (definitions, offers) = (known.definitions(), known.offers());
    let choices = offers.iter().zip('1'..).enumerate().map(|(index, (&id, key))| {
        let perk = &definitions.perks[id];
        let detail = traits_text(&perk.traits, Voice::You, &known.player.powers.traits, definitions);
        let entry = MenuEntry::new(key, told(&perk.name), UiAction::Play(Command::Learn(index))).detail(detail);
        MenuEntry { tile: Some(tiles.set.named(icon_of(perk.traits.first()))), ..entry }
    });
    if !offers.is_empty() && known.progress.status == Status::Playing {
        let title = t!("perks-level", choices = known.player.growth.choices + 2);
        commands.insert_resource(Dialog::question(&title, t!("perks-choose-one-now"), choices).in_cards());
    }
}
