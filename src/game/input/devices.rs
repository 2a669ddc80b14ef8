//! Reads each device into [`Input`]s.
//!
//! Leafwing reads the gamepad and the wheel. Keys and clicks are read from the window's events,
//! because leafwing loses order, repeats and taps within one frame, and knows no keyboard layouts.

use std::f32::consts::FRAC_PI_4;

use bevy::{
    input::keyboard::{Key, KeyboardInput},
    prelude::*,
    window::WindowEvent,
};
use leafwing_input_manager::prelude::*;

use super::{Binding, Capturing, Control, Modifiers, Press, holding::Source};
use crate::{game::settings::Settings, grid::Direction};

/// How far the stick must tilt to step, and how far it must come back before it can again.
const STICK_ENGAGES: f32 = 0.7;
const STICK_RELEASES: f32 = 0.4;

pub(super) enum Input {
    Down(Source, Press),
    Up(Source),
    Steer(Control),
    /// A press that nothing is holding.
    Tap(Press),
    FocusLost,
    Point(Option<Vec2>),
    Click(Vec2),
}

pub(super) fn read_window(
    mut events: MessageReader<WindowEvent>,
    settings: Res<Settings>,
    scale: Res<UiScale>,
    mut modifiers: Local<Modifiers>,
    mut mouse: Local<Option<Vec2>>,
) -> Vec<Input> {
    let read = |event: &WindowEvent| match event {
        WindowEvent::KeyboardInput(key) => read_key(key, &mut modifiers, &settings),
        WindowEvent::KeyboardFocusLost(_) => {
            *modifiers = Modifiers::default();
            Some(Input::FocusLost)
        }
        WindowEvent::CursorMoved(moved) => {
            *mouse = Some(moved.position / scale.0);
            Some(Input::Point(*mouse))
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

fn read_key(event: &KeyboardInput, modifiers: &mut Modifiers, settings: &Settings) -> Option<Input> {
    let is_down = event.state.is_pressed();
    match (&event.logical_key, event.key_code) {
        // With Shift held, some systems give Alt another name, so its place counts too.
        (Key::Alt, _) | (_, KeyCode::AltLeft) => modifiers.alt = is_down,
        (Key::Shift, _) => modifiers.shift = is_down,
        (Key::Control, _) => modifiers.control = is_down,
        (Key::AltGraph | Key::Super | Key::Meta | Key::CapsLock | Key::NumLock, _) => {}
        (_, code) if !is_down => return Some(Input::Up(Source::Key(code))),
        (key, code) => {
            let binding = Binding::of_key(key, code);
            let control = settings.bindings.control(&binding);
            let press = Press {
                control,
                key: Some(key.clone()),
                binding: Some(binding),
                is_repeat: event.repeat,
                modifiers: *modifiers,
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

pub(super) fn read_leafwing(
    In(mut inputs): In<Vec<Input>>,
    actions: Query<&ActionState<Control>>,
    gamepads: Query<&Gamepad>,
    capturing: Option<Res<Capturing>>,
    mut is_tilted: Local<bool>,
) -> Vec<Input> {
    let Ok(actions) = actions.single() else { return inputs };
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
    let eighths = (stick.x.atan2(stick.y) / FRAC_PI_4).round().rem_euclid(8.0) as usize;
    let towards = Control::moving(Direction::ALL[eighths]);
    let was_tilted = *is_tilted;
    *is_tilted = stick.length() > if was_tilted { STICK_RELEASES } else { STICK_ENGAGES };
    inputs.extend(match (was_tilted, *is_tilted) {
        (false, true) => Some(Input::Down(Source::Stick, Press::of(towards))),
        (true, true) => Some(Input::Steer(towards)),
        (true, false) => Some(Input::Up(Source::Stick)),
        (false, false) => None,
    });

    // A touchpad scrolls in pixels, and far more often.
    let turned = actions.value(&Control::Scroll).clamp(-3.0, 3.0);
    inputs.extend(
        (turned != 0.0)
            .then(|| Input::Tap(Press { scrolled: turned.abs().ceil().copysign(turned) as i32, ..default() })),
    );
    inputs
}
