use std::{
    fs,
    path::Path,
    sync::{Arc, mpsc},
};

use rand::{RngExt, SeedableRng, seq::IndexedRandom};

use super::*;
use crate::{
    content::{Library, PackAddress, Reading, Role, RoomDocument, Terrain},
    grid::{Edge, Grid, Point},
    mapgen::{Random, Rect},
    platform::Chore,
};

struct Author {
    folder: tempfile::TempDir,
    bench: Workbench,
}

/// Rows are split by spaces.
fn room(headers: &str, rows: &str) -> String {
    format!("{headers}{}\n", rows.replace(' ', "\n"))
}

fn at(x: i32, y: i32) -> Point {
    Point::new(x, y)
}

impl Author {
    /// The first file is open.
    fn of(files: &[(&str, impl AsRef<[u8]>)]) -> Self {
        let folder = tempfile::tempdir().unwrap();
        for (name, bytes) in files {
            fs::create_dir_all(folder.path().join(name).parent().unwrap()).unwrap();
            fs::write(folder.path().join(name), bytes).unwrap();
        }
        let (site, file) = Site::open(&folder.path().join(files[0].0), &Library::embedded()).unwrap();
        Self { bench: Workbench::open(site, &file, &Library::embedded()).unwrap(), folder }
    }

    fn in_room(headers: &str, rows: &str) -> Self {
        Self::of(&[("1.txt", room(headers, rows))])
    }

    fn change(&mut self, edit: impl FnOnce(&mut Workbench) -> Outcome) -> &mut Self {
        self.bench.change(edit).unwrap();
        self
    }

    fn paint(&mut self, x: i32, y: i32, what: &str) -> &mut Self {
        self.change(|bench| bench.paint([at(x, y)], &bench.brush(what)?))
    }

    fn text(&self) -> String {
        self.text_of(&self.bench.room.file)
    }

    fn text_of(&self, file: &str) -> String {
        String::from_utf8(self.bench.document(file).bytes.to_vec()).unwrap()
    }

    fn on_disk(&self, file: &str) -> String {
        fs::read_to_string(self.folder.path().join(file)).unwrap()
    }

    fn finding(&self) -> Assessment {
        let (tell, findings) = mpsc::channel();
        let mut assessor = Assessor::new(move |_, finding| tell.send(finding).unwrap());
        assessor.submit(self.bench.submission(0));
        while assessor.due().is_some() {
            assessor.catch_up();
        }
        findings.try_iter().last().unwrap()
    }

    fn copyist(&self) -> (Copyist, mpsc::Receiver<DiskNews>) {
        let (tell, news) = mpsc::channel();
        (Copyist::of(&self.bench, move |new| tell.send(new).unwrap()), news)
    }

    /// As the window does it. Returns whether the editor's work had to give way.
    fn write(&mut self, (copyist, news): &mut (Copyist, mpsc::Receiver<DiskNews>)) -> bool {
        let mut gave_way = false;
        for _ in 0..2 {
            copyist.want(self.bench.take_unwritten());
            copyist.catch_up();
            for new in news.try_iter() {
                let DiskNews::Edited { file, base, bytes } = new else { panic!("it cannot write") };
                gave_way |= self.bench.take_outside_edit(&file, base, bytes);
                copyist.acknowledge(&file);
            }
        }
        gave_way
    }
}

