//! Nothing of the player's is lost to a restart, a new game, a second copy or a file that is opened.

use std::{fs, path::PathBuf};

use super::{couch::Couch, replays::dead, screens::playing};
use crate::{
    content::PackAddress,
    game::core::{
        folders::Folders,
        menus::{action::UiAction, menu::MenuList},
        runs::setup::NewGameSetup,
        saves::saving::Lifeline,
        settings::{self, Settings},
        states::{Menu, Screen},
    },
    platform::PageRequest,
    replay::Replay,
    rules::Status,
    run::Journal,
    save::{self, Bundle, Record, Save, keep},
};

const BADGED: &str = r#"(name: "Tale", editions: [sleepers(0)], floors: [(rooms: "only")],
    badges: {"a": (name: "Blood", description: "Kill.", for: kills_in_a_turn(1))})"#;

impl Couch {
    pub fn records(&self) -> Vec<Record> {
        Record::all_in(&self.home().history()).into_iter().map(Result::unwrap).collect()
    }

    pub fn open(&mut self, path: impl Into<PathBuf>) -> &mut Self {
        self.ask([PageRequest::Open(vec![path.into()])])
    }

    fn in_a_page(mut self) -> Self {
        self.app.world_mut().resource_mut::<Folders>().is_in_a_page = true;
        self
    }

    fn campaign_save(&self) -> PathBuf {
        self.home().save_for(&PackAddress::Campaign)
    }
}

#[test]
fn badges_and_the_codex_outlive_a_replaced_run() {
    let mut couch = Couch::in_campaign(BADGED, "legend: 1 = rat\n@1...>", "");
    assert!(couch.keys("n l l l Escape m n y Escape m n y Escape m b").shows("Badges: 1 of 1"));
    fs::write(couch.home().packs().with_file_name("assets/levels/only/room.txt"), "@...>").unwrap();
    assert!(couch.keys("Escape n y Escape m x").shows("Rat"));
}

#[test]
fn the_codex_has_the_players_own_words_and_extra_ones() {
    let mut couch = playing("words: rend; legend: 1 = rat with flying", "@..1>");
    assert!(couch.keys("Escape x Tab Tab Tab").shows("Rend") && couch.shows("Flying"));
}

#[test]
fn a_pack_with_the_campaigns_name_opens_no_edition() {
    let (mut couch, folder) = (Couch::in_campaign(BADGED, "@>", ""), tempfile::tempdir().unwrap());
    fs::write(folder.path().join("Tale.txt"), "@").unwrap();
    assert_eq!(couch.open(folder.path().join("Tale.txt")).keys("l").knows().progress.status, Status::Won);
    assert_eq!(couch.keys("m").records()[0].pack, "Tale");
    assert_eq!(couch.app.world().resource::<NewGameSetup>().highest_edition, 1);
}

#[test]
fn a_draft_turns_back_after_continue_as_it_would_have_before() {
    let (mut unbroken, mut continued) = (Couch::new(Some("@.!.....>")), Couch::new(Some("@.!.....>")));
    for couch in [&mut unbroken, &mut continued] {
        couch.keys("7 e d n l l g l l l l");
    }
    continued.keys("Escape m c");
    let [unbroken, continued] = [&mut unbroken, &mut continued].map(|couch| {
        couch.keys(&["Backspace"; 6].join(" "));
        let journal = couch.app.world().resource::<Journal>();
        (couch.turn(), couch.knows().player.inventory.iter().count(), journal.log.clone())
    });
    assert_eq!((unbroken.0, &unbroken), (2, &continued));
}

#[test]
fn a_draft_that_is_turned_back_from_three_deaths_has_one_row() {
    let mut couch = Couch::new(Some("@.V>"));
    assert!(couch.keys("e d n l l a a l a a").records().is_empty());
    let records = couch.keys("l a m").records();
    let replay = Replay::open(&records[0].replay_in(&couch.home().history())).unwrap();
    assert_eq!((records.len(), replay.pulses.iter().filter(|pulse| pulse.status == Status::Dead).count()), (1, 3));
}

#[test]
fn a_half_played_puzzle_goes_on() {
    let mut couch = Couch::new(None);
    assert_eq!(couch.keys("t Enter . Escape m t ArrowDown Enter . Escape m t Enter").turn(), 1);
    assert_eq!(couch.keys("Backspace").turn(), 0);
}

#[test]
fn the_history_offers_the_way_out_and_ranks_only_fair_runs() {
    let mut couch = dead();
    couch.awaits("would have saved you").keys("c Escape Escape h Enter");
    assert!(couch.keys("c").shows("would have saved you") && couch.menu() == Menu::Replay);
    assert_eq!((couch.keys("Escape t").turn(), couch.screen()), (1, Screen::InGame));
    assert!(couch.keys(". a").shows("not ranked") && couch.keys("i").shows("Damage taken since turn 1"));
    assert!(couch.shows("practice"));
    let records = couch.keys("Escape m").records();
    assert_eq!(Vec::from_iter(records.iter().filter_map(|record| record.rank_among(&records))), [(1, 1)]);
}

