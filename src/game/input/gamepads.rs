//! Reads gamepads between frames, and hands their events to Bevy.
//!
//! Bevy's own reader polls once a frame, which a sleeping window does not have, and keeps a thread
//! for rumble that never sleeps.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use bevy::{
    input::{
        InputSystems,
        gamepad::{
            GamepadConnection, GamepadConnectionEvent, RawGamepadAxisChangedEvent, RawGamepadButtonChangedEvent,
            RawGamepadEvent,
        },
    },
    prelude::*,
};
use gilrs::{Axis, Button, EventType, Filter, GilrsBuilder, ev::filter::axis_dpad_to_button};

use crate::{game::core::pacing::Waker, platform};

enum PadNews {
    Connection(GamepadConnection),
    Button(GamepadButton, f32),
    Axis(GamepadAxis, f32),
}

#[derive(Default)]
struct Queue {
    news: Vec<(usize, PadNews)>,
    is_unfocused: bool,
}

#[derive(Resource, Clone, Default)]
struct Relay(Arc<Mutex<Queue>>);

impl Relay {
    fn queue(&self) -> MutexGuard<'_, Queue> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Returns whether it is worth a frame. Without the focus the gamepad is playing another game,
    /// so only each control's latest state is kept.
    fn post(&self, pad: usize, news: PadNews) -> bool {
        let mut queue = self.queue();
        if queue.is_unfocused {
            queue.news.retain(|(other, older)| match (older, &news) {
                (PadNews::Button(old, _), PadNews::Button(new, _)) => (*other, old) != (pad, new),
                (PadNews::Axis(old, _), PadNews::Axis(new, _)) => (*other, old) != (pad, new),
                _ => true,
            });
        }
        queue.news.push((pad, news));
        !queue.is_unfocused
    }
}

pub(in crate::game) fn plugin(app: &mut App) {
    let (relay, waker) = (Relay::default(), app.world().resource::<Waker>().clone());
    app.insert_resource(relay.clone()).add_systems(PreUpdate, deliver.before(InputSystems));
    let post = move |id: gilrs::GamepadId, news| {
        if relay.post(id.into(), news) {
            waker.wake();
        }
    };
    let greet = post.clone();
    let open = move || {
        let pads = GilrsBuilder::new().with_default_filters(false).with_force_feedback(false).build();
        let pads = pads.inspect_err(|cause| error!("gamepads cannot be read: {cause}")).ok()?;
        pads.gamepads().for_each(|(id, pad)| greet(id, connected(pad)));
        Some(pads)
    };
    platform::on_gamepad_event(open, move |pads, event| {
        let Some(event) = Some(event).filter_ev(&axis_dpad_to_button, pads) else { return };
        pads.update(&event);
        let news = match event.event {
            EventType::Connected => Some(connected(pads.gamepad(event.id))),
            EventType::Disconnected => Some(PadNews::Connection(GamepadConnection::Disconnected)),
            EventType::ButtonChanged(pressed, value, _) => button(pressed).map(|button| PadNews::Button(button, value)),
            EventType::AxisChanged(moved, value, _) => axis(moved).map(|axis| PadNews::Axis(axis, value)),
            _ => None,
        };
        news.into_iter().for_each(|news| post(event.id, news));
    });
}

fn connected(pad: gilrs::Gamepad) -> PadNews {
    let (name, vendor_id, product_id) = (pad.name().into(), pad.vendor_id(), pad.product_id());
    PadNews::Connection(GamepadConnection::Connected { name, vendor_id, product_id })
}

/// The two libraries give their buttons the same names.
fn button(button: Button) -> Option<GamepadButton> {
    GamepadButton::all().into_iter().find(|same| format!("{same:?}") == format!("{button:?}"))
}

fn axis(axis: Axis) -> Option<GamepadAxis> {
    GamepadAxis::all().into_iter().find(|same| format!("{same:?}") == format!("{axis:?}"))
}

fn deliver(
    relay: Res<Relay>,
    windows: Query<&Window>,
    mut entities: Local<HashMap<usize, Entity>>,
    mut events: MessageWriter<RawGamepadEvent>,
    mut connections: MessageWriter<GamepadConnectionEvent>,
    mut commands: Commands,
) {
    let mut queue = relay.queue();
    queue.is_unfocused = windows.iter().any(|window| !window.focused);
    for (pad, news) in queue.news.drain(..) {
        let pad = *entities.entry(pad).or_insert_with(|| commands.spawn_empty().id());
        events.write(match news {
            PadNews::Connection(connection) => {
                connections.write(GamepadConnectionEvent::new(pad, connection.clone()));
                GamepadConnectionEvent::new(pad, connection).into()
            }
            PadNews::Button(button, value) => RawGamepadButtonChangedEvent::new(pad, button, value).into(),
            PadNews::Axis(axis, value) => RawGamepadAxisChangedEvent::new(pad, axis, value).into(),
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_gamepad_in_another_program_wakes_nothing_and_piles_nothing_up() {
        let relay = Relay::default();
        assert!(relay.post(0, PadNews::Button(GamepadButton::South, 1.0)));
        relay.queue().is_unfocused = true;
        assert!((0..100).all(|_| !relay.post(0, PadNews::Button(GamepadButton::South, 0.0))));
        assert!(matches!(relay.queue().news[..], [(0, PadNews::Button(GamepadButton::South, 0.0))]));
    }

    #[test]
    fn every_button_is_known_to_both_libraries() {
        use Button::*;
        let all = [
            South,
            East,
            North,
            West,
            C,
            Z,
            LeftTrigger,
            LeftTrigger2,
            RightTrigger,
            RightTrigger2,
            Select,
            Start,
            Mode,
            LeftThumb,
            RightThumb,
            DPadUp,
            DPadDown,
            DPadLeft,
            DPadRight,
        ];
        assert_eq!(
            [Axis::LeftStickX, Axis::RightStickY].map(axis),
            [GamepadAxis::LeftStickX, GamepadAxis::RightStickY].map(Some)
        );
        assert_eq!(all.map(button), GamepadButton::all().map(Some));
    }
}
