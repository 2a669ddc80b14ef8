//! Every file that the game writes: it replaces nothing for good, and it says nothing of its owner.

use std::{fs, io::Read, path::Path};

use inkdelve::{Command, Run};

use crate::support::Folder;

/// With what is packed unpacked.
fn contents(path: &Path) -> String {
    let (bytes, mut plain) = (fs::read(path).unwrap(), Vec::new());
    if let Ok(mut zip) = zip::ZipArchive::new(std::io::Cursor::new(&bytes)) {
        (0..zip.len()).for_each(|index| _ = zip.by_index(index).unwrap().read_to_end(&mut plain));
    }
    let _ = flate2::read::MultiGzDecoder::new(&bytes[..]).read_to_end(&mut plain);
    String::from_utf8_lossy(&[bytes, plain].concat()).into()
}

#[test]
fn no_file_that_people_pass_on_names_their_folders() {
    let folder =
        Folder::with(&[("alice/secret/pk/1.txt", "health: 1\nlegend: 1 = troll awake\n@1>"), ("out/.keep", "")]);
    folder.inkdelve("new alice/assets --shipped").succeeds();
    let [pack, room, assets] =
        ["alice/secret/pk", "alice/secret/pk/1.txt", "alice/assets"].map(|it| folder.path(it).display().to_string());
    for (number, pack) in [&pack, &room].into_iter().enumerate() {
        folder
            .run(&format!("{pack} --assets {assets} --record out/{number}.replay --save out/{number}.ron"), "wait")
            .succeeds();
    }
    for words in [
        format!("playtest {pack} --runs 2 --replays out --html out/a.html --script out/a.commands"),
        format!("pack {pack} --out out/a.zip"),
        format!("render {pack} --out out/a.png"),
        "replay out/0.replay --gif out/a.gif".into(),
    ] {
        folder.inkdelve(&words).succeeds();
    }
    Run::start(Some(Path::new(&pack)), 1).unwrap().save(&folder.path("out/api.ron")).unwrap();
    let files = Vec::from_iter(fs::read_dir(folder.path("out")).unwrap().map(|entry| entry.unwrap().path()));
    let scratch = folder.path(".").file_name().unwrap().display().to_string();
    for file in &files {
        assert!(["alice", "/secret", &scratch].iter().all(|word| !contents(file).contains(word)), "{}", file.display());
    }
    assert!(files.len() > 12);
}

#[test]
fn a_replay_finds_its_packs_tiles_though_it_names_no_path() {
    let folder = Folder::with(&[
        ("far/pk/1.txt", "@.>"),
        ("far/pk/tileset.ron", r#"(image: "s.png", tile_size: 16, tiles: {"stairs": (0, 0)})"#),
    ]);
    image::RgbaImage::from_pixel(16, 16, image::Rgba([255, 0, 255, 255])).save(folder.path("far/pk/s.png")).unwrap();
    folder.run("far/pk --record a.replay", "wait").succeeds();
    folder.inkdelve("replay a.replay --gif own.gif").succeeds();
    fs::remove_dir_all(folder.path("home")).unwrap();
    folder.inkdelve("replay a.replay --gif plain.gif").succeeds();
    assert_ne!(fs::read(folder.path("own.gif")).unwrap(), fs::read(folder.path("plain.gif")).unwrap());
}

#[test]
fn every_output_keeps_the_file_that_it_replaces() {
    let folder = Folder::with(&[("a.txt", "@.>")]);
    folder.run("a.txt --record first.replay", "wait").succeeds();
    for (file, words) in [
        ("a.png", "render a.txt --seed 1 --out"),
        ("a.gif", "replay first.replay --gif"),
        ("a.commands", "playtest a.txt --runs 1 --seed 1 --script"),
        ("a.replay", "run a.txt --seed 1 --record"),
    ] {
        folder.write(file, "mine");
        (0..2).for_each(|_| drop(folder.inkdelve(&format!("{words} {file}")).succeeds()));
        assert_eq!(folder.read(&format!("{file}.replaced")), "mine", "the same output again pushes nothing out");
    }
}

#[test]
fn the_library_keeps_another_run_that_it_saves_over() {
    let folder = Folder::with(&[("a.txt", "@.>")]);
    let (start, file) = (|seed| Run::start(Some(&folder.path("a.txt")), seed).unwrap(), folder.path("s.ron"));
    for seed in [1, 2] {
        let mut run = start(seed);
        (0..3).for_each(|_| run.step(Command::Wait).map(|()| run.save(&file).unwrap()).unwrap());
    }
    let old = Run::load(&folder.path("s.ron.replaced")).unwrap().view();
    assert_eq!((old.seed, old.turn, folder.path("s.ron.replaced-2").exists()), (1, 3, false));
}

#[test]
fn what_a_killed_save_left_is_swept_up() {
    let folder = Folder::with(&[
        ("a.txt", "@.>"),
        (".s.ron.x7Kp2Q", "half"),
        (".s.ron.bak.A1b2C3", "half"),
        (".s.ron.backup", "mine"),
        (".s.ron.241201", "mine"),
        (".s.ronald.x7Kp2Q", "mine"),
    ]);
    folder.run("a.txt --save s.ron", "wait").succeeds();
    assert!(folder.path(".s.ron.241201").exists() && folder.path(".s.ronald.x7Kp2Q").exists());
    assert_eq!(
        [".s.ron.x7Kp2Q", ".s.ron.bak.A1b2C3", ".s.ron.backup"].map(|name| folder.path(name).exists()),
        [false, false, true]
    );
}

#[test]
fn a_frame_too_large_for_any_room_is_called_damaged() {
    let folder = Folder::with(&[("a.txt", "@.>")]);
    folder.run("a.txt --record a.replay", "").succeeds();
    let mut text = String::new();
    flate2::read::MultiGzDecoder::new(fs::File::open(folder.path("a.replay")).unwrap())
        .read_to_string(&mut text)
        .unwrap();
    let text = text.replace("\"whole\":{", &format!("\"whole\":{{\"x\":[{}0],", "0,".repeat(9 << 20)));
    let mut packed = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    std::io::Write::write_all(&mut packed, text.as_bytes()).unwrap();
    folder.write("a.replay", packed.finish().unwrap());
    folder.inkdelve("replay a.replay").fails_with("damaged");
}
