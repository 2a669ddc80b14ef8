//! The loop sleeps until something happens, so an idle window costs nothing.

use std::{
    sync::{
        Arc, Mutex, PoisonError,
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

use crate::platform::{self, Errand, Running};

const SLEEP: Duration = Duration::from_secs(60);

/// New textures and meshes reach the screen within this many frames.
const SETTLING_FRAMES: u8 = 4;
/// Shaders are built in, and load within this many.
const PATIENT_FRAMES: u8 = 30;

/// Lets another thread start a frame. An app with no window has nothing to wake.
#[derive(Resource, Clone)]
pub struct Waker(Option<EventLoopProxy<WinitUserEvent>>);

impl Waker {
    pub fn wake(&self) {
        // This fails only once the window has closed.
        let _ = self.0.as_ref().map(|proxy| proxy.send_event(WinitUserEvent::WakeUp));
    }

    pub fn wake_after(&self, wait: Duration) {
        let waker = self.clone();
        platform::after(wait, move || waker.wake());
    }
}

/// Something that a thread leaves for the next frame. A newer one replaces an older.
pub struct Mailbox<T>(Arc<Mutex<Option<T>>>);

impl<T: Send + 'static> Mailbox<T> {
    /// The box, and what posts to it.
    pub fn open(world: &World) -> (Self, impl Fn(T) + Send + use<T>) {
        let (slot, waker) = (Arc::new(Mutex::new(None)), world.resource::<Waker>().clone());
        (Self(slot.clone()), move |letter| {
            *slot.lock().unwrap_or_else(PoisonError::into_inner) = Some(letter);
            waker.wake();
        })
    }

    pub fn take(&self) -> Option<T> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).take()
    }
}

#[derive(Resource)]
pub struct Settling(u8);

impl Settling {
    pub fn restart(&mut self) {
        self.0 = SETTLING_FRAMES;
    }

    pub fn one_more_frame(&mut self) {
        self.0 = self.0.max(1);
    }
}

/// For `PostUpdate`, under the condition that something moves by the clock.
pub fn stay_awake(mut settling: ResMut<Settling>) {
    settling.one_more_frame();
}

/// Set by the render world while a shader is not ready, and may yet be.
#[derive(Resource, Clone, Default)]
struct PipelinesWaiting(Arc<AtomicBool>);

pub fn plugin(app: &mut App) {
    let waker = Waker(app.world().get_resource::<EventLoopProxyWrapper>().map(|proxy| (**proxy).clone()));

    let asleep = UpdateMode::reactive_low_power(SLEEP);
    let waiting = PipelinesWaiting::default();
    app.insert_resource(waker)
        .insert_resource(WinitSettings { focused_mode: asleep, unfocused_mode: asleep })
        .insert_resource(Settling(SETTLING_FRAMES))
        .insert_resource(waiting.clone())
        .add_systems(Last, draw_while_needed);
    if let Some(render) = app.get_sub_app_mut(RenderApp) {
        render.insert_resource(waiting).add_systems(Render, note_waiting_pipelines.in_set(RenderSystems::Cleanup));
    }
}

/// One that nothing draws with may wait for ever, and must not keep the loop awake.
fn note_waiting_pipelines(
    pipelines: Res<PipelineCache>,
    waiting: Res<PipelinesWaiting>,
    mut stall: Local<(usize, u8)>,
) {
    let count = pipelines.waiting_pipelines().count();
    *stall = (count, if stall.0 == count { stall.1.saturating_add(1) } else { 0 });
    waiting.0.store(count > 0 && stall.1 < PATIENT_FRAMES, Ordering::Relaxed);
}

fn draw_while_needed(
    mut settling: ResMut<Settling>,
    waiting: Res<PipelinesWaiting>,

    mut redraw: MessageWriter<RequestRedraw>,
) {
    if waiting.0.load(Ordering::Relaxed) {
        settling.restart();
    }
    if settling.0 > 0 {
        settling.0 = settling.0.saturating_sub(1);
        redraw.write(RequestRedraw);
    }
}

/// An errand, and its answer once it has one. Dropping this calls it off.
pub struct SentErrand<T> {
    pub running: Running,
    mailbox: Mailbox<T>,
}

impl<T: Send + 'static> SentErrand<T> {
    pub fn start(errand: impl Errand<Answer = T>, world: &World) -> Self {
        let (mailbox, post) = Mailbox::open(world);
        Self { running: Running::start(errand, post), mailbox }
    }

    pub fn take(&self) -> Option<T> {
        self.mailbox.take()
    }
}
