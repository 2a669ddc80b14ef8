//! The board for a player who cannot see it: each turn in brief, and keys that tell more.

use bevy::prelude::*;

use crate::{
    game::{
        core::{
            aiming::previews::{self, Previews},
            controls::{Control, HandleInput, Press},
            frame::Phase,
            menus::toast::Toast,
            play::trips::UnderWay,
            states::{InRun, OnTop, Screen},
        },
        ui::{Speech, is_listened_to},
    },
    presentation::{near_report, self_report, turn_report, words_report},
    rules::{Knowledge, Status},
    run::Journal,
};

/// Of what a long trip has logged, the last so many.
const MOST_MESSAGES: usize = 6;

/// The run as it was last told of.
#[derive(Resource)]
struct LastTold {
    /// How many entries the log had, and how often the last had come.
    log: (usize, u16),
    turn: u64,
    health: i32,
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
    .add_systems(Update, tell_turn.after(Phase::Frame).before(Phase::Describe).run_if(is_at_rest))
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
    last: Option<Res<LastTold>>,
    mut speech: ResMut<Speech>,
    mut commands: Commands,
) {
    let entries = journal.log.entries();
    let log = (entries.len(), entries.last().map_or(0, |entry| entry.count));
    let now = LastTold { log, turn: known.progress.turn, health: known.player.fighter.hp };
    let last = last.as_deref();
    if last.is_some_and(|last| (last.log, last.turn) == (now.log, now.turn)) {
        return;
    }
    let first_new = last.filter(|last| last.log.0 <= log.0).map_or(log.0.saturating_sub(1), |last| {
        last.log.0 - usize::from(entries[..last.log.0].last().is_some_and(|entry| entry.count != last.log.1))
    });
    let news = match &entries[first_new..] {
        // The strip under the board has a long fight in short.
        long if long.len() > MOST_MESSAGES / 2 && last.is_some_and(|last| now.turn <= last.turn + 1) => {
            journal.log.recent.last().map_or(long, Vec::as_slice)
        }
        all => &all[all.len().saturating_sub(MOST_MESSAGES)..],
    };
    let news = Vec::from_iter(news.iter().map(|entry| entry.text()));
    let takes_no_turn = last.is_some_and(|last| last.turn == now.turn);
    let words = match takes_no_turn || known.progress.status != Status::Playing {
        true => news.join(" "),
        false => turn_report(&known, &previews.moves, news, last.is_none_or(|last| last.health != now.health)),
    };
    speech.say_anew(words, true);
    commands.insert_resource(now);
}
