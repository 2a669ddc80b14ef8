//! A slip of a key or a finger spends nothing, and a key does what it seems to.

use bevy::{input::touch::TouchPhase::*, prelude::*, window::WindowEvent};

use super::{
    couch::Couch,
    screens::{defining, playing},
};
use crate::{
    game::{
        core::{
            controls::{Binding, Bindings, Control},
            menus::menu::MenuList,
            settings::Settings,
            states::Screen,
        },
        ui::OnClick,
        view::Chart,
    },
    rules::Status,
};

impl Couch {
    fn tap_button(&mut self, wanted: OnClick) -> &mut Self {
        self.app.update();
        let mut buttons = self.app.world_mut().query::<(&OnClick, &UiGlobalTransform)>();
        let position = buttons.iter(self.app.world()).find(|(on_click, _)| **on_click == wanted).unwrap().1.translation;
        for phase in [Started, Ended] {
            let touch = TouchInput { phase, position, id: 0, window: Entity::PLACEHOLDER, force: None };
            self.app.world_mut().write_message(WindowEvent::from(touch));
        }
        self.app.update();
        self
    }

    fn carried(&self) -> usize {
        self.knows().player.inventory.iter().count()
    }
}

#[test]
fn a_digit_after_a_refused_cut_uses_no_quick_slot() {
    let mut couch = playing("words: rend; ink: 2; kit: haste_potion", "@...>");
    assert_eq!(couch.keys("z 1").carried(), 1);
    assert_eq!(couch.keys("1").carried(), 0);
}

#[test]
fn healing_that_would_mostly_be_wasted_asks_first() {
    let data = r#"items: {"balm": (name: "balm", use: (effects: [heal(20)]))}"#;
    assert!(defining(data, "kit: balm; health: 27", "@>").keys("1").shows("Most of it would be wasted"));
    assert_eq!(defining(data, "kit: balm; health: 27", "@>").keys("1 a").carried(), 0);
    assert_eq!(defining(data, "kit: balm; health: 18", "@>").keys("1").carried(), 0);
}

#[test]
fn a_key_that_moves_never_confirms_whatever_the_bindings() {
    let mut couch = playing("", "V@>");
    for (control, key) in [(Control::West, 'a'), (Control::North, 'w'), (Control::NorthEast, 'e')] {
        couch.input_map().rebind(control, Binding::Typed(key));
    }
    assert_eq!(couch.keys("a a a").knows().progress.status, Status::Playing);
    assert_eq!(couch.keys("ArrowDown Enter e w").screen(), Screen::End);
    assert!(couch.shows("You died"));
}

#[test]
fn left_and_right_stop_at_the_ends_of_a_setting_and_enter_goes_round() {
    let mut couch = Couch::new(Some("@>"));
    let size = |couch: &mut Couch| couch.app.world().resource::<Settings>().text_size;
    assert_eq!(size(couch.keys("o ArrowDown ArrowDown ArrowLeft ArrowLeft ArrowLeft")), 80);
    assert_eq!(size(couch.keys(&["ArrowRight"; 14].join(" "))), 200);
    assert_eq!(size(couch.keys("Enter")), 80);
}

#[test]
fn a_first_tap_only_selects_an_aim_a_word_a_line_or_an_answer() {
    let mut couch = playing("kit: fireball_scroll; legend: 1 = orc asleep", "@....1>");
    couch.resize(1280, 720).keys("1").touch(&[(0, Started, 4), (0, Ended, 4)]);
    assert_eq!(couch.touch(&[(0, Started, 5), (0, Ended, 5)]).carried(), 1);
    assert_eq!(couch.touch(&[(0, Started, 5), (0, Ended, 5)]).carried(), 0);

    let mut couch = playing("words: rend; ink: 2; legend: 1 = bat asleep", "@.1>");
    assert_eq!(couch.resize(1280, 720).keys("z").tap_button(OnClick::Choice(0)).knows().player.page.ink, 2);
    assert_eq!(couch.tap_button(OnClick::Choice(0)).knows().player.page.ink, 1);
    assert_eq!(couch.keys("p ArrowUp").tap_button(OnClick::Choice(10)).knows().player.page.carried.len(), 2);
    assert_eq!(couch.tap_button(OnClick::Choice(10)).knows().player.page.carried.len(), 1);

    let mut couch = playing("", "@V>");
    assert!(couch.resize(1280, 720).keys("l").tap_button(OnClick::Choice(1)).is_asking());
    assert_eq!(couch.tap_button(OnClick::Choice(1)).knows().progress.status, Status::Dead);
}

#[test]
fn poison_stops_a_trip_only_at_low_health() {
    let data = r#"terrain: {"muck": (like: floor, name: "muck", on_enter: [inflict(poisoned, 20)])}"#;
    let trip = |health| {
        let mut couch = defining(data, &format!("legend: 1 = muck; health: {health}"), "@1.......");
        couch.keys("l Shift+ArrowRight").knows().here().x
    };
    assert!(trip(30) == 8 && trip(13) < 5, "{} {}", trip(30), trip(13));
}

#[test]
fn the_map_has_every_explored_room() {
    let files = Vec::from_iter((0..6).map(|room| (format!("only/{room}.txt"), "...")));
    let files = Vec::from_iter(files.iter().map(|(name, text)| (name.as_str(), *text)));
    let mut couch = Couch::with_files(&[&files[..], &[("campaign.ron", r#"(floors: [(rooms: "only")])"#)]].concat());
    assert_eq!(couch.keys("n").keys(&["l"; 16].join(" ")).app.world().resource::<Chart>().size().x, 18.0);
}

#[test]
fn a_long_rule_that_is_lent_has_a_status_that_can_be_read() {
    let data = r#"items: {"burr": (name: "burr", use: (effects: [lend_trait(thorns(6), 8)]))}"#;
    assert!(defining(data, "kit: burr", "@>").keys("1").shows("thorns "));
}

#[test]
fn the_key_that_raises_a_question_does_not_answer_it() {
    let data = r#"items: {"balm": (name: "balm", use: (effects: [heal(20)]))}"#;
    assert_eq!(defining(data, "kit: balm; health: 27", "@>").keys("i a a").carried(), 1);
}

#[test]
fn no_key_of_the_end_screen_does_two_things_whatever_the_bindings() {
    let mut couch = Couch::new(Some("V@>"));
    for (control, key) in [(Control::West, 'a'), (Control::North, 'w'), (Control::South, 's')] {
        couch.input_map().rebind(control, Binding::Typed(key));
    }
    let menu = couch.keys("e d n a ArrowDown Enter").app.world().resource::<MenuList>();
    let mut keys = Vec::from_iter(menu.choices.iter().filter_map(|choice| choice.hotkey).chain("ctaws".chars()));
    keys.sort_unstable();
    assert!(keys.len() == menu.choices.len() + 5 && keys.windows(2).all(|pair| pair[0] != pair[1]), "{keys:?}");
}
