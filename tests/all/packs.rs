//! Packs with definitions, tables and tiles of their own.

use serde_json::json;

use crate::support::Folder;

fn starter() -> Folder {
    let folder = Folder::with(&[]);
    folder.inkdelve("new pack").succeeds();
    folder
}

#[test]
fn a_pack_defines_monsters_items_and_glyphs() {
    let data = r#"(
        monsters: {"rat": (name: "rat", hp: 30, power: 7, tile: "orc"), "orc": (name: "orc", hp: 1, power: 0)},
        items: {"spark": (name: "spark", use: (reach: nearest(2), effects: [lightning(9)]), tile: "lightning_scroll")},
        legend: {'r': "rat", '*': "spark"},
    )"#;
    let folder = Folder::with(&[("data/mine.ron", data), ("1.txt", "@*-r-o")]);
    assert_eq!(folder.faults("."), [""; 0]);
    let state = folder.run(".", "move e; get; use a").json();
    assert_eq!([&state["monsters"][0]["hp"], &state["monsters"][1]["hp"], &state["player"]["hp"]], [21, 1, 20]);
}

#[test]
fn the_nearest_table_decides_what_an_enemy_is() {
    let campaign = r#"(floors: [(rooms: "a"), (rooms: "a", tables: {"enemy": {"health_potion": 1}})])"#;
    let folder = Folder::with(&[
        ("campaign.ron", campaign),
        ("a/level.ron", r#"(tables: {"enemy": {"troll": 1}})"#),
        ("a/1.txt", "@E"),
    ]);
    assert_eq!(folder.run(".", "").json()["monsters"][0]["id"], "troll");
    assert_eq!(folder.run(". --floor 2", "").json()["items"][0]["id"], "health_potion");
}

#[test]
fn a_room_inside_a_campaign_can_be_played_alone() {
    assert_eq!(starter().run("pack/1-first-floor/2-study.txt", "").json()["monsters"][0]["id"], "bookworm");
    let folder = starter();
    folder.write("pack/act/two/1.txt", "legend: b = bookworm\n@b");
    folder.run("pack/act/two", "").fails_with("nothing called `bookworm`");
    folder.edit("pack/campaign.ron", "1-first-floor", "act/two");
    folder.run("pack/act/two", "").succeeds();
}

#[test]
fn faults_in_ron_files_get_a_place_a_cause_and_a_mend() {
    let cases = [
        ("data/monsters.ron", "power: 4", "powr: 4", "syntax monsters.ron:11:13", "did you mean `power`?"),
        ("data/monsters.ron", "hp: 6", "hp: 0", "syntax monsters.ron:9:18", "from 1 to 9999"),
        ("data/monsters.ron", "hp: 6,", "hp: 6", "syntax monsters.ron:10:13", "comma"),
        ("data/monsters.ron", "name: \"", "name: “", "syntax monsters.ron:6:19", "straight quote"),
        ("data/monsters.ron", "version: 1", "version: 2", "version monsters.ron:3:5", "newer version"),
        ("data/monsters.ron", "tile: \"bookworm", "tile: \"bokworm", "unknown-tile monsters.ron:8:19", "`bookworm`"),
        ("campaign.ron", "\"orc\": 1", "\"ork\": 1", "unknown-id campaign.ron:18:59", "did you mean `orc`?"),
        ("campaign.ron", "\"orc\": 1", "\"bookworm\": 1", "syntax campaign.ron:18:69", "given twice"),
        ("campaign.ron", "1-first-floor", "1-frist-floor", "missing-folder campaign.ron:12:38", "`1-first-floor`"),
        ("campaign.ron", "\"1-first-floor", "\"../x", "syntax campaign.ron:12:44", "outside the pack"),
        ("campaign.ron", ": classic", ": clasic", "syntax campaign.ron:16:24", "did you mean `classic`?"),
        ("tileset.ron", "(0, 0)", "(9, 0)", "bad-tile tileset.ron:7:9", "outside the sheet"),
        ("tileset.ron", "tileset.png", "tiles.png", "bad-image tileset.ron:4:5", "tiles.png"),
    ];
    for (file, old, new, expected, words) in cases {
        let folder = starter();
        folder.edit(&format!("pack/{file}"), old, new);
        assert_eq!(folder.faults("pack"), [expected]);
        let message = folder.inkdelve("check pack").stderr;
        assert!(message.contains(words), "{message}");
    }
}

#[test]
fn ron_files_may_be_saved_in_any_of_the_usual_ways() {
    let folder = starter();
    let clean = folder.run("pack --seed 1", "").json();
    let text = format!("\u{feff}{}// the end", folder.read("pack/campaign.ron").replace('\n', "\r\n"));
    folder.write("pack/campaign.ron", text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>());
    folder.write(
        "pack/data/monsters.ron",
        format!("\u{feff}{}", folder.read("pack/data/monsters.ron").replace('\n', "\r")),
    );
    assert_eq!(folder.run("pack --seed 1", "").json(), clean);
}

#[test]
fn a_layout_must_name_rooms_that_exist() {
    let folder =
        Folder::with(&[("hall.txt", "@>"), ("yard.txt", "--"), ("level.ron", r#"(layout: [["hall", "yrad"]])"#)]);
    assert_eq!(folder.faults("."), ["unknown-room level.ron:1:20", "not-in-layout yard.txt:1:1"]);
}

#[test]
fn new_writes_a_sound_pack_and_never_overwrites() {
    let folder = starter();
    assert_eq!(folder.check("pack")["diagnostics"], json!([]));
    folder.write("other/campaign.ron", "mine");
    folder.inkdelve("new other").fails_with("exists already");
    assert_eq!((folder.read("other/campaign.ron"), folder.path("other/data").exists()), ("mine".into(), false));
}

#[test]
fn assets_on_disk_win_file_by_file_and_a_level_folder_as_a_whole() {
    let folder = Folder::with(&[("mine/levels/01-cellar-door/only.txt", "legend: o = orc awake\n@o>")]);
    let state = folder.run("--assets mine --class delver", "move e; move e; move e; move e; descend").json();
    assert_eq!((&state["floor"], &state["refused"]), (&2.into(), &0.into()));
    assert_eq!(folder.run("--assets mine --room 1", "").status, Some(1));
}

#[test]
fn a_copy_of_the_shipped_assets_plays_the_same_until_it_is_edited() {
    let folder = Folder::with(&[]);
    folder.inkdelve("new copy --shipped").succeeds();
    assert!(folder.path("copy/packs/classic/campaign.ron").exists() && folder.path("copy/tileset.png").exists());
    assert_eq!(folder.run("--assets copy --seed 1", "").json(), folder.run("--seed 1", "").json());
    folder.edit("copy/data/classes.ron", "hp: 30", "hp: 31");
    assert_eq!(folder.run("--assets copy --class delver", "").json()["player"]["hp"], 31);
}

#[test]
fn render_draws_rooms_with_the_packs_own_tiles() {
    let folder = starter();
    let render = |path: &str| {
        folder.inkdelve(&format!("render {path} --out map.png --seed 1")).succeeds();
        image::open(folder.path("map.png")).unwrap().into_rgba8()
    };
    assert_eq!(render("pack/1-first-floor/1-entrance.txt").dimensions(), (13 * 32, 7 * 32));
    assert_eq!(render("pack/1-first-floor").dimensions(), (27 * 32, 7 * 32));

    let magenta = image::Rgba([255, 0, 255, 255]);
    image::RgbaImage::from_pixel(16, 16, magenta).save(folder.path("pack/tileset.png")).unwrap();
    let two_bookworms = render("pack/1-first-floor").pixels().filter(|&&pixel| pixel == magenta).count();
    assert_eq!(two_bookworms, 2 * 32 * 32);
}

/// As an old pack will, once a later release ships that id.
#[test]
fn a_pack_may_use_any_shipped_id_for_another_kind_of_thing() {
    let data = r#"(
        items: {"orc": (name: "toy", tile: "key"), "rat": (name: "toy", tile: "key")},
        monsters: {"axe": (name: "axe", tile: "orc", hp: 1, power: 1)},
        tables: {"troll": {"axe": 1}},
    )"#;
    let folder = Folder::with(&[("data/mine.ron", data), ("1.txt", "legend: 1 = axe\n@oT1>")]);
    assert_eq!(folder.faults("."), [""; 0]);
    let state = folder.run(". --class warden", "").json();
    assert_eq!([&state["items"][0]["id"], &state["monsters"][0]["id"]], ["orc", "axe"]);
}

#[test]
fn the_dead_cannot_aim_and_are_no_allies_of_the_player() {
    let pack = |reach: &str| {
        let data = format!(
            r#"(monsters: {{"orc": (name: "orc", hp: 1, power: 0, traits: [on_death((reach: {reach}, effects: [damage(9)]))])}})"#
        );
        Folder::with(&[("data/mine.ron", &data), ("1.txt", "@oT>")])
    };
    assert_eq!(pack("bolt(3)").faults(".").len(), 1);
    let state = pack("allies(2)").run(".", "move e").json();
    assert_eq!([&state["player"]["hp"], &state["monsters"][0]["hp"]], [30, 7]);
}
