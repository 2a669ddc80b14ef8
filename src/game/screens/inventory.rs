//! The lettered list, for using, dropping and throwing.

use bevy::prelude::*;

use crate::rules::Command;
use crate::{
    content::Item,
    game::{
        core::{
            action::UiAction,
            controls::{Control, HandleInput, Press},
            frame::Phase,
            menu::{MenuEntry, MenuList},
            states::Menu,
            tiles::Tiles,
        },
        ui::{Layer, Ui, column, row, text, theme, widgets},
        view::{PANEL_WIDTH, Viewport},
    },
    presentation::{Noun, capitalised, held_label, item_text, shortened},
    rules::{Knowledge, slot_letter},
};

/// Room under a compact list for the selected item's effect.
const DETAIL_HEIGHT: f32 = 60.0;
const MARGIN: f32 = 12.0;
/// What the card's title, keys and padding take of its height.
const CARD_FRAME: f32 = 112.0;

pub(super) fn plugin(app: &mut App) {
    for purpose in [Menu::Using, Menu::Dropping, Menu::Throwing] {
        app.add_systems(OnEnter(purpose), (|mut menu: ResMut<MenuList>| menu.selected = 0, list_items).chain())
            .add_systems(HandleInput, answer.run_if(in_state(purpose)))
            // Listed anew each frame, because a live reload can change the items.
            .add_systems(Update, (list_items, describe).chain().in_set(Phase::Describe).run_if(in_state(purpose)));
    }
}

fn action_for(purpose: Menu, slot: usize) -> UiAction {
    match purpose {
        Menu::Dropping => UiAction::Play(Command::Drop(slot)),
        Menu::Throwing => UiAction::Throw(slot),
        _ => UiAction::Use(slot),
    }
}

fn list_items(known: Res<Knowledge>, purpose: Res<State<Menu>>, tiles: Res<Tiles>, mut menu: ResMut<MenuList>) {
    let definitions = known.definitions();
    let choices = known.player.inventory.iter().map(|(slot, held)| MenuEntry {
        tile: Some(tiles.set.figure(&held.id, definitions)),
        ..MenuEntry::new(slot_letter(slot), capitalised(&held_label(&known, held)), action_for(**purpose, slot))
            .detail(item_text(&definitions.items[&held.id], &known.player.powers.traits, definitions))
    });
    // Using such gear does what it does, so taking it off needs an entry of its own.
    let is_in_use = |held: &Item| **purpose == Menu::Using && held.worn && definitions.items[&held.id].act.is_some();
    let removals = known.player.inventory.iter().filter(|(_, held)| is_in_use(held)).map(|(slot, held)| {
        let label = format!("Take off {}", shortened(&Noun::of(&held.id, definitions).the(), 28));
        MenuEntry::new(None, label, UiAction::Play(Command::Remove(slot)))
    });
    menu.relist(choices.chain(removals), UiAction::Resume);
}

/// Every letter is a slot here, even one that moves elsewhere.
fn answer(press: Res<Press>, purpose: Res<State<Menu>>, mut menu: ResMut<MenuList>, mut commands: Commands) {
    let action = match press.letter().and_then(|letter| ('a'..='z').position(|slot| slot == letter)) {
        Some(slot) => (!press.is_repeat).then(|| action_for(**purpose, slot)),
        None if press.click.is_some() => Some(UiAction::Resume),
        None => menu.respond(&press),
    };
    action.into_iter().for_each(|action| commands.queue(action));
}

fn describe(
    known: Res<Knowledge>,
    menu: Res<MenuList>,
    purpose: Res<State<Menu>>,
    viewport: Res<Viewport>,
    mut ui: ResMut<Ui>,
) {
    // It opens on the side that the player is not on, and stops short of them.
    let player = viewport.centre_of(known.here()).x;
    let (left, right, space) = match player > viewport.area.x / 2.0 {
        true => (px(MARGIN), auto(), player),
        false => (auto(), px(PANEL_WIDTH + MARGIN), viewport.area.x - player),
    };
    let width = (space - viewport.cell - MARGIN).min(440.0);
    let row_height = if width < 440.0 { 110.0 } else { 62.0 };
    let height = viewport.area.y - 2.0 * MARGIN - CARD_FRAME;
    let list = match menu.choices.len() {
        0 => text("Your pack is empty.", theme::TEXT),
        count if count as f32 * row_height <= height => widgets::choices(&menu, count),
        _ => {
            let pointed = menu.choices.get(menu.hovered.unwrap_or(menu.selected));
            let detail = pointed.map(|choice| text(&choice.detail, theme::BLUE).small());
            column(6.0).child(widgets::compact_choices(&menu, height - DETAIL_HEIGHT)).child(detail)
        }
    };
    let keys = row(20.0)
        .child((!menu.choices.is_empty()).then(|| widgets::keyboard_hint("a–z", "choose")))
        .child(widgets::button(Control::Back, "close"));
    let title = widgets::heading(match **purpose {
        Menu::Dropping => "Drop what?",
        Menu::Throwing => "Throw what?",
        _ => "Use or equip what?",
    });
    let card = widgets::card().padding(14.0, 12.0).pinned(left, px(MARGIN), right, auto()).width(width);
    ui.show(Layer::Screen, card.child(title).child(list).child(keys));
}
