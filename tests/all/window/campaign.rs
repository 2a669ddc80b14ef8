//! The careful bot's winning run, typed into the window from the menu to the history.

use inkdelve::{Run, Status};

use super::{desktop::*, typing::keys_for, *};

#[test]
#[ignore = "slow: scripts/test --slow"]
fn a_whole_campaign_is_won_through_the_window() {
    let mut desktop = Desktop::with(&[]);
    let folder = &desktop.folder;
    let wins = |seed: &u64| {
        folder.inkdelve(&format!("playtest --runs 1 --seed {seed} --format json --script s.commands")).json()["won"]
            == 1
    };
    let seed = (1..30).find(wins).unwrap();
    let script = std::fs::read_to_string(folder.path("s.commands")).unwrap();
    let mut run = Run::start(None, seed).unwrap();

    desktop.folder.write("home/settings.ron", "()");
    desktop.launch("");
    seed.to_string().chars().chain(['n', '1']).for_each(|key| desktop.press(&key.to_string()));
    for command in script.lines().skip(1).map(|line| line.parse().unwrap()) {
        let before = run.view();
        run.step(command).unwrap();
        let after = run.view();
        desktop.press(&keys_for(command, &before, &after));
        if after.turn.is_multiple_of(50) && after.status == Status::Playing {
            desktop.saved(CAMPAIGN_SAVE, |view| view.hash == after.hash);
        }
    }
    let record = eventually("a record", || {
        // Its replay lies beside it.
        let mut files = std::fs::read_dir(desktop.folder.path("home/history")).ok()?.flatten().map(|file| file.path());
        files.find(|path| path.extension().is_some_and(|extension| extension == "ron"))
    });
    assert!(std::fs::read_to_string(record).unwrap().contains("status: won"));
}
