//! Every way out of the window, and every way that saving can go wrong in it.

use std::process::Command;

use super::{desktop::*, *};
use crate::support::Output;

#[test]
fn every_way_out_saves_the_last_turn() {
    let mut desktop = Desktop::with(&[("room.txt", "@-----------op")]);
    desktop.folder.run("room.txt --save s.ron", "").succeeds();
    for (turn, way) in (1..).zip(["menu", "close button", "INT", "TERM", "HUP"]) {
        desktop.launch("play --load s.ron");
        // The log shows that the turn was played, without waiting for it to be saved.
        desktop.press("period v");
        desktop.sees("the log", |screen| pixels_of(PAPER, screen) == 0);
        match way {
            "menu" => desktop.press("x Escape m q"),
            "close button" => desktop.press("alt+F4"),
            signal => desktop.signal(signal),
        }
        assert!(desktop.exit_status().success(), "{way}");
        assert_eq!(desktop.saved("s.ron", |_| true).turn, turn, "{way}");
    }
}

/// Several turns in one frame come faster than the saver writes, so only a last flush can save them.
#[test]
#[cfg(debug_assertions)]
fn a_panic_saves_the_run_and_says_where() {
    let mut desktop = Desktop::with(&[]);
    let mut command = desktop.folder.command("play");
    command.env("INKDELVE_PANIC_AT_TURN", "3");
    desktop.launch_command(command);
    desktop.press("period period period");
    assert_eq!(desktop.exit_status().code(), Some(1));
    assert_eq!(desktop.saved(CAMPAIGN_SAVE, |_| true).turn, 3);
    let whereabouts = format!("Your run is saved in {}", desktop.folder.path(CAMPAIGN_SAVE).display());
    eventually("the last words", || desktop.folder.read("stderr").contains(&whereabouts).then_some(()));
}

#[test]
fn a_second_copy_cannot_write_the_save_and_a_killed_one_leaves_no_lock() {
    let mut desktop = Desktop::with(&[]);
    desktop.launch("play --save s.ron");
    desktop.press("period");
    desktop.saved("s.ron", |view| view.turn == 1);
    desktop.folder.run("--load s.ron --save s.ron", "wait").fails_with("another copy");
    Output::of(desktop.on_display(desktop.folder.command("play --load s.ron")), "").fails_with("another copy");
    desktop.signal("KILL");
    desktop.exit_status();
    assert_eq!(desktop.folder.run("--load s.ron --save s.ron", "wait").json()["turn"], 2);
}

#[test]
fn a_failing_write_is_shown_asked_about_and_tried_again() {
    let mut desktop = Desktop::with(&[("room.txt", "@-")]);
    let mut command = desktop.folder.prepare(Command::new("sh"));
    command.args(["-c", r#"trap '' XFSZ; exec "$0" play room.txt --save s.ron"#, env!("CARGO_BIN_EXE_inkdelve")]);
    desktop.launch_command(command);
    desktop.saved("s.ron", |_| true);
    let limit_files = |bytes: &str| {
        let arguments = [format!("--pid={}", desktop.pid()), format!("--fsize={bytes}:")];
        assert!(Command::new("prlimit").args(arguments).status().unwrap().success());
    };

    limit_files("500");
    desktop.press("period");
    desktop.sees("the warning", |screen| pixels_of(ALARM, screen) > 50);
    desktop.press("alt+F4");
    desktop.sees("the question", has_dialog);
    desktop.press("Escape");
    assert_eq!(desktop.saved("s.ron", |_| true).turn, 0);

    limit_files("unlimited");
    desktop.saved("s.ron", |view| view.turn == 1);
    desktop.sees("the warning go", |screen| pixels_of(ALARM, screen) == 0 && !has_dialog(screen));
}

#[test]
fn a_damaged_save_gets_a_pop_up_that_offers_the_backup() {
    let mut desktop = Desktop::with(&[]);
    desktop.folder.run(&format!("--save {CAMPAIGN_SAVE}"), "wait").succeeds();
    desktop.folder.run(&format!("--load {CAMPAIGN_SAVE} --save {CAMPAIGN_SAVE}"), "wait").succeeds();
    desktop.folder.write(CAMPAIGN_SAVE, "(\n  version: 1,\n  addr");
    desktop.launch("");
    desktop.press("c");
    desktop.sees("the pop-up", has_dialog);
    desktop.press("q");
    desktop.sees("the menu", |screen| !has_dialog(screen));
    assert!(desktop.folder.read(CAMPAIGN_SAVE).ends_with("addr"));

    desktop.press("c b");
    assert_eq!(desktop.saved(CAMPAIGN_SAVE, |_| true).turn, 1);
    assert!(desktop.folder.read(&format!("{CAMPAIGN_SAVE}.damaged-1")).ends_with("addr"));
}

#[test]
fn no_graphics_driver_gets_one_sentence() {
    let desktop = Desktop::with(&[]);
    let mut command = desktop.on_display(desktop.folder.command("play"));
    command.env("VK_ICD_FILENAMES", "none").env("VK_DRIVER_FILES", "none");
    assert_eq!(Output::of(command, "").fails_with("graphics driver").stderr.lines().count(), 1);
}

#[test]
fn a_file_that_the_player_named_keeps_its_finished_run_and_the_one_it_replaced() {
    let mut desktop = Desktop::with(&[("room.txt", "@")]);
    desktop.folder.run("room.txt --save a.ron", "").succeeds();
    desktop.folder.run("--save other.ron", "wait").succeeds();
    for target in ["new.ron", "other.ron"] {
        desktop.launch(&format!("play --load a.ron --save {target}"));
        desktop.press("l q");
        assert!(desktop.exit_status().success());
        assert_eq!(desktop.saved(target, |_| true).status, inkdelve::Status::Won);
    }
    assert_eq!(desktop.saved("other.ron.replaced", |_| true).room.name, "Threshold");
}