#[test]
fn the_history_is_as_it_was_left_after_a_replay_and_enter_opens_the_highlighted_row() {
    let mut couch = dead();
    couch.keys("m 1 n . . a m h").app.world_mut().resource_mut::<MenuList>().hovered = Some(1);
    let second = couch.records()[1].seed;
    assert!(couch.keys("Enter").shows(&format!("seed {second}.")));
    let menu = couch.keys("w Escape Escape").app.world().resource::<MenuList>();
    assert!(matches!(&menu.choices[menu.selected].action, UiAction::TellStory(Some(record)) if record.seed == second));
}

#[test]
fn two_copies_of_the_game_undo_none_of_each_others_settings() {
    let mut couch = playing("", "@..>");
    let file = couch.home().settings();
    fs::write(&file, "// Mine.\n(version: 3, volume: 30, bindings: {wait: [typed('s')]})").unwrap();
    couch.keys("-");
    settings::read_again(couch.app.world_mut());
    let stored: Settings = save::load_file(&file).unwrap();
    assert_eq!((stored.zoom, stored.volume, couch.keys("s").turn()), (-1, 30, 1));
    assert!(fs::read_to_string(keep::replaced(&file, 1)).unwrap().contains("Mine."));
}

#[test]
fn a_replay_that_cannot_be_written_catches_up_and_then_reaches_the_history() {
    let mut couch = Couch::new(Some("@...."));
    let beside = keep::replay_beside(&couch.campaign_save());
    fs::create_dir_all(&beside).unwrap();
    couch.keys("n l l l l l i Escape");
    fs::remove_dir(&beside).unwrap();
    let records = couch.keys("m").records();
    let replay = Replay::open(&records[0].replay_in(&couch.home().history())).unwrap();
    assert_eq!(Vec::from_iter(replay.pulses.iter().map(|pulse| pulse.turn)), [0, 1, 2, 3, 4, 5]);
}

#[test]
fn a_run_that_travels_and_comes_back_has_its_whole_replay() {
    let (mut here, mut there) = (playing("", "@......."), Couch::new(Some("@.")));
    let (out, folder) = (here.keys("l l Escape m").campaign_save(), tempfile::tempdir().unwrap());
    fs::copy(&out, folder.path().join("run.ron")).unwrap();
    there.open(folder.path().join("run.ron")).keys("l l Escape m");
    here.open(there.campaign_save()).keys("r l Escape m");
    let mut turns = Vec::from_iter(Replay::open(&keep::replay_beside(&out)).unwrap().pulses.iter().map(|it| it.turn));
    turns.dedup();
    assert_eq!(turns, [0, 1, 2, 3, 4, 5]);
    assert_eq!(here.open(keep::replaced(&out, 1)).keys("r").turn(), 2);
}

#[test]
fn one_file_carries_everything_to_another_home_and_replaces_nothing_for_good() {
    let (mut here, mut there) = (dead(), playing("", "@...>"));
    fs::create_dir_all(here.home().packs()).unwrap();
    fs::write(here.home().packs().join("mine.txt"), "@.....>").unwrap();
    here.keys("m n - Escape m l Enter l l Escape m");
    settings::read_again(here.app.world_mut());
    let zip =
        here.ask([PageRequest::Export(Default::default())]).home().packs().with_file_name("exports/inkdelve-data.zip");
    assert!(Bundle::of_zip(&zip).unwrap().len() > 6);

    assert!(there.keys("l l l").open(&zip).keys("t").records().is_empty());
    assert!(there.open(&zip).keys("a").shows("They are taken in"));
    assert_eq!((there.records(), there.app.world().resource::<Settings>().zoom), (here.records(), -1));
    assert_eq!(Save::load(&keep::replaced(&there.campaign_save(), 1)).unwrap().state.turn, 3);
    assert_eq!(there.keys("Escape l c").turn(), 2);
}

#[test]
fn a_page_keeps_a_pack_only_after_the_answer_and_beside_its_namesake() {
    let (mut couch, folder) = (Couch::new(Some("@>")).in_a_page(), tempfile::tempdir().unwrap());
    let zip = |room: &str| {
        let bytes = crate::content::to_zip(&[("1.txt".to_owned(), room.as_bytes().to_vec())].into()).unwrap();
        fs::write(folder.path().join("p.zip"), bytes).map(|()| folder.path().join("p.zip")).unwrap()
    };
    couch.open(zip("@....>")).keys("l l");
    let kept = |couch: &Couch| couch.files(couch.home().packs(), "zip").len();
    assert_eq!(kept(couch.open(zip("@.>")).keys("t")), 1);
    assert!(couch.open(zip("§")).shows("cannot be played") && kept(couch.keys("Escape")) == 1);
    assert_eq!(kept(couch.open(zip("@.>")).keys("a")), 2);
    assert!(couch.keys("Escape m l").shows("turn 2") && couch.awaits("proven").menu() == Menu::Packs);
}