/// Every way in which `docs/levels.md` lets a room be saved.
fn spellings(text: &str) -> Vec<Vec<u8>> {
    let document = RoomDocument::of("", text.as_bytes());
    let rows = Vec::from_iter(document.glyphs(0).unwrap().rows().map(String::from_iter));
    let headers = String::from_iter(document.headers.iter().map(|it| format!("{}: {}\n", it.key, it.value)));
    let each = |form: &dyn Fn(&String) -> String| headers.clone() + &String::from_iter(rows.iter().map(form));
    let utf16 = |unit: fn(u16) -> [u8; 2]| {
        format!("\u{feff}{text}").replace('\n', "\r\n").encode_utf16().flat_map(unit).collect()
    };
    let quoted = |(open, close): (char, char), between: &str| {
        Vec::from_iter(rows.iter().map(|row| format!("{open}{row}{close}"))).join(between)
    };
    let texts = [
        text.into(),
        text.replace('\n', "\r\n"),
        text.replace('\n', "\r"),
        text.replacen('\n', "\r\n", 3),
        format!("\u{feff}{}", text.trim_end()),
        each(&|row| format!("\t {row}  // é\n\n")),
        format!(
            "A Title Here, and a Longer One Than Any Row in the Game Would Ever Be\n{}",
            each(&|row| format!("{row}\n"))
        ),
        format!("{headers}var room = [\n  {} // last\n];\n", quoted(('\'', '\''), ", // a row\n  ")),
        format!("{headers}[{}]", quoted(('“', '”'), ",")),
        format!("{headers}[[{}],\n ['p@p']]", quoted(('"', '"'), ",\n  ")),
    ];
    let with_latin_1 = [b"// caf\xe9\n", text.as_bytes(), b"// \xff"].concat();
    texts
        .map(String::into_bytes)
        .into_iter()
        .chain([utf16(u16::to_le_bytes), utf16(u16::to_be_bytes), with_latin_1])
        .collect()
}

fn shipped_rooms() -> Vec<(PackAddress, Arc<str>)> {
    let library = Library::embedded();
    let packs = library.packs.folders().unwrap().into_iter().map(PackAddress::Shipped).chain([PackAddress::Campaign]);
    let rooms = packs.flat_map(|pack| {
        let files = Reading::of(&pack, &library).sources.files.into_iter();
        files.filter(|(role, _)| matches!(role, Role::Room { .. })).map(move |(_, file)| (pack.clone(), file.text))
    });
    rooms.collect()
}

fn any_stroke(bench: &mut Workbench, brushes: &[Brush], random: &mut Random) -> Outcome {
    let all = Rect::of(bench.size());
    let (area, brush) = (Rect::between(all.any_cell(random), all.any_cell(random)), brushes.choose(random).unwrap());
    let way = *at(0, 0).sides().choose(random).unwrap();
    match random.random_range(0..8) {
        0 => bench.paint(area.cells(), brush),
        1 => bench.paint(bench.patch_at(&bench.spot(area.corner)), brush),
        2 => bench.shift(area, way),
        3 => bench.paste(all.any_cell(random), &bench.copy(area)).map(drop),
        4 => bench.resize(way),
        5 => bench.rename(&bench.spot(area.corner), "here"),
        6 => bench.set_headers("name", &["Étude"]),
        _ => bench.paint([area.corner], brush),
    }
}

#[test]
fn strokes_and_their_undoing_give_back_the_same_bytes_in_every_shipped_room_however_it_is_saved() {
    let (mut author, mut random, mut changes) = (Author::in_room("", "@"), Random::seed_from_u64(29), 0);
    let bench = &mut author.bench;
    let brushes =
        ["wall", "floor", "start", "sign", "bat", "orc asleep on grass"].map(|text| bench.brush(text).unwrap());
    let rooms = shipped_rooms();
    for original in rooms.iter().flat_map(|(_, text)| spellings(text)) {
        bench.take_outside_edit("1.txt", bench.own().bytes, original.clone().into());
        let mut steps = 0;
        for _ in 0..3 {
            let before = bench.own();
            let outcome = bench.change(|bench| any_stroke(bench, &brushes, &mut random));
            assert!(outcome.is_ok() || bench.own().bytes == before.bytes);
            assert_eq!(bench.own().room_count(), before.room_count());
            steps += usize::from(bench.own().bytes != before.bytes);
        }
        let edited = bench.own().bytes;
        (0..steps).for_each(|_| _ = bench.undo().unwrap());
        assert_eq!(*bench.own().bytes, original);
        (0..steps).for_each(|_| _ = bench.redo().unwrap());
        assert_eq!(bench.own().bytes, edited);
        changes += steps;
    }
    assert!(rooms.len() > 350 && changes > 20 * rooms.len(), "{changes}");
}

