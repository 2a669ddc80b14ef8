//! The keys that matter now, and those that always do.

use bevy::prelude::*;

use super::section;
use crate::presentation::price_text;
use crate::rules::Command;
use crate::{
    autopilot::commands_here,
    game::{
        core::controls::Control,
        ui::{Labels, OnClick, UiElement, row, spans, theme, widgets},
    },
    presentation::{Noun, shortened},
    rules::Knowledge,
};

pub(super) fn timely_keys(known: &Knowledge, labels: &Labels) -> Vec<UiElement> {
    let offer = |(index, command): (usize, Command)| {
        let (control, meaning) = match command {
            Command::Move(direction) => (Control::moving(direction), "leave the room".to_owned()),
            Command::Descend => (Control::Descend, "take the stairs".to_owned()),
            _ => {
                let item = known.item_to_take(known.here())?;
                let meaning = match known.price_at(known.here()) {
                    Some(price) => format!("buy it for {}", shortened(&price_text(price, known.definitions()), 22)),
                    None => format!("pick up {}", shortened(&Noun::of(&item.id, known.definitions()).the(), 24)),
                };
                (Control::PickUp, meaning)
            }
        };
        // Confirming does the first of them, which is how a gamepad gets by with few buttons.
        let key = labels.names(control).next().or((index == 0).then(|| labels.name(Control::Confirm)))?;
        Some(timely_key(control, &key, &meaning))
    };
    let others =
        [(!known.offers().is_empty(), Control::ChoosePerk), (known.dungeon.pack.rules.retries, Control::Retry)];
    let others = others.into_iter().filter(|(applies, _)| *applies).map(|(_, control)| {
        timely_key(
            control,
            &labels.names(control).next().unwrap_or_else(|| labels.name(Control::Back)),
            control.meaning(),
        )
    });
    let wording = [(known.can_cut(), Control::Cut, "cut a word"), (known.can_bind(), Control::Page, "bind a word")];
    let wording = wording.into_iter().find(|(applies, ..)| *applies).map(|(_, control, meaning)| {
        let fallback = if commands_here(known).next().is_none() { Control::Confirm } else { Control::Back };
        timely_key(control, &labels.names(control).next().unwrap_or_else(|| labels.name(fallback)), meaning)
    });
    commands_here(known).take(2).enumerate().filter_map(offer).chain(wording).chain(others).collect()
}

pub(super) fn keys(timely: Vec<UiElement>, labels: &Labels) -> UiElement {
    let always = [
        [(Control::Use, "use"), (Control::Drop, "drop"), (Control::Wait, "wait")],
        [(Control::Explore, "explore"), (Control::ToStairs, "stairs"), (Control::ToExit, "exit")],
        [(Control::Look, "look"), (Control::Log, "log"), (Control::Throw, "throw")],
        [(Control::Map, "map"), (Control::Help, "help"), (Control::Back, "pause")],
    ];
    let line = |keys: [(Control, &str); 3]| {
        row(0.0).children(keys.map(|(control, meaning)| {
            widgets::button(control, meaning).style(|node| (node.min_width, node.padding.right) = (px(86), px(6)))
        }))
    };
    section("KEYS")
        .style(|node| node.row_gap = px(3))
        .children(timely)
        .child(widgets::hint(&labels.moving(), "move and attack"))
        .children(always.map(line))
}

fn timely_key(control: Control, key: &str, meaning: &str) -> UiElement {
    let words = spans([(format!("{key}  "), theme::GOLD), (meaning.into(), theme::TEXT)]).small().one_line();
    row(0.0).padding(6.0, 3.0).background(theme::RAISED).on_click(OnClick::Control(control)).child(words)
}
