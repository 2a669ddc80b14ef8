//! Death and victory. The card stands where the side panel was, so the last room stays in view.

use bevy::prelude::*;

use crate::{
    game::{
        Phase,
        deeds::{Deed, Destination},
        menu::{Choice, Menu},
        states::Screen,
        ui::{Face, Layer, Ui, text, theme, tile, widgets},
        view::{PANEL_WIDTH, Tiles},
    },
    look::place_name,
    rules::{Board, Status},
    run::Journal,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::End), list_choices)
        .add_systems(Update, describe.in_set(Phase::Describe).run_if(in_state(Screen::End)));
}

/// No hotkey here is a key that moves, for the player may still be pressing those.
fn list_choices(board: Board, mut menu: ResMut<Menu>) {
    let to_menu = Deed::Leave(Destination::MainMenu);
    let mut choices = [
        Choice::new('m', "Main menu", to_menu.clone()),
        Choice::new('r', "Same seed again", Deed::Leave(Destination::SameSeed)),
        Choice::new('p', "Retry this floor", Deed::Leave(Destination::FloorStart)).detail("marked as practice"),
        Choice::new('v', "Read the log", Deed::Go(Screen::Log)),
        Choice::new('q', "Quit", Deed::Leave(Destination::Desktop)),
    ];
    if board.dungeon.pack.rules.retries && board.progress.status == Status::Dead {
        choices[1] = Choice::new('s', "Start from the first floor", Deed::Leave(Destination::SameSeed));
        choices[2] = Choice::new('r', "Try this floor again", Deed::Leave(Destination::FloorStart));
        choices.swap(0, 2);
    }
    *menu = Menu::new(choices, to_menu);
}

fn describe(board: Board, journal: Res<Journal>, menu: Res<Menu>, tiles: Res<Tiles>, mut ui: ResMut<Ui>) {
    let dungeon = &board.dungeon;
    let place = place_name(&dungeon.pack, dungeon.floor, dungeon.room);
    let (emblem, title, colour, story) = match (board.progress.status, &journal.killed_by) {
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
    let progress =
        format!("Floor {} of {}, turn {}", dungeon.floor + 1, dungeon.pack.floors.len(), board.progress.turn);
    let facts: Vec<_> = [progress].into_iter().chain(journal.marks.names().map(String::from)).collect();
    let card = widgets::plain_card()
        .pinned(auto(), px(0), px(0), px(0))
        .width(PANEL_WIDTH)
        .border(UiRect::left(px(2)), colour)
        .style(|node| node.justify_content = JustifyContent::Center)
        .child(tile(tiles.set.named(emblem), 96.0).style(|node| node.align_self = AlignSelf::Center))
        .child(text(title, colour).font(Face::Title, 36.0).style(|node| node.align_self = AlignSelf::Center))
        .child(text(widgets::shortened(&story, 200), theme::TEXT))
        .child(text(format!("Score {}", board.score()), theme::GOLD).font(Face::Bold, theme::BODY))
        .child(text(facts.join(", "), theme::DIM).small())
        .child(text(format!("Seed {}", dungeon.seed), theme::DIM).small())
        .child(widgets::choices(&menu, 8));
    ui.show(Layer::Screen, card);
}
