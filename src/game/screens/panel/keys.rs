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
    presentation::{Noun, price_text, shortened},
    rules::{Command, Knowledge},
    run::Journal,
};

pub(super) fn timely(known: &Knowledge, journal: &Journal, labels: &Labels) -> Option<UiElement> {
    let offer = |(index, command): (usize, Command)| {
        let (control, meaning) = match command {
            Command::Move(direction) => (Control::moving(direction), "leave the room".to_owned()),
            Command::Descend => (Control::Descend, "take the stairs".to_owned()),
            _ => {
                let item = known.item_to_take(known.here())?;
                let meaning = match known.price_at(known.here()) {
                    Some(price) => format!("buy it for {}", shortened(&price_text(price, known.definitions()), 14)),
                    None => format!("take {}", shortened(Noun::of(&item.id, known.definitions()).bare(), 19)),
                };
                (Control::PickUp, meaning)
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
        (!known.offers().is_empty(), Control::ChoosePerk, "choose a perk"),
        (earlier_turns::can_turn_back(journal, known), Control::TurnBack, "undo"),
        (known.dungeon.pack.rules.retries, Control::Retry, "retry"),
        (!known.dungeon.current_floor().hint.is_empty(), Control::Hint, "hint"),
    ];
    let others = others.into_iter().filter(|(applies, ..)| *applies).map(|(_, control, meaning)| {
        timely_key(control, &labels.names(control).next().unwrap_or_else(|| labels.name(Control::Back)), meaning)
    });
    let wording = [(known.can_cut(), Control::Cut, "cut a word"), (known.can_bind(), Control::Page, "bind a word")];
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
