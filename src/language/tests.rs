use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::{Path, PathBuf},
};

use super::{pack_text::TextKind, review::english_arguments, *};
use crate::content::{Library, Place};

/// All that a player reads is worded in these. The editor is for authors, and launching fails before any language is read.
const PLAYERS_CODE: [&str; 5] = ["presentation", "game/core", "game/ui", "game/view", "game/screens"];
const AUTHORS_CODE: [&str; 5] = ["editor", "things.rs", "editing.rs", "studio.rs", "tiles.rs"];
/// What is printed on a key, and what no player sees.
const NO_WORDS: [&str; 9] = ["Esc", "PgUp", "PgDn", "Shift", "Num", "Numpad", "Key", "daily {seed}", "inkdelve-{}.{}"];

fn files_in(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    entries.flat_map(|path| if path.is_dir() { files_in(&path) } else { vec![path] }).collect()
}

/// Without comments and tests.
fn sources(folder: &str) -> Vec<(String, String)> {
    let code = |path: &Path| {
        let text = fs::read_to_string(path).unwrap();
        let lines = text.lines().take_while(|line| !["mod tests {", "#[test]"].contains(line));
        Vec::from_iter(lines.filter(|line| {
            !["//", "#[serde", "#[cfg", "#[expect"].iter().any(|start| line.trim_start().starts_with(start))
        }))
        .join("\n")
    };
    let all = files_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join(folder)).into_iter();
    let all =
        all.filter(|path| path.extension().is_some_and(|ending| ["rs", "js", "html"].iter().any(|it| ending == *it)));
    let named =
        all.map(|path| (path.strip_prefix(env!("CARGO_MANIFEST_DIR")).unwrap().display().to_string(), code(&path)));
    named.filter(|(name, _)| !name.contains("tests")).collect()
}

/// Each string with all that comes before it, and all after.
fn strings(code: &str) -> Vec<(&str, &str, &str)> {
    let (mut found, mut start, mut is_escaped) = (Vec::new(), None, false);
    for (at, letter) in code.char_indices() {
        match (letter, start) {
            _ if std::mem::take(&mut is_escaped) => {}
            ('\\', _) => is_escaped = true,
            ('"', None) if !(code[..at].ends_with('\'') && code[at + 1..].starts_with('\'')) => start = Some(at),
            ('"', Some(open)) => {
                found.extend(start.take().map(|_| (code[..open].trim_end(), &code[open + 1..at], &code[at + 1..])))
            }
            _ => {}
        }
    }
    found
}

fn is_call(before: &str, names: &[&str]) -> bool {
    names.iter().filter_map(|name| before.strip_suffix(name)).any(|rest| !rest.ends_with(char::is_alphanumeric))
}

/// The names of the arguments that follow a key.
fn arguments(after: &str) -> BTreeSet<String> {
    let (mut depth, mut names) = (0, BTreeSet::new());
    for (at, letter) in after.char_indices() {
        depth += i32::from("([{".contains(letter)) - i32::from(")]}".contains(letter));
        if depth < 0 {
            break;
        } else if depth == 0 && letter == ',' {
            let name = after[at + 1..].trim_start().split(|it: char| !it.is_alphanumeric() && it != '_').next();
            names.extend(name.filter(|name| !name.is_empty()).map(String::from));
        }
    }
    names
}

