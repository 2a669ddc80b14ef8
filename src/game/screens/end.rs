//! Death and victory. The card stands where the side panel was, so the last room stays in view.

use bevy::prelude::*;

use crate::game::core::drafts::EarlierTurns;
use crate::{
    game::{
        core::{
            action::{Destination, UiAction},
            controls::HandleInput,
            frame::Phase,
            menu::{MenuEntry, MenuList, answer_list},
            states::Screen,
            tiles::Tiles,
        },
        ui::{Face, Layer, Ui, text, theme, tile, widgets},
        view::PANEL_WIDTH,
    },
    presentation::{place_name, shortened},
    rules::{Knowledge, Status},
    run::Journal,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::End), list_choices)
        .add_systems(HandleInput, answer_list.run_if(in_state(Screen::End)))
        .add_systems(Update, describe.in_set(Phase::Describe).run_if(in_state(Screen::End)));
}

/// No hotkey here is a key that moves, for the player may still be pressing those.
fn list_choices(known: Res<Knowledge>, earlier: Res<EarlierTurns>, mut menu: ResMut<MenuList>) {
    let to_menu = UiAction::Leave(Destination::MainMenu);
    let mut choices = [
        MenuEntry::new('m', "Main menu", to_menu.clone()),
        MenuEntry::new('r', "Same seed again", UiAction::Leave(Destination::SameSeed)),
        MenuEntry::new('p', "Retry this floor", UiAction::Leave(Destination::FloorStart)).detail("marked as practice"),
        MenuEntry::new('v', "Read the log", UiAction::Go(Screen::Log)),
        MenuEntry::new('q', "Quit", UiAction::Leave(Destination::Desktop)),
    ];
    if known.dungeon.pack.rules.retries && known.progress.status == Status::Dead {
        choices[1] = MenuEntry::new('s', "Start from the first floor", UiAction::Leave(Destination::SameSeed));
        choices[2] = MenuEntry::new('r', "Try this floor again", UiAction::Leave(Destination::FloorStart));
        choices.swap(0, 2);
    }
    let can_turn_back = !earlier.is_empty() && known.progress.status == Status::Dead;
    let turn_back = can_turn_back.then(|| MenuEntry::new('a', "Turn back", UiAction::Leave(Destination::TurnBefore)));
    *menu = MenuList::new(turn_back.into_iter().chain(choices), to_menu);
}

fn describe(known: Res<Knowledge>, journal: Res<Journal>, menu: Res<MenuList>, tiles: Res<Tiles>, mut ui: ResMut<Ui>) {
    let dungeon = &known.dungeon;
    let place = place_name(&dungeon.pack, dungeon.floor, dungeon.room);
    let (emblem, title, colour, story) = match (known.progress.status, &journal.killed_by) {
        (Status::Won, _) => {
            let pack = &dungeon.pack;
            let story = if pack.victory.is_empty() {
                format!("You came through {} alive.", pack.name)
            } else {
                pack.victory.clone()
            };
            (pack.goal.as_ref().map_or("first_page", |goal| &goal.tile), "You win", theme::GOLD, story)
        }
        (_, killer) => (
            "remains",
            "You died",
            theme::ALARM,
            format!("Killed by {} in {place}.", killer.as_deref().unwrap_or("something unknown")),
        ),
    };
    let progress = format!("Floor {} of {}, turn {}", dungeon.depth(), dungeon.pack.depth(), known.progress.turn);
    let edition = (dungeon.pack.edition() > 1).then(|| format!("edition {}", dungeon.pack.edition()));
    let facts: Vec<_> = [progress].into_iter().chain(edition).chain(journal.marks.names().map(String::from)).collect();
    let card = widgets::plain_card()
        .pinned(auto(), px(0), px(0), px(0))
        .width(PANEL_WIDTH)
        .border(UiRect::left(px(2)), colour)
        .style(|node| node.justify_content = JustifyContent::Center)
        .child(tile(tiles.set.named(emblem), 96.0).style(|node| node.align_self = AlignSelf::Center))
        .child(text(title, colour).font(Face::Title, 36.0).style(|node| node.align_self = AlignSelf::Center))
        .child(text(shortened(&story, 200), theme::TEXT))
        .child(text(format!("Score {}", known.score()), theme::GOLD).font(Face::Bold, theme::BODY))
        .child(text(facts.join(", "), theme::DIM).small())
        .child(text(format!("Seed {}", dungeon.seed), theme::DIM).small())
        .child(widgets::choices(&menu, 8));
    ui.show(Layer::Screen, card);
}
