use std::fs;

use inkdelve::Run;

use crate::support::{Folder, repository};

fn with_save() -> Folder {
    let folder = Folder::with(&[("pack/1.txt", "@!-o-"), ("pack/2.txt", "-T")]);
    folder.run("pack --seed 1 --save s.ron", "move e; get").succeeds();
    folder
}

#[test]
fn a_save_starts_with_its_version_and_needs_no_other_file() {
    let folder = with_save();
    assert!(folder.read("s.ron").starts_with("(\n  version: 3,"));
    let script = "move e; move e; move e; move e; move e; move e";
    let unbroken = folder.run("pack --seed 1", &format!("move e; get; {script}")).json();
    fs::remove_dir_all(folder.path("pack")).unwrap();
    assert_eq!(folder.run("--load s.ron", script).json(), unbroken);
    assert_eq!(unbroken["monsters"][0]["id"], "troll");
}

#[test]
fn the_save_before_is_kept_as_a_backup() {
    let folder = with_save();
    let first = folder.read("s.ron");
    folder.run("--load s.ron --save s.ron", "wait").succeeds();
    assert_eq!(folder.read("s.ron.bak"), first);
    folder.run("--load s.ron.bak --save s.ron.bak", "wait").fails_with("name another file");
    folder.write("s.ron", "");
    folder.run("--load s.ron", "").fails_with("s.ron.bak, is sound");
}

#[test]
fn each_kind_of_damage_is_refused_with_its_cause_and_left_alone() {
    let folder = with_save();
    let good = folder.read("s.ron");
    let edited = |old: &str, new: &str| {
        assert!(good.contains(old), "{old}");
        good.replacen(old, new, 1)
    };
    let stream = good.lines().find(|line| line.trim().starts_with("s: (")).unwrap();
    let cases = [
        (String::new(), "empty"),
        (good[..good.len() / 2].into(), "cut short"),
        ("\0".repeat(good.len()), "zero bytes"),
        (good[..500].to_owned() + &"\0".repeat(500), "zero bytes"),
        (format!("(state: {}", "[".repeat(100_000)), "nested too deep"),
        (edited("address: ", &format!("address: {}", "(".repeat(100_000))), "nested too deep"),
        ("Dear diary".into(), "damaged"),
        (edited("at: (1, 0)", "at: (1, 99)"), "off the map"),
        (edited("at: (2, 0)", "at: (-2147483648, 0)"), "off the map"),
        (edited("at: (2, 0)", "at: (1, 0)"), "not free"),
        (edited("id: \"orc\"", "id: \"dragon\""), "no monster `dragon`"),
        (edited("id: \"health_potion\",", "id: \"cake\","), "no item `cake`"),
        (edited("class: \"delver\"", "class: \"x\""), "no class `x`"),
        (edited("hp: 29", "hp: 2000000000"), "hit points"),
        (edited("floor: 0", "floor: 5"), "floor is not in the pack"),
        (edited("room: 0", "room: 1"), "room is missing"),
        (edited("\"-----\"", "\"----\""), "differ in size"),
        (edited(stream, "s: (0, 0, 0, 0),"), "all zeros"),
        (edited("@!-o-", "@!-X-"), "copy of the levels"),
        (edited("version: 3", "version: 0"), "never been a format 0"),
    ];
    for (damaged, cause) in cases {
        folder.write("s.ron", &damaged);
        folder.run("--load s.ron --save s.ron", "wait").fails_with(cause);
        assert!(folder.read("s.ron") == damaged, "{cause}");
    }
}

#[test]
#[cfg(unix)]
fn a_save_past_the_limit_is_refused_unread() {
    let folder = Folder::with(&[]);
    fs::File::create(folder.path("s.ron")).unwrap().set_len(9 << 30).unwrap();
    folder.run("--load s.ron", "").fails_with("limit of 8 GiB");
}

