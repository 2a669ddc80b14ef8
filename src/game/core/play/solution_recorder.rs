//! An author's key that plays a room from its start, and writes the commands into its file.

use bevy::prelude::*;

use super::turns::TurnPlayed;
use crate::{
    game::core::{
        authoring::studio::Studio,
        folders::Folders,
        menus::{menu::Dialog, toast::Toast},
        saves::saving,
        states::InRun,
    },
    rules::{Knowledge, Status},
    run::{self, Take},
};

/// Exists while commands are being recorded.
#[derive(Resource)]
pub struct Recording(Take);

pub fn plugin(app: &mut App) {
    app.add_observer(note_turn)
        .add_systems(OnExit(InRun), |mut commands: Commands| commands.remove_resource::<Recording>());
}

pub fn toggle(world: &mut World) {
    if world.contains_resource::<Recording>() {
        return finish(world);
    } else if world.get_resource::<Studio>().is_some_and(|studio| studio.bench.known.has_parts) {
        return world.insert_resource(Toast(t!("solution-encounter-or-vault").into()));
    }
    match run::snapshot(world).map(|save| Take::begin(save, &world.resource::<Folders>().library)) {
        Some(Ok((take, save))) => {
            run::begin(world, save);
            saving::record(world);
            world.insert_resource(Recording(take));
        }
        Some(Err(reason)) => world.insert_resource(Toast(reason.into())),
        None => {}
    }
}

fn note_turn(
    turn: On<TurnPlayed>,
    known: Res<Knowledge>,
    recording: Option<ResMut<Recording>>,
    mut commands: Commands,
) {
    let Some(mut recording) = recording.filter(|_| !turn.is_refused) else { return };
    recording.0.commands.push(turn.command);
    if known.progress.status != Status::Playing || known.dungeon.floor != recording.0.floor() {
        commands.queue(finish);
    }
}

fn finish(world: &mut World) {
    let Some(Recording(take)) = world.remove_resource() else { return };
    let notice = match take.keep(&world.resource::<Knowledge>().dungeon.pack) {
        Ok(file) => Dialog::notice(t!("solution-solution-recorded"), t!("solution-in-inkdelve-check", file)),
        Err(cause) => Dialog::notice(t!("solution-nothing-recorded"), cause),
    };
    world.insert_resource(notice);
}
