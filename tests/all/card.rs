//! The libraries that the game is built on stay in use. `src/game/tests/card.rs` holds what those of the window do.

use std::fs;

use crate::support::{Folder, repository};

#[test]
fn each_library_is_a_dependency_of_the_usual_build_and_is_used_where_it_does_its_job() {
    let read = |path: &str| fs::read_to_string(repository().join(path)).unwrap();
    let manifest = read("Cargo.toml");
    let section = |name: &str| manifest.split(&format!("\n[{name}]")).nth(1).unwrap().split("\n[").next().unwrap();
    assert!(section("features").contains(r#"default = ["window"]"#));
    for (package, file, used) in [
        ("bevy", "src/game/launch.rs", "DefaultPlugins"),
        ("bevy_ecs_tilemap", "src/game/launch.rs", "TilemapPlugin"),
        ("leafwing-input-manager", "src/game/input/mod.rs", "InputManagerPlugin"),
        ("serde", "src/save/schema/mod.rs", "Deserialize"),
        ("ron", "src/save/format.rs", "ron::"),
        ("rand", "src/mapgen/chance.rs", "rand::"),
    ] {
        let line = section("dependencies").lines().find(|line| line.starts_with(&format!("{package} = ")));
        let is_built =
            |line: &str| !line.contains("optional") || section("features").contains(&format!("dep:{package}"));
        assert!(line.is_some_and(is_built), "{package} is not built in");
        let code = read(file);
        assert!(
            code.contains(&format!("{}::", package.replace('-', "_"))) && code.contains(used),
            "{package} in {file}"
        );
    }
}

#[test]
fn a_room_of_p_and_e_is_saved_as_ron() {
    let folder = Folder::with(&[("room.txt", "pppp\n-E->\npppp")]);
    assert_eq!(folder.run("room.txt --save s.ron", "").json()["monsters"][0]["id"], "orc");
    assert!(matches!(ron::from_str(&folder.read("s.ron")), Ok(ron::Value::Map(_))));
}

#[test]
fn the_first_floor_is_drawn_with_p_e_and_dashes() {
    let files =
        fs::read_dir(repository().join("assets/levels/01-cellar-door")).unwrap().map(|file| file.unwrap().path());
    let rooms = Vec::from_iter(files.filter(|path| path.extension().unwrap() == "txt"));
    assert!(!rooms.is_empty());
    for room in rooms {
        let text = fs::read_to_string(&room).unwrap();
        let grid = String::from_iter(text.lines().filter(|line| !line.contains([':', '/'])));
        assert!("pE-".chars().all(|glyph| grid.contains(glyph)) && !grid.contains(['#', '.']), "{room:?}");
    }
}
