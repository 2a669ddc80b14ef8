//! Few keys: quick slots, the pack, the map, long lists and puzzles.

use std::sync::Arc;

use bevy::{ecs::system::Command, prelude::*};

use super::{couch::Couch, screens::playing};
use crate::{
    content::{Library, Reading},
    game::core::{
        menus::{action::UiAction, menu::MenuList},
        saves::earlier_turns,
        states::Screen,
        tiles::Tiles,
    },
    rules,
    run::Journal,
    solver::{self, Solution},
};

impl Couch {
    fn labels(&self) -> Vec<&str> {
        self.app.world().resource::<MenuList>().choices.iter().map(|choice| &*choice.label).collect()
    }

    fn wounds(&self) -> Vec<i32> {
        self.knows().monsters.iter().map(|monster| monster.fighter.max_hp - monster.fighter.hp).collect()
    }

    /// How many sprites on the board show this tile.
    pub(super) fn count_on_board(&mut self, name: &str) -> usize {
        let world = self.app.world_mut();
        let tiles = world.resource::<Tiles>();
        let wanted = tiles.rect(tiles.set.index(name).unwrap());
        world.query::<&Sprite>().iter(world).filter(|sprite| sprite.rect == Some(wanted)).count()
    }
}

const POST: &str = "legend: 1 = troll asleep";

#[test]
fn a_quick_slot_takes_one_press_or_with_an_aim_two_and_one_key_shoots_once_more() {
    let mut couch = playing(&format!("kit: health_potion, frost_wand; health: 5; {POST}"), "@....1");
    assert_eq!(couch.keys("1").knows().player.fighter.hp, 9);
    assert_eq!((couch.keys("2").screen(), couch.keys("2").wounds()), (Screen::Targeting, vec![5]));
    assert_eq!(couch.keys("o").wounds(), [10]);
    assert!(couch.keys("1").shows("That quick slot is empty"));
}

#[test]
fn what_is_picked_up_fills_a_slot_that_the_right_stick_and_a_click_use() {
    let mut couch = playing("health: 5", "@!!.");
    assert_eq!(couch.keys("l g l g").flick_right_stick(-1.0, 0.0).knows().player.fighter.hp, 9);
    assert_eq!(couch.resize(1280, 720).click_at(Vec2::new(966.0, 696.0)).knows().player.fighter.hp, 13);
}

#[test]
fn shooting_once_more_never_catches_the_player() {
    let mut couch = playing(&format!("kit: fireball_scroll 2; {POST}, 2 = orc asleep"), "1@......2");
    assert!(couch.keys("o").shows("nothing to shoot once more"), "nothing is spent that was never aimed");
    assert!(couch.keys("1 1 o").shows("No enemy is a safe and useful target") && couch.knows().progress.turn == 1);
}

#[test]
fn one_key_fights_until_that_is_unsafe() {
    assert!(playing("", "@..o").keys("Space Space Space Space").knows().monsters.is_empty());
    let mut couch = playing("health: 16", "@T");
    assert!(couch.keys("Space").shows("That is risky") && couch.knows().progress.turn == 0);
    let mut couch = playing("legend: 1 = ogre", "... @1. ...");
    assert_eq!(couch.keys("Space Space").knows().progress.turn, 1, "the second would end on a marked cell");
    let mut couch = playing("words: shock; legend: 1 = troll asleep on shallow_water", "@~1");
    UiAction::Play(rules::Command::Bind(0, 0)).apply(couch.app.world_mut());
    assert!(couch.keys("l Space").shows("That is risky"), "the lightning would come back through the water");
    for rows in ["T@1", "1@T"] {
        assert_eq!(
            playing("kit: mace; legend: 1 = rat asleep", rows).keys("Space").knows().monsters.len(),
            1,
            "{rows}"
        );
    }
}

#[test]
fn the_pack_is_sorted_compares_gear_and_is_worked_by_clicks() {
    let mut couch = playing("kit: dart, dagger, mace, health_potion, frost_wand", "@.>");
    assert_eq!(couch.keys("i").labels(), ["Dagger", "Frost wand 2/2", "Health potion", "Dart", "Mace"]);
    assert!(couch.resize(1280, 720).click("Mace").shows("In place of the dagger"));
    assert_eq!(couch.click("Put on").keys("i").labels()[0], "Mace");
    couch.keys("ArrowDown 6");
    assert_eq!(couch.app.world().resource::<Journal>().quick_slots.number_of(&"frost_wand".into()), Some(5));
}

