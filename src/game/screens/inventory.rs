//! The lettered list, for using and for dropping.

use bevy::prelude::*;

use crate::{
    game::{
        Phase,
        deeds::Deed,
        input::{Control, HandleInput, Press},
        menu::{Choice, Menu},
        states::Screen,
        ui::{Layer, Ui, row, text, theme, widgets},
        view::{PANEL_WIDTH, Tiles, Viewport},
    },
    look::{capitalised, effect_text},
    rules::{Board, Command, slot_letter},
};

const MARGIN: f32 = 12.0;
/// What the card's title, keys and padding take of its height.
const CARD_FRAME: f32 = 112.0;

pub(super) fn plugin(app: &mut App) {
    for screen in [Screen::Using, Screen::Dropping] {
        app.add_systems(OnEnter(screen), (|mut menu: ResMut<Menu>| menu.selected = 0, list_items).chain())
            .add_systems(HandleInput, answer.run_if(in_state(screen)))
            // Listed anew each frame, because a live reload can change the items.
            .add_systems(Update, (list_items, describe).chain().in_set(Phase::Describe).run_if(in_state(screen)));
    }
}

fn deed(screen: Screen, slot: usize) -> Deed {
    if screen == Screen::Dropping { Deed::Play(Command::Drop(slot)) } else { Deed::Use(slot) }
}

fn list_items(board: Board, screen: Res<State<Screen>>, tiles: Res<Tiles>, mut menu: ResMut<Menu>) {
    let definitions = board.dungeon.definitions();
    let choices = board.carried().enumerate().map(|(slot, item)| Choice {
        tile: Some(tiles.set.figure(item, definitions)),
        ..Choice::new(
            slot_letter(slot),
            capitalised(&widgets::shortened(definitions.name(item), 30)),
            deed(**screen, slot),
        )
        .detail(effect_text(definitions.items[item].effect))
    });
    menu.relist(choices, Deed::Resume);
}

/// Every letter is a slot here, even one that moves elsewhere.
fn answer(press: Res<Press>, screen: Res<State<Screen>>, mut menu: ResMut<Menu>, mut commands: Commands) {
    let deed = match press.letter().and_then(|letter| ('a'..='z').position(|slot| slot == letter)) {
        Some(slot) => (!press.is_repeat).then(|| deed(**screen, slot)),
        None if press.click.is_some() => Some(Deed::Resume),
        None => menu.respond(&press),
    };
    deed.into_iter().for_each(|deed| commands.queue(deed));
}

fn describe(board: Board, menu: Res<Menu>, screen: Res<State<Screen>>, viewport: Res<Viewport>, mut ui: ResMut<Ui>) {
    // It opens on the side that the player is not on, and stops short of them.
    let player = viewport.centre_of(board.here()).x;
    let (left, right, space) = match player > viewport.area.x / 2.0 {
        true => (px(MARGIN), auto(), player),
        false => (auto(), px(PANEL_WIDTH + MARGIN), viewport.area.x - player),
    };
    let width = (space - viewport.cell - MARGIN).min(440.0);
    let row_height = if width < 440.0 { 100.0 } else { 47.0 };
    let height = viewport.area.y - 2.0 * MARGIN - CARD_FRAME;
    let list = match menu.choices.len() {
        0 => text("Your pack is empty.", theme::TEXT),
        count if count as f32 * row_height <= height => widgets::choices(&menu, count),
        _ => widgets::compact_choices(&menu, (height / widgets::COMPACT_ROW).max(1.0) as usize),
    };
    let keys = row(20.0)
        .child((!menu.choices.is_empty()).then(|| widgets::keyboard_hint("a–z", "choose")))
        .child(widgets::button(Control::Back, "close"));
    let title = widgets::heading(if *screen == Screen::Dropping { "Drop what?" } else { "Use what?" });
    let card = widgets::card().padding(14.0, 12.0).pinned(left, px(MARGIN), right, auto()).width(width);
    ui.show(Layer::Screen, card.child(title).child(list).child(keys));
}
