//! What the screen says is true, and a slip of a key spoils nothing.

use bevy::{
    input::{
        mouse::{MouseScrollUnit, MouseWheel},
        touch::TouchPhase,
    },
    prelude::*,
    window::WindowEvent,
};

use super::couch::Couch;
use crate::game::{
    core::{
        aiming::previews::Previews,
        menus::menu::{Dialog, MenuList},
        states::Menu,
        tiles::Tiles,
    },
    ui::theme,
};

/// In a new run in this room. Headers are split by `;`, and rows by spaces.
pub(super) fn playing(headers: &str, rows: &str) -> Couch {
    defining("", headers, rows)
}

pub(super) fn defining(data: &str, headers: &str, rows: &str) -> Couch {
    let mut couch =
        Couch::defining(Some(&format!("{}\n{}", headers.replace("; ", "\n"), rows.replace(' ', "\n"))), data);
    couch.keys("n");
    couch
}

impl Couch {
    pub fn is_asking(&self) -> bool {
        self.app.world().contains_resource::<Dialog>()
    }

    fn aimed_columns(&self) -> Vec<i32> {
        let (_, aim) = self.app.world().resource::<Previews>().aimed.as_ref().unwrap();
        aim.cells.iter().map(|cell| cell.x).collect()
    }

    fn colour_of(&mut self, words: &str) -> Color {
        let mut spans = self.app.world_mut().query::<(&TextSpan, &TextColor)>();
        spans.iter(self.app.world()).find(|(span, _)| span.contains(words)).unwrap().1.0
    }
}

#[test]
fn travel_does_not_step_where_fire_is_about_to_spread() {
    let mut couch = playing("legend: 1 = fire", "##### #...# #@_># #.1.# #####");
    couch.keys("t");
    assert_eq!((couch.knows().here(), couch.knows().player.fighter.hp), ((3, 2).into(), 30));
}

#[test]
fn an_aim_names_and_marks_only_what_is_known() {
    let mut couch = playing("kit: fireball_scroll; legend: 1 = orc asleep", "#@.........1>#");
    couch.keys("i a l l l l l l l l");
    assert!(couch.shows("Hurts nobody that you can see") && !couch.shows("orc"));
    assert_eq!(couch.aimed_columns().into_iter().max(), Some(9));
}

#[test]
fn an_aim_marks_all_that_water_will_carry_lightning_to() {
    let mut couch = playing("kit: spark_wand; legend: 1 = orc on shallow_water, 2 = shallow_water", "222 @.1");
    couch.keys("k i a");
    assert!(couch.aimed_columns().contains(&0) && couch.shows("Careful!"));
}

#[test]
fn an_aim_that_ends_in_death_has_the_colour_of_danger() {
    let mut couch = playing("kit: frost_wand; health: 1; legend: 1 = troll", "1@1>");
    assert_eq!(couch.keys("i a").colour_of("Kills you"), theme::ALARM);
}

#[test]
fn a_row_gives_a_blows_own_number_and_whole_numbers() {
    let data = r#"monsters: {"x": (name: "abcdefghij klmnopqrs", hp: 99, power: 4, traits: [fast])},
        classes: {"delver": (name: "Burr", hp: 30, power: 5, sight: 8, slots: 9, traits: [thorns(2)])}"#;
    let mut couch = defining(data, "legend: 1 = x", "@..1>");
    assert!(couch.shows("99/99") && couch.keys("Tab").shows("takes 20 plain blows to kill"));
    assert!(!couch.shows("your blow does 2") && couch.shows("Its worst attack would cost you 4."));
}

#[test]
fn an_item_is_described_with_its_holders_numbers() {
    let data = r#"classes: {"delver": (name: "Adept", hp: 30, power: 5, sight: 8, slots: 9, traits: [sorcery(3), charges(2)])}"#;
    let mut couch = defining(data, "kit: frost_wand", "@.>");
    let most = couch.knows().definitions().items["frost_wand"].charges + 2;
    assert!(couch.keys("i").shows("for 8 damage") && couch.shows(&format!("{most} charges")));
}

#[test]
fn a_slow_wind_up_is_not_promised_for_the_next_turn() {
    let mut couch = playing("legend: 1 = puffball", "@1.>");
    let mut promises = Vec::new();
    while !couch.knows().monsters.is_empty() {
        if couch.knows().marked_cells().next().is_some() {
            promises.push(couch.shows("after next turn"));
        }
        couch.keys(".");
    }
    assert_eq!(promises, [true, false]);
}

#[test]
fn enter_on_a_distant_enemy_takes_a_step() {
    assert_eq!(playing("legend: 1 = orc asleep", "@......1>").keys("Tab Enter").knows().here().x, 1);
}

#[test]
fn the_hint_to_explore_shows_only_while_there_is_something_to_explore() {
    let hints_at_it = |rows| playing("", rows).keys(&["l h"; 9].join(" ")).shows("to explore until");
    assert!(hints_at_it("#@....................#") && !hints_at_it("#@..#"));
}

