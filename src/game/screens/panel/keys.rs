//! The keys that matter now.

use bevy::prelude::*;

use crate::{
    autopilot::commands_here,
    game::{
        core::{
            controls::{Control, Device},
            play::cut_and_write::is_confirmed,
            saves::earlier_turns,
        },
        ui::{Labels, OnClick, UiElement, theme, widgets},
    },
    language::noun,
    presentation::{price_text, shortened},
    rules::{Command, Knowledge},
    run::Journal,
};

pub(super) fn timely(known: &Knowledge, journal: &Journal, labels: &Labels) -> Option<UiElement> {
    let offer = |(index, command): (usize, Command)| {
        let (control, meaning) = match command {
            Command::Move(direction) => (Control::moving(direction), t!("keys-leave-room").to_owned()),
            Command::Descend => (Control::Descend, t!("keys-take-stairs").to_owned()),
            _ => {
                let item = known.item_to_take(known.here())?;
                let meaning = match known.price_at(known.here()) {
                    Some(price) => t!("keys-buy-for", price = price_text(price, known.definitions())),
                    None => t!("timely-take", item = noun(&item.id, known.definitions())),
                };
                (Control::PickUp, shortened(&meaning, 28))
            }
        };
        // Confirming does the first of them, which is how a gamepad gets by with few buttons.
        let key = labels
            .names(control)
            .next()
            .or((index == 0 || *labels.device == Device::Touch).then(|| labels.name(Control::Confirm)))?;
        Some(timely_key(control, &key, &meaning))
    };
    let others = [
        (!known.offers().is_empty(), Control::ChoosePerk, t!("keys-choose-perk")),
        (earlier_turns::can_turn_back(journal, known), Control::TurnBack, t!("keys-undo")),
        (known.dungeon.pack.rules.retries, Control::Retry, t!("keys-retry")),
        (!known.dungeon.current_floor().hint.is_empty(), Control::Hint, t!("keys-hint")),
    ];
    let others = others.into_iter().filter(|(applies, ..)| *applies).map(|(_, control, meaning)| {
        timely_key(control, &labels.names(control).next().unwrap_or_else(|| labels.name(Control::Back)), meaning)
    });
    let wording =
        [(known.can_cut(), Control::Cut, t!("timely-cut")), (known.can_bind(), Control::Page, t!("timely-bind"))];
    let wording = wording.into_iter().filter(|(applies, ..)| *applies).map(|(_, control, meaning)| {
        let fallback = if is_confirmed(control, known) { Control::Confirm } else { Control::Back };
        timely_key(control, &labels.names(control).next().unwrap_or_else(|| labels.name(fallback)), meaning)
    });
    let keys = Vec::from_iter(commands_here(known).take(2).enumerate().filter_map(offer).chain(wording).chain(others));
    (!keys.is_empty()).then(|| widgets::flow(4.0).children(keys))
}

fn timely_key(control: Control, key: &str, meaning: &str) -> UiElement {
    widgets::keyed_button(key, meaning, OnClick::Control(control)).border(UiRect::all(px(theme::PIXEL)), theme::BRASS)
}