#[test]
fn no_cut_or_changed_byte_of_a_save_can_panic() {
    let folder = with_save();
    let good = folder.read("s.ron").into_bytes();
    let state_end = folder.read("s.ron").find("sources:").unwrap();
    let loads = |bytes: &[u8]| {
        folder.write("s.ron", bytes);
        Run::load(&folder.path("s.ron"))
            .map(|mut run| ["move e", "use a", "wait"].map(|command| run.step(command.parse().unwrap())))
    };
    for at in (0..state_end).filter(|&at| good[at] != b' ') {
        assert!(loads(&good[..at]).is_err());
        if good[at].is_ascii_digit() {
            drop(loads(&[&good[..at], b"2147483647", &good[at + 1..]].concat()));
        }
    }
}

#[test]
fn a_new_run_moves_a_damaged_save_aside() {
    let folder = with_save();
    for damaged in ["first", "second"] {
        folder.write("s.ron", damaged);
        assert!(folder.run("pack --save s.ron", "").succeeds().stderr.contains("s.ron.damaged-"));
    }
    assert_eq!([folder.read("s.ron.damaged-1"), folder.read("s.ron.damaged-2")], ["first", "second"]);
}

#[test]
fn a_save_from_a_newer_version_is_named_and_left_alone() {
    let newer = "(version: 3, who: knows { what";
    let folder = Folder::with(&[("s.ron", newer)]);
    folder.run("--load s.ron", "").fails_with("newer version");
    folder.run("--save s.ron", "").fails_with("newer version");
    assert_eq!(folder.read("s.ron"), newer);
}

/// The files in `fixtures/v1` are never edited. A change of format adds a migration and a `v2`.
#[test]
fn what_version_1_stored_still_opens_and_plays_on() {
    let fixtures = repository().join("tests/fixtures/v1");
    let folder = Folder::with(&[]);
    for stage in ["", "late-"] {
        let read = |name: &str| fs::read_to_string(fixtures.join(format!("{stage}{name}"))).unwrap();
        folder.write("s.ron", read("save.ron"));
        let expected: serde_json::Value = serde_json::from_str(&read("onward.json")).unwrap();
        let state = folder.run("--load s.ron", &read("onward.commands")).json();
        for part in ["status", "turn", "floor", "score", "room", "player", "monsters", "items", "air"] {
            assert_eq!(with_the_fields_of(&expected[part], &state[part]), expected[part]);
        }
    }

    let mut check = folder.command("check --format json");
    check.arg(fixtures.join("pack"));
    let report = crate::support::Output::of(check, "").json();
    assert_eq!((&report["rooms"], &report["warnings"]), (&3.into(), &0.into()));
}

/// Later releases may add fields.
fn with_the_fields_of(old: &serde_json::Value, new: &serde_json::Value) -> serde_json::Value {
    use serde_json::Value::{Array, Object};
    match (old, new) {
        (Object(old), _) => {
            old.iter().map(|(key, value)| (key.clone(), with_the_fields_of(value, &new[key]))).collect()
        }
        (Array(old), Array(new)) if old.len() == new.len() => {
            old.iter().zip(new).map(|(old, new)| with_the_fields_of(old, new)).collect()
        }
        _ => new.clone(),
    }
}

#[test]
fn a_replaced_run_can_be_got_back_and_no_run_without_turns_pushes_it_out() {
    let folder = Folder::with(&[("1.txt", "@.>")]);
    let turn = |file: &str| folder.run(&format!("--load {file}"), "").json()["turn"].clone();
    for script in ["wait; wait", "wait"].into_iter().chain([""; 12]) {
        folder.run("1.txt --save s.ron", script).succeeds();
    }
    assert_eq!([turn("s.ron.replaced"), turn("s.ron.replaced-2")], [1, 2]);
    (0..12).for_each(|_| _ = folder.run("1.txt --save s.ron", "wait").succeeds());
    assert!(folder.path("s.ron.replaced-9").exists() && !folder.path("s.ron.replaced-10").exists());
}

#[test]
fn a_replaced_run_keeps_its_own_replay() {
    let folder = Folder::with(&[("1.txt", "@.>")]);
    let record = |seed| {
        folder.run(&format!("1.txt --seed {seed} --save s.ron --record s.ron.replay"), "wait").succeeds();
        std::fs::read(folder.path("s.ron.replay")).unwrap()
    };
    let (first, second) = (record(1), record(2));
    assert!(first != second && std::fs::read(folder.path("s.ron.replaced.replay")).unwrap() == first);
}
