//! People, shops, plates and packs, as the window shows them.

use std::{fs, path::Path};

use bevy::prelude::*;

use super::{
    couch::Couch,
    screens::{defining, playing},
};
use crate::game::core::folders::Folders;

impl Couch {
    pub fn drop_file(&mut self, path: &Path) -> &mut Self {
        self.app
            .world_mut()
            .write_message(FileDragAndDrop::DroppedFile { window: Entity::PLACEHOLDER, path_buf: path.into() });
        self.app.update();
        self
    }
}

#[test]
fn what_a_person_says_stays_until_the_next_turn_and_a_gift_asks_first() {
    let nan = r#"people: {"nan": (name: "Nan", says: ["Spare a dart?"])}"#;
    let mut couch = defining(nan, "kit: dart; legend: 1 = nan; when: nan is given dart: give mace", "@1>");
    assert!(couch.keys("l").shows("Nan  ") && couch.keys("l").shows("Give a dart?"));
    assert!(couch.keys("a").shows("You receive a mace.") && !couch.shows("Nan  "));
}

#[test]
fn a_ware_shows_its_price_and_exploring_never_buys_it() {
    let mut couch = playing("legend: 1 = mace on pedestal for 4 health", "########## #@.1.....> ##########");
    assert_eq!(couch.keys("x x").knows().player.fighter.hp, 30);
    let mut couch = playing("legend: 1 = mace on pedestal for 4 health", "@1>");
    assert!(couch.keys("l").shows("Mace, for 4 health.") && couch.keys("g").is_asking());
    assert_eq!(couch.keys("a").knows().player.fighter.hp, 26);
}

#[test]
fn examining_a_plate_tells_what_it_works_and_where() {
    let (mut couch, pack) = (Couch::defining(None, ""), tempfile::tempdir().unwrap());
    fs::write(pack.path().join("1.txt"), "legend: 1 = plate named a\nwhen: a is pressed: open b\n@1").unwrap();
    fs::write(pack.path().join("2.txt"), "name: The Vault\nlegend: 1 = gate named b\n.1>").unwrap();
    assert!(couch.drop_file(pack.path()).keys("/ l").shows("It opens a gate in The Vault."));
}

#[test]
fn the_stairs_show_each_floor_below_and_ask_which() {
    let (mut couch, pack) = (playing("", "@>"), tempfile::tempdir().unwrap());
    let options = r#"(name: "Wet", rooms: "."), (name: "Dry", holds: "A shop.", rooms: ".")"#;
    fs::write(pack.path().join("campaign.ron"), format!(r#"(floors: [(rooms: "."), (one_of: [{options}])])"#)).unwrap();
    fs::write(pack.path().join("1.txt"), "@>").unwrap();
    assert!(couch.drop_file(pack.path()).shows("This run is saved first."));
    assert!(couch.keys("a l").shows("To Dry. A shop.") && couch.keys(">").is_asking());
    assert_eq!(couch.keys("2").knows().dungeon.current_floor().name, "Dry");
}

#[test]
fn a_recorded_solution_replaces_the_old_one_and_the_menu_replays_it() {
    let mut couch = Couch::defining(None, "");
    let room = couch.app.world().resource::<Folders>().home.packs().join("mine.txt");
    fs::create_dir_all(room.parent().unwrap()).unwrap();
    fs::write(&room, "// A note.\r\nsolution: wait\r\n@.>\r\n").unwrap();
    assert!(couch.keys("7 l").shows("mine (yours)"));
    assert!(couch.keys("Enter l F6 a l F6").shows("Nothing is recorded"));
    assert!(couch.keys("Escape F6 l l >").shows("The solution is recorded"));
    let recorded = "solution: seed 7; class delver\r\nsolution: move e; move e; descend\r\n";
    assert_eq!(fs::read_to_string(room).unwrap(), format!("// A note.\r\n{recorded}@.>\r\n"));
    assert!(couch.keys("Escape m l").shows("mine (yours, proven winnable)"));
}

#[test]
fn a_question_can_be_put_aside_and_comes_back_with_any_move_and_after_continue() {
    let room = "when: room is entered: goal Choose well.; ask Left or right?\nanswer: Left: lose It was a cupboard.\nanswer: Right\n@..>";
    let mut couch = Couch::new(Some(room));
    assert!(couch.keys("n").shows("Left or right?") && couch.shows("Choose well."));
    assert!(couch.keys("l").is_asking() && !couch.keys("Escape").is_asking());
    assert!(couch.keys("Escape m c l").is_asking());
    assert!(couch.keys("1").shows("You lose") && couch.shows("It was a cupboard."));
    couch.keys("m");
    let history = crate::save::Record::all_in(&couch.app.world().resource::<Folders>().home.history());
    assert!(
        matches!(&history[..], [Ok(record)] if (&*record.cause, &*record.ending) == ("Lost", "It was a cupboard."))
    );
}

#[test]
fn the_stairs_ask_before_what_is_needed_below_is_left_behind() {
    let below = "legend: 1 = gate named way\nwhen: you carry mace: open way\n@1>";
    let campaign = r#"(floors: [(rooms: "a"), (rooms: "b")])"#;
    let mut couch =
        Couch::with_files(&[("campaign.ron", campaign), ("a/1.txt", "legend: 1 = mace\n1@>"), ("b/1.txt", below)]);
    assert!(couch.keys("n l >").is_asking() && couch.shows("no way on below without the mace"));
    assert_eq!(couch.keys("t h h g l l >").knows().dungeon.floor, 1);
}

#[test]
fn a_puzzle_is_undone_to_its_first_turn_across_floors_and_after_continue() {
    let campaign = r#"(rules: (undo: true), floors: [(rooms: "only"), (rooms: "only")])"#;
    let mut couch = Couch::in_campaign(campaign, "@>", "");
    couch.keys("n l >").keys(&["l h"; 110].join(" ")).keys("Backspace Escape m c");
    assert_eq!((couch.knows().progress.turn, couch.knows().dungeon.floor), (221, 1));
    assert_eq!(couch.keys(&["Backspace"; 221].join(" ")).knows().progress.turn, 0);
    assert!(couch.keys("Backspace").shows("no further"));
    assert_eq!(couch.keys("l Backspace").knows().progress.turn, 0);
}
