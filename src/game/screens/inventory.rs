//! The lettered list, for using, dropping and throwing.

use bevy::prelude::*;

use crate::{
    game::{
        Phase,
        deeds::Deed,
        input::{Control, HandleInput, Press},
        menu::{Choice, Menu},
        states::Screen,
        ui::{Layer, Ui, column, row, text, theme, widgets},
        view::{PANEL_WIDTH, Tiles, Viewport},
    },
    look::{capitalised, held_label, item_text},
    rules::{Board, Command, slot_letter},
};

/// Room under a compact list for the selected item's effect.
const DETAIL_HEIGHT: f32 = 60.0;
const MARGIN: f32 = 12.0;
/// What the card's title, keys and padding take of its height.
const CARD_FRAME: f32 = 112.0;

pub(super) fn plugin(app: &mut App) {
    for screen in [Screen::Using, Screen::Dropping, Screen::Throwing] {
        app.add_systems(OnEnter(screen), (|mut menu: ResMut<Menu>| menu.selected = 0, list_items).chain())
            .add_systems(HandleInput, answer.run_if(in_state(screen)))
            // Listed anew each frame, because a live reload can change the items.
            .add_systems(Update, (list_items, describe).chain().in_set(Phase::Describe).run_if(in_state(screen)));
    }
}

fn deed(screen: Screen, slot: usize) -> Deed {
    match screen {
        Screen::Dropping => Deed::Play(Command::Drop(slot)),
        Screen::Throwing => Deed::Throw(slot),
        _ => Deed::Use(slot),
    }
}

fn list_items(board: Board, screen: Res<State<Screen>>, tiles: Res<Tiles>, mut menu: ResMut<Menu>) {
    let definitions = board.dungeon.definitions();
    let choices = board.player.inventory.iter().map(|(slot, held)| Choice {
        tile: Some(tiles.set.figure(&held.id, definitions)),
        ..Choice::new(
            slot_letter(slot),
            capitalised(&widgets::shortened(&held_label(&board, held), 36)),
            deed(**screen, slot),
        )
        .detail(item_text(&definitions.items[&held.id], definitions))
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
    let title = widgets::heading(match **screen {
        Screen::Dropping => "Drop what?",
        Screen::Throwing => "Throw what?",
        _ => "Use or equip what?",
    });
    let card = widgets::card().padding(14.0, 12.0).pinned(left, px(MARGIN), right, auto()).width(width);
    ui.show(Layer::Screen, card.child(title).child(list).child(keys));
}