/// Undoing brings back kept bytes, so this holds the edits themselves.
#[test]
fn an_edit_and_its_opposite_give_back_the_same_bytes() {
    let mut random = Random::seed_from_u64(29);
    for original in shipped_rooms().iter().flat_map(|(_, text)| spellings(text)) {
        let document = RoomDocument::of("", original.clone());
        let (old, same) = (document.glyphs(0).unwrap().clone(), |it: RoomDocument| assert_eq!(*it.bytes, original));
        let (mut new, cell) = (old.clone(), Rect::of(old.size()).any_cell(&mut random));
        new[cell] = 'ж';
        let painted = document.redrawn(0, &new).unwrap();
        let pairs = document.source.text.chars().zip(painted.source.text.chars());
        assert_eq!(Vec::from_iter(pairs.filter(|(old, new)| old != new)), [(old[cell], 'ж')]);
        same(painted.redrawn(0, &old).unwrap());
        let taller = Grid::from_fn(old.width(), old.height() + 1, |cell| {
            old[at(cell.x, cell.y - i32::from(cell.y == old.height()))]
        });
        same(document.redrawn(0, &taller).unwrap().redrawn(0, &old).unwrap());
        let signs = Vec::from_iter(document.values("sign"));
        same(
            document
                .with_headers("sign", &[&signs[..], &["One more."]].concat())
                .unwrap()
                .with_headers("sign", &signs)
                .unwrap(),
        );
    }
}

#[test]
fn a_stroke_keeps_the_authors_spelling_and_gives_a_new_thing_a_glyph() {
    let mut author = Author::in_room("// mine\nLegend: 1 = rat // vermin\n", "#### #1.# #..#");
    author.paint(2, 1, "wall").paint(0, 2, "floor").paint(1, 2, "bat").paint(2, 2, "rat");
    assert_eq!(author.text(), room("// mine\nLegend: 1 = rat, 2 = bat // vermin\n", "#### #1## .21#"));
    assert_eq!(
        Author::in_room("legend: 1 = floor\npick: 1 of 1 else wall\n", "11p")
            .paint(2, 0, "floor")
            .text()
            .lines()
            .last(),
        Some("11-")
    );
}

#[test]
fn a_title_that_would_become_a_row_becomes_a_name() {
    let mut author = Author::in_room("Attic\n", "pppp p@-p pppp");
    assert_eq!(author.change(|bench| bench.resize(at(1, 0))).text(), room("name: Attic\n", "ppppp p@--p ppppp"));
}

#[test]
fn a_pasted_array_grows_and_shrinks_as_an_array() {
    let mut author = Author::of(&[("1.txt", "var a = [\n  'ppp', // top\n  'p@p', // mine\n  'ppp'\n];")]);
    assert_eq!(
        author.change(|bench| bench.resize(at(0, 1))).text(),
        "var a = [\n  'ppp', // top\n  'p@p', // mine\n  'p-p',\n  'ppp'\n];"
    );
    author.change(|bench| bench.resize(at(0, -1))).change(|bench| bench.resize(at(0, -1)));
    assert_eq!(author.text(), "var a = [\n  'ppp', // top\n  // mine\n  'ppp'\n];");
}

#[test]
fn signs_keep_their_words_and_a_room_has_one_start() {
    let mut author = Author::in_room("sign: One.\nsign: Two.\n", "@-S-S-");
    assert_eq!(
        author.paint(1, 0, "sign").paint(3, 0, "start").text(),
        room("sign:\nsign: One.\nsign: Two.\n", "-SS@S-")
    );
    author.change(|bench| bench.shift(Rect::between(at(2, 0), at(2, 0)), at(3, 0)));
    assert_eq!(author.paint(1, 0, "floor").text(), room("sign: Two.\nsign: One.\n", "---@SS"));
}

