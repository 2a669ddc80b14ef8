//! The board for a player who cannot see it: each turn in brief, and keys that tell more.

use std::collections::BTreeSet;

use bevy::prelude::*;

use crate::{
    game::{
        core::{
            aiming::previews::{self, Previews},
            controls::{Control, HandleInput, Press},
            frame::Phase,
            menus::{
                menu::Dialog,
                toast::{Hint, Toast},
            },
            play::trips::UnderWay,
            states::{InRun, OnTop, Screen},
        },
        ui::{Labels, Speech, is_listened_to},
    },
    language::commas,
    presentation::{Log, LogEntry, near_report, self_report, turn_report, words_report},
    rules::Knowledge,
    run::Journal,
};

/// More are told as the strip under the board sums them up.
const MOST_MESSAGES: usize = 8;
/// These lessons are about what is drawn.
const FOR_THE_EYE: [&str; 4] = ["dodging", "stepping", "moving", "examining"];

/// The run as it was last told of.
#[derive(Resource)]
struct LastTold {
    /// How many entries the log had, and how often the last had come.
    log: (usize, u16),
    turn: u64,
    health: i32,
    /// Whether no menu, cursor or dialog was open.
    is_on_board: bool,
}

pub(super) fn plugin(app: &mut App) {
    let is_at_rest = in_state(InRun).and_then(is_listened_to).and_then(not(resource_exists::<UnderWay>));
    app.add_systems(
        HandleInput,
        (previews::refresh, answer)
            .chain()
            .run_if(in_state(OnTop(Screen::InGame)))
            .run_if(|press: Press| press.control().is_some_and(Control::tells)),
    )
    .add_systems(
        Update,
        (tell_turn, tell_lesson).chain().after(Phase::Frame).before(Phase::Describe).run_if(is_at_rest),
    )
    .add_systems(OnExit(InRun), |mut commands: Commands| commands.remove_resource::<LastTold>());
}

fn answer(press: Press, known: Res<Knowledge>, mut previews: ResMut<Previews>, mut commands: Commands) {
    commands.insert_resource(Toast(match press.control() {
        Some(Control::TellSelf) => self_report(&known, &previews.moves),
        Some(Control::TellNear) => near_report(&known, &previews.moves),
        Some(Control::TellSteps) => previews.steps_report(&known),
        _ => words_report(&known),
    }));
}

fn tell_turn(
    (known, journal, previews): (Res<Knowledge>, Res<Journal>, Res<Previews>),
    (top, dialog, labels): (Option<Res<State<OnTop>>>, Option<Res<Dialog>>, Labels),
    last: Option<Res<LastTold>>,
    mut speech: ResMut<Speech>,
    mut commands: Commands,
) {
    let (log, last) = (&journal.log, last.as_deref());
    let now = LastTold {
        log: (log.all.len(), log.all.last().map_or(0, |entry| entry.count)),
        turn: known.progress.turn,
        health: known.player.fighter.hp,
        is_on_board: dialog.is_none() && top.is_some_and(|top| top.0 == Screen::InGame),
    };
    if last.is_some_and(|last| (last.log, last.turn, last.is_on_board) == (now.log, now.turn, now.is_on_board)) {
        return;
    }
    let news = Vec::from_iter(entries_since(log, last.map(|last| last.log)).into_iter().map(LogEntry::text));
    let is_only_a_remark = last.is_some_and(|last| last.turn == now.turn && last.is_on_board);
    speech.say_anew(
        match now.is_on_board && !is_only_a_remark {
            true => turn_report(&known, &previews.moves, news, last.is_none_or(|last| last.health != now.health)),
            false => news.join(" "),
        },
        true,
    );
    if last.is_none() {
        speech.say(t!("told-keys", keys = commas(Control::all().filter(|it| it.tells()).map(|it| labels.name(it)))));
    }
    commands.insert_resource(now);
}

/// From a log that had so many entries, the last of them so often.
fn entries_since(log: &Log, then: Option<(usize, u16)>) -> Vec<&LogEntry> {
    let first = then
        .filter(|(count, _)| *count <= log.all.len())
        .map_or(log.all.len().saturating_sub(1), |(count, repeats)| {
            count - usize::from(log.all[..count].last().is_some_and(|entry| entry.count != repeats))
        });
    let new = &log.all[first..];
    if new.len() <= MOST_MESSAGES {
        return new.iter().collect();
    }
    // Remarks, such as a badge, follow the turn that they are about.
    let remarks =
        log.recent.iter().rev().zip(new.iter().rev()).take_while(|(group, entry)| group[..] == [(*entry).clone()]);
    log.recent[log.recent.len().saturating_sub(1 + remarks.count())..].iter().flatten().collect()
}

/// Each once, though it may stay on screen or come back.
fn tell_lesson(hint: Option<Res<Hint>>, mut told: Local<BTreeSet<&'static str>>, mut speech: ResMut<Speech>) {
    if let Some(hint) = hint.filter(|hint| !FOR_THE_EYE.contains(&hint.name) && told.insert(hint.name)) {
        speech.say(hint.text.clone());
    }
}
