use std::{
    fs,
    io::Write,
    path::{Path, PathBuf},
    sync::Arc,
};

use flate2::{Compression, write::GzEncoder};
use proptest::{
    prelude::*,
    test_runner::{Config, RngSeed},
};
use serde_json::{Value, json};

use super::{file::Unpacked, *};
use crate::{
    content::{Library, PackAddress, Reading, Tileset},
    grid::{Direction, Point},
    rules::{Command, Knowledge},
    run::{Run, Start},
};

const ROOM: &str = "words: shock\nlegend: 1 = dummy\n#######\n#@.1.!#\n#.....#\n#######";

fn dummy(hp: u32, name: &str) -> String {
    format!(r#"(monsters: {{"dummy": (name: "{name}", hp: {hp}, power: 3, traits: [rooted])}})"#)
}

fn start(folder: &Path) -> Run {
    fs::create_dir_all(folder.join("data")).unwrap();
    fs::write(folder.join("campaign.ron"), r#"(rules: (words: true), floors: [(rooms: ".")])"#).unwrap();
    fs::write(folder.join("1.txt"), ROOM).unwrap();
    fs::write(folder.join("data/own.ron"), dummy(40, "dummy")).unwrap();
    let address = PackAddress::Path(folder.into());
    let pack = Arc::new(Reading::of(&address, &Library::embedded()).compile().0.unwrap());
    Run::from_save(Start { seed: Some(1), ..Start::default() }.run(pack, &address).unwrap())
}

/// A bound line, three blows, and then enough turns for three members.
fn recorded(folder: &Path) -> PathBuf {
    let [east, west] = [Direction::East, Direction::West].map(Command::Move);
    let commands = [vec![Command::Bind(0, 0), east, east, east, east, west], vec![Command::Wait; 244]].concat();
    let file = folder.join("a.replay");
    assert_eq!(record(&mut start(folder), &commands, &file, false), (0, Ok(())));
    file
}

fn all_scenes(replay: &Replay) -> Vec<Scene> {
    replay.scenes(0..=replay.last()).map(Result::unwrap).collect()
}

fn packed(text: &[u8]) -> Vec<u8> {
    let mut member = GzEncoder::new(Vec::new(), Compression::fast());
    member.write_all(text).unwrap();
    member.finish().unwrap()
}

#[test]
fn a_recording_shows_the_same_frames_under_changed_definitions_and_with_its_pack_gone() {
    let (folder, kept) = (tempfile::tempdir().unwrap(), tempfile::NamedTempFile::new().unwrap());
    fs::copy(recorded(folder.path()), &kept).unwrap();
    let watch = || {
        let replay = Replay::open(kept.path()).unwrap();
        let (tiles, _) = Tileset::load(&Library::embedded(), Some(&replay.cover.address()));
        (all_scenes(&replay), to_gif(&replay, 2..=3, &tiles).unwrap())
    };
    let before = watch();
    assert!(
        before.0[3].look(Point::new(3, 1))[0].starts_with("Dummy: 33 of 40 health")
            && before.0[3].page[0].contains("shock")
    );
    fs::write(folder.path().join("data/own.ron"), dummy(2, "straw man")).unwrap();
    assert!(watch() == before);
    drop(folder);
    assert!(watch() == before);
}

#[test]
fn a_seek_gives_the_frame_that_playing_through_gives() {
    let folder = tempfile::tempdir().unwrap();
    let replay = Replay::open(&recorded(folder.path())).unwrap();
    let scenes = all_scenes(&replay);
    assert_eq!((scenes.len(), &replay.warning), (251, &None));
    for place in [0, 1, 5, 99, 100, 101, 250] {
        assert_eq!(replay.scene(place).unwrap(), scenes[place]);
    }
}

#[test]
fn damage_is_tallied_by_line_and_by_monster() {
    let folder = tempfile::tempdir().unwrap();
    let replay = Replay::open(&recorded(folder.path())).unwrap();
    assert_eq!(
        json!([replay.pulses[3].dealt, replay.pulses[3].taken]),
        json!([{"blows": 5, "line 1": 2}, {"dummy": 1}])
    );
}

#[test]
fn damage_goes_by_the_same_names_in_every_language() {
    let folder = tempfile::tempdir().unwrap();
    crate::language::Languages::of(&crate::content::Library::embedded(), None).choose(&["es".into()]);
    let pulse = &Replay::open(&recorded(folder.path())).unwrap().pulses[3];
    assert_eq!(json!([pulse.dealt, pulse.names["blows"]]), json!([{"blows": 5, "line 1": 2}, "golpes"]));
}

#[test]
fn a_file_that_is_cut_or_damaged_anywhere_plays_a_true_beginning_or_says_why_not() {
    let folder = tempfile::tempdir().unwrap();
    let file = recorded(folder.path());
    let (bytes, whole) = (fs::read(&file).unwrap(), all_scenes(&Replay::open(&file).unwrap()));
    let mut lengths = std::collections::BTreeSet::new();
    for at in (0..bytes.len()).step_by(bytes.len() / 40) {
        let mut damaged = bytes.clone();
        damaged[at] ^= 0x55;
        for spoilt in [&bytes[..at], &damaged] {
            fs::write(&file, spoilt).unwrap();
            match Replay::open(&file) {
                Ok(replay) => {
                    assert_eq!(replay.scene(replay.last()).unwrap(), whole[replay.last()], "at {at}");
                    assert!(replay.warning.is_some() || [100, 200, 251].contains(&replay.pulses.len()), "at {at}");
                    lengths.insert(replay.last());
                }
                Err(message) => assert!(message.contains("cannot be watched: it is "), "{message}"),
            }
        }
    }
    assert!(lengths.len() > 5, "{lengths:?}");
}

#[test]
fn a_newer_or_oversized_file_is_named_as_that() {
    let folder = tempfile::tempdir().unwrap();
    let file = recorded(folder.path());
    fs::File::options().append(true).open(&file).unwrap().set_len(65 << 20).unwrap();
    assert!(
        Replay::open(&file)
            .unwrap()
            .warning
            .unwrap()
            .contains("only to turn 250, because it is over the limit of 64 MiB")
    );
    fs::write(&file, packed(b"{\"replay\": 2, \"other\": []}\n")).unwrap();
    assert!(Replay::open(&file).err().unwrap().contains("newer version of Inkdelve (format 2"));
}

#[test]
fn what_was_flushed_survives_a_kill_and_the_recording_goes_on() {
    let folder = tempfile::tempdir().unwrap();
    let (mut run, file) = (start(folder.path()), folder.path().join("a.replay"));
    let known = run.world.resource::<Knowledge>().clone();
    let mut recorder = Recorder::begin(&file, &Cover::of(&known, &PackAddress::Campaign)).unwrap();
    (0..3).for_each(|_| recorder.add(&Moment { known: known.clone(), command: None, events: Vec::new() }).unwrap());
    recorder.flush().unwrap();
    std::mem::forget(recorder);
    assert!(Replay::open(&file).is_ok_and(|replay| replay.last() == 2 && replay.warning.is_some()));
    assert_eq!(record(&mut run, &[Command::Wait], &file, true), (0, Ok(())));
    assert!(Replay::open(&file).is_ok_and(|replay| replay.last() == 4 && replay.warning.is_none()));
}

#[test]
fn no_number_in_a_file_can_panic_a_picture() {
    let folder = tempfile::tempdir().unwrap();
    let file = recorded(folder.path());
    let (tiles, _) = Tileset::load(&Library::embedded(), None);
    let text = String::from_utf8(Unpacked::read(&file).unwrap().text).unwrap();
    let text = String::from_iter(text.split_inclusive('\n').take(3));
    for (old, new) in [
        ("\"hp\":30", "\"hp\":-2147483648"),
        ("\"max_hp\":30", "\"max_hp\":0"),
        ("\"1,1\"", "\"32767,-32768\""),
        ("\"*******\",", ""),
    ] {
        assert!(text.contains(old), "{old}");
        fs::write(&file, packed(text.replace(old, new).as_bytes())).unwrap();
        let replay = Replay::open(&file).unwrap();
        assert!(to_gif(&replay, 0..=0, &tiles).is_ok() && plot(&replay.pulses, (50, 30)).width() == 50);
    }
}

fn any_json() -> impl Strategy<Value = Value> {
    prop_oneof![Just(Value::Null), (0..3).prop_map(Value::from), "[ab]".prop_map(Value::from)].prop_recursive(
        3,
        20,
        3,
        |inner| {
            prop_oneof![
                prop::collection::vec(inner.clone(), 0..3).prop_map(Value::from),
                prop::collection::btree_map("[01c]", inner, 0..3).prop_map(|map| json!(map)),
            ]
        },
    )
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::with_cases(500) })]
    #[test]
    fn a_change_turns_any_value_into_any_other(mut old in any_json(), new in any_json()) {
        if let Some(change) = patch::between(&old, &new) {
            prop_assert!(patch::apply(&mut old, change).is_some());
        }
        prop_assert_eq!(old, new);
    }
}
