//! Files that are dropped on the window, or chosen to be opened: packs, saves, replays and a player's data.

use std::{
    io::Read,
    path::{Path, PathBuf},
};

use bevy::prelude::*;

use super::{challenges, new_game, session, setup::NewGameSetup};
use crate::{
    content::{PackAddress, Reading},
    game::core::{
        folders::Folders,
        menus::{
            action::{Incoming, UiAction},
            menu::{Dialog, MenuEntry},
        },
        saves::saving::Session,
        settings,
        states::{self, Menu, Screen},
    },
    platform::files,
    presentation::pack_title,
    replay::{self, Replay},
    rules::{Knowledge, Status},
    run::Challenge,
    save::{BUNDLE_FILE, Bundle, Record, Save, Slot, keep},
};

/// Nothing changes before the player has answered, and nothing for a file that is broken.
pub fn open(world: &mut World, mut paths: Vec<PathBuf>) {
    world.remove_resource::<Dialog>();
    // The replay that goes with a save is found beside it.
    let replays = Vec::from_iter(paths.iter().map(|path| keep::replay_beside(path)));
    if paths.len() == 2 {
        paths.retain(|path| !replays.contains(path));
    }
    let folders = world.resource::<Folders>().clone();
    let [path] = &paths[..] else { return offer_bundle(world, Bundle::of_files(&paths, &folders.library)) };
    if path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case(Challenge::EXTENSION)) {
        let mut bytes = Vec::new();
        return match files::open(path)
            .and_then(|(file, _)| file.take(Challenge::MOST_BYTES as u64 + 1).read_to_end(&mut bytes))
        {
            Ok(_) => challenges::offer(world, &bytes),
            Err(cause) => world.insert_resource(Dialog::notice(t!("opening-challenge-cannot-be"), format!("{cause}."))),
        };
    }
    let action = match action_for(path, &folders) {
        Ok(Some(action)) => action,
        Ok(None) => return offer_bundle(world, Bundle::of_files(&paths, &folders.library)),
        Err(notice) => return world.insert_resource(*notice),
    };
    let is_playing = world.get_resource::<Knowledge>().is_some_and(|known| known.progress.status == Status::Playing);
    match is_playing && !matches!(action, UiAction::Watch(_)) {
        true => {
            let title = t!("opening-open", path = PackAddress::Path(path.clone()).name());
            world.insert_resource(Dialog::confirm(&title, t!("opening-run-saved-first"), t!("opening-open-2"), action))
        }
        false => action.apply(world),
    }
}

/// `None` for what is only to be kept.
fn action_for(path: &Path, Folders { library, home, is_in_a_page }: &Folders) -> Result<Option<UiAction>, Box<Dialog>> {
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    // The campaign's save has the name of a pack's own file, which in a page never comes with its folder.
    let may_be_a_pack = !is_in_a_page && ["campaign.ron", "level.ron"].contains(&&*name);
    let is_stored = (name.contains(".ron") || name.ends_with(".retry")) && files::is_file(path);
    match is_stored.then(|| if name.ends_with(".retry") { Record::load_retry(path) } else { Save::load(path) }) {
        _ if name.split('.').skip(1).any(|ending| ending == replay::EXTENSION) => {
            Ok(Some(UiAction::Watch(Some(path.into()))))
        }
        Some(Ok(save)) => {
            let mut save = home.with_its_pack(save, path, library);
            if let PackAddress::Path(gone) = &save.address
                && !files::exists(gone)
            {
                save.address = save.address.alias().map_or(save.address.clone(), PackAddress::Elsewhere);
            }
            let replay = (!name.ends_with(".retry")).then(|| keep::replay_beside(path));
            Ok(Some(UiAction::Import(Box::new(Incoming { save, replay }))))
        }
        Some(Err(_)) if Bundle::of_files(&[path.into()], library).0.len() > 0 => Ok(None),
        Some(Err(error)) if !may_be_a_pack => {
            Err(Dialog::notice(t!("opening-save-cannot-be"), format!("{error}.")).into())
        }
        _ if Bundle::of_zip(path).is_some() || name.contains(".replaced") => Ok(None),
        _ => match Reading::of(&PackAddress::Path(path.into()), library).compile() {
            (None, faults) => Err(Dialog::of_faults(&faults).into()),
            _ if *is_in_a_page => Ok(Some(UiAction::KeepPack(path.into()))),
            _ => Ok(Some(UiAction::SwitchToPack(PackAddress::Path(path.into())))),
        },
    }
}

