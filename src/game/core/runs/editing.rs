//! The ways into the editor and out of it, and trials of the room that is open there.

use std::{
    path::{Path, PathBuf},
    time::Duration,
};

use bevy::prelude::*;

use super::session;
use crate::{
    content::{Diagnostics, Library, PackAddress, is_zip, plural},
    editor::{self, RoomId, Site, Workbench},
    game::core::{
        authoring::{reload, studio::Studio},
        folders::Folders,
        frame::Phase,
        menus::{
            action::{Destination, UiAction},
            menu::{Dialog, MenuEntry},
            toast::Toast,
        },
        pacing::Waker,
        saves::saving::{self, Session},
        states::{self, Menu, Rehearsal, Screen},
    },
    platform::{self, Instant, files},
    rules::{Knowledge, Status},
    run::{self, Journal},
    save::{Home, Save, Slot, keep},
};

/// A trial's last turn stays on screen so long.
const LAST_LOOK: Duration = Duration::from_millis(900);

pub fn plugin(app: &mut App) {
    app.add_systems(Update, end_trial.in_set(Phase::News).run_if(resource_exists::<Rehearsal>));
}

pub fn open(world: &mut World, bench: Workbench) {
    world.remove_resource::<Studio>();
    platform::now_playing(&if let PackAddress::Path(path) = &bench.site.address {
        path.to_string_lossy()
    } else {
        "".into()
    });
    let studio = Studio::of(bench, world);
    world.insert_resource(studio);
    states::go(world, Screen::MainMenu);
    states::open(world, Menu::Editor);
}

fn refuse(world: &mut World, cause: impl ToString) {
    world.insert_resource(Dialog::notice("That cannot be edited", cause));
}

/// Any run is saved and left first. Returns whether it opened.
pub fn open_path(world: &mut World, path: &Path) -> bool {
    let library = world.resource::<Folders>().library.clone();
    world.get_resource_mut::<Studio>().into_iter().for_each(|mut studio| _ = studio.flush());
    match Site::open(path, &library).and_then(|(site, file)| Workbench::open(site, &file, &library)) {
        Ok(bench) if session::make_way(world) => open(world, bench),
        Ok(_) => return false,
        Err(cause) => {
            refuse(world, cause + ".");
            return false;
        }
    }
    true
}

pub fn ask_what_to_edit(world: &mut World) {
    let Folders { library, home, .. } = world.resource();
    let entry = |key, label: &str, path: PathBuf| MenuEntry::new(key, label, UiAction::OpenEditor(Some(path)));
    let new = entry(Some('n'), "A new level", Site::free_path(&home.packs(), "my-level"))
        .detail("It is listed under Custom levels");
    let own = Home::packs_in(&home.packs()).into_iter().filter_map(|address| match &address {
        PackAddress::Path(path) if !is_zip(path) => Some(entry(None, &address.name(), path.clone())),
        _ => None,
    });
    let campaign =
        library.folder(&PackAddress::Campaign).disk().map(|folder| entry(None, "The campaign", folder.into()));
    let choices = [new].into_iter().chain(own).chain(campaign);
    // A dialog with one choice is only a notice.
    match &Vec::from_iter(choices)[..] {
        [MenuEntry { action: UiAction::OpenEditor(Some(path)), .. }] => _ = open_path(world, path),
        all => world.insert_resource(Dialog::question("Edit which level?", "", all.to_vec())),
    }
}

/// A room needs its pack's definitions, tables and tiles, so all of it is copied. A copy from before is used again.
fn copy_of(save: &Save, folder: String, library: &Library, home: &Home) -> Result<Site, String> {
    let root = home.packs().join(format!("{} (copy)", save.address.name()));
    let all = editor::own_files(&save.pack, &save.address, library).map_err(|faults| first_fault(&faults))?;
    for (path, bytes) in
        all.iter().map(|(name, bytes)| (root.join(name), bytes)).filter(|(path, _)| !files::is_listed(path))
    {
        keep::add(&path, bytes).map_err(|cause| format!("{} cannot be written: {cause}", path.display()))?;
    }
    let dir = files::real_path(&root.join(&folder)).map_err(|cause| cause.to_string())?;
    Ok(Site { address: PackAddress::Path(root).absolute(), folder, dir, is_lone: false })
}

