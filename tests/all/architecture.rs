//! The shape that `docs/architecture.md` describes, held by reading the source.

use std::{collections::BTreeMap, fs, path::Path};

use crate::support::repository;

/// The modules that list their parts in layers, each importing only from those above it.
const LAYERED: [&str; 11] = [
    "",
    "rules",
    "game",
    "game/core",
    "game/core/controls",
    "game/core/menus",
    "game/core/aiming",
    "game/core/saves",
    "game/core/authoring",
    "game/core/runs",
    "game/core/play",
];

struct Source {
    /// From `src`, as in `rules/world/map`. A `mod.rs` has the path of its folder.
    module: String,
    code: String,
}

impl Source {
    fn is_in(&self, folder: &str) -> bool {
        Path::new(&self.module).starts_with(folder)
    }

    fn is_test(&self) -> bool {
        self.module.split('/').any(|part| part.ends_with("tests"))
    }

    /// Every path into this crate that it names, from `src`.
    fn imports(&self) -> Vec<String> {
        let absolute = |path: String| {
            let mut parts: Vec<_> = self.module.split('/').filter(|part| !part.is_empty()).collect();
            for part in path.split('/') {
                match part {
                    "crate" => parts.clear(),
                    "super" => drop(parts.pop()),
                    "self" => {}
                    name => parts.push(name),
                }
            }
            parts.join("/")
        };
        ["crate", "super", "self"].into_iter().flat_map(|root| paths_from(root, &self.code)).map(absolute).collect()
    }

    fn words(&self) -> impl Iterator<Item = &str> {
        self.code.split(|c: char| !c.is_alphanumeric() && c != '_')
    }
}

/// Without comments, and without a module of tests at its end.
fn sources() -> Vec<Source> {
    fn read(path: &Path, root: &Path) -> Vec<Source> {
        if path.is_dir() {
            return fs::read_dir(path).unwrap().flat_map(|entry| read(&entry.unwrap().path(), root)).collect();
        }
        let module = path.strip_prefix(root).unwrap().with_extension("").display().to_string().replace('\\', "/");
        let text = fs::read_to_string(path).unwrap();
        let lines = text.split("\nmod tests {").next().unwrap().lines().filter(|line| !line.trim().starts_with("//"));
        let module = if module == "lib" { String::new() } else { module.trim_end_matches("/mod").into() };
        vec![Source { module, code: lines.collect::<Vec<_>>().join("\n") }]
    }
    read(&repository().join("src"), &repository().join("src"))
}

/// The paths that start with `root::`, with braces spread out: `root::{a::x, b}` is `root/a/x` and `root/b`.
fn paths_from(root: &str, code: &str) -> Vec<String> {
    fn spread(text: &mut &str) -> Vec<String> {
        *text = text.trim_start();
        if let Some(rest) = text.strip_prefix('{') {
            *text = rest;
            let mut all = spread(text);
            while let Some(rest) = text.trim_start().strip_prefix(',') {
                *text = rest;
                all.extend(spread(text));
            }
            *text = text.trim_start().strip_prefix('}').unwrap_or(text);
            return all;
        }
        let (word, rest) =
            text.split_at(text.find(|c: char| !c.is_alphanumeric() && !"_*".contains(c)).unwrap_or(text.len()));
        *text = rest.strip_prefix("::").unwrap_or(rest);
        let below = if rest.starts_with("::") { spread(text) } else { Vec::new() };
        match (word, below.is_empty()) {
            ("", _) => Vec::new(),
            (_, true) => vec![word.into()],
            _ => below.iter().map(|path| format!("{word}/{path}")).collect(),
        }
    }
    let is_start = |at: &usize| !code[..*at].ends_with([':', '_']) && !code[..*at].ends_with("(in ");
    let starts = code.match_indices(&format!("{root}::")).map(|(at, _)| at).filter(is_start).collect::<Vec<_>>();
    starts.into_iter().flat_map(|at| spread(&mut &code[at..])).collect()
}

/// The first part of a path below a folder.
fn part_of<'a>(folder: &str, path: &'a str) -> Option<&'a str> {
    Path::new(path).strip_prefix(folder).ok()?.iter().next()?.to_str()
}

#[test]
fn imports_are_found_in_every_spelling() {
    let code = "use crate::{a::{x, y::*,}, b}; pub(in crate::no) fn f() { super::super::c::f(1, self::d::<u8>); }";
    let source = Source { module: "top/middle/low".into(), code: code.into() };
    assert_eq!(source.imports(), ["a/x", "a/y/*", "b", "top/c/f", "top/middle/low/d"]);
}

