//! Starting and continuing a run from the menus.

use std::{path::Path, sync::Arc};

use bevy::prelude::*;

use super::{
    editing, open_replay,
    session::{self, Authoring, Opening},
    setup::NewGameSetup,
};
use crate::{
    content::{Pack, PackAddress, Reading},
    game::core::{
        folders::Folders,
        menus::{
            action::UiAction,
            menu::{Dialog, MenuEntry},
        },
        states::{self, Menu},
    },
    language::{self, proper_noun, told},
    platform::files,
    presentation::pack_title,
    run::Start,
    save::{Save, Slot, backup_path},
};

pub fn open_with(world: &mut World, opening: Opening) {
    if let Opening::New { save, .. } | Opening::Resume { save, .. } | Opening::AskToReplace(save) = &opening
        && let PackAddress::Path(_) = save.address
    {
        world.insert_resource(Authoring(save.address.clone()));
    }
    match opening {
        Opening::Menu => {}
        Opening::Edit(bench) => editing::open(world, *bench),
        Opening::Watch(replay) => open_replay::open(world, replay),
        Opening::AskToReplace(save) => ask_to_replace(world, save),
        Opening::New { save, slot, keeps_file } => session::begin_new(world, save, slot, keeps_file),
        Opening::Resume { save, slot, keeps_file } => session::begin(world, save, slot, keeps_file),
    }
}

pub fn save_path(world: &World, address: &PackAddress) -> std::path::PathBuf {
    world.resource::<Folders>().home.save_for(address)
}

/// Reads the pack afresh, so that an edit shows in the very next game.
pub fn start(world: &mut World, address: &PackAddress, class: Option<String>) {
    let (pack, faults) = Reading::of(address, &world.resource::<Folders>().library).compile();
    let Some(pack) = pack else { return world.insert_resource(Dialog::of_faults(&faults)) };
    language::use_pack(Some(&world.resource::<Folders>().library.root(address)));
    let setup = world.resource::<NewGameSetup>();
    let on_menu = setup
        .class()
        .filter(|class| *address == PackAddress::Campaign && pack.definitions.classes.contains_key(*class));
    let class = class.or(on_menu.map(String::from));
    if class.is_none() && pack.classes.len() > 1 {
        let choices = pack.classes.iter().map(|id| {
            let class = &pack.definitions.classes[id];
            MenuEntry::new(None, proper_noun(&class.name).text(), UiAction::NewGameAs(address.clone(), id.to_string()))
                .detail(told(&class.description))
        });
        return world.insert_resource(Dialog::question(&pack_title(&pack), t!("ui-who-goes-down"), choices));
    }
    let start = if *address == PackAddress::Campaign { setup.start() } else { Start { seed: setup.seed, ..default() } };
    match (Start { class, ..start }) {
        start if start.act.is_some() => UiAction::Draft(Box::new(start)).apply(world),
        start => begin(world, &start, pack.into(), address),
    }
}

pub fn choose_class(world: &mut World, act: Option<usize>) {
    let mut setup = world.resource_mut::<NewGameSetup>();
    setup.act = act;
    if setup.classes.len() > 1 {
        states::open(world, Menu::Classes)
    } else {
        start(world, &PackAddress::Campaign, None)
    }
}

pub(super) fn begin(world: &mut World, start: &Start, pack: Arc<Pack>, address: &PackAddress) {
    match start.run(pack, address) {
        Err(cause) => world.insert_resource(Dialog::notice(t!("new-game-pack-cannot-be"), cause)),
        Ok(save) => offer(world, save),
    }
}

/// Asks first if a run is in the way.
pub(super) fn offer(world: &mut World, save: Save) {
    if files::exists(&save_path(world, &save.address)) { ask_to_replace(world, save) } else { replace(world, save) }
}

fn ask_to_replace(world: &mut World, new_run: Save) {
    let (text, yes) = match Save::load(&save_path(world, &new_run.address)) {
        Ok(old) => (t!("new-game-you-have-run", progress = old.progress_text()), t!("new-game-replace-with-new")),
        Err(error) if error.is_damage() => (format!("{error}."), t!("new-game-move-aside-start")),
        Err(error) => return world.insert_resource(Dialog::notice(t!("new-game-save-in-way"), error)),
    };
    // The main menu has Continue only for the campaign.
    let go_on = (new_run.address != PackAddress::Campaign)
        .then(|| MenuEntry::new('c', t!("new-game-continue"), UiAction::Continue(new_run.address.clone())));
    let choices = [
        MenuEntry::new('n', t!("new-game-keep"), UiAction::Nothing),
        MenuEntry::new('y', yes, UiAction::Replace(Box::new(new_run))),
    ];
    let choices = choices.into_iter().chain(go_on);
    world.insert_resource(Dialog::question(t!("new-game-replace-your-save"), text, choices));
}

pub fn replace(world: &mut World, save: Save) {
    if world.contains_resource::<crate::rules::Knowledge>() && !session::make_way(world) {
        return;
    }
    match Slot::claim(&save_path(world, &save.address)) {
        Ok(slot) => session::begin_new(world, save, slot, false),
        Err(error) => world.insert_resource(Dialog::notice(t!("ui-game-cannot-be"), error)),
    }
}

pub fn continue_run(world: &mut World, address: PackAddress) {
    let path = save_path(world, &address);
    let error = match Slot::resume(&path) {
        // The pack may have moved along with the home folder.
        Ok((slot, save)) => return session::begin(world, Save { address: address.absolute(), ..save }, slot, false),
        Err(error) => error,
    };
    let backup = Save::load(&backup_path(&path)).ok().filter(|_| error.is_damage());
    let offer = backup.map(|backup| {
        MenuEntry::new('b', t!("new-game-continue-from-backup"), UiAction::ContinueFromBackup(address))
            .detail(backup.progress_text())
    });
    world.insert_resource(Dialog::question(t!("ui-save-cannot-be"), format!("{error}."), offer));
}

/// One whose pack is in no list.
pub fn continue_file(world: &mut World, path: &Path) {
    let Folders { library, home, .. } = world.resource::<Folders>().clone();
    match Slot::resume(path) {
        Ok((slot, save)) => session::begin(world, home.with_its_pack(save, path, &library), slot, false),
        Err(error) => world.insert_resource(Dialog::notice(t!("ui-save-cannot-be"), format!("{error}."))),
    }
}

pub fn continue_from_backup(world: &mut World, address: &PackAddress) {
    let path = save_path(world, address);
    match Save::load(&backup_path(&path)).and_then(|save| Ok((save, Slot::claim(&path)?))) {
        Ok((save, slot)) => session::begin(world, Save { address: address.absolute(), ..save }, slot, false),
        Err(error) => world.insert_resource(Dialog::notice(t!("new-game-backup-cannot-be"), error)),
    }
}

pub fn open_pack(world: &mut World, address: PackAddress) {
    let path = save_path(world, &address);
    if !files::exists(&path) {
        return start(world, &address, None);
    }
    language::use_pack(Some(&world.resource::<Folders>().library.root(&address)));
    let progress = Save::load(&path).map(|save| save.progress_text()).unwrap_or_default();
    let choices = [
        MenuEntry::new('c', t!("ui-continue"), UiAction::Continue(address.clone())).detail(progress),
        MenuEntry::new('n', t!("ui-new-game"), UiAction::NewGame(address.clone())),
    ];
    world.insert_resource(Dialog::question(&address.name(), t!("new-game-pack-has-run"), choices));
}

pub fn switch_to_pack(world: &mut World, address: PackAddress) {
    if session::make_way(world) {
        open_pack(world, address);
    }
}
