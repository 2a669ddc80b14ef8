//! Watching a replay: the board, what is in view or on the page, and a timeline.

use std::time::Duration;

use bevy::{input::keyboard::Key, prelude::*};
use image::RgbaImage;

use crate::{
    game::{
        core::{
            controls::{Control, HandleInput, Pointer, Press},
            frame::Phase,
            menus::menu::Dialog,
            pacing::Waker,
            runs::open_replay::Watching,
            states::Menu,
            tiles::texture_of,
        },
        ui::{
            Canvas, Labels, Layer, Speech, Ui, UiElement, column, ornament, picture, row, spans, text, theme, widgets,
        },
    },
    grid::Point,
    language::{capitalised, proper_noun, told},
    platform::Instant,
    presentation::cursor_report,
    replay::{self, CELL, Scene, Stage},
};

/// Turns a second, in a fight. Walking goes by faster.
const SPEEDS: [u32; 5] = [1, 2, 4, 8, 16];
const WALKING_HASTE: u32 = 3;
const LEAP: usize = 25;
/// Of what is said beside the board, or in an upright window below it.
const ASIDE: Vec2 = Vec2::new(250.0, 160.0);
const GAP: f32 = 6.0;
const TIMELINE_HEIGHT: f32 = 56.0;
const MESSAGE_LINES: usize = 2;
/// A cell's side, in units.
const SIDE: f32 = CELL as f32 * theme::PIXEL;

#[derive(Resource)]
struct Playhead {
    place: usize,
    /// When the next frame is due, while it plays.
    due: Option<Instant>,
    speed: usize,
    /// The cell that is looked at.
    cursor: Option<Point>,
    /// Whether the move keys steer that, and not the replay.
    is_looking: bool,
    shows_page: bool,
}

/// What is on screen, kept until the playhead or the window changes.
#[derive(Resource)]
struct Painting {
    key: (usize, bool, Vec2),
    scene: Result<Scene, String>,
    stage: Stage,
    board: Handle<Image>,
    timeline: Handle<Image>,
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Menu::Replay), open)
        .add_systems(OnExit(Menu::Replay), |world: &mut World| {
            _ = (world.remove_resource::<Watching>(), world.remove_resource::<Painting>())
        })
        .add_systems(HandleInput, answer.run_if(in_state(Menu::Replay)))
        .add_systems(
            Update,
            (play_on, paint, tell, describe).chain().in_set(Phase::Describe).run_if(in_state(Menu::Replay)),
        );
}

/// It waits if it has a remark to be read, or a screen reader that could not keep up.
fn open(watching: Res<Watching>, speech: Res<Speech>, mut commands: Commands) {
    let due = (watching.replay.cover.remark.is_empty() && !speech.is_read())
        .then(|| Instant::now() + Duration::from_millis(500));
    commands.insert_resource(Playhead { place: 0, due, speed: 2, cursor: None, is_looking: false, shows_page: false });
}

/// In cells.
fn stage_size(canvas: &Canvas) -> Vec2 {
    let aside = (ASIDE + 2.0 * GAP) * if canvas.is_upright() { Vec2::Y } else { Vec2::X };
    let taken = aside + Vec2::Y * (TIMELINE_HEIGHT + MESSAGE_LINES as f32 * theme::LINE_HEIGHT + 2.0 * GAP);
    ((widgets::page_space(canvas) - taken) / SIDE).floor().max(Vec2::ONE)
}

fn timeline_area(canvas: &Canvas) -> Rect {
    let corner = widgets::PAGE_CORNER + Vec2::Y * (stage_size(canvas).y * SIDE + GAP);
    Rect::from_corners(
        corner,
        corner + Vec2::new((widgets::page_space(canvas).x / theme::PIXEL).floor() * theme::PIXEL, TIMELINE_HEIGHT),
    )
}

fn cell_at(at: Vec2, stage: Stage, canvas: &Canvas) -> Option<Point> {
    let cell = ((at - widgets::PAGE_CORNER) / SIDE).floor();
    (cell.cmpge(Vec2::ZERO) & cell.cmplt(stage_size(canvas)))
        .all()
        .then(|| stage.corner + Point::new(cell.x as i32, cell.y as i32))
}

