//! Opens the window, and sees to it that the run is saved however the window ends.

use std::{
    num::NonZero,
    panic::{self, AssertUnwindSafe},
    sync::Mutex,
};

use bevy::{
    app::{PanicHandlerPlugin, TerminalCtrlCHandlerPlugin},
    ecs::schedule::SingleThreadedExecutor,
    log::{Level, LogPlugin},
    prelude::*,
    render::{RenderPlugin, pipelined_rendering::PipelinedRenderingPlugin},
    window::{OnMonitor, PresentMode, WindowResizeConstraints},
};
use bevy_ecs_tilemap::TilemapPlugin;

use crate::{
    content::Library,
    game::{
        audio,
        core::{
            folders::Folders,
            new_game,
            saving::Lifeline,
            session::{self, Opening},
        },
    },
    save::Home,
};

/// Bevy panics with these words when it cannot start. Each gets a plain sentence instead.
const CANNOT_START: [(&str, &str); 4] = [
    ("LibraryOpenError", MISSING_LIBRARY),
    (
        "Failed to build event loop",
        "there is no display to open a window on; start Inkdelve from a desktop, or play without one through `inkdelve run`",
    ),
    (
        "Unable to find a GPU",
        "there is no usable graphics driver; install one with Vulkan, Metal or DirectX 12 (on Debian or Ubuntu, mesa-vulkan-drivers)",
    ),
    ("could not be loaded", MISSING_LIBRARY),
];

const MISSING_LIBRARY: &str = "a library that windows need is missing; on Debian or Ubuntu, install libxkbcommon-x11-0, libxcursor1, libxi6 and libxrandr2";

static STARTING_FAULT: Mutex<Option<&str>> = Mutex::new(None);

/// Returns when the window has closed. An error is a sentence for the player.
pub(crate) fn open(opening: Opening, library: Library, home: Home) -> Result<(), String> {
    let report_panic = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        let message = panic.payload_as_str().unwrap_or_default();
        let Ok(mut fault) = STARTING_FAULT.lock() else { return };
        *fault =
            fault.or(CANNOT_START.iter().find(|(words, _)| message.contains(words)).map(|(_, sentence)| *sentence));
        if fault.is_none() {
            report_panic(panic);
        }
    }));

    let lifeline = Lifeline::default();
    let exit = panic::catch_unwind(AssertUnwindSafe(|| {
        let mut app = App::new();
        app.add_plugins((engine(), TilemapPlugin))
            .insert_resource(Folders { library, home })
            .insert_resource(lifeline.clone())
            .add_observer(outlive_monitor);
        let mut opening = Some(opening);
        app.add_plugins((plugin, audio::plugin, session::hear_signals)).add_systems(
            Startup,
            move |world: &mut World| {
                opening.take().into_iter().for_each(|opening| new_game::open_with(world, opening));
            },
        );
        run_systems_in_turn(&mut app);
        app.run()
    }));

    if let Some(sentence) = STARTING_FAULT.lock().ok().and_then(|fault| *fault) {
        return Err(sentence.into());
    }
    let has_crashed = !matches!(exit, Ok(AppExit::Success));
    match (has_crashed, lifeline.flush()) {
        (false, None | Some(Ok(_))) => Ok(()),
        (false, Some(Err(cause))) => Err(format!("the last turns were not saved: {cause}")),
        (true, None) => Err("Inkdelve has crashed. No run was in progress.".into()),
        (true, Some(Ok(path))) => Err(format!("Inkdelve has crashed. Your run is saved in {}", path.display())),
        (true, Some(Err(cause))) => Err(format!("Inkdelve has crashed, and the last turns were not saved: {cause}")),
    }
}

/// All that works with no window and no sound device.
pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        super::core::plugin,
        super::ui::plugin,
        super::view::plugin,
        super::input::plugin,
        super::screens::plugin,
    ));
}

/// A frame is hundreds of tiny systems, and handing them between threads costs more than running them.
fn run_systems_in_turn(app: &mut App) {
    for part in app.sub_apps_mut().iter_mut() {
        for (_, schedule) in part.world_mut().resource_mut::<Schedules>().iter_mut() {
            schedule.set_executor(SingleThreadedExecutor::new());
        }
    }
}

/// Bevy despawns a window along with its monitor, so undocking a laptop would end the game.
fn outlive_monitor(linked: On<Add, OnMonitor>, mut commands: Commands) {
    commands.entity(linked.entity).try_remove::<OnMonitor>();
}

fn engine() -> impl PluginGroup {
    let window = Window {
        title: "Inkdelve".into(),
        name: Some("inkdelve".into()),
        resolution: (1280, 720).into(),
        resize_constraints: WindowResizeConstraints { min_width: 400.0, min_height: 300.0, ..default() },
        present_mode: PresentMode::AutoVsync,
        desired_maximum_frame_latency: NonZero::new(1),
        ..default()
    };
    DefaultPlugins
        // Closing goes through the same questions as quitting.
        .set(WindowPlugin { primary_window: Some(window), close_when_requested: false, ..default() })
        .set(ImagePlugin::default_nearest())
        .set(RenderPlugin { synchronous_pipeline_compilation: true, ..default() })
        .set(LogPlugin { level: Level::ERROR, filter: "wgpu_hal=off".into(), ..default() })
        // Pipelining shows each frame one update late, and a reactive loop may not have another.
        .disable::<PipelinedRenderingPlugin>()
        // Bevy's handler neither hears SIGTERM nor wakes a sleeping loop.
        .disable::<TerminalCtrlCHandlerPlugin>()
        .disable::<PanicHandlerPlugin>()
}
