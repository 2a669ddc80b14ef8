//! The player's settings, and their file.

use std::{
    collections::BTreeSet,
    path::{Path, PathBuf},
    sync::{Arc, Mutex, PoisonError},
};

use bevy::{
    prelude::*,
    window::{MonitorSelection, WindowMode},
};
use leafwing_input_manager::prelude::InputMap;
use serde::{Deserialize, Serialize};

use super::{
    controls::{Bindings, Capturing, ChangedBindings, Control},
    folders::Folders,
    frame::Phase,
    menus::{
        action::{SettingChange, UiAction},
        menu::Dialog,
    },
    pacing::Waker,
};
use crate::{
    content::{Stored, StoredError, Tileset, within},
    language,
    platform::{self, Chore, Instant, Worker, files},
    save::{self, SaveError},
};

pub const ZOOMS: std::ops::RangeInclusive<i32> = -1..=4;
pub const TEXT_SIZES: std::ops::RangeInclusive<i32> = 80..=200;
pub const VOLUMES: std::ops::RangeInclusive<i32> = 0..=100;
pub const ANIMATION_SPEEDS: std::ops::RangeInclusive<i32> = 0..=300;

#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Settings {
    version: u32,
    /// A tag such as `ru`, or empty for the system's.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub language: String,
    /// Steps up or down from the size at which a usual room fills the window.
    #[serde(deserialize_with = "within::<_, { *ZOOMS.start() }, { *ZOOMS.end() }>")]
    pub zoom: i32,
    /// In percent.
    #[serde(deserialize_with = "within::<_, { *TEXT_SIZES.start() }, { *TEXT_SIZES.end() }>")]
    pub text_size: i32,
    /// Whether text is in DejaVu, in place of the pixel font.
    pub smooth_font: bool,
    pub fullscreen: bool,
    /// A folder in `assets/tilesets/`, or empty for the usual pictures.
    pub tileset: String,
    /// In percent. The ambience and the music are shares of the volume.
    #[serde(deserialize_with = "within::<_, { *VOLUMES.start() }, { *VOLUMES.end() }>")]
    pub volume: i32,
    #[serde(deserialize_with = "within::<_, { *VOLUMES.start() }, { *VOLUMES.end() }>")]
    pub ambience: i32,
    #[serde(deserialize_with = "within::<_, { *VOLUMES.start() }, { *VOLUMES.end() }>")]
    pub music: i32,
    /// Its speed in percent, and 0 for none.
    #[serde(deserialize_with = "within::<_, { *ANIMATION_SPEEDS.start() }, { *ANIMATION_SPEEDS.end() }>")]
    pub animation: i32,
    pub shake: bool,
    pub flashes: bool,
    /// Whether two arrows together make a diagonal, for which each arrow waits a moment.
    pub arrow_pairs: bool,
    pub hints: bool,
    pub hints_seen: BTreeSet<String>,
    /// The `InputMap` is made from these at the start, and each edit to it is noted here.
    bindings: ChangedBindings,
}

impl Stored for Settings {
    const VERSION: u32 = 3;

    /// Each version adds fields, controls or kinds of binding.
    fn migrate(version: u32, text: &str) -> Result<Self, StoredError> {
        if !(1..=2).contains(&version) {
            return Err(StoredError::NeverExisted(version));
        }
        let mut settings = Self::parse_as_current(text)?;
        settings.bindings.list_flicks();
        Ok(Self { version: Self::VERSION, ..settings })
    }
}

impl Default for Settings {
    fn default() -> Self {
        let (hints_seen, bindings) = default();
        Self {
            version: Self::VERSION,
            language: String::new(),
            zoom: 0,
            text_size: 100,
            fullscreen: false,
            tileset: String::new(),
            volume: 80,
            ambience: 100,
            music: 70,
            smooth_font: false,
            animation: 100,
            shake: true,
            flashes: true,
            arrow_pairs: true,
            hints: true,
            hints_seen,
            bindings,
        }
    }
}

impl Settings {
    pub fn zoom_by(&mut self, steps: i32) {
        self.zoom = (self.zoom + steps).clamp(*ZOOMS.start(), *ZOOMS.end());
    }

    /// Takes on what has changed from `old` to `new`, and no more. Another copy of the game may have changed the rest.
    fn take_changes(&mut self, old: &Self, new: &Self) {
        macro_rules! take {
            ($($field:ident),*) => {
                let Self { $($field,)* version: _, hints_seen, bindings } = new;
                $(if *$field != old.$field { self.$field.clone_from($field) })*
                self.hints_seen.extend(hints_seen.iter().cloned());
                self.bindings.take_changes(&old.bindings, bindings);
            };
        }
        take!(
            language,
            zoom,
            text_size,
            smooth_font,
            fullscreen,
            tileset,
            volume,
            ambience,
            music,
            animation,
            shake,
            flashes,
            arrow_pairs,
            hints
        );
    }

