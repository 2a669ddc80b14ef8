//! The game in other languages: all of it translated, every letter drawn, and nothing cut short or out of its box.

use std::{collections::BTreeSet, fs, sync::LazyLock};

use bevy::{ecs::system::Command as _, prelude::*};
use fluent_syntax::{
    ast::{Entry, Expression, Pattern, PatternElement},
    parser, serializer,
};

use super::{couch::Couch, screens::playing};
use crate::{
    content::{Library, PackAddress, Reading},
    game::core::{
        folders::Folders,
        menus::action::{SettingChange, UiAction},
        settings::{self, Settings},
    },
    grid::Direction,
    language::{is_wide, wide_font},
    playtest::Prover,
    rules::{Command, Honing, Status},
    run::{self, Run, Start, View},
};

#[expect(unreachable_patterns, reason = "outside the crate, its enums may grow")]
#[path = "../../../tests/all/window/typing.rs"]
mod typing;

/// The game's name, what is printed on keys, and the names of files.
const NO_ENGLISH: &str = "Inkdelve Esc Enter Tab Shift Ctrl Backspace PgUp PgDn Home End Num PNG GIF zip docs languages \
                          campaign ron txt assets levels";
const SCREENS: &str = "? Tab Tab Tab Tab Escape m Tab Escape v Escape @ Escape i Escape p Escape z Escape / Escape 7 8 9 0 \
                       Escape o Tab Tab Tab Tab Escape x Escape Escape";
const MENUS: &str =
    "n l l l l l Escape d Escape a Escape t Escape e Escape h Escape x Escape b PageDown Escape o Escape";

/// What is wrong with the words on screen.
#[derive(Default)]
struct Proofreader {
    tag: &'static str,
    faults: BTreeSet<String>,
}

impl Couch {
    fn speaking(&mut self, tag: &str) -> &mut Self {
        let world = self.app.world_mut();
        let file = world.resource::<Folders>().home.settings();
        world.remove_resource::<settings::SettingsFile>();
        fs::write(file, format!("(language: \"{tag}\", animation: 0)")).unwrap();
        settings::read_again(world);
        // The main menu makes its list as it is entered.
        UiAction::Open(crate::game::core::states::Menu::Settings).apply(world);
        self.keys(if self.app.world().contains_resource::<crate::rules::Knowledge>() {
            "Escape Escape"
        } else {
            "Escape"
        })
    }

    fn all_words(&mut self) -> Vec<String> {
        let world = self.app.world_mut();
        let mut texts = world.query_filtered::<&Children, With<Text>>();
        let words = |spans: &Children| {
            String::from_iter(spans.iter().filter_map(|it| Some(world.get::<TextSpan>(it)?.as_str())))
        };
        texts.iter(world).map(words).collect()
    }
}

impl Proofreader {
    fn read(&mut self, couch: &mut Couch) {
        static FONTS: LazyLock<[ttf_parser::Face; 2]> = LazyLock::new(|| {
            [include_bytes!("../../../art/font.ttf"), wide_font().unwrap()]
                .map(|font| ttf_parser::Face::parse(font, 0).unwrap())
        });
        for words in couch.all_words() {
            let mut latin = words.split(|letter: char| !letter.is_alphabetic() || is_wide(letter));
            let is_english = |word: &str| match self.tag {
                "en" => false,
                // Spanish has our letters, so there it is the commonest words that give English away.
                "es" => ["the", "you", "your", "and", "with", "of", "it", "is", "for"].contains(&&*word.to_lowercase()),
                _ => word.len() > 2 && word.is_ascii() && !NO_ENGLISH.split(' ').any(|allowed| allowed == word),
            };
            let faults = [
                ("English", !words.contains(['/', '\\']) && !words.contains(".txt") && latin.any(is_english)),
                ("no argument", words.contains("{$")),
                (
                    "no glyph",
                    words.chars().any(|letter| FONTS[usize::from(is_wide(letter))].glyph_index(letter).is_none()),
                ),
                ("cut short", words.contains('…') && !self.is_meant(&words)),
            ];
            self.faults
                .extend(faults.into_iter().filter(|(_, holds)| *holds).map(|(fault, _)| format!("{fault}: {words}")));
        }
    }

    /// Whether the language itself has those dots.
    fn is_meant(&self, words: &str) -> bool {
        let folder = Library::embedded().assets.join("languages").join(self.tag);
        let all = String::from_iter(
            folder.files("ftl").unwrap().iter().map(|name| folder.text(name).unwrap().text.to_string()),
        );
        let unfinished = t!("line-without-verb", opening = "");
        words.match_indices('…').all(|(at, dots)| {
            let start = words[..at].char_indices().rev().nth(2).map_or(0, |(start, _)| start);
            all.contains(&words[start..at + dots.len()]) || words.contains(unfinished.trim_start_matches('…').trim())
        })
    }

    fn tour(&mut self, couch: &mut Couch, keys: &str) {
        for key in keys.split_whitespace() {
            self.faults.extend(couch.keys(key).spills());
            self.read(couch);
        }
    }

    #[track_caller]
    fn passes(self) {
        assert!(self.faults.is_empty(), "{}", Vec::from_iter(self.faults).join("\n"));
    }
}

#[test]
fn the_proofreader_finds_english_and_text_that_is_cut_short() {
    let mut couch = playing(&format!("name: {}", "Long ".repeat(11)), "@>");
    let mut reader = Proofreader { tag: "ru", ..default() };
    reader.read(couch.resize(1280, 720).speaking("ru"));
    let kinds = BTreeSet::from_iter(reader.faults.iter().map(|fault| fault.split_once(':').unwrap().0));
    assert_eq!(Vec::from_iter(kinds), ["English", "cut short"]);
}

