use std::sync::Arc;

use bevy::prelude::*;
use chrono::{DateTime, Local};

use crate::{
    content::Pack,
    game::{
        core::{
            controls::{Control, HandleInput},
            folders::Folders,
            frame::Phase,
            menus::{
                action::UiAction,
                browsing::{self, Browsing, Listed},
                menu::{MenuEntry, MenuList},
            },
            runs::{aftermath::Telling, setup::NewGameSetup},
            states::Menu,
            tiles::{Tiles, texture_of},
        },
        ui::{Canvas, Layer, Ui, UiElement, column, lists, picture, text, theme, widgets},
    },
    grid::Point,
    presentation::{draw_last_room, shortened, tallied},
    rules::Status,
    save::{Record, SaveError},
};

#[derive(Resource)]
struct Records {
    all: Vec<Result<Record, SaveError>>,
    /// For its glyphs and tiles.
    campaign: Option<Arc<Pack>>,
    /// The selected record's place in the list, and its last room with its size in cells.
    picture: Option<(usize, Option<(Handle<Image>, Vec2)>)>,
}

/// How many cells of the last room are shown at most.
const MOST_CELLS: Point = Point::new(25, 13);

const TABS: &[&str] = &["All", "Wins", "Deaths"];
const LIST: Vec2 = Vec2::new(350.0, 250.0);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Menu::History), list_records)
        .add_systems(HandleInput, browsing::answer.run_if(in_state(Menu::History)))
        .add_systems(Update, (draw_room, describe).chain().in_set(Phase::Describe).run_if(in_state(Menu::History)));
}

fn list_records(
    folders: Res<Folders>,
    setup: Res<NewGameSetup>,
    telling: Option<Res<Telling>>,
    left: Option<Res<Browsing>>,
    mut menu: ResMut<MenuList>,
    mut commands: Commands,
) {
    commands.remove_resource::<Telling>();
    let records = Record::all_in(&folders.home.history());
    let choice = |record: &Result<Record, SaveError>| match record {
        Ok(record) => {
            let ended = DateTime::parse_from_rfc3339(&record.ended);
            let day = ended.map_or(String::new(), |ended| ended.with_timezone(&Local).date_naive().to_string());
            // A narrow row is cut at its end.
            let parts = [record.remarks(), vec![day, record.class.clone(), record.pack.clone()]].concat();
            let cause = format!("{}. {}", record.cause, record.ending);
            let label = format!(
                "Floor {}: {}",
                record.depth,
                shortened(if record.ending.is_empty() { &record.cause } else { &cause }, 60)
            );
            MenuEntry::new(None, label, UiAction::TellStory(Some(Box::new(record.clone())))).detail(parts.join(", "))
        }
        Err(_) => MenuEntry::new(None, "A record that cannot be read", UiAction::Nothing),
    };
    let listed = records.iter().enumerate().map(|(subject, record)| {
        let (is_won, rank) = record.as_ref().map_or((false, 0), |record| {
            (record.status == Status::Won, if record.marks.is_fair() { 1 + record.score } else { 0 })
        });
        Listed { entry: MenuEntry { subject, ..choice(record) }, tab: if is_won { 1 } else { 2 }, rank }
    });
    let mut browsing = Browsing::new(TABS, &["date", "ending", "score"], listed.collect());
    // Coming back from a story, the list is as it was left.
    if let Some(left) = left.filter(|left| telling.is_some() && left.tabs == TABS) {
        (browsing.tab, browsing.order, browsing.search) = (left.tab, left.order, left.search.clone());
    }
    browsing.open(&mut menu, &mut commands);
    let is_told = |choice: &MenuEntry| records[choice.subject].as_ref().ok() == telling.as_ref().map(|it| &it.record);
    menu.selected = menu.choices.iter().position(is_told).filter(|_| telling.is_some()).unwrap_or(0);
    commands.insert_resource(Records { all: records, campaign: setup.campaign.clone(), picture: None });
}

fn draw_room(menu: Res<MenuList>, tiles: Res<Tiles>, mut records: ResMut<Records>, mut images: ResMut<Assets<Image>>) {
    let Some(subject) = menu.pointed().map(|choice| choice.subject) else { return };
    if records.picture.as_ref().is_some_and(|(shown, _)| *shown == subject) {
        return;
    }
    let record = records.all.get(subject).and_then(|record| record.as_ref().ok());
    let picture = record.zip(records.campaign.as_ref()).and_then(|(record, pack)| {
        let floor = pack.floors_numbered(record.depth).ok().filter(|_| record.is_of(&pack.name, true));
        let floor = floor.and_then(|mut floors| floors.find(|&floor| record.place.ends_with(&pack.floors[floor].name)));
        let look = (&*record.class, floor.map_or("", |floor| &pack.floors[floor].style));
        let picture = draw_last_room((&record.final_room, &record.legend), look, MOST_CELLS, pack, &tiles.set)?;
        let cells = UVec2::from(picture.dimensions()).as_vec2() / tiles.side();
        Some((images.add(texture_of(picture)), cells))
    });
    records.picture = Some((subject, picture));
}

fn describe(
    menu: Res<MenuList>,
    browsing: Res<Browsing>,
    records: Res<Records>,
    canvas: Res<Canvas>,
    mut ui: ResMut<Ui>,
) {
    let panes = widgets::Panes::of(widgets::page_space(&canvas) - Vec2::Y * lists::TABS_HEIGHT, LIST, &canvas);
    let space = panes.about;
    let about = match menu.pointed().map(|choice| &records.all[choice.subject]) {
        None if records.all.is_empty() => {
            text("No run has ended yet. Each win and each death is recorded here.", theme::DIM)
        }
        None => text("Nothing is found.", theme::DIM),
        Some(Err(error)) => text(error.to_string(), theme::ALARM).lines(12),
        Some(Ok(record)) => {
            let words = widgets::prose(details(record), space.with_y(space.y * 0.55), &canvas);
            let left = space - Vec2::Y * (canvas.height_of(&words, space.x) + 8.0);
            let room = records.picture.as_ref().and_then(|(_, room)| room.clone());
            let scaled = |cells: Vec2| cells * 16.0 * canvas.whole_scale(cells * 16.0, left).min(theme::PIXEL);
            column(8.0).child(words).child(room.map(|(room, cells)| picture(room, scaled(cells))))
        }
    };
    let body =
        column(8.0).child(lists::tabs(&browsing)).child(panes.join(lists::pairs(&menu, panes.list.y, &canvas), about));
    ui.show(
        Layer::Screen,
        widgets::page(
            "History",
            body,
            lists::keys(&browsing).into_iter().chain([widgets::button(Control::Confirm, "story and replay")]),
        ),
    );
}

fn details(record: &Record) -> impl Iterator<Item = UiElement> {
    let carried = if record.inventory.is_empty() { "nothing".into() } else { tallied(&record.inventory) };
    let facts = [
        format!("{} in {}, on turn {}.", record.cause, record.place, record.turns),
        format!(
            "{}, score {}, seed {}{}. Carrying {}.",
            [vec![record.class.clone()], record.remarks()].concat().join(", "),
            record.score,
            record.seed,
            record.par.map_or(String::new(), |par| format!(", proven winnable with a par of {par}")),
            shortened(&carried, 160)
        ),
    ];
    let messages = record.last_messages.iter().rev().take(5).rev().map(|message| text(message, theme::DIM));
    let ending = (!record.ending.is_empty()).then(|| text(&record.ending, theme::GOLD));
    ending.into_iter().chain(facts.into_iter().map(|fact| text(fact, theme::TEXT))).chain(messages)
}
