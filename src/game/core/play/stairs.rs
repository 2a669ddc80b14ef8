//! The choice of a floor to go down to.

use bevy::prelude::*;

use crate::{
    game::core::{
        menus::{
            action::UiAction,
            menu::{Dialog, MenuEntry},
        },
        tiles::Tiles,
    },
    language::{capitalised, commas, told, word_name},
    presentation::{FloorBelow, Scenery, floors_below, lack_text, word_text},
    rules::{Command, Knowledge},
};

/// If the command would leave the floor, and several lie below or it is too soon.
pub(super) fn choice_of_floors(known: &Knowledge, tiles: &Tiles, command: Command) -> Option<Dialog> {
    let below = known.leaves_the_floor(command).then(|| floors_below(known))?;
    let lack = lack_text(&known.dungeon);
    if below.len() < 2 {
        return lack.map(|lack| {
            Dialog::confirm(t!("stairs-not-yet"), lack, t!("stairs-go-down-anyway"), UiAction::Dare(command))
        });
    }
    let words = below.iter().any(|floor| !floor.words.is_empty());
    let words = words.then(|| MenuEntry::new('w', t!("stairs-what-words-do"), UiAction::ExamineWords(command)));
    let choices =
        below.into_iter().enumerate().zip('1'..).map(|((choice, FloorBelow { floor, title, text, .. }), key)| {
            let tile = Some(tiles.set.wall_face(Scenery::of(&known.dungeon.pack, floor)));
            MenuEntry { tile, ..MenuEntry::new(key, title, UiAction::Dare(Command::DescendTo(choice))).detail(text) }
        });
    let question =
        Dialog::question(t!("stairs-which-way-down"), lack.unwrap_or(t!("stairs-there-no-coming").into()), choices);
    Some(question.in_cards().with_aside(words))
}

/// Every key that chooses leads back to the floors.
pub fn examine_words(world: &mut World, command: Command) {
    let known = world.resource::<Knowledge>();
    let (below, pack, back) = (floors_below(known), &known.dungeon.pack, UiAction::Play(command));
    let mut listed = Vec::new();
    let mut entries = Vec::new();
    for &word in below.iter().flat_map(|floor| &floor.words) {
        if !listed.contains(&word) {
            let floors = below.iter().filter(|floor| floor.words.contains(&word));
            let names = Vec::from_iter(floors.map(|floor| told(&pack.floors[floor.floor].name)));
            let place = if names.len() == below.len() { t!("stairs-either-way").into() } else { commas(&names).text() };
            let label = format!("{} ({place})", capitalised(&word_name(word, &pack.definitions)));
            entries.push(MenuEntry::new(None, label, back.clone()).detail(word_text(word, known.craft(), pack)));
            listed.push(word);
        }
    }
    let mut dialog = Dialog::question(t!("stairs-words-below"), "", entries);
    dialog.menu.back = Some(back);
    world.insert_resource(dialog);
}