/// It shows the whole room, so the run is marked as edited. A room with no file on disk is edited in a copy among the player's own levels.
pub fn edit_here(world: &mut World) {
    if world.contains_resource::<Rehearsal>() {
        return session::leave(world, Destination::MainMenu);
    }
    let (Some(save), Folders { library, home, .. }) = (run::snapshot(world), world.resource::<Folders>().clone())
    else {
        return;
    };
    let Some((folder, room, cell)) = run::room_underfoot(&save) else {
        return refuse(world, "A generator made this place. Stand in a drawn room, an encounter or a vault.");
    };
    let (file, dir) = (&room.origin.file, library.folder(&save.address).join(&folder).disk().map(files::real_path));
    let (bench, remark) = match dir.and_then(Result::ok).filter(|dir| files::is_file(&dir.join(file))) {
        Some(dir) => {
            let is_lone = matches!(&save.address, PackAddress::Path(path) if path.ends_with(file));
            (Workbench::open(Site { address: save.address.clone(), folder, dir, is_lone }, file, &library), "")
        }
        None => {
            let remark = "That room has no file on disk, so this is in a copy of its pack, under Custom levels.";
            (copy_of(&save, folder, &library, &home).and_then(|site| Workbench::open(site, file, &library)), remark)
        }
    };
    let way_back =
        world.get_resource::<Session>().map(|session| (session.path().into(), session.keeps_file, save.address));
    if bench.is_ok() {
        world.resource_mut::<Journal>().marks.edited = true;
        saving::record(world);
    }
    match bench {
        Ok(mut bench) if session::make_way(world) => {
            bench.room.index = RoomId::of(&room).index;
            open(world, bench);
            let mut studio = world.resource_mut::<Studio>();
            (studio.cursor, studio.way_back) = (cell, way_back);
            studio.remark += remark;
        }
        Ok(_) => {}
        Err(cause) => refuse(world, cause + "."),
    }
}

/// Back to the run that was left for it, with every edit taken up, or else to the main menu.
pub fn close(world: &mut World) {
    let Some(mut studio) = world.remove_resource::<Studio>() else { return };
    let (way_back, address) = (studio.way_back.take(), studio.bench.site.address.clone());
    _ = studio.flush();
    let is_used = studio.is_used;
    drop(studio);
    states::go(world, Screen::MainMenu);
    let Some((path, keeps_file, own)) = way_back else { return };
    match Slot::resume(&path) {
        Ok((slot, save)) => {
            session::begin(world, Save { address: own.clone(), ..save }, slot, keeps_file);
            if is_used && own == address {
                reload::take_all_edits(world);
            }
        }
        Err(error) => world.insert_resource(Dialog::notice("The save cannot be opened", format!("{error}."))),
    }
}

/// As a sentence.
pub fn first_fault(faults: &Diagnostics) -> String {
    faults.iter().next().map_or(String::new(), |fault| format!("Mend this first: {}.", fault.message))
}

/// From the cursor, or else from the level's start. The error is a sentence.
pub fn begin_trial(world: &mut World, is_from_cursor: bool, back_key: &str) -> Result<(), String> {
    let mut studio = world.resource_mut::<Studio>();
    _ = studio.flush();
    let staging = studio.bench.submission(studio.seed).staged(None).map_err(|faults| first_fault(&faults))?;
    let save = if is_from_cursor { staging.run_from(studio.cursor) } else { staging.whole_run() }?;
    world.insert_resource(Rehearsal(save.state.floor));
    run::begin(world, save);
    states::resume(world);
    world.insert_resource(Toast(format!("This is a trial. {back_key} goes back to the editor.")));
    Ok(())
}

fn end_trial(
    (known, journal, trial): (Res<Knowledge>, Res<Journal>, Res<Rehearsal>),
    (mut studio, waker): (ResMut<Studio>, Res<Waker>),
    (dialog, mut due): (Option<Res<Dialog>>, Local<Option<Instant>>),
    mut commands: Commands,
) {
    if known.progress.status == Status::Playing && known.dungeon.floor == trial.0 {
        *due = None;
        return;
    }
    let due = *due.get_or_insert_with(|| {
        waker.wake_after(LAST_LOOK);
        Instant::now() + LAST_LOOK
    });
    let turns = plural(known.progress.turn as usize, "turn");
    studio.remark = match journal.killed_by.as_ref().filter(|_| known.progress.status == Status::Dead) {
        Some(killer) => format!("You died after {turns}, killed by {killer}."),
        None => format!("You got through in {turns}."),
    };
    if due <= Instant::now() {
        // A question about the run would have no run to answer for.
        dialog.into_iter().filter(|it| !it.menu.choices.is_empty()).for_each(|_| commands.remove_resource::<Dialog>());
        commands.queue(UiAction::Leave(Destination::MainMenu));
    }
}