    fn load(path: &Path) -> Result<Self, SaveError> {
        if files::exists(path) { save::load_file(path) } else { Ok(Self::default()) }
    }
}

struct SettingsWriter {
    path: PathBuf,
    /// As this copy of the game last read or wrote them.
    written: Settings,
    /// With the time of the change.
    unwritten: Option<(Settings, Instant)>,
    fault: Arc<Mutex<Option<String>>>,
    waker: Waker,
}

impl Chore for SettingsWriter {
    fn due(&self) -> Option<Instant> {
        self.unwritten.as_ref().map(|(_, changed)| *changed)
    }

    fn catch_up(&mut self) {
        let Some((settings, _)) = self.unwritten.take() else { return };
        let outcome = Settings::load(&self.path).and_then(|mut stored| {
            stored.take_changes(&self.written, &settings);
            save::store_file(&self.path, &stored).map(|()| self.written = settings)
        });
        *self.fault.lock().unwrap_or_else(PoisonError::into_inner) = outcome.err().map(|error| error.to_string());
        self.waker.wake();
    }
}

/// Writes changes in the background. A file that does not load is never written over.
#[derive(Resource)]
pub struct SettingsFile {
    stored: Settings,
    writer: Worker<SettingsWriter>,
    fault: Arc<Mutex<Option<String>>>,
}

impl SettingsFile {
    /// Why changes are not being kept.
    pub fn fault(&self) -> Option<String> {
        self.fault.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }
}

impl Drop for SettingsFile {
    fn drop(&mut self) {
        self.writer.ask(SettingsWriter::catch_up);
    }
}

pub fn plugin(app: &mut App) {
    app.world_mut().spawn((Name::new("Controls"), InputMap::<Control>::default()));
    read_again(app.world_mut());
    app.add_systems(Update, (store, set_window_mode).in_set(Phase::Show).run_if(resource_changed::<Settings>));
}

pub fn read_again(world: &mut World) {
    world.remove_resource::<SettingsFile>();
    let path = world.resource::<Folders>().home.settings();
    let loaded = Settings::load(&path);
    speak(world, loaded.as_ref().map_or("", |settings| &settings.language));
    let fault = Arc::new(Mutex::new(loaded.as_ref().err().map(ToString::to_string)));
    if let Err(error) = &loaded {
        let text = t!("settings-file-kept-as", error);
        world.insert_resource(Dialog::notice(t!("settings-your-settings-cannot"), text));
    }
    let (waker, stored) = (world.resource::<Waker>().clone(), loaded.unwrap_or_default());
    let writer = SettingsWriter { path, written: stored.clone(), unwritten: None, fault: fault.clone(), waker };
    world.query::<&mut InputMap<Control>>().iter_mut(world).for_each(|mut map| *map = stored.bindings.to_map());
    world.insert_resource(stored.clone());
    world.insert_resource(SettingsFile { stored, writer: Worker::start(writer), fault });
}

/// What the language goes by, beside its setting.
#[derive(Resource, Default)]
pub struct Tongues {
    /// By `--language`. It holds until the setting is changed.
    pub asked_for: Option<String>,
    pub of_the_system: Vec<String>,
}

fn speak(world: &mut World, setting: &str) {
    let languages = world.resource::<Folders>().languages();
    let Tongues { asked_for, of_the_system } = &*world.get_resource_or_init::<Tongues>();
    languages.choose(&[asked_for.as_slice(), &[setting.into()], of_the_system].concat());
    platform::now_speaking(&language::chosen_tag().unwrap_or_default());
}

