//! Packs as people really leave them: with notes, backups, slips and links in them.

use crate::support::{Folder, Game};

fn check_says(files: &[(&str, &str)]) -> String {
    let output = Folder::with(files).inkdelve("check .");
    output.stdout + &output.stderr
}

#[track_caller]
fn assert_says(files: &[(&str, &str)], words: &[&str]) {
    let said = check_says(files);
    assert!(words.iter().all(|words| said.contains(words)), "{said}");
}

#[test]
fn notes_backups_and_merge_leftovers_are_not_content() {
    let data = r#"(monsters: {"newt": (name: "newt", hp: 1, power: 1)})"#;
    let clean = [("1.txt", "@->"), ("data/d.ron", data)];
    let hash = |files: &[_]| Folder::with(files).run(". --seed 1", "").json()["hash"].clone();
    let strays = [
        ("README.txt", "These are my rooms.\nHave fun!"),
        ("1.orig.txt", "@o>"),
        ("1_BACKUP_123.txt", "@o>"),
        ("1 (Sam's conflicted copy 2026-01-01).txt", "@o>"),
        ("data/d.orig.ron", data),
    ];
    for stray in strays {
        assert_eq!(hash(&[clean[0], clean[1], stray]), hash(&clean), "{stray:?}");
    }
    assert_says(&[clean[0], strays[1]], &["1.orig.txt", "a copy of 1.txt"]);
    assert_says(&[clean[0], ("2.txt/3.txt", "-")], &["2.txt", "a folder"]);
}

#[test]
fn a_room_that_only_sounds_like_a_stray_is_still_a_room() {
    for name in ["notes.txt", "tower.old.txt"] {
        assert_eq!(Folder::with(&[("1.txt", "@--"), (name, "-->")]).check(".")["rooms"], 2, "{name}");
    }
}

#[test]
fn slips_of_the_editor_are_named() {
    assert_says(&[("1.txt", "#####\n#@..#\n #...#\n  #..>#\n  #####")], &["indentation"]);
    assert_says(&[("1.txt", "sign: Mind the long and\nwinding road ahead\n@->")], &["wrapped"]);
    assert_says(&[("1.txt", &format!("name: {}\n@->", "n".repeat(81)))], &["cut to its first 80"]);
    assert!(!check_says(&[("1.txt", &format!("name: {}\n  @--\n  -->", "n".repeat(80)))]).contains("warning["));
}

#[test]
fn a_legend_can_give_the_space_a_meaning() {
    let folder = Folder::with(&[("1.txt", "legend: space = floor\n#####\n#@ >#\n#####")]);
    assert_eq!((folder.run(".", "move e").json()["player"]["x"].as_i64(), folder.faults(".")), (Some(2), vec![]));
}

#[test]
fn a_stack_is_written_with_an_x_and_a_lone_weight_is_warned_of() {
    let mut three = Game::scene("legend: 1 = dart x3", "@1>");
    assert_eq!(three.play("move e; get; get; get").refuses("get", "othing").view().player.slots.len(), 3);
    Game::scene("legend: 1 = dart 3", "@1>").play("move e; get").refuses("get", "othing");
    assert_says(&[("1.txt", "legend: 1 = dart 3\n@1>")], &["write `dart x3`"]);
}

#[test]
fn names_read_as_english() {
    let sentences = |name: &str, article: &str| {
        let data = format!(
            r#"monsters: {{"x": (name: "{name}", {article} hp: 9, power: 4), "egg": (name: "egg", hp: 1, power: 0, traits: [becomes("x")])}}"#
        );
        Game::defining(&data, "legend: 1 = egg", "@1>").play("move e; wait").view().log.join(" ")
    };
    for (name, article, rises, hits) in [
        ("The Censor", "", "The Censor rises", "The Censor hits"),
        ("unicorn", "", "A unicorn rises", "The unicorn hits"),
        ("hourglass", "", "An hourglass rises", "The hourglass hits"),
        ("Quill", "article: none,", "Quill rises", ". Quill hits"),
        ("moths", "article: some,", "Some moths rise in", "The moths hit you"),
    ] {
        let log = sentences(name, article);
        assert!(log.contains(rises) && log.contains(hits) && !log.to_lowercase().contains("the the"), "{log}");
    }
}

