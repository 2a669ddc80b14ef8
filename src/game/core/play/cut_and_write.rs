//! The ways into cutting and writing. What would be refused wherever it is aimed says so at once.

use bevy::prelude::*;

use super::turns::{self, JustRefused};
use crate::{
    autopilot::commands_here,
    content::limits,
    game::core::{
        aiming::cursor::{self, Aiming},
        controls::Control,
        menus::{
            action::UiAction,
            menu::{Dialog, MenuEntry},
            toast::Toast,
        },
        states,
    },
    language::word_name,
    presentation::word_text,
    rules::{Command, Knowledge},
};

fn remark(world: &mut World, text: String) {
    states::resume(world);
    world.insert_resource(Toast(text));
    world.insert_resource(JustRefused::now());
}

/// The rules say why.
fn refuse(world: &mut World, command: Command) {
    turns::play(world, command);
    world.insert_resource(JustRefused::now());
}

pub fn begin_cut(world: &mut World) {
    let known = world.resource::<Knowledge>();
    let page = &known.player.page;
    let is_hopeless = page.ink == 0 || known.is_helpless();
    match known.cuttable().first().map(|monster| monster.at.0) {
        _ if is_hopeless => refuse(world, Command::Cut(0, known.here().into())),
        None => remark(world, t!("cut-no-monster-with", steps = m!("count-step", n = known.craft().range()))),
        Some(at) if page.carried.len() >= limits::CARRIED_WORDS => refuse(world, Command::Cut(0, at.into())),
        Some(_) => cursor::aim(world, Aiming::Cut),
    }
}

pub fn choose_quality(world: &mut World) {
    let known = world.resource::<Knowledge>();
    let definitions = known.definitions();
    let carried = known.player.page.carried.iter().enumerate();
    let writable: Vec<_> = carried
        .filter(|(_, id)| !definitions.words[*id].written(known.dungeon.pack.rules.grammar).is_empty())
        .collect();
    match writable[..] {
        [] => remark(world, t!("cut-you-carry-no").into()),
        [(slot, _)] => begin_writing(world, slot),
        _ => {
            let choices = writable.into_iter().zip('1'..).map(|((slot, id), key)| {
                MenuEntry::new(key, word_name(id, definitions), UiAction::Write(slot)).detail(word_text(
                    id,
                    known.craft(),
                    &known.dungeon.pack,
                ))
            });
            world.insert_resource(Dialog::question(t!("cut-write-which-word"), t!("cut-takes-1-ink"), choices));
        }
    }
}

pub fn begin_writing(world: &mut World, slot: usize) {
    let known = world.resource::<Knowledge>();
    if known.player.page.ink == 0 || known.is_helpless() {
        refuse(world, Command::Write(slot, known.here().into()));
    } else {
        cursor::aim(world, Aiming::Write(slot));
    }
}

/// Whether confirming on the board now does what this control does, which is how a gamepad cuts and opens the page.
pub fn is_confirmed(control: Control, known: &Knowledge) -> bool {
    commands_here(known).next().is_none() && control == if known.can_cut() { Control::Cut } else { Control::Page }
}
