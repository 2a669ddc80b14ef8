//! A finger as a mouse: it points while it is down, and a short tap clicks.

use std::time::Duration;

use bevy::{input::touch::TouchPhase, prelude::*, window::WindowEvent};

use super::Input;
use crate::{
    game::core::{
        controls::{Source, Stroke},
        pacing::Waker,
        runs::outside_requests::PageButton,
    },
    platform::Instant,
};

/// A finger that stays down this long, or strays this many of the window's points, only looks.
const HOLD: Duration = Duration::from_millis(450);
const STRAY: f32 = 14.0;

pub(super) struct Finger {
    id: u64,
    start: Vec2,
    since: Instant,
    is_looking: bool,
}

pub(super) fn read(
    In(mut inputs): In<Vec<Input>>,
    mut events: MessageReader<WindowEvent>,
    mut buttons: MessageReader<PageButton>,
    (scale, waker): (Res<UiScale>, Res<Waker>),
    mut first: Local<Option<Finger>>,
) -> Vec<Input> {
    inputs.extend(buttons.read().map(|&PageButton(control, is_down)| match is_down {
        true => Input::Down(Source::Finger(control), Stroke::standing_for(control)),
        false => Input::Up(Source::Finger(control)),
    }));
    for event in events.read() {
        let &WindowEvent::TouchInput(TouchInput { phase, position, id, .. }) = event else { continue };
        if phase == TouchPhase::Started && first.is_none() {
            *first = Some(Finger { id, start: position, since: Instant::now(), is_looking: false });
            waker.wake_after(HOLD);
            inputs.push(Input::FingerDown(position / scale.0));
        }
        let Some(finger) = first.as_mut().filter(|finger| finger.id == id) else { continue };
        finger.is_looking |= finger.start.distance(position) > STRAY;
        match phase {
            TouchPhase::Ended if !finger.is_looking => inputs.push(Input::Touch(finger.start / scale.0)),
            TouchPhase::Canceled => inputs.push(Input::Point(None)),
            _ => inputs.push(Input::Point(Some(position / scale.0))),
        }
        inputs.extend(
            first.take_if(|_| matches!(phase, TouchPhase::Ended | TouchPhase::Canceled)).map(|_| Input::FingerUp),
        );
    }
    // Judged only of a finger that is still down, so that a slow frame makes no tap a hold.
    first.iter_mut().for_each(|finger| finger.is_looking |= finger.since.elapsed() >= HOLD);
    inputs
}
