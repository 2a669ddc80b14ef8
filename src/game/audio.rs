//! Plays the sounds of a turn, the menus and the region.

use std::{
    collections::{HashMap, VecDeque},
    io::Cursor,
};

use bevy::{audio::Volume, ecs::system::SystemParam, prelude::*};

use crate::{
    game::core::{
        folders::Folders,
        frame::Phase,
        menu::MenuList,
        settings::Settings,
        states::{Menu, Screen},
        turns::TurnPlayed,
    },
    presentation::sound_of,
    rules::Knowledge,
};

/// With no sound device, Bevy never despawns a sound. So the oldest goes when one more comes.
const MOST_VOICES: usize = 12;
const MOST_IN_A_TURN: usize = 4;
/// How far the pitch of a repeat may stray.
const WOBBLE: f32 = 0.06;

#[derive(Resource, Default)]
struct Sounds {
    /// `None` for a file that is missing or unfit.
    loaded: HashMap<String, Option<Handle<AudioSource>>>,
    voices: VecDeque<Entity>,
}

#[derive(Component, PartialEq)]
struct Ambience {
    style: String,
    volume: i32,
}

#[derive(SystemParam)]
struct Speaker<'w, 's> {
    sounds: ResMut<'w, Sounds>,
    sources: ResMut<'w, Assets<AudioSource>>,
    folders: Res<'w, Folders>,
    settings: Res<'w, Settings>,
    commands: Commands<'w, 's>,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Sounds>()
        .add_observer(play_turn)
        .add_systems(Update, (play_menus, play_ambience).in_set(Phase::Show));
}

/// Bevy panics on a file that it cannot decode.
fn is_playable(bytes: &[u8]) -> bool {
    hound::WavReader::new(Cursor::new(bytes)).is_ok_and(|reader| {
        let spec = reader.spec();
        spec.bits_per_sample == 16 && (1..=2).contains(&spec.channels) && spec.sample_rate >= 8000 && reader.len() > 0
    })
}

fn loudness(percent: i32) -> Volume {
    Volume::Linear((percent as f32 / 100.0).powi(2))
}

impl Speaker<'_, '_> {
    fn source(&mut self, name: &str) -> Option<AudioPlayer> {
        let load = || {
            let (folder, file) = (self.folders.library.assets.join("sounds"), format!("{name}.wav"));
            let bytes = folder.has_file(&file).then(|| folder.bytes(&file))?.ok().filter(|bytes| is_playable(bytes));
            if bytes.is_none() {
                error!("{} is not played: a sound is a 16-bit WAV file of 4 MiB at most", folder.path_of(&file));
            }
            Some(self.sources.add(AudioSource { bytes: bytes?.into() }))
        };
        self.sounds.loaded.entry(name.into()).or_insert_with(load).clone().map(AudioPlayer)
    }

    fn play(&mut self, name: &str) {
        let Some(player) = (self.settings.volume > 0).then(|| self.source(name)).flatten() else { return };
        let speed = 1.0 + rand::random_range(-WOBBLE..WOBBLE);
        let playback = PlaybackSettings::DESPAWN.with_volume(loudness(self.settings.volume)).with_speed(speed);
        let voices = &mut self.sounds.voices;
        voices.push_back(self.commands.spawn((player, playback)).id());
        if let Some(oldest) = (voices.len() > MOST_VOICES).then(|| voices.pop_front()).flatten() {
            self.commands.entity(oldest).try_despawn();
        }
    }
}

fn play_turn(turn: On<TurnPlayed>, known: Res<Knowledge>, mut speaker: Speaker) {
    let heard = turn.events.iter().filter_map(|event| sound_of(event, &known));
    // The last events matter most: a death, a level, a win.
    let mut names = Vec::from_iter(turn.is_refused.then_some("refusal"));
    for name in heard.rev() {
        names.extend((!names.contains(&name) && names.len() < MOST_IN_A_TURN).then_some(name));
    }
    names.into_iter().for_each(|name| speaker.play(name));
}

fn play_menus(
    (screen, menu): (Res<State<Screen>>, Res<State<Menu>>),
    list: Res<MenuList>,
    mut last: Local<((Screen, Menu), usize)>,
    mut speaker: Speaker,
) {
    let now = (**screen, **menu);
    let (before, selected) = std::mem::replace(&mut *last, (now, list.selected));
    if before != now && !matches!(now, (Screen::InGame | Screen::End, Menu::None)) {
        speaker.play("page");
    } else if before == now && selected != list.selected {
        speaker.play("tick");
    }
}

fn play_ambience(known: Option<Res<Knowledge>>, playing: Query<(Entity, &Ambience)>, mut speaker: Speaker) {
    let volume = speaker.settings.volume * speaker.settings.ambience / 100;
    let wanted = known
        .filter(|_| volume > 0)
        .map(|known| Ambience { style: known.dungeon.current_floor().style.clone(), volume });
    if playing.iter().map(|(_, ambience)| ambience).next() == wanted.as_ref() {
        return;
    }
    playing.iter().for_each(|(entity, _)| speaker.commands.entity(entity).despawn());
    if let Some(ambience) = wanted {
        // A style comes from a pack, and must not become a path.
        let own = ambience.style.chars().all(char::is_alphanumeric).then(|| format!("ambience_{}", ambience.style));
        let player = own.and_then(|name| speaker.source(&name)).or_else(|| speaker.source("ambience"));
        let mut entity = speaker.commands.spawn(ambience);
        if let Some(player) = player {
            entity.insert((player, PlaybackSettings::LOOP.with_volume(loudness(volume))));
        }
    }
}