#[test]
fn the_menus_and_the_first_floor_are_whole_in_each_language() {
    let mut reader = Proofreader::default();
    for tag in ["es", "ru", "zh-CN"] {
        let mut couch = Couch::with_files(&[]);
        reader.tag = tag;
        reader.tour(couch.resize(1280, 720).speaking(tag), &format!("{MENUS} 1 n Enter {SCREENS}"));
    }
    reader.passes();
}

#[test]
fn the_setting_changes_the_language_at_once_and_never_the_run() {
    let mut couch = playing("", "@o>");
    let hash = |couch: &mut Couch| run::snapshot(couch.app.world_mut()).map(|save| save.state.hash(&save.pack));
    let before = hash(couch.keys("Escape o"));
    let title = |couch: &mut Couch| couch.shows(t!("ui-settings")).then_some(t!("ui-settings"));
    let titles = [0, 1, 2, 3, 4].map(|_| {
        UiAction::Set(SettingChange::Language(0)).apply(couch.app.world_mut());
        couch.app.update();
        title(&mut couch).unwrap()
    });
    assert_eq!((BTreeSet::from(titles).len(), titles[0], titles[4]), (4, "Settings", "Settings"));
    assert_eq!((hash(&mut couch), &*couch.app.world().resource::<Settings>().language), (before, ""));
}

/// Half as long again, word by word.
fn lengthen(pattern: &mut Pattern<String>) {
    for element in &mut pattern.elements {
        match element {
            PatternElement::TextElement { value } => {
                *value = String::from_iter(value.chars().map(|letter| match letter {
                    'a' | 'e' | 'i' | 'o' | 'u' => format!("{letter}ш"),
                    _ => letter.into(),
                }))
            }
            PatternElement::Placeable { expression: Expression::Select { variants, .. } } => {
                variants.iter_mut().for_each(|variant| lengthen(&mut variant.value));
            }
            PatternElement::Placeable { .. } => {}
        }
    }
}

#[test]
fn a_long_pseudo_language_breaks_no_screen() {
    let english = Library::embedded().assets.join("languages/en");
    let text = String::from_iter(
        english.files("ftl").unwrap().iter().map(|name| english.text(name).unwrap().text.to_string()),
    );
    let mut messages = parser::parse(text).unwrap();
    for entry in &mut messages.body {
        if let Entry::Message(message) = entry
            && !message.id.name.starts_with("form-")
        {
            message.value.iter_mut().for_each(lengthen);
        }
    }
    let mut spills = BTreeSet::new();
    for (width, height) in [(520, 740), (800, 580), (1280, 720)] {
        let mut couch = Couch::with_files(&[]);
        let folder = couch.app.world().resource::<Folders>().home.root().join("languages/en-XA");
        fs::create_dir_all(&folder).unwrap();
        fs::write(folder.join("all.ftl"), serializer::serialize(&messages)).unwrap();
        assert!(couch.resize(width, height).speaking("en-XA").shows("Neшw gaшmeш"));
        spills
            .extend(format!("{MENUS} 1 n Enter {SCREENS}").split_whitespace().flat_map(|key| couch.keys(key).spills()));
    }
    assert!(spills.is_empty(), "{spills:#?}");
}

fn type_a_win(tag: &'static str) {
    const SEED: u64 = 4;
    let pack = Reading::of(&PackAddress::Campaign, &Library::embedded()).compile().0.unwrap();
    let first = Start { seed: Some(SEED), ..default() }.run(pack.into(), &PackAddress::Campaign).unwrap();
    let mut prover = Prover::new(first.pack.clone(), first.state.clone());
    while prover.victory.is_none() {
        prover.stride();
    }
    let (mut couch, mut reader, mut run) =
        (Couch::with_files(&[]), Proofreader { tag, ..default() }, Run::from_save(first));
    couch.resize(1280, 720).speaking(tag).keys(&format!("{SEED} n 1"));
    for command in prover.victory.unwrap().commands {
        let before = run.view();
        run.step(command).unwrap();
        let after = run.view();
        let names = [
            ("Up", "ArrowUp"),
            ("Down", "ArrowDown"),
            ("Right", "ArrowRight"),
            ("Return", "Enter"),
            ("period", "."),
            ("greater", ">"),
        ];
        let keys = typing::keys_for(command, &before, &after);
        let keys = Vec::from_iter(
            keys.split_whitespace().map(|key| names.iter().find(|(name, _)| *name == key).map_or(key, |it| it.1)),
        );
        // A cursor's long way is typed within one frame.
        for alike in keys.chunk_by(|one, other| one == other) {
            couch.queue_keys(&alike.join(" ")).app.update();
            reader.read(&mut couch);
        }
        if after.floor != before.floor && after.status == Status::Playing {
            assert_eq!(couch.knows().progress.turn, after.turn);
            reader.tour(&mut couch, SCREENS);
        }
    }
    assert_eq!(couch.knows().progress.status, Status::Won);
    reader.tour(&mut couch, "i Escape w End Escape m h Escape x Escape b Escape");
    reader.passes();
}

#[test]
#[ignore = "slow: scripts/test --slow"]
fn a_whole_win_is_whole_in_chinese() {
    type_a_win("zh-CN");
}

#[test]
#[ignore = "slow: scripts/test --slow"]
fn a_whole_win_is_whole_in_russian() {
    type_a_win("ru");
}

#[test]
#[ignore = "slow: scripts/test --slow"]
fn a_whole_win_is_whole_in_spanish() {
    type_a_win("es");
}