pub fn change(world: &mut World, change: SettingChange) {
    let stepped = |value: i32, step: i32, size: i32, range: std::ops::RangeInclusive<i32>| match step {
        0 if value >= *range.end() => *range.start(),
        _ => (value + size * if step == 0 { 1 } else { step }).clamp(*range.start(), *range.end()),
    };
    let tilesets = [vec![String::new()], Tileset::alternatives(&world.resource::<Folders>().library)].concat();
    let tags = [vec![String::new()], world.resource::<Folders>().languages().tags()].concat();
    let asked_for = world.resource::<Tongues>().asked_for.as_ref().and_then(|_| language::chosen_tag());
    let mut settings = world.resource_mut::<Settings>();
    match change {
        SettingChange::Language(step) => {
            let shown = asked_for.as_ref().unwrap_or(&settings.language);
            let current = tags.iter().position(|tag| tag == shown).unwrap_or(0) as i32;
            let tag = &tags[stepped(current, step, 1, 0..=tags.len() as i32 - 1) as usize];
            settings.language.clone_from(tag);
            world.resource_mut::<Tongues>().asked_for = None;
            speak(world, tag);
        }
        SettingChange::Zoom(step) => settings.zoom = stepped(settings.zoom, step, 1, ZOOMS),
        SettingChange::TextSize(step) => settings.text_size = stepped(settings.text_size, step, 10, TEXT_SIZES),
        SettingChange::Tileset(step) => {
            let current = tilesets.iter().position(|name| *name == settings.tileset).unwrap_or(0) as i32;
            settings.tileset = tilesets[stepped(current, step, 1, 0..=tilesets.len() as i32 - 1) as usize].clone();
        }
        SettingChange::Volume(step) => settings.volume = stepped(settings.volume, step, 10, VOLUMES),
        SettingChange::Ambience(step) => settings.ambience = stepped(settings.ambience, step, 10, VOLUMES),
        SettingChange::Animation(step) => settings.animation = stepped(settings.animation, step, 50, ANIMATION_SPEEDS),
        SettingChange::Music(step) => settings.music = stepped(settings.music, step, 10, VOLUMES),
        SettingChange::Font => settings.smooth_font ^= true,
        SettingChange::Shake => settings.shake ^= true,
        SettingChange::Flashes => settings.flashes ^= true,
        SettingChange::Fullscreen => settings.fullscreen ^= true,
        SettingChange::ArrowPairs => settings.arrow_pairs ^= true,
        SettingChange::Hints => settings.hints ^= true,
        SettingChange::Bind(control, binding) => edit_bindings(world, |map| map.rebind(control, binding)),
        SettingChange::ResetKeys => edit_bindings(world, |map| *map = ChangedBindings::default().to_map()),
        SettingChange::AskToResetKeys => {
            let reset = UiAction::Set(SettingChange::ResetKeys);
            world.insert_resource(Dialog::confirm(
                t!("settings-reset-all-keys"),
                t!("settings-your-own-bindings"),
                t!("settings-reset-them"),
                reset,
            ));
        }
        SettingChange::AskForKey(control) => world.insert_resource(Capturing(control)),
    }
}

fn edit_bindings(world: &mut World, edit: impl FnOnce(&mut InputMap<Control>)) {
    let Ok(mut map) = world.query::<&mut InputMap<Control>>().single_mut(world) else { return };
    edit(&mut map);
    let changed = ChangedBindings::in_map(&map);
    world.resource_mut::<Settings>().bindings = changed;
}

/// Only a real change is written, so that starting the game costs a hand-written file no comments.
fn store(settings: Res<Settings>, mut file: ResMut<SettingsFile>) {
    if std::mem::replace(&mut file.stored, settings.clone()) != *settings {
        let change = (settings.clone(), Instant::now());
        file.writer.send(|writer| writer.unwritten = Some(change));
    }
}

fn set_window_mode(settings: Res<Settings>, folders: Res<Folders>, mut window: Single<&mut Window>) {
    // A page has a button of its own, which takes the touch buttons along.
    window.mode = if settings.fullscreen && !folders.is_in_a_page {
        WindowMode::BorderlessFullscreen(MonitorSelection::Current)
    } else {
        WindowMode::Windowed
    };
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::core::controls::Binding;

    #[test]
    fn settings_of_version_1_still_open() {
        let settings = Settings::parse(include_str!("../../../tests/fixtures/v1/settings.ron")).unwrap();
        assert_eq!(
            (settings.zoom, settings.text_size, settings.fullscreen, settings.hints_seen.len()),
            (1, 120, true, 1)
        );
        let map = settings.bindings.to_map();
        assert_eq!(map.control(&Binding::Pad(GamepadButton::West)), Some(Control::Wait));
        assert_eq!(map.of(Control::Wait).count(), 4);
    }

    #[test]
    fn a_control_that_was_rebound_in_version_2_keeps_its_flick() {
        let map = Settings::parse("(version: 2, bindings: {quick1: [typed('a')]})").unwrap().bindings.to_map();
        let flick = Binding::Flick(bevy::math::CompassOctant::West);
        assert_eq!(Vec::from_iter(map.of(Control::Quick1)), [&Binding::Typed('a'), &flick]);
    }
}
