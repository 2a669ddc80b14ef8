//! The tree that a screen reader is given.

use accesskit::{Live, Role};
use bevy::{
    a11y::{AccessibilityNode, AccessibilityRequested},
    input_focus::InputFocus,
    prelude::*,
};

use super::{couch::Couch, screens::playing};

impl Couch {
    fn listened_to(mut self) -> Self {
        self.app.world().resource::<AccessibilityRequested>().set(true);
        self.app.update();
        self
    }

    /// In reading order.
    fn tree(&mut self) -> Vec<(Entity, accesskit::Node)> {
        let world = self.app.world_mut();
        let mut nodes = world.query::<(&AccessibilityNode, Option<&Children>)>();
        let roots = Vec::from_iter(nodes.iter(world).filter(|(node, _)| node.role() == Role::Pane));
        assert!(nodes.iter(world).all(|(node, _)| node.role() != Role::Image || node.is_hidden()));
        let children = roots.into_iter().flat_map(|(_, children)| children.unwrap().iter());
        children.map(|child| (child, world.get::<AccessibilityNode>(child).unwrap().0.clone())).collect()
    }

    fn focus(&mut self) -> (Role, String) {
        let focus = self.app.world().resource::<InputFocus>().get();
        let (_, node) = self.tree().into_iter().find(|(entity, _)| Some(*entity) == focus).unwrap();
        (node.role(), node.label().unwrap().into())
    }

    fn announcement(&mut self) -> String {
        let live = Vec::from_iter(self.tree().into_iter().filter(|(_, node)| node.live() == Some(Live::Polite)));
        assert_eq!(live.len(), 1);
        live[0].1.label().unwrap().into()
    }

    fn announces(&mut self, words: &str) -> bool {
        self.announcement().contains(words)
    }
}

#[test]
fn nothing_is_built_until_a_screen_reader_asks() {
    assert!(playing("", "@>").tree().is_empty());
}

#[test]
fn the_focus_follows_the_selected_choice_of_a_menu_and_of_a_dialog() {
    let mut couch = playing("health: 1", "@T").listened_to();
    assert_eq!(couch.keys("Escape").focus(), (Role::MenuItem, "r Resume".into()));
    assert_eq!(couch.keys("ArrowDown").focus(), (Role::MenuItem, "? Help".into()));
    assert_eq!(couch.keys("Escape .").focus(), (Role::MenuItem, "t Think again".into()));
    assert!(couch.announces("That is certain death"));
}

#[test]
fn a_turn_is_told_in_brief_with_the_danger_first() {
    let mut couch = playing("kit: health_potion", "##### #@.T# #.>.# #####").listened_to();
    let told = couch.keys(".").announcement();
    assert!(told.starts_with("Danger: waiting costs ") && told.contains("Troll, 1 east, "), "{told}");
    let told = couch.keys("l").announcement();
    let places = ["Danger", "You hit the troll", "Health "].map(|part| told.find(part).expect(&told));
    assert!(places.is_sorted() && told.len() < 300, "{told}");
    assert!(
        couch.tree().iter().any(|(_, node)| node.role() == Role::Button && node.label() == Some("1 health potion"))
    );
}

#[test]
fn the_same_words_are_announced_again_for_each_key_and_never_for_an_idle_frame() {
    let mut couch = playing("", "#### #@.> ####").listened_to();
    for keys in ["k", "7", "."] {
        let [first, second] = [(); 2].map(|()| couch.keys(keys).announcement());
        couch.app.update();
        assert!(first != second && first.trim() == second.trim() && couch.announcement() == second, "{first} {second}");
    }
}

#[test]
fn keys_tell_what_is_near_what_each_step_costs_and_what_a_cut_does_and_take_no_turn() {
    let mut couch = playing("words: shock; ink: 2; legend: 1 = bat", "##### #@1.# #!^># #####").listened_to();
    let mut tells = |key, parts: &[&str]| {
        let told = couch.keys(key).announcement();
        assert!(parts.iter().all(|part| told.contains(part)), "{told}");
    };
    tells("7", &["Health 30 of 30.", "ink 2"]);
    tells("8", &["Bat, 1 east, ", "A health potion, 1 south.", "Spikes, 1 south 1 east.", "Stairs, 1 south 2 east."]);
    tells("9", &["South-east: costs ", "spikes for 1, then wall", "Blocked: north, north-east, "]);
    tells("0", &["Cut “flying”, and it no longer flies.", "Line 1: "]);
    tells("/", &["Here."]);
    tells("l", &["1 east.", "Bat: "]);
    assert_eq!(couch.knows().progress.turn, 0);
}

#[test]
fn a_page_is_read_without_the_board_under_it() {
    let mut couch = playing("", "@>").listened_to();
    assert!(couch.keys("v").announces("Log") && !couch.announces("Health"));
    assert!(couch.tree().iter().any(|(_, node)| node.value().is_some_and(|line| line.starts_with("Welcome"))));
}
