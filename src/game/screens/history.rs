use bevy::prelude::*;

use crate::{
    content::{Pack, PackAddress, Reading},
    game::{
        core::{
            action::UiAction,
            controls::{Control, HandleInput},
            folders::Folders,
            frame::Phase,
            menu::{MenuEntry, MenuList, answer_list},
            states::{Menu, Screen},
            tiles::{Tiles, texture_of},
        },
        ui::{Canvas, Layer, Ui, UiElement, column, picture, row, text, theme, widgets},
    },
    grid::Point,
    presentation::{draw_last_room, shortened, tallied},
    save::{Record, SaveError},
};

#[derive(Resource)]
struct Records {
    all: Vec<Result<Record, SaveError>>,
    /// For its glyphs and tiles.
    campaign: Option<Pack>,
    /// The selected record's place in the list, and its last room with its size in cells.
    picture: Option<(usize, Option<(Handle<Image>, Vec2)>)>,
}

/// How many cells of the last room are shown at most.
const MOST_CELLS: Point = Point::new(25, 13);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Menu::History), list_records)
        .add_systems(HandleInput, answer_list.run_if(in_state(Menu::History)))
        .add_systems(Update, (draw_room, describe).chain().in_set(Phase::Describe).run_if(in_state(Menu::History)));
}

fn list_records(folders: Res<Folders>, mut menu: ResMut<MenuList>, mut commands: Commands) {
    let records = Record::all_in(&folders.home.history());
    let choice = |record: &Result<Record, SaveError>| match record {
        Ok(record) => {
            let day = record.ended.split('T').next().unwrap_or_default();
            let edition = (record.edition > 1).then(|| format!("edition {}", record.edition));
            let parts: Vec<_> = [day, &record.pack]
                .into_iter()
                .chain(edition.as_deref())
                .chain(record.marks.names().map(|name| name as &str))
                .collect();
            let label = format!("{} on floor {}", shortened(&record.cause, 28), record.depth);
            MenuEntry::new(None, label, UiAction::Nothing).detail(shortened(&parts.join(", "), 52))
        }
        Err(_) => MenuEntry::new(None, "A record that cannot be read", UiAction::Nothing),
    };
    *menu = MenuList::new(records.iter().map(choice), UiAction::Go(Screen::MainMenu));
    let campaign = Reading::of(&PackAddress::Campaign, &folders.library).compile().0;
    commands.insert_resource(Records { all: records, campaign, picture: None });
}

fn draw_room(menu: Res<MenuList>, tiles: Res<Tiles>, mut records: ResMut<Records>, mut images: ResMut<Assets<Image>>) {
    if records.picture.as_ref().is_some_and(|(shown, _)| *shown == menu.selected) {
        return;
    }
    let record = records.all.get(menu.selected).and_then(|record| record.as_ref().ok());
    let picture = record.zip(records.campaign.as_ref()).and_then(|(record, pack)| {
        let floor = pack.floors_numbered(record.depth).ok().filter(|_| record.pack == pack.name);
        let floor = floor.and_then(|mut floors| floors.find(|&floor| record.place.ends_with(&pack.floors[floor].name)));
        let look = (&*record.class, floor.map_or("", |floor| &pack.floors[floor].style));
        let picture = draw_last_room((&record.final_room, &record.legend), look, MOST_CELLS, pack, &tiles.set)?;
        let cells = UVec2::from(picture.dimensions()).as_vec2() / tiles.side();
        Some((images.add(texture_of(picture)), cells))
    });
    records.picture = Some((menu.selected, picture));
}

fn describe(menu: Res<MenuList>, records: Res<Records>, canvas: Res<Canvas>, mut ui: ResMut<Ui>) {
    let list = widgets::choices(&menu, ((canvas.size.y - 150.0) / 48.0).max(1.0) as usize).width(400.0);
    let body = match records.all.get(menu.selected) {
        None => column(0.0).child(text("No run has ended yet. Each win and each death is recorded here.", theme::DIM)),
        Some(record) => {
            let details = record.as_ref().map_or_else(
                |error| column(0.0).child(text(error.to_string(), theme::ALARM)),
                |record| {
                    details(record).child(records.picture.as_ref().and_then(|(_, room)| room.clone()).map(
                        |(room, cells)| {
                            let fitting = ((canvas.size - Vec2::new(490.0, 300.0)) / cells).min_element();
                            picture(room, cells * ((fitting / 16.0).floor() * 16.0).clamp(8.0, 32.0))
                        },
                    ))
                },
            );
            row(24.0).style(|node| node.align_items = AlignItems::Stretch).child(list).child(details.fill())
        }
    };
    let keys = row(24.0).child(widgets::hint("↑ ↓", "choose")).child(widgets::button(Control::Back, "back"));
    ui.show(Layer::Screen, widgets::page("History", body, keys));
}

fn details(record: &Record) -> UiElement {
    let carried = if record.inventory.is_empty() { "nothing".into() } else { tallied(&record.inventory) };
    let messages = record.last_messages.iter().rev().take(5).rev().map(|message| text(message, theme::DIM).small());

    column(8.0)
        .child(text(format!("{} in {}, on turn {}.", record.cause, record.place, record.turns), theme::TEXT))
        .child(
            text(
                format!(
                    "{}, score {}, seed {}. Carrying {}.",
                    record.class,
                    record.score,
                    record.seed,
                    shortened(&carried, 160)
                ),
                theme::TEXT,
            )
            .small(),
        )
        .child(column(0.0).children(messages))
}
