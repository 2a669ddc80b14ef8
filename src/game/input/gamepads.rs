//! Buttons and sticks. Bevy's `bevy_gilrs` reads the gamepads, and Leafwing the sticks.

use std::sync::{
    Arc,
    atomic::{AtomicBool, Ordering},
};

use bevy::{
    input::gamepad::{GamepadButtonStateChangedEvent, GamepadConnectionEvent},
    math::CompassOctant,
    prelude::*,
};
use leafwing_input_manager::prelude::*;

use super::Input;
use crate::{
    game::core::{
        controls::{Binding, Control, Source, Stroke},
        pacing::Waker,
    },
    grid::Direction,
    platform,
};

/// How far a stick must tilt to act, and how far it must come back before it can again.
const STICK_ENGAGES: f32 = 0.7;
const STICK_RELEASES: f32 = 0.4;

/// Bevy reads gamepads once a frame, and a sleeping window has no frames. So a gamepad's event starts one,
/// unless another program has the focus.
pub(in crate::game) fn wake_on_events(app: &mut App) {
    let (waker, has_focus) = (app.world().resource::<Waker>().clone(), Arc::new(AtomicBool::new(true)));
    let noted = has_focus.clone();
    app.add_systems(Last, move |window: Single<&Window>| noted.store(window.focused, Ordering::Relaxed));
    platform::on_gamepad_event(move || {
        if has_focus.load(Ordering::Relaxed) {
            waker.wake();
        }
    });
}

/// Leafwing reads the sticks of one gamepad: the first, unless it is told another.
pub(super) fn follow_sticks(gamepads: Query<(Entity, &Gamepad)>, mut map: Single<&mut InputMap<Control>>) {
    let is_tilted = |pad: &Gamepad| pad.left_stick().length().max(pad.right_stick().length()) > STICK_ENGAGES;
    if let Some((entity, _)) = gamepads.iter().find(|(_, pad)| is_tilted(pad)) {
        map.set_gamepad(entity);
    }
}

#[derive(Default)]
pub(super) struct LastFrame {
    was_unfocused: bool,
    /// The left stick and the right.
    were_tilted: [bool; 2],
}

pub(super) fn read(
    In(mut inputs): In<Vec<Input>>,
    mut buttons: MessageReader<GamepadButtonStateChangedEvent>,
    mut connections: MessageReader<GamepadConnectionEvent>,
    actions: Query<&ActionState<Control>>,
    windows: Query<&Window>,
    mut last: Local<LastFrame>,
) -> Vec<Input> {
    let mut news = Vec::from_iter(buttons.read().map(|event| match event.state.is_pressed() {
        true => Input::Down(Source::Button(event.button), Stroke::of(Binding::Pad(event.button))),
        false => Input::Up(Source::Button(event.button)),
    }));
    // A gamepad that is pulled out lets go of nothing.
    news.extend(connections.read().filter(|event| event.disconnected()).map(|_| Input::AllUp));

    let mut tilt = |stick: usize, control| {
        let tilt = actions.single().map_or(Vec2::ZERO, |actions| actions.axis_pair(&control));
        let least = if last.were_tilted[stick] { STICK_RELEASES } else { STICK_ENGAGES };
        let way = Dir2::new(tilt).ok().filter(|_| tilt.length() > least).map(CompassOctant::from);
        (std::mem::replace(&mut last.were_tilted[stick], way.is_some()), way)
    };
    let moving = |way: CompassOctant| Control::moving(Direction::ALL[way.to_index()]);
    news.extend(match tilt(0, Control::LeftStick) {
        (false, Some(way)) => Some(Input::Down(Source::Stick, Stroke::standing_for(moving(way)))),
        (true, Some(way)) => Some(Input::Steer(moving(way))),
        (true, None) => Some(Input::Up(Source::Stick)),
        (false, None) => None,
    });
    if let (false, Some(way)) = tilt(1, Control::RightStick) {
        news.extend([Input::Down(Source::Stick, Stroke::of(Binding::Flick(way))), Input::Up(Source::Stick)]);
    }

    // A gamepad speaks to every program at once. What it did in another game arrives as the focus comes back.
    let is_unfocused = windows.iter().any(|window| !window.focused);
    if !std::mem::replace(&mut last.was_unfocused, is_unfocused) && !is_unfocused {
        inputs.append(&mut news);
    }
    inputs
}
