//! Floors that are composed of encounters, and what `playtest` makes of them.

use crate::support::Folder;

const GENERATORS: [&str; 6] = ["warren", "grove", "canals", "glacier", "gantries", "spiral"];

fn composed(generator: &str) -> Folder {
    let floor =
        format!(r#"(generator: {generator}, encounters: "e", way: ["fight", "fight", "rest"], sure: ["mace"])"#);
    Folder::with(&[
        ("p/campaign.ron", &format!("(rules: (levels: [4]), floors: [{floor}, {floor}])")),
        ("p/e/orc.txt", "tags: fight\n###.#\n#...#\n...o.\n#...#\n###.#"),
        ("p/e/troll.txt", "tags: fight\n#####\n#...#\n...T.\n#...#\n#####"),
        ("p/e/deep.txt", "tags: fight\ndepth: 3-\nlegend: 1 = ogre\n#####\n...1.\n#####"),
        ("p/e/rest.txt", "tags: rest\n###\n.!.\n###"),
    ])
}

#[test]
fn each_generator_chains_every_encounter_once_in_a_way_of_its_own() {
    let mut floors = std::collections::BTreeSet::new();
    for generator in GENERATORS {
        let folder = composed(generator);
        let state = folder.run("p --seed 3", "").json();
        let ids = |list: &str| {
            let mut ids = Vec::from_iter(state[list].as_array().unwrap().iter().map(|each| each["id"].to_string()));
            ids.sort();
            ids.concat()
        };
        assert_eq!((&*ids("monsters"), &*ids("items")), (r#""orc""troll""#, r#""health_potion""mace""#), "{generator}");
        assert!(floors.insert(state["room"]["rows"].to_string()), "{generator}");
        let report = folder.inkdelve("playtest p --runs 8 --seed 1 --format json").json();
        assert_eq!((&report["won"], &report["pace"]["rooms_shared"]), (&8.into(), &100.0.into()), "{generator}");
        assert_eq!([&report["shapes"]["with_a_loop"], &report["shapes"]["with_an_optional_fight"]], [0.0; 2]);
        assert!(report["encounters"][0]["file"].as_str().unwrap().ends_with("troll.txt"), "{generator}");
    }
}

#[test]
fn an_encounter_with_no_safe_way_through_is_reported_and_left_out() {
    let folder = composed("warren");
    folder.write("p/e/orc.txt", "tags: fight\n#####\n..^o.\n#####");
    assert_eq!(folder.faults("p"), ["unused deep.txt:4:1", "dead-end orc.txt:2:1"]);
    assert_eq!(folder.run("p", "").json()["monsters"].as_array().unwrap().len(), 1);
}

#[test]
fn a_floor_that_cannot_be_composed_says_what_it_lacks() {
    for (old, new, fault) in [
        ("\"rest\"", "\"nap\"", "no-encounter"),
        ("warren", "classic", "bad-floor"),
        ("encounters: \"e\",", "", "bad-floor"),
    ] {
        let folder = composed("warren");
        folder.edit("p/campaign.ron", old, new);
        assert!(folder.faults("p")[0].starts_with(fault), "{old}");
    }
}

#[test]
fn a_typical_character_has_what_the_floors_above_hold_and_its_script_replays() {
    let folder = composed("warren");
    let pack =
        |flags: &str| folder.run(&format!("p --seed 1 --floor 2 {flags}"), "").json()["player"]["inventory"].clone();
    assert_eq!((pack(""), pack("--typical")), (serde_json::json!([]), serde_json::json!(["health_potion", "mace"])));
    let report = folder.inkdelve("playtest p --runs 1 --seed 1 --floor 2 --script s.commands --format json").json();
    let replayed = folder.inkdelve("run p --seed 1 --floor 2 --commands s.commands").json();
    assert_eq!(
        (&replayed["status"], &replayed["refused"], &replayed["turn"]),
        (&"won".into(), &0.into(), &report["turns"])
    );
    assert_eq!(replayed["player"]["level"], 2);
}
