use std::{fs, path::Path};

use crate::support::repository;

const LAYERS: [&str; 12] =
    ["grid", "content", "mapgen", "rules", "check", "autopilot", "look", "save", "run", "playtest", "game", "cli"];

fn sources(folder: &Path) -> Vec<(String, String)> {
    let read = |path: &Path| {
        if path.is_dir() {
            sources(path)
        } else {
            vec![(path.display().to_string(), fs::read_to_string(path).unwrap())]
        }
    };
    fs::read_dir(folder).unwrap().flat_map(|entry| read(&entry.unwrap().path())).collect()
}

/// The names that follow `root::` in the code, looking into `root::{a::x, b}` too.
fn children_of(root: &str, code: &str) -> Vec<String> {
    let word = |text: &str| text.trim_start().chars().take_while(|&c| c.is_alphanumeric() || c == '_').collect();
    let mut names = Vec::new();
    for rest in code.split(&format!("{root}::")).skip(1) {
        names.push(word(rest));
        let mut depth = 0;
        for (at, mark) in rest.char_indices().take_while(|_| rest.starts_with('{')) {
            depth += i32::from(mark == '{') - i32::from(mark == '}');
            match (depth, mark) {
                (0, _) => break,
                (1, '{' | ',') => names.push(word(&rest[at + 1..])),
                _ => {}
            }
        }
    }
    names.retain(|name: &String| !name.is_empty());
    names
}

#[test]
fn imports_are_found_in_every_spelling() {
    assert_eq!(children_of("crate", "use crate::{a::{x, y}, b}; crate::c::f(1, z);"), ["a", "b", "c"]);
}

#[test]
fn a_folder_imports_only_from_those_above_it() {
    assert_eq!(
        fs::read_dir(repository().join("src")).unwrap().filter(|entry| entry.as_ref().unwrap().path().is_dir()).count(),
        LAYERS.len(),
        "a new folder needs a place in LAYERS"
    );
    for (index, layer) in LAYERS.iter().enumerate() {
        for (path, code) in sources(&repository().join("src").join(layer)) {
            for used in children_of("crate", &code) {
                assert!(LAYERS[..=index].contains(&used.as_str()), "{path} uses {used}");
            }
        }
    }
}

#[test]
fn only_the_window_uses_more_of_bevy_than_its_ecs() {
    for layer in LAYERS.iter().filter(|&&layer| layer != "game") {
        for (path, code) in sources(&repository().join("src").join(layer)) {
            assert!(children_of("bevy", &code).iter().all(|used| used == "ecs"), "{path}");
        }
    }
}
