use std::{fs, path::Path, sync::Arc};

use super::*;
use crate::{
    content::{Library, PackAddress, Reading},
    rules::{Checkpoint, RunState, Status},
};

fn save_at(turn: u64) -> Save {
    let pack = Reading::of(&PackAddress::Campaign, &Library::embedded()).compile().0.unwrap();
    let class = pack.classes.first().unwrap().clone();
    let state =
        RunState::starting(&pack, 1, class.clone(), 0, 0, Checkpoint { turn, ..Checkpoint::fresh(&pack, &class, 1) })
            .unwrap();
    Save {
        pack: Arc::new(pack),
        address: PackAddress::Campaign,
        state,
        marks: Marks::default(),
        killed_by: None,
        met: Default::default(),
        log: Default::default(),
    }
}

#[test]
fn a_stalled_saver_holds_up_nobody_and_never_goes_back_in_time() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("s.ron");
    // Each report waits for the test to take it, as if the disk were that slow.
    let (written, turns) = std::sync::mpsc::sync_channel(0);
    let file = path.clone();
    let saver = Saver::start(Slot::claim(&path).unwrap(), move |_, _| {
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
    let saver = Saver::start(Slot::claim(&path).unwrap(), |_, _| {});
    saver.submit(Job::Write(Box::new(save_at(3))));
    saver.flush().unwrap();

    fs::write(&history, "a file where the folder should be").unwrap();
    let record = Record::of(&save_at(4), std::time::SystemTime::now());
    saver.submit(Job::Finish { record: Box::new(record.clone()), history: history.clone(), last: None });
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