#[test]
fn what_is_pasted_keeps_its_meaning_and_prose_is_refused() {
    let copied = Author::in_room("legend: 1 = bat, 2 = rat\nsign: Hi.\n", "1S2").bench.copy(Rect::of(at(2, 1)));
    let mut author = Author::in_room("legend: 1 = boar\n", "1---");
    assert_eq!(
        author.change(|bench| bench.paste(at(2, 0), &copied).map(drop)).text(),
        room("legend: 1 = boar, 2 = bat\nsign: Hi.\n", "1-2S")
    );
    assert!(author.bench.change(|bench| bench.paste(at(0, 0), "Dear Ann, quite so").map(drop)).is_err());
}

#[test]
fn a_bad_header_is_refused_with_its_cause() {
    let mut author = Author::in_room("", "@>");
    assert!(
        author.bench.change(|bench| bench.set_headers("health", &["lots"])).unwrap_err().contains("from 1 to 9999")
    );
    assert!(author.bench.change(|bench| bench.set_headers("name", &["a // b"])).unwrap_err().contains("comment"));
    assert_eq!(author.text(), "@>\n");
}

#[test]
fn a_lever_in_one_room_opens_a_gate_in_a_new_one_and_the_zip_has_the_proof() {
    let mut author = Author::in_room("", "ppppp p@-=p p---p p---p ppppp");
    author
        .change(|bench| bench.add_room(Edge::Right))
        .paint(3, 2, "stairs")
        .paint(2, 1, "gate")
        .paint(2, 2, "gate")
        .paint(2, 3, "gate");
    let (bench, cursor) = (&author.bench, author.bench.spot(at(1, 1)));
    let (event, deed) = (bench.events(&cursor).remove(0), bench.deeds(&cursor).remove(0));
    assert_eq!((&*event.label, &*deed.label), ("the plate at 3, 1 in Room 1 is pressed", "open the gate at 2, 1"));
    author.change(|bench| bench.add_trigger(&[event], &deed));
    assert_eq!(
        author.text(),
        room("legend: 1 = gate named gate\nwhen: lever is pressed: open gate\n", "ppppp p-1-p --1>p p-1-p ppppp")
    );
    assert_eq!(author.bench.links().len(), 3);
    let Standing::Proven(win) = author.finding().standing else { panic!("no proof") };
    assert!(win.path.iter().any(|spot| (&*spot.room.file, spot.cell) == ("1.txt", at(3, 1))));

    author.change(|bench| {
        bench.rename(&LevelCell { room: RoomId { file: "1.txt".into(), index: 0 }, cell: at(3, 1) }, "Big Switch")
    });
    assert!(
        author.text().contains("when: big_switch is pressed")
            && author.text_of("1.txt").contains("1 = plate named big_switch\n")
    );
    let (zip, claim) = zip_of(author.bench.submission(0), Some(&win), &Library::embedded()).unwrap();
    let file = author.folder.path().join("level.zip");
    fs::write(&file, zip).unwrap();
    let (report, verdicts) =
        crate::check::examine(&PackAddress::Path(file), &Library::embedded(), crate::check::Patience::Brief);
    assert_eq!((claim.as_deref(), report.diagnostics.to_string()), (Some("proven winnable"), String::new()));
    assert!(verdicts[0].to_string().contains("proven"));
    assert!(matches!(
        author.change(|bench| bench.set_headers("when", &[""; 0])).finding().standing,
        Standing::Impossible
    ));
}

