//! Tactics, a puzzle at a time: starting one, its hint, and the record of those solved.

use std::sync::Arc;

use bevy::prelude::*;

use super::turns::TurnPlayed;
use crate::{
    content::{Diagnostics, Pack, Reading},
    game::core::{
        folders::Folders,
        menus::{
            action::{Destination, UiAction},
            menu::{Dialog, MenuEntry},
            toast::Toast,
        },
        runs::session,
        saves::earlier_turns,
        states,
    },
    language::told,
    rules::Knowledge,
    run::{Journal, Start},
    save::{Save, Slot, Solved},
    solver,
};

pub fn plugin(app: &mut App) {
    app.add_observer(celebrate);
}

pub fn pack(folders: &Folders) -> Result<Arc<Pack>, Diagnostics> {
    let (pack, faults) = Reading::of(&earlier_turns::tactics(), &folders.library).compile();
    pack.map(Arc::new).ok_or(faults)
}

pub fn start(world: &mut World, floor: usize) {
    if world.contains_resource::<Knowledge>() && !session::make_way(world) {
        return;
    }
    let folders = world.resource::<Folders>();
    // One that was reached by solving the one before has what that left, and par is for a fresh start.
    let is_half_played = |(_, save): &(Slot, Save)| {
        (save.state.floor, save.state.checkpoint.turn, save.marks.edited) == (floor, 0, false) && save.state.turn > 0
    };
    let mut saves = [Some(floor), None].into_iter().filter_map(|it| Slot::resume(&folders.home.puzzle_save(it)).ok());
    if let Some((slot, save)) = saves.find(is_half_played) {
        return session::begin(world, save, slot, false);
    }
    let pack = match pack(folders) {
        Ok(pack) => pack,
        Err(faults) => return world.insert_resource(Dialog::of_faults(&faults)),
    };
    let save = Start { seed: Some(0), floor: Some(floor + 1), ..default() }.run(pack, &earlier_turns::tactics());
    match save.and_then(|save| {
        Ok((save, Slot::claim(&folders.home.puzzle_save(Some(floor))).map_err(|error| error.to_string())?))
    }) {
        Ok((save, slot)) => session::begin_new(world, save, slot, false),
        Err(cause) => world.insert_resource(Dialog::notice(t!("puzzles-puzzle-cannot-be"), cause)),
    }
}

pub fn give_hint(world: &mut World) {
    states::resume(world);
    match world.resource::<Knowledge>().dungeon.current_floor().hint.clone() {
        hint if hint.is_empty() => world.insert_resource(Toast(t!("puzzles-floor-has-no").into())),
        hint => world.insert_resource(Dialog::notice(t!("puzzles-hint"), told(&hint))),
    }
}

fn celebrate(
    turn: On<TurnPlayed>,
    known: Res<Knowledge>,
    journal: Res<Journal>,
    folders: Res<Folders>,
    mut commands: Commands,
) {
    let is_puzzle = journal.address == earlier_turns::tactics() && !journal.marks.edited;
    let Some((floor, turns)) = turn.floor_left.filter(|_| is_puzzle) else { return };
    let (pack, taken) = (&known.dungeon.pack, m!("count-turn", n = turns));
    let name = &pack.floors[floor].name;
    let verdict = match solver::par(pack, floor) {
        Some(par) if turns < par => t!("puzzles-you-have-beaten", taken, par),
        Some(par) if turns == par => t!("puzzles-which-par", taken),
        Some(par) => t!("puzzles-par", taken, par),
        None => t!("puzzle-solved", taken),
    };
    let fault = Solved::note(&folders.home, [(name.clone(), turns)])
        .err()
        .map(|error| " ".to_owned() + &t!("puzzles-not-recorded", error));
    // Par is for a fresh start. A run through the whole pack is on the next floor already, and keeps what it has.
    let onward = if journal.marks.practice { UiAction::Puzzle(floor + 1) } else { UiAction::Nothing };
    let next = (!pack.is_last(floor)).then(|| MenuEntry::new('c', t!("puzzles-on-next-puzzle"), onward));
    let others = [
        MenuEntry::new('r', t!("puzzles-try-again"), UiAction::Puzzle(floor)),
        MenuEntry::new('m', t!("puzzles-back-list"), UiAction::Leave(Destination::Tactics)),
    ];
    let (title, text) = (t!("puzzles-solved", name = told(name)), verdict + &fault.unwrap_or_default());
    commands.insert_resource(Dialog::question(&title, text, next.into_iter().chain(others)).unbidden());
}
