//! The author's loop: files change while the window is open.

use std::fs;

use super::{desktop::*, *};

#[test]
fn edits_show_with_no_key_pressed_and_a_broken_one_ends_nothing() {
    let mut desktop = Desktop::with(&[("pack/1.txt", "ppppp\n@----\nppppp")]);
    desktop.launch("play pack --save s.ron");
    let view = desktop.saved("s.ron", |view| !view.edited);
    let orc_at = |x| {
        let view = view.clone();
        move |screen: &RgbImage| pixels_of(ORC, &cell(screen, &view, (x, 1))) > 20
    };

    desktop.folder.write("pack/1.txt", "ppppp\n@--o-\nppppp");
    desktop.sees("the orc, written in place", orc_at(3));
    desktop.folder.write("pack/.1.txt.tmp", "ppppp\n@---o\nppppp");
    fs::rename(desktop.folder.path("pack/.1.txt.tmp"), desktop.folder.path("pack/1.txt")).unwrap();
    desktop.sees("the orc, saved by rename", orc_at(4));

    desktop.folder.write("pack/1.txt", "ppppp\n@-X-o\nppppp");
    desktop.sees("the error over the last good room", |screen| {
        pixels_of(ALARM, &map_area(screen)) > 50 && orc_at(4)(screen)
    });
    desktop.press("l");
    assert!(desktop.saved("s.ron", |view| view.turn == 1).edited);

    desktop.folder.write("pack/1.txt", "ppppp\n@--p>\nppppp");
    desktop.saved("s.ron", |view| view.room.rows[1] == "---p>" && view.player.x == 1);
    desktop.sees("that the stairs are sealed off", |screen| pixels_of(ALARM, &map_area(screen)) > 50);

    desktop
        .folder
        .write("pack/data/rat.ron", r#"(monsters: {"rat": (name: "rat", hp: 3, power: 1)}, legend: {'r': "rat"})"#);
    desktop.folder.write("pack/1.txt", "ppppp\n@--r>\nppppp");
    desktop.saved("s.ron", |view| view.monsters.first().is_some_and(|monster| monster.id == "rat"));
    image::RgbImage::from_pixel(8, 8, image::Rgb([255, 0, 255])).save(desktop.folder.path("pack/rat.png")).unwrap();
    desktop.folder.write("pack/tileset.ron", r#"(image: "rat.png", tile_size: 8, tiles: {"rat": (0, 0)})"#);
    desktop.sees("the new tile", |screen| pixels_of([255, 0, 255], &cell(screen, &view, (3, 1))) == 32 * 32);
}

#[test]
fn the_authors_keys_reveal_restart_and_change_rooms() {
    let mut desktop = Desktop::with(&[("pack/1.txt", "@!-po"), ("pack/2.txt", "--T")]);
    desktop.launch("play pack --save s.ron");
    desktop.press("l g F2");
    let view = desktop.saved("s.ron", |view| view.edited && view.items.is_empty());
    desktop.sees("the orc behind the wall", |screen| pixels_of(ORC, &cell(screen, &view, (4, 0))) > 20);
    desktop.press("F5");
    desktop.saved("s.ron", |view| view.items.len() == 1 && view.player.x == 0);
    desktop.press("F8");
    desktop.saved("s.ron", |view| view.room.index == 1);
    desktop.press("F7");
    desktop.saved("s.ron", |view| view.room.index == 0);
}

#[test]
fn an_edit_shows_in_the_next_new_game() {
    let mut desktop = with_campaign("@->");
    desktop.launch("--assets assets");
    desktop.folder.write("assets/levels/only/room.txt", "@--->");
    desktop.press("n");
    assert_eq!(desktop.saved(CAMPAIGN_SAVE, |_| true).room.rows, ["---->"]);
}

#[test]
fn each_custom_pack_has_its_own_save_and_a_broken_one_spoils_no_other() {
    let mut desktop = Desktop::with(&[("home/levels/a-broken/1.txt", "@X"), ("home/levels/b-sound/1.txt", "@---")]);
    desktop.launch("");
    desktop.press("l Return");
    desktop.sees("the broken pack's error", has_dialog);
    desktop.press("space Down Return l Escape m l Down c l Escape q");
    assert!(desktop.exit_status().success());
    let names = fs::read_dir(desktop.folder.path("home/saves"))
        .unwrap()
        .map(|entry| entry.unwrap().file_name().into_string().unwrap());
    let saves: Vec<_> = names.filter(|name| name.ends_with(".ron")).collect();
    assert!(saves.len() == 1 && saves[0].starts_with("b-sound"), "{saves:?}");
    assert_eq!(desktop.saved(&format!("home/saves/{}", saves[0]), |_| true).player.x, 2);
}

#[test]
fn the_tilemap_draws_an_edit_to_the_campaign_and_a_tileset_that_changed_behind_a_page() {
    const MAGENTA: [u8; 3] = [255, 0, 255];
    let mut desktop = with_campaign("@---");
    let draw_walls = |desktop: &Desktop, side: u32, colour| {
        RgbImage::from_pixel(side, side, image::Rgb(colour))
            .save(desktop.folder.path("assets/levels/own.png"))
            .unwrap();
        let sheet =
            format!(r#"(image: "own.png", tile_size: {side}, manner: (even_light: true), tiles: {{"wall": (0, 0)}})"#);
        desktop.folder.write("assets/levels/tileset.ron", sheet);
    };
    draw_walls(&desktop, 16, MAGENTA);
    desktop.launch("--assets assets");
    desktop.press("n");
    desktop.saved(CAMPAIGN_SAVE, |_| true);
    desktop.folder.write("assets/levels/only/room.txt", "@-p-");
    desktop.sees("the wall", |screen| pixels_of(MAGENTA, &map_area(screen)) > 32 * 16);

    desktop.press("v");
    desktop.sees("the log", |screen| pixels_of(PARCHMENT, screen) > 100_000);
    draw_walls(&desktop, 32, [0, 255, 255]);
    desktop.folder.write("assets/levels/only/room.txt", "@-p--");
    desktop.saved(CAMPAIGN_SAVE, |view| view.room.rows == ["--p--"]);
    desktop.press("Escape");
    desktop.sees("the new wall", |screen| pixels_of([0, 255, 255], &map_area(screen)) > 32 * 16);
}

#[test]
fn the_editor_makes_its_file_and_writes_as_it_paints_so_that_killing_it_leaves_a_sound_room() {
    let mut desktop = Desktop::with(&[]);
    desktop.launch("edit room.txt");
    desktop.press("Down Right o");
    eventually("the orc in the file", || desktop.folder.read("room.txt").contains("\npo-").then_some(()));
    desktop.press("Right W");
    eventually("the water too", || desktop.folder.read("room.txt").contains("\npoW").then_some(()));
    desktop.signal("KILL");
    assert_eq!(desktop.folder.faults("room.txt"), [""; 0]);
}
