//! Room files as people really save them, and what they are told when one is wrong.

use serde_json::Value;

use crate::support::Folder;

const CLEAN: &str = "pppppp\np@-!--\np--E-p\npppppp\n";

fn state(bytes: impl AsRef<[u8]>) -> Value {
    let folder = Folder::with(&[]);
    folder.write("a.txt", bytes);
    folder.run("a.txt --seed 1", "").json()
}

fn faults(text: &str) -> Vec<String> {
    Folder::with(&[("a.txt", text)]).faults("a.txt")
}

#[test]
fn every_way_of_saving_gives_the_same_room() {
    let utf16 = |bytes: fn(u16) -> [u8; 2]| format!("\u{feff}{CLEAN}").encode_utf16().flat_map(bytes).collect();
    let texts = [
        CLEAN.replace('\n', "\r\n"),
        CLEAN.replace('\n', "\r"),
        format!("\u{feff}{CLEAN}"),
        CLEAN.replace('\n', " \t\n\t  "),
        CLEAN.trim_end().into(),
        format!("\n\n{}\n", CLEAN.replace('\n', "\n\n")),
        format!("// a note\n{}", CLEAN.replace('\n', " // it's [here]: \"x\"\n")),
        format!("The [old] cellar\n{CLEAN}"),
        format!("NAME : Cellar\n{CLEAN}"),
        CLEAN.replace('p', "#").replace('-', "."),
        CLEAN.replace('p', "P").replace('E', "e"),
        "  [\n//012345\n'pppppp',//0\n'p@-!--',//1\n'p--E-p',//2\n'pppppp'\n]".into(),
        "var level1 = [\"pppppp\", \"p@-!--\",\n\"p--E-p\", `pppppp`,];".into(),
        "My level\nconst a =\n[\n‘pppppp’,\n‘p@-!--’,\n‘p--E-p’,\n‘pppppp’\n];".into(),
        "'pppppp',\n'p@-!--',\n'p--E-p',\n'pppppp',".into(),
        "/* mine */\nexport default [\n/* 012345 */ 'pppppp',\n'p@-!--',\n'p--E-p',\n'pppppp']".into(),
    ];
    let latin1_comment = [b"// caf\xe9\n", CLEAN.as_bytes()].concat();
    let clean = state(CLEAN)["hash"].clone();
    for bytes in texts.map(String::into_bytes).into_iter().chain([
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
        latin1_comment,
    ]) {
        assert_eq!(state(&bytes)["hash"], clean, "{}", String::from_utf8_lossy(&bytes));
    }
    assert_ne!(state(CLEAN.replace('!', "-"))["hash"], clean);
}

#[test]
fn a_room_is_named_by_its_header_else_its_title_else_its_file() {
    assert_eq!(state(CLEAN)["room"]["name"], "a");
    assert_eq!(state(format!("Level 1: the cellar\n{CLEAN}"))["room"]["name"], "Level 1: the cellar");
    assert_eq!(state(format!("A title\nname: Guard post\n{CLEAN}"))["room"]["name"], "Guard post");
}

#[test]
fn titles_and_blank_lines_are_warned_of_unless_allowed() {
    assert_eq!(faults("A title\n@--\n\n---"), ["title a.txt:1:1", "blank-line a.txt:3:1"]);
    assert_eq!(faults("allow: title, blank-line\nA title\n@--\n\n---"), [""; 0]);
}

#[test]
fn an_array_of_arrays_is_a_level() {
    let folder = Folder::with(&[("a.txt", "levels = [\n['@-'],\n['-o',\n'--'],\n];")]);
    let room = &folder.run("a.txt", "move e; move e").json()["room"];
    assert_eq!((&room["index"], &room["name"], &room["height"]), (&1.into(), &"a 2".into(), &2.into()));
}

#[test]
fn each_error_has_its_code_line_and_column() {
    let cases = [
        ("pppp\np@-\npppp", "ragged-row a.txt:2:4"),
        ("  p@---\n  pppp\n  pppp", "ragged-row a.txt:1:7"),
        ("[\n 'pppp',\n 'p@X-',\n]", "unknown-glyph a.txt:3:5"),
        ("pp:p\np@--", "unknown-glyph a.txt:1:3"),
        ("pppp\np@ --", "space-in-row a.txt:2:3"),
        ("pppp\np@\t--", "space-in-row a.txt:2:3"),
        ("pppp\np@—", "word-processor a.txt:2:3"),
        ("pppp\n@…", "word-processor a.txt:2:2"),
        ("@-\n-@", "two-starts a.txt:2:2"),
        ("nmae: x\n@-", "unknown-header a.txt:1:1"),
        ("@-\nname: x", "bad-header a.txt:2:1"),
        ("legend: 1 = wall, 2 = ork\n@12", "unknown-id a.txt:1:19"),
        ("legend: 1 orc\n@-", "bad-legend a.txt:1:9"),
        ("pick: 3 of o\n@oo", "bad-header a.txt:1:7"),
        ("rotate: 90\n@-", "bad-header a.txt:1:9"),
        ("name: x\n// nothing", "no-rows a.txt:1:1"),
        ("", "no-rows a.txt:1:1"),
        ("pp\npp", "no-floor a.txt:1:1"),
        ("[\n'@--',\n'---,\n]", "bad-array a.txt:3:1"),
        ("[\n'@--',\n'---',", "bad-array a.txt:1:1"),
        ("pppp\n@---\n'pppp'", "bad-array a.txt:1:1"),
        ("ppppp\np@-->\nppppX", "unknown-glyph a.txt:3:5"),
        ("@\0-\0", "encoding a.txt:1:2"),
    ];
    for (text, expected) in cases {
        assert_eq!(faults(text), [expected], "{text}");
    }
}

