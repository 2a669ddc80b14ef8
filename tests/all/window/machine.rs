//! The window outlives changes to what is around it: its own files, links and the sound device.

use std::{fs, process::Command};

use super::{desktop::*, *};
use crate::support::repository;

#[test]
fn an_upgrade_of_the_files_beside_the_binary_is_no_edit() {
    // Beside the build, so that the binary can be linked and need not be copied.
    let package = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let (binary, levels) = (package.path().join("inkdelve"), package.path().join("assets/levels"));
    fs::hard_link(env!("CARGO_BIN_EXE_inkdelve"), &binary).unwrap();
    fs::create_dir_all(levels.join("only")).unwrap();
    fs::write(levels.join("campaign.ron"), r#"(floors: [(rooms: "only")])"#).unwrap();
    fs::write(levels.join("only/1.txt"), "@-").unwrap();
    fs::write(levels.join("only/2.txt"), "--->").unwrap();

    let mut desktop = Desktop::with(&[]);
    desktop.launch_command(desktop.folder.prepare(Command::new(&binary)));
    desktop.press("n l");
    desktop.saved(CAMPAIGN_SAVE, |view| view.turn == 1);
    desktop.signal("TERM");
    desktop.exit_status();

    fs::write(levels.join("only/2.txt"), "--o>").unwrap();
    fs::write(levels.join("only/3.txt"), "newer: syntax\n-X>").unwrap();
    desktop.launch_command(desktop.folder.prepare(Command::new(&binary)));
    desktop.press("c l");
    let view = desktop.saved(CAMPAIGN_SAVE, |view| view.room.index == 1);
    assert!(view.monsters.is_empty() && !view.edited);
    assert_eq!(pixels_of(ALARM, &desktop.sees("the room", |_| true)), 0);
}

#[test]
fn a_room_that_is_a_link_reloads() {
    let mut desktop = Desktop::with(&[("elsewhere/room.txt", "@---"), ("pack/2.txt", "->")]);
    std::os::unix::fs::symlink("../elsewhere/room.txt", desktop.folder.path("pack/1.txt")).unwrap();
    desktop.launch("play pack --save s.ron");
    desktop.saved("s.ron", |view| !view.edited);
    desktop.folder.write("elsewhere/room.txt", "@-p-\n----");
    desktop.saved("s.ron", |view| view.room.rows[0] == "--p-");
}

/// ALSA's device is a pipe to a program that stops listening.
fn with_failing_sound(volume: u8) -> Desktop {
    let device = r#"pcm.default { type file  slave.pcm { type null }  file "|head -c 200000 >heard" }"#;
    let mut desktop = Desktop::with(&[("alsa.conf", device), ("pack/1.txt", "@------>")]);
    desktop.folder.write("home/settings.ron", format!("(hints: false, animation: 0, volume: {volume})"));
    let mut command = desktop.folder.command("play pack --save s.ron");
    command.env("ALSA_CONFIG_PATH", desktop.folder.path("alsa.conf"));
    desktop.launch_command(command);
    desktop
}

#[test]
fn a_lost_sound_device_gets_one_message_and_play_goes_on() {
    let desktop = with_failing_sound(80);
    let messages = || desktop.folder.read("stderr").matches("the sound has stopped").count();
    eventually("the message", || (messages() > 0).then_some(()));
    desktop.press("l l l l");
    desktop.saved("s.ron", |view| view.turn == 4);
    assert!(messages() == 1 && desktop.folder.read("stderr").len() < 4000, "{}", desktop.folder.read("stderr"));
}

#[test]
fn at_no_volume_the_sound_device_is_never_opened() {
    let desktop = with_failing_sound(0);
    desktop.press("l l");
    desktop.saved("s.ron", |view| view.turn == 2);
    assert!(!desktop.folder.path("heard").exists());
}

#[test]
fn a_deed_plays_a_sound_from_its_packs_zip() {
    let device = r#"pcm.default { type file  slave.pcm { type null }  file "|tr -d '\\000' | head -c 200000 >heard" }"#;
    let room = "when: after 1 turn: play gong\n@------>";
    let mut desktop = Desktop::with(&[("alsa.conf", device), ("pack/1.txt", room)]);
    desktop.folder.write("pack/sounds/gong.ogg", fs::read(repository().join("assets/music/ending.ogg")).unwrap());
    desktop.folder.write("home/settings.ron", "(hints: false, animation: 0, volume: 80, music: 0, ambience: 0)");
    desktop.folder.inkdelve("pack pack").succeeds();
    let mut command = desktop.folder.command("play pack.zip --save s.ron");
    command.env("ALSA_CONFIG_PATH", desktop.folder.path("alsa.conf"));
    desktop.launch_command(command);
    desktop.press("period");
    // None of the game's own short sounds is so long.
    eventually("the sound", || fs::metadata(desktop.folder.path("heard")).ok().filter(|file| file.len() == 200_000));
}