/// A page forgets what was dropped on it, so a pack is copied to the player's own, beside any other of its name.
pub fn keep_pack(world: &mut World, path: &Path) {
    let place = world.resource::<Folders>().home.packs().join(path.file_name().unwrap_or_default());
    match keep::read(path).and_then(|bytes| keep::add(&place, &bytes)) {
        Ok(kept) => new_game::switch_to_pack(world, PackAddress::Path(kept)),
        Err(cause) => world.insert_resource(Dialog::notice(t!("opening-pack-cannot-be"), format!("{cause}."))),
    }
}

/// Continues it in the place of its pack's own save, and asks if there is one.
pub fn import(world: &mut World, incoming: Incoming) {
    if !session::make_way(world) {
        return;
    }
    let (save, path) = (&incoming.save, world.resource::<Folders>().home.slot_of(&incoming.save));
    // One that is over is only shown.
    if !files::exists(&path) || save.state.status != Status::Playing {
        return adopt(world, incoming);
    }
    let own = Save::load(&path).map_or_else(|error| error.to_string(), |own| own.progress_text());
    let (title, theirs) = (t!("opening-has-run-in", pack = pack_title(&save.pack)), save.progress_text());
    let choices = [
        MenuEntry::new('c', t!("opening-continue-one"), UiAction::ContinueFile(path)).detail(own),
        MenuEntry::new('r', t!("opening-replace-with-one"), UiAction::Adopt(Box::new(incoming))).detail(theirs),
    ];
    world.insert_resource(Dialog::question(&title, "", choices));
}

pub fn adopt(world: &mut World, Incoming { save, replay: came }: Incoming) {
    let path = world.resource::<Folders>().home.slot_of(&save);
    let beside = keep::replay_beside(&path);
    let came = came.filter(|_| save.state.status == Status::Playing);
    let whole = came.and_then(|came| Replay::rejoined(&save, Replay::open(&beside).ok(), Replay::open(&came).ok()));
    match (Slot::claim(&path), whole.and_then(|whole| whole.to_bytes().ok())) {
        (Ok(slot), Some(bytes)) if slot.keep_replaced().is_ok() && keep::replace(&beside, &bytes).is_ok() => {
            session::begin(world, save, slot, false)
        }
        (Ok(slot), _) => session::begin_new(world, save, slot, false),
        (Err(error), _) => world.insert_resource(Dialog::notice(t!("ui-game-cannot-be"), error)),
    }
}

fn offer_bundle(world: &mut World, (bundle, faults): (Bundle, Vec<String>)) {
    let dialog = match bundle.len() {
        0 => Dialog::notice(t!("opening-there-nothing-take"), faults.join(" ")),
        count => {
            let text = t!("opening-nothing-yours-lost");
            let (title, text) =
                (t!("opening-take-in", files = m!("count-file", n = count)), format!("{text} {}", faults.join(" ")));
            Dialog::confirm(&title, text.trim_end(), t!("opening-take-them-in"), UiAction::TakeIn(bundle))
        }
    };
    world.insert_resource(dialog);
}

pub fn take_in(world: &mut World, bundle: &Bundle) {
    if !session::make_way(world) {
        return;
    }
    let folders = world.resource::<Folders>().clone();
    let faults = bundle.take_in(&folders.home, &folders.library);
    settings::read_again(world);
    world.resource_mut::<NewGameSetup>().read_history(&folders);
    // The main menu makes its list as it is entered.
    states::open(world, Menu::Help);
    states::go(world, Screen::MainMenu);
    world.insert_resource(match faults.is_empty() {
        true => Dialog::notice(t!("opening-they-taken-in"), t!("opening-runs-under-continue")),
        false => Dialog::notice(t!("opening-not-all-could"), faults.join(" ")),
    });
}

pub fn export(world: &mut World) {
    world.get_resource::<Session>().into_iter().for_each(|session| _ = session.flush());
    let home = &world.resource::<Folders>().home;
    let file = home.pictures().with_file_name("exports").join(BUNDLE_FILE);
    let written = Bundle::export(home, Replay::without_its_path)
        .and_then(|zip| keep::hand_over(&file, &zip).map_err(|cause| cause.to_string()));
    world.insert_resource(match written {
        Ok(file) => {
            let text = t!("opening-in-open-in", file = file.display());
            Dialog::notice(t!("opening-your-data-exported"), text)
        }
        Err(cause) => Dialog::notice(t!("opening-your-data-cannot"), format!("{cause}.")),
    });
}