#[test]
fn exploring_and_the_map_cross_from_room_to_room() {
    let campaign = ("campaign.ron", r#"(floors: [(rooms: "only")])"#);
    let rooms = [
        ("only/1.txt", "####\n#@..\n####"),
        ("only/2.txt", "sign: Halt.\n#########\n.....S...\n#########"),
        ("only/3.txt", "###\n.>#\n###"),
    ];
    let mut couch = Couch::with_files(&[campaign, rooms[0], rooms[1], rooms[2]]);
    assert!(couch.keys("n x").shows("You stop at a sign") && couch.knows().dungeon.room == 1);
    let steps = vec!["h"; couch.knows().here().x as usize + 3].join(" ");
    assert_eq!((couch.keys("m").keys(&steps).keys("Enter").knows().dungeon.room, couch.knows().here().x), (0, 1));
}

#[test]
fn a_click_on_the_map_travels() {
    let mut couch = playing("", "@......");
    // The chart is centred in what the legend leaves of the page, and a cell is 16 wide.
    assert_eq!(couch.resize(1280, 720).keys("m").click_at(Vec2::new(537.0 + 32.0, 374.0)).knows().here().x, 5);
}

#[test]
fn a_long_list_has_tabs_an_order_and_a_search_and_the_codex_counts_what_is_unmet() {
    let mut couch = playing("kit: mace", "@..oT");
    assert!(couch.keys("Escape x Tab").labels().starts_with(&["Orc", "Troll", "Not met yet"]) && couch.shows("2 of"));
    assert_eq!(couch.keys("/ r o l Enter").labels(), ["Troll"]);
    assert!(couch.keys("Escape Escape o x").labels().starts_with(&["Ambience", "Animation speed"]));
}

#[test]
fn the_board_shows_who_will_be_hurt_and_pointing_shows_reach() {
    let mut couch = playing("", "..... .@o.. .....");
    assert_eq!((couch.count_on_board("next_hurt"), couch.count_on_board("mark_threat")), (1, 0));
    let row = couch.resize(1280, 720).centre_of_text("Orc");
    assert_eq!(couch.point_at(row).count_on_board("mark_threat"), 8);
    assert_eq!(playing("", "@...o").count_on_board("next_hurt"), 0);
}

#[test]
fn a_boss_has_an_entrance_and_a_change_of_phase() {
    let data = r#"monsters: {"a": (name: "First", description: "It comes.", hp: 1, power: 0, traits: [boss, becomes("b")]),
        "b": (name: "Second", hp: 9, power: 0, traits: [boss])}"#;
    let mut couch = super::screens::defining(data, "legend: 1 = a", "@1.");
    assert!(couch.keys(".").shows("It comes.") && !couch.keys(".").shows("It comes."));
    assert!(couch.keys("l").shows("It is not over."));
}

#[test]
fn a_puzzle_has_a_hint_undo_and_a_par_and_is_remembered() {
    let mut couch = Couch::with_files(&[]);
    assert!(couch.keys("t").shows("0 of 18 solved") && couch.shows("par 15"));
    assert!(couch.keys("j j Enter q").shows("A boar charges"));
    assert_eq!(couch.keys("Escape . Backspace").knows().progress.turn, 0);
    let solution = Solution::of_room(&couch.knows().dungeon.pack, 2, 0).unwrap().unwrap();
    solution.commands.iter().for_each(|(command, _)| UiAction::Dare(*command).apply(couch.app.world_mut()));
    couch.app.update();
    assert!(couch.shows("Solved: The Charge") && couch.shows("15 turns, which is par"));
    assert!(couch.keys("m").shows("1 of 18 solved") && couch.shows("★ The Charge"));
}

#[test]
fn every_puzzle_has_a_par_and_a_hint() {
    let pack = Arc::new(Reading::of(&earlier_turns::tactics(), &Library::embedded()).compile().0.unwrap());
    assert!(
        (0..pack.floors.len()).all(|floor| solver::par(&pack, floor).is_some() && !pack.floors[floor].hint.is_empty())
    );
}

#[test]
fn a_class_is_chosen_by_its_numbers_and_the_sheet_says_where_they_come_from() {
    let mut couch = Couch::with_files(&[]);
    assert!(couch.keys("n l").shows("Rapier"));
    assert!(couch.keys("Enter @").shows(" Prowler, +1 Rapier"));
}

#[test]
fn travel_flies_over_a_chasm_only_while_the_flight_will_last() {
    let lands_at = |waits: usize| {
        playing("kit: feather_potion", "@VV.").keys(&format!("1 {}/ l l l Enter", ". ".repeat(waits))).knows().here().x
    };
    assert_eq!((lands_at(0), lands_at(18)), (3, 0));
}
