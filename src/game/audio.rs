//! Plays the sounds of a turn, the menus and the region, and the music.

use std::{collections::HashMap, sync::Arc};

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
    content::{Id, Pack, Place, SOUND_FOLDERS, Trait, printable},
    platform::sound::{Clip, SoundDevice},
    presentation::sound_of,
    rules::{Event, Knowledge, Status},
    run::Journal,
};

const MOST_IN_A_TURN: usize = 4;
/// How far the pitch of a repeat may stray.
const WOBBLE: f32 = 0.06;

#[derive(Resource)]
struct Sounds {
    /// `None` for a file that is missing or unfit.
    loaded: HashMap<String, Option<Clip>>,
    device: SoundDevice,
    /// The pack that is played and its folder, whose files win over the game's.
    own: Option<(Arc<Pack>, Place)>,
    /// Counts the changes of that.
    packs_heard: u32,
}

#[derive(SystemParam)]
struct Speaker<'w> {
    sounds: ResMut<'w, Sounds>,
    folders: Res<'w, Folders>,
    settings: Res<'w, Settings>,
}

pub(super) fn plugin(app: &mut App) {
    let device = SoundDevice::start(|fault| error!("{fault}"));
    app.insert_resource(Sounds { loaded: default(), device, own: None, packs_heard: 0 })
        .add_observer(play_turn)
        .add_systems(
            Update,
            (follow_pack, play_menus, play_ambience, choose_piece.pipe(play_music)).chain().in_set(Phase::Show),
        );
}

fn loudness(percent: i32) -> f32 {
    (percent as f32 / 100.0).powi(2)
}

fn follow_pack(
    known: Option<Res<Knowledge>>,
    journal: Option<Res<Journal>>,
    folders: Res<Folders>,
    mut sounds: ResMut<Sounds>,
) {
    let run = known.as_ref().map(|known| &known.dungeon.pack).zip(journal);
    if run.as_ref().map(|(pack, _)| Arc::as_ptr(pack)) != sounds.own.as_ref().map(|(pack, _)| Arc::as_ptr(pack)) {
        let had_its_own = sounds.has_its_own();
        sounds.own = run.map(|(pack, journal)| (pack.clone(), folders.library.root(&journal.address)));
        if had_its_own || sounds.has_its_own() {
            sounds.loaded.clear();
            sounds.packs_heard += 1;
        }
    }
}

impl Sounds {
    fn has_its_own(&self) -> bool {
        self.own.iter().any(|(_, root)| SOUND_FOLDERS.iter().any(|folder| root.join(folder).exists()))
    }
}

impl Speaker<'_> {
    fn file(&self, folder: &str, name: &str) -> Option<Vec<u8>> {
        let roots = self.sounds.own.iter().map(|(_, root)| root).chain([&self.folders.library.assets]);
        roots.map(|root| root.join(folder)).find_map(|place| {
            place
                .sound(&place.sound_called(name)?)
                .inspect_err(|fault| error!("{} is not played: {}", fault.at, fault.message))
                .ok()
        })
    }

    fn clip(&mut self, name: &str) -> Option<Clip> {
        if !self.sounds.loaded.contains_key(name) {
            let decoded = self.file("sounds", name).map(Clip::decode);
            if let Some(None) = decoded {
                error!("the sound `{}` is not played, for its file is damaged", printable(name));
            }
            self.sounds.loaded.insert(name.into(), decoded.flatten());
        }
        self.sounds.loaded[name].clone()
    }

    /// What a deed plays keeps its pitch.
    fn play(&mut self, name: &str, wobbles: bool) {
        if let Some(clip) = (self.settings.volume > 0).then(|| self.clip(name)).flatten() {
            let speed = if wobbles { 1.0 + rand::random_range(-WOBBLE..WOBBLE) } else { 1.0 };
            self.sounds.device.play(clip, loudness(self.settings.volume), speed);
        }
    }
}

fn play_turn(turn: On<TurnPlayed>, known: Res<Knowledge>, mut speaker: Speaker) {
    // The author's own matter most, and then the last: a death, a level, a win.
    let (own, others): (Vec<_>, Vec<_>) =
        turn.events.iter().rev().partition(|event| matches!(event, Event::Sounded { .. }));
    let heard = own.iter().map(|event| (event, false)).chain(others.iter().map(|event| (event, true)));
    let mut sounds = Vec::from_iter(turn.is_refused.then_some(("refusal", true)));
    for sound in heard.filter_map(|(event, wobbles)| Some((sound_of(event, &known)?, wobbles))) {
        sounds.extend((!sounds.contains(&sound) && sounds.len() < MOST_IN_A_TURN).then_some(sound));
    }
    sounds.into_iter().for_each(|(name, wobbles)| speaker.play(name, wobbles));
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
        speaker.play("page", true);
    } else if before == now && selected != list.selected {
        speaker.play("tick", true);
    }
}

fn play_ambience(
    known: Option<Res<Knowledge>>,
    mut playing: Local<(Option<String>, i32, i32, u32)>,
    mut speaker: Speaker,
) {
    let Settings { volume, ambience, .. } = *speaker.settings;
    let wanted =
        (known.map(|known| known.dungeon.current_floor().style.clone()), volume, ambience, speaker.sounds.packs_heard);
    if std::mem::replace(&mut *playing, wanted.clone()) == wanted {
        return;
    }
    let (style, volume) = (wanted.0, volume * ambience / 100);
    let clip = style
        .filter(|_| volume > 0)
        .and_then(|style| speaker.clip(&format!("ambience_{style}")).or_else(|| speaker.clip("ambience")));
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
        _ if let Some(piece) = &*known.dungeon.plot.music => piece.to_string(),
        Status::Playing if boss_room.is_some() => "boss".into(),
        _ => known.dungeon.current_floor().style.clone(),
    }
}

fn play_music(In(piece): In<String>, mut playing: Local<Option<(String, i32, u32)>>, speaker: Speaker) {
    let volume = speaker.settings.volume * speaker.settings.music / 100;
    let wanted = Some((piece.clone(), volume, speaker.sounds.packs_heard));
    if std::mem::replace(&mut *playing, wanted.clone()) != wanted {
        let file = [&*piece, "theme", "cellars"]
            .into_iter()
            .filter(|_| volume > 0)
            .find_map(|name| speaker.file("music", name));
        speaker.sounds.device.set_music(file, loudness(volume));
    }
}
