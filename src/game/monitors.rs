//! Keeps the window alive and in view, whatever its monitors do.

use bevy::{
    ecs::relationship::RelationshipTarget,
    prelude::*,
    window::{HasWindows, Monitor, OnMonitor, WindowMode},
};

/// What is left of a screen beside its panels and the window's frame.
const USABLE: f32 = 0.9;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(outlive_monitor).add_systems(Update, fit);
}

/// Bevy despawns a monitor's windows with it, so undocking a laptop would end the game.
fn outlive_monitor(gone: On<Despawn, Monitor>, mut monitors: Query<&mut HasWindows>, mut commands: Commands) {
    if let Ok(mut windows) = monitors.get_mut(gone.entity) {
        for window in std::mem::take(windows.collection_mut_risky()) {
            commands.entity(window).try_remove::<OnMonitor>();
        }
    }
}

/// Once for each monitor and scale, so that the player can make it larger again.
fn fit(window: Single<(&mut Window, Option<&OnMonitor>)>, monitors: Query<&Monitor>, mut fitted: Local<(UVec2, f32)>) {
    let (mut window, on) = window.into_inner();
    let own = on.and_then(|on| monitors.get(on.0).ok()).map(Monitor::physical_size);
    let Some(screen) = own.or_else(|| monitors.iter().map(Monitor::physical_size).max_by_key(|size| size.x)) else {
        return;
    };
    let is_news = std::mem::replace(&mut *fitted, (screen, window.scale_factor())) != (screen, window.scale_factor());
    if is_news
        && window.mode == WindowMode::Windowed
        && screen.min_element() > 0
        && window.physical_size().cmpgt(screen).any()
    {
        let size = window.physical_size().min((screen.as_vec2() * USABLE).as_uvec2());
        window.resolution.set_physical_resolution(size.x, size.y);
        window.position = WindowPosition::Centered(MonitorSelection::Current);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn on_a_monitor(scale: f32) -> (App, Entity, Entity) {
        let mut app = App::new();
        let monitor = Monitor {
            name: None,
            physical_width: 1366,
            physical_height: 768,
            physical_position: IVec2::ZERO,
            refresh_rate_millihertz: None,
            scale_factor: scale.into(),
            video_modes: Vec::new(),
        };
        let monitor = app.add_plugins(plugin).world_mut().spawn(monitor).id();
        let mut window = Window::default();
        window.resolution.set_scale_factor_and_apply_to_physical_size(scale);
        let window = app.world_mut().spawn((window, OnMonitor(monitor))).id();
        app.update();
        (app, monitor, window)
    }

    #[test]
    fn the_window_outlives_its_monitor() {
        let (mut app, monitor, window) = on_a_monitor(1.0);
        app.world_mut().despawn(monitor);
        app.update();
        assert!(app.world().get::<Window>(window).is_some() && app.world().get::<OnMonitor>(window).is_none());
    }

    #[test]
    fn the_window_fits_a_small_screen_at_every_scale() {
        for (scale, size) in [(1.0, (1280, 720)), (1.25, (1229, 691)), (2.0, (1229, 691))] {
            let (app, _, window) = on_a_monitor(scale);
            assert_eq!(app.world().get::<Window>(window).unwrap().physical_size(), size.into());
        }
    }
}
