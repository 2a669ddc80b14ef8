use std::{fs, path::Path, sync::Arc};

use super::*;
use crate::{
    content::{Library, PackAddress, Reading, fingerprint},
    rules::{
        self, Checkpoint, Knowledge, RunState, Status,
        tests::{new_world, play_randomly},
    },
};

fn save_at(turn: u64) -> Save {
    let pack = Reading::of(&PackAddress::Campaign, &Library::embedded()).compile().0.unwrap();
    let class = pack.classes.first().unwrap().clone();
    let state =
        RunState::starting(&pack, 1, class.clone(), 0, 0, Checkpoint { turn, ..Checkpoint::fresh(&pack, &class, 1) })
            .unwrap();
    Save {
        badges: Default::default(),
        pack: Arc::new(pack),
        address: PackAddress::Campaign,
        state,
        marks: Marks::default(),
        contest: Default::default(),
        killed_by: None,
        met: Default::default(),
        log: Default::default(),
        quick_slots: Default::default(),
        earlier: Vec::new(),
        since: Vec::new(),
    }
}

#[test]
fn a_stalled_saver_holds_up_nobody_and_never_goes_back_in_time() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("s.ron");
    // Each report waits for the test to take it, as if the disk were that slow.
    let (written, turns) = std::sync::mpsc::sync_channel(0);
    let file = path.clone();
    let saver = Saver::start(Slot::claim(&path).unwrap(), Home::at(folder.path()), move |_, _| {
        written.send(Save::load(&file).unwrap().state.turn).unwrap()
    });
    let mut save = save_at(0);
    for turn in 1..=500 {
        save.state.turn = turn;
        saver.submit(Job::Write(Box::new(save.clone())));
    }
    let earlier: Vec<_> = turns.iter().take_while(|&turn| turn != 500).collect();
    assert!(earlier.len() <= 1, "{earlier:?}");
    saver.close();
    assert_eq!(Slot::resume(&path).unwrap().1.state.turn, 500);
}

#[test]
fn a_finished_run_keeps_its_save_until_its_record_is_written() {
    let folder = tempfile::tempdir().unwrap();
    let (path, history) = (folder.path().join("s.ron"), folder.path().join("history"));
    let saver = Saver::start(Slot::claim(&path).unwrap(), Home::at(folder.path()), |_, _| {});
    saver.submit(Job::Write(Box::new(save_at(3))));
    saver.flush().unwrap();

    fs::write(&history, "a file where the folder should be").unwrap();
    let record = Record::of(&save_at(4), std::time::SystemTime::now());
    saver.submit(Job::Finish { record: Box::new(record.clone()), last: Box::new(save_at(4)), keeps_file: false });
    assert!(saver.flush().is_err() && path.exists());
    fs::remove_file(&history).unwrap();
    assert!(saver.flush().is_ok() && !path.exists());

    fs::write(history.join("0-damaged.ron"), "(").unwrap();
    assert!(matches!(&Record::all_in(&history)[..], [Ok(read), Err(_)] if *read == record));
}

#[test]
fn a_record_of_version_1_still_opens() {
    let records = Record::all_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/v1/history"));
    let record = records[0].as_ref().unwrap();
    assert_eq!((record.status, record.cause.as_str(), record.seed), (Status::Dead, "Killed by a troll", 7));
}

/// A twin goes through a save's text every few commands, and must stay the same as the original.
fn survives_chaos(commands: usize) {
    /// Far more than any honest chain of fire, bursts and pushes in rooms of this size.
    const MOST_EVENTS: usize = 2000;

    let (mut twin, mut last, mut count) = (new_world(), None, 0);
    play_randomly(commands, |world, command| {
        let (pack, before) = (world.resource::<Knowledge>().dungeon.pack.clone(), rules::capture(world).unwrap());
        count += 1;
        if count % 3 == 0 || last.as_ref() != Some(&before) {
            let saved: schema::SavedState =
                ron::from_str(&ron::to_string(&schema::SavedState::from(&before)).unwrap()).unwrap();
            rules::restore(&mut twin, pack.clone(), saved.try_into().unwrap());
        }
        let (events, _) = (rules::step(world, command).unwrap_or_default(), rules::step(&mut twin, command));
        let after = rules::capture(world).unwrap();
        assert!(events.len() < MOST_EVENTS, "{command} set off {} events", events.len());
        assert_eq!(after.validate(&pack), Ok(()), "{command}: {events:#?}");
        assert_eq!(Some(&after), rules::capture(&mut twin).as_ref(), "{command}: {events:#?}");
        last = Some(after);
    });
}

#[test]
fn random_commands_cause_no_fault_and_saving_changes_nothing() {
    survives_chaos(6000);
}

#[test]
#[ignore = "slow: scripts/test --slow"]
fn a_million_random_commands_cause_no_fault() {
    survives_chaos(1_000_000);
}

/// Release 0.1.0 wrote this name.
#[test]
fn a_packs_save_keeps_its_name() {
    let folder = tempfile::tempdir().unwrap();
    let pack = folder.path().join("levels/my pack");
    fs::create_dir_all(&pack).unwrap();
    let save = Home::at(folder.path()).save_for(&PackAddress::Path(pack));
    assert_eq!(save.file_name().unwrap(), "my-pack-52948a53c2464b87.ron");
}

/// Other people's packs draw on what ships, so a changed number or a new table entry would change their game.
#[test]
fn what_the_first_release_defined_is_unchanged() {
    let fixtures = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/v1");
    let old = Save::load(&fixtures.join("save.ron")).unwrap().pack;
    let new = Reading::of(&PackAddress::Path(fixtures.join("pack")), &Library::embedded()).compile().0.unwrap();
    let mut kept = new.definitions.clone();
    kept.monsters.retain(|id, _| old.definitions.monsters.contains_key(id));
    kept.items.retain(|id, _| old.definitions.items.contains_key(id));
    kept.classes.retain(|id, _| old.definitions.classes.contains_key(id));
    kept.perks.retain(|id, _| old.definitions.perks.contains_key(id));
    kept.terrain.retain(|id, _| old.definitions.terrain.contains_key(id));
    // They count only in a pack that asks for words.
    kept.words.clear();
    kept.monsters.values_mut().for_each(|monster| monster.words.clear());
    kept.classes.values_mut().for_each(|class| class.page.clear());
    kept.tables.retain(|id, _| old.definitions.tables.contains_key(id));
    assert_eq!((fingerprint(&kept), &kept.tables), (fingerprint(&old.definitions), &old.definitions.tables));
}
