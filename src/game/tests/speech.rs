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

    fn announces(&mut self, words: &str) -> bool {
        self.tree().iter().any(|(_, node)| node.live() == Some(Live::Polite) && node.label().unwrap().contains(words))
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
fn the_surroundings_have_the_focus_and_each_turn_is_announced() {
    let mut couch = playing("kit: health_potion", "#### #@o# #.># ####").listened_to();
    let (role, words) = couch.focus();
    for part in
        ["Health 30 of 30.", "Orc, 1 east, 10 health, will hit you for 1.", "north wall", "Stairs, 1 south 1 east."]
    {
        assert!(role == Role::Region && words.contains(part), "{words}");
    }
    assert!(couch.keys("l").announces("You hit the orc"));
    assert!(
        couch.tree().iter().any(|(_, node)| node.role() == Role::Button && node.label() == Some("1 health potion"))
    );
}

#[test]
fn a_page_is_read_without_the_board_under_it() {
    let mut couch = playing("", "@>").listened_to();
    assert!(couch.keys("v").announces("Log") && !couch.announces("Health"));
    assert!(couch.tree().iter().any(|(_, node)| node.value().is_some_and(|line| line.starts_with("Welcome"))));
}
