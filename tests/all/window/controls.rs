//! Each way of playing, and the settings.

use std::process::Command;

use inkdelve::View;

use super::{desktop::*, *};

const HALL: &str = "-------\n-------\n---@---\n-------\n------p";

fn playing(room: &str) -> Desktop {
    let mut desktop = Desktop::with(&[("room.txt", room)]);
    desktop.launch("play room.txt --save s.ron");
    desktop
}

/// The run after all that was sent so far: a refused `g` marks the end of the input.
fn settled(desktop: &Desktop) -> View {
    let marks = |view: &View| view.log.iter().filter(|message| message.contains("nothing here")).count();
    let before = marks(&desktop.saved("s.ron", |_| true));
    desktop.press("g");
    desktop.saved("s.ron", |view| marks(view) > before)
}

#[test]
fn a_hundred_quick_taps_are_a_hundred_turns() {
    let desktop = playing(HALL);
    desktop.press(&"Right Up Left Down ".repeat(25));
    let view = settled(&desktop);
    assert_eq!((view.turn, view.player.x, view.player.y), (100, 3, 2));
}

#[test]
fn keys_go_by_what_they_type_on_german_french_and_dvorak_layouts() {
    // The places of `y`, `l`, `.`, `?` and `>` on each, as key codes.
    let layouts = [
        ("de", ["52", "46", "60", "50+20", "50+94"]),
        ("fr", ["29", "46", "50+59", "50+58", "50+94"]),
        ("us -variant dvorak", ["28", "33", "26", "50+34", "50+26"]),
    ];
    for (layout, [y, l, period, question, greater]) in layouts {
        let mut desktop = Desktop::with(&[("room.txt", "->-\n-@-")]);
        // The server takes the layout of the keyboard that typed last, so the one that tests use must have.
        desktop.press("Shift_L");
        assert!(desktop.on_display(Command::new("setxkbmap")).args(layout.split(' ')).status().unwrap().success());
        desktop.launch("play room.txt --save s.ron");
        desktop.press(&format!("{y} {l} {period} {question}"));
        desktop.sees("the help", |screen| pixels_of(PAPER, screen) == 0);
        desktop.press(&format!("Escape {greater}"));
        assert_eq!(desktop.saved("s.ron", |view| view.status == inkdelve::Status::Won).turn, 4, "{layout}");
    }
}

#[test]
fn the_numpad_moves_with_num_lock_on_or_off_and_ctrl_turns_an_arrow() {
    let desktop = playing(HALL);
    desktop.press("85 Num_Lock 85 80 Num_Lock ctrl+Down");
    let view = settled(&desktop);
    assert_eq!((view.turn, view.player.x, view.player.y), (4, 4, 2));
}

#[test]
fn a_held_key_walks_until_an_enemy_comes_into_view() {
    let desktop = playing("@-------------o");
    desktop.xdotool("keydown l").unwrap();
    desktop.saved("s.ron", |view| view.monsters[0].visible);
    desktop.xdotool("sleep 0.6 keyup l").unwrap();
    assert_eq!(settled(&desktop).player.x, 6);
}

#[test]
fn the_keyboard_runs_explores_and_travels() {
    let desktop = playing("@----pppppppppppppp\npppp-----!--------p\nppppppppppppppppp>p");
    desktop.press("shift+l");
    desktop.saved("s.ron", |view| (view.player.x, view.player.y) == (4, 1));
    desktop.press("x");
    desktop.saved("s.ron", |view| view.player.inventory.len() == 1 && view.player.x == 15);
    desktop.press("t");
    desktop.saved("s.ron", |view| view.player.y == 2);
    desktop.press("Return");
    desktop.saved("s.ron", |view| view.status == inkdelve::Status::Won);
}

#[test]
fn the_mouse_alone_starts_walks_fights_picks_up_and_wins() {
    let mut desktop = with_campaign("ppppppppp\np@-!-o->p\nppppppppp");
    desktop.launch("--assets assets");
    let menu = desktop.sees("the menu", |screen| pixels_of(PARCHMENT, screen) > 20_000);
    let (x, y, _) = menu.enumerate_pixels().find(|(.., pixel)| pixel.0 == PARCHMENT).unwrap();
    desktop.point_at((x as i32 + 100, y as i32 + 18));
    desktop.click(1);
    let mut view = desktop.saved(CAMPAIGN_SAVE, |_| true);
    desktop.point_at(centre_of(&view, (4, 1)));
    desktop.sees("the way there", |screen| pixels_of(GOLD, &cell(screen, &view, (2, 1))) == 16);

    // With the orc in view each click is one step or one blow. Clicking oneself picks up.
    for (x, turn) in [(3, 1), (3, 2), (3, 3), (4, 4), (4, 5), (7, 9)] {
        desktop.point_at(centre_of(&view, (x, 1)));
        desktop.click(1);
        view = desktop.saved(CAMPAIGN_SAVE, |view| view.turn == turn);
    }
    assert_eq!((view.player.x, view.player.inventory.len(), view.monsters.len()), (7, 1, 0));
    desktop.click(1);
    eventually("the win", || (!desktop.folder.path(CAMPAIGN_SAVE).exists()).then_some(()));
}

#[test]
fn the_mouse_finds_the_right_cell_at_every_scale_factor() {
    for factor in ["1.25", "1.5", "2"] {
        let mut desktop = Desktop::with(&[("room.txt", HALL)]);
        let mut command = desktop.folder.command("play room.txt --save s.ron");
        command.env("WINIT_X11_SCALE_FACTOR", factor);
        desktop.launch_command(command);
        // In 1280×720 screen pixels the layout is the same at every factor. This is just inside the far corner of a cell.
        let (x, y) = centre_of(&desktop.saved("s.ron", |_| true), (6, 0));
        desktop.point_at((x + 37, y - 37));
        desktop.click(1);
        desktop.saved("s.ron", |view| (view.player.x, view.player.y) == (6, 0));
    }
}

#[test]
fn a_rebound_key_is_kept_and_a_hint_comes_only_once() {
    let mut desktop = Desktop::with(&[("room.txt", HALL)]);
    desktop.folder.write("home/settings.ron", "()");
    desktop.launch("play room.txt --save s.ron");
    desktop.sees("the first hint", |screen| pixels_of(PARCHMENT, &map_area(screen)) > 1000);
    desktop.press("l h l");
    desktop.press(&format!("Escape o {} Return a Escape q", "Tab ".repeat(4) + &"Down ".repeat(8)));
    assert!(desktop.exit_status().success());

    desktop.launch("play --load s.ron");
    desktop.press("a a period");
    assert_eq!(settled(&desktop).turn, 5);
    assert_eq!(pixels_of(PARCHMENT, &map_area(&desktop.sees("the map", |_| true))), 0);
}

#[test]
fn damaged_settings_are_reported_and_kept() {
    let mut desktop = Desktop::with(&[]);
    desktop.folder.write("home/settings.ron", "(zoom: 99)");
    desktop.launch("");
    desktop.sees("the report", has_dialog);
    desktop.press("space d p plus Escape q");
    assert!(desktop.exit_status().success());
    assert_eq!(desktop.folder.read("home/settings.ron"), "(zoom: 99)");
    assert!((20_260_000..30_000_000).contains(&desktop.saved(CAMPAIGN_SAVE, |_| true).seed), "the day's seed");
}