#[test]
fn a_layer_imports_only_from_those_above_it() {
    let all = sources();
    for folder in LAYERED {
        let list = &all.iter().find(|source| source.module == folder).unwrap().code;
        let layers: Vec<_> =
            list.lines().filter_map(|line| line.strip_suffix(';')?.split_once("mod ")).map(|line| line.1).collect();
        assert!(layers.len() > 1, "{folder}");
        for source in all.iter().filter(|source| source.module != "main" && (folder.is_empty() || !source.is_test())) {
            let Some(own) = part_of(folder, &source.module) else { continue };
            let allowed = &layers[..=layers.iter().position(|layer| *layer == own).unwrap()];
            for import in source.imports() {
                let used = part_of(folder, &import);
                assert!(used.is_none_or(|used| allowed.contains(&used)), "{} uses {import}", source.module);
            }
        }
    }
}

/// The type that each `impl` block of a file is for, and whether the block is a trait's.
fn impls(source: &Source) -> Vec<(String, bool)> {
    let headers = source.code.lines().filter(|line| line.starts_with("impl ") || line.starts_with("impl<"));
    let target = |header: &str| {
        let (_, rest) =
            header.rsplit_once(" for ").or(header.split_once(if header.starts_with("impl<") { "> " } else { " " }))?;
        Some((rest.split(|c: char| !c.is_alphanumeric()).next()?.to_owned(), header.contains(" for ")))
    };
    headers.filter_map(target).collect()
}

/// A method needs no import, so a type could otherwise be given one in a late layer and have it called in an early one.
/// A listener is the one way for an early layer to set a late one off, and `turn.rs` lists them all.
#[test]
fn a_rule_calls_only_into_the_layers_above_it() {
    let all = Vec::from_iter(sources().into_iter().filter(|source| source.is_in("rules") && !source.is_test()));
    let layer = |source: &Source| part_of("rules", &source.module).map(String::from);
    let mut files = BTreeMap::<_, Vec<_>>::new();
    for source in &all {
        for (name, is_trait) in impls(source).into_iter().filter(|_| source.module != "rules/world/agenda") {
            // Bevy derives a query's item type.
            let defines = |other: &&Source| {
                let words = Vec::from_iter(other.words().filter(|word| !word.is_empty()));
                let is_named = |word: &str| word == name || Some(word) == name.strip_suffix("Item");
                words.windows(2).any(|pair| ["struct", "enum"].contains(&pair[0]) && is_named(pair[1]))
            };
            assert_eq!(all.iter().find(defines).and_then(layer), layer(source), "`{name}` in {}", source.module);
            files.entry(name).or_default().extend((!is_trait).then_some(&source.module));
        }
        assert_eq!(source.code.contains("Happening for"), source.module == "rules/turn", "{}", source.module);
    }
    assert!(files.len() > 30);
    for (name, mut homes) in files {
        homes.dedup();
        assert!(homes.len() <= 3, "`{name}` has methods in {homes:?}");
    }
}

/// Such a rule could touch anything, and its signature would not say what.
#[test]
fn no_mechanic_takes_the_whole_world() {
    const ENTRANCES: [&str; 6] =
        ["rules/world", "rules/knowledge/observing", "rules/turn", "rules/state", "rules/preview", "rules/tests"];
    let is_mechanic = |source: &Source| source.is_in("rules") && !ENTRANCES.iter().any(|each| source.is_in(each));
    for source in sources().into_iter().filter(|source| is_mechanic(source) && !source.is_test()) {
        assert!(source.words().all(|word| word != "World" && word != "run_now"), "{}", source.module);
    }
}

/// In the schedule, what a system queued would otherwise run before what it spawned exists.
#[test]
fn next_is_the_last_parameter_of_a_system() {
    let all = sources();
    let rests = Vec::from_iter(all.iter().flat_map(|source| source.code.split("mut next: Next").skip(1)));
    assert!(rests.len() > 50);
    for rest in rests {
        assert!(rest.trim_start_matches(',').trim_start().starts_with([')', '|']), "{rest}");
    }
}

#[test]
fn no_screen_imports_another() {
    for source in sources() {
        let Some(own) = part_of("game/screens", &source.module) else { continue };
        for import in source.imports() {
            assert!(part_of("game/screens", &import).is_none_or(|used| used == own), "{} uses {import}", source.module);
        }
    }
}

