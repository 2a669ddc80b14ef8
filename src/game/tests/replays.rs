//! Recording in the window, the viewer, the post-mortem and the story.

use std::{
    fs,
    time::{Duration, Instant},
};

use bevy::prelude::*;

use super::{couch::Couch, screens::playing};
use crate::{
    content::PackAddress,
    game::core::{
        folders::Folders,
        states::{Menu, Screen},
    },
    replay::Replay,
    rules::Status,
    run::Journal,
    save::{Home, Record},
};

impl Couch {
    pub fn home(&self) -> Home {
        self.app.world().resource::<Folders>().home.clone()
    }

    /// For what a thread brings. The limit only turns a hang into a failure.
    #[track_caller]
    pub fn awaits(&mut self, words: &str) -> &mut Self {
        let began = Instant::now();
        while !self.shows(words) {
            assert!(began.elapsed() < Duration::from_secs(60), "never saw {words}");
            self.app.update();
        }
        self
    }

    pub fn files(&self, folder: std::path::PathBuf, extension: &str) -> Vec<std::path::PathBuf> {
        let all = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
        all.filter(|path| path.extension().is_some_and(|own| own == extension)).collect()
    }
}

/// Dead after waiting twice beside an orc that a scroll would have killed.
pub(super) fn dead() -> Couch {
    let mut couch = playing("health: 2; kit: lightning_scroll", "##### #@o># #####");
    couch.keys(". . a");
    couch
}

#[test]
fn a_death_names_its_way_out_shows_it_and_can_be_tried_again_as_practice() {
    let mut couch = dead();
    couch.awaits("On your last turn, using the lightning scroll would have saved you.");
    assert!(couch.keys("c").shows("Turn 1, floor 1") && couch.keys("l").shows("The orc dies"));
    assert_eq!((couch.keys("Escape t").knows().progress.turn, couch.knows().progress.status), (1, Status::Playing));
    assert!(couch.app.world().resource::<Journal>().marks.practice);
    let records = Record::all_in(&couch.home().history());
    assert!(matches!(&records[..], [Ok(record)] if record.marks.is_fair() && record.status == Status::Dead));
}

#[test]
fn a_death_with_no_way_out_says_so() {
    let mut couch = playing("health: 1", "### #@# #T# ###");
    assert!(!couch.keys(". a").awaits("No way out was found").shows("try from there"));
}

#[test]
fn a_replay_goes_on_after_continue_and_is_watched_from_the_death_screen_and_the_history() {
    let mut couch = playing("health: 3; words: shock", "##### #@.o# #####");
    couch.keys(". Escape m c . . . a");
    assert!(couch.keys("w End").shows("Turn 4, floor 1") && couch.keys("Home l").shows("Turn 1,"));
    assert!(couch.keys("/ l").shows("Orc: 10 of 10 health") && couch.keys("i").shows("Carried: shock"));
    assert_eq!(couch.keys("Escape").screen(), Screen::End);
    assert!(couch.keys("m h Enter").shows("Orc: 3") && couch.shows("ranks 1 of 1"));
    assert_eq!(
        (couch.keys("w").menu(), couch.keys("Escape").menu(), couch.keys("Escape").menu()),
        (Menu::Replay, Menu::Story, Menu::History)
    );
}

#[test]
fn the_timeline_is_clicked_and_a_dropped_replay_plays_by_itself() {
    let mut couch = dead();
    assert!(couch.resize(800, 600).keys("w Home").click_at(Vec2::new(760.0, 440.0)).shows("Turn 2,"));
    // The way out may lie beside it by now.
    let is_the_run = |file: &std::path::PathBuf| Replay::open(file).is_ok_and(|replay| replay.cover.remark.is_empty());
    let file = couch.files(couch.home().history(), "replay").into_iter().find(is_the_run).unwrap();
    assert!(couch.keys("Escape m").drop_file(&file).awaits("Turn 2,").shows("You die"));
}

#[test]
fn the_story_and_the_last_fight_are_saved_as_pictures() {
    let mut couch = dead();
    couch.keys("i p").awaits(".png").keys("g").awaits(".gif");
    let (still, clip) = (couch.files(couch.home().pictures(), "png"), couch.files(couch.home().pictures(), "gif"));
    assert!(image::open(&still[0]).unwrap().width() > 1000 && fs::read(&clip[0]).unwrap().starts_with(b"GIF89a"));
}

#[test]
fn a_replay_that_cannot_be_written_costs_nothing_and_a_save_without_one_begins_it() {
    let mut couch = playing("", "@...>");
    let file = couch.home().save_for(&PackAddress::Campaign).with_extension("ron.replay");
    couch.keys("l Escape m");
    fs::remove_file(&file).unwrap();
    fs::create_dir(&file).unwrap();
    assert_eq!(couch.keys("c l Escape m c").knows().progress.turn, 2);
    couch.keys("Escape m");
    fs::remove_dir(&file).unwrap();
    couch.keys("c l Escape m");
    assert_eq!(Vec::from_iter(Replay::open(&file).unwrap().pulses.iter().map(|pulse| pulse.turn)), [2, 3]);
}

#[test]
fn turning_back_from_a_death_goes_on_with_the_replay_and_a_new_game_keeps_the_old_one() {
    let mut couch = Couch::in_campaign(r#"(floors: [(rooms: "only")])"#, "@.V>", "");
    let save = couch.home().save_for(&PackAddress::Campaign);
    let turns = |extension: &str| {
        Vec::from_iter(Replay::open(&save.with_extension(extension)).unwrap().pulses.iter().map(|pulse| pulse.turn))
    };
    couch.keys("e d n l l a a h Escape m");
    assert_eq!(turns("ron.replay"), [0, 1, 2, 1, 2]);
    couch.keys("n y Escape m");
    assert_eq!((turns("ron.replay"), turns("ron.replaced.replay").len()), (vec![0], 5));
}