#[test]
fn a_save_finds_its_pack_by_its_text_or_else_is_listed_without_it() {
    let (mut there, folder) = (Couch::new(Some("@>")), tempfile::tempdir().unwrap());
    let room = folder.path().join("mine.txt");
    fs::write(&room, "@.....>").unwrap();
    let save = there.open(&room).keys("l l").app.world().resource::<Lifeline>().flush().unwrap().unwrap();
    for (own, is_found) in [("@.....>", true), ("@..>", false)] {
        let mut here = Couch::new(Some("@>"));
        fs::create_dir_all(here.home().packs()).unwrap();
        fs::write(here.home().packs().join("mine.txt"), own).unwrap();
        assert!(!here.open(&save).shows("no such file"));
        assert_eq!((here.knows().size().x, here.keys("Escape m l").shows("(yours) — in progress")), (7, is_found));
        assert_eq!(here.keys(if is_found { "c" } else { "ArrowUp Enter" }).turn(), 2);
    }
}

#[test]
fn the_game_plays_what_the_pane_shows_after_a_death_and_after_continue() {
    let (mut couch, folder) = (Couch::new(Some("@>")).in_a_page(), tempfile::tempdir().unwrap());
    let room = folder.path().join("room.txt");
    let (edit, restart) = (|| [PageRequest::Edit(room.clone())], [PageRequest::Restart(room.clone())]);
    fs::write(&room, "@V>").unwrap();
    assert_eq!(couch.ask(edit()).keys("l a").screen(), Screen::End);
    fs::write(&room, "@...>").unwrap();
    assert_eq!((couch.ask(restart).knows().size().x, couch.screen()), (5, Screen::InGame));
    couch.keys("l Escape m");
    fs::write(&room, "@.....>").unwrap();
    assert_eq!(couch.ask(edit()).keys("c").knows().size().x, 7);
}

#[test]
fn the_list_of_packs_waits_for_no_proof() {
    let mut couch = Couch::new(Some("@>"));
    let pack = couch.home().packs().join("long");
    fs::create_dir_all(&pack).unwrap();
    fs::write(pack.join("1.txt"), format!("legend: 1 = puffball\n@>#{}", "1".repeat(200))).unwrap();
    fs::write(pack.join("proof.commands"), "wait;".repeat(200_000) + "move e; descend").unwrap();
    assert!(couch.keys("l").awaits("(shipped, proven").shows("long (yours)"));
}

#[test]
fn files_opens_what_could_be_dropped() {
    let mut couch = playing("", "@....>");
    couch.keys("l l Escape m n y Escape m f s");
    let menu = couch.app.world_mut().resource_mut::<MenuList>().into_inner();
    menu.selected = menu.choices.iter().position(|choice| choice.label == "campaign.ron.replaced").unwrap();
    assert_eq!(couch.keys("Enter r").turn(), 2);
}

#[test]
fn an_export_brings_no_discarded_run_to_life_and_mixes_no_two_packs() {
    let (mut here, mut there) = (playing("", "@..."), playing("", "@....>"));
    for (couch, text) in [(&here, "@>"), (&there, "@.>")] {
        fs::create_dir_all(couch.home().packs().join("mine")).unwrap();
        fs::write(couch.home().packs().join("mine/1.txt"), text).unwrap();
    }
    let old = include_str!("../../../tests/fixtures/v1/save.ron");
    fs::write(here.keys("l Escape m n y l l l l m").home().saves().join("old.ron"), old).unwrap();
    let zip =
        here.ask([PageRequest::Export(Default::default())]).home().packs().with_file_name("exports/inkdelve-data.zip");
    let files = crate::content::unpack(&zip, u64::from(u32::MAX)).unwrap().all;
    assert!(old.contains("Path(") && files.values().all(|bytes| !String::from_utf8_lossy(bytes).contains("Path(")));
    for _ in 0..2 {
        there.keys("l l").open(&zip).keys("a Escape");
    }
    let copy = |suffix| there.campaign_save().with_extension(format!("ron.replaced-elsewhere-{suffix}"));
    assert_eq!(Save::load(&copy("1")).unwrap().state.turn, 1);
    assert!(copy("1.replay").exists() && !copy("2").exists());
    assert_eq!(Save::load(&there.campaign_save()).unwrap().state.turn, 2);
    let room = |pack: &str| fs::read_to_string(there.home().packs().join(pack).join("1.txt")).ok();
    assert_eq!(["mine", "mine-2", "mine-3"].map(room), [Some("@.>".into()), Some("@>".into()), None]);
}

#[test]
fn a_finished_save_is_shown_and_leaves_the_run_in_progress_alone() {
    let (mut couch, folder) = (playing("", "@....>"), tempfile::tempdir().unwrap());
    let finished = crate::run::snapshot(dead().app.world_mut()).unwrap();
    fs::write(folder.path().join("dead.ron"), finished.to_text().unwrap()).unwrap();
    assert_eq!(couch.keys("l l Escape m").open(folder.path().join("dead.ron")).screen(), Screen::End);
    assert!(keep::replay_beside(&couch.campaign_save()).exists() && couch.keys("m c").turn() == 2);
}
