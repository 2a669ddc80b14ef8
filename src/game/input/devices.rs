//! Reads each device into [`Input`]s.
//!
//! Leafwing reads the gamepad. Keys and the mouse are read from the window's events,
//! because leafwing loses order, repeats and taps within one frame, and knows no keyboard layouts.

use std::{collections::HashMap, f32::consts::FRAC_PI_4};

use bevy::{
    input::{
        keyboard::{Key, KeyboardInput},
        mouse::MouseScrollUnit,
    },
    prelude::*,
    window::{WindowEvent, WindowFocused},
};
use leafwing_input_manager::prelude::*;

use crate::{
    game::core::{
        controls::{Binding, Capturing, Control, Modifiers, Press, Source},
        settings::Settings,
    },
    grid::Direction,
    platform::Instant,
};

/// How far the stick must tilt to step, and how far it must come back before it can again.
const STICK_ENGAGES: f32 = 0.7;
const STICK_RELEASES: f32 = 0.4;

const SAME_MOMENT: std::time::Duration = std::time::Duration::from_millis(30);

/// A touchpad scrolls in pixels.
const PIXELS_A_NOTCH: f32 = 50.0;

pub(super) enum Input {
    Down(Source, Press),
    Up(Source),
    Steer(Control),
    /// A press that nothing is holding.
    Tap(Press),
    FocusLost,
    Point(Option<Vec2>),
    Click(Vec2),
    /// The same by a finger.
    Touch(Vec2),
}

pub(super) fn read_window(
    mut events: MessageReader<WindowEvent>,
    settings: Res<Settings>,
    scale: Res<UiScale>,
    mut modifiers: Local<HeldModifiers>,
    mut mouse: Local<Option<Vec2>>,
    mut scrolled: Local<f32>,
) -> Vec<Input> {
    let read = |event: &WindowEvent| match event {
        WindowEvent::KeyboardInput(key) => read_key(key, &mut modifiers, &settings),
        // A desktop's shortcut takes the focus for less than a frame, and the modifier's release with it.
        WindowEvent::KeyboardFocusLost(_) | WindowEvent::WindowFocused(WindowFocused { focused: false, .. }) => {
            *modifiers = default();
            Some(Input::FocusLost)
        }
        WindowEvent::CursorMoved(moved) => {
            *mouse = Some(moved.position / scale.0);
            Some(Input::Point(*mouse))
        }
        WindowEvent::MouseWheel(wheel) => {
            *scrolled += wheel.y / if wheel.unit == MouseScrollUnit::Pixel { PIXELS_A_NOTCH } else { 1.0 };
            let notches = scrolled.trunc();
            *scrolled -= notches;
            (notches != 0.0).then(|| Input::Tap(Press { scrolled: notches.clamp(-100.0, 100.0) as i32, ..default() }))
        }
        WindowEvent::CursorLeft(_) => Some(Input::Point(None)),
        WindowEvent::MouseButtonInput(click) if click.state.is_pressed() => match click.button {
            MouseButton::Left => mouse.map(Input::Click),
            MouseButton::Right => Some(Input::Tap(Press::of(Control::Back))),
            _ => None,
        },
        _ => None,
    };
    events.read().filter_map(read).collect()
}

#[derive(Default)]
pub(super) struct HeldModifiers {
    /// By their places, for a key can come up under another name than it went down.
    keys: HashMap<KeyCode, Key>,
    /// Set if the last key event was that.
    shift_let_go: Option<Instant>,
}

