//! After any interruption, the old state or the new one, whole.

use std::{
    fs::{self, Permissions},
    os::unix::{
        fs::{MetadataExt, PermissionsExt},
        process::{CommandExt, ExitStatusExt},
    },
    process::{Child, Command, Stdio},
    time::{Duration, Instant},
};

use inkdelve::Run;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use crate::support::{Folder, Output};

const NOBODY: u32 = 65534;

/// Whether the process has a file of the folder open for writing, other than its lock.
fn is_writing(child: &Child, folder: &Folder) -> bool {
    let mut open_files = fs::read_dir(format!("/proc/{}/fd", child.id())).into_iter().flatten().flatten();
    open_files.any(|file| {
        let Ok(target) = fs::read_link(file.path()) else { return false };
        let name = target.file_name().unwrap_or_default().to_string_lossy();
        target.parent() == Some(&folder.path("saves")) && name != "s.ron" && !name.ends_with(".lock")
    })
}

#[test]
fn killed_while_saving_200_times_the_save_opens_at_a_turn_that_was_played() {
    let folder = Folder::with(&[("room.txt", "@--"), ("script", "wait")]);
    folder.run("room.txt --seed 1 --save saves/s.ron", "").succeeds();
    let mut reference = Run::start(Some(&folder.path("room.txt")), 1).unwrap();
    let mut played = vec![reference.view()];
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);

    let mut kills = 0;
    for _ in 0..5000 {
        let mut command = folder.command("run --load saves/s.ron --save saves/s.ron --commands script");
        let mut child = command.stdout(Stdio::null()).spawn().unwrap();
        while child.try_wait().unwrap().is_none() && !is_writing(&child, &folder) {}
        // Spread over every scale, because disks differ a thousandfold in how long a write takes.
        let deadline = Instant::now() + Duration::from_micros(1 << random.random_range(0..12));
        while Instant::now() < deadline {}
        child.kill().unwrap();
        let status = child.wait().unwrap();
        assert!(status.success() || status.signal() == Some(9), "the last kill left the save unusable: {status}");
        kills += usize::from(!status.success());

        let saved = Run::load(&folder.path("saves/s.ron")).unwrap().view();
        if saved != played[played.len() - 1] {
            reference.step(inkdelve::Command::Wait).unwrap();
            played.push(reference.view());
            assert_eq!(saved, played[played.len() - 1]);
        }
        if folder.path("saves/s.ron.bak").exists() {
            assert!(played.contains(&Run::load(&folder.path("saves/s.ron.bak")).unwrap().view()));
        }
        if kills == 200 {
            return;
        }
    }
    panic!("only {kills} kills came while the game was saving");
}

/// A limit on file size makes the write fail partway, as a full disk does, and needs no privileges.
#[test]
fn a_full_disk_is_reported_and_keeps_the_old_save() {
    let folder = Folder::with(&[]);
    folder.run("--save s.ron", "wait").succeeds();
    let old = folder.read("s.ron");
    let mut limited = folder.prepare(Command::new("sh"));
    let script = r#"trap '' XFSZ; ulimit -f 4; exec "$0" run --load s.ron --save s.ron --commands -"#;
    limited.args(["-c", script, env!("CARGO_BIN_EXE_inkdelve")]);
    Output::of(limited, "wait").fails_with("cannot be written");
    assert!(folder.read("s.ron") == old);
}

#[test]
fn the_binary_alone_plays_from_a_read_only_folder_and_says_that_it_cannot_save_there() {
    let folder = Folder::with(&[]);
    folder.run("--save s.ron", "wait").succeeds();
    let old = folder.read("s.ron");
    // Copied by another process: a file that this one holds open for writing could not be run.
    assert!(
        Command::new("cp").arg(env!("CARGO_BIN_EXE_inkdelve")).arg(folder.path("inkdelve")).status().unwrap().success()
    );
    fs::set_permissions(folder.path("."), Permissions::from_mode(0o555)).unwrap();
    let alone = |arguments: &str| {
        let mut command = folder.prepare(Command::new(folder.path("inkdelve")));
        if folder.path(".").metadata().unwrap().uid() == 0 {
            command.uid(NOBODY).gid(NOBODY);
        }
        command.args(arguments.split_whitespace());
        Output::of(command, "wait")
    };
    assert_eq!(alone("run --floor 3 --commands -").json()["turn"], 1);
    assert_eq!(alone("run --load s.ron --commands -").json()["turn"], 2);
    alone("run --load s.ron --save s.ron --commands -").fails_with("cannot be written");
    #[cfg(feature = "window")]
    alone("play").fails_with("set INKDELVE_HOME");
    assert!(folder.read("s.ron") == old);
    fs::set_permissions(folder.path("."), Permissions::from_mode(0o755)).unwrap();
}

#[test]
fn a_save_never_replaces_what_is_no_ordinary_file() {
    let folder = Folder::with(&[("folder/kept", "")]);
    assert!(Command::new("mkfifo").arg(folder.path("pipe")).status().unwrap().success());
    for target in ["folder", "pipe"] {
        folder.run(&format!("--save {target}"), "").fails_with("no ordinary file");
        folder.run(&format!("--load {target}"), "").fails_with("no ordinary file");
    }
}
