//! The proof of a seed, the daily run and races, as the window shows them.

use std::fs;

use super::couch::Couch;
use crate::{
    game::core::{
        runs::{daily, outside_requests::PageRequests},
        states::Menu,
    },
    platform::PageRequest,
    rules::Status,
    run::Journal,
    save::{Save, Slot},
};

/// Three floors. On the last, walking on ends in a chasm, and the stairs are a step to the south.
fn pit() -> Couch {
    let campaign = r#"(floors: [(rooms: "a"), (rooms: "a"), (rooms: "b")])"#;
    Couch::with_files(&[("campaign.ron", campaign), ("a/a.txt", "@"), ("b/b.txt", "@.V#\n>###")])
}

const FALL: &str = "l l l l a";

#[test]
fn a_seed_is_proven_as_it_is_played_and_the_history_says_so() {
    let mut couch = pit();
    couch.keys("n Escape").awaits("proven winnable");
    assert!(couch.keys("Escape").keys(FALL).awaits("Watch a win").keys("m h").shows("proven winnable with a par of"));
}

#[test]
fn a_death_offers_a_win_of_its_seed_and_the_last_floor_that_could_be_won_even_after_continue() {
    let mut couch = pit();
    couch.keys("n l l l Escape m c l a").awaits("from where you entered floor 3").awaits("Watch a win");
    assert_eq!(couch.keys("d").menu(), Menu::Replay);
    let known = couch.keys("Escape f").knows();
    assert_eq!((known.dungeon.depth(), known.here().x, known.progress.status), (3, 0, Status::Playing));
    assert!(couch.app.world().resource::<Journal>().marks.practice);
}

#[test]
fn the_post_mortem_reaches_back_past_a_continue() {
    // The orc is past killing once the scroll is dropped, for picking it up takes the last turn.
    let mut couch = Couch::new(Some("health: 2\nkit: lightning_scroll\n####\n#@o>\n####"));
    couch.keys("n d a Escape m c . a").awaits("using the lightning scroll would have saved you");
}

#[test]
fn only_the_first_try_of_a_day_is_marked_even_if_it_is_given_up() {
    let mut couch = pit();
    couch.keys("d").awaits("Par is a score of");
    couch.keys("p").keys(FALL).keys("r .").keys(FALL).keys("m");
    let mut tries = Vec::from_iter(couch.records().iter().map(|record| record.daily));
    tries.sort();
    assert_eq!(tries, [Some(false), Some(true)]);
    assert!(couch.keys("d").shows("Floor 3") && couch.shows("Copy your result") && couch.shows("Play it again"));

    let mut couch = pit();
    assert!(couch.keys("d p l Escape m d").shows("Continue your try"));
    assert!(couch.keys("Escape n y Escape m d").shows("Play it again") && !couch.shows("Continue your try"));
}

#[test]
fn the_calendar_can_be_left_without_a_keyboard() {
    let mut couch = pit();
    assert!(!couch.keys("d").shows("New game"));
    assert!(couch.resize(1280, 720).click(" back").shows("New game"));
}

#[test]
fn the_days_seed_typed_into_a_plain_game_uses_up_the_first_try() {
    let (mut couch, seed) = (pit(), daily::seed_of(daily::today()).to_string());
    let digits = Vec::from_iter(seed.chars().map(String::from)).join(" ");
    assert!(couch.keys("d").shows("Play your first try"));
    couch.keys("Escape").keys(&digits).keys("n l Escape m s n y Escape m");
    assert!(couch.keys("d").shows("Play it again"));
}

#[test]
fn a_save_of_the_days_seed_from_elsewhere_uses_up_the_first_try() {
    let (mut there, mut couch) = (pit(), pit());
    there.keys("d p Escape m");
    let (file, address) = (there.home().pictures().with_file_name("d.ron"), crate::content::PackAddress::Campaign);
    let save = Save::load(&there.home().save_for(&address)).unwrap();
    Slot::claim(&file).unwrap().write(&Save { met: Default::default(), ..save }).unwrap();
    assert!(couch.open(file).keys("Enter l Escape m d").shows("Play it again"));
}

#[test]
fn a_run_that_is_kept_after_a_challenge_was_offered_goes_on() {
    let mut sender = pit();
    sender.keys("n").keys(FALL).keys("x ArrowDown Enter");
    let file = sender.files(sender.home().pictures().with_file_name("exports"), "challenge").remove(0);
    let mut couch = pit();
    let seed = couch.keys("n l").knows().dungeon.seed;
    assert!(couch.open(file).keys("r").shows("Keep it"));
    let known = couch.keys("n l").knows();
    assert_eq!((known.dungeon.seed, known.progress.turn), (seed, 2));
}

#[test]
fn a_challenge_is_sent_under_a_typed_name_raced_through_a_continue_and_compared() {
    let mut sender = pit();
    sender.keys("n l Escape m c l l l a x J o y x Backspace ArrowDown Enter");
    let file = sender.files(sender.home().pictures().with_file_name("exports"), "challenge").remove(0);
    let mut couch = pit();
    assert!(couch.open(file.clone()).shows("Joy died on floor 3 on turn 4"));
    assert!(couch.keys("r l").shows("Turn 1. Joy was on floor 2, with 30 health"));
    assert_eq!(couch.knows().dungeon.seed, sender.knows().dungeon.seed);
    assert!(couch.keys("Escape m c l").shows("Turn 2. Joy was on floor 3"));
    assert!(couch.keys("j Enter").shows("You take the race by"));

    let link = fs::read_to_string(file).unwrap();
    couch.app.world().resource::<PageRequests>().push(PageRequest::Challenge(link[..link.len() - 9].into()));
    assert!(couch.awaits("The challenge is refused").shows("cut short"));
}

#[test]
fn practice_after_a_daily_run_is_no_try_and_an_edited_run_is_not_proven() {
    let mut couch = pit();
    couch.keys("d p").keys(FALL).awaits("Play on from floor 3").keys("f j Enter m");
    assert_eq!(couch.records().iter().filter(|record| record.daily.is_some()).count(), 1);
    couch.keys("n Escape").awaits("proven winnable");
    assert!(couch.keys("Escape F2 a Escape").shows("Paused") && !couch.shows("proven winnable"));
}

#[test]
fn a_floor_that_is_played_again_keeps_the_quick_slots() {
    let campaign = r#"(floors: [(rooms: "a"), (rooms: "b")])"#;
    let mut couch = Couch::with_files(&[("campaign.ron", campaign), ("a/a.txt", "@!"), ("b/b.txt", "@.V#\n>###")]);
    let slots = |couch: &Couch| couch.app.world().resource::<Journal>().quick_slots.clone();
    let (usual, own) = (slots(couch.keys("n l g")), slots(couch.keys("i 5 Escape l")));
    assert!(usual != own && slots(couch.keys("l l a").awaits("Play on from floor 2").keys("f")) == own);
}