#[test]
fn an_error_shows_the_line_the_cause_and_a_mend() {
    let folder = Folder::with(&[("a.txt", "legend: f = firebal_scroll\n@f")]);
    let message = folder.run("a.txt", "").fails_with("a.txt:1:9").stderr;
    for part in ["legend: f = firebal_scroll", "nothing called `firebal_scroll`", "did you mean `fireball_scroll`?"] {
        assert!(message.contains(part), "{message}");
    }
}

#[test]
fn errors_come_in_one_go_and_json_lists_them_all() {
    let row = format!("{}X\n", "-".repeat(200));
    let folder = Folder::with(&[("pack/a.txt", &row.repeat(15)), ("pack/b.txt", &row.repeat(15))]);
    let message = folder.inkdelve("check pack").fails_with("and 10 more").stderr;
    assert_eq!(message.matches("error[unknown-glyph]").count(), 20);
    assert!(message.lines().all(|line| line.len() < 130) && message.contains("b.txt:5:201"), "{message}");
    assert_eq!(folder.faults("pack").len(), 30);
}

#[test]
fn text_from_a_file_cannot_steer_a_terminal() {
    let folder = Folder::with(&[("a.txt", "name: \x1b[2J\n@-"), ("b.txt", "@\x1b[2J-")]);
    assert_eq!(folder.run("a.txt", "").json()["room"]["name"], "\u{fffd}[2J");
    assert!(!folder.run("b.txt", "").fails_with("U+001B").stderr.contains('\x1b'));
}

#[test]
fn rooms_come_in_natural_order_without_leftovers() {
    let rooms = [("10.txt", "-"), ("2.TXT", "-"), ("1.txt", "@")];
    let leftovers =
        ["1.txt~", "#1.txt#", ".1.txt.swp", "1.txt.orig", ".hidden.txt", "notes.md"].map(|name| (name, "no room"));
    let folder = Folder::with(&[&rooms[..], &leftovers].concat());
    assert_eq!(folder.check(".")["rooms"], 3);
    assert_eq!(folder.run(".", "move e").json()["room"]["name"], "2");
}

#[test]
fn a_start_in_a_later_room_is_a_warning() {
    assert_eq!(Folder::with(&[("1.txt", "@"), ("2.txt", "-@")]).faults("."), ["unused-start 2.txt:1:2"]);
}

#[test]
fn the_limits_are_named() {
    let side = |width: usize, height: usize| format!("{}\n", "-".repeat(width)).repeat(height);
    let folder =
        Folder::with(&[("largest.txt", &side(256, 256)), ("wide.txt", &side(257, 1)), ("tall.txt", &side(1, 257))]);
    assert_eq!(folder.run("largest.txt", "").json()["room"]["width"], 256);
    folder.run("wide.txt", "").fails_with("256×256");
    folder.run("tall.txt", "").fails_with("256×256");

    folder.write("heavy.txt", format!("@\n//{}", "x".repeat(4 << 20)));
    folder.run("heavy.txt", "").fails_with("4 MiB");
    (0..9).for_each(|index| folder.write(&format!("pack/{index}.txt"), format!("-\n//{}", "x".repeat(4_000_000))));
    folder.run("pack", "").fails_with("32 MiB");
    folder.write("many.txt", format!("[{}]", "['-'],".repeat(10_001)));
    folder.run("many.txt", "").fails_with("10,000 rooms");

    (0..200).for_each(|index| folder.write(&format!("arrays/{index}.txt"), format!("[{}]", "['-'],".repeat(6000))));
    folder.run("arrays", "").fails_with("10,000 rooms");
    folder.write("headers.txt", "tags: a\n".repeat(257) + "@");
    folder.run("headers.txt", "").fails_with("256 headers");

    folder.write("empty/notes.md", "");
    folder.run("empty", "").fails_with("no rooms");
    folder.run("missing", "").fails_with("no such file");
}
