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
    language::{commas, proper_noun, told},
    presentation::{draw_last_room, shortened, stopped, tallied},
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

fn tab_names() -> Vec<&'static str> {
    vec![t!("ui-all"), t!("history-wins"), t!("history-deaths")]
}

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
            let is_of_the_campaign = setup.campaign.as_ref().is_some_and(|pack| record.is_of(&pack.name, true));
            let pack = Vec::from_iter((!is_of_the_campaign).then(|| told(&record.pack)));
            let parts = [record.remarks(), vec![day, proper_noun(&record.class).text()], pack].concat();
            let cause = stopped(&record.cause) + " " + &told(&record.ending);
            let label = t!(
                "history-floor",
                depth = record.depth,
                cause = shortened(if record.ending.is_empty() { &record.cause } else { &cause }, 60)
            );
            MenuEntry::new(None, label, UiAction::TellStory(Some(Box::new(record.clone()))))
                .detail(commas(parts).text())
        }
        Err(_) => MenuEntry::new(None, t!("history-record-cannot-be"), UiAction::Nothing),
    };
    let listed = records.iter().enumerate().map(|(subject, record)| {
        let (is_won, rank) = record.as_ref().map_or((false, 0), |record| {
            (record.status == Status::Won, if record.marks.is_fair() { 1 + record.score } else { 0 })
        });
        Listed { entry: MenuEntry { subject, ..choice(record) }, tab: if is_won { 1 } else { 2 }, rank }
    });
    let mut browsing =
        Browsing::new(&tab_names(), &[t!("order-date"), t!("order-ending"), t!("order-score")], listed.collect());
    // Coming back from a story, the list is as it was left.
    if let Some(left) = left.filter(|left| telling.is_some() && left.tabs == tab_names()) {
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
        let floor = floor.and_then(|mut floors| {
            floors.find(|&floor| {
                [told(&pack.floors[floor].name), pack.floors[floor].name.clone()]
                    .iter()
                    .any(|name| record.place.ends_with(name))
            })
        });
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
        None if records.all.is_empty() => text(t!("history-no-run-has"), theme::DIM).announced(),
        None => text(t!("ui-nothing-found"), theme::DIM).announced(),
        Some(Err(error)) => text(error.to_string(), theme::ALARM).lines(12).announced(),
        Some(Ok(record)) => {
            let words = widgets::prose(details(record), space.with_y(space.y * 0.55), &canvas);
            let left = space - Vec2::Y * (canvas.height_of(&words, space.x) + 8.0);
            let room = records.picture.as_ref().and_then(|(_, room)| room.clone());
            let scaled = |cells: Vec2| cells * 16.0 * canvas.whole_scale(cells * 16.0, left).min(theme::PIXEL);
            column(8.0).child(words.announced()).child(room.map(|(room, cells)| picture(room, scaled(cells))))
        }
    };
    let body = column(8.0)
        .child(lists::tabs(&browsing, &canvas))
        .child(panes.join(lists::pairs(&menu, panes.list.y, &canvas), about));
    ui.show(
        Layer::Screen,
        widgets::page(
            t!("ui-history"),
            body,
            lists::keys(&browsing).into_iter().chain([widgets::button(Control::Confirm, t!("history-story-replay"))]),
        ),
    );
}

fn details(record: &Record) -> impl Iterator<Item = UiElement> {
    let carried = if record.inventory.is_empty() {
        t!("history-nothing").into()
    } else {
        tallied(&Vec::from_iter(record.inventory.iter().map(|name| proper_noun(name).text())))
    };
    let numbers = t!("history-numbers", score = record.score, seed = record.seed);
    let proof = record.par.map(|par| t!("history-proven-winnable-with", par));
    let facts =
        [vec![proper_noun(&record.class).text()], record.remarks(), vec![numbers], Vec::from_iter(proof)].concat();
    let facts = [
        t!("history-ending", cause = record.cause, place = record.place, turn = record.turns),
        t!("history-facts", facts = commas(facts), carried = shortened(&carried, 160)),
    ];
    let messages = record.last_messages.iter().rev().take(5).rev().map(|message| text(message, theme::DIM));
    let ending = (!record.ending.is_empty()).then(|| text(told(&record.ending), theme::GOLD));
    ending.into_iter().chain(facts.into_iter().map(|fact| text(fact, theme::TEXT))).chain(messages)
}
