use bevy::prelude::*;

use crate::{
    game::{
        core::{
            action::UiAction,
            controls::{Control, HandleInput},
            folders::Folders,
            frame::Phase,
            menu::{MenuEntry, MenuList, answer_list},
            states::{Menu, Screen},
        },
        ui::{Canvas, Layer, Ui, UiElement, column, row, text, theme, widgets},
    },
    presentation::tallied,
    save::{Record, SaveError},
};

#[derive(Resource)]
struct Records(Vec<Result<Record, SaveError>>);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Menu::History), list_records)
        .add_systems(HandleInput, answer_list.run_if(in_state(Menu::History)))
        .add_systems(Update, describe.in_set(Phase::Describe).run_if(in_state(Menu::History)));
}

fn list_records(folders: Res<Folders>, mut menu: ResMut<MenuList>, mut commands: Commands) {
    let records = Record::all_in(&folders.home.history());
    let choice = |record: &Result<Record, SaveError>| match record {
        Ok(record) => {
            let day = record.ended.split('T').next().unwrap_or_default();
            let parts: Vec<_> =
                [day, &record.pack].into_iter().chain(record.marks.names().map(|name| name as &str)).collect();
            let label = format!("{} on floor {}", widgets::shortened(&record.cause, 28), record.depth);
            MenuEntry::new(None, label, UiAction::Nothing).detail(widgets::shortened(&parts.join(", "), 52))
        }
        Err(_) => MenuEntry::new(None, "A record that cannot be read", UiAction::Nothing),
    };
    *menu = MenuList::new(records.iter().map(choice), UiAction::Go(Screen::MainMenu));
    commands.insert_resource(Records(records));
}

fn describe(menu: Res<MenuList>, records: Res<Records>, canvas: Res<Canvas>, mut ui: ResMut<Ui>) {
    let list = widgets::choices(&menu, ((canvas.size.y - 150.0) / 48.0).max(1.0) as usize).width(400.0);
    let body = match records.0.get(menu.selected) {
        None => column(0.0).child(text("No run has ended yet. Each win and each death is recorded here.", theme::DIM)),
        Some(record) => {
            let details = record.as_ref().map_or_else(
                |error| column(0.0).child(text(error.to_string(), theme::ALARM)),
                |record| details(record, canvas.size),
            );
            row(24.0).style(|node| node.align_items = AlignItems::Stretch).child(list).child(details.fill())
        }
    };
    let keys = row(24.0).child(widgets::hint("↑ ↓", "choose")).child(widgets::button(Control::Back, "back"));
    ui.show(Layer::Screen, widgets::page("History", body, keys));
}

fn details(record: &Record, window: Vec2) -> UiElement {
    let carried = if record.inventory.is_empty() { "nothing".into() } else { tallied(&record.inventory) };
    let messages = record.last_messages.iter().rev().take(5).rev().map(|message| text(message, theme::DIM).small());
    let fitting =
        (window - Vec2::new(500.0, 300.0)) / Vec2::new(theme::MONO_ADVANCE, theme::LINE_SPACING) / theme::SMALL;
    let room = around_player(&record.final_room, fitting.x as usize, fitting.y as usize);
    column(8.0)
        .child(text(format!("{} in {}, on turn {}.", record.cause, record.place, record.turns), theme::TEXT))
        .child(
            text(
                format!(
                    "{}, score {}, seed {}. Carrying {}.",
                    record.class,
                    record.score,
                    record.seed,
                    widgets::shortened(&carried, 160)
                ),
                theme::TEXT,
            )
            .small(),
        )
        .child(column(0.0).children(messages))
        .child(widgets::listing(room.iter().map(String::as_str), theme::SMALL))
}

/// As much of a room as fits, with the player as near the middle as can be.
fn around_player(rows: &[String], width: usize, height: usize) -> Vec<String> {
    let player = rows.iter().enumerate().find_map(|(y, row)| Some((row.chars().position(|glyph| glyph == '@')?, y)));
    let (x, y) = player.unwrap_or_default();
    let first =
        |middle: usize, shown: usize, all: usize| middle.saturating_sub(shown / 2).min(all.saturating_sub(shown));
    let cut = |row: &String| row.chars().skip(first(x, width, row.chars().count())).take(width).collect();
    rows.iter().skip(first(y, height, rows.len())).take(height).map(cut).collect()
}
