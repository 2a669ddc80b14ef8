//! An author is told of whatever in a pack is never used, and names are found however a system spells them.

use crate::support::Folder;

fn unused(folder: &Folder, path: &str) -> Vec<String> {
    let report = folder.check(path);
    let faults = report["diagnostics"].as_array().unwrap().iter().filter(|fault| fault["code"] == "unused");
    let name =
        |fault: &serde_json::Value| fault["file"].as_str().unwrap().rsplit(['/', '\\']).next().unwrap().to_owned();
    faults
        .map(|fault| {
            format!("{}: {} ({})", name(fault), fault["message"].as_str().unwrap(), fault["help"].as_str().unwrap())
        })
        .collect()
}

#[track_caller]
fn assert_told(told: &[String], wanted: &[(&str, &str)]) {
    let is_told = |(file, words): &(&str, &str)| told.iter().any(|line| line.starts_with(file) && line.contains(words));
    assert!(told.len() == wanted.len() && wanted.iter().all(is_told), "{told:#?}");
}

fn zip(files: &[(&str, &str)]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    for (name, text) in files {
        zip.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
        std::io::Write::write_all(&mut zip, text.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

#[test]
fn a_room_that_no_floor_can_draw_and_a_tag_that_none_asks_for() {
    let part = |headers: &str| format!("{headers}\n#####\n.....\n#####");
    let folder = Folder::with(&[
        ("p/campaign.ron", r#"(floors: [(generator: warren, encounters: "parts", way: ["fight"])])"#),
        ("p/parts/good.txt", &part("tags: fight")),
        ("p/parts/slip.txt", &part("tags: figth")),
        ("p/parts/deep.txt", &part("tags: fight\ndepth: 9")),
        ("p/parts/more.txt", &part("tags: fight, wet")),
        ("p/parts/meant.txt", &part("tags: later\nallow: unused")),
    ]);
    assert_told(
        &unused(&folder, "p"),
        &[("slip.txt", "did you mean `fight`"), ("deep.txt", "depth"), ("more.txt", "`wet`")],
    );
}

#[test]
fn files_and_folders_that_are_never_read() {
    let folder = Folder::with(&[
        ("p/campaign.ron", r#"(floors: [(rooms: "a")])"#),
        ("p/a/1.txt", "legend: 1 = imp\n@1>"),
        ("p/a/2.text", "@>"),
        ("p/b/1.txt", "@>"),
        ("p/music/title.mp3", ""),
        ("p/README.md", "Mine."),
        (
            "p/data/own.ron",
            r#"(monsters: {"imp": (name: "imp", hp: 1, power: 0), "elf": (name: "elf", hp: 1, power: 0)})"#,
        ),
    ]);
    assert_told(&unused(&folder, "p"), &[("2.text", ".txt"), ("b:", "campaign.ron"), ("music", "music")]);
    assert!(folder.inkdelve("pack p").succeeds().stderr.contains("reads WAV and Ogg files"));
    assert_told(&unused(&folder, "p/a/1.txt"), &[]);
}

#[test]
fn an_address_and_quoted_slashes_are_said_whole_and_half_a_line_is_reported() {
    let headers =
        "when: room is entered: say See https://example.org // a comment\nwhen: room is entered: say \"Up // down\"";
    let folder = Folder::with(&[("a.txt", &format!("{headers}\n@>")), ("b.txt", "name: This//that\n@>")]);
    let log = folder.run("a.txt", "").json()["log"].to_string();
    assert!(log.contains("https://example.org\"") && log.contains("Up // down"), "{log}");
    assert_told(&unused(&folder, "b.txt"), &[("b.txt", "taken as a comment")]);
}

#[test]
fn a_zip_opens_with_accents_stored_apart_and_a_manifest_in_capitals() {
    let folder = Folder::with(&[]);
    let level = "(name: \"Named\", layout: [[\"caf\u{e9}\"]])";
    let files = [
        ("campaign.ron", "(floors: [(rooms: \"caf\u{e9}\")])"),
        ("cafe\u{301}/Level.ron", level),
        ("cafe\u{301}/cafe\u{301}.txt", "@>"),
    ];
    folder.write("p.zip", zip(&files));
    files.iter().for_each(|(name, text)| folder.write(&format!("p/{name}"), text));
    for path in ["p.zip", "p"] {
        assert_eq!((folder.faults(path), folder.check(path)["floors"][0]["name"].clone()), (vec![], "Named".into()));
    }
}

#[test]
fn a_file_that_a_zip_has_twice() {
    let (folder, mut bytes) = (Folder::with(&[]), zip(&[("1.txt", "@>"), ("2.txt", "@.>")]));
    (0..bytes.len()).for_each(|at| bytes[at] = if bytes[at..].starts_with(b"2.txt") { b'1' } else { bytes[at] });
    folder.write("p.zip", bytes);
    assert_told(&unused(&folder, "p.zip"), &[("1.txt", "twice")]);
}

#[test]
fn what_is_no_room_is_called_what_it_is() {
    let map = format!("<?xml version=\"1.0\"?>\n<map tiledversion=\"1.10\">\n{}\n</map>", "A".repeat(400));
    let folder = Folder::with(&[
        ("map.tmx", &map),
        ("a.txt", "legend: 1 = floor named spot\nwhen: room is entered: spawn boulder at spot\n@1>"),
    ]);
    folder.inkdelve("check map.tmx").fails_with("saved by Tiled");
    assert_eq!(folder.run("a.txt", "move e").json()["player"]["x"], 0);
    folder.run("--room bat-shaft.txt", "").fails_with("is an encounter");
    let offered = folder.run("--room zzzz", "").fails_with("there is no room").stderr;
    assert!(offered.split(", ").all(|name| offered.matches(name).count() == 1), "{offered}");
}

#[test]
fn a_sheet_with_gaps_is_warned_of_until_they_are_given() {
    let folder = Folder::with(&[
        ("p/1.txt", "@>"),
        ("p/tileset.ron", r#"(image: "s.png", tile_size: 16, tiles: {"stairs": (1, 0)})"#),
    ]);
    let is_tile = |x: u32, y: u32| (19..35).contains(&x) && (2..18).contains(&y);
    let sheet = image::RgbaImage::from_fn(37, 20, |x, y| {
        image::Rgba(if is_tile(x, y) { [1, 2, 3, 255] } else { [255, 0, 255, 255] })
    });
    sheet.save(folder.path("p/s.png")).unwrap();
    assert_eq!(folder.faults("p"), ["uneven-sheet tileset.ron:1:18"]);
    folder.edit("p/tileset.ron", "tiles:", "margin: 2, spacing: 1, tiles:");
    folder.inkdelve("render p --out a.png").succeeds();
    let picture = image::open(folder.path("a.png")).unwrap().into_rgba8();
    assert!(folder.faults("p").is_empty() && picture.pixels().all(|pixel| pixel.0[..3] != [255, 0, 255]));
}

#[test]
fn a_room_of_a_layout_is_begun_at_the_way_in_that_it_has() {
    let folder = Folder::with(&[
        ("p/level.ron", r#"(layout: [["1", "3"], ["2", "4"]])"#),
        ("p/1.txt", "###\n#@.\n#.#"),
        ("p/2.txt", "#.#\n#.#\n###"),
        ("p/3.txt", "###\n..#\n#.#"),
        ("p/4.txt", "#.#\n..>\n###"),
    ]);
    let player = folder.run("p --room 4.txt", "").json()["player"].clone();
    assert_eq!((player["x"].as_i64(), player["y"].as_i64()), (Some(1), Some(0)));
}

#[test]
fn our_own_outputs_and_a_sheet_in_capitals_get_no_warning() {
    let folder = Folder::with(&[]);
    folder.inkdelve("new p").succeeds();
    std::fs::rename(folder.path("p/tileset.png"), folder.path("p/Tileset.PNG")).unwrap();
    for words in
        ["pack p --seconds 0 --out p/p.zip", "render p --out p/map.png", "run p --save p/a.ron --record p/a.replay"]
    {
        folder.inkdelve(words).succeeds();
    }
    assert_eq!((folder.faults("p"), folder.faults("p/p.zip")), (vec![], vec![]));
}