#[test]
fn exploring_ignores_an_enemy_that_can_never_come() {
    let mut couch = playing("legend: 1 = orc asleep", "############### #1VV@........># ###############");
    assert!(couch.keys("x").knows().here().x > 4);
}

#[test]
fn a_perk_keeps_its_name_beside_a_monster_of_the_same_id() {
    let data = r#"monsters: {"guard": (name: "night watchman", hp: 9, power: 1)},
        items: {"manual": (name: "manual", use: (effects: [teach("guard")]))}"#;
    let mut couch = defining(data, "kit: manual", "@.>");
    assert!(couch.keys("i a").shows("You gain Guard") && !couch.shows("watchman"));
}

#[test]
fn author_keys_ask_first_in_a_run_from_the_menu() {
    for key in ["F2", "F5", "F8"] {
        let mut couch = playing("", "@..>");
        assert!(couch.keys("l").keys(key).is_asking(), "{key}");
        assert_eq!((couch.keys("Enter").is_asking(), couch.knows().here().x), (false, 1));
    }
}

#[test]
fn throwing_looks_like_throwing_and_asks_about_worn_gear() {
    let mut couch = playing("kit: mace; legend: 1 = orc asleep", "@....1>");

    assert!(couch.keys("f a").shows("Throw the mace away?"));
    assert!(couch.keys("Enter").shows("Throw what you have equipped?"));
    assert!(couch.keys("Enter").knows().player.inventory.get(0).is_some());
}

#[test]
fn a_stranded_player_is_told_and_can_escape() {
    let mut couch = playing("kit: blink_scroll", ">@VV.");
    assert!(couch.keys("i a l l l Enter").shows("No way on is left") && couch.is_asking());
    assert_eq!(couch.keys("Enter").knows().here().x, 4);
    assert_eq!((couch.keys("r a").knows().here().x, couch.knows().player.fighter.hp), (1, 22));
}

#[test]
fn a_key_held_with_a_modifier_is_not_that_key() {
    let mut couch = playing("", "@...>");
    assert_eq!(couch.keys("Control+l Alt+l Super+l").knows().here().x, 0);
    assert_eq!((couch.keys("l").knows().here().x, couch.keys("İ").menu()), (1, Menu::Using));
}

#[test]
fn what_was_dropped_is_left_alone_after_continuing() {
    let mut couch = playing("kit: health_potion", "#@...#");
    couch.keys("d a l l Escape m c");
    assert_eq!((couch.keys("x").knows().here().x, couch.knows().memory.items.len()), (3, 1));
}

#[test]
fn the_pack_offers_to_take_off_gear_that_is_aimed() {
    let mut couch = playing("kit: bow", "@.>");
    assert!(couch.keys("i").shows("Take off"));
    assert!(!couch.keys("ArrowRight Enter").knows().player.inventory.get(0).unwrap().worn);
}

#[test]
fn a_touchpad_scrolls_by_notches() {
    let mut couch = playing("", "@.>");
    couch.keys("Escape");
    let mut scroll = |pixels: usize| {
        for _ in 0..pixels {
            let (unit, window, phase) = (MouseScrollUnit::Pixel, Entity::PLACEHOLDER, TouchPhase::Moved);
            couch.app.world_mut().write_message(WindowEvent::from(MouseWheel { unit, x: 0.0, y: -1.0, window, phase }));
        }
        couch.app.update();
        couch.app.world().resource::<MenuList>().selected
    };
    assert_eq!((scroll(30), scroll(30), scroll(100)), (0, 1, 3));
}

#[test]
fn reloading_tiles_writes_over_the_one_texture() {
    let mut couch = playing("", "@.>");
    let world = couch.app.world_mut();
    let (first, mut set) = (world.resource::<Tiles>().texture.clone(), world.resource::<Tiles>().set.clone());
    std::sync::Arc::make_mut(&mut set.tiles).swap(0, 1);
    Tiles::replace(world, &set);
    assert!(world.resource::<Tiles>().texture == first && world.resource::<Tiles>().set == set);
}

#[test]
fn the_history_has_a_picture_of_the_last_room() {
    let mut couch = playing("health: 1; legend: 1 = troll", "##### #@1># #####");
    assert!(couch.keys(". a").shows("Same seed again"));
    assert!(couch.keys("m h").shows("troll") && !couch.shows("p@"));
    let world = couch.app.world_mut();
    let shown = Vec::from_iter(world.query::<&ImageNode>().iter(world).map(|node| node.image.clone()));
    let sizes = shown.iter().filter_map(|image| Some(world.resource::<Assets<Image>>().get(image)?.size()));
    assert!(Vec::from_iter(sizes).contains(&UVec2::new(5 * 16, 3 * 16)));
}

#[test]
fn looking_names_the_monster_and_says_that_the_rooted_cannot_be_pushed() {
    let data = r#"monsters: {"post": (name: "post", hp: 9, power: 1, traits: [rooted])}"#;
    let mut couch = defining(data, "legend: 1 = post", "@..1>");
    assert!(couch.keys("Tab").shows("Post, on floor") && couch.shows("cannot be pushed"));
}
