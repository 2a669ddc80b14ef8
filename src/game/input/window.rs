//! The window's events for keys and the mouse, in the order in which they came.

use bevy::{
    input::mouse::MouseScrollUnit,
    prelude::*,
    window::{WindowEvent, WindowFocused},
};

use super::{Input, keyboard::Keyboard};
use crate::game::core::controls::{Binding, Source, Stroke};

/// A touchpad scrolls in pixels.
const PIXELS_A_NOTCH: f32 = 50.0;
const MOST_NOTCHES: f32 = 100.0;

pub(super) fn read(
    mut events: MessageReader<WindowEvent>,
    scale: Res<UiScale>,
    mut keyboard: Local<Keyboard>,
    mut mouse: Local<Option<Vec2>>,
    mut scrolled: Local<f32>,
) -> Vec<Input> {
    let mut inputs = Vec::new();
    for event in events.read() {
        match event {
            WindowEvent::KeyboardInput(key) => inputs.extend(keyboard.read(key)),
            // A desktop's shortcut takes the focus for less than a frame, and the modifier's release with it.
            WindowEvent::KeyboardFocusLost(_) | WindowEvent::WindowFocused(WindowFocused { focused: false, .. }) => {
                *keyboard = default();
                inputs.push(Input::AllUp);
            }
            WindowEvent::CursorMoved(moved) => {
                *mouse = Some(moved.position / scale.0);
                inputs.push(Input::Point(*mouse));
            }
            WindowEvent::CursorLeft(_) => inputs.push(Input::Point(None)),
            WindowEvent::MouseWheel(wheel) => {
                *scrolled += wheel.y / if wheel.unit == MouseScrollUnit::Pixel { PIXELS_A_NOTCH } else { 1.0 };
                let notches = scrolled.trunc();
                *scrolled -= notches;
                let notch = Stroke::of(if notches > 0.0 { Binding::WheelUp } else { Binding::WheelDown });
                inputs.extend((0..notches.abs().min(MOST_NOTCHES) as u8).map(|_| Input::Tap(notch.clone())));
            }
            WindowEvent::MouseButtonInput(click) => inputs.push(match click.state.is_pressed() {
                true => Input::Down(
                    Source::Mouse(click.button),
                    Stroke { click: *mouse, ..Stroke::of(Binding::Mouse(click.button)) },
                ),
                false => Input::Up(Source::Mouse(click.button)),
            }),
            _ => {}
        }
    }
    inputs
}
