//! Live reload: takes what the watcher has read into the run, and keeps what is wrong with it.

use std::collections::BTreeMap;

use bevy::prelude::*;

use super::file_watcher::{Disk, Watcher};
use crate::{
    check,
    content::{Diagnostics, Location, PackAddress, Reading, Role, SourceFile},
    game::core::{
        folders::Folders,
        frame::Phase,
        menus::toast::Toast,
        pacing::{Mailbox, SentErrand},
        saves::{earlier_turns::EarlierTurns, saving},
        tiles::Tiles,
    },
    platform::Errand,
    rules::Status,
    run::{self, AuthorTool, Reload},
    save::Save,
};

#[derive(Resource)]
struct Following {
    _watcher: Option<Watcher>,
    edits: Mailbox<Disk>,
    verdict: Option<SentErrand<Diagnostics>>,
    disk: Disk,
    /// Files that Continue declined. They stay declined until they change again.
    declined: BTreeMap<Role, SourceFile>,
    /// The run's copies of files that an upgrade has removed. Nobody deleted them, so they are no fault.
    retired: BTreeMap<Role, SourceFile>,
}

/// The room that a page shows as text beside the game. The run takes every edit of it, so that the two agree.
#[derive(Resource)]
pub struct InPane(pub PackAddress);

/// What is wrong with the pack's files, for the banner over the map.
#[derive(Resource, Default)]
pub struct FileFaults {
    pub faults: Diagnostics,
    pub is_hidden: bool,
}

pub fn plugin(app: &mut App) {
    app.init_resource::<FileFaults>().add_systems(
        Update,
        (take_edits, take_verdict).chain().in_set(Phase::News).run_if(resource_exists::<Following>),
    );
}

/// Starts watching the run's pack. Returns the run with the edits that Continue takes up.
pub fn follow(world: &mut World, save: Save) -> Save {
    let library = world.resource::<Folders>().library.clone();
    let disk = Disk::read(&save.address, &library);
    // Shipped files differ from the run's because of a new release, which is no edit.
    let is_shipped = library.is_shipped(&save.address);
    let mut retired = save.pack.sources.files.clone();
    retired.retain(|role, _| {
        (is_shipped || matches!(role, Role::ShippedData { .. })) && !disk.reading.sources.files.contains_key(role)
    });
    let Reload { save: edited, faults: found } = match is_shipped {
        true => Reload::default(),
        false if matches!(save.address, PackAddress::Elsewhere(_)) => Reload::default(),
        false if world.get_resource::<InPane>().is_some_and(|pane| pane.0 == save.address) => {
            run::take_edits(&save, &with_retired(&disk.reading, &retired), |_| true, true)
        }
        false => run::take_unvisited_edits(&save, &with_retired(&disk.reading, &retired)),
    };
    let save = edited.filter(|_| save.state.status == Status::Playing).unwrap_or(save);

    let mut faults = disk.tileset_faults.clone();
    faults.extend(found.into_iter().filter(|fault| fault.is_error()));
    let (edits, post) = Mailbox::open(world);
    let watcher = Watcher::start(save.address.clone(), library, disk.clone(), post)
        .map_err(|cause| Location::whole(&save.pack.name).warning("not-watched", t!("reload-edits-will-not", cause)));
    let mut declined = disk.reading.sources.files.clone();
    declined.retain(|role, file| save.pack.sources.files.get(role).is_none_or(|kept| kept.text != file.text));

    // A broken file is tried again with each reload, so that its error stays on screen.
    declined.retain(|_, file| !faults.iter().any(|fault| fault.at.file.path == file.path));

    Tiles::replace(world, &disk.tileset);
    world.insert_resource(Following { _watcher: faults.note(watcher), edits, verdict: None, disk, declined, retired });
    world.insert_resource(FileFaults { faults, is_hidden: false });
    save
}

fn with_retired(reading: &Reading, retired: &BTreeMap<Role, SourceFile>) -> Reading {
    let mut reading = reading.clone();
    for (role, file) in retired {
        reading.sources.files.entry(role.clone()).or_insert_with(|| file.clone());
    }
    reading
}

pub fn stop_following(world: &mut World) {
    world.remove_resource::<Following>();
    world.insert_resource(FileFaults::default());
}

fn take_edits(world: &mut World) {
    let mut following = world.resource_mut::<Following>();
    let Some(disk) = following.edits.take() else { return };
    following.declined.retain(|role, file| disk.reading.sources.files.get(role) == Some(file));
    let sound_tileset = (!disk.tileset_faults.has_errors()).then(|| disk.tileset.clone());
    following.disk = disk;
    if let Some(tileset) = sound_tileset {
        Tiles::replace(world, &tileset);
    }
    reload(world, false);
}

fn reload(world: &mut World, drops_deleted: bool) {
    let has_files = |save: &Save| !matches!(save.address, PackAddress::Elsewhere(_));
    let Some(save) = run::snapshot(world).filter(|save| save.state.status == Status::Playing && has_files(save)) else {
        return;
    };
    let Following { disk, declined, retired, .. } = world.resource();
    let Reload { save, mut faults } = run::take_edits(
        &save,
        &with_retired(&disk.reading, retired),
        |role| !declined.contains_key(role),
        drops_deleted,
    );
    faults.extend(disk.tileset_faults.clone());
    if let Some(save) = save {
        run::begin(world, save);
        saving::record(world);
        world.insert_resource(Toast(t!("reload-reloaded").into()));
    } else {
        world.remove_resource::<Toast>();
    }

    // The room is on screen before its check begins.
    let verdict = run::snapshot(world).filter(|_| !faults.has_errors()).map(|now| {
        faults.extend(world.resource::<Tiles>().set.missing_from(&now.pack));
        SentErrand::start(Checking(now), world)
    });
    world.resource_mut::<Following>().verdict = verdict;
    world.insert_resource(FileFaults { faults: faults.sorted(), is_hidden: false });
}

/// The check of a run's pack.
#[derive(serde::Serialize, serde::Deserialize)]
pub(crate) struct Checking(Save);

impl Errand for Checking {
    type Answer = Diagnostics;

    fn given_up() -> Diagnostics {
        Diagnostics::default()
    }

    fn steps(self) -> impl Iterator<Item = Option<Diagnostics>> {
        std::iter::once(Some(check::check(&self.0.pack, check::Patience::Brief).diagnostics))
    }
}

fn take_verdict(following: Res<Following>, mut shown: ResMut<FileFaults>) {
    if let Some(mut faults) = following.verdict.as_ref().and_then(SentErrand::take) {
        faults.extend(std::mem::take(&mut shown.faults));
        shown.faults = faults.sorted();
    }
}

/// Those that Continue declined too.
pub fn take_all_edits(world: &mut World) {
    let disk = Disk::read(&world.resource::<run::Journal>().address, &world.resource::<Folders>().library);
    let mut following = world.resource_mut::<Following>();
    (following.disk, following.declined, following.retired) = (disk, default(), default());
    reload(world, true);
}

pub fn use_author_tool(world: &mut World, tool: AuthorTool) {
    world.insert_resource(EarlierTurns::default());
    if tool == AuthorTool::Restart && world.contains_resource::<Following>() {
        take_all_edits(world);
    }
    match run::snapshot(world).map(|save| run::use_tool(tool, save)) {
        Some(Ok(save)) => run::begin(world, save),
        Some(Err(reason)) => world.insert_resource(Toast(reason.into())),
        None => {}
    }
    saving::record(world);
}
