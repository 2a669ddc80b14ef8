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
            saves::earlier_turns::tactics,
            states::{InRun, OnTop, Screen},
        },
        ui::{Labels, Speech, is_listened_to},
    },
    grid::Point,
    language::commas,
    presentation::{Log, LogEntry, closed, door_report, near_report, self_report, turn_report, words_report},
    rules::{Beyond, Knowledge},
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
        (tell_turn, tell_doors, tell_lesson).chain().after(Phase::Frame).before(Phase::Describe).run_if(is_at_rest),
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
    // The next puzzle is told of once the player has gone on to it.
    let is_between_puzzles =
        dialog.is_some() && journal.address == tactics() && last.is_some_and(|last| last.turn != now.turn);
    // A turn that is taken back leaves an older log, of which only the last remark is new.
    let then = last.filter(|last| last.turn <= now.turn && !journal.is_added());
    if is_between_puzzles
        || then.is_some_and(|then| (then.log, then.turn, then.is_on_board) == (now.log, now.turn, now.is_on_board))
    {
        return;
    }
    let news = entries_since(log, then.map(|then| then.log));
    let news = Vec::from_iter(news.iter().map(|entry| closed(&entry.counted())));
    let is_only_a_remark = then.is_some_and(|then| then.turn == now.turn && then.is_on_board);
    speech.say_anew(
        match now.is_on_board && !is_only_a_remark {
            true => turn_report(&known, &previews.moves, news, last.is_none_or(|last| last.health != now.health)),
            false => news.join(" "),
        },
        true,
    );
    if last.is_none() {
        let keys = Vec::from_iter(Control::all().filter(|it| it.tells()).map(|it| labels.name(it)));
        // Older settings may have given those keys to something else.
        let is_any_missing = keys.iter().any(String::is_empty);
        speech.say(if is_any_missing { t!("told-keys-missing").into() } else { t!("told-keys", keys = commas(keys)) });
    }
    commands.insert_resource(now);
}

/// From a log that had so many entries, the last of them so often.
fn entries_since(log: &Log, then: Option<(usize, u16)>) -> Vec<LogEntry> {
    let Some((count, repeats)) = then.filter(|(count, _)| *count <= log.all.len()) else {
        let mut last = Vec::from_iter(log.all.last().cloned());
        last.iter_mut().for_each(|entry| entry.count = 1);
        return last;
    };
    let first = count - usize::from(log.all[..count].last().is_some_and(|entry| entry.count != repeats));
    let mut new = log.all[first..].to_vec();
    if let Some(entry) = new.first_mut().filter(|_| first < count) {
        entry.count = entry.count.saturating_sub(repeats);
    }
    if new.len() <= MOST_MESSAGES {
        return new;
    }
    // Remarks, such as a badge, follow the turn that they are about.
    let remarks =
        log.recent.iter().rev().zip(new.iter().rev()).take_while(|(group, entry)| group[..] == [(*entry).clone()]);
    log.recent[log.recent.len().saturating_sub(1 + remarks.count())..].concat()
}

/// Each as it comes near, or as the last enemy in view goes.
fn tell_doors(
    (known, journal): (Res<Knowledge>, Res<Journal>),
    mut told: Local<Vec<((usize, usize), Point)>>,
    mut speech: ResMut<Speech>,
) {
    told.retain(|_| !journal.is_added());
    let near = Vec::from_iter(known.beyond.iter().filter(|_| known.visible_enemies().is_empty()));
    let place = |door: &&Beyond| (known.dungeon.place(), door.at);
    near.iter().filter(|door| !told.contains(&place(door))).for_each(|door| speech.say(door_report(&known, door)));
    *told = near.iter().map(place).collect();
}

/// Each once, though it may stay on screen or come back.
fn tell_lesson(hint: Option<Res<Hint>>, mut told: Local<BTreeSet<&'static str>>, mut speech: ResMut<Speech>) {
    if let Some(hint) = hint.filter(|hint| !FOR_THE_EYE.contains(&hint.name) && told.insert(hint.name)) {
        speech.say(hint.text.clone());
    }
}
