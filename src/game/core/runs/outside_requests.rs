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
    challenges, editing, new_game, opening,
    session::{self, Authoring},
    setup::NewGameSetup,
};
use crate::{
    content::PackAddress,
    game::core::{
        authoring::{
            reload::{self, InPane},
            studio::Studio,
        },
        controls::Control,
        frame::Phase,
        menus::{
            action::{Destination, UiAction},
            menu::Dialog,
        },
        pacing::Waker,
        states,
    },
    platform::{self, PageRequest},
    rules::{Knowledge, Status},
    run::{AuthorTool, Journal},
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
            PageRequest::Open(paths) => opening::open(world, paths),
            PageRequest::Paint(path) => _ = editing::open_path(world, &path),
            // While the editor is open, it shows the pane's room in place of a run.
            PageRequest::Edit(path) | PageRequest::Restart(path)
                if let Some(studio) = world.get_resource::<Studio>() =>
            {
                if studio.bench.site.address != PackAddress::Path(path.clone()) {
                    editing::open_path(world, &path);
                }
            }
            PageRequest::Edit(path) => _ = play_pane(world, path),
            PageRequest::Leave(_) => _ = world.remove_resource::<InPane>(),
            PageRequest::Restart(path) => restart_pane(world, path),
            PageRequest::Export(_) => opening::export(world),
            PageRequest::Wake(_) => {}
            PageRequest::Seed(seed) => world.resource_mut::<NewGameSetup>().seed = Some(seed),
            PageRequest::Challenge(link) => challenges::offer(world, link.as_bytes()),
            PageRequest::Down(name) | PageRequest::Up(name) => {
                let control = Control::deserialize(StrDeserializer::<Error>::new(&name));
                world.write_message_batch(control.map(|control| PageButton(control, is_down)));
            }
        }
    }
}

/// Returns whether the room was being played already.
fn play_pane(world: &mut World, path: PathBuf) -> bool {
    let address = PackAddress::Path(path).absolute();
    let is_open = world.contains_resource::<Knowledge>() && world.resource::<Journal>().address == address;
    let is_new_in_pane = world.get_resource::<InPane>().is_none_or(|pane| pane.0 != address);
    world.insert_resource(Authoring(address.clone()));
    world.insert_resource(InPane(address.clone()));
    if !is_open {
        world.remove_resource::<Dialog>();
        new_game::switch_to_pack(world, address);
    } else if is_new_in_pane {
        reload::take_all_edits(world);
    }
    is_open
}

fn restart_pane(world: &mut World, path: PathBuf) {
    let address = PackAddress::Path(path.clone()).absolute();
    // The player has said what they want, so a run in progress needs no question.
    if !play_pane(world, path) && !world.contains_resource::<Knowledge>() && world.remove_resource::<Dialog>().is_some()
    {
        UiAction::Continue(address).apply(world);
    }
    match world.get_resource::<Knowledge>().map(|known| known.progress.status) {
        Some(Status::Playing) => {
            states::resume(world);
            reload::use_author_tool(world, AuthorTool::Restart);
        }
        Some(_) => session::leave(world, Destination::SameSeed),
        None => {}
    }
}

fn open_dropped(mut drops: MessageReader<FileDragAndDrop>, mut commands: Commands) {
    let dropped = |drop: &FileDragAndDrop| match drop {
        FileDragAndDrop::DroppedFile { path_buf, .. } => Some(path_buf.clone()),
        _ => None,
    };
    let paths = Vec::from_iter(drops.read().filter_map(dropped));
    if !paths.is_empty() {
        commands.queue(UiAction::OpenFiles(paths));
    }
}