#[test]
fn only_the_window_uses_more_of_bevy_than_its_ecs() {
    for source in sources().iter().filter(|source| !source.is_in("game")) {
        assert!(paths_from("bevy", &source.code).iter().all(|path| path.starts_with("bevy/ecs")), "{}", source.module);
    }
}

/// The rules export no other way to it, so the compiler holds the rest.
#[test]
fn what_shows_or_decides_never_asks_for_the_truth() {
    const TRUTH: [&str; 6] =
        ["rules/capture", "rules/reveal", "rules/RunState", "rules/Fork", "run/snapshot", "RoomSnapshot"];
    const BLIND: [&str; 7] =
        ["autopilot", "presentation", "playtest/bots", "game/ui", "game/view", "game/screens", "game/core/aiming"];
    let blind =
        sources().into_iter().filter(|source| BLIND.iter().any(|folder| source.is_in(folder)) && !source.is_test());
    for source in blind {
        let paths = [source.imports(), paths_from("rules", &source.code), paths_from("run", &source.code)].concat();
        assert_eq!(
            paths.iter().find(|path| TRUTH.iter().any(|truth| path.ends_with(truth))),
            None,
            "{}",
            source.module
        );
    }
}

#[test]
fn effects_are_named_in_three_files_that_allow_no_catch_all() {
    let names_one = |source: &Source| !paths_from("Effect", &source.code).iter().all(|path| path == "Effect/facts");
    let mut files: Vec<_> = sources()
        .into_iter()
        .filter(|source| names_one(source) || source.module == "content/definitions/effects")
        .collect();
    files.sort_by(|a, b| a.module.cmp(&b.module));
    let modules: Vec<_> = files.iter().map(|source| &source.module).collect();
    assert_eq!(modules, ["content/definitions/effects", "presentation/properties", "rules/effect/apply"]);
    assert!(files.iter().all(|source| source.code.contains("#![deny(clippy::wildcard_enum_match_arm)]")));
}

#[test]
fn a_name_stands_for_one_type() {
    let mut homes = BTreeMap::new();
    // Each subcommand has its own `Arguments` and `Output`, and a browser has its own of what a desktop has.
    for source in
        sources().iter().filter(|source| !source.is_in("cli") && !source.is_in("platform/browser") && !source.is_test())
    {
        let words: Vec<_> = source.words().filter(|word| !word.is_empty()).collect();
        for pair in words.windows(2).filter(|pair| ["struct", "enum"].contains(&pair[0])) {
            let other = homes.insert(pair[1].to_owned(), source.module.clone());
            assert_eq!(other, None, "`{}` is also in {}", pair[1], source.module);
        }
    }
    assert!(homes.len() > 200);
}

/// In a browser each of these compiles, and then fails or panics.
#[test]
fn only_the_platform_touches_files_threads_and_clocks() {
    const DESKTOP_ONLY: [&str; 10] = [
        "fs::read",
        "fs::write",
        "fs::File",
        "File::",
        "thread::",
        "time::Instant",
        "SystemTime::now",
        "path.exists()",
        ".is_file()",
        ".is_dir()",
    ];
    let is_shared = |source: &&Source| {
        !source.is_test() && !["platform", "cli", "playtest"].iter().any(|folder| source.is_in(folder))
    };
    for source in sources().iter().filter(is_shared) {
        let from_std = paths_from("std", &source.code).join(" ").replace('/', "::");
        let code =
            source.code.replace("SourceFile::", "").replace("SaveFile::", "").replace("LevelFile::", "") + &from_std;
        assert_eq!(DESKTOP_ONLY.iter().find(|name| code.contains(*name)), None, "{}", source.module);
    }
}

/// A list of them gives its raw bytes, so the run's `hash` would differ in a browser.
#[test]
fn no_hash_is_derived_over_a_list_of_machine_words() {
    for source in sources() {
        let derived =
            source.code.split("#[derive(").skip(1).filter(|item| item.lines().next().unwrap().contains("Hash"));
        for item in derived.map(|item| item.split("\n}").next().unwrap().split(";\n").next().unwrap()) {
            assert!(!item.contains("Vec<usize>") && !item.contains("[usize"), "{}: {item}", source.module);
        }
    }
}

#[test]
fn every_write_goes_through_the_one_rule() {
    let writes =
        ["write_atomically", "files::rename", "remove_file", "fs::write", "File::create", "fs::copy", "fs::rename"];
    for source in sources().iter().filter(|source| !source.is_test() && !source.is_in("platform")) {
        let found = writes.iter().find(|name| source.code.contains(*name));
        assert_eq!(found.is_some(), source.module == "save/keep", "{} has {found:?}", source.module);
    }
}
