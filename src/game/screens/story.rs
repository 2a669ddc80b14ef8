//! The story of a finished run, and the keys that save it and its last fight as pictures.

use std::path::{Path, PathBuf};

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::{
    content::{Library, PackAddress, Tileset},
    game::{
        core::{
            controls::{Control, Device, HandleInput, Press},
            folders::Folders,
            frame::Phase,
            menus::action::UiAction,
            pacing::SentErrand,
            runs::aftermath::Telling,
            states::Menu,
            tiles::texture_of,
        },
        ui::{Canvas, Labels, Layer, OnClick, Ui, column, picture, spans, text, theme, widgets},
    },
    platform::{Errand, files},
    presentation::to_png,
    replay::{self, Replay},
    save::keep,
};

const PLOT_HEIGHT: f32 = 96.0;
/// Each with its key, and the control that a gamepad or a click gives for it.
fn keys() -> [(char, Control, &'static str); 5] {
    [
        ('w', Control::Confirm, t!("story-watch")),
        ('p', Control::Use, "PNG"),
        ('g', Control::Explore, t!("story-gif-last-fight")),
        ('c', Control::Look, t!("ui-show-way-out")),
        ('t', Control::Wait, t!("ui-try-from-there")),
    ]
}

#[derive(Resource, Default)]
struct Leaf {
    /// With the width that it was drawn for.
    plot: Option<(Handle<Image>, f32)>,
    /// How many of the keys do anything. The last two need a way out.
    keys: usize,
    saving: Option<SentErrand<String>>,
    /// What came of the last key.
    news: String,
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Menu::Story), open)
        .add_systems(HandleInput, answer.run_if(in_state(Menu::Story)))
        .add_systems(Update, describe.in_set(Phase::Describe).run_if(in_state(Menu::Story)));
}

fn open(telling: Res<Telling>, folders: Res<Folders>, mut commands: Commands) {
    let has_way_out = files::exists(&telling.record.way_out_in(&folders.home.history()));
    commands.insert_resource(Leaf { keys: keys().len() - if has_way_out { 0 } else { 2 }, ..default() });
}

fn answer(press: Press, telling: Res<Telling>, leaf: Res<Leaf>, folders: Res<Folders>, mut commands: Commands) {
    let is_pressed = |(key, control, _): &(char, Control, &str)| {
        press.letter().map_or(press.actions.just_pressed(control), |letter| letter == *key)
    };
    let (record, history) = (&telling.record, folders.home.history());
    match keys()[..leaf.keys].iter().position(is_pressed) {
        _ if press.is_repeat => {}
        Some(0) => commands.queue(UiAction::Watch(Some(record.replay_in(&history)))),
        Some(3) => commands.queue(UiAction::Watch(Some(record.way_out_in(&history)))),
        Some(4) => commands.queue(UiAction::OpenFiles(vec![record.retry_in(&history)])),
        Some(key) => commands.queue(move |world: &mut World| save_picture(world, key == 2)),
        None if press.actions.just_pressed(&Control::Back) => commands.queue(telling.back.clone()),
        None => {}
    }
}

/// A GIF takes a second or two, so that is an errand.
fn save_picture(world: &mut World, is_fight: bool) {
    let (Telling { story, replay, record, .. }, Folders { library, home, .. }) = (world.resource(), world.resource());
    let file = home.pictures().join(format!("{}.{}", record.stem(), if is_fight { "gif" } else { "png" }));
    let (saving, news) = match replay {
        _ if !is_fight => {
            (None, saved(&file, to_png(&story.picture(replay.as_deref().ok())).map_err(|cause| cause.to_string())))
        }
        Err(cause) => (None, saved(&file, Err(cause.clone()))),
        Ok(replay) => {
            let (pack, replay) = (home.locate(&replay.cover.address(), &file), record.replay_in(&home.history()));
            (
                Some(SentErrand::start(Filming { replay, pack, file, library: library.clone() }, world)),
                t!("story-saving").into(),
            )
        }
    };
    let mut leaf = world.resource_mut::<Leaf>();
    (leaf.saving, leaf.news) = (saving, news);
}

/// What came of writing it.
fn saved(file: &Path, bytes: Result<Vec<u8>, String>) -> String {
    match bytes.and_then(|bytes| keep::hand_over(file, &bytes).map_err(|cause| cause.to_string())) {
        Ok(file) => t!("story-saved-as", file = file.display()),
        Err(cause) => t!("story-not-saved", cause),
    }
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Filming {
    replay: PathBuf,
    pack: PackAddress,
    file: PathBuf,
    #[serde(skip, default = "Library::embedded")]
    library: Library,
}

impl Errand for Filming {
    type Answer = String;

    fn given_up() -> String {
        t!("story-no-worker").into()
    }

    fn reads(&self) -> Vec<PathBuf> {
        let pack = if let PackAddress::Path(path) = &self.pack { Some(path.clone()) } else { None };
        [self.replay.clone()].into_iter().chain(pack).collect()
    }

    fn steps(self) -> impl Iterator<Item = Option<String>> {
        let (tiles, _) = Tileset::load(&self.library, Some(&self.pack));
        let bytes = Replay::open(&self.replay).and_then(|replay| replay::to_gif(&replay, replay.last_fight(), &tiles));
        std::iter::once(Some(saved(&self.file, bytes)))
    }
}

fn describe(
    telling: Res<Telling>,
    mut leaf: ResMut<Leaf>,
    (canvas, labels): (Res<Canvas>, Labels),
    mut images: ResMut<Assets<Image>>,
    mut ui: ResMut<Ui>,
) {
    let (story, space) = (&telling.story, widgets::page_space(&canvas));
    let size = (Vec2::new(space.x, PLOT_HEIGHT) / theme::PIXEL).floor();
    if let Some(news) = leaf.saving.as_ref().and_then(SentErrand::take) {
        leaf.news = news;
    }
    if let Ok(replay) = &telling.replay
        && leaf.plot.as_ref().is_none_or(|(_, width)| *width != size.x)
    {
        leaf.plot =
            Some((images.add(texture_of(replay::plot(&replay.pulses, (size.x as i32, size.y as i32)))), size.x));
    }
    let plot = leaf.plot.as_ref().map(|(image, _)| {
        column(2.0)
            .child(picture(image.clone(), size * theme::PIXEL))
            .child(text(t!("story-health-floor-by"), theme::DIM))
    });
    let lack = telling.replay.as_ref().map_or_else(|cause| Some(format!("{cause}.")), |replay| replay.warning.clone());
    let top = column(6.0)
        .child(text(&story.facts, theme::TEXT).lines(2).announced())
        .child((!leaf.news.is_empty()).then(|| text(&leaf.news, theme::GREEN).lines(3).announced()))
        .child(lack.map(|lack| text(lack, theme::ALARM).lines(3).announced()))
        .child(plot);
    let sections = story
        .sections
        .iter()
        .map(|(heading, words)| spans([(format!("{heading}  "), theme::BLUE), (words.clone(), theme::TEXT)]));
    let sections = widgets::prose(sections, space - Vec2::Y * (canvas.height_of(&top, space.x) + 6.0), &canvas);
    let button = |(key, control, meaning): (char, Control, &str)| {
        let key = if *labels.device == Device::Gamepad { labels.name(control) } else { key.into() };
        widgets::keyed_button(&key, meaning, OnClick::Control(control))
    };
    ui.show(
        Layer::Screen,
        widgets::page(
            &story.title,
            top.child(sections.announced()),
            [widgets::button(Control::Back, t!("ui-back"))]
                .into_iter()
                .chain(keys().map(button).into_iter().take(leaf.keys)),
        ),
    );
}
