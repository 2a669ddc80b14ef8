//! The tree that a screen reader is given.

use accesskit::{Live, Role};
use bevy::{
    a11y::{AccessibilityNode, AccessibilityRequested},
    input_focus::InputFocus,
    prelude::*,
};

use super::{couch::Couch, screens::playing};
use crate::{
    game::core::{
        menus::{action::UiAction, toast::Toast},
        runs::daily,
    },
    presentation::door_report,
};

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
        let node = self.app.world().get::<AccessibilityNode>(self.focused()).unwrap();
        (node.role(), node.label().or(node.value()).unwrap().into())
    }

    fn focused(&self) -> Entity {
        self.app.world().resource::<InputFocus>().get().unwrap()
    }

    /// The answer to the last key, and the last that has followed it.
    fn announcement(&mut self) -> String {
        let live = Vec::from_iter(self.tree().into_iter().filter(|(_, node)| node.live() == Some(Live::Polite)));
        assert_eq!(live.len(), 1);
        format!("{} {}", self.focus().1, live[0].1.label().unwrap()).trim().into()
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
    assert_eq!(couch.keys("Escape").focus(), (Role::MenuItem, "Paused. r: Resume".into()));
    assert_eq!(couch.keys("ArrowDown").focus(), (Role::MenuItem, "?: Help".into()));
    let (_, told) = couch.keys("Escape .").focus();
    assert!(told.starts_with("That is certain death") && told.ends_with("t: Think again"), "{told}");
    assert_eq!(couch.keys("7").focus(), (Role::MenuItem, "t: Think again".into()));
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
        let [first, second] = [(); 2].map(|()| (couch.keys(keys).announcement(), couch.focused()));
        couch.app.update();
        assert!(first.0 == second.0 && first.1 != second.1, "{first:?} {second:?}");
        assert_eq!((couch.announcement(), couch.focused()), second);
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
fn each_of_several_equal_hits_is_counted_and_a_blow_is_no_safe_step() {
    let mut couch = playing("", "##### #o@o# ##>## #####").listened_to();
    for _ in 0..2 {
        let told = couch.keys(".").announcement();
        assert!(told.contains("×2") && told.contains("Health"), "{told}");
    }
    // The next blow would kill it.
    let mut couch = playing("", "#### >@o# ####").listened_to();
    let told = couch.keys("l").announcement();
    assert!(told.contains("Safe: west."), "{told}");
    assert!(couch.keys("l").announces("dies"));
}

#[test]
fn a_cursor_tells_of_each_cell_though_it_be_like_the_last() {
    let mut couch = playing("", "####### #@....> #######").listened_to();
    assert_eq!(couch.keys("/ l l").announcement(), "2 east. Floor.");
    assert_eq!(couch.keys("Escape m l l").announcement(), "2 east. Floor.");
}

#[test]
fn the_log_is_read_a_message_at_a_time() {
    let mut couch = playing("", "#### #@o# #.># ####").listened_to();
    couch.keys("l v");
    assert!(couch.keys("ArrowUp").announcement().starts_with("You hit the orc") && !couch.announces("hits you"));
    assert!(couch.keys("Home").announcement().starts_with("Welcome"));
}

#[test]
fn help_opens_on_its_words_for_a_reader_and_arrows_turn_its_tabs() {
    let mut couch = playing("", "@>").listened_to();
    assert!(couch.keys("F1").announcement().ends_with("Without sight"));
    assert!(couch.keys("ArrowRight").announcement().ends_with("Keys"));
}

#[test]
fn what_comes_with_no_key_waits_its_turn() {
    let mut couch = playing("", "@>").listened_to();
    let answer = couch.keys("7").focused();
    couch.app.world_mut().insert_resource(Toast("Later".into()));
    couch.app.update();
    assert!(couch.focused() == answer && couch.announcement().ends_with(" Later."));
}

#[test]
fn a_page_is_read_without_the_board_under_it() {
    let mut couch = playing("", "@>").listened_to();
    assert!(couch.keys("v").announces("Log") && !couch.announces("Health"));
    assert!(couch.tree().iter().any(|(_, node)| node.value().is_some_and(|line| line.starts_with("Welcome"))));
}

#[test]
fn a_sign_before_a_puzzle_or_a_badge_is_told_in_words() {
    let mut couch = Couch::new(None).listened_to();
    assert!(couch.keys("t").announces(", unsolved. par ") && !couch.announces("○"));
    assert!(couch.keys("Escape b").announces(", not yet earned.") && !couch.announces("☆"));
}

#[test]
fn taking_back_what_took_no_turn_is_told_with_the_board() {
    let campaign = r#"(rules: (undo: true, words: true), floors: [(rooms: "a")])"#;
    let mut couch = Couch::with_files(&[("campaign.ron", campaign), ("a/a.txt", "words: shock\n#####\n#@.o#\n#>###")])
        .listened_to();
    for _ in 0..2 {
        let told = couch.keys("n").keys("p Enter Enter Escape Escape Backspace").announcement();
        assert!(told.contains("You turn back a page. Orc, 2 east"), "{told}");
    }
}

#[test]
fn a_typed_seed_and_a_month_of_the_calendar_are_told() {
    let mut couch = Couch::new(None).listened_to();
    assert_eq!(couch.keys("4 2").announcement(), "Seed: 42.");
    let year = (daily::today() - chrono::Months::new(1)).format("%B %Y.").to_string();
    assert_eq!(couch.keys("d ArrowLeft").focus().1, year);
}

#[test]
fn an_enemy_that_acts_after_a_deadly_blow_is_not_said_to_wait() {
    let mut couch = playing("health: 1", "#### #@o# #>o# ####").listened_to();
    assert!(couch.keys("8").announces("acts after the others") && !couch.announces("is waiting"));
}

#[test]
fn a_replay_tells_that_it_waits_each_turns_messages_and_where_its_cursor_is() {
    let mut couch = playing("health: 9", "###### #o@..# #>#### ######").listened_to();
    for _ in 0..9 {
        if !couch.is_asking() {
            couch.keys(".");
        }
    }
    assert!(couch.keys("a").keys("w").announces("Paused. Enter plays."));
    let (first, second) = (couch.keys("l").announcement(), couch.keys("l").announcement());
    assert!([&first, &second].iter().all(|told| told.starts_with("The orc hits you for 1")), "{first} {second}");
    assert!(couch.keys("/ l l").announcement().starts_with("2 east. "));
    assert!(couch.keys("Escape ArrowUp").announces("speed 4"));
}

#[test]
fn the_doors_are_told_again_after_continue() {
    let mut couch = Couch::new(None).listened_to();
    UiAction::Daily(chrono::NaiveDate::from_ymd_opt(2027, 1, 1).unwrap()).apply(couch.app.world_mut());
    let known = couch.keys(".").knows();
    let door = door_report(known, &known.beyond[0]);
    assert!(couch.keys("Escape m c").announces(&door));
}
