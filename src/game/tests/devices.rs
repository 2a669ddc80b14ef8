//! Fingers, Windows' numpad, and what a page or a dropped save asks of the game.

use std::fs;

use bevy::{
    input::{
        ButtonState::{self, Pressed, Released},
        keyboard::{Key, KeyboardInput},
        touch::TouchPhase::{self, Canceled, Ended, Moved, Started},
    },
    prelude::*,
    window::WindowEvent,
};

use super::{couch::Couch, screens::playing};
use crate::{
    game::{
        core::{
            controls::{Binding, Bindings, Capturing, Control, Device},
            runs::outside_requests::PageRequests,
            saves::saving::Lifeline,
            states::{self, Menu},
        },
        view::Viewport,
    },
    grid::Point,
    platform::{MAY_BE_A_MAC, PageRequest},
};

impl Couch {
    /// Each is a finger, what it does, and the cell of the first row that it is over.
    pub fn touch(&mut self, touches: &[(u64, TouchPhase, i32)]) -> &mut Self {
        for &(id, phase, x) in touches {
            let position = self.app.world().resource::<Viewport>().centre_of(Point::new(x, 0));
            let touch = TouchInput { phase, position, id, window: Entity::PLACEHOLDER, force: None };
            self.app.world_mut().write_message(WindowEvent::from(touch));
        }
        self.app.update();
        self.finish_trip()
    }

    fn key_events(&mut self, events: &[(KeyCode, Key, ButtonState)]) -> &mut Self {
        for (key_code, logical_key, state) in events.iter().cloned() {
            let (text, repeat, window) = (None, false, Entity::PLACEHOLDER);
            let input = KeyboardInput { key_code, logical_key, state, text, repeat, window };
            self.app.world_mut().write_message(WindowEvent::from(input));
        }
        self.app.update();
        self.finish_trip()
    }

    pub fn ask(&mut self, requests: impl IntoIterator<Item = PageRequest>) -> &mut Self {
        requests.into_iter().for_each(|request| self.app.world().resource::<PageRequests>().push(request));
        (0..3).for_each(|_| self.app.update());
        self
    }

    pub fn turn(&self) -> u64 {
        self.knows().progress.turn
    }
}

#[test]
fn a_tap_travels_and_a_drag_only_looks() {
    let mut couch = playing("", "@......");
    couch.resize(1280, 720).touch(&[(0, Started, 2), (0, Moved, 4), (0, Ended, 4)]);
    assert_eq!(couch.touch(&[(0, Started, 2), (0, Canceled, 2)]).turn(), 0);
    // A second finger is the palm's.
    couch.touch(&[(0, Started, 3), (1, Started, 5), (1, Ended, 5), (0, Ended, 3)]);
    assert_eq!((couch.knows().here().x, *couch.app.world().resource::<Device>()), (3, Device::Touch));
}

#[test]
fn shift_and_the_numpad_run_though_windows_hides_the_shift() {
    let shift = |state| (KeyCode::ShiftLeft, Key::Shift, state);
    let six = |state| (KeyCode::Numpad6, Key::ArrowRight, state);
    let mut couch = playing("", "@......");
    assert_eq!(couch.key_events(&[six(Pressed), six(Released)]).knows().here().x, 1);
    couch.key_events(&[shift(Pressed), shift(Released), six(Pressed), six(Released), shift(Pressed), shift(Released)]);
    assert!(couch.knows().here().x > 4);
}

#[test]
fn what_alt_gr_or_option_types_counts_and_the_desktops_shortcuts_do_not() {
    let mut couch = playing("", "@......");
    // As Linux, a browser on Windows, Windows and a Mac report it.
    for chord in ["AltGraph+@", "Control+AltGraph+@", "Control+Alt+@", "Alt+@"] {
        assert_eq!(couch.keys(chord).menu(), Menu::Character, "{chord}");
        states::resume(couch.app.world_mut());
    }
    couch.keys("Alt+l Alt+. Control+l Control+@ Control+Alt+l Super+@ Alt+Enter");
    assert_eq!((couch.turn(), couch.menu()), (0, Menu::None));
    assert_eq!(couch.keys("Alt+Shift+?").menu(), if MAY_BE_A_MAC { Menu::Help } else { Menu::None });
}

#[test]
fn a_spare_button_of_the_mouse_can_be_bound_and_the_other_two_cannot() {
    let mut couch = playing("", "@......");
    assert_eq!(couch.keys("?").mouse(MouseButton::Middle).press(&[GamepadButton::Mode]).menu(), Menu::Help);
    couch.keys("Escape");
    for button in [MouseButton::Middle, MouseButton::Left, MouseButton::Right] {
        couch.keys("Escape o").app.insert_resource(Capturing(Control::Wait));
        couch.flick(1, 0).point_at(Vec2::ZERO).mouse(button);
        states::resume(couch.app.world_mut());
    }
    assert_eq!(couch.input_map().of(Control::Wait).filter(|binding| matches!(binding, Binding::Mouse(_))).count(), 1);
    assert_eq!(couch.mouse(MouseButton::Middle).keys(".").turn(), 2);
    assert_eq!(couch.mouse(MouseButton::Right).menu(), Menu::Pause);
}

#[test]
fn a_page_names_a_seed_presses_buttons_and_opens_its_room() {
    let mut couch = Couch::defining(Some("@......"), "");
    assert_eq!(couch.ask([PageRequest::Seed(7)]).keys("n").knows().dungeon.seed, 7);
    for name in ["wait", "no_such_control"] {
        assert_eq!(couch.ask([PageRequest::Down(name.into()), PageRequest::Up(name.into())]).turn(), 1);
    }
    let folder = tempfile::tempdir().unwrap();
    let room = folder.path().join("room.txt");
    fs::write(&room, "..@>").unwrap();
    assert!(couch.keys("1").shows("quick slot is empty"));
    assert!(!couch.ask([PageRequest::Edit(room.clone())]).shows("quick slot is empty"));
    assert_eq!(couch.keys("h").knows().here().x, 1);
    assert_eq!(couch.ask([PageRequest::Edit(room)]).turn(), 1);
}

#[test]
fn a_dropped_save_is_continued_and_replaces_a_run_only_when_asked_to() {
    let mut there = playing("", "@......");
    there.keys("l l l");
    let save = there.app.world().resource::<Lifeline>().flush().unwrap().unwrap();

    assert_eq!(Couch::defining(Some("@."), "").ask([PageRequest::Open(vec![save.clone()])]).knows().here().x, 3);

    for (answer, turn) in [("c", 1), ("r", 3)] {
        let mut here = playing("", "@......");
        assert!(here.keys(".").ask([PageRequest::Open(vec![save.clone()])]).shows("This run is saved first."));
        assert!(here.keys("a").shows("has a run in progress"));
        assert_eq!(here.keys(answer).turn(), turn);
    }
}
