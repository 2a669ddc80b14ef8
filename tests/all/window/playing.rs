use std::fs;

use inkdelve::Status;

use super::{desktop::*, *};

const ROOM: &str = "legend: f = fireball_scroll
ppppppppppppp
p@f-o-------p
p---------->p
p--------p-Tp
ppppppppppppp";

fn is_marked(cell: &RgbImage) -> bool {
    let [red, _, blue] = cell.get_pixel(16, 0).0;
    red > 200 && blue < 120
}

#[test]
fn a_new_game_is_played_saved_quit_and_continued() {
    let mut desktop = with_campaign(ROOM);
    desktop.launch("--assets assets");
    desktop.press("4 2 n");
    let start = desktop.saved(CAMPAIGN_SAVE, |view| view.seed == 42);
    let first = desktop.sees("the orc", |screen| pixels_of(ORC, &cell(screen, &start, (4, 1))) > 20);
    assert!(pixels_of(PAPER, &cell(&first, &start, (11, 2))) > 800, "the stairs are still unseen");

    desktop.press("Right g l");
    let fought = desktop.saved(CAMPAIGN_SAVE, |view| view.turn == 3);
    assert_eq!((fought.player.hp, fought.monsters[0].hp, fought.player.inventory.len()), (28, 5, 1));

    // The cursor starts on the orc. Three cells further, the blast still reaches it and spares the player.
    desktop.press("i a l KP_6 Right");
    let aimed = desktop.sees("the blast's rim", |screen| is_marked(&cell(screen, &start, (9, 1))));
    assert!(is_marked(&cell(&aimed, &start, (4, 3))) && !is_marked(&cell(&aimed, &start, (3, 2))));
    desktop.press("Return");
    let burned = desktop.saved(CAMPAIGN_SAVE, |view| view.turn == 4);
    assert_eq!((burned.player.hp, burned.monsters.len(), burned.player.inventory.len()), (28, 1, 0));

    desktop.press("v");
    desktop.sees("the log over the map", |screen| pixels_of(STORY_INK, screen) > 20);
    desktop.press("l");
    let left = desktop.sees("the map again", |screen| pixels_of(PAPER, screen) > 100_000);
    desktop.press("s");
    desktop.sees("word of the save", |screen| {
        pixels_of(GOOD, &map_area(screen)) > 10 && pixels_of(BINDING, &map_area(screen)) > 1000
    });
    desktop.press("Escape q");
    assert!(desktop.exit_status().success());
    assert_eq!(desktop.saved(CAMPAIGN_SAVE, |_| true), burned);

    desktop.launch("--assets assets");
    desktop.press("c");
    desktop.sees("the very screen that was left", |screen| *screen == left);
}

#[test]
fn every_move_key_counts_in_order_however_fast_it_comes() {
    let mut desktop = Desktop::with(&[("room.txt", "-----\n-----\n--@--\n-----\n----p")]);
    desktop.launch("play room.txt --save s.ron");
    let keys = "k u l n j b h y Up Prior Right Next Down End Left Home KP_Up KP_Prior KP_Right KP_Next KP_Down KP_End KP_Left KP_Home";
    desktop.press(&format!("h {keys} period KP_Begin"));
    let view = desktop.saved("s.ron", |view| view.turn == 27);
    assert_eq!((view.player.x, view.player.y, view.log.len()), (1, 2, 1));
}

#[test]
fn the_mouse_names_things_and_aims() {
    let mut desktop = Desktop::with(&[("room.txt", "legend: c = confusion_scroll\n@c------o-")]);
    desktop.launch("play room.txt --save s.ron");
    desktop.press("l g");
    let view = desktop.saved("s.ron", |view| view.turn == 2);
    desktop.point_at(centre_of(&view, (6, 0)));
    desktop.sees("a tooltip", |screen| pixels_of(BINDING, &map_area(screen)) > 3000);

    desktop.press("i a Escape i a shift+h");
    desktop.point_at(centre_of(&view, (4, 0)));
    desktop.click(1);
    desktop.saved("s.ron", |view| view.turn == 2 && view.log.last().unwrap() == "No enemy stands there.");
    desktop.press("ctrl+Left shift+l l Return");
    assert_eq!(desktop.saved("s.ron", |view| view.turn == 3).monsters[0].confused, 9);
}