#[test]
fn every_key_in_the_code_is_in_the_catalogue_with_its_arguments_and_no_other_is() {
    let (english, mut used, mut families) = (english_arguments(), BTreeSet::new(), BTreeSet::new());
    for (file, code) in sources("src") {
        for (before, key, after) in strings(&code) {
            if is_call(before, &["t!(", "m!("]) {
                let (wanted, given) =
                    (english.get(key).unwrap_or_else(|| panic!("{file}: no {key}")), arguments(after));
                // A verb gets its subject afterwards, by `with`.
                let odd = Vec::from_iter(wanted.symmetric_difference(&given).filter(|name| *name != "who"));
                assert!(odd.is_empty(), "{file}: {key} and its call differ in {odd:?}");
                used.insert(key.to_owned());
            }
            families.extend(is_call(before, &["of_id("]).then(|| format!("{key}-")));
        }
    }
    let page = String::from_iter(sources("web/site").into_iter().map(|(_, code)| code));
    let named = page.split("\"page-").skip(1).filter_map(|rest| Some(format!("page-{}", rest.split_once('"')?.0)));
    used.extend(named.inspect(|key| assert!(english.contains_key(key), "the page has {key}")));
    let is_unused = |key: &&String| !used.contains(*key) && !families.iter().any(|family| key.starts_with(family));
    assert_eq!(Vec::from_iter(english.keys().filter(is_unused)), [""; 0]);
}

fn is_prose(text: &str) -> bool {
    let outside = String::from_iter(text.split(['{', '}']).step_by(2).map(|part| format!("{part}0")));
    let is_word = |part: &str| {
        part.trim_matches(|it: char| !it.is_alphabetic()).chars().filter(char::is_ascii_lowercase).count() > 1
    };
    let is_capitalised = text.starts_with(char::is_uppercase) && text.chars().nth(1).is_some_and(char::is_lowercase);
    (is_capitalised || (outside.contains(' ') && outside.split(' ').any(is_word))) && !NO_WORDS.contains(&text)
}

#[test]
fn no_words_for_the_player_stand_in_the_code() {
    assert!(
        ["Back", "{} ink", "it is {state}"].into_iter().all(is_prose)
            && !["icon_ink", "{a} {b}"].into_iter().any(is_prose)
    );
    let mut found = BTreeMap::new();
    for (file, code) in PLAYERS_CODE.iter().flat_map(|folder| sources(&format!("src/{folder}"))) {
        let is_for_developers =
            |before: &str| is_call(before, &["expect(", "error!(", "panic!(", "unreachable!(", "Name::new("]);
        let is_shown = |&(before, text, _): &(&str, &str, &str)| is_prose(text) && !is_for_developers(before);
        let prose = Vec::from_iter(strings(&code).into_iter().filter(is_shown).map(|(_, text, _)| text.to_owned()));
        if !prose.is_empty() && !AUTHORS_CODE.iter().any(|part| file.contains(part)) {
            found.insert(file, prose);
        }
    }
    assert!(found.is_empty(), "{found:#?}");
}

#[test]
fn every_shipped_language_is_whole() {
    let library = Library::embedded();
    let languages = Languages::of(&library, None);
    assert_eq!(languages.tags(), ["en", "es", "ru", "zh-CN"]);
    for tag in languages.tags() {
        let faults = Review::of_language(&tag, &languages, &library).faults;
        assert!(faults.is_empty(), "{faults}");
    }
}

/// Speaks a language of these messages alone.
fn speak(text: impl AsRef<[u8]>) -> tempfile::TempDir {
    let home = tempfile::tempdir().unwrap();
    fs::create_dir_all(home.path().join("languages/pl")).unwrap();
    fs::write(home.path().join("languages/pl/all.ftl"), text).unwrap();
    Languages::of(&Library::embedded(), Some(home.path())).choose(&["xx".into(), "pl_PL.UTF-8".into()]);
    home
}

#[test]
fn a_name_takes_the_form_that_its_sentence_asks_for_through_a_list() {
    speak(
        "n_rat = szczur\n .acc = szczura\nn_bat = nietoperz\n\
         list-and = {$first-same} i {$last-same}\nnews-cut = {$Word}: {$who-acc}\n\
         count-turn = { $n ->\n [one] tura\n [few] tury\n *[many] tur\n }",
    );
    let who = listed(["rat", "bat", "newt"].map(proper_noun).into_iter().take(2));
    assert_eq!(t!("news-cut", word = "żar", who), "Żar: szczura i nietoperz");
    assert_eq!([1, 3, 12].map(|n| t!("count-turn", n)), ["tura", "tury", "tur"]);
}

