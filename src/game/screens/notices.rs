//! News over the map that uses up no key: a failed save, faults in the files, and passing remarks.

use bevy::prelude::*;

use super::hints::Hint;
use crate::{
    content::{Diagnostics, Severity, Trait, plural},
    game::{
        Phase,
        input::{Control, HandleInput, Press},
        reload::FileFaults,
        session::Session,
        states::{InRun, Screen},
        ui::{Element, Face, Layer, Ui, column, row, text, theme, tile, widgets},
        view::{MESSAGES_HEIGHT, PANEL_WIDTH, Tiles, Viewport},
    },
    rules::Board,
};

const MARGIN: f32 = 8.0;

/// A remark that stays until the next key. It is no part of the run, so it is not in the log.
#[derive(Resource)]
pub(in crate::game) struct Toast(pub String);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(HandleInput, toggle_faults.run_if(in_state(Screen::InGame)))
        .add_systems(Update, describe.in_set(Phase::Describe).run_if(in_state(InRun)));
}

fn toggle_faults(press: Res<Press>, mut faults: ResMut<FileFaults>) {
    faults.is_hidden ^= press.control == Some(Control::HideFaults) && !press.is_repeat;
}

fn describe(
    board: Board,
    session: Res<Session>,
    faults: Res<FileFaults>,
    (toast, hint): (Option<Res<Toast>>, Option<Res<Hint>>),
    screen: Res<State<Screen>>,
    (viewport, tiles): (Res<Viewport>, Res<Tiles>),
    mut ui: ResMut<Ui>,
) {
    let failure = session.failure().map(|cause| {
        let title = text("Not saved. The old save is kept, and the game keeps trying.", theme::ALARM)
            .font(Face::Bold, theme::BODY);
        banner(theme::RED).child(title).child(text(cause, theme::TEXT).small())
    });
    let faults = (*screen == Screen::InGame && !faults.is_hidden).then(|| fault_banner(&faults.faults)).flatten();
    let toast = toast.filter(|_| *screen == Screen::InGame).map(|toast| {
        banner(theme::LINE).style(|node| node.align_self = AlignSelf::Center).child(text(&toast.0, theme::GREEN))
    });
    let hint =
        hint.filter(|_| *screen == Screen::InGame).map(|hint| banner(theme::BLUE).child(text(&hint.text, theme::TEXT)));
    let signs =
        board.map.signs.iter().filter(|(cell, _)| cell.steps_to(board.here()) <= 1 && *screen == Screen::InGame);
    let sign = signs.min_by_key(|(cell, _)| cell.distance_squared(board.here())).map(|(_, words)| {
        banner(theme::GOLD).child(
            row(10.0)
                .child(tile(tiles.set.named("sign"), 32.0))
                .child(column(0.0).fill().child(text(words, theme::TEXT))),
        )
    });
    let story = (*screen == Screen::InGame).then(|| arrival(&board)).flatten();
    let boss = matches!(**screen, Screen::InGame | Screen::Targeting).then(|| boss_bar(&board)).flatten();
    let hint = hint.filter(|_| sign.is_none());
    let notices: Vec<_> = [failure, faults, story, boss, sign, hint, toast].into_iter().flatten().collect();
    if !notices.is_empty() {
        let is_player_high = viewport.centre_of(board.here()).y < viewport.area.y * 0.4;
        let (top, bottom) = if is_player_high { (auto(), px(MESSAGES_HEIGHT + MARGIN)) } else { (px(MARGIN), auto()) };
        ui.show(
            Layer::Notices,
            column(6.0).pinned(px(MARGIN), top, px(PANEL_WIDTH + MARGIN), bottom).children(notices),
        );
    }
}

/// The floor's story, until the first turn is taken on it.
fn arrival(board: &Board) -> Option<Element> {
    let floor = board.dungeon.current_floor();
    (board.progress.turn == board.progress.checkpoint.turn && !floor.story.is_empty())
        .then(|| widgets::card().child(widgets::heading(&floor.name)).child(text(&floor.story, theme::TEXT)))
}

fn boss_bar(board: &Board) -> Option<Element> {
    let monsters = board.visible_monsters();
    let boss = monsters.iter().find(|monster| monster.traits.contains(&Trait::Boss))?;
    let (name, fighter) = (board.dungeon.definitions().name(&boss.kind.0), boss.fighter);
    let title =
        text(format!("The {}   {} / {}", widgets::shortened(name, 30), fighter.hp, fighter.max_hp), Color::WHITE);
    let bar = widgets::bar(fighter.hp, fighter.max_hp, 26.0, theme::DEEP_RED).border(UiRect::all(px(2)), theme::GOLD);
    Some(
        bar.width(440.0)
            .style(|node| node.align_self = AlignSelf::Center)
            .child(title.font(Face::Title, theme::BODY).one_line()),
    )
}

fn banner(edge: Color) -> Element {
    widgets::plain_card().padding(14.0, 8.0).style(|node| node.row_gap = px(2)).border(UiRect::all(px(2)), edge)
}

/// The first fault in full, and a count of all.
fn fault_banner(faults: &Diagnostics) -> Option<Element> {
    let first = faults.iter().next()?;
    let (colour, kind) = if first.is_error() { (theme::ALARM, "Error") } else { (theme::GOLD, "Warning") };
    let excerpt = first
        .at
        .excerpt()
        .map(|(line, before)| widgets::listing([line.as_str(), &format!("{:before$}^", "")], theme::SMALL));
    let counts = format!(
        "{}, {}",
        plural(faults.count(Severity::Error), "error"),
        plural(faults.count(Severity::Warning), "warning")
    );
    let banner = banner(colour)
        .child(text(format!("{kind}: {}", first.message), colour).font(Face::Bold, theme::BODY))
        .child(text(first.at.to_string(), theme::DIM).small())
        .child(excerpt)
        .child(first.help.as_ref().map(|help| text(format!("To mend it: {help}"), theme::TEXT).small()))
        .child(row(20.0).child(text(counts, theme::DIM).small()).child(widgets::button(Control::HideFaults, "hide")));
    Some(banner)
}
