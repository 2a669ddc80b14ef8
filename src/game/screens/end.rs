//! Death and victory. The card stands where the side panel was, so the last room stays in view.

use bevy::prelude::*;

use crate::{
    content::PackAddress,
    game::{
        core::{
            action::{Destination, UiAction},
            controls::HandleInput,
            drafts::EarlierTurns,
            frame::Phase,
            menu::{MenuEntry, MenuList, answer_list},
            states::{OnTop, Screen},
            tiles::{Artwork, Tiles},
        },
        ui::{Canvas, Face, Layer, Ui, column, lists, picture, row, text, theme, widgets},
        view::PANEL_WIDTH,
    },
    presentation::place_name,
    rules::{Knowledge, Status},
    run::Journal,
};

/// The picture for a win of the campaign.
#[derive(Resource)]
struct EndingArt(Artwork);

pub(super) fn plugin(app: &mut App) {
    let art = EndingArt(Artwork::of(include_bytes!("../../../art/ending.png"), app.world_mut()));
    app.insert_resource(art)
        .add_systems(OnEnter(Screen::End), list_choices)
        .add_systems(HandleInput, answer_list.run_if(in_state(OnTop(Screen::End))))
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

fn describe(
    known: Res<Knowledge>,
    journal: Res<Journal>,
    menu: Res<MenuList>,
    (tiles, canvas, art): (Res<Tiles>, Res<Canvas>, Res<EndingArt>),
    mut ui: ResMut<Ui>,
) {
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
    let has_ending = known.progress.status == Status::Won && journal.address == PackAddress::Campaign;
    let card = widgets::card().pinned(auto(), px(0), px(0), px(0)).width(PANEL_WIDTH).padding(16.0, 16.0).centred();
    let emblem = column(8.0).align(AlignItems::Center).child(widgets::plate(tiles.set.named(emblem)));
    let card = card
        .child(emblem.child(text(title, colour).font(Face::Large).one_line().announced()))
        .child((!has_ending).then(|| text(&story, theme::TEXT).lines(5)))
        .child(text(format!("Score {}", known.score()), theme::GOLD).bold().one_line())
        .child(text(format!("{}. Seed {}", facts.join(", "), dungeon.seed), theme::DIM).lines(3));
    let space = Vec2::new(PANEL_WIDTH - 32.0, canvas.size.y - canvas.height_of(&card, PANEL_WIDTH) - 8.0);
    let ending = has_ending.then(|| {
        let space = Vec2::new(canvas.size.x - PANEL_WIDTH - 32.0, canvas.size.y - 220.0);
        let size = art.0.size * canvas.whole_scale(art.0.size, space);
        let scene = widgets::backdrop(theme::INK).style(|node| node.right = px(PANEL_WIDTH));
        scene
            .child(picture(art.0.texture.clone(), size).outline(theme::BRASS))
            .child(text(story, theme::TEXT).lines(9).width(size.x))
    });
    let whole = row(0.0).pinned(px(0), px(0), px(0), px(0)).child(ending);
    ui.show(Layer::Screen, whole.child(card.child(lists::choices(&menu, space, &canvas))));
}