#[test]
fn english_fills_each_gap_and_a_broken_message_spoils_no_other() {
    let utf_16 = "\u{feff}switch-on = { oops\r\nswitch-off = wył.\r\n".encode_utf16().flat_map(u16::to_le_bytes);
    speak(Vec::from_iter(utf_16));
    assert_eq!([t!("switch-on"), t!("switch-off")], ["on", "wył."]);
    assert_eq!(t!("news-dies", who = proper_noun("newt")), "The newt dies.");
}

#[test]
fn english_stands_in_for_a_message_that_cannot_be_filled_in_or_is_garbled() {
    speak(b"switch-on = {$gone}\nswitch-off = {nothing}\nui-back = \xed\xe0\xe7\xe0\xe4\n");
    assert_eq!([t!("switch-on"), t!("switch-off"), t!("ui-back")], ["on", "off", "back"]);
    speak("news-dies = {$who} ginie.");
    assert_eq!(t!("news-dies", who = "\u{fffd}"), "\u{fffd} ginie.");
}

#[test]
fn an_argument_reaches_through_any_number_of_shared_pieces() {
    speak("count-turn = {own-a}\nown-a = {own-b}\nown-b = {own-c}\nown-c = {own-d}\nown-d = {$n} tur");
    assert_eq!(t!("count-turn", n = 5), "5 tur");
}

#[test]
fn a_regions_folder_is_filled_from_its_language_however_its_tag_is_spelled() {
    for folder in ["es-MX", "es_MX"] {
        let home = tempfile::tempdir().unwrap();
        fs::create_dir_all(home.path().join("languages").join(folder)).unwrap();
        Languages::of(&Library::embedded(), Some(home.path())).choose(&["es-MX".into()]);
        assert_eq!(t!("ui-settings"), "Ajustes");
    }
}

#[test]
fn no_catalogue_hangs_or_overflows_the_stack() {
    speak(
        "form-x = {$name-x}{$name-y}\nform-y = {$name-x}\nnews-dies = {$who-x}{own-loop}\nown-loop = {own-loop}{$who}",
    );
    assert_eq!(t!("news-dies", who = proper_noun("newt")), "The newt dies.");
    let home = speak(format!("switch-on = {}", "{".repeat(200_000)));
    assert_eq!(t!("switch-on"), "on");
    let review =
        Review::of_language("pl", &Languages::of(&Library::embedded(), Some(home.path())), &Library::embedded());
    assert!(review.faults.to_string().contains("nested too deep"));
}

#[test]
fn text_from_a_pack_is_never_read_as_fluent_or_as_a_number() {
    for text in ["{ $word }", "007", "-0", "18446744073709551615", "9007199254740993"] {
        assert_eq!(t!("quoted", text), format!("“{text}”"));
    }
}

#[test]
fn a_packs_translation_holds_only_while_it_is_open() {
    let home = speak("n_rat = szczur");
    let pack = home.path().join("pack");
    fs::create_dir_all(pack.join(FOLDER)).unwrap();
    fs::write(
        pack.join("languages/pl.ftl"),
        format!("n_rat = gryzoń\n{} = Uwaga!", TextKind::Prose.key_of("Look out!")),
    )
    .unwrap();
    use_pack(Some(&Place::on_disk(&pack)));
    assert_eq!([proper_noun("rat").text(), told("Look out!"), told("Look out?")], ["gryzoń", "Uwaga!", "Look out?"]);
    use_pack(None);
    assert_eq!([proper_noun("rat").text(), told("Look out!")], ["szczur", "Look out!"]);
}

/// Translators' files have them.
#[test]
fn the_keys_of_a_packs_texts_never_change() {
    assert_eq!(TextKind::Name.key_of("ink blot"), "n_ink-blot");
    assert_eq!(TextKind::Prose.key_of("Rubbing only\n  spreads it."), "t_rubbing-only-spreads-it-db672f");
}
