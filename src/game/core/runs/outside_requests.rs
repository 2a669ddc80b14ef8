//! What comes from outside the window: a file that is dropped on it, and what the page round it asks.

use std::{
    mem,
    path::PathBuf,
    sync::{Arc, Mutex, PoisonError},
};

use bevy::prelude::*;
use serde::{
    Deserialize,
    de::value::{Error, StrDeserializer},
};

use super::{
    new_game::{self, NewGameSetup, progress_text},
    session::{self, Authoring},
};
use crate::{
    content::PackAddress,
    game::core::{
        controls::Control,
        frame::Phase,
        menus::{
            action::{Destination, UiAction},
            menu::{Dialog, MenuEntry},
        },
        pacing::Waker,
    },
    platform::{self, PageRequest, files},
    replay::EXTENSION,
    rules::Knowledge,
    run::Journal,
    save::Save,
};

/// One of the page's own buttons, and whether it went down.
#[derive(Message)]
pub struct PageButton(pub Control, pub bool);

#[derive(Resource, Clone, Default)]
pub struct PageRequests(Arc<Mutex<Vec<PageRequest>>>);

impl PageRequests {
    pub fn push(&self, request: PageRequest) {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).push(request);
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<PageRequests>()
        .add_message::<PageButton>()
        .add_systems(PostStartup, listen)
        .add_systems(Update, (answer_page, open_dropped).in_set(Phase::News));
}

fn listen(requests: Res<PageRequests>, waker: Res<Waker>) {
    let (requests, waker) = (requests.clone(), waker.clone());
    platform::on_page_request(move |request| {
        requests.push(request);
        waker.wake();
    });
}

fn answer_page(world: &mut World) {
    let requests = mem::take(&mut *world.resource::<PageRequests>().0.lock().unwrap_or_else(PoisonError::into_inner));
    for request in requests {
        let is_down = matches!(request, PageRequest::Down(_));
        match request {
            PageRequest::Open(path) => open(world, path),
            PageRequest::Edit(path) => {
                let address = PackAddress::Path(path.clone()).absolute();
                let is_open = world.contains_resource::<Knowledge>() && world.resource::<Journal>().address == address;
                world.insert_resource(Authoring(address));
                if !is_open {
                    world.remove_resource::<Dialog>();
                    new_game::switch_to_pack(world, PackAddress::Path(path));
                }
            }
            PageRequest::Seed(seed) => world.resource_mut::<NewGameSetup>().seed = Some(seed),
            PageRequest::Down(name) | PageRequest::Up(name) => {
                let control = Control::deserialize(StrDeserializer::<Error>::new(&name));
                world.write_message_batch(control.map(|control| PageButton(control, is_down)));
            }
        }
    }
}

fn open_dropped(mut drops: MessageReader<FileDragAndDrop>, mut commands: Commands) {
    let dropped = |drop: &FileDragAndDrop| match drop {
        FileDragAndDrop::DroppedFile { path_buf, .. } => Some(path_buf.clone()),
        _ => None,
    };
    if let Some(path) = drops.read().filter_map(dropped).last() {
        commands.queue(move |world: &mut World| open(world, path));
    }
}

/// A replay, a save or a pack.
fn open(world: &mut World, path: PathBuf) {
    let ends_in = |wanted: &str| path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(wanted));
    let address = PackAddress::Path(path.clone());
    world.remove_resource::<Dialog>();
    if ends_in(EXTENSION) {
        return UiAction::Watch(Some(path)).apply(world);
    }
    // The campaign's save has the name of a pack's own file, which in a page never comes with its folder.
    let may_be_a_pack = !platform::IS_IN_A_PAGE && (path.ends_with("campaign.ron") || path.ends_with("level.ron"));
    let action = match (ends_in("ron") && files::is_file(&path)).then(|| Save::load(&path)) {
        Some(Ok(save)) => UiAction::Import(Box::new(save)),
        Some(Err(error)) if !may_be_a_pack => {
            return world.insert_resource(Dialog::notice("That save cannot be opened", format!("{error}.")));
        }
        _ => UiAction::SwitchToPack(address.clone()),
    };
    match world.contains_resource::<Knowledge>() {
        true => world.insert_resource(Dialog::confirm(
            &format!("Open {}?", address.name()),
            "This run is saved first.",
            "Open it",
            action,
        )),
        false => action.apply(world),
    }
}

/// Continues a save from elsewhere, in the place of its pack's own.
pub fn import(world: &mut World, save: Save) {
    session::leave(world, Destination::MainMenu);
    // A run that cannot be saved is still there, with a question of its own.
    if world.contains_resource::<Knowledge>() {
        return;
    }
    let path = new_game::save_path(world, &save.address);
    if !files::exists(&path) {
        return new_game::replace(world, save);
    }
    let own = Save::load(&path).map_or_else(|error| error.to_string(), |own| progress_text(&own));
    let (title, theirs) = (format!("{} has a run in progress", save.pack.name), progress_text(&save));
    let choices = [
        MenuEntry::new('c', "Continue that one", UiAction::Continue(save.address.clone())).detail(own),
        MenuEntry::new('r', "Replace it with this one", UiAction::Replace(Box::new(save))).detail(theirs),
    ];
    world.insert_resource(Dialog::question(&title, "", choices));
}