fn answer(
    press: Press,
    watching: Res<Watching>,
    (shown, canvas): (Option<Res<Painting>>, Res<Canvas>),
    mut head: ResMut<Playhead>,
    mut commands: Commands,
) {
    let (last, timeline) = (watching.replay.last(), timeline_area(&canvas));
    let sought = match (&press.key, press.control()) {
        (_, Some(control))
            if head.is_looking
                && let Some(way) = control.direction() =>
        {
            let is_shown = |cell: &Point| shown.as_ref().is_some_and(|shown| shown.stage.shows(*cell));
            head.cursor = head.cursor.map(|cell| cell + way).filter(is_shown).or(head.cursor);
            return;
        }
        _ if let Some(at) = press.click.filter(|&at| timeline.contains(at)) => {
            ((at.x - timeline.min.x) / timeline.width() * (last + 1) as f32) as usize
        }
        (Some(Key::Home), _) => 0,
        (Some(Key::End), _) => last,
        (Some(Key::PageUp), _) | (_, Some(Control::Drop)) => head.place.saturating_sub(LEAP),
        (Some(Key::PageDown), _) | (_, Some(Control::ToStairs)) => head.place + LEAP,
        (_, Some(Control::West)) => head.place.saturating_sub(1),
        (_, Some(Control::East)) => head.place + 1,
        _ if press.scrolled() != 0 => head.place.saturating_add_signed(-press.scrolled()),
        _ if press.is_repeat => return,
        (_, control) => {
            match control {
                Some(Control::Confirm | Control::Fight) => {
                    head.place = if head.place == last { 0 } else { head.place };
                    (head.due, head.cursor, head.is_looking) = (head.due.is_none().then(Instant::now), None, false);
                }
                // The mouse has one button for it, which goes round.
                Some(Control::North) if press.key.is_none() => head.speed = (head.speed + 1) % SPEEDS.len(),
                Some(Control::North) => head.speed = (head.speed + 1).min(SPEEDS.len() - 1),
                Some(Control::South) => head.speed = head.speed.saturating_sub(1),
                Some(Control::Page | Control::Use) => {
                    (head.shows_page, head.cursor, head.is_looking) = (!head.shows_page, None, false)
                }
                Some(Control::Look | Control::Back) if head.is_looking => {
                    (head.cursor, head.is_looking) = (None, false)
                }
                Some(Control::Look) => {
                    head.cursor = shown.and_then(|shown| Some(shown.scene.as_ref().ok()?.hero.at.0));
                    (head.due, head.is_looking) = (None, true);
                }
                Some(Control::Back) => commands.queue(watching.back.clone()),
                _ => {}
            }
            return;
        }
    };
    (head.place, head.due) = (sought.min(last), None);
}

fn play_on(
    watching: Res<Watching>,
    dialog: Option<Res<Dialog>>,
    waker: Res<Waker>,
    mut head: ResMut<Playhead>,
    mut awaited: Local<Option<Instant>>,
) {
    let (replay, now) = (&watching.replay, Instant::now());
    if head.due.is_some_and(|due| due <= now) && dialog.is_none() {
        head.place = replay.last().min(head.place + 1);
        let haste = if replay.pulses[head.place].has_enemies { 1 } else { WALKING_HASTE };
        head.due = (head.place < replay.last()).then(|| now + Duration::from_secs(1) / (SPEEDS[head.speed] * haste));
    }
    if let Some(due) = head.due.filter(|&due| awaited.replace(due) != Some(due)) {
        waker.wake_after(due.saturating_duration_since(now));
    }
}

fn paint(
    (watching, shown): (Res<Watching>, Option<Res<Painting>>),
    (canvas, pointer): (Res<Canvas>, Res<Pointer>),
    mut head: ResMut<Playhead>,
    mut images: ResMut<Assets<Image>>,
    mut commands: Commands,
) {
    if let Some(shown) = shown.as_ref().filter(|_| pointer.is_changed() && !head.is_looking) {
        head.cursor = pointer.0.and_then(|at| cell_at(at, shown.stage, &canvas));
    }
    let key = (head.place, head.due.is_some(), canvas.size);
    if shown.as_ref().is_some_and(|shown| shown.key == key) {
        return;
    }
    let (scene, size) = (watching.replay.scene(head.place), stage_size(&canvas).as_ivec2());
    let (size, old) = (Point::new(size.x, size.y), shown.as_deref().filter(|shown| shown.key.2 == canvas.size));
    let stage = match (&scene, old) {
        (Ok(scene), Some(old)) => old.stage.following(scene),
        (Ok(scene), None) => Stage::round(scene, size),
        (Err(_), _) => Stage { corner: Point::default(), size },
    };
    let board = scene.as_ref().map_or(RgbaImage::new(1, 1), |scene| stage.paint(scene, None, key.1, &watching.tiles));
    let plot = timeline_area(&canvas).size() / theme::PIXEL;
    let timeline = old.map_or_else(
        || images.add(texture_of(replay::plot(&watching.replay.pulses, (plot.x as i32, plot.y as i32)))),
        |old| old.timeline.clone(),
    );
    commands.insert_resource(Painting { key, scene, stage, board: images.add(texture_of(board)), timeline });
}

