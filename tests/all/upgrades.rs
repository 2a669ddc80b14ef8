//! An upgrade never looks like damage or an edit.

use std::fs;

use crate::support::{Folder, repository};

fn saved() -> Folder {
    let data = r#"(version: 1, items: {"gall": (name: "gall", use: (effects: [heal(1)]))})"#;
    let folder = Folder::with(&[("p/1.txt", "kit: mace, axe\n@.>"), ("p/data/d.ron", data)]);
    folder.run("p --seed 1 --save s.ron", "use b").succeeds();
    folder
}

#[test]
fn a_save_with_anything_new_in_it_is_called_newer_and_left_alone() {
    let release = format!("release: \"{}\"", env!("CARGO_PKG_VERSION"));
    let edits: [&[(&str, &str)]; 4] = [
        &[("(version: 1, items", "(version: 2, items")],
        &[("[heal(1)]", "[transmute(1)]")],
        &[("heal(1)]))", "heal(1)]), lustre: 3)")],
        &[(&release, "release: \"99.0.0\""), ("id: \"axe\"", "id: \"nope\"")],
    ];
    for edits in edits {
        let folder = saved();
        edits.iter().for_each(|(old, new)| folder.edit("s.ron", old, new));
        let text = folder.read("s.ron");
        folder.run("--load s.ron --save s.ron", "wait").fails_with("newer version");
        folder.run("p --save s.ron", "wait");
        assert_eq!(folder.read("s.ron"), text, "{edits:?}");
    }
}

#[test]
fn an_unknown_id_anywhere_in_a_save_is_damage_and_the_backup_is_offered() {
    let folder = saved();
    folder.run("--load s.ron --save s.ron", "wait").succeeds();
    let good = folder.read("s.ron");
    assert!(good.matches("id: \"axe\"").count() > 0);
    for (at, _) in good.match_indices("id: \"axe\"").chain(good.match_indices("id: \"mace\"")) {
        folder.write("s.ron", format!("{}id: \"nope{}", &good[..at], &good[at + 5..]));
        folder.run("--load s.ron", "").fails_with("damaged").fails_with("s.ron.bak, is sound");
    }
}

#[test]
fn a_perk_on_request_is_offered_only_where_a_pack_asks() {
    let offers = |asked: &str| {
        let campaign = format!(r#"(rules: (levels: [1], {asked}), floors: [(rooms: "a")])"#);
        let folder = Folder::with(&[("p/campaign.ron", &campaign), ("p/a/1.txt", "legend: 1 = rat asleep\n@1>")]);
        for file in fs::read_dir(repository().join("assets/data")).unwrap().map(Result::unwrap) {
            folder.write(&format!("assets/data/{}", file.file_name().display()), fs::read(file.path()).unwrap());
        }
        folder.write(
            "assets/data/new.ron",
            r#"(perks: {"zeal": (name: "Zeal", traits: [power(1)], ranks: 1, on_request: true)})"#,
        );
        let offered = |seed| {
            folder.run(&format!("p --assets assets --seed {seed}"), "move e").json()["player"]["offers"].to_string()
        };
        (1..=12).map(offered).collect::<String>()
    };
    assert!(offers("").contains("might") && !offers("").contains("zeal"));
    assert!(offers(r#"perks: ["zeal"]"#).contains("zeal"));
}

#[test]
fn a_failing_save_leaves_no_temporary_file() {
    let folder = saved();
    fs::create_dir_all(folder.path("out/s.ron.bak/in-the-way")).unwrap();
    folder.write("out/s.ron", folder.read("s.ron"));
    for _ in 0..3 {
        folder.run("--load out/s.ron --save out/s.ron", "wait");
    }
    let names = fs::read_dir(folder.path("out")).unwrap().map(|entry| entry.unwrap().file_name());
    assert_eq!(names.filter(|name| name.to_string_lossy().starts_with(".s.ron.bak.")).count(), 0);
}

/// `cargo install --git` refuses a repository with two packages that have binaries, but skips hidden folders.
#[test]
fn the_game_is_the_only_package_that_cargo_install_finds() {
    let folders = fs::read_dir(repository()).unwrap().map(|entry| entry.unwrap().path());
    let is_hidden = |folder: &std::path::Path| folder.file_name().unwrap().to_string_lossy().starts_with('.');
    let others: Vec<_> = folders.filter(|folder| !is_hidden(folder) && folder.join("Cargo.toml").exists()).collect();
    assert!(others.is_empty(), "{others:?}");
}

#[test]
fn a_floors_table_wins_over_a_shipped_monster_or_item_of_its_name() {
    for id in ["whip", "rat"] {
        let (level, room) = (format!(r#"(tables: {{"{id}": {{"troll": 1}}}})"#), format!("legend: 1 = {id}\n@.1>"));
        let folder = Folder::with(&[("p/level.ron", &level), ("p/1.txt", &room)]);
        assert_eq!(folder.run("p", "").json()["monsters"][0]["id"], "troll");
    }
}

#[test]
fn a_stack_means_the_item_even_where_a_table_has_its_name() {
    let level = r#"(tables: {"key": {"dart": 1}})"#;
    let folder = Folder::with(&[("p/level.ron", level), ("p/1.txt", "legend: 1 = key x2\n@.1>")]);
    assert_eq!(folder.run("p", "").json()["items"][0]["id"], "key");
}
