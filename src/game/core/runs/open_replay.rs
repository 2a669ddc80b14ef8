//! The replay that is open.

use std::path::Path;

use bevy::prelude::*;

use crate::{
    content::Tileset,
    game::core::{
        authoring::studio::Studio,
        folders::Folders,
        menus::{action::UiAction, menu::Dialog},
        settings::Settings,
        states::{self, Menu, Screen},
    },
    presentation::stopped,
    replay::Replay,
    rules::Knowledge,
};

/// Exists while the viewer is open.
#[derive(Resource)]
pub struct Watching {
    pub replay: Replay,
    /// Those of its own pack, if that is still there.
    pub tiles: Tileset,
    /// What closing it does.
    pub back: UiAction,
}

pub fn open_file(world: &mut World, file: &Path) {
    match Replay::open(file) {
        Ok(replay) => open(world, replay),
        Err(cause) => world.insert_resource(Dialog::notice(t!("replay-there-no-replay"), stopped(cause))),
    }
}

pub fn open(world: &mut World, replay: Replay) {
    let Folders { library, home, .. } = world.resource();
    let (plain, _) = Tileset::load(library, Some(&home.locate(&replay.cover.address(), Path::new(""))));
    let (tiles, _) = plain.restyled(library, &world.resource::<Settings>().tileset);
    let back = match **world.resource::<State<Menu>>() {
        Menu::Story => UiAction::Open(Menu::Story),
        Menu::Open => UiAction::Open(Menu::Open),
        _ if world.contains_resource::<Knowledge>() => UiAction::Resume,
        _ if world.contains_resource::<Studio>() => UiAction::Open(Menu::Editor),
        _ => UiAction::Go(Screen::MainMenu),
    };
    if let Some(warning) = &replay.warning {
        world.insert_resource(Dialog::notice(t!("replay-replay-not-whole"), warning));
    }
    // Another may be open, and a screen with a cursor must not stay under it.
    states::go(world, **world.resource::<State<Screen>>());
    if world.contains_resource::<Knowledge>() {
        states::resume(world);
    }
    world.insert_resource(Watching { replay, tiles, back });
    states::open(world, Menu::Replay);
}