fn read_key(event: &KeyboardInput, modifiers: &mut HeldModifiers, settings: &Settings) -> Option<Input> {
    let held = &mut modifiers.keys;
    let is_shift_up = event.logical_key == Key::Shift && !event.state.is_pressed();
    let shift_let_go = std::mem::replace(&mut modifiers.shift_let_go, is_shift_up.then(Instant::now));
    match (&event.logical_key, event.key_code) {
        (_, code) if !event.state.is_pressed() => {
            return held.remove(&code).is_none().then_some(Input::Up(Source::Key(code)));
        }
        (key @ (Key::Alt | Key::Shift | Key::Control), code) => drop(held.insert(code, key.clone())),
        // With Shift held, some systems give Alt another name.
        (_, KeyCode::AltLeft) => drop(held.insert(KeyCode::AltLeft, Key::Alt)),
        (Key::Super | Key::Meta, code) | (_, code @ (KeyCode::SuperLeft | KeyCode::SuperRight)) => {
            drop(held.insert(code, Key::Super))
        }
        (Key::AltGraph | Key::CapsLock | Key::NumLock, _) => {}
        (key, code) => {
            let binding = Binding::of_key(key, code);
            let control = settings.bindings.control(&binding);
            let is_held = |modifier: Key| held.values().any(|key| *key == modifier);
            // Ctrl+L and the like are the desktop's. Ctrl and Alt change only what an arrow or the numpad does.
            let is_steering = !matches!(binding, Binding::Typed(_)) && control.and_then(Control::direction).is_some();
            if is_held(Key::Super) || ((is_held(Key::Control) || is_held(Key::Alt)) && !is_steering) {
                return None;
            }
            // With Num Lock on, Windows reports Shift as let go just before a numpad key, and that key as an arrow.
            let is_shift_hidden = matches!((&binding, key), (Binding::Numpad(_), key) if !matches!(key, Key::Character(_)))
                && shift_let_go.is_some_and(|at| at.elapsed() < SAME_MOMENT);
            let press = Press {
                control,
                key: Some(key.clone()),
                binding: Some(binding),
                is_repeat: event.repeat,
                modifiers: Modifiers {
                    shift: is_held(Key::Shift) || is_shift_hidden,
                    control: is_held(Key::Control),
                    alt: is_held(Key::Alt),
                },
                ..default()
            };
            return match press.is_repeat {
                false => Some(Input::Down(Source::Key(code), press)),
                true => (!press.can_be_held()).then_some(Input::Tap(press)),
            };
        }
    }
    None
}

/// Leafwing listens to one gamepad: the first, unless it is told another.
pub(super) fn follow_gamepad(gamepads: Query<(Entity, &Gamepad)>, mut map: Single<&mut InputMap<Control>>) {
    let is_in_hand =
        |pad: &Gamepad| pad.get_just_pressed().next().is_some() || pad.left_stick().length() > STICK_ENGAGES;
    if let Some((entity, _)) = gamepads.iter().find(|(_, pad)| is_in_hand(pad)) {
        map.set_gamepad(entity);
    }
}

pub(super) fn read_leafwing(
    In(mut inputs): In<Vec<Input>>,
    actions: Query<&ActionState<Control>>,
    gamepads: Query<&Gamepad>,
    capturing: Option<Res<Capturing>>,
    windows: Query<&Window>,
    mut is_tilted: Local<bool>,
) -> Vec<Input> {
    let Ok(actions) = actions.single() else { return inputs };
    // A gamepad speaks to every program at once, and may be playing another game.
    if windows.iter().any(|window| !window.focused) {
        *is_tilted = false;
        return inputs;
    }
    if capturing.is_some() {
        // Leafwing reports only buttons that are bound already.
        let buttons = gamepads.iter().flat_map(Gamepad::get_just_pressed);
        inputs.extend(buttons.map(|&button| Input::Tap(Press { binding: Some(Binding::Pad(button)), ..default() })));
        return inputs;
    }
    let mut pressed = actions.get_just_pressed();
    pressed.sort();
    inputs.extend(pressed.into_iter().map(|control| Input::Down(Source::Button(control), Press::of(control))));
    inputs.extend(actions.get_just_released().into_iter().map(|control| Input::Up(Source::Button(control))));

    let stick = actions.axis_pair(&Control::Stick);
    let towards = Control::moving(Direction::ALL[eighths(stick)]);
    let was_tilted = *is_tilted;
    *is_tilted = stick.length() > if was_tilted { STICK_RELEASES } else { STICK_ENGAGES };
    inputs.extend(match (was_tilted, *is_tilted) {
        (false, true) => Some(Input::Down(Source::Stick, Press::of(towards))),
        (true, true) => Some(Input::Steer(towards)),
        (true, false) => Some(Input::Up(Source::Stick)),
        (false, false) => None,
    });

    inputs
}

/// Clockwise from the top.
fn eighths(stick: Vec2) -> usize {
    (stick.x.atan2(stick.y) / FRAC_PI_4).round().rem_euclid(8.0) as usize
}

/// The right stick stands for the keys that a gamepad has no buttons left for.
pub(super) fn read_flicks(
    In(mut inputs): In<Vec<Input>>,
    gamepads: Query<&Gamepad>,
    windows: Query<&Window>,
    mut is_tilted: Local<bool>,
) -> Vec<Input> {
    let least = if *is_tilted { STICK_RELEASES } else { STICK_ENGAGES };
    let tilt = gamepads.iter().map(Gamepad::right_stick).find(|tilt| tilt.length() > least);
    let was_tilted = std::mem::replace(&mut *is_tilted, tilt.is_some());
    if let Some(tilt) = tilt.filter(|_| !was_tilted && windows.iter().all(|window| window.focused)) {
        let (control, _) = Control::FLICKS[eighths(tilt)];
        inputs.extend([Input::Down(Source::Button(control), Press::of(control)), Input::Up(Source::Button(control))]);
    }
    inputs
}