#[test]
fn rearranging_rooms_changes_only_the_layout_and_can_be_undone() {
    let level = "// mine\r\n(name: \"Halls\", // kept\r\nlayout: [ // map\r\n\t[\"hall\" ], // top\r\n])";
    let mut author = Author::of(&[("hall.txt", "@-\n--"), ("level.ron", level)]);
    let below = level.replace("top", "top\r\n\t[\"hall-2\"],");
    assert_eq!(author.change(|bench| bench.add_room(Edge::Bottom)).text_of("level.ron"), below);
    author.change(|bench| bench.move_room(Edge::Left)).change(|bench| bench.name_level("A \"b\""));
    assert_eq!(
        author.text_of("level.ron"),
        below.replace("[\"hall\" ]", "[\"\", \"hall\"]").replace("Halls", "A \\\"b\\\"")
    );
    (0..3).for_each(|_| _ = author.bench.undo().unwrap());
    assert_eq!(
        (author.text_of("level.ron"), author.bench.rooms().len(), &*author.bench.room.file),
        (level.into(), 1, "hall.txt")
    );
    let mut author = Author::in_room("", "@-");
    assert_eq!(
        author.change(|bench| bench.add_room(Edge::Left)).text_of("level.ron"),
        "(\n    layout: [\n        [\"2\", \"1\"],\n    ],\n    version: 1,\n)\n"
    );
}

#[test]
fn undoing_never_deletes_a_file_that_another_program_made() {
    let mut author = Author::in_room("", "@-");
    let mut copyist = author.copyist();
    fs::write(author.folder.path().join("9.txt"), "->").unwrap();
    copyist.0.look_at("9.txt").unwrap();
    author.write(&mut copyist);
    assert!(author.bench.rooms().len() == 2 && author.bench.undo().is_err());
}

#[test]
fn a_new_name_reaches_triggers_and_portals_and_not_what_is_said() {
    let headers = "legend: 1 = gate named far, 2 = portal to far\nwhen: room is entered: say \"Go far\"; open far\n";
    let mut author = Author::in_room(headers, "@21>");
    author.change(|bench| bench.rename(&bench.spot(at(2, 0)), "bars"));
    assert_eq!(author.text(), room(&headers.replace("far", "bars").replace("Go bars", "Go far"), "@21>"));
}

#[test]
fn a_folder_is_a_rooms_level_only_if_its_rooms_belong_together() {
    let rooms = |files: &[(&str, &str)]| Author::of(files).bench.rooms().len();
    assert_eq!(rooms(&[("b.txt", "->"), ("a.txt", "@-")]), 2);
    assert_eq!(rooms(&[("b.txt", "@>"), ("a.txt", "@>")]), 1);
    assert_eq!(rooms(&[("levels/1.txt", "@>"), ("levels/2.txt", "->")]), 1);
}

#[test]
fn neither_side_overwrites_what_it_has_not_seen() {
    let mut author = Author::in_room("", "@---");
    let (mut copyist, file) = (author.copyist(), author.folder.path().join("1.txt"));
    fs::write(&file, "name: Theirs\r\n@-o-\r\n").unwrap();
    assert!(!author.paint(1, 0, "wall").write(&mut copyist));
    assert_eq!(author.on_disk("1.txt"), "name: Theirs\r\n@po-\r\n");

    fs::write(&file, "@poT").unwrap();
    assert!(author.paint(3, 0, "stairs").write(&mut copyist));
    assert_eq!(author.on_disk("1.txt"), "@poT");
    author.bench.undo().unwrap();
    author.write(&mut copyist);
    assert_eq!(author.on_disk("1.txt"), "name: Theirs\r\n@po>\r\n");
}

#[test]
fn undoing_a_new_room_takes_its_file_away() {
    let mut author = Author::in_room("", "@-");
    let mut copyist = author.copyist();
    author.change(|bench| bench.add_room(Edge::Right)).write(&mut copyist);
    assert!(author.on_disk("2.txt").starts_with("-pppp\n"));
    author.bench.undo().unwrap();
    author.write(&mut copyist);
    assert_eq!(fs::read_dir(author.folder.path()).unwrap().count(), 1);
}