#[test]
fn the_log_scrolls_jumps_and_wraps_round() {
    let mut desktop = Desktop::with(&[("room.txt", "@!p")]);
    desktop.folder.run("room.txt --save s.ron", &format!("move e; {}", "get; drop a;".repeat(50))).succeeds();
    desktop.launch("play --load s.ron");
    let shows_welcome = |screen: &RgbImage| pixels_of(STORY_INK, screen) > 20;
    desktop.press("v");
    let end = desktop.sees("the log's end", |screen| pixels_of(PAPER, screen) == 0 && !shows_welcome(screen));
    desktop.press("Down");
    let top = desktop.sees("the log's start", shows_welcome);
    desktop.press("Prior");
    desktop.sees("the end again", |screen| *screen == end);
    desktop.press("Home");
    desktop.sees("the start again", |screen| *screen == top);
    desktop.point_at((600, 300));
    desktop.click(5);
    desktop
        .sees("the wheel scroll", |screen| !shows_welcome(screen) && *screen != end && pixels_of(PAPER, screen) == 0);
}

#[test]
fn a_finished_run_moves_to_the_history_and_leaks_nothing_into_the_next() {
    let mut desktop = with_campaign("TTT\nT@>\nT!T");
    let history = desktop.folder.path("home/history");
    let records = |count: usize| {
        let read = |entry: std::io::Result<fs::DirEntry>| fs::read_to_string(entry.ok()?.path()).ok();
        eventually("a record", || {
            Some(fs::read_dir(&history).ok()?.filter_map(read).collect::<Vec<_>>()).filter(|all| all.len() == count)
        })
    };
    desktop.launch("--assets assets");
    desktop.press("7 n");
    let fresh = desktop.saved(CAMPAIGN_SAVE, |_| true);
    desktop.press("j g period period a");
    let record = records(1).remove(0);
    for part in ["version: 3", "seed: 7", "Killed by a troll", "depth: 1", "\"health potion\"", "You die", "T@T"] {
        assert!(record.contains(part), "{record}");
    }
    eventually("the save go", || (!desktop.folder.path(CAMPAIGN_SAVE).exists()).then_some(()));

    desktop.press("r");
    assert_eq!(desktop.saved(CAMPAIGN_SAVE, |_| true), fresh);
    desktop.press("l greater");
    assert!(records(2).iter().any(|record| record.contains("status: won")));

    desktop.press("p");
    let retry = desktop.saved(CAMPAIGN_SAVE, |view| view.practice);
    assert_eq!((retry.status, retry.hash), (Status::Playing, fresh.hash));
    desktop.press("Escape m h");
    desktop
        .sees("two past runs", |screen| pixels_of(PARCHMENT, screen) > 500_000 && pixels_of(SELECTED, screen) > 10_000);
}

#[test]
fn a_new_game_asks_before_it_replaces_a_save() {
    let mut desktop = Desktop::with(&[]);
    desktop.folder.run(&format!("--seed 1 --save {CAMPAIGN_SAVE}"), "wait").succeeds();
    let old = desktop.folder.read(CAMPAIGN_SAVE);
    desktop.launch("play --seed 2");
    desktop.sees("the question", has_dialog);
    desktop.press("n");
    desktop.sees("the menu", |screen| !has_dialog(screen));
    assert!(desktop.folder.read(CAMPAIGN_SAVE) == old);
    desktop.press("3 n 1 y");
    desktop.saved(CAMPAIGN_SAVE, |view| view.seed == 3);
    assert!(desktop.folder.read(&format!("{CAMPAIGN_SAVE}.replaced")) == old);
}

#[test]
fn an_idle_window_goes_to_sleep() {
    let mut desktop = Desktop::with(&[("room.txt", "legend: 1 = fire\n@-1--o>")]);
    desktop.folder.write("home/settings.ron", "(volume: 0)");
    desktop.launch("play room.txt");
    desktop.press("l");
    // The main thread gives up the processor at least once in each frame.
    let status = format!("/proc/{}/status", desktop.pid());
    let wakings = || {
        let status = std::fs::read_to_string(&status).unwrap();
        status.lines().find(|line| line.starts_with("voluntary_ctxt_switches")).unwrap().to_owned()
    };
    eventually("two seconds with no frame", || {
        let before = wakings();
        std::thread::sleep(std::time::Duration::from_secs(2));
        (wakings() == before).then_some(())
    });
}

#[test]
fn a_sign_shows_its_words() {
    let mut desktop = Desktop::with(&[("room.txt", "sign: Mind the gap between the shelves.\n@S->")]);
    desktop.launch("play room.txt");
    desktop.sees("the words", |screen| {
        let banner = image::imageops::crop_imm(screen, 64, 8, 900, 48).to_image();
        pixels_of([0xf4, 0xe5, 0xb8], &banner) > 30
    });
}