#[test]
fn a_mistake_gets_the_likely_name_of_the_kind_that_fits() {
    let room = ("a/1.txt", "@->");
    assert_says(&[room, ("campaign.ron", r#"(floors: [(rooms: "a", style: "stack")])"#)], &["`stacks`"]);
    assert_says(&[("1.txt", "legend: 1 = orc on gras\n@1>")], &["`grass`"]);
    let kit = check_says(&[("1.txt", "kit: bat\n@->")]);
    assert!(kit.contains("bat") && !kit.contains("`rat`"), "{kit}");
}

#[test]
fn an_id_defined_twice_names_both_files() {
    let data = r#"(monsters: {"newt": (name: "newt", hp: 1, power: 1)})"#;
    let report = Folder::with(&[("1.txt", "@->"), ("data/a.ron", data), ("data/b.ron", data)]).check(".");
    let message = report["diagnostics"][0]["message"].as_str().unwrap();
    assert!(message.contains("a.ron") && message.contains("b.ron"), "{message}");
}

#[test]
fn a_pack_unzipped_one_folder_too_deep_is_found() {
    let folder = Folder::with(&[("mine/mine/1.txt", "@o>"), ("mine/__MACOSX/x", "")]);
    assert_eq!(folder.run("mine", "").json()["monsters"][0]["id"], "orc");
}

#[test]
fn a_room_is_chosen_by_name_or_number_and_entered_at_its_door() {
    let folder = Folder::with(&[("p/1.txt", "@--"), ("p/2-vault.txt", "name: Great Hall\n#####\n#---#\n----#\n#-->#")]);
    for room in ["1", "2-vault", "2-vault.txt"] {
        let view = folder.run(&format!("p --room {room}"), "").json();
        assert_eq!([&view["room"]["index"], &view["player"]["x"], &view["player"]["y"]], [1, 0, 2]);
    }
    folder.inkdelve("render p --room 2-vault --out v.png").succeeds();
    folder.inkdelve("render p --out all.png").succeeds();
    let width = |name| image::open(folder.path(name)).unwrap().width();
    assert!(width("v.png") < width("all.png"));
    folder.run("p --room great-hal", "").fails_with("`Great Hall`");
}

#[test]
fn a_packs_own_ground_tiles_are_used_throughout() {
    let folder = Folder::with(&[
        ("p/1.txt", "#####\n#@..#\n#.#.#\n#..>#\n#####"),
        ("p/tileset.ron", r#"(image: "t.png", tile_size: 16, tiles: {"wall": (0, 0)})"#),
    ]);
    image::RgbImage::from_pixel(16, 16, image::Rgb([255, 0, 255])).save(folder.path("p/t.png")).unwrap();
    folder.inkdelve("render p --out p.png").succeeds();
    let picture = image::open(folder.path("p.png")).unwrap().into_rgb8();
    assert_eq!(picture.pixels().filter(|pixel| pixel.0 == [255, 0, 255]).count(), 17 * 32 * 32);
}

#[test]
fn bots_walk_past_a_statue_and_a_stuck_run_is_drawn() {
    let data = r#"(monsters: {"statue": (name: "statue", hp: 9, defense: 99, power: 0, traits: [rooted])})"#;
    let folder =
        Folder::with(&[("a/1.txt", "legend: 1 = statue\n@-1--\n---->"), ("a/data/d.ron", data), ("b/1.txt", "#@-#>#")]);
    for bot in ["careful", "reckless"] {
        assert_eq!(folder.inkdelve(&format!("playtest a --runs 2 --bot {bot} --format json")).json()["won"], 2);
    }
    folder.inkdelve("playtest b --runs 1 --html b.html");
    assert!(folder.read("b.html").split_once("Stuck").unwrap().1.contains("data:image/png"));
}

#[cfg(unix)]
#[test]
fn file_names_are_escaped_in_json_and_a_link_out_of_the_pack_is_warned_of() {
    let folder = Folder::with(&[("p/a\u{202e}\u{9b}.txt", "@X>"), ("secret.txt", "-->"), ("q/1.txt", "@--")]);
    let printed = folder.inkdelve("check p --format json").stdout;
    assert!(printed.contains("a\u{fffd}\u{fffd}.txt") && !printed.contains(['\u{202e}', '\u{9b}']), "{printed}");
    std::os::unix::fs::symlink("../secret.txt", folder.path("q/2.txt")).unwrap();
    assert!(folder.faults("q")[0].starts_with("outside-link 2.txt"));
}

#[test]
fn thousands_of_unknown_ids_are_each_placed_on_their_own_line() {
    let monster = |n| format!("\"m{n}\": (name: \"m\", hp: 1, power: 1, traits: [becomes(\"x{n}\")]),\n");
    let data = format!("(monsters: {{\n{}}})", (1000..9000).map(monster).collect::<String>());
    let faults = Folder::with(&[("1.txt", "@->"), ("data/d.ron", &data)]).faults(".");
    assert!(
        faults[0].starts_with("unknown-id d.ron:2:") && faults[9].starts_with("unknown-id d.ron:11:"),
        "{faults:?}"
    );
}