#[test]
fn a_verdict_names_what_cannot_be_reached_and_counts_who_survives() {
    let finding = Author::in_room("", "@-p>").finding();
    assert!(matches!(finding.standing, Standing::Impossible));
    assert_eq!(finding.faults.iter().map(|fault| (fault.code, fault.at.column)).next(), Some(("unreachable-exit", 4)));
    let locked_in =
        Author::in_room("legend: 1 = plate named a, 2 = gate named b\nwhen: a is pressed: open b\n", "@21>").finding();
    assert!(
        matches!(locked_in.standing, Standing::Impossible) && locked_in.faults.iter().any(|fault| fault.at.line == 3)
    );
    assert!(matches!(Author::in_room("", "@§>").finding().standing, Standing::Broken));
    assert_eq!(Author::in_room("", "@o>").finding().fights, Some([(12, 12); 2]));
    assert_eq!(Author::in_room("health: 1\nlegend: 1 = troll awake\n", "@1>").finding().fights, Some([(0, 12); 2]));
}

#[test]
fn an_encounter_is_tried_at_its_depth_from_the_cursor() {
    let campaign = r#"(floors: [(generator: classic), (generator: warren, encounters: "e", way: ["x"], tables: {"foe": {"rat": 1}})])"#;
    let author = Author::of(&[
        ("e/sty.txt", room("tags: x\nlegend: 1 = foe\n", "ppppp ---1- ppppp")),
        ("campaign.ron", campaign.into()),
    ]);
    let finding = author.finding();
    assert!(matches!(finding.standing, Standing::Part) && finding.depth == 2 && finding.fights.is_some());
    let run = author.bench.submission(0).staged(None).ok().unwrap().run_from(at(1, 1)).unwrap();
    assert_eq!(
        (run.state.floor, run.state.at, run.state.current_room().terrain[at(0, 0)]),
        (1, at(1, 1), Terrain::Wall)
    );
}

#[test]
fn what_is_no_room_is_refused_and_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    for (name, bytes, cause) in [
        ("a.png", &b"\x89PNG\0\0"[..], "not UTF-8"),
        ("a.tmx", b"<map/>", "Tiled"),
        ("a.zip", b"PK", "zip"),
        ("a.ron", b"", "no room"),
    ] {
        let (path, library) = (folder.path().join(name), Library::embedded());
        fs::write(&path, bytes).unwrap();
        let opened = Site::open(&path, &library).and_then(|(site, file)| Workbench::open(site, &file, &library));
        assert!(opened.err().unwrap().contains(cause) && fs::read(&path).unwrap() == bytes);
    }
    let (site, file) = Site::open(&folder.path().join("new/cave"), &Library::embedded()).unwrap();
    assert!(site.dir.ends_with(Path::new("new/cave")) && file == "1.txt" && !site.is_lone);
}

#[test]
fn a_question_keeps_its_answers_as_triggers_come_and_go_and_a_new_name_spares_marks_and_sounds() {
    let mut author = Author::in_room("legend: 1 = plate named gate\n", "@1>");
    let (bench, cursor) = (&author.bench, author.bench.spot(at(1, 0)));
    let deed = |words: &str| bench.deeds(&cursor).into_iter().find(|it| it.words == words).unwrap();
    let (event, ask, play) =
        (bench.events(&cursor).remove(0), deed("ask _").filled("The gate?"), deed("play _").filled("gate; set gate"));
    author.change(|bench| bench.add_trigger(std::slice::from_ref(&event), &ask));
    author.change(|bench| bench.add_trigger(&[event, Phrase::each_time()], &play));
    author.change(|bench| bench.add_answer(0)).change(|bench| bench.rename(&cursor, "lever"));
    let (question, sound) = (
        "when: lever is pressed: ask The gate?\nanswer: Yes\nanswer: Something else\nanswer: No\n",
        "whenever: lever is pressed: play gate; set gate\n",
    );
    assert_eq!(author.text(), room(&format!("legend: 1 = plate named lever\n{question}{sound}"), "@1>"));
    author.change(|bench| bench.remove_trigger("when", 0));
    assert_eq!(author.text(), room(&format!("legend: 1 = plate named lever\n{sound}"), "@1>"));
}