/// What is looked at, the page, or who is in view.
fn beside_the_board(scene: &Scene, head: &Playhead) -> Vec<UiElement> {
    let plain = |words: &String| text(words, theme::TEXT);
    let health = text(
        t!("viewer-health", name = proper_noun(&scene.hero.name), hp = scene.hero.hp, most = scene.hero.max_hp),
        theme::GOLD,
    );
    let rest = match head.cursor {
        Some(cell) => scene.look(cell).iter().map(plain).collect(),
        None if head.shows_page => {
            let lines = scene
                .page
                .iter()
                .zip(1..)
                .map(|(line, number)| spans([(format!("{number}. "), theme::GOLD), (line.clone(), theme::TEXT)]));
            lines
                .chain(
                    (!scene.carried.is_empty())
                        .then(|| text(t!("viewer-carried", carried = scene.carried), theme::VIOLET)),
                )
                .collect()
        }
        None => Vec::from_iter(scene.others.values().map(|other| {
            spans([
                (format!("{} {}/{} ", other.name, other.hp, other.max_hp), theme::BLUE),
                (other.intent.clone(), theme::TEXT),
            ])
        })),
    };
    [vec![health], rest].concat()
}

/// A turn's messages are told though they be the same as the last turn's.
fn tell(
    (shown, head, labels): (Res<Painting>, Res<Playhead>, Labels),
    mut told: Local<usize>,
    mut speech: ResMut<Speech>,
) {
    let messages = shown.scene.iter().flat_map(|scene| &scene.messages).map(|(_, message)| message.as_str());
    speech.say_anew(Vec::from_iter(messages).join(" "), std::mem::replace(&mut *told, head.place) != head.place);
    speech.say(t!("viewer-speed", speed = head.speed + 1));
    if head.due.is_none() {
        speech.say(t!("viewer-told-paused", key = labels.name(Control::Confirm)));
    }
}

fn describe(
    (watching, shown, head): (Res<Watching>, Res<Painting>, Res<Playhead>),
    canvas: Res<Canvas>,
    mut ui: ResMut<Ui>,
) {
    let (pulse, size, area) = (&watching.replay.pulses[head.place], stage_size(&canvas) * SIDE, timeline_area(&canvas));
    let cursor = head.cursor.filter(|&cell| shown.stage.shows(cell)).map(|cell| {
        let at = cell - shown.stage.corner;
        ornament("cursor", SIDE).pinned(px(at.x as f32 * SIDE), px(at.y as f32 * SIDE), auto(), auto())
    });
    let remark = (head.place == 0 && !watching.replay.cover.remark.is_empty())
        .then(|| text(&watching.replay.cover.remark, theme::GREEN));
    let about = shown
        .scene
        .as_ref()
        .map_or_else(|cause| vec![text(capitalised(cause), theme::ALARM)], |scene| beside_the_board(scene, &head));
    let space = if canvas.is_upright() { ASIDE.with_x(area.width()) } else { ASIDE.with_y(size.y) };
    let looked_at = shown
        .scene
        .as_ref()
        .ok()
        .zip(head.cursor)
        .map(|(scene, cell)| cursor_report(scene.hero.at.0, cell, &scene.look(cell).join(" ")));
    let about = widgets::prose(remark.into_iter().chain(about), space, &canvas).width(space.x);
    let about = Some(about.named(looked_at.unwrap_or_default()).announced());
    let (beside, below) = if canvas.is_upright() { (None, about) } else { (about, None) };
    let top = widgets::columns(2.0 * GAP)
        .height(size.y)
        .child(picture(shown.board.clone(), size).child(cursor))
        .child(beside);
    let along = (head.place as f32 + 0.5) / watching.replay.pulses.len() as f32 * (area.width() - theme::PIXEL);
    let marker = row(0.0).width(theme::PIXEL).background(Color::WHITE).pinned(px(along.round()), px(0), auto(), px(0));
    let messages = shown
        .scene
        .iter()
        .flat_map(|scene| &scene.messages)
        .map(|(tone, message)| (format!("{message} "), theme::of(*tone)));
    let body = column(GAP)
        .child(top)
        .child(picture(shown.timeline.clone(), area.size()).child(marker))
        .child(spans(messages).lines(MESSAGE_LINES))
        .child(below);
    let keys = [
        (Control::Back, t!("ui-close").into()),
        (Control::Confirm, if head.due.is_some() { t!("viewer-pause") } else { t!("ui-play") }.into()),
        (Control::West, t!("viewer-back").to_owned()),
        (Control::East, t!("viewer-on").to_owned()),
        (Control::North, t!("viewer-speed", speed = head.speed + 1)),
        (Control::Look, t!("viewer-look").into()),
        (Control::Use, if head.shows_page { t!("viewer-enemies") } else { t!("viewer-page") }.into()),
    ];
    let place = shown.scene.as_ref().map_or(told(&pulse.floor.1), |scene| scene.place.clone());
    let title = t!("viewer-turn-floor", turn = pulse.turn, floor = pulse.floor.0, place);
    ui.show(
        Layer::Screen,
        widgets::page(&title, body, keys.map(|(control, meaning): (_, String)| widgets::button(control, &meaning))),
    );
}
