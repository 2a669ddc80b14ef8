//! Opens the window, and sees to it that the run is saved however the window ends.

use std::{
    num::NonZero,
    panic::{self, AssertUnwindSafe},
    path::PathBuf,
    sync::{Mutex, PoisonError},
};

use bevy::{
    log::{Level, LogPlugin},
    prelude::*,
    render::{
        RenderPlugin,
        error_handler::{ErrorType, RenderError, RenderErrorHandler, RenderErrorPolicy},
    },
    window::{PresentMode, WindowResizeConstraints},
};
use bevy_ecs_tilemap::TilemapPlugin;

use super::{
    audio,
    core::{
        folders::Folders,
        runs::{
            new_game,
            session::{self, Opening},
            setup::NewGameSetup,
        },
        saves::saving::Lifeline,
    },
};
use crate::{
    content::{Library, Tileset},
    language, platform,
    save::Home,
};

/// Bevy panics with these words when it cannot start or go on. Each gets a plain sentence instead.
const KNOWN_PANICS: [(&str, &str); 8] = [
    (
        "RequestDeviceError",
        "the graphics driver will not start; update it, or choose another by setting WGPU_BACKEND to vulkan, dx12 or metal",
    ),
    ("DeviceLost", DEVICE_LOST),
    ("evice is lost", DEVICE_LOST),
    ("evice was lost", DEVICE_LOST),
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

const DEVICE_LOST: &str = "the graphics card has stopped answering, as it does when its driver restarts";

static KNOWN_FAULT: Mutex<Option<&str>> = Mutex::new(None);

/// Returns when the window has closed, or in a page at once. An error is a sentence for the player.
pub(crate) fn open(opening: Opening, library: Library, home: Home) -> Result<(), String> {
    let report_panic = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        sentence_for(panic.payload_as_str().unwrap_or_default()).into_iter().for_each(note_fault);
        if known_fault().is_none() {
            report_panic(panic);
        }
    }));

    let lifeline = Lifeline::default();
    let exit = panic::catch_unwind(AssertUnwindSafe(|| {
        let mut app = start_engine(Folders { library, home, is_in_a_page: platform::IS_IN_A_PAGE });
        app.insert_resource(lifeline.clone()).insert_resource(RenderErrorHandler(give_up_drawing));
        // Only the flag can have chosen one by now.
        app.insert_resource(super::core::settings::Tongues {
            asked_for: language::chosen_tag(),
            of_the_system: sys_locale::get_locales().collect(),
        });
        let mut opening = Some(opening);
        app.add_plugins((
            plugin,
            audio::plugin,
            super::input::gamepads::wake_on_events,
            super::monitors::plugin,
            session::hear_signals,
        ))
        .add_systems(Startup, move |world: &mut World| {
            opening.take().into_iter().for_each(|opening| new_game::open_with(world, opening));
        });

        app.run()
    }));

    farewell(known_fault(), !matches!(exit, Ok(AppExit::Success)), lifeline.flush())
}

/// The graphics driver is slow to start, so another core reads the tiles and the campaign meanwhile.
fn start_engine(folders: Folders) -> App {
    let (mut app, mut setup) = (App::new(), None);
    rayon::in_place_scope(|scope| {
        scope.spawn(|_| {
            Tileset::embedded();
            setup = Some(NewGameSetup::read(&folders));
        });
        app.add_plugins(engine);
    });
    app.insert_resource(folders).insert_resource(setup.expect("a scope waits for its work"));
    app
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

/// Bevy can start again on a new device, but the tilemap's meshes and textures would not survive that.
fn give_up_drawing(error: &RenderError, world: &mut World, _: &mut World) -> RenderErrorPolicy {
    match error.ty {
        ErrorType::DeviceLost => note_fault(DEVICE_LOST),
        _ => platform::report_fault(&format!("the game cannot be drawn: {}", error.description)),
    }
    world.write_message(AppExit::error());
    RenderErrorPolicy::StopRendering
}

fn note_fault(sentence: &'static str) {
    KNOWN_FAULT.lock().unwrap_or_else(PoisonError::into_inner).get_or_insert(sentence);
    platform::report_fault(sentence);
}

fn known_fault() -> Option<&'static str> {
    *KNOWN_FAULT.lock().unwrap_or_else(PoisonError::into_inner)
}

fn sentence_for(panic: &str) -> Option<&'static str> {
    KNOWN_PANICS.iter().find(|(words, _)| panic.contains(words)).map(|(_, sentence)| *sentence)
}

/// What to tell the player when the window has ended. `saved` is `None` if there was no run.
fn farewell(fault: Option<&str>, has_crashed: bool, saved: Option<Result<PathBuf, String>>) -> Result<(), String> {
    let what = match (fault, has_crashed) {
        (Some(sentence), _) if sentence != DEVICE_LOST => return Err(sentence.into()),
        (Some(sentence), _) => sentence,
        (None, true) => "Inkdelve has crashed",
        (None, false) => {
            return saved.transpose().map(drop).map_err(|cause| format!("the last turns were not saved: {cause}"));
        }
    };
    Err(match saved {
        None => format!("{what}. No run was in progress."),
        Some(Ok(path)) => format!("{what}. Your run is saved in {}", path.display()),
        Some(Err(cause)) => format!("{what}, and the last turns were not saved: {cause}"),
    })
}

fn engine(app: &mut App) {
    let window = Window {
        title: "Inkdelve".into(),
        name: Some("inkdelve".into()),
        resolution: (1280, 720).into(),
        resize_constraints: WindowResizeConstraints { min_width: 400.0, min_height: 300.0, ..default() },
        present_mode: PresentMode::AutoVsync,
        desired_maximum_frame_latency: NonZero::new(1),
        canvas: Some("#game".into()),
        fit_canvas_to_parent: true,
        ..default()
    };
    let plugins = DefaultPlugins
        .set(LogPlugin { level: Level::ERROR, filter: "wgpu_hal=off".into(), ..default() })
        // Closing goes through the same questions as quitting.
        .set(WindowPlugin { primary_window: Some(window), close_when_requested: false, ..default() })
        .set(RenderPlugin { synchronous_pipeline_compilation: true, ..default() })
        .set(ImagePlugin::default_nearest())
        .disable::<bevy::app::PanicHandlerPlugin>();
    // Bevy's handler does not wake a sleeping loop, and a process has only one.
    #[cfg(not(target_family = "wasm"))]
    let plugins = plugins.disable::<bevy::app::TerminalCtrlCHandlerPlugin>();
    app.add_plugins((plugins, TilemapPlugin, super::view::material_plugin));
}

#[test]
fn a_lost_graphics_device_gets_a_plain_message_with_the_save() {
    let fault = sentence_for("Error in Queue::submit: Validation Error\n\nCaused by:\n  Parent device is lost");
    let message = farewell(fault, true, Some(Ok("s.ron".into()))).unwrap_err();
    assert!(message.starts_with("the graphics card has stopped") && message.ends_with("Your run is saved in s.ron"));
}

#[test]
fn a_driver_that_will_not_start_is_not_called_a_crash() {
    let fault =
        sentence_for("called `Result::unwrap()` on an `Err` value: RequestDeviceError { inner: Core(Device(Lost)) }");
    assert!(farewell(fault, true, None).unwrap_err().contains("WGPU_BACKEND"));
}
