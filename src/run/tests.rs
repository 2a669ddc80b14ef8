use std::fs;

use super::*;
use crate::presentation::{Animation, cues};

#[test]
fn an_exchange_of_blows_is_shown_in_its_order() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("room.txt"), "@o>").unwrap();
    let mut run = Run::start(Some(folder.path()), 1).unwrap();
    let events = perform(&mut run.world, "move e".parse().unwrap()).unwrap();
    let numbers: Vec<_> = (cues(&events).into_iter())
        .filter_map(
            |cue| if let Animation::Number { amount, .. } = cue.animation { Some((amount, cue.start)) } else { None },
        )
        .collect();
    assert!(matches!(numbers[..], [(-5, ours), (-1, theirs)] if ours < theirs), "{numbers:?}");
}

#[test]
fn a_long_run_keeps_no_list_of_what_it_despawned() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("room.txt"), "@!>").unwrap();
    let mut run = Run::start(Some(folder.path()), 1).unwrap();
    run.step("move e".parse().unwrap()).unwrap();
    [Command::Get, Command::Drop(0)].repeat(50).into_iter().try_for_each(|command| run.step(command)).unwrap();
    let messages = run.world.removed_components().get(run.world.component_id::<rules::Order>().unwrap());
    assert!(messages.unwrap().len() <= 2);
}
