//! The loop sleeps until something happens, so an idle window costs nothing.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};

use bevy::{
    prelude::*,
    render::{Render, RenderApp, RenderSystems, render_resource::PipelineCache},
    window::RequestRedraw,
    winit::{EventLoopProxy, EventLoopProxyWrapper, UpdateMode, WinitSettings, WinitUserEvent},
};

const SLEEP: Duration = Duration::from_secs(60);
/// A gamepad wakes nothing, so it has to be asked.
const GAMEPAD_POLL: Duration = Duration::from_millis(33);
/// New textures and meshes reach the screen within this many frames.
const SETTLING_FRAMES: u8 = 4;

/// Lets another thread start a frame.
#[derive(Resource, Clone)]
pub(super) struct Waker(EventLoopProxy<WinitUserEvent>);

impl Waker {
    pub fn wake(&self) {
        // This fails only once the window has closed.
        let _ = self.0.send_event(WinitUserEvent::WakeUp);
    }
}

#[derive(Resource)]
pub(super) struct Settling(u8);

impl Settling {
    pub fn restart(&mut self) {
        self.0 = SETTLING_FRAMES;
    }
}

/// Set by the render world while a shader is not ready.
#[derive(Resource, Clone, Default)]
struct PipelinesWaiting(Arc<AtomicBool>);

pub(super) fn plugin(app: &mut App) {
    let waker = Waker((**app.world().resource::<EventLoopProxyWrapper>()).clone());
    let asleep = UpdateMode::reactive_low_power(SLEEP);
    let waiting = PipelinesWaiting::default();
    app.insert_resource(waker)
        .insert_resource(WinitSettings { focused_mode: asleep, unfocused_mode: asleep })
        .insert_resource(Settling(SETTLING_FRAMES))
        .insert_resource(waiting.clone())
        .add_systems(Last, (draw_until_settled, poll_gamepads));
    if let Some(render) = app.get_sub_app_mut(RenderApp) {
        render.insert_resource(waiting).add_systems(Render, note_waiting_pipelines.in_set(RenderSystems::Cleanup));
    }
}

fn note_waiting_pipelines(pipelines: Res<PipelineCache>, waiting: Res<PipelinesWaiting>) {
    waiting.0.store(pipelines.waiting_pipelines().next().is_some(), Ordering::Relaxed);
}

fn draw_until_settled(
    mut settling: ResMut<Settling>,
    waiting: Res<PipelinesWaiting>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    if waiting.0.load(Ordering::Relaxed) {
        settling.restart();
    }
    if settling.0 > 0 {
        settling.0 -= 1;
        redraw.write(RequestRedraw);
    }
}

fn poll_gamepads(gamepads: Query<(), With<Gamepad>>, mut settings: ResMut<WinitSettings>) {
    settings.focused_mode = UpdateMode::reactive_low_power(if gamepads.is_empty() { SLEEP } else { GAMEPAD_POLL });
}
