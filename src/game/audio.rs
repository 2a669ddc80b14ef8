//! Plays the sounds of a turn, the menus and the region, and the music.

use std::collections::HashMap;

use bevy::{ecs::system::SystemParam, prelude::*};

use super::core::{
    folders::Folders,
    frame::Phase,
    menus::menu::MenuList,
    play::turns::TurnPlayed,
    settings::Settings,
    states::{Menu, Screen},
};
use crate::{
    content::{Id, Trait},
    platform::sound::{Clip, SoundDevice},
    presentation::sound_of,
    rules::{Knowledge, Status},
};

const MOST_IN_A_TURN: usize = 4;
/// How far the pitch of a repeat may stray.
const WOBBLE: f32 = 0.06;

#[derive(Resource)]
struct Sounds {
    /// `None` for a file that is missing or unfit.
    loaded: HashMap<String, Option<Clip>>,
    device: SoundDevice,
}

#[derive(SystemParam)]
struct Speaker<'w> {
    sounds: ResMut<'w, Sounds>,
    folders: Res<'w, Folders>,
    settings: Res<'w, Settings>,
}

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Sounds { loaded: default(), device: SoundDevice::start(|fault| error!("{fault}")) })
        .add_observer(play_turn)
        .add_systems(Update, (play_menus, play_ambience, choose_piece.pipe(play_music)).in_set(Phase::Show));
}

fn loudness(percent: i32) -> f32 {
    (percent as f32 / 100.0).powi(2)
}

impl Speaker<'_> {
    fn clip(&mut self, name: &str) -> Option<Clip> {
        let load = || {
            let (folder, file) = (self.folders.library.assets.join("sounds"), format!("{name}.{}", Clip::EXTENSION));
            let clip = folder.has_file(&file).then(|| folder.bytes(&file))?.ok().and_then(|bytes| Clip::decode(&bytes));
            if clip.is_none() {
                error!("{} is not played: a sound is a 16-bit WAV file of 4 MiB at most", folder.path_of(&file));
            }
            clip
        };
        self.sounds.loaded.entry(name.into()).or_insert_with(load).clone()
    }

    fn play(&mut self, name: &str) {
        if let Some(clip) = (self.settings.volume > 0).then(|| self.clip(name)).flatten() {
            let speed = 1.0 + rand::random_range(-WOBBLE..WOBBLE);
            self.sounds.device.play(clip, loudness(self.settings.volume), speed);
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

fn play_ambience(known: Option<Res<Knowledge>>, mut playing: Local<(Option<String>, i32, i32)>, mut speaker: Speaker) {
    let Settings { volume, ambience, .. } = *speaker.settings;
    let wanted = (known.map(|known| known.dungeon.current_floor().style.clone()), volume, ambience);
    if std::mem::replace(&mut *playing, wanted.clone()) == wanted {
        return;
    }
    let (style, volume) = (wanted.0, volume * ambience / 100);
    let clip = style.filter(|_| volume > 0).and_then(|style| {
        // A style comes from a pack, and must not become a path.
        let own = style.chars().all(char::is_alphanumeric).then(|| format!("ambience_{style}"));
        own.and_then(|name| speaker.clip(&name)).or_else(|| speaker.clip("ambience"))
    });
    speaker.sounds.device.set_ambience(clip, loudness(volume));
}

/// A boss's piece goes on while it lives, even out of sight.
fn choose_piece(known: Option<Res<Knowledge>>, mut boss_room: Local<Option<(usize, usize)>>) -> String {
    let Some(known) = known else {
        *boss_room = None;
        return "title".into();
    };
    let (place, has_boss) = (known.dungeon.place(), known.monsters.iter().any(|monster| monster.has(Trait::Boss)));
    let is_boss = |id: &Id| known.definitions().monsters.get(id).is_some_and(|kind| kind.traits.contains(&Trait::Boss));
    let has_fallen = known.memory.remains.iter().any(|remains| is_boss(&remains.thing));
    *boss_room = (has_boss || (*boss_room == Some(place) && !has_fallen)).then_some(place);
    match known.progress.status {
        Status::Won => "ending".into(),
        Status::Playing if boss_room.is_some() => "boss".into(),
        _ => known.dungeon.current_floor().style.clone(),
    }
}

fn play_music(In(piece): In<String>, mut playing: Local<Option<(String, i32)>>, speaker: Speaker) {
    let volume = speaker.settings.volume * speaker.settings.music / 100;
    if playing.replace((piece.clone(), volume)) == Some((piece.clone(), volume)) {
        return;
    }
    let folder = speaker.folders.library.assets.join("music");
    // A style comes from a pack, and must not become a path.
    let own =
        piece.chars().all(char::is_alphanumeric).then(|| format!("{piece}.ogg")).filter(|file| folder.has_file(file));
    let file = (volume > 0).then(|| folder.bytes(own.as_deref().unwrap_or("cellars.ogg")).ok()).flatten();
    speaker.sounds.device.set_music(file, loudness(volume));
}
