//! A random walk through every menu and screen, from anywhere in which going back must reach the main menu.

use std::collections::HashSet;

use bevy::prelude::*;
use rand::{RngExt, SeedableRng, seq::IndexedRandom};

use super::couch::Couch;
use crate::{
    game::core::{
        folders::Folders,
        menus::{
            action::{Destination, UiAction},
            menu::MenuList,
        },
        states::{self, Menu, Screen},
    },
    mapgen::Random,
};

const ROOM: &str = "health: 6\nkit: lightning_scroll, dart\nwords: rend, flying\nink: 3\n#######\n#@..o>#\n#######";
const ON_THE_BOARD: &str = "l l l . . . . Escape Escape Escape z w p i d f v x m @ ? 1 2 Tab";
const IN_LISTS: &str = "Enter Enter Enter Enter Escape ArrowDown ArrowDown ArrowUp Tab w c t i";

impl Couch {
    fn choices(&self) -> Vec<UiAction> {
        self.app.world().resource::<MenuList>().choices.iter().map(|choice| choice.action.clone()).collect()
    }

    /// Each screen with a list must have its own, and not the last one's.
    fn has_its_own_list(&self) -> bool {
        let (choices, is_on_top) = (self.choices(), self.menu() == Menu::None);
        let all = |is_own: fn(&UiAction) -> bool| choices.iter().all(is_own);
        match (self.screen(), self.menu()) {
            (_, Menu::History) => all(|it| matches!(it, UiAction::TellStory(Some(_)))),
            (_, Menu::Packs) => all(|it| matches!(it, UiAction::OpenPack(_) | UiAction::ContinueFile(_))),
            (_, Menu::Tactics) => all(|it| matches!(it, UiAction::Puzzle(_))),
            (_, Menu::Settings) => all(|it| matches!(it, UiAction::Set(_))),
            (_, Menu::Codex | Menu::Badges) => all(|it| matches!(it, UiAction::Nothing)),
            (_, Menu::Pause) => matches!(choices[0], UiAction::Resume),
            (Screen::MainMenu, _) if is_on_top => choices.iter().any(|it| matches!(it, UiAction::SetAct(None))),
            (Screen::End, _) if is_on_top => choices.iter().any(|it| matches!(it, UiAction::TellStory(None))),
            _ => true,
        }
    }

    /// A screen with a list is often steered straight to one of its entries, so that the last ones are met too.
    fn wander(&mut self, random: &mut Random) -> String {
        let is_on_board = self.menu() == Menu::None && !matches!(self.screen(), Screen::MainMenu | Screen::End);
        let keys = if is_on_board && !self.is_asking() { ON_THE_BOARD } else { IN_LISTS };
        let mut key = *Vec::from_iter(keys.split(' ')).choose(random).unwrap();
        // It would wander into the real folders of whoever runs the tests.
        if self.menu() == Menu::Open {
            key = "Escape";
        }
        let mut menu = self.app.world_mut().resource_mut::<MenuList>();
        menu.selected = random.random_range(0..menu.choices.len().max(1));
        let selected = menu.selected;
        self.keys(key);
        format!("{key}({selected}) ")
    }
}

/// Returns the screens and menus that it has been on.
fn walk(is_in_a_page: bool, walks: usize) -> HashSet<(Screen, Menu)> {
    let (mut couch, mut random) = (Couch::new(Some(ROOM)), Random::seed_from_u64(is_in_a_page.into()));
    let world = couch.app.world_mut();
    world.resource_mut::<Folders>().is_in_a_page = is_in_a_page;
    states::open(world, Menu::Help);
    states::go(world, Screen::MainMenu);
    let mut met = HashSet::new();
    for number in 0..walks {
        // Some walks begin in a run, at its end, or in the history.
        let mut trail = ["n y ", "n y . . . . a . a . a ", "h Enter w ", ""][number % 4].to_owned();
        trail.split_whitespace().for_each(|key| _ = couch.keys(key));
        for _ in 0..random.random_range(0..14) {
            trail += &couch.wander(&mut random);
            met.insert((couch.screen(), couch.menu()));
            assert!(couch.has_its_own_list(), "{trail}");
            let quits = couch.choices().iter().any(|it| matches!(it, UiAction::Leave(Destination::Desktop)));
            assert!(!(quits && is_in_a_page), "{trail}");
        }
        for steps in 0.. {
            if (couch.screen(), couch.menu(), couch.is_asking()) == (Screen::MainMenu, Menu::None, false) {
                break;
            }
            assert!(steps < 10, "{trail}: stuck in {:?}", (couch.screen(), couch.menu()));
            let way_out = match couch.menu() {
                Menu::Pause if !couch.is_asking() => "m",
                Menu::Editor if couch.shows("Close the editor?") => "c",
                _ => "Escape",
            };
            couch.keys(way_out);
            assert!(couch.has_its_own_list(), "{trail}, going back");
        }
        assert!(couch.shows("Custom levels"), "{trail}");
    }
    met
}

#[test]
fn no_screen_is_a_dead_end_on_a_desktop_or_in_a_page() {
    assert!([false, true].into_iter().all(|is_in_a_page| walk(is_in_a_page, 24).len() > 10));
}

#[test]
#[ignore = "slow"]
fn no_screen_is_a_dead_end_in_a_long_walk() {
    let met = Vec::from_iter([false, true].into_iter().flat_map(|is_in_a_page| walk(is_in_a_page, 400)));
    assert_eq!(HashSet::<_>::from_iter(met.iter().map(|(screen, _)| screen)).len(), 6);
    let menus = HashSet::<_>::from_iter(met.iter().map(|(_, menu)| menu));
    assert_eq!(menus.len(), 20, "{menus:?}");
}
