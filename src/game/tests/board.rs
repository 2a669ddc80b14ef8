//! What a newcomer sees: the marks of a fight, the lessons, the page's tiles, and how a run ends.

use bevy::{
    input::{ButtonState, mouse::MouseButtonInput},
    prelude::*,
    window::WindowEvent,
};

use super::{couch::Couch, screens::playing};
use crate::{
    game::{
        core::{menus::toast::Hint, runs::setup::NewGameSetup, states::Screen},
        view::Viewport,
    },
    rules::Status,
    run::Journal,
};

impl Couch {
    fn lesson(&self) -> &'static str {
        self.app.world().get_resource::<Hint>().map_or("", |hint| hint.name)
    }

    fn drag(&mut self, from: &str, to: &str) -> &mut Self {
        for (words, state) in [(from, ButtonState::Pressed), (to, ButtonState::Released)] {
            let place = self.centre_on_page(words);
            let button = MouseButtonInput { button: MouseButton::Left, state, window: Entity::PLACEHOLDER };
            self.point_at(place).app.world_mut().write_message(WindowEvent::from(button));
            self.app.update();
        }
        self
    }

    fn lines(&self) -> Vec<String> {
        self.knows().player.page.lines.iter().map(|line| line.words.join(" ")).collect()
    }
}

#[test]
fn a_fight_has_one_number_and_the_rest_come_on_pointing() {
    let mut couch = playing("", "..... .@o.. ..o.. .....");
    assert_eq!((couch.count_on_board("digit_minus"), couch.count_on_board("next_hurt")), (1, 2));
    assert!(couch.keys("/").count_on_board("digit_minus") > 1);
}

#[test]
fn a_box_keeps_a_click_from_the_board_and_explains_itself() {
    let mut couch = playing("", "@...o");
    let health = couch.resize(1280, 720).centre_of_text("Health");
    assert!(couch.point_at(health).shows("Nothing heals by itself"));
    let title = couch.centre_of_text("If you wait");
    assert!(couch.app.world().resource::<Viewport>().cell_at(title).is_some());
    let before = couch.app.world().resource::<Journal>().log.clone();
    assert_eq!(couch.click_at(title).app.world().resource::<Journal>().log, before);
}

#[test]
fn every_class_cuts_binds_and_sees_its_word_fire_by_following_the_lessons() {
    for class in 1..=6 {
        let mut couch = Couch::with_files(&[]);
        couch.app.world_mut().resource_mut::<NewGameSetup>().seed = Some(class);
        assert_eq!(couch.keys(&format!("n {class}")).lesson(), "moving");
        let has_fired = |couch: &Couch| {
            couch.app.world().resource::<Journal>().log.messages().any(|line| line.starts_with("Line 1"))
        };
        for _ in 0..14 {
            match couch.lesson() {
                _ if has_fired(&couch) => break,
                "cutting" => couch.keys("z 1"),
                "binding" => couch.keys("p Enter Enter"),
                _ => couch.keys("l"),
            };
        }
        assert!(has_fired(&couch) && couch.lines()[0] == "rend", "class {class}: {:?}", couch.lines());
    }
}

#[test]
fn a_lesson_that_was_passed_by_comes_again() {
    let mut couch = playing("words: none; ink: 2; legend: 1 = rat asleep", "@1.......1");
    assert_eq!(couch.lesson(), "cutting");
    assert_ne!(couch.keys("l").lesson(), "cutting");
    assert_eq!(couch.keys("l l l l l l l").lesson(), "cutting");
}

#[test]
fn a_tile_is_dragged_into_a_line_to_another_and_back_to_the_hand() {
    let mut couch = playing("words: soak, beam; lines: 2", "@>");
    couch.resize(1280, 720).keys("p 2");
    assert_eq!(couch.lines(), ["", "beam"]);
    assert_eq!(couch.drag("soak", "beam").lines(), ["", "beam soak"]);
    assert_eq!(couch.drag("beam", "when").lines(), ["beam", "soak"]);
    assert_eq!(couch.drag("beam", "take it back in hand").lines(), ["", "soak"]);
}

#[test]
fn a_death_names_the_line_and_the_water_and_offers_another_run_first() {
    let mut couch =
        playing("words: shock; health: 1; legend: 1 = troll asleep on shallow_water, 2 = shallow_water", "@21");
    assert!(couch.keys("p 1 l l").shows("your own line 1, “shock”, through the water"));
    assert_eq!(couch.keys("a").screen(), Screen::End);
    assert_eq!(couch.keys("Enter").knows().progress.status, Status::Playing);
}

#[test]
fn a_click_on_a_bound_word_only_selects_it_though_the_lines_then_shift() {
    let mut couch = playing("words: wet, shock, soak, around; lines: 2", "@>");
    couch.resize(800, 580).keys("p 1 1 2 2");
    let (before, place) = (couch.lines(), couch.centre_on_page("wet"));
    for state in [ButtonState::Pressed, ButtonState::Released] {
        let button = MouseButtonInput { button: MouseButton::Left, state, window: Entity::PLACEHOLDER };
        couch.point_at(place).app.world_mut().write_message(WindowEvent::from(button));
        couch.app.update();
    }
    assert!(couch.lines() == before && couch.shows("take it back in hand"));
}

#[test]
fn a_lesson_under_a_sign_does_not_count_as_read() {
    let mut couch = playing("sign: Hello.", "S@....");
    assert_eq!(couch.keys(". . . . l").lesson(), "moving");
}

#[test]
fn a_narrow_window_with_six_quick_slots_still_has_a_button_to_wait() {
    let kit = "kit: dart, frost_wand, fire_wand, health_potion, lightning_scroll, fireball_scroll";
    assert!(playing(kit, "@>").resize(520, 740).point_at(Vec2::new(164.0, 714.0)).shows("Wait a turn"));
}

#[test]
fn a_full_page_says_what_each_of_its_lines_does() {
    let wild = r#"words: {"wild": (name: "wild", means: how(wild))}"#;
    let mut couch =
        super::screens::defining(wild, "words: collision, poisoned, chain, shock, wild, rend; lines: 5", "@>");
    couch.resize(1280, 720).keys("p 1 1 2 2 2 2 Escape");
    assert!(couch.shows("damage. You get a little too."));
    assert!(couch.shows("When a foe collides, if it is poisoned: ") && couch.shows("lightning, leaping to"));
}

#[test]
fn the_panel_gives_the_parts_of_a_loss_that_no_monster_explains() {
    let mut couch = playing("legend: 1 = lava, 2 = orc", "@12");
    assert!(!couch.resize(1280, 720).shows("You lose"));
    assert!(playing("legend: 1 = fire_trap", "@1.o").resize(1280, 720).keys("l y").shows("to fire"));
}

#[test]
fn an_ally_has_a_sign_of_its_own() {
    assert_eq!(playing("legend: 1 = bee", "@.1").count_on_board("next_friend"), 1);
}

#[test]
fn the_page_promises_only_what_a_line_will_do() {
    let words = r#"words: {"bloody": (name: "bloody", means: how(bloody(2)))}"#;
    let mut couch = super::screens::defining(words, "words: bloody, rend, step, spike; lines: 2; health: 2", "@>");
    couch.resize(1280, 720).keys("p 2 2 1 1 Escape");
    assert!(couch.shows("Resting: your health is low.") && couch.shows("When you step: leave spikes."));
}
